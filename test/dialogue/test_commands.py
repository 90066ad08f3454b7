import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from spatial_ref.evaluation.experiments.dialogue import understanding_results


def run(*arguments, typed=b""):
    command = [sys.executable, "-m", "spatial_ref", *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_resolve_prints_the_status_and_the_candidates(kitchen_file):
    assert run("resolve", kitchen_file, "the", "blue", "mug") == (0, "unique: mug_2\n", "")
    found = json.loads(run("resolve", kitchen_file, "the wooden bowl", "--json")[1])
    assert (found["status"], found["candidates"]) == ("ambiguous", ["bowl_1"])
    assert found["unknown_words"] == ["wooden"]


def test_chat_answers_each_line_however_it_is_saved(kitchen_file):
    typed = b"\xef\xbb\xbfthe mug\r\n\xff\r\nthe blue one"
    status, printed, _ = run("chat", kitchen_file, "--json", typed=typed)
    replies = [json.loads(line) for line in printed.splitlines()]
    assert (status, [each["referent"] for each in replies]) == (0, [None, None, "mug_2"])
    assert replies[0]["options"]["the blue one"] == ["mug_2"]


def test_the_manuals_conversation_and_examples_are_true(kitchen_file, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    page = Path("docs/dialogue.md").read_text(encoding="utf-8")
    said, replies = zip(*re.findall(r"^> (.*\n)(.*\n)", page, re.MULTILINE), strict=True)
    assert run("chat", kitchen_file, typed="".join(said).encode())[1] == "".join(replies)
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})


def test_the_experiment_names_a_bad_line(tmp_path):
    (tmp_path / "cmu-tabletop").mkdir()
    (tmp_path / "cmu-tabletop" / "utterances.jsonl").write_text('\n{"text": "the mug"}\n')
    status, _, message = run("experiment", "dialogue", tmp_path)
    assert status == 2 and "line 2" in message and "Traceback" not in message


@pytest.fixture(scope="module")
def results(data_dir):
    return {row.name: row for row in understanding_results(data_dir)}


def test_peoples_instructions_are_resolved_in_the_held_out_scenes(results):
    cmu = results["CMU, held-out scenes"]
    assert cmu.first_right >= 0.58 and cmu.unique >= 0.35 and cmu.unique_right >= 0.85


def test_typed_descriptions_are_resolved(results):
    assert results["GRE3D, all"].instructions == 5110
    assert results["GRE3D, all"].first_right >= 0.97

import json
import shutil
import subprocess
import sys

import pytest

from spatial_ref.evaluation.experiments.understanding import understanding
from spatial_ref.understanding.model import SHIPPED_LISTENER
from spatial_ref.understanding.training.corpora import corpus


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


def test_the_commands_give_the_steps_of_an_order(kitchen_file):
    order = "put the blue mug in the sink"
    resolved = json.loads(run("resolve", kitchen_file, order, "--json")[1])
    heard = json.loads(run("chat", kitchen_file, "--json", typed=order.encode())[1])
    (step,) = heard["steps"]
    assert (heard["kind"], step["act"], step["objects"]) == ("order", "put", ["mug_2"])
    assert (step["destination"]["support"], resolved["steps"]) == ("sink_1", [step])


def test_the_experiment_names_a_bad_line(tmp_path):
    (tmp_path / "cmu-tabletop").mkdir()
    (tmp_path / "cmu-tabletop" / "utterances.jsonl").write_text('\n{"scene": "config_02"}\n')
    status, _, message = run("experiment", "dialogue", tmp_path)
    assert status == 2 and "line 2" in message and "Traceback" not in message


@pytest.fixture(scope="module")
def small_data(data_dir, tmp_path_factory):
    """Two of the public corpora."""
    folder = tmp_path_factory.mktemp("data")
    for name in ("cmu-tabletop", "huric"):
        shutil.copytree(data_dir / name, folder / name)
    return folder


@pytest.fixture(scope="module")
def results(small_data):
    status, printed, message = run("experiment", "dialogue", small_data, "--json")
    assert status == 0, message
    return {part: {x["name"]: x for x in rows} for part, rows in json.loads(printed).items()}


def test_peoples_instructions_are_resolved_in_the_held_out_scenes(results):
    cmu = results["understanding"]["CMU blocks"]
    assert cmu["first_right"] >= 0.58 and cmu["settled"] >= 0.35 and cmu["settled_right"] >= 0.85


def test_peoples_orders_are_understood(results):
    assert results["orders"]["HuRIC"]["right"] >= 0.8


def test_the_robot_agrees_with_its_own_words_about_blocks(results):
    counts = results["conversations"]["cmu-tabletop"]
    assert counts["agreed"] == counts["descriptions"] > 0
    assert (counts["settled_elsewhere"], counts["changed_by_please"]) == (0, 0)


def test_the_other_part_can_be_scored_with_a_listener_of_ones_own(data_dir, tmp_path, results):
    shutil.copytree(data_dir / "huric", tmp_path / "huric")
    command = ("experiment", "dialogue", tmp_path, "--part", "development", "--listener")
    (row,) = json.loads(run(*command, SHIPPED_LISTENER, "--json")[1])["orders"]
    assert 0 < row["utterances"] != results["orders"]["HuRIC"]["utterances"]
    (tmp_path / "mine.npz").write_text("no model")
    status, _, message = run(*command, tmp_path / "mine.npz")
    assert status == 2 and "mine.npz" in message and "Traceback" not in message


def test_typed_descriptions_are_resolved(data_dir):
    trials = corpus(data_dir, "gre3d3") + corpus(data_dir, "gre3d7")
    assert len(trials) == 5110
    assert understanding("GRE3D", trials[::10]).first_right >= 0.97

import json

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.understanding.model import SHIPPED_LISTENER

KITCHEN = CONFIG_DIR / "scenes" / "kitchen.yaml"
PUT = "put the blue mug on the counter"


def run(command, *arguments, typed=""):
    return CliRunner().invoke(main, [command, str(KITCHEN), *map(str, arguments)], input=typed)


def test_resolve_adds_the_steps_to_its_keys():
    found = json.loads(run("resolve", PUT, "--json").output)
    assert list(found)[:4] == ["status", "candidates", "confidence", "unknown_words"]
    (step,) = found["steps"]
    assert (found["steps_status"], step["act"], step["objects"]) == ("unique", "put", ["mug_2"])
    assert step["destination"]["support"] == "counter_1"
    assert len(step["destination"]["position"]) == 3
    assert json.loads(run("resolve", "where is the egg", "--json").output)["steps"] == []


def test_a_sure_object_does_not_hide_an_unsure_destination():
    found = json.loads(run("resolve", "put the blue mug in the drawer", "--json").output)
    assert (found["status"], found["steps_status"]) == ("unique", "ambiguous")


def test_chat_says_nothing_to_a_noise_and_gives_steps_only_as_json():
    typed = f"(cough)\n{PUT}\n"
    noise, order = map(json.loads, run("chat", "--json", typed=typed).output.splitlines())
    assert (noise["kind"], noise["steps"], order["kind"]) == ("ignored", [], "order")
    assert order["steps"][0]["destination"]["grounds"] == ["counter_1"]
    assert run("chat", typed=typed).output == f"{order['text']} [mug_2]\n"


def test_both_commands_take_your_words_and_listener(tmp_path):
    (words := tmp_path / "words.yaml").write_text("synonyms: {kettle: [tumbo]}\n")
    options = "--words", words, "--listener", SHIPPED_LISTENER
    assert run("resolve", "the tumbo", *options).output == "unique: kettle_1\n"
    assert run("chat", *options, typed="the tumbo\n").output.endswith("[kettle_1]\n")


@pytest.mark.parametrize("command", [["resolve", "the mug"], ["chat"]])
@pytest.mark.parametrize("option", ["--words", "--listener"])
def test_a_bad_file_gets_one_error_that_names_it(command, option):
    result = run(*command, option, CONFIG_DIR / "spatial_ref.yaml")
    assert result.exit_code == 2
    (line,) = result.output.splitlines()
    assert "spatial_ref.yaml" in line

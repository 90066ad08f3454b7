import json

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.resources import CONFIG_DIR

KITCHEN = CONFIG_DIR / "scenes" / "kitchen.yaml"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_describe_prints_a_line_for_each_object():
    assert run("describe", KITCHEN, "mug_2", "egg_1").output == (
        "mug_2: the blue mug on the table\negg_1: the white egg in the fridge\n"
    )
    assert len(run("describe", KITCHEN).output.splitlines()) == 30


def test_json_has_the_fields_of_a_description():
    assert json.loads(run("describe", KITCHEN, "mug_2", "--json").output) == [
        {
            "id": "mug_2",
            "text": "the blue mug on the table",
            "distinguishing": True,
            "distractors": [],
            "facts": [
                ["mug_2", "type", "mug"],
                ["mug_2", "color", "blue"],
                ["mug_2", "on", "table_1"],
                ["table_1", "type", "table"],
            ],
            "cost": 0,
        }
    ]


def test_objects_can_be_named_together():
    assert run("describe", KITCHEN, "mug_1", "mug_3", "--together").output == "the two red mugs\n"


def test_locate_answers_in_a_sentence():
    assert run("locate", KITCHEN, "egg_1").output == "The white egg is in the fridge.\n"


def test_the_rooms_experiment_counts_everything_but_the_floor():
    found = json.loads(run("experiment", "rooms", KITCHEN, "--json").output)
    assert (found["objects"], found["distinguished"], found["relations_rejected"]) == (29, 1, 0)


def test_the_benchmark_times_a_folder_of_scenes():
    rows = json.loads(run("benchmark", "--scenes", KITCHEN.parent, "--json").output)
    assert {"describe, median", "locate, median"} <= {row["feature"] for row in rows}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["describe", KITCHEN, "mug_1", "mug_9"], "no object has the id 'mug_9'"),
        (["describe", "absent.yaml"], "absent.yaml"),
        (["describe", KITCHEN, "--model", "absent.npz"], "absent.npz"),
        (["locate", KITCHEN.parent, "mug_1"], "scenes"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, message):
    result = run(*arguments)
    assert result.exit_code == 2
    assert message in result.output
    assert len(result.output.splitlines()) == 1

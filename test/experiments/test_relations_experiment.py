"""`spatial-ref experiment relations`"""

import json

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.evaluation.experiments.relations import HALVES, scenes_of


def test_the_halves_part_the_scenes(data_dir):
    development, reported = (set(scenes_of(data_dir / "ai2thor", half)) for half in HALVES)
    assert not development & reported
    assert development | reported == set(data_dir.glob("ai2thor/scenes/*"))


def test_the_development_half_keeps_its_scores(data_dir):
    arguments = ["experiment", "relations", str(data_dir), "--half", "development", "--json"]
    rows = json.loads(CliRunner().invoke(main, arguments).output)
    share = {row["measure"]: row["agreed"] / row["total"] for row in rows}
    assert share["Rochester RW: holds, all statements"] >= 0.92
    assert share["AI2-THOR: holds"] >= 0.96
    assert share["AI2-THOR: rejected when reversed"] >= 0.98
    assert share["Leeds: first choice, plus bias"] >= 0.85


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"relation": "abvoe"}, "above"),
        ({"scene": "RW2"}, "no scene 'RW2'"),
        ({"holds": "false"}, "true or false"),
        ({"grounds": ["table", "mug"]}, "cannot have the grounds"),
        ({"figure": "cup"}, "'cup'"),
    ],
)
def test_a_wrong_row_is_refused_and_not_skipped(tmp_path, change, message):
    folder = tmp_path / "rochester-rooms"
    (folder / "scenes").mkdir(parents=True)
    objects = [{"id": name, "type": name} for name in ("mug", "table")]
    (folder / "scenes/RW1.json").write_text(json.dumps({"objects": objects}))
    row = {"scene": "RW1", "figure": "mug", "relation": "on", "grounds": ["table"], "holds": True}
    (folder / "labels.jsonl").write_text(json.dumps(row | change))
    arguments = ["experiment", "relations", str(tmp_path), "--half", "development"]
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 2
    assert message in result.output


def test_a_folder_without_the_sets_is_named(tmp_path):
    result = CliRunner().invoke(main, ["experiment", "relations", str(tmp_path)])
    assert result.exit_code == 2
    assert "rochester-rooms" in result.output


def test_doubts_and_the_model_halve_the_misses_and_add_few_falsehoods(data_dir):
    line = ["experiment", "language", "ablation", str(data_dir), "--rooms", "development", "--json"]
    rows = json.loads(CliRunner().invoke(main, line).stdout)
    thor = {(row["condition"], row["stage"]): row for row in rows if row["data"] == "AI2-THOR"}
    for condition in "noisy boxes", "partial boxes", "kinds withheld":
        stages = [thor[condition, name] for name in ("geometry alone", "plus doubts", "plus bias")]
        plain, doubting, whole = (row["wrong"] + row["missing"] for row in stages)
        assert whole < min(plain / 2, doubting)
        added = stages[2]["false_on_or_in"] - stages[0]["false_on_or_in"]
        assert added < 0.02 * stages[2]["said_on_or_in"]

"""`spatial-ref experiment relations`"""

import json

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.evaluation.experiments.relations import (
    HALVES,
    judge_rochester,
    labelled_rooms,
    scenes_of,
    summarise,
)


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


def test_sides_are_judged_from_the_open_side_of_the_room(tmp_path):
    places = {"Floor": (0, 0, 0), "North Wall": (3, 0, 1), "a": (0, 0.3, 0.1), "b": (0, 0, 0.1)}
    places["c"] = (0.3, 0, 0.1)
    sizes = {"Floor": (6, 6, 0), "North Wall": (0.1, 6, 2)}
    types = {"Floor": "floor", "North Wall": "wall"}
    objects = [
        {"id": x, "type": types.get(x, "ball"), "position": at, "size": sizes.get(x, [0.2] * 3)}
        for x, at in places.items()
    ]
    said = [("a", "to the left of", True), ("a", "right of", False)]
    said += [("c", "behind", True), ("c", "in front of", False)]
    rows = [
        {"scene": "RW1", "figure": x, "relation": relation, "grounds": ["b"], "holds": holds}
        for x, relation, holds in said
    ]
    folder = tmp_path / "rochester-rooms"
    (folder / "scenes").mkdir(parents=True)
    (folder / "scenes/RW1.json").write_text(json.dumps({"objects": objects}))
    (folder / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    ((room, rows),) = labelled_rooms(folder, "labels.jsonl", "development")
    results = {each.measure: each for each in summarise(list(judge_rochester(room, rows)))}
    sides = results["Rochester RW, sides: holds, all statements"]
    assert (sides.agreed, sides.total) == (4, 4)
    assert sides.baselines == {"always yes": 2, "by centres": 4}
    assert results["Rochester RW, sides: true, of those that fit clearly"].total == 2

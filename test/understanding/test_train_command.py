"""`spatial-ref train listener`, adapting the shipped model to what a user's people say."""

import json

import pytest
from click.testing import CliRunner

from spatial_ref import Situation, load_scene
from spatial_ref.cli.main import main
from spatial_ref.understanding.model import load_listener

SCENE = {"objects": [{"id": "a", "type": "wrench"}, {"id": "b", "type": "mug"}]}


def train(folder, rows, *options):
    (folder / "bench.json").write_text(json.dumps(SCENE))
    (folder / "said.jsonl").write_text("\n".join(map(json.dumps, rows)))
    arguments = ["--said", folder / "said.jsonl", "--out", folder / "own.npz", *options]
    return CliRunner().invoke(main, ["train", "listener", *map(str, arguments)])


def test_it_learns_what_people_call_a_thing(tmp_path):
    rows = [{"scene": "bench.json", "text": "the persuader", "target": "a"}] * 3
    assert train(tmp_path, rows, "--credit", "Our *lab*").exit_code == 0
    scene, own = load_scene(tmp_path / "bench.json"), load_listener(tmp_path / "own.npz")
    assert Situation(scene).resolve("the persuader").status != "unique"
    assert Situation(scene, listener=own).resolve("the persuader").candidates == ("a",)
    card = (tmp_path / "own.card.md").read_text()
    assert r"Our \*lab\*" in card
    assert "--said" in card


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "Nothing to learn from"),
        (
            [{"scene": "bench.json", "text": "the mug", "target": "c"}],
            "must be an id in bench.json",
        ),
        ([{"scene": "bench.json", "text": "the mug"}], "or null"),
        ([{"scene": "lost.json", "text": "the mug", "target": "b"}], "lost.json"),
        ([{"text": "the mug"}], "line 1"),
    ],
)
def test_bad_rows_are_named_and_nothing_is_written(tmp_path, rows, cause):
    result = train(tmp_path, rows)
    assert result.exit_code == 2
    assert cause in result.output
    assert not (tmp_path / "own.npz").exists()

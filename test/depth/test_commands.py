"""`spatial-ref look` and `experiment depth`, on frames that are written here."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.evaluation.experiments.depth.dining import ROOM, around
from spatial_ref.evaluation.experiments.depth.rendering import render
from spatial_ref.evaluation.experiments.depth.truth import iou
from spatial_ref.perception.depth.recorded import save_frame
from spatial_ref.scene.model import Box

pytest.importorskip("matplotlib")


@pytest.fixture
def folder(tmp_path):
    save_frame(render(ROOM, around(0)), tmp_path / "frame")
    return tmp_path / "frame"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_look_prints_and_draws_the_descriptions(folder, tmp_path):
    assert "cup_1: the " in run("look", folder, "-o", tmp_path / "seen.svg").output
    assert "the red cup" in (tmp_path / "seen.svg").read_text()


def imports_of(*arguments):
    call = [sys.executable, "-X", "importtime", "-m", "spatial_ref", *arguments]
    lines = subprocess.run(call, capture_output=True, text=True, check=True).stderr.splitlines()
    return {line.split("|")[-1].strip().partition(".")[0] for line in lines}


def test_look_loads_matplotlib_only_to_draw(folder):
    assert imports_of("look", folder) & {"matplotlib", "numpy"} == {"numpy"}


@pytest.mark.parametrize("group", [(), ("train",), ("experiment",)])
def test_listing_the_commands_loads_no_heavy_library(group):
    assert imports_of(*group, "--help") & {"scipy", "torch", "click"} == {"click"}


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [("frame.json", "{}", "'intrinsics' is missing"), ("depth.png", "text", "depth.png")],
)
def test_a_damaged_frame_is_named(folder, file, text, message):
    (folder / file).write_text(text)
    result = run("look", folder)
    assert (result.exit_code, message in result.output) == (2, True)


def test_the_experiment_scores_beside_its_baseline(folder):
    scores = json.loads(run("experiment", "depth", folder, "--json").output)
    assert scores["boxes"]["things"] == len(ROOM)
    assert scores["boxes"]["mean_iou"] > 0.7 > scores["baseline"]["mean_iou"] > 0


def test_iou_of_a_square_and_its_turn_by_45_degrees():
    turned = Box((0, 0, 0), (1, 1, 1), (0, 0, 0.38268, 0.92388))
    assert iou(Box((0, 0, 0), (1, 1, 1)), turned) == pytest.approx(0.7071, abs=0.01)

"""The simulated tour, in brief."""

import json

import pytest
from click.testing import CliRunner

from spatial_ref import Scene, Situation
from spatial_ref.cli.main import main
from spatial_ref.evaluation.experiments.tour.judging import fits_another
from spatial_ref.meaning.form import Comparison, Entity


def tour(senses):
    line = ["experiment", "tour", "0", "--minutes", "4", "--senses", senses, "--json"]
    return json.loads(CliRunner().invoke(main, line, catch_exceptions=False).output)["counts"]


def test_evidence_keeps_the_ids_that_a_timer_loses():
    world, timer = tour("depth"), tour("timer")
    assert world["unmoved"] == timer["unmoved"] > 30
    assert world["kept ids"] > 0.9 * world["unmoved"] > 2 * timer.get("kept ids", 0)
    assert world.get("false claims", 0) / world["claims"] < timer["false claims"] / timer["claims"]


@pytest.mark.parametrize(
    ("comparison", "meant", "is_false"),
    [
        (None, "near", True),
        ("small", "near", True),
        ("nearest_me", "near", False),
        ("nearest_me", "far", True),
    ],
)
def test_a_claim_is_false_if_its_words_fit_another_of_two_equal_bowls(comparison, meant, is_false):
    bowls = [
        {"id": name, "type": "bowl", "position": [x, 0, 0.8], "size": [0.17, 0.17, 0.07]}
        for name, x in (("near", 1), ("far", 2))
    ]
    flat = Scene.from_dict({"objects": bowls, "robot": {"position": [0, 0, 1.3], "yaw": 0}})
    words = Entity("bowl", comparisons=(Comparison(comparison),) if comparison else ())
    assert fits_another(words, meant, Situation(flat)) == is_false

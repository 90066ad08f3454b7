"""The simulated tour, in brief."""

import json

from click.testing import CliRunner

from spatial_ref.cli.main import main


def tour(senses):
    line = ["experiment", "tour", "0", "--minutes", "4", "--senses", senses, "--json"]
    return json.loads(CliRunner().invoke(main, line, catch_exceptions=False).output)["counts"]


def test_evidence_keeps_the_ids_that_a_timer_loses():
    world, timer = tour("depth"), tour("timer")
    assert world["unmoved"] == timer["unmoved"] > 30
    assert world["kept ids"] > 0.9 * world["unmoved"] > 2 * timer.get("kept ids", 0)
    assert world.get("false claims", 0) / world["claims"] < timer["false claims"] / timer["claims"]

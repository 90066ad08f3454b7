"""Costs for rooms are learnt from people's talk, and come closer to it on other rooms."""

import json

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.generation.costs import TARGET, load_costs


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def test_a_sample_of_the_talk_gives_much_the_shipped_costs(data_dir, tmp_path):
    path = tmp_path / "rooms.yaml"
    assert run("train", "wording", data_dir / "alfred", "--out", path, "--every", 6).exit_code == 0
    learnt, shipped = load_costs(path), load_costs("rooms")
    free = [{key for key, cost in each.costs.items() if not cost} for each in (learnt, shipped)]
    assert free[0] == free[1] == {"type", "color", "target.relation=on", "target.relation=in"}
    for costs in learnt, shipped:
        side, beside = costs.price(TARGET, "side", ""), costs.price(TARGET, "relation", "next_to")
        assert side < beside < costs.price(TARGET, "negation", "")


def test_the_learnt_costs_are_closer_to_people_in_held_out_rooms(data_dir):
    result = run("experiment", "wording", data_dir / "alfred", "--every", 12, "--json")
    dice = {name: each[0]["dice"] for name, each in json.loads(result.output)["systems"].items()}
    learnt = dice.pop("LongestFirst, learnt costs")
    assert learnt > max(dice.values())


@pytest.mark.parametrize("name", ["alfred", "other"])
def test_a_folder_without_the_talk_is_refused(tmp_path, name):
    (tmp_path / name).mkdir()
    result = run("train", "wording", tmp_path / name, "--out", tmp_path / "costs.yaml")
    assert result.exit_code == 2 and not (tmp_path / "costs.yaml").exists()

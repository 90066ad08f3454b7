"""Nothing is said or accepted through a wall or a floor."""

import itertools

import numpy as np
import pytest

from spatial_ref.lexicon.prepositions import PREPOSITIONS

WALL = (0, 0, 0, 0.1, 4, 2.5)
SOFA = (-0.5, 0, 0, 0.9, 2, 0.8)
FRIDGE = (0.4, 0, 0, 0.7, 0.7, 1.8)


@pytest.mark.parametrize("thickness", [0, 0.1])
def test_no_relation_holds_through_a_wall(room, thickness):
    flat = room(wall=(0, 0, 0, thickness, 4, 2.5), sofa=SOFA, fridge=FRIDGE)
    assert not any(flat.holds("sofa", word, "fridge") for word in PREPOSITIONS)
    assert flat.says("sofa", "wall") == flat.says("fridge", "wall") == ["against"]
    assert "next_to" in room(sofa=SOFA, fridge=FRIDGE).says("sofa", "fridge")


def test_a_low_partition_parts_only_what_is_below_its_top(room):
    office = room(
        partition=(0, 0, 0, 0.05, 3, 1.2),
        bin1=(-0.3, 0, 0, 0.3, 0.3, 0.4),
        bin2=(0.3, 0, 0, 0.3, 0.3, 0.4),
        lamp1=(-0.3, 0, 2, 0.3, 0.3, 0.3),
        lamp2=(0.3, 0, 2, 0.3, 0.3, 0.3),
    )
    assert not office.holds("bin1", "near", "bin2")
    assert office.holds("lamp1", "near", "lamp2")


def test_a_door_is_in_both_rooms_and_a_clock_in_one(room):
    flat = room(
        wall=WALL,
        door=(0, 1.5, 0, 0.05, 0.9, 2),
        clock=(-0.05, 0, 1.5, 0.03, 0.3, 0.3),
        sofa=SOFA,
        fridge=(0.4, 0.5, 0, 0.7, 0.7, 1.8),
    )
    assert flat.holds("sofa", "near", "door")
    assert flat.holds("fridge", "near", "door")
    assert "above" in flat.says("clock", "sofa")
    assert not flat.holds("fridge", "near", "clock")


def test_nothing_is_between_things_in_two_rooms(room):
    things = {name: (x, 0, 0, 0.3, 0.3, 0.4) for name, x in [("a", -0.9), ("b", -0.4), ("c", 0.3)]}
    assert room(**things).between("b", "a", "c") > 0.7
    assert room(wall=WALL, **things).between("b", "a", "c") == 0


def test_a_bed_upstairs_is_not_above_the_lamp_downstairs(room):
    things = {"lamp": (0, 0, 2.1, 0.4, 0.4, 0.3), "bed": (0, 0, 2.7, 2, 1.4, 0.5)}
    assert room(**things).holds("bed", "above", "lamp")
    assert not room(floor=(0, 0, 2.5, 5, 5, 0.2), **things).holds("bed", "above", "lamp")


def test_left_and_right_are_not_said_of_the_next_room(room):
    things = {"fridge": FRIDGE, "bin": (0.4, 0.7, 0, 0.3, 0.3, 0.6)}
    assert "left_of" in room(**things).says("bin", "fridge")
    walled = room(wall=WALL, **things)
    assert "left_of" not in walled.says("bin", "fridge")
    assert walled.holds("bin", "left_of", "fridge")


@pytest.mark.parametrize("seed", range(5))
def test_parted_pairs_are_those_whose_line_crosses_a_wall(room, seed):
    uniform = np.random.default_rng(seed).uniform
    points = uniform(0, 2, (25, 2))
    walls = [(*uniform(0, 2, 2), uniform(0.5, 2), uniform(-3, 3)) for _ in range(4)]
    layout = room(
        **{f"die{n}": (x, y, 0.5, 0.002, 0.002, 0.002) for n, (x, y) in enumerate(points)},
        **{f"wall{n}": (x, y, 0, long, 0, 2, yaw) for n, (x, y, long, yaw) in enumerate(walls)},
    ).layout

    def crosses(start, end, x, y, long, yaw):
        lines = np.column_stack([end - start, [-np.cos(yaw), -np.sin(yaw)]])
        way, along = np.linalg.solve(lines, (x, y) - start)
        return 0 < way < 1 and abs(along) < long / 2

    for one, other in itertools.permutations(range(len(points)), 2):
        parted = any(crosses(points[one], points[other], *wall) for wall in walls)
        assert (layout.pair(one, other) is None) == parted

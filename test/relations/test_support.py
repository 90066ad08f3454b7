"""On, in, and what holds what."""

import pytest

FLOOR = (0, 0, 0, 8, 8, 0)
TABLE = (0, 0, 0, 1, 1.6, 0.75)


@pytest.mark.parametrize("miss", [-0.02, 0, 0.02])
@pytest.mark.parametrize("height", [0, 0.004, 0.1])
def test_a_thing_is_on_a_table_despite_noise(room, miss, height):
    scene = room(floor=FLOOR, table=TABLE, card=(0.2, 0, 0.75 + miss, 0.08, 0.05, height))
    assert scene.says("card", "table", model=False) == ["on"]
    assert not scene.holds("table", "on", "card")
    assert not scene.holds("card", "on", "floor")


def test_a_thing_of_unknown_size_is_on_the_table_just_below_it(room):
    assert room(table=TABLE, mug=(0, 0, 0.81, 0, 0, 0)).says("mug", "table") == ["on"]


def test_a_thing_in_the_air_or_past_the_edge_is_not_on(room):
    scene = room(table=TABLE, lamp=(0, 0, 0.9, 0.2, 0.2, 0.2), mug=(0.6, 0, 0.75, 0.1, 0.1, 0.1))
    assert not scene.holds("lamp", "on", "table")
    assert not scene.holds("mug", "on", "table")


def test_a_mug_on_the_table_is_not_on_the_chair_pushed_under_it(room):
    scene = room(
        table=TABLE,
        chair=(0, 0.7, 0, 0.5, 0.5, 0.77),
        mug=(0, 0.6, 0.75, 0.1, 0.1, 0.1),
        book=(0, 0.6, 0.45, 0.2, 0.15, 0.03),
    )
    assert (scene.holder("mug"), scene.holder("book")) == ("table", "chair")
    assert scene.says("mug", "chair") == []


def test_a_thing_in_a_pile_is_on_the_next_one_down_and_on_what_holds_the_pile(room):
    blocks = {f"block{n}": (0, 0, 0.75 + 0.04 * n, 0.04, 0.04, 0.04) for n in range(4)}
    scene = room(table=TABLE, **blocks)
    assert [scene.holder(name) for name in blocks] == ["table", "block0", "block1", "block2"]
    assert scene.says("block1", "block0") == ["on"]
    assert scene.says("block0", "block1") == ["under"]
    assert scene.says("block3", "block0") == []
    assert scene.says("block1", "table") == ["on"]  # "on the block" would fit its like too
    assert scene.holds("block3", "on", "table")
    assert scene.holds("block3", "above", "block0")


def test_a_table_is_under_its_mug_only_when_asked(room):
    scene = room(floor=FLOOR, table=TABLE, mug=(0, 0, 0.75, 0.1, 0.1, 0.1))
    assert scene.says("table", "mug") == []
    assert scene.says("table", "mug", least=1e-6) == ["under"]
    assert scene.says("floor", "table", least=1e-6) == scene.says("floor", "mug", least=1e-6) == []


def test_flat_things_side_by_side_are_not_on_each_other(room):
    scene = room(
        table=TABLE, pen=(0, 0, 0.75, 0.14, 0.03, 0.01), pencil=(0, 0.02, 0.757, 0.14, 0.03, 0.01)
    )
    assert scene.holder("pen") == scene.holder("pencil") == "table"


def test_a_drawer_is_in_its_desk_and_hides_its_contents(room):
    scene = room(
        desk=TABLE,
        drawer1=(0, 0.5, 0.58, 1, 0.4, 0.14),
        drawer2=(0, 0.5, 0.42, 1, 0.4, 0.14),
        pen=(0, 0.5, 0.59, 0.14, 0.01, 0.01),
        mug=(0, 0.5, 0.75, 0.1, 0.1, 0.1),
    )
    assert scene.says("drawer1", "desk") == scene.says("pen", "drawer1") == ["in"]
    assert scene.says("drawer1", "drawer2") == ["above"]
    assert (scene.hidden_in("pen"), scene.hidden_in("drawer1")) == ("drawer1", None)
    assert scene.says("pen", "mug") == scene.says("mug", "pen") == scene.says("pen", "desk") == []


def test_an_egg_on_a_plate_is_still_in_the_fridge(room):
    scene = room(
        fridge=(0, 0, 0, 0.7, 0.7, 1.8),
        plate=(0, 0, 1, 0.2, 0.2, 0.02),
        egg=(0, 0, 1.01, 0.05, 0.05, 0.06),
    )
    assert (scene.holder("egg"), scene.hidden_in("egg")) == ("plate", "fridge")
    assert scene.says("egg", "fridge") == ["in"]


def test_nothing_is_in_a_solid_thing_whose_box_takes_it_in(room):
    scene = room(
        table=TABLE, laptop=(0, 0, 0.75, 0.4, 0.4, 0.3), pen=(0.1, 0.1, 0.75, 0.1, 0.01, 0.01)
    )
    assert not scene.holds("pen", "in", "laptop")
    assert scene.holder("pen") == "table"


def test_a_bed_stands_on_tiles_and_on_the_rug(room):
    tiles = {f"floor{n}": (n % 2 * 2 - 1, n // 2 * 2 - 1, 0, 2, 2, 0) for n in range(4)}
    scene = room(rug=(0, 0, 0, 3, 3, 0.02), bed=(0, 0, 0.01, 2, 1.6, 0.5), **tiles)
    assert scene.holder("bed") == "rug"
    assert all(scene.holds("bed", "on", tile) for tile in tiles)
    assert scene.says("floor0", "floor1") == []


def test_a_picture_is_on_the_wall_and_a_sofa_against_it(room):
    scene = room(
        floor=FLOOR,
        wall=(0.5, 0, 0, 0.05, 6, 2.5),
        sofa=(0, 0, 0, 0.9, 2, 0.8),
        picture=(0.45, 0, 1.2, 0.03, 0.8, 0.6),
    )
    assert scene.says("picture", "wall") == ["on"]
    assert scene.says("sofa", "wall") == ["against"]
    assert scene.says("wall", "sofa") == []


def test_a_shirt_and_its_hanger_do_not_hold_each_other(room):
    scene = room(
        closet=(0, 0, 0, 0.6, 1.5, 2.3),
        hanger=(0, 0, 1.8, 0.47, 0.03, 0.2),
        shirt=(0, 0, 1.2, 0.5, 0.06, 0.62),
    )
    assert (scene.holder("shirt"), scene.holder("hanger")) == ("hanger", "closet")


def test_a_cube_beside_a_flared_bowl_is_not_said_to_be_in_it(room):
    scene = room(
        table=TABLE, bowl=(0, 0, 0.75, 0.2, 0.2, 0.1), cube=(0.09, 0, 0.75, 0.06, 0.06, 0.06)
    )
    assert "in" not in scene.says("cube", "bowl")
    assert scene.holder("cube") == "table"


def test_a_mirror_is_not_on_the_bottle_just_below_it(room):
    scene = room(bottle=(0, 0, 1, 0.07, 0.07, 0.2), mirror=(0, 0, 1.22, 0.05, 0.9, 0.7))
    assert "on" not in scene.says("mirror", "bottle")
    assert scene.holder("mirror") is None


def test_what_is_shut_in_a_container_is_not_on_or_above_it(room):
    kitchen = room(
        fridge=(0, 0, 0, 0.7, 0.7, 1.8),
        shelf=(0, 0, 1.0, 0.6, 0.6, 0.02),
        egg=(0, 0, 1.02, 0.05, 0.05, 0.06),
        card=(0.1, 0, 1.75, 0.1, 0.1, 0.02),
        bowl=(0, 0, 1.8, 0.2, 0.2, 0.1),
        dresser=(2, 0, 0, 0.5, 1, 0.9),
        drawer=(2, 0, 0.7, 0.45, 0.9, 0.18),
        key=(2, 0, 0.72, 0.05, 0.03, 0.01),
    )
    for thing, container in (("egg", "fridge"), ("card", "fridge"), ("key", "dresser")):
        assert kitchen.holds(thing, "in", container)
        assert not any(kitchen.holds(thing, word, container) for word in ("on", "over", "above"))
    assert kitchen.holds("egg", "on", "shelf")
    assert kitchen.holds("bowl", "on", "fridge")


def test_a_pot_is_on_its_burner_and_not_on_the_slightly_higher_counter_that_it_overhangs(room):
    counter, burner = (0, 0.77, 0.9, 1, 1.14, 0.012), (0, 0.07, 0.9, 0.23, 0.23, 0.004)
    scene = room(counter=counter, stove_burner=burner, pot=(0, 0.15, 0.902, 0.33, 0.53, 0.15))
    assert scene.holder("pot") == "stove_burner"

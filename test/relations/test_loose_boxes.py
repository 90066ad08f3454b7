"""Boxes that are larger than their things, or a little off, and what must not follow from them."""

import pytest

from spatial_ref.relations.kinds import kind

TABLE = (0, 0, 0, 1.2, 0.8, 0.75)
# Its arms run along y = 1.2 and x = 1.2.
CORNER = {
    "countertop": (0, 0, 0.88, 3, 3, 0.03),
    "cabinet1": (-1.2, 1.2, 0, 0.55, 0.55, 0.85),
    "cabinet2": (1.2, -1.2, 0, 0.55, 0.55, 0.85),
    "kettle": (1.2, 1.2, 0.91, 0.2, 0.2, 0.25),
}


def test_the_floor_inside_an_l_shaped_counter_is_not_under_it(room):
    kitchen = room(**CORNER, bin=(0.5, 0.5, 0, 0.3, 0.3, 0.6), chair=(-1, -1, 0, 0.45, 0.45, 0.9))
    assert not {"under", "below"} & set(kitchen.says("bin", "countertop", least=1e-6))
    assert "at" not in kitchen.says("chair", "countertop")
    assert kitchen.says("cabinet1", "countertop")[0] == "under"
    assert kitchen.says("kettle", "countertop") == ["on"]


def test_only_the_filled_end_of_an_l_shaped_counter_has_neighbours(room):
    kitchen = room(
        **CORNER, fridge=(-1.9, 1.2, 0, 0.7, 0.7, 1.8), closet=(-1.9, -1, 0, 0.7, 0.7, 2)
    )
    assert "next_to" in kitchen.says("fridge", "countertop")
    assert "next_to" not in kitchen.says("closet", "countertop")
    assert "next_to" not in kitchen.says("countertop", "closet")


@pytest.mark.parametrize(("dish", "on"), [("plate", False), ("tray", True)])
def test_a_glass_in_the_corner_of_a_round_things_box_is_beside_it(room, dish, on):
    laid = room(
        table=TABLE,
        glass=(0.12, 0.12, 0.75, 0.06, 0.06, 0.12),
        **{dish: (0, 0, 0.75, 0.3, 0.3, 0.02)},
    )
    assert ("on" in laid.says("glass", dish)) == on


def test_a_lamp_at_the_corner_of_a_chairs_box_is_not_under_it(room):
    chair = (0, 0, 0, 0.8, 0.8, 0.95)
    assert "under" in room(chair=chair, lamp=(0, 0.1, 0, 0.15, 0.15, 0.3)).says("lamp", "chair")
    assert "under" not in room(chair=chair, lamp=(0.3, 0.3, 0, 0.15, 0.15, 0.3)).says(
        "lamp", "chair"
    )


def test_a_card_sunk_into_a_thin_counter_is_not_also_under_it(room):
    kitchen = room(countertop=(0, 0, 0.9, 2, 0.6, 0.02), card=(0, 0, 0.899, 0.08, 0.05, 0.002))
    assert kitchen.says("card", "countertop") == ["on"]


def test_a_remote_beside_a_television_is_not_under_it(room):
    stand = room(
        table=TABLE, TV=(0, 0, 0.752, 0.2, 1, 0.7), remote=(-0.12, 0, 0.75, 0.05, 0.2, 0.02)
    )
    assert not {"under", "below"} & set(stand.says("remote", "TV"))


def test_things_on_two_shelves_are_below_and_not_under_each_other(room):
    case = room(
        bookcase=(0, 0, 0, 0.3, 0.8, 1.8),
        vase=(0, 0, 0.6, 0.15, 0.15, 0.25),
        bowl=(0, 0, 1.0, 0.2, 0.2, 0.1),
    )
    assert case.says("vase", "bowl")[0] == "below"
    assert "under" not in case.says("vase", "bowl")


def test_a_shelf_is_under_a_table_and_in_a_bookcase(room):
    shelf = (0, 0, 0.15, 1.1, 0.7, 0.3)
    assert room(coffee_table=TABLE, shelf=shelf).says("shelf", "coffee_table") == ["under"]
    assert room(bookcase=TABLE, shelf=shelf).says("shelf", "bookcase") == ["in"]


def test_a_knob_is_described_as_on_its_stove_and_not_on_the_counter(room):
    knob = (0, 0, 0.75, 0.05, 0.05, 0.03)
    assert room(stove=TABLE, stove_knob=knob).says("stove_knob", "stove") == ["on"]
    assert room(countertop=TABLE, stove_knob=knob).says("stove_knob", "countertop") == []


def test_a_pot_low_in_a_counter_is_under_it(room):
    kitchen = room(counter=(0, 0, 0, 0.6, 3, 0.9), pot=(0, 0, 0.1, 0.25, 0.25, 0.2))
    assert kitchen.says("pot", "counter") == ["under"]


def test_a_note_sunk_into_a_fridge_door_is_on_it(room):
    kitchen = room(fridge=(0, 0, 0, 0.7, 0.7, 1.8), note=(-0.35, 0, 1.3, 0, 0.1, 0.1))
    assert kitchen.says("note", "fridge") == ["on"]
    assert kitchen.hidden_in("note") is None


def test_blinds_are_not_next_to_the_window_that_they_cover(room):
    window = (0, 0, 1, 0.05, 1, 1)
    assert "next_to" not in room(window=window, blinds=(-0.1, 0, 1, 0.05, 1, 1)).says(
        "blinds", "window"
    )
    assert "next_to" in room(window=window, clock=(0, 0.8, 1.3, 0.05, 0.3, 0.3)).says(
        "clock", "window"
    )


@pytest.mark.parametrize(("height", "sits"), [(1.3, True), (1.75, False)])
def test_a_person_with_feet_on_the_floor_sits_on_the_couch(room, height, sits):
    lounge = room(couch=(0, 0, 0, 0.9, 2, 0.8), person_=(-0.2, 0, 0, 0.8, 0.5, height))
    assert ("on" in lounge.says("person_", "couch")) == sits


def test_what_nothing_else_holds_is_on_what_it_touches(room):
    box, pencil = (0, 0, 0, 0.5, 0.3, 0.4), (0.25, 0, 0.15, 0.2, 0.02, 0.01)
    assert "on" in room(box=box, pencil=pencil).says("pencil", "box", least=1e-6)
    held = room(box=box, pencil=pencil, jar=(0.32, 0, 0, 0.12, 0.12, 0.15))
    assert "on" not in held.says("pencil", "box", least=1e-6)


def test_what_is_on_a_tablecloth_is_described_as_on_the_table(room):
    laid = room(
        table=TABLE, tablecloth=(0, 0, 0.75, 1.1, 0.7, 0), book=(0, 0, 0.752, 0.2, 0.3, 0.03)
    )
    assert laid.says("book", "table") == ["on"]
    assert laid.says("book", "tablecloth") == []
    assert laid.holds("book", "on", "tablecloth")


def test_a_toy_car_lies_on_a_sofa(room):
    lounge = room(sofa=(0, 0, 0, 0.9, 2, 0.8), toy_car=(0, 0, 0.45, 0.15, 0.07, 0.05))
    assert lounge.says("toy_car", "sofa") == ["on"]


def test_only_loose_things_are_placed_by_the_floor(room):
    hall = room(
        floor=(0, 0, 0, 5, 5, 0), fridge=(0, 0, 0, 0.7, 0.7, 1.8), bag=(1, 1, 0, 0.3, 0.2, 0.3)
    )
    assert hall.says("bag", "floor") == hall.says("fridge", "floor", least=1e-6) == ["on"]
    assert hall.says("fridge", "floor") == []


@pytest.mark.parametrize(
    ("trait", "labels"),
    [
        ("seat", "chair, couch, bench, bed, toilet"),
        ("legs", "dining table, diningtable, umbrella, chair"),
        ("closed", "refrigerator, microwave, oven, suitcase"),
        ("open", "cup, wine glass, vase, sink, 024_bowl, 025_mug, 019_pitcher_base, 027_skillet"),
        ("container", "backpack, handbag, bottle, 003_cracker_box, 002_master_chef_can"),
        ("hung", "tv, tvmonitor, clock"),
        ("cradle", "029_plate, skateboard"),
    ],
)
def test_coco_and_ycb_labels_have_their_kinds(trait, labels):
    assert [label for label in labels.split(", ") if not getattr(kind(label), trait)] == []


@pytest.mark.parametrize("label", ["laptop", "hot dog", "028_skillet_lid", "035_power_drill"])
def test_solid_coco_and_ycb_things_hold_nothing(label):
    assert kind(label).known
    assert not kind(label).container

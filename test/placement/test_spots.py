"""A spot is free, on its support, and makes the words true in the whole scene."""

import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from spatial_ref import load_scene
from spatial_ref.lexicon.prepositions import PREPOSITIONS, RELATIONS
from spatial_ref.placement.spots import Spot, Wish, find_spot, support_for
from spatial_ref.placement.wishes import PLACES
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Box, Room, Scene, SceneObject
from spatial_ref.situation import Situation

KITCHEN = load_scene(Path(__file__).parents[2] / "config/scenes/kitchen.yaml")


def furnished(**things):
    """Objects as `id=(x, y, bottom, length, width, height)`, with a mug in the hand."""
    things["mug"] = (-2, 0, 1.2, 0.08, 0.08, 0.1)
    objects = [
        SceneObject(name, name.rstrip("0123456789"), Box((x, y, z + size[2] / 2), tuple(size)))
        for name, (x, y, z, *size) in things.items()
    ]
    return Scene(tuple(objects), person=KITCHEN.person)


def index(scene, name):
    return [thing.id for thing in scene.objects].index(name)


def wishes(scene, *phrases):
    words = [phrase.split() for phrase in phrases]
    return [Wish(word, tuple(index(scene, name) for name in names)) for word, *names in words]


def put(scene, thing, *phrases):
    asked = wishes(scene, *phrases)
    return find_spot(Layout(scene), index(scene, thing), asked, scene.person)


def moved(scene, thing, spot):
    objects = list(scene.objects)
    objects[thing] = replace(
        objects[thing], box=replace(objects[thing].box, position=spot.position)
    )
    return Layout(replace(scene, objects=tuple(objects)))


@pytest.mark.parametrize(
    ("phrases", "support"),
    [
        (["on table_1"], "table_1"),
        (["on table_1", "left_of laptop_1"], "table_1"),
        (["next_to kettle_1"], "counter_1"),
        (["between laptop_1 bowl_1"], "table_1"),
        (["in fridge_1"], "fridge_1"),
        (["on fridge_1"], "fridge_1"),
        (["in sink_1"], "sink_1"),
        (["under table_1"], "floor"),
        (["under lamp_1"], "table_1"),
        (["next_to fridge_1"], "floor"),
        (["against wall", "on counter_1"], "counter_1"),
    ],
)
def test_the_robot_would_say_the_words_of_the_spot(phrases, support):
    thing, spot = index(KITCHEN, "apple_2"), put(KITCHEN, "apple_2", *phrases)
    assert spot.support == index(KITCHEN, support)
    assert support_for(Layout(KITCHEN), wishes(KITCHEN, *phrases)) == spot.support
    after = moved(KITCHEN, thing, spot)
    assert after.holder[thing] == spot.support
    for wish in wishes(KITCHEN, *phrases):
        assert fit(after, thing, wish) >= after.settings.speak


def fit(layout, thing, wish):
    if wish.relation == "between":
        return layout.between(np.array([thing]), *wish.grounds)[0]
    return layout.fit(thing, wish.relation, *wish.grounds)


@pytest.mark.parametrize(("ground", "word"), [("table_1", "on"), ("microwave_1", "in")])
def test_to_is_on_or_in_what_can_hold_things(ground, word):
    spot = put(KITCHEN, "egg_1", f"to {ground}")
    assert spot.support == index(KITCHEN, ground)
    assert spot == put(KITCHEN, "egg_1", f"{word} {ground}")


def test_to_a_solid_thing_is_next_to_it_and_an_unknown_word_is_near():
    assert put(KITCHEN, "egg_1", "to laptop_1") == put(KITCHEN, "egg_1", "next_to laptop_1")
    assert put(KITCHEN, "egg_1", "among laptop_1") == put(KITCHEN, "egg_1", "near laptop_1")


@pytest.mark.parametrize("place", PLACES)
def test_a_place_on_a_top_is_the_one_that_descriptions_use(place):
    scene = furnished(table=(0, 0, 0, 1, 1.6, 0.7))
    thing, table = index(scene, "mug"), index(scene, "table")
    after = moved(scene, thing, put(scene, "mug", f"{place} table"))
    assert Situation(after.scene).domain.related((place,), 1 << table, strict=True) >> thing & 1


@pytest.mark.parametrize(
    ("half", "axis", "sign"),
    [("left_part", 1, 1), ("right_part", 1, -1), ("front_part", 0, -1), ("back_part", 0, 1)],
)
def test_a_half_is_the_viewers(half, axis, sign):
    scene = furnished(table=(0, 0, 0, 1, 1.6, 0.7))
    assert put(scene, "mug", f"{half} table").position[axis] * sign > 0.1
    opposite = replace(scene, person=replace(scene.person, position=(2, 0, 1.6)))
    assert put(opposite, "mug", f"{half} table").position[axis] * sign < -0.1


def test_far_from_is_not_near():
    spot = put(KITCHEN, "egg_1", "on table_1", "far_from bowl_1")
    egg = index(KITCHEN, "egg_1")
    assert moved(KITCHEN, egg, spot).fit(egg, "near", index(KITCHEN, "bowl_1")) < 0.3


@pytest.mark.parametrize(
    ("things", "phrase", "level"),
    [
        ({"sofa": (0, 0, 0, 0.9, 2, 0.9)}, "on sofa", 0.45),
        ({"desk": (0, 0, 0, 0.7, 1.4, 1.6)}, "on desk", 0.75),
        ({"bed": (0, 0, 0, 2, 1.6, 1.2), "book": (0, 0, 0.5, 0.2, 0.2, 0.03)}, "on bed", 0.5),
        ({"rack": (0, 0, 0, 0.4, 1, 2), "shelf": (0, 0, 1, 0.38, 0.95, 0.02)}, "in rack", 1.02),
        ({"box": (0, 0, 0, 0.4, 0.4, 0.3)}, "in box", 0.01),
    ],
)
def test_the_level_follows_from_the_kind_and_from_what_is_there(things, phrase, level):
    assert put(furnished(**things), "mug", phrase).position[2] == pytest.approx(level + 0.05)


def test_a_full_bowl_is_heaped():
    spot = put(KITCHEN, "apple_2", "in bowl_1")
    assert spot.support == index(KITCHEN, "bowl_1")
    assert spot.position[2] == pytest.approx(0.89)


@pytest.mark.parametrize(
    ("thing", "phrases"),
    [
        ("laptop_1", ["in mug_1"]),
        ("egg_1", ["left_of bowl_1", "right_of bowl_1"]),
        ("egg_1", ["on table_1", "in fridge_1"]),
        ("bowl_1", ["on bowl_1"]),
        ("bowl_1", ["next_to apple_1"]),  # which is in it
    ],
)
def test_there_is_no_spot_without_room_or_for_wishes_that_clash(thing, phrases):
    assert put(KITCHEN, thing, *phrases) is None


def test_what_lacks_a_box_gets_a_size_and_a_ground_without_one_gives_no_position():
    extra = (SceneObject("key", "key"), SceneObject("tray", "tray"))
    scene = replace(KITCHEN, objects=KITCHEN.objects + extra, relations=(("key", "on", "tray"),))
    assert put(scene, "key", "on table_1").position[2] == pytest.approx(0.78)
    assert put(scene, "egg_1", "on tray") == Spot(index(scene, "tray"), None)
    assert put(scene, "egg_1", "next_to key") == Spot(index(scene, "tray"), None)
    assert put(scene, "egg_1", "on wall") == Spot(index(scene, "wall"), None)
    assert put(scene, "egg_1") == Spot(None, None)


def test_without_a_floor_the_spot_is_at_the_furnitures_feet_and_in_its_room():
    hall = Room("hall", "hall", ((-0.3, -0.3), (2, -0.3), (2, 2), (-0.3, 2)))
    scene = replace(furnished(fridge=(0, 0, 0.2, 0.6, 0.6, 1.8)), rooms=(hall,))
    spot = put(scene, "mug", "next_to fridge")
    assert spot.support is None
    assert spot.position[2] == pytest.approx(0.25)
    assert Layout(scene).room_at(spot.position) == 0


@pytest.mark.parametrize("seed", range(4))
def test_every_spot_is_free_and_true_in_the_whole_scene(seed):
    chance, before, found = random.Random(seed), Layout(KITCHEN), 0
    loose = [index(KITCHEN, name) for name in ("mug_1", "book_1", "egg_1", "kettle_1")]
    for relation in RELATIONS * 3:
        thing = chance.choice(loose)
        others = [each for each in range(len(KITCHEN.objects)) if each != thing]
        wish = Wish(relation, tuple(chance.sample(others, 1 + (relation not in PREPOSITIONS))))
        spot = find_spot(before, thing, [wish], KITCHEN.person)
        if not (spot and spot.position):
            continue
        found += 1
        after = moved(KITCHEN, thing, spot)
        assert fit(after, thing, wish) >= after.settings.listen
        if spot.support is not None:
            held = max(after.fit(thing, word, spot.support) for word in ("on", "in"))
            assert held >= after.settings.listen
        for other in others:
            shared = min(after.tops[[thing, other]]) - max(after.bottoms[[thing, other]])
            if shared > 0.003 and after.apart(np.array([thing]), np.array([other]))[0] == 0:
                below = spot.support is not None and after.holder[spot.support] == other
                assert other in (spot.support, *wish.grounds) or below or after.are("inset")[other]
    assert found >= 15

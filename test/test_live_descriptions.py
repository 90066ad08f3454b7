"""Descriptions that are kept from one scene to the next."""

import math
import random
from dataclasses import replace

import pytest

from spatial_ref import Scene, Situation, load_scene
from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.lexicon.prepositions import RELATIONS
from spatial_ref.live_descriptions import LiveDescriptions


def changed(scene, rng):
    """Move, recolour, copy and remove some objects, shuffle them all, and let the person walk."""
    objects = list(scene.objects)
    for index in rng.sample(range(len(objects)), 4):
        box = objects[index].box
        x, y, z = box.position
        place = (x + rng.gauss(0, 0.4), y + rng.gauss(0, 0.4), z)
        objects[index] = replace(objects[index], box=replace(box, position=place))
    rng.shuffle(objects)
    objects[0] = replace(objects[0], color=rng.choice(["red", "blue", None]))
    objects[1] = replace(objects[2], id=f"new_{rng.random()}", box=objects[1].box)
    person = replace(scene.person, position=(-2.0, rng.uniform(-2, 5), 1.6))
    return Scene(tuple(objects), person=person)


def assert_kept_ones_hold(scene, seed):
    rng = random.Random(seed)
    live = LiveDescriptions(Situation(scene))
    for _ in range(6):
        situation = Situation(scene := changed(scene, rng))
        live = LiveDescriptions(situation, live)
        assert not live.is_settled
        for each in live.descriptions:
            assert all(situation.holds(*fact) for fact in each.facts if fact[1] in RELATIONS)
        heard = {x.id: situation.resolve(x.text) for x in live.descriptions if x.distinguishing}
        assert {name: x for name, x in heard.items() if x.candidates[:1] != (name,)} == {}
        assert sum(x.status == "unique" for x in heard.values()) >= 0.9 * len(heard)
    live.improve(math.inf)
    assert live.is_settled and live.descriptions == situation.describe_all()


@pytest.mark.parametrize("seed", range(4))
def test_what_is_kept_is_true_and_understood_and_ends_as_the_best(seed):
    assert_kept_ones_hold(furnished_room(60, seed), seed)


def test_the_same_in_a_real_room(data_dir):
    room = load_scene(data_dir / "ai2thor" / "scenes" / "kitchen_01.json")
    assert_kept_ones_hold(replace(room, person=furnished_room(9).person), 0)


def test_with_time_to_spare_nothing_is_kept():
    room = furnished_room(20)
    situation = Situation(changed(room, random.Random(0)))
    live = LiveDescriptions(situation, LiveDescriptions(Situation(room)), seconds=math.inf)
    assert live.is_settled and live.descriptions == situation.describe_all()

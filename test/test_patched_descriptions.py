"""Descriptions of a large scene that are patched for a change."""

import random
from dataclasses import replace

import pytest

from spatial_ref import Situation
from spatial_ref.evaluation.benchmark.rooms import furnished_room, side_by_side
from spatial_ref.lexicon.prepositions import RELATIONS
from spatial_ref.patched_descriptions import PatchedDescriptions


@pytest.fixture(scope="module")
def flat():
    situation = Situation(side_by_side([furnished_room(50, seed) for seed in range(4)], 8.0))
    return situation.scene, situation.describe_all(), situation


def changed(scene, rng):
    """Move, copy, recolour or remove two things, and perhaps let the person walk."""
    objects = list(scene.objects)
    for number in range(2):
        item = objects.pop(rng.randrange(len(objects)))
        x, y, z = rng.choice(objects).box.position if rng.random() < 0.5 else item.box.position
        moved = replace(item, box=replace(item.box, position=(x + rng.gauss(0, 0.15), y, z)))
        copy, painted = replace(moved, id=f"new_{number}"), replace(item, color="red")
        objects += rng.choice([[moved], [moved], [item, copy], [painted], []])
    person = rng.choice([scene.person, scene.person, replace(scene.person, position=(7, 5, 1.6))])
    return replace(scene, objects=tuple(objects), person=person)


@pytest.mark.parametrize("seed", range(8))
def test_what_is_said_is_true_and_unique_if_it_says_so(flat, seed):
    before, descriptions, situation = flat
    truth = Situation(scene := changed(before, random.Random(seed)))
    patched = PatchedDescriptions(situation, descriptions).for_scene(scene, Situation)
    assert [each.id for each in patched] == [each.id for each in scene.objects]
    assert len(set(patched) & set(descriptions)) > 0.6 * len(patched)
    for each in patched:
        assert all(truth.holds(*fact) for fact in each.facts if fact[1] in RELATIONS), each
        assert each.distinguishing != bool(each.distractors)
    for each in set(patched) - set(truth.describe_all()):
        if each.distinguishing:
            resolution = truth.resolve(each.text)
            assert (resolution.status, resolution.candidates[0]) == ("unique", each.id), each


def test_only_the_surroundings_of_a_change_are_worked_out(flat):
    scene, descriptions, situation = flat
    parts, patches = [], PatchedDescriptions(situation, descriptions)

    def situate(part):
        parts.append(part)
        return Situation(part)

    assert patches.for_scene(scene, situate) == descriptions and not parts
    patches.for_scene(replace(scene, objects=scene.objects[:-1]), situate)
    assert all(each.id.startswith("room_3") for each in parts[0].objects)

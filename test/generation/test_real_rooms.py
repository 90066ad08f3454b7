"""Every description of the public rooms, checked without the search: by `holds`, and by ruler."""

import cmath
import itertools
import math

import pytest

from spatial_ref import Situation, load_scene
from spatial_ref.evaluation.experiments.rooms import coverage
from spatial_ref.lexicon.prepositions import RELATIONS


@pytest.fixture(scope="module", params=["ai2thor", "virtualhome"])
def paths(request, data_dir):
    return sorted((data_dir / request.param / "scenes").glob("*.json"))


@pytest.fixture(scope="module")
def described(paths):
    situations = [Situation(load_scene(path)) for path in paths]
    return [(situation, each) for situation in situations for each in situation.describe_all()]


def test_most_objects_are_singled_out_in_few_words(paths):
    found = coverage(paths)
    assert found.distinguished >= (0.95 if "ai2thor" in paths[0].parts else 0.9)
    assert found.mean_words <= (6 if "ai2thor" in paths[0].parts else 7)
    assert found.odd <= (0.02 if "ai2thor" in paths[0].parts else 0.15)
    assert found.words_95th_percentile <= 16
    assert found.relations_stated > found.relations_rejected == 0


def test_no_other_objects_of_the_same_types_stand_in_the_same_relations(described):
    checked = 0
    for situation, found in described:
        relations = [fact for fact in found.facts if fact[1] != "type"]
        if not found.distinguishing or any(fact[1] not in RELATIONS[:-1] for fact in relations):
            continue
        types = {item.id: item.type for item in situation.scene.objects}
        nodes = [name for name, attribute, _ in found.facts if attribute == "type"]
        alike = [[name for name in types if types[name] == types[node]] for node in nodes]
        for choice in itertools.product(*alike):
            if choice[0] != found.id and len(set(choice)) == len(choice):
                swap = dict(zip(nodes, choice, strict=True))
                holding = [situation.holds(swap[a], label, swap[b]) for a, label, b in relations]
                assert not all(holding), (found.text, choice)
                checked += 1
    assert checked > 20


def leftness(scene, box, other):
    eye = complex(*scene.person.position[:2])
    return cmath.phase((complex(*box.position[:2]) - eye) / (complex(*other.position[:2]) - eye))


def range_of(scene, box):
    return math.dist(scene.person.position[:2], box.position[:2])


# How far the first box leads the second, for each word and its opposite.
LEADS = {
    ("left", "right"): leftness,
    ("leftmost", "rightmost"): leftness,
    ("left_of", "right_of"): leftness,
    ("farthest", "nearest"): lambda scene, a, b: range_of(scene, a) - range_of(scene, b),
    ("highest", "lowest"): lambda scene, a, b: a.position[2] - b.position[2],
    ("above", "below"): lambda scene, a, b: a.position[2] - b.position[2],
    ("largest", "smallest"): lambda scene, a, b: max(a.size) - max(b.size),
    ("tallest", "shortest"): lambda scene, a, b: a.size[2] - b.size[2],
}


def test_directions_and_superlatives_agree_with_the_coordinates(described):
    checked = 0
    for situation, found in described:
        scene = situation.scene
        objects = {item.id: item for item in scene.objects}
        for (owner, label, value), (words, lead) in itertools.product(found.facts, LEADS.items()):
            if label in words:
                word, others = label, [objects[value]]
            elif value in words and len(found.facts) == 2:
                own = objects[owner]
                word, others = value, [o for o in scene.objects if o.type == own.type and o != own]
            else:
                continue
            sign = 1 if word == words[0] else -1
            for other in others:
                assert sign * lead(scene, objects[owner].box, other.box) > 0, (found.id, found.text)
                checked += 1
    assert checked > 20

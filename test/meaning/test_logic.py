"""Seeded rooms in which the robot's answers must agree with each other."""

import random
import re

import pytest

from spatial_ref import Dialogue, Situation
from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.experiments.dialogue import conversations, with_robot_opposite
from spatial_ref.generation.realiser import number_word
from spatial_ref.lexicon.nouns import noun
from spatial_ref.relations.kinds import kind

COLORS = ("red", "blue", "green")


@pytest.fixture(scope="module", params=range(3))
def room(request):
    return Situation(furnished_room(40, request.param))


def answer(situation, text):
    return Dialogue(situation).hear(text).text


def labels(situation):
    return sorted({item.type for item in situation.scene.objects})


def only_ones(situation):
    """The names that need no other word."""
    names = (f"the {noun(label).name}" for label in labels(situation))
    return [name for name in names if situation.resolve(name).status == "unique"]


def test_far_and_near_never_both_hold(room):
    ids = room.domain.ids
    far, near = (
        {(a, b) for a in ids for b in ids if room.holds(a, word, b)}
        for word in ("far from", "near")
    )
    assert far and near and not far & near


def test_far_and_near_never_both_get_a_yes(room):
    draw, names, agreed = random.Random(0), only_ones(room), set()
    for _ in range(25):
        first, second = draw.sample(names, 2)
        asked = {word: f"is {first} {word} {second}?" for word in ("far from", "near")}
        words = {word for word, text in asked.items() if answer(room, text).startswith("Yes")}
        assert len(words) < 2, (first, second)
        agreed |= words
    assert agreed


def test_a_count_is_the_length_of_its_list(room):
    numbers = {number_word(count): count for count in range(1, 41)}
    things = [noun(label).plural for label in labels(room) if not noun(label).unit]
    tops = [name for name in only_ones(room) if kind(name.removeprefix("the ")).surface]
    places = ["", *(f" on {name}" for name in tops[:2])]
    counts = set()
    for thing, place in ((thing, place) for thing in things for place in places):
        said = answer(room, f"how many {thing} are there{place}?")
        words = re.findall(r"[\w-]+", said.lower().partition(".")[0])
        stated = next((numbers[word] for word in words if word in numbers), 0)
        listed = Dialogue(room).hear(f"pick up all the {thing}{place}").steps
        assert stated == sum(len(step.objects) for step in listed), (thing, place, said)
        counts.add(stated)
    assert len(counts) > 2


def test_a_condition_and_its_denial_never_settle_on_one_object(room):
    draw, names, settled = random.Random(0), only_ones(room), 0
    places = [f"{word} {name}" for word in ("on", "in", "near", "behind") for name in names]
    for label in labels(room):
        for condition in (*COLORS, *draw.sample(places, 4)):
            said = f"the {noun(label).name} that is"
            found = [room.resolve(f"{said} {x}{condition}") for x in ("", "not ")]
            meant = [each.candidates[0] for each in found if each.status == "unique"]
            assert len(set(meant)) == len(meant), (said, condition)
            settled += len(meant)
    assert settled > 20


@pytest.mark.parametrize(
    "form",
    ["{} please", "please, {}", "um, {}, thanks", "{}. Thank you.", "kindly {}, if you would"],
)
def test_courtesy_words_never_change_a_result(room, form):
    situation = Situation(with_robot_opposite(room.scene))
    for said in situation.describe_all()[::2]:
        assert situation.resolve(form.format(said.text)) == situation.resolve(said.text)
        order = f"bring me {said.text}"
        assert situation.interpret(form.format(order)) == situation.interpret(order)


@pytest.mark.parametrize("has_robot", [False, True], ids=["alone", "robot opposite"])
def test_the_robot_agrees_with_itself(has_robot):
    scenes = [furnished_room(50, seed) for seed in range(3)]
    counts = conversations("rooms", map(with_robot_opposite, scenes) if has_robot else scenes)
    assert counts.agreed == counts.descriptions > 100
    assert (counts.settled_elsewhere, counts.changed_by_please) == (0, 0)
    assert counts.settled >= 0.9 * counts.descriptions
    assert counts.reached >= 0.98 * counts.objects

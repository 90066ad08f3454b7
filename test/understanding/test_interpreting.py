"""`interpret`: the steps of an order, and the spot that its words ask for."""

from dataclasses import replace
from itertools import combinations

import pytest

from spatial_ref import Situation


def gist(step):
    place = step.destination
    return (step.act, *step.objects, *((place.relation, *place.grounds) if place else ()))


STEPS = {
    "pick up the blue mug": ["pick mug_2"],
    "bring me the book": ["bring book_1 to speaker"],
    "put the book on the counter": ["put book_1 on counter_1"],
    "open the fridge": ["open fridge_1"],
    "shut the top drawer": ["close drawer_1"],
    "turn the lamp off": ["switch_off lamp_1"],
    "switch on the kettle": ["switch_on kettle_1"],
    "move to the fridge": ["go to fridge_1"],
    "go across the room to the fridge": ["go to fridge_1"],
    "walk past the table to the stove": ["go to stove_1"],
    "take the blue mug and leave it in the sink": ["pick mug_2", "put mug_2 in sink_1"],
    "grab the book and leave it on the counter": ["pick book_1", "put book_1 on counter_1"],
    "pass me the blue mug and then close the fridge": ["bring mug_2 to speaker", "close fridge_1"],
    "open the fridge, then bring me the egg": ["open fridge_1", "bring egg_1 to speaker"],
    "the book and the laptop go on the counter": ["put book_1 laptop_1 on counter_1"],
    "put both red mugs in the sink": ["put mug_1 mug_3 in sink_1"],
    "pick up the apples and put them in the fridge": [
        "pick apple_1 apple_2",
        "put apple_1 apple_2 in fridge_1",
    ],
    "go to the table, find a book and bring it to me": [
        "go to table_1",
        "find book_1",
        "bring book_1 to speaker",
    ],
    "put the red and blue mugs in the sink": ["put mug_1 mug_2 mug_3 in sink_1"],
    "put the apple from the counter in the fridge": ["put apple_2 in fridge_1"],
}


@pytest.mark.parametrize("text", STEPS)
def test_an_order_is_understood_whole(kitchen, text):
    found = kitchen.interpret(text)
    assert [" ".join(gist(step)) for step in found.steps] == STEPS[text]
    assert found.status == "unique" and 0 < found.confidence <= 1


def test_two_things_go_into_one_place(kitchen_with):
    tomato = {"id": "tomato", "type": "tomato", "position": [0.5, -0.6, 0.77], "size": [0.06] * 3}
    egg = {"id": "egg", "type": "egg", "position": [0.5, -0.4, 0.77], "size": [0.05, 0.05, 0.06]}
    situation = kitchen_with(tomato, egg, gone=["egg_1"])
    (step,) = situation.interpret("the egg and the tomato go in the fridge").steps
    assert gist(step) == ("put", "egg", "tomato", "in", "fridge_1")


@pytest.mark.parametrize("verb", ["wash", "empty", "wipe"])
def test_any_other_act_keeps_the_persons_verb(kitchen, verb):
    (step,) = kitchen.interpret(f"{verb} the bowl").steps
    assert (step.act, step.verb, step.objects) == ("other", verb, ("bowl_1",))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("take the book to Charlie in the bathroom", "Charlie in the bathroom"),
        ("give the book to Anna", "Anna"),
    ],
)
def test_a_person_who_is_not_known_is_passed_on_as_text(kitchen, text, words):
    (step,) = kitchen.interpret(text).steps
    assert gist(step) == ("bring", "book_1", "to")
    assert step.destination.text == words


@pytest.mark.parametrize(
    "text",
    ["where is the book?", "is the egg in the fridge?", "I bought a laptop", "don't take the book"],
)
def test_only_a_request_has_steps(kitchen, text):
    assert kitchen.interpret(text).steps == ()


@pytest.mark.parametrize(
    "text", ["put the apple in the fridge", "put the book on the chair", "put the book"]
)
def test_an_order_with_a_slot_in_doubt_keeps_its_likeliest_steps(kitchen, text):
    found = kitchen.interpret(text)
    assert (found.status, [step.act for step in found.steps]) == ("ambiguous", ["put"])


@pytest.mark.parametrize(
    ("text", "relation", "ground", "support"),
    [
        ("put the blue mug on the counter", "on", "counter_1", "counter_1"),
        ("put the blue mug in the sink", "in", "sink_1", "sink_1"),
        ("put the blue mug next to the kettle", "next_to", "kettle_1", "counter_1"),
        ("put the egg in front of the laptop", "in_front_of", "laptop_1", "table_1"),
        ("put the apple from the counter left of the bowl", "left_of", "bowl_1", "table_1"),
    ],
)
def test_the_spot_makes_the_words_true(kitchen_with, text, relation, ground, support):
    situation = kitchen_with(robot=None)
    (step,) = situation.interpret(text).steps
    (thing,), place = step.objects, step.destination
    assert (place.relation, place.grounds, place.support) == (relation, (ground,), support)
    objects = tuple(
        replace(item, box=replace(item.box, position=place.position)) if item.id == thing else item
        for item in situation.scene.objects
    )
    after = Situation(replace(situation.scene, objects=objects))
    assert after.holds(thing, relation, ground)
    assert after.holds(thing, "on", support) or after.holds(thing, "in", support)


def test_a_later_spot_allows_for_what_was_put_down_before(kitchen):
    text = "put the blue mug in the sink and then put the egg in the sink"
    mug, egg = (step.destination.position for step in kitchen.interpret(text).steps)
    assert max(abs(mug[0] - egg[0]), abs(mug[1] - egg[1])) >= (0.08 + 0.045) / 2


def test_each_of_several_things_has_its_own_spot(kitchen):
    (step,) = kitchen.interpret("put the three mugs on the counter").steps
    place = step.destination
    assert len(place.positions) == len(step.objects) == 3 and place.position == place.positions[0]
    for one, other in combinations(place.positions, 2):
        assert max(abs(one[0] - other[0]), abs(one[1] - other[1])) >= 0.08


def test_what_does_not_fit_gets_no_spot(kitchen, last_reply):
    found = kitchen.interpret("put the laptop in the blue mug")
    assert found.status == "no_match" and found.steps[0].destination.position is None
    reply = last_reply(kitchen, "put the laptop in the blue mug")
    assert (reply.kind, reply.steps) == ("refusal", ()) and "no room" in reply.text

"""Yes, no and how many: what the robot answers is what the scene shows."""

import pytest

from spatial_ref import Scene, Situation
from spatial_ref.evaluation.experiments.dialogue import agrees


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("is the egg far from the fridge?", "No."),
        ("is the laptop far from the table?", "No."),
        ("is the laptop far from the fridge?", "Yes."),
        ("is there only one mug?", "No."),
        ("is there only one kettle?", "Yes."),
        ("are there exactly two chairs?", "No."),
        ("are there more kettles than mugs?", "No."),
        ("are there more mugs than kettles?", "Yes."),
        ("are there fewer apples than chairs?", "Yes."),
        ("are there more drawers than chairs?", "No."),
        ("is the fridge as tall as the kettle?", "It is taller."),
        ("is the table as tall as the fridge?", "No."),
        ("is the egg on top of the fridge?", "No."),
        ("is the pan on top of the stove?", "Yes."),
    ],
)
def test_a_claim_is_judged_by_all_of_its_words(kitchen, last_reply, question, verdict):
    assert last_reply(kitchen, question).text.startswith(verdict)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("is there only one mug?", "three"),
        ("is the fridge as tall as the kettle?", "taller"),
        ("is the book as big as the table?", "smaller"),
    ],
)
def test_a_denial_says_what_is_so(kitchen, last_reply, question, reason):
    assert reason in last_reply(kitchen, question).text


@pytest.mark.parametrize(
    ("question", "counted"),
    [
        ("tell me how many mugs there are on the counter", "one"),
        ("can you tell me how many mugs are on the table", "two"),
        ("tell me how many apples there are in the bowl", "one"),
    ],
)
def test_a_count_keeps_to_its_place(kitchen, last_reply, question, counted):
    words = last_reply(kitchen, question).text.lower().rstrip(".").split()
    assert {"one", "two", "three"} & set(words) == {counted}


@pytest.mark.parametrize(
    "question",
    [
        "is the kettle hot?",
        "is the egg in the fridge and rotten?",
        "is the laptop ten centimetres from the edge?",
        "is there a flurbish mug on the table?",
    ],
)
def test_a_part_that_was_not_understood_never_leaves_a_yes(kitchen, last_reply, question):
    assert not last_reply(kitchen, question).text.startswith("Yes")


def test_what_is_inside_is_not_on_top(kitchen):
    assert kitchen.holds("egg_1", "in", "fridge_1")
    assert not kitchen.holds("egg_1", "on", "fridge_1")
    assert kitchen.resolve("the egg on top of the fridge").status == "no_match"
    assert kitchen.resolve("the egg on the fridge").status != "unique"


def test_it_agrees_with_its_own_descriptions_and_no_others(kitchen):
    said = {each.id: each.text for each in kitchen.describe_all() if each.distinguishing}
    assert [text for name, text in said.items() if not agrees(kitchen, name, text)] == []
    for name, other in [("mug_1", "mug_3"), ("drawer_1", "drawer_2"), ("apple_2", "apple_1")]:
        assert not agrees(kitchen, name, said[other])


def test_it_agrees_with_two_comparisons_at_once(arranged):
    drawers = [
        (f"drawer_{row}{column}", [0, 0.5 * column, 0.2 + 0.3 * row], [0.4, 0.45, 0.25])
        for row in range(2)
        for column in range(2)
    ]
    situation = arranged(*drawers)
    agreed = [x for x in situation.domain.ids if agrees(situation, x, "the top right drawer")]
    assert agreed == ["drawer_10"]


@pytest.mark.parametrize("text", ["the mug that is not red", "the mug that isn't red"])
def test_an_unknown_colour_is_not_a_different_one(arranged, last_reply, text):
    size = [0.08, 0.08, 0.1]
    mugs = arranged(("mug_1", [0, 0.3, 0], size, {"color": "red"}), ("mug_2", [0, -0.3, 0], size))
    found = mugs.resolve(text)
    assert (found.status, found.candidates[0]) == ("ambiguous", "mug_2")
    assert last_reply(mugs, text).kind == "question"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"rgb": [128, 128, 128]}, {"rgb": [130, 126, 129]}),
        ({"rgb": [255, 84, 0]}, {"rgb": [255, 87, 0]}),
        ({"attributes": {"material": "wood"}}, {"attributes": {"material": "wooden"}}),
        ({"attributes": {"material": "metal"}}, {"attributes": {"material": "metallic"}}),
    ],
)
def test_two_ways_to_give_one_value_do_not_tell_things_apart(first, second):
    objects = [{"id": "a", "type": "bowl"} | first, {"id": "b", "type": "bowl"} | second]
    situation = Situation(Scene.from_dict({"objects": objects}))
    assert [each.text for each in situation.describe_all() if each.distinguishing] == []


def test_near_and_next_to_do_not_tell_things_apart():
    objects = [{"id": name, "type": name.rstrip("12")} for name in ("mug1", "mug2", "vase")]
    relations = [["mug1", "near", "vase"], ["mug2", "next_to", "vase"]]
    situation = Situation(Scene.from_dict({"objects": objects, "relations": relations}))
    assert not situation.describe("mug1").distinguishing
    assert not situation.describe("mug2").distinguishing
    assert situation.resolve("the mug near the vase").status == "ambiguous"

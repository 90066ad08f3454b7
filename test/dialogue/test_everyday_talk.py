"""Wordings that are easily taken for their opposite, or for another object."""

import pytest

from spatial_ref import Dialogue, Scene, Situation


@pytest.mark.parametrize(
    ("turns", "meant"),
    [
        ("the red mug that's off the table", "mug_3"),
        ("the apple that is out of the bowl", "apple_2"),
        ("take the apple out of the bowl", "apple_1"),
        ("any apple apart from the one in the bowl", "apple_2"),
        ("an apple aside from the one in the bowl", "apple_2"),
        ("not the blue mug, the red one on the counter", "mug_3"),
        ("move the mug that's not on the table | to the sink", "mug_3"),
        ("the red mug | not the first", "mug_3"),
        ("the red mug | no not the counter", "mug_1"),
    ],
)
def test_what_is_ruled_out_is_not_chosen(kitchen, last_reply, turns, meant):
    assert last_reply(kitchen, turns).referent == meant


@pytest.mark.parametrize(
    ("turns", "meant"),
    [
        ("get the book without touching the laptop", "book_1"),
        ("instead of getting the book get the laptop", "laptop_1"),
        ("bring the book because the laptop is broken", "book_1"),
        ("wipe the table with a cloth", "table_1"),
        ("clean the bowl with the apple in it", "bowl_1"),
        ("give the book to John", "book_1"),
        ("set the book on the counter", "book_1"),
        ("would you mind fetching my back pack", "backpack_1"),
        ("I can't reach the kettle", "kettle_1"),
        ("go to the counter and pick up the apple", "apple_2"),
        ("pick up the book then go to the fridge", "book_1"),
        ("the mug | the kettle one", "mug_3"),
    ],
)
def test_the_object_is_found_among_tools_reasons_and_errands(kitchen, last_reply, turns, meant):
    assert last_reply(kitchen, turns).referent == meant


@pytest.mark.parametrize(
    "text",
    [
        "don't take the book, the laptop or the bowl",
        "nobody should touch the laptop",
        "get the book, actually never mind",
        "get the book cause I like it no don't",
        "cancel the book",
        "book me a flight",
        "which drawer has the kettle",
        "which drawer is the blue mug in",
        "the mug in the drawer",
        "the mug bigger than the laptop",
    ],
)
def test_nothing_is_settled_or_offered(kitchen, last_reply, text):
    reply = last_reply(kitchen, text)
    assert (reply.referent, dict(reply.options)) == (None, {})


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("is the book bigger than the fridge?", "No. It is smaller."),
        ("is the fridge taller than the stove?", "Yes."),
        ("is the book closer to me than the kettle?", "Yes."),
        ("is the book closer than the kettle?", "Yes."),
        ("is the book the biggest thing on the table?", "No."),
        ("is the laptop the biggest thing on the table?", "Yes."),
        ("is the lamp big?", "It is about 35 by 35 centimetres, and 20 high."),
        ("is the egg on the fridge?", "No. It is in the fridge."),
        ("is the egg not in the fridge?", "No. It is in the fridge."),
        ("the egg is in the bowl, isn't it?", "No. It is in the fridge."),
        ("isn't the egg in the fridge?", "Yes."),
        ("is the egg in the bowl or the fridge?", "It is in the fridge."),
        ("what does the fridge have in it?", "In the fridge there is a white egg."),
        ("how many mugs are on the table and the counter?", "I see three mugs."),
        ("how many mugs and apples?", "There are five in all: three mugs and two red apples."),
        ("is there a mug and a banana?", "I don't see a banana."),
    ],
)
def test_answers_are_true(kitchen, last_reply, text, answer):
    assert last_reply(kitchen, text).text == answer


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the second block from the left in the row", "blue_1"),
        ("the rightmost block in the row", "red_2"),
        ("the first block in the row from the right", "red_2"),
        ("the green block that is not in the line", "green_2"),
        ("the block that's not red, blue or green", "yellow_1"),
    ],
)
def test_a_row_leaves_out_what_stands_elsewhere(blocks, text, meant):
    table = blocks("...r.b.g.r", "", "", "", "", "yg", robot=False)
    found = table.resolve(text)
    assert (found.status, found.candidates) == ("unique", (meant,))


def test_a_colour_that_was_not_seen_is_not_taken_on_trust():
    objects = [{"id": "a", "type": "knife", "position": [0, 0, 0], "size": [0.2, 0.02, 0.02]}]
    dialogue = Dialogue(Situation(Scene.from_dict({"objects": objects})))
    assert dialogue.hear("the red knife").text == "I can't tell by colour. Do you mean the knife?"
    assert dialogue.hear("yes").referent == "a"

"""A step holds no time and no condition, so an order with one is never given unasked."""

import pytest

from spatial_ref import Dialogue

PROVISOS = {
    "bring me the book {}": [
        "in ten minutes",
        "in half an hour",
        "in a while",
        "two hours from now",
        "tomorrow morning",
        "later",
        "on Friday",
        "after dinner",
        "when I get back",
        "as soon as the kettle boils",
        "while I cook",
        "when all the water is gone",
        "when you come back tomorrow",
        "when you go to bed",
        "when you come back from the garage",
        "after you finish the dishes",
        "when you're done wiping the table",
        "when you start your morning round",
        "when you go to the garden",
        "unless you see the laptop",
        "unless I call",
        "if it isn't raining",
    ],
    "{}, bring me the book": [
        "Tomorrow at seven",
        "when you hear the bell",
        "if the bowl is empty",
    ],
    "{} bring me the book": ["in ten minutes", "once the kettle has boiled"],
    "put the book on the counter {}": ["at five o'clock", "at 7:30 pm", "at 9", "every evening"],
    "bring me the book, but {}": ["not yet"],
    "wait {} and then bring me the book": ["five minutes"],
    "hold the book {}": ["for two minutes", "until I come"],
    "wash the book {}": ["if it is dirty", "only if it is wet"],
}


@pytest.mark.parametrize(
    ("form", "words"), [(form, words) for form, each in PROVISOS.items() for words in each]
)
def test_the_robot_says_what_it_cannot_keep_to_and_asks(kitchen, form, words):
    dialogue, text = Dialogue(kitchen), form.format(words)
    asked = dialogue.hear(text)
    assert (asked.kind, asked.steps) == ("question", ())
    assert f'"{words}"' in asked.text and asked.text.endswith(" now?")
    found = kitchen.interpret(text)
    assert (found.status, found.provisos) == ("ambiguous", (words,))
    agreed = dialogue.hear("yes")
    assert (agreed.kind, agreed.steps[-1].objects) == ("order", ("book_1",))
    assert agreed.steps == found.steps


@pytest.mark.parametrize(
    "text",
    [
        "bring me the book now",
        "bring me the book if you can",
        "bring me the book if you don't mind",
        "when you get a chance, bring me the book",
        "when you're done, bring me the book",
        "bring me the book whenever you can spare a moment",
        "when you find the book, bring it to me",
        "when you reach the table, pick up the book",
        "bring me the book before it gets wet",
        "bring me the book by tomorrow",
        "bring me the book, I'll read it later",
        "I'd appreciate it if you brought me the book",
        "go to the table and when you get there pick up the book",
        "look for the book and if you find it bring it to me",
    ],
)
def test_what_acting_at_once_honours_needs_no_question(kitchen, last_reply, text):
    reply = last_reply(kitchen, text)
    assert (reply.kind, reply.steps[-1].objects) == ("order", ("book_1",))


@pytest.mark.parametrize(
    "turns",
    [
        "bring me the book in ten minutes | no",
        "bring me the book in ten minutes | yes, but tomorrow",
        "bring me the mug in ten minutes | the blue one",
        "bring me the mug | the blue one, in ten minutes",
        "put the book | on the counter when I leave",
        "bring me the book | no, the laptop tomorrow",
    ],
)
def test_a_proviso_holds_across_turns(kitchen, last_reply, turns):
    reply = last_reply(kitchen, turns)
    assert reply.kind in ("question", "refusal") and reply.steps == ()


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("bring me the egg after you open the fridge", ["open", "bring"]),
        ("after you open the fridge, bring me the egg", ["open", "bring"]),
        ("before you close the fridge, pick up the egg", ["pick", "close"]),
    ],
)
def test_steps_come_in_the_order_of_doing(kitchen, last_reply, text, acts):
    assert [step.act for step in last_reply(kitchen, text).steps] == acts


@pytest.mark.parametrize("text", ["when did you see the book?", "tell me if the book is green"])
def test_a_question_has_no_proviso(kitchen, last_reply, text):
    reply = last_reply(kitchen, text)
    assert (reply.kind, reply.referent) == ("answer", "book_1")

"""Orders: asked about slot by slot, said back, withdrawn, and never given by accident."""

import pytest

from spatial_ref import Dialogue, Situation, load_scene


def gist(reply):
    return [
        (step.act, *step.objects, *(step.destination.grounds if step.destination else ()))
        for step in reply.steps
    ]


def test_a_question_and_two_orders_about_one_thing_differ(kitchen, last_reply):
    texts = ("where is the egg", "bring the egg", "throw away the egg")
    asked, brought, thrown = (last_reply(kitchen, text) for text in texts)
    assert (asked.kind, brought.kind, thrown.kind) == ("answer", "order", "order")
    assert {asked.referent, brought.referent, thrown.referent} == {"egg_1"}
    assert asked.steps == () and (brought.steps[0].act, thrown.steps[0].act) == ("bring", "other")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("bring me the blue mug", "OK, I will bring you the blue mug."),
        ("put the blue mug in the sink", "OK, I will put the blue mug in the sink."),
    ],
)
def test_an_order_is_said_back(kitchen, last_reply, text, said):
    assert last_reply(kitchen, text).text == said


def test_a_destination_in_doubt_is_asked_about(kitchen_with):
    bowl = {"id": "bowl_2", "type": "bowl", "color": "green", "size": [0.24, 0.24, 0.08]}
    two_bowls = kitchen_with(bowl | {"position": [0.45, -0.6, 0.78]}, gone=["apple_1"])
    dialogue = Dialogue(two_bowls)
    asked = dialogue.hear("put the apple in the bowl")
    assert (asked.kind, asked.steps) == ("question", ())
    assert set(asked.options.values()) == {("bowl_1",), ("bowl_2",)}
    assert gist(dialogue.hear("the green one")) == [("put", "apple_2", "bowl_2")]


def test_each_slot_is_asked_about_in_turn_and_the_rest_is_kept(kitchen):
    dialogue = Dialogue(kitchen)
    assert dialogue.hear("put the mug on the chair").text.startswith("Which mug")
    assert dialogue.hear("the blue one").text.startswith("Which chair")
    assert gist(dialogue.hear("the green one")) == [("put", "mug_2", "chair_3")]


@pytest.mark.parametrize(
    "text",
    ["take the apple and give it to me at the table", "take the apple and put it on the counter"],
)
def test_a_later_destination_does_not_choose_the_object(kitchen, last_reply, text):
    reply = last_reply(kitchen, text)
    assert (reply.kind, set(reply.options.values())) == ("question", {("apple_1",), ("apple_2",)})


@pytest.mark.parametrize(
    ("turns", "steps"),
    [
        ("put the book | on the counter", [("put", "book_1", "counter_1")]),
        ("where is the egg? | put it in the bowl", [("put", "egg_1", "bowl_1")]),
        ("get the big white thing | open the second drawer", [("open", "drawer_2")]),
        ("the mug | close the top drawer", [("close", "drawer_1")]),
        ("bring me the apple | go to the fridge", [("go", "fridge_1")]),
        (
            "don't take the apple in the bowl | bring me any apple",
            [("bring", "apple_2", "speaker")],
        ),
        (
            "don't touch the apple on the counter | where is the egg? | pick up an apple",
            [("pick", "apple_1")],
        ),
    ],
)
def test_earlier_turns_complete_an_order_but_do_not_swallow_it(kitchen, last_reply, turns, steps):
    reply = last_reply(kitchen, turns)
    assert (reply.kind, gist(reply)) == ("order", steps)


@pytest.mark.parametrize(
    ("turns", "others"),
    [
        ("I have the blue mug. Get me another one", {"mug_1", "mug_3"}),
        ("I've got the blue mug | bring me another one", {"mug_1", "mug_3"}),
        ("bring me the apple in the bowl | now bring me another", {"apple_2"}),
    ],
)
def test_another_one_is_not_the_same_one(kitchen, last_reply, turns, others):
    reply = last_reply(kitchen, turns)
    meant = {reply.referent} - {None} | {name for ids in reply.options.values() for name in ids}
    assert meant and meant <= others


@pytest.mark.parametrize("text", ["go and wait by the couch", "go and stand next to the settee"])
def test_waiting_somewhere_is_going_there(kitchen_with, last_reply, text):
    sofa = {"id": "sofa", "type": "sofa", "position": [-1.2, 1.8, 0.4], "size": [1.6, 0.8, 0.8]}
    assert gist(last_reply(kitchen_with(sofa), text)) == [("go", "sofa")]


@pytest.mark.parametrize("text", ["stop", "never mind", "cancel that", "no, don't", "no"])
def test_an_order_is_withdrawn(kitchen, last_reply, text):
    reply = last_reply(kitchen, f"bring me the book | {text}")
    assert (reply.withdraws, reply.steps, reply.referent) == (True, (), None)


@pytest.mark.parametrize(
    ("turns", "steps"),
    [
        ("bring me the book | no, the laptop", [("bring", "laptop_1", "speaker")]),
        ("put the book on the counter | sorry, I mean the egg", [("put", "egg_1", "counter_1")]),
        ("put the egg in the bowl | no, in the sink", [("put", "egg_1", "sink_1")]),
    ],
)
def test_a_correction_replaces_the_order(kitchen, last_reply, turns, steps):
    reply = last_reply(kitchen, turns)
    assert (reply.withdraws, reply.kind, gist(reply)) == (True, "order", steps)


@pytest.mark.parametrize(
    "turns",
    [
        "stop",
        "where is the book? | never mind",
        "bring me the book | thanks",
        "bring me the book | where is the egg?",
        "bring me the book | don't touch the laptop",
        "bring me the book | stop | stop",
    ],
)
def test_other_talk_withdraws_nothing(kitchen, last_reply, turns):
    assert not last_reply(kitchen, turns).withdraws


@pytest.mark.parametrize(
    "text",
    [
        "my mother used to have a kettle like that",
        "my brother broke a laptop like this last year",
        "I bought a laptop",
        "we got the fridge in a sale",
        "let the laptop be",
        "let's table that for now",
        "leave the book alone",
        "back off from the stove",
        "stay away from the kettle",
    ],
)
def test_remarks_and_prohibitions_settle_nothing(kitchen, last_reply, text):
    reply = last_reply(kitchen, text)
    assert (reply.referent, reply.steps, dict(reply.options)) == (None, (), {})
    assert "I don't see" not in reply.text
    assert kitchen.resolve(text).candidates == ()


@pytest.mark.parametrize("text", ["bring me the banana", "put the spoon in the bowl"])
def test_an_absent_thing_is_refused(kitchen, last_reply, text):
    reply = last_reply(kitchen, text)
    assert (reply.kind, reply.steps, reply.referent) == ("refusal", (), None)


@pytest.mark.parametrize("refusal", ["no good", "yeah, no", "nope", "not that one"])
@pytest.mark.parametrize("guess", ["the plastic bowl", "bring me the plastic bowl on the table"])
def test_a_guess_is_refused(kitchen, last_reply, guess, refusal):
    assert last_reply(kitchen, f"{guess} | yes").referent == "bowl_1"
    reply = last_reply(kitchen, f"{guess} | {refusal}")
    assert (reply.referent, reply.steps) == (None, ())


@pytest.mark.parametrize("stalling", ["one second", "hold on", "just a moment", "let me think"])
def test_stalling_leaves_the_question_open(kitchen, stalling):
    dialogue = Dialogue(kitchen)
    asked, waiting = dialogue.hear("the mug"), dialogue.hear(stalling)
    assert (waiting.referent, waiting.options) == (None, asked.options)
    assert dialogue.hear("the blue one").referent == "mug_2"


@pytest.mark.parametrize("noise", ["(clock ticking)", "[BLANK_AUDIO]", "*coughs*"])
def test_a_noise_is_ignored_and_leaves_the_question_open(kitchen, noise):
    dialogue = Dialogue(kitchen)
    dialogue.hear("the mug")
    reply = dialogue.hear(noise)
    assert (reply.kind, reply.text, reply.referent) == ("ignored", "", None)
    assert dialogue.hear("the blue one").referent == "mug_2"


@pytest.mark.parametrize(
    "text",
    ["the mug", "bring me the book", "where is the egg?", "is the egg in the fridge?", "hello", ""],
)
@pytest.mark.parametrize("is_transcribed", [False, True])
def test_the_robot_ignores_its_own_voice(kitchen, text, is_transcribed):
    dialogue = Dialogue(kitchen)
    said = dialogue.hear(text).text
    if is_transcribed:
        said = "".join(x for x in said.lower() if x not in ".,:?").replace("ok ", "okay ")
    echo = dialogue.hear(said)
    assert (echo.kind, echo.text, echo.referent, echo.steps) == ("ignored", "", None, ())


@pytest.mark.parametrize(
    "turns",
    [
        "bring me the mug | the blue one",
        "put the blue mug in the sink | put the blue mug in the sink",
        "where is the blue mug? | pick up the blue mug on the table",
    ],
)
def test_a_person_who_uses_the_robots_words_is_heard(kitchen, last_reply, turns):
    reply = last_reply(kitchen, turns)
    assert (reply.kind, reply.referent) == ("order", "mug_2")


@pytest.mark.parametrize("text", ["the left one", "no, the bigger one", "get the one on the right"])
def test_a_choice_among_one_thing_is_questioned(kitchen, last_reply, text):
    reply = last_reply(kitchen, f"bring me the book | {text}")
    assert (reply.referent, reply.steps) == (None, ())
    assert reply.text.startswith("I see only one book.")


def test_the_robot_says_that_it_offers_things_of_another_name(kitchen, last_reply):
    assert last_reply(kitchen, "bring me a cup").text.startswith(
        "I don't see a cup, but I see three mugs. Which mug"
    )
    assert last_reply(kitchen, "bring me a mug").text.startswith("Which mug")


@pytest.mark.parametrize("colors", ["purple or yellow", "purple, green or yellow"])
def test_alternatives_that_are_absent_are_said_back_as_such(kitchen, last_reply, colors):
    reply = last_reply(kitchen, f"bring me the {colors} mug")
    assert reply.text.startswith(f"I don't see a {colors} mug.")


def test_questions_about_many_like_things_are_english(data_dir, last_reply):
    asked = [
        last_reply(Situation(load_scene(path)), f"bring me {thing}").text
        for path in sorted((data_dir / "virtualhome" / "scenes").glob("*.json"))[:8]
        for thing in ("a book", "the book", "the plate")
    ]
    assert any("book" in text and "don't see" not in text for text in asked)
    counted = [f"{number} ones" for number in ("two", "three", "four", "five", "six")]
    assert [text for text in asked if any(words in text for words in counted)] == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("bring the laptop onto the counter", "put the silver laptop on the counter"),
        ("bring the laptop to the counter", "take the silver laptop to the counter"),
    ],
)
def test_a_destination_is_not_said_as_if_the_thing_were_there(kitchen, last_reply, text, said):
    assert last_reply(kitchen, text).text == f"OK, I will {said}."

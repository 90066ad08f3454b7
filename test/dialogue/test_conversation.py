from dataclasses import replace

import pytest

from spatial_ref import Dialogue, Scene, Situation, SpeakerProfiles


def without(situation, *gone):
    kept = tuple(item for item in situation.scene.objects if item.id not in gone)
    return Situation(replace(situation.scene, objects=kept))


def test_it_asks_in_words_that_tell_the_candidates_apart(last_reply, kitchen):
    reply = last_reply(without(kitchen, "mug_3"), "the mug")
    assert reply.text == "Which mug: the red one or the blue one?"
    assert reply.options == {"the red one": ("mug_1",), "the blue one": ("mug_2",)}
    assert reply.referent is None


def test_a_colour_that_all_share_is_not_offered(last_reply, kitchen):
    assert last_reply(kitchen, "the red mug").text == (
        "Which mug: the one on the table or the one on the counter?"
    )


SETTLES = {
    "the mug | blue": "mug_2",
    "the mug | the red one | the one by the kettle": "mug_3",
    "the apple | counter please": "apple_2",
    "the apple | not the one in the bowl": "apple_2",
    "the mug | table | blue": "mug_2",
    "the mug | the one on the table | blue": "mug_2",
    "which mug is the kettle next to?": "mug_3",
    "the green apple | not the one in the bowl": "apple_2",
    "the apple | 2": "apple_2",
    "the apple | the last one": "apple_2",
    "the apple | either": "apple_1",
    "the apple | the first | no the second": "apple_2",
    "the apple | actually get me the bowl": "bowl_1",
    "the apple | hmm | what? | bowl": "apple_1",
    "the apple | I don't know | no": "apple_2",
    "the red mug | sorry I meant the blue one": "mug_2",
    "the apple in the bowl | the other one": "apple_2",
    "the apple in the bowl | not that one": "apple_2",
    "the red mug on the table | no, the blue one": "mug_2",
    "the blue mug | thanks | pick that one up": "mug_2",
    "the blue mug | the mug": "mug_2",
    "the top drawer | no, the one below it": "drawer_2",
    "the wooden bowl | ok": "bowl_1",
    "what is in the fridge? | get it": "egg_1",
    "what is on the counter? | the red mug": "mug_3",
    "how many chairs are there? | the green one": "chair_3",
    "don't take the apple in the bowl | take the apple": "apple_2",
    "which is bigger, the laptop or the book?": "laptop_1",
}


@pytest.mark.parametrize("turns", SETTLES)
def test_answers_pronouns_and_corrections_settle_the_object(last_reply, kitchen, turns):
    reply = last_reply(kitchen, turns)
    assert (reply.referent, dict(reply.options)) == (SETTLES[turns], {})


SAYS = {
    "what is in the fridge?": "In the fridge there is a white egg.",
    "what is in the sink?": "I don't see anything in the sink.",
    "what is in the fridge? | and the bowl?": "In the bowl there is a red apple.",
    "the apple in the bowl | what else is in the bowl?": "Nothing else that I can see.",
    "how many chairs are there?": "There are three chairs.",
    "how many red mugs | how many blue ones": "There is one blue mug.",
    "how many bananas are there?": "I don't see any bananas.",
    "where are the apples?": "There is a red one in the bowl and a red one on the counter.",
    "where is the egg?": "The white egg is in the fridge.",
    "the egg | where is it?": "It is in the fridge.",
    "the blue mug | take it": "OK, I will pick up the blue mug.",
    "the blue mug | take it | which one?": "I mean the blue mug.",
    "what colour is the book? | and the laptop?": "It is silver.",
    "is the egg in the fridge?": "Yes.",
    "is the egg in the bowl?": "No. It is in the fridge.",
    "is the mug on the counter blue?": "No. It is red.",
    "are the mugs red?": "Not all of them. There are two red mugs and a blue mug.",
    "the kettle | is it hot?": "I can't tell.",
    "is anything in the fridge?": "Yes. In the fridge there is a white egg.",
    "are there three apples?": "No. There are two red apples.",
    "what is on the table? | and under it?": "Under the table there is a purple backpack.",
    "I'm looking for the egg": "The white egg is in the fridge.",
    "I can't find the egg": "The white egg is in the fridge.",
    "count the drawers": "There are three white drawers.",
    "is the table brown or black?": "It is brown.",
    "the kettle on the sofa": "I can't see a sofa. Do you mean the silver kettle?",
    "don't take the knife": "OK, I won't.",
}


@pytest.mark.parametrize("turns", SAYS)
def test_questions_are_answered(last_reply, kitchen, turns):
    assert last_reply(kitchen, turns).text == SAYS[turns]


def test_when_nothing_fits_it_says_what_is_there(last_reply, kitchen):
    reply = last_reply(without(kitchen, "mug_2", "mug_3"), "the green mug")
    assert reply.text == "I don't see a green mug. There is a red one on the table."
    assert reply.referent is None


def test_where_is_asks_which_and_then_says_where(last_reply, kitchen):
    assert last_reply(kitchen, "where is my mug?").options
    assert last_reply(kitchen, "where is my mug? | blue").text.startswith("The blue mug is on the")


@pytest.mark.parametrize(
    "turns",
    [
        "",
        "mug " * 100_000,
        "the blue mug | don't take it",
        "the blue mug | it is raining",
        "the blue mug | never mind | take it",
        "the apple | neither",
        "the apple | both",
        "the apple | don't take the one in the bowl",
        "the wooden bowl | no",
        "the mug and the book",
        "the mug | table",
        "the mug | the one on the table",
        "who put the book there?",
    ],
    ids=lambda turns: turns[:40],
)
def test_some_talk_settles_nothing_but_is_answered(last_reply, kitchen, turns):
    reply = last_reply(kitchen, turns)
    assert reply.referent is None and reply.text[-1] in ".?"


def test_a_fixed_phrase_does_not_swallow_the_start_of_a_label(last_reply):
    tables = [{"id": x, "type": "side table", "color": x} for x in ("red", "blue")]
    situation = Situation(Scene.from_dict({"objects": tables}))
    assert last_reply(situation, "the red table | the other side table").referent == "blue"


def test_none_of_those_reaches_a_fifth_candidate():
    colors = ["red", "green", "blue", "yellow", "black"]
    scene = Scene.from_dict({"objects": [{"id": x, "type": "pen", "color": x} for x in colors]})
    dialogue = Dialogue(Situation(scene))
    offered = {name for (name,) in dialogue.hear("the pen").options.values()}
    assert {dialogue.hear("none of those").referent} == set(colors) - offered


def test_it_admits_that_it_cannot_tell_twins_apart(last_reply):
    twins = Situation(Scene.from_dict({"objects": [{"id": x, "type": "pen"} for x in "ab"]}))
    assert last_reply(twins, "the pen").text.startswith("I can't tell those two pens apart.")
    assert last_reply(twins, "the pen | yes").referent == "a"


@pytest.mark.parametrize("answer", ["any of them", "either", "it doesn't matter"])
def test_any_of_them_is_an_answer(last_reply, answer):
    twins = Situation(Scene.from_dict({"objects": [{"id": x, "type": "pen"} for x in "ab"]}))
    assert last_reply(twins, f"the pen | {answer}").referent == "a"


def test_it_does_not_deny_a_colour_that_it_has_not_seen(last_reply, kitchen):
    objects = tuple(replace(item, color=None) for item in kitchen.scene.objects)
    colorless = Situation(replace(kitchen.scene, objects=objects))
    for text in ("is there a red mug?", "is the book red?", "what colour is the book?"):
        assert last_reply(colorless, text).text.startswith("I can't tell")


def test_what_is_out_of_view_is_spoken_of_as_remembered(last_reply, kitchen):
    objects = tuple(
        replace(item, remembered=item.type == "apple") for item in kitchen.scene.objects
    )
    situation = Situation(replace(kitchen.scene, objects=objects))
    assert last_reply(situation, "where are the apples?").text.startswith("When I last looked")
    assert last_reply(situation, "the apple in the bowl | where?").text.startswith("I last saw")
    assert last_reply(situation, "the apple in the bowl | take it").text == (
        "OK, I will pick up the red apple. I last saw it in the bowl on the table."
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("the mug", "the blue one"),
        ("the mug", "the second"),
        ("the blue mug", "take it"),
        ("the chipped blue mug", "yes"),
        ("the mug", "the one that is not red"),
    ],
)
def test_an_object_that_has_gone_is_never_settled_on(kitchen, before, after):
    dialogue = Dialogue(kitchen)
    dialogue.hear(before)
    dialogue.update(without(kitchen, "mug_2"))
    reply = dialogue.hear(after)
    assert (reply.text, reply.referent) == ("I don't see that one any more.", None)


def test_an_answer_is_about_the_scene_in_which_the_question_was_asked(blocks):
    row = blocks("r..r..r", robot=False)
    dialogue = Dialogue(row)
    dialogue.hear("the red block")
    dialogue.update(without(row, "red_1"))
    assert dialogue.hear("the left one").referent is None


def test_a_speakers_own_descriptions_teach_their_profile(kitchen):
    profiles = SpeakerProfiles()
    dialogue = Dialogue(Situation(kitchen.scene, profiles=profiles), speaker="ana")
    untaught = profiles.to_dict()
    dialogue.hear("the mug")
    dialogue.hear("the blue one")
    assert profiles.to_dict() == untaught
    dialogue.hear("the green book on the table")
    assert profiles.to_dict() != untaught

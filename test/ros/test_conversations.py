"""What dialogue_node makes of several speakers and of a recogniser's doubts."""

import math
import time

import pytest

from spatial_ref import Situation
from spatial_ref.ros.conversations import Conversations, DialogueParameters
from spatial_ref.ros.hearing import Heard, likeliest_text

BRING = "bring me the blue mug"


@pytest.fixture(scope="module")
def situation(room):
    return Situation(room(jug={"type": "jug", "position": [0.3, 0, 0.84], "size": [0.1, 0.1, 0.2]}))


@pytest.fixture
def talk():
    return Conversations(DialogueParameters())


@pytest.fixture
def hear(talk, situation):
    def take(text, confidence=0.0, speaker="ana", is_speaking=False):
        return talk.hear(situation, Heard(speaker, text, confidence), is_speaking)

    return take


def test_anyones_stop_withdraws_the_order_once_but_their_never_mind_does_not(hear):
    order = hear(BRING).order_id
    assert not hear("never mind", speaker="bo").reply.withdraws
    stop = hear("stop", speaker="bo")
    assert (stop.withdrawn_id, stop.reply.withdraws, stop.speaker) == (order, True, "bo")
    assert "stop" in stop.reply.text
    assert not hear("stop").reply.withdraws


def test_stop_withdraws_an_order_whose_conversation_has_lapsed(situation):
    talk = Conversations(DialogueParameters(conversation_timeout=0.01))
    order = talk.hear(situation, Heard("", BRING)).order_id
    time.sleep(0.02)  # the silence itself
    assert len(talk) == 0
    assert talk.hear(situation, Heard("", "stop")).withdrawn_id == order == 1


@pytest.mark.parametrize("text", ["stop", "cancel", "OK I will bring you stop the blue mug"])
def test_a_person_can_call_the_robot_off_while_it_speaks(hear, text):
    order = hear(BRING).order_id
    assert hear(text, is_speaking=True).withdrawn_id == order == 1


def test_the_robots_own_stop_withdraws_nothing(hear):
    hear(BRING)
    said = hear("stop").reply.text
    assert hear("stop", is_speaking=True).reply.kind == "ignored"
    hear("bring me the red mug")
    assert hear(said).reply.kind == hear(said, is_speaking=True).reply.kind == "ignored"


def test_faint_speech_is_ignored_unless_it_is_stop(hear):
    assert hear(BRING, 0.1).reply.kind == hear(BRING, math.nan).reply.kind == "ignored"
    order = hear(BRING, 0.9).order_id
    assert hear("stop", 0.1).withdrawn_id == order == 1


def test_unsure_speech_needs_a_sure_yes(hear):
    question = hear(BRING, 0.4).reply
    assert question.kind == "question" and BRING in question.text
    assert hear(question.text).reply.kind == "ignored"
    assert hear("yes", 0.4).reply == question
    assert hear("yes", 0.9).reply.steps[0].objects == ("blue",)


def test_a_no_drops_the_unsure_words_and_leaves_the_question_open(hear):
    hear("bring me the mug")
    assert hear("the red one", 0.4).reply.text.startswith("Did you say")
    assert hear("no").reply.kind == "question"
    assert hear("the blue one").reply.steps[0].objects == ("blue",)


def test_unsure_words_lapse_when_something_else_is_said(hear):
    hear(BRING, 0.4)
    assert "table" in hear("where is the red mug", 0.4).reply.text
    assert not hear("yes").order_id


def test_an_unsure_flood_of_words_is_not_said_back(hear):
    assert hear("mug " * 500, 0.4).reply.kind == "refusal"


def test_a_yes_to_a_prompt_confirms_nothing_older(hear, talk):
    hear(BRING, 0.4)
    talk.prompt("Do you need anything?", "")
    assert not hear("yes").order_id


@pytest.mark.parametrize(
    ("texts", "taken"),
    [
        (["bring me the blue rug", "bring me the blue bug", BRING], 2),
        (["bring me the blue rug", "bring me the red mug", BRING], 1),
        (["bring me the blue rug", "bring me the blue bug"], 0),
        (["shop", "stop"], 1),
        (["bring me the red mug", BRING], 0),
        (["bring me the mug", "bring me the jug"], 0),
        (["don't bring me the blue mug", BRING], 0),
        (["stop", BRING], 0),
        (["(music)", BRING], 0),
        (["where is the rug", BRING, "where is the jug"], 2),
    ],
)
def test_an_alternative_is_taken_only_where_the_first_makes_no_sense(situation, texts, taken):
    assert likeliest_text(situation, Heard("", texts[0], 0.9, tuple(texts[1:]))) == texts[taken]

"""Seeded random utterances: whatever is said gets a sound answer."""

import random
import unicodedata
from dataclasses import replace

import pytest

from spatial_ref import Dialogue, Scene, Situation
from spatial_ref.evaluation.benchmark.rooms import symbolic_scene
from spatial_ref.understanding.listener import MAX_CHARACTERS, MAX_WORDS

COMMON = "the the the mug apple table drawer red blue one on in is and not it of left , . ? zork"
RARE = """
    a an any all both no none other another only two three second 3rd last next than as least more
    put bring go find open close take give wash turn off stop wait don't never yes neither either
    what where which how many there are can you me my your I we they them that this those but or
    between behind under above near far from to with without across among corner middle edge top
    bottom right front back biggest smaller tall closest farthest row pair alone together facing
    fridge sink chairs bowl egg laptop counter kettle kitchen thing something John wooden mug_2
    sorry actually please thanks hello again colour room when was used if because then
"""


def soup(draw):
    """Words that play every part, and enough common ones to make phrases of them."""
    common, rare = COMMON.split(), RARE.split()
    length = draw.choice([1, 2, 3, 4, 6, 10, 10, 25, 70])
    return " ".join(draw.choice(common if draw.random() < 0.5 else rare) for _ in range(length))


def noise(draw):
    limit = draw.choice([0x80, 0x800, 0x11000, 0x110000])
    return "".join(chr(draw.randrange(limit)) for _ in range(draw.randrange(60)))


@pytest.fixture(scope="module")
def situations(kitchen):
    scene = kitchen.scene
    unseen, halved = (
        replace(scene, person=None, robot=None),
        replace(scene, objects=scene.objects[::2]),
    )
    return [kitchen, *map(Situation, (unseen, halved, Scene(), symbolic_scene(12, 0)))]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("make", [soup, noise])
@pytest.mark.parametrize("seed", range(3))
def test_any_text_has_a_sound_resolution(situations, make, seed):
    draw = random.Random(seed)
    for _ in range(100):
        situation, text = draw.choice(situations), make(draw)
        found = situation.resolve(text)
        assert bool(found.candidates) == (found.status in ("unique", "ambiguous")), text
        assert len(set(found.candidates) & set(situation.domain.ids)) == len(found.candidates), text
        assert 0 <= found.confidence <= 1, text
        assert situation.resolve(text) == found, text
        order = situation.interpret(text)
        assert 0 <= order.confidence <= 1, text
        assert {x for step in order.steps for x in step.objects} <= {*situation.domain.ids}, text


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(3))
def test_any_conversation_in_a_changing_scene_stays_sound(situations, seed):
    draw = random.Random(seed)
    dialogue = Dialogue(situations[0])
    for _ in range(200):
        if draw.random() < 0.1:
            dialogue.update(draw.choice(situations))
        reply = dialogue.hear(text := draw.choice([soup] * 9 + [noise])(draw))
        is_silent = reply.kind == "ignored" and not reply.text
        assert is_silent or (reply.text[0].isupper() and reply.text[-1] in ".?"), text
        assert bool(reply.steps) == (reply.kind == "order"), text
        assert reply.referent in (None, *dialogue.situation.domain.ids), text
        assert len(reply.options) <= 4 and not (reply.options and reply.referent), text


def test_word_soup_seldom_gives_an_order_and_junk_never(kitchen):
    draw = random.Random(0)
    soups, junk = ([make(draw) for _ in range(200)] for make in (soup, noise))
    ordered = {text for text in soups + junk if Dialogue(kitchen).hear(text).kind == "order"}
    assert len(ordered) <= 0.03 * len(soups) and ordered.isdisjoint(junk)


@pytest.mark.parametrize(
    "text",
    ["", " \n", "\x00", "?" * 999, "x" * 999, "9" * 999, "the " * 99, "put " * 10**5, "\udc80"],
    ids=lambda text: ascii(text[:8]),
)
def test_empty_and_huge_texts_get_a_polite_answer(kitchen, text):
    assert kitchen.resolve(text).candidates == kitchen.interpret(text).steps == ()
    reply = Dialogue(kitchen).hear(text)
    assert (reply.referent, reply.steps) == (None, ()) and 0 < len(reply.text) < 200


@pytest.mark.parametrize(
    "retyped",
    [
        str.upper,
        lambda text: f"\ufeff{text}\r\n",
        lambda text: text.replace(" ", " \t\u00a0"),
        lambda text: text.replace("'", "\u2019"),
        lambda text: unicodedata.normalize("NFD", text),
    ],
    ids=["capitals", "bom-crlf", "spaces", "curly", "decomposed"],
)
def test_how_a_text_is_typed_changes_nothing(kitchen, retyped):
    draw = random.Random(0)
    for _ in range(30):
        text = f"the mug that isn't {soup(draw)[:200]} café"
        assert kitchen.resolve(retyped(text)) == kitchen.resolve(text), text


def test_fillers_between_any_two_words_change_nothing(kitchen):
    draw = random.Random(0)
    for said in kitchen.describe_all():
        words = said.text.split()
        words.insert(draw.choice([0, 1, len(words)]), draw.choice(["um", "uh", "please"]))
        assert said.id in kitchen.resolve(" ".join(words)).candidates, words


def test_an_unknown_word_within_a_description_never_leaves_a_certainty(kitchen):
    for said in kitchen.describe_all():
        words = said.text.split()
        for place in range(1, len(words)):
            found = kitchen.resolve(" ".join([*words[:place], "zorkish", *words[place:]]))
            assert found.status != "unique" and "zorkish" in found.unknown_words, (words, place)


def test_a_prohibition_of_any_description_settles_nothing(kitchen):
    for said in kitchen.describe_all():
        for form in ("don't take {}", "never move {}", "not {}", "please do not touch {}"):
            assert not kitchen.resolve(form.format(said.text)).candidates, (form, said.text)


@pytest.mark.parametrize(
    "part", [" on the table", " that is not near a mug", " of a mug", " between it and"]
)
def test_the_deepest_nesting_within_the_limits_is_parsed(kitchen, part):
    text = "the mug" + part * ((MAX_WORDS - 2) // len(part.split()))
    reply = Dialogue(kitchen).hear(text[:MAX_CHARACTERS])
    assert reply.text and "too long" not in reply.text
    assert set(kitchen.resolve(text).candidates) <= {"mug_1", "mug_2", "mug_3"}


def test_past_the_limit_an_utterance_is_refused(kitchen):
    within = "the blue mug".ljust(MAX_CHARACTERS)
    assert kitchen.resolve(within).status == "unique"
    assert "too long" in Dialogue(kitchen).hear(f"{within}.").text


@pytest.mark.parametrize("part", [" It is left of another block.", " It is between two blocks."])
def test_more_landmarks_than_can_be_told_apart_still_get_an_answer(blocks, part):
    crowd = blocks(*["r" * 10] * 10)
    assert crowd.resolve("take a block." + part * 13).status in ("ambiguous", "no_match")

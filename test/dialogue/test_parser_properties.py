"""Seeded random utterances: whatever is said gets a sound answer."""

import random
import unicodedata
from dataclasses import replace

import pytest



from spatial_ref import Dialogue, Scene, Situation
from spatial_ref.evaluation.benchmark.rooms import symbolic_scene

COMMON = "the the the mug apple table drawer red blue one on in is and not it of left , . ? zork"


def soup(draw):
    """Words of every class, and enough common ones to make phrases of them."""
    classes = [*word_lists()["classes"].values(), word_lists()["compounds"]]

    def word():
        rare = draw.choice(draw.choice(list(draw.choice(classes).values())))
        return draw.choice(COMMON.split()) if draw.random() < 0.6 else rare

    return " ".join(word() for _ in range(draw.choice([1, 2, 3, 4, 6, 10, 25, 70])))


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
    for _ in range(500):
        situation, text = draw.choice(situations), make(draw)
        found = situation.resolve(text)
        assert bool(found.candidates) == (found.status in ("unique", "ambiguous")), text
        assert len(set(found.candidates) & set(situation.domain.ids)) == len(found.candidates), text
        assert 0 <= found.confidence <= 1, text
        assert situation.resolve(text) == found, text


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(3))
def test_any_conversation_in_a_changing_scene_stays_sound(situations, seed):
    draw = random.Random(seed)
    dialogue = Dialogue(situations[0])
    for _ in range(1000):
        if draw.random() < 0.1:
            dialogue.update(draw.choice(situations))
        reply = dialogue.hear(text := soup(draw))
        assert reply.text[0].isupper() and reply.text[-1] in ".?", text
        assert reply.referent in (None, *dialogue.situation.domain.ids), text
        assert len(reply.options) <= 4 and not (reply.options and reply.referent), text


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
    for _ in range(150):
        text = f"the mug that isn't {soup(draw)[:200]} café"
        assert kitchen.resolve(retyped(text)) == kitchen.resolve(text), text


def test_fillers_between_any_two_words_change_nothing(kitchen):
    draw = random.Random(0)
    for said in kitchen.describe_all():
        words = said.text.split()
        words.insert(draw.choice([0, 1, len(words)]), draw.choice(["um", "uh", "please"]))
        assert said.id in kitchen.resolve(" ".join(words)).candidates, words


def test_an_unknown_word_anywhere_never_leaves_a_certainty(kitchen):
    for said in kitchen.describe_all():
        words = said.text.split()
        for place in range(len(words) + 1):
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
    texts = ("the mug" + part * count for count in range(MAX_JOINTS + 2))
    acts = [None for text in texts]
    deepest = acts.index("too_long") - 1
    assert kitchen.resolve("the mug" + part * deepest).status != "not_understood"


def test_past_the_limit_an_utterance_is_refused(kitchen):
    within = "the blue mug".ljust(MAX_CHARACTERS)
    assert kitchen.resolve(within).status == "unique"
    assert "too long" in Dialogue(kitchen).hear(f"{within}.").text

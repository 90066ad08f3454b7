"""How long an utterance takes to resolve, and a conversation to take a turn."""

import random
from collections.abc import Iterator
from functools import partial

import numpy as np

from spatial_ref.dialogue.conversation import Dialogue
from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.benchmark.timing import (
    Row,
    beside,
    median_milliseconds,
    milliseconds_each,
)
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation
from spatial_ref.understanding.listener import MAX_CHARACTERS, MAX_WORDS
from spatial_ref.understanding.words import split

_UTTERANCES = 200
_LENGTHS = 6  # of each hard sentence
_LOOSE = (
    "could you grab the {a} that's kind of close to the {b} please",
    "um the {a} on the left, not the one near the {b}",
    "there's a {b} over there. pick up the {a} closest to it",
    "the second biggest {a} between the {b} and the {c}",
    "get teh {a} thats all by itself on my right",
)
_ORDERS = ("put {a} next to {b}", "take {a} and leave it on the {c}", "move {a} to the left of {b}")
_QUESTIONS = ("what is on the {a}?", "where is the {a}?", "how many things are near the {a}?")
# An opening, and what is then repeated. In the crowd every noun fits every block.
_HARD = {
    "chained landmarks": ("the block", " next to a block"),
    "chained betweens": ("the block", " between a block and a block"),
    "chained superlatives": ("the block", " closest to the leftmost block"),
    "negations": ("the block", " that is not near a red block"),
    "sentences": ("take a block.", " It is left of another block."),
    "unknown words": ("the block", " quixotically"),
}


def run(seed: int) -> Iterator[Row]:
    """Resolve and converse in a small, a usual and a large room, and in a crowd of look-alikes."""
    small, usual, large = (
        list(_room_rows(furnished_room(count, seed), f"{count:,} objects"))
        for count in (30, 100, 1000)
    )
    yield from beside(usual, small)
    yield from beside(large, usual)
    yield from _hard_rows(Situation(_crowd(100)))


def _room_rows(scene: Scene, size: str) -> Iterator[Row]:
    draw, situation = random.Random(0), Situation(scene)
    names = [item.id for item in draw.choices(scene.objects, k=_UTTERANCES)]
    types = [item.type for item in scene.objects]

    def filled(forms: tuple[str, ...]) -> list[str]:
        nouns = (dict(zip("abc", draw.choices(types, k=3), strict=True)) for _ in names)
        return [draw.choice(forms).format(**each) for each in nouns]

    own = [situation.describe(name).text for name in names]
    situation.resolve(own[0])
    fresh = [Situation(scene) for _ in range(3)]
    first = np.median(milliseconds_each(lambda each: each.resolve(own[0]), fresh))
    yield Row("resolve, first in a new scene", "Python", size, float(first))
    listener = fresh[0]  # has described nothing, so nothing is cached
    for feature, texts in (("its own descriptions", own), ("loose wording", filled(_LOOSE))):
        yield from _spread(f"resolve {feature}", size, milliseconds_each(listener.resolve, texts))
    supports = [each for each in types if kind(each).surface] or types
    orders = [
        draw.choice(_ORDERS).format(a=draw.choice(own), b=draw.choice(own), c=draw.choice(supports))
        for _ in range(60)
    ]
    times = milliseconds_each(listener.interpret, orders)
    yield from _spread("interpret an order, with its spot", size, times)
    for feature, forms in (("ask which one", ("the {a}",)), ("answer a question", _QUESTIONS)):
        times = milliseconds_each(lambda text: Dialogue(listener).hear(text), filled(forms)[:60])
        yield from _spread(feature, size, times)


def _spread(feature: str, size: str, times: list[float]) -> Iterator[Row]:
    yield Row(f"{feature}, median", "Python", size, float(np.median(times)))
    yield Row(f"{feature}, slowest", "Python", size, max(times))


def _hard_rows(crowd: Situation) -> Iterator[Row]:
    """Time each sentence at several lengths up to the limit, and report the slowest."""
    size = f"{len(crowd.scene.objects)} look-alikes"
    crowd.resolve("the block on the left")
    for name, (opening, part) in _HARD.items():
        longest = min(
            (MAX_CHARACTERS - len(opening)) // len(part),
            (MAX_WORDS - len(split(opening))) // len(split(part)),
        )
        texts = [opening + part * count for count in np.linspace(1, longest, _LENGTHS, dtype=int)]
        times = milliseconds_each(crowd.resolve, texts)
        given = f"{size}, {name} up to the limit"
        yield Row("resolve, slowest", "Python", given, max(times), "ms", "just one", times[0])
    endless = "the block " * 1_000_000
    long, short = (
        median_milliseconds(partial(Dialogue(crowd).hear, text))
        for text in (endless, endless[: 2 * MAX_CHARACTERS])
    )
    yield Row("refuse an utterance", "Python", "10 MB", long, "ms", "2 kB", short)


def _crowd(count: int) -> Scene:
    """Blocks of two colours in a grid, between a person and a robot who face each other."""
    side = round(count**0.5)
    blocks = [
        {
            "id": f"block_{number}",
            "type": "block",
            "color": ("red", "green")[number % 3 == 0],
            "position": [0.07 * (number // side), 0.07 * (number % side), 0.02],
            "size": [0.04] * 3,
        }
        for number in range(count)
    ]
    person, robot = ({"position": [x, 0.035 * side, 0.6]} for x in (-0.7, 0.07 * side + 0.7))
    return Scene.from_dict({"person": person, "robot": robot, "objects": blocks})

"""How long an utterance takes to resolve, and a conversation to take a turn."""

import random
import subprocess
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np

from spatial_ref.dialogue.conversation import Dialogue
from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.benchmark.timing import (
    Row,
    command_row,
    median_milliseconds,
    milliseconds_each,
)
from spatial_ref.relations.kinds import kind
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation
from spatial_ref.understanding.listener import MAX_CHARACTERS

_UTTERANCES = 200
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


def run() -> Iterator[Row]:
    """Resolve and converse in a small, a usual and a large room, and in a crowd of look-alikes."""
    for count in (30, 100, 1000):
        yield from _room_rows(furnished_room(count, seed=count), f"{count} objects")
    yield from _hard_rows(Situation(_crowd(100)))
    kitchen, said = CONFIG_DIR / "scenes" / "kitchen.yaml", "the mug next to the laptop"
    yield command_row("resolve", "the kitchen", "resolve", kitchen, said)
    chat = [sys.executable, "-m", "spatial_ref", "chat", str(kitchen)]
    typed = b"the mug\nthe blue one\nwhere is it?\n"
    talk = partial(subprocess.run, chat, input=typed, check=True, capture_output=True)
    yield Row("chat", "command line", "the kitchen, three turns", median_milliseconds(talk, 5))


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
    yield from _spread(
        "an order with its spot", size, milliseconds_each(listener.interpret, orders)
    )
    for feature, forms in (("ask which one", ("the {a}",)), ("answer a question", _QUESTIONS)):
        times = milliseconds_each(lambda text: Dialogue(listener).hear(text), filled(forms)[:60])
        yield from _spread(feature, size, times)


def _spread(feature: str, size: str, times: list[float]) -> Iterator[Row]:
    yield Row(f"{feature}, median", "Python", size, float(np.median(times)))
    yield Row(f"{feature}, slowest", "Python", size, max(times))


def _hard_rows(crowd: Situation) -> Iterator[Row]:
    """Time each sentence at every length up to the limit, and report the slowest."""
    size = f"{len(crowd.scene.objects)} look-alikes"
    crowd.resolve("the block on the left")
    for name, (opening, part) in _HARD.items():
        longest = (MAX_CHARACTERS - len(opening)) // len(part)
        texts = [opening + part * count for count in range(1, longest + 1)]
        times = milliseconds_each(crowd.resolve, texts)
        given = f"{size}, {name} up to the limit"
        yield Row("resolve, slowest", "Python", given, max(times), "ms", "just one", times[0])
    endless = "the block " * 1_000_000
    refusal = median_milliseconds(lambda: Dialogue(crowd).hear(endless))
    yield Row("refuse an utterance", "Python", "10 MB", refusal)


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

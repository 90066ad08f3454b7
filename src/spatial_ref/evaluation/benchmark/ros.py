"""The nodes as processes over real ROS, beside a node that only relays."""

import itertools
import random
import statistics
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.benchmark.timing import Row, median_milliseconds, milliseconds_each
from spatial_ref.evaluation.rigs.nodes import (
    NODES,
    RATE,
    RELAY,
    Rig,
    carried,
    coming_and_going,
    put_down,
)
from spatial_ref.relations.kinds import kind
from spatial_ref.ros.processes import private_system
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation

_BASELINE = "a bare relay node"
_LATENCY = "detections to expressions, 95th percentile"
_FRAMES = range(4 * RATE)
_ORDERS = 60
_PORTABLE = 0.4  # metres
_SOAK_ROUND = 10  # seconds of frames between questions


def run() -> Iterator[Row]:
    """Measure latency at 30 Hz, calls and memory, in a small room and a large one."""
    for count in (20, 100):
        scene = furnished_room(count, seed=7)
        with private_system() as system:
            rig = Rig(system)
            rig.show(scene)
            yield from _calls(rig, scene)
            yield from _orders(rig, scene)
            yield from _latencies(rig, scene)
            for node in NODES if count == 100 else ():
                memory = rig.megabytes(node), "MB", _BASELINE, rig.megabytes(RELAY)
                yield Row(f"memory of {node}", "ROS", f"{count} objects", *memory)


def soak(minutes: float) -> Iterator[Row]:
    """Stream a changing room and talk about it; compare the end with the end of the first fifth."""
    scene = furnished_room(100, seed=7)
    rounds = max(2, round(60 * minutes / _SOAK_ROUND))
    frames = _SOAK_ROUND * RATE
    memory, latencies = [], []
    with private_system() as system:
        rig = Rig(system)
        rig.show(scene)
        for number in range(rounds):
            numbers = range(number * frames, (number + 1) * frames)
            latencies.append(rig.stream(scene, numbers, coming_and_going))
            for item in scene.objects[:10]:
                rig.ask(f"the {item.type}")
                rig.call("describe", id=item.id, speaker="person")
            # Without the libraries' pages, which the kernel may drop and so hide a leak.
            memory.append({node: rig.megabytes(node, "RssAnon") for node in NODES})
    fifth = max(1, rounds // 5)
    given = f"100 objects, some coming and going, for {rounds * _SOAK_ROUND} s"
    for node in NODES:
        baseline = f"after {fifth * _SOAK_ROUND} s", memory[fifth - 1][node]
        yield Row(f"heap of {node}", "ROS", given, memory[-1][node], "MB", *baseline)
    first, last = (_p95(np.concatenate(part)) for part in (latencies[:fifth], latencies[-fifth:]))
    yield Row(f"{_LATENCY}, last fifth", "ROS", given, last, "ms", "first fifth", first)


def _latencies(rig: Rig, scene: Scene) -> Iterator[Row]:
    given = f"{len(scene.objects)} objects at {RATE} Hz"
    relayed = _p95(rig.stream(scene, _FRAMES[: 2 * RATE], put_down, relayed=True))
    moves = _p95(rig.stream(scene, _FRAMES, put_down))
    yield Row(_LATENCY, "ROS", f"{given}, 5 moves a second", moves, "ms", _BASELINE, relayed)

    times, moving = rig.stream(scene, _FRAMES, carried), f"{given}, constant motion"
    yield Row(_LATENCY, "ROS", moving, _p95(times), "ms", _BASELINE, relayed)
    first, last = (float(np.median(half)) for half in np.array_split(times, 2))
    feature = "detections to expressions, median of the second half"
    yield Row(feature, "ROS", moving, last, "ms", "first half", first)
    described, changed = (RATE * n / len(_FRAMES) for n in (len(times), rig.scenes_published))
    yield Row("scenes described", "ROS", moving, described, "Hz", "scenes published", changed)

    calls: list[float] = []
    ids = itertools.cycle(item.id for item in scene.objects)

    def describe_one() -> None:
        calls.extend(milliseconds_each(lambda name: rig.call("describe", id=name), [next(ids)]))

    rig.stream(scene, _FRAMES[: 3 * RATE], put_down, meanwhile=describe_one)
    yield Row("describe call, median", "ROS", f"{given}, 5 moves a second", float(np.median(calls)))


def _calls(rig: Rig, scene: Scene) -> Iterator[Row]:
    given = f"{len(scene.objects)} objects"
    types = [item.type for item in scene.objects]
    calls = {
        "describe": lambda item: rig.call("describe", id=item.id),
        "locate": lambda item: rig.call("locate", id=item.id),
        "resolve": lambda item: rig.call("resolve", text=f"the {item.type} on the table"),
        "rank_prepositions": lambda item: rig.call(
            "rank_prepositions", targets=[item.type] * len(types), landmarks=types
        ),
    }
    empty_call = median_milliseconds(lambda: rig.call("relay/call"), 100)
    for name, call in calls.items():
        median = float(np.median(milliseconds_each(call, scene.objects)))
        yield Row(f"{name} call, median", "ROS", given, median, "ms", _BASELINE, empty_call)
    echo = median_milliseconds(lambda: rig.ask("the mug", relayed=True), 100)
    median = float(np.median(milliseconds_each(rig.ask, (f"the {name}" for name in types))))
    yield Row("heard to say, median", "ROS", given, median, "ms", _BASELINE, echo)


def _orders(rig: Rig, scene: Scene) -> Iterator[Row]:
    """Each order names a small thing and a place for it, and so needs a free spot."""
    situation = Situation(Scene(tuple(replace(x, color=None) for x in scene.objects)))  # as seen
    names = {each.id: each.text for each in situation.describe_all() if each.distinguishing}
    sizes = {x.id: max(x.box.size) for x in scene.objects if x.box and x.id in names}
    things = [names[name] for name, size in sizes.items() if size < _PORTABLE]
    tops = [names[x.id] for x in scene.objects if x.id in names and kind(x.type).surface]
    places = [f"on {name}" for name in tops] + [f"next to {name}" for name in things]
    rng = random.Random(0)
    texts = (f"put {rng.choice(things)} {rng.choice(places)}" for _ in range(2 * _ORDERS))
    settled = [text for text in texts if situation.interpret(text).status == "unique"][:_ORDERS]
    echo = median_milliseconds(lambda: rig.ask("the mug", relayed=True), 100)

    def row(given: str, times: Iterable[float | None]) -> Row:
        median = statistics.median(each for each in times if each is not None)
        return Row("heard to order, median", "ROS", given, median, "ms", _BASELINE, echo)

    given = f"{len(scene.objects)} objects"
    yield row(given, map(rig.order, settled))
    times: list[float | None] = []
    turns = itertools.cycle(settled)
    rig.stream(scene, _FRAMES, put_down, meanwhile=lambda: times.append(rig.order(next(turns))))
    yield row(f"{given} at {RATE} Hz, 5 moves a second", times)


def _p95(times: ArrayLike) -> float:
    return float(np.percentile(np.asarray(times), 95))

"""From detections to expressions with a large memory, through the nodes."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from spatial_ref.evaluation.benchmark.timing import Row
from spatial_ref.evaluation.benchmark.world import (
    IN_VIEW,
    REMEMBERED,
    remembering_world,
    room_in_view,
)
from spatial_ref.evaluation.rigs.nodes import RATE, Rig, carried, coming_and_going, put_down
from spatial_ref.ros.processes import private_system
from spatial_ref.world.world import World

_GIVEN = f"{IN_VIEW} in view at {RATE} Hz, {REMEMBERED} remembered"
_ALONE = f"the {IN_VIEW} alone"
_MOTIONS = {"5 moves a second": put_down, "constant motion": carried}
_FRAMES = range(10 * RATE)
_NODES = ("scene_node", "reference_node")


@contextmanager
def _rig(world: World) -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as folder, private_system() as system:
        world.save(memory := Path(folder, "world.json"))
        rig = Rig(system, memory=memory)
        rig.show(room_in_view())
        rig.stream(room_in_view(), _FRAMES[: 2 * RATE], put_down)
        yield rig


def run() -> Iterator[Row]:
    """Time each change of the scene until it is described, and count processor time."""
    figures = []
    for world in (remembering_world(), World()):
        with _rig(world) as rig:
            figures.append(dict(_measure(rig)))
    for (feature, motion), value in figures[0].items():
        alone = _ALONE, figures[1][feature, motion]
        yield Row(feature, "ROS", f"{_GIVEN}, {motion}", value, "ms", *alone)


def _measure(rig: Rig) -> Iterator[tuple[tuple[str, str], float]]:
    for name, motion in _MOTIONS.items():
        before = sum(map(rig.processor_seconds, _NODES))
        rig.stream(room_in_view(), _FRAMES, motion)
        used = sum(map(rig.processor_seconds, _NODES)) - before
        for words, share in (("median", 50), ("95th percentile", 95)):
            wait = float(np.percentile(rig.waits(), share))
            yield (f"detections to expressions, {words}", name), wait
        yield ("processor time of both nodes, a frame", name), 1e3 * used / len(_FRAMES)


def soak(minutes: float) -> Iterator[Row]:
    """Stream things that come and go; compare the end with the end of the first fifth."""
    rounds, heaps = max(2, round(minutes * 60 * RATE / len(_FRAMES))), []
    with _rig(remembering_world()) as rig:
        for number in range(rounds):
            frames = range(number * len(_FRAMES), (number + 1) * len(_FRAMES))
            rig.stream(room_in_view(), frames, coming_and_going)
            heaps.append({node: rig.megabytes(node, "RssAnon") for node in _NODES})
    fifth, seconds = max(1, rounds // 5), len(_FRAMES) // RATE
    for node in _NODES:
        given, first = f"{_GIVEN}, for {rounds * seconds} s", heaps[fifth - 1][node]
        yield Row(
            f"heap of {node}",
            "ROS",
            given,
            heaps[-1][node],
            "MB",
            f"after {fifth * seconds} s",
            first,
        )

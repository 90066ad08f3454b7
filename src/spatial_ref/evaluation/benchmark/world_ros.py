"""From detections to expressions with a large memory, through the nodes."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from spatial_ref.evaluation.benchmark.ros import heap_rows
from spatial_ref.evaluation.benchmark.timing import Row, beside
from spatial_ref.evaluation.benchmark.world import (
    ALONE,
    IN_VIEW,
    REMEMBERED,
    remembering_world,
    room_in_view,
)
from spatial_ref.evaluation.rigs.nodes import RATE, Rig, carried, coming_and_going, put_down
from spatial_ref.ros.processes import private_system
from spatial_ref.scene.model import Scene
from spatial_ref.world.world import World

_GIVEN = f"{IN_VIEW} in view at {RATE} Hz, {REMEMBERED:,} remembered"
_MOTIONS = {"5 moves a second": put_down, "constant motion": carried}
_FRAMES = range(10 * RATE)
_NODES = ("scene_node", "reference_node")


@contextmanager
def _rig(world: World, room: Scene) -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as folder, private_system() as system:
        world.save(memory := Path(folder, "world.json"))
        rig = Rig(system, memory=memory)
        rig.show(room)
        rig.stream(room, _FRAMES[: 2 * RATE], put_down)
        yield rig


def run(seed: int) -> Iterator[Row]:
    """Time each change of the scene until it is described, and count processor time."""
    room = room_in_view(seed)
    rows, alone = (list(_rows(world, room)) for world in (remembering_world(seed + 1), World()))
    return beside(rows, alone, ALONE)


def _rows(world: World, room: Scene) -> Iterator[Row]:
    with _rig(world, room) as rig:
        for name, motion in _MOTIONS.items():
            before, given = sum(map(rig.processor_seconds, _NODES)), f"{_GIVEN}, {name}"
            rig.stream(room, _FRAMES, motion)
            used = 1e3 * (sum(map(rig.processor_seconds, _NODES)) - before) / len(_FRAMES)
            wait = float(np.percentile(rig.waits(), 95))
            yield Row("detections to expressions, 95th percentile", "ROS", given, wait)
            yield Row("processor time of both nodes, a frame", "ROS", given, used)


def soak(minutes: float, seed: int) -> Iterator[Row]:
    """Stream things that come and go; compare the end with the end of the first fifth."""
    rounds, heaps = max(2, round(minutes * 60 * RATE / len(_FRAMES))), []
    room = room_in_view(seed)
    with _rig(remembering_world(seed + 1), room) as rig:
        for number in range(rounds):
            frames = range(number * len(_FRAMES), (number + 1) * len(_FRAMES))
            rig.stream(room, frames, coming_and_going)
            heaps.append({node: rig.megabytes(node, "RssAnon") for node in _NODES})
    return heap_rows(heaps, _GIVEN, len(_FRAMES) // RATE)

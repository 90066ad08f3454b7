"""What a frame costs with a large memory, beside what it costs with only the things in view."""

import random
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from spatial_ref.evaluation.benchmark.rooms import furnished_room, side_by_side
from spatial_ref.evaluation.benchmark.timing import Row, median_milliseconds
from spatial_ref.evaluation.experiments.tracking import Noise
from spatial_ref.perception.camera import Camera
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Scene
from spatial_ref.world.look import Look
from spatial_ref.world.world import World

IN_VIEW, REMEMBERED = 50, 1000
_NOISE = Noise()
_FRAMES = 300
_EYE = Pose((-3.0, 2.1, 1.6), (-0.5, 0.5, -0.5, 0.5))


def room_in_view() -> Scene:
    """Return the room that the detector watches."""
    return furnished_room(IN_VIEW, seed=7)


def remembering_world() -> World:
    """Return a world that has seen twenty other rooms, in a line beside the watched one."""
    rooms = [furnished_room(IN_VIEW, seed) for seed in range(100, 100 + REMEMBERED // IN_VIEW)]
    flat, world = side_by_side([replace(rooms[0], objects=()), *rooms], pitch=8.0), World()
    seen = [Detection(each.type, each.box, color=each.color) for each in flat.objects if each.box]
    for frame in range(40):
        world.update(seen if frame < 10 else [], frame / 10)
    return world


def run() -> Iterator[Row]:
    """Time frames, in processor time, and the memory file."""
    world, given = remembering_world(), f"{IN_VIEW} in view, {REMEMBERED} remembered"
    alone = f"the {IN_VIEW} alone", _frame_time(World())
    yield Row("track a frame, 95th percentile", "Python", given, _frame_time(world), "ms", *alone)
    with tempfile.TemporaryDirectory() as folder:
        path, given = Path(folder, "world.json"), f"{IN_VIEW + REMEMBERED} things"
        yield Row("save a world", "Python", given, median_milliseconds(lambda: world.save(path)))
        yield Row("load a world", "Python", given, median_milliseconds(lambda: World.load(path)))


def _frame_time(world: World) -> float:
    look = Look(Camera(400, 400, 320, 240, 640, 480, _EYE.matrix()))
    room, rng, times = room_in_view(), random.Random(0), []
    for frame in range(_FRAMES):
        detections, now = _NOISE.detect(room.objects, rng), 10 + frame / _NOISE.rate
        start = time.thread_time()
        world.update(detections, now, look=look)
        world.steady_scene(now)
        times.append(1e3 * (time.thread_time() - start))
    return float(np.percentile(times, 95))

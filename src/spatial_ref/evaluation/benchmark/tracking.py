"""How long a World takes for a detector's frame, and to name the colours in a camera's image."""

import random
from collections.abc import Iterator

import numpy as np

from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.benchmark.timing import Row, median_milliseconds, milliseconds_each
from spatial_ref.evaluation.experiments.tracking import Noise
from spatial_ref.perception.camera import Camera, Lens
from spatial_ref.perception.colors import color_of, samples
from spatial_ref.perception.poses import OPTICAL, Pose
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation
from spatial_ref.world.world import World

FRAME = "see and scene, 95th percentile"
_NOISE = Noise()
_FRAMES = 90


def run(seed: int) -> Iterator[Row]:
    """Track still rooms through a detector with jitter and drops."""
    for count in (10, 100, 1000):
        yield _frame_row(furnished_room(count, seed))
    many, few = (_naming_colors(furnished_room(count, seed)) for count in (100, 10))
    given = "100 objects, 1280 by 720"
    yield Row("name the colours in an image", "Python", given, many, "ms", "10 objects", few)


def frame_time(world: World, room: Scene, camera: Camera | None = None, start: float = 0) -> float:
    """Show a world noisy frames of a room, and return the 95th percentile of their times."""
    rng = random.Random(0)
    frames = [
        [
            {"type": each.label, "position": each.box.position, "size": each.box.size}
            for each in _NOISE.detect(room.objects, rng)
        ]
        for _ in range(_FRAMES)
    ]

    def track(number: int) -> None:
        now = start + number / _NOISE.rate
        world.see(frames[number], now, camera)
        world.scene(now)

    return float(np.percentile(milliseconds_each(track, range(_FRAMES)), 95))


def _frame_row(room: Scene) -> Row:
    anew = median_milliseconds(lambda: Situation(room).describe_all(), repeats=3)
    given, baseline = f"{len(room.objects):,} objects", "describing them anew"
    return Row(FRAME, "Python", given, frame_time(World(), room), "ms", baseline, anew)


def _naming_colors(room: Scene) -> float:
    place = Pose((-3.0, 3.0, 1.6), OPTICAL.orientation).inverse().box
    boxes = {item.id: place(item.box) for item in room.objects if item.box}
    pixels = np.random.default_rng(0).integers(0, 256, (720, 1280, 3), dtype=np.uint8)
    lens = Lens(np.array([900.0, 900.0]), np.array([640.0, 360.0]))
    return median_milliseconds(
        lambda: [color_of(sample) for _, sample in samples(pixels, lens, boxes, boxes)]
    )

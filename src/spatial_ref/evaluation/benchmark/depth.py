"""How long a depth frame takes, in Python and through scene_node at 30 Hz."""

from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec

import numpy as np

from spatial_ref.evaluation.benchmark.timing import Row, milliseconds_each
from spatial_ref.evaluation.experiments.depth.dining import ROOM, TABLE, around
from spatial_ref.evaluation.experiments.depth.rendering import render
from spatial_ref.evaluation.experiments.depth.roughening import sensed
from spatial_ref.evaluation.experiments.depth.scoring import METHODS
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.world.world import World

_RATE = 30
_VIEWS = 20
_ROUNDS = 3


def run(seed: int) -> Iterator[Row]:
    """Watch a bare and a laid table from a moving camera, with a Kinect's noise and holes."""
    rng = np.random.default_rng(seed)
    for things, methods in ([TABLE], ["boxes"]), (ROOM, ["boxes", "masks"]):
        frames = [render(things, around(0.003 * step)) for step in range(_VIEWS)]
        frames = [replace(frame, depth=sensed(frame.depth, rng)) for frame in frames]
        frames += frames[::-1]
        given = f"640 by 480, {len(things)} thing{'s' * (len(things) > 1)}"
        plain = _milliseconds(frames, "baseline")
        for method in methods:
            feature, ours = f"see and scene with {method}, median", _milliseconds(frames, method)
            yield Row(feature, "Python", given, ours, "ms", "the usual lifting", plain)
    if find_spec("rclpy"):
        from spatial_ref.evaluation.rigs.depth_stream import stream_rows

        yield from stream_rows(given)


def _milliseconds(frames: list[Frame], method: str) -> float:
    """Return the median time of a frame, after a first round."""
    world = World()

    def see(number: int) -> None:
        METHODS[method](world, frames[number % len(frames)], number / _RATE)
        world.scene(number / _RATE)

    return float(np.median(milliseconds_each(see, range(len(frames) * _ROUNDS))[len(frames) :]))

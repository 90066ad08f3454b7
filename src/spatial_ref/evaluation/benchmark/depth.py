"""How long a depth frame takes, in Python and through scene_node at 30 Hz."""

import time
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec

import numpy as np

from spatial_ref.evaluation.benchmark.timing import Row
from spatial_ref.evaluation.experiments.depth.dining import ROOM, around
from spatial_ref.evaluation.experiments.depth.rendering import render
from spatial_ref.evaluation.experiments.depth.roughening import sensed
from spatial_ref.evaluation.experiments.depth.scoring import METHODS
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.world.world import World

_RATE = 30
_VIEWS = 30
_ROUNDS = 5


def run() -> Iterator[Row]:
    """Watch a laid table from a moving camera, with a Kinect's noise and holes."""
    rng = np.random.default_rng(0)
    frames = [render(ROOM, around(0.003 * step)) for step in range(_VIEWS)]
    frames = [replace(frame, depth=sensed(frame.depth, rng)) for frame in frames]
    frames += frames[::-1]
    given = f"640 x 480, {np.median([len(each.objects) for each in frames]):.0f} detections"
    plain = _milliseconds(frames, "baseline")
    for method in ("boxes", "masks"):
        times = _milliseconds(frames, method)
        for name, share in (("median", 50), ("95th percentile", 95)):
            ours, theirs = (float(np.percentile(each, share)) for each in (times, plain))
            feature = f"see a depth frame with {method}, processor time, {name}"
            yield Row(feature, "Python", given, ours, "ms", "the usual lifting", theirs)
    if find_spec("rclpy"):
        from spatial_ref.evaluation.rigs.depth_stream import stream_rows

        yield from stream_rows(given)


def _milliseconds(frames: list[Frame], method: str) -> list[float]:
    world, times = World(), []
    for number, frame in enumerate(frames * _ROUNDS):
        start = time.thread_time()
        METHODS[method](world, frame, number / _RATE)
        world.scene(number / _RATE)
        times.append((time.thread_time() - start) * 1e3)
    return times[len(frames) :]

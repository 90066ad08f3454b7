"""How long the tracker takes for a frame, for a camera's image, and for a recorded bag."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.benchmark.timing import (
    Row,
    median_milliseconds,
    milliseconds_each,
    python_output,
)
from spatial_ref.evaluation.experiments.tracking import Noise
from spatial_ref.perception.bags.bag import default_types
from spatial_ref.perception.camera import Lens
from spatial_ref.perception.colors import color_of, samples
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import Pose
from spatial_ref.situation import Situation
from spatial_ref.world.world import World

_NOISE = Noise()
_FRAMES = 90
_BAG_SECONDS = 10


def run() -> Iterator[Row]:
    """Track still rooms through a detector with jitter and drops."""
    for objects in (10, 100, 1000):
        yield _frame_row(objects)
    yield _color_row(100)
    if find_spec("rosbags"):
        yield _replay_row(100)


def _frames(objects: int, count: int) -> list[list[Detection]]:
    room, rng = furnished_room(objects), random.Random(objects)
    return [_NOISE.detect(room.objects, rng) for _ in range(count)]


def _frame_row(objects: int) -> Row:
    tracker, frames = World(), _frames(objects, _FRAMES)

    def track(number: int) -> None:
        tracker.update(frames[number], number / _NOISE.rate)
        tracker.steady_scene(number / _NOISE.rate)

    times = milliseconds_each(track, range(_FRAMES))
    scene = tracker.scene(_FRAMES / _NOISE.rate)
    return Row(
        "track a frame, 95th percentile",
        "Python",
        f"{objects} objects",
        float(np.percentile(times, 95)),
        baseline="describing the frame anew",
        baseline_value=median_milliseconds(lambda: Situation(scene).describe_all(), repeats=3),
    )


def _color_row(objects: int) -> Row:
    place = Pose((-3.0, 3.0, 1.6), (-0.5, 0.5, -0.5, 0.5)).inverse().box
    boxes = {item.id: place(item.box) for item in furnished_room(objects).objects if item.box}
    pixels = np.random.default_rng(0).integers(0, 256, (720, 1280, 3), dtype=np.uint8)
    lens = Lens(np.array([900.0, 900.0]), np.array([640.0, 360.0]))
    time = median_milliseconds(
        lambda: [color_of(sample) for _, sample in samples(pixels, lens, boxes, boxes)]
    )
    return Row("name the colours in an image", "Python", f"{objects} objects, 1280 by 720", time)


def _replay_row(objects: int) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        bag = Path(folder, "bag")
        _write_bag(bag, _frames(objects, round(_BAG_SECONDS * _NOISE.rate)))
        time = median_milliseconds(lambda: python_output("-m", "spatial_ref", "replay", bag), 1)
    size = f"{objects} objects, {_BAG_SECONDS} s at {_NOISE.rate:g} Hz"
    return Row("replay a bag", "command line", size, time, "ms", "real time", _BAG_SECONDS * 1e3)


def _write_bag(path: Path, frames: Sequence[Sequence[Detection]]) -> None:
    from rosbags.rosbag2 import Writer

    store = default_types()

    def new(name: str, *values: object) -> Any:
        kind: Any = store.types[name.replace("/", "/msg/")]
        return kind(*values)

    header = new("std_msgs/Header", new("builtin_interfaces/Time", 0, 0), "map")

    def message(found: Detection) -> Any:
        point = new("geometry_msgs/Point", *found.box.position)
        turn = new("geometry_msgs/Quaternion", *found.box.orientation)
        pose = new("geometry_msgs/Pose", point, turn)
        box = new("vision_msgs/BoundingBox3D", pose, new("geometry_msgs/Vector3", *found.box.size))
        result = new(
            "vision_msgs/ObjectHypothesisWithPose",
            new("vision_msgs/ObjectHypothesis", found.label, found.score),
            new("geometry_msgs/PoseWithCovariance", pose, np.zeros(36)),
        )
        return new("vision_msgs/Detection3D", header, [result], box, "")

    with Writer(path, version=8) as writer:
        kind = "vision_msgs/msg/Detection3DArray"
        connection = writer.add_connection("/detections", kind, typestore=store)
        for number, frame in enumerate(frames):
            array = new("vision_msgs/Detection3DArray", header, list(map(message, frame)))
            data = store.serialize_cdr(array, kind)
            writer.write(connection, round(number / _NOISE.rate * 1e9), data)

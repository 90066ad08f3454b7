"""Writing a bag of detections, for the benchmark to replay."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.rosbag2 import Writer

from spatial_ref.perception.bags.bag import default_types
from spatial_ref.perception.detection import Detection


def write_bag(path: Path, frames: Sequence[Sequence[Detection]], rate: float) -> None:
    """Record one message of detections for each frame, at so many a second."""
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
            writer.write(connection, round(number / rate * 1e9), data)

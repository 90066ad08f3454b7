"""A depth camera and a lagging 2D detector, played to a scene_node at 30 Hz."""

import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from spatial_ref_msgs import msg
from std_msgs.msg import Header

from spatial_ref.evaluation.benchmark.timing import Row
from spatial_ref.evaluation.experiments.depth.dining import ROOM, around
from spatial_ref.evaluation.experiments.depth.rendering import render
from spatial_ref.evaluation.experiments.depth.roughening import sensed
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.perception.poses import read_stamp
from spatial_ref.ros.processes import QUIET, System, private_system
from spatial_ref.ros.rgbd_messages import TOPICS, rgbd_messages

_RATE = 30
_LAG = 6  # frames by which the detections come late
_SECONDS = 20


class DepthCamera:
    """Publishes frames on scene_node's topics. The detections follow `lag` frames later."""

    def __init__(self, system: System, lag: int = 0) -> None:
        self._system, self._lag = system, lag
        self._publishers = {name: system.publisher(kind, name) for name, kind in TOPICS.items()}
        self._late: deque[Any] = deque()
        self.sent: dict[float, float] = {}  # when the detections of each stamp were

    def messages(self, frame: Frame) -> dict[str, Any]:
        """Return a frame's messages, stamped now, with the depth in millimetres."""
        assert frame.image is not None
        known = np.where(np.isfinite(frame.depth), np.minimum(frame.depth, 60), 0)
        boxes = [(each["label"], each["box2d"]) for each in frame.objects]
        header = Header(stamp=self._system.node.get_clock().now().to_msg(), frame_id="map")
        depth = np.rint(known * 1000).astype(np.uint16)
        return rgbd_messages(frame.camera, depth, frame.image, boxes, header)

    def publish(self, messages: dict[str, Any]) -> None:
        """Publish some or all of a frame's messages."""
        for name, message in messages.items():
            if name == "detections_2d":
                self._late.append(message)
            else:
                self._publishers[name].publish(message)
        if len(self._late) > self._lag:
            self.sent[read_stamp(self._late[0].header)] = time.monotonic()
            self._publishers["detections_2d"].publish(self._late.popleft())


def stream_rows(given: str) -> Iterator[Row]:
    """Move a cup twice a second, and time the scenes that follow."""
    rng, cup = np.random.default_rng(0), ROOM[3]
    rooms = [[*ROOM[:3], replace(cup, foot=(x, *cup.foot[1:])), *ROOM[4:]] for x in (-0.2, -0.12)]
    frames = [render(room, around(0)) for room in rooms]
    frames = [replace(frame, depth=sensed(frame.depth, rng)) for frame in frames]
    with private_system() as system:
        system.start("scene_node", *QUIET)
        camera, delays = DepthCamera(system, _LAG), []
        idle = system.megabytes("scene_node")

        def note(scene: msg.Scene) -> None:  # time alone changes some scenes
            if sent := camera.sent.get(read_stamp(scene.header)):
                delays.append((time.monotonic() - sent) * 1e3)

        system.node.create_subscription(msg.Scene, "scene", note, 10)
        start = time.monotonic()
        for number in range(_SECONDS * _RATE):
            camera.publish(camera.messages(frames[number // (_RATE // 2) % 2]))
            system.spin(max(0.001, start + (number + 1) / _RATE - time.monotonic()))
        peak = system.megabytes("scene_node", "VmHWM")
    given = f"{given}, at {_RATE} Hz and {_LAG / _RATE} s late"
    first, last = (float(np.median(half)) for half in np.array_split(delays, 2))
    feature = "2D detections to scene, median of the second half"
    yield Row(feature, "ROS", given, last, "ms", "first half", first)
    yield Row("peak memory of scene_node", "ROS", given, peak, "MB", "before any frame", idle)

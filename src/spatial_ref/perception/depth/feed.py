"""2D detections, put together with the depth, colour and pose of their moment."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.camera import Camera, read_depth, read_pixels
from spatial_ref.perception.depth.cloud import Floats
from spatial_ref.perception.depth.sighting import ImageDetection
from spatial_ref.perception.depth.stamps import Recent
from spatial_ref.perception.poses import Pose, read_stamp
from spatial_ref.perception.problems import Problem, Problems

_DEPTH_BYTES, _IMAGE_BYTES = 38 * 10**6, 28 * 10**6  # 2 s and 1 s of 640 x 480 at 30 Hz
_PATIENCE = 0.5  # seconds that detections wait for their depth image and transform
_COLOR_PATIENCE = 0.1
_MOST_WAITING = 30


@dataclass(frozen=True, eq=False)
class Shot:
    """All that belongs to one frame."""

    detections: list[ImageDetection]
    camera: Camera
    depth: Floats
    image: NDArray[np.uint8] | None


class DepthFeed:
    """`lookup` says where a frame was at a time. Of several ready frames, the newest is used."""

    def __init__(self, lookup: Callable[[str, float], Pose | None], problems: Problems) -> None:
        self.depths, self.images, self.poses = Recent(_DEPTH_BYTES), Recent(_IMAGE_BYTES), Recent()
        self.camera_info: Any = None
        self._lookup = lookup
        self._problems = problems
        self._waiting: deque[tuple[float, float, list[ImageDetection]]] = deque(
            maxlen=_MOST_WAITING
        )

    def put(self, detections: list[ImageDetection], stamp: float, now: float) -> None:
        """Queue one message's detections."""
        if len(self._waiting) == _MOST_WAITING:  # a fast detector must not hide the reason
            self._note_why_not(self._waiting[0][1])
        self._waiting.append((now, stamp, detections))

    def shot(self, now: float) -> Shot | None:
        """Return the newest frame that is whole, and give up on those before it."""
        for entry in reversed(self._waiting):
            received, stamp, detections = entry
            is_late = abs(now - received) >= _COLOR_PATIENCE
            if not all(
                each.has_reached(stamp) or is_late or not each
                for each in (self.depths, self.images)
            ):
                continue
            if (depth := self.depths.at(stamp)) is not None and (pose := self._pose(depth)):
                while self._waiting.popleft() is not entry:
                    pass
                return self._read(detections, depth, self.images.at(stamp), pose)
        while self._waiting and abs(now - self._waiting[0][0]) >= _PATIENCE:
            self._note_why_not(self._waiting.popleft()[1])
        return None

    def _note_why_not(self, stamp: float) -> None:
        if (depth := self.depths.at(stamp)) is None:
            self._problems.note(Problem.NO_DEPTH_FRAME, self.depths.why_not(stamp))
        elif self.camera_info is None:
            self._problems.note(Problem.NO_CAMERA_INFO, "none has arrived")
        else:
            self._problems.note(Problem.NO_TRANSFORM, f"from {self._frame(depth)!r} at {stamp:.3f}")

    def _frame(self, depth: Any) -> str:
        return str(self.camera_info.header.frame_id or depth.header.frame_id).lstrip("/")

    def _pose(self, depth: Any) -> Pose | None:
        stamp = read_stamp(depth.header)
        if self.camera_info is None:
            return None
        if not self.poses:
            return self._lookup(self._frame(depth), stamp) if self._frame(depth) else None
        told = self.poses.at(stamp) if self.poses.has_reached(stamp) else None
        parent = told and self._lookup(told.header.frame_id, stamp)
        pose = parent @ Pose.from_message(told.pose) if told and parent else None
        return self._problems.possible(pose, "camera_pose")

    def _read(
        self, detections: list[ImageDetection], depth: Any, image: Any, pose: Pose
    ) -> Shot | None:
        for recent in (self.depths, self.images):
            recent.drop_before(read_stamp(depth.header))
        if (frame := depth.header.frame_id.lstrip("/")) not in ("", self._frame(depth)):
            example = f"it is in {frame!r}, and camera_info in {self._frame(depth)!r}"
            self._problems.note(Problem.DEPTH_UNALIGNED, example)
            return None
        if self.camera_info.distortion_model == "equidistant":
            self._problems.note(Problem.FISHEYE, "camera_info's model is equidistant")
        problem = Problem.NO_CAMERA_INFO
        try:
            camera = Camera.from_message(self.camera_info, pose)
            problem = Problem.DEPTH_UNIT
            metres = read_depth(depth)
        except SpatialRefError as error:
            self._problems.note(problem, str(error))
            return None
        try:
            return Shot(detections, camera, metres, None if image is None else read_pixels(image))
        except SpatialRefError as error:
            self._problems.note(Problem.NO_COLORS, str(error))
            return Shot(detections, camera, metres, None)

"""Which camera a detector's message was seen through."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.camera import Camera
from spatial_ref.perception.inbox import Batch
from spatial_ref.perception.poses import Pose
from spatial_ref.world.look import Look

_SAME_DEVICE = 0.15  # metres between two frames of one camera
_NO_CAMERA = "Without a camera, a thing that has gone may stay remembered: "


class Looks:
    """`lookup` says where a frame was at a time. `advice` is what would help, if anything."""

    def __init__(self, lookup: Callable[[str, float], Pose | None]) -> None:
        self.camera_info: Any = None
        self.advice: dict[str, str] = {}  # by source, of those that have detected anything
        self._lookup = lookup

    def is_waiting(self, batch: Batch) -> bool:
        """Is the camera's transform only late for this message?"""
        frame = self.camera_info.header.frame_id if self.camera_info else ""
        return bool(frame) and not self._lookup(frame, batch.stamp) and bool(self._lookup(frame, 0))

    def look(self, batch: Batch, frame: Pose, source: str) -> Look:
        """Return what is known of a message's view, given where its frame is."""
        if camera := batch.notes.camera:
            return Look(replace(camera, pose=frame.matrix() @ camera.pose))
        if batch.notes.complete:
            return Look(complete=True)
        if source not in self.advice and not any(batch.detections.values()):
            return Look()
        # A base's frame says nothing of where a head looks.
        sensor = frame if "optical" in batch.frame or "camera" in batch.frame else None
        self.advice[source] = ""
        try:
            return Look(self._camera(batch, sensor, source))
        except SpatialRefError as error:
            self.advice[source] = f"{_NO_CAMERA}{error}."
            return Look(sensor=sensor)

    def _camera(self, batch: Batch, sensor: Pose | None, source: str) -> Camera:
        if self.camera_info is None:
            raise SpatialRefError("remap camera_info to that of the detector's camera")
        if not (name := self.camera_info.header.frame_id):
            raise SpatialRefError("camera_info has no frame_id")
        if (pose := self._lookup(name, batch.stamp)) is None:
            raise SpatialRefError(f"publish a transform for {name!r}, the frame of camera_info")
        is_only_detector = sensor is None and len(self.advice) == 1
        if not (
            is_only_detector
            or (sensor and math.dist(sensor.position, pose.position) <= _SAME_DEVICE)
        ):
            raise SpatialRefError(f"{source} is not in {name!r}, the frame of camera_info")
        return Camera.from_message(self.camera_info, pose)

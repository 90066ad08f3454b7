"""The person's pointing ray, from poses that come and then stop coming."""

import math
from collections.abc import Callable
from typing import Any

from spatial_ref.perception.poses import Pose, read_stamp
from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.scene.model import Pointing, pointing_fault

_MOVE, _TURN = 0.05, 0.02  # metres and radians: an arm that sways by less changes nothing


class PointingRay:
    """`lookup` says where a frame was at a time. A ray lapses after `seconds`."""

    def __init__(
        self, seconds: float, lookup: Callable[[str, float], Pose | None], problems: Problems
    ) -> None:
        self._seconds = seconds
        self._lookup = lookup
        self._problems = problems
        self._unplaced: Any = None
        self._ray: Pointing | None = None
        self._heard = 0.0

    def receive(self, message: Any, now: float) -> None:
        """Take a geometry_msgs/PoseStamped whose x axis is along the ray."""
        self._unplaced, self._heard = message, now

    def ray(self, now: float) -> Pointing | None:
        """Return the ray in the fixed frame: the very same one while the arm stays put."""
        if abs(now - self._heard) > self._seconds:
            self._unplaced = self._ray = None
        elif self._unplaced:
            self._place(self._unplaced)
        return self._ray

    def _place(self, message: Any) -> None:
        frame = message.header.frame_id
        parent = self._lookup(frame, read_stamp(message.header)) or self._lookup(frame, 0.0)
        if parent is None:
            self._ray = None
            self._problems.note(Problem.NO_TRANSFORM, f"from {frame!r}, for pointing")
            return
        self._unplaced, last = None, self._ray
        along_x = Pointing((0.0, 0.0, 0.0), (1.0, 0.0, 0.0))
        ray = (parent @ Pose.from_message(message.pose)).ray(along_x)
        if fault := pointing_fault(ray):
            self._ray = None
            self._problems.note(Problem.BAD_VALUE, f"pointing: {fault}")
        elif (
            last is None
            or math.dist(last.origin, ray.origin) > _MOVE
            or math.dist(last.direction, ray.direction) > _TURN
        ):
            self._ray = ray

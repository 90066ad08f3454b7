"""Where the person and the robot are, from a TF frame or a pose topic."""

import math

from geometry_msgs.msg import PoseStamped

from spatial_ref.perception.poses import Pose, read_stamp
from spatial_ref.ros.inputs import Input
from spatial_ref.ros.running import BaseNode
from spatial_ref.ros.transforms import Transforms
from spatial_ref.scene.limits import MAX_METRES
from spatial_ref.scene.model import Viewpoint


class ViewpointSource:
    """One party's viewpoint: that of `frame` while TF has it, or else the last `<who>_pose`."""

    def __init__(
        self, node: BaseNode, transforms: Transforms, who: str, frame: str, timeout: float
    ) -> None:
        self.frame = frame
        self._health = node.health
        self._transforms = transforms
        self._who = who
        self._timeout = timeout
        self._unplaced: PoseStamped | None = None
        self._placed: Pose | None = None
        Input(node, PoseStamped, f"{who}_pose", self._take)

    def viewpoint(self, now: float) -> Viewpoint | None:
        """Return the current viewpoint in the fixed frame, if it is known."""
        if self._unplaced:
            self._place(self._unplaced)
        pose = (
            self._latest(self.frame, now - self._timeout) if self.frame else None
        ) or self._placed
        if pose is None:
            return None
        if not (math.hypot(*pose.position) <= MAX_METRES and math.isfinite(sum(pose.orientation))):
            self._report(f"position {pose.position}, orientation {pose.orientation}")
            return None
        return pose.viewpoint()

    def _take(self, message: PoseStamped) -> None:
        self._unplaced = message

    def _place(self, message: PoseStamped) -> None:
        """Put a pose into the fixed frame once, so that it stays when its sensor moves."""
        frame, stamp = message.header.frame_id, read_stamp(message.header)
        # A viewpoint is rough anyway: where TF lags behind, its latest transform will do.
        if parent := self._transforms.lookup(frame, stamp) or self._latest(
            frame, stamp - self._timeout
        ):
            self._placed, self._unplaced = parent @ Pose.from_message(message.pose), None

    def _latest(self, frame: str, since: float) -> Pose | None:
        pose = self._transforms.lookup(frame, 0.0, since)
        if pose is None:
            self._report(f"no recent transform from {frame!r} to {self._transforms.fixed_frame!r}")
        return pose

    def _report(self, reason: str) -> None:
        self._health.report(self._who, f"The {self._who}'s pose cannot be used: {reason}.")

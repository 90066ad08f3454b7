"""Where frames are: the only use of tf2."""

from typing import Any

from rclpy.clock import JumpThreshold
from rclpy.duration import Duration
from rclpy.time import Time

from spatial_ref.perception.poses import Pose, read_stamp
from spatial_ref.ros.running import BaseNode

try:
    import tf2_ros
except ImportError:
    tf2_ros = None

# Nanoseconds. As a float, a stamp can round to just after the newest transform, of the same time.
_ROUNDING = 1_000


if tf2_ros:

    class _Buffer(tf2_ros.Buffer):
        """Keeps its static transforms, which are sent only once. Lyrical's `clear` drops them."""

        def __init__(self) -> None:
            self._static: dict[str, tuple[Any, str]] = {}
            super().__init__()

        def set_transform_static(self, transform: Any, authority: str) -> None:
            self._static[transform.child_frame_id] = transform, authority
            super().set_transform_static(transform, authority)

        def clear(self) -> None:
            super().clear()
            for transform, authority in list(self._static.values()):
                super().set_transform_static(transform, authority)


class Transforms:
    """The poses of frames in the fixed frame."""

    def __init__(self, node: BaseNode, fixed_frame: str) -> None:
        self.fixed_frame = fixed_frame
        self._health = node.health
        if tf2_ros:
            self._buffer = _Buffer()
            self._listener = tf2_ros.TransformListener(self._buffer, node)
            # tf2 ignores transforms older than those it holds, as after a simulation's reset.
            self._on_jump = node.get_clock().create_jump_callback(
                JumpThreshold(min_forward=None, min_backward=Duration(seconds=-1)),
                post_callback=lambda _: self._buffer.clear(),
            )

    def lookup(self, frame: str, stamp: float, since: float = 0.0) -> Pose | None:
        """Return a frame's pose at a time, or None if that is not known. It never waits.

        A stamp of 0 asks for the latest pose, which must be static or not from before `since`.
        """
        if (frame := frame.lstrip("/")) in ("", self.fixed_frame):
            return Pose()
        if not tf2_ros:
            self._health.report("tf2", f"tf2_ros is not installed, so {frame!r} cannot be placed.")
            return None
        time = Time(nanoseconds=max(0, round(stamp * 1e9) - _ROUNDING))
        try:
            found = self._buffer.lookup_transform(self.fixed_frame, frame, time)
        except tf2_ros.TransformException:
            return None
        return None if 0 < read_stamp(found.header) < since else Pose.from_message(found.transform)

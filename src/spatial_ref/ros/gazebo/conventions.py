"""How Gazebo's stamps and cameras differ from those of ROS."""

from typing import Any

from spatial_ref.perception.poses import Pose

OPTICAL = Pose(orientation=(-0.5, 0.5, -0.5, 0.5))  # in a camera's frame, which looks along x


def seconds(message: Any) -> float:
    """Return the simulated time of a message."""
    return float(message.header.stamp.sec + message.header.stamp.nsec * 1e-9)

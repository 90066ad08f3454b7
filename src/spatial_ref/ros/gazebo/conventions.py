"""How Gazebo's stamps differ from those of ROS."""

from typing import Any


def seconds(message: Any) -> float:
    """Return the simulated time of a message."""
    return float(message.header.stamp.sec + message.header.stamp.nsec * 1e-9)

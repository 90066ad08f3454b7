"""Replaying a recorded bag through the tracker, with no ROS installed."""

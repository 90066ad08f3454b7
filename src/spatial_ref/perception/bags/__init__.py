"""Reading a recorded bag, with no ROS installed."""

"""The nodes as processes over real ROS, set up to be loaded and timed."""

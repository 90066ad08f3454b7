"""Detectors' messages, depth, colours and bags, into detections. Nothing here imports ROS."""

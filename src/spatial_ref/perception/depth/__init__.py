"""From a depth image and 2D detections to upright boxes that rest on their supports."""

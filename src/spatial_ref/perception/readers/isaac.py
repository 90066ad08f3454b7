"""Isaac ROS FoundationPose: one detector that reports on two topics.

It estimates a pose once, tracks from there, and estimates afresh every 20 s or so. Taken as a
detector of its own, the estimate would go on saying that the object is where it first was.
"""

import re

_OUTPUT = re.compile(r"(^|/)(?:pose_estimation|tracking)/output$")


def detector_of(topic: str) -> str:
    """Return one name for all the topics of a detector. Its launch files also use `output`."""
    return _OUTPUT.sub(r"\1output", topic)

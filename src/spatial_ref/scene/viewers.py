"""Taking a detected person as the one who talks, where no viewpoint is given."""

import math
from dataclasses import replace

from spatial_ref.lexicon.nouns import noun
from spatial_ref.scene.model import Scene, Viewpoint

_EYES = 0.42  # of a person's height, above the centre of their box
_LEAD = 1.5  # how many times farther from the robot any other person must be


def with_detected_person(scene: Scene) -> Scene:
    """Return the scene with the only person in view, or the plainly nearest, facing the robot."""
    if scene.person:
        return scene
    robot = scene.robot
    boxes = [x.box for x in scene.objects if x.box and not x.remembered and _is_person(x.type)]
    if robot:
        ranges = [math.dist(box.position[:2], robot.position[:2]) for box in boxes]
        boxes = [box for box, far in zip(boxes, ranges, strict=True) if far <= _LEAD * min(ranges)]
    if len(boxes) != 1:
        return scene
    x, y, z = boxes[0].position
    yaw = math.atan2(robot.position[1] - y, robot.position[0] - x) if robot else None
    return replace(scene, person=Viewpoint((x, y, z + _EYES * boxes[0].size[2]), yaw))


def _is_person(label: str) -> bool:
    found = noun(label)
    return found.name == "person" or "person" in found.kinds

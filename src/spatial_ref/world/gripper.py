"""What the robot holds goes where the robot goes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Box, Viewpoint
from spatial_ref.world.overlap import are_alike
from spatial_ref.world.track import Track

_REACH = 0.5  # metres from the robot's head, on the level, at which a thing is carried at most
_IN_HAND = 0.5  # metres from there, within which a like detection is of the held thing
_LIFTING = 2.0  # seconds after a grasp in which it may still be detected where it stood


@dataclass
class _Grip:
    taken_from: Box
    time: float
    relative: Box | None = None  # to the robot, once its pose is known
    is_exact: bool = False  # someone reports where it is


class Gripper:
    """The held things. Unless told where they are, it keeps them in front of the robot."""

    def __init__(self) -> None:
        self.grips: dict[Track, _Grip] = {}
        self._robot: Pose | None = None
        self._is_head = False

    def grasp(self, track: Track, now: float, box: Box | None = None) -> None:
        """Take hold of a thing, or say where a held one is."""
        grip = self.grips.setdefault(track, _Grip(track.box, now))
        track.held = True
        if box:
            grip.is_exact = True
            track.put(box)
        self._carry(track, grip)

    def release(self, track: Track) -> None:
        """Let go of a thing, if it is held."""
        self.grips.pop(track, None)
        track.held = False

    def move(self, view: Viewpoint | None, is_head: bool) -> None:
        """Follow the robot's head or, where that is unknown, its camera."""
        if view and (is_head or not self._is_head):
            self._robot, self._is_head = Pose.level(view.position, view.yaw or 0.0), is_head
            for track, grip in self.grips.items():
                self._carry(track, grip)

    def without_held(self, detections: Sequence[Detection], now: float) -> list[Detection]:
        """Leave out the detection of each held thing, among some that match nothing else."""
        rest = list(detections)
        for track, grip in self.grips.items():
            like = [each for each in rest if are_alike(each.label, track.label.shown)]
            places = [track.box, *[grip.taken_from] * (now - grip.time < _LIFTING)]
            for each in like:
                distance = min(math.dist(each.box.position, box.position) for box in places)
                if distance <= _IN_HAND or each.id in track.own_ids.values():
                    rest.remove(each)
                    break
        return rest

    def _carry(self, track: Track, grip: _Grip) -> None:
        if self._robot is None or grip.is_exact:
            return
        if grip.relative is None:
            box = self._robot.inverse().box(track.box)
            x, y, z = box.position
            scale = min(1.0, _REACH / (math.hypot(x, y) or 1.0))
            grip.relative = Box((x * scale, y * scale, z), box.size, box.orientation)
        if (box := self._robot.box(grip.relative)) != track.box:
            track.put(box)

"""Where the camera has looked, which tells a thing that appears from one that is first seen."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from spatial_ref.perception.camera import Camera
from spatial_ref.perception.poses import Point, Pose

_CELL = 0.5  # metres, and half as many radians: nearer poses count as one
_MOST_VISITS = 2000
_NEARBY = 0.75  # metres between two cameras that see past the same walls
_EARLIER = 1.0  # seconds before a thing turned up, in which it may have been missed


@dataclass
class Visit:
    """The first view from a pose, and how long the camera has been about there."""

    camera: Camera
    since: float
    seconds: float = 0.0


class Visits:
    """The poses that the camera had last."""

    def __init__(self) -> None:
        self._visits: dict[tuple[int, ...], Visit] = {}

    def note(self, camera: Camera, now: float, seconds: float) -> None:
        """Count some time at a pose."""
        numbers = (*camera.pose[:3, 3].tolist(), *(2 * camera.pose[:3, 2]).tolist())
        cell = tuple(round(number / _CELL) for number in numbers)
        visit = self._visits.pop(cell) if cell in self._visits else Visit(camera, now)
        self._visits[cell] = visit
        visit.seconds += seconds
        if len(self._visits) > _MOST_VISITS:
            del self._visits[next(iter(self._visits))]

    def before(self, time: float, eye: Point) -> Iterator[Visit]:
        """Yield the visits near a place that began well before a time, the latest first."""
        for visit in reversed(self._visits.values()):
            if visit.since < time - _EARLIER and (
                math.dist(visit.camera.placement.position, eye) <= _NEARBY
            ):
                yield visit

    def shift(self, shift: Pose) -> None:
        """Move the poses with the map."""
        visits, matrix, self._visits = self._visits.values(), shift.matrix(), {}
        for visit in visits:
            self.note(
                replace(visit.camera, pose=matrix @ visit.camera.pose), visit.since, visit.seconds
            )

"""When and from where one thing was seen, and how long it has been looked for in vain."""

import math
from collections import deque

from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Vector

_VANTAGES = 8  # kept for each thing
_VANTAGE_SPACING = 0.4  # metres
_LEAST_LOOKS = 3  # that miss a thing, before it can be gone
_GAP_RATE = 0.1  # the share of each sighting in the mean of the misses before a sighting
_GAPS = 10  # times that mean: chance gives a run this long about once in a thousand
_ESTABLISHED = 0.5  # seconds in view, below which it may well be a false detection
_BRIEF = 2.5  # seconds in view: few false detections last longer
_SURE = 5.0  # seconds in view, from which it must be missed for the whole absence time
_STILL = 0.02  # metres and radians


class Evidence:
    """A thing that the detector often misses must be missed for longer to be gone."""

    def __init__(self, now: float) -> None:
        self.seen_at = now
        self.seen_for = 0.0  # seconds, in all
        self.vantages: deque[Vector] = deque(maxlen=_VANTAGES)  # places that it was seen from
        self.eye: Pose | None = None  # at the last sighting
        self.resting_eye: Pose | None = None  # at the last one from a camera that stood still
        self.company: frozenset[str] = frozenset()  # the ids in view at the last sighting
        self.popped_up = False  # in a place that had just been in plain view
        self.glimpse: tuple[Vector, float] | None = None  # where else it was seen, too briefly
        self.missed_looks = 0
        self._missed_for = 0.0
        self._mean_gap = 0.0

    def see(self, now: float, interval: float, eye: Pose | None, is_resting: bool) -> None:
        """Note a sighting, `interval` seconds after the detector's message before."""
        self.seen_at = now
        self.seen_for += interval
        self._mean_gap += _GAP_RATE * (self.missed_looks - self._mean_gap)
        self.missed_looks, self._missed_for = 0, 0.0
        if eye and not (is_resting and self.resting_eye is eye):
            self.eye = eye
            self.resting_eye = eye if is_resting else self.resting_eye
            if all(math.dist(eye.position, at) > _VANTAGE_SPACING for at in self.vantages):
                self.vantages.append(eye.position)

    def begin_anew(self, now: float) -> None:
        """Note that the robot itself has put the thing somewhere, so it is real."""
        self.seen_at, self.seen_for = now, max(self.seen_for, _ESTABLISHED)
        self.missed_looks, self._missed_for = 0, 0.0
        self.eye, self.resting_eye, self.company = None, None, frozenset()
        self.vantages.clear()

    def miss(self, seconds: float) -> None:
        """Note that a message lacked the thing, although its place was in plain view."""
        self.missed_looks += 1
        self._missed_for += seconds

    def is_refuted(self, absence_time: float) -> bool:
        """Has it been missed for long enough? What was seen only briefly is refuted sooner."""
        needed = absence_time * self.sureness
        usual = 0.0 if self.is_brief else _GAPS * self._mean_gap
        enough_looks = self.missed_looks >= _LEAST_LOOKS + usual - 0.5
        return enough_looks and self._missed_for >= needed

    @property
    def sureness(self) -> float:
        """From 0 for a glimpse to 1 for a thing that has been watched for some seconds."""
        return min(1.0, self.seen_for / _SURE)

    @property
    def is_established(self) -> bool:
        """Was it seen for more than a glimpse?"""
        return self.seen_for >= _ESTABLISHED

    @property
    def is_brief(self) -> bool:
        """Could a false detection have lasted this long?"""
        return self.seen_for < _BRIEF

    def was_seen_at_rest_from(self, eye: Pose) -> bool:
        """Is this just where a still camera saw it from?"""
        return self.resting_eye is not None and is_same_view(eye, self.resting_eye)

    def shift(self, shift: Pose) -> None:
        """Move the places with the map."""
        self.glimpse = self.glimpse and (shift.point(self.glimpse[0]), self.glimpse[1])
        self.vantages = deque(map(shift.point, self.vantages), _VANTAGES)
        self.eye = self.eye and shift @ self.eye
        self.resting_eye = self.resting_eye and shift @ self.resting_eye


def is_same_view(eye: Pose, other: Pose) -> bool:
    """Do two poses differ by no more than a standing robot's do?"""
    return eye.is_near(other, _STILL, _STILL)

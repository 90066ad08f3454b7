"""Moving with the map those things that were last seen before it shifted.

A shift may be noticed late, when some things have already been found on the new map. They must
not be moved twice, and they tell when it happened.
"""

import math
from collections import deque
from dataclasses import replace

from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Vector
from spatial_ref.world.drift import Shift
from spatial_ref.world.overlap import is_smaller
from spatial_ref.world.things import Things
from spatial_ref.world.track import Track

_SAME = 0.12  # metres between two places
_SAME_VISIT = 20.0  # seconds
_MOST_KEPT = 20


class Shifting:
    """Applies shifts, and remembers the last few jumps."""

    def __init__(self, things: Things) -> None:
        self._things = things
        self._jumps: deque[tuple[float, Pose]] = deque(maxlen=_MOST_KEPT)

    def apply(self, shift: Shift, now: float) -> tuple[bool, list[Track]]:
        """Return whether it is the whole map's, and the tracks that were on the new one already."""
        start, end = -math.inf, math.inf
        is_jump = shift.is_jump
        if is_jump and (mistaken := self._undone_by(shift)) is not None:
            start, end = shift.last_seen - _SAME_VISIT, mistaken
        elif is_jump:
            end = self._moment(shift)
            self._jumps.append((now, shift.pose))
        settled = []
        for track in (each for each in self._things if not each.held):
            mean, goal = track.position.mean, shift.pose.point(track.anchor)
            has_followed = math.dist(mean, goal) < math.dist(mean, track.anchor)
            is_due = track in shift.moved or start <= track.evidence.seen_at < end
            if track in shift.in_place or has_followed or not (is_due and track.confirmed):
                track.anchor, track.home = track.mean_box.position, track.box
                track.anchored = track.evidence.seen_at
                settled.append(track)
                continue
            if math.dist(mean, track.anchor) < math.dist(goal, track.anchor):
                track.box = replace(track.box, position=track.anchor)  # it had begun to follow
            # Drift builds up with time, so what was seen more lately has had less of it.
            age, full_age = now - track.anchored, now - shift.anchored
            is_full = is_jump or track in shift.moved or age + _SAME_VISIT >= full_age
            track.shift(shift.pose if is_full else Pose().towards(shift.pose, age / full_age))
            if not track.remembered or track in shift.moved:
                track.anchored = now
            self._things.touch(track)
        return start == -math.inf, [
            each for each in settled if each.evidence.seen_at > shift.last_seen
        ]

    def _undone_by(self, shift: Shift) -> float | None:
        """Return the time of the jump that these things were wrongly moved with, if any."""
        for time, pose in reversed(self._jumps):
            if time > shift.last_seen and _is_same(
                (shift.pose @ pose).point(shift.place), shift.place
            ):
                return time
        return None

    def _moment(self, shift: Shift) -> float:
        """Return when a thing was first found on the shifted map: as moved, or as a second one."""
        times = [math.inf]
        for track in self._things:
            if track.step and track.step[0] > shift.last_seen:
                time, start, end = track.step
                times += [time] * _is_same(shift.pose.point(start), end)
            if track.born > shift.last_seen and self._has_twin(track, shift.pose):
                times.append(track.born)
        return min(times)

    def _has_twin(self, track: Track, shift: Pose) -> bool:
        place = shift.inverse().point(track.box.position)
        return any(
            old.label.shown == track.label.shown
            and old.evidence.seen_at < track.born
            and _is_same(old.box.position, place)
            and not (is_smaller(old.box, track.box) or is_smaller(track.box, old.box))
            for old in self._things.near([place], _SAME)
        )


def _is_same(first: Vector, second: Vector) -> bool:
    return math.dist(first, second) <= _SAME

"""Whose place must be in view, where the camera's field of view is unknown."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

import numpy as np

from spatial_ref.perception.poses import Pose, corners, holds
from spatial_ref.perception.solids import Solids
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Vector
from spatial_ref.world.track import Track

_BESIDE = 0.3  # metres from a box that is still seen


def vouched_for(
    missing: Iterable[Track], in_view: Mapping[str, Track], sensor: Pose | None
) -> Iterator[Track]:
    """Yield the missing things whose view is shown to be the one that they were last seen in.

    Either the camera is where it stood then, or the things around them are all still seen.
    """
    for track in missing:
        company = track.evidence.company
        is_same_pose = sensor is not None and track.evidence.was_seen_at_rest_from(sensor)
        if not (is_same_pose or len(company & in_view.keys()) * 2 >= max(1, len(company) - 1)):
            continue
        others = [other for other in in_view.values() if other is not track]
        if any(_may_hide(other, track, sensor) for other in others):
            continue
        witnesses = [other for other in others if other.id in company]
        if is_same_pose or (witnesses and _is_among(track, witnesses)):
            yield track


def _may_hide(other: Track, track: Track, sensor: Pose | None) -> bool:
    place = track.box.position
    if kind(other.label.shown).closed and holds(other.box, place):
        return True
    if other.id in track.evidence.company and other.placed < track.evidence.seen_at - 1.0:
        return False
    if sensor:
        return bool(Solids([other.box]).spans(np.array(sensor.position), np.array([place]))[0] < 1)
    is_new = other.id not in track.evidence.company or other.placed > track.evidence.seen_at
    return is_new and max(other.box.size) > max(track.box.size)


def _is_among(track: Track, witnesses: list[Track]) -> bool:
    """A field of view is convex, so it has whatever lies between the things in it."""
    place = track.box.position
    is_only_loss = len(witnesses) == len(track.evidence.company - {track.id})
    return (
        _surround(place, (each.box.position for each in witnesses))  # usually, and it is quick
        or (is_only_loss and any(holds(each.box, place, _BESIDE) for each in witnesses))
        or _surround(place, (at for each in witnesses for at in corners(each.box)))
    )


def _surround(place: Vector, points: Iterable[Vector]) -> bool:
    bearings = sorted(math.atan2(y - place[1], x - place[0]) for x, y, _ in points)
    return all(b - a < math.pi for a, b in pairwise([*bearings, bearings[0] + math.tau]))

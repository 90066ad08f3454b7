"""Whose place must be in view, where the camera's field of view is unknown."""

import math
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from spatial_ref.perception.poses import Pose, corners
from spatial_ref.perception.solids import Solids
from spatial_ref.relations.kinds import kind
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
    place = np.array(track.box.position)
    if kind(other.label.shown).closed and Solids([other.box]).hold(place)[0]:
        return True
    if other.id in track.evidence.company and other.placed < track.evidence.seen_at - 1.0:
        return False
    if sensor:
        return bool(Solids([other.box]).spans(np.array(sensor.position), place[None])[0] < 1)
    is_new = other.id not in track.evidence.company or other.placed > track.evidence.seen_at
    return is_new and max(other.box.size) > max(track.box.size)


def _is_among(track: Track, witnesses: list[Track]) -> bool:
    """A field of view is convex, so it has whatever lies between the things in it."""
    x, y, _ = place = track.box.position
    is_only_loss = len(witnesses) == len(track.evidence.company - {track.id})
    if (
        is_only_loss
        and Solids([each.box for each in witnesses]).hold(np.array(place), _BESIDE).any()
    ):
        return True
    bearings = sorted(math.atan2(b - y, a - x) for w in witnesses for a, b, _ in corners(w.box))
    return bool(np.diff([*bearings, bearings[0] + math.tau]).max() < math.pi)

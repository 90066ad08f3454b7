"""Whose place must be in view, where the camera's field of view is unknown."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.camera import Array
from spatial_ref.perception.poses import Pose, corners, holds
from spatial_ref.perception.solids import Solids
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Vector
from spatial_ref.world.track import Track

_BESIDE = 0.3  # metres from a box that is still seen

_Flags = NDArray[np.bool_]  # one for each thing in view


def vouched_for(
    missing: Iterable[Track], in_view: Mapping[str, Track], sensor: Pose | None
) -> Iterator[Track]:
    """Yield the missing things whose view is shown to be the one that they were last seen in.

    Either the camera is where it stood then, or the things around them are all still seen.
    """
    view = None
    for track in missing:
        view = view or _View(in_view)
        company = track.evidence.company
        familiar, count = view.those_of(company)
        is_same_pose = sensor is not None and track.evidence.was_seen_at_rest_from(sensor)
        if not (is_same_pose or count * 2 >= max(1, len(company) - 1)):
            continue
        others = view.all_but(track)
        if view.may_hide(track, others, familiar, sensor):
            continue
        if is_same_pose or view.is_among(track, others & familiar):
            yield track


class _View:
    """The things in view as arrays, as each missing thing is held against them all."""

    def __init__(self, in_view: Mapping[str, Track]) -> None:
        self._tracks = list(in_view.values())
        self._rows = {name: row for row, name in enumerate(in_view)}
        rows = [(*each.box.position, max(each.box.size), each.placed) for each in self._tracks]
        table = np.array(rows, float).reshape(-1, 5)
        self._centres, self._longest, self._placed = table[:, :3], table[:, 3], table[:, 4]
        self._closed = np.flatnonzero([kind(each.label.shown).closed for each in self._tracks])
        self._companies: dict[frozenset[str], tuple[_Flags, int]] = {}

    def those_of(self, company: frozenset[str]) -> tuple[_Flags, int]:
        """Return which things have one of these ids, and how many. Most share one company."""
        if company not in self._companies:
            flags = [name in company for name in self._rows]
            self._companies[company] = np.array(flags, bool), sum(flags)
        return self._companies[company]

    def all_but(self, track: Track) -> _Flags:
        others = np.ones(len(self._tracks), bool)
        if track.id in self._rows:
            others[self._rows[track.id]] = False
        return others

    def may_hide(self, track: Track, others: _Flags, familiar: _Flags, sensor: Pose | None) -> bool:
        """Is it inside something closed, or perhaps behind what has come or moved since?"""
        place, seen_at = track.box.position, track.evidence.seen_at
        closed = self._within(place, self._closed[others[self._closed]], 0.0)
        if any(holds(each.box, place) for each in closed):
            return True
        if not sensor:
            is_new = ~familiar | (self._placed > seen_at)
            return bool((others & is_new & (self._longest > max(track.box.size))).any())
        recent = np.flatnonzero(others & (~familiar | (self._placed >= seen_at - 1.0)))
        if not len(recent):
            return False
        enters, _ = self._solids.spans(np.array(sensor.position), np.array([place]), recent)
        return bool((enters < 1).any())

    def is_among(self, track: Track, witnesses: _Flags) -> bool:
        """A field of view is convex, so it has whatever lies between the things in it."""
        place, company, rows = track.box.position, track.evidence.company, np.flatnonzero(witnesses)
        if not len(rows):
            return False
        if _surround(place, self._centres[rows]):  # usually, and it is quick
            return True
        is_only_loss = len(rows) == len(company) - (track.id in company)
        beside = self._within(place, rows, _BESIDE) if is_only_loss else ()
        if any(holds(each.box, place, _BESIDE) for each in beside):
            return True
        return _surround(place, self._corners[rows].reshape(-1, 3))

    def _within(self, place: Vector, rows: NDArray[np.intp], margin: float) -> list[Track]:
        """Return those of some things whose boxes, with a margin, are long enough to reach."""
        distances = np.linalg.norm(self._centres[rows] - place, axis=1)
        return [self._tracks[row] for row in rows[distances <= self._longest[rows] + 2 * margin]]

    @cached_property
    def _solids(self) -> Solids:
        return Solids([each.box for each in self._tracks])

    @cached_property
    def _corners(self) -> Array:
        return np.array([corners(each.box) for each in self._tracks])


def _surround(place: Vector, points: Array) -> bool:
    bearings = np.sort(np.arctan2(points[:, 1] - place[1], points[:, 0] - place[0]))
    widest = (bearings[1:] - bearings[:-1]).max(initial=bearings[0] + math.tau - bearings[-1])
    return bool(widest < math.pi)

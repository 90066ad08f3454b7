"""Whose place a camera has in plain view: in the image, near enough, and with nothing before it.

Depth settles what is in the way. Without it the boxes do; but no detector reports walls, so
something must also vouch for the line of sight. When in doubt, a place is not in view.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.camera import Array, Camera
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.solids import Solids
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Box
from spatial_ref.world.floor_plan import FloorPlan
from spatial_ref.world.look import Depth
from spatial_ref.world.track import Track

# Something that may be in the way: its label, its box, and since when it has been there.
Obstacle = tuple[str, Box, float]

_BORDER = 0.02  # of the image: detectors are poor there
_NEAREST = 0.25  # metres: depth cameras are blind any nearer
_LEAST_ANGLE = 0.04  # radians that a thing must span, unless it has been seen from as far
_MOST = 0.75  # the share of a place that must be in the image, and unhidden
_NEARLY_ALL = 0.85  # likewise by the boxes, which may be smaller than their things
_SAME_VANTAGE = 0.25  # metres beside an earlier line of sight
_CLEARANCE = 0.03  # metres: what ends nearer to a thing than this touches it, and hides nothing
_THINNEST_WALL = 0.1  # metres
_BESIDE = 1.0  # metres from a detection, which shows that no wall is before it
_DEPTH_ERROR = 0.03, 0.01  # metres, and their share of the distance
_WELL_BEFORE = 0.15  # metres: a surface this far in front is not what the thing stood on


class Sight:
    """One camera's view. `obstacles` is called at most once, and only if it is needed."""

    def __init__(
        self,
        camera: Camera,
        depth: Depth | None,
        detections: Sequence[Detection],
        obstacles: Callable[[], list[Obstacle]],
        plan: FloorPlan,
        sight_range: float,
    ) -> None:
        self._camera = camera
        self._eye = camera.pose[:3, 3]
        self._depth = depth
        self._detections = detections
        self._find_obstacles = obstacles
        self._plan = plan
        self._range = sight_range

    def in_plain_view(self, tracks: Sequence[Track]) -> Iterator[Track]:
        """Yield the things that the detector should have found, were they still there."""
        if not tracks:
            return
        at, depths = self._camera.project(np.array([track.box.position for track in tracks]))
        ahead = np.flatnonzero((abs(at - 0.5) < 0.5).all(axis=1) & (depths > _NEAREST))
        if not (
            tracks := [tracks[index] for index in ahead.tolist() if self._is_near(tracks[index])]
        ):
            return
        solids = Solids([track.box for track in tracks])
        samples = solids.samples()
        at, depths = self._camera.project(samples)
        framed = np.asarray((abs(at - 0.5) < 0.5 - _BORDER).all(axis=2))
        for index, (track, inside) in enumerate(zip(tracks, framed, strict=True)):
            familiar = track.evidence.was_seen_at_rest_from(self._camera.placement)
            if not (inside.mean() >= _MOST or (inside[0] and (familiar or track.is_doubtful))):
                continue
            points = samples[index, inside]
            enter, leave = (each[index] for each in solids.spans(self._eye, points))
            rays = at[index, inside], depths[index, inside], enter, leave
            is_empty = self._is_empty(*rays, is_doubtful=track.is_doubtful)
            if is_empty is None:
                is_empty = self._has_no_wall(track) and self._has_no_box(track, points, enter)
            if is_empty:
                yield track

    def _is_near(self, track: Track) -> bool:
        place = track.box.position
        distance = math.dist(place, self._camera.placement.position)
        if distance <= min(self._range, max(track.box.size) / _LEAST_ANGLE):
            return True
        eye = track.evidence.eye
        vantages = (*track.evidence.vantages, *([eye.position] if eye else []))
        return any(distance <= math.dist(place, at) + _CLEARANCE for at in vantages)

    def _is_empty(
        self, at: Array, depths: Array, enter: Array, leave: Array, is_doubtful: bool
    ) -> bool | None:
        """Does the depth image see into the place, and nothing there? None if it has holes."""
        if self._depth is None:
            return None
        columns, rows = (at * self._depth.shape[::-1]).astype(int).T
        measured = self._depth[rows, columns]
        if (valid := measured > 0).mean() < 0.5:
            return None
        error = _DEPTH_ERROR[0] + _DEPTH_ERROR[1] * depths
        # A thin thing cannot be told from what it lies on, so there the detector is believed.
        through = measured >= np.minimum((enter + leave) / 2 * depths, leave * depths - error)
        unhidden = measured >= enter * depths - _WELL_BEFORE
        if is_doubtful:
            return bool(unhidden[valid].mean() >= 0.5)
        return bool(through[valid].mean() >= 0.5 and unhidden[valid].mean() >= _MOST)

    def _has_no_wall(self, track: Track) -> bool:
        place = np.array(track.box.position)
        if self._plan.is_open_between(self._eye, place):
            return True
        if track.evidence.vantages:  # is the camera on a line along which it has been seen?
            lines = np.array(track.evidence.vantages) - place
            offset = self._eye - place
            share = np.clip(lines @ offset / ((lines**2).sum(axis=1) + 1e-9), 0, 1)
            if np.linalg.norm(offset - share[:, None] * lines, axis=1).min() <= _SAME_VANTAGE:
                return True
        if self._detected is None:
            return False
        # Is something detected around it, under it, or beside it and no nearer?
        centres, below = self._detected.centres, place - (0, 0, track.box.size[2] / 2)
        beside = np.linalg.norm(centres - place, axis=1) <= _BESIDE
        ahead = (place - self._eye) / np.linalg.norm(place - self._eye)
        no_nearer = (centres - place) @ ahead >= -_THINNEST_WALL
        return bool(((beside & no_nearer) | self._detected.hold(below, _CLEARANCE)).any())

    def _has_no_box(self, track: Track, points: Array, own_entry: Array) -> bool:
        if self._obstacles is None:
            return True
        solids, since, is_closed = self._obstacles
        around = solids.hold(np.array(track.box.position))
        if (around & is_closed & (solids.halves.min(axis=1) > min(track.box.size))).any():
            return False  # the door may have been shut
        # Its own box, and what it merely stands in, hide nothing; a drawer's chest does.
        is_own = (solids.centres == track.box.position).all(axis=1)
        counts = ~(is_own if kind(track.label.shown).part else around) & ~solids.hold(self._eye)
        eye = track.evidence.eye
        if eye and math.dist(eye.position, self._eye) <= _SAME_VANTAGE / 2:
            counts &= since > track.evidence.seen_at - 1.0  # it was seen past the older ones
        entry = solids.spans(self._eye, points)[0][counts].min(axis=0, initial=np.inf)
        gaps = (own_entry - entry) * np.linalg.norm(points - self._eye, axis=1)
        return bool((gaps <= _CLEARANCE).mean() >= (0.5 if track.is_doubtful else _NEARLY_ALL))

    @cached_property
    def _detected(self) -> Solids | None:
        return Solids([each.box for each in self._detections]) if self._detections else None

    @cached_property
    def _obstacles(self) -> tuple[Solids, Array, NDArray[np.bool_]] | None:
        if not (obstacles := self._find_obstacles()):
            return None
        labels, boxes, since = zip(*obstacles, strict=True)
        return Solids(boxes), np.array(since), np.array([kind(each).closed for each in labels])

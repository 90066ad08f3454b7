"""All tracks, kept so that a frame need not touch those that are out of view."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from spatial_ref.perception.camera import Array
from spatial_ref.perception.poses import Point
from spatial_ref.scene.model import SceneObject
from spatial_ref.world.spheres import Spheres
from spatial_ref.world.track import Track


class Things:
    """The `active` tracks change with every frame. The `stored` ones, oldest first, do not."""

    def __init__(self) -> None:
        self.active: dict[Track, None] = {}
        self.stored: dict[Track, None] = {}
        self.by_id: dict[str, Track] = {}
        self.by_own_id: dict[tuple[str, str], Track] = {}  # by source, and its id there
        self._index: tuple[list[Track], Array] | None = None
        self._is_still = False
        self._spheres: Spheres | None = None
        self._stale: dict[Track, None] = {}
        self._shown: dict[Track, SceneObject] = {}
        self._objects: tuple[SceneObject, ...] | None = ()

    def __iter__(self) -> Iterator[Track]:
        return iter([*self.stored, *self.active])

    def __len__(self) -> int:
        return len(self.active) + len(self.stored)

    def __contains__(self, track: Track) -> bool:
        return track in self.active or track in self.stored

    def activate(self, track: Track) -> None:
        """Add a track, or bring a remembered one back into view."""
        if track in self.stored:
            del self.stored[track]
            self._index = None
            self._stale.update(track.doubters)
        self.active[track] = None
        track.remembered = False

    def store(self, track: Track) -> None:
        """Keep a track as one that is out of view."""
        self.active.pop(track, None)
        self.stored[track] = None
        track.remembered = True
        track.anchor, track.anchored = track.box.position, track.evidence.seen_at
        self.touch(track)

    def touch(self, track: Track) -> None:
        """Note that a track has changed other than by a detection."""
        if track.remembered:
            self._index = None
        self._stale.update({track: None, **track.doubters})

    def rename(self, track: Track, name: str) -> None:
        """Give a track its id, or another."""
        self.by_id.pop(track.id, None)
        track.id, self.by_id[name] = name, track
        self.touch(track)

    def know_as(self, track: Track, source: str, own_id: str) -> None:
        """Note the id, if any, that a detector now has for a track."""
        if own_id and track.own_ids.get(source) != own_id:
            if other := self.by_own_id.get((source, own_id)):
                del other.own_ids[source]
            self.by_own_id.pop((source, track.own_ids.get(source, "")), None)
            track.own_ids[source], self.by_own_id[source, own_id] = own_id, track

    def remove(self, track: Track) -> None:
        """Take a track out."""
        self.active.pop(track, None)
        if track in self.stored:
            del self.stored[track]
            self._index = None
        self._stale.pop(track, None)
        self.by_id.pop(track.id, None)
        for key in track.own_ids.items():
            self.by_own_id.pop(key, None)
        if self._shown.pop(track, None):
            self._objects = None

    def near(self, points: Sequence[Point], metres: float) -> list[Track]:
        """Return the active tracks, and the stored ones that reach this near to any point."""
        return [*self.active, *self._stored_near(points, metres)]

    def touching(self, track: Track, point: Point, metres: float) -> list[Track]:
        """Return `near`. While `standing_still`, leave out the active that cannot touch a track."""
        if not self._is_still:
            return self.near([point], metres)
        self._spheres = self._spheres or Spheres(self.active)
        active = [each for each in self._spheres.meeting(track) if each in self.active]
        return [*active, *self._stored_near([point], metres)]

    @contextmanager
    def standing_still(self) -> Iterator[None]:
        """Promise that no track is measured, moved or activated, so that one index serves all."""
        self._is_still = True
        try:
            yield
        finally:
            self._is_still, self._spheres = False, None

    def _stored_near(self, points: Sequence[Point], metres: float) -> list[Track]:
        if not (self.stored and points):
            return []
        from scipy.spatial.distance import cdist

        if self._index is None:
            spheres = [(*track.box.position, max(track.box.size) / 2) for track in self.stored]
            self._index = list(self.stored), np.array(spheres)
        tracks, table = self._index
        centres, reach, given = table[:, :3], table[:, 3] + metres, np.array(points)
        outside = np.maximum(given.min(axis=0) - centres, centres - given.max(axis=0))
        close = np.flatnonzero(outside.max(axis=1) <= reach)
        close = close[cdist(centres[close], given).min(axis=1) <= reach[close]]
        return [tracks[index] for index in close]

    def objects(self, clock_offset: float, hold_back: bool = False) -> tuple[SceneObject, ...]:
        """Return what has an id: the very same tuple for as long as nothing changes.

        With `hold_back`, what only detections have changed is left as it was last shown.
        """
        changing = [each for each in self._stale if each.held or each.remembered]
        for track in changing if hold_back else (*self.active, *self._stale):
            if track.id and (item := track.scene_object(clock_offset)) is not self._shown.get(
                track
            ):
                self._shown[track], self._objects = item, None
        if not hold_back:
            self._stale.clear()
        if self._objects is None:
            self._objects = tuple(self._shown.values())
        return self._objects

"""A depth frame's sightings become the boxes of tracks, each fused from many views.

The tracker still decides what is believed, remembered and gone.
"""

import math
from collections import deque
from dataclasses import dataclass
from itertools import compress

import numpy as np

from spatial_ref.perception.depth.lifting import Lifted
from spatial_ref.perception.depth.pairing import are_one, near, pair
from spatial_ref.perception.depth.shapes import shape_of
from spatial_ref.perception.depth.sighting import FLOOR, SURFACE, Extent, Sighting
from spatial_ref.perception.depth.surfaces import SAME_LEVEL
from spatial_ref.perception.depth.views import Views
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.known import Known
from spatial_ref.perception.poses import Pose
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.world.detector_rhythm import Source
from spatial_ref.world.history import History
from spatial_ref.world.things import Things
from spatial_ref.world.track import Track

_MOST_BARE = 30  # surfaces that have no name and carry nothing, kept in case they come to
_REACH = 0.5  # metres around a sighting's box, in which its track is looked for
_LEAP = 0.25, 0.35  # metres and radians between two frames that are no part of one stream
_DOUBTS = 3, 7  # places that a thing detected from only one may be missed from: unsure, and sure
_FEWEST_LANDMARKS = 3
_NARROWEST_TOP = 0.25  # metres
_SURE = 0.85  # a score


@dataclass(frozen=True)
class Fused:
    """A thing in this frame: its box from all views so far, and its track if it has one."""

    detection: Detection
    views: Views
    track: Track | None
    is_newly_named: bool  # it was only a surface, so its id no longer suits it


class Fusing:
    """Pairs sightings with tracks, and keeps each track's `views`."""

    def __init__(
        self, things: Things, known: Known, history: History, settings: TrackerSettings
    ) -> None:
        self._things, self._known, self._history = things, known, history
        self._settings = settings
        self.floor: float | None = None  # its height
        self.stands_alone = False  # the last frame: no second opinion of its view will come
        self._bare: deque[Views] = deque(maxlen=_MOST_BARE)
        self._eye: Pose | None = None

    def take(self, lifted: Lifted, detector: Source) -> list[Fused]:
        """Add a frame's sightings to the views of their things."""
        eye = detector.look.eye
        assert lifted.cloud and eye
        has_leapt = self._eye is not None and not eye.is_near(self._eye, *_LEAP)
        self.stands_alone = has_leapt or (detector.sent_snapshot and detector.messages > 1)
        self.floor, self._eye, sightings = lifted.floor, eye, lifted.sightings
        tracks = {_views_of(track): track for track in self._around(sightings)}
        known = [*tracks, *self._bare]
        pairs, seen = pair(sightings, known), {}
        for index, sighting in enumerate(sightings):  # surfaces come before what rests on them
            views = known[pairs[index]] if index in pairs else Views(sighting)
            seen[sighting] = views
            support = seen.get(sighting.support) if sighting.support else None
            views.add(sighting, lifted.cloud, self.floor, support)
        present = dict.fromkeys(seen.values())
        detected = [views for sighting, views in seen.items() if sighting.detection]
        for views in detected:
            views.company.update(other.key for other in detected)
        self._merge(present, tracks)
        carrying = {views.support for views in present}
        solids = [views for views in (*tracks, *present) if views.rim is None]
        for views in list(tracks):  # a sofa may be detected later than its seat
            if views.label == SURFACE and not self._is_news(views, True, solids):
                self._drop(tracks.pop(views))
        fused = []
        for views in present:
            if views in self._bare:
                self._bare.remove(views)
            if views in tracks or self._is_news(views, views in carrying, solids):
                own = tracks.get(views)
                is_named = own is not None and own.id.startswith(SURFACE) and views.label != SURFACE
                fused.append(Fused(views.detection(), views, own, is_named))
            else:
                self._bare.append(views)
        return fused

    def follow(self, fused: Fused, source: str, now: float) -> Track:
        """Return a thing's track, brought up to date or newly made."""
        track = fused.track or Track(fused.detection, now, self._settings)
        track.hits += fused.track is not None
        if self.stands_alone:
            track.hits = max(track.hits, self._settings.confirm_count)
        if not any(other != source for other in track.reported_by):  # a 3D detector knows better
            self._correct(track, fused, now)
        return track

    def _correct(self, track: Track, fused: Fused, now: float) -> None:
        """Give a track what its views now say. In a stream, its box ignores small changes."""
        views, found, home = fused.views, fused.detection, track.home
        shown = Extent.of(track.box)
        least = self._settings.min_move
        slack = min(least + max(found.box.size_error), 3 * least) / 2
        is_same = (
            min(*shown.shared(views.extent, slack), *views.extent.shared(shown, slack)) > 0.999
        )
        is_surer = sum(found.box.size_error) < sum(track.box.size_error) / 2
        if (self.stands_alone and track.box != found.box) or is_surer or not is_same:
            track.put(found.box)
            track.home = home
            if track.id and track.confirmed:
                self._history.follow(track, now)
        track.views = views
        track.label.restart(found.label)
        track.attributes = found.attributes or track.attributes
        if found.color:
            track.color.restart(found.color)
        if self.stands_alone:
            track.camera_color = None
        if views.color or track.camera_color:
            track.see_color(views.color, now)

    def still_there(self, lifted: Lifted) -> set[Track]:
        """Return the undetected things whose place is not empty, and drop the false among them.

        A chair's box is mostly air, so seeing through it does not show that the chair has gone.
        """
        assert lifted.cloud
        eye, there = lifted.cloud.eye, set()
        around = self._things.near([eye.tolist()], 2 * self._settings.sight_range)
        places = np.array([track.box.position for track in around]).reshape(-1, 3)
        for track in compress(around, lifted.cloud.project(places.T)[3]):
            if track.reported_by or track.held or not (track.views or any(track.box.size_error)):
                continue
            views = _views_of(track)
            if lifted.is_unplaced(views.extent):
                there.add(track)
            elif views.rim is None and lifted.is_occupied(views.extent, views.slack(eye)):
                there.add(track)
                if views.doubts(eye) >= _DOUBTS[views.score >= _SURE]:
                    self._drop(track)
            elif views.label == FLOOR:
                there.add(track)
        return there

    def forget(self) -> None:
        """Forget what is known apart from the tracks."""
        self._bare.clear()
        self.floor = None

    def _drop(self, track: Track) -> None:
        self._history.drop(track)
        self._history.retract(track.id)

    def _around(self, sightings: list[Sighting]) -> list[Track]:
        """Return the tracks that reach near to a sighting, and the floors, which go on unseen."""
        extents = [each.extent for each in sightings if each.label != FLOOR]
        reach = max((math.hypot(*each.size) / 2 for each in extents), default=0.0)
        around = self._things.near([each.centre.tolist() for each in extents], reach + _REACH)
        floors = (each for each in self._things if each.label.shown == FLOOR)
        return [each for each in dict.fromkeys([*around, *floors]) if not each.held]

    def _merge(self, present: dict[Views, None], tracks: dict[Views, Track]) -> None:
        """Join what has turned out to be one thing. The track that came first goes on."""
        ours, others = list(present), list(dict.fromkeys([*tracks, *self._bare, *present]))
        merged: set[Views] = set()
        close = near([e.extent for e in ours], [e.extent for e in others])
        # There is one floor, however far apart its pieces are.
        floors = np.outer([e.label == FLOOR for e in ours], [e.label == FLOOR for e in others])
        for row, column in np.argwhere(np.logical_or(close, floors)):
            first, second = ours[row], others[column]
            if first is second or not merged.isdisjoint((first, second)):
                continue
            if any(each in tracks and tracks[each].stated for each in (first, second)):
                continue
            if are_one(first, second, second.key in first.company):
                kept, lost = sorted(
                    (first, second), key=lambda e: tracks[e].born if e in tracks else math.inf
                )
                kept.absorb(lost, self.floor)
                merged.add(lost)
                present[kept] = None
                present.pop(lost, None)
                if lost in self._bare:
                    self._bare.remove(lost)
                if track := tracks.pop(lost, None):
                    self._drop(track)

    def _is_news(self, views: Views, carries: bool, solids: list[Views]) -> bool:
        """A level plane is no new object if it is the top of a known one, or bare and nameless."""
        if views.rim is None:
            return True
        middle, level = views.extent.centre[:, None], views.extent.faces[1, 2]
        for item in self._known.objects():
            extent = item.box and Extent.of(item.box)
            if extent and abs(extent.faces[1, 2] - level) < SAME_LEVEL and extent.covers(middle)[0]:
                return False
        if shape_of(views.label).standing and views.extent.size[:2].min() < _NARROWEST_TOP:
            return False  # so far, it may as well be the back of a sofa
        return views.label != SURFACE or (
            carries
            and not any(
                each.extent.covers(middle)[0]
                and each.extent.faces[0, 2] + SAME_LEVEL < level
                and level < each.extent.faces[1, 2] + SAME_LEVEL
                for each in solids
            )
        )


def landmarks(lifted: Lifted | None) -> list[Detection]:
    """Return the small things that a frame shows whole, if enough to tell a shift of the map by."""
    found = [
        Detection(each.label, each.extent.box())
        for each in (lifted.sightings if lifted else ())
        if each.rim is None and each.extent.seen[:, :2].sum() >= 3
        if not shape_of(each.label).standing
    ]
    return found if len(found) >= _FEWEST_LANDMARKS else []


def _views_of(track: Track) -> Views:
    """Return a track's views. One that was loaded, or put somewhere, begins with its box."""
    if track.views is None:
        track.views = Views.of(track.label.shown, track.box, track.shown_color)
    return track.views

"""Looking for what a message lacks: which things are gone, and which have appeared."""

import math
from collections import defaultdict, deque
from collections.abc import Container, Sequence
from itertools import islice

from spatial_ref.perception.camera import Camera
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.known import Known
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.world.furniture import Furniture
from spatial_ref.world.look import Depth, Look
from spatial_ref.world.sight import Obstacle, Sight
from spatial_ref.world.things import Things
from spatial_ref.world.track import Track
from spatial_ref.world.visits import Visits
from spatial_ref.world.witnesses import vouched_for

_INFERRED = 2 / 3  # the weight of a look where it is only inferred that nothing is in the way
_NEIGHBOURHOOD = 2.0  # metres around the things in view, to look for missing ones in
_WATCHED = 1.0  # seconds for which a place must have been seen empty, for a thing to appear there
_MOST_VISITS = 20  # tried for that
_LEAD = 0.5, 3  # seconds and messages without a thing, before it is first detected
_RECENT = 128  # messages of each detector whose cameras are kept for that


class Absence:
    """Weighs each message as evidence about the things that are not in it."""

    def __init__(
        self, things: Things, known: Known, furniture: Furniture, settings: TrackerSettings
    ) -> None:
        self._things = things
        self._known = known
        self._furniture = furniture
        self._settings = settings
        self._cameras: dict[str, deque[tuple[float, Camera]]] = defaultdict(
            lambda: deque(maxlen=_RECENT)
        )
        self.visits = Visits()

    def refuted(
        self,
        look: Look,
        detections: Sequence[Detection],
        source: str,
        now: float,
        seconds: float,
        spared: Container[Track] = (),
    ) -> list[Track]:
        """Count a message, which stands for some seconds, and return what is now known gone."""

        def missing(tracks: Sequence[Track]) -> list[Track]:
            return [track for track in tracks if _is_missing(track, source) and track not in spared]

        if look.complete:
            looked_for = [track for track in missing(list(self._things)) if track.stated]
        elif look.camera:
            self.visits.note(look.camera, now, seconds)
            self._cameras[source].append((now, look.camera))
            around = self._around(look.camera, detections)
            sight = self._sight(look.camera, look.depth, detections, around)
            looked_for = list(sight.in_plain_view(missing(around)))
        else:
            in_view = {track.id: track for track in self._things.active if track.id}
            places = [each.box.position for each in detections]
            if look.sensor:
                around = self._things.near([look.sensor.position], self._settings.sight_range)
            else:
                around = self._things.near(places, _NEIGHBOURHOOD)
            seen = in_view if detections else {}
            looked_for = list(vouched_for(missing(around), seen, look.sensor))
        for track in looked_for:
            track.evidence.miss(seconds * _weight(look, track))
        return [
            each for each in looked_for if each.evidence.is_refuted(self._settings.absence_time)
        ]

    def has_appeared(self, track: Track, look: Look, watching_since: float) -> bool:
        """Was a new thing's place seen empty before? `watching_since`: the view has not changed."""
        if look.camera is None:
            old = [each for each in self._things.active if each.born < track.born - _WATCHED]
            is_watched = look.complete or 2 * len(old) >= len(self._things.active)
            return is_watched and watching_since < track.born - _WATCHED
        around = self._things.near([track.box.position], self._settings.sight_range)
        watched = 0.0
        earlier = self.visits.before(track.born, look.camera.placement.position)
        for visit in islice(earlier, _MOST_VISITS):
            if any(self._sight(visit.camera, None, (), around).in_plain_view([track])):
                watched += min(visit.seconds, track.born - visit.since)
                if watched >= _WATCHED:
                    return True
        return False

    def has_popped_up(self, track: Track, source: str) -> bool:
        """Was its place in plain view just before it was detected? Real things enter the view."""
        earlier = [each for each in self._cameras[source] if each[0] < track.born]
        for time, camera in earlier[-_LEAD[1] :: -1]:
            if time <= track.born - _LEAD[0]:
                around = self._things.near([track.box.position], self._settings.sight_range)
                return any(self._sight(camera, None, (), around).in_plain_view([track]))
        return False

    def _around(self, camera: Camera, detections: Sequence[Detection]) -> list[Track]:
        """Return the tracks as far out as the detector is known to see."""
        eye = camera.placement.position
        farthest = max((math.dist(eye, each.box.position) for each in detections), default=0.0)
        return self._things.near([eye], max(2 * self._settings.sight_range, farthest))

    def _sight(
        self,
        camera: Camera,
        depth: Depth | None,
        detections: Sequence[Detection],
        around: Sequence[Track],
    ) -> Sight:
        def obstacles() -> list[Obstacle]:
            known = [(each.type, each.box, -math.inf) for each in self._known.objects() if each.box]
            return [*known, *((track.label.shown, track.box, track.placed) for track in around)]

        plan, reach = self._furniture.plan, self._settings.sight_range
        return Sight(camera, depth, detections, obstacles, plan, reach)


def _weight(look: Look, track: Track) -> float:
    if not (look.camera or look.complete):
        return _INFERRED * track.evidence.sureness  # so it takes no less long for a brief sighting
    return _INFERRED if look.camera and look.depth is None and track.remembered else 1.0


def _is_missing(track: Track, source: str) -> bool:
    """Only a detector that has found a thing before can miss it, and only while no other has it."""
    if not track.confirmed or track.held or track.reported_by:
        return False
    return source in track.last_seen or not track.last_seen

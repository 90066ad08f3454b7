"""Detections over time become a scene that changes only when the world does."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from spatial_ref.errors import SpatialRefError
from spatial_ref.scene.model import Fact, Scene, SceneObject, Viewpoint, box_fault
from spatial_ref.scene.tracking.detection import Detection
from spatial_ref.scene.tracking.known import Known
from spatial_ref.scene.tracking.matching import coincide, match
from spatial_ref.scene.tracking.names import Names
from spatial_ref.scene.tracking.settings import TrackerSettings
from spatial_ref.scene.tracking.source import Source
from spatial_ref.scene.tracking.steady import steady_viewpoint
from spatial_ref.scene.tracking.track import Track

CLOCK_JUMP = 1.0  # seconds: a clock that goes back by more has been reset


class Tracker:
    """Follows objects through the messages of any number of detectors, in one fixed frame.

    A detection's own id is kept. Others get readable ones: mug_1, mug_2. Times are seconds on
    any one clock, which may jump.
    """

    def __init__(self, settings: TrackerSettings | None = None, furniture: Scene | None = None):
        self.settings = settings or TrackerSettings()
        self._furniture = furniture or Scene()
        self._known = Known()
        self._known.set("", self._furniture.objects, self._furniture.relations)
        self._names = Names()
        self._sources: dict[str, Source] = {}
        self._tracks: list[Track] = []
        self._clock = -math.inf
        self._clock_offset = 0.0
        self._scene = Scene()

    def update(
        self,
        detections: Sequence[Detection],
        stamp: float,
        source: str = "detections",
        view: Viewpoint | None = None,
    ) -> None:
        """Take everything that one detector sees, from `view`. Impossible boxes are left out."""
        if len(detections) > self.settings.max_detections:
            raise SpatialRefError(
                f"{len(detections)} detections are more than max_detections, "
                f"{self.settings.max_detections}."
            )
        now = self._advance(stamp)
        detector = self._sources.setdefault(source, Source(self.settings))
        detector.hear(now, view or self._scene.robot)
        detections = [each for each in detections if box_fault(each.box) is None]
        counts = Counter(detection.id for detection in detections)
        own_ids = [each.id if counts[each.id] == 1 else "" for each in detections]
        matched = self._match(detections, own_ids, source)

        seen = list(matched.values())
        for index, track in matched.items():
            self._observe(track, detections[index], own_ids[index], source, now)
        new = (index for index in range(len(detections)) if index not in matched)
        for index in sorted(new, key=lambda index: -detections[index].score):
            detection = detections[index]
            if own_ids[index] or not any(coincide(detection.box, track.box) for track in seen):
                seen.append(self._begin(detection, own_ids[index], source, now))
        self._count_misses(source)
        self._make_room()

    def set_known(
        self, source: str, objects: Iterable[SceneObject], relations: Iterable[Fact] = ()
    ) -> None:
        """Replace what a source states as fact. Like the furniture, it stays until withdrawn."""
        self._known.set(source, objects, relations)

    def silent_sources(self) -> list[str]:
        """Return the detectors that were streaming and have stopped."""
        since = self._clock - self.settings.silence_time
        return [name for name, each in self._sources.items() if each.streams and each.heard < since]

    def uncolored(self) -> set[str]:
        """Return the ids of the tracked objects whose colour no detector has given."""
        return {track.id for track in self._tracks if track.color.shown is None}

    def see_colors(self, colors: Mapping[str, str | None]) -> None:
        """Take the colours that one camera image shows, by id. None is mixed."""
        for track in self._tracks:
            if track.id in colors:
                track.see_color(colors[track.id], self._clock)

    def scene(
        self, now: float, person: Viewpoint | None = None, robot: Viewpoint | None = None
    ) -> Scene:
        """Return the scene at `now`: the very same object for as long as nothing has changed."""
        now = self._advance(now)
        for track in [track for track in self._tracks if not track.confirmed]:
            self._try_to_confirm(track, now)
        points = [point for track in self._tracks for point in (track.position, track.shape)]
        if any(point.due_for_refining() for point in points):
            for point in points:  # all at once, so that the scene changes once
                point.refine()
        tracked = [track.scene_object() for track in self._tracks if track.id]
        last, given = self._scene, self._furniture
        parts = (
            *self._known.with_tracked(tracked),
            steady_viewpoint(last.person, person or given.person, self.settings),
            steady_viewpoint(last.robot, robot or given.robot, self.settings),
        )
        if parts != (last.objects, last.relations, last.person, last.robot):
            self._scene = Scene(*parts)
        return self._scene

    def _advance(self, time: float) -> float:
        """Let time pass, and return it on a clock that never goes back."""
        if time + self._clock_offset < self._clock - CLOCK_JUMP:
            self._clock_offset = self._clock - time
            self._doubt_everything()
        if time + self._clock_offset > self._clock:
            self._clock = time + self._clock_offset
            self._tracks = [track for track in self._tracks if self._age(track, self._clock)]
        return self._clock

    def _doubt_everything(self) -> None:
        """A simulation or a bag has begun again: only what is seen again stays."""
        self._tracks = [track for track in self._tracks if not track.remembered]
        for track in self._tracks:
            track.confirmed, track.born, track.hits, track.misses = False, self._clock, 0, 0

    def _age(self, track: Track, now: float) -> bool:
        """Work out whether a track is in view. Return False once it is forgotten."""
        in_view_until = -math.inf
        for source, seen in track.last_seen.items():
            detector = self._sources[source]
            if track.last_message[source] == detector.messages:
                seen = track.last_seen[source] = max(seen, detector.current_until(now))
                track.wait(now)
            in_view_until = max(in_view_until, seen + detector.patience)
        track.remembered = now > in_view_until
        return now <= in_view_until + (self.settings.memory_time if track.confirmed else 0.0)

    def _match(
        self, detections: Sequence[Detection], own_ids: Sequence[str], source: str
    ) -> dict[int, Track]:
        """Match by the detector's own ids, and the rest by place."""
        by_id = {track.own_ids[source]: track for track in self._tracks if source in track.own_ids}
        matched = {index: by_id[own] for index, own in enumerate(own_ids) if own in by_id}
        rest = [index for index in range(len(detections)) if index not in matched]
        taken = set(matched.values())
        free = [track for track in self._tracks if track not in taken]
        for row, track in match([detections[i] for i in rest], free, self.settings).items():
            matched[rest[row]] = track
        return matched

    def _begin(self, detection: Detection, own_id: str, source: str, now: float) -> Track:
        track = Track(detection, now, self.settings)
        self._tracks.append(track)
        self._note_sighting(track, own_id, source, now)
        if not track.id and self._sources[source].messages == 1:
            track.id = self._names.new(detection.label, self._ids_in_use())
        return track

    def _observe(
        self, track: Track, detection: Detection, own_id: str, source: str, now: float
    ) -> None:
        leader, last_seen = next(iter(track.last_seen.items()))
        if leader != source and now - last_seen > self.settings.confirm_time:
            track.last_seen[leader] = track.last_seen.pop(leader)  # the next in line takes over
            leader = next(iter(track.last_seen))
        if leader == source and self._sources[source].sent_snapshot and own_id:
            track.restart(detection)
        else:
            if leader == source:  # two detectors never quite agree, so one of them gives the box
                track.measure(detection.box, now)
            track.vote(detection, now)
        track.hits += 1
        self._note_sighting(track, own_id, source, now)

    def _note_sighting(self, track: Track, own_id: str, source: str, now: float) -> None:
        track.last_seen[source] = now
        track.last_message[source] = self._sources[source].messages
        track.remembered = False
        if own_id and own_id != track.own_ids.get(source):
            if not track.id or track.id == track.own_ids.get(source):
                taken = {other.id for other in self._tracks}
                track.id = self._names.new(own_id, taken) if own_id in taken else own_id
            track.own_ids[source] = own_id

    def _count_misses(self, source: str) -> None:
        """Drop what was reported once or twice and then no more: it was never there."""
        message = self._sources[source].messages
        for track in self._tracks:
            track.misses += track.last_message.get(source, message) != message
        self._tracks = [track for track in self._tracks if track.confirmed or track.misses < 3]

    def _try_to_confirm(self, track: Track, now: float) -> None:
        unchallenged = not track.misses and now - track.born >= self.settings.confirm_time
        if track.hits < self.settings.confirm_count and not unchallenged:
            return
        track.confirmed = True
        if track.id:
            return
        for point in (track.position, track.shape):
            point.restart(point.mean, track.hits)
        if (earlier := self._moved_from(track)) is None:
            track.id = self._names.new(track.label.shown, self._ids_in_use())
        else:
            track.id, track.camera_color = earlier.id, earlier.camera_color
            self._tracks.remove(earlier)

    def _moved_from(self, track: Track) -> Track | None:
        """Find the like object that vanished as this one appeared, while the view stood still."""
        source = next(iter(track.last_seen))
        detector = self._sources[source]
        earliest = max(detector.view_changed, track.born - detector.patience)
        vanished = [
            other
            for other in self._tracks
            if other.id
            and not other.own_ids
            and (other.label.shown, other.color.shown) == (track.label.shown, track.color.shown)
            and other.last_message.get(source, detector.messages) != detector.messages
            and earliest <= max(other.last_seen.values()) <= track.born
        ]
        place = track.position.mean
        return min(vanished, key=lambda other: math.dist(other.position.mean, place), default=None)

    def _ids_in_use(self) -> set[str]:
        return {*(track.id for track in self._tracks), *self._known.ids()}

    def _make_room(self) -> None:
        """Past the limit, forget those that have gone unseen the longest."""
        if (excess := len(self._tracks) - self.settings.max_detections) > 0:
            by_age = sorted(self._tracks, key=lambda track: max(track.last_seen.values()))
            forgotten = set(by_age[:excess])
            self._tracks = [track for track in self._tracks if track not in forgotten]

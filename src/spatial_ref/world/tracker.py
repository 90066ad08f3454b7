"""Detections over time become a scene that changes only when the world does."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.known import Known
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Fact, Scene, SceneObject, Viewpoint, box_fault
from spatial_ref.world.detector_rhythm import Source
from spatial_ref.world.ids import Names
from spatial_ref.world.matching import is_another, match, without_doubles
from spatial_ref.world.steady import steady_viewpoint
from spatial_ref.world.track import Track

_MOST_MISSES = 2  # messages without a new object, beyond which it was a false detection
_CLOCK_JUMP = 1.0  # seconds: a clock that goes back by more has been reset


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
        self._skipped: list[Track] = []  # in view before the clock leapt ahead, and then forgotten
        self._skipped_until = -math.inf
        self._shown: list[SceneObject] = []
        self._is_starting = False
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
        detections = [each for each in detections if box_fault(each.box) is None]
        detector = self._sources.setdefault(source, Source(self.settings))
        detector.hear(now, view or self._scene.robot, not detections)
        counts = Counter(detection.id for detection in detections)
        own_ids = [each.id if counts[each.id] == 1 else "" for each in detections]
        matched = self._match(detections, own_ids, source)

        ids, seen, nameless = {track.id for track in (*self._tracks, *self._skipped)}, [], []
        for index, (detection, own_id) in enumerate(zip(detections, own_ids, strict=True)):
            if track := matched.get(index):
                self._observe(track, detection, own_id, source, now)
            elif own_id:
                track = self._begin(detection, source, now)
            else:
                nameless.append(detection)
                continue
            self._take_own_id(track, own_id, source, ids)
            seen.append(track.box)

        nameless.sort(key=lambda detection: -detection.score)
        ids.update(self._known.ids())
        for index in without_doubles([detection.box for detection in nameless], seen):
            track = self._begin(nameless[index], source, now)
            if detector.messages == 1:  # it may be the only one
                track.id = self._names.new(track.label.shown, ids)
        if not detections and detector.is_starting(now):  # it looked away: that refutes nothing
            for track in self._tracks:
                track.confirmed |= bool(track.id) and source in track.last_seen
        self._count_misses(source)
        self._make_room()

    def set_known(
        self, source: str, objects: Iterable[SceneObject], relations: Iterable[Fact] = ()
    ) -> None:
        """Replace what a source states as fact. Like the furniture, it stays until withdrawn."""
        self._known.set(source, objects, relations)

    def silent_sources(self) -> list[str]:
        """Return the detectors that were streaming and have stopped."""
        return [name for name, each in self._sources.items() if each.is_silent(self._clock)]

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
        if unconfirmed := [track for track in self._tracks if not track.confirmed]:
            ids = {*(track.id for track in self._tracks), *self._known.ids()}
            for track in unconfirmed:
                self._try_to_confirm(track, now, ids)
        self._show(now)
        last, given = self._scene, self._furniture
        parts = (
            *self._known.with_tracked(self._shown),
            steady_viewpoint(last.person, person or given.person, self.settings),
            steady_viewpoint(last.robot, robot or given.robot, self.settings),
        )
        if parts != (last.objects, last.relations, last.person, last.robot):
            self._scene = Scene(*parts)
        return self._scene

    def _show(self, now: float) -> None:
        """Bring the shown objects up to date. As a stream starts, they change only once."""
        sources, was_starting = self._sources.values(), self._is_starting
        self._is_starting = all(source.is_starting(now) for source in sources)
        if was_starting and self._is_starting and any(source.messages > 1 for source in sources):
            return
        points = [point for track in self._tracks for point in (track.position, track.shape)]
        if was_starting or any(point.due_for_refining() for point in points):
            for point in points:  # all at once, so that the scene changes once
                point.refine()
        self._shown = [track.scene_object() for track in self._tracks if track.id]

    def _advance(self, time: float) -> float:
        """Let time pass, and return it on a clock that never goes back."""
        if time + self._clock_offset < self._clock - _CLOCK_JUMP:
            self._clock_offset = self._clock - time
            self._doubt_everything()
        if time + self._clock_offset > self._clock:
            self._clock = time + self._clock_offset
            self._forget(self._clock)
        return self._clock

    def _forget(self, now: float) -> None:
        """What is forgotten straight from view gets its id back if it is seen again at once."""
        if now > self._skipped_until:
            self._skipped = []
        kept = []
        for track in self._tracks:
            was_in_view = track.confirmed and not track.remembered
            if self._age(track, now):
                kept.append(track)
            elif was_in_view and not track.own_ids:
                self._skipped.append(track)
                self._skipped_until = now + self.settings.lost_time
        self._tracks = kept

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
        for index, track in list(matched.items()):
            if is_another(detections[index], track, self.settings):  # the id has been reused
                if track.id == own_ids[index]:
                    track.restart(detections[index])
                    track.camera_color = None
                else:
                    del matched[index], track.own_ids[source]
        rest = [index for index in range(len(detections)) if index not in matched]
        taken = set(matched.values())
        free = [track for track in (*self._tracks, *self._skipped) if track not in taken]
        for row, track in match([detections[i] for i in rest], free, self.settings).items():
            matched[rest[row]] = track
            if track in self._skipped:
                self._skipped.remove(track)
                self._tracks.append(track)
        return matched

    def _begin(self, detection: Detection, source: str, now: float) -> Track:
        track = Track(detection, now, self.settings)
        self._tracks.append(track)
        self._note_sighting(track, source, now)
        return track

    def _observe(
        self, track: Track, detection: Detection, own_id: str, source: str, now: float
    ) -> None:
        leader, last_seen = next(iter(track.last_seen.items()))
        if leader != source and now - last_seen > self.settings.confirm_time:
            track.last_seen[leader] = track.last_seen.pop(leader)  # the next in line takes over
            leader = next(iter(track.last_seen))
        first_size = any(detection.box.size) and not any(track.box.size)
        if leader == source and (first_size or (own_id and self._sources[source].sent_snapshot)):
            track.restart(detection)
        else:
            if leader == source:  # two detectors never quite agree, so one of them gives the box
                track.measure(detection.box, now)
            track.vote(detection, now)
        track.hits += 1
        self._note_sighting(track, source, now)

    def _note_sighting(self, track: Track, source: str, now: float) -> None:
        track.last_seen[source] = now
        track.last_message[source] = self._sources[source].messages
        track.remembered = False

    def _take_own_id(self, track: Track, own_id: str, source: str, taken: set[str]) -> None:
        if own_id and own_id != track.own_ids.get(source):
            if not track.id or track.id == track.own_ids.get(source):
                track.id = self._names.new(own_id, taken) if own_id in taken else own_id
                taken.add(track.id)
            track.own_ids[source] = own_id

    def _count_misses(self, source: str) -> None:
        """Drop what was reported once or twice and then no more: it was never there."""
        message = self._sources[source].messages
        for track in self._tracks:
            track.misses += track.last_message.get(source, message) != message
        self._tracks = [
            track for track in self._tracks if track.confirmed or track.misses <= _MOST_MISSES
        ]

    def _try_to_confirm(self, track: Track, now: float, taken: set[str]) -> None:
        unchallenged = not track.misses and now - track.born >= self.settings.confirm_time
        if track.hits < self.settings.confirm_count and not unchallenged:
            return
        track.confirmed = True
        if track.id:
            return
        for point in (track.position, track.shape):
            point.restart(point.mean, track.hits)
        if (earlier := self._moved_from(track)) is None:
            track.id = self._names.new(track.label.shown, taken)
        else:
            track.id, track.camera_color = earlier.id, earlier.camera_color
            self._tracks.remove(earlier)

    def _moved_from(self, track: Track) -> Track | None:
        """Find the like object that vanished as this one appeared, while the view stood still."""
        source = next(iter(track.last_seen))
        detector = self._sources[source]
        if detector.view_changed >= (earliest := track.born - detector.patience):
            return None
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

    def _make_room(self) -> None:
        """Past the limit, forget those that have gone unseen the longest."""
        if (excess := len(self._tracks) - self.settings.max_detections) > 0:
            by_age = sorted(self._tracks, key=lambda track: max(track.last_seen.values()))
            forgotten = set(by_age[:excess])
            self._tracks = [track for track in self._tracks if track not in forgotten]

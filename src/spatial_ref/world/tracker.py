"""Detections over time become tracks, which stay until they are seen to have gone."""

import heapq
import math
from collections.abc import Sequence

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.known import Known
from spatial_ref.perception.poses import Pose
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Box, Scene, SceneObject, Viewpoint, box_fault
from spatial_ref.world.absence import Absence
from spatial_ref.world.ageing import Ageing
from spatial_ref.world.detector_rhythm import Source
from spatial_ref.world.drift import Shift, find_shift
from spatial_ref.world.footing import footed
from spatial_ref.world.furniture import Furniture
from spatial_ref.world.fusing import Fused, Fusing, landmarks
from spatial_ref.world.gripper import Gripper
from spatial_ref.world.grounding import grounded
from spatial_ref.world.history import History
from spatial_ref.world.identity import Identities
from spatial_ref.world.look import Look
from spatial_ref.world.matching import match
from spatial_ref.world.neighbours import Neighbours
from spatial_ref.world.overlap import is_smaller
from spatial_ref.world.shifting import Shifting
from spatial_ref.world.sightings import claimed_by_ids, distinct, observe, with_unique_ids
from spatial_ref.world.things import Things
from spatial_ref.world.track import Track
from spatial_ref.world.visits import Visits

_MOST_MISSES = 2  # messages without a new object, beyond which it was a false detection
_HITS_FOR_A_MISS = 3  # and one more for each of this many with it
_DELIBERATION = 1.5  # seconds that a new object waits for its id, beside a remembered like one
_CLOCK_JUMP = 1.0  # seconds: a clock that goes back by more has been reset


class Tracker:
    """Follows objects through the messages of any number of detectors, in one fixed frame.

    Times are seconds on any one clock, which may jump. Its own `clock` never goes back, and is
    ahead of that one by `clock_offset`.
    """

    def __init__(self, settings: TrackerSettings, furniture: Scene) -> None:
        self.settings = settings
        self.things = Things()
        self.known = Known()
        self.furniture = Furniture(furniture)
        self.gripper = Gripper()
        self.history = History(self.things, self._is_furniture)
        self.identities = Identities(self.things, self.known, self.history, furniture.rooms)
        self.sources: dict[str, Source] = {}
        self.clock, self.clock_offset = -math.inf, 0.0
        self._absence = Absence(self.things, self.known, self.furniture, settings)
        self.fusing = Fusing(self.things, self.known, self.history, settings)
        self._shifting = Shifting(self.things)
        self._neighbours = Neighbours(self.things)
        self._ageing = Ageing(self.things, self.history, self.identities, self.sources, settings)
        self._company: frozenset[str] = frozenset()
        self._is_starting = False
        self.state_furniture()

    def update(
        self,
        detections: Sequence[Detection],
        stamp: float,
        source: str,
        view: Viewpoint | None,
        look: Look,
    ) -> None:
        """Take everything that one detector sees, from `view`. Impossible boxes are left out."""
        if len(detections) > self.settings.max_detections:
            raise SpatialRefError(
                f"{len(detections)} detections are more than max_detections, "
                f"{self.settings.max_detections}."
            )
        now = self.advance(stamp)
        detections = with_unique_ids([each for each in detections if box_fault(each.box) is None])
        detector = self.sources.get(source) or self.sources.setdefault(
            source, Source(self.settings)
        )
        marks = landmarks(look.lifted)
        detector.hear(now, view, look, not (detections or (look.lifted and look.lifted.sightings)))
        self.gripper.move(look.eye.viewpoint() if look.eye else None, is_head=False)

        longest = max((max(each.box.size) for each in detections), default=0.0)
        reach = max(self.settings.max_shift, self.settings.match_distance + longest / 2)
        near = self.things.near([each.box.position for each in (*detections, *marks)], reach)
        near = [track for track in near if not track.held]
        if look.camera:
            around = [(track.label.shown, track.box) for track in near]
            detections = footed(grounded(detections, around), around, look.camera.placement)
        if not look.complete and not self._follow_map([*detections, *marks], near, detector):
            return
        fused = self.fusing.take(look.lifted, detector) if look.lifted else []
        self._take(detections, fused, [each for each in near if each in self.things], source)
        self._confirm()
        spared = self.fusing.still_there(look.lifted) if look.lifted else ()
        detections += [each.detection for each in fused]
        for track in self._absence.refuted(
            look, detections, source, now, detector.interval, spared
        ):
            if track in self.things:
                self.history.gone(track, now)
        if (excess := len(self.things) - self.settings.max_detections) > 0:
            free = (track for track in self.things if not track.held)
            for track in heapq.nsmallest(excess, free, key=lambda each: each.evidence.seen_at):
                self.history.drop(track)

    def advance(self, time: float) -> float:
        """Let time pass, and return it on the clock that never goes back."""
        if time + self.clock_offset < self.clock - _CLOCK_JUMP:
            self.clock_offset = self.clock - time
            self._doubt_the_view()
        if time + self.clock_offset > self.clock:
            self.clock = time + self.clock_offset
            self._confirm()
            self._ageing.pass_time(self.clock)
        return self.clock

    def objects(self) -> tuple[SceneObject, ...]:
        """Return the tracked objects. As a stream starts, they change only once."""
        sources, was_starting = self.sources.values(), self._is_starting
        self._is_starting = all(source.is_starting(self.clock) for source in sources)
        if was_starting and self._is_starting and any(source.messages > 1 for source in sources):
            return self.things.objects(self.clock_offset, hold_back=True)
        points = [at for track in self.things.active for at in (track.position, track.shape)]
        if was_starting or any(point.due_for_refining() for point in points):
            for point in points:  # all at once, so that the scene changes once
                point.refine()
        self._follow_boxes()
        return self.things.objects(self.clock_offset)

    def put_down(self, track: Track, box: Box) -> None:
        """Remember a thing where the robot has left it."""
        now = self.clock if math.isfinite(self.clock) else 0.0
        track.put(box)
        track.evidence.begin_anew(now)
        track.evidence.vantages.extend(
            each.eye.position for each in self.sources.values() if each.eye
        )
        track.placed = track.lost_at = now
        track.reported_by.clear()
        self.things.store(track)
        self.history.note("moved", track, now)

    def forget_all(self) -> None:
        """Keep only the furniture, as it was given, and which ids have been used."""
        for track in self.things:
            self.gripper.release(track)
            self.things.remove(track)
        self.fusing.forget()
        self.history.changes = ()
        self.history.departed.clear()
        self.history.withdrawn.clear()
        self._absence.visits = Visits()
        self.furniture.taken.clear()
        self.furniture.place(Pose())
        self.state_furniture()

    def state_furniture(self) -> None:
        """Make the furniture known, where it now is."""
        self.known.set("", self.furniture.placed.objects, self.furniture.placed.relations)

    def _is_furniture(self, track: Track) -> bool:
        return self.known.covers(track.scene_object(self.clock_offset))

    def _take(
        self, detections: Sequence[Detection], fused: list[Fused], near: list[Track], source: str
    ) -> None:
        things, now, detector = self.things, self.clock, self.sources[source]
        claimed = claimed_by_ids(detections, things, source, detector, self.settings)
        matched = match(detections, near, claimed, self.settings)
        seen = {track: detections[index] for index, track in matched.items()}
        self._neighbours.tie(track for track in seen if track.remembered)
        for track, detection in seen.items():
            observe(track, detection, source, detector, self.settings)
        new = [each for index, each in enumerate(detections) if index not in matched]
        for detection in distinct(
            self.gripper.without_held(new, now), list(seen), self.known.ids()
        ):
            seen[track := Track(detection, now, self.settings)] = detection
            # A first message may be the only one, and an id shows a detector that is sure.
            if detector.messages == 1 or detection.id:
                self.identities.name(track, detection.id)
        for each in fused:
            if each.track or self.gripper.without_held([each.detection], now):
                seen[track := self.fusing.follow(each, source, now)] = each.detection
                is_sure = not track.id and (detector.messages == 1 or each.detection.id)
                if is_sure or (each.is_newly_named and track.id):
                    self.identities.name(track, each.detection.id)
        for track in things.active:
            if track not in seen and source in track.last_seen:
                track.reported_by.discard(source)
                track.misses += 1
                # A detector that has only glimpsed it and then looks away refutes nothing.
                track.confirmed |= bool(track.id) and not detections and detector.is_starting(now)
                if detector.look.camera and not detector.streams:
                    track.last_seen[source] = track.evidence.seen_at
        for track, detection in seen.items():
            things.activate(track)
            things.know_as(track, source, detection.id)
            track.last_seen[source] = now
            track.reported_by.add(source)
            track.evidence.see(now, detector.interval, detector.eye, detector.is_resting)
        for track in [track for track in seen if track.doubters]:
            self.history.reconsider(track)
        if (company := {track.id for track in things.active if track.id}) != self._company:
            self._company = frozenset(company)
        for track in seen:
            track.evidence.company = self._company
        self._follow_boxes()
        self._neighbours.correct(now)

    def _follow_boxes(self) -> None:
        with self.things.standing_still():
            for track in [track for track in self.things.active if track.id]:
                before = track.box
                if track.refresh_box() and track.confirmed and track in self.things:
                    self.history.follow(track, self.clock)
                    if is_smaller(before, track.box):
                        track.wholes = self.settings.confirm_count
                        self.identities.absorb_pieces(track)

    def _follow_map(
        self, detections: Sequence[Detection], near: Sequence[Track], detector: Source
    ) -> bool:
        """Shift everything if the map has. Return False for a message that may be a mere glitch."""
        shift = find_shift(detections, [each for each in near if each.confirmed], self.settings)
        if shift and detector.look.lifted and not shift.is_jump:
            shift = None  # fusing views evens out small errors of the pose
        is_first_sign = shift and detector.streams and not detector.suspects_shift
        detector.suspects_shift = bool(is_first_sign)
        if is_first_sign:  # the message is set aside, so it must not pass for silent agreement
            for track in near:
                track.misses += not track.confirmed
        elif shift:
            self._shift(shift)
        return not is_first_sign

    def _shift(self, shift: Shift) -> None:
        is_whole_map, settled = self._shifting.apply(shift, self.clock)
        for track in settled:
            if track.id and track in self.things:
                self.history.unmove(track, shift.pose, shift.last_seen)
                self.identities.absorb_pieces(track)
            elif not track.id:  # it is likely a thing that has now been put in its place
                self.history.drop(track)
        if is_whole_map:
            self.history.shift(shift.pose)
            self._absence.visits.shift(shift.pose)
            self.furniture.shift(shift.pose, [track.box for track in self.things.active])
            self.state_furniture()

    def _confirm(self) -> None:
        """Believe the new tracks that have been seen enough, and drop those that were not there."""
        with self.things.standing_still():
            for track in [track for track in self.things.active if not track.confirmed]:
                self._judge(track)

    def _judge(self, track: Track) -> None:
        settings = self.settings
        age = self.clock - track.born
        is_unchallenged = (
            not track.misses and track.label.is_unanimous and age >= settings.confirm_time
        )
        if track.misses > _MOST_MISSES + track.hits // _HITS_FOR_A_MISS:
            self.history.drop(track)
        elif track in self.things and (track.hits >= settings.confirm_count or is_unchallenged):
            if not track.id:
                track.label.elect()
            source = next(iter(track.last_seen))
            detector = self.sources[source]
            is_due = age >= _DELIBERATION or (track.views and self.fusing.stands_alone)
            if is_due or not self.identities.is_in_doubt(track, source, detector):
                self._admit(track, source, detector)

    def _admit(self, track: Track, source: str, detector: Source) -> None:
        track.confirmed = True
        if not track.id:
            for point in (track.position, track.shape):
                point.restart(point.mean, track.hits)
            track.refresh_box()
            track.home, track.anchor = track.box, track.box.position
            track.evidence.popped_up = self._absence.has_popped_up(track, source)
        if self.identities.settle(track, source, detector, self.clock):
            watching_since = max(detector.began, detector.view_changed)
            is_glimpse = track.views and self.fusing.stands_alone  # it may have been missed before
            if not is_glimpse and self._absence.has_appeared(track, detector.look, watching_since):
                track.appeared = True
                self.history.note("appeared", track, track.born)
        if track in self.things:
            self.identities.absorb_pieces(track)

    def _doubt_the_view(self) -> None:
        """A simulation or a bag has begun again: of what was in view, what is seen again stays."""
        for track in self.things:
            self.things.touch(track)
            if not (track.remembered or track.held) and track.last_seen:
                track.confirmed, track.born, track.hits, track.misses = False, self.clock, 0, 0

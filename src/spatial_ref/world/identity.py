"""Who a new track is: a piece of another, a thing that has moved or come back, or a new one."""

import math
from collections.abc import Iterable

from spatial_ref.perception.known import Known
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Room
from spatial_ref.world.detector_rhythm import Source
from spatial_ref.world.history import ASIDE, History, is_portable, may_be
from spatial_ref.world.ids import Names
from spatial_ref.world.overlap import are_alike
from spatial_ref.world.sightings import is_repeat
from spatial_ref.world.things import Things
from spatial_ref.world.track import Track, is_person

_BULKY = 0.25  # metres, of the shortest side


class Identities:
    """Gives tracks their ids."""

    def __init__(
        self, things: Things, known: Known, history: History, rooms: Iterable[Room]
    ) -> None:
        self._things = things
        self._known = known
        self._history = history
        self.names = Names()
        self._rooms = {room.id for room in rooms}

    def __contains__(self, name: object) -> bool:
        return name in self._things.by_id or name in self._rooms or name in self._known.ids()

    def name(self, track: Track, own_id: str) -> None:
        """Give a track the detector's id for it if that is safe, and otherwise a new one."""
        is_known = own_id in self._known.ids() and own_id not in self._things.by_id
        if not (is_known or (own_id and self.names.adopt(own_id, self))):
            own_id = self.names.new(track.label.shown, self)
        elif not is_known and is_person(track.label.shown):
            self.names.personal.add(own_id)
        self._things.rename(track, own_id)

    def settle(self, track: Track, source: str, detector: Source, now: float) -> bool:
        """Work out who a track is that has just been confirmed. Return whether it is new."""
        if self.is_repeat(track):
            self._history.drop(track)
            return False
        old = (
            self._history.returning(track, anywhere=False)
            or self._moved_from(track, source, detector)
            or self._history.returning(track, anywhere=True)
        )
        if old is not None and track.id not in self._known.ids():
            self._history.inherit(track, old, now)
            return False
        if not track.id:
            self.name(track, track.own_ids.get(source, ""))
        self._history.doubt(track)
        return True

    def is_in_doubt(self, track: Track, source: str, detector: Source) -> bool:
        """Is a like thing missing nearby? It may turn out to be that one, once more is seen."""
        return not (track.id or self._moved_from(track, source, detector)) and any(
            old.id
            and old.evidence.seen_at < track.born
            and math.dist(old.box.position, track.position.mean) < ASIDE + max(old.box.size) / 2
            and are_alike(track.label.shown, old.label.shown)
            for old in self._things.near([track.position.mean], ASIDE)
        )

    def is_repeat(self, track: Track) -> bool:
        """Is a track only a piece or a double of another?"""
        if track.stated or track.held or track.id in self._known.ids():
            return False
        label, place = track.label.shown, track.position.mean
        others = (each for each in self._things.touching(track, place, 0.0) if each is not track)
        return any(
            is_repeat(track, other)
            for other in others
            if other.confirmed and not other.held and not (track.views and other.views)
            if not other.remembered or are_alike(label, other.label.shown)
        )

    def merge_into_whole(self, track: Track) -> None:
        """Merge a track that has left the view, if one still in view is of the same thing."""
        for whole in [each for each in self._things.active if each.id and not each.held]:
            if is_repeat(track, whole) and track in self._things:
                self.absorb_pieces(whole)

    def absorb_pieces(self, whole: Track) -> None:
        """Merge the tracks that a new, grown or shifted box shows to be of the same thing."""
        for piece in self._things.touching(whole, whole.box.position, max(whole.box.size) / 2):
            is_free = piece.id and not (piece.stated or piece.held or piece.id in self._known.ids())
            is_free = is_free and not (piece.views and whole.views)  # their views tell them apart
            if is_free and piece is not whole and _is_of(piece, whole):
                self._history.drop(piece)
                self._history.retract(piece.id)
                is_better_known = piece.evidence.seen_for > whole.evidence.seen_for
                if is_better_known and whole.id not in self._known.ids():
                    self._history.retract(whole.id)
                    self._things.rename(whole, piece.id)
                    whole.born, whole.appeared = piece.born, piece.appeared
                    whole.evidence.seen_for += piece.evidence.seen_for
                    self._history.doubt(whole)

    def _moved_from(self, track: Track, source: str, detector: Source) -> Track | None:
        """Find a like thing that vanished as this one turned up, or whose place nearby is empty."""
        earliest, place = track.born - detector.patience, track.position.mean

        def has_left(old: Track) -> bool:
            is_missed = old.evidence.missed_looks >= track.hits - 1 > 1
            if is_missed and math.dist(old.box.position, place) <= ASIDE and is_portable(old):
                return True
            if old.remembered and _stands_out(old):
                return math.dist(old.box.position, place) <= ASIDE
            is_watched = (
                detector.view_changed < earliest and source in old.last_seen and not old.remembered
            )
            # A detector with ids of its own, watching all along, would have kept the id.
            return is_watched and not old.reported_by and source not in old.own_ids

        vanished = [
            old
            for old in self._things.near([place], ASIDE)
            if old.evidence.seen_at < track.born  # quick, and seldom so
            if old.id and not old.held and has_left(old) and may_be(track, old)
        ]
        return min(vanished, key=lambda old: math.dist(old.position.mean, place), default=None)


def _stands_out(track: Track) -> bool:
    """Is it too bulky to hide, of a kind that comes in no rows, and watched for long enough?

    Then a like one beside it would have been seen as well.
    """
    is_single = is_portable(track) and not kind(track.label.shown).seat
    return is_single and min(track.box.size) >= _BULKY and track.evidence.sureness == 1


def _is_of(piece: Track, whole: Track) -> bool:
    """Is it a repeat, or a like thing in the same place that was never seen beside the other?"""
    is_in_place = math.dist(piece.box.position, whole.box.position) <= max(piece.box.size) / 2
    return (is_in_place and may_be(whole, piece)) or is_repeat(piece, whole)

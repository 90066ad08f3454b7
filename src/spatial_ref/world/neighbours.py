"""A remembered thing keeps its place among its neighbours, however the map drifts.

When a neighbour comes back into view, the way from it to each thing that is still remembered is
noted. As the neighbours' places are corrected, each then says where that thing must be.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from statistics import median

from spatial_ref.scene.model import Box
from spatial_ref.world.overlap import is_smaller
from spatial_ref.world.things import Things
from spatial_ref.world.track import Track

_REACH = 1.2  # metres between neighbours
_AGREE = 0.04  # metres between two places that count as the same
_FARTHEST = 0.3  # metres: a larger correction is a jump of the map, or a move
_PERIOD = 0.5  # seconds between corrections


@dataclass
class _Ties:
    """For each neighbour, its box and the way from it to a thing that was last seen at a time."""

    seen_at: float
    ways: dict[Track, tuple[Box, complex]] = field(default_factory=dict)

    def places(self) -> Iterator[complex]:
        """Yield where each neighbour in view has the thing. A part's centre says nothing."""
        for neighbour, (before, way) in self.ways.items():
            box = neighbour.box
            if neighbour.reported_by and not (is_smaller(box, before) or is_smaller(before, box)):
                yield complex(*neighbour.position.mean[:2]) + way


class Neighbours:
    """Corrects the places of hidden and unnoticed things by those of the things around them."""

    def __init__(self, things: Things) -> None:
        self._things = things
        self._ties: dict[Track, _Ties] = {}
        self._corrected_at = -math.inf

    def tie(self, returning: Iterable[Track]) -> None:
        """Note the remembered things around some that are about to be seen again."""
        for neighbour in returning:
            for track in self._things.near([neighbour.box.position], _REACH):
                if track.remembered and track is not neighbour and not track.stated:
                    ties = self._ties.get(track)
                    if ties is None or ties.seen_at != track.evidence.seen_at:
                        ties = self._ties[track] = _Ties(track.evidence.seen_at)
                    way = _place(track) - _place(neighbour)
                    ties.ways.setdefault(neighbour, (neighbour.box, way))

    def correct(self, now: float) -> None:
        """Put each thing where two or more of its neighbours in view, and most of them, have it."""
        if now - self._corrected_at < _PERIOD:
            return
        self._corrected_at, things = now, self._things
        for track, ties in list(self._ties.items()):
            if track not in things.stored or ties.seen_at != track.evidence.seen_at:
                del self._ties[track]
            elif not ties.ways.keys().isdisjoint(things.active):
                ties.ways = {each: way for each, way in ties.ways.items() if each in things}
                place = _agreed(list(ties.places()))
                if place is not None and _AGREE / 2 < abs(place - _place(track)) <= _FARTHEST:
                    self._put(track, place)

    def _put(self, track: Track, place: complex) -> None:
        anchor = track.anchor  # it stays, so that a shift of the whole map is not applied twice
        track.put(replace(track.box, position=(place.real, place.imag, track.box.position[2])))
        track.anchor = anchor
        self._things.touch(track)


def _place(track: Track) -> complex:
    return complex(*track.box.position[:2])


def _agreed(places: list[complex]) -> complex | None:
    if not places:
        return None
    middle = complex(median(at.real for at in places), median(at.imag for at in places))
    close = [at for at in places if abs(at - middle) <= _AGREE]
    return sum(close) / len(close) if len(close) > max(1, len(places) / 2) else None

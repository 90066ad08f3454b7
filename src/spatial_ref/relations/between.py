"""Between: near the line that joins two landmarks, in a row or in a stack.

It has three places, so it is graded on demand. The search asks about one target at a time, where
plain floats are ten times faster than arrays.
"""

import math
from typing import NamedTuple

import numpy as np

from spatial_ref.relations.boxes import Boxes, Doubles
from spatial_ref.relations.grading import ROUGH, Floats
from spatial_ref.relations.pairs import Pairs
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.relations.support import Support

_TINY = 1e-6
_ROUGH = float(ROUGH)
_OPPOSITE = 0.2  # the greatest cosine, at a target, between the ways to its two landmarks


class _Box(NamedTuple):
    x: float
    y: float
    middle: float
    half_height: float
    cos: float
    sin: float
    half_length: float
    half_width: float

    def reach(self, x: float, y: float) -> float:
        """Return how far the footprint extends from its centre along a unit vector."""
        along, across = x * self.cos + y * self.sin, y * self.cos - x * self.sin
        return abs(along) * self.half_length + abs(across) * self.half_width


class Betweenness:
    """Grades targets against any two landmarks of one scene."""

    def __init__(
        self,
        boxes: Boxes,
        pairs: Pairs,
        nearness: Floats,
        support: Support,
        settings: RelationSettings,
    ) -> None:
        self._pairs, self._settings = pairs, settings
        columns = (boxes.x, boxes.y, boxes.middle, boxes.half_height, boxes.cos, boxes.sin)
        rows = np.array([*columns, boxes.half_length, boxes.half_width]).T.tolist()
        self._boxes = [_Box(*row) for row in rows]
        self._starts: list[int] = np.searchsorted(pairs.targets, np.arange(len(rows) + 1)).tolist()
        self._nearness, self._support = nearness, support
        self._is_plain: list[bool] = (~boxes.are("structure", "covering", "bent")).tolist()
        self._ends: dict[int, dict[int, int]] = {}
        # For each target: the landmarks that it was last found between, and last sought in vain.
        self._found: dict[int, tuple[int, int]] = {}
        self._in_vain: dict[int, tuple[set[int], set[int]]] = {}

    def fits(self, targets: list[int], first: int, second: int) -> list[float]:
        """Return how well each target is between the two."""
        fits = [0.0] * len(targets)
        by_first, by_second = self._neighbours(first), self._neighbours(second)
        for number, target in enumerate(targets):
            if target in by_first and target in by_second:
                fit = self._from_end(target, first, second, by_first[target])
                if fit > 0:
                    other = self._from_end(target, second, first, by_second[target])
                    fits[number] = max(min(fit, other, 1.0), 0.0)
        return fits

    def between_any(
        self, targets: list[int], firsts: list[int], seconds: list[int], centres: Doubles
    ) -> list[int]:
        """Return the targets that a listener would accept as between a first and a second.

        A long sentence asks again and again with much the same landmarks, so the last outcome for
        a target usually settles it.
        """
        ones, others = set(firsts), set(seconds)

        def is_between(target: int) -> bool:
            if (ends := self._found.get(target)) and ends[0] in ones and ends[1] in others:
                return True
            if (tried := self._in_vain.get(target)) and ones <= tried[0] and others <= tried[1]:
                return False
            if ends := self._search(target, firsts, seconds, centres):
                self._found[target] = ends
            else:
                self._in_vain[target] = ones, others
            return ends is not None

        return list(filter(is_between, targets))

    def _search(
        self, target: int, firsts: list[int], seconds: list[int], centres: Doubles
    ) -> tuple[int, int] | None:
        """Find two landmarks that the target is between, trying the most opposite first."""
        ones, others = ((centres[ends] - centres[target]) for ends in (firsts, seconds))
        lengths = np.outer(np.linalg.norm(ones, axis=1), np.linalg.norm(others, axis=1))
        cosines = (ones @ others.T / (lengths + 1e-9)).ravel()
        opposite = np.flatnonzero(cosines < _OPPOSITE)
        for place in opposite[np.argsort(cosines[opposite])]:
            one, other = divmod(int(place), len(seconds))
            if self.fits([target], firsts[one], seconds[other])[0] >= self._settings.listen:
                return firsts[one], seconds[other]
        return None

    def _neighbours(self, end: int) -> dict[int, int]:
        """Return the objects in reach of a landmark, each with the place of its pair."""
        if end not in self._ends:
            start, stop = self._starts[end : end + 2]
            found = self._pairs.landmarks[start:stop].tolist()
            self._ends[end] = dict(zip(found, range(start, stop), strict=True))
        return self._ends[end]

    def _from_end(self, target: int, end: int, other_end: int, pair: int) -> float:
        """Grade the target as seen from one landmark towards the other."""
        thing, near, far = self._boxes[target], self._boxes[end], self._boxes[other_end]
        way, climb = math.hypot(far.x - near.x, far.y - near.y) + _TINY, far.middle - near.middle
        higher = thing.middle - near.middle
        if abs(climb) > max(way, near.half_height + far.half_height):
            if higher * math.copysign(1, climb) <= near.half_height:
                return 0.0
            apart = self._pairs.apart.item(pair)
            off_line, plain = apart / abs(climb), apart == 0
        else:
            ahead_x, ahead_y = (far.x - near.x) / way, (far.y - near.y) / way
            x, y = thing.x - near.x, thing.y - near.y
            along, depth = x * ahead_x + y * ahead_y, near.reach(ahead_x, ahead_y)
            shared = thing.half_height + near.half_height - abs(higher)
            if along <= depth / 2 or shared <= -way / 2:
                return 0.0
            corridor = min(near.reach(-ahead_y, ahead_x), far.reach(-ahead_y, ahead_x))
            off_line = (abs(x * ahead_y - y * ahead_x) - corridor / 2) / way
            plain = along > depth and shared > 0 and not self._joined(target, end)
        fit = self._settings.between.grade(off_line)
        if fit <= _ROUGH:
            return fit
        hidden_in = self._support.hidden_in
        plain = plain and self._is_plain[target] and self._is_plain[end]
        plain = plain and hidden_in.item(target) == hidden_in.item(end)
        return min(fit, max(self._nearness.item(pair) * plain, _ROUGH))

    def _joined(self, one: int, other: int) -> bool:
        chains = self._support.chains
        return one in chains[:, other].tolist() or other in chains[:, one].tolist()

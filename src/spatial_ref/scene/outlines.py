"""What makes a list of corners the outline of a floor."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from spatial_ref.scene.limits import MAX_CORNERS, MAX_METRES

Corner = tuple[float, float]

_LEAST_AREA = 1e-6  # square metres: less is a rounding error


def outline_fault(outline: Sequence[Corner]) -> str | None:
    """Say what is wrong with an outline, if anything. Corners are counted from 1."""
    return _fault(tuple(map(tuple, outline)))


@lru_cache(maxsize=1024)  # every scene of a stream has the same rooms
def _fault(corners: tuple[Corner, ...]) -> str | None:
    if not 3 <= len(corners) <= MAX_CORNERS:
        return f"the outline needs 3 to {MAX_CORNERS} corners, [x, y] each, and has {len(corners)}"
    for number, corner in enumerate(corners, 1):
        if len(corner) != 2 or not math.hypot(*corner) <= MAX_METRES:
            return f"corner {number}, {list(corner)}, must be [x, y] within {MAX_METRES:g} metres"
    sides = list(zip(corners, (*corners[1:], corners[0]), strict=True))
    for (first, one), (second, other) in combinations(enumerate(sides, 1), 2):
        if _separates(one, other) and _separates(other, one):
            return (
                f"the outline crosses itself, after corners {first} and {second}. "
                "List the corners in the order of a walk along the walls."
            )
    if abs(sum(_turn(corners[0], *side) for side in sides)) / 2 < _LEAST_AREA:
        return "the outline has no area. Give the corners of the floor."
    return None


def _separates(line: tuple[Corner, Corner], ends: tuple[Corner, Corner]) -> bool:
    return _turn(*line, ends[0]) * _turn(*line, ends[1]) < 0


def _turn(start: Corner, end: Corner, point: Corner) -> float:
    """Return twice the triangle's area, positive where the point is left of the line."""
    (x, y), (a, b), (c, d) = start, end, point
    return (a - x) * (d - y) - (b - y) * (c - x)

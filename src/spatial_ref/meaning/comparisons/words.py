"""One predicate for each comparing word: the measure that it ranks by, and towards which end.

The modules beside this one say when a difference on a measure is plain enough to speak of.
"""

import cmath
import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from spatial_ref.meaning.comparisons.group import Group

Measure = tuple[list[float], float]  # a value for each member, and the least difference that shows


class ComparisonWord(NamedTuple):
    """A word that picks the members at one end of a measure."""

    measure: Callable[[Group], Measure | None]  # None where the group has no such measure
    sign: int
    family: str  # words of one family weigh alike as clues
    needs_view: bool = False
    opposite: str = ""


def _height(group: Group) -> Measure | None:
    """Of things on one level, "top" is what a picture would show at the top."""
    levels = group.levels
    if max(levels) - min(levels) < group.level_slack and group.view:
        return _depth(group)
    return levels, group.level_slack


def _leftness(group: Group) -> Measure | None:
    if (view := group.view) is None:
        return None
    reach = sum(map(math.hypot, view.depths, view.offsets)) / len(view.depths)
    return [reach * bearing for bearing in view.bearings], view.step


def _depth(group: Group) -> Measure | None:
    return (group.view.depths, group.step) if group.view else None


def _distance(group: Group) -> Measure | None:
    return (group.distances, group.step) if group.distances else None


def _off_axis(group: Group) -> Measure | None:
    """How far a thing is from just in front of the viewer. Sideways counts for most."""
    viewer = group.person
    if viewer is None or viewer.yaw is None:
        return _distance(group)
    turn, eye = cmath.rect(1, -viewer.yaw), complex(*viewer.position[:2])
    rays = ((complex(item.x, item.y) - eye) * turn for item in group.items)
    return [abs(ray) * (0.3 + abs(cmath.phase(ray))) for ray in rays], group.step


def _order(group: Group) -> Measure | None:
    """Things are counted down a stack, along a row from the left, or else away from the viewer."""
    if sum(map(len, group.stacks)) == len(group.items):
        return [-level for level in group.levels], group.level_slack
    if group.line and (measure := _leftness(group)):
        return [-value for value in measure[0]], measure[1]
    return _distance(group)


def _size(group: Group) -> Measure:
    return group.faces, math.log(group.margins.size_ratio) / 2


def _side(which: Callable[[float, float, float], float]) -> Callable[[Group], Measure]:
    def measure(group: Group) -> Measure:
        sides = (which(item.length, item.width, item.height) for item in group.items)
        return [math.log(max(side, 1e-3)) for side in sides], math.log(group.margins.size_ratio) / 2

    return measure


def _off_centre(group: Group) -> Measure:
    """On a table, the middle of the group and that of all on the table both count."""
    points = [(item.x, item.y, item.z) for item in group.items]
    centre = np.mean(points, axis=0)
    layout, holders = group.layout, {group.layout.holder[x.index] for x in group.items}
    if len(holders) == 1 and (top := holders.pop()) >= 0 and not layout.are("floor")[top]:
        centre[:2] = (centre[:2] + layout.centres[layout.holder == top, :2].mean(axis=0)) / 2
    return [math.dist(point, centre) for point in points], group.step


def _outwardness(group: Group) -> Measure:
    """The distance from the middle of all the things that have the same holder."""
    centres, holder = group.layout.centres[:, :2], group.layout.holder
    middles = {
        each: np.nanmean(centres[holder == each], axis=0)
        for each in {holder[item.index] for item in group.items}
    }
    return [math.dist((x.x, x.y), middles[holder[x.index]]) for x in group.items], group.step


def _isolation(group: Group) -> Measure:
    layout = group.layout
    clearances = np.full(len(layout.holder), layout.settings.reach)
    apart = layout.holder[layout.targets] == layout.holder[layout.landmarks]
    np.minimum.at(clearances, layout.targets[apart], layout.gaps[apart])
    return [math.log(clearances[x.index] + x.across / 2 + 1e-3) for x in group.items], 0.3


def _pair(
    measure: Callable[[Group], Measure | None], family: str, *ends: str, needs_view: bool = False
) -> dict[str, ComparisonWord]:
    """Return words for a measure's high end and its low end, given in turn."""
    return {
        name: ComparisonWord(measure, -1 if place % 2 else 1, family, needs_view, ends[place ^ 1])
        for place, name in enumerate(ends)
    }


_TOPS = ("top", "bottom", "upper", "lower", "highest", "lowest", "from_top", "from_bottom")
_SIDES = ("left", "right", "leftmost", "rightmost", "from_left", "from_right")
COMPARISON_WORDS = {
    **_pair(_height, "height", *_TOPS),
    **_pair(_leftness, "side", *_SIDES, "own_left", "own_right", needs_view=True),
    **_pair(_depth, "depth", "back", "front", "from_back", "from_front", needs_view=True),
    **_pair(_distance, "distance", "farthest", "nearest", needs_view=True),
    **_pair(_off_axis, "ahead", "own_behind", "own_ahead", needs_view=True),
    **_pair(_order, "order", "last", "first", needs_view=True),
    **_pair(_size, "size", "large", "small", "largest", "smallest"),
    **_pair(_side(lambda *sides: sides[2]), "size", "tall", "short", "tallest", "shortest"),
    **_pair(_side(max), "size", "longest", "least_long"),
    **_pair(_side(lambda *sides: max(sides[:2])), "size", "widest", "narrowest"),
    **_pair(_off_centre, "place", "edge", "middle"),
    **_pair(_outwardness, "place", "corner", "central"),
    **_pair(_isolation, "company", "alone", "together"),
}
# These rank by the distance to an anchor, towards this end.
ANCHORED = {"closest_to": -1, "counted_from": -1, "farthest_from": 1}
# These keep the members that stand in a group, or a row, of `count` things.
ARRANGEMENTS = ("group", "row")

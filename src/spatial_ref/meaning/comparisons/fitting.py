"""How well a comparing word fits each of some candidates.

What the robot would say it of fits fully, and what it fears a listener would take it for fits
roughly. The rest fit the less, the farther they lag on the word's measure.
"""

import cmath
import math
from itertools import combinations
from typing import NamedTuple

import numpy as np

from spatial_ref.meaning.bits import bits_of, members
from spatial_ref.meaning.comparisons.group import Group, Reading
from spatial_ref.meaning.comparisons.position import own_sides
from spatial_ref.meaning.comparisons.proximity import distances, leading
from spatial_ref.meaning.comparisons.words import ANCHORED, COMPARISON_WORDS, Measure
from spatial_ref.meaning.edges import ATTRIBUTE_OF, Selector
from spatial_ref.meaning.form import Comparison
from spatial_ref.meaning.graph import DomainGraph

SAID, HEARD, _LAGGING = 1.0, 0.6, 0.25

_TIERS = ("front", "back", "top", "bottom")
_ROW_SLACK = 0.6  # of a thing's width: how far out of line it may stand
_LARGEST_ARRANGEMENT = 60  # members; nobody sees rows among more
# The words that the speaker has for a viewer's own sides and reach: the person's, the robot's.
_SPOKEN_AS = {
    "own_left": ("your_left", "left", "my_left"),
    "own_right": ("your_right", "right", "my_right"),
    "own_ahead": ("ahead_you", "ahead_me"),
    "own_behind": ("behind_you", "behind_me"),
    "nearest": ("nearest", "nearest_me"),
    "farthest": ("farthest", "farthest_me"),
}


class Standing(NamedTuple):
    """Where one candidate stands on a comparison."""

    fit: float
    lag: float = 0.0  # behind the leader, from 0 to 1 for the last


Standings = dict[int, Standing]


def standings(
    graph: DomainGraph, comparison: Comparison, candidates: int, anchors: int = 0
) -> Standings | None:
    """Compare the candidates, which all have boxes. None if nobody could tell."""
    group, name = graph.readings.group(candidates), comparison.name
    if name in ("group", "row"):
        return _arranged(graph, group, comparison)
    if name in ("own_ahead", "own_behind") or (name.startswith("own_") and len(group.items) < 2):
        side = _spoken(graph, comparison, candidates) or _own_side(graph, name, group)
        if side or name != "own_ahead":
            return side and _ranked(graph, comparison, group, 0, side)
    return _ranked(graph, comparison, group, anchors, _spoken(graph, comparison, candidates))


def against_standard(
    graph: DomainGraph, comparison: Comparison, candidates: int, anchors: int, standards: int
) -> dict[int, float] | None:
    """Return by how many visible steps each candidate outdoes "than the book"; None if unknown."""
    if comparison.measured == "than_to":
        group, sign = graph.readings.group(candidates), _sign(comparison)
        own, other = (_measure(graph, comparison, group, ends) for ends in (anchors, standards))
        if own is None or other is None:
            return None
        leads = [sign * (a - b) / own[1] for a, b in zip(own[0], other[0], strict=True)]
        return dict(zip(members(candidates), leads, strict=True))
    both = candidates | standards
    if (measure := _measure(graph, comparison, graph.readings.group(both), anchors)) is None:
        return None
    values = {x: _sign(comparison) * v for x, v in zip(members(both), measure[0], strict=True)}
    best = sorted(members(standards), key=values.__getitem__)[-2:]
    return {
        x: (values[x] - values[rivals[-1]]) / measure[1] if rivals else -math.inf
        for x in members(candidates)
        for rivals in [[each for each in best if each != x]]
    }


def _ranked(
    graph: DomainGraph, comparison: Comparison, group: Group, anchors: int, reading: Reading | None
) -> Standings | None:
    if (measure := _measure(graph, comparison, group, anchors)) is None:
        return None
    indices, sign = [item.index for item in group.items], _sign(comparison)
    values, margin = [sign * value for value in measure[0]], measure[1]
    ranked = sorted(values, reverse=True)
    span = max(ranked[0] - ranked[-1], 2 * margin)
    if comparison.rank > len(values):
        return dict.fromkeys(indices, Standing(0.0, 1.0))
    if comparison.rank > 1:
        lags = [abs(value - ranked[comparison.rank - 1]) for value in values]
    else:
        least = ranked[min(comparison.count or 1, len(values)) - 1]
        lags = [max(least - value, 0.0) for value in values]
    if reading is None:
        # "The back ones" are more than the very last: "the back right burner".
        reach = max(margin, span / 3) if comparison.name in _TIERS else margin
        close = bits_of(x for x, lag in zip(indices, lags, strict=True) if lag < reach)
        is_superlative = comparison.name in ("closest_to", "farthest_from")
        if anchors and is_superlative and max(comparison.rank, comparison.count) < 2:
            ahead = leading(group, *_gaps(graph, group, anchors), sign)[:, 0]
            close = bits_of(x for x, is_ahead in zip(indices, ahead, strict=True) if is_ahead)
        is_clear = close.bit_count() == (comparison.count or 1)
        reading = Reading(Selector(comparison.name), close * is_clear, close)
    return {
        index: Standing(_fit(reading, index) or _LAGGING / (1 + lag / margin / 2), lag / span)
        for index, lag in zip(indices, lags, strict=True)
    }


def _spoken(graph: DomainGraph, comparison: Comparison, candidates: int) -> Reading | None:
    """Return what the word means to the speaker in this group, if it would ever use it there."""
    names = _SPOKEN_AS.get(comparison.name, (comparison.name,))
    if is_side := comparison.name in ("left", "right"):  # among three or more, it says "leftmost"
        names = (comparison.name, f"{comparison.name}most")
    if comparison.name in ANCHORED or candidates.bit_count() < 2:
        return None
    rank = comparison.rank if comparison.name.startswith("from_") or comparison.rank > 1 else 0
    for each in (graph,) if graph.scene.person else (graph.seen_from(None), graph):
        found = (
            each.readings.reading(Selector(x, rank), candidates) for x in names if x in ATTRIBUTE_OF
        )
        # "The two top drawers" are the tops of two stacks, or else the upper two of one.
        counted = (x for x in found if x and comparison.count in (0, 1, x.said.bit_count()))
        if readings := list(counted):
            return next((x for x in readings if x.said), readings[0]) if is_side else readings[0]
    return None


def _own_side(graph: DomainGraph, name: str, group: Group) -> Reading | None:
    readings = own_sides(group, graph.viewer, ("ahead_me", "my_left", "behind_me", "my_right"))
    return next((each for each in readings if each.selector.name == _SPOKEN_AS[name][-1]), None)


def _fit(reading: Reading, index: int) -> float | None:
    return SAID if reading.said >> index & 1 else HEARD if reading.heard >> index & 1 else None


def _sign(comparison: Comparison) -> int:
    return ANCHORED.get(comparison.name) or COMPARISON_WORDS[comparison.name].sign


def _measure(
    graph: DomainGraph, comparison: Comparison, group: Group, anchors: int
) -> Measure | None:
    """With no anchors, "closest to" is to the viewer."""
    if anchors:
        gaps, centres = _gaps(graph, group, anchors)
        return (gaps + centres / 10)[:, 0].tolist(), group.step
    name = "nearest" if comparison.name in ANCHORED else comparison.name
    return COMPARISON_WORDS[name].measure(group)


def _gaps(graph: DomainGraph, group: Group, anchors: int) -> tuple[np.ndarray, np.ndarray]:
    """Return each member's gap, and distance of centres, to the nearest anchor but itself."""
    ends = np.array(members(anchors))
    is_itself = np.array([item.index for item in group.items])[:, None] == ends
    both = np.array(distances(group, graph.layout, ends))
    gaps, centres = both + is_itself * graph.margins.widest_group
    return gaps.min(axis=1, keepdims=True), centres.min(axis=1, keepdims=True)


def _arranged(graph: DomainGraph, group: Group, comparison: Comparison) -> Standings | None:
    """Keep the members of a group or a row, of the stated count if there is one."""
    items = group.items
    if len(items) > _LARGEST_ARRANGEMENT:
        return None
    if comparison.name == "group" and comparison.count == len(items):
        return {item.index: Standing(SAID) for item in items}
    points = [complex(item.x, item.y) for item in items]
    reach = graph.margins.row_spacing * max(item.across for item in items)
    sets = [x for scale in (0.45, 0.7, 1.0) for x in _clusters(points, scale * reach)]
    if comparison.name == "row":
        slack = _ROW_SLACK * min(item.across for item in items)
        sets = [x for cluster in sets[::-1] for x in _longest_row(points, cluster, slack)]
    sizes: dict[int, set[int]] = {item.index: {1} for item in items}
    for each in sets:
        for place in each:
            sizes[items[place].index].add(len(each))

    def fit(own: set[int]) -> float:
        if comparison.count:
            return SAID if comparison.count in own else _LAGGING * (max(own) > 1)
        if max(own) == 2:  # two make a row only where no three do
            return _LAGGING if comparison.name == "row" and max(map(len, sets)) > 2 else HEARD
        return SAID * (max(own) > 2)

    return {index: Standing(fit(own)) for index, own in sizes.items()}


def _clusters(points: list[complex], reach: float) -> list[list[int]]:
    clusters: list[list[int]] = []
    for place, point in enumerate(points):
        near = [each for each in clusters if any(abs(points[x] - point) <= reach for x in each)]
        clusters = [each for each in clusters if each not in near]
        clusters.append([place, *(x for each in near for x in each)])
    return clusters


def _longest_row(points: list[complex], cluster: list[int], slack: float) -> list[list[int]]:
    rows = (
        [x for x in cluster if abs(((points[x] - points[a]) / cmath.rect(1, angle)).imag) <= slack]
        for a, b in combinations(cluster, 2)
        for angle in [cmath.phase(points[b] - points[a])]
    )
    return [max(rows, key=len)] if cluster[1:] else []

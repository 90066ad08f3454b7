"""Closest to a landmark, farthest from it, and counting away from it along a row."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from spatial_ref.meaning.comparisons.group import Group, Reading
from spatial_ref.meaning.edges import Selector
from spatial_ref.relations.layout import Layout

_KEPT = 2  # landmarks kept for each member and wording
_REMOTE = 0.7  # the awkwardness of a landmark that the target is far from
_LARGE = 0.3  # the smallness of a landmark that is over half as large again as the target


def proximity(
    group: Group, layout: Layout, anchors: NDArray[np.intp], smallness: NDArray[np.float64]
) -> Iterator[Reading]:
    """Yield what can be said of the group by way of these landmarks, the best few for a member."""
    gaps, centres = distances(group, layout, anchors)
    nearest = gaps.min(axis=0)
    awkwardness = 0.5 * smallness + 0.5 * nearest / group.margins.anchor_reach
    usable = np.flatnonzero((nearest <= group.margins.anchor_reach) & (awkwardness < np.inf))
    usable = usable[np.argsort(awkwardness[usable], kind="stable")]
    gaps, centres, anchors = gaps[:, usable], centres[:, usable], anchors[usable]
    amounts = awkwardness[usable].round(3).tolist()
    for name, sign in (("closest_to", -1), ("farthest_from", 1)):
        ahead = leading(group, gaps, centres, sign)
        is_clear = ahead.sum(axis=0) == 1
        if sign > 0:  # being far from a small thing says little
            is_clear &= smallness[usable] <= _LARGE
        winners = ahead.argmax(axis=0).tolist()
        kept = [0] * len(group.items)
        for column in np.flatnonzero(is_clear).tolist():
            winner = winners[column]
            kept[winner] += 1
            if kept[winner] <= _KEPT:
                bit = group.items[winner].bit
                amount = amounts[column] + _REMOTE * (sign > 0)
                yield Reading(Selector(name, 0, int(anchors[column])), bit, bit, amount)
    if len(row := group.row) > 2:
        for line in (row, row[::-1]):
            steps = np.minimum(np.diff(gaps[line], axis=0), np.diff(centres[line], axis=0))
            for column in np.flatnonzero((steps >= group.step).all(axis=0))[:1].tolist():
                for rank, place in enumerate(
                    line[1:-1][: group.margins.highest_ordinal - 1], start=2
                ):
                    bit = group.items[place].bit
                    selector = Selector("counted_from", rank, int(anchors[column]))
                    yield Reading(selector, bit, bit, amounts[column] + 0.1 * (rank - 2))


def distances(
    group: Group, layout: Layout, anchors: NDArray[np.intp]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the gaps between the boxes, and the distances of their centres on the floor plan."""
    indices = np.array([item.index for item in group.items])
    gaps = layout.gaps_between(np.repeat(indices, len(anchors)), np.tile(anchors, len(indices)))
    offsets = layout.centres[indices, None, :2] - layout.centres[anchors, :2]
    centres = np.hypot(offsets[..., 0], offsets[..., 1])
    return gaps.reshape(centres.shape).astype(float), centres


def leading(
    group: Group, gaps: NDArray[np.float64], centres: NDArray[np.float64], sign: int
) -> NDArray[np.bool_]:
    """Mark the members that either measure leaves too close to call against the extreme one."""
    extreme = (sign * gaps).max(axis=0)
    margin = np.maximum(group.step, group.margins.distance_share * np.abs(extreme))
    ahead: NDArray[np.bool_] = sign * gaps > extreme - margin
    ahead |= sign * centres > (sign * centres).max(axis=0) - margin / 2
    return ahead

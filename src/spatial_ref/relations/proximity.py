"""Next to, near, at and against."""

from typing import NamedTuple

import numpy as np

from spatial_ref.relations.boxes import Boxes
from spatial_ref.relations.grading import (
    LIKELY,
    ROUGH,
    SUGGEST,
    Flags,
    Floats,
    all_of,
    any_of,
    clear_if,
)
from spatial_ref.relations.pairs import Pairs, covered
from spatial_ref.relations.settings import Settings
from spatial_ref.relations.support import Support

_MOST_BESIDE = 8  # only an object's nearest neighbours can be clearly next to it


class ProximityFits(NamedTuple):
    next_to: Floats
    near: Floats
    at: Floats
    against: Floats
    side_by_side: Flags  # near, at one level and in one place: where left and right make sense


def nearness(pairs: Pairs, settings: Settings) -> Floats:
    """Grade the distance alone. No relation of this module holds where it is 0."""
    gap = pairs.gap
    return all_of(settings.near.grade(gap), settings.near_scales.grade(gap / pairs.scale))


def proximity_fits(
    boxes: Boxes, pairs: Pairs, support: Support, settings: Settings
) -> ProximityFits:
    """Grade sorted pairs."""
    target, landmark, gap = pairs.target, pairs.landmark, pairs.gap
    joined = support.joined(pairs)
    overlap = np.maximum(covered(target, landmark), covered(landmark, target))
    shared = pairs.shared_height
    upright = ~pairs.involve("floor", "ceiling")
    together = support.in_the_open(pairs) & ~joined & upright & ~target.are("structure")

    # A mug on a table is not next to the chair, although the chair's back is as high.
    shorter = np.minimum(target.height, landmark.height)
    held = (support.holder >= 0) & ~boxes.are("hung", "fixed")
    footed = np.abs(pairs.lift) < np.minimum(settings.level, np.maximum(shorter, 0.025))
    standing = held[pairs.targets] & held[pairs.landmarks]
    level = footed | (~standing & (shared > shorter / 2))
    abreast = together & level & (overlap < 0.4) & ~pairs.involve("covering")
    abreast &= support.inside[pairs.targets] == support.inside[pairs.landmarks]

    close = all_of(settings.beside.grade(gap), settings.beside_scales.grade(gap / pairs.scale))
    sideways = upright & ~joined & (shared > -np.minimum(settings.level, pairs.scale / 2))
    sideways &= (overlap < 0.5) | (shared > shorter / 2)
    unobstructed = _unobstructed(pairs, abreast & (close >= SUGGEST))
    next_to = all_of(close, sideways, clear_if(unobstructed & ~landmark.are("structure")))
    near = all_of(
        nearness(pairs, settings),
        clear_if(together & ~pairs.involve("structure", "covering") & (overlap < 0.5)),
        clear_if(shared > -pairs.scale / 2),
    )

    reaches = landmark.are("station") & (target.bottom < landmark.top - 2 * settings.level)
    attends = target.are("sitter") & ~target.are("seat") & ~landmark.are("seat", "structure")
    attends &= (shared > 0) & landmark.are("furniture", "fixed")
    at = all_of(
        settings.at.grade(pairs.apart),
        together,
        any_of(
            all_of(reaches, clear_if(target.are("sitter"))),
            attends * LIKELY,
            (target.are("seat") & landmark.are("surface") & landmark.are("focus")) * ROUGH,
        ),
    )

    wall = landmark.are("structure")
    against = all_of(
        settings.against.grade(gap / np.clip(target.span * np.where(wall, 3, 2), 0.3, 1 + wall)),
        upright & ~joined & (shared > shorter / 4) & ~target.are("structure"),
        clear_if(together & ~target.are("fixed", "part") & (level | wall) & (overlap < 0.8)),
        clear_if((wall & target.are("furniture")) | _leaning(target), LIKELY),
        clear_if(wall | _leaning(target)),
    )
    return ProximityFits(next_to, near, at, against, abreast & (near >= SUGGEST) & ~wall)


def _leaning(boxes: Boxes) -> Flags:
    """Tell which are thin or long things that stand on end."""
    return boxes.are("leans") & (
        boxes.height > 1.2 * np.minimum(boxes.half_length, boxes.half_width)
    )


def _unobstructed(pairs: Pairs, candidates: Flags) -> Flags:
    """Tell which candidates have no other of the target's candidates in the way."""
    found = np.flatnonzero(candidates)
    found = found[np.lexsort((pairs.gap[found], pairs.targets[found]))]
    owners = pairs.targets[found]
    rank = np.arange(len(found)) - np.searchsorted(owners, owners)
    found, rank = found[rank < _MOST_BESIDE], rank[rank < _MOST_BESIDE]
    # Set each candidate against every nearer one of the same target.
    farther, back = np.nonzero(np.arange(_MOST_BESIDE) < rank[:, None])
    tested, nearer = found[farther], found[farther - back - 1]
    target, landmark, other = pairs.target[tested], pairs.landmark[tested], pairs.landmark[nearer]

    start, end = _nearest_point(target, landmark), _nearest_point(landmark, target)
    blocked = _crosses(start, end, other)
    blocked &= other.height > np.minimum(target.height, landmark.height) / 3
    free = np.zeros(len(pairs), bool)
    free[found] = True
    free[tested[blocked]] = False
    return free


def _nearest_point(box: Boxes, other: Boxes) -> tuple[Floats, Floats]:
    """The point of a footprint that is nearest to another's centre."""
    along, across = box.own_axes(other.x - box.x, other.y - box.y)
    along = np.minimum(np.maximum(along, -box.half_length), box.half_length)
    across = np.minimum(np.maximum(across, -box.half_width), box.half_width)
    return box.x + along * box.cos - across * box.sin, box.y + along * box.sin + across * box.cos


def _crosses(start: tuple[Floats, Floats], end: tuple[Floats, Floats], box: Boxes) -> Flags:
    """Tell whether a segment meets a footprint: no axis of either separates them."""
    x, y = box.own_axes((start[0] + end[0]) / 2 - box.x, (start[1] + end[1]) / 2 - box.y)
    dx, dy = box.own_axes((end[0] - start[0]) / 2, (end[1] - start[1]) / 2)
    return (
        (np.abs(x) < box.half_length + np.abs(dx))
        & (np.abs(y) < box.half_width + np.abs(dy))
        & (np.abs(x * dy - y * dx) < box.half_length * np.abs(dy) + box.half_width * np.abs(dx))
    )

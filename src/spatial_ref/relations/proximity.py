"""Next to, near, at and against."""

import numpy as np

from spatial_ref.relations.boxes import Boxes
from spatial_ref.relations.grading import (
    LIKELY,
    ROUGH,
    SUGGEST,
    Flags,
    Floats,
    Graded,
    all_of,
    any_of,
    clear_if,
)
from spatial_ref.relations.pairs import Pairs, covered
from spatial_ref.relations.settings import Settings
from spatial_ref.relations.support import Support

_MOST_BESIDE = 8  # only an object's nearest neighbours can be clearly next to it


def nearness(pairs: Pairs, settings: Settings) -> Floats:
    """Grade the distance alone. No relation of this module holds where it is 0."""
    gap = pairs.gap
    return all_of(settings.near.grade(gap), settings.near_scales.grade(gap / pairs.scale))


def proximity_fits(
    boxes: Boxes, pairs: Pairs, support: Support, settings: Settings
) -> tuple[dict[str, Graded], Flags]:
    """Grade pairs, and tell which are side by side: near, at one level and in one place."""
    target, landmark, gap = pairs.target, pairs.landmark, pairs.gap
    joined = support.joined(pairs)
    overlap = np.maximum(covered(target, landmark), covered(landmark, target))
    shared = pairs.shared_height
    upright = ~pairs.involve("floor", "ceiling")
    together = support.in_the_open(pairs) & ~joined & upright & ~target.are("structure")

    # A mug on a table is not next to the chair, although the chair's back is as high.
    shorter = np.minimum(target.height, landmark.height)
    footed = np.abs(pairs.lift) < np.minimum(settings.level, np.maximum(shorter, 0.025))
    on_panel = (support.holder < 0) | boxes.are("panel", "rail")[support.holder]
    mounted = boxes.are("fixed") | (boxes.are("hung") & on_panel)
    level = footed | ((mounted[pairs.targets] | mounted[pairs.landmarks]) & (shared > shorter / 2))
    level &= ~(landmark.are("surface") & (target.middle > landmark.top) & ~target.are("furniture"))
    level &= ~(target.are("surface") & (landmark.middle > target.top) & ~landmark.are("furniture"))
    abreast = together & level & (overlap < 0.4) & ~pairs.involve("covering")
    abreast &= support.inside[pairs.targets] == support.inside[pairs.landmarks]

    # "The drawer next to the desk" would be heard as the desk that it is in.
    built_in = (
        boxes.are("inset", "part") & (support.holder >= 0) & ~boxes.are("floor")[support.holder]
    )
    abreast &= ~(built_in[pairs.targets] & landmark.are("furniture"))
    abreast &= ~(built_in[pairs.landmarks] & target.are("furniture"))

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
        settings.against.grade(
            gap / np.clip(target.span * 2, 0.3, np.where(wall, 2, 1)).astype("f")
        ),
        upright & ~joined & (shared > shorter / 4) & ~target.are("structure"),
        clear_if(together & (level | wall) & (overlap < 0.6) & ~pairs.involve("part", "covering")),
        clear_if(~target.are("fixed")),
    )
    # Of other things that touch, people say that they are next to each other.
    on_end = target.height > 1.2 * np.minimum(target.half_length, target.half_width)
    propped = wall | (target.are("leans") & on_end & landmark.are("furniture") & footed)
    fits = {
        "next_to": Graded(next_to),
        "near": Graded(near),
        "at": Graded(at),
        "against": Graded(against, ~propped),
    }
    return fits, abreast & (near >= SUGGEST) & ~wall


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

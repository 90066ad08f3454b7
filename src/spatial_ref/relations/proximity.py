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
from spatial_ref.relations.pairs import Pairs, covered, nearest_point
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.relations.support import Support

_MOST_BESIDE = 8  # only an object's nearest neighbours can be clearly next to it
_DEEPEST_HANGING = 0.25  # m between a curtain and its window


def nearness(pairs: Pairs, settings: RelationSettings) -> Floats:
    """Grade the distance alone. No relation of this module holds where it is 0."""
    gap, scales = pairs.gap, pairs.gap / pairs.scale
    # A listener allows large furniture as much room as it takes up itself.
    roomy = all_of(scales < 1, gap < settings.near_at_most, ROUGH)
    return any_of(all_of(settings.near.grade(gap), settings.near_scales.grade(scales)), roomy)


def proximity_fits(
    boxes: Boxes, pairs: Pairs, support: Support, settings: RelationSettings
) -> tuple[dict[str, Graded], Flags]:
    """Grade pairs, and tell which are side by side: near, at one level and in one place."""
    target, landmark, gap, shared = pairs.target, pairs.landmark, pairs.gap, pairs.shared_height
    overlap = np.maximum(covered(target, landmark), covered(landmark, target))
    separate = ~support.joined(pairs) & ~pairs.involve("floor", "ceiling")
    together = separate & support.in_the_open(pairs) & ~target.are("structure")
    level = _level(boxes, pairs, support, settings)
    abreast = together & level & (overlap < settings.most_overlap) & ~pairs.involve("covering")
    built_in = boxes.are("inset", "part") & (support.holder >= 0)
    built_in &= ~boxes.are("floor")[support.holder]
    is_part, by_part = built_in[pairs.targets], built_in[pairs.landmarks]
    # A drawer next to a desk would be heard as that desk's.
    abreast &= support.in_one_place(pairs) & ~((is_part | by_part) & pairs.involve("furniture"))
    abreast &= ~_one_before_the_other(pairs)
    wall = landmark.are("structure")

    in_range = nearness(pairs, settings)
    for_size: Floats = np.divide(gap, np.sqrt(pairs.scale))
    not_far = all_of(in_range, settings.near_for_size.grade(for_size))
    close = all_of(settings.beside.grade(gap), settings.beside_scales.grade(gap / pairs.scale))
    next_to = all_of(
        close,
        not_far,
        separate & (shared > -np.minimum(settings.level, pairs.scale / 2)),
        (overlap < 0.5) | (shared > pairs.shorter / 2),  # not one above the other
        clear_if(_unobstructed(pairs, abreast & (close >= SUGGEST)) & ~wall),
    )
    comparable = all_of(
        clear_if(together & ~pairs.involve("structure", "covering")),
        clear_if((overlap < 0.5) & (shared > -pairs.scale / 2)),
    )
    against = all_of(
        _touching(pairs, settings),
        separate & (shared > pairs.shorter / 4) & ~target.are("structure"),
        clear_if(together & (level | wall) & (overlap < 1 - settings.most_overlap)),
        clear_if(~target.are("fixed") & ~pairs.involve("part", "covering")),
    )
    # Of other things that touch, people say that they are next to each other.
    on_end = target.height > np.minimum(target.half_length, target.half_width)
    propped = wall | (target.are("leans") & on_end & landmark.are("furniture"))
    propped &= (support.holder >= 0)[pairs.targets] | (pairs.lift < settings.level)
    fits = {
        "next_to": Graded(next_to),
        "near": Graded(all_of(not_far, comparable), by_part & ~is_part),
        "at": Graded(all_of(_at(pairs, settings), together)),
        "against": Graded(against, ~propped),
    }
    return fits, abreast & (np.minimum(in_range, comparable) >= SUGGEST) & ~wall


def _level(boxes: Boxes, pairs: Pairs, support: Support, settings: RelationSettings) -> Flags:
    """Tell which pairs are at one level: by their feet, or by their heights if one is mounted.

    A mug on a table is not level with the chair, although the chair's back is as high.
    """
    target, landmark, shorter = pairs.target, pairs.landmark, pairs.shorter
    step = np.minimum(settings.level, np.maximum(shorter, settings.contact.clear))
    on_wall = (support.holder < 0) | boxes.are("panel", "rail")[support.holder]
    mounted = boxes.are("fixed") | (boxes.are("hung") & on_wall)
    level: Flags = mounted[pairs.targets] | mounted[pairs.landmarks]
    level = (level & (pairs.shared_height > shorter / 2)) | (np.abs(pairs.lift) < step)
    for slab, thing in ((target, landmark), (landmark, target)):
        level &= ~(slab.are("surface") & (thing.middle > slab.top) & ~thing.are("furniture"))
    return level


def _one_before_the_other(pairs: Pairs) -> Flags:
    """Tell which pairs cover the same stretch of wall, as blinds and their window do."""
    target, landmark = pairs.target, pairs.landmark
    x, y = target.x - landmark.x, target.y - landmark.y
    flush = target.are("hung") & landmark.are("hung") & (pairs.apart < _DEEPEST_HANGING)
    flush &= ~pairs.involve("inset")
    within = np.zeros(len(pairs), bool)
    for box in (target, landmark):
        along, across = box.own_axes(x, y)
        sideways = np.abs(np.where(box.half_length > box.half_width, along, across))
        within |= sideways < np.maximum(box.half_length, box.half_width)
    return flush & within


def _at(pairs: Pairs, settings: RelationSettings) -> Floats:
    """A seat or a person at a table, or a person at anything that is used standing."""
    target, landmark = pairs.target, pairs.landmark
    drawn_up = landmark.are("station") & (target.bottom < landmark.top - 2 * settings.level)
    attends = target.are("sitter") & ~target.are("seat") & (pairs.shared_height > 0)
    attends &= landmark.are("furniture", "fixed") & ~landmark.are("seat", "structure")
    faces = target.are("seat") & landmark.are("surface") & landmark.are("focus")
    by_kind = any_of(
        all_of(drawn_up, clear_if(target.are("sitter"))),
        all_of(attends, LIKELY),
        all_of(faces, ROUGH),
    )
    return all_of(settings.at.grade(pairs.apart), by_kind)


def _touching(pairs: Pairs, settings: RelationSettings) -> Floats:
    """Grade the gap for against: tighter for small things, looser for furniture along a wall."""
    loosest = 1 + pairs.landmark.are("structure").astype(np.float32)
    leeway: Floats = np.clip(2 * pairs.target.span, 0.3, loosest)
    return settings.against.grade(pairs.gap / leeway)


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

    start, end = nearest_point(target, landmark), nearest_point(landmark, target)
    blocked = _crosses(start, end, other)
    blocked &= other.height > np.minimum(target.height, landmark.height) / 3
    free = np.zeros(len(pairs), bool)
    free[found] = True
    free[tested[blocked]] = False
    return free


def _crosses(start: tuple[Floats, Floats], end: tuple[Floats, Floats], box: Boxes) -> Flags:
    """Tell whether a segment meets a footprint: no axis of either separates them."""
    x, y = box.own_axes((start[0] + end[0]) / 2 - box.x, (start[1] + end[1]) / 2 - box.y)
    dx, dy = box.own_axes((end[0] - start[0]) / 2, (end[1] - start[1]) / 2)
    return (
        (np.abs(x) < box.half_length + np.abs(dx))
        & (np.abs(y) < box.half_width + np.abs(dy))
        & (np.abs(x * dy - y * dx) < box.half_length * np.abs(dy) + box.half_width * np.abs(dx))
    )

"""Which sighting is of which known thing, when each view shows another part of it."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from spatial_ref.lexicon.nouns import noun_fit
from spatial_ref.perception.depth.cloud import Flags
from spatial_ref.perception.depth.outlines import gap, outline_of
from spatial_ref.perception.depth.shapes import shape_of
from spatial_ref.perception.depth.sighting import FLOOR, SURFACE, Extent, Sighting
from spatial_ref.perception.depth.surfaces import SAME_LEVEL
from spatial_ref.perception.depth.views import Views, pose_slack

_NEVER = 1e6
_OVERLAP = 0.3  # share of the smaller box that the other takes in, for two of one kind
_COINCIDENT = 0.6  # the same for two labels
_SAME_BACK = 0.75  # the same for the part of a seat that is seen
_PART, _PART_SLACK = 0.85, 0.01  # and for a part of a thing, with metres around the whole
_SIZE_RATIO = 1.8
_OTHER_LABEL = 0.5  # a cost, in lengths of the thing
_OTHER_COLOR = 0.4
_TOUCHING = 0.05  # metres between two parts of a top
_ONE_NAME = 0.3  # the same for parts that are detected as the same kind: clutter hides the rest


def pair(sightings: Sequence[Sighting], known: Sequence[Views]) -> dict[int, int]:
    """Return the index in `known` of each sighting that has one. A top may be seen in pieces."""
    pairs = {}
    costs = np.full((len(sightings), len(known)), _NEVER)
    for row, column in np.argwhere(near([s.extent for s in sightings], [k.extent for k in known])):
        sighting, views = sightings[row], known[column]
        if (sighting.rim is None) == (views.rim is None):
            costs[row, column] = _cost(sighting, views)
        elif _alike(sighting.label, views.label):  # a table seen from above, and from below
            costs[row, column] = (
                1 if _inside(sighting.extent, views.extent, 0) > _OVERLAP else _NEVER
            )
    for row, sighting in enumerate(sightings):
        if sighting.label == FLOOR:  # one floor, however far apart its pieces are
            costs[row] = [_cost(sighting, e) if e.rim is not None else _NEVER for e in known]
        if sighting.rim is not None and costs[row].min(initial=_NEVER) < _NEVER:
            pairs[row] = int(costs[row].argmin())
            costs[row] = _NEVER
    for row, column in zip(*linear_sum_assignment(np.minimum(costs, 3)), strict=True):
        if costs[row, column] < _NEVER:
            pairs[int(row)] = int(column)
    return pairs


def near(first: Sequence[Extent], second: Sequence[Extent]) -> Flags:
    """Tell which pairs of boxes are close enough to be worth comparing."""
    if not first or not second:
        return np.zeros((len(first), len(second)), bool)
    ours, theirs = (
        np.array([[*e.centre, math.hypot(*e.size)] for e in each]) for each in (first, second)
    )
    apart = np.linalg.norm(ours[:, None, :3] - theirs[:, :3], axis=2)
    return np.asarray(apart < (ours[:, None, 3] + theirs[:, 3]) / 2 + _ONE_NAME)


def are_one(first: Views, second: Views, seen_together: bool) -> bool:
    """Tell whether two things, as more of each has been seen, have turned out to be one."""
    if first.rim is not None and second.rim is not None:
        return _top_cost(first.label, first.extent, second, seen_together) < _NEVER
    slack = pose_slack(math.dist(first.latest.eye, first.extent.centre)) / 2
    if not _alike(first.label, second.label):
        solid = first.rim is None and second.rim is None
        return solid and not seen_together and _coincide(first.extent, second.extent, slack / 2)
    shape = shape_of(first.label)
    if shape.standing:  # a detector boxes a sofa whole, and its corner too
        return _inside(first.extent, second.extent, 0.0) > (0.6 if seen_together else 0.4)
    if seen_together:  # and a laptop's lid. But bowls nest, and unknown things lie in heaps.
        is_part = _inside(first.extent, second.extent, _PART_SLACK) > _PART
        return is_part and shape.size is not None and not shape.round
    return _inside(first.extent, second.extent, slack) > _COINCIDENT


def _alike(first: str, second: str) -> bool:
    tops = shape_of(first).top and shape_of(second).top
    return first == second or tops or bool(noun_fit(first, second) or noun_fit(second, first))


def _inside(first: Extent, second: Extent, slack: float) -> float:
    return float(max(first.shared(second, slack).prod(), second.shared(first, slack).prod()))


def _cost(sighting: Sighting, views: Views) -> float:
    ours, theirs = sighting.extent, views.extent
    if sighting.rim is not None:
        return _top_cost(sighting.label, ours, views, False)
    slack = pose_slack(math.dist(sighting.eye, ours.centre))
    longer = float(max(ours.size.max(), theirs.size.max()))
    cost = math.dist(ours.centre, theirs.centre) / (longer + slack)
    cost += _OTHER_COLOR * bool(sighting.color and views.color and sighting.color != views.color)
    if _alike(sighting.label, views.label):
        # A chair's seat may have been guessed on the wrong side of its back.
        cores = ((sighting.core, theirs), (views.latest.core, ours))
        same_back = any(core and core.shared(box, slack).prod() > _SAME_BACK for core, box in cores)
        return cost if same_back or _inside(ours, theirs, slack) > _OVERLAP else _NEVER
    return cost + _OTHER_LABEL if _coincide(ours, theirs, slack / 2) else _NEVER


def _coincide(first: Extent, second: Extent, slack: float) -> bool:
    shorter, longer = sorted([float(first.size.max()), float(second.size.max())])
    return longer < _SIZE_RATIO * shorter and _inside(first, second, slack) > _COINCIDENT


def _top_cost(label: str, extent: Extent, views: Views, apart: bool) -> float:
    """Two tops are one if they are level with each other, and meet."""
    step = abs(float(extent.faces[1, 2] - views.extent.faces[1, 2]))
    if label == views.label == FLOOR:
        return step if step < 3 * SAME_LEVEL else _NEVER
    if step > max(SAME_LEVEL, pose_slack(math.dist(views.latest.eye, extent.centre))):
        return _NEVER
    between = gap(outline_of(extent.footprint()), outline_of(views.extent.footprint()))
    named = SURFACE not in (label, views.label)
    allowed = (
        -_ONE_NAME / 2 if apart else _ONE_NAME if named and label == views.label else _TOUCHING
    )
    if step > SAME_LEVEL or (named and label != views.label):  # a desk may stand against a table
        allowed = -_ONE_NAME / 2
    return 1 + between / 10 + step if between < allowed else _NEVER

"""Boxes that take in empty floor: an L-shaped counter's, a corner sofa's.

Such a box does not say where the thing is. What it carries and what is built in below it do.
"""

import numpy as np

from spatial_ref.relations.boxes import Boxes, length
from spatial_ref.relations.grading import Flags, Indices
from spatial_ref.relations.pairs import Pairs, nearest_point
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.relations.support import Support

_MOST_SIGNS = 64  # for each box; bounds the work in a heap


def by_empty_corners(
    boxes: Boxes, pairs: Pairs, support: Support, settings: RelationSettings
) -> Indices:
    """Return the pairs whose landmark is bent, with no sign of it where the target is nearest."""
    at = np.flatnonzero(pairs.landmark.are("bent"))
    if not len(at):
        return at
    at = at[np.argsort(pairs.landmarks[at], kind="stable")]
    bent = pairs[at]
    shows: Flags = support.carries(bent.landmarks, bent.targets)
    shows |= bent.target.are("inset") & (bent.apart == 0) & (bent.target.middle < bent.landmark.top)
    x, y = nearest_point(bent.landmark, bent.target)
    empty = np.ones(len(at), bool)
    for around in np.split(np.arange(len(at)), np.flatnonzero(np.diff(bent.landmarks)) + 1):
        signs = bent.targets[around[shows[around]][:_MOST_SIGNS]]
        distances = length(x[around, None] - boxes.x[signs], y[around, None] - boxes.y[signs])
        empty[around] = (distances > settings.bent_evidence).all(axis=1)
    return at[empty]

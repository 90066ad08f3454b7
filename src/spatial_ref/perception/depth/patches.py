"""Cutting a depth image into smooth, convex patches.

Two things meet in a step or a concave crease, and one thing's own edges are mostly convex. So a
patch nearly always belongs to one thing, although a thing may have several.
"""

import numpy as np
from scipy import ndimage

from spatial_ref.perception.depth.cloud import Cloud, Flags, Floats, Indices

_REACH = 2  # cells to each side over which the surface's bend is measured
_CREASE = 0.55  # the change of slope that makes a crease
_NOISES = 3.5  # and it must stand out from the noise by this many standard deviations
_GRAZING = 9.0  # a steeper slope is a step, or a reading smeared across one


def convex_patches(cloud: Cloud, left_out: Flags) -> Indices:
    """Number the patches from 1. Creases, holes and the cells that are left out get 0."""
    nearness, cell = cloud.nearness, 1 / float(cloud.focal[0])
    limit = np.maximum(nearness * (_CREASE * _REACH * cell), _NOISES * cloud.noise)
    step = nearness * (_GRAZING * cell) + 4 * cloud.noise
    cut = left_out | np.isnan(nearness)
    _cut_between_rows(cut, nearness, limit, step)
    _cut_between_rows(cut.T, nearness.T, limit.T, step.T)
    return np.asarray(ndimage.label(~cut)[0])


def _bend(nearness: Floats, reach: int) -> Floats:
    """Return how concave the surface is down each column, averaged over three columns."""
    bend = nearness[: -2 * reach] + nearness[2 * reach :] - 2 * nearness[reach:-reach]
    return np.asarray((bend[:, :-2] + bend[:, 1:-1] + bend[:, 2:]) / 3)


def _cut_between_rows(cut: Flags, nearness: Floats, limit: Floats, step: Floats) -> None:
    middle = np.s_[_REACH:-_REACH]
    cut[middle, 1:-1] |= _bend(nearness, _REACH) > limit[middle, 1:-1]
    rise = nearness[1:] - nearness[:-1]
    cut[:-1] |= rise > step[:-1]  # always the farther cell, so that the nearer thing stays whole
    cut[1:] |= -rise > step[1:]

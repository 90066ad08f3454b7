"""A detection's mask, from the outline that a detector gives of it."""

import numpy as np

from spatial_ref.perception.depth.cloud import Flags, Floats


def filled(outline: Floats, width: int, height: int) -> Flags:
    """Return the pixels within a polygon, which has a row of x and y for each corner."""
    mask = np.zeros((height, width), bool)
    left, top = np.clip(np.floor(outline.min(axis=0)), 0, [width, height]).astype(int)
    right, bottom = np.clip(np.ceil(outline.max(axis=0)) + 1, 0, [width, height]).astype(int)
    (x0, y0), (x1, y1) = outline.T, np.roll(outline, -1, axis=0).T
    levels = np.arange(top, bottom)[:, None]
    rows, edges = np.nonzero((y0 <= levels) != (y1 <= levels))
    crossings = x0[edges] + (rows + top - y0[edges]) / (y1 - y0)[edges] * (x1 - x0)[edges]
    # A pixel is inside when an odd number of edges lie to its left.
    flips = np.zeros((bottom - top, right - left + 1), np.uint8)
    np.add.at(flips, (rows, np.clip(np.ceil(crossings) - left, 0, right - left).astype(int)), 1)
    mask[top:bottom, left:right] = flips.cumsum(axis=1, dtype=np.uint8)[:, :-1] % 2
    return mask

"""Naming each object's colour from the pixels of its projected box.

A grid of rays goes through each box. Those that another box may block are dropped. A second grid
around the box shows the background, which fills a box wherever the object does not. The object's
pixels must agree in hue, and the name must hold whether they are a little more lit or shaded.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from spatial_ref.lexicon.colors import color_name
from spatial_ref.scene.model import Box
from spatial_ref.scene.tracking.camera import Array, Lens
from spatial_ref.scene.tracking.poses import Pose, corners

_GRID = 20  # rays along each side of the region around a box
_REGION = 1.5  # that region, as a multiple of the projected box
_CORE = 0.8  # of each side: the rim is left out, since neither box nor calibration is exact
_NEAREST = 0.05  # metres in front of the camera
_THINNEST = 0.01  # metres: a flat thing's box is given this much, so that rays can hit it
_LEAST_PIXELS = 12
_SAME_TINT = 0.12  # between two colours, each scaled so that its strongest channel is 1
_AGREEING = 0.75  # the share of an object's pixels that must be of one colour
_LIGHT = 1.15  # how far off the lighting of the brightest face may be, as a factor


class _Boxes:
    """Boxes in the optical frame, as arrays."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self.corners = np.array([corners(box) for box in boxes])
        self.centres = np.array([box.position for box in boxes])
        self.halves = np.maximum([box.size for box in boxes], _THINNEST) / 2
        turns = [Pose(orientation=box.orientation) for box in boxes]
        units = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
        self.axes = np.array([[turn.point(unit) for unit in units] for turn in turns])
        seen = self.corners[..., :2] / np.maximum(self.corners[..., 2:], _NEAREST)
        self.low, self.high = seen.min(axis=1), seen.max(axis=1)

    def spans(self, which: NDArray[np.intp], rays: Array, scale: float) -> tuple[Array, Array]:
        """Return the depths at which each ray enters and leaves each box; inf where it misses."""
        along = self.axes[which] @ rays.T
        along[along == 0] = 1e-12
        middle = self.axes[which] @ self.centres[which, :, None] / along
        reach = scale * self.halves[which, :, None] / abs(along)
        enter, leave = (middle - reach).max(axis=1), (middle + reach).min(axis=1)
        return np.where((enter <= leave) & (leave > 0), enter, np.inf), leave

    def around(self, index: int) -> NDArray[np.bool_]:
        """Say which boxes are larger than this one and hold its centre."""
        offsets = self.axes @ (self.centres[index] - self.centres)[..., None]
        holds = (abs(offsets[..., 0]) < self.halves).all(axis=1)
        larger = self.halves.prod(axis=1) > self.halves[index].prod()
        return np.asarray(larger & holds)


def name_colors(
    pixels: NDArray[np.uint8], lens: Lens, boxes: Sequence[Box], wanted: Sequence[int]
) -> dict[int, str | None]:
    """Name the colours of the `wanted` boxes, which are in the optical frame.

    The result has those that are in sight, with None where the colour is mixed or unsure.
    """
    if not wanted:
        return {}
    solids = _Boxes(boxes)
    size = np.array(pixels.shape[1::-1])
    view_low, view_high = (
        -_REGION * lens.centre / lens.focal,
        _REGION * (size - lens.centre) / lens.focal,
    )
    steps = (np.mgrid[:_GRID, :_GRID].reshape(2, -1).T + 0.5) / _GRID
    names = {}
    for index in wanted:
        middle = (solids.high[index] + solids.low[index]) / 2
        half = (solids.high[index] - solids.low[index]) / 2 * _REGION
        low, high = np.maximum(middle - half, view_low), np.minimum(middle + half, view_high)
        if solids.centres[index, 2] < _NEAREST or (low >= high).any():
            continue
        directions = low + steps * (high - low)
        at = np.rint(lens.pixels(directions))
        in_image = ((at >= 0) & (at < size)).all(axis=1)
        rays = np.column_stack([directions[in_image], np.ones(in_image.sum())])
        columns, rows = at[in_image].astype(int).T

        itself = np.array([index])
        (enter,), (leave,) = solids.spans(itself, rays, _CORE)
        others = ((solids.low < high) & (solids.high > low)).all(axis=1) & ~solids.around(index)
        others[index] = False
        blocked = solids.spans(np.flatnonzero(others), rays, 1.0)[0].min(axis=0, initial=np.inf)
        own = np.isfinite(enter) & (blocked > leave)
        outside = np.isinf(solids.spans(itself, rays, 1.1)[0][0])
        if len(set((rows * size[0] + columns)[own].tolist())) >= _LEAST_PIXELS:
            colors = pixels[rows, columns] / 255
            names[index] = _name(colors[own], colors[outside])
    return names


def _name(inside: Array, outside: Array) -> str | None:
    tints = (inside + 0.05) / (inside.max(axis=1, keepdims=True) + 0.05)
    alike = abs(tints - np.median(tints, axis=0)).max(axis=1) < _SAME_TINT
    if alike.mean() < _AGREEING:
        return None
    lit = np.percentile(inside[alike], 85, axis=0)
    names = {color_name(np.minimum(lit * gain, 1).tolist()) for gain in (1 / _LIGHT, _LIGHT)}
    return names.pop() if len(names) == 1 else None

"""Which cells of a detection's box show the thing, and not what is before, behind or beside it."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from spatial_ref.perception.depth.cloud import Cloud, Flags, Floats, Indices
from spatial_ref.perception.depth.outlines import outside
from spatial_ref.perception.depth.patches import convex_patches
from spatial_ref.perception.depth.planes import Plane, cells_on
from spatial_ref.perception.depth.shapes import Shape
from spatial_ref.perception.depth.sighting import ImageDetection, Rectangle

_MOST_CELLS = 3000  # of one box; a larger one is thinned
_LEAST_CELLS = 4  # of one patch
_MOST_PATCHES = 40
_SLACK = 0.06  # of a box's side: detectors' boxes are that far off, as is depth from colour
_WITHIN = 0.85  # share of a patch that must be in the box, for all of it to be the thing's
_CONTESTED = 0.05  # what is left of the merit of a patch that only another box holds whole
_UNEXPLAINED = 0.25  # of a box's side
_TOUCHING = 0.015  # metres between one thing's patches, beyond the sensor's error
_SPINDLY = 0.2  # the same for furniture, whose thin parts give no readings
_OVERHANG = 0.08  # metres by which a chair's back may be over the table that it is pushed under


@dataclass(frozen=True)
class Cells:
    """Some cells of the grid, with their points."""

    rows: Indices
    columns: Indices
    points: Floats
    share: float  # of the detection's box or mask
    is_cut_out: bool = False  # from a surface that goes on beyond the box


def padded(box: Rectangle, stride: int, slack: float = _SLACK) -> Rectangle:
    """Return a box of pixels in cells, grown by what a detector may be off."""
    x0, y0, x1, y1 = (side / stride for side in box)
    across, down = slack * (x1 - x0) + bool(slack), slack * (y1 - y0) + bool(slack)
    return x0 - across, y0 - down, x1 + across, y1 + down


class CellSorter:
    """Hands each patch to one detection. Ask for the smaller boxes first.

    `tops` are those of the `supports` that no furniture stands on.
    """

    def __init__(
        self, cloud: Cloud, supports: list[Plane], tops: list[Plane], things: list[ImageDetection]
    ) -> None:
        self._cloud = cloud
        self._tops = tops
        self.on_planes = cells_on(cloud, supports)
        self._patches = convex_patches(cloud, self.on_planes)
        self._sizes = np.bincount(self._patches.ravel())
        self._windows = ndimage.find_objects(self._patches)
        self._waiting = {each: padded(each.box, cloud.stride) for each in things}

    def readings(self, detection: ImageDetection) -> float:
        """Return the share of the middle of a detection that has depth."""
        rows, columns, _ = self._grid(detection, -0.15)
        return float(np.isfinite(self._cloud.depth[rows, columns]).mean()) if len(rows) else 0.0

    def on_support(self, detection: ImageDetection) -> Cells | None:
        """Return the cells of a detection that lie in a level plane, for a flat thing."""
        rows, columns, _ = self._grid(detection, -0.08)
        flat = self.on_planes[rows, columns]
        if np.count_nonzero(flat) < _LEAST_CELLS:
            return None
        rows, columns = rows[flat], columns[flat]
        return Cells(rows, columns, self._cloud.points(rows, columns), float(flat.mean()), True)

    def take(self, detection: ImageDetection, shape: Shape) -> Cells | None:
        """Return a detection's own cells, which no later one can have."""
        cloud = self._cloud
        del self._waiting[detection]
        rows, columns, step = self._grid(detection, _SLACK)
        x0, y0, x1, y1 = padded(detection.box, cloud.stride, 0.0)
        in_box = (columns >= x0) & (columns < x1) & (rows >= y0) & (rows < y1)
        area = max(1, int(np.count_nonzero(in_box)))
        numbers = self._patches[rows, columns]
        counts = np.bincount(numbers, minlength=1)
        counts[0] = 0
        largest = np.argsort(-counts)[:_MOST_PATCHES]
        if not len(patches := np.sort(largest[counts[largest] >= _LEAST_CELLS])):
            return None
        counts, wanted = counts[patches], np.zeros(len(counts), bool)
        wanted[patches] = True
        order = np.flatnonzero(wanted[numbers])
        order = order[np.argsort(numbers[order], kind="stable")]
        rows, columns, in_box = rows[order], columns[order], in_box[order]
        points, starts = cloud.points(rows, columns), np.cumsum(counts) - counts
        low, high = (each.reduceat(points, starts, axis=1) for each in (np.minimum, np.maximum))

        within = np.minimum(1, counts * step**2 / self._sizes[patches])
        # What fills the middle of the box, and ends with it, is most likely the thing.
        off = np.maximum(
            abs(2 * columns - x0 - x1) / (x1 - x0), abs(2 * rows - y0 - y1) / (y1 - y0)
        )
        merit = np.add.reduceat(np.maximum(0, 1.1 - off) * in_box, starts) * (0.02 + within**2)
        spans = self._spans(patches)
        is_wanted_later = self._in_waiting_box(spans)
        merit[is_wanted_later & (within < _WITHIN)] *= _CONTESTED
        if shape.standing:
            merit[self._stand_on_tops(low, high)] = 0
        if merit[seed := int(merit.argmax())] <= 0:
            return None
        able = (within > _WITHIN) & (merit > 0) if detection.mask is None else merit > 0
        reach = _SPINDLY if shape.standing else _TOUCHING + 0.15 * (high - low)[:, seed].max()
        depths = cloud.depth[rows, columns]
        of_seed = np.s_[starts[seed] : starts[seed] + counts[seed]]
        depth = float(depths[of_seed][off[of_seed].argmin()])
        across = math.hypot(x1 - x0, y1 - y0) / cloud.focal[0] * depth
        reach += 3 * cloud.error(depth)
        chosen = _gather(np.arange(len(able)) == seed, able, low, high, reach, shape)
        # Something in front may cut a thing in two. Then a side of the box is still unexplained.
        sides = np.array([[x0], [y0], [-x1], [-y1]])
        short = (spans * [[1], [1], [-1], [-1]] - sides) / np.array([[x1 - x0], [y1 - y0]] * 2)
        if (unexplained := short[:, chosen].min(axis=1) > _UNEXPLAINED).any():
            able &= chosen | ((short[unexplained] < _SLACK).any(axis=0) & ~is_wanted_later)
            chosen = _gather(chosen, able, low, high, across / 2.5, shape)

        own = np.repeat(chosen, counts) & (in_box | np.repeat(within > _WITHIN, counts))
        # Far away, the noise hides the creases. But nothing is much deeper than it looks wide.
        own &= np.abs(depths - depth) < across * (0.8 if shape.round else 2.0)
        self._withdraw(patches[chosen], detection)
        share = int(np.count_nonzero(own)) / area
        return Cells(rows[own], columns[own], points[:, own], share, bool(within[seed] < 0.3))

    def _spans(self, patches: Indices) -> Indices:
        """Return the patches' own boxes, as rows of x0, y0, x1 and y1."""
        windows = (self._windows[number - 1] for number in patches.tolist())
        return np.array([(x.start, y.start, x.stop, y.stop) for y, x in windows]).T

    def _in_waiting_box(self, spans: Indices) -> Flags:
        boxes = np.array(list(self._waiting.values())).reshape(-1, 4, 1)
        holds = (boxes[:, :2] <= spans[:2]) & (boxes[:, 2:] >= spans[2:])
        return np.asarray(holds.all(axis=1).any(axis=0))

    def _window(self, detection: ImageDetection, slack: float) -> tuple[int, int, int, int]:
        x0, y0, x1, y1 = padded(detection.box, self._cloud.stride, slack)
        height, width = self._patches.shape
        left, top = max(0, math.ceil(x0)), max(0, math.ceil(y0))
        return left, top, max(left, min(width, math.ceil(x1))), max(top, min(height, math.ceil(y1)))

    def _grid(self, detection: ImageDetection, slack: float) -> tuple[Indices, Indices, int]:
        """Return the rows and columns of a detection's cells, and the step between them."""
        left, top, right, bottom = self._window(detection, slack)
        step = max(1, math.ceil(math.sqrt((right - left) * (bottom - top) / _MOST_CELLS)))
        down, across = np.arange(top, bottom, step), np.arange(left, right, step)
        rows, columns = down.repeat(len(across)), np.tile(across, len(down))
        if detection.mask is not None:
            masked = detection.mask[rows * self._cloud.stride, columns * self._cloud.stride]
            rows, columns = rows[masked], columns[masked]
        return rows, columns, step

    def _withdraw(self, patches: Indices, detection: ImageDetection) -> None:
        """Take the part of these patches that is in a detection from those still to come."""
        left, top, right, bottom = self._window(detection, 0.02)
        window, stride = self._patches[top:bottom, left:right], self._cloud.stride
        is_taken = np.zeros(len(self._sizes), bool)
        is_taken[patches] = True
        taken = is_taken[window]
        if detection.mask is not None:
            taken &= detection.mask[::stride, ::stride][top:bottom, left:right]
        self._sizes -= np.bincount(window[taken], minlength=len(self._sizes))
        window[taken] = 0

    def _stand_on_tops(self, low: Floats, high: Floats) -> Flags:
        """Tell which patches are things on a table, and so no part of the chair behind them."""
        middle, found = (low + high) / 2, np.zeros(low.shape[1], bool)
        for plane in self._tops:
            is_over = outside(plane.outline, middle) < -_OVERHANG
            found |= is_over & (low[2] > plane.level - 2 * _TOUCHING)
        return found


def _gather(
    chosen: Flags, able: Flags, low: Floats, high: Floats, reach: float, shape: Shape
) -> Flags:
    """Add the nearest patch in turn, for as long as the whole can still be one thing."""
    chosen, waiting = chosen.copy(), able & ~chosen
    start = low[:, chosen].min(axis=1, keepdims=True)
    end = high[:, chosen].max(axis=1, keepdims=True)
    while waiting.any():
        apart = np.maximum(low - end, start - high).max(axis=0)
        apart[~waiting] = np.inf
        if apart[nearest := int(apart.argmin())] > reach:
            break
        waiting[nearest] = False
        wider = np.minimum(start, low[:, nearest, None]), np.maximum(end, high[:, nearest, None])
        if apart[nearest] < 0 or (wider[1] - wider[0])[:2].max() < 0.8 * shape.widest:
            chosen[nearest], (start, end) = True, wider
    return chosen

"""A depth image as points in the fixed frame, thinned to a grid that is quick to work on."""

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.camera import Camera

Floats = NDArray[np.floating]
Flags = NDArray[np.bool_]
Indices = NDArray[np.integer]

_CELLS = 320 * 240  # finer grids cost time, and show only the sensor's noise
NEAREST, FARTHEST = 0.05, 12.0  # metres: what lies outside is a sensor's code for "no reading"
_LEAST_NOISE = 2e-4  # 1 / m: a rendered image has none, yet its pixels are not points


class Cloud:
    """Every `stride`-th pixel is a cell. A cell without a reading is NaN in every array.

    Most work is done on `nearness`, which is 1 / depth: it is linear across a plane, and the noise
    of a stereo or structured-light camera is the same in it at any range.
    """

    def __init__(self, depth: Floats, camera: Camera) -> None:
        self.stride = stride = max(1, round((depth.size / _CELLS) ** 0.5))
        self.depth = cells = depth[::stride, ::stride].astype(np.float32)
        cells[~((cells > NEAREST) & (cells < FARTHEST))] = np.nan
        self.nearness: Floats = 1 / cells
        self.focal = np.array([camera.fx, camera.fy]) / stride  # in cells
        self.centre = np.array([camera.cx, camera.cy]) / stride
        self.turn, self.eye = camera.pose[:3, :3], camera.pose[:3, 3]
        rows, columns = cells.shape
        self.across = ((np.arange(columns) - self.centre[0]) / self.focal[0]).astype(np.float32)
        self.down = ((np.arange(rows) - self.centre[1]) / self.focal[1]).astype(np.float32)
        # Relative to the eye, so that single precision is enough far from the map's origin.
        self.offsets = np.empty((3, rows, columns), np.float32)
        for axis, (a, b, c) in enumerate(self.turn.tolist()):
            self.offsets[axis] = (a * self.across + (b * self.down + c)[:, None]) * cells
        self.noise = _noise(self.nearness)

    def points(self, rows: Indices, columns: Indices) -> Floats:
        """Return the x, y and z of these cells, as three rows."""
        return np.asarray(self.offsets[:, rows, columns] + self.eye[:, None])

    def error(self, depth: float) -> float:
        """Return how far off, in metres, a surface at this depth may be measured."""
        return float(self.noise * depth**2 + depth / self.focal[0])

    def beyond(self, points: Floats) -> Floats:
        """Say how far past each point the camera sees: negative where something hides it.

        It is NaN where there is no reading, and minus infinity outside the image.
        """
        rows, columns, depths, inside = self.project(points)
        return np.where(inside, self.depth[rows, columns] - depths, -np.inf)

    def project(self, points: Floats) -> tuple[Indices, Indices, Floats, Flags]:
        """Return each point's row, column and depth, and whether it is in the image at all."""
        x, y, z = self.turn.T @ (points - self.eye[:, None])
        ahead = np.maximum(z, NEAREST)
        columns = np.rint(x / ahead * self.focal[0] + self.centre[0]).astype(int)
        rows = np.rint(y / ahead * self.focal[1] + self.centre[1]).astype(int)
        height, width = self.depth.shape
        inside = (z > NEAREST) & (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        return rows * inside, columns * inside, z, inside


def _noise(nearness: Floats) -> float:
    """Estimate the standard deviation of `nearness` from how much flat stretches bend."""
    rows = nearness[::6]
    bends = np.abs(rows[:, 8::3] + rows[:, :-8:3] - 2 * rows[:, 4:-4:3])
    bends = np.sort(bends[np.isfinite(bends)])
    # The mean of the lower part ignores edges. A median would be 0 on a sensor with coarse steps.
    smooth = bends[: len(bends) * 4 // 5]
    return max(_LEAST_NOISE, float(smooth.mean()) / 1.37) if len(smooth) else _LEAST_NOISE

"""A camera's frame as the background of a picture, and boxes drawn on it."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from spatial_ref.perception.camera import Array, Camera
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.perception.poses import corners
from spatial_ref.scene.model import Box

_EDGES = [(corner, corner | bit) for corner in range(8) for bit in (1, 2, 4) if not corner & bit]
_WIDTH = 6.4  # inches; at 100 dots each, a 640-pixel frame is not resampled


def photo(frame: Frame, left: float, right: float) -> tuple[Figure, Axes]:
    """Return a figure of a frame between margins of so many inches. Its axes run from 0 to 1."""
    width = left + _WIDTH + right
    figure = Figure((width, _WIDTH * frame.camera.height / frame.camera.width), dpi=100)
    axes = figure.add_axes((left / width, 0, _WIDTH / width, 1), xlim=(0, 1), ylim=(1, 0))
    axes.set_axis_off()
    picture = frame.image if frame.image is not None else np.nan_to_num(frame.depth, posinf=0)
    axes.imshow(picture, "gray", extent=(0, 1, 1, 0), aspect="auto")
    return figure, axes


def draw_box(axes: Axes, camera: Camera, box: Box, color: str) -> Array | None:
    """Draw a box's edges, and return a point of its top that is in the picture, if any is."""
    points = np.array(corners(box))
    lines = np.array([np.linspace(points[start], points[end], 30) for start, end in _EDGES])
    at = camera.project(lines)[0]
    if not (inside := (np.abs(at - 0.5) < 0.49).all(axis=2)).any():
        return None
    for line in at:
        axes.plot(*line.T, color=color, linewidth=1.2, scalex=False, scaley=False)
    heights = lines[inside][:, 2]
    top = at[inside][heights > heights.max() - 1e-3]
    return np.asarray(top[np.abs(top[:, 0] - 0.5).argmax()])

"""A camera's picture, with the scene's boxes and their descriptions drawn on it."""

import textwrap
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from spatial_ref.atomic import replacing
from spatial_ref.drawing.labels import literal
from spatial_ref.drawing.roles import INK
from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.camera import Array, Camera
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.perception.depth.sighting import FLOOR
from spatial_ref.perception.poses import corners
from spatial_ref.scene.model import Box, Scene

_SUFFIXES = (".png", ".svg", ".pdf")
_COLORS = ("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#cc79a7", "#d55e00", "#ffffff")
_EDGES = [(corner, corner | bit) for corner in range(8) for bit in (1, 2, 4) if not corner & bit]
_PICTURE, _MARGIN = 7.0, 2.4  # inches: the picture's width, and that of the text on each side
_LINE = 30  # characters
_MOST_TEXTS = 32


def save_overlay(frame: Frame, scene: Scene, texts: Mapping[str, str], path: Path) -> None:
    """Write a frame with the boxes that are in it. `texts` has their descriptions, by id."""
    if (suffix := path.suffix.lower()) not in _SUFFIXES:
        raise SpatialRefError(f"{path}: the name must end in one of {', '.join(_SUFFIXES)}")
    camera, width = frame.camera, _PICTURE + 2 * _MARGIN
    figure = Figure((width, _PICTURE * camera.height / camera.width), dpi=100)
    axes = figure.add_axes((_MARGIN / width, 0, _PICTURE / width, 1), xlim=(0, 1), ylim=(1, 0))
    axes.set_axis_off()
    picture = frame.image if frame.image is not None else np.nan_to_num(frame.depth, posinf=0)
    axes.imshow(picture, "gray", extent=(0, 1, 1, 0), aspect="auto")
    marks: list[tuple[Array, str, str]] = []
    for item in scene.objects:
        if item.box and item.type != FLOOR and not item.remembered:
            color = _COLORS[len(marks) % len(_COLORS)]
            if (anchor := _draw_box(axes, camera, item.box, color)) is not None:
                marks.append((anchor, texts.get(item.id, item.id), color))
    marks = sorted(marks[:_MOST_TEXTS], key=lambda mark: mark[0][0])
    half = (len(marks) + 1) // 2
    for side, column in enumerate((marks[:half], marks[half:])):
        for row, (anchor, text, color) in enumerate(sorted(column, key=lambda mark: mark[0][1])):
            _write(axes, text, color, anchor, side, (row + 0.5) / len(column))
    with replacing(path) as file:
        figure.savefig(file, format=suffix[1:])


def _draw_box(axes: Axes, camera: Camera, box: Box, color: str) -> Array | None:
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


def _write(axes: Axes, text: str, color: str, anchor: Array, side: int, height: float) -> None:
    axes.annotate(
        textwrap.fill(literal(text, 3 * _LINE), _LINE),
        (anchor[0], anchor[1]),
        (1.02 if side else -0.02, height),
        ha="left" if side else "right",
        va="center",
        size=9.5,
        color=INK,
        bbox={"boxstyle": "round,pad=0.25", "facecolor": color, "alpha": 0.35, "edgecolor": INK},
        arrowprops={
            "arrowstyle": "-",
            "color": color,
            "lw": 0.8,
            "ls": ":",
            "relpos": (1 - side, 0.5),
        },
    )

"""A camera's picture, with the scene's boxes and their descriptions drawn on it."""

import textwrap
from collections.abc import Mapping
from pathlib import Path

from matplotlib.axes import Axes

from spatial_ref.drawing.formats import save_figure
from spatial_ref.drawing.labels import literal
from spatial_ref.drawing.photo import draw_box, photo
from spatial_ref.drawing.roles import INK
from spatial_ref.perception.camera import Array
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.perception.depth.sighting import FLOOR
from spatial_ref.scene.model import Scene

_COLORS = ("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#cc79a7", "#d55e00", "#ffffff")
_MARGIN = 2.6  # inches, for the text on each side
_LINE = 30  # characters
_MOST_TEXTS = 32


def save_overlay(frame: Frame, scene: Scene, texts: Mapping[str, str], path: Path) -> None:
    """Write a frame with the boxes that are in it. `texts` has their descriptions, by id."""
    figure, axes = photo(frame, _MARGIN, _MARGIN)
    marks: list[tuple[Array, str, str]] = []
    for item in scene.objects:
        if item.box and item.type != FLOOR and not item.remembered:
            color = _COLORS[len(marks) % len(_COLORS)]
            if (anchor := draw_box(axes, frame.camera, item.box, color)) is not None:
                marks.append((anchor, texts.get(item.id, item.id), color))
    marks = sorted(marks[:_MOST_TEXTS], key=lambda mark: mark[0][0])
    half = (len(marks) + 1) // 2
    for side, column in enumerate((marks[:half], marks[half:])):
        for row, (anchor, text, color) in enumerate(sorted(column, key=lambda mark: mark[0][1])):
            _write(axes, text, color, anchor, side, (row + 0.5) / len(column))
    save_figure(figure, path)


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

"""A picture of an order: the talk, beside a camera's frame with the object and its free spot."""

import os
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes

from spatial_ref.dialogue.reply import Reply
from spatial_ref.drawing.formats import save_figure
from spatial_ref.drawing.labels import literal
from spatial_ref.drawing.photo import draw_box, photo
from spatial_ref.drawing.roles import INK
from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.camera import Array, Camera
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.scene.model import Box, Scene
from spatial_ref.understanding.orders import Step

_MARGIN = 4.4  # inches, for the talk
_LINE = 34  # characters
_OBJECT, _SPOT = "#f0e442", "#ffffff"
_PERSON, _ROBOT = "#fde6ce", "#dae7fa"
_CLEAR = 14  # points between a box's centre and its arrow


def save_order(
    frame: Frame, scene: Scene, talk: Sequence[tuple[str, Reply]], path: str | os.PathLike[str]
) -> None:
    """Write a picture of the order that ends a talk: each utterance, with its reply."""
    if not (talk and talk[-1][1].steps):
        raise SpatialRefError("The talk does not end with an order.")
    figure, axes = photo(frame, 0, _MARGIN)
    for step in talk[-1][1].steps:
        _draw_step(axes, frame.camera, scene, step)
    lines = [text for said, reply in talk for text in (said, reply.text)]
    for row, text in enumerate(lines):
        height = (row + 0.6) / (len(lines) + 0.1)
        _write_bubble(axes, text, height, min(13, 52 / len(lines)), is_robot=row % 2 == 1)
    save_figure(figure, Path(path))


def _draw_step(axes: Axes, camera: Camera, scene: Scene, step: Step) -> None:
    """Mark a step's objects, and the first one's box at its spot."""
    boxes = {each.id: each.box for each in scene.objects if each.id in step.objects and each.box}
    centres = {name: _mark(axes, camera, box, name, _OBJECT) for name, box in boxes.items()}
    if not (step.destination and step.destination.position and step.objects[0] in boxes):
        return
    x, y, z = spot = step.destination.position
    placed = replace(boxes[step.objects[0]], position=spot)
    end = _mark(axes, camera, placed, f"free spot ({x:.2f}, {y:.2f}, {z:.2f})", _SPOT, below=True)
    if end is not None and (start := centres[step.objects[0]]) is not None:
        line = {"arrowstyle": "-|>", "connectionstyle": "arc3,rad=0.25", "color": _OBJECT, "lw": 2}
        ends = {"shrinkA": 1.3 * _CLEAR, "shrinkB": 2.4 * _CLEAR, "mutation_scale": 20}
        axes.annotate("", tuple(end), tuple(start), arrowprops={**line, **ends})


def _mark(
    axes: Axes, camera: Camera, box: Box, text: str, color: str, below: bool = False
) -> Array | None:
    """Draw a box with a label, and return its centre in the picture, if it is in view."""
    if draw_box(axes, camera, box, color) is None:
        return None
    centre, end = camera.project(
        np.add(box.position, [(0, 0, 0), (0, 0, (-1 if below else 1) * box.size[2])])
    )[0]
    axes.annotate(
        literal(text, longest=40),
        tuple(end),
        (0, -6 if below else 6),
        textcoords="offset points",
        ha="center",
        va="top" if below else "bottom",
        size=11,
        color=INK,
        bbox={"boxstyle": "round,pad=0.25", "facecolor": color, "linewidth": 0},
    )
    return np.asarray(centre)


def _write_bubble(axes: Axes, text: str, height: float, size: float, is_robot: bool) -> None:
    side = "right" if is_robot else "left"
    bubble = axes.text(
        1.64 if is_robot else 1.05,
        height,
        textwrap.fill(literal(text, longest=3 * _LINE), _LINE),
        ha=side,
        va="center",
        multialignment="left",
        size=size,
        color=INK,
        bbox={"boxstyle": "round,pad=0.6", "facecolor": _ROBOT if is_robot else _PERSON, "lw": 0},
    )
    axes.annotate(
        "robot" if is_robot else "person",
        (int(is_robot), 1),
        (0, 0.9 * size),
        xycoords=bubble,
        textcoords="offset points",
        ha=side,
        size=0.8 * size,
        color=INK,
    )

"""One picture of a situation: its panels, the description as a title, and the file."""

import textwrap
from collections.abc import Collection
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from spatial_ref.drawing.eye import Eye
from spatial_ref.drawing.formats import checked_suffix, save_figure
from spatial_ref.drawing.graph import FEW, draw_graph
from spatial_ref.drawing.graphml import write_graphml
from spatial_ref.drawing.labels import literal
from spatial_ref.drawing.plan import draw_plan
from spatial_ref.drawing.roles import INK, TARGET, roles_in
from spatial_ref.drawing.view import draw_view
from spatial_ref.generation.describer import Description
from spatial_ref.situation import Situation

# Inches: the side of a room's panel, the space beside it, and those for captions and the title.
_SIDE, _MARGIN, _CAPTION, _TITLE = 5.6, 0.15, 0.35, 0.6
_WIDTH = 2 * _SIDE + 3 * _MARGIN
_DOTS_PER_INCH = 110


def save_drawing(
    situation: Situation,
    path: Path,
    description: Description | None = None,
    parts: Collection[str] = ("room", "graph"),
) -> None:
    """Write a picture in the format that the file's name asks for, or the graph as GraphML."""
    if checked_suffix(path, ".graphml") == ".graphml":
        write_graphml(situation, path)
        return
    with matplotlib.rc_context({"text.usetex": False}):  # labels are not TeX
        save_figure(draw(situation, description, parts), path)


def draw(
    situation: Situation,
    description: Description | None = None,
    parts: Collection[str] = ("room", "graph"),
) -> Figure:
    """Return the room from above and from the person's eyes, over the domain graph.

    A scene without boxes has only its graph to show.
    """
    layout, roles = situation.layout, roles_in(situation.scene, description)
    has_room = "room" in parts and layout.boxed.any()
    room = _SIDE + _CAPTION if has_room else 0
    graph = 0.0
    if "graph" in parts or not has_room:
        graph = _CAPTION + _SIDE * (0.7 if description or len(layout.boxed) <= FEW else 1.6)
    height = (_TITLE if description else 0) + room + graph + _MARGIN
    figure = Figure((_WIDTH, height), dpi=_DOTS_PER_INCH)

    def panel(left: float, bottom: float, width: float, tall: float) -> Axes:
        place = (left / _WIDTH, bottom / height, width / _WIDTH, tall / height)
        axes = figure.add_axes(place, xticks=[], yticks=[])
        axes.spines[:].set_color("#d5d8dc")
        return axes

    if has_room:
        eye = Eye.facing(layout, [i for i, role in roles.items() if role is TARGET])
        plan = panel(_MARGIN, graph + _MARGIN, _SIDE, _SIDE)
        plan.set_title("From above", size=10)
        draw_plan(plan, layout, roles, eye)
        view = panel(_SIDE + 2 * _MARGIN, graph + _MARGIN, _SIDE, _SIDE)
        view.set_title(f"As the {eye.who} sees it" if eye.who else "From outside", size=10)
        draw_view(view, layout, roles, eye)
    if graph:
        axes = panel(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN, graph - _CAPTION)
        draw_graph(axes, situation, roles, description)
    if description:
        text = textwrap.fill(literal(f"\u201c{description.text}\u201d", longest=160), 80)
        size = 12 if "\n" in text else 17 if len(text) < 60 else 13
        figure.text(
            _MARGIN / _WIDTH, 1 - _TITLE / 2 / height, text, size=size, va="center", color=INK
        )
        keys = [Patch(label=role.name, **role.outline) for role in dict.fromkeys(roles.values())]
        figure.legend(handles=keys, loc="upper right", frameon=False, fontsize=8)
    return figure

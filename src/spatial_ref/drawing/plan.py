"""The room from above, turned so that the person looks roughly up the page."""

import math
from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.patches import Polygon, Wedge

from spatial_ref.drawing.eye import Eye
from spatial_ref.drawing.labels import label_objects
from spatial_ref.drawing.roles import INK, Role, fill_of
from spatial_ref.drawing.solids import TOP, corners, things
from spatial_ref.perception.depth import outlines
from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import Layout

_QUARTER_TURN = math.pi / 2  # whole ones keep the walls level on the page


def draw_plan(axes: Axes, layout: Layout, roles: Mapping[int, Role], eye: Eye) -> None:
    """Draw the footprints, larger ones first so that none is hidden."""
    scene = layout.scene
    angle = _QUARTER_TURN * (1 - round(eye.yaw / _QUARTER_TURN))
    to_page = outlines.axes(angle)[:, :2]
    footprints = {
        index: corners(layout, index)[TOP] @ to_page
        for index in np.argsort(-layout.sizes[:, :2].prod(axis=1), kind="stable").tolist()
        if layout.boxed[index]
    }
    drawn = [index for index in footprints if not kind(scene.objects[index].type).ceiling]
    floors = {index for index in drawn if kind(scene.objects[index].type).floor}
    drawn.sort(key=lambda index: index not in floors)
    axes.add_collection(
        PolyCollection(
            [footprints[index] for index in drawn],
            facecolors=[(*fill_of(scene.objects[i]), 0.25 if i in floors else 0.7) for i in drawn],
            edgecolors=["none" if index in floors else INK for index in drawn],
            linewidths=0.5,
        )
    )
    for index in roles.keys() & footprints:
        axes.add_patch(Polygon(footprints[index], **roles[index].outline))

    labelled = {i: footprints[i] for i in (*roles, *things(layout)) if i in footprints}
    viewers = {
        who: (np.array(view.position) @ to_page, view.yaw)
        for who, view in (("person", scene.person), ("robot", scene.robot))
        if view
    }
    points = [footprints[index] for index in things(layout)] + [at for at, _ in viewers.values()]
    span = _frame(axes, np.vstack(points))
    for who, (at, yaw) in viewers.items():
        axes.plot(*at, "o" if who == "person" else "s", color=INK, markersize=8)
        axes.annotate(who, at, (0, -14), textcoords="offset points", ha="center", size=8, color=INK)
        if yaw is not None:
            facing = math.degrees(yaw + angle)
            axes.add_patch(
                Wedge(at, span / 14, facing - 30, facing + 30, color=INK, alpha=0.2, lw=0)
            )
    label_objects(axes, labelled, (item.id for item in scene.objects), roles)


def _frame(axes: Axes, points: Doubles) -> float:
    """Show a square around the points, with a scale bar, and return its side."""
    low, high = points.min(axis=0), points.max(axis=0)
    span = 1.16 * max(float((high - low).max()), 0.1)
    left, bottom = (low + high - span) / 2
    axes.set(xlim=(left, left + span), ylim=(bottom, bottom + span), aspect="equal")
    bar = 10 ** math.floor(math.log10(span / 3))
    x, y = left + span / 30, bottom + span / 30
    axes.plot([x, x + bar], [y, y], color=INK, linewidth=2, solid_capstyle="butt")
    axes.annotate(f"{bar:g} m", (x, y), (0, 4), textcoords="offset points", size=8, color=INK)
    return span

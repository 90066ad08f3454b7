"""The room as the person sees it. Boxes are see-through, since things stand within others."""

import itertools
from collections.abc import Iterator, Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.patches import Polygon

from spatial_ref.drawing.eye import Eye
from spatial_ref.drawing.labels import label_objects
from spatial_ref.drawing.roles import INK, Role, fill_of
from spatial_ref.drawing.solids import FACES, is_table, pieces, things
from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import Layout

_SHADES = (1.0, 0.6, 0.88, 0.88, 0.76, 0.76)  # of each of FACES, as if lit from above
_NARROWEST, _WIDEST = 0.12, 1.3  # tangents of half the field of view
_USUAL = 0.66  # what is shown around a target, if there is that much


def draw_view(axes: Axes, layout: Layout, roles: Mapping[int, Role], eye: Eye) -> None:
    """Draw the boxes from far to near, and outline those that have a role."""
    objects, solid = layout.scene.objects, set(things(layout))
    polygons, fills, edges = [], [], []
    outlines = {}
    for index in _far_to_near(layout, eye, solid):
        *legs, body = (list(_faces(box, eye)) for box in pieces(layout, index))
        opacity = 0.2 if index not in solid else 0.5 if kind(objects[index].type).seat else 0.85
        for polygon, shade in itertools.chain(*legs, body):
            polygons.append(polygon)
            fills.append((*np.multiply(fill_of(objects[index]), shade), opacity))
            edges.append(INK if index in solid else "none")
        if body and (index in solid or index in roles):
            outlines[index] = np.vstack([polygon for polygon, _ in body])
        for polygon, _ in body if index in roles else ():
            axes.add_patch(Polygon(polygon, **roles[index].outline))
    axes.add_collection(
        PolyCollection(polygons, facecolors=fills, edgecolors=edges, linewidths=0.4)
    )

    reach = {index: float(np.abs(outline).max()) for index, outline in outlines.items()}
    whole = max(reach.values(), default=_USUAL)
    needed = max((reach[index] for index in roles.keys() & solid & set(reach)), default=whole)
    half = float(np.clip(1.1 * max(needed, min(whole, _USUAL)), _NARROWEST, _WIDEST))
    axes.set(xlim=(-half, half), ylim=(-half, half), aspect="equal")
    label_objects(axes, outlines, (item.id for item in objects), roles)


def _far_to_near(layout: Layout, eye: Eye, solid: set[int]) -> list[int]:
    """Order the boxes for painting: the building first, and each thing after what holds it."""
    distances = np.linalg.norm((layout.centres - eye.position)[:, :2], axis=1)

    for index in solid:
        if is_table(layout, index):  # its top covers whatever lies beyond its near edge
            distances[index] -= layout.sizes[index, :2].min() / 2

    def place(index: int) -> tuple[bool, list[float]]:
        chain = [index]
        while (holder := int(layout.holder[chain[-1]])) in solid and holder not in chain:
            chain.append(holder)
        return index in solid, [-distances[link] for link in reversed(chain)]

    return sorted(np.flatnonzero(layout.boxed).tolist(), key=place)


def _faces(box: Doubles, eye: Eye) -> Iterator[tuple[Doubles, float]]:
    """Yield the image and shade of each face that is turned to the eye."""
    faces = box[FACES]
    normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 1])
    towards = ((eye.position - faces[:, 0]) * normals).sum(axis=1)
    for side in np.flatnonzero(towards > 0) if normals.any() else [0]:
        if len(image := eye.project(faces[side])):
            yield image, _SHADES[side]

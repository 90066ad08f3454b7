"""The shapes that are drawn for objects: their upright boxes, as the relations see them."""

import itertools

import numpy as np

from spatial_ref.perception.depth.outlines import axes
from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import Layout

_UNIT_BOX = np.array(list(itertools.product((-0.5, 0.5), repeat=3)))
# Each face's corners, anticlockwise from outside.
FACES = np.array(
    [[1, 5, 7, 3], [0, 2, 6, 4], [0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6]]
)
TOP = FACES[0]
_BOARD = 0.05  # the thickness of a table's top and legs, as a share of the table


def corners(layout: Layout, index: int, shape: Doubles = _UNIT_BOX) -> Doubles:
    """Return an object's corners, or those of a shape in the unit box that stands for it."""
    turned = (shape * layout.sizes[index]) @ axes(layout.yaws[index])
    return np.asarray(turned + layout.centres[index])


def is_table(layout: Layout, index: int) -> bool:
    """Tell whether an object is a free-standing top on legs."""
    traits = kind(layout.scene.objects[index].type)
    return traits.legs and traits.surface and not (traits.seat or traits.fixed)


def pieces(layout: Layout, index: int) -> list[Doubles]:
    """Return the corners of the boxes to draw: one, or a table's legs and then its top."""
    if not is_table(layout, index):
        return [corners(layout, index)]
    sides = (_BOARD - 0.5, 0.5 - _BOARD)
    leg = _UNIT_BOX * (_BOARD, _BOARD, 1 - _BOARD)
    legs = [leg + np.array([x, y, -_BOARD / 2]) for x in sides for y in sides]
    has_hutch = layout.sizes[index, 2] > layout.settings.tallest_table
    top = _UNIT_BOX * (1, 1, _BOARD) + (0, 0, (0 if has_hutch else 0.5) - _BOARD / 2)
    return [corners(layout, index, shape) for shape in (*legs, top)]


def things(layout: Layout) -> list[int]:
    """Return the objects with boxes, without floors, walls and ceilings unless that leaves none."""
    boxed: list[int] = np.flatnonzero(layout.boxed).tolist()
    return [i for i in boxed if not kind(layout.scene.objects[i].type).structure] or boxed

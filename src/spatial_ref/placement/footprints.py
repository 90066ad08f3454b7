"""Turned rectangles on the ground plan. Points are arrays with a row of x and a row of y."""

import math
from typing import NamedTuple

import numpy as np

from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.layout import Layout


class Footprint(NamedTuple):
    """A rectangle's centre, its turn and half of each side."""

    x: float
    y: float
    yaw: float
    half_length: float
    half_width: float

    @classmethod
    def of(cls, layout: Layout, thing: int) -> "Footprint":
        """Return an object's footprint."""
        (x, y, _), (long, wide, _) = layout.centres[thing].tolist(), layout.sizes[thing].tolist()
        return cls(x, y, float(layout.yaws[thing]), long / 2, wide / 2)

    @property
    def centre(self) -> Doubles:
        """The centre, as one point."""
        return np.array([[self.x], [self.y]])

    @property
    def halves(self) -> Doubles:
        """Half of each side, shaped like one point."""
        return np.array([[self.half_length], [self.half_width]])

    def to_own(self, points: Doubles) -> Doubles:
        """Return points in the rectangle's own frame."""
        return self._turn().T @ (points - self.centre)

    def to_world(self, points: Doubles) -> Doubles:
        """Return points of the rectangle's own frame in the scene's."""
        return self._turn() @ points + self.centre

    def reach(self, yaw: float) -> Doubles:
        """Return how far it extends from its centre along the two axes of a turned frame."""
        return np.abs(self._turn(yaw)) @ self.halves

    def _turn(self, frame: float = 0.0) -> Doubles:
        cos, sin = math.cos(self.yaw - frame), math.sin(self.yaw - frame)
        return np.array([[cos, -sin], [sin, cos]])


def separations(shape: Footprint, points: Doubles, others: Doubles) -> Doubles:
    """Return the gap between each other footprint and a shape at each point; negative if they meet.

    `others` has the five numbers of a `Footprint` in each row. The gap is taken along the side of
    either that parts them most, so between two corners it is too small.
    """
    x, y, yaw, long, wide = others.T[:, :, None]
    east, north = points[0] - x, points[1] - y
    cos, sin = np.abs(np.cos(yaw - shape.yaw)), np.abs(np.sin(yaw - shape.yaw))
    own_long, own_wide = shape.half_length, shape.half_width
    gaps: Doubles = np.full(east.shape, -np.inf)
    for axis, extent in (
        (yaw, long + cos * own_long + sin * own_wide),
        (yaw + np.pi / 2, wide + sin * own_long + cos * own_wide),
        (shape.yaw, own_long + cos * long + sin * wide),
        (shape.yaw + np.pi / 2, own_wide + sin * long + cos * wide),
    ):
        np.maximum(gaps, np.abs(east * np.cos(axis) + north * np.sin(axis)) - extent, out=gaps)
    return gaps

"""Convex footprints, each kept as how far it reaches in 180 directions.

In this form the union of two is a maximum, and every enclosing rectangle is four look-ups.
"""

import math

import numpy as np

from spatial_ref.perception.depth.cloud import Floats

_QUARTER = 45  # directions in a right angle
_ANGLES = np.arange(4 * _QUARTER) * (math.pi / 2 / _QUARTER)
DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_MOST_POINTS = 300  # for choosing a direction


def outline_of(points: Floats) -> Floats:
    """Return the outline of points given as rows of x and y."""
    return np.asarray((DIRECTIONS @ points[:2]).max(axis=1))


def rim_of(points: Floats) -> Floats:
    """Return the x and y of those points that make the outline."""
    return points[:2, np.unique((DIRECTIONS @ points[:2]).argmax(axis=1))]


def outside(outline: Floats, points: Floats) -> Floats:
    """Return how far each point is outside the outline; negative within it."""
    return np.asarray((DIRECTIONS @ points[:2] - outline[:, None]).max(axis=0))


def gap(first: Floats, second: Floats) -> float:
    """Return the distance between two outlines; negative by how deeply they overlap."""
    return float(-(first + np.roll(second, 2 * _QUARTER)).min())


def rectangle(outline: Floats) -> tuple[float, Floats, Floats]:
    """Return the smallest rectangle's yaw, and its low and high ends along its own two axes."""
    ahead, left, behind, right = outline.reshape(4, _QUARTER)
    best = int(((ahead + behind) * (left + right)).argmin())
    low, high = -np.array([behind[best], right[best]]), np.array([ahead[best], left[best]])
    return float(_ANGLES[best]), low, high


def best_yaw(points: Floats) -> float:
    """Return the yaw of the rectangle that is small and has the points near its sides.

    Area alone cannot choose for two faces seen without the top: the diagonal ties with them.
    """
    some = points[:2, :: 1 + points.shape[1] // _MOST_POINTS]
    along = (DIRECTIONS[: 2 * _QUARTER] @ (some - some[:, :1])).astype(np.float32)
    along_sorted = np.sort(along, axis=1)
    strays = some.shape[1] // 100
    low, high = along_sorted[:, strays, None], along_sorted[:, -1 - strays, None]
    inset = np.abs(np.minimum(along - low, high - along))
    slack = np.minimum(inset[:_QUARTER], inset[_QUARTER:]).mean(axis=1)
    sides = (high - low)[:, 0]
    return float(_ANGLES[(np.sqrt(sides[:_QUARTER] * sides[_QUARTER:]) + 2 * slack).argmin()])


def axes(yaw: float) -> Floats:
    """Return the matrix that takes fixed-frame points to the axes of an upright box."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    return np.array([[cos, sin, 0.0], [-sin, cos, 0.0], [0.0, 0.0, 1.0]])

"""Quaternions, as (x, y, z, w).

One box is turned 10 to 25 times as fast on plain tuples as by transforms3d or SciPy, and reading a
scene should not wait for SciPy to load.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from spatial_ref.scene.model import UPRIGHT, Quaternion


def about_z(yaw: float) -> Quaternion:
    """Return the turn about the vertical by some radians."""
    return (0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2))


def yaw_of(turn: Quaternion) -> float:
    """Return the heading of the turned x axis."""
    x, y, z, w = turn
    return math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))


def unit(x: float, y: float, z: float, w: float) -> Quaternion:
    """Return a quaternion of length 1. All zeros, as in a message left unset, is no rotation."""
    length = math.hypot(x, y, z, w)
    if length == 0:
        return UPRIGHT
    if abs(length - 1) < 1e-9:
        return (x, y, z, w)
    return (x / length, y / length, z / length, w / length)


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    """Return the dot product of two quaternions: the cosine of half the angle between them."""
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2] + first[3] * second[3]


def multiply(first: Quaternion, second: Quaternion) -> Quaternion:
    """Return the rotation by `second` and then by `first`."""
    ax, ay, az, aw = first
    bx, by, bz, bw = second
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )


def rotations(quaternions: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the matrix of each unit quaternion."""
    x, y, z, w = quaternions.T
    halves = [
        (0.5 - y * y - z * z, x * y - z * w, x * z + y * w),
        (x * y + z * w, 0.5 - x * x - z * z, y * z - x * w),
        (x * z - y * w, y * z + x * w, 0.5 - x * x - y * y),
    ]
    return np.asarray(2 * np.array(halves).transpose(2, 0, 1))

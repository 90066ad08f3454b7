"""Many boxes as arrays, and the lines of sight through them."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.camera import Array
from spatial_ref.perception.poses import rotations
from spatial_ref.scene.model import Box, Room

_THINNEST = 0.01  # metres: a flat thing's box is given this much, so that rays can hit it
# The middle of a box and eight points around it, in half sides. Its rim is too uncertain.
_SAMPLES = np.array([(0.0, 0.0, 0.0), *product((-0.6, 0.6), repeat=3)])


class Solids:
    """Oriented boxes."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        numbers = np.array([(*box.position, *box.size, *box.orientation) for box in boxes], float)
        self.centres = numbers[:, :3]
        self.halves = np.maximum(numbers[:, 3:6], _THINNEST) / 2
        self._turns = rotations(numbers[:, 6:])

    def samples(self) -> Array:
        """Return nine points of each box, its centre first."""
        offsets = (self.halves[:, None] * _SAMPLES) @ self._turns.transpose(0, 2, 1)
        return np.asarray(self.centres[:, None] + offsets)

    def bounds(self) -> tuple[Array, Array]:
        """Return the least and the greatest x, y and z of each box."""
        reach = (abs(self._turns) @ self.halves[..., None])[..., 0]
        return self.centres - reach, self.centres + reach

    def hold(self, point: Array, margin: float = 0.0) -> NDArray[np.bool_]:
        """Say which boxes have a point inside."""
        return np.asarray((abs(self._local(point)[:, 0]) <= self.halves + margin).all(axis=1))

    def spans(self, eye: Array, points: Array) -> tuple[Array, Array]:
        """Return where the lines to some points enter and leave each box: 0 at the eye, 1 there.

        A line that misses a box enters it at infinity.
        """
        along = (points - eye) @ self._turns
        along[along == 0] = 1e-12
        middle, reach = -self._local(eye) / along, self.halves[:, None] / abs(along)
        enter, leave = (middle - reach).max(axis=2), (middle + reach).min(axis=2)
        return np.where((enter <= leave) & (leave > 0), enter, np.inf), leave

    def _local(self, point: Array) -> Array:
        return np.asarray((point - self.centres)[:, None] @ self._turns)


class FloorPlan:
    """The outlines of rooms, each side taken for a wall."""

    def __init__(self, rooms: Sequence[Room]) -> None:
        corners = [np.array([complex(*corner) for corner in room.outline]) for room in rooms]
        self._starts = np.concatenate([np.empty(0, complex), *corners])
        self._ends = np.concatenate([np.empty(0, complex), *(np.roll(at, -1) for at in corners)])
        self._rooms = np.repeat(np.arange(len(corners)), [len(at) for at in corners]).astype(int)

    def is_open_between(self, eye: Array, point: Array) -> bool:
        """Is the eye in a room, with no wall before the point?"""
        if not len(self._rooms):
            return False
        # In a frame where the eye is at 0 and the point at 1, find where sides cross the real axis.
        origin = complex(*eye[:2])
        ray = complex(*point[:2]) - origin or 1e-6
        starts, ends = (self._starts - origin) / ray, (self._ends - origin) / ray
        crossing = (starts.imag > 0) != (ends.imag > 0)
        starts, ends = starts[crossing], ends[crossing]
        at = starts.real + (ends.real - starts.real) * starts.imag / (starts.imag - ends.imag)
        is_inside = (np.bincount(self._rooms[crossing][at > 0]) % 2).any()
        return bool(is_inside and not ((at > 0) & (at < 1)).any())

"""Many boxes as arrays, and the lines of sight through them."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.camera import Array
from spatial_ref.scene.model import Box
from spatial_ref.scene.quaternions import rotations

Selection = slice | NDArray[np.intp]  # of the boxes

_ALL = slice(None)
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
        return np.asarray((abs(self._local(point)) <= self.halves + margin).all(axis=1))

    def spans(
        self, eye: Array, points: Array, which: Selection = _ALL, scale: float = 1.0
    ) -> tuple[Array, Array]:
        """Return where the lines to some points enter and leave each box: 0 at the eye, 1 there.

        A line that misses a box enters it at infinity. `scale` grows or shrinks the boxes.
        """
        along = self._turns[which].transpose(0, 2, 1) @ (points - eye).T  # box, axis, point
        along[along == 0] = 1e-12
        middle = -self._local(eye, which)[..., None] / along
        reach = scale * self.halves[which, :, None] / abs(along)
        enter, leave = (middle - reach).max(axis=1), (middle + reach).min(axis=1)
        return np.where((enter <= leave) & (leave > 0), enter, np.inf), leave

    def _local(self, point: Array, which: Selection = _ALL) -> Array:
        return np.asarray((point - self.centres[which])[:, None] @ self._turns[which])[:, 0]

"""The walls between the camera and a place, as far as the rooms' outlines tell."""

from collections.abc import Sequence

import numpy as np

from spatial_ref.perception.camera import Array
from spatial_ref.scene.model import Room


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

"""depthai-ros: a box in the pixels of the network's input, and a position in metres beside it."""

import math
from typing import Any

from spatial_ref.scene.model import Box

_PIXEL_BOX_DEPTH = 0.01  # what it writes as the third side
_LEAST_SPREAD = 0.02  # radians between sightings, for the focal length to follow from them


def is_pixel_box(box: Box) -> bool:
    """Does this look like one of its boxes? They lie in the image plane, tens of units out."""
    (u, v, w), (width, height, depth) = box.position, box.size
    return depth == _PIXEL_BOX_DEPTH and w == 0 and min(width, height) >= 2 and u + v > 30


class _Line:
    """A running least-squares fit of a pixel coordinate to the direction that it looks in."""

    def __init__(self) -> None:
        self._count = 0
        self._direction = self._pixel = self._spread = self._covariance = 0.0
        self.slope: float | None = None

    def add(self, direction: float, pixel: float) -> None:
        self._count += 1
        step = direction - self._direction
        self._direction += step / self._count
        self._pixel += (pixel - self._pixel) / self._count
        self._spread += step * (direction - self._direction)
        self._covariance += step * (pixel - self._pixel)
        if self._spread > self._count * _LEAST_SPREAD**2 and self._covariance:
            self.slope = self._covariance / self._spread


class PixelBoxes:
    """Turns such boxes into metres, in the optical frame.

    No message gives the focal length of the network's resized input, and the device's y points
    up although the frame's points down. Both follow from pixels and positions together, as soon
    as things have been seen in two directions. Until then sizes are unknown.
    """

    def __init__(self) -> None:
        self._across, self._down = _Line(), _Line()

    def in_metres(self, pixels: Box, position: Any) -> Box:
        """Return the box of one detection. It is taken to be as deep as its shorter side."""
        x, y, z = position.x, position.y, position.z
        (u, v, _), (width, height, _) = pixels.position, pixels.size
        if not (z > 0 and math.hypot(x / z, y / z) < 10 and math.hypot(u, v) < 1e5):
            return Box((x, y, z), (0.0, 0.0, 0.0))
        self._across.add(x / z, u)
        self._down.add(y / z, v)
        across, down = self._across.slope, self._down.slope
        if down is None or down < 0:
            y = -y
        width *= z / abs(across or down or math.inf)
        height *= z / abs(down or across or math.inf)
        depth = min(width, height)
        farther = 1 + depth / 2 / math.hypot(x, y, z)  # the device measures the near surface
        return Box((x * farther, y * farther, z * farther), (width, height, depth))

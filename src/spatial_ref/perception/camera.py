"""sensor_msgs/Image and CameraInfo as arrays: the pixels, and the ray behind each."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spatial_ref.errors import SpatialRefError, suggestion

Array = NDArray[np.float64]

# The bytes of a pixel, and which of them are red, green and blue.
_ENCODINGS = {
    "rgb8": (3, slice(0, 3)),
    "rgba8": (4, slice(0, 3)),
    "bgr8": (3, slice(2, None, -1)),
    "bgra8": (4, slice(2, None, -1)),
}


def read_pixels(image: Any) -> NDArray[np.uint8]:
    """Return rows of (red, green, blue), without copying them."""
    if image.encoding not in _ENCODINGS:
        raise SpatialRefError(
            f"the encoding is {image.encoding!r}. {suggestion('', _ENCODINGS).rstrip('.')}"
        )
    depth, channels = _ENCODINGS[image.encoding]
    data = np.frombuffer(image.data, np.uint8)
    if not 0 < image.width * depth <= image.step or not 0 < image.height * image.step == len(data):
        raise SpatialRefError("the image's data does not match its width, height and step")
    rows = data.reshape(image.height, image.step)[:, : image.width * depth]
    return rows.reshape(image.height, image.width, depth)[..., channels]


@dataclass(frozen=True)
class Lens:
    """A pinhole camera with OpenCV's radial and tangential distortion."""

    focal: Array  # pixels, across and down
    centre: Array
    distortion: tuple[float, ...] = ()  # k1, k2, p1, p2, k3, k4, k5, k6

    @classmethod
    def from_message(cls, info: Any, width: int, height: int) -> "Lens":
        """Read a CameraInfo, for an image that may have been resized."""
        k = np.array(info.k, float)
        if not (np.isfinite(k).all() and k[0] > 0 and k[4] > 0):
            raise SpatialRefError("camera_info has no focal length: calibrate the camera")
        scale = np.array([width / (info.width or width), height / (info.height or height)])
        radial = info.distortion_model in ("plumb_bob", "rational_polynomial")
        return cls(k[[0, 4]] * scale, k[[2, 5]] * scale, tuple(info.d) if radial else ())

    def pixels(self, directions: Array) -> Array:
        """Return the column and row of each direction, given as (x / z, y / z)."""
        if any(self.distortion):
            k1, k2, p1, p2, k3, k4, k5, k6 = (*self.distortion, *[0.0] * 8)[:8]
            x, y = directions[..., 0], directions[..., 1]
            r = x * x + y * y
            gain = (1 + r * (k1 + r * (k2 + r * k3))) / (1 + r * (k4 + r * (k5 + r * k6)))
            gain = np.where(abs(gain - 1) < 0.5, gain, np.nan)  # far outside the view it folds back
            across = x * gain + 2 * p1 * x * y + p2 * (r + 2 * x * x)
            down = y * gain + p1 * (r + 2 * y * y) + 2 * p2 * x * y
            directions = np.stack([across, down], axis=-1)
        return directions * self.focal + self.centre

"""A camera, its images as arrays, and the ray behind each pixel."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.poses import Pose
from spatial_ref.scene.fields import read_number, shown
from spatial_ref.scene.limits import MAX_METRES

Array = NDArray[np.float64]

# The bytes of a pixel, and which of them are red, green and blue.
_ENCODINGS = {
    "rgb8": (3, slice(0, 3)),
    "rgba8": (4, slice(0, 3)),
    "bgr8": (3, slice(2, None, -1)),
    "bgra8": (4, slice(2, None, -1)),
}
# The type of a reading, and the metres in its unit, by REP 118.
_DEPTH_ENCODINGS = {"16UC1": ("u2", 0.001), "mono16": ("u2", 0.001), "32FC1": ("f4", 1.0)}
_DISTORTION_MODELS = ("plumb_bob", "rational_polynomial", "equidistant")


def read_pixels(image: Any) -> NDArray[np.uint8]:
    """Return rows of (red, green, blue), without copying them."""
    if image.encoding not in _ENCODINGS:
        raise SpatialRefError(
            f"the encoding is {image.encoding!r}. {suggestion('', _ENCODINGS).rstrip('.')}"
        )
    depth, channels = _ENCODINGS[image.encoding]
    return _rows(image, depth).reshape(image.height, image.width, depth)[..., channels]


def read_depth(image: Any) -> NDArray[np.floating]:
    """Return a depth image as rows of metres."""
    if image.encoding not in _DEPTH_ENCODINGS:
        raise SpatialRefError(f"the encoding is {image.encoding!r}")
    code, metres = _DEPTH_ENCODINGS[image.encoding]
    kind = np.dtype((">" if image.is_bigendian else "<") + code)
    rows = np.ascontiguousarray(_rows(image, kind.itemsize)).view(kind)
    return np.asarray(rows * np.float32(metres))


def _rows(image: Any, pixel_bytes: int) -> NDArray[np.uint8]:
    """Return the bytes of a sensor_msgs/Image, without the padding of its rows."""
    data, length = np.frombuffer(image.data, np.uint8), image.width * pixel_bytes
    if not 0 < length <= image.step or not 0 < image.height * image.step == len(data):
        raise SpatialRefError("the image's data does not match its width, height and step")
    return data.reshape(image.height, image.step)[:, :length]


def _window(info: Any) -> tuple[int, int, int, int]:
    """Return the left, top, width and height of the part of the sensor that the image shows."""
    roi = info.roi
    if not (roi.width and roi.height):
        return 0, 0, info.width, info.height
    right, bottom = roi.x_offset + roi.width, roi.y_offset + roi.height
    if right > (info.width or right) or bottom > (info.height or bottom):
        raise SpatialRefError(
            "camera_info's roi is not within its width and height, which must be the whole sensor's"
        )
    return roi.x_offset, roi.y_offset, roi.width, roi.height


def _pinhole(info: Any, width: int, height: int) -> tuple[Array, Array]:
    """Return the focal lengths and the principal point, in the pixels of an image of this size."""
    k = np.array(info.k, float)
    if not (np.isfinite(k).all() and k[0] > 0 and k[4] > 0):
        raise SpatialRefError("camera_info has no focal length: calibrate the camera")
    left, top, across, down = _window(info)
    scale = np.array([width / (across or width), height / (down or height)])
    return k[[0, 4]] * scale, (k[[2, 5]] - (left, top)) * scale


@dataclass(frozen=True)
class Lens:
    """A pinhole camera with OpenCV's radial and tangential distortion, or with its fisheye's."""

    focal: Array  # pixels, across and down
    centre: Array
    distortion: tuple[float, ...] = ()  # k1, k2, p1, p2, k3, k4, k5, k6; a fisheye's k1 to k4
    is_fisheye: bool = False

    @classmethod
    def from_message(cls, info: Any, width: int, height: int) -> "Lens":
        """Read a CameraInfo, for an image that may have been cropped, binned or resized."""
        if (model := info.distortion_model) not in _DISTORTION_MODELS and any(info.d):
            raise SpatialRefError(
                f"camera_info's distortion_model is {shown(model)}: use a rectified image with its "
                f"own camera_info, or calibrate with one of {', '.join(_DISTORTION_MODELS)}"
            )
        return cls(*_pinhole(info, width, height), tuple(info.d), model == "equidistant")

    def pixels(self, directions: Array) -> Array:
        """Return the column and row of each direction, given as (x / z, y / z)."""
        if self.is_fisheye:
            k1, k2, k3, k4 = (*self.distortion, *[0.0] * 4)[:4]
            tangent = np.maximum(np.linalg.norm(directions, axis=-1, keepdims=True), 1e-12)
            angle = np.arctan(tangent)
            r = angle * angle
            gain = 1 + r * (k1 + r * (k2 + r * (k3 + r * k4)))
            directions = directions * gain * angle / tangent
        elif any(self.distortion):
            k1, k2, p1, p2, k3, k4, k5, k6 = (*self.distortion, *[0.0] * 8)[:8]
            x, y = directions[..., 0], directions[..., 1]
            r = x * x + y * y
            gain = (1 + r * (k1 + r * (k2 + r * k3))) / (1 + r * (k4 + r * (k5 + r * k6)))
            gain = np.where(abs(gain - 1) < 0.5, gain, np.nan)  # far outside the view it folds back
            across = x * gain + 2 * p1 * x * y + p2 * (r + 2 * x * x)
            down = y * gain + p1 * (r + 2 * y * y) + 2 * p2 * x * y
            directions = np.stack([across, down], axis=-1)
        return directions * self.focal + self.centre


@dataclass(frozen=True, eq=False)
class Camera:
    """A pinhole camera, and where it is.

    Args:
        fx, fy, cx, cy: the focal lengths and the principal point, in pixels.
        width, height: of the image, in pixels.
        pose: 4 x 4, from the optical frame (z forward, x right, y down) to the fixed frame.
    """

    fx: float
    fy: float
    cx: float
    cy: float
    width: int
    height: int
    pose: Array

    def __post_init__(self) -> None:
        for name in ("fx", "fy", "cx", "cy", "width", "height"):
            number = read_number(getattr(self, name), f"camera: {name}")
            number = round(number) if name in ("width", "height") else number
            if number <= 0 and name not in ("cx", "cy"):
                raise SpatialRefError(f"camera: {name} must be above 0 pixels, not {number:g}")
            object.__setattr__(self, name, number)
        object.__setattr__(self, "pose", _rigid(self.pose))

    @classmethod
    def from_message(cls, info: Any, pose: Pose) -> "Camera":
        """Read a CameraInfo, given where its optical frame is."""
        if not (info.width and info.height):
            raise SpatialRefError("camera_info has no width or height")
        _, _, across, down = _window(info)
        width, height = across // (info.binning_x or 1), down // (info.binning_y or 1)
        (fx, fy), (cx, cy) = _pinhole(info, width, height)
        return cls(fx, fy, cx, cy, width, height, pose.matrix())

    @cached_property
    def placement(self) -> Pose:
        """The pose, as a position and a quaternion."""
        return Pose.from_matrix(self.pose)

    def lens(self, width: int, height: int) -> Lens:
        """Return the lens for an image that may have been resized."""
        scale = np.array([width / self.width, height / self.height])
        return Lens(scale * (self.fx, self.fy), scale * (self.cx, self.cy))

    def project(self, points: Array) -> tuple[Array, Array]:
        """Return where points of the fixed frame are in the image, from 0 to 1, and their depths.

        A point that is not in front of the camera is at NaN.
        """
        seen = (points - self.pose[:3, 3]) @ self.pose[:3, :3]
        depths = seen[..., 2:]
        directions = seen[..., :2] / np.where(depths > 0, depths, np.nan)
        pixels = directions * (self.fx, self.fy) + (self.cx + 0.5, self.cy + 0.5)
        return pixels / (self.width, self.height), depths[..., 0]


def _rigid(pose: ArrayLike) -> Array:
    try:
        matrix = np.array(pose, float)
    except (TypeError, ValueError):
        matrix = np.empty(0)
    if matrix.shape != (4, 4) or not (abs(matrix) <= MAX_METRES).all():
        raise SpatialRefError(f"camera: pose must be 4 x 4 finite numbers, not {shown(pose)}")
    turn = matrix[:3, :3]
    error = max(abs(turn.T @ turn - np.eye(3)).max(), abs(matrix[3] - (0, 0, 0, 1)).max())
    if error > 0.02 or np.linalg.det(turn) < 0:
        raise SpatialRefError(
            "camera: pose must be a rotation and a translation. Its columns are the optical "
            "frame's x (right), y (down) and z (forward) and its position, above [0, 0, 0, 1]."
        )
    return matrix

"""What can be wrong with a depth frame or a detection in it, each with its cause."""

import math
from collections.abc import Sequence

import numpy as np

from spatial_ref.perception.camera import Camera
from spatial_ref.perception.depth.cloud import FARTHEST, NEAREST, Cloud, Floats
from spatial_ref.perception.depth.planes import Plane
from spatial_ref.perception.depth.shapes import shape_of
from spatial_ref.perception.depth.sighting import ImageDetection
from spatial_ref.perception.depth.surfaces import SAME_LEVEL
from spatial_ref.perception.problems import Problem

Fault = tuple[Problem, str]  # and an example

_LEAST_READINGS = 0.02  # share of the image
_WRONG_SCALE = 3.0  # times too large or too small
_FEWEST_SIZES = 3
_HIGHEST_CAMERA = 2.5  # metres above the nearest level plane, and below the map's zero


def image_fault(depth: Floats, camera: Camera) -> Fault | None:
    """Say why a depth image cannot be used at all."""
    if depth.shape != (camera.height, camera.width):
        found = " x ".join(map(str, depth.shape[::-1]))
        return Problem.DEPTH_SIZE, f"it is {found}, and the camera {camera.width} x {camera.height}"
    some = depth[::8, ::8]
    readings = some[np.isfinite(some) & (some > 0)]
    if len(readings) < _LEAST_READINGS * some.size:
        return Problem.DEPTH_HOLES, "the whole image has next to no readings"
    if not 2 * NEAREST < (usual := float(np.median(readings))) < FARTHEST:
        return Problem.DEPTH_UNIT, f"half of the image would be {usual:.4g} m away"
    return None


def mask_fault(detections: Sequence[ImageDetection], camera: Camera) -> Fault | None:
    """A mask of another size shows that the detector saw another image than the camera's."""
    for mask in (each.mask for each in detections if each.mask is not None):
        if mask.shape != (camera.height, camera.width):
            sizes = (
                f"{camera.width} x {camera.height}, and a mask {mask.shape[1]} x {mask.shape[0]}"
            )
            return Problem.DEPTH_SIZE, f"it is {sizes}"
    return None


def scale_fault(
    cloud: Cloud, planes: list[Plane], detections: list[ImageDetection], floor: float | None
) -> Fault | None:
    """Notice a unit that is off by less, from the sizes of known kinds or the floor's height."""
    broad = [plane.level for plane in planes if plane.is_broad]
    if broad and (drop := min(cloud.eye[2], 1.5) - max(broad)) > _HIGHEST_CAMERA:
        drop = cloud.eye[2] - max(broad)
        return Problem.DEPTH_UNIT, f"the nearest level surface would be {drop:.1f} m down"
    if any(abs(level - (floor or 0.0)) < SAME_LEVEL for level in broad):
        return None  # the floor is where it should be, so odd sizes are the detector's mistakes
    ratios = [ratio for each in detections if (ratio := _size_ratio(cloud, each))]
    if len(ratios) < _FEWEST_SIZES:
        return None
    usual = float(np.median(ratios))
    too_large = usual > _WRONG_SCALE and min(ratios) > _WRONG_SCALE / 2
    if too_large or (usual < 0.5 / _WRONG_SCALE and max(ratios) < 1 / _WRONG_SCALE):
        return Problem.DEPTH_UNIT, f"things would be {usual:.2g} times their usual size"
    return None


def _size_ratio(cloud: Cloud, detection: ImageDetection) -> float | None:
    """Return how many times its kind's usual size a detection is, if the image shows all of it."""
    usual = shape_of(detection.label).size
    x0, y0, x1, y1 = (round(side / cloud.stride) for side in detection.box)
    if usual is None or min(x0, y0) < 2 or x1 > len(cloud.across) - 2 or y1 > len(cloud.down) - 2:
        return None
    some = cloud.depth[y0 : y1 : 1 + (y1 - y0) // 8, x0 : x1 : 1 + (x1 - x0) // 8]
    readings = np.sort(some[np.isfinite(some)])
    if not len(readings):
        return None
    across = math.hypot(x1 - x0, y1 - y0) / cloud.focal[0] * readings[len(readings) // 4]
    return float(across / math.hypot(*usual))

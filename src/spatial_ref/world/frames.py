"""Checking what a program passes to `World.see`, before any of it is used."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.camera import Camera
from spatial_ref.perception.depth.masks import filled
from spatial_ref.perception.depth.sighting import ImageDetection, rectangle_fault
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.fields import read_keys, read_number, read_numbers, read_text, shown
from spatial_ref.scene.files import OBJECT_KEYS, read_appearance
from spatial_ref.scene.model import box_fault
from spatial_ref.world.look import Look

DETECTION_KEYS = OBJECT_KEYS | {"score", "box2d", "mask"}


def read_look(camera: Camera | None, depth: ArrayLike | None) -> Look:
    """Return a camera with its depth image, in which a hole is 0 or NaN."""
    if camera is not None and not isinstance(camera, Camera):
        raise SpatialRefError(f"camera must be a spatial_ref.Camera, not {shown(camera)}")
    if depth is None:
        return Look(camera)
    metres = _picture(depth, "depth", camera)
    metres = metres[..., 0] if metres.shape[2:] == (1,) else metres
    if metres.ndim != 2 or metres.dtype.kind not in "fi":
        raise SpatialRefError(
            f"depth must be rows of metres, not {metres.dtype} of shape {metres.shape}. "
            "Divide millimetres by 1000."
        )
    return Look(camera, metres if metres.dtype.kind == "f" else metres.astype(float))


def read_image(image: ArrayLike, camera: Camera | None) -> NDArray[np.uint8]:
    """Return rows of (red, green, blue)."""
    pixels = _picture(image, "image", camera)
    if pixels.ndim != 3 or pixels.shape[2] not in (3, 4) or pixels.dtype != np.uint8:
        raise SpatialRefError(
            f"image must be rows of (red, green, blue) in uint8, not {pixels.dtype} "
            f"of shape {pixels.shape}"
        )
    return pixels[..., :3]


def _picture(value: ArrayLike, name: str, camera: Camera | None) -> NDArray[Any]:
    if camera is None:
        raise SpatialRefError(f"{name} needs the camera that took it: pass camera=")
    try:
        picture = np.asarray(value)
    except ValueError:
        raise SpatialRefError(f"{name}: its rows differ in length") from None
    if picture.ndim < 2 or not picture.size:
        raise SpatialRefError(f"{name} must be rows of pixels, not of shape {picture.shape}")
    height, width = picture.shape[:2]
    if abs(width / height * camera.height / camera.width - 1) > 0.05:
        raise SpatialRefError(
            f"{name} is {width} by {height}, but the camera is {camera.width} by {camera.height}. "
            "It may be resized, but not cropped or transposed."
        )
    return picture


def read_detections(
    entries: object, look: Look, settings: TrackerSettings
) -> tuple[list[Detection], list[ImageDetection]]:
    """Return the detections that score enough: those with a box, and those with only `box2d`."""
    if isinstance(entries, str | bytes | Mapping) or not isinstance(entries, Iterable):
        raise SpatialRefError(f"detections must be a list of mappings, not {shown(entries)}")
    detections = []
    for number, entry in enumerate(entries, 1):
        try:
            detection = _detection(read_keys(entry, DETECTION_KEYS), look)
        except SpatialRefError as error:
            raise SpatialRefError(f"detection number {number}: {error}") from None
        if not 0 < detection.score < settings.min_score:
            detections.append(detection)
    boxed = [each for each in detections if isinstance(each, Detection)]
    return boxed, [each for each in detections if isinstance(each, ImageDetection)]


def _detection(fields: Mapping[str, Any], look: Look) -> Detection | ImageDetection:
    label, box, color, attributes = read_appearance(fields)
    given_id, given_score = fields.get("id"), fields.get("score")
    name = "" if given_id is None or given_id == "" else read_text(given_id, "id")
    score = 1.0 if given_score is None else read_number(given_score, "score")
    if box is None and fields.get("box2d") is not None:
        if look.camera is None or look.depth is None:
            raise SpatialRefError("box2d needs camera= and depth=. Or give position and size.")
        x0, y0, x1, y1 = read_numbers(fields["box2d"], "box2d", "xyXY")
        if fault := rectangle_fault((x0, y0, x1, y1)):
            raise SpatialRefError(fault)
        mask = None if fields.get("mask") is None else _mask(fields["mask"], look.camera)
        return ImageDetection(label, (x0, y0, x1, y1), score, name, mask, color, attributes)
    if box is None:
        raise SpatialRefError("position and size are missing")
    if fault := box_fault(box):
        raise SpatialRefError(fault)
    return Detection(label, box, name, score, color, attributes)


def _mask(value: ArrayLike, camera: Camera) -> NDArray[np.bool_]:
    mask = _numbers(value)
    if mask.shape == (camera.height, camera.width):
        return mask if mask.dtype == bool else mask > 0.5
    if mask.shape[1:] == (2,) and len(mask) > 2 and np.isfinite(mask).all():
        return filled(mask.astype(float), camera.width, camera.height)
    raise SpatialRefError(
        f"mask must be {camera.height} rows of {camera.width} flags, or an outline's [x, y] points"
    )


def _numbers(value: ArrayLike) -> NDArray[Any]:
    try:
        array = np.asarray(value)
    except ValueError:
        return np.empty(0)
    return array if array.dtype.kind in "biuf" else np.empty(0)

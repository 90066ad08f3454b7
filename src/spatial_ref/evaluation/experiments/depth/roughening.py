"""Giving a rendered frame the faults of a real sensor, a real detector and real localisation."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from spatial_ref.perception.depth.cloud import Floats
from spatial_ref.perception.depth.recorded import Frame

_NOISE, _QUANTUM = 0.0016, 0.00285  # of 1 / depth: about a Kinect's
_RANGE = 4.5  # metres
_SHADOW = 0.05  # a step in 1 / depth, beside which the projector's light does not reach
_POSE = (0.015, 0.01)  # metres and radians, on each axis
_JITTER = 0.04  # of a box's side, for each edge
_MISSED, _MISLABELLED, _FALSE = 0.25, 0.15, 0.3  # the last is boxes a frame
_SMALLEST = 15  # pixels: detectors miss what is smaller
_MISTAKES = {"mug": "vase", "bottle": "vase", "laptop": "tv", "microwave": "tv", "sofa": "bed"}
_INVENTED = ("chair", "cup", "book", "dining table", "bowl", "tv")


def roughened(frame: Frame, rng: np.random.Generator) -> Frame:
    """Return the frame as a real robot might have it."""
    pose = np.array(frame.camera.pose)
    pose[:3, 3] += rng.normal(0, _POSE[0], 3)
    pose[:3, :3] = Rotation.from_rotvec(rng.normal(0, _POSE[1], 3)).as_matrix() @ pose[:3, :3]
    camera, objects = replace(frame.camera, pose=pose), list(_detected(frame, rng))
    return replace(frame, camera=camera, depth=sensed(frame.depth, rng), objects=objects)


def sensed(depth: Floats, rng: np.random.Generator) -> Floats:
    """Return true depths as a structured-light camera gives them: ragged, in steps, with holes."""

    def blotches() -> Floats:
        smooth = ndimage.gaussian_filter(rng.normal(size=depth.shape), 1.5)
        return np.asarray(smooth / smooth.std())

    nearness = 1 / np.where((depth > 0) & (depth < _RANGE), depth, np.inf)
    places = np.indices(depth.shape) + np.array([blotches(), blotches()])
    nearness = ndimage.map_coordinates(nearness, places, order=0, mode="nearest")
    is_lost = (nearness == 0) | (np.roll(nearness, 5, axis=1) - nearness > _SHADOW)
    nearness = np.rint((nearness + _NOISE * blotches()) / _QUANTUM) * _QUANTUM
    return np.where(is_lost, 0, 1 / np.maximum(nearness, _QUANTUM)).astype(np.float32)


def _detected(frame: Frame, rng: np.random.Generator) -> Iterator[Mapping[str, Any]]:
    for each in frame.objects:
        box = np.array(each["box2d"], float)
        sides = np.tile(box[2:] - box[:2], 2)
        if sides.min() >= _SMALLEST and rng.random() > _MISSED:
            label = each["label"]
            label = _MISTAKES.get(label, label) if rng.random() < _MISLABELLED else label
            box += rng.normal(0, _JITTER, 4) * sides
            yield {"label": label, "box2d": box.tolist(), "score": rng.uniform(0.7, 1)}
    for _ in range(rng.poisson(_FALSE)):
        sides = rng.uniform(30, 200, 2)
        corner = rng.random(2) * ([frame.camera.width, frame.camera.height] - sides)
        place = [*corner.tolist(), *(corner + sides).tolist()]
        yield {"label": str(rng.choice(_INVENTED)), "box2d": place, "score": rng.uniform(0.5, 0.9)}

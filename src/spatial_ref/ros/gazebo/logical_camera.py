"""A logical camera's frustum, from the SDF of the running world."""

import math
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np

from spatial_ref.perception.camera import Camera
from spatial_ref.perception.poses import OPTICAL, Pose
from spatial_ref.scene.model import Vector

_WIDTH = 1000  # pixels, of the image that it would have


@dataclass(frozen=True)
class Frustum:
    """The defaults are SDF's."""

    horizontal_fov: float = 1.0
    aspect_ratio: float = 1.0
    far: float = 1.0

    def camera(self, pose: Pose) -> Camera:
        """Return the pinhole camera that sees the same, for a sensor at a pose."""
        focal, height = _WIDTH / 2 / math.tan(self.horizontal_fov / 2), _WIDTH / self.aspect_ratio
        matrix = (pose @ OPTICAL).matrix()
        return Camera(focal, focal, _WIDTH / 2, height / 2, _WIDTH, round(height), matrix)

    def has(self, camera: Camera, point: Vector) -> bool:
        """Is a point in view?"""
        at, depth = camera.project(np.array(point))
        return bool((abs(at - 0.5) <= 0.5).all() and depth <= self.far)


def read_frustum(sdf: str, topic: str) -> Frustum | None:
    """Return the frustum of the sensor with this topic, or of the only logical camera."""
    try:
        sensors = ElementTree.fromstring(sdf).findall(".//sensor[logical_camera]")
        named = [s for s in sensors if s.findtext("topic", "").strip("/ ") == topic.strip("/")]
        (sensor,) = named or sensors
        texts = {key: sensor.findtext(f"logical_camera/{key}") for key in vars(Frustum())}
        frustum = Frustum(**{key: float(text) for key, text in texts.items() if text})
    except (ElementTree.ParseError, ValueError):
        return None
    return frustum if 0 < frustum.horizontal_fov < math.pi and frustum.aspect_ratio > 0 else None

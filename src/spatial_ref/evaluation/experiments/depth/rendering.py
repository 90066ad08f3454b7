"""A ray caster for upright blocks and cylinders: exact frames, with no simulator."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from spatial_ref.perception.camera import Camera
from spatial_ref.perception.depth.cloud import Floats
from spatial_ref.perception.depth.outlines import axes
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.scene.model import Vector

_FLOOR_PAINT = (110, 110, 115)
_LEG = 0.04  # metres
_FEWEST_PIXELS = 40


@dataclass(frozen=True)
class Solid:
    """A thing, by the middle of its foot. Tables and chairs get legs, and cups are round."""

    label: str
    foot: Vector
    size: Vector
    yaw: float = 0.0
    paint: tuple[int, int, int] = (150, 100, 50)

    def blocks(self) -> list[tuple[Vector, Vector]]:
        """Return the low and high corners of its parts, along its own axes."""
        x, y, z = self.size[0] / 2, self.size[1] / 2, self.size[2]
        if self.label not in ("table", "chair"):
            return [((-x, -y, 0), (x, y, z))]
        top = z if self.label == "table" else z / 2
        parts = [((-x, -y, top - _LEG), (x, y, top))]
        parts += [
            ((a, b, 0), (a + _LEG, b + _LEG, top)) for a in (-x, x - _LEG) for b in (-y, y - _LEG)
        ]
        return [*parts, ((-x, -y, top), (_LEG - x, y, z))] if self.label == "chair" else parts


def looking(eye: Vector, at: Vector, width: int = 640) -> Camera:
    """Return a camera like a Kinect's, which looks from one point at another."""
    ahead = np.subtract(at, eye) / math.dist(at, eye)
    right = np.cross(ahead, (0, 0, 1)) / math.hypot(*ahead[:2])
    pose = np.eye(4)
    pose[:3] = np.column_stack([right, np.cross(ahead, right), ahead, eye])
    focal, height = width * 525 / 640, width * 3 // 4
    return Camera(focal, focal, (width - 1) / 2, (height - 1) / 2, width, height, pose)


def render(solids: Sequence[Solid], camera: Camera) -> Frame:
    """Return what a camera sees of these things on a floor, with the truth about them."""
    rows, columns = np.indices((camera.height, camera.width)).reshape(2, -1)
    pose, ones = np.asarray(camera.pose), np.ones(len(rows))
    rays = pose[:3, :3] @ [(columns - camera.cx) / camera.fx, (rows - camera.cy) / camera.fy, ones]
    with np.errstate(divide="ignore", invalid="ignore"):
        depth = np.where(rays[2] < 0, -pose[2, 3] / rays[2], np.inf)
        labels, directions = np.zeros(len(rows), np.uint8), rays / np.linalg.norm(rays, axis=0)
        for number, solid in enumerate(solids, 1):
            towards = np.add(solid.foot, (0, 0, solid.size[2] / 2)) - pose[:3, 3]
            clear = towards @ towards - math.hypot(*solid.size) ** 2 / 4
            near = np.flatnonzero((towards @ directions) ** 2 > clear)
            turn = axes(solid.yaw)
            hits = _hits(solid, turn @ (pose[:3, 3] - solid.foot), turn @ rays[:, near])
            labels[near[hits < depth[near]]] = number
            depth[near] = np.minimum(depth[near], hits)
    objects = [
        {
            "label": solid.label,
            "name": f"{solid.label}_{number}",
            "mask": number,
            "box2d": [*map(int, (xs.min(), ys.min(), xs.max() + 1, ys.max() + 1))],
            "box3d": {
                "center": [*solid.foot[:2], solid.foot[2] + solid.size[2] / 2],
                "size": list(solid.size),
                "yaw": solid.yaw,
            },
        }
        for number, solid in enumerate(solids, 1)
        for xs, ys in [(columns[labels == number], rows[labels == number])]
        if len(xs) >= _FEWEST_PIXELS
    ]
    paints = np.array([_FLOOR_PAINT, *(solid.paint for solid in solids)], np.uint8)
    image = labels.reshape(camera.height, camera.width)
    metres = depth.reshape(image.shape).astype(np.float32)
    return Frame("rendered", camera, metres, paints[image], list(objects), image)


def _hits(solid: Solid, eye: Floats, rays: Floats) -> Floats:
    """Return the depth at which each ray enters a solid, or infinity."""
    nearest = np.full(rays.shape[1], np.inf)
    for corners in solid.blocks():
        low, high = ((np.array(corner) - eye)[:, None] / rays for corner in corners)
        enter, leave = np.minimum(low, high).max(axis=0), np.maximum(low, high).min(axis=0)
        if solid.label in ("cup", "bottle"):
            square = rays[0] ** 2 + rays[1] ** 2
            middle = -(eye[:2] @ rays[:2]) / square
            half = np.sqrt(middle**2 - (eye[:2] @ eye[:2] - solid.size[0] ** 2 / 4) / square)
            enter, leave = np.maximum(enter, middle - half), np.minimum(leave, middle + half)
        nearest = np.where((enter < leave) & (enter > 0), np.minimum(nearest, enter), nearest)
    return nearest

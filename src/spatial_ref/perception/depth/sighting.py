"""A detection in the image, and what one depth frame shows of the thing."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from spatial_ref.perception.depth.cloud import Flags, Floats
from spatial_ref.perception.depth.outlines import axes
from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Box
from spatial_ref.scene.quaternions import about_z

Rectangle = tuple[float, float, float, float]  # x0, y0, x1, y1

_STEEP = 0.7  # the sine of an axis that points up more than along
_MOST_PIXELS, _NORMALISED = 1e5, 1.1
FLOOR, SURFACE = "floor", "surface"  # the labels of planes that no detection names


@dataclass(frozen=True, eq=False)
class ImageDetection:
    """What a 2D detector reports, in pixels. The mask, if any, is of the image's size."""

    label: str
    box: Rectangle
    score: float = 1.0
    id: str = ""
    mask: Flags | None = None
    color: str | None = None
    attributes: Mapping[str, str] = field(default_factory=dict)


def rectangle_fault(box: Rectangle) -> str | None:
    """Say what is wrong with a 2D box, if anything. Every comparison here is false for NaN."""
    x0, y0, x1, y1 = box
    if not (-_MOST_PIXELS < x0 < x1 < _MOST_PIXELS and -_MOST_PIXELS < y0 < y1 < _MOST_PIXELS):
        return f"box2d {list(box)} must be [x0, y0, x1, y1] in pixels, with x0 < x1 and y0 < y1"
    if max(x1, y1) <= _NORMALISED and min(x0, y0) > -0.1:
        return f"box2d {list(box)} must be in pixels, not in shares of the image"
    return None


@dataclass(eq=False)
class Extent:
    """An upright box as the places of its six faces, along its own axes.

    Each array has a row for the low faces and a row for the high ones.
    """

    yaw: float
    faces: Floats
    errors: Floats  # metres by which each may be off
    seen: Flags  # whether the thing is seen to end there; or else it is hidden, and guessed

    @classmethod
    def of(cls, box: Box) -> "Extent":
        """Return the upright box around a scene's box. Its sides count as seen if they are sure."""
        turn = Pose(orientation=box.orientation).matrix()[:3, :3]
        x, y, _ = turn[:, int(abs(turn[2, 0]) > _STEEP)]
        yaw = math.atan2(y, x)
        spread = np.abs(axes(yaw) @ turn)
        centre, size, errors = axes(yaw) @ box.position, spread @ box.size, spread @ box.size_error
        faces, seen = np.array([centre - size / 2, centre + size / 2]), errors < 0.2 * size + 0.02
        return cls(yaw, faces, np.tile(np.maximum(errors / 2, 1e-3), (2, 1)), np.tile(seen, (2, 1)))

    @property
    def size(self) -> Floats:
        """The lengths of its sides."""
        return np.asarray(self.faces[1] - self.faces[0])

    @property
    def centre(self) -> Floats:
        """Its centre in the fixed frame."""
        return np.asarray((self.faces[0] + self.faces[1]) / 2 @ axes(self.yaw))

    def box(self) -> Box:
        """Return it as a scene has it."""
        (x, y, z), (a, b, c) = self.centre.tolist(), self.size.tolist()
        u, v, w = np.hypot(*self.errors).round(3).tolist()
        return Box((x, y, z), (a, b, c), about_z(self.yaw), (u, v, w))

    def turned(self, yaw: float) -> "Extent":
        """Return it turned about its centre to `yaw`, by an eighth of a turn at most."""
        size, errors, seen = self.size, self.errors.copy(), self.seen.copy()
        for _ in range(round((yaw - self.yaw) / (math.pi / 2)) % 4):
            size = size[[1, 0, 2]]
            for values in (errors, seen):
                values[:, 0], values[:, 1] = values[:, 1].copy(), values[::-1, 0].copy()
        centre = axes(yaw) @ self.centre
        return Extent(yaw, np.array([centre - size / 2, centre + size / 2]), errors, seen)

    def footprint(self) -> Floats:
        """Return its four corners on the ground, as rows of x and y."""
        (x0, y0, _), (x1, y1, _) = self.faces.tolist()
        return np.asarray(axes(self.yaw)[:2, :2].T @ np.array([[x0, x1, x1, x0], [y0, y0, y1, y1]]))

    def covers(self, points: Floats, margin: float = 0.0) -> Flags:
        """Tell which points are over or under its footprint."""
        along = axes(self.yaw)[:2, :2] @ points[:2]
        low, high = self.faces[:, :2, None]
        return np.asarray(((along > low - margin) & (along < high + margin)).all(axis=0))

    def shared(self, other: "Extent", margin: float = 0.0) -> Floats:
        """Return how much of each of its sides another box takes in, that grown by `margin`."""
        turn = axes(self.yaw)
        centre = turn @ other.centre
        half = np.abs(turn @ axes(other.yaw).T) @ other.size / 2 + margin
        length = np.minimum(self.faces[1], centre + half) - np.maximum(self.faces[0], centre - half)
        return np.asarray(np.clip(length / np.maximum(self.size, 1e-6), 0, 1))


@dataclass(eq=False)
class Sighting:
    """One thing, or one level surface, in one frame."""

    label: str
    extent: Extent
    eye: Floats  # where the camera was
    detection: ImageDetection | None = None  # None for a plane that nothing names
    color: str | None = None
    rim: Floats | None = None  # of a level top: the x and y of its outermost points
    core: Extent | None = None  # the part that is seen, if the rest is a guess
    support: "Sighting | None" = None  # the surface that it rests on

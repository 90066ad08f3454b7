"""A detection in the image, and what one depth frame shows of the thing."""

import math
from dataclasses import dataclass

import numpy as np

from spatial_ref.perception.depth.cloud import Flags, Floats
from spatial_ref.perception.depth.outlines import axes
from spatial_ref.scene.model import Box

Rectangle = tuple[float, float, float, float]  # x0, y0, x1, y1

FLOOR, SURFACE = "floor", "surface"  # the labels of planes that no detection names


@dataclass(frozen=True, eq=False)
class ImageDetection:
    """What a 2D detector reports, in pixels. The mask, if any, is of the image's size."""

    label: str
    box: Rectangle
    score: float = 1.0
    id: str = ""
    mask: Flags | None = None


@dataclass(eq=False)
class Extent:
    """An upright box as the places of its six faces, along its own axes.

    Each array has a row for the low faces and a row for the high ones.
    """

    yaw: float
    faces: Floats
    errors: Floats  # metres by which each may be off
    seen: Flags  # whether the thing is seen to end there; or else it is hidden, and guessed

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
        return Box((x, y, z), (a, b, c), (0.0, 0.0, math.sin(self.yaw / 2), math.cos(self.yaw / 2)))

    def turned(self, yaw: float) -> "Extent":
        """Return it turned about its centre to `yaw`, by an eighth of a turn at most."""
        size, errors, seen = self.size, self.errors.copy(), self.seen.copy()
        for _ in range(round((yaw - self.yaw) / (math.pi / 2)) % 4):
            size = size[[1, 0, 2]]
            for values in (errors, seen):
                values[:, 0], values[:, 1] = values[:, 1].copy(), values[::-1, 0].copy()
        centre = axes(yaw) @ self.centre
        return Extent(yaw, np.array([centre - size / 2, centre + size / 2]), errors, seen)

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

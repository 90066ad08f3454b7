"""A pinhole camera at the eyes of whoever looks at the scene."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from spatial_ref.drawing.solids import corners, things
from spatial_ref.perception.depth.outlines import axes
from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.layout import Layout

_NEAREST = 0.05  # m; anything closer to the eye is cut off
_STEEPEST = 0.7  # rad; how far the head tilts


@dataclass(frozen=True)
class Eye:
    """Whose eyes these are, if anyone's, where they are, and where they look."""

    who: str | None
    position: Doubles
    yaw: float
    pitch: float  # above the horizontal

    @classmethod
    def facing(cls, layout: Layout, focus: Collection[int]) -> "Eye":
        """Look at these objects or, with none, straight ahead or else at the whole scene."""
        scene = layout.scene
        who, view = ("person", scene.person) if scene.person else ("robot", scene.robot)
        everything = np.vstack([corners(layout, index) for index in things(layout)])
        low, high = everything.min(axis=0), everything.max(axis=0)
        if view:
            position = np.array(view.position, float)
        else:
            position = (low + high) / 2 + np.array([-1.0, 0, 0.6]) * max(math.dist(low, high), 0.5)
        aims = layout.centres[[i for i in focus if layout.boxed[i]] or things(layout)]
        x, y, z = aims.mean(axis=0) - position
        distance = np.median(np.hypot(*(aims - position).T[:2]))
        yaw = view.yaw if view and view.yaw is not None and not focus else math.atan2(y, x)
        pitch = float(np.clip(math.atan2(z, distance), -_STEEPEST, _STEEPEST))
        return cls(who if view else None, position, yaw, pitch)

    @cached_property
    def _axes(self) -> Doubles:
        cos, sin = math.cos(self.pitch), math.sin(self.pitch)
        right_up_ahead: Doubles = axes(self.yaw).T @ np.array(
            [[0, -sin, cos], [-1, 0, 0], [0, cos, sin]]
        )
        return right_up_ahead

    def project(self, polygon: Doubles) -> Doubles:
        """Return the image of the part of a polygon that is ahead, in tangents of angles."""
        points = (polygon - self.position) @ self._axes
        if points[:, 2].min() < _NEAREST:
            kept = []
            for start, end in zip(points, np.roll(points, -1, axis=0), strict=True):
                if start[2] >= _NEAREST:
                    kept.append(start)
                if (start[2] < _NEAREST) != (end[2] < _NEAREST):
                    kept.append(start + (end - start) * (_NEAREST - start[2]) / (end[2] - start[2]))
            points = np.reshape(kept, (-1, 3))
        return points[:, :2] / points[:, 2:]

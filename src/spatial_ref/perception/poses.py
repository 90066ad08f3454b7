"""Rigid transforms on plain tuples: for one box at a time they are faster than arrays."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spatial_ref.scene.limits import MAX_METRES
from spatial_ref.scene.model import UPRIGHT, Box, Pointing, Quaternion, Room, Vector, Viewpoint
from spatial_ref.scene.quaternions import about_z, dot, multiply, rotations, unit

Point = Sequence[float]  # in any number of dimensions

_UP = 0.98  # the cosine of a tilt of 11 degrees


def read_vector(message: Any) -> Vector:
    """Read anything with x, y and z."""
    return (message.x, message.y, message.z)


def read_quaternion(message: Any) -> Quaternion:
    """Read a quaternion and make it a unit one."""
    return unit(message.x, message.y, message.z, message.w)


def read_box(pose: Any, size: Any) -> Box:
    """Read a box from a Pose and a Vector3."""
    return Box(read_vector(pose.position), read_vector(size), read_quaternion(pose.orientation))


def read_stamp(header: Any) -> float:
    """Return a header's time in seconds."""
    return float(header.stamp.sec + header.stamp.nanosec * 1e-9)


def towards(start: Point, end: Point, share: float) -> Point:
    """Return the point that is a share of the way from `start` to `end`."""
    return [old + share * (new - old) for old, new in zip(start, end, strict=True)]


@dataclass(frozen=True)
class Pose:
    """Where a frame is in its parent: it takes the frame's coordinates to the parent's."""

    position: Vector = (0.0, 0.0, 0.0)
    orientation: Quaternion = UPRIGHT

    @classmethod
    def from_message(cls, message: Any) -> "Pose":
        """Read a Pose or a Transform."""
        if hasattr(message, "translation"):
            return cls(read_vector(message.translation), read_quaternion(message.rotation))
        return cls(read_vector(message.position), read_quaternion(message.orientation))

    @classmethod
    def from_matrix(cls, matrix: NDArray[np.float64]) -> "Pose":
        """Read a 4 x 4 matrix."""
        (a, b, c, x), (d, e, f, y), (g, h, i, z) = matrix[:3].tolist()
        # Each is the quaternion times four times one of its parts. The longest is the most exact.
        multiples = (
            (1 + a - e - i, b + d, c + g, h - f),
            (b + d, 1 - a + e - i, f + h, c - g),
            (c + g, f + h, 1 - a - e + i, d - b),
            (h - f, c - g, d - b, 1 + a + e + i),
        )
        return cls((x, y, z), unit(*max(multiples, key=lambda each: dot(each, each))))

    @classmethod
    def level(cls, position: Vector, yaw: float) -> "Pose":
        """Return a pose that is turned only about z."""
        return cls(position, about_z(yaw))

    def matrix(self) -> NDArray[np.float64]:
        """Return the pose as a 4 x 4 matrix."""
        matrix = np.eye(4)
        matrix[:3, :3], matrix[:3, 3] = rotations(np.array([self.orientation]))[0], self.position
        return matrix

    def is_possible(self) -> bool:
        """Are its numbers finite, and is it within the reach of a scene?"""
        return all(abs(part) <= MAX_METRES for part in (*self.position, *self.orientation))

    def is_near(self, other: "Pose", metres: float, radians: float) -> bool:
        """Is the other pose within this distance and this turn?"""
        aligned = abs(dot(self.orientation, other.orientation)) >= math.cos(radians / 2)
        return aligned and math.dist(self.position, other.position) <= metres

    def point(self, point: Vector) -> Vector:
        """Return a point of this frame in the parent's coordinates."""
        (x, y, z, w), (px, py, pz), (ox, oy, oz) = self.orientation, point, self.position
        tx, ty, tz = 2 * (y * pz - z * py), 2 * (z * px - x * pz), 2 * (x * py - y * px)
        return (
            ox + px + w * tx + y * tz - z * ty,
            oy + py + w * ty + z * tx - x * tz,
            oz + pz + w * tz + x * ty - y * tx,
        )

    def box(self, box: Box) -> Box:
        """Return a box of this frame in the parent's coordinates."""
        turn = multiply(self.orientation, box.orientation)
        return Box(self.point(box.position), box.size, turn, box.size_error)

    def view(self, view: Viewpoint) -> Viewpoint:
        """Return a viewpoint of this frame in the parent's coordinates."""
        if view.yaw is None or self.orientation == UPRIGHT or not math.isfinite(view.yaw):
            return Viewpoint(self.point(view.position), view.yaw)
        x, y, _ = Pose(orientation=self.orientation).point(
            (math.cos(view.yaw), math.sin(view.yaw), 0)
        )
        return Viewpoint(self.point(view.position), math.atan2(y, x))

    def ray(self, ray: Pointing) -> Pointing:
        """Return a ray of this frame in the parent's coordinates."""
        direction = Pose(orientation=self.orientation).point(ray.direction)
        return Pointing(self.point(ray.origin), direction, ray.spread)

    def room(self, room: Room) -> Room:
        """Return a room of this frame in the parent's coordinates."""
        return Room(room.id, room.type, tuple(self.point((x, y, 0))[:2] for x, y in room.outline))

    def __matmul__(self, child: "Pose") -> "Pose":
        return Pose(self.point(child.position), multiply(self.orientation, child.orientation))

    def towards(self, other: "Pose", share: float) -> "Pose":
        """Return a pose part of the way to another, a moment later."""
        sign = math.copysign(1, dot(self.orientation, other.orientation))
        px, py, pz = towards(self.position, other.position, share)
        turn = towards(self.orientation, [sign * part for part in other.orientation], share)
        return Pose((px, py, pz), unit(*turn))

    def inverse(self) -> "Pose":
        """Return where the parent is in this frame."""
        (x, y, z, w), (px, py, pz) = self.orientation, self.position
        back = Pose(orientation=(-x, -y, -z, w))
        return Pose(back.point((-px, -py, -pz)), back.orientation)

    def viewpoint(self) -> Viewpoint:
        """Return the view from this frame: along x, or along z in an optical frame (y down)."""
        turn = Pose(orientation=self.orientation)
        optical = turn.point((0, 1, 0))[2] < -abs(turn.point((1, 0, 0))[2]) - 0.1
        x, y, _ = turn.point((0, 0, 1) if optical else (1, 0, 0))
        return Viewpoint(self.position, math.atan2(y, x))


OPTICAL = Pose(orientation=(-0.5, 0.5, -0.5, 0.5))  # in a camera's frame, which looks along x


def holds(box: Box, point: Vector, margin: float = 0.0) -> bool:
    """Is a point in a box, or within some metres of it?"""
    if math.dist(point, box.position) > math.hypot(*box.size) / 2 + 2 * margin:
        return False
    local = Pose(box.position, box.orientation).inverse().point(point)
    return all(abs(at) <= side / 2 + margin for at, side in zip(local, box.size, strict=True))


def is_upright(box: Box) -> bool:
    """Does a box's own z axis point up?"""
    return Pose(orientation=box.orientation).point((0, 0, 1))[2] > _UP


def corners(box: Box) -> list[Vector]:
    """Return a box's eight corners."""
    pose, (a, b, c) = Pose(box.position, box.orientation), box.size
    return [pose.point((x * a, y * b, z * c)) for x, y, z in product((-0.5, 0.5), repeat=3)]


def bounding_box(boxes: Iterable[Box]) -> Box:
    """Return the box itself if there is one, and otherwise the axis-aligned box around all."""
    first, *others = boxes
    return around([at for box in (first, *others) for at in corners(box)]) if others else first


def around(points: Iterable[Vector]) -> Box:
    """Return the axis-aligned box around some points."""
    (x, a), (y, b), (z, c) = (
        ((max(axis) + min(axis)) / 2, max(axis) - min(axis)) for axis in zip(*points, strict=True)
    )
    return Box((x, y, z), (a, b, c))

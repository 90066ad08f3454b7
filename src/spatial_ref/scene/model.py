"""The values that a scene is made of. Lengths are metres, angles radians, and z is up."""

import copy
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.lexicon.prepositions import BETWEEN, RELATIONS
from spatial_ref.scene.fields import shown
from spatial_ref.scene.limits import MAX_METRES, MAX_OBJECTS
from spatial_ref.scene.outlines import outline_fault

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
# (id, attribute, value) or (id, relation, id); `between` has a pair of ids.
Fact = tuple[str, str, str | tuple[str, str]]

UPRIGHT: Quaternion = (0.0, 0.0, 0.0, 1.0)
CHANGE_KINDS = ("appeared", "moved", "gone")


@dataclass(frozen=True)
class Box:
    """An oriented box: its centre, edge lengths and unit quaternion (x, y, z, w)."""

    position: Vector
    size: Vector
    orientation: Quaternion = UPRIGHT
    size_error: Vector = (0.0, 0.0, 0.0)  # metres by which each side may be off


@dataclass(frozen=True)
class Viewpoint:
    """Where someone's eyes are and, if known, which way they face."""

    position: Vector
    yaw: float | None = None


@dataclass(frozen=True)
class SceneObject:
    """One object. Without a box it is described from its attributes and given relations alone."""

    id: str
    type: str
    box: Box | None = None
    color: str | None = None
    attributes: Mapping[str, str] = field(default_factory=dict)
    remembered: bool = False  # out of view now; the box is where it was last seen
    last_seen: float | None = None  # seconds, on the clock of `Scene.time`
    held: bool = False  # in the robot's gripper
    may_be: str | None = None  # the id of a remembered object that may be this one, since moved
    rgb: Vector | None = None  # the measurement that `color` was named from


@dataclass(frozen=True)
class Room:
    """A room's type and the corners of its floor."""

    id: str
    type: str
    outline: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Pointing:
    """The ray along which the person points, and how far off it may be."""

    origin: Vector
    direction: Vector  # a unit vector
    spread: float = 0.15  # rad, one standard deviation; about what a pointing arm achieves


@dataclass(frozen=True)
class Change:
    """Something that the robot has seen happen to an object."""

    kind: str  # one of CHANGE_KINDS
    id: str
    type: str
    time: float
    color: str | None = None


@dataclass(frozen=True)
class Scene:
    """Objects, relations known beforehand, and the viewpoints of the two who talk.

    However it is made, a scene has unique ids, sound boxes, and relations among its own objects.
    """

    objects: tuple[SceneObject, ...] = ()
    relations: tuple[Fact, ...] = ()
    person: Viewpoint | None = None
    robot: Viewpoint | None = None
    rooms: tuple[Room, ...] = ()
    pointing: Pointing | None = None
    time: float | None = None  # seconds
    changes: tuple[Change, ...] = ()  # the latest few, oldest first

    def __post_init__(self) -> None:
        if len(self.objects) > MAX_OBJECTS:
            raise SpatialRefError(
                f"objects: {len(self.objects):,} are more than the limit of {MAX_OBJECTS:,}"
            )
        ids: dict[str, None] = {}
        for item in self.objects:
            if item.id in ids:
                raise SpatialRefError(f"object {shown(item.id)}: duplicate id. Give each its own.")
            ids[item.id] = None
            if item.box and (fault := box_fault(item.box)):
                raise SpatialRefError(f"object {shown(item.id)}: {fault}")
        for fact in self.relations:
            if fault := _relation_fault(fact, ids):
                raise SpatialRefError(f"relation {shown(list(fact))}: {fault}")
        for who, view in (("person", self.person), ("robot", self.robot)):
            if view and not math.hypot(*view.position) <= MAX_METRES:
                raise SpatialRefError(f"{who}: {_out_of_range('position', view.position)}")
            if view and not math.isfinite(view.yaw or 0):
                raise SpatialRefError(f"{who}: yaw {view.yaw} is not a finite number")
        for room in self.rooms:
            if room.id in ids:
                raise SpatialRefError(
                    f"room {shown(room.id)}: duplicate id. Give each room and object its own."
                )
            ids[room.id] = None
            if fault := outline_fault(room.outline):
                raise SpatialRefError(f"room {shown(room.id)}: {fault}")
        if self.pointing and (fault := pointing_fault(self.pointing)):
            raise SpatialRefError(f"pointing: {fault}")
        if not math.isfinite(self.time or 0):
            raise SpatialRefError(f"time {self.time} is not a finite number")
        for change in self.changes:
            if change.kind not in CHANGE_KINDS:
                raise SpatialRefError(
                    f"change of {shown(change.id)}: unknown kind {shown(change.kind)}. "
                    + suggestion(change.kind, CHANGE_KINDS)
                )

    def with_sound(self, **parts: Any) -> "Scene":
        """Return a copy with other parts, unchecked: for a caller that keeps them sound.

        Checking takes time for every object, however few have changed.
        """
        scene = copy.copy(self)
        vars(scene).update(parts)
        return scene

    @staticmethod
    def from_dict(mapping: Mapping[str, Any]) -> "Scene":
        """Return the scene that a mapping in the form of a scene file describes."""
        from spatial_ref.scene.files import read_scene  # which builds on this module

        return read_scene(mapping)

    def to_dict(self) -> dict[str, Any]:
        """Return the scene in the form of a scene file, ready for JSON or YAML."""
        from spatial_ref.scene.writing import write_scene

        return write_scene(self)


def box_fault(box: Box) -> str | None:
    """Say what is wrong with a box, if anything. Every comparison here is false for NaN."""
    if not math.hypot(*box.position) <= MAX_METRES:
        return _out_of_range("position", box.position)
    if not math.hypot(*box.size) <= MAX_METRES:
        return _out_of_range("size", box.size)
    if min(box.size) < 0:
        return f"size {list(box.size)} has a negative side. Edge lengths are 0 or more."
    if not (math.hypot(*box.size_error) <= MAX_METRES and min(box.size_error) >= 0):
        return f"size_error {list(box.size_error)} must be finite, and 0 or more"
    if not 0.99 < math.hypot(*box.orientation) < 1.01:
        return f"orientation {list(box.orientation)} is not a unit quaternion"
    return None


def pointing_fault(ray: Pointing) -> str | None:
    """Say what is wrong with a pointing ray, if anything."""
    if not math.hypot(*ray.origin) <= MAX_METRES:
        return _out_of_range("origin", ray.origin)
    if not 0.99 < math.hypot(*ray.direction) < 1.01:
        return f"direction {list(ray.direction)} is not a unit vector"
    if not 0 < ray.spread <= math.pi / 2:
        return f"spread is in radians, above 0 and up to 1.57, not {ray.spread:g}"
    return None


def _out_of_range(name: str, vector: Vector) -> str:
    return f"{name} {list(vector)} must be finite and within {MAX_METRES:g} metres"


def _relation_fault(fact: Fact, ids: Mapping[str, None]) -> str | None:
    target, name, landmark = fact
    if name not in RELATIONS:
        return f"unknown relation {shown(name)}. {suggestion(name, RELATIONS)}"
    if isinstance(landmark, str) == (name == BETWEEN):
        return f"{name} takes {'two ids' if name == BETWEEN else 'one id'}"
    members = (target, landmark) if isinstance(landmark, str) else (target, *landmark)
    for member in members:
        if member not in ids:
            return f"no object has the id {shown(member)}. {suggestion(member, ids)}"
    if len(set(members)) < len(members):
        return "it names one object twice. A relation joins different objects."
    return None

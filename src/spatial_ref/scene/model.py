"""The values that a scene is made of. Lengths are metres, angles radians, and z is up."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
# (id, attribute, value) or (id, relation, id); `between` has a pair of ids.
Fact = tuple[str, str, str | tuple[str, str]]

UPRIGHT: Quaternion = (0.0, 0.0, 0.0, 1.0)


@dataclass(frozen=True)
class Box:
    """An oriented box: its centre, edge lengths and unit quaternion (x, y, z, w)."""

    position: Vector
    size: Vector
    orientation: Quaternion = UPRIGHT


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


@dataclass(frozen=True)
class Scene:
    """Objects, relations known beforehand, and the viewpoints of the two who talk."""

    objects: tuple[SceneObject, ...] = ()
    relations: tuple[Fact, ...] = ()
    person: Viewpoint | None = None
    robot: Viewpoint | None = None

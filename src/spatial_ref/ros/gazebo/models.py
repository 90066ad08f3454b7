"""Gazebo's models as objects: a box around the visuals, and the colour that most of them have."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from spatial_ref.lexicon.attributes import adjective
from spatial_ref.lexicon.colors import color_name, color_word
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.vocabulary import known_name
from spatial_ref.perception.poses import Pose, around, corners, read_vector
from spatial_ref.ros.gazebo.buildings import is_group
from spatial_ref.scene.model import Box, SceneObject, Vector

# The bounds of a mesh file or of a submesh, in the file's frame; or None if it cannot be read.
MeshBounds = Callable[[str, str], Box | None]

_NUMBER = re.compile(r"(?:(?<=[a-z])[A-Z]|(?<=[A-Za-z]))(?:_\d+)+$")  # PortraitA_01, cabinet_0
_MAIN_COLOR = 0.65  # the share of the surface that one colour must cover to be the model's


@dataclass(frozen=True)
class _Visual:
    path: tuple[int, ...]  # the entities between the model and the visual: nested models, the link
    box: Box  # in the frame of the last of them
    color: str | None


class Model:
    """One thing. `path` has the entities from the top-level model down to it."""

    def __init__(self, name: str, path: tuple[int, ...], visuals: Iterable[_Visual]) -> None:
        self.name = name
        self._path = path
        self._visuals = list(visuals)
        self._joints = sorted({entity for visual in self._visuals for entity in visual.path})
        self._shape: tuple[list[Pose], Box] | None = None
        self._color = _main_color(self._visuals)
        self._label = _label(name.rpartition("::")[2], self._color)

    def pose(self, poses: Mapping[int, Pose]) -> Pose | None:
        """Return its pose in the world, given each entity's pose in its parent."""
        pose = poses.get(self._path[0])
        for entity in self._path[1:]:
            pose = pose and pose @ poses.get(entity, Pose())
        return pose

    def scene_object(self, poses: Mapping[int, Pose]) -> SceneObject | None:
        """Return the model where it is now, given each entity's pose in its parent."""
        if not self._visuals or (pose := self.pose(poses)) is None:
            return None
        joints = [poses.get(entity, Pose()) for entity in self._joints]
        if self._shape is None or joints != self._shape[0]:
            points = [point for visual in self._visuals for point in _corners(visual, poses)]
            self._shape = (joints, around(points))
        return SceneObject(self.name, self._label, pose.box(self._shape[1]), self._color)


def read_models(messages: Any, whole: Container[str], mesh_bounds: MeshBounds) -> Iterator[Model]:
    """Yield the things in some gz.msgs.Models. Those named in `whole` are never taken apart."""

    def read(model: Any, name: str, path: tuple[int, ...]) -> Iterator[Model]:
        if name in whole or not is_group(model):
            yield Model(name, path, _visuals(model, (), mesh_bounds))
            return
        for link in model.link:
            # A link such as "body" is the model itself, which is then named once more.
            own = link.name if len(model.link) > 1 else name.rpartition("::")[2]
            yield Model(f"{name}::{own}", (*path, link.id), _link_visuals(link, (), mesh_bounds))
        is_wrapper = len(model.model) == 1 and not model.link and is_group(model.model[0])
        for each in model.model:
            yield from read(each, name if is_wrapper else f"{name}::{each.name}", (*path, each.id))

    for message in messages:
        yield from read(message, message.name, (message.id,))


def _label(name: str, color: str | None) -> str:
    """Drop a model's number and its own colour, and say "marble table" for table_marble."""
    name = _NUMBER.sub("", name)
    first, *rest = label_words(name).split() or [""]
    thing = " ".join([first, *rest[:-1]])
    if rest and adjective(rest[-1]) and not known_name(label_words(name)) and known_name(thing):
        name, first, rest = f"{rest[-1]} {thing}", rest[-1], thing.split()
    return " ".join(rest) if rest and color_word(first) == color and rest[0].isalpha() else name


def _corners(visual: _Visual, poses: Mapping[int, Pose]) -> list[Vector]:
    box = visual.box
    for entity in reversed(visual.path):
        box = poses.get(entity, Pose()).box(box)
    return corners(box)


def _visuals(model: Any, path: tuple[int, ...], mesh_bounds: MeshBounds) -> Iterator[_Visual]:
    for link in model.link:
        yield from _link_visuals(link, (*path, link.id), mesh_bounds)
    for nested in model.model:
        yield from _visuals(nested, (*path, nested.id), mesh_bounds)


def _link_visuals(link: Any, path: tuple[int, ...], mesh_bounds: MeshBounds) -> Iterator[_Visual]:
    for visual in link.visual:
        if box := _bounds(visual.geometry, mesh_bounds):
            yield _Visual(path, Pose.from_message(visual.pose).box(box), _color(visual.material))


def _bounds(geometry: Any, mesh_bounds: MeshBounds) -> Box | None:
    """Planes and terrain have no extent."""
    origin = (0.0, 0.0, 0.0)
    shapes = {field.name: value for field, value in geometry.ListFields()}
    if box := shapes.get("box"):
        return Box(origin, read_vector(box.size))
    if sphere := shapes.get("sphere"):
        return Box(origin, (2 * sphere.radius,) * 3)
    if ellipsoid := shapes.get("ellipsoid"):
        return Box(origin, _scaled(read_vector(ellipsoid.radii), (2, 2, 2)))
    if rod := shapes.get("cylinder") or shapes.get("cone") or shapes.get("capsule"):
        caps = 2 * rod.radius if "capsule" in shapes else 0
        return Box(origin, (2 * rod.radius, 2 * rod.radius, rod.length + caps))
    lines = shapes.get("polyline", ())
    if points := [(at.x, at.y, z) for line in lines for at in line.point for z in (0, line.height)]:
        return around(points)
    if mesh := shapes.get("mesh"):
        bounds = mesh_bounds(mesh.filename, mesh.submesh) or Box(origin, origin)  # of unknown size
        if mesh.submesh and mesh.center_submesh:
            bounds = replace(bounds, position=origin)
        x, y, z = scale = read_vector(mesh.scale)
        return Box(_scaled(bounds.position, scale), _scaled(bounds.size, (abs(x), abs(y), abs(z))))
    return None


def _scaled(vector: Vector, by: Vector) -> Vector:
    return (vector[0] * by[0], vector[1] * by[1], vector[2] * by[2])


def _color(material: Any) -> str | None:
    """A texture hides the material's colour, and SDF's default, pure black, means none given."""
    rgb = [
        min(max(part, 0), 1)
        for part in (material.diffuse.r, material.diffuse.g, material.diffuse.b)
    ]
    return color_name(rgb) if any(rgb) and not material.pbr.albedo_map else None


def _main_color(visuals: list[_Visual]) -> str | None:
    areas: dict[str | None, float] = defaultdict(float)
    for visual in visuals:
        a, b, c = visual.box.size
        areas[visual.color] += a * b + b * c + c * a
    total = sum(areas.values())
    return next((color for color, area in areas.items() if area >= _MAIN_COLOR * total), None)

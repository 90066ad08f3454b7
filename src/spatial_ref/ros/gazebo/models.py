"""A Gazebo model as one object: a box around its visuals, and the colour that most of them have."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from spatial_ref.lexicon.colors import color_name, color_word
from spatial_ref.lexicon.labels import label_words
from spatial_ref.perception.poses import Pose, around, corners, read_vector
from spatial_ref.scene.model import Box, SceneObject, Vector

# The bounds of a mesh file in its own frame, or None if it cannot be read.
MeshBounds = Callable[[str], Box | None]

_MAIN_COLOR = 0.65  # the share of the surface that one colour must cover to be the model's


@dataclass(frozen=True)
class _Visual:
    path: tuple[int, ...]  # the entities between the model and the visual: nested models, the link
    box: Box  # in the frame of the last of them
    color: str | None


class Model:
    """A top-level gz.msgs.Model. Planes and terrain have no extent, and are no part of it."""

    def __init__(self, message: Any, mesh_bounds: MeshBounds) -> None:
        self.name: str = message.name
        self.entity: int = message.id
        self._visuals = list(_visuals(message, (), mesh_bounds))
        self._joints = sorted({entity for visual in self._visuals for entity in visual.path})
        self._shape: tuple[list[Pose], Box] | None = None
        self._color = _main_color(self._visuals)
        first, _, rest = label_words(self.name).partition(" ")
        self._label = rest if color_word(first) == self._color and rest[:1].isalpha() else self.name

    def scene_object(self, poses: Mapping[int, Pose]) -> SceneObject | None:
        """Return the model where it is now, given each entity's pose in its parent."""
        if not self._visuals or self.entity not in poses:
            return None
        joints = [poses.get(entity, Pose()) for entity in self._joints]
        if self._shape is None or joints != self._shape[0]:
            points = [point for visual in self._visuals for point in _corners(visual, poses)]
            self._shape = (joints, around(points))
        box = poses[self.entity].box(self._shape[1])
        return SceneObject(self.name, self._label, box, self._color)


def _corners(visual: _Visual, poses: Mapping[int, Pose]) -> list[Vector]:
    box = visual.box
    for entity in reversed(visual.path):
        box = poses.get(entity, Pose()).box(box)
    return corners(box)


def _visuals(model: Any, path: tuple[int, ...], mesh_bounds: MeshBounds) -> Iterator[_Visual]:
    for link in model.link:
        for visual in link.visual:
            if box := _bounds(visual.geometry, mesh_bounds):
                placed = Pose.from_message(visual.pose).box(box)
                yield _Visual((*path, link.id), placed, _color(visual.material))
    for nested in model.model:
        yield from _visuals(nested, (*path, nested.id), mesh_bounds)


def _bounds(geometry: Any, mesh_bounds: MeshBounds) -> Box | None:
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
    if mesh := shapes.get("mesh"):
        bounds = mesh_bounds(mesh.filename) or Box(origin, origin)  # there, but of unknown size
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

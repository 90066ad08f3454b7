"""MoveIt's world, from moveit_msgs/PlanningScene and CollisionObject."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from spatial_ref.lexicon.colors import color_name
from spatial_ref.perception.poses import Pose, around, bounding_box, read_vector
from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.fields import shown, tidy_text
from spatial_ref.scene.model import Box, SceneObject, Vector, box_fault

_ADD, _REMOVE, _APPEND, _MOVE = range(4)  # CollisionObject.operation
_BOX, _SPHERE, _CYLINDER, _CONE, _PRISM = range(1, 6)  # SolidPrimitive.type


@dataclass(frozen=True)
class _Body:
    label: str
    frame: str
    pose: Pose
    shapes: tuple[Box, ...]  # relative to the pose


def _primitive_points(primitive: Any) -> list[Vector]:
    """Return points that span a primitive; none if it is malformed."""
    kind, sizes = primitive.type, [float(size) for size in primitive.dimensions]
    if kind == _BOX and len(sizes) >= 3:
        half = (sizes[0] / 2, sizes[1] / 2, sizes[2] / 2)
    elif kind == _SPHERE and sizes:
        half = (sizes[0], sizes[0], sizes[0])
    elif kind in (_CYLINDER, _CONE) and len(sizes) >= 2:  # the height, then the radius
        half = (sizes[1], sizes[1], sizes[0] / 2)
    elif kind == _PRISM and sizes:
        heights = (-sizes[0] / 2, sizes[0] / 2)
        return [(at.x, at.y, z) for at, z in product(primitive.polygon.points, heights)]
    else:
        return []
    return [half, (-half[0], -half[1], -half[2])]


def _shapes(message: Any) -> Iterator[Box]:
    """Yield a box around each primitive and mesh. Planes have no extent, and are left out."""
    meshes = ([read_vector(vertex) for vertex in mesh.vertices] for mesh in message.meshes)
    primitives = map(_primitive_points, message.primitives)
    for shapes, poses in ((primitives, message.primitive_poses), (meshes, message.mesh_poses)):
        for index, points in enumerate(shapes):
            if points:
                pose = Pose.from_message(poses[index]) if index < len(poses) else Pose()
                yield pose.box(around(points))


class PlanningWorld:
    """The collision objects that the messages so far add up to."""

    def __init__(self, settings: TrackerSettings, problems: Problems) -> None:
        self._settings = settings
        self._problems = problems
        self._bodies: dict[str, _Body] = {}
        self._colors: dict[str, str] = {}
        self.attached: dict[str, _Body | None] = {}  # None where the message had no shape for it

    def apply(self, message: Any) -> None:
        """Apply a PlanningScene, whole or a diff, or one CollisionObject."""
        if not hasattr(message, "world"):
            self._change(message)
            return
        if not message.is_diff:
            self._bodies, self._colors, self.attached = {}, {}, {}
        for collision_object in message.world.collision_objects:
            self._change(collision_object)
        self._attach(message.robot_state)
        for entry in message.object_colors:
            rgb = (entry.color.r, entry.color.g, entry.color.b)
            if all(0 <= channel <= 1 for channel in rgb):
                self._colors[entry.id] = color_name(rgb)
        names = {*self._bodies, *self.attached}
        self._colors = {name: color for name, color in self._colors.items() if name in names}

    def _attach(self, state: Any) -> None:
        # A diff that says nothing of the robot has a state that is empty, and not marked as a diff.
        joints = getattr(state, "joint_state", None)
        if not getattr(state, "is_diff", True) and joints and len(joints.name):
            self.attached = {}
        for attached in state.attached_collision_objects:
            message, name = attached.object, tidy_text(attached.object.id)
            if _operation(message) == _REMOVE:
                self.attached = {k: v for k, v in self.attached.items() if name and k != name}
            elif name and len(self.attached) < self._settings.max_detections:
                old = self._bodies.pop(message.id, None)  # no longer where it was
                label = message.type.key or (old.label if old else name)
                frame = message.header.frame_id or getattr(attached, "link_name", "")
                body = _Body(label, frame, Pose.from_message(message.pose), tuple(_shapes(message)))
                self.attached[name] = body if body.shapes else self.attached.get(name)

    def _change(self, message: Any) -> None:
        operation, old = _operation(message), self._bodies.get(message.id)
        frame, pose = message.header.frame_id, Pose.from_message(message.pose)
        if operation == _REMOVE and not message.id:
            self._bodies.clear()
        elif operation == _REMOVE:
            self._bodies.pop(message.id, None)
        elif operation == _MOVE:
            if old:
                self._bodies[message.id] = replace(old, frame=frame, pose=pose)
        elif operation == _APPEND and old:
            if added := list(map((old.pose.inverse() @ pose).box, _shapes(message))):
                around_all = bounding_box([*old.shapes, *added])
                self._bodies[message.id] = replace(old, shapes=(around_all,))
        elif old or len(self._bodies) < self._settings.max_detections:
            label = message.type.key or message.id
            self.attached.pop(tidy_text(message.id), None)  # back in the world
            self._bodies[message.id] = _Body(label, frame, pose, tuple(_shapes(message)))
        else:
            self._problems.note(Problem.TOO_MANY, "in the planning scene")

    def frames(self) -> set[str]:
        """Return the frames that the objects are given in."""
        return {body.frame for body in (*self._bodies.values(), *self.attached.values()) if body}

    def objects(self, pose_of: Callable[[str], Pose | None]) -> Iterator[SceneObject]:
        """Yield the objects in the fixed frame, given where each of their frames is in it."""
        return self._placed(self._bodies, pose_of)

    def held_objects(self, pose_of: Callable[[str], Pose | None]) -> Iterator[SceneObject]:
        """Yield the attached objects whose shapes and places are known, likewise."""
        return self._placed(self.attached, pose_of)

    def _placed(
        self, bodies: Mapping[str, _Body | None], pose_of: Callable[[str], Pose | None]
    ) -> Iterator[SceneObject]:
        for name, body in bodies.items():
            if body and tidy_text(name) and body.shapes and (frame := pose_of(body.frame)):
                box = (frame @ body.pose).box(bounding_box(body.shapes))
                if fault := box_fault(box):
                    self._problems.note(Problem.BAD_VALUE, f"{shown(name)}: {fault}")
                else:
                    yield SceneObject(
                        tidy_text(name), tidy_text(body.label), box, self._colors.get(name)
                    )


def _operation(message: Any) -> int:
    """rclpy gives a `byte` field as bytes, and a bag as a number."""
    operation = message.operation
    return operation[0] if isinstance(operation, bytes) else int(operation)

"""Conversion between the package's values and its messages."""

from collections.abc import Iterable
from typing import Any

from geometry_msgs.msg import Pose
from spatial_ref_msgs import msg
from std_msgs.msg import Header

from spatial_ref.perception.readers.objects import read_fact, read_object, read_viewpoint
from spatial_ref.scene.model import Box, Fact, Scene, SceneObject, Viewpoint


def write_vector(point: Any, value: Iterable[float]) -> None:
    """Fill in a Point or a Vector3."""
    point.x, point.y, point.z = map(float, value)


def write_box(pose: Pose, size: Any, box: Box) -> None:
    """Fill in the two fields that every message has for a box."""
    write_vector(pose.position, box.position)
    write_vector(size, box.size)
    turn = pose.orientation
    turn.x, turn.y, turn.z, turn.w = map(float, box.orientation)


def object_to_message(item: SceneObject) -> msg.SceneObject:
    """Return an object as a message."""
    message = msg.SceneObject(
        id=item.id,
        type=item.type,
        color=item.color or "",
        attributes=[msg.Attribute(name=key, value=value) for key, value in item.attributes.items()],
        symbolic=item.box is None,
        remembered=item.remembered,
    )
    if item.box:
        write_box(message.pose, message.size, item.box)
    return message


def facts_to_messages(facts: Iterable[Fact]) -> list[msg.Fact]:
    """Return facts as messages."""
    return [
        msg.Fact(id=id_, name=name, values=[value] if isinstance(value, str) else list(value))
        for id_, name, value in facts
    ]


def viewpoint_to_messages(view: Viewpoint | None) -> list[msg.Viewpoint]:
    """Return a viewpoint as a list of one message, or of none."""
    if view is None:
        return []
    message = msg.Viewpoint(has_yaw=view.yaw is not None, yaw=float(view.yaw or 0))
    write_vector(message.position, view.position)
    return [message]


def scene_to_message(scene: Scene, header: Header) -> msg.Scene:
    """Return a scene as a message."""
    return msg.Scene(
        header=header,
        objects=[object_to_message(item) for item in scene.objects],
        relations=facts_to_messages(scene.relations),
        person=viewpoint_to_messages(scene.person),
        robot=viewpoint_to_messages(scene.robot),
    )


def scene_from_message(message: msg.Scene) -> Scene:
    """Read a scene, or raise SpatialRefError if anything in it is unsound."""
    return Scene(
        objects=tuple(map(read_object, message.objects)),
        relations=tuple(map(read_fact, message.relations)),
        person=read_viewpoint(message.person),
        robot=read_viewpoint(message.robot),
    )

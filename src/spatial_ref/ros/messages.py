"""Conversion between the package's values and its messages."""

from collections.abc import Iterable
from typing import Any

from spatial_ref_msgs import msg
from std_msgs.msg import Header

from spatial_ref.perception.poses import Pose
from spatial_ref.perception.readers.notes import Notes, noted_attributes, read_notes
from spatial_ref.perception.readers.objects import read_object, read_relations, read_viewpoint
from spatial_ref.scene.model import Box, Fact, Scene, SceneObject, Viewpoint


def write_vector(point: Any, value: Iterable[float]) -> None:
    """Fill in a Point or a Vector3."""
    point.x, point.y, point.z = map(float, value)


def write_pose(pose: Any, value: Pose | Box) -> None:
    """Fill in a Pose."""
    write_vector(pose.position, value.position)
    turn = pose.orientation
    turn.x, turn.y, turn.z, turn.w = map(float, value.orientation)


def write_box(pose: Any, size: Any, box: Box) -> None:
    """Fill in the two fields that every message has for a box."""
    write_pose(pose, box)
    write_vector(size, box.size)


def object_to_message(item: SceneObject) -> msg.SceneObject:
    """Return an object as a message."""
    message = msg.SceneObject(
        id=item.id,
        type=item.type,
        color=item.color or "",
        attributes=[
            msg.Attribute(name=key, value=text) for key, text in noted_attributes(item).items()
        ],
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


def scene_to_message(scene: Scene, header: Header, **notes: Any) -> msg.Scene:
    """Return a scene as a message, with any `Notes` beyond its own."""
    noted = Notes.of(scene, **notes).written()
    return msg.Scene(
        header=header,
        objects=[object_to_message(item) for item in scene.objects],
        relations=[
            *facts_to_messages(scene.relations),
            *(msg.Fact(name=name, values=values) for name, values in noted),
        ],
        person=viewpoint_to_messages(scene.person),
        robot=viewpoint_to_messages(scene.robot),
    )


def scene_from_message(message: msg.Scene) -> Scene:
    """Read a scene, or raise SpatialRefError if anything in it is unsound."""
    return scene_with(tuple(map(read_object, message.objects)), message)


def scene_with(objects: tuple[SceneObject, ...], message: msg.Scene) -> Scene:
    """Read the rest of a scene whose objects have been read."""
    notes = read_notes(message.relations)
    return Scene(
        objects,
        tuple(read_relations(message.relations)),
        read_viewpoint(message.person),
        read_viewpoint(message.robot),
        notes.rooms,
        notes.pointing,
        notes.time,
        notes.changes,
    )

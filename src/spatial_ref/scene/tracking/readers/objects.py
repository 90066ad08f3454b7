"""The parts of spatial_ref_msgs/Scene."""

from typing import Any

from spatial_ref.scene.model import Fact, SceneObject, Viewpoint
from spatial_ref.scene.tracking.poses import read_box, read_vector


def read_object(message: Any) -> SceneObject:
    """Read a SceneObject."""
    return SceneObject(
        message.id,
        message.type,
        None if message.symbolic else read_box(message.pose, message.size),
        message.color or None,
        {attribute.name: attribute.value for attribute in message.attributes},
        message.remembered,
    )


def read_fact(message: Any) -> Fact:
    """Read a Fact."""
    values = message.values
    return (
        message.id,
        message.name,
        (values[0], values[1]) if len(values) == 2 else "".join(values),
    )


def read_viewpoint(messages: Any) -> Viewpoint | None:
    """Read a list of at most one Viewpoint."""
    for message in messages:
        return Viewpoint(read_vector(message.position), message.yaw if message.has_yaw else None)
    return None

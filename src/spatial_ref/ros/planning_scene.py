"""Following MoveIt's planning scene."""

import posixpath
from collections.abc import Callable
from typing import Any

from rclpy.qos import QoSProfile

from spatial_ref.ros.optional import interface
from spatial_ref.ros.running import BaseNode

_DIFFS = QoSProfile(depth=100)  # none may be lost
_NODES = ("move_group", "moveit_cpp")  # which may put the topic under their own name


def scene_service(topic: str) -> str:
    """Return the service that has the whole of a topic's scene: it is in the same namespace."""
    namespace = posixpath.dirname(topic)
    if posixpath.basename(namespace) in _NODES:
        namespace = posixpath.dirname(namespace)
    return posixpath.join(namespace, "get_planning_scene")


def follow_planning_scene(node: BaseNode, topic: str, take: Callable[[Any], None]) -> None:
    """Pass on the topic's messages, which are mostly diffs, and the whole scene to start from."""
    message_type = interface("moveit_msgs/msg/PlanningScene", "planning_scene_topic")
    service_type = interface("moveit_msgs/srv/GetPlanningScene", "planning_scene_topic")
    subscription = node.create_subscription(message_type, topic, take, _DIFFS)
    client = node.create_client(service_type, scene_service(subscription.topic_name))
    request = service_type.Request()
    parts = request.components
    parts.components = (
        parts.WORLD_OBJECT_NAMES
        | parts.WORLD_OBJECT_GEOMETRY
        | parts.OBJECT_COLORS
        | parts.ROBOT_STATE_ATTACHED_OBJECTS
    )
    asked = False

    def ask_whenever_move_group_appears() -> None:
        nonlocal asked
        ready = client.service_is_ready()
        if ready and not asked:
            client.call_async(request).add_done_callback(lambda done: take(done.result().scene))
        asked = ready

    node.every(0.5, ask_whenever_move_group_appears)

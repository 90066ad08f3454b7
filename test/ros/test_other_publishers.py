"""Meeting other people's nodes where they are: in their namespaces, with their reliability."""

import pytest
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import Image

from spatial_ref.ros.planning_scene import scene_service


@pytest.mark.parametrize(
    ("topic", "service"),
    [
        ("/monitored_planning_scene", "/get_planning_scene"),
        ("/left/arm/monitored_planning_scene", "/left/arm/get_planning_scene"),
        ("/arm/move_group/monitored_planning_scene", "/arm/get_planning_scene"),
    ],
)
def test_move_group_is_asked_in_its_own_namespace(topic, service):
    assert scene_service(topic) == service


def test_images_come_reliably_for_as_long_as_every_publisher_allows(robot):
    robot.start("scene_node")
    node, cameras = robot.system.node, []
    image = Image(width=1920, height=1080, step=3 * 1920, encoding="mono16")
    image.data.frombytes(bytes(1080 * image.step))
    for reliability in (ReliabilityPolicy.RELIABLE, ReliabilityPolicy.BEST_EFFORT):
        cameras.append(
            node.create_publisher(Image, "image", QoSProfile(depth=1, reliability=reliability))
        )

        def is_heard(wanted=reliability):
            ends = node.get_subscriptions_info_by_topic(cameras[0].topic_name)
            is_matched = all(each.get_subscription_count() for each in cameras)
            return is_matched and [each.qos_profile.reliability for each in ends] == [wanted]

        robot.wait_for(is_heard, f"a {reliability.name} subscription")
        if len(cameras) == 1:
            cameras[0].publish(image)  # once, and it is heard
            assert "camera_info" in robot.complaint("scene_node", "no_colors")

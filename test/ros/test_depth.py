"""A depth camera and a 2D detector, through the real nodes."""

import pytest

from spatial_ref.evaluation.experiments.depth.dining import ROOM, around
from spatial_ref.evaluation.experiments.depth.rendering import render
from spatial_ref.evaluation.rigs.depth_stream import DepthCamera
from spatial_ref.perception.readers.objects import read_object
from spatial_ref.resources import CONFIG_DIR


def test_a_lagging_detector_gives_a_scene_and_a_missing_depth_image_a_reason(robot):
    robot.start("scene_node")
    camera, frame = DepthCamera(robot.system, lag=3), render(ROOM, around(0))

    def without_depth():
        camera.publish({k: m for k, m in camera.messages(frame).items() if k != "depth"})

    assert "none has arrived" in robot.complaint("scene_node", "no_depth_frame", without_depth)
    assert not any(scene.objects for scene in robot.scenes)

    def red_cups():
        objects = map(read_object, robot.scenes[-1].objects if robot.scenes else ())
        return [each for each in objects if (each.type, each.color) == ("cup", "red")]

    (cup,) = robot.wait_for(red_cups, "the cup", lambda: camera.publish(camera.messages(frame)))
    assert cup.box.position == pytest.approx((-0.2, 0.3, 0.79), abs=0.01)
    assert 0 < min(cup.box.size_error) <= max(cup.box.size_error) < 0.05


@pytest.mark.parametrize(
    ("preset", "topic"),
    [
        ("realsense", "/camera/camera/aligned_depth_to_color/image_raw"),
        ("gazebo", "/rgbd_camera/depth_image"),
    ],
)
def test_a_cameras_preset_listens_on_its_topics(robot, preset, topic):
    robot.start("scene_node", "--params-file", str(CONFIG_DIR / "cameras" / f"{preset}.yaml"))
    assert robot.wait_for(lambda: robot.system.node.count_subscribers(topic), topic) == 1

"""`make sim`, and gazebo_node between a real Gazebo and the other nodes."""

import contextlib
import os
import subprocess
import sys

import pytest

from spatial_ref.perception.poses import Pose
from spatial_ref.ros.gazebo.server import KITCHEN, running_gazebo

msg = pytest.importorskip("spatial_ref_msgs.msg")


def test_a_moved_mug_is_described_anew_asked_about_and_put_where_it_is_ordered(own_lines):
    line = [sys.executable, "-m", "spatial_ref.ros.gazebo.demo"]
    lines = [each.split(": ", 1) for each in own_lines(subprocess.check_output(line, text=True))]
    headings, (before, after, _, question, _, _, referent) = zip(*lines[:7], strict=True)
    assert headings == ("before", "after", "person", "robot", "person", "robot", "referent")
    assert before.startswith("the red mug ") and "sofa" not in before
    assert after == "the red mug on the sofa"
    assert question.endswith("?") and "sofa" in question and "counter" in question
    assert referent.startswith("mug_1 at (-0.30, ")
    headings, (_, question, _, _, order, done) = zip(*lines[7:], strict=True)
    assert headings == ("person", "robot", "person", "robot", "order", "done")
    assert question.endswith("?") and "sofa" in question
    assert order.startswith("put mug_1 next_to laptop, on table at (")
    assert "on the table" in done and "laptop" in done


def test_the_bridge_says_when_gazebo_has_gone_and_goes_on_when_it_is_back(tmp_path):
    from diagnostic_msgs.msg import DiagnosticArray

    from spatial_ref.ros.processes import private_system

    renamed = tmp_path / "galley.sdf"
    renamed.write_text(KITCHEN.read_text().replace('name="kitchen"', 'name="galley"'))
    with contextlib.ExitStack() as stack:
        with running_gazebo() as first:
            system = stack.enter_context(private_system())
            scenes = system.listen(msg.Scene, "objects")
            reports = system.listen(DiagnosticArray, "/diagnostics")
            system.start("gazebo_node")
            first.command("remove", "Entity", name="apple", type="MODEL")
            system.wait_for(
                lambda: scenes and "apple" not in ids(scenes[-1]), "a world with no apple"
            )
        system.wait_for(
            lambda: any("No Gazebo world" in str(each) for each in reports), "a complaint"
        )
        with running_gazebo(renamed, partition=os.environ["GZ_PARTITION"]):
            system.wait_for(lambda: "apple" in ids(scenes[-1]), "the new world")


def ids(scene):
    return {each.id for each in scene.objects}


def test_the_robot_turns_away_and_back_and_believes_what_it_sees():
    from spatial_ref.ros.messages import scene_from_message
    from spatial_ref.ros.processes import private_system
    from spatial_ref.ros.qos import LATCHED

    with running_gazebo() as gazebo, private_system() as system:
        scenes = system.listen(msg.Scene, "scene", LATCHED)
        system.start("gazebo_node", logical_camera="/robot/view")
        system.start("scene_node")

        def in_view():
            return {o.id for o in scenes[-1].objects if not o.remembered} if scenes else set()

        system.wait_for(lambda: {"mug_1", "mug_2"} <= in_view(), "the mugs")
        system.spin(3.0)  # long enough for them to be no false detections
        seen = in_view()
        gazebo.move("robot", Pose.level((-0.2, -1.55, 0), -1.9))
        system.wait_for(lambda: not seen & in_view(), "the robot to turn away")
        gazebo.command("remove", "Entity", name="mug_1", type="MODEL")
        system.spin(2.5)  # longer than absence_time
        assert seen <= ids(scenes[-1])
        gazebo.move("robot", Pose.level((-0.1, -1.55, 0), 1.3))
        system.wait_for(lambda: "mug_1" not in ids(scenes[-1]), "the mug to be gone", timeout=20)
        changes = [(each.kind, each.id) for each in scene_from_message(scenes[-1]).changes]
        assert seen - {"mug_1"} <= ids(scenes[-1]) and changes == [("gone", "mug_1")]

"""`make sim`, and gazebo_node between a real Gazebo and the other nodes."""

import contextlib
import os
import subprocess
import sys

import pytest

from spatial_ref.ros.gazebo.server import KITCHEN, running_gazebo

msg = pytest.importorskip("spatial_ref_msgs.msg")


def test_a_moved_mug_is_described_anew_and_then_asked_about():
    line = [sys.executable, "-m", "spatial_ref.ros.gazebo.demo"]
    lines = [each.split(": ", 1) for each in subprocess.check_output(line, text=True).splitlines()]
    headings, (before, after, _, question, _, _, referent) = zip(*lines, strict=True)
    assert headings == ("before", "after", "person", "robot", "person", "robot", "referent")
    assert before.startswith("the red mug ") and "sofa" not in before
    assert after == "the red mug on the sofa"
    assert question.endswith("?") and "sofa" in question and "counter" in question
    assert referent.startswith("mug_1 at (-0.30, ")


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

"""The launch files under the real `ros2 launch`, where that and the built package are sourced."""

import contextlib
import os
import re
import shutil
import signal
import subprocess

import pytest
from rcl_interfaces.srv import GetParameters
from vision_msgs.msg import Detection3DArray

from spatial_ref.resources import CONFIG_DIR
from spatial_ref.ros.detector import detections_message

pytest.importorskip("ros2launch")
packages = pytest.importorskip("ament_index_python.packages")
if "spatial_ref" not in packages.get_packages_with_prefixes():
    pytest.skip("needs a sourced colcon build of spatial_ref", allow_module_level=True)

PRESETS = sorted(path.stem for path in (CONFIG_DIR / "detectors").glob("*.yaml"))


@contextlib.contextmanager
def launched(robot, capfd, file="spatial_ref.launch.py", **arguments):
    """Run the launch file, and end it as Ctrl-C in a terminal does."""
    arguments["namespace"] = robot.system.namespace
    line = ["ros2", "launch", "spatial_ref", file]
    line += [f"{name}:={value}" for name, value in arguments.items()]
    process = subprocess.Popen(line, env=robot.system.environment, start_new_session=True)
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGINT)
        status = process.wait(30)
    output = "".join(capfd.readouterr())
    assert status == 0 and "Traceback" not in output and "has died" not in output, output


def parameters(robot, node, *names):
    return robot.call(GetParameters, f"{node}/get_parameters", names=list(names)).values


def test_one_launch_line_describes_and_talks(robot, room, capfd):
    with launched(robot, capfd, detections="/camera/boxes", fixed_frame="odom"):
        camera = robot.system.publisher(Detection3DArray, "/camera/boxes")
        message = detections_message(room().objects, robot.header("odom"))
        robot.says("red", "the mug on the table", lambda: camera.publish(message))
        robot.wait_for(lambda: robot.expressions[-1].used_language_model, "the language model")
        robot.sees_two_mugs()
        assert "counter" in robot.ask("where is the mug on the counter")


def test_arguments_beat_the_users_file_which_beats_the_preset(robot, capfd, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("/**:\n  ros__parameters: {jitter: 0.5, fixed_frame: odom, speaker: ana}\n")
    with launched(robot, capfd, detector="depthai", params_file=file, fixed_frame="world"):
        frame, jitter, pixels = parameters(
            robot, "scene_node", "fixed_frame", "jitter", "pixel_boxes"
        )
        assert (frame.string_value, jitter.double_value, pixels.bool_value) == ("world", 0.5, True)
        assert parameters(robot, "dialogue_node", "speaker")[0].string_value == "ana"
        robot.wait_for(
            lambda: robot.status("language_node") and robot.status("reference_node"), "all"
        )


def test_with_respawn_a_killed_node_comes_back(robot, room, capfd):
    with launched(robot, capfd, respawn=True, language=False):
        robot.says("red", "the mug on the table", lambda: robot.detect(room()))
        (pid,) = re.findall(
            r"reference_node-\d\]: process started with pid \[(\d+)", capfd.readouterr().out
        )
        os.kill(int(pid), signal.SIGKILL)
        robot.says("red", "the vase", lambda: robot.detect(room(red={"type": "vase"})))
        assert "has died" in capfd.readouterr().out
        robot.wait_for(lambda: robot.status("dialogue_node"), "all nodes to have started")


def test_the_gazebo_launch_file_describes_its_world(robot, capfd):
    if not shutil.which("gz"):
        pytest.skip("needs Gazebo")
    robot.system.environment.update(GZ_IP="127.0.0.1", GZ_PARTITION=robot.system.namespace[1:])
    with launched(robot, capfd, "gazebo.launch.py"):
        robot.wait_for(lambda: "mug on the" in " ".join(robot.texts().values()), "the kitchen")
        robot.wait_for(lambda: robot.expressions[-1].used_language_model, "the language model")
        assert robot.scenes[-1].person and robot.scenes[-1].robot
        robot.sees_two_mugs()


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_starts(robot, capfd, preset):
    pytest.importorskip({"yolo_ros": "yolo_msgs", "moveit": "moveit_msgs"}.get(preset, "rclpy"))
    with launched(robot, capfd, detector=preset, language=False):
        assert robot.complaint("scene_node", "no_detections")
        assert robot.complaint("reference_node", "language")
        assert robot.complaint("dialogue_node", "language")

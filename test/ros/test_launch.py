"""The launch files under the real `ros2 launch`, where that and the built package are sourced."""

import contextlib
import itertools
import os
import re
import shutil
import signal
import subprocess
from dataclasses import replace

import pytest
import yaml
from geometry_msgs.msg import PoseStamped, TransformStamped
from rcl_interfaces.srv import GetParameters
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image
from spatial_ref_msgs.msg import Scene
from spatial_ref_msgs.srv import Describe, Resolve
from std_msgs.msg import Bool, String
from vision_msgs.msg import Detection2DArray, Detection3DArray, LabelInfo

from spatial_ref.evaluation.experiments.depth.dining import ROOM, around
from spatial_ref.evaluation.experiments.depth.rendering import render
from spatial_ref.generation.speakers.profiles import SpeakerProfiles
from spatial_ref.perception.readers.objects import read_object
from spatial_ref.resources import CONFIG_DIR, MODELS_DIR
from spatial_ref.ros.detector import detections_message
from spatial_ref.ros.gazebo.server import KITCHEN, running_gazebo
from spatial_ref.ros.messages import write_vector
from spatial_ref.ros.processes import NODES
from spatial_ref.ros.qos import LATCHED
from spatial_ref.ros.rgbd_messages import TOPICS, rgbd_messages

pytest.importorskip("ros2launch")
tf2_ros = pytest.importorskip("tf2_ros")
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


def kill(node, capfd):
    (pid,) = re.findall(rf"{node}-\d\]: process started with pid \[(\d+)", capfd.readouterr().out)
    os.kill(int(pid), signal.SIGKILL)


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
        kill("reference_node", capfd)
        robot.says("red", "the vase on the table", lambda: robot.detect(room(red={"type": "vase"})))
        assert "has died" in capfd.readouterr().out
        robot.wait_for(lambda: robot.status("dialogue_node"), "all nodes to have started")


@pytest.mark.parametrize(
    ("arguments", "topics"),
    [
        (
            {"camera": "realsense"},
            "/camera/camera/aligned_depth_to_color/image_raw /camera/camera/color/image_raw "
            "/camera/camera/color/camera_info",
        ),
        (
            {"camera": "gazebo"},
            "/rgbd_camera/depth_image /rgbd_camera/image /rgbd_camera/camera_info",
        ),
        (
            {"camera": "gazebo", "depth": "/z", "image": "/rgb", "camera_info": "/lens"},
            "/z /rgb /lens",
        ),
    ],
    ids=["realsense", "gazebo", "remapped"],
)
def test_a_moving_depth_camera_and_a_late_2d_detector_lead_to_an_order(
    robot, capfd, arguments, topics
):
    names = dict(zip(("depth", "image", "camera_info"), topics.split(), strict=True))
    frames = itertools.cycle([render(ROOM, around(turns)) for turns in (-0.04, 0, 0.04, 0)])
    tf, late = tf2_ros.TransformBroadcaster(robot.system.node), []

    def publish():
        frame = next(frames)
        boxes = [(each["label"], each["box2d"]) for each in frame.objects]
        depth = frame.depth.astype("float32")
        messages = rgbd_messages(frame.camera, depth, frame.image, boxes, robot.header("odom"))
        tf.sendTransform(as_transform(messages["camera_pose"], messages["depth"].header.frame_id))
        for name, publisher in camera.items():
            publisher.publish(messages[name])
        late.append(messages["detections_2d"])
        if len(late) > 3:
            detector.publish(late.pop(0))

    def cups():
        objects = map(read_object, robot.scenes[-1].objects if robot.scenes else ())
        found = {each.color: each for each in objects if each.type == "cup"}
        return found.keys() == {"red", "blue"} and "table_1" in robot.ids() and found

    with launched(robot, capfd, detections_2d="/detections", fixed_frame="odom", **arguments):
        camera = {name: robot.system.publisher(TOPICS[name], at) for name, at in names.items()}
        detector = robot.system.publisher(Detection2DArray, "/detections")
        robot.system.node.create_timer(0.1, publish)
        red = robot.wait_for(cups, "both cups and the table")["red"]
        assert red.box.position == pytest.approx((-0.2, 0.3, 0.79), abs=0.02)
        robot.wait_for(lambda: "on the table" in robot.ask("where is the red cup"), "the table")
        order = robot.order(robot.reply_to("bring me the red cup", "ana"))
        assert (order.header.frame_id, order.steps[0].objects[0].id) == ("odom", red.id)


def as_transform(pose, child):
    message = TransformStamped(header=pose.header, child_frame_id=child)
    at = pose.pose.position
    write_vector(message.transform.translation, (at.x, at.y, at.z))
    message.transform.rotation = pose.pose.orientation
    return message


def test_each_topic_argument_moves_its_topic(robot, capfd):
    inputs = {
        **{"detections": Detection3DArray, "detections_2d": Detection2DArray},
        **{"depth": Image, "image": Image, "camera_info": CameraInfo, "label_info": LabelInfo},
        **{"pointing": PoseStamped, "speaking": Bool, "heard": String},
    }
    said = robot.system.listen(String, "/my/say")
    topics = {name: f"/my/{name}" for name in (*inputs, "say")}
    with launched(robot, capfd, detector="isaac", camera="realsense", language=False, **topics):
        own = {name: robot.system.publisher(inputs[name], topics[name], LATCHED) for name in inputs}
        robot.wait_for(lambda: said, "an answer", lambda: own["heard"].publish(String(data="hi")))
        assert not robot.said and not robot.heard.get_subscription_count()
        robot.wait_for(lambda: robot.status("reference_node"), "all nodes to have started")


def test_each_file_argument_is_used_and_what_is_kept_outlives_the_launch(
    robot, room, capfd, tmp_path, monkeypatch
):
    furniture, mugs = (replace(room(), objects=room().objects[at : at + 2]) for at in (0, 2))
    (tmp_path / "my flat.yaml").write_text(yaml.safe_dump(furniture.to_dict()))
    (tmp_path / "words.yaml").write_text("synonyms: {mug: [tumbo]}\nrobot_names: [Tiago]\n")
    (tmp_path / "costs.yaml").write_text("type: 0\nrelation: 1\n")
    for name in ("listener.npz", "prepositions.npz"):
        shutil.copy(MODELS_DIR / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    robot.system.environment["HOME"] = str(tmp_path)
    files = {
        **{"furniture": "my flat.yaml", "memory": "~/kept/flat.json", "profiles": "styles.json"},
        **{"words": "~/words.yaml", "costs": "costs.yaml", "listener": "listener.npz"},
        "language_model": "~/prepositions.npz",
    }
    with launched(robot, capfd, **files):
        robot.says("red", "the mug on the table", lambda: robot.tell(mugs))
        robot.wait_for(lambda: robot.expressions[-1].used_language_model, "the language model")
        robot.sees_two_mugs()
        assert robot.call(Resolve, "resolve", text="the blue tumbo").candidates == ["blue"]
        order = robot.order(robot.reply_to("Tiago, bring me the red tumbo", "ana"))
        assert order.steps[0].objects[0].id == "red"
        for node, name in ("dialogue_node", "listener"), ("language_node", "language_model"):
            assert parameters(robot, node, name)[0].string_value == files[name]
    assert "ana" in SpeakerProfiles.load(tmp_path / "styles.json").speakers

    robot.expressions.clear()
    robot.diagnostics.clear()
    with launched(robot, capfd, **files):
        robot.wait_for(lambda: all(map(robot.status, NODES)), "all nodes")
        robot.wait_for(lambda: robot.call(Describe, "describe", id="blue").success, "the memory")
        robot.wait_for(lambda: "counter" in robot.ask("where is the blue tumbo"), "its place")


def test_the_viewpoints_frames_are_followed_in_simulated_time(robot, capfd):
    tf, ticks = tf2_ros.TransformBroadcaster(robot.system.node), itertools.count(10)
    arguments = {"person_frame": "head", "robot_frame": "mast", "use_sim_time": True}

    def tick():
        pose = PoseStamped(header=robot.header())
        pose.header.stamp = Time(nanoseconds=next(ticks) * 10**8).to_msg()
        clock.publish(Clock(clock=pose.header.stamp))
        for frame, pose.pose.position.x in ("head", -2.0), ("mast", 3.0):
            tf.sendTransform(as_transform(pose, frame))

    with launched(robot, capfd, language=False, **arguments):
        clock = robot.system.publisher(Clock, "/clock")
        robot.wait_for(lambda: any(x.person and x.robot for x in robot.scenes), "both", tick)
        scene = robot.scenes[-1]
        assert (scene.person[0].position.x, scene.robot[0].position.x) == (-2, 3)
        assert scene.header.stamp.sec < 3600
        robot.wait_for(lambda: robot.status("dialogue_node"), "all nodes to have started")


@pytest.fixture
def simulated(robot):
    if not shutil.which("gz"):
        pytest.skip("needs Gazebo")
    robot.system.environment.update(GZ_IP="127.0.0.1", GZ_PARTITION=robot.system.namespace[1:])
    return robot


def test_the_gazebo_launch_file_describes_its_world_and_takes_an_order(simulated, capfd):
    robot = simulated
    with launched(robot, capfd, "gazebo.launch.py"):
        robot.wait_for(lambda: "mug on the" in " ".join(robot.texts().values()), "the kitchen")
        robot.wait_for(lambda: robot.expressions[-1].used_language_model, "the language model")
        assert robot.scenes[-1].person and robot.scenes[-1].robot
        robot.sees_two_mugs()
        (step,) = robot.order(robot.reply_to("put the blue mug on the sofa", "ana")).steps
        assert (step.objects[0].id, step.destination.support) == ("mug_2", "sofa")
        assert step.destination.has_position


def test_the_gazebo_launch_file_runs_your_world_through_your_robots_camera(
    simulated, capfd, tmp_path
):
    robot, text = simulated, KITCHEN.read_text()
    world = tmp_path / "my world.sdf"
    world.write_text(text.replace('name="person"', 'name="ann"').replace('"robot"', '"tiago"'))
    models = {"person_model": "ann", "robot_model": "tiago", "logical_camera": "/robot/view"}
    with launched(robot, capfd, "gazebo.launch.py", world=world, fixed_frame="odom", **models):
        robot.wait_for(lambda: "mug_2" in robot.texts(), "what the robot sees")
        scene = robot.scenes[-1]
        assert scene.person and scene.robot and scene.header.frame_id == "odom"
        assert not robot.ids() & {"plant", "ann", "tiago"}
        robot.sees_two_mugs()


def test_the_bridge_to_a_running_gazebo_has_the_settings_of_the_other_nodes(
    simulated, capfd, tmp_path
):
    robot, ticks, file = simulated, itertools.count(10), tmp_path / "mine.yaml"
    file.write_text("/**/gazebo_node:\n  ros__parameters: {rate: 5.0, robot_model: sofa}\n")
    objects = robot.system.listen(Scene, "objects")
    arguments = {"server": False, "params_file": file, "use_sim_time": True, "respawn": True}

    def tick():
        clock.publish(Clock(clock=Time(nanoseconds=next(ticks) * 10**8).to_msg()))

    with (
        running_gazebo(partition=robot.system.environment["GZ_PARTITION"]),
        launched(robot, capfd, "gazebo.launch.py", **arguments),
    ):
        clock = robot.system.publisher(Clock, "/clock")
        robot.system.node.create_timer(0.1, tick)
        robot.wait_for(lambda: objects and "mug_2" in robot.texts(), "the kitchen")
        assert objects[-1].header.stamp.sec < 3600
        assert "sofa" not in robot.ids()
        assert parameters(robot, "gazebo_node", "rate")[0].double_value == 5
        kill("gazebo_node", capfd)
        robot.system.spin(0.5)  # for what it had already sent
        objects.clear()
        robot.wait_for(lambda: objects, "the bridge to come back")
        assert "has died" in capfd.readouterr().out


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_starts(robot, capfd, preset):
    pytest.importorskip({"yolo_ros": "yolo_msgs", "moveit": "moveit_msgs"}.get(preset, "rclpy"))
    with launched(robot, capfd, detector=preset, language=False):
        assert robot.complaint("scene_node", "no_detections")
        assert robot.complaint("reference_node", "language")
        assert robot.complaint("dialogue_node", "language")

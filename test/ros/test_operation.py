"""Starting, configuring and stopping the nodes, and their reasons for silence."""

import math
import signal
import subprocess
import time
from dataclasses import fields, replace
from pathlib import Path

import pytest
import yaml
from geometry_msgs.msg import PoseStamped
from rcl_interfaces.srv import DescribeParameters
from spatial_ref_msgs.msg import ExpressionArray
from vision_msgs.msg import Detection3DArray, LabelInfo, VisionClass

from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.ros.conversations import DialogueParameters
from spatial_ref.ros.detector import detections_message
from spatial_ref.ros.following import SpeakingParameters
from spatial_ref.ros.language_node import LanguageParameters
from spatial_ref.ros.processes import NODES
from spatial_ref.ros.qos import LATCHED, NEWEST
from spatial_ref.ros.scene_node import SceneParameters

DEFAULTS = CONFIG_DIR / "spatial_ref.yaml"
SECTIONS = {
    "/**/scene_node": [SceneParameters, TrackerSettings],
    "/**/language_node": [LanguageParameters],
    "/**/dialogue_node": [DialogueParameters],
    "/**": [SpeakingParameters],
}


@pytest.mark.parametrize(
    ("node", "parameters", "reason"),
    [
        ("scene_node", {"min_score": 2.0}, "min_score must be a number from 0.0 to 1.0"),
        ("scene_node", {"memory_time": -1}, "memory_time must be a number from 0.0"),
        ("scene_node", {"confirm_count": 2.5}, "confirm_count must be a whole number"),
        ("scene_node", {"furniture": "nowhere.yaml"}, "nowhere.yaml"),
        ("scene_node", {"detection_type": "vision_msgs/Detection3DArray"}, "Did you mean"),
        ("scene_node", {"detection_topics": ["a topic"]}, "a topic"),
        ("language_node", {"language_model": "nowhere.npz"}, "nowhere.npz"),
        ("reference_node", {"costs": "room"}, "Did you mean 'rooms'?"),
        ("reference_node", {"speak": 0.1}, "listen <= speak"),
        ("reference_node", {"words": "nowhere.yaml"}, "nowhere.yaml"),
        ("reference_node", {"listener": DEFAULTS}, "is not a usable listener"),
        ("dialogue_node", {"words": DEFAULTS}, f"{DEFAULTS.name}: unknown key"),
        ("dialogue_node", {"listener": "nowhere.npz"}, "nowhere.npz"),
        ("dialogue_node", {"profiles": DEFAULTS}, DEFAULTS.name),
    ],
)
def test_a_bad_parameter_fails_at_start_up_with_the_reason(robot, node, parameters, reason):
    line = robot.system.command(node, **parameters)
    ended = subprocess.run(line, env=robot.system.environment, capture_output=True, timeout=60)
    assert ended.returncode == 2
    assert reason in ended.stderr.decode() and b"Traceback" not in ended.stderr


def test_a_parameter_file_that_ros_cannot_read_fails_with_its_name(robot, tmp_path):
    (file := tmp_path / "mine.yaml").write_text("min_score: 0.5\n")
    line = robot.system.command("scene_node", "--params-file", str(file))
    ended = subprocess.run(line, env=robot.system.environment, capture_output=True, timeout=60)
    assert ended.returncode == 2
    assert b"mine.yaml" in ended.stderr and b"Traceback" not in ended.stderr


def test_the_parameter_file_lists_the_nodes_own_defaults():
    listed = yaml.safe_load(DEFAULTS.read_text())
    assert list(listed) == list(SECTIONS)
    for section, types in SECTIONS.items():
        defaults = {f.name: f.default for kind in types for f in fields(kind) if f.default != ()}
        expected = {k: list(v) if isinstance(v, tuple) else v for k, v in defaults.items()}
        assert listed[section]["ros__parameters"] == expected


def test_the_manual_lists_every_parameter():
    manual = (Path(__file__).parents[2] / "docs" / "ros.md").read_text()
    types = [kind for kinds in SECTIONS.values() for kind in kinds]
    assert [f.name for kind in types for f in fields(kind) if f"| `{f.name}` |" not in manual] == []


def test_parameters_have_descriptions_and_ranges(robot):
    robot.start("scene_node", memory_time=5)  # a whole number will do for 5.0
    names = ["memory_time", "confirm_count"]
    response = robot.call(DescribeParameters, "scene_node/describe_parameters", names=names)
    memory, count = response.descriptors
    assert "Seconds" in memory.description and memory.read_only
    assert (memory.floating_point_range[0].to_value, count.integer_range[0].from_value) == (
        math.inf,
        1,
    )


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_the_nodes_load_the_parameter_file_and_exit_cleanly(robot, room, capfd, sent):
    for node in NODES:
        robot.start(node, "--params-file", str(DEFAULTS))
    robot.says("table", "the table", lambda: robot.detect(room()))
    robot.wait_for(lambda: all(map(robot.status, NODES)), "all nodes")
    for process in robot.system.processes.values():
        process.send_signal(sent)
    assert [process.wait(30) for process in robot.system.processes.values()] == [0] * 4
    assert "Traceback" not in capfd.readouterr().err


def test_a_repeated_ctrl_c_does_not_spoil_the_exit(robot, capfd):
    for node in NODES:
        robot.start(node)
    robot.wait_for(lambda: all(map(robot.status, NODES)), "all nodes")
    for process in robot.system.processes.values():
        for _ in range(300):
            process.send_signal(signal.SIGINT)
            time.sleep(0.0001)
    assert [process.wait(30) for process in robot.system.processes.values()] == [0] * 4
    assert "KeyboardInterrupt" not in capfd.readouterr().err


def test_topics_and_services_can_be_remapped(robot, room):
    service = ("-r", "rank_prepositions:=elsewhere/rank")
    robot.start("scene_node", "-r", "detections:=camera/boxes")
    robot.start("language_node", *service)
    robot.start("reference_node", *service, "-r", "expressions:=names", "-r", "__node:=namer")
    names = robot.system.listen(ExpressionArray, "names", LATCHED)
    camera = robot.system.publisher(Detection3DArray, "camera/boxes", NEWEST)  # best effort
    robot.wait_for(
        lambda: names and names[-1].used_language_model and names[-1].expressions,
        "expressions",
        lambda: camera.publish(detections_message(room().objects, robot.header())),
    )
    assert names[-1].expressions[2].text == "the mug on the table"
    assert robot.wait_for(lambda: robot.status("namer"), "its diagnostics")


def test_each_reason_for_silence_is_on_diagnostics_and_logged_once(robot, room, capfd):
    robot.start("scene_node")
    assert "check the detector" in robot.complaint("scene_node", "no_detections")
    publish = lambda: robot.detect(room(), "camera")  # noqa: E731
    assert "'camera'" in robot.complaint("scene_node", "no_transform", publish)
    publish = lambda: robot.detect(room(table={"size": [300, 200, 1]}))  # noqa: E731
    assert "pixels" in robot.complaint("scene_node", "pixel_sizes", publish)
    for _ in range(4):  # the log is silent for a node's first seconds
        robot.complaint("scene_node", "pixel_sizes", publish)
    assert "no_detections" not in robot.status("scene_node")
    assert capfd.readouterr().err.count("look like pixels") == 1


def test_class_numbers_are_named_once_label_info_arrives(robot, room):
    robot.start("scene_node")
    robot.start("reference_node")
    numbered = replace(room(), objects=(replace(room().objects[2], type="41", id=""),))
    robot.system.node.create_timer(0.05, lambda: robot.detect(numbered))
    assert "class 41" in robot.complaint("scene_node", "class_numbers")
    names = LabelInfo(class_map=[VisionClass(class_id=41, class_name="cup")])
    robot.system.publisher(LabelInfo, "label_info", LATCHED).publish(names)
    robot.says("cup_1", "the cup")


def test_what_latched_publishers_sent_before_the_node_started_is_used(robot, room):
    node = robot.system.node
    node.destroy_publisher(robot.detector)
    detector = node.create_publisher(Detection3DArray, "detections", LATCHED)
    detector.publish(detections_message(room().objects, robot.header()))
    person = node.create_publisher(PoseStamped, "person_pose", LATCHED)
    person.publish(PoseStamped(header=robot.header()))
    robot.start("scene_node")
    robot.wait_for(lambda: "red" in robot.ids() and robot.scenes[-1].person, "both messages")
    later = room(cup={"type": "cup", "position": [5, 0, 0.05], "size": [0.1, 0.1, 0.1]})
    detector.publish(detections_message(later.objects, robot.header()))
    robot.wait_for(lambda: "cup" in robot.ids(), "a later message")


def test_simulated_time_without_a_clock_is_reported(robot):
    robot.start("scene_node", use_sim_time=True)
    assert "/clock" in robot.complaint("scene_node", "clock")


def test_furniture_and_costs_come_from_files(robot, room, tmp_path):
    furniture, costs = tmp_path / "furniture.yaml", tmp_path / "costs.yaml"
    furniture.write_text(yaml.safe_dump(replace(room(), objects=room().objects[:2]).to_dict()))
    costs.write_text("type: 0\nrelation: 1\n")
    robot.start("scene_node", furniture=furniture)
    robot.start("reference_node", costs=costs)
    mugs = replace(room(), objects=room().objects[2:])
    robot.says("red", "the mug on the table", lambda: robot.tell(mugs))


def test_left_and_right_follow_the_persons_pose(robot, room):
    robot.start("scene_node")
    robot.start("reference_node")
    pair = room(red={"position": [0, 0.2, 0.79]}, blue={"position": [0, -0.2, 0.79]})
    robot.system.node.create_timer(0.05, lambda: robot.detect(pair))
    person = robot.system.publisher(PoseStamped, "person_pose")

    def stand_at(x, turned):
        pose = PoseStamped(header=robot.header())
        pose.pose.position.x, pose.pose.position.z = x, 1.6
        pose.pose.orientation.z, pose.pose.orientation.w = float(turned), float(not turned)
        return lambda: person.publish(pose)

    robot.wait_for(lambda: "left" in robot.texts().get("red", ""), "left", stand_at(-1.5, False))
    robot.wait_for(lambda: "right" in robot.texts()["red"], "right", stand_at(1.5, True))
    assert "nan" in robot.complaint("scene_node", "person", stand_at(float("nan"), True))
    assert not robot.scenes[-1].person

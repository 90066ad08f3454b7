"""Presets and REP 155 with the real message packages, where those are installed."""

import importlib.util
import subprocess

import pytest
from geometry_msgs.msg import Pose
from shape_msgs.msg import SolidPrimitive

from spatial_ref.resources import CONFIG_DIR
from spatial_ref.ros.messages import write_box, write_vector


def preset(name):
    return "--params-file", str(CONFIG_DIR / "detectors" / f"{name}.yaml")


@pytest.mark.parametrize(
    ("package", "node", "arguments"),
    [
        ("yolo_msgs", "scene_node", preset("yolo_ros")),
        ("moveit_msgs", "scene_node", preset("moveit")),
        ("hri_msgs", "dialogue_node", ("-p", "hri:=true")),
    ],
)
def test_asking_for_a_missing_package_names_it(robot, package, node, arguments):
    if importlib.util.find_spec(package):
        pytest.skip(f"{package} is installed")
    line = robot.system.command(node, *arguments)
    ended = subprocess.run(line, env=robot.system.environment, capture_output=True, timeout=60)
    assert ended.returncode == 2 and f"needs the package {package}" in ended.stderr.decode()


def test_the_yolo_ros_preset(robot, room):
    yolo = pytest.importorskip("yolo_msgs.msg")
    robot.start("scene_node", *preset("yolo_ros"))
    robot.start("reference_node")
    array = yolo.DetectionArray(header=robot.header("camera"))
    for item in room().objects:
        found = yolo.Detection(class_name=item.type, score=0.9)
        found.bbox3d.frame_id = "map"
        write_box(found.bbox3d.center, found.bbox3d.size, item.box)
        array.detections.append(found)
    publisher = robot.system.publisher(yolo.DetectionArray, "/yolo/detections_3d")
    robot.says("mug_1", "the mug on the table", lambda: publisher.publish(array))


@pytest.mark.parametrize("space", ["", "/arm"])
def test_the_moveit_preset_fetches_the_world_and_follows_its_diffs(robot, room, space):
    moveit = pytest.importorskip("moveit_msgs.msg")
    service = pytest.importorskip("moveit_msgs.srv").GetPlanningScene

    def collision_object(name, item):
        shape = SolidPrimitive(type=SolidPrimitive.BOX, dimensions=item.box.size)
        found = moveit.CollisionObject(id=name, primitives=[shape], primitive_poses=[Pose()])
        found.header.frame_id = "world"
        write_vector(found.pose.position, item.box.position)
        return found

    def whole_scene(_, response):
        names = ("table", "counter", "mug_1", "mug_2")
        response.scene.world.collision_objects = list(map(collision_object, names, room().objects))
        return response

    robot.system.node.create_service(service, f"{space}/get_planning_scene", whole_scene)
    topic = f"{space}/monitored_planning_scene"
    robot.start("scene_node", *preset("moveit"), "-r", f"/monitored_planning_scene:={topic}")
    robot.start("reference_node")
    robot.says("mug_1", "the mug on the table")
    diff = moveit.PlanningScene(is_diff=True)
    removal = moveit.CollisionObject(id="mug_2", operation=moveit.CollisionObject.REMOVE)
    diff.world.collision_objects = [removal]
    publisher = robot.system.publisher(moveit.PlanningScene, topic)
    robot.wait_for(
        lambda: "mug_2" not in robot.texts(), "its removal", lambda: publisher.publish(diff)
    )


def test_a_rep_155_voice_is_heard_when_it_is_final_and_sure(robot, room):
    speech = pytest.importorskip("hri_msgs.msg").LiveSpeech
    robot.start("scene_node", hri=True)
    robot.start("dialogue_node", hri=True)
    robot.wait_for(robot.ids, "the scene", lambda: robot.tell(room()))
    voice = robot.system.publisher(speech, "/humans/voices/a7f/speech")

    def talk():
        voice.publish(speech(incremental="the red mug"))
        voice.publish(speech(final="the red mug", confidence=0.1))
        voice.publish(speech(final="the blue mug", confidence=0.9))

    robot.wait_for(lambda: len(robot.referents) > 3, "referents", talk)
    assert {(each.speaker, each.object.id) for each in robot.referents} == {("a7f", "blue")}


def test_a_rep_155_face_is_the_person(robot):
    ids = pytest.importorskip("hri_msgs.msg").IdsList
    robot.start("scene_node", hri=True)
    faces = robot.system.publisher(ids, "/humans/faces/tracked")
    complaint = robot.complaint("scene_node", "person", lambda: faces.publish(ids(ids=["b2c"])))
    assert "'face_b2c'" in complaint

"""scene_node's memory, services and notes, between processes."""

import json
from dataclasses import replace

import pytest
from geometry_msgs.msg import Point, PointStamped, PoseStamped
from rclpy.serialization import deserialize_message, serialize_message
from spatial_ref_msgs import msg
from spatial_ref_msgs.srv import Forget, ForgetAll, Grasp, Release
from std_msgs.msg import Header

from spatial_ref import Scene, Situation
from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.benchmark.world import remembering_world, room_in_view
from spatial_ref.perception.readers.notes import read_notes
from spatial_ref.ros.detector import detections_message
from spatial_ref.ros.messages import (
    object_to_message,
    scene_from_message,
    scene_to_message,
)
from spatial_ref.ros.splicing import SceneSplitter, Splicer
from spatial_ref.scene.model import Change, Pointing, Room

HALL = Room("hall", "hall", ((-2, -2), (5, -2), (5, 2)))


def objects(robot):
    return {o.id: o for o in scene_from_message(robot.scenes[-1]).objects} if robot.scenes else {}


def world_of(message):
    return read_notes(message.relations).world


def test_the_released_messages_keep_their_fields():
    assert list(msg.Scene.get_fields_and_field_types()) == [
        "header",
        "objects",
        "relations",
        "person",
        "robot",
    ]
    names = "id type color attributes pose size symbolic remembered"
    assert list(msg.SceneObject.get_fields_and_field_types()) == names.split()


@pytest.mark.parametrize("frame", ["", "map", "odom", "café/map"])
@pytest.mark.parametrize("count", [3, 45])
def test_a_whole_scene_survives_a_message_spliced_or_not(frame, count):
    things = [
        replace(each, attributes={"lid": "é" * number} if number % 3 else {}, last_seen=number / 3)
        for number, each in enumerate(furnished_room(count).objects)
    ]
    things[0] = replace(things[0], box=None, held=True, may_be=things[1].id)
    extras = {"rooms": (HALL,), "pointing": Pointing((0, 0, 1), (1, 0, 0)), "time": 0.0}
    scene = replace(furnished_room(count), changes=(Change("gone", "a", "pen", 2.5),), **extras)
    splicer, splitter = Splicer("objects", object_to_message), SceneSplitter()
    header = Header(frame_id=frame)
    for listed in (
        things,
        things[1:],
        things[::-1],
        [replace(things[2], color="tan"), *things[3:]],
    ):
        scene = replace(scene, objects=tuple(listed))
        message = scene_to_message(scene, header)
        spliced = splicer.serialise(scene_to_message(replace(scene, objects=()), header), listed)
        assert deserialize_message(spliced, msg.Scene) == message
        assert scene_from_message(message) == scene
        for data in (spliced, serialize_message(message)):
            rest, found = splitter.read(data)
            assert found == scene.objects
            assert (rest.header, rest.relations, rest.person) == (
                header,
                message.relations,
                message.person,
            )


def test_rooms_and_pointing_reach_the_scene(robot, room, tmp_path):
    (plan := tmp_path / "plan.json").write_text(json.dumps(Scene(rooms=(HALL,)).to_dict()))
    robot.start("scene_node", furniture=plan, pointing_time=0.5)
    arm, pose = robot.system.publisher(PoseStamped, "pointing"), PoseStamped(header=robot.header())

    def pointing():
        return robot.scenes and scene_from_message(robot.scenes[-1]).pointing

    assert robot.wait_for(pointing, "the ray", lambda: arm.publish(pose)).direction == (1, 0, 0)
    robot.wait_for(lambda: not pointing(), "the ray to lapse")
    assert scene_from_message(robot.scenes[-1]).rooms == (HALL,)
    assert "camera_info" in robot.complaint("scene_node", "advice", lambda: robot.detect(room()))


def test_grasp_release_and_forget(robot, room):
    robot.start("scene_node", lost_time=0.1)
    robot.wait_for(lambda: len(objects(robot)) == 4, "the room", lambda: robot.detect(room()))
    robot.wait_for(
        lambda: objects(robot)["red"].remembered, "a glance", lambda: robot.detect(Scene())
    )
    assert "Did you mean 'red'" in robot.call(Grasp, "grasp", id="rod").message
    assert robot.call(Grasp, "grasp", id="red").success
    robot.wait_for(lambda: objects(robot)["red"].held, "the mug to be held")
    place = PointStamped(header=robot.header("nowhere"), point=Point(x=3.0, y=0.5, z=0.95))
    assert "'nowhere'" in robot.call(Release, "release", id="red", position=place).message
    place.header.frame_id = "map"
    assert robot.call(Release, "release", id="red", position=place).success
    robot.wait_for(lambda: objects(robot)["red"].box.position == (3, 0.5, 0.95), "its new place")
    assert robot.call(Forget, "forget", id="blue").success
    robot.wait_for(lambda: robot.ids() == {"table", "counter", "red"}, "one mug")
    assert robot.call(ForgetAll, "forget_all").success
    robot.wait_for(lambda: not robot.ids(), "nothing")


@pytest.mark.parametrize("has_memory", [True, False])
def test_after_a_kill_ids_mean_the_same_or_the_scene_says_that_they_may_not(
    robot, room, tmp_path, has_memory
):
    def detect(things):
        robot.detector.publish(
            detections_message([replace(o, id="") for o in things], robot.header())
        )

    path = tmp_path / "world.json"
    robot.start("scene_node", memory=path if has_memory else "")
    robot.wait_for(lambda: "mug_2" in objects(robot), "two mugs", lambda: detect(room().objects))
    robot.wait_for(lambda: not has_memory or "mug_2" in path.read_text(), "a save")
    before = world_of(robot.scenes[-1])
    robot.kill("scene_node")
    robot.system.spin(0.2)
    robot.scenes.clear()
    robot.start("scene_node", memory=path if has_memory else "")
    robot.wait_for(
        lambda: sum(not each.remembered for each in objects(robot).values()) == 4,
        "the room again",
        lambda: detect(room().objects[::-1]),
    )
    is_the_same = objects(robot)["mug_1"].box.position[0] == 0
    assert is_the_same == has_memory == (world_of(robot.scenes[-1]) == before)


def test_a_damaged_memory_is_reported_and_left_untouched(robot, room, tmp_path):
    (path := tmp_path / "world.json").write_text('{"format": "spatial_ref w')
    robot.start("scene_node", memory=path)
    assert "world.json" in robot.complaint("scene_node", "memory")
    robot.wait_for(robot.ids, "a scene", lambda: robot.detect(room()))
    robot.system.stop("scene_node")
    assert path.read_text() == '{"format": "spatial_ref w'


def test_with_a_large_memory_the_expressions_end_as_those_of_the_whole_scene(robot, tmp_path):
    remembering_world().save(path := tmp_path / "world.json")
    robot.start("scene_node", memory=path, silence_time=600)
    robot.start("reference_node")
    robot.wait_for(lambda: len(robot.texts()) == 1000, "the memory's expressions")
    in_view = room_in_view()
    robot.wait_for(lambda: len(robot.texts()) == 1050, "the room's", lambda: robot.detect(in_view))
    robot.system.spin(0.6)
    whole = Situation(scene_from_message(robot.scenes[-1]), scorer=None).describe_all()
    texts = {each.id: each.text for each in whole}
    robot.wait_for(lambda: robot.texts() == texts, "the best expressions")

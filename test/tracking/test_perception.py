"""Frames, stamps, our own message, and the reasons for silence."""

import math

import pytest
from pytest import approx

from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import SceneObject

ON_TABLE = (0, 0.2, 0.79)


def circling(time):
    """Return the optical frame of a camera that circles the origin, once in six seconds."""
    turn = Pose(orientation=(0, 0, math.sin(time / 2), math.cos(time / 2)))
    return turn @ Pose((-1.5, 0, 1), (-0.5, 0.5, -0.5, 0.5))


@pytest.mark.parametrize(("detector_lag", "tf_lag"), [(0.3, 0), (0, 0.3)])
def test_detections_are_placed_at_their_own_stamp(robot, messages, detector_lag, tf_lag):
    robot.frames["eye"] = lambda stamp: circling(stamp) if stamp <= robot.now - tf_lag else None
    for _ in range(40):
        stamp = robot.now - detector_lag
        found = messages.detection("ball", circling(stamp).inverse().point(ON_TABLE))
        robot.receive(messages.detections([found], stamp, "eye"))
    assert [each.box.position for each in robot.objects.values()] == [approx(ON_TABLE, abs=1e-6)]
    assert not robot.problems


def test_no_detections_and_a_silent_detector_are_told_apart(robot):
    assert list(robot.problems) == ["NO_DETECTIONS"]
    robot.detect([], times=10)
    assert not robot.problems
    robot.wait(6)
    assert list(robot.problems) == ["SILENT"]


def test_a_missing_transform_names_both_frames(robot, messages):
    robot.detect([messages.detection("mug", ON_TABLE)], "nowhere", times=10)
    assert not robot.objects and "from 'nowhere' to 'map'" in robot.problems["NO_TRANSFORM"]


def test_a_transform_that_comes_late_ends_the_complaint(robot, messages):
    robot.detect([messages.detection("mug", ON_TABLE)], "eye")
    robot.wait(2)
    assert list(robot.problems) == ["NO_TRANSFORM"]
    robot.frames["eye"] = lambda stamp: Pose()
    robot.wait(6)
    assert list(robot.objects) == ["mug_1"] and not robot.problems


@pytest.mark.parametrize(
    ("frame", "count", "reason"), [("nowhere", 1, "NO_TRANSFORM"), ("map", 3, "TOO_MANY")]
)
def test_a_detector_whose_messages_cannot_be_used_is_not_called_silent(
    robot_with, messages, frame, count, reason
):
    robot, mug = robot_with(max_detections=2), messages.detection("mug", ON_TABLE)
    robot.detect([mug], times=10)
    robot.detect([mug] * count, frame, times=70)
    assert list(robot.problems) == [reason]


def test_a_slow_detector_is_not_called_silent_between_its_messages(robot):
    for _ in range(8):
        robot.detect([])
        robot.wait(8)
        assert not robot.problems
    robot.wait(10)
    assert list(robot.problems) == ["SILENT"]


def test_a_box_with_only_a_size_is_placed_by_its_hypothesis(robot, messages):
    robot.detect([messages.detection("mug", (0, 0, 0), pose=ON_TABLE)])
    assert robot.objects["mug_1"].box.position == ON_TABLE


def test_a_late_message_does_not_undo_a_move(robot, messages):
    robot.detect([messages.detection("mug", ON_TABLE)], times=10)
    for _ in range(5):
        robot.receive(messages.detections([messages.detection("mug", (2, 0, 0))], robot.now - 5))
    assert robot.objects["mug_1"].box.position == ON_TABLE and "OUT_OF_ORDER" in robot.problems


def test_a_detector_whose_clock_was_set_back_is_heard_again(robot, messages):
    robot.detect([], times=10)
    for frame in range(20):
        robot.receive(messages.detections([messages.detection("mug", ON_TABLE)], 1 + frame / 10))
    assert list(robot.objects) == ["mug_1"]


def test_too_many_detections_are_refused_and_nothing_is_lost(robot, messages):
    mug = messages.detection("mug", ON_TABLE)
    robot.detect([mug])
    robot.detect([mug] * 10_000)
    assert list(robot.objects) == ["mug_1"] and "limit is 2000" in robot.problems["TOO_MANY"]


def test_our_own_message_keeps_colors_relations_and_views_until_the_next(robot, messages):
    def tell(**fields):
        box = {"id": "box", "type": "box", "color": "red", "pose": [ON_TABLE], "size": (0.2,) * 3}
        key = {"id": "key", "type": "key", "symbolic": True, "attributes": [["material", "brass"]]}
        scene = messages(
            "spatial_ref_msgs/Scene", [messages.header(robot.now), [box, key]], **fields
        )
        robot.perception.receive_objects(scene, robot.now)
        robot.wait(1)

    tell(relations=[["key", "in", ["box"]], ["key", "beneath", ["box"]]], person=[[(-2, 0, 1.6)]])
    assert (
        robot.where("key").startswith("The key is in the box")
        and robot.objects["box"].color == "red"
    )
    assert robot.objects["key"].attributes == {"material": "brass"}
    assert robot.scene.person.position == (-2, 0, 1.6) and "beneath" in robot.problems["BAD_VALUE"]
    tell()
    assert robot.scene.person is None and not robot.scene.relations


def send(robot, messages, objects, **fields):
    scene = messages("spatial_ref_msgs/Scene", [messages.header(robot.now), objects], **fields)
    robot.perception.receive_objects(scene, robot.now)
    robot.wait(1)


@pytest.mark.parametrize(
    ("fields", "color", "attributes"),
    [
        ({"color": "unknown"}, None, {}),
        ({"color": "DarkGrey"}, "dark gray", {}),
        ({"attributes": [["Colour", "GREY"], ["", "x"], ["lid", ""], ["type", "cup"]]}, "gray", {}),
        ({"attributes": [["Material", "Old\nTin"]]}, None, {"material": "old tin"}),
    ],
)
def test_our_own_message_is_spelt_as_a_scene_file(robot, messages, fields, color, attributes):
    send(robot, messages, [{"id": "a\n", "type": "\x1bmug", "symbolic": True, **fields}])
    assert robot.objects == {"a": SceneObject("a", "mug", None, color, attributes)}


@pytest.mark.parametrize(
    "fact", [["a", "between", ["b"]], ["a", "on", ["b", "c"]]], ids=["too few", "too many"]
)
def test_a_relation_with_the_wrong_number_of_landmarks_is_left_out(robot, messages, fact):
    objects = [{"id": name, "type": "box", "symbolic": True} for name in "abc"]
    send(robot, messages, objects, relations=[fact])
    assert not robot.scene.relations and f"{fact[1]} takes" in robot.problems["BAD_VALUE"]


def camera_info(messages, frame="camera_optical"):
    k = [500, 0, 320, 0, 500, 240, 0, 0, 1]
    return messages("sensor_msgs/CameraInfo", [messages.header(0, frame), 480, 640], k=k)


@pytest.mark.parametrize(
    ("frame", "advice"),
    [(None, "remap camera_info"), ("eye", "a transform for 'eye'"), ("camera_optical", "")],
)
def test_camera_info_shows_that_a_thing_has_gone_or_the_advice_says_why_not(
    robot, messages, frame, advice
):
    if frame:
        robot.perception.receive_camera_info(camera_info(messages, frame))
    robot.detect([messages.detection("mug", ON_TABLE)], times=60)
    robot.detect([], times=30)
    assert ("mug_1" in robot.objects) == bool(advice) == bool(robot.perception.advice())
    assert advice in robot.perception.advice() and not robot.problems


def test_without_camera_info_a_camera_that_is_back_where_it_stood_sees_the_same(robot, messages):
    ahead = robot.camera
    robot.detect(
        [messages.detection("mug", robot.seen_from_camera(ON_TABLE))], "camera_optical", 60
    )
    robot.camera = Pose.level((0, 0, 0), 1.0) @ ahead
    robot.detect([], "camera_optical", times=100)
    assert robot.objects["mug_1"].remembered
    robot.camera = ahead
    robot.detect([], "camera_optical", times=30)
    assert not robot.objects


def test_a_pointing_ray_is_placed_and_lapses(robot, messages):
    def point(position, frame="base"):
        pose = [messages.header(robot.now, frame), [position]]
        robot.perception.receive_pointing(messages("geometry_msgs/PoseStamped", pose), robot.now)
        return robot.scene.pointing

    robot.frames["base"] = lambda stamp: Pose.level((1, 0, 0), math.pi / 2)
    ray = point((1, 0, 1.4))
    assert ray.origin == approx((1, 1, 1.4)) and ray.direction == approx((0, 1, 0))
    robot.wait(3)
    assert point((1.01, 0, 1.4)) is ray
    robot.wait(4.1)
    assert robot.scene.pointing is None
    assert point((math.nan, 0, 0)) is None and "pointing" in robot.problems["BAD_VALUE"]
    assert point((0, 0, 0), "arm") is None and "'arm'" in robot.problems["NO_TRANSFORM"]


def test_notes_bring_rooms_and_a_malformed_one_loses_no_object(robot, messages):
    key = [{"id": "key", "type": "key", "symbolic": True}]
    hall = '{"id": "hall", "outline": [[0, 0], [1, 0], [0, 1]]}'
    send(robot, messages, key, relations=[["", "rooms", [hall]], ["", "of a later release", []]])
    assert [room.id for room in robot.scene.rooms] == ["hall"] and not robot.problems
    send(robot, messages, key, relations=[["", "rooms", [hall[:-5]]]])
    assert "key" in robot.objects and "'rooms' is malformed" in robot.problems["BAD_VALUE"]

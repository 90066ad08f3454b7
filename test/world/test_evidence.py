"""A thing stays until its place is seen without it."""

import numpy as np
import pytest

from spatial_ref import Camera, SpatialRefError

ALL = {"table_1", "mug_1", "laptop_1"}
ROOM = {"rooms": [{"id": "kitchen", "outline": [[-3, -3], [5, -3], [5, 3], [-3, 3]]}]}


@pytest.mark.parametrize("has_camera", [True, False])
def test_a_minutes_glance_elsewhere_loses_nothing(robot, has_camera):
    robot.has_camera, left = has_camera, robot.now
    away = robot.look(60, degrees=180)
    assert {name: (o.remembered, o.last_seen) for name, o in away.items()} == dict.fromkeys(
        ALL, (True, left)
    )
    back = robot.look(0.1, degrees=0)
    assert {name: (o.remembered, o.last_seen) for name, o in back.items()} == dict.fromkeys(
        ALL, (False, robot.now)
    )
    assert not robot.changes


@pytest.mark.parametrize("has_camera", [True, False])
def test_a_thing_removed_in_plain_view_is_gone_within_three_seconds(robot, has_camera):
    robot.has_camera = has_camera
    del robot.things["mug"]
    assert robot.look(1).keys() == ALL
    assert robot.look(2).keys() == ALL - {"mug_1"} and robot.changes == [("gone", "mug_1")]


@pytest.mark.parametrize("has_camera", [True, False])
def test_a_false_detection_goes_and_leaves_no_change(robot, has_camera):
    robot.has_camera = has_camera
    robot.look(2)
    robot.put("knife", 1.8, 0.4)
    assert "knife_1" in robot.look(2)
    del robot.things["knife"]
    assert robot.look(2).keys() == ALL and not robot.changes


def test_a_thing_that_lasts_has_appeared_but_one_in_a_new_place_has_not(robot):
    robot.put("knife", 1.8, 0.4)
    robot.put("book", -2)
    robot.look(3)
    assert "book_1" in robot.look(3, degrees=180) and robot.changes == [("appeared", "knife_1")]


def test_what_a_box_hides_is_kept_until_the_box_has_gone(robot):
    robot.put("person", 1.2, 0.05, bottom=0)
    del robot.things["mug"]
    assert robot.look(10)["mug_1"].remembered
    del robot.things["person"]
    assert "mug_1" not in robot.look(5)


@pytest.mark.parametrize(
    ("depth", "is_kept"),
    [(1.0, True), (1.96, True), (3.0, False), (np.nan, False)],
    ids=["hidden", "still there", "empty", "no depth, so the boxes decide"],
)
def test_depth_tells_a_hidden_place_from_an_empty_one(robot, depth, is_kept):
    assert ("mug_1" in robot.look(10, depth=depth, but=["mug"])) == is_kept


def test_a_place_that_is_too_far_for_a_small_thing_says_nothing(robot):
    robot.place = (-3.0, 0.0)
    assert "mug_1" in robot.look(10, but=["mug"])


@pytest.mark.parametrize(
    ("known", "x", "is_kept"), [(None, 4, True), (ROOM, 4, False), (ROOM, 5.5, True)]
)
def test_from_a_new_side_there_may_be_a_wall_unless_the_rooms_say_not(
    robot_with, known, x, is_kept
):
    robot = robot_with(known)
    robot.put("laptop", 2)
    robot.look(6)
    robot.things, robot.place = {}, (x, 0.0)
    assert ("laptop_1" in robot.look(10, degrees=180)) == is_kept


def test_what_is_in_a_fridge_stays_when_its_door_is_shut(robot_with):
    robot = robot_with()
    robot.put("fridge", 2, bottom=0, size=[0.7, 0.7, 1.8])
    robot.put("mug", 2)
    robot.look(6)
    assert robot.look(10, but=["mug"])["mug_1"].remembered


def test_a_thing_that_the_detector_often_misses_must_be_missed_for_longer(robot):
    for _ in range(40):
        robot.look(0.1)
        robot.look(1.2, but=["mug"])
    assert "mug_1" in robot.look(4, but=["mug"])
    assert "mug_1" not in robot.look(10, but=["mug"])


def test_one_detector_does_not_refute_what_only_another_finds(robot):
    for _ in range(50):
        robot.now += 0.1
        robot.world.see([], robot.now, robot.camera, source="faces")
    assert robot.objects.keys() == ALL


def test_an_image_names_colors(robot):
    image = np.full((480, 640, 3), 128, np.uint8)
    image[281:304, 286:304] = (200, 20, 20)
    robot.world.see([robot.things["mug"]], robot.now, robot.camera, image=image)
    assert robot.objects["mug_1"].color == "red"


MUG = {"type": "mug", "position": [2, 1, 1], "size": [0.1] * 3}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"detections": MUG}, "must be a list"),
        ({"detections": [MUG, {"type": "mug"}]}, "detection number 2: position and size"),
        ({"detections": [{**MUG, "position": [np.nan, 0, 0]}]}, "not a finite number"),
        ({"detections": [{**MUG, "size": [-1, 1, 1]}]}, "negative side"),
        ({"detections": [{**MUG, "scor": 1}]}, "Did you mean 'score'"),
        ({"time": None}, "time: None"),
        ({"camera": np.eye(4)}, "must be a spatial_ref.Camera"),
        ({"camera": None, "depth": np.ones((480, 640))}, "depth needs the camera"),
        ({"depth": np.ones((640, 480))}, "480 by 640, but the camera is 640 by 480"),
        ({"depth": np.ones((480, 640), np.uint16)}, "Divide millimetres"),
        ({"image": np.ones((480, 640))}, "red, green, blue"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(robot, change, message):
    before = robot.scene
    with pytest.raises(SpatialRefError, match=message):
        robot.world.see(**{"detections": [MUG], "time": 5e3, "camera": robot.camera, **change})
    assert robot.scene == before


@pytest.mark.parametrize(
    ("fx", "pose", "message"),
    [
        (0, np.eye(4), "fx must be above 0"),
        (500, np.eye(3), "4 x 4"),
        (500, 2 * np.eye(4), "rotation"),
    ],
)
def test_a_bad_camera_is_refused(fx, pose, message):
    with pytest.raises(SpatialRefError, match=message):
        Camera(fx, 500, 320, 240, 640, 480, pose)


@pytest.mark.parametrize(("wait", "is_kept"), [(0, True), (0.8, False)])
def test_a_glimpse_is_remembered_unless_it_popped_up_in_plain_view(robot, wait, is_kept):
    robot.look(wait, degrees=180)
    robot.put("knife", -2)
    assert "knife_1" in robot.look(1.5)
    assert ("knife_1" in robot.look(3, degrees=0)) == is_kept


def test_glimpses_of_a_moved_thing_add_up(robot):
    robot.put("mug", -2)
    robot.look(3)
    robot.look(2, degrees=180)
    assert "mug_1" not in robot.look(3, degrees=0)
    robot.look(2, degrees=180)
    robot.look(3, degrees=0)
    assert robot.where("mug_1") == (-2, 0) and robot.changes == [("moved", "mug_1")]

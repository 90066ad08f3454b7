"""What real detectors publish, each with its own habits."""

import math
import random

import pytest
from pytest import approx

from spatial_ref.perception.bags.parameters import tracker_parameters
from spatial_ref.perception.poses import Pose
from spatial_ref.resources import CONFIG_DIR

ON_TABLE, BESIDE_IT = (0, 0.2, 0.79), (0.1, -0.4, 0.79)
FOCAL = 250  # pixels of a 300 by 300 network input


def test_a_plain_detector_gives_no_ids_and_an_optical_frame(robot, messages):
    found = [messages.detection("mug", robot.seen_from_camera(ON_TABLE), (0.08, 0.1, 0.08))]
    robot.detect(found, "camera_optical", times=10)
    assert robot.objects["mug_1"].box.position == approx(ON_TABLE)
    assert robot.where("mug_1") == "The mug is on the table."
    assert not robot.problems


def test_what_leaves_the_view_is_last_seen_from_then_on(robot, messages):
    robot.detect([messages.detection("mug", ON_TABLE)], times=10)
    robot.detect([], times=8)
    assert robot.where("mug_1") == "The mug is on the table."
    robot.detect([], times=900)
    assert robot.where("mug_1") == "I last saw the mug on the table."


def test_the_best_hypothesis_names_the_object(robot, messages):
    found = messages.detection("bowl", ON_TABLE, score=0.3)
    found.results += messages.detection("mug", ON_TABLE, score=0.6).results
    robot.detect([found])
    assert list(robot.objects) == ["mug_1"]


def test_low_scores_are_left_out_and_named_as_the_reason(robot, messages):
    robot.detect([messages.detection("mug", ON_TABLE, score=0.1)])
    assert not robot.objects and "0.25" in robot.problems["LOW_SCORE"]


def test_class_numbers_wait_for_label_info(robot, messages):
    robot.detect([messages.detection("41", ON_TABLE)])
    assert not robot.objects and "class 41" in robot.problems["CLASS_NUMBERS"]
    labels = messages("vision_msgs/LabelInfo", class_map=[[41, "cup"]])
    robot.perception.receive_label_info(labels, robot.now)
    robot.wait(0.5)
    assert list(robot.objects) == ["cup_1"] and not robot.problems


def oak(robot, messages, number, place, width, height, depth_gain=1.0):
    """Return what depthai-ros makes of an upright cylinder: pixels, and its near side with y up."""
    x, y, z = robot.seen_from_camera(place)
    near = 1 - width / 2 / math.hypot(x, y, z)
    centre = (150 + FOCAL * x / z, 150 + FOCAL * y / z, 0)
    size = (FOCAL * width / z / near, FOCAL * height / z / near, 0.01)
    pose = [part * near * depth_gain for part in (x, -y, z)]
    return messages.detection(str(number), centre, size, pose=pose)


def test_depthai_boxes_become_metres(robot_with, messages):
    robot = robot_with("depthai")
    bottle, plant = (0, 0.2, 0.87), (0.2, -0.4, 0.94)
    found = [oak(robot, messages, 5, bottle, 0.08, 0.26), oak(robot, messages, 16, plant, 0.2, 0.4)]
    robot.detect(found, "camera_optical", times=15)
    box = robot.objects["bottle_1"].box
    assert box.position == approx(bottle, abs=0.01) and box.size == approx(
        (0.08, 0.26, 0.08), abs=0.01
    )
    assert robot.where("potted_plant_1").startswith("The potted plant is on the table")


def test_depthai_without_its_preset_says_what_to_do(robot, messages):
    found = oak(robot, messages, "bottle", ON_TABLE, 0.08, 0.1)
    robot.detect([found], "camera_optical")
    assert not robot.objects and "use its preset" in robot.problems["PIXEL_SIZES"]


@pytest.mark.parametrize("seed", range(3))
def test_depthai_depths_of_zero_or_of_the_wall_move_nothing(robot_with, messages, seed):
    robot, rng = robot_with("depthai_coco"), random.Random(seed)
    for frame in range(200):
        gains = rng.choices((1, 0, 2.5), (75, 10, 15), k=2) if frame > 4 else (1, 1)
        found = [
            oak(robot, messages, number, place, 0.08, 0.1, gain)
            for number, place, gain in zip((41, 45), (ON_TABLE, BESIDE_IT), gains, strict=True)
        ]
        robot.detect(found, "camera_optical")
        assert robot.objects.keys() == {"cup_1", "bowl_1"}
        assert frame < 15 or robot.objects["cup_1"].box.position == approx(ON_TABLE, abs=0.02)


def test_depthai_follows_a_thing_that_really_goes_farther(robot_with, messages):
    robot = robot_with("depthai_coco")
    for place in ((0, 0, 1), (1, 0, 1)):
        cup, bowl = (oak(robot, messages, *it, 0.08, 0.1) for it in ((41, place), (45, BESIDE_IT)))
        robot.detect([cup, bowl], "camera_optical", times=15 if place[0] == 0 else 4)
        assert robot.objects["cup_1"].box.position == approx(place, abs=0.03)


def test_dope_scores_zero_and_its_pose_is_the_origin_of_the_mesh(robot_with, messages):
    robot = robot_with("isaac")
    robot.detect([messages.detection("Ketchup", ON_TABLE, score=0.0, pose=(0, 0.2, 0.74))])
    assert robot.objects["ketchup_1"].box.position == ON_TABLE


def test_foundation_pose_gives_no_hypothesis(robot_with, messages):
    robot = robot_with("isaac", default_label="mustard bottle")
    robot.detect([messages.detection(None, ON_TABLE)])
    assert robot.where("mustard_bottle_1") == "The mustard bottle is on the table."


def test_yolo_ros_boxes_have_their_own_frame_and_may_be_flat(robot_with, messages):
    robot = robot_with("yolo_ros")
    robot.frames["base_link"] = lambda stamp: Pose((-1, 0, 0))
    box = [[(1, 0.2, 0.79)], (2e-16, 0.08, 0.1), "base_link"]
    found = {"class_id": 41, "class_name": "cup", "score": 0.8, "id": "7", "bbox3d": box}
    header = messages.header(robot.now, "camera_optical")
    robot.receive(messages("yolo_msgs/DetectionArray", [header, [found]]))
    assert robot.objects["7"].box.position == approx(ON_TABLE)
    assert robot.where("7") == "The cup is on the table."


@pytest.mark.parametrize("value", [math.nan, math.inf, 5e18])
@pytest.mark.parametrize("preset", [None, "depthai"])
def test_one_impossible_position_leaves_the_good_ones(robot_with, messages, value, preset):
    robot = robot_with(preset)
    good = messages.detection("mug", ON_TABLE, pose=(0, 0, 1))
    bad = messages.detection("bowl", (value, 0, 1), pose=(value, 0, value))
    robot.detect([bad, good], "camera_optical", times=5)
    assert list(robot.objects) == ["mug_1"] and "'bowl'" in robot.problems["BAD_VALUE"]


def collision_object(name, position, *shapes, operation=0):
    """Each shape is a SolidPrimitive's type and dimensions, and its place on the object."""
    return {
        "header": {"frame_id": "world"},
        "id": name,
        "pose": [position],
        "primitives": [shape[:2] for shape in shapes],
        "primitive_poses": [[shape[2]] for shape in shapes],
        "operation": operation,
    }


@pytest.fixture
def moveit(robot_with, messages):
    """Send changes to a planning scene that has a can, and return its objects."""
    robot = robot_with("moveit")

    def send(*objects, is_diff=True, **fields):
        scene = messages("moveit_msgs/PlanningScene", world=[objects], is_diff=is_diff, **fields)
        robot.perception.receive_planning_scene(scene, robot.now)
        robot.wait(1)
        return robot.objects

    send(collision_object("can", (0, 0, 0.74), (3, (0.12, 0.03), (0, 0, 0.06))), is_diff=False)
    return send


def test_moveit_shapes_are_relative_to_the_pose_and_a_cylinder_is_height_then_radius(moveit):
    box = moveit()["can"].box
    assert box.position == approx((0, 0, 0.8)) and box.size == approx((0.06, 0.06, 0.12))


@pytest.mark.parametrize("move", [3, b"\x03"], ids=["as in a bag", "as in rclpy"])
def test_moveit_move_keeps_the_geometry(moveit, move):
    box = moveit(collision_object("can", (0.3, 0, 0.74), operation=move))["can"].box
    assert box.position == approx((0.3, 0, 0.8)) and box.size == approx((0.06, 0.06, 0.12))


def test_moveit_diffs_add_up_and_a_whole_scene_replaces_them(moveit):
    ball = collision_object("ball", (0.2, 0, 0.79), (2, (0.05,), (0, 0, 0)))
    assert moveit(ball).keys() == {"can", "ball"}
    assert moveit(collision_object("ball", (0, 0, 0), operation=1)).keys() == {"can"}
    assert moveit(ball, is_diff=False).keys() == {"ball"}
    assert not moveit(collision_object("", (0, 0, 0), operation=1))


def test_moveit_appends_shapes_and_reads_meshes_and_colors(moveit):
    lid = collision_object("can", (0, 0, 0.74), operation=2)
    lid["meshes"] = [{"vertices": [(-0.03, -0.03, 0.12), (0.03, 0.03, 0.2)]}]
    can = moveit(lid, object_colors=[["can", (0.8, 0.1, 0.1, 1)]])["can"]
    assert can.box.size == approx((0.06, 0.06, 0.2)) and can.color == "red"


def test_moveit_an_attached_object_is_held_until_it_is_back_in_the_world(moveit):
    assert moveit(robot_state=[[[{"id": "can"}]]])["can"].held and moveit()["can"].held
    put_down = collision_object("can", (0.3, 0, 0.79), (1, (0.1, 0.1, 0.1), (0, 0, 0)))
    (can,) = moveit(put_down, robot_state=[[[{"id": "can", "operation": 1}]]]).values()
    assert not (can.held or can.remembered) and can.box.position == approx((0.3, 0, 0.79))


def test_moveit_an_attached_object_follows_its_link(robot_with, messages):
    robot = robot_with("moveit")
    robot.detect([messages.detection("mug", ON_TABLE)], "world", times=10)
    mug = collision_object("mug_1", (0, 0, 0.1), (1, (0.1, 0.1, 0.1), (0, 0, 0)))
    state = [[[{**mug, "header": {"frame_id": "hand"}}]]]
    scene = messages("moveit_msgs/PlanningScene", robot_state=state, is_diff=True)
    robot.perception.receive_planning_scene(scene, robot.now)
    for x in (0.0, 3.0):
        robot.frames["hand"] = lambda stamp, x=x: Pose((x, 0, 1))
        robot.detect([], "world", times=20)
        (held,) = robot.objects.values()
        assert held.held and held.box.position == approx((x, 0, 1.1))


@pytest.mark.parametrize("path", sorted((CONFIG_DIR / "detectors").iterdir()), ids=lambda p: p.stem)
def test_every_preset_is_a_sound_parameter_file(path):
    names = tracker_parameters(path.stem).get("class_names", ())
    assert len(names) == len(set(names)) == {"depthai": 21, "depthai_coco": 80}.get(path.stem, 0)


def test_moveit_planes_may_be_appended_to_an_object_that_is_only_planes(moveit):
    moveit(collision_object("ground", (0, 0, 0)))
    assert moveit(collision_object("ground", (0, 0, 0), operation=2)).keys() == {"can"}


def test_a_label_or_id_cannot_forge_a_line_or_drive_a_terminal(robot, messages, moveit):
    text, mended = "mug\n\x1b[2J", "mug [2J"
    labels = messages("vision_msgs/LabelInfo", class_map=[[41, text]])
    robot.perception.receive_label_info(labels, robot.now)
    robot.detect([messages.detection(text, ON_TABLE, id=text), messages.detection("41", BESIDE_IT)])
    assert mended in robot.objects and {each.type for each in robot.objects.values()} == {mended}
    ball = collision_object(text, (0.2, 0, 0.79), (2, (0.05,), (0, 0, 0)))
    assert moveit(ball)[mended].type == mended


def oak_3(robot, messages, number, name, place, y_sign=1, centre=(256, 144), focal=400):
    """Return what depthai-ros 3.x makes of a cup: the class's number is in `id`."""
    x, y, z = robot.seen_from_camera(place)
    pixel = (centre[0] + focal * x / z, centre[1] + focal * y / z, 0)
    size = (focal * 0.08 / z, focal * 0.1 / z, 0.01)
    return messages.detection(name, pixel, size, pose=(x, y_sign * y, z), id=str(number))


@pytest.mark.parametrize("name", ["cup", ""])
def test_depthai_3_cups_that_are_seen_in_turn_do_not_share_an_id(robot_with, messages, name):
    robot = robot_with("depthai_coco")
    cups = [oak_3(robot, messages, 41, name, place) for place in (ON_TABLE, (0, -0.6, 1.1))]
    for seen in (cups[:1], cups, cups[1:]):
        robot.detect(seen, "camera_optical", times=5)
    assert robot.objects.keys() == {"cup_1", "cup_2"}
    assert robot.objects["cup_1"].box.position == approx(ON_TABLE, abs=0.05)


@pytest.mark.parametrize("y_sign", [1, -1])
@pytest.mark.parametrize(("centre", "focal"), [((256, 144), 400), ((150, 150), 250)])
@pytest.mark.parametrize("height", [0.5, 0.7, 0.9, 1.1, 1.3])
def test_depthai_3_a_lone_cup_is_at_its_height_or_the_doubt_is_reported(
    robot_with, messages, y_sign, centre, focal, height
):
    robot = robot_with("depthai_coco")
    cup = oak_3(robot, messages, 41, "cup", (0, 0.2, height), y_sign, centre, focal)
    robot.detect([cup], "camera_optical", times=5)
    is_right = robot.objects["cup_1"].box.position[2] == approx(height, abs=0.02)
    assert is_right or (y_sign < 0 and "second thing" in robot.problems["Y_IN_DOUBT"])


@pytest.mark.parametrize("y_sign", [1, -1])
def test_depthai_3_a_second_height_settles_which_way_y_points(robot_with, messages, y_sign):
    robot = robot_with("depthai_coco")
    places = {"cup": (0, 0.2, 0.9), "bowl": (0, -0.3, 1.1)}
    found = [oak_3(robot, messages, 41, name, at, y_sign) for name, at in places.items()]
    robot.detect(found, "camera_optical", times=15)
    heights = {each.type: each.box.position[2] for each in robot.objects.values()}
    assert heights == approx({"cup": 0.9, "bowl": 1.1}, abs=0.02) and not robot.problems


@pytest.mark.parametrize("height", [0.5, 0.7, 0.9, 1.1, 1.3])
def test_depthai_2_a_lone_cup_has_y_up(robot_with, messages, height):
    robot = robot_with("depthai_coco")
    robot.detect([oak(robot, messages, 41, (0, 0.2, height), 0.08, 0.1)], "camera_optical")
    assert robot.objects["cup_1"].box.position[2] == approx(height, abs=0.02)
    assert not robot.problems


@pytest.mark.parametrize("estimate", ["/output", "/pose_estimation/output"])
def test_foundation_pose_tracking_takes_over_from_its_estimate(robot_with, messages, estimate):
    robot = robot_with("isaac", default_label="bottle")
    for step in range(60):
        place = (0, 0.4 - 0.02 * min(step, 40), 0.79)
        message = messages.detections([messages.detection(None, place)], robot.now)
        topic = "/tracking/output" if step else estimate
        robot.perception.receive_detections(message, robot.now, topic)
        robot.wait(0.1)
    (bottle,) = robot.objects.values()
    assert bottle.box.position == approx(place, abs=0.03) and not robot.problems


def test_a_fixed_frame_may_have_a_leading_slash(robot_with, messages):
    robot = robot_with(fixed_frame="/odom")
    robot.detect([messages.detection("mug", ON_TABLE)], "odom")
    assert robot.where("mug_1") == "The mug is on the table."


def test_a_fixed_frame_that_is_optical_is_reported(robot_with, messages):
    robot = robot_with(fixed_frame="camera_optical")
    robot.detect([messages.detection("mug", (0, 0, 1))], "camera_optical")
    assert "z is not up" in robot.problems["TILTED_FRAME"]


@pytest.mark.parametrize(
    ("frame", "position", "size", "problem"),
    [
        ("camera_optical", (0, 0.0002, 0.0015), (0, 0, 0), "TOO_SMALL"),
        ("map", (-1.5, 0, 1), (8e-5, 8e-5, 1e-4), "TOO_SMALL"),
        ("camera_optical", (0, 0.2, -1.5), (0.1, 0.1, 0.1), "BEHIND_CAMERA"),
        ("camera_optical", (1.5, 0.2, 0), (0.1, 0.1, 0.1), "BEHIND_CAMERA"),
    ],
)
def test_what_no_camera_can_have_seen_is_reported(robot, messages, frame, position, size, problem):
    robot.detect([messages.detection("mug", position, size)], frame)
    assert not robot.objects and "'mug'" in robot.problems[problem]


@pytest.mark.parametrize("value", [math.nan, math.inf, 5e18])
def test_an_impossible_transform_is_reported_and_loses_nothing(robot, messages, value):
    found = [messages.detection("mug", robot.seen_from_camera(ON_TABLE))]
    robot.detect(found, "camera_optical", times=5)
    robot.camera = Pose((value, 0, 1))
    robot.detect(found, "camera_optical", times=5)
    assert "'camera_optical'" in robot.problems["BAD_TRANSFORM"]
    assert robot.objects["mug_1"].box.position == approx(ON_TABLE)

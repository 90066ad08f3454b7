"""Moved or new, carried, shifted with the map, or seen twice over."""

import pytest
from pytest import approx

from spatial_ref import SpatialRefError
from spatial_ref.perception.poses import Pose

SOFA = [0.9, 2.0, 0.8]


def mugs(objects):
    return {name: each.may_be for name, each in objects.items() if each.type == "mug"}


def test_a_mug_found_elsewhere_may_be_the_old_one_until_that_place_is_seen(robot):
    robot.put("mug", -2)
    assert mugs(robot.look(3, degrees=180)) == {"mug_1": None, "mug_2": "mug_1"}
    assert mugs(robot.look(3, degrees=0)) == {"mug_1": None}
    assert robot.where("mug_1") == (-2, 0) and robot.changes == [("moved", "mug_1")]


def test_the_doubt_ends_when_the_old_one_is_still_there(robot):
    robot.put("mug twin", -2)
    robot.look(3, degrees=180)
    assert mugs(robot.look(0.1, degrees=0)) == {"mug_1": None, "mug_2": None}


def test_what_went_gets_its_id_back_wherever_it_turns_up(robot):
    robot.put("mug", -2)
    assert not mugs(robot.look(3))
    assert mugs(robot.look(1, degrees=180)) == {"mug_1": None}
    assert robot.changes == [("moved", "mug_1")]


def test_a_mug_of_another_color_is_another_mug(robot):
    robot.put("mug", 2, 0.1, color="red")
    robot.look(1)
    robot.put("mug", -2, color="blue")
    assert mugs(robot.look(3, degrees=180)) == {"mug_1": None, "mug_2": None}
    assert mugs(robot.look(3, degrees=0)) == {"mug_2": None}


def test_a_false_detection_gives_back_the_id_that_it_took(robot):
    robot.put("mug", 2, 0.5)
    mug = robot.things.pop("mug")
    robot.look(3)
    robot.things["mug"] = mug
    assert robot.look(1).keys() >= {"mug_1"} and robot.changes == [("moved", "mug_1")]
    del robot.things["mug"]
    assert not mugs(robot.look(2)) and robot.changes == [("gone", "mug_1")]


def test_a_held_thing_goes_with_the_robot_and_stays_where_it_is_released(robot):
    robot.world.grasp("mug_1")
    robot.look(0.5)  # it is still detected as it is lifted
    del robot.things["mug"]
    robot.place = (-3.0, 0.0)
    held = robot.look(10, degrees=180)["mug_1"]
    assert held.held and not held.remembered and robot.where("mug_1") == approx((-3.5, 0), abs=0.03)
    robot.world.release("mug_1", [-5, 0, 0.79])
    assert not robot.objects["mug_1"].held and robot.where("mug_1") == (-5, 0)
    robot.put("mug", -5)
    assert mugs(robot.look(3)) == {"mug_1": None} and robot.changes == [("moved", "mug_1")]


def test_a_known_thing_that_is_picked_up_does_not_stay_behind(robot_with):
    robot = robot_with(
        {"objects": [{"id": "cup", "type": "mug", "position": [2, 0, 1], "size": [0.1] * 3}]}
    )
    robot.world.grasp("cup")
    robot.world.release("cup", [0, 2, 1])
    assert robot.where("cup") == (0, 2)
    robot.world.forget("cup")
    assert not robot.objects


def test_only_what_is_there_is_grasped_and_only_what_is_held_is_released(robot):
    with pytest.raises(SpatialRefError, match="Did you mean 'mug_1'"):
        robot.world.grasp("mug1")
    with pytest.raises(SpatialRefError, match="does not hold 'mug_1'"):
        robot.world.release("mug_1", [0, 0, 0])
    robot.world.grasp("mug_1")
    with pytest.raises(SpatialRefError, match="position must be 3 numbers"):
        robot.world.release("mug_1", [0, 0])
    assert robot.objects["mug_1"].held


@pytest.mark.parametrize(
    "shift", [Pose((0.3, 0, 0)), Pose((0, -0.6, 0)), Pose.level((0.3, 0.3, 0), 0.03)]
)
@pytest.mark.parametrize("is_watched", [True, False])
def test_everything_shifts_with_the_map(robot, shift, is_watched):
    robot.put("book", -2)
    before = robot.look(3, degrees=180)
    robot.look(2, degrees=0 if is_watched else 90)
    robot.error = shift
    after = robot.look(0.3, degrees=0)
    assert after.keys() == before.keys() and not robot.changes
    for name, each in before.items():
        assert after[name].box.position == approx(shift.point(each.box.position), abs=0.13)
    assert robot.look(3, degrees=180).keys() == before.keys()


@pytest.mark.parametrize("was_lost", [False, True])
def test_the_furniture_shifts_too_unless_the_robot_has_only_found_itself(robot_with, was_lost):
    table = {"id": "table", "type": "table", "position": [2, 0, 0.37], "size": [0.8, 1, 0.74]}
    robot, off = robot_with({"objects": [table]}), Pose((0.6, 0, 0))
    for name, y in ("mug", 0.1), ("laptop", -0.2), ("book", 0.35):
        robot.put(name, 2, y)
    for robot.error in (off, Pose()) if was_lost else (Pose(), off):
        robot.look(3)
    assert robot.where("table")[0] == robot.where("mug_1")[0] == (2 if was_lost else 2.6)


def test_things_moved_together_beside_others_that_stay_do_not_shift_the_map(robot):
    robot.put("book", -2)
    robot.put("knife", 1.8, 0.3)
    robot.look(3, degrees=180)
    robot.look(3, degrees=0)
    for name in ("mug", "laptop", "knife"):
        x, y, _ = robot.things[name]["position"]
        robot.put(name, x, y + 0.2)
    robot.look(3)
    assert robot.where("book_1") == (-2, 0) and robot.where("mug_1") == (2, 0.3)


@pytest.mark.parametrize("first", [["whole", "end"], ["end"], ["end", "other end"]])
def test_a_sofa_seen_whole_and_in_parts_is_one(robot_with, first):
    robot = robot_with()
    robot.put("sofa whole", 3, bottom=0, size=SOFA, id="1")
    robot.put("couch end", 3, 0.7, bottom=0, size=[0.9, 0.6, 0.8], id="2")
    robot.put("sofa other end", 3, -0.7, bottom=0, size=[0.9, 0.6, 0.8], id="3")
    robot.look(2, but=[name for name in robot.things if name.split(" ", 1)[1] not in first])
    robot.look(2)
    (sofa,) = robot.look(2, but=["sofa whole"]).values()
    assert sofa.box.size == approx(SOFA) and not sofa.remembered


@pytest.mark.parametrize(
    ("first", "second", "size", "count"),
    [
        ("cup", "vase", [0.3, 0.31, 0.21], 1),
        ("sink", "basin", [0.28, 0.28, 0.18], 2),
        ("bowl", "bowl inner", [0.15, 0.15, 0.1], 2),
        ("pot", "cabbage", [0.22, 0.22, 0.2], 2),
    ],
)
def test_two_labels_on_one_box_are_one_thing_but_what_is_in_it_is_another(
    robot_with, first, second, size, count
):
    robot = robot_with()
    robot.put(first, 2, size=[0.3, 0.3, 0.2], id="a", score=0.9)
    robot.put(second, 2, size=size, id="b", score=0.6)
    objects = robot.look(3)
    assert len(objects) == count and objects["a"].type == first


def test_a_number_that_the_detector_uses_again_elsewhere_does_not_move_a_thing(robot_with):
    robot = robot_with()
    robot.put("mug", 2, id=0)
    robot.put("mug twin", -2, id=0)
    robot.look(3)
    assert len(robot.look(3, degrees=180)) == 2 and robot.where("0") == (2, 0)


def test_a_shift_that_is_noticed_late_does_not_move_anything_twice(robot):
    robot.put("book", -2)
    robot.look(3, degrees=180)
    robot.error = Pose((0, 0.4, 0))
    robot.look(3)  # alone in view, the book seems to have moved
    assert len(robot.look(1, degrees=0)) == 4
    assert (robot.where("book_1"), robot.where("mug_1")) == ((-2, 0.4), (2, 0.5))
    assert not robot.changes


def test_what_seemed_new_just_before_a_shift_is_noticed_leaves_no_double(robot):
    robot.put("newspaper", 2.2, 0.4, size=[0.25, 0.2, 0.01])
    before = robot.look(3)
    robot.look(3, degrees=180)
    robot.error = Pose((0.6, 0, 0))
    robot.put("newspaper", 2.2, 0.41, size=[0.25, 0.2, 0.01])
    robot.look(0.5, degrees=0, depth=1.0, but=["table", "mug", "laptop"])
    for frame in range(30):
        robot.put("newspaper", 2.2, 0.4 + 0.01 * (-1) ** frame, size=[0.25, 0.2, 0.01])
        assert robot.look(0.1).keys() == before.keys()


def test_drift_that_is_noticed_late_is_shared_out_by_the_time_since_each_thing_was_seen(robot):
    robot.put("book", -2)
    robot.look(200, degrees=90)
    robot.error = Pose((0, 0.1, 0))
    robot.look(3, degrees=180)  # the book is first seen after all the drift
    robot.look(0.2, degrees=0, but=["table", "laptop"])
    robot.look(0.1, but=["table", "mug"])
    robot.look(0.1, but=["mug", "laptop"])
    robot.look(1)
    assert robot.where("mug_1") == (2, 0.2)
    assert robot.where("book_1") == approx((-2, 0.1), abs=0.01)


def test_a_table_that_is_once_called_a_bowl_does_not_become_the_bowl_on_it(robot):
    robot.put("bowl", 2, 0.4, size=[0.2, 0.2, 0.06])
    robot.look(3)
    robot.look(3, degrees=180)
    robot.put("bowl for the table", 2, bottom=0, size=robot.things["table"]["size"])
    robot.look(0.1, degrees=0, but=["table", "bowl"])
    del robot.things["bowl for the table"]
    robot.put("bowl", 2, 0.45, size=[0.2, 0.1, 0.06])  # half hidden
    assert robot.look(1)["bowl_1"].box.size == approx([0.2, 0.2, 0.06])


@pytest.mark.parametrize(("x", "bottom", "height"), [(2.7, 0.6, 0.9), (2, 0.74, 0.3)])
def test_a_chairs_back_behind_a_table_is_a_chair_on_the_floor(robot, x, bottom, height):
    robot.put("chair", x, 0.4, bottom=bottom, size=[0.4, 0.4, 0.3])
    assert robot.look(1)["chair_1"].box.size[2] == approx(height)


@pytest.mark.parametrize(("y", "height"), [(-0.23, 0.26), (0.45, 0.17)])
def test_a_bottle_reaches_down_to_the_table_only_where_the_laptop_hides_its_foot(robot, y, height):
    robot.put("bottle", 2.3, y, bottom=0.83, size=[0.07, 0.07, 0.17])
    assert robot.look(1)["bottle_1"].box.size[2] == approx(height)


def test_a_hidden_thing_drifts_with_its_neighbours_and_a_far_one_does_not(robot):
    robot.put("knife", 1.8, 0.4)
    robot.put("book", -2)
    robot.look(3)
    robot.look(3, degrees=180)
    robot.error = Pose((0, 0.06, 0))
    robot.look(3, degrees=0, depth=1.0, but=["knife"])
    assert robot.where("knife_1") == approx((1.8, 0.46), abs=0.02)
    assert robot.where("book_1") == (-2, 0)


@pytest.mark.parametrize(("label", "y"), [("chair", 0), ("bin", 0.7)])
def test_a_bulky_thing_alone_in_view_keeps_its_id_over_a_jump_unless_it_is_a_seat(
    robot_with, label, y
):
    robot = robot_with()
    robot.put(label, 3, bottom=0, size=[0.5, 0.5, 0.8])
    robot.look(6)
    robot.look(3, degrees=180)
    robot.error = Pose((0, 0.7, 0))
    robot.look(0.3, degrees=0)
    assert robot.where(f"{label}_1") == (3, y)

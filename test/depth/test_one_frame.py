"""What one depth frame and its 2D boxes become."""

import math
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from spatial_ref import Scene, Situation, World
from spatial_ref.evaluation.experiments.depth.dining import CHAIRS, ROOM, TABLE, THINGS, TOP, around
from spatial_ref.evaluation.experiments.depth.rendering import Solid, looking, render
from spatial_ref.evaluation.experiments.depth.roughening import sensed
from spatial_ref.evaluation.experiments.depth.truth import iou, true_box
from spatial_ref.perception.depth.masks import filled

CLOSE = looking((-0.8, 0, 1.3), (0, 0, TOP))


def seen(frame, masks=False, without=()):
    """Return the scene, and its objects by the names of the true ones."""
    pairs = zip(frame.detections(masks), frame.objects, strict=True)
    found = [{**each, "id": true["name"]} for each, true in pairs if each["type"] not in without]
    world = World()
    world.see(found, 0.0, frame.camera, frame.depth, frame.image)
    scene = world.scene(0.0)
    return scene, {each.id: each for each in scene.objects}


def overlaps(frame, objects):
    return {e["name"]: iou(objects[e["name"]].box, true_box(e)) for e in frame.objects}


def bottom(item):
    return item.box.position[2] - item.box.size[2] / 2


@pytest.fixture(scope="module")
def frame():
    clean = render(ROOM, around(0.03, radius=1.4))
    return replace(clean, depth=sensed(clean.depth, np.random.default_rng(0)))


@pytest.mark.parametrize("masks", [False, True])
def test_things_get_their_boxes_and_are_said_to_be_on_the_table(frame, masks):
    scene, objects = seen(frame, masks)
    assert min(overlaps(frame, objects).values()) > 0.5
    situation = Situation(scene)
    for name in (each["name"] for each in frame.objects[3:]):
        assert bottom(objects[name]) == pytest.approx(TOP, abs=0.005)
        assert "on the table" in situation.locate(name).text


def test_colours_come_from_a_things_own_pixels(frame):
    _, objects = seen(frame)
    colors = [objects[each["name"]].color for each in frame.objects[3:]]
    assert colors == ["red", "blue", "green", "purple", "yellow", "white", "black"]


def test_a_thing_of_two_colours_gets_none():
    frame = render([TABLE, THINGS[0]], CLOSE)
    x0, _, x1, _ = frame.objects[1]["box2d"]
    frame.image[:, : (x0 + x1) // 2] = (30, 70, 200)
    assert seen(frame)[1]["cup_2"].color is None


def test_a_tilted_camera_still_stands_things_on_the_table(frame):
    pose = frame.camera.pose.copy()
    pose[:3, :3] = Rotation.from_euler("x", 3, degrees=True).as_matrix() @ pose[:3, :3]
    scene, _ = seen(replace(frame, camera=replace(frame.camera, pose=pose)))
    situation = Situation(scene)
    assert all(situation.holds(each["name"], "on", "table_1") for each in frame.objects[3:])


def test_a_chair_behind_a_table_is_more_than_its_back():
    frame = render([TABLE, CHAIRS[0]], looking((-1.2, -0.3, 1.2), (0.6, -0.3, 0.8)))
    _, objects = seen(frame)
    assert overlaps(frame, objects)["chair_2"] > 0.6


def test_a_cup_seen_from_its_own_height_is_as_deep_as_it_is_wide():
    cup = Solid("cup", (0, 0, 0), (0.1, 0.1, 0.2))
    frame = render([cup], looking((-0.7, 0, 0.15), (0, 0, 0.1)))
    assert math.dist(seen(frame)[1]["cup_1"].box.position, (0, 0, 0.1)) < 0.01


def test_a_stacked_thing_rests_on_the_one_below_and_a_hidden_foot_on_the_table():
    front = Solid("box", (-0.1, 0, TOP), (0.1, 0.3, 0.16))
    above = Solid("cup", (-0.1, 0.1, TOP + 0.16), (0.07, 0.07, 0.08))
    behind = Solid("box", (0.06, -0.06, TOP), (0.08, 0.1, 0.2))
    frame = render([TABLE, front, above, behind], CLOSE)
    scene, objects = seen(frame)
    assert min(list(overlaps(frame, objects).values())[1:]) > 0.7
    assert Situation(scene).prepositions("cup_3", "box_2")[0] == "on"
    assert bottom(objects["box_4"]) == pytest.approx(TOP, abs=0.005)


def test_a_thing_too_flat_for_depth_lies_where_its_box_meets_the_table():
    phone = Solid("cell phone", (0, 0.1, TOP), (0.07, 0.15, 0.003))
    _, objects = seen(render([TABLE, phone], CLOSE))
    assert math.dist(objects["cell phone_2"].box.position, phone.foot) < 0.015


def test_an_undetected_table_is_a_surface_and_never_the_floor():
    frame = render([TABLE, THINGS[0]], looking((-0.5, 0.3, 1.3), (-0.1, 0.2, TOP)))
    pose = frame.camera.pose.copy()
    pose[2, 3] -= TOP  # a table-top robot's zero
    scene, _ = seen(replace(frame, camera=replace(frame.camera, pose=pose)), without=["table"])
    assert "on the surface" in Situation(scene).locate("cup_2").text


def test_the_floor_needs_no_detection():
    frame = render([Solid("box", (0, 0, 0), (0.3, 0.2, 0.2))], around(0))
    assert "on the floor" in Situation(seen(frame)[0]).locate("box_1").text


def test_pieces_of_floor_that_are_far_apart_are_one_floor():
    frame = render([Solid("box", (0, 0, 0), (0.3, 0.2, 0.2))], around(0))
    height, width = frame.depth.shape
    shown = np.zeros((height, width), bool)  # the rest is too dark to give readings
    shown[-height // 3 :, : width // 4] = shown[-height // 3 :, -width // 4 :] = True
    shown[height // 8 : height // 4, width // 3 : -width // 3] = True
    scene, _ = seen(replace(frame, depth=np.where(shown, frame.depth, 0)))
    assert [each.id for each in scene.objects if each.type == "floor"] == ["floor_1"]


def test_a_hidden_side_is_less_sure_and_stays_so_in_a_file():
    frame = render([Solid("box", (0, 0, 0), (0.3, 0.3, 0.5))], looking((-1, 0, 0.3), (0, 0, 0.25)))
    scene, objects = seen(frame)
    box = objects["box_1"].box
    (_, hidden), (_, width) = sorted(zip(box.size[:2], box.size_error[:2], strict=True))
    assert 0 < width < 0.03 < 0.1 < hidden
    assert Scene.from_dict(scene.to_dict()).objects == scene.objects


def test_one_box_with_two_labels_is_one_thing():
    frame = render([TABLE, THINGS[0]], CLOSE)
    table, cup = frame.detections()
    world = World()
    world.see([table, {**cup, "type": "vase", "score": 0.6}, cup], 0, frame.camera, frame.depth)
    assert {each.type for each in world.scene(0).objects} - {"floor"} == {"table", "cup"}


def test_an_outline_is_filled():
    notched = np.array([[1.5, 0.5], [7.5, 0.5], [7.5, 4.5], [4.5, 4.5], [4.5, 2.5], [1.5, 2.5]])
    expected = np.zeros((6, 7), bool)
    expected[1:3, 2:] = expected[1:5, 5:] = True
    assert (filled(notched, 7, 6) == expected).all()

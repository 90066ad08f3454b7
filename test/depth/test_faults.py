"""A fault is named, and leaves the scene as it was."""

import contextlib
from dataclasses import replace

import numpy as np
import pytest

from spatial_ref import SpatialRefError, World
from spatial_ref.evaluation.experiments.depth.dining import ROOM, TABLE, THINGS, TOP, around
from spatial_ref.evaluation.experiments.depth.rendering import Solid, looking, render
from spatial_ref.evaluation.experiments.depth.scoring import METHODS

see = METHODS["boxes"]
CLOSE = looking((-1.0, 0.3, 1.2), (0, 0.2, TOP))


@pytest.fixture(scope="module")
def frame():
    return render(ROOM, around(0))


def boxes(world, time):
    return {each.id: each.box for each in world.scene(time).objects}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda depth: depth * 1000, "unit"),
        (lambda depth: depth / 1000, "unit"),
        (lambda depth: depth * 5, "unit"),
        (lambda depth: depth / 10, "unit"),
        (lambda depth: depth[::2, ::2], "320 x 240"),
    ],
)
def test_a_wrong_unit_or_size_is_named_and_changes_nothing(frame, spoil, cause):
    world = World()
    see(world, frame, 0)
    before = boxes(world, 0)
    with pytest.raises(SpatialRefError, match=cause):
        see(world, replace(frame, depth=spoil(frame.depth)), 1)
    assert boxes(world, 1) == before


@pytest.mark.parametrize("hole", [0, np.nan, np.inf])
def test_an_image_of_holes_neither_adds_nor_removes(frame, hole, caplog):
    world = World()
    see(world, frame, 0)
    before = boxes(world, 0)
    assert world.problems == ()
    for time in range(1, 8):
        see(world, replace(frame, depth=np.full_like(frame.depth, hole)), time)
    assert caplog.messages == list(world.problems)
    assert "no readings" in world.problems[0]
    assert boxes(world, 7) == before


def test_false_boxes_of_absurd_sizes_do_not_condemn_the_frame(frame):
    absurd = [{"type": "cup", "box2d": [x, 5, x + 190, 90]} for x in (10, 210, 410)]
    world = World()
    world.see([*absurd, frame.detections()[0]], 0, frame.camera, frame.depth)
    assert boxes(world, 0).keys() == {"floor_1", "table_1"}


def test_a_thing_without_readings_is_left_out_but_not_forgotten():
    frame = render([TABLE, THINGS[0]], CLOSE)
    holed = replace(frame, depth=np.where(frame.labels == 2, 0, frame.depth))
    world = World()
    see(world, holed, 0)
    assert "cup_1" not in boxes(world, 0)
    assert "holes" in world.problems[0]
    assert "'cup'" in world.problems[0]
    see(world, frame, 1)
    for time in range(2, 12):
        see(world, holed, time)
    assert "cup_1" in boxes(world, 12)


@pytest.mark.parametrize("behind", [[], [Solid("wall", (0.35, 0, TOP), (0.05, 1.4, 1))]])
def test_glass_is_not_put_where_the_camera_sees_through_to(behind):
    glass = Solid("wine glass", (0.1, 0.2, TOP), (0.07, 0.07, 0.2))
    shown = render([TABLE, glass], CLOSE)
    world = World()
    see(world, replace(shown, depth=render([TABLE, *behind], CLOSE).depth), 0)
    assert {each.type for each in world.scene(0).objects} <= {"table", "floor"}
    assert "glass" in world.problems[0].split("(")[0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"box2d": [1, 2, 3]}, "box2d"),
        ({"box2d": [50, 50, 40, 60]}, "x0 < x1"),
        ({"box2d": [0, 0, float("nan"), 5]}, "box2d"),
        ({"box2d": [0.2, 0.3, 0.4, 0.5]}, "pixels"),
        ({"box2d": [1, 1, 9, 9], "mask": np.ones((5, 5), bool)}, "mask"),
        ({"box2d": [1, 1, 9, 9], "mask": "all"}, "mask"),
    ],
)
def test_a_malformed_detection_is_an_error(frame, fields, message):
    with pytest.raises(SpatialRefError, match=message):
        World().see([{"type": "cup", **fields}], 0, frame.camera, frame.depth)


def test_a_2d_box_needs_depth(frame):
    with pytest.raises(SpatialRefError, match="depth"):
        World().see(frame.detections(), 0, frame.camera)


def test_any_box_on_any_depth_gives_sound_objects_or_a_reason(frame):
    rng = np.random.default_rng(0)
    labels = ["cup", "chair", "table", "book", "tv", "shelf", "object", "person", "floor"]
    world = World()
    for time in range(25):
        depth = frame.depth if time % 3 else rng.uniform(0, 3, frame.depth.shape)
        corners = np.sort(rng.uniform(-200, 800, (8, 2, 2)), axis=1) + np.array([[0], [2]])
        found = [{"type": rng.choice(labels), "box2d": each.ravel()} for each in corners]
        with contextlib.suppress(SpatialRefError):  # such sizes may look like a wrong unit
            world.see(found, time, frame.camera, depth, frame.image)
        sizes = np.array([each.box.size for each in world.scene(time).objects])
        assert (sizes > 0).all()
        assert world.problems or sizes.size

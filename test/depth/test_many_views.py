"""A room seen from many places holds each thing once, at its own size."""

import math
from dataclasses import replace

import numpy as np
import pytest

from spatial_ref import Scene, Situation, World
from spatial_ref.evaluation.experiments.depth.dining import ROOM, TABLE, THINGS, TOP, around
from spatial_ref.evaluation.experiments.depth.rendering import looking, render
from spatial_ref.evaluation.experiments.depth.roughening import roughened, sensed
from spatial_ref.evaluation.experiments.depth.scoring import METHODS, score_room, watch

see = METHODS["boxes"]
CUP = THINGS[0]
CLOSE = looking((-1.0, 0, 1.3), (0, 0, TOP), width=320)


@pytest.fixture(scope="module")
def frames():
    return [render(ROOM, around(7 * step / 12)) for step in range(12)]


def of_type(scene, label):
    return [each for each in scene.objects if each.type == label]


def stare(world, frame, start, seconds):
    """Show one frame at 10 Hz, and return the scene after it."""
    for step in range(round(10 * seconds)):
        see(world, frame, start + step / 10)
    return world.scene(start + seconds)


@pytest.mark.parametrize("interval", [1 / 30, 1.0, 20.0])
def test_each_thing_once_and_one_table(frames, interval):
    scores = score_room(watch(frames, see, interval), frames)
    assert (scores.found, scores.doubles, scores.invented, scores.tables) == (len(ROOM), 0, 0, 1)
    assert min(scores.furniture_iou, scores.others_iou) > 0.7


def test_a_poor_sensor_detector_and_map_inflate_nothing(frames):
    rng = np.random.default_rng(0)
    scene = watch([roughened(frame, rng) for frame in frames], see)
    scores = score_room(scene, frames)
    assert (scores.found, scores.doubles, scores.tables) == (len(ROOM), 0, 1)
    assert scores.furniture_iou > 0.6
    assert all(max(cup.box.size) < 0.125 for cup in of_type(scene, "cup"))
    (table,), situation = of_type(scene, "table"), Situation(scene)
    assert all(situation.holds(cup.id, "on", table.id) for cup in of_type(scene, "cup"))


def test_a_table_seen_an_end_at_a_time_is_one_also_across_a_restart(tmp_path):
    ends = [render([TABLE], looking((-0.7, y, 1.4), (0, y, TOP), 320)) for y in (-0.5, 0.5)]
    world = World()
    (part,) = of_type(stare(world, ends[0], 0, 1), "table")
    world.save(tmp_path / "world.json")
    (whole,) = of_type(stare(World.load(tmp_path / "world.json"), ends[1], 5, 1), "table")
    assert max(part.box.size) < 1.1
    assert whole.id == part.id
    assert sorted(whole.box.size) == pytest.approx(sorted(TABLE.size), abs=0.06)


def test_a_still_view_gives_a_still_scene(frames):
    world, rng, scenes = World(), np.random.default_rng(0), []
    for step in range(30):
        see(world, replace(frames[0], depth=sensed(frames[0].depth, rng)), step / 30)
        scenes.append(world.steady_scene(step / 30))
    assert len({id(scene) for scene in scenes[15:]}) <= 2


@pytest.mark.parametrize("metres", [0.06, 0.5])
def test_a_moved_cup_is_followed_and_keeps_its_id(metres):
    moved = replace(CUP, foot=(CUP.foot[0], CUP.foot[1] - metres, TOP))
    world = World()
    (before,) = of_type(stare(world, render([TABLE, CUP], CLOSE), 0, 2), "cup")
    (after,) = of_type(stare(world, render([TABLE, moved], CLOSE), 2, 3), "cup")
    assert after.id == before.id
    assert math.dist(after.box.position[:2], moved.foot[:2]) < 0.015


def test_a_removed_cup_goes_and_one_that_the_detector_misses_stays():
    there, world = render([TABLE, CUP], CLOSE), World()
    stare(world, there, 0, 2)
    assert of_type(stare(world, replace(there, objects=there.objects[:1]), 2, 4), "cup")
    assert not of_type(stare(world, render([TABLE], CLOSE), 6, 3), "cup")


def test_a_label_given_once_in_many_views_is_dropped(frames):
    world = World()
    for time, frame in enumerate(frames):
        objects = [e for e in frame.objects if e["label"] != "bottle" or time == 1]
        see(world, replace(frame, objects=[{**each, "score": 0.7} for each in objects]), time)
        assert time != 1 or of_type(world.scene(time), "bottle")
    assert not of_type(world.scene(time), "bottle")


def test_a_surface_takes_its_name_from_a_later_detection():
    frame, world = render([TABLE, CUP], CLOSE), World()
    assert of_type(stare(world, replace(frame, objects=frame.objects[1:]), 0, 1), "surface")
    ids = {each.id for each in stare(world, frame, 1, 1).objects}
    assert ids == {"floor_1", "table_1", "cup_1"}


def test_everything_follows_a_jump_of_the_map(frames):
    world, pose = World(), frames[0].camera.pose.copy()
    before = stare(world, frames[0], 0, 1)
    pose[0, 3] += 0.5
    after = stare(world, replace(frames[0], camera=replace(frames[0].camera, pose=pose)), 1, 1)
    assert [each.id for each in after.objects] == [each.id for each in before.objects]
    assert of_type(after, "table")[0].box.position[0] == pytest.approx(0.5, abs=0.05)


def test_a_table_of_the_furniture_file_is_not_added_again(frames):
    table = {"id": "mine", "type": "table", "position": [0, 0, TOP / 2], "size": list(TABLE.size)}
    world = World(Scene.from_dict({"objects": [table]}))
    for time, frame in enumerate(frames[:3]):
        see(world, replace(frame, objects=frame.objects[time % 2 :]), time)
        ids = [each.id for each in world.scene(time).objects if each.type in ("table", "surface")]
        assert ids == ["mine"]

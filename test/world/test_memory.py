"""The memory file, forgetting, and the limit."""

import gc
import json
import random
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from spatial_ref import SpatialRefError, World
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.world.keeping import Keeper
from spatial_ref.world.track import Track


@pytest.fixture
def path(robot, tmp_path):
    robot.world.save(path := tmp_path / "world.json")
    return path


def test_a_loaded_world_has_the_same_things_rooms_doubts_and_changes(robot_with, tmp_path):
    robot = robot_with({"rooms": [{"id": "hall", "outline": [[-5, -5], [5, -5], [0, 9]]}]})
    for name, x, y in ("mug", 2, 0), ("mug twin", -2, 0), ("laptop", 2, 0.5), ("book", 2, -0.5):
        robot.put(name, x, y, color="red", attributes={"material": "tin"})
    robot.look(6)
    robot.look(3, but=["book"])
    robot.world.grasp("laptop_1")
    robot.look(3, degrees=180)
    robot.look(2, degrees=90)
    before = robot.scene
    robot.world.save(tmp_path / "world")
    robot.world = World.load(tmp_path / "world")
    assert robot.objects == {each.id: each for each in before.objects}
    assert replace(robot.scene, objects=()) == replace(before, objects=())
    assert robot.objects["mug_2"].may_be == "mug_1" and robot.changes == [("gone", "book_1")]


@pytest.mark.parametrize("now", [0.0, 1e6], ids=["on a clock begun anew", "days later"])
def test_after_a_restart_things_keep_their_ids_or_are_seen_to_have_gone(robot, path, now):
    robot.world, robot.now = World.load(path), now
    assert all(each.remembered and each.last_seen <= now for each in robot.objects.values())
    assert robot.look(3, but=["laptop"]).keys() == {"table_1", "mug_1"}


def test_ids_given_after_the_last_save_never_name_another_thing(robot, path):
    robot.put("book", 1.8, 0.4)
    robot.put("knife", 1.8, -0.5, id=7)
    lost = robot.look(1).keys() - {"table_1", "mug_1", "laptop_1"}
    robot.world = World.load(path)
    robot.put("book", -2)
    robot.put("knife", -2, 0.5, id=7)
    assert lost == {"book_1", "7"} and len(ids := robot.look(1, degrees=180).keys()) == 5
    assert ids.isdisjoint(lost)


def test_people_are_never_stored(robot, path):
    robot.put("person", 3, 1, bottom=0, id="anna")
    robot.put("woman", 3, -1, bottom=0, size=[0.3, 0.5, 1.6])
    assert len(robot.look(6)) == 5
    robot.look(3, but=["woman"])
    robot.world.save(path)
    assert not any(word in path.read_text() for word in ("person", "anna", "woman"))
    assert "anna" not in robot.look(35, degrees=180)


def test_forgetting_one_or_all_does_not_free_their_ids(robot):
    robot.world.forget("mug_1")
    assert robot.objects.keys() == {"table_1", "laptop_1"}
    robot.world.forget_all()
    assert not robot.objects and robot.look(1).keys() == {"table_2", "mug_2", "laptop_2"}
    with pytest.raises(SpatialRefError, match="no object has the id 'mug_1'"):
        robot.world.forget("mug_1")


def test_past_the_limit_the_least_recently_seen_is_dropped(robot_with):
    robot = robot_with(max_detections=2)
    robot.put("mug", 2)
    robot.put("book", -2)
    robot.put("laptop", 0, 2)
    for degrees in (0, 180, 0, 90):
        robot.look(2, degrees)
    assert robot.objects.keys() == {"mug_1", "laptop_1"}


def test_things_that_come_and_go_for_ever_take_no_more_memory(robot_with):
    robot, counts = robot_with(max_detections=20), []
    for number in range(1, 901):
        robot.things = {}
        robot.put(f"model{number}", 2, number % 5 / 5, size=[0.1] * 3)
        robot.now += 1
        robot.world.see(
            [{**each, "id": f"n{number}"} for each in robot.things.values()],
            robot.now,
            robot.camera,
        )
        robot.world.see(robot.things.values(), robot.now + 0.5, robot.camera)
        if number % 450 == 0:
            gc.collect()
            counts.append(sum(type(each) is Track for each in gc.get_objects()))
    assert counts[1] <= counts[0]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "it is damaged"),
        (lambda text: "", "it is damaged"),
        (lambda text: '{"objects": []}', "not a file that World.save has written"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "its version is 2"),
        (lambda text: text.replace("laptop_1", "mug_1"), "duplicate id"),
        (lambda text: text.replace('"frame": "map"', '"frame": "odom"'), "in the frame 'odom'"),
    ],
)
def test_a_file_that_cannot_be_used_is_reported_and_left_untouched(path, damage, message):
    path.write_text(text := damage(path.read_text()))
    with pytest.raises(SpatialRefError, match=f"world.json: .*{message}"):
        World.load(path, settings=TrackerSettings())
    keeper = Keeper(str(path), None, TrackerSettings())
    keeper.save()
    assert message in keeper.problem and path.read_text() == text


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize("junk", [None, "x", -1, 1e300, [], {}, [[]], float("nan")], ids=repr)
def test_junk_anywhere_in_the_file_is_refused_or_harmless(robot, path, junk):
    content, refused = json.loads(path.read_text()), 0
    for parent, key in list(places(content)):
        parent[key], sound = junk, parent[key]
        path.write_text(json.dumps(content))
        parent[key] = sound
        try:
            robot.world = World.load(path)
        except SpatialRefError:
            refused += 1
        else:
            assert robot.look(0.1)
    assert refused > 10


def test_the_file_is_whole_after_a_kill_and_the_next_run_tidies_up(path):
    program = """import sys, spatial_ref
world = spatial_ref.World.load(sys.argv[1])
print(flush=True)
while True: world.save(sys.argv[1])"""
    for attempt in range(3):
        with subprocess.Popen([sys.executable, "-c", program, path], stdout=subprocess.PIPE) as run:
            run.stdout.readline()
            time.sleep(random.Random(attempt).uniform(0.01, 0.05))
            run.kill()
        assert len(World.load(path).scene(2000).objects) == 3
    assert not Keeper(str(path), None, TrackerSettings()).problem
    assert list(path.parent.iterdir()) == [path]


def test_a_file_that_cannot_be_written_is_reported(path):
    assert "cannot be written" in Keeper(str(path / "below"), None, TrackerSettings()).problem

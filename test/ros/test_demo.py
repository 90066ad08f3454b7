import json
import random
import subprocess
import sys

import pytest

import spatial_ref
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.ros.processes import private_system

UNUSUAL = {
    "robot": {"position": [-2, 0, 1], "yaw": 0},
    "objects": [
        {"id": 7, "type": "vase", "attributes": {"material": "glass"}},
        {"id": "vase two", "type": "vase", "attributes": {"material": "wooden"}},
        {"id": "shelf", "type": "shelf"},
        {"id": "b1", "type": "book"},
        {"id": "b2", "type": "book"},
        {"id": "dot", "type": "coin", "position": [0, 0, 0], "size": [0, 0, 0]},
        {"id": "hall", "type": "floor", "position": [0, 0, -0.05], "size": [40, 30, 0.1]},
        {"id": "l", "type": "Ball", "position": [1, 0.5, 0.1], "size": [0.2, 0.2, 0.2]},
        {"id": "r", "type": "Ball", "position": [1, -0.5, 0.1], "size": [0.2, 0.2, 0.2]},
        {"id": "é", "type": "cup", "rgb": [1, 0, 0], "position": [2, 2, 0], "size": [0.1] * 3},
        {"id": "c", "type": "cup", "position": [2, 3, 0], "size": [0.1] * 3, "remembered": True},
    ],
    "relations": [["b1", "on", "shelf"]],
}


@pytest.fixture
def demo(own_lines):
    def run(*arguments, folder):
        line = [sys.executable, "-m", "spatial_ref.ros.demo", *map(str, arguments)]
        ended = subprocess.run(line, capture_output=True, text=True, timeout=180, cwd=folder)
        ended.stdout = "".join(f"{each}\n" for each in own_lines(ended.stdout))
        return ended

    return run


def assert_same_as_python(ended, path):
    descriptions = spatial_ref.Situation(spatial_ref.load_scene(path)).describe_all()
    assert ended.returncode == 0, ended.stderr
    assert ended.stdout.splitlines() == [f"{each.id}: {each.text}" for each in descriptions]
    assert "language_node's scores" in ended.stderr


def test_the_demo_describes_the_bundled_kitchen(demo, tmp_path):
    ended = demo(folder=tmp_path)
    assert_same_as_python(ended, CONFIG_DIR / "scenes" / "kitchen.yaml")
    assert "egg in the fridge\n" in ended.stdout


@pytest.mark.parametrize("content", [UNUSUAL, {"objects": []}], ids=["unusual", "empty"])
def test_the_demo_keeps_all_that_a_scene_file_says(demo, tmp_path, content):
    path = tmp_path / "my scene.json"
    path.write_text(json.dumps(content))
    assert_same_as_python(demo(path.name, folder=tmp_path), path)


def test_the_demo_describes_a_public_room(demo, tmp_path, data_dir):
    path = data_dir / "ai2thor" / "scenes" / "kitchen_01.json"
    assert_same_as_python(demo(path, folder=tmp_path), path)


def test_a_bad_scene_file_gets_one_message(demo, tmp_path):
    ended = demo("missing.yaml", folder=tmp_path)
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "missing.yaml" in ended.stderr and len(ended.stderr.splitlines()) == 1


def test_systems_that_run_at_once_never_share_a_domain(monkeypatch):
    monkeypatch.setattr(random.SystemRandom, "sample", lambda _, domains, count: list(domains))
    with private_system() as first, private_system() as second:
        assert first.environment["ROS_DOMAIN_ID"] != second.environment["ROS_DOMAIN_ID"]

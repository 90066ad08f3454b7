"""The kitchen known only through Gazebo's rendered depth and 2D boxes."""

import subprocess
import sys

import pytest

from spatial_ref.evaluation.experiments.depth.scoring import METHODS, score_room, watch
from spatial_ref.evaluation.rigs.kitchen_views import kitchen_views, record
from spatial_ref.ros.gazebo.server import KITCHEN


def test_views_of_the_kitchen_give_each_thing_once_with_its_size_and_colour():
    frames = list(record(KITCHEN.read_text(), kitchen_views(10, seed=0)))
    scores = score_room(watch(frames, METHODS["boxes"]), frames)
    assert scores.found >= scores.things - 1
    assert (scores.doubles, scores.tables) == (0, 1)
    assert scores.furniture_iou > 0.6
    assert scores.colors_right > 0.7 * scores.colored


def test_a_circling_camera_finds_things_and_the_robot_says_where_they_are(own_lines):
    pytest.importorskip("spatial_ref_msgs.msg")
    line = [sys.executable, "-m", "spatial_ref.ros.gazebo.depth_demo"]
    lines = [each.split(": ", 1) for each in own_lines(subprocess.check_output(line, text=True))]
    ids = [name for name, _ in lines]
    assert [sum(name.startswith(kind) for name in ids) for kind in ("table", "chair")] == [1, 2]
    assert [" on the table" in text for name, text in lines if name == "robot"] == [True, True]

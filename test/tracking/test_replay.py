"""`spatial-ref replay` on bags that are written here."""

import json
import math
import sqlite3
import subprocess
import sys

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.perception.poses import Pose

pytest.importorskip("rosbags.rosbag2")

START = 1.7e9
OPTICAL = (-0.5, 0.5, -0.5, 0.5)
FURNITURE = [("table", (0, 0, 0.37), (1, 1.4, 0.74)), ("counter", (3, 0, 0.45), (0.6, 1.5, 0.9))]


@pytest.fixture
def drive(messages):
    """A robot drives and turns. One of two mugs goes onto the counter, and a book out of view."""

    def link(time, parent, child, pose):
        transform = [
            messages.header(START + time, parent),
            child,
            [pose.position, pose.orientation],
        ]
        return messages("tf2_msgs/TFMessage", [[transform]])

    def base(time):
        time = min(time, 0.8) + max(0, time - 2.6)  # it stands still in between
        return Pose((-2, time / 5, 0), (0, 0, math.sin(time / 20), math.cos(time / 20)))

    mount = Pose((0, 0, 1), OPTICAL)
    records = [(0, "/tf_static", link(0, "base", "eye_optical", mount))]
    for step in range(50):
        time, stamp = step / 10, step / 10 + 0.03
        things = [*FURNITURE, ("mug", (0, 0.5, 0.79) if time < 2 else (3, 0.2, 0.95), (0.1,) * 3)]
        things += [("mug", (0.2, 1.2, 0.05), (0.1,) * 3)]
        things += [("book", (0, -0.4, 0.76), (0.2, 0.15, 0.04))] * (time < 3)
        seen = (base(stamp) @ mount).inverse()
        found = [messages.detection(label, seen.point(at), size) for label, at, size in things]
        for each in found:
            each.bbox.center.orientation = messages("geometry_msgs/Quaternion", seen.orientation)
        records.append((time, "/tf", link(time, "odom", "base", base(time))))
        records.append((stamp, "/found", messages.detections(found, START + stamp, "eye_optical")))
    return records


def replay(*arguments):
    return CliRunner().invoke(main, ["replay", *map(str, arguments)])


@pytest.mark.parametrize("storage", ["SQLITE3", "MCAP"])
def test_only_what_changes_is_printed_while_the_camera_moves(write, drive, storage):
    result = replay(write(drive, storage))
    assert result.exit_code == 0
    first, moved, lost = (part.splitlines() for part in result.output.split("[")[1:])
    assert "mug_1: the mug on the table" in first and len(first) == 6
    assert 2 < float(moved[0].split()[0]) <= 2.5 and "mug_1: the mug on the counter" in moved
    assert lost[1:] == ["book_1: the book that I last saw on the table (out of view)"]


def test_json_has_every_expression_at_each_change(write, drive):
    last = json.loads(replay(write(drive), "--json").output)[-1]
    assert last["remembered"] == ["book_1"] and len(last["expressions"]) == 5


def test_it_needs_neither_ros_nor_torch(write, drive):
    absent = ["rclpy", "tf2_ros", "vision_msgs", "std_msgs", "spatial_ref_msgs", "torch"]
    program = f"""import sys; sys.modules.update(dict.fromkeys({absent}))
from spatial_ref.cli.main import main; main()"""
    line = [sys.executable, "-c", program, "replay", write(drive)]
    assert "mug_1: the mug on the counter" in subprocess.check_output(line, text=True)


def test_a_humble_bag_has_no_definitions(write, drive):
    (file,) = write(drive).glob("*.db3")
    database = sqlite3.connect(file)
    database.executescript("DROP TABLE message_definitions; UPDATE schema SET schema_version = 3")
    database.close()
    assert "mug_1: the mug on the counter" in replay(file.parent).output


def test_a_preset_names_classes_and_a_file_adds_furniture(write, messages, tmp_path):
    (tmp_path / "room.yaml").write_text(
        "objects: [{id: desk, type: desk, position: [0, 0, 0.37], size: [1, 1, 0.74]}]"
    )
    (tmp_path / "mine.yaml").write_text("scene_node: {ros__parameters: {class_names: [mug]}}")
    found = [messages.detection("0", at) for at in ((0, 0, 0.79), (2, 0, 0.05))]
    bag = write([(0, "/found", messages.detections(found))])
    assert "class_names" in replay(bag).output
    result = replay(
        bag, "--detector", tmp_path / "mine.yaml", "--furniture", tmp_path / "room.yaml"
    )
    assert "mug_1: the mug on the desk" in result.output


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--topic", "/fond"], "Did you mean '/found'?"),
        (["--detector", "depthia"], "Did you mean 'depthai'?"),
        (["--image", "/rgb"], "no images on '/rgb'"),
        (["--fixed-frame", "map"], "from 'eye_optical' to 'map'"),
    ],
)
def test_a_wrong_option_is_explained(write, drive, options, reason):
    result = replay(write(drive), *options)
    assert result.exit_code == 2 and reason in result.output


def test_a_frame_that_never_appears_is_a_warning(write, drive):
    result = replay(write(drive), "--person-frame", "head", "--robot-frame", "eye_optical")
    assert result.exit_code == 0 and result.output.count("Warning") == 1
    assert "No transform from 'head' to 'odom'" in result.output


def test_a_bag_without_detections_lists_what_it_has(write, drive):
    result = replay(write(drive[:2]))
    assert result.exit_code == 2 and "tf2_msgs/msg/TFMessage" in result.output

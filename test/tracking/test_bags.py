"""Bags as robots leave them: each replays what it holds, or names the cause and the remedy."""

import math
import random
import shutil
import sqlite3
from pathlib import Path

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main

mcap_writer = pytest.importorskip("mcap.writer")
rosbag1 = pytest.importorskip("rosbags.rosbag1")
typesys = pytest.importorskip("rosbags.typesys")
zstandard = pytest.importorskip("zstandard")

from spatial_ref.perception.bags.decoding import assumed_types  # noqa: E402

START = 1.7e9
THINGS = [
    ("table", (0, 0, 0.37), (1, 1.4, 0.74)),
    ("mug", (0, 0.5, 0.79), (0.1, 0.1, 0.1)),
    ("mug", (0.2, 2.2, 0.05), (0.1, 0.1, 0.1)),
]
FOUND = "mug_1: the mug on the table"
STORAGES = pytest.mark.parametrize("storage", ["SQLITE3", "MCAP"])


def replay(*arguments):
    return CliRunner().invoke(main, ["replay", *map(str, arguments)])


@pytest.fixture
def link(messages):
    def link(time, parent, child, position=(0, 0, 0), turn=(0, 0, 0, 1)):
        transform = [messages.header(START + time, parent), child, [position, turn]]
        return messages("tf2_msgs/TFMessage", [[transform]])

    return link


@pytest.fixture
def recording(messages, link):
    """Return the records of a robot that stands at `x` and sees a table and two mugs."""

    def record(space="", x=0.0, things=THINGS, steps=10):
        records = [(0, f"{space}/tf_static", link(0, "base", "camera_link"))]
        found = [messages.detection(*each) for each in things]
        for time in (step / 10 for step in range(steps)):
            records.append((time, f"{space}/tf", link(time, "odom", "base", (x, 0, 0))))
            seen = messages.detections(found, START + time, "camera_link")
            records.append((time + 0.01, f"{space}/found", seen))
        return records

    return record


def only_file(bag):
    (file,) = bag.glob("bag*")
    return file


def edit(bag, script):
    database = sqlite3.connect(only_file(bag))
    database.executescript(script)
    database.close()
    return bag


def write_mcap(path, store, records, extra=(), **options):
    """Write with MCAP's own library. Each of `extra` is a schema that has one message."""
    with path.open("wb") as file:
        writer, channels = mcap_writer.Writer(file, **options), {}
        writer.start("ros2")
        for number, schema in enumerate(extra):
            channel = writer.register_channel(f"/x{number}", "cdr", writer.register_schema(*schema))
            writer.add_message(channel, round(START * 1e9), b"\0\1\0\0", 0)
        for time, topic, message in records:
            kind = message.__msgtype__
            if topic not in channels:
                text = store.generate_msgdef(kind, ros_version=2)[0].encode()
                schema = writer.register_schema(kind, "ros2msg", text)
                channels[topic] = writer.register_channel(topic, "cdr", schema)
            data = bytes(store.serialize_cdr(message, kind))
            writer.add_message(channels[topic], round((START + time) * 1e9), data, 0)
        writer.finish()
    return path


def test_topics_that_cannot_be_parsed_are_no_obstacle(messages, recording, tmp_path):
    extra = [
        ("std_srvs/srv/Trigger_Event", "ros2msg", b"---\nbool success"),
        ("mine/msg/Secret", "unknown", b""),
        ("mine/msg/Odd", "ros2msg", b"not a definition!"),
        ("std_msgs/msg/Header", "ros2msg", b"int8 another_release"),
    ]
    result = replay(write_mcap(tmp_path / "a.mcap", messages.store, recording(), extra))
    assert FOUND in result.output and "Warning" not in result.output


def test_a_definition_that_the_recorder_did_not_find_is_assumed(write, recording):
    script = "UPDATE message_definitions SET encoding = 'unknown', encoded_message_definition = ''"
    assert FOUND in replay(edit(write(recording()), script)).output


def test_yolo_ros_on_humble(write, messages, monkeypatch):
    monkeypatch.setattr(messages, "store", assumed_types())
    found = [
        {"class_name": label, "score": 0.9, "bbox3d": [[at], size, "map"]}
        for label, at, size in THINGS
    ]
    bag = write([(0, "/yolo", messages("yolo_msgs/DetectionArray", [messages.header(), found]))])
    assert FOUND in replay(edit(bag, "DROP TABLE message_definitions")).output


def test_our_own_messages_are_assumed_as_they_are_defined():
    for name in ("Scene", "SceneObject", "Attribute", "Fact", "Viewpoint"):
        text = (Path(__file__).parents[2] / "interfaces" / "msg" / f"{name}.msg").read_text()
        for kind, fields in typesys.get_types_from_msg(
            text, f"spatial_ref_msgs/msg/{name}"
        ).items():
            assert assumed_types().fielddefs[kind] == fields


def test_a_needed_type_without_a_definition_is_named(write, messages):
    bag = write([(0, "/scene", messages("moveit_msgs/PlanningScene"))])
    result = replay(edit(bag, "DROP TABLE message_definitions"))
    assert result.exit_code == 2 and "moveit_msgs/msg/PlanningScene" in result.output
    assert "ros2 bag convert" in result.output


def test_one_damaged_message_leaves_the_others(write, recording):
    result = replay(edit(write(recording()), "UPDATE messages SET data = x'000100' WHERE id = 3"))
    assert FOUND in result.output and "Messages on /found are left out" in result.output


@STORAGES
@pytest.mark.parametrize("metadata", [None, "", "rosbag2_bagfile_information: {"])
def test_metadata_is_not_needed(write, recording, storage, metadata):
    path = write(recording(), storage) / "metadata.yaml"
    path.unlink() if metadata is None else path.write_text(metadata)
    assert FOUND in replay(path.parent).output


@STORAGES
def test_a_lone_compressed_file(write, recording, storage, tmp_path):
    file = only_file(write(recording(), storage))
    (lone := tmp_path / f"{file.name}.zstd").write_bytes(zstandard.compress(file.read_bytes()))
    assert FOUND in replay(lone).output


def test_messages_that_are_compressed_one_by_one(write, recording):
    database = sqlite3.connect(only_file(bag := write(recording())))
    database.create_function("pack", 1, zstandard.compress)
    database.executescript("UPDATE messages SET data = pack(data)")
    database.close()
    assert FOUND in replay(bag).output


@STORAGES
def test_a_bag_that_is_cut_off_replays_what_it_holds(write, recording, storage):
    file = only_file(write(recording(steps=100), storage))
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 6 // 10])
    result = replay(file.parent)
    assert FOUND in result.output and f"{file.name} is cut off" in result.output


@pytest.mark.parametrize("compression", ["ZSTD", "LZ4"])
def test_a_cut_among_compressed_chunks(messages, recording, tmp_path, compression):
    options = {"compression": mcap_writer.CompressionType[compression], "chunk_size": 4000}
    file = write_mcap(tmp_path / "a.mcap", messages.store, recording(steps=50), **options)
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert FOUND in replay(file).output


@STORAGES
def test_no_cut_or_scratch_gives_a_traceback(write, recording, storage):
    file, rng = only_file(write(recording(steps=4), storage)), random.Random(0)
    whole = file.read_bytes()
    for at in (0, 5, 100, *rng.sample(range(len(whole)), 8)):
        for rest in (b"", rng.randbytes(8) + whole[at + 8 :]):
            file.write_bytes(whole[:at] + rest)
            assert replay(file).exit_code in (0, 2)


def test_a_killed_recorder_leaves_its_messages_in_the_log(write, recording, tmp_path):
    database = sqlite3.connect(only_file(bag := write(recording())))
    database.executescript(
        """CREATE TEMP TABLE kept AS SELECT * FROM messages; DELETE FROM messages;
        PRAGMA journal_mode = WAL; INSERT INTO messages SELECT * FROM kept"""
    )
    left = shutil.copytree(bag, tmp_path / "left")
    database.close()
    before = {each: each.read_bytes() for each in left.iterdir()}
    assert FOUND in replay(left).output
    assert before == {each: each.read_bytes() for each in left.iterdir()}


def test_a_split_bag_plays_in_order_and_names_a_missing_part(messages, recording, tmp_path):
    records = recording(steps=20)
    write_mcap(tmp_path / "a_9.mcap", messages.store, records[:9])
    write_mcap(tmp_path / "a_10.mcap", messages.store, records[9:])
    (tmp_path / "metadata.yaml").write_text(
        "rosbag2_bagfile_information: {relative_file_paths: [a_9.mcap, a_10.mcap, a_11.mcap]}"
    )
    result = replay(tmp_path)
    assert FOUND in result.output and result.output.count("Warning") == 1
    assert "a_11.mcap is missing" in result.output


def test_what_is_no_bag_is_told_what_a_bag_is(tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    for path in (tmp_path, tmp_path / "notes.txt"):
        assert "Give a bag's folder" in replay(path).output


def test_a_noetic_bag(messages, monkeypatch, tmp_path):
    store = typesys.get_typestore(typesys.Stores.ROS1_NOETIC)
    for name, text in {
        "BoundingBox3D": "geometry_msgs/Pose center\ngeometry_msgs/Vector3 size",
        "Result": "int64 id\nfloat64 score\ngeometry_msgs/PoseWithCovariance pose",
        "Detection3D": "Header header\nResult[] results\nBoundingBox3D bbox",
        "Detection3DArray": "Header header\nDetection3D[] detections",
    }.items():
        store.register(typesys.get_types_from_msg(text, f"vision_msgs/msg/{name}"))
    monkeypatch.setattr(messages, "store", store)
    numbers = {"table": 60, "mug": 41}
    found = [{"results": [[numbers[name], 0.9]], "bbox": [[at], size]} for name, at, size in THINGS]
    array = messages("vision_msgs/Detection3DArray", [{"frame_id": "/map"}, found])
    with rosbag1.Writer(bag := tmp_path / "old.bag") as writer:
        for topic, each in {"/found": array, "/info": messages("sensor_msgs/CameraInfo")}.items():
            connection = writer.add_connection(topic, each.__msgtype__, typestore=store)
            writer.write(connection, 10**9, store.serialize_ros1(each, each.__msgtype__))
    names = [{60: "table", 41: "mug"}.get(number, "thing") for number in range(61)]
    (mine := tmp_path / "mine.yaml").write_text(
        f"/**: {{ros__parameters: {{class_names: {names}}}}}"
    )
    assert FOUND in replay(bag, "--detector", mine).output
    bag.write_bytes(bag.read_bytes()[:5000])
    assert "rosbag reindex" in replay(bag).output


@pytest.mark.parametrize(
    ("fault", "reason"),
    [({"position": (math.nan, 0, 0)}, "NaN"), ({"turn": (0, 0, 3, 3)}, "not of length 1")],
)
def test_transforms_that_tf2_would_ignore_are_ignored(write, recording, link, fault, reason):
    records = recording(steps=40)
    for index in range(21, 61, 2):
        time = records[index][0]
        records[index] = (time, "/tf", link(time, "odom", "base", **fault))
    result = replay(write(records))
    assert FOUND in result.output and "mug_3" not in result.output
    assert "from 'odom' to 'base' are left out" in result.output and reason in result.output


def test_without_tf_static_the_camera_is_not_taken_for_the_world(write, recording):
    result = replay(write(recording()[1:]))
    assert result.exit_code == 2 and "/tf_static" in result.output
    assert "from 'camera_link' to 'odom'" in result.output


def test_without_any_transform_the_assumption_is_stated(write, recording):
    bag = write([each for each in recording() if each[1] == "/found"])
    assert FOUND in (output := replay(bag).output) and "taken to stand still" in output
    assert "Warning" not in replay(bag, "--fixed-frame", "camera_link").output


def test_a_second_robot_with_the_same_frames_is_kept_apart(write, recording):
    other = recording("/b", 5.0, [("vase", (1, 0, 0.1), (0.1, 0.1, 0.2))])
    bag = write(sorted(recording() + other, key=lambda record: record[0]))
    output = replay(bag).output
    assert FOUND in output and "vase" not in output and "--tf /b/tf" in output
    for options in (["--tf", "/b/tf"], ["--topic", "/b/found"]):
        assert "vase_1" in (output := replay(bag, *options).output) and "mug" not in output
    assert "Did you mean '/b/tf'" in replay(bag, "--tf", "/bb/tf").output


def test_one_tree_may_be_spread_over_namespaces(write, recording):
    records = [(t, "/arm/tf_static" if "static" in name else name, m) for t, name, m in recording()]
    assert FOUND in (output := replay(write(records)).output) and "Warning" not in output


def test_a_frame_with_two_parents_is_reported(write, recording, link):
    records = [*recording(), (1, "/tf", link(1, "map", "base"))]
    assert "'base' has two parents" in replay(write(records)).output

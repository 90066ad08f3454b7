"""Messages built from their definitions with rosbags, and a `Perception` to send them to."""

from pathlib import Path

import numpy as np
import pytest
import yaml

from spatial_ref import Scene, Situation
from spatial_ref.perception.bags.bag import default_types
from spatial_ref.perception.bags.parameters import tracker_parameters
from spatial_ref.perception.poses import Pose
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.world.pipeline import Perception

HERE = Path(__file__).parent
BAG_START = 1.7e9
MUG = (0.08, 0.08, 0.1)
OPTICAL = Pose(orientation=(-0.5, 0.5, -0.5, 0.5))


class Messages:
    """Builds any message from nested keywords. What is left out is zero, as in rclpy."""

    def __init__(self):
        typesys = pytest.importorskip("rosbags.typesys")
        self.store = default_types()
        definitions = yaml.safe_load((HERE / "definitions.yaml").read_text())
        texts = {name: "\n".join(lines) for name, lines in definitions.items()}
        for path in (HERE.parents[1] / "interfaces" / "msg").iterdir():
            texts[f"spatial_ref_msgs/msg/{path.stem}"] = path.read_text()
        types = {}
        for name, text in texts.items():
            types.update(typesys.get_types_from_msg(text, name))
        self.store.register(types)

    def __call__(self, name, values=(), **keywords):
        fields = dict(
            self.store.fielddefs[name := name.replace("/", "/msg/", name.count("/") == 1)][1]
        )
        given = dict(values if isinstance(values, dict) else zip(fields, values, strict=False))
        given.update(keywords)
        assert given.keys() <= fields.keys()
        parts = {key: self._value(*kind, given.get(key)) for key, kind in fields.items()}
        return self.store.types[name](**parts)

    def _value(self, node, detail, value):
        if node.name == "NAME":
            return value if hasattr(value, "__msgtype__") else self(detail, value or ())
        if node.name == "BASE":
            return value if value is not None else {"string": "", "bool": False}.get(detail[0], 0)
        (inner_node, inner), length = detail
        if inner_node.name == "BASE" and inner[0] != "string":
            zeros = [0] * length * (node.name == "ARRAY")
            return np.array(zeros if value is None else value, inner[0])
        return [self._value(inner_node, inner, each) for each in value or ()]

    def header(self, time=0.0, frame="map"):
        return self("std_msgs/Header", [divmod(round(time * 1e9), 10**9), frame])

    def detection(self, label, position, size=MUG, score=0.9, pose=(0, 0, 0), **fields):
        results = [] if label is None else [[[label, score], [[pose]]]]
        return self("vision_msgs/Detection3D", results=results, bbox=[[position], size], **fields)

    def detections(self, found, time=0.0, frame="map"):
        return self("vision_msgs/Detection3DArray", [self.header(time, frame), found])


class Robot:
    """A `Perception` with a clock, a table, and a camera that is 1 m up and looks along x."""

    camera = Pose((-1.5, 0, 1)) @ OPTICAL

    def __init__(self, messages, preset=None, **settings):
        table = {"id": "table", "type": "table", "position": [0, 0, 0.37], "size": [1, 1.4, 0.74]}
        settings = TrackerSettings(**(tracker_parameters(preset) if preset else {}), **settings)
        self.frames = {"camera_optical": lambda stamp: self.camera}
        self.perception = Perception(settings, self._lookup, Scene.from_dict({"objects": [table]}))
        self.now = 100.0
        self._messages = messages

    def _lookup(self, frame, stamp):
        return self.frames[frame](stamp) if frame in self.frames else None

    def seen_from_camera(self, position):
        return self.camera.inverse().point(position)

    def detect(self, found, frame="map", times=1):
        for _ in range(times):
            self.receive(self._messages.detections(found, self.now, frame))

    def receive(self, message):
        self.perception.receive_detections(message, self.now)
        self.wait(0.1)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.now += 0.05
            self.perception.scene(self.now)

    @property
    def scene(self):
        return self.perception.scene(self.now)

    @property
    def objects(self):
        return {each.id: each for each in self.scene.objects if each.id != "table"}

    @property
    def problems(self):
        return {kind.name: text for kind, text in self.perception.problems(self.now).items()}

    def where(self, name):
        return Situation(self.scene).locate(name).text


@pytest.fixture(scope="session")
def messages():
    return Messages()


@pytest.fixture
def robot_with(messages):
    return lambda preset=None, **settings: Robot(messages, preset, **settings)


@pytest.fixture
def robot(robot_with):
    return robot_with()


@pytest.fixture
def write(messages, tmp_path):
    rosbag2 = pytest.importorskip("rosbags.rosbag2")

    def write(records, storage="SQLITE3"):
        path, connections = tmp_path / "bag", {}
        plugin = rosbag2.StoragePlugin[storage]
        with rosbag2.Writer(path, version=9, storage_plugin=plugin) as writer:
            for time, topic, message in records:
                kind = message.__msgtype__
                if topic not in connections:
                    connections[topic] = writer.add_connection(
                        topic, kind, typestore=messages.store
                    )
                data = messages.store.serialize_cdr(message, kind)
                writer.write(connections[topic], round((BAG_START + time) * 1e9), data)
        return path

    return write

"""A rendered depth camera with 2D boxes: adding one to a world, and taking its frames."""

import contextlib
import re
import tempfile
import threading
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.camera import Camera
from spatial_ref.perception.poses import OPTICAL, Pose
from spatial_ref.ros.gazebo.client import Client
from spatial_ref.ros.gazebo.conventions import seconds
from spatial_ref.ros.gazebo.server import Server, running_gazebo

CAMERA = "depth_camera"  # the model, and the start of its topics
_UNLABELLED = ("ground_plane", "wall")  # detectors report neither
_KEPT_FRAMES = 4
_KEPT_POSES = 600
_MOST_A_SECOND = 1000
_BOXES = "detector/boxes"
_PARTS = {
    "image": "Image",
    "depth_image": "Image",
    "camera_info": "CameraInfo",
    _BOXES: "AnnotatedAxisAligned2DBox_V",
}
_SENSOR = """
<sensor name="{kind}" type="{kind}"><topic>{topic}</topic><update_rate>{rate}</update_rate>
  <always_on>true</always_on>
  <camera><horizontal_fov>1.1</horizontal_fov><box_type>2d</box_type>
    <image><width>640</width><height>480</height></image>
    <clip><near>0.2</near><far>8</far></clip></camera></sensor>"""
_MODEL = """
<model name="{name}"><pose>0 0 0 0 0 {yaw}</pose>
  <link name="eye"><pose>{mount}</pose><gravity>false</gravity>
    <inertial><mass>1</mass></inertial>{sensors}</link>
  <link name="hub"><gravity>false</gravity><inertial><mass>1e6</mass></inertial></link>
  <joint name="arm" type="fixed"><parent>hub</parent><child>eye</child></joint>
  {plugins}</model>"""


def _plugin(name: str, body: str = "") -> str:
    file = re.sub(r"(?<=.)(?=[A-Z])", "-", name).lower()
    return (
        f'<plugin filename="gz-sim-{file}-system" name="gz::sim::systems::{name}">{body}</plugin>'
    )


def add_camera(sdf: ElementTree.Element, rate: float, turn: float = 0.0) -> list[str]:
    """Put the camera in place of an SDF world's robot, and label the models. Return their names.

    With a `turn`, in radians a second, the camera circles the origin and looks in at it.
    """
    (world,) = sdf.findall("world")
    for robot in world.findall("model[@name='robot']"):
        world.remove(robot)
    for pose in world.findall("model[@name='person']/pose") if turn else ():
        pose.text = "-2.1 1.2 0 0 0 -0.5"  # out of the camera's way
    names = [""]  # label 0 is the background
    for model in world.findall("model"):
        if not (name := model.get("name", "")).startswith(_UNLABELLED):
            label = _plugin("Label", f"<label>{len(names)}</label>")
            model.append(ElementTree.fromstring(label))
            names.append(name)
    # The boxes' sensor publishes a wrong camera_info beside its topic, so that is kept apart.
    topics = {"rgbd_camera": CAMERA, "boundingbox_camera": f"{CAMERA}/{_BOXES}"}
    text = _MODEL.format(
        name=CAMERA,
        yaw=0.7 if turn else 0,
        mount="-1.6 0 1.45 0 0.42 0" if turn else "0 0 0 0 0 0",
        sensors="".join(_SENSOR.format(kind=k, topic=t, rate=rate) for k, t in topics.items()),
        plugins=_plugin("VelocityControl", f"<initial_angular>0 0 {turn}</initial_angular>"),
    )
    model = ElementTree.fromstring(text)
    model.set("canonical_link", "hub")
    world.append(model)
    if world.find("plugin[@name='gz::sim::systems::Sensors']") is None:
        world.append(ElementTree.fromstring(_plugin("Sensors")))
    return names


@dataclass(frozen=True)
class Rendered:
    """What the camera gave at one moment."""

    stamp: float  # seconds of simulated time
    camera: Camera
    image: NDArray[np.uint8]
    depth: NDArray[np.float32]  # metres; infinite beyond the camera's range
    boxes: list[tuple[int, tuple[float, float, float, float]]]  # a label, and x0, y0, x1, y1


class RenderedCamera:
    """Gathers the parts of each frame from the camera that `add_camera` adds."""

    def __init__(self, client: Client, world: str) -> None:
        self._lock = threading.Lock()
        self._parts: dict[float, dict[str, Any]] = {}
        self._poses: deque[tuple[float, Pose]] = deque(maxlen=_KEPT_POSES)
        for part, kind in _PARTS.items():
            client.subscribe(f"/{CAMERA}/{part}", kind, _MOST_A_SECOND, partial(self._take, part))
        topic = f"/world/{world}/dynamic_pose/info"
        client.subscribe(topic, "Pose_V", _MOST_A_SECOND, self._take_poses)

    def newest(self) -> Rendered | None:
        """Return the newest whole frame that has not been returned yet, if there is one."""
        with self._lock:
            for stamp in sorted(self._parts, reverse=True):
                parts = self._parts[stamp]
                if len(parts) == len(_PARTS) and (pose := self._pose_at(stamp)):
                    self._parts = {at: each for at, each in self._parts.items() if at > stamp}
                    return _rendered(stamp, pose, parts)
        return None

    def _take(self, part: str, message: Any) -> None:
        with self._lock:
            self._parts.setdefault(seconds(message), {})[part] = message
            if len(self._parts) > _KEPT_FRAMES:
                del self._parts[next(iter(self._parts))]

    def _take_poses(self, message: Any) -> None:
        poses = {each.name: each for each in message.pose if each.name in (CAMERA, "eye")}
        if len(poses) == 2:
            pose = Pose.from_message(poses[CAMERA]) @ Pose.from_message(poses["eye"]) @ OPTICAL
            with self._lock:
                self._poses.append((seconds(message), pose))

    def _pose_at(self, stamp: float) -> Pose | None:
        before = [each for each in self._poses if each[0] <= stamp]
        after = [each for each in self._poses if each[0] > stamp]
        if not (before and after):
            return None
        (start, first), (end, second) = before[-1], after[0]
        return first.towards(second, (stamp - start) / (end - start))


@contextlib.contextmanager
def rendering(sdf: ElementTree.Element) -> Iterator[tuple[Server, RenderedCamera]]:
    """Run a world that has the camera, without a display."""
    with tempfile.TemporaryDirectory() as folder:
        ElementTree.ElementTree(sdf).write(path := Path(folder, "world.sdf"))
        with running_gazebo(path, "--headless-rendering") as gazebo:
            yield gazebo, RenderedCamera(gazebo.client, gazebo.client.worlds()[0])


def _rendered(stamp: float, pose: Pose, parts: dict[str, Any]) -> Rendered:
    image, depth = parts["image"], parts["depth_image"]
    corners = [(e.label, e.box.min_corner, e.box.max_corner) for e in parts[_BOXES].annotated_box]
    fx, _, cx, _, fy, cy, *_ = parts["camera_info"].intrinsics.k
    return Rendered(
        stamp,
        Camera(fx, fy, cx, cy, depth.width, depth.height, pose.matrix()),
        np.frombuffer(image.data, np.uint8).reshape(image.height, image.width, 3),
        np.frombuffer(depth.data, np.float32).reshape(depth.height, depth.width),
        [(label, (low.x, low.y, high.x + 1, high.y + 1)) for label, low, high in corners],
    )

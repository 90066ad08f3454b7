"""The node that turns what detectors publish into one steady scene."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from builtin_interfaces.msg import Time
from sensor_msgs.msg import CameraInfo, Image
from spatial_ref_msgs import msg
from std_msgs.msg import Header
from vision_msgs.msg import LabelInfo

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.poses import read_stamp
from spatial_ref.perception.problems import Problem
from spatial_ref.perception.settings import TrackerSettings, setting
from spatial_ref.ros.inputs import Input
from spatial_ref.ros.messages import scene_to_message
from spatial_ref.ros.optional import interface
from spatial_ref.ros.parameters import declare
from spatial_ref.ros.planning_scene import follow_planning_scene
from spatial_ref.ros.qos import LATCHED, NEWEST
from spatial_ref.ros.running import BaseNode, run
from spatial_ref.ros.transforms import Transforms
from spatial_ref.ros.viewpoints import ViewpointSource
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene
from spatial_ref.world.pipeline import Perception

DETECTION_TYPES = ("vision_msgs/msg/Detection3DArray", "yolo_msgs/msg/DetectionArray")
_PERIOD = 0.05  # seconds; time alone confirms and forgets objects, and brings late transforms


@dataclass(frozen=True)
class SceneParameters:
    """Where the node's input comes from. The tracker's settings are parameters too."""

    detection_topics: tuple[str, ...] = setting(("detections",), "One topic for each detector.")
    detection_type: str = setting(DETECTION_TYPES[0], f"Their type; or {DETECTION_TYPES[1]}.")
    planning_scene_topic: str = setting("", "MoveIt's planning scene; empty: not used.")
    furniture: str = setting("", "A scene file of things that no detector reports.")
    person_frame: str = setting("", "The TF frame of the person's head; empty: use person_pose.")
    robot_frame: str = setting("", "The TF frame of the robot's head; empty: use robot_pose.")
    frame_timeout: float = setting(
        10.0, "Seconds after which those frames' last transforms are too old.", (0.1, 86400.0)
    )
    hri: bool = setting(False, "The person is the first tracked face of REP 155. Needs hri_msgs.")


class SceneNode(BaseNode):
    """Publishes `scene` whenever it changes, stamped like the message that changed it."""

    def __init__(self) -> None:
        super().__init__("scene_node")
        parameters = declare(self, SceneParameters)
        self._settings = settings = declare(self, TrackerSettings)
        furniture = None
        if parameters.furniture:
            furniture = load_scene(Path(parameters.furniture).expanduser())
        importlib.import_module("scipy.optimize")  # now, rather than during the first detections

        transforms = Transforms(self, settings.fixed_frame)
        self._perception = Perception(settings, transforms.lookup, furniture)
        timeout = parameters.frame_timeout
        self._person = ViewpointSource(self, transforms, "person", parameters.person_frame, timeout)
        self._robot = ViewpointSource(self, transforms, "robot", parameters.robot_frame, timeout)
        self._scene: Scene | None = None
        self._publisher = self.create_publisher(msg.Scene, "scene", LATCHED)
        self._subscribe(parameters)
        self.every(_PERIOD, self._publish_if_changed)

    def check(self) -> Mapping[str, object]:
        problems = self._perception.problems(self._now())
        for problem in Problem:
            if problem in problems:
                self.health.report(problem.name.lower(), problems[problem])
            else:
                self.health.clear(problem.name.lower())
        if not self._now():
            self.health.report("clock", "use_sim_time is set, but nothing publishes /clock.")
        return {"objects": len(self._scene.objects) if self._scene else 0}

    def _subscribe(self, parameters: SceneParameters) -> None:
        perception = self._perception
        if (name := parameters.detection_type) not in DETECTION_TYPES:
            raise SpatialRefError(
                f"detection_type is {name!r}. {suggestion(name, DETECTION_TYPES)}"
            )
        for topic in dict.fromkeys(parameters.detection_topics):
            self._track(interface(name, "detection_type"), topic, perception.receive_detections)
        self._track(msg.Scene, "objects", perception.receive_objects)

        self.create_subscription(LabelInfo, "label_info", self._take_label_info, LATCHED)
        Input(self, CameraInfo, "camera_info", perception.receive_camera_info)
        self.create_subscription(Image, "image", self._take_image, NEWEST)
        if topic := parameters.planning_scene_topic:
            follow_planning_scene(self, topic, self._take_planning_scene)
        if parameters.hri:
            faces = interface("hri_msgs/msg/IdsList", "hri")
            self.create_subscription(faces, "/humans/faces/tracked", self._take_faces, NEWEST)

    def _track(self, message_type: type, topic: str, receive: Callable[..., None]) -> None:
        def take(message: Any) -> None:
            receive(message, self._now(), source.topic)
            self._publish_if_changed(message.header.stamp)

        source = Input(self, message_type, topic, take)

    def _take_label_info(self, message: LabelInfo) -> None:
        self._perception.receive_label_info(message, self._now())

    def _take_image(self, message: Image) -> None:
        self._perception.receive_image(message, self._now())

    def _take_planning_scene(self, message: Any) -> None:
        self._perception.receive_planning_scene(message, self._now())

    def _take_faces(self, faces: Any) -> None:
        frames = [f"face_{name}" for name in faces.ids]
        if self._person.frame not in frames:
            self._person.frame = frames[0] if frames else ""

    def _publish_if_changed(self, stamp: Time | None = None) -> None:
        now = self._now()
        scene = self._perception.scene(now, self._person.viewpoint(now), self._robot.viewpoint(now))
        if scene is not self._scene:
            header = Header(frame_id=self._settings.fixed_frame, stamp=stamp or Time())
            if not read_stamp(header):
                header.stamp = self.get_clock().now().to_msg()
            self._publisher.publish(scene_to_message(scene, header))
            self._scene = scene

    def _now(self) -> float:
        return float(self.get_clock().now().nanoseconds * 1e-9)


def main() -> None:
    run(SceneNode)


if __name__ == "__main__":
    main()

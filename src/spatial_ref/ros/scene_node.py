"""The node that turns what detectors publish into one steady scene."""

import importlib
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from builtin_interfaces.msg import Time
from geometry_msgs.msg import PoseStamped
from sensor_msgs.msg import CameraInfo, Image
from spatial_ref_msgs import msg
from spatial_ref_msgs.srv import Forget, ForgetAll, Grasp, Release
from std_msgs.msg import Header
from vision_msgs.msg import LabelInfo

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.poses import read_stamp, read_vector
from spatial_ref.perception.problems import Problem
from spatial_ref.perception.settings import TrackerSettings, setting
from spatial_ref.ros.inputs import Input, LargeInput
from spatial_ref.ros.messages import object_to_message, scene_to_message
from spatial_ref.ros.optional import interface
from spatial_ref.ros.parameters import declare
from spatial_ref.ros.planning_scene import follow_planning_scene
from spatial_ref.ros.qos import FRAMES, LATCHED, NEWEST
from spatial_ref.ros.running import BaseNode, run
from spatial_ref.ros.splicing import Splicer
from spatial_ref.ros.transforms import Transforms
from spatial_ref.ros.viewpoints import ViewpointSource
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene
from spatial_ref.world.keeping import Keeper
from spatial_ref.world.pipeline import Perception

DETECTION_TYPES = ("vision_msgs/msg/Detection3DArray", "yolo_msgs/msg/DetectionArray")
DETECTION_2D_TYPES = ("vision_msgs/msg/Detection2DArray", DETECTION_TYPES[1])
_PERIOD = 0.05  # seconds; time alone confirms and forgets objects, and brings late transforms


@dataclass(frozen=True)
class SceneParameters:
    """Where the node's input comes from. The tracker's settings are parameters too."""

    detection_topics: tuple[str, ...] = setting(("detections",), "One topic for each detector.")
    detection_type: str = setting(DETECTION_TYPES[0], f"Their type; or {DETECTION_TYPES[1]}.")
    detection_2d_topic: str = setting("detections_2d", "A 2D detector's topic, to lift with depth.")
    detection_2d_type: str = setting(DETECTION_2D_TYPES[0], f"Its type; or {DETECTION_TYPES[1]}.")
    depth_topic: str = setting("depth", "The depth image, aligned to the colour image.")
    image_topic: str = setting("image", "The colour image.")
    camera_info_topic: str = setting("camera_info", "The colour camera's calibration.")
    planning_scene_topic: str = setting("", "MoveIt's planning scene; empty: not used.")
    furniture: str = setting("", "A scene file of rooms, and of things that no detector reports.")
    memory: str = setting("", "The file that keeps the world between runs; empty: none is kept.")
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
        for name in "ndimage", "optimize", "spatial.transform":  # not during the first frame
            importlib.import_module(f"scipy.{name}")

        self._keeper = Keeper(parameters.memory, furniture, settings)
        self._world = self._keeper.world
        self._transforms = transforms = Transforms(self, settings.fixed_frame)
        self._perception = Perception(settings, transforms.lookup, self._world)
        timeout = parameters.frame_timeout
        self._person = ViewpointSource(self, transforms, "person", parameters.person_frame, timeout)
        self._robot = ViewpointSource(self, transforms, "robot", parameters.robot_frame, timeout)
        self._scene: Scene | None = None
        self._splicer = Splicer("objects", object_to_message)
        self._publisher = self.create_publisher(msg.Scene, "scene", LATCHED)
        self._subscribe(parameters)
        self.every(_PERIOD, self._publish_if_changed)
        self.serve(Grasp, "grasp", self._changing(lambda request: self._world.grasp(request.id)))
        self.serve(Release, "release", self._changing(self._release))
        self.serve(Forget, "forget", self._changing(lambda request: self._world.forget(request.id)))
        self.serve(ForgetAll, "forget_all", self._changing(lambda _: self._world.forget_all()))

    def destroy_node(self) -> None:
        self._keeper.save()
        super().destroy_node()

    def check(self) -> Mapping[str, object]:
        problems = self._perception.problems(self._now())
        for problem in Problem:
            if problem in problems:
                self.health.report(problem.name.lower(), problems[problem])
            else:
                self.health.clear(problem.name.lower())
        if not self._now():
            self.health.report("clock", "use_sim_time is set, but nothing publishes /clock.")
        if self._keeper.problem:
            self.health.report("memory", self._keeper.problem)
        objects = self._scene.objects if self._scene else ()
        figures = {"objects": len(objects), "remembered": sum(each.remembered for each in objects)}
        return {**figures, **({"advice": text} if (text := self._perception.advice()) else {})}

    def _changing(self, change: Callable[[Any], None]) -> Callable[[Any, Any], None]:
        """Return a service's answer, by which time the change is published and saved."""

        def answer(request: Any, _: Any) -> None:
            self._publish_if_changed()  # so that the world's clock is up to date
            change(request)
            self._publish_if_changed()
            self._keeper.save()

        return answer

    def _release(self, request: Release.Request) -> None:
        header, point = request.position.header, read_vector(request.position.point)
        if not (header.frame_id or any(point)):
            self._world.release(request.id)
        elif pose := self._transforms.lookup(header.frame_id, read_stamp(header)):
            self._world.release(request.id, pose.point(point))
        else:
            fixed = self._settings.fixed_frame
            raise SpatialRefError(f"No transform from {header.frame_id!r} to {fixed!r}.")

    def _subscribe(self, parameters: SceneParameters) -> None:
        perception = self._perception
        boxes = _message_type("detection_type", parameters.detection_type, DETECTION_TYPES)
        for topic in dict.fromkeys(parameters.detection_topics):
            self._track(boxes, topic, perception.receive_detections)
        flat = _message_type("detection_2d_type", parameters.detection_2d_type, DETECTION_2D_TYPES)
        self._track(flat, parameters.detection_2d_topic, perception.receive_detections_2d)
        self._track(msg.Scene, "objects", perception.receive_objects)

        self.create_subscription(LabelInfo, "label_info", self._take_label_info, LATCHED)
        Input(self, CameraInfo, parameters.camera_info_topic, perception.receive_camera_info)
        self.create_subscription(PoseStamped, "pointing", self._take_pointing, NEWEST)
        LargeInput(self, Image, parameters.image_topic, self._take_image)
        LargeInput(self, Image, parameters.depth_topic, perception.receive_depth)
        self.create_subscription(PoseStamped, "camera_pose", perception.receive_camera_pose, FRAMES)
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

    def _take_pointing(self, message: PoseStamped) -> None:
        self._perception.receive_pointing(message, self._now())
        self._publish_if_changed()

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
        self._keeper.keep(scene, time.monotonic())
        if scene is not self._scene:
            header = Header(frame_id=self._settings.fixed_frame, stamp=stamp or Time())
            if not read_stamp(header):
                header.stamp = self.get_clock().now().to_msg()
            rest = scene.with_sound(objects=(), time=now)
            message = scene_to_message(rest, header, world=self._world.identity)
            self._publisher.publish(self._splicer.serialise(message, scene.objects))
            self._scene = scene

    def _now(self) -> float:
        return float(self.get_clock().now().nanoseconds * 1e-9)


def _message_type(parameter: str, name: str, choices: tuple[str, ...]) -> Any:
    if name not in choices:
        raise SpatialRefError(f"{parameter} is {name!r}. {suggestion(name, choices)}")
    return interface(name, parameter)


def main() -> None:
    run(SceneNode)


if __name__ == "__main__":
    main()

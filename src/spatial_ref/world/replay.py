"""A bag's messages go to the same `Perception` that scene_node runs."""

import functools
import posixpath
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.bags.bag import Bag
from spatial_ref.perception.bags.frames import RecordedFrames
from spatial_ref.perception.problems import Problem
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Scene, Viewpoint
from spatial_ref.world.pipeline import Perception

_DETECTIONS = ("vision_msgs/msg/Detection3DArray", "yolo_msgs/msg/DetectionArray")
_FLAT = "vision_msgs/msg/Detection2DArray"
_IMAGE = "sensor_msgs/msg/Image"
_OBJECTS = "spatial_ref_msgs/msg/Scene"
_PLANNING = ("moveit_msgs/msg/PlanningScene", "moveit_msgs/msg/CollisionObject")
_LABELS = "vision_msgs/msg/LabelInfo"
_POSE = "geometry_msgs/msg/PoseStamped"
_CAMERA_INFO = "sensor_msgs/msg/CameraInfo"
_TF = "tf2_msgs/msg/TFMessage"
_TICK = 0.1  # seconds between looks at the scene, where no detections prompt one


@dataclass(frozen=True)
class Selection:
    """What to use of a bag, besides the transforms and label_info."""

    topics: Collection[str] = ()  # empty: every detector's
    image: str = ""  # with the camera_info beside it
    person_frame: str = ""
    robot_frame: str = ""
    camera_info: str = ""  # the detector's; empty: the image's, or the only one there is
    depth: str = ""  # aligned to the image; empty: the only one there is, for 2D detections alone


def detector_topics(bag: Bag, wanted: Collection[str]) -> list[str]:
    """Return the topics that objects come on. A recorded `scene` is our own output."""
    usable = [
        name for name, kind in bag.types.items() if kind in (*_DETECTIONS, _OBJECTS, *_PLANNING)
    ]
    flat = [name for name, kind in bag.types.items() if kind == _FLAT]
    for name in wanted:
        if name not in (*usable, *flat):
            raise SpatialRefError(
                f"The bag has no detections on {name!r}. {suggestion(name, usable + flat)}"
            )
    inputs = [name for name in usable if bag.types[name] != _OBJECTS or not name.endswith("/scene")]
    if topics := list(wanted) or inputs or flat[:1] or usable:
        return topics
    found = ", ".join(sorted(set(bag.types.values()))) or "nothing"
    lack = f"The bag has no {_DETECTIONS[0]} or other detections; it has {found}."
    raise SpatialRefError(" ".join([lack, *bag.warnings()]))


class Replay:
    """Plays a bag as fast as it can be read, on the recorder's clock."""

    def __init__(
        self, bag: Bag, selection: Selection, settings: TrackerSettings, furniture: Scene | None
    ) -> None:
        self._bag = bag
        self._settings = settings
        self._frames = RecordedFrames(bag.warn)
        self._lookup = functools.partial(self._frames.lookup, settings.fixed_frame)
        self._perception = Perception(settings, self._lookup, furniture)
        self._detectors = detector_topics(bag, selection.topics)
        self._selection = selection = _with_depth(bag, selection, self._detectors)
        self._camera = _camera_topics(bag, selection)
        if selection.depth:
            poses = (name for name, kind in bag.types.items() if kind == _POSE)
            self._camera += [selection.depth, *(n for n in poses if n.endswith("/camera_pose"))]
        self._pointing = [
            name for name, kind in bag.types.items() if kind == _POSE and name.endswith("/pointing")
        ]
        self._scene = Scene()
        self._problems: dict[Problem, str] = {}
        self._never_placed = {selection.person_frame, selection.robot_frame} - {""}

    def warnings(self) -> list[str]:
        """Say why anything was missing from the scenes so far."""
        fixed = self._settings.fixed_frame
        frames = (
            f"No transform from {name!r} to {fixed!r}." for name in sorted(self._never_placed)
        )
        return [*self._bag.warnings(), *self._problems.values(), *frames]

    def scenes(self) -> Iterator[tuple[float, Scene]]:
        """Yield the scene whenever it changes, with the seconds since the recording began."""
        support = [name for name, kind in self._bag.types.items() if kind in (_TF, _LABELS)]
        support += self._pointing
        looked = 0.0
        for now, topic, message in self._bag.messages([*self._detectors, *self._camera, *support]):
            wait = _TICK
            while (looked := looked + wait) < now:  # ever more rarely, as a gap grows long
                yield from self._look(looked)
                wait *= 1.1
            looked -= wait
            try:
                self._receive(topic, message, now)
            except AttributeError as error:  # a bag brings its own definitions
                raise SpatialRefError(
                    f"{topic} has a release of {self._bag.types[topic]} without the field "
                    f"{error.name!r}. Record it with a later one, or pick others with --topic."
                ) from error
            if topic in self._detectors:
                yield from self._look(looked := now)
        problems = dict(self._problems)
        for wait in (_TICK, self._settings.confirm_time + 2 * _TICK):  # the last word stands
            yield from self._look(looked + wait)
        if self._scene.objects:  # most recordings end between a detection and its transform
            self._problems = problems

    def _receive(self, topic: str, message: Any, now: float) -> None:
        kind, perception = self._bag.types[topic], self._perception
        if kind == _TF:
            self._frames.add(message, static=topic.endswith("_static"))
        elif kind == _FLAT or (kind == _DETECTIONS[1] and self._selection.depth):
            perception.receive_detections_2d(message, now, topic)
        elif topic == self._selection.depth:
            perception.receive_depth(message)
        elif kind == _POSE and topic in self._camera:
            perception.receive_camera_pose(message)
        elif kind in _DETECTIONS:
            perception.receive_detections(message, now, topic)
        elif kind == _OBJECTS:
            perception.receive_objects(message, now, topic)
        elif kind in _PLANNING:
            perception.receive_planning_scene(message, now)
        elif kind == _LABELS:
            perception.receive_label_info(message, now)
        elif kind == _POSE:
            perception.receive_pointing(message, now)
        elif topic == self._selection.image:
            perception.receive_image(message, now)
        else:
            perception.receive_camera_info(message)

    def _look(self, now: float) -> Iterator[tuple[float, Scene]]:
        frames = (self._selection.person_frame, self._selection.robot_frame)
        scene = self._perception.scene(now, *map(self._viewpoint, frames))
        self._problems.pop(Problem.NO_DETECTIONS, None)
        self._problems.update(self._perception.problems(now))
        if scene != self._scene:
            self._scene = scene
            yield now, scene

    def _viewpoint(self, frame: str) -> Viewpoint | None:
        if not frame or (pose := self._lookup(frame.lstrip("/"), 0.0)) is None:
            return None
        self._never_placed.discard(frame)
        return pose.viewpoint()


def _with_depth(bag: Bag, selection: Selection, detectors: Collection[str]) -> Selection:
    """Fill in the depth image that 2D detections need, and the camera_info beside it."""
    images = [name for name, kind in bag.types.items() if kind == _IMAGE]
    depth = selection.depth
    if not depth and any(bag.types[name] == _FLAT for name in detectors):
        likely = [name for name in images if "aligned_depth" in name]
        if len(likely := likely or [name for name in images if "depth" in name]) != 1:
            raise SpatialRefError(f"2D detections need --depth TOPIC. {suggestion('', images)}")
        (depth,) = likely
    if not depth:
        return selection
    if depth not in images:
        raise SpatialRefError(f"The bag has no images on {depth!r}. {suggestion(depth, images)}")
    beside = posixpath.join(posixpath.dirname(depth), "camera_info")
    info = selection.camera_info or (beside if beside in bag.types and not selection.image else "")
    return replace(selection, depth=depth, camera_info=info)


def _camera_topics(bag: Bag, selection: Selection) -> list[str]:
    infos = [name for name, kind in bag.types.items() if kind == _CAMERA_INFO]
    if (wanted := selection.camera_info) and wanted not in infos:
        raise SpatialRefError(
            f"The bag has no camera_info on {wanted!r}. {suggestion(wanted, infos)}"
        )
    if selection.image:
        return [selection.image, _camera_info(bag, selection.image, wanted)]
    return [wanted] if wanted else infos if len(infos) == 1 else []


def _camera_info(bag: Bag, image: str, wanted: str) -> str:
    images = [name for name, kind in bag.types.items() if kind == _IMAGE]
    if image not in images:
        raise SpatialRefError(f"The bag has no images on {image!r}. {suggestion(image, images)}")
    topic = wanted or posixpath.join(posixpath.dirname(image), "camera_info")
    if bag.types.get(topic) != _CAMERA_INFO:
        raise SpatialRefError(f"The bag has no {topic} to go with {image}.")
    return topic

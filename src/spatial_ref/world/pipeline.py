"""Everything between the messages and the scene. scene_node and `replay` both run this."""

import math
from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from spatial_ref.perception.depth.feed import DepthFeed, Shot
from spatial_ref.perception.inbox import Batch, Inbox
from spatial_ref.perception.poses import Pose, read_stamp
from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.perception.readers.detections import DetectionReader
from spatial_ref.perception.readers.image_detections import read_image_detections
from spatial_ref.perception.readers.isaac import detector_of
from spatial_ref.perception.readers.objects import read_batch
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.perception.viewing import Viewer
from spatial_ref.scene.model import Pointing, Room, Scene, Viewpoint
from spatial_ref.world.look import Look
from spatial_ref.world.looking import Looks
from spatial_ref.world.planning import SOURCE, Planning
from spatial_ref.world.pointing import PointingRay
from spatial_ref.world.world import World

# Where a frame was in the fixed frame at a time (0 for the latest), or None if that is not known.
Lookup = Callable[[str, float], Pose | None]

_FIXED = Pose()
_TRANSFORM_DELAY = 0.5  # seconds that a transform may lag its detections before that is a problem
_CAMERA_DELAY = 0.2  # seconds that detections which can be placed wait for their camera's transform


def _stamp_of(message: Any) -> float:
    """Return the stamp of a detector's message, which may be only on its detections."""
    header = message.header
    if message.detections and not read_stamp(header):
        header = getattr(message.detections[0], "header", header)
    return read_stamp(header)


class Perception:
    """Takes messages as they arrive, with `now` on the receiver's clock, and gives the scene.

    A message whose transform has not arrived waits for it, so `lookup` should never block.
    In place of the furniture, a world that has it may be given.
    """

    def __init__(
        self, settings: TrackerSettings, lookup: Lookup, furniture: Scene | World | None = None
    ) -> None:
        self._settings = settings
        self._lookup = lookup
        self.world = furniture if isinstance(furniture, World) else World(furniture, settings)
        self._problems = Problems()
        self._inboxes: dict[str, Inbox] = {}
        self._readers: dict[str, DetectionReader] = {}
        self._sources: dict[str, str] = {}  # by detector: the first of its topics to be heard
        self._last_messages: dict[str, Any] = {}
        self._class_names: dict[str | None, dict[int, str]] = {
            None: dict(enumerate(settings.class_names))
        }
        self._viewpoints: dict[str, dict[str, Viewpoint]] = {}  # by source, and whose
        self._stuck_since: dict[str, float] = {}
        self._stated: dict[str, tuple[tuple[Room, ...], Pointing | None]] = {}  # by source
        self._planning: Planning | None = None
        self._looks = Looks(self._pose)
        self._pointing = PointingRay(settings.pointing_time, self._pose, self._problems)
        self._parts: tuple[Scene, tuple[Room, ...], Pointing | None] = Scene(), (), None
        self._scene = self._parts[0]
        self._feed = DepthFeed(self._pose, self._problems)
        self._flat_source = ""  # of the 2D detections, once any have come
        self._viewer = Viewer(settings.color_period, self._pose, self._problems)

    def receive_detections(self, message: Any, now: float, source: str = "detections") -> None:
        """Take a vision_msgs/Detection3DArray or a yolo_msgs/DetectionArray."""
        source = self._sources.setdefault(detector_of(source), source)
        if self._refuses(len(message.detections), now, source):
            return
        if source not in self._readers:
            self._readers[source] = DetectionReader(self._settings, self._problems)
        self._last_messages[source] = message
        names = self._class_names.get(source, self._class_names[None])
        by_frame = defaultdict(list)
        for frame, detection in self._readers[source].read(message, names):
            by_frame[frame].append(detection)
        self._queue(Batch(_stamp_of(message), message.header.frame_id, by_frame), now, source)

    def receive_detections_2d(
        self, message: Any, now: float, source: str = "detections_2d"
    ) -> None:
        """Take a vision_msgs/Detection2DArray or a yolo_msgs/DetectionArray, to be lifted."""
        if self._refuses(len(message.detections), now, source):
            return
        self._flat_source, self._inboxes[source].heard = source, now
        names = self._class_names.get(source, self._class_names[None])
        found = read_image_detections(message, names, self._settings, self._problems)
        self._feed.put(found, _stamp_of(message), now)

    def receive_depth(self, message: Any) -> None:
        """Take a sensor_msgs/Image of depth, aligned to the colour image."""
        self._feed.depths.add(message)

    def receive_camera_pose(self, message: Any) -> None:
        """Take a geometry_msgs/PoseStamped of the depth camera's optical frame, in place of TF."""
        self._feed.poses.add(message)

    def receive_objects(self, message: Any, now: float, source: str = "objects") -> None:
        """Take a spatial_ref_msgs/Scene, with its relations, viewpoints and boxless objects."""
        if not self._refuses(len(message.objects), now, source):
            self._queue(read_batch(message, self._settings, self._problems), now, source)

    def receive_planning_scene(self, message: Any, now: float) -> None:
        """Take a moveit_msgs/PlanningScene or CollisionObject."""
        self._problems.now = now
        self._planning = self._planning or Planning(
            self.world,
            self._problems,
            lambda frames: self._poses(frames, 0.0, SOURCE, self._problems.now),
        )
        self._planning.receive(message)

    def receive_pointing(self, message: Any, now: float) -> None:
        """Take a geometry_msgs/PoseStamped whose x axis is along the person's pointing ray."""
        self._pointing.receive(message, now)

    def receive_label_info(self, message: Any, now: float, source: str | None = None) -> None:
        """Take a vision_msgs/LabelInfo, for one source or for all that have none of their own."""
        names = {entry.class_id: entry.class_name for entry in message.class_map}
        if names != self._class_names.get(source):
            self._class_names[source] = names
            self._problems.solved(Problem.CLASS_NUMBERS)
            for name, last in self._last_messages.items():  # it may have been the only one
                self.receive_detections(last, now, name)

    def receive_camera_info(self, message: Any) -> None:
        """Take a sensor_msgs/CameraInfo."""
        self._viewer.camera_info = self._looks.camera_info = self._feed.camera_info = message

    def receive_image(self, message: Any, now: float) -> None:
        """Take a sensor_msgs/Image. Only one in each `color_period` is looked at."""
        self._problems.now = now
        self._feed.images.add(message)
        if not self._feed.depths:  # there may be no depth camera at all
            self._feed.images.drop_before(math.inf)
        if not self._feed.depths or self.world.uncolored():
            self._viewer.receive(message, now)

    def scene(
        self, now: float, person: Viewpoint | None = None, robot: Viewpoint | None = None
    ) -> Scene:
        """Return the scene: the very same object for as long as nothing has changed.

        Call it after each message and some ten times a second, since time alone changes things.
        """
        self._problems.now = now
        for source in self._inboxes:
            self._drain(source, now)
        if shot := self._feed.shot(now):
            self._lift(shot, now)
        if self._planning:
            self._planning.step()
        views = ChainMap(*self._viewpoints.values())
        person, robot = person or views.get("person"), robot or views.get("robot")
        scene = self.world.steady_scene(now, person, robot)
        if colors := self._viewer.step(scene, self.world.uncolored):
            self.world.see_colors(colors)
        return self._completed(scene, now)

    def advice(self) -> str:
        """Say what would let it see that things have gone, if anything is lacking."""
        return " ".join(dict.fromkeys(filter(None, self._looks.advice.values())))

    def problems(self, now: float) -> dict[Problem, str]:
        """Say why things are missing from the scene: a sentence for each reason."""
        self._problems.now = now
        if self._inboxes or self._planning:
            self._problems.solved(Problem.NO_DETECTIONS)
        else:
            self._problems.note(Problem.NO_DETECTIONS, "no message has arrived")
        if "optical" in self._settings.fixed_frame:
            self._problems.note(Problem.TILTED_FRAME, repr(self._settings.fixed_frame))
        self._problems.solved(Problem.SILENT)
        for source in self.world.silent_sources():
            # Messages that come but cannot be used have a reason of their own.
            if abs(now - self._inboxes[source].heard) >= self._settings.silence_time:
                self._problems.note(Problem.SILENT, source)
        # What was wrong with a detector's last message stays wrong until it sends another.
        last_heard = max((inbox.heard for inbox in self._inboxes.values()), default=None)
        return self._problems.recent(since=last_heard)

    def _completed(self, scene: Scene, now: float) -> Scene:
        """Add the pointing ray, and the rooms that messages state."""
        rooms = tuple(room for stated, _ in self._stated.values() for room in stated)
        rays = (self._pointing.ray(now), *(ray for _, ray in self._stated.values()))
        ray = next(filter(None, rays), None)
        if scene is not self._parts[0] or (rooms, ray) != self._parts[1:]:
            self._parts = scene, rooms, ray
            by_id = {r.id: r for r in (*rooms, *scene.rooms) if not self.world.has(r.id)}
            self._scene = scene.with_sound(rooms=tuple(by_id.values()), pointing=ray)
        return self._scene

    def _refuses(self, count: int, now: float, source: str) -> bool:
        self._problems.now = now
        self._inboxes.setdefault(source, Inbox(now))
        if too_many := count > self._settings.max_detections:
            self._inboxes[source].heard = now
            limit = self._settings.max_detections
            self._problems.note(Problem.TOO_MANY, f"{count} on {source}; the limit is {limit}")
        return too_many

    def _queue(self, batch: Batch, now: float, source: str) -> None:
        if self._inboxes[source].put(replace(batch, received=now), now):
            self._drain(source, now)
        else:
            self._problems.note(Problem.OUT_OF_ORDER, f"stamp {batch.stamp:.3f} on {source}")

    def _drain(self, source: str, now: float) -> None:
        """Track the waiting messages that can be placed, and give up on those before them."""
        waiting = self._inboxes[source].waiting
        for batch in list(waiting):
            poses = self._poses(batch.detections, batch.stamp, source, now)
            is_recent = abs(now - batch.received) < _CAMERA_DELAY
            if all(poses.values()) and not (is_recent and self._looks.is_waiting(batch)):
                while waiting.popleft() is not batch:
                    pass
                self._track(
                    batch, {frame: pose for frame, pose in poses.items() if pose}, source, now
                )

    def _poses(
        self, frames: Iterable[str], stamp: float, source: str, now: float
    ) -> dict[str, Pose | None]:
        poses = {frame: self._pose(frame, stamp) for frame in frames}
        if not (missing := [frame for frame, pose in poses.items() if pose is None]):
            self._stuck_since.pop(source, None)
        elif abs(now - self._stuck_since.setdefault(source, now)) >= _TRANSFORM_DELAY:
            example = f"from {missing[0]!r} to {self._settings.fixed_frame!r} at {stamp:.3f}"
            self._problems.note(Problem.NO_TRANSFORM, example)
        return poses

    def _pose(self, frame: str, stamp: float) -> Pose | None:
        frame = frame.lstrip("/")
        if frame not in ("", self._settings.fixed_frame):
            return self._problems.possible(self._lookup(frame, stamp), frame)
        return _FIXED

    def _lift(self, shot: Shot, now: float) -> None:
        look, faults = self.world.lift(shot.detections, Look(shot.camera, shot.depth), shot.image)
        for problem, example in faults:
            self._problems.note(problem, example)
        if look.lifted:
            self.world.update([], now, self._flat_source, look=look)

    def _track(self, batch: Batch, poses: dict[str, Pose], source: str, now: float) -> None:
        detections = [
            detection if poses[frame] is _FIXED else detection.transformed(poses[frame])
            for frame, in_frame in batch.detections.items()
            for detection in in_frame
        ]
        if (sensor := poses.get(batch.frame) or self._pose(batch.frame, batch.stamp)) is None:
            batch, sensor = replace(batch, frame=""), _FIXED
        look = self._looks.look(batch, sensor, source)
        view = None if sensor is _FIXED or look.camera else sensor.viewpoint()
        self.world.update(detections, now, source, view, look)
        known = (replace(each, box=each.box and sensor.box(each.box)) for each in batch.known)
        self.world.set_known(source, known, batch.relations)
        rooms, ray = batch.notes.rooms, batch.notes.pointing
        self._stated[source] = tuple(map(sensor.room, rooms)), ray and sensor.ray(ray)
        self._viewpoints[source] = {who: sensor.view(at) for who, at in batch.viewpoints.items()}

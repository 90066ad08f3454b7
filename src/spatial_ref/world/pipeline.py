"""Everything between the messages and the scene. scene_node and `replay` both run this."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from spatial_ref.perception.inbox import Batch, Inbox
from spatial_ref.perception.poses import Pose, read_stamp
from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.perception.readers.detections import DetectionReader
from spatial_ref.perception.readers.moveit import PlanningWorld
from spatial_ref.perception.readers.objects import read_batch
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.perception.viewing import Viewer
from spatial_ref.scene.model import Scene, Viewpoint
from spatial_ref.world.tracker import Tracker

# Where a frame was in the fixed frame at a time (0 for the latest), or None if that is not known.
Lookup = Callable[[str, float], Pose | None]

_FIXED = Pose()
_TRANSFORM_DELAY = 0.5  # seconds that a transform may lag its detections before that is a problem


class Perception:
    """Takes messages as they arrive, with `now` on the receiver's clock, and gives the scene.

    A message whose transform has not arrived waits for it, so `lookup` should never block.
    """

    def __init__(
        self, settings: TrackerSettings, lookup: Lookup, furniture: Scene | None = None
    ) -> None:
        self._settings = settings
        self._lookup = lookup
        self._tracker = Tracker(settings, furniture)
        self._problems = Problems()
        self._inboxes: dict[str, Inbox] = {}
        self._readers: dict[str, DetectionReader] = {}
        self._last_messages: dict[str, Any] = {}
        self._class_names: dict[str | None, dict[int, str]] = {
            None: dict(enumerate(settings.class_names))
        }
        self._viewpoints: dict[str, dict[str, Viewpoint]] = {}  # by source, and whose
        self._stuck_since: dict[str, float] = {}
        self._planning_world: PlanningWorld | None = None
        self._planning_world_is_placed = True
        self._viewer = Viewer(settings.color_period, self._pose, self._problems)

    def receive_detections(self, message: Any, now: float, source: str = "detections") -> None:
        """Take a vision_msgs/Detection3DArray or a yolo_msgs/DetectionArray."""
        if self._refuses(len(message.detections), now, source):
            return
        if source not in self._readers:
            self._readers[source] = DetectionReader(self._settings, self._problems)
        self._last_messages[source] = message
        names = self._class_names.get(source, self._class_names[None])
        by_frame = defaultdict(list)
        for frame, detection in self._readers[source].read(message, names):
            by_frame[frame].append(detection)
        header = message.header
        if message.detections and not read_stamp(header):
            header = getattr(message.detections[0], "header", header)
        self._queue(Batch(read_stamp(header), message.header.frame_id, by_frame), now, source)

    def receive_objects(self, message: Any, now: float, source: str = "objects") -> None:
        """Take a spatial_ref_msgs/Scene, with its relations, viewpoints and boxless objects."""
        if not self._refuses(len(message.objects), now, source):
            self._queue(read_batch(message, self._settings, self._problems), now, source)

    def receive_planning_scene(self, message: Any, now: float) -> None:
        """Take a moveit_msgs/PlanningScene or CollisionObject."""
        self._problems.now = now
        self._planning_world = self._planning_world or PlanningWorld(self._settings, self._problems)
        self._planning_world.apply(message)
        self._planning_world_is_placed = False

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
        self._viewer.camera_info = message

    def receive_image(self, message: Any, now: float) -> None:
        """Take a sensor_msgs/Image. Only one in each `color_period` is looked at."""
        self._problems.now = now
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
        if self._planning_world and not self._planning_world_is_placed:
            poses = self._poses(self._planning_world.frames(), 0.0, "planning scene", now)
            self._tracker.set_known("planning scene", self._planning_world.objects(poses.get))
            self._planning_world_is_placed = all(poses.values())
        views = ChainMap(*self._viewpoints.values())
        scene = self._tracker.scene(now, person or views.get("person"), robot or views.get("robot"))
        if colors := self._viewer.step(scene, self._tracker.uncolored):
            self._tracker.see_colors(colors)
        return scene

    def problems(self, now: float) -> dict[Problem, str]:
        """Say why things are missing from the scene: a sentence for each reason."""
        self._problems.now = now
        if self._inboxes or self._planning_world:
            self._problems.solved(Problem.NO_DETECTIONS)
        else:
            self._problems.note(Problem.NO_DETECTIONS, "no message has arrived")
        self._problems.solved(Problem.SILENT)
        for source in self._tracker.silent_sources():
            # Messages that come but cannot be used have a reason of their own.
            if abs(now - self._inboxes[source].heard) >= self._settings.silence_time:
                self._problems.note(Problem.SILENT, source)
        # What was wrong with a detector's last message stays wrong until it sends another.
        last_heard = max((inbox.heard for inbox in self._inboxes.values()), default=None)
        return self._problems.recent(since=last_heard)

    def _refuses(self, count: int, now: float, source: str) -> bool:
        self._problems.now = now
        self._inboxes.setdefault(source, Inbox(now))
        if too_many := count > self._settings.max_detections:
            self._inboxes[source].heard = now
            limit = self._settings.max_detections
            self._problems.note(Problem.TOO_MANY, f"{count} on {source}; the limit is {limit}")
        return too_many

    def _queue(self, batch: Batch, now: float, source: str) -> None:
        if self._inboxes[source].put(batch, now):
            self._drain(source, now)
        else:
            self._problems.note(Problem.OUT_OF_ORDER, f"stamp {batch.stamp:.3f} on {source}")

    def _drain(self, source: str, now: float) -> None:
        """Track the waiting messages that can be placed, and give up on those before them."""
        waiting = self._inboxes[source].waiting
        for batch in list(waiting):
            poses = self._poses(batch.detections, batch.stamp, source, now)
            if all(poses.values()):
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
        return _FIXED if frame in ("", self._settings.fixed_frame) else self._lookup(frame, stamp)

    def _track(self, batch: Batch, poses: dict[str, Pose], source: str, now: float) -> None:
        detections = [
            detection if poses[frame] is _FIXED else detection.transformed(poses[frame])
            for frame, in_frame in batch.detections.items()
            for detection in in_frame
        ]
        sensor = poses.get(batch.frame) or self._pose(batch.frame, batch.stamp) or _FIXED
        self._tracker.update(
            detections, now, source, None if sensor is _FIXED else sensor.viewpoint()
        )
        known = (replace(each, box=each.box and sensor.box(each.box)) for each in batch.known)
        self._tracker.set_known(source, known, batch.relations)
        self._viewpoints[source] = {who: sensor.view(at) for who, at in batch.viewpoints.items()}

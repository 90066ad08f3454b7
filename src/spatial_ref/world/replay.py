"""A bag's messages go to the same `Perception` that scene_node runs."""

import functools
from collections.abc import Iterator
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.bags.bag import Bag
from spatial_ref.perception.bags.frames import RecordedFrames
from spatial_ref.perception.bags.topics import (
    DETECTIONS,
    FLAT,
    LABELS,
    OBJECTS,
    PLANNING,
    POSE,
    TF,
    Selection,
    camera_topics,
    detector_topics,
    with_depth,
)
from spatial_ref.perception.problems import Problem
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Scene, Viewpoint
from spatial_ref.world.pipeline import Perception

_TICK = 0.1  # seconds between looks at the scene, where no detections prompt one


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
        self._selection = selection = with_depth(bag, selection, self._detectors)
        self._camera = camera_topics(bag, selection)
        if selection.depth:
            poses = bag.topics(POSE)
            self._camera += [selection.depth, *(n for n in poses if n.endswith("/camera_pose"))]
        self._pointing = [name for name in bag.topics(POSE) if name.endswith("/pointing")]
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
        support = self._bag.topics(TF, LABELS)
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
        if kind == TF:
            self._frames.add(message, static=topic.endswith("_static"))
        elif kind == FLAT or (kind == DETECTIONS[1] and self._selection.depth):
            perception.receive_detections_2d(message, now, topic)
        elif topic == self._selection.depth:
            perception.receive_depth(message)
        elif kind == POSE and topic in self._camera:
            perception.receive_camera_pose(message)
        elif kind in DETECTIONS:
            perception.receive_detections(message, now, topic)
        elif kind == OBJECTS:
            perception.receive_objects(message, now, topic)
        elif kind in PLANNING:
            perception.receive_planning_scene(message, now)
        elif kind == LABELS:
            perception.receive_label_info(message, now)
        elif kind == POSE:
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

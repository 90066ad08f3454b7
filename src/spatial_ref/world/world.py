"""The world as the robot believes it to be: what it sees now, and what it has seen."""

import logging
import math
import os
import uuid
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.camera import Camera
from spatial_ref.perception.colors import color_of, samples
from spatial_ref.perception.depth.faults import Fault
from spatial_ref.perception.depth.lifting import lift
from spatial_ref.perception.depth.sighting import ImageDetection
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.known import same_thing
from spatial_ref.perception.problems import Problem
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.fields import read_number, read_numbers, shown
from spatial_ref.scene.model import Box, Fact, Scene, SceneObject, Viewpoint, box_fault
from spatial_ref.world import storage
from spatial_ref.world.frames import read_detections, read_image, read_look
from spatial_ref.world.look import Look
from spatial_ref.world.steady import steady_viewpoint
from spatial_ref.world.track import Track
from spatial_ref.world.tracker import Tracker


class World:
    """A thing is kept, with its id, until the camera looks at its place and does not find it.

    Times are seconds on any one clock. Bad input raises SpatialRefError, and changes nothing.

    Args:
        known: furniture and rooms that no detector reports.
        settings: the thresholds of tracking.
    """

    def __init__(self, known: Scene | None = None, settings: TrackerSettings | None = None) -> None:
        if known is not None and not isinstance(known, Scene):
            raise SpatialRefError("a World takes a Scene: use load_scene or Scene.from_dict")
        self.settings = settings or TrackerSettings()
        self.identity = uuid.uuid4().hex  # an id means one thing for as long as this is the same
        self._tracker = Tracker(self.settings, known or Scene())
        self._scene = Scene()
        self._colored_at = -math.inf
        self.problems: tuple[str, ...] = ()  # why things of the last depth frame were left out
        self._logged: set[Problem] = set()

    def see(
        self,
        detections: Iterable[Mapping[str, Any]],
        time: float,
        camera: Camera | None = None,
        depth: ArrayLike | None = None,
        image: ArrayLike | None = None,
        *,
        source: str = "detections",
    ) -> None:
        """Take all that a detector finds in one frame, which may be nothing.

        Args:
            detections: each like an object of a scene file, with an optional `id` and `score`.
                With `depth`, `box2d` and perhaps `mask` may take the place of its box.
            camera: says which places are in view, so that a thing can be seen to have gone.
            depth: rows of metres; says which of those places are hidden.
            image: rows of (red, green, blue), to name colours from.
            source: tells one detector from another.
        """
        time, look = read_number(time, "time"), read_look(camera, depth)
        pixels = None if image is None else read_image(image, camera)
        boxed, flat = read_detections(detections, look, self.settings)
        earlier = self._tracker.sources.get(source)
        if flat or (not boxed and depth is not None and earlier and earlier.look.lifted):
            look, faults = self.lift(flat, look, pixels)
            self._report(faults)
            if look.lifted is None:
                return
        self.update(boxed, time, source, look=look)
        if pixels is not None and camera is not None:
            self._name_colors(pixels, camera)

    def scene(
        self, time: float, person: Viewpoint | None = None, robot: Viewpoint | None = None
    ) -> Scene:
        """Return the scene, with its `time` and the `last_seen` of all that has been seen."""
        time, tracker = read_number(time, "time"), self._tracker
        scene = self.steady_scene(time, person, robot)
        seen = {
            track.id: (time + tracker.clock_offset if track.held else track.evidence.seen_at)
            for track in tracker.things.active
        }
        objects = [
            replace(each, last_seen=seen[each.id] - tracker.clock_offset)
            if each.id in seen
            else each
            for each in scene.objects
        ]
        return scene.with_sound(objects=tuple(objects), time=time)

    def grasp(self, id: str, box: Box | None = None) -> None:
        """The robot has picked a thing up. It goes with the robot, or is at `box` if given."""
        if box and (fault := box_fault(box)):
            raise SpatialRefError(f"object {shown(id)}: {fault}")
        track, tracker = self._track(id), self._tracker
        track.confirmed = True
        tracker.things.activate(track)
        tracker.gripper.grasp(track, tracker.clock, box)
        tracker.history.link(track, None)
        tracker.history.reconsider(track)
        tracker.things.touch(track)

    def release(self, id: str, position: ArrayLike | None = None) -> None:
        """The robot has put a held thing down, with its centre at `position` or where it was."""
        track, tracker = self._tracker.things.by_id.get(id), self._tracker
        if track is None or not track.held:
            held = suggestion(id, (each.id for each in tracker.gripper.grips))
            raise SpatialRefError(f"the robot does not hold {shown(id)}. {held}")
        box = track.box
        if position is not None:
            box = replace(box, position=read_numbers(position, "position", "xyz"))
        if fault := box_fault(box):
            raise SpatialRefError(f"object {shown(id)}: {fault}")
        tracker.gripper.release(track)
        tracker.put_down(track, box)

    def forget(self, id: str) -> None:
        """Forget one thing. If it is seen again, it is a new one."""
        history = self._tracker.history
        departed = [track for track in history.departed if track.id == id]
        if track := self._tracker.things.by_id.get(id):
            self._tracker.gripper.release(track)
            history.drop(track)
        elif departed:
            history.departed.remove(departed[0])
        elif self._tracker.known.get(id):
            raise SpatialRefError(f"{shown(id)} is given, not remembered. Remove it at its source.")
        else:
            raise self._unknown(id)
        history.retract(id)

    def forget_all(self) -> None:
        """Forget everything that has been seen. Its ids are not given out again."""
        self._tracker.forget_all()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the world to a file, without people. A crash leaves the earlier file whole."""
        storage.write(path, self.record())

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        known: Scene | None = None,
        settings: TrackerSettings | None = None,
    ) -> "World":
        """Return a saved world, all of it out of view. `known` replaces what it was saved with."""
        world = cls(known, settings)
        world._tracker, world.identity = storage.read(path, known, settings)
        world.settings = world._tracker.settings
        return world

    # The rest is for callers that read messages themselves, as scene_node does.

    def lift(
        self, detections: Sequence[ImageDetection], look: Look, image: NDArray[np.uint8] | None
    ) -> tuple[Look, list[Fault]]:
        """Add what its depth shows to a look, for `update`. A refused frame adds nothing."""
        assert look.camera and look.depth is not None
        lifted = lift(detections, look.depth, look.camera, image, self._tracker.fusing.floor)
        return replace(look, lifted=lifted) if lifted.cloud else look, lifted.faults

    def update(
        self,
        detections: Sequence[Detection],
        time: float,
        source: str = "detections",
        view: Viewpoint | None = None,
        look: Look = Look(),  # noqa: B008
    ) -> None:
        """`see`, for detections that have been read. `view` is where the detector faces."""
        view = view or (look.eye.viewpoint() if look.eye else self._scene.robot)
        self._tracker.update(detections, time, source, view, look)

    def steady_scene(
        self, time: float, person: Viewpoint | None = None, robot: Viewpoint | None = None
    ) -> Scene:
        """Return the very same scene for as long as nothing has changed.

        So it has no `time`, and only what is out of view has a `last_seen`.
        """
        tracker, last = self._tracker, self._scene
        tracker.advance(time)
        given = tracker.furniture.placed
        head = steady_viewpoint(last.robot, robot or given.robot, self.settings)
        tracker.gripper.move(robot and head, is_head=True)
        objects, relations = tracker.known.with_tracked(tracker.objects())
        parts = {
            "objects": objects,
            "relations": relations,
            "person": steady_viewpoint(last.person, person or given.person, self.settings),
            "robot": head,
            "rooms": given.rooms,
            "changes": tracker.history.reported(tracker.clock_offset),
        }
        if any(new is not (old := getattr(last, key)) and new != old for key, new in parts.items()):
            self._scene = last.with_sound(**parts)
        return self._scene

    def set_known(
        self, source: str, objects: Iterable[SceneObject], relations: Iterable[Fact] = ()
    ) -> None:
        """Replace what a source states as fact. Like the furniture, it stays until withdrawn."""
        rooms = {room.id for room in self._tracker.furniture.given.rooms}
        self._tracker.known.set(source, (o for o in objects if o.id not in rooms), relations)

    def has(self, id: str) -> bool:
        """Is there an object with this id?"""
        return id in self._tracker.things.by_id or id in self._tracker.known.ids()

    def silent_sources(self) -> list[str]:
        """Return the detectors that were streaming and have stopped."""
        sources = self._tracker.sources.items()
        return [name for name, each in sources if each.is_silent(self._tracker.clock)]

    def uncolored(self) -> set[str]:
        """Return the ids of the objects in view whose colour no detector has given."""
        active = self._tracker.things.active  # those from depth have the colour of their own pixels
        return {track.id for track in active if track.color.shown is None and not track.views}

    def see_colors(self, colors: Mapping[str, str | None]) -> None:
        """Take the colours that one camera image shows, by id. None is mixed."""
        for name, color in colors.items():
            if track := self._tracker.things.by_id.get(name):
                track.see_color(color, self._tracker.clock)
                self._tracker.things.touch(track)

    def record(self) -> dict[str, Any]:
        """Return what `save` writes."""
        return storage.record(self._tracker, self.identity)

    @property
    def ids_given(self) -> int:
        """How many ids have been given out since the start or the load."""
        return self._tracker.identities.names.given

    def _report(self, faults: Sequence[Fault]) -> None:
        """A wrong unit or size is the caller's to mend. The rest is logged, once for each cause."""
        texts = [(problem, f"{problem.value} ({example}).") for problem, example in faults]
        for problem, text in texts:
            if problem in (Problem.DEPTH_UNIT, Problem.DEPTH_SIZE):
                raise SpatialRefError(text)
            if problem not in self._logged:
                self._logged.add(problem)
                logging.getLogger("spatial_ref").warning(text)
        self.problems = tuple(text for _, text in texts)

    def _name_colors(self, pixels: NDArray[np.uint8], camera: Camera) -> None:
        tracker = self._tracker
        if tracker.clock - self._colored_at < self.settings.color_period:
            return
        in_view = [(each.id, each.box) for each in tracker.known.objects()]
        in_view += [(track.id, track.box) for track in tracker.things.active]
        place = camera.placement.inverse().box
        boxes = {name: place(box) for name, box in in_view if name and box}
        if wanted := self.uncolored() & boxes.keys():
            self._colored_at = tracker.clock
            found = samples(pixels, camera.lens(*pixels.shape[1::-1]), boxes, wanted)
            colors = ((name, color_of(sample)) for name, sample in found)
            self.see_colors({name: color or None for name, color in colors if color is not None})

    def _track(self, name: str) -> Track:
        """Return the track with an id. A known object is given one, and is tracked from now on."""
        tracker = self._tracker
        if track := tracker.things.by_id.get(name):
            return track
        if (known := tracker.known.get(name)) is None:
            raise self._unknown(name)
        if known.box is None:
            raise SpatialRefError(f"{shown(name)} has no box, so it cannot be carried.")
        for track in tracker.things:
            if same_thing(track.scene_object(tracker.clock_offset), known):
                tracker.history.drop(track)
        found = Detection(known.type, known.box, color=known.color, attributes=known.attributes)
        track = Track(found, max(tracker.clock, 0.0), self.settings)
        tracker.things.rename(track, name)
        tracker.furniture.give_up(name)
        tracker.state_furniture()
        return track

    def _unknown(self, name: str) -> SpatialRefError:
        ids = [*self._tracker.things.by_id, *self._tracker.known.ids()]
        return SpatialRefError(f"no object has the id {shown(name)}. {suggestion(name, ids)}")

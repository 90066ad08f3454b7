"""MoveIt's world and what is attached to the robot, passed on to a `World`."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.poses import Pose
from spatial_ref.perception.problems import Problems
from spatial_ref.perception.readers.moveit import PlanningWorld
from spatial_ref.scene.model import Box
from spatial_ref.world.world import World

SOURCE = "planning scene"


class Planning:
    """`poses` gives the latest pose of each of some frames, where it is known."""

    def __init__(
        self,
        world: World,
        problems: Problems,
        poses: Callable[[Iterable[str]], dict[str, Pose | None]],
    ) -> None:
        self._world = world
        self._poses = poses
        self._planned = PlanningWorld(world.settings, problems)
        self._is_placed = True
        self._held: dict[str, Box | None] = {}

    def receive(self, message: Any) -> None:
        """Take a moveit_msgs/PlanningScene or CollisionObject."""
        self._planned.apply(message)
        self._is_placed = False

    def step(self) -> None:
        """Bring the world up to date, as far as the transforms allow."""
        if self._is_placed and not self._held:
            return
        poses = self._poses(self._planned.frames())
        self._carry(poses.get)  # first, while the world still knows what has just been picked up
        if not self._is_placed:
            objects = {each.id: each for each in self._planned.objects(poses.get)}
            self._world.set_known(SOURCE, objects.values())
            for name in self._held.keys() - self._planned.attached.keys():
                del self._held[name]
                with suppress(SpatialRefError):  # a service has released or forgotten it
                    self._world.release(name)
                    if name in objects:  # MoveIt says where it is again
                        self._world.forget(name)
            self._is_placed = all(poses.values())

    def _carry(self, pose_of: Callable[[str], Pose | None]) -> None:
        placed = {each.id: each for each in self._planned.held_objects(pose_of)}
        for name in self._planned.attached:
            item, last = placed.get(name), self._held.get(name)
            box = item.box if item else None
            if name in self._held and (box is None or (last and self._is_still(last, box))):
                continue
            with suppress(SpatialRefError):  # neither its shape nor an earlier place is known yet
                if item and not self._world.has(name):
                    self._world.set_known(SOURCE, [item])
                self._world.grasp(name, box)
                self._held[name] = box

    def _is_still(self, before: Box, now: Box) -> bool:
        settings, first = self._world.settings, Pose(before.position, before.orientation)
        second = Pose(now.position, now.orientation)
        return first.is_near(second, settings.min_move, settings.viewpoint_turn)

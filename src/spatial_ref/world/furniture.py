"""The known furniture and rooms, which shift with the map like everything else."""

from collections.abc import Sequence, Set
from dataclasses import replace

import numpy as np

from spatial_ref.perception.known import members
from spatial_ref.perception.poses import Pose
from spatial_ref.perception.solids import Solids
from spatial_ref.scene.model import Box, Scene
from spatial_ref.world.floor_plan import FloorPlan

_RESTING = 0.05  # metres between the bottom of a thing and the box that it is on


class Furniture:
    """A scene as it was `given`, and as it is `placed` after the shifts so far."""

    def __init__(self, given: Scene) -> None:
        self.given = given
        self.taken: set[str] = set()  # picked up by the robot, and tracked since
        self.place(Pose())

    def place(self, offset: Pose) -> None:
        """Put everything this far from where it was given."""
        self.offset, self.placed = offset, self._moved(offset)
        self.plan = FloorPlan(self.placed.rooms)

    def give_up(self, name: str) -> None:
        """Stop saying where an object is, if it is one of these."""
        if any(each.id == name for each in self.given.objects):
            self.taken.add(name)
            self.place(self.offset)

    def without(self, ids: Set[str]) -> Scene:
        """Return the given scene without some objects and their relations."""
        return replace(
            self.given,
            objects=tuple(each for each in self.given.objects if each.id not in ids),
            relations=tuple(fact for fact in self.given.relations if ids.isdisjoint(members(fact))),
        )

    def shift(self, shift: Pose, things: Sequence[Box]) -> None:
        """Follow a shift, unless more things now rest on the furniture as it was given.

        Then the robot was lost before, and has found itself again.
        """
        self.place(shift @ self.offset)
        if _resting(things, self.given) > _resting(things, self.placed):
            self.place(Pose())

    def _moved(self, offset: Pose) -> Scene:
        scene = self.without(self.taken)
        if offset == Pose():
            return scene
        objects = (replace(o, box=o.box and offset.box(o.box)) for o in scene.objects)
        return replace(scene, objects=tuple(objects), rooms=tuple(map(offset.room, scene.rooms)))


def _resting(things: Sequence[Box], furniture: Scene) -> int:
    if not (boxes := [each.box for each in furniture.objects if each.box]):
        return 0
    solids = Solids(boxes)
    bottoms = (np.subtract(box.position, (0, 0, box.size[2] / 2)) for box in things)
    return sum(int(solids.hold(bottom, _RESTING).sum()) for bottom in bottoms)

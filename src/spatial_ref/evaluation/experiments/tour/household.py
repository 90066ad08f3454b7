"""The true state of a flat, in which things are moved and removed, and of the robot's map."""

import cmath
import math
import random
from dataclasses import dataclass, replace

from spatial_ref.evaluation.experiments.tour.flat import SIDE, Flat
from spatial_ref.perception.poses import Pose
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Box, SceneObject

_PORTABLE = 0.41  # metres: the longest side of a thing that people move
_DRIFT = 0.01, 0.001  # metres and radians, for each square root of a metre driven
_JUMP = 0.3, 0.6, 0.03  # the least and the most metres of a loop closure, and its most radians


@dataclass
class Vacancy:
    """Where a thing was, or seemed to be, and the seconds that it has since been in plain view."""

    box: Box
    watched: float = 0.0


class Household:
    """`things` are as they are now. `pasts` has each earlier state, with the time that it ended."""

    def __init__(self, flat: Flat, rng: random.Random) -> None:
        self.things = {each.id: each for each in flat.objects}
        self.pasts: list[tuple[float, dict[str, SceneObject]]] = []
        self.disturbed: set[str] = set()
        self.portable = [each for each in flat.objects if is_portable(each)]
        self._rng = rng

    def at(self, time: float) -> int:
        """Return the number of the state at a time."""
        return sum(ended <= time for ended, _ in self.pasts)

    def state(self, number: int) -> dict[str, SceneObject]:
        """Return the things of a state."""
        return self.pasts[number][1] if number < len(self.pasts) else self.things

    def remove(self, item: SceneObject, now: float) -> None:
        """Take a thing away."""
        self.pasts.append((now, self.things))
        self.things = {name: each for name, each in self.things.items() if name != item.id}
        self.disturbed.add(item.id)

    def disturb(self, robot: complex, now: float) -> SceneObject | None:
        """Move a thing, or one time in four remove it, in rooms other than the robot's."""
        away = [each for each in self.things.values() if not _same_room(each, robot)]
        if not (portable := [each for each in away if is_portable(each)]):
            return None
        self.remove(item := self._rng.choice(portable), now)
        tops = [each for each in away if kind(each.type).surface]
        for _ in range(20 if tops and self._rng.random() < 0.75 else 0):
            box = self._on(item, self._rng.choice(tops))
            if not any(each.box and _collide(box, each.box) for each in self.things.values()):
                self.things[item.id] = replace(item, box=box)
                break
        return item

    def _on(self, item: SceneObject, top: SceneObject) -> Box:
        assert item.box and top.box
        x, y, _ = (
            middle + self._rng.uniform(-0.5, 0.5) * (side - own)
            for middle, side, own in zip(top.box.position, top.box.size, item.box.size, strict=True)
        )
        return Box((x, y, top.box.size[2] + item.box.size[2] / 2), item.box.size)


def is_portable(item: SceneObject) -> bool:
    """Is this a thing that people move about?"""
    return item.box is not None and max(item.box.size) < _PORTABLE


def _same_room(item: SceneObject, robot: complex) -> bool:
    x, y, _ = item.box.position if item.box else (0, 0, 0)
    return (x // SIDE, y // SIDE) == (robot.real // SIDE, robot.imag // SIDE)


def _collide(first: Box, second: Box) -> bool:
    sides = zip(first.position, second.position, first.size, second.size, strict=True)
    return all(abs(a - b) < (c + d) / 2 - 1e-6 for a, b, c, d in sides)


class Localisation:
    """Where the robot's map has the true frame: it drifts as the robot drives, and jumps."""

    def __init__(self, rng: random.Random) -> None:
        self.pose = Pose()
        self._rng = rng

    def drive(self, robot: complex, metres: float) -> None:
        """Let the error grow."""
        step, turn = (self._rng.gauss(0, rate * math.sqrt(metres)) for rate in _DRIFT)
        self._slip(robot, step * math.sqrt(2), turn)

    def jump(self, robot: complex) -> None:
        """Shift the map all at once."""
        least, most, turn = _JUMP
        self._slip(robot, self._rng.uniform(least, most), self._rng.uniform(-turn, turn))

    def _slip(self, robot: complex, metres: float, turn: float) -> None:
        offset = robot * (1 - cmath.rect(1, turn)) + cmath.rect(
            metres, self._rng.uniform(0, math.tau)
        )
        self.pose = self.pose @ Pose.level((offset.real, offset.imag, 0.0), turn)

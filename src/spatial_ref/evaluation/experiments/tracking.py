"""How steady the expressions of a room are under a noisy detector, and how soon a move shows."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.prepositions import RELATIONS
from spatial_ref.perception.detection import Detection
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Box, Scene, SceneObject, Vector
from spatial_ref.situation import Situation
from spatial_ref.world.world import World

MOVES = (0.1, 0.3, 1.0)  # metres, each made between two frames
_SETTLING = 1.0  # seconds from the first message, which are counted apart
PORTABLE = 0.4  # metres: the longest side of a thing that is moved
_ARRIVED = 0.05  # metres from the true place
_LONGEST_WAIT = 2.0  # seconds, for a move to show
_UNTRACKED_FRAMES = 5  # a room, for the baseline


@dataclass(frozen=True)
class Noise:
    """A detector that gives no ids and no colours, in no order."""

    rate: float = 30.0  # messages a second
    jitter: float = 0.01  # metres: the standard deviation of each coordinate and of each side
    dropped: float = 0.1  # the chance that an object is missing from a message

    def box(self, box: Box, rng: random.Random) -> Box:
        """Return one measurement of a box."""
        x, y, z, a, b, c = (rng.gauss(at, self.jitter) for at in (*box.position, *box.size))
        return Box((x, y, z), (abs(a), abs(b), abs(c)), box.orientation)

    def detect(self, objects: Iterable[SceneObject], rng: random.Random) -> list[Detection]:
        """Return one message's detections."""
        found = [
            Detection(item.type, self.box(item.box, rng))
            for item in objects
            if item.box and rng.random() >= self.dropped
        ]
        rng.shuffle(found)
        return found


@dataclass(frozen=True)
class Steadiness:
    """Shares are of all rooms together, and None where there was nothing to count.

    A frame changes if any expression in it does.
    """

    rooms: int
    frames: int
    changed: float
    changed_once_settled: float  # after the first second
    changed_in_worst_room: float
    changed_untracked: float  # with true ids and nothing dropped, but no smoothing
    rooms_with_every_object_once: int
    relations_stated: int
    relations_true: float | None  # in the room without noise
    moves: int
    moves_shown_in_half_a_second: float | None  # under the same id
    median_move_seconds: float | None  # also None if most moves never showed


class _Watch:
    """A tracker that watches one room."""

    def __init__(self, room: Scene, noise: Noise, rng: random.Random) -> None:
        self._room, self._noise, self._rng = room, noise, rng
        self._objects = {item.id: item for item in room.objects if item.box}
        self._world = World()
        self._frames = 0
        self.scene = Scene()

    def step(self) -> bool:
        """Pass one frame, and say whether the scene changed."""
        now, before = self._frames / self._noise.rate, self.scene
        self._frames += 1
        self._world.update(self._noise.detect(self._objects.values(), self._rng), now)
        self.scene = self._world.steady_scene(now, self._room.person, self._room.robot)
        return self.scene is not before

    def changing_frames(self, frames: int) -> list[int]:
        """Return the frames, after the first with objects, whose expressions are not as before."""
        changing: list[int] = []
        last: dict[str, str] = {}
        for frame in range(frames):
            if self.step():
                texts = _texts(self.scene)
                changing += [frame] * bool(last and texts != last)
                last = texts
        return changing

    def true_relations(self) -> list[bool]:
        """Judge each relation of the current expressions in the room as it really is."""
        truth = Situation(self._room)
        names = {item.id: _nearest(item, self._room.objects).id for item in self.scene.objects}
        return [
            truth.holds(
                names[target], name, [names[at] for at in ([to] if isinstance(to, str) else to)]
            )
            for description in Situation(self.scene).describe_all()
            for target, name, to in description.facts
            if name in RELATIONS
        ]

    def move(self, metres: float) -> float | None:
        """Move a small thing, if there is one, and return the seconds until its id is there."""
        small = [o for o in self._objects.values() if o.box and max(o.box.size) < PORTABLE]
        if not small:
            return None
        item, angle = self._rng.choice(small), self._rng.uniform(0, math.tau)
        if not self.scene.objects:  # nothing is tracked, so no id can follow it
            return math.inf
        assert item.box
        name, (x, y, z) = _nearest(item, self.scene.objects).id, item.box.position
        goal = (x + metres * math.cos(angle), y + metres * math.sin(angle), z)
        self._objects[item.id] = replace(item, box=replace(item.box, position=goal))
        arrived = math.inf
        for frame in range(1, round(_LONGEST_WAIT * self._noise.rate)):
            self.step()
            if any(o.id == name and _distance(o, goal) < _ARRIVED for o in self.scene.objects):
                arrived = min(arrived, frame / self._noise.rate)
        return arrived


def steadiness(
    scene_files: Iterable[Path], noise: Noise = Noise(), seconds: float = 20.0, seed: int = 0
) -> Steadiness:
    """Watch each room stand still for some seconds, and then move three things in turn."""
    frames, settling = round(seconds * noise.rate), round(_SETTLING * noise.rate)
    changes, untracked, whole, true, delays = [], [], 0, [], []
    for path in scene_files:
        room, rng = load_scene(path), random.Random(f"{seed} {path.name}")
        if not any(item.box for item in room.objects):
            raise SpatialRefError(f"{path}: there are no boxes to track.")
        watch = _Watch(room, noise, rng)
        changes.append(watch.changing_frames(frames))
        whole += len(watch.scene.objects) == sum(bool(item.box) for item in room.objects)
        true += watch.true_relations()
        delays += [delay for delay in map(watch.move, MOVES) if delay is not None]
        untracked += _untracked_changes(room, noise, rng)
    late = sum(frame >= settling for room_changes in changes for frame in room_changes)
    median = float(np.median(delays or [math.inf]))
    return Steadiness(
        rooms=len(changes),
        frames=frames * len(changes),
        changed=sum(map(len, changes)) / (frames * len(changes)),
        changed_once_settled=late / ((frames - settling) * len(changes)),
        changed_in_worst_room=max(map(len, changes)) / frames,
        changed_untracked=float(np.mean(untracked)),
        rooms_with_every_object_once=whole,
        relations_stated=len(true),
        relations_true=_share(true),
        moves=len(delays),
        moves_shown_in_half_a_second=_share([delay <= 0.5 for delay in delays]),
        median_move_seconds=median if math.isfinite(median) else None,
    )


def _share(flags: Sequence[bool]) -> float | None:
    return sum(flags) / len(flags) if flags else None


def _untracked_changes(room: Scene, noise: Noise, rng: random.Random) -> list[bool]:
    texts = []
    for _ in range(_UNTRACKED_FRAMES + 1):
        seen = (SceneObject(o.id, o.type, noise.box(o.box, rng)) for o in room.objects if o.box)
        texts.append(_texts(Scene(tuple(seen), (), room.person, room.robot)))
    return [before != after for before, after in pairwise(texts)]


def _texts(scene: Scene) -> dict[str, str]:
    return {each.id: each.text for each in Situation(scene).describe_all()}


def _distance(item: SceneObject, place: Vector) -> float:
    return math.dist(item.box.position, place) if item.box else math.inf


def _nearest(item: SceneObject, others: Sequence[SceneObject]) -> SceneObject:
    assert item.box
    place = item.box.position
    return min(others, key=lambda other: (other.type != item.type, _distance(other, place)))

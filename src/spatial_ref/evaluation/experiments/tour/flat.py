"""Seeded flats of several rooms, with walls, doorways and furniture, and a route through them."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from spatial_ref.evaluation.benchmark.rooms import furnished
from spatial_ref.resources import shipped_yaml
from spatial_ref.scene.model import Box, Room, SceneObject

SIDE = 5.0  # metres, of each room
_DOOR, _WALL, _HEIGHT = 0.9, 0.1, 2.5
_SPEED, _TURN_RATE = 0.4, 0.6  # metres and radians a second
_GAZE = 2.0, 7.0  # seconds for which the robot looks at a piece of furniture
_PIECES = tuple(complex(x, y) for x, y in product((-1.6, 1.6), (-1.4, 1.4)))  # from the middle


@dataclass(frozen=True)
class Flat:
    """Rooms in a grid, with a doorway in the middle of each wall between two."""

    middles: tuple[complex, ...]
    rooms: tuple[Room, ...]
    walls: tuple[Box, ...]
    objects: tuple[SceneObject, ...]


@dataclass(frozen=True)
class Stance:
    """Where the robot is, and for how many more seconds it stays so."""

    place: complex
    yaw: float
    rests_for: float = 0.0


def random_flat(rng: random.Random) -> Flat:
    """Return four or six rooms, each with four pieces of furniture and the things on them."""
    stock = shipped_yaml("evaluation/benchmark/furnishings.yaml")
    cells = product(range(rng.choice((2, 3))), range(2))
    middles = tuple(SIDE * complex(column + 0.5, row + 0.5) for column, row in cells)
    placed = [
        each
        for at in (middle + offset for middle in middles for offset in _PIECES)
        for each in furnished(rng.choice(stock["furniture"]), at.real, at.imag, stock, rng)
    ]
    objects = (
        SceneObject(f"true_{n}", label, Box(at, size)) for n, (label, at, size) in enumerate(placed)
    )
    rooms: list[Room] = []
    walls: list[Box] = []
    for number, middle in enumerate(middles):
        corners = [middle + SIDE / 2 * (1 + 1j) * 1j**turn for turn in range(4)]
        rooms.append(Room(f"room_{number}", "room", tuple((at.real, at.imag) for at in corners)))
        for way in (1, 1j, -1, -1j):
            has_door = middle + SIDE * way in middles
            if not has_door or way in (1, 1j):
                walls += _wall(middle + SIDE / 2 * way, way * 1j, has_door)
    return Flat(middles, tuple(rooms), tuple(walls), tuple(objects))


def _wall(middle: complex, along: complex, has_door: bool) -> Iterator[Box]:
    length = (SIDE - _DOOR) / 2 if has_door else SIDE
    for side in (-1, 1) if has_door else (0,):
        at = middle + along * side * (SIDE - length) / 2
        size = (length, _WALL, _HEIGHT) if along.real else (_WALL, length, _HEIGHT)
        yield Box((at.real, at.imag, _HEIGHT / 2), size)


def route(flat: Flat, rate: float, rng: random.Random) -> Iterator[Stance]:
    """Yield a stance for each frame: from room to room, looking at most of the furniture."""
    middle, now = flat.middles[0], Stance(flat.middles[0], 0.0)
    visited = dict.fromkeys(flat.middles, 0.0)

    def towards(place: complex, yaw: float) -> Iterator[Stance]:
        nonlocal now
        start, turn = now, math.remainder(yaw - now.yaw, math.tau)
        steps = math.ceil(rate * max(abs(place - start.place) / _SPEED, abs(turn) / _TURN_RATE))
        for share in (step / steps for step in range(1, steps + 1)):
            now = Stance(start.place + share * (place - start.place), start.yaw + share * turn)
            yield now

    while True:
        visited[middle] = max(visited.values()) + 1
        spot = middle + complex(rng.uniform(-0.5, 0.5), rng.uniform(-0.5, 0.5))
        yield from towards(spot, now.yaw)
        for piece in rng.sample(_PIECES, rng.choice((2, 3, 4, 4))):
            yield from towards(spot, _bearing(middle + piece - spot) + rng.gauss(0, 0.15))
            for left in range(round(rate * rng.uniform(*_GAZE)), 0, -1):
                yield Stance(now.place, now.yaw, left / rate)
        doors = [other for other in flat.middles if abs(other - middle) == SIDE]
        goal = min(doors, key=lambda other: visited[other] + rng.uniform(0, 4))
        yield from towards(middle, _bearing(goal - middle))
        yield from towards(middle := goal, now.yaw)


def _bearing(way: complex) -> float:
    return math.atan2(way.imag, way.real)

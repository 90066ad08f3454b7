"""Seeded rooms of any size, so that the benchmark needs no data and meets new inputs."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice, product
from typing import Any

from spatial_ref.resources import shipped_yaml
from spatial_ref.scene.model import Box, Scene, SceneObject, Vector, Viewpoint

_PITCH = 2.1  # m between pieces of furniture
_SLOT = 0.25  # m between things on a top
_OBJECTS_A_PIECE = 9
_COLORED = 0.7  # the share of objects whose colour is known

_Placed = tuple[str, Vector, Vector]  # a type, and the centre and size of its box


def furnished_room(objects: int, seed: int = 0) -> Scene:
    """Return a room with furniture, chairs and drawers, and small things on and in them."""
    rng, stock = random.Random(seed), shipped_yaml("evaluation/benchmark/furnishings.yaml")
    side = math.ceil(math.sqrt(objects / _OBJECTS_A_PIECE))
    placed: list[_Placed] = []
    for row, column in ((row, column) for row in count() for column in range(side)):
        if len(placed) >= objects:
            break
        piece = rng.choice(stock["furniture"][: None if placed else 4])
        placed += furnished(piece, row * _PITCH, column * _PITCH, stock, rng)
    items = tuple(
        SceneObject(
            f"{label.replace(' ', '_')}_{number}",
            label,
            Box(position, size),
            rng.choice(stock["colors"]) if rng.random() < _COLORED else None,
        )
        for number, (label, position, size) in enumerate(placed[:objects])
    )
    return Scene(items, person=Viewpoint((-2.0, (side - 1) * _PITCH / 2, 1.6), 0.0))


def side_by_side(rooms: Sequence[Scene], pitch: float = 15.0) -> Scene:
    """Return one scene with the rooms in a line, and the person in the first."""
    items = []
    for number, room in enumerate(rooms):
        for item in room.objects:
            assert item.box
            x, y, z = item.box.position
            box = replace(item.box, position=(x + number * pitch, y, z))
            items.append(replace(item, id=f"room_{number}_{item.id}", box=box))
    return Scene(tuple(items), person=rooms[0].person)


def building(seed: int, rooms: int = 20) -> Scene:
    """Return so many rooms of 45 objects in a line."""
    return side_by_side([furnished_room(45, seed + number) for number in range(rooms)])


def bin_of_screws(count: int, seed: int) -> Scene:
    """Return a heap of like things, all within reach of each other."""
    rng = random.Random(seed)
    places = (
        (rng.uniform(-0.18, 0.18), rng.uniform(-0.13, 0.13), rng.uniform(0.01, 0.1))
        for _ in range(count)
    )
    screws = (
        SceneObject(f"screw_{number}", "screw", Box(place, (0.02, 0.005, 0.005)))
        for number, place in enumerate(places)
    )
    holder = SceneObject("bin", "bin", Box((0.0, 0.0, 0.1), (0.4, 0.3, 0.2)))
    return Scene((holder, *screws), person=Viewpoint((-1.0, 0.0, 0.8), 0.0))


def symbolic_scene(objects: int, seed: int = 0) -> Scene:
    """Return objects of ten types and four colours, with two given relations each and no boxes."""
    rng, stock = random.Random(seed), shipped_yaml("evaluation/benchmark/furnishings.yaml")
    items = tuple(
        SceneObject(
            f"object_{number}",
            rng.choice(stock["unmistakable"]),
            color=rng.choice(stock["colors"][:4]),
            attributes={"size": rng.choice(("large", "small"))},
        )
        for number in range(objects)
    )
    relations = [
        (item.id, rng.choice(("on", "next_to", "behind")), other.id)
        for item in items
        for other in rng.sample(items, 2)
        if other is not item
    ]
    return Scene(items, tuple(relations))


def furnished(
    piece: dict[str, Any], x: float, y: float, stock: dict[str, Any], rng: random.Random
) -> Iterator[_Placed]:
    """Yield a piece of furniture at a place, and what belongs to it or is on it."""
    depth, width, height = size = _size(piece["size"])
    yield piece["type"], (x, y, height / 2), size
    seat = _size(stock["seat"]["size"])
    for end, half in islice(product((-1, 1), repeat=2), int(piece.get("seats", 0))):
        position = (x + end * (depth / 2 + 0.1), y + half * width / 4, seat[2] / 2)
        yield stock["seat"]["type"], position, seat
    for level in range(int(piece.get("drawers", 0))):
        yield "drawer", (x - 0.03, y, 0.2 + 0.24 * level), (depth - 0.06, 0.5, 0.22)
    if "holds" not in piece:
        return
    floor = height if piece["holds"] == "top" else height / 2
    slots = list(product(_slots(depth), _slots(width)))
    for ahead, aside in rng.sample(slots, round(len(slots) * rng.uniform(0.6, 0.9))):
        label = rng.choice(list(stock["things"]))
        own = _size(stock["things"][label])
        east, north = (rng.uniform(-0.5, 0.5) * (_SLOT - side) for side in own[:2])
        yield label, (x + ahead + east, y + aside + north, floor + own[2] / 2), own


def _slots(extent: float) -> list[float]:
    number = int(extent / _SLOT)
    return [(place - (number - 1) / 2) * _SLOT for place in range(number)]


def _size(sides: list[str]) -> Vector:
    depth, width, height = map(float, sides)
    return depth, width, height

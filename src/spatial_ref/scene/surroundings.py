"""Reading the parts of a scene file that are not objects: rooms, pointing and changes."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.colors import color_word
from spatial_ref.scene.fields import (
    key_word,
    read_keys,
    read_list,
    read_number,
    read_numbers,
    read_text,
    shown,
)
from spatial_ref.scene.limits import MAX_CORNERS
from spatial_ref.scene.model import Change, Pointing, Room

ROOM_KEYS = frozenset({"id", "type", "outline"})
POINTING_KEYS = frozenset({"origin", "direction", "spread"})
CHANGE_KEYS = frozenset({"kind", "id", "type", "time", "color"})


@contextmanager
def naming(what: str, entry: object, number: int) -> Iterator[None]:
    """Start any error with the entry's id, or else with its number in the list."""
    try:
        yield
    except SpatialRefError as error:
        raise SpatialRefError(f"{what} {entry_name(entry, number)}: {error}") from None


def entry_name(entry: object, number: int) -> str:
    """Return what to call an entry of a list in a message."""
    pairs = entry.items() if isinstance(entry, Mapping) else ()
    ids = (shown(value) for key, value in pairs if key_word(key) == "id" and value is not None)
    return next(ids, f"number {number}")


def read_room(entry: object, number: int) -> Room:
    """Return a room. A last corner that repeats the first, as in GeoJSON, is dropped."""
    with naming("room", entry, number):
        fields = read_keys(entry, ROOM_KEYS)
        name = read_text(fields.get("id"), "id")
        kind = name if fields.get("type") in (None, "") else read_text(fields["type"], "type")
        listed = read_list(fields.get("outline"), "outline", MAX_CORNERS)
        corners = [read_numbers(each, f"corner {at}", "xy") for at, each in enumerate(listed, 1)]
        while len(corners) > 1 and corners[-1] == corners[0]:
            corners.pop()
        return Room(name, kind, tuple(corners))


def read_pointing(value: object) -> Pointing | None:
    """Return a pointing ray, with its direction made a unit vector."""
    if value is None:
        return None
    try:
        fields = read_keys(value, POINTING_KEYS)
        origin = read_numbers(fields.get("origin"), "origin", "xyz")
        x, y, z = read_numbers(fields.get("direction"), "direction", "xyz")
        if not 0 < (length := math.hypot(x, y, z)) < math.inf:
            raise SpatialRefError(f"direction {[x, y, z]} points nowhere. Along x is [1, 0, 0].")
        direction = (x, y, z) if math.isclose(length, 1) else (x / length, y / length, z / length)
        if fields.get("spread") is None:
            return Pointing(origin, direction)
        return Pointing(origin, direction, read_number(fields["spread"], "spread"))
    except SpatialRefError as error:
        raise SpatialRefError(f"pointing: {error}") from None


def read_change(entry: object, number: int) -> Change:
    """Return something that happened to an object."""
    with naming("change of", entry, number):
        fields = read_keys(entry, CHANGE_KEYS)
        color = fields.get("color")
        return Change(
            read_text(fields.get("kind"), "kind").lower(),
            read_text(fields.get("id"), "id"),
            read_text(fields.get("type"), "type"),
            read_number(fields.get("time"), "time"),
            None if color in (None, "") else color_word(read_text(color, "color")),
        )

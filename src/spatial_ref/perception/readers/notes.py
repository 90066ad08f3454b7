"""What a spatial_ref_msgs/Scene says beyond its fields. Scene.msg lists these notes.

A message's fields cannot change without breaking every publisher and every recorded bag. So the
rest travels in the open-ended lists: as attributes whose names begin with `$`, and as facts that
have no id. Each value of such a fact is JSON, in the form of a scene file.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.camera import Camera
from spatial_ref.scene.fields import read_flag, read_number, read_numbers, read_text, shown
from spatial_ref.scene.model import Change, Pointing, Room, Scene, SceneObject, Vector
from spatial_ref.scene.surroundings import read_change, read_pointing, read_room


@dataclass(frozen=True)
class Notes:
    """All that can be noted of a scene as a whole."""

    rooms: tuple[Room, ...] = ()
    pointing: Pointing | None = None
    time: float | None = None
    changes: tuple[Change, ...] = ()
    world: str = ""  # `World.identity`: when it changes, ids may name other things than before
    camera: Camera | None = None  # that the objects were seen through, in the message's frame
    complete: bool = False  # every object that there is is listed

    @classmethod
    def of(cls, scene: Scene, **others: Any) -> "Notes":
        """Return a scene's own notes, and any others."""
        return cls(scene.rooms, scene.pointing, scene.time, scene.changes, **others)

    def written(self) -> Iterator[tuple[str, list[str]]]:
        """Yield the name and the values of each fact."""
        for name, value in vars(self).items():
            if value != getattr(Notes, name):
                values = value if isinstance(value, tuple) else (value,)
                yield name, [json.dumps(each, default=_plain) for each in values]


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else asdict(value)


def read_notes(facts: Iterable[Any]) -> Notes:
    """Read the Facts that have no id. Those of an unknown name are left for a later release."""
    found: dict[str, Any] = {}
    for fact in facts:
        if fact.id or fact.name not in Notes.__dataclass_fields__:
            continue
        try:
            found[fact.name] = _read_note(fact.name, [json.loads(text) for text in fact.values])
        except (ValueError, TypeError, IndexError, RecursionError) as error:
            raise SpatialRefError(f"the note {shown(fact.name)} is malformed: {error}") from None
    return Notes(**found)


def _read_note(name: str, values: list[Any]) -> object:
    match name:
        case "rooms":
            return tuple(read_room(each, number) for number, each in enumerate(values, 1))
        case "changes":
            return tuple(read_change(each, number) for number, each in enumerate(values, 1))
        case "pointing":
            return read_pointing(values[0])
        case "camera":
            return Camera(**values[0])
        case "time":
            return read_number(values[0], name)
        case "complete":
            return read_flag(values[0], name)
    return read_text(values[0], name)


def noted_attributes(item: SceneObject) -> dict[str, str]:
    """Return an object's attributes, with its notes."""
    error = item.box.size_error if item.box else ()
    notes = {
        "$size_error": " ".join(repr(float(side)) for side in error) if any(error) else None,
        "$last_seen": None if item.last_seen is None else repr(float(item.last_seen)),
        "$held": "true" if item.held else None,
        "$may_be": item.may_be,
    }
    return {**item.attributes, **{name: text for name, text in notes.items() if text}}


def take_size_error(attributes: dict[str, str]) -> Vector:
    """Take a box's `size_error` out of its object's attributes."""
    text = attributes.pop("$size_error", None)
    return (0.0, 0.0, 0.0) if text is None else read_numbers(text.split(), "$size_error", "xyz")


def take_notes(attributes: dict[str, str]) -> tuple[float | None, bool, str | None]:
    """Take an object's `last_seen`, `held` and `may_be` out of its attributes."""
    seen = attributes.pop("$last_seen", None)
    return (
        None if seen is None else read_number(seen, "$last_seen"),
        attributes.pop("$held", "") == "true",
        attributes.pop("$may_be", None),
    )

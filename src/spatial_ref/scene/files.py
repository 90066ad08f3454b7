"""Reading a Scene from a file or a mapping. See docs/scene-format.md."""

import math
import os
from collections.abc import Mapping
from typing import Any

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.lexicon.colors import color_name, color_word
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.prepositions import BETWEEN, RELATIONS
from spatial_ref.scene.documents import read_document
from spatial_ref.scene.fields import (
    key_word,
    read_flag,
    read_keys,
    read_list,
    read_number,
    read_numbers,
    read_text,
    shown,
)
from spatial_ref.scene.limits import (
    MAX_ATTRIBUTES,
    MAX_CHANGES,
    MAX_OBJECTS,
    MAX_RELATIONS,
    MAX_ROOMS,
)
from spatial_ref.scene.model import (
    UPRIGHT,
    Box,
    Fact,
    Quaternion,
    Scene,
    SceneObject,
    Vector,
    Viewpoint,
)
from spatial_ref.scene.quaternions import about_z, unit, yaw_of
from spatial_ref.scene.surroundings import entry_name, read_change, read_pointing, read_room

FORMAT_VERSION = 1
SCENE_KEYS = frozenset(
    {"version", "person", "robot", "objects", "relations", "rooms", "pointing", "time", "changes"}
)
VIEWPOINT_KEYS = frozenset({"position", "yaw", "orientation"})
_BOX_KEYS = ("position", "size", "yaw", "orientation", "size_error")
_MEMORY_KEYS = ("remembered", "last_seen", "held", "may_be")
OBJECT_KEYS = frozenset({"id", "type", "color", "rgb", "attributes", *_MEMORY_KEYS, *_BOX_KEYS})

_SURELY_DEGREES = 4 * math.pi  # nobody types a round number of radians beyond two turns
_SHORTEST_QUATERNION = 1e-6


def load_scene(path: str | os.PathLike[str]) -> Scene:
    """Read a scene from a YAML or JSON file."""
    document = read_document(path)
    try:
        return read_scene(document)
    except SpatialRefError as error:
        raise SpatialRefError(f"{path}: {error}") from None


def read_scene(document: object) -> Scene:
    """Return the scene that a mapping describes."""
    fields = read_keys({} if document is None else document, SCENE_KEYS)
    version = fields.get("version")
    if version is not None and read_number(version, "version") != FORMAT_VERSION:
        raise SpatialRefError(f"version: only {FORMAT_VERSION} is known. Update spatial_ref.")
    if "objects" not in fields and "rooms" not in fields:
        raise SpatialRefError("objects is missing. A scene needs 'objects:' and a list of them.")
    objects = read_list(fields.get("objects"), "objects", MAX_OBJECTS)
    relations = read_list(fields.get("relations"), "relations", MAX_RELATIONS)
    rooms = read_list(fields.get("rooms"), "rooms", MAX_ROOMS)
    changes = read_list(fields.get("changes"), "changes", MAX_CHANGES)
    scene = Scene(
        tuple([read_object(entry, number) for number, entry in enumerate(objects, 1)]),
        tuple(dict.fromkeys(map(_relation, relations))),
        _viewpoint(fields.get("person"), "person"),
        _viewpoint(fields.get("robot"), "robot"),
        tuple(read_room(entry, number) for number, entry in enumerate(rooms, 1)),
        read_pointing(fields.get("pointing")),
        None if fields.get("time") is None else read_number(fields["time"], "time"),
        tuple(read_change(entry, number) for number, entry in enumerate(changes, 1)),
    )
    ids = {item.id for item in scene.objects}
    for item in scene.objects:
        if item.may_be and (item.may_be == item.id or item.may_be not in ids):
            raise SpatialRefError(
                f"object {shown(item.id)}: may_be must name another object, not "
                f"{shown(item.may_be)}. {suggestion(item.may_be, sorted(ids - {item.id}))}"
            )
    return scene


def read_object(entry: object, number: int) -> SceneObject:
    """Return the object that an entry of `objects` describes."""
    try:
        fields = read_keys(entry, OBJECT_KEYS)
        remembered, last_seen, held, may_be = map(fields.get, _MEMORY_KEYS)
        return SceneObject(
            read_text(fields.get("id"), "id"),
            *read_appearance(fields),
            remembered is not None and read_flag(remembered, "remembered"),
            None if last_seen is None else read_number(last_seen, "last_seen"),
            held is not None and read_flag(held, "held"),
            None if may_be is None else read_text(may_be, "may_be"),
            _measured(fields),
        )
    except SpatialRefError as error:
        raise SpatialRefError(f"object {entry_name(entry, number)}: {error}") from None


def read_appearance(
    fields: Mapping[str, Any],
) -> tuple[str, Box | None, str | None, dict[str, str]]:
    """Return the type, box, colour and attributes of an object or a detection."""
    attributes = _attributes(fields.get("attributes"))
    label, box = read_text(fields.get("type"), "type"), _box(fields)
    return label, box, _color(fields, attributes.pop("color", None)), attributes


def _box(fields: Mapping[str, Any]) -> Box | None:
    position, size, yaw, orientation, error = values = list(map(fields.get, _BOX_KEYS))
    if all(value is None for value in values):
        return None
    if size is None and position is not None:
        raise SpatialRefError("size is missing. Give the edge lengths, or [0, 0, 0] if unknown.")
    return Box(
        read_numbers(position, "position", "xyz"),
        read_numbers(size, "size", "xyz"),
        _orientation(yaw, orientation),
        (0.0, 0.0, 0.0) if error is None else read_numbers(error, "size_error", "xyz"),
    )


def _orientation(yaw: object, orientation: object) -> Quaternion:
    if orientation is None:
        return UPRIGHT if yaw is None else about_z(_yaw(yaw))
    if yaw is not None:
        raise SpatialRefError("both yaw and orientation are given. Keep one.")
    x, y, z, w = read_numbers(orientation, "orientation", "xyzw")
    if not _SHORTEST_QUATERNION < math.hypot(x, y, z, w) < math.inf:
        raise SpatialRefError(
            f"orientation {[x, y, z, w]} is a quaternion that cannot be normalised. "
            "An unturned box has [0, 0, 0, 1]."
        )
    return unit(x, y, z, w)


def _yaw(value: object) -> float:
    yaw = read_number(value, "yaw")
    if abs(yaw) > _SURELY_DEGREES and yaw % 0.5 == 0:
        raise SpatialRefError(
            f"yaw is in radians, but {yaw:g} looks like degrees. Write {math.radians(yaw):.4f}."
        )
    return yaw


def _color(fields: Mapping[str, Any], attribute: str | None) -> str | None:
    color, rgb = fields.get("color"), fields.get("rgb")
    if attribute is not None:
        if color is not None:
            raise SpatialRefError("color is also given under attributes. Keep one.")
        color = attribute
    measured = None if rgb is None else color_name(read_numbers(rgb, "rgb", "rgb"))
    if color is None or color == "":
        return measured
    if not isinstance(color, str):
        raise SpatialRefError(f"color must be a word, not {shown(color)}. Numbers go under rgb.")
    return color_word(read_text(color, "color")) or measured


def _measured(fields: Mapping[str, Any]) -> Vector | None:
    """Return the RGB value, unless a colour word stands in its place."""
    rgb = None if fields.get("rgb") is None else read_numbers(fields["rgb"], "rgb", "rgb")
    return (
        rgb if rgb and color_word(str(fields.get("color") or "")) in ("", color_name(rgb)) else None
    )


def _attributes(value: object) -> dict[str, str]:
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise SpatialRefError(f"attributes must be like {{material: wood}}, not {shown(value)}")
    if len(value) > MAX_ATTRIBUTES:
        raise SpatialRefError(f"attributes: more than the limit of {MAX_ATTRIBUTES}")
    attributes: dict[str, str] = {}
    for key, item in value.items():
        name = key_word(read_text(_on_if_true(key), "an attribute's name"))
        if name in attributes or name == "type":
            raise SpatialRefError(f"attributes: {shown(name)} is given twice. Keep or rename one.")
        if item is None and ":" in name:
            raise SpatialRefError(f"attributes: put a space after the colon in {shown(key)}")
        if item is not None and item != "":
            attributes[name] = read_text(item, f"attribute {shown(name)}").lower()
    return attributes


def _on_if_true(word: object) -> object:
    """Undo what a YAML 1.1 loader makes of a bare `on`."""
    return "on" if word is True else word


def _relation(entry: object) -> Fact:
    try:
        if not isinstance(entry, list | tuple) or len(entry) not in (3, 4):
            raise SpatialRefError("write it as [id, relation, id] or [id, between, [id, id]]")
        target, word, *landmarks = entry
        if len(landmarks) == 1 and isinstance(landmarks[0], list | tuple):
            landmarks = list(landmarks[0])
        name = _relation_name(word)
        if len(landmarks) != 1 + (name == BETWEEN):
            raise SpatialRefError(f"{name} takes {'two ids' if name == BETWEEN else 'one id'}")
        first, last = read_text(landmarks[0], "id"), read_text(landmarks[-1], "id")
        return (read_text(target, "id"), name, (first, last) if name == BETWEEN else first)
    except SpatialRefError as error:
        raise SpatialRefError(f"relation {shown(entry)}: {error}") from None


def _relation_name(word: object) -> str:
    words = label_words(read_text(_on_if_true(word), "relation"))
    name = words.removeprefix("to the ").replace(" ", "_")
    if name not in RELATIONS:
        raise SpatialRefError(f"unknown relation {shown(word)}. {suggestion(name, RELATIONS)}")
    return name


def _viewpoint(value: object, who: str) -> Viewpoint | None:
    if value is None:
        return None
    try:
        fields = read_keys(value, VIEWPOINT_KEYS)
        position, yaw = read_numbers(fields.get("position"), "position", "xyz"), fields.get("yaw")
        if fields.get("orientation") is None:
            return Viewpoint(position, None if yaw is None else _yaw(yaw))
        return Viewpoint(position, yaw_of(_orientation(yaw, fields["orientation"])))
    except SpatialRefError as error:
        raise SpatialRefError(f"{who}: {error}") from None

"""Bytes become messages, each type by its own definition, so that no other can get in its way."""

import re
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any

import zstandard
from rosbags.typesys import Stores, get_types_from_idl, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from spatial_ref.perception.bags.bag import default_types
from spatial_ref.perception.bags.files import ZSTD
from spatial_ref.perception.bags.storage import MessageType
from spatial_ref.resources import shipped_yaml

Decoder = Callable[[bytes], Any]

_IDL_PART = re.compile(r"^=+\nIDL: .*\n", re.MULTILINE)


@cache
def assumed_types() -> Typestore:
    """Return every type that can be read from a bag without definitions, as Humble's are."""
    store = default_types()
    for name, lines in shipped_yaml("perception/bags/other_msgs.yaml").items():
        store.register(get_types_from_msg("\n".join(lines), name))
    return store


def decoder(kind: MessageType) -> Decoder | None:
    """Return what reads a type's messages, with today's fields; or None if it has no definition."""
    store = _defined(kind) or assumed_types()
    if kind.name not in store.fielddefs:
        return None
    read = store.deserialize_ros1 if kind.is_ros1 else store.deserialize_cdr
    upgrade = _UPGRADES.get(kind.name, lambda message: message)
    return lambda data: upgrade(read(_unpacked(data), kind.name))


def _unpacked(data: bytes) -> bytes:
    """rosbag2 may compress each message by itself."""
    if not data.startswith(ZSTD):
        return data
    return zstandard.ZstdDecompressor().decompressobj().decompress(data)


def _defined(kind: MessageType) -> Typestore | None:
    if not kind.definition.strip():
        return None
    store = get_typestore(Stores.EMPTY)
    try:
        if parts := _IDL_PART.split(kind.definition)[1:]:
            store.register({k: v for part in parts for k, v in get_types_from_idl(part).items()})
        else:
            store.register(get_types_from_msg(kind.definition, kind.name))
        store.get_msgdef(kind.name)  # fails if a part is missing
    except Exception:  # the parsers have errors of their own
        return None
    return store


def _with(message: Any, **fields: Any) -> Any:
    return SimpleNamespace(**{**vars(message), **fields})


def _detections(message: Any) -> Any:
    """Up to Noetic and Foxy, a result was its own hypothesis, and a 2D centre had no `position`."""
    found = message.detections
    if not found or hasattr(found[0], "id"):
        return message
    return _with(message, detections=list(map(_detection, found)))


def _detection(old: Any) -> Any:
    results = [
        _with(each, hypothesis=SimpleNamespace(class_id=str(each.id), score=each.score))
        if hasattr(each, "id")
        else each
        for each in old.results
    ]
    box = old.bbox
    if not hasattr(box.center, "position"):
        box = _with(box, center=_with(box.center, position=box.center))
    return _with(old, results=results, bbox=box, id=getattr(old, "tracking_id", ""))


def _camera_info(message: Any) -> Any:
    """ROS 1 has its matrices' names in capitals."""
    return _with(message, k=message.K, d=message.D) if hasattr(message, "K") else message


_UPGRADES: dict[str, Callable[[Any], Any]] = {
    "vision_msgs/msg/Detection2DArray": _detections,
    "vision_msgs/msg/Detection3DArray": _detections,
    "sensor_msgs/msg/CameraInfo": _camera_info,
}

"""Long messages of which little changes, at the cost of what does.

Converting one object between Python and ROS takes some 30 microseconds, and a flat has a thousand.
So each item's serialised bytes are kept, and a message is spliced from them. rclpy still does all
the encoding. An item's bytes depend only on whether it begins at a multiple of 8, because CDR
aligns each number to its size; a header's frame_id is padded to bring that about.
"""

import struct
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from rclpy.serialization import deserialize_message, serialize_message
from spatial_ref_msgs import msg
from std_msgs.msg import Header

from spatial_ref.perception.readers.objects import read_object
from spatial_ref.scene.model import SceneObject

Item = TypeVar("Item")

_COUNT = struct.Struct("<I")
_PREAMBLE = 4  # bytes, which say how the rest is encoded and do not count towards alignment
_STAMP = 8
_MARK = "the next item"
_FEW = 20  # items, which are converted sooner than they are spliced
_BOX = 80  # a pose and a size


def _after_text(data: bytes, at: int) -> int:
    """Return where the next field begins, after the string at a place."""
    return int(at + 4 + _COUNT.unpack_from(data, at)[0] + 3) & ~3


def _first_item(data: bytes) -> int:
    """Return where the list that follows a header has its first item."""
    return _after_text(data, _PREAMBLE + _STAMP) + _COUNT.size


def _aligning(at: int) -> Header:
    """Return a header after which a list's first item is aligned like one at this place."""
    return Header(frame_id="" if at % 8 == 0 else "four")


def _is_little_endian(data: bytes) -> bool:
    return data[:2] == b"\x00\x01"


class Splicer(Generic[Item]):
    """Serialises messages that begin with a header and then a list, whose items begin with an id.

    An item is converted again unless it is the very same object as in the message before.
    """

    def __init__(self, field: str, to_message: Callable[[Item], Any]) -> None:
        self._field = field
        self._to_message = to_message
        self._kept: dict[int, tuple[Item, int, bytes]] = {}  # with its alignment

    def serialise(self, message: Any, items: Sequence[Item]) -> bytes:
        """Return a message with these items in its list. The message itself is used up."""
        head = serialize_message(type(message)(header=message.header))
        if len(items) <= _FEW or not _is_little_endian(head):
            setattr(message, self._field, [self._to_message(item) for item in items])
            return bytes(serialize_message(message))
        at, earlier, self._kept = _first_item(head), self._kept, {}
        parts = [head[: at - _COUNT.size], _COUNT.pack(len(items))]
        for item in items[:-1]:
            kept = earlier.get(id(item))
            if kept is None or kept[1] != at % 8:
                one = self._to_message(item)
                data = self._from_first_item(type(message)(), [one, type(one)(id=_MARK)], at)
                kept = item, at % 8, data[: data.rindex(_MARK.encode()) - _COUNT.size]
            self._kept[id(item)] = kept
            parts.append(kept[2])
            at += len(kept[2])
        return b"".join([*parts, self._from_first_item(message, [self._to_message(items[-1])], at)])

    def _from_first_item(self, message: Any, items: list[Any], at: int) -> bytes:
        message.header = _aligning(at)
        setattr(message, self._field, items)
        data: bytes = serialize_message(message)
        return data[_first_item(data) :]


class SceneSplitter:
    """Reads serialised Scenes. An object that has not changed is the very same as last time."""

    def __init__(self) -> None:
        self._kept: dict[bytes, tuple[int, bytes, SceneObject]] = {}  # by id, with its alignment
        self._heads = [serialize_message(msg.Scene(header=_aligning(at))) for at in (0, 4)]

    def read(self, data: bytes) -> tuple[msg.Scene, tuple[SceneObject, ...]]:
        """Return the message, whose own list of objects may be left empty, and the objects."""
        at = _first_item(data) if _is_little_endian(data) else 0
        if not at or (count := _COUNT.unpack_from(data, at - _COUNT.size)[0]) <= _FEW:
            message = deserialize_message(data, msg.Scene)
            return message, tuple(map(read_object, message.objects))
        header = deserialize_message(data[:at], Header)
        objects, earlier, self._kept = [], self._kept, {}
        for _ in range(count):
            name = data[at : at + 4 + _COUNT.unpack_from(data, at)[0]]
            kept = earlier.get(name)
            if kept is None or kept[0] != at % 8 or not data.startswith(kept[1], at):
                own = data[at : _after_object(data, at)]
                (message,) = self._with_list(1, own + bytes(3 * _COUNT.size), at).objects
                kept = at % 8, own, read_object(message)
            self._kept[name] = kept
            objects.append(kept[2])
            at += len(kept[1])
        rest = self._with_list(0, data[at:], at)
        rest.header = header
        return rest, tuple(objects)

    def _with_list(self, count: int, content: bytes, at: int) -> msg.Scene:
        head = self._heads[at % 8 // 4]
        start = head[: _first_item(head) - _COUNT.size]
        return deserialize_message(start + _COUNT.pack(count) + content, msg.Scene)


def _after_object(data: bytes, at: int) -> int:
    """Step over a SceneObject: three strings, pairs of strings, a box and two flags."""
    for _ in range(3):
        at = _after_text(data, at)
    attributes, at = _COUNT.unpack_from(data, at)[0], at + _COUNT.size
    for _ in range(2 * attributes):
        at = _after_text(data, at)
    return at + (at - _PREAMBLE) % 8 + _BOX + 4

"""A bag's messages, through the rosbags library."""

import contextlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.extras import require
from spatial_ref.resources import shipped_yaml

if TYPE_CHECKING:
    from rosbags.highlevel import AnyReader
    from rosbags.typesys.store import Typestore


def default_types() -> "Typestore":
    """Return the message types to assume where a bag does not define its own."""
    from rosbags.typesys import Stores, get_types_from_msg, get_typestore

    store = get_typestore(Stores.ROS2_HUMBLE)
    for name, lines in shipped_yaml("perception/bags/vision_msgs.yaml").items():
        store.register(get_types_from_msg("\n".join(lines), f"vision_msgs/msg/{name}"))
    return store


class Bag:
    """An open bag. `types` has each topic's message type."""

    def __init__(self, path: Path, reader: "AnyReader") -> None:
        self._path = path
        self._reader = reader
        self.types = {each.topic: each.msgtype for each in reader.connections}

    def messages(self, topics: Collection[str]) -> Iterator[tuple[float, str, Any]]:
        """Yield the seconds since the recording began, the topic and the message."""
        reader = self._reader
        if connections := [each for each in reader.connections if each.topic in topics]:
            with _explained(self._path):
                for connection, time, data in reader.messages(connections):
                    message = reader.deserialize(data, connection.msgtype)
                    yield (time - reader.start_time) * 1e-9, connection.topic, message


@contextlib.contextmanager
def open_bag(path: Path) -> Iterator[Bag]:
    """Open a bag's folder, or one .mcap or .db3 file."""
    require("rosbags", "Replay")
    from rosbags.highlevel import AnyReader

    with _explained(path):
        reader = AnyReader([path], default_typestore=default_types())
        reader.open()
    with contextlib.closing(reader):
        yield Bag(path, reader)


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # SQLite, MCAP and the decoders each have errors of their own
        raise SpatialRefError(f"{path}: cannot be read as a ROS 2 bag: {error}") from error

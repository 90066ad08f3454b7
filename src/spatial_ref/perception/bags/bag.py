"""A bag's messages: as many as can be read, with a warning for the rest."""

import contextlib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.extras import require
from spatial_ref.perception.bags.storage import MessageType, Storage
from spatial_ref.resources import shipped_yaml

if TYPE_CHECKING:
    from rosbags.typesys.store import Typestore

_CUT_OFF = "is cut off or damaged, so only the messages before that point are used."
_CONVERT = (
    "Where its package is installed, rewrite the bag as MCAP with `ros2 bag convert`, "
    "which adds the definition."
)


def default_types() -> "Typestore":
    """Return Humble's message types, with vision_msgs."""
    from rosbags.typesys import Stores, get_types_from_msg, get_typestore

    store = get_typestore(Stores.ROS2_HUMBLE)
    for name, lines in shipped_yaml("perception/bags/vision_msgs.yaml").items():
        store.register(get_types_from_msg("\n".join(lines), f"vision_msgs/msg/{name}"))
    return store


class Bag:
    """An open bag. `types` has the message type of each topic that is in use."""

    def __init__(self, files: Mapping[str, Storage], warnings: Collection[str]) -> None:
        self._files = dict(sorted(files.items(), key=lambda item: item[1].start or 0))
        self._start = min(each.start for each in files.values() if each.start is not None)
        self._warnings = {text: text for text in warnings}  # by what each is about
        self._decoders: dict[MessageType, Any] = {}
        self.types = {
            topic: kind.name for file in files.values() for topic, kind in file.topics.items()
        }

    def topics(self, *kinds: str) -> list[str]:
        """Return the topics of some message types."""
        return [name for name, kind in self.types.items() if kind in kinds]

    def warn(self, text: str, about: str = "") -> None:
        """Note something that is wrong with the recording, once for each thing it is about."""
        self._warnings.setdefault(about or text, text)

    def warnings(self) -> list[str]:
        """Say what has been left out so far, and why."""
        damaged = (name for name, file in self._files.items() if file.is_damaged)
        return [*(f"{name} {_CUT_OFF}" for name in damaged), *self._warnings.values()]

    def messages(self, topics: Collection[str]) -> Iterator[tuple[float, str, Any]]:
        """Yield the seconds since the recording began, the topic and the message."""
        for file in self._files.values():
            kinds = {topic: file.topics[topic] for topic in topics if topic in file.topics}
            for time, topic, data in file.records(kinds) if kinds else ():
                if (message := self._decode(topic, kinds[topic], data)) is not None:
                    yield (time - self._start) * 1e-9, topic, message

    def _decode(self, topic: str, kind: MessageType, data: bytes) -> Any:
        from spatial_ref.perception.bags.decoding import decoder

        if kind not in self._decoders:
            self._decoders[kind] = decoder(kind)
        if (decode := self._decoders[kind]) is None:
            self.warn(f"{topic} is left out: the bag does not define {kind.name}. {_CONVERT}")
            return None
        try:
            return decode(data)
        except Exception:  # bytes that do not fit a definition fail in many ways
            cause = f"or of another release of {kind.name}. {_CONVERT}"
            cause = "so record it again." if kind.definition else cause
            self.warn(f"Messages on {topic} are left out. They are damaged, {cause}", topic)
            return None


@contextlib.contextmanager
def open_bag(path: Path) -> Iterator[Bag]:
    """Open a bag's folder, or one .mcap, .db3 or .bag file, which may be compressed."""
    for library in ("rosbags", "mcap"):
        require(library, "Replay")
    from spatial_ref.perception.bags.files import bag_files, open_file

    paths, missing = bag_files(path)
    warnings = [f"{name} is missing: copy the bag's whole folder." for name in missing]
    files = {}
    with contextlib.ExitStack() as stack:
        for each in sorted(paths):
            try:
                files[each.name] = open_file(each, stack)
            except SpatialRefError as error:
                warnings.append(str(error))
        if all(file.start is None for file in files.values()):
            if any(file.is_damaged for file in files.values()):
                warnings.append(f"{path} is cut off before its first message. Record it again.")
            raise SpatialRefError(" ".join(warnings) or f"{path}: no message was recorded.")
        yield Bag(files, warnings)

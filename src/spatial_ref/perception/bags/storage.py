"""What each kind of bag file is read as."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

Record = tuple[int, str, bytes]  # the recorder's time in nanoseconds, the topic and the message


@dataclass(frozen=True)
class MessageType:
    """A type's name, and its definition as a .msg or IDL text if the file has one."""

    name: str
    definition: str = ""
    is_ros1: bool = False


class Storage(Protocol):
    """One open file. It gives what it holds up to any damage."""

    @property
    def topics(self) -> Mapping[str, MessageType]:
        """Each topic's type."""

    @property
    def start(self) -> int | None:
        """The time of the first message, if there is one."""

    @property
    def is_damaged(self) -> bool:
        """Has it been found to be cut off or corrupt?"""

    def records(self, topics: Collection[str]) -> Iterator[Record]:
        """Yield the messages of some topics."""

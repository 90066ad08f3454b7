"""A ROS 1 .bag file."""

from collections.abc import Collection, Iterator

from rosbags.rosbag1 import Reader

from spatial_ref.perception.bags.storage import MessageType, Record


class Ros1File:
    """A `Storage`."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.is_damaged = False
        self.start = reader.start_time if reader.message_count else None
        self.topics = {
            each.topic: MessageType(each.msgtype, each.msgdef.data, is_ros1=True)
            for each in reader.connections
        }

    def records(self, topics: Collection[str]) -> Iterator[Record]:
        """Yield the messages of some topics."""
        wanted = [each for each in self._reader.connections if each.topic in topics]
        try:
            for connection, time, data in self._reader.messages(wanted):
                yield time, connection.topic, data
        except Exception:  # each decompressor has errors of its own
            self.is_damaged = True

"""An MCAP file, through its index, or from its start if the recorder never wrote one."""

import contextlib
import io
import struct
from collections.abc import Collection, Iterator
from typing import IO

import lz4.frame
import zstandard
from mcap.reader import SeekingReader
from mcap.records import Channel, Chunk, McapRecord, Message, Schema
from mcap.stream_reader import StreamReader, breakup_chunk

from spatial_ref.perception.bags.storage import MessageType, Record

_CHUNK = 0x06
_CHUNK_HEAD = struct.Struct("<B36xI")  # the opcode; and the length of the compression's name
_LARGEST_CHUNK = 2**28  # bytes; rosbag2's are under a megabyte, or one message


class McapFile:
    """A `Storage`."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.is_damaged = False
        self.start: int | None = None
        self._schemas: dict[int, Schema] = {}
        self._channels: dict[int, Channel] = {}
        self._index: SeekingReader | None = None
        with contextlib.suppress(Exception):  # what stands in a footer's place may be anything
            self._read_index()
        if self._index is None:
            self.start = min((each.log_time for each in self._scan()), default=None)
        self.topics = {each.topic: self._type(each) for each in self._channels.values()}

    def records(self, topics: Collection[str]) -> Iterator[Record]:
        """Yield the messages of some topics."""
        if self._index:
            messages = (message for _, _, message in self._index.iter_messages(list(topics)))
        try:
            for each in messages if self._index else self._scan():
                if (channel := self._channels.get(each.channel_id)) and channel.topic in topics:
                    yield each.log_time, channel.topic, each.data
        except Exception:  # each decompressor has errors of its own
            self.is_damaged = True

    def _type(self, channel: Channel) -> MessageType:
        if (schema := self._schemas.get(channel.schema_id)) is None:
            return MessageType("")
        text = schema.data.decode(errors="replace")
        return MessageType(schema.name, text, channel.message_encoding == "ros1")

    def _read_index(self) -> None:
        reader = SeekingReader(self._file)
        summary = reader.get_summary()
        if summary and summary.chunk_indexes and summary.channels and summary.schemas:
            self._schemas, self._channels = summary.schemas, summary.channels
            self.start = min(each.message_start_time for each in summary.chunk_indexes)
            self._index = reader

    def _scan(self) -> Iterator[Message]:
        for record in self._whole_records():
            if isinstance(record, Message):
                yield record
            elif isinstance(record, Channel):
                self._channels[record.id] = record
            elif isinstance(record, Schema):
                self._schemas[record.id] = record

    def _whole_records(self) -> Iterator[McapRecord]:
        position = self._file.seek(0)
        try:
            for record in StreamReader(self._file, emit_chunks=True).records:
                yield from breakup_chunk(record) if isinstance(record, Chunk) else [record]
                position = self._file.tell()
        except Exception:  # likewise
            self.is_damaged = True
            self._file.seek(position)
            with contextlib.suppress(Exception):  # it ends in the middle of a record
                yield from StreamReader(_cut_chunk(self._file), skip_magic=True).records


def _cut_chunk(file: IO[bytes]) -> io.BytesIO:
    """Return what is left of a chunk's records. In a short recording, that is all there is."""
    opcode, length = _CHUNK_HEAD.unpack(file.read(_CHUNK_HEAD.size))
    if opcode != _CHUNK:
        return io.BytesIO()
    compression, _, data = file.read(length), file.read(8), file.read(_LARGEST_CHUNK)
    if compression == b"zstd":
        data = zstandard.ZstdDecompressor().decompressobj().decompress(data)
    elif compression == b"lz4":
        data = lz4.frame.LZ4FrameDecompressor().decompress(data)
    return io.BytesIO(data)

"""A .db3 file of any rosbag2 release."""

import contextlib
import shutil
import sqlite3
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from spatial_ref.perception.bags.storage import MessageType, Record


def connect(path: Path, scratch: Callable[[], Path]) -> sqlite3.Connection:
    """Open a file without changing it. `scratch` gives a folder for a copy."""
    # A recorder that was killed leaves its last messages in a log, which only a writer can apply.
    logs = [log for end in ("-wal", "-journal") if (log := Path(f"{path}{end}")).exists()]
    if not any(log.stat().st_size for log in logs):
        return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)
    folder = scratch()
    for each in (path, *logs):
        shutil.copyfile(each, folder / each.name)
    return sqlite3.connect(folder / path.name)


class SqliteFile:
    """A `Storage`."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.is_damaged = False
        try:
            database.execute("SELECT count(*) FROM topics")
        except sqlite3.DatabaseError:
            self.is_damaged = True
            database.execute("PRAGMA writable_schema = ON")  # lets it read a file that is too short
        definitions = {}
        with contextlib.suppress(sqlite3.DatabaseError):  # there are none before Iron
            query = "SELECT topic_type, encoded_message_definition FROM message_definitions"
            definitions = dict(database.execute(query))
        rows = database.execute("SELECT id, name, type FROM topics").fetchall()
        self._names = {number: name for number, name, _ in rows}
        self.topics = {name: MessageType(kind, definitions.get(kind, "")) for _, name, kind in rows}
        self.start = next((time for time, _, _ in self.records(self.topics)), None)

    def records(self, topics: Collection[str]) -> Iterator[Record]:
        """Yield the messages of some topics."""
        numbers = ", ".join(str(int(key)) for key, name in self._names.items() if name in topics)
        order = "id" if self.is_damaged else "timestamp"  # whose index may be in the lost part
        query = f"SELECT timestamp, topic_id, data FROM messages WHERE topic_id IN ({numbers})"
        try:
            for time, number, data in self._database.execute(f"{query} ORDER BY {order}"):
                if data:  # a page that is cut in two has empty rows
                    yield time, self._names[number], data
        except sqlite3.DatabaseError:
            self.is_damaged = True

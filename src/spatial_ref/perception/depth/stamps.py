"""Finding the image that a detector looked at, however late its detections come."""

from collections import deque
from typing import Any

from spatial_ref.perception.poses import read_stamp

_TOLERANCE = 0.04  # seconds: half a frame at 15 Hz, for depth and colour that are not in step
_SAME_STAMP = 1e-3
_LONGEST_LAG = 5.0  # seconds
_CLOCK_JUMP = 1.0
_MOST = 1000  # messages


class Recent:
    """The latest messages of one topic. Of images, no more are kept than fit in `most_bytes`."""

    def __init__(self, most_bytes: int = 0) -> None:
        self._most_bytes = most_bytes
        self._messages: deque[tuple[float, Any]] = deque(maxlen=_MOST)

    def __len__(self) -> int:
        return len(self._messages)

    def add(self, message: Any) -> None:
        """Keep a message that has a header, and drop the oldest."""
        stamp, kept = read_stamp(message.header), self._messages
        if kept and stamp < kept[-1][0] - _CLOCK_JUMP:
            kept.clear()
        kept.append((stamp, message))
        most = max(2, self._most_bytes // max(1, len(message.data))) if self._most_bytes else _MOST
        while len(kept) > most or kept[0][0] < stamp - _LONGEST_LAG:
            kept.popleft()

    def has_reached(self, stamp: float) -> bool:
        """Tell whether the message for this stamp has come, if it ever will."""
        return bool(self._messages) and self._messages[-1][0] > stamp - _SAME_STAMP

    def at(self, stamp: float) -> Any | None:
        """Return the message of a stamp, or None. A stamp of 0 asks for the newest."""
        if not self._messages:
            return None
        stamp = stamp or self._messages[-1][0]
        found, message = min(reversed(self._messages), key=lambda each: abs(each[0] - stamp))
        return message if abs(found - stamp) <= _TOLERANCE else None

    def drop_before(self, stamp: float) -> None:
        """Free what no later detections can need."""
        while len(self._messages) > 1 and self._messages[0][0] < stamp - _TOLERANCE:
            self._messages.popleft()

    def why_not(self, stamp: float) -> str:
        """Say why there is no message for a stamp."""
        if not self._messages:
            return "none has arrived"
        oldest, newest = self._messages[0][0], self._messages[-1][0]
        if stamp < oldest:
            return f"the detections are {newest - stamp:.2f} s older than the newest"
        if stamp > newest:
            return f"the newest is {stamp - newest:.2f} s older than the detections"
        return f"the one stamped {stamp:.3f} was lost"

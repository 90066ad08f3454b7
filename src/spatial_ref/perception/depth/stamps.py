"""Finding the image that a detector looked at, however late its detections come."""

from collections import deque
from typing import Any

from spatial_ref.perception.poses import read_stamp

_TOLERANCE = 0.04  # seconds: half a frame at 15 Hz, for depth and colour that are not in step
_SAME_STAMP = 1e-3
_LONGEST_LAG = 3.0  # seconds
_CLOCK_JUMP = 1.0


class RecentImages:
    """The latest images of one topic, up to a number of bytes."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._images: deque[tuple[float, Any]] = deque()

    def add(self, image: Any) -> None:
        """Keep a sensor_msgs/Image, and drop the oldest."""
        stamp, images = read_stamp(image.header), self._images
        if images and stamp < images[-1][0] - _CLOCK_JUMP:
            images.clear()
        images.append((stamp, image))
        most = max(2, self._most_bytes // max(1, len(image.data)))
        while len(images) > most or images[0][0] < stamp - _LONGEST_LAG:
            images.popleft()

    def has_reached(self, stamp: float) -> bool:
        """Tell whether the image for this stamp has come, if it ever will."""
        return bool(self._images) and self._images[-1][0] > stamp - _SAME_STAMP

    def take(self, stamp: float) -> Any | None:
        """Return the image nearest to a stamp, and drop those before it. 0 is the newest."""
        if not self._images:
            return None
        stamp = stamp or self._images[-1][0]
        found, image = min(reversed(self._images), key=lambda each: abs(each[0] - stamp))
        if abs(found - stamp) > _TOLERANCE:
            return None
        while self._images[0][1] is not image:
            self._images.popleft()
        return image

    def why_not(self, stamp: float) -> str:
        """Say why there is no image for a stamp."""
        if not self._images:
            return "none has arrived"
        oldest, newest = self._images[0][0], self._images[-1][0]
        if stamp < oldest:
            return f"the detections are {newest - stamp:.2f} s older than the newest"
        if stamp > newest:
            return f"the newest is {stamp - newest:.2f} s older than the detections"
        return f"the one stamped {stamp:.3f} was lost"

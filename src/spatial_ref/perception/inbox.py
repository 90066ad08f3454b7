"""One topic's messages, waiting for their transforms."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.readers.notes import Notes
from spatial_ref.scene.model import Fact, SceneObject, Viewpoint

_MOST_WAITING = 30  # messages: a second of a fast camera, and TF is rarely later than that
_NEW_TIMELINE = 1.0  # seconds of nothing but old stamps: the detector's clock has been set back


@dataclass(frozen=True)
class Batch:
    """What one message holds. Only our own message has more than detections."""

    stamp: float  # 0 where the publisher left it unset
    frame: str
    detections: Mapping[str, list[Detection]]  # by frame
    known: tuple[SceneObject, ...] = ()  # stated, not seen: those without a box, or remembered
    relations: tuple[Fact, ...] = ()
    viewpoints: Mapping[str, Viewpoint] = field(default_factory=dict)  # "person" and "robot"
    notes: Notes = field(default_factory=Notes)
    received: float = 0.0  # on the receiver's clock


class Inbox:
    """Keeps messages in the order of their stamps."""

    def __init__(self, now: float) -> None:
        self.waiting: deque[Batch] = deque(maxlen=_MOST_WAITING)
        self.heard = now
        self._newest = 0.0
        self._late_since: float | None = None

    def put(self, batch: Batch, now: float) -> bool:
        """Queue a message. Return False if it is older than one that came before."""
        clock_went_back, self.heard = now < self.heard, now
        if 0 < batch.stamp < self._newest:
            self._late_since = now if self._late_since is None else self._late_since
            if not clock_went_back and abs(now - self._late_since) < _NEW_TIMELINE:
                return False
            self.waiting.clear()
        self._newest, self._late_since = batch.stamp, None
        self.waiting.append(batch)
        return True

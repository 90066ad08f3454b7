"""The rhythm of one detector, which says what its silence means."""

from collections import deque

from spatial_ref.perception.poses import Pose
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Viewpoint
from spatial_ref.world.evidence import is_same_view
from spatial_ref.world.look import Look
from spatial_ref.world.steady import steady_viewpoint

_RHYTHM = 5  # messages: this many make a stream, and an object missing from as many is lost
# Seconds and messages, whichever end first, in which a stream's first guesses are averaged.
_START_TIME, _START_MESSAGES = 0.45, 12
_LONGEST_LOOK = 1.0  # seconds that one message counts for at most
_RESTING = 3  # messages from one pose


class Source:
    """A detector that streams goes stale when it stops. One that publishes on change does not."""

    def __init__(self, settings: TrackerSettings) -> None:
        self._settings = settings
        self._intervals: deque[float] = deque(maxlen=_RHYTHM)
        self._view: Viewpoint | None = None
        self._period = 0.0
        self._first_sighting: tuple[float, int] | None = None  # the time, and the message
        self.messages = 0
        self.began = self.heard = 0.0
        self.streams = False
        self.view_changed = float("-inf")
        self.look = Look()  # of the last message
        self.eye: Pose | None = None  # the very same one while the detector stands still
        self.suspects_shift = False
        self._messages_from_eye = 0

    def hear(self, now: float, view: Viewpoint | None, look: Look, is_empty: bool) -> None:
        """Note a message, and from where the detector saw it."""
        if not (is_empty or self._first_sighting):
            self._first_sighting = (now, self.messages)
        if self.messages:
            self._intervals.append(now - self.heard)
        self.messages += 1
        self.heard = now
        if len(self._intervals) == _RHYTHM:
            shortest, _, typical, _, longest = sorted(self._intervals)
            if longest < max(1.0, 1.5 * shortest):  # fast, or slow but regular
                self.streams, self._period = True, typical
        steady = steady_viewpoint(self._view, view, self._settings)
        if steady is not self._view and self._view is not None:
            self.view_changed = now
        self._view = steady
        if self.messages == 1:
            self.began = now
        self.look, eye = look, look.eye
        if not (eye and self.eye and is_same_view(eye, self.eye)):
            self.eye, self._messages_from_eye = eye, 0
        self._messages_from_eye += 1

    @property
    def is_resting(self) -> bool:
        """Have the last few messages come from one pose?"""
        return self._messages_from_eye >= _RESTING

    @property
    def interval(self) -> float:
        """The seconds of looking that the last message stands for. A pause is no looking."""
        if not self._intervals:
            return 0.0
        typical = sorted(self._intervals)[len(self._intervals) // 2]
        return min(self._intervals[-1], 2 * typical, _LONGEST_LOOK)

    def is_starting(self, now: float) -> bool:
        """Has it seen nothing yet, or its first objects only just now?"""
        if self._first_sighting is None:
            return True
        time, message = self._first_sighting
        return now - time < _START_TIME and self.messages - message < _START_MESSAGES

    @property
    def sent_snapshot(self) -> bool:
        """Does the last message stand alone, so that no second opinion is to be expected?"""
        paused = not self._intervals or self._intervals[-1] > self._settings.confirm_time
        return paused and not self.streams

    @property
    def patience(self) -> float:
        """Seconds for which an object may be missing from the messages and still be in view."""
        return max(self._settings.lost_time, _RHYTHM * self._period)

    def is_silent(self, now: float) -> bool:
        """Was it streaming, and has it stopped? A slow stream's own pauses do not count."""
        return self.streams and now - self.heard > max(
            self._settings.silence_time, 2 * self._period
        )

    def current_until(self, now: float) -> float:
        """Return the time, up to `now`, for which the last message still holds."""
        if not self.streams:
            return now
        return min(now, self.heard + max(0.0, self._settings.silence_time - self.patience))

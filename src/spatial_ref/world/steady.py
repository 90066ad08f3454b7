"""Values that stay exactly as they are until the evidence says that they have changed."""

import math
from typing import Generic, TypeVar

from spatial_ref.perception.poses import Point, towards
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.limits import MAX_METRES
from spatial_ref.scene.model import Viewpoint

Choice = TypeVar("Choice")

_WINDOW = 12  # measurements in the running mean
_NOISE_RATE = 0.05  # the share of each measurement in the estimate of the noise
_JUMP = 3.0  # times the noise: a measurement farther from the mean is an outlier or a move
_DRIFT = 1.5  # times the noise: the mean strays this far from the shown value only by moving
_VOTE_DECAY = 0.99  # so that about a hundred votes count
_FADED_VOTES = 0.3  # a choice with no more than this is dropped from the count


class SteadyPoint:
    """A noisy point, in metres. `shown` changes when it moves, or if a first guess was poor.

    Measurements near the running mean are averaged. One that is far from it is held back: an
    outlier unless the following ones agree with it.
    """

    def __init__(self, point: Point, settings: TrackerSettings) -> None:
        self._settings = settings
        self._variance = 3 * settings.jitter**2
        self._jump: Point = point  # the mean of the measurements being held back
        self._jump_count = 0
        self._jump_since: float | None = None
        self.restart(point)
        self.last = self._before_last = point

    def restart(self, point: Point, count: int = 1) -> None:
        """Show `point`, the mean of `count` measurements, and forget all before them."""
        self.shown = self.mean = point
        self._count = count
        self._rough = True
        self._jump_since = None

    def settle(self, point: Point) -> None:
        """Show `point` as a place that is well known."""
        self.restart(point, _WINDOW)
        self.last = self._before_last = point
        self._rough = False

    def add(self, point: Point, now: float, reach: float) -> None:
        """Take a measurement. A moving point goes no farther than `reach` between two."""
        noise = math.sqrt(self._variance)
        gate = max(self._settings.min_move, _JUMP * noise)
        if math.dist(point, self.mean) <= gate:
            self.stay()
            self._count += 1
            self.mean = towards(self.mean, point, 1 / min(self._count, _WINDOW))
            strayed = math.dist(self.mean, self.shown)
            if strayed > max(self._settings.min_move, _DRIFT * noise):
                self.restart(towards(self.mean, point, 0.5), 2)
            elif self._count >= _WINDOW and strayed <= self._settings.min_move:
                self._rough = False  # the first guess was good enough
        else:
            self._hold_back(point, now, gate, reach)
        # The second difference is blind to steady motion, and has six times the variance.
        bend = 2 * math.dist(self.last, towards(self._before_last, point, 0.5))
        self._variance += _NOISE_RATE * (min(bend**2 / 6, gate**2) - self._variance)
        self._before_last, self.last = self.last, point

    def stay(self) -> None:
        """Take evidence that the point has not jumped: what was held back was an outlier."""
        self._jump_count, self._jump_since = 0, None

    def _hold_back(self, point: Point, now: float, gate: float, reach: float) -> None:
        step = math.dist(point, self.last)
        if self._jump_count == 0 or step > max(gate, reach):
            self._jump, self._jump_count, self._jump_since = point, 1, now
        else:
            self._jump_count += 1
            at_rest = step <= gate and self._jump_since is not None
            self._jump = towards(self._jump, point, 1 / self._jump_count) if at_rest else point
        if self._jump_count >= self._settings.confirm_count:
            self.restart(self._jump)

    def wait(self, now: float) -> None:
        """Believe a jump that nothing has contradicted for long enough."""
        if self._jump_since is not None and now - self._jump_since >= self._settings.confirm_time:
            self.restart(self._jump)

    def due_for_refining(self) -> bool:
        """Is the shown point still a first guess, although a full window has been averaged?"""
        return self._rough and self._count >= _WINDOW

    def refine(self) -> None:
        """Replace a first guess by the mean. That of half a window is good enough to stay."""
        if self._rough:
            self.shown, self._rough = self.mean, self._count < _WINDOW // 2


class SteadyChoice(Generic[Choice]):
    """A label or colour. It gives way to a clear majority, or to a rival that lasts unbroken."""

    def __init__(self, choice: Choice) -> None:
        self.restart(choice)

    def restart(self, choice: Choice) -> None:
        """Show `choice` and forget all votes."""
        self.shown = self._last = choice
        self._last_since = 0.0
        self._votes = {choice: 1.0}

    def add(self, choice: Choice, now: float) -> None:
        """Count a vote."""
        if choice != self._last:
            self._last, self._last_since = choice, now
        votes = self._votes = {
            each: count * _VOTE_DECAY for each, count in self._votes.items() if count > _FADED_VOTES
        }
        votes[choice] = votes.get(choice, 0.0) + 1
        if choice != self.shown:
            ours, theirs = votes.get(self.shown, 0.0), votes[choice]
            if theirs - ours > 2 * math.sqrt(theirs + ours):  # two standard deviations of a tie
                self.shown = choice

    @property
    def is_unanimous(self) -> bool:
        """Have all the recent votes been for one choice?"""
        return len(self._votes) == 1

    def elect(self) -> None:
        """Show the choice with the most votes, however few there are."""
        self.shown = max(self._votes, key=self._votes.__getitem__)  # a later vote weighs more

    def wait(self, now: float, patience: float) -> None:
        """Give way to a rival that has had every vote for `patience` seconds."""
        if self._last != self.shown and now - self._last_since >= patience:
            self.restart(self._last)


def steady_viewpoint(
    shown: Viewpoint | None, seen: Viewpoint | None, settings: TrackerSettings
) -> Viewpoint | None:
    """Return `shown` unless `seen` is clearly another view. One that is not finite is unknown."""
    if seen is None or not math.hypot(*seen.position, seen.yaw or 0.0) <= MAX_METRES:
        return None
    if shown is None or (shown.yaw is None) != (seen.yaw is None):
        return seen
    turned = abs(math.remainder((seen.yaw or 0.0) - (shown.yaw or 0.0), math.tau))
    moved = math.dist(shown.position, seen.position)
    return seen if moved > settings.viewpoint_move or turned > settings.viewpoint_turn else shown

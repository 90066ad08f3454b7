"""The transforms that a bag has recorded so far."""

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from typing import Any

from spatial_ref.perception.poses import Pose, read_stamp

_KEPT = 10.0  # seconds of each frame's history, as in tf2
_UNIT = 0.01  # by which a quaternion's squared length may differ from 1, as in tf2


def _fault(link: Any, parent: str, child: str) -> str:
    """Say why tf2 would ignore a transform, or why nothing could be placed with it."""
    turn = link.transform.rotation
    length = math.hypot(turn.x, turn.y, turn.z, turn.w)
    if not (parent and child) or parent == child:
        return "they do not name two frames"
    if not Pose.from_message(link.transform).is_possible():
        return "they hold NaN, infinite or huge numbers"
    return "" if abs(length * length - 1) < _UNIT else "their quaternions are not of length 1"


class RecordedFrames:
    """Looks up a frame between two recorded transforms, and never beyond them."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._parents: dict[str, str] = {}
        self._static: dict[str, Pose] = {}
        self._history: dict[str, deque[tuple[float, Pose]]] = {}

    def add(self, message: Any, static: bool) -> None:
        """Take a tf2_msgs/TFMessage."""
        for link in message.transforms:
            parent, child = link.header.frame_id.lstrip("/"), link.child_frame_id.lstrip("/")
            if fault := _fault(link, parent, child):
                self._warn(
                    f"Transforms from {parent!r} to {child!r} are left out, as {fault}. "
                    "Mend their publisher."
                )
                continue
            pose = Pose.from_message(link.transform)
            if (before := self._parents.get(child, parent)) != parent:
                self._history.pop(child, None)  # it says nothing of the place in the new parent
                self._warn(
                    f"{child!r} has two parents, {min(before, parent)!r} and "
                    f"{max(before, parent)!r}. If two nodes publish it, stop one."
                )
            self._parents[child] = parent
            if static:
                self._static[child] = pose
                continue
            self._static.pop(child, None)
            stamp, history = read_stamp(link.header), self._history.setdefault(child, deque())
            if history and stamp < history[-1][0] - _KEPT:  # the clock was set back
                history.clear()
            history.insert(bisect_left(history, stamp, key=_time), (stamp, pose))
            while history[0][0] < stamp - _KEPT:
                history.popleft()

    def children(self) -> set[str]:
        """Return the frames that have a parent."""
        return set(self._parents)

    def roots(self) -> set[str]:
        """Return the frames that have none."""
        return set(self._parents.values()) - self.children()

    def ancestors(self, frame: str) -> list[str]:
        """Return a frame, its parent, and so on up to the root."""
        chain = [frame]
        while (parent := self._parents.get(chain[-1])) and parent not in chain:
            chain.append(parent)
        return chain

    def lookup(self, target: str, frame: str, stamp: float) -> Pose | None:
        """Return where `frame` was in `target` at a time, or lately if that is 0."""
        chains = self.ancestors(target), self.ancestors(frame)
        if (common := next((name for name in chains[0] if name in chains[1]), None)) is None:
            return None
        poses = []
        for chain in chains:
            pose = Pose()
            for child in chain[: chain.index(common)]:
                if (step := self._in_parent(child, stamp)) is None:
                    return None
                pose = step @ pose
            poses.append(pose)
        return poses[0].inverse() @ poses[1]

    def _in_parent(self, frame: str, stamp: float) -> Pose | None:
        if frame in self._static:
            return self._static[frame]
        history = self._history[frame]
        if not stamp:
            return history[-1][1]
        if not history[0][0] <= stamp <= history[-1][0]:
            return None
        index = bisect_left(history, stamp, key=_time)
        end, after = history[index]
        if end == stamp:
            return after
        start, before = history[index - 1]
        return before.towards(after, (stamp - start) / (end - start))


def _time(entry: tuple[float, Pose]) -> float:
    return entry[0]

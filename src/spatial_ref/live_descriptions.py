"""A description of every object that keeps up with a changing scene.

Searching for all of them can take longer than a camera's frame. So a description is kept if it
still holds, and the kept ones take turns at being searched for again. Each is always true, and
distinguishes if it says so; once all have had their turn, they are the best ones.
"""

import time
from collections import deque

from spatial_ref.generation.describer import Description
from spatial_ref.generation.rechecking import recheck
from spatial_ref.generation.search import Found, search
from spatial_ref.situation import Situation


class LiveDescriptions:
    """The descriptions of one situation's objects.

    Args:
        earlier: those of the scene before, made with the same costs and model.
        seconds: the processor time spent on searching before any earlier description is kept.
        at_once: False leaves all the work to `improve`, until it `is_complete`.
    """

    def __init__(
        self,
        situation: Situation,
        earlier: "LiveDescriptions | None" = None,
        seconds: float = 0.0,
        at_once: bool = True,
    ) -> None:
        self._graph = graph = situation.domain
        self._moves = situation.moves(situation.costs)
        self._describer = situation.describer
        self._found: dict[str, Found] = {}
        self._descriptions: dict[str, Description] = {}
        self._before = (earlier._found, earlier._descriptions) if earlier else ({}, {})
        waited = earlier._waiting if earlier else ()
        in_turn = dict.fromkeys([*waited, *graph.ids])  # first those that have waited longest
        self._waiting: deque[str] = deque(name for name in in_turn if name in graph.index)
        self._unchecked: deque[str] = deque()
        self.improve(seconds)
        self._unchecked, self._waiting = self._waiting, deque()
        while at_once and self._unchecked:
            self._check(self._unchecked.popleft())
        self._let_go()

    @property
    def descriptions(self) -> list[Description]:
        """One for each object, in the scene's order."""
        return [self._descriptions[name] for name in self._graph.ids]

    @property
    def is_complete(self) -> bool:
        """Whether every object has a description."""
        return not self._unchecked

    @property
    def is_settled(self) -> bool:
        """Whether the descriptions are those of `Situation.describe_all`."""
        return not (self._unchecked or self._waiting)

    def improve(self, seconds: float) -> None:
        """Search again for descriptions that were only kept, for about this much processor time."""
        end = time.thread_time() + seconds
        while not self.is_settled and time.thread_time() < end:
            if self._unchecked:
                self._check(self._unchecked.popleft())
            else:
                self._search(self._waiting.popleft())

    def _check(self, name: str) -> None:
        found = self._before[0].get(name)
        if found and (kept := recheck(found, self._graph)):
            self._say(name, kept)
            self._waiting.append(name)
        else:
            self._search(name)
        self._let_go()

    def _let_go(self) -> None:
        if self.is_complete:
            self._before = {}, {}  # or each would keep all the earlier situations alive

    def _search(self, name: str) -> None:
        self._say(name, search(self._moves, self._graph.index[name]))

    def _say(self, name: str, found: Found) -> None:
        self._found[name] = found
        new, old = (
            self._describer.worded(found),
            self._descriptions.get(name) or self._before[1].get(name),
        )
        self._descriptions[name] = (
            old if old and old == new else new
        )  # the same one costs less to send

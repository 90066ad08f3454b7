"""A description of every object that keeps up with a changing scene.

Searching for all of them can take longer than a camera's frame. So a description is kept if it
still holds, and the kept ones take turns at being searched for again. Each is always true, and
distinguishes if it says so; once all have had their turn, they are the best ones.
"""

import time

from spatial_ref.generation.describer import Describer, Description
from spatial_ref.generation.moves import Moves
from spatial_ref.generation.rechecking import recheck
from spatial_ref.generation.search import Found, search
from spatial_ref.situation import Situation


class LiveDescriptions:
    """The descriptions of one situation's objects.

    Args:
        earlier: those of the scene before, made with the same costs and model.
        seconds: the processor time spent on searching before any earlier description is kept.
    """

    def __init__(
        self, situation: Situation, earlier: "LiveDescriptions | None" = None, seconds: float = 0.0
    ) -> None:
        self._graph = graph = situation.domain
        self._moves = Moves(graph, situation.costs)
        self._describer = Describer(graph)
        self._found: dict[str, Found] = {}
        self._descriptions: dict[str, Description] = {}
        before, waited = (earlier._found, earlier._waiting) if earlier else ({}, [])
        in_turn = dict.fromkeys([*waited, *graph.ids])  # first those that have waited longest
        self._waiting: list[str] = [name for name in in_turn if name in graph.index]
        self.improve(seconds)
        rest, self._waiting = self._waiting, []
        for name in rest:
            if name in before and (kept := recheck(before[name], graph)):
                self._say(name, kept)
                self._waiting.append(name)
            else:
                self._search(name)

    @property
    def descriptions(self) -> list[Description]:
        """One for each object, in the scene's order."""
        return [self._descriptions[name] for name in self._graph.ids]

    @property
    def is_settled(self) -> bool:
        """Whether the descriptions are those of `Situation.describe_all`."""
        return not self._waiting

    def improve(self, seconds: float) -> None:
        """Search again for descriptions that were only kept, for about this much processor time."""
        end = time.thread_time() + seconds
        while self._waiting and time.thread_time() < end:
            self._search(self._waiting.pop(0))

    def _search(self, name: str) -> None:
        self._say(name, search(self._moves, self._graph.index[name]))

    def _say(self, name: str, found: Found) -> None:
        self._found[name] = found
        self._descriptions[name] = self._describer.worded(found)

"""One speaker's counts: how often they used each pattern in each context."""

from dataclasses import dataclass, field
from typing import NamedTuple

from spatial_ref.generation.speakers.context import Context
from spatial_ref.generation.speakers.slots import Pattern

RECENCY = 0.7  # what a description still weighs after the next one; people drift as they go
MAX_TALLIES = 32  # of one speaker; the one unused for longest makes room


class Tally(NamedTuple):
    """How often something was said."""

    total: int
    recent: float  # the same count, fading with every later description


@dataclass(frozen=True)
class History:
    """Counts only: no words, objects or times. The latest used tally comes last."""

    tallies: dict[tuple[Context, Pattern], Tally] = field(default_factory=dict)

    def after(self, context: Context, pattern: Pattern) -> "History":
        """Return the history with one more description."""
        pattern &= context.chances(pattern)
        tallies = {key: Tally(n, recent * RECENCY) for key, (n, recent) in self.tallies.items()}
        total, recent = tallies.pop((context, pattern), (0, 0.0))
        tallies[context, pattern] = Tally(total + 1, recent + 1)
        if len(tallies) > MAX_TALLIES:
            del tallies[next(iter(tallies))]
        return History(tallies)

    def share(self, slot: str) -> float:
        """Return the share of its chances in which a slot was filled."""
        filled = [
            (slot in pattern, tally.total)
            for (context, pattern), tally in self.tallies.items()
            if slot in context.chances(pattern)
        ]
        return sum(n for said, n in filled if said) / max(1, sum(n for _, n in filled))

"""A trial: one description that one person gave of one object."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from spatial_ref.generation.speakers.context import Context, context_of
from spatial_ref.generation.speakers.history import History
from spatial_ref.generation.speakers.slots import Mention, Pattern, pattern_of
from spatial_ref.meaning.graph import DomainGraph


@dataclass(frozen=True, eq=False)
class Trial:
    """What costs and speaker models are learnt from."""

    speaker: str
    scene: str
    order: int  # its place among the speaker's trials
    domain: DomainGraph
    target: int
    mentioned: frozenset[Mention]

    @cached_property
    def context(self) -> Context:
        """What the scene offered."""
        return context_of(self.domain, self.target)

    @cached_property
    def pattern(self) -> Pattern:
        """The slots that the speaker filled, of those that the scene has."""
        pattern = pattern_of(self.mentioned)
        return pattern & self.context.chances(pattern)


def by_speaker(trials: Iterable[Trial]) -> dict[str, list[Trial]]:
    """Group trials by who gave them."""
    groups = defaultdict(list)
    for trial in trials:
        groups[trial.speaker].append(trial)
    return dict(groups)


def history_of(trials: Iterable[Trial]) -> History:
    """Return the counts of someone who gave these descriptions in turn."""
    history = History()
    for trial in trials:
        history = history.after(trial.context, trial.pattern)
    return history


def earlier(trial: Trial, own: Iterable[Trial]) -> list[Trial]:
    """Return the speaker's trials before this one: all that is known of someone just met."""
    return others(trial, (each for each in own if each.order < trial.order))


def others(trial: Trial, own: Iterable[Trial]) -> list[Trial]:
    """Return the speaker's other trials, with the nearest in time last, as the most recent."""
    return sorted(
        (each for each in own if each is not trial),
        key=lambda each: (-abs(each.order - trial.order), -each.order),
    )

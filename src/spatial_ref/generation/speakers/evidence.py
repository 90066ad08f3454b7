"""Reading a speaker's history as evidence of what they will say in a scene.

The history is read through four windows: all descriptions, the recent ones, those in like scenes,
and the fairly recent of those. Each says how often the speaker filled a slot, and how much more
often than people in general would have done in those very scenes. One more reading is a fortiori:
who named a colour where few would, will name it here, and who left it out where most would name
it, will not.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from spatial_ref.generation.speakers.context import Context
from spatial_ref.generation.speakers.history import History
from spatial_ref.generation.speakers.model import Features, Floats, Vocabulary, Weights
from spatial_ref.generation.speakers.slots import TYPE, Pattern

_LIKENESS = 0.75  # what a scene still counts for with each cue in which it differs
_LIKENESS_BY_WINDOW = _LIKENESS ** np.array([[0], [0], [2], [1]])
_PSEUDO_COUNT = 0.25
_SMALL_PSEUDO_COUNT = 0.1
_DOUBT = 0.02  # added to a probability and its complement, which keeps odds finite
_SCALE = 0.3  # brings the weaker evidence under the same penalty as the rest


class _Usual(NamedTuple):
    """What people in general say in one context."""

    scene: Features
    patterns: Floats  # the probability of each
    slots: Floats
    log_odds: Floats  # of each slot


class Population:
    """People in general: the yardstick for one speaker's record."""

    def __init__(self, vocabulary: Vocabulary, weights: Weights) -> None:
        self.vocabulary, self.weights = vocabulary, weights
        self.usual = lru_cache(maxsize=4096)(self._usual)
        self.tally_row = lru_cache(maxsize=4096)(self._tally_row)
        slots, patterns = len(vocabulary.slots), len(vocabulary.patterns)
        self.row_width = 5 * slots + patterns + len(vocabulary.cues)

    def _usual(self, context: Context) -> _Usual:
        scene = self.vocabulary.features(context)
        patterns = self.vocabulary.probabilities(self.weights, scene)
        slots = patterns @ self.vocabulary.members
        return _Usual(scene, patterns, slots, np.log((slots + _DOUBT) / (1 - slots + _DOUBT)))

    def _tally_row(self, context: Context, pattern: Pattern) -> Floats:
        """Return what one description adds to a record, in the order that `Record` reads."""
        vocabulary, (scene, _, expected, log_odds) = self.vocabulary, self.usual(context)
        said, omitted = vocabulary.row(pattern), vocabulary.row(context.chances(pattern) - pattern)
        known = pattern.intersection(vocabulary.slots)
        used = np.zeros(len(vocabulary.patterns))
        if (place := vocabulary.place.get(known, vocabulary.place.get(known | {TYPE}))) is not None:
            used[place] = 1
        variance, excess = expected * (1 - expected), said - expected
        return np.concatenate([log_odds, said, omitted, variance, excess, used, scene.cues])


class Record:
    """A history, laid out so that reading it for a scene takes a few matrix products."""

    def __init__(self, population: Population, history: History) -> None:
        self._population = population
        self._slots = slots = len(population.vocabulary.slots)
        rows = np.array([population.tally_row(*key) for key in history.tallies])
        rows = rows.reshape(-1, population.row_width)
        end = population.row_width - len(population.vocabulary.cues)
        self._log_odds, self._counts, self._cues = np.split(rows, (slots, end), axis=1)
        windows = [(n, recent, n, recent**0.5) for n, recent in history.tallies.values()]
        self._windows = np.array(windows).reshape(-1, len(_LIKENESS_BY_WINDOW)).T

    def features(self, context: Context) -> Features:
        """Return the features of a scene for this speaker."""
        scene, patterns, _, log_odds = self._population.usual(context)
        count = self._slots
        differences = np.abs(self._cues - scene.cues).sum(axis=1)
        sums = (self._windows * _LIKENESS_BY_WINDOW**differences) @ self._counts
        smoothed = sums + _PSEUDO_COUNT
        rates = np.log(smoothed[:, :count] / smoothed[:, count : 2 * count])
        excess = sums[:, 3 * count : 4 * count] / smoothed[:, 2 * count : 3 * count]
        weak = _SCALE * excess[:2]
        by_slot = np.concatenate([rates, excess, weak * log_odds, self._a_fortiori(log_odds)])
        by_pattern = np.log(sums[:, 4 * count :] + (patterns + _SMALL_PSEUDO_COUNT))
        return Features(*scene[:3], weak[0], by_slot, by_pattern)

    def _a_fortiori(self, log_odds: Floats) -> Floats:
        """Return the log ratio of mentions in less inviting scenes to omissions in the others."""
        count, windows = self._slots, self._windows[:2]
        less_inviting = 1 / (1 + np.exp(2 * (self._log_odds - log_odds)))
        said = windows @ (less_inviting * self._counts[:, :count])
        omitted = windows @ ((1 - less_inviting) * self._counts[:, count : 2 * count])
        ratio: Floats = np.log((said + _SMALL_PSEUDO_COUNT) / (omitted + _SMALL_PSEUDO_COUNT))
        return ratio


class SpeakerModel(NamedTuple):
    """The weights that turn a record into probabilities, and a credit for the data behind them."""

    population: Population
    weights: Weights
    credit: str = ""

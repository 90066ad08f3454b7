"""How likely a speaker is to use each pattern: a conditional logit over whole patterns.

A pattern's score is its own bias, plus a term for each of its slots, plus terms for whether it
distinguishes and for how often this speaker has used it. A slot's term depends on the cues of the
scene and on the speaker's record with that slot. The record is read through four windows: all
their descriptions, the recent ones, those where the same attributes were needed, and those in like
scenes. It says both how often they filled the slot, and how much more often than people in
general would have done in those very scenes.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spatial_ref.reference.speakers.context import Context
from spatial_ref.reference.speakers.history import History
from spatial_ref.reference.speakers.slots import TYPE, Pattern

Floats = NDArray[np.float64]

WINDOWS = 4
_LIKENESS = 0.7  # what a scene still counts for with each cue in which it differs
_PSEUDO_COUNT = 0.5
_RULED_OUT = -1e4  # a score whose probability is exactly 0


class Weights(NamedTuple):
    """The learnt numbers. Those for people in general have no evidence rows."""

    bias: Floats  # (patterns,)
    distinguishing: Floats  # (1,)
    cues: Floats  # (cues, slots)
    slot_evidence: Floats  # (2 * windows, slots)
    pattern_evidence: Floats  # (windows,)


class Features(NamedTuple):
    """One trial, or with a leading axis many, as the numbers that `Weights` multiplies."""

    barred: Floats  # (patterns,) 0, or `_RULED_OUT` where the scene lacks one of the slots
    distinguishing: Floats  # (patterns,)
    cues: Floats  # (cues,)
    slot_evidence: Floats  # (2 * windows, slots)
    pattern_evidence: Floats  # (windows, patterns)


class Vocabulary:
    """The patterns and cues that a model knows, and so the axes of its arrays."""

    def __init__(self, patterns: Sequence[Pattern], cues: Sequence[str]) -> None:
        self.patterns, self.cues = tuple(patterns), tuple(cues)
        self.slots = sorted(frozenset().union(*patterns))
        self.place = {pattern: place for place, pattern in enumerate(patterns)}
        self.members = np.array([self.row(pattern) for pattern in patterns])
        self.features = lru_cache(maxsize=4096)(self._features)

    def row(self, pattern: Pattern) -> Floats:
        """Return a 1 for each slot of a pattern."""
        return np.array([name in pattern for name in self.slots], dtype=float)

    def probabilities(self, weights: Weights, features: Features) -> Floats:
        """Return the probability of each pattern."""
        by_slot = features.cues @ weights.cues
        by_slot += (features.slot_evidence * weights.slot_evidence).sum(axis=-2)
        scores = by_slot @ self.members.T + weights.pattern_evidence @ features.pattern_evidence
        scores += features.distinguishing * weights.distinguishing + weights.bias + features.barred
        odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
        odds /= odds.sum(axis=-1, keepdims=True)
        return odds

    def _features(self, context: Context) -> Features:
        """Return the features of a scene, with no speaker in mind."""
        return Features(
            np.array([_RULED_OUT * (not each <= context.available) for each in self.patterns]),
            np.array([context.is_distinguished_by(each) for each in self.patterns], dtype=float),
            np.array([cue in context.cues for cue in self.cues], dtype=float),
            np.zeros((0, len(self.slots))),
            np.zeros((0, len(self.patterns))),
        )


class Population:
    """What people in general say, which is the yardstick for one speaker's record."""

    def __init__(self, vocabulary: Vocabulary, weights: Weights) -> None:
        self.vocabulary, self.weights = vocabulary, weights
        self.tally_row = lru_cache(maxsize=4096)(self._tally_row)

    def _tally_row(self, context: Context, pattern: Pattern) -> Floats:
        """Return what one description adds to a record, in the order that `Record` reads."""
        vocabulary = self.vocabulary
        usual = vocabulary.probabilities(self.weights, vocabulary.features(context))
        expected, said = usual @ vocabulary.members, vocabulary.row(pattern)
        known = pattern.intersection(vocabulary.slots)
        used = np.zeros(len(vocabulary.patterns))
        if (place := vocabulary.place.get(known, vocabulary.place.get(known | {TYPE}))) is not None:
            used[place] = 1
        omitted = vocabulary.row(context.chances(pattern) - pattern)
        return np.concatenate([said, omitted, expected * (1 - expected), said - expected, used])


class Record:
    """A history, laid out so that reading it for a scene is one matrix product."""

    def __init__(self, population: Population, history: History) -> None:
        self._vocabulary = vocabulary = population.vocabulary
        self._tallies = [(where.cues, where.need, *n) for (where, _), n in history.tallies.items()]
        width = 4 * len(vocabulary.slots) + len(vocabulary.patterns)
        self._rows = np.array([population.tally_row(*key) for key in history.tallies])
        self._rows.shape = (len(self._tallies), width)

    def features(self, context: Context) -> Features:
        """Return the features of a scene for this speaker."""
        need, cues, count = context.need, context.cues, len(self._vocabulary.slots)
        windows = [
            (total, recent, total * (needed == need), total * _LIKENESS ** len(cues ^ seen))
            for seen, needed, total, recent in self._tallies
        ]
        sums = np.array(windows).reshape(-1, WINDOWS).T @ self._rows + _PSEUDO_COUNT
        said, omitted, variance, excess = (sums[:, n * count : (n + 1) * count] for n in range(4))
        by_slot = np.concatenate([np.log(said / omitted), (excess - _PSEUDO_COUNT) / variance])
        scene = self._vocabulary.features(context)
        return Features(*scene[:3], by_slot, np.log(sums[:, 4 * count :]))


class SpeakerModel:
    """Chooses the pattern that a speaker would use."""

    def __init__(self, population: Population, weights: Weights) -> None:
        self.population, self.weights = population, weights
        self.vocabulary = vocabulary = population.vocabulary
        self.slots = frozenset(vocabulary.slots)
        shared, lengths = vocabulary.members @ vocabulary.members.T, vocabulary.members.sum(axis=1)
        dice = 2 * shared / np.maximum(lengths[:, None] + lengths, 1)
        self._likeness = dice + np.eye(len(dice))

    def choose(self, record: Record, context: Context, least: float) -> tuple[Pattern, Pattern]:
        """Return the distinguishing pattern with the best expected Accuracy plus Dice.

        With it come the slots whose probability of being mentioned is at least `least`.
        """
        vocabulary, features = self.vocabulary, record.features(context)
        chances = vocabulary.probabilities(self.weights, features)
        # Likeness is at most 2, so any pattern that distinguishes beats all that do not.
        worth = self._likeness @ chances + 2 * features.distinguishing + features.barred
        likely = compress(vocabulary.slots, (chances @ vocabulary.members >= least).tolist())
        return vocabulary.patterns[worth.argmax()], frozenset(likely)

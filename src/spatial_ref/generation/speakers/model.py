"""How likely a speaker is to use each pattern: a conditional logit over whole patterns.

A pattern's score is its own bias, plus a term for each of its slots, plus terms for whether it
distinguishes and for how often this speaker has used it. A slot's term depends on the cues of the
scene, on the speaker's record with that slot, and on their leaning towards every other slot.
`evidence` says how that record is read.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spatial_ref.generation.speakers.context import Context
from spatial_ref.generation.speakers.slots import Pattern

Floats = NDArray[np.float64]

MAX_PATTERNS = 64  # the commonest; the rest are too rare to be anyone's best guess
MAX_CUES = 128
_RULED_OUT = -1e4  # a score whose probability is exactly 0
_EXACT_MATCH = 0.5  # its worth on top of a Dice of 1


class Weights(NamedTuple):
    """The learnt numbers. For people in general, the last three arrays are empty."""

    bias: Floats  # (patterns,)
    distinguishing: Floats  # (1,)
    cues: Floats  # (cues, slots)
    leanings: Floats  # (slots, slots)
    slot_evidence: Floats  # (kinds of evidence, slots)
    pattern_evidence: Floats  # (windows,)


class Features(NamedTuple):
    """One trial, or with a leading axis many, as the numbers that `Weights` multiplies."""

    barred: Floats  # (patterns,) 0, or `_RULED_OUT` where the scene lacks one of the slots
    distinguishing: Floats  # (patterns,)
    cues: Floats  # (cues,)
    leanings: Floats  # (slots,)
    slot_evidence: Floats  # (kinds of evidence, slots)
    pattern_evidence: Floats  # (windows, patterns)


class Vocabulary:
    """The patterns and cues that a model knows, and so the axes of its arrays."""

    def __init__(self, patterns: Sequence[Pattern], cues: Sequence[str]) -> None:
        self.patterns, self.cues = tuple(patterns), tuple(cues)
        self.slots = sorted(frozenset().union(*patterns))
        self.place = {pattern: place for place, pattern in enumerate(patterns)}
        self.members = np.array([self.row(pattern) for pattern in patterns])
        shared, lengths = self.members @ self.members.T, self.members.sum(axis=1)
        dice = 2 * shared / np.maximum(lengths[:, None] + lengths, 1)
        self._worth = dice + _EXACT_MATCH * np.eye(len(dice))
        self.features = lru_cache(maxsize=4096)(self._features)

    def row(self, pattern: Pattern) -> Floats:
        """Return a 1 for each slot of a pattern."""
        return np.array([name in pattern for name in self.slots], dtype=float)

    def shapes(self, features: Features) -> list[tuple[int, ...]]:
        """Return the shape of each array of the weights that go with these features."""
        slots, kinds = len(self.slots), features.slot_evidence.shape[-2]
        return [
            (len(self.patterns),),
            (1,),
            (len(self.cues), slots),
            (features.leanings.shape[-1], slots),
            (kinds, slots),
            (features.pattern_evidence.shape[-2],),
        ]

    def probabilities(self, weights: Weights, features: Features) -> Floats:
        """Return the probability of each pattern."""
        by_slot = features.cues @ weights.cues + features.leanings @ weights.leanings
        by_slot += (features.slot_evidence * weights.slot_evidence).sum(axis=-2)
        scores = by_slot @ self.members.T + weights.pattern_evidence @ features.pattern_evidence
        scores += features.distinguishing * weights.distinguishing + weights.bias + features.barred
        odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
        odds /= odds.sum(axis=-1, keepdims=True)
        return odds

    def best(self, probabilities: Floats, features: Features) -> Pattern:
        """Return the distinguishing pattern that is expected to come closest to what is said."""
        # Worth stays below 2, so any pattern that distinguishes beats all that do not.
        worth = self._worth @ probabilities + 2 * features.distinguishing + features.barred
        return self.patterns[int(worth.argmax())]

    def _features(self, context: Context) -> Features:
        """Return the features of a scene, with no speaker in mind."""
        return Features(
            np.array([_RULED_OUT * (not each <= context.available) for each in self.patterns]),
            np.array([context.is_distinguished_by(each) for each in self.patterns], dtype=float),
            np.array([cue in context.cues for cue in self.cues], dtype=float),
            np.zeros(0),
            np.zeros((0, len(self.slots))),
            np.zeros((0, len(self.patterns))),
        )

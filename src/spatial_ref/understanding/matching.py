"""From the weights of an entity's candidates, under each reading and view, to probabilities."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from spatial_ref.meaning.bits import bits_of
from spatial_ref.relations.grading import Floats, Indices
from spatial_ref.understanding.ledger import DOUBT, REFUTED, SCORE, Rows

_OVERWHELMING = 50.0  # a lead in score beyond which nothing changes


class Hypothesis(NamedTuple):
    """The candidates under one reading of the words and one view."""

    indices: Indices
    words: Rows
    context: Rows  # all that counts beside the words
    absence: Rows  # the row of "it is none of these"
    possible: int  # the objects that the words may be true of, by logic alone
    plain: int  # those that the robot would say them of
    only: int  # the one that they are true of, or most plainly, if there is just one
    literal: int  # that one, if these could be the robot's own words for it
    view: object

    def without_refuted_by(self, other: "Hypothesis") -> "Hypothesis":
        """Return this hypothesis less the candidates that another rules out."""
        refuted = other.indices[other.words[:, REFUTED] > 0]
        kept = ~np.isin(self.indices, refuted)
        return self._replace(
            indices=self.indices[kept],
            words=self.words[kept],
            context=self.context[kept],
            possible=self.possible & ~bits_of(refuted.tolist()),
        )


class Pool(NamedTuple):
    """What several hypotheses together favour."""

    hypotheses: list[Hypothesis]  # those that have candidates, the likeliest reading first
    shares: Floats  # the probability of each object, by its index
    best: int
    row: Rows  # of its words, under the hypothesis that suits it best
    undoubted: Indices  # the candidates that the words fit under some hypothesis


def pooled(hypotheses: Sequence[Hypothesis]) -> Pool | None:
    """Sum each candidate's probability over the hypotheses. None if there is no candidate."""
    if not (live := [each for each in hypotheses if len(each.indices)]):
        return None
    indices = np.concatenate([each.indices for each in live])
    words = np.concatenate([each.words for each in live])
    scores = words[:, SCORE] + np.concatenate([each.context[:, SCORE] for each in live])
    absences = np.array([each.absence[SCORE] for each in hypotheses])
    top = float(scores.max())
    masses = np.bincount(indices, np.exp(scores - top))
    shares = masses / (masses.sum() + np.exp(np.minimum(absences - top, _OVERWHELMING)).sum())
    literal = live[0].literal.bit_length() - 1
    best = literal if literal in indices else int(masses.argmax())
    own = np.flatnonzero(indices == best)
    return Pool(live, shares, best, words[own[scores[own].argmax()]], indices[words[:, DOUBT] == 0])

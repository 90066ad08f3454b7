"""From the weights of an entity's candidates to probabilities, and to whether one is settled."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from spatial_ref.relations.grading import Indices
from spatial_ref.understanding.ledger import ASIDE, DOUBT, SCORE, Rows
from spatial_ref.understanding.salience import Salience

Status = Literal["unique", "ambiguous", "no_match", "not_understood"]

SURE = 0.85  # the probability from which the robot acts without asking
_ABSENT = 0.8  # the probability that nothing is meant, from which it says so
_RIVAL = 0.08  # of the likeliest candidate's probability: less likely ones are not offered
_EQUAL_FIT = 0.5  # between the scores of words that fit two things alike


class Hypothesis(NamedTuple):
    """The candidates under one reading of the words and one view."""

    indices: Indices
    words: Rows
    context: Rows  # all that counts beside the words
    absence: Rows  # the row of "it is none of these"
    holds: bool  # by logic alone, the words may be true of something
    view: object


class Match(NamedTuple):
    """What one entity means."""

    status: Status
    candidates: tuple[int, ...] = ()  # likeliest first
    confidence: float = 0.0  # the probability of the first
    fit: float = 0.0  # the score of its words


def matched(hypotheses: Sequence[Hypothesis], salience: Salience) -> Match:
    """Pool the hypotheses. An object is settled only if it is likely, and for the right reasons."""
    if not (live := [each for each in hypotheses if len(each.indices)]):
        return Match("no_match")
    indices = np.concatenate([each.indices for each in live])
    words = np.concatenate([each.words for each in live])
    scores = words[:, SCORE] + np.concatenate([each.context[:, SCORE] for each in live])
    absences = np.array([each.absence[SCORE] for each in hypotheses])
    top = max(scores.max(), absences.max())
    masses, absence = np.bincount(indices, np.exp(scores - top)), np.exp(absences - top).sum()
    shares = masses / (masses.sum() + absence)
    best = int(shares.argmax())
    if 1 - shares.sum() >= _ABSENT and not live[0].holds:
        return Match("no_match")
    rivals = np.flatnonzero(shares >= _RIVAL * shares[best])
    own = words[np.flatnonzero(indices == best)[scores[indices == best].argmax()]]
    is_sound = not own[DOUBT] and (not own[ASIDE] or salience.at_hand(np.array([best]))[0])
    twins = _twins(live, best, own[SCORE], salience)
    if shares[best] >= SURE and is_sound and not twins:
        return Match("unique", (best,), float(shares[best]), float(own[SCORE]))
    offered = sorted({*rivals.tolist(), *twins}, key=lambda index: -shares[index].round(6))
    return Match("ambiguous", tuple(offered), float(shares[best]), float(own[SCORE]))


def _twins(live: list[Hypothesis], best: int, score: float, salience: Salience) -> list[int]:
    """Return the others that fit as well in plain view, or that the other party's view gives."""
    found: list[int] = []
    for each in {x.view: x for x in reversed(live)}.values():
        fits = each.words[:, SCORE]
        is_own = each.indices == best
        least = score if each is live[0] else max(score - 2, fits[is_own].max(initial=-np.inf) + 2)
        is_twin = (fits >= least - _EQUAL_FIT) & ~is_own & (each.words[:, DOUBT] == 0)
        if is_twin.any() and not salience.is_pointing:
            found += each.indices[is_twin & salience.as_plainly_seen(each.indices, best)].tolist()
    return found

"""From the weights of an entity's candidates to probabilities, and to whether one is settled."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from spatial_ref.meaning.bits import bits_of, members
from spatial_ref.relations.grading import Indices
from spatial_ref.understanding.ledger import ASIDE, DOUBT, REFUTED, SCORE, Rows
from spatial_ref.understanding.salience import Salience

Status = Literal["unique", "ambiguous", "no_match", "not_understood"]

SURE = 0.85  # the probability from which the robot acts without asking
_SURE_IF_TRUE = (0.65, 0.8)  # where the words are true of it alone: seen apart, and in one view
# The probability below which a thing that the words do not fit is not offered: where all of them
# were checked, and where some could not be. More is asked where not even the noun is known to fit.
_WORTH_ASKING, _WORTH_GUESSING = (0.1, 0.0), (0.25, 0.04)
_RIVAL = 0.08  # of the likeliest candidate's probability: less likely ones are not offered
_OVERWHELMING = 50.0  # a lead in score beyond which nothing changes
_EQUAL_FIT = 0.5  # between the scores of words that fit two things alike


class Hypothesis(NamedTuple):
    """The candidates under one reading of the words and one view."""

    indices: Indices
    words: Rows
    context: Rows  # all that counts beside the words
    absence: Rows  # the row of "it is none of these"
    possible: int  # the objects that the words may be true of, by logic alone
    plain: int  # those that the robot would say them of
    only: int  # the one that they are true of, or most plainly, if there is just one
    view: object
    is_literal: bool  # the robot itself could have said it of `only`, and so puts that first
    is_named: bool  # its noun, or a part of it, is known to fit something
    is_garbled: bool  # its noun is no everyday thing, while its other words tell something
    is_far_fetched: bool  # the network finds its reading unlikely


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
    live = _without_far_fetched(live)
    indices = np.concatenate([each.indices for each in live])
    words = np.concatenate([each.words for each in live])
    scores = words[:, SCORE] + np.concatenate([each.context[:, SCORE] for each in live])
    absences = np.array([each.absence[SCORE] for each in hypotheses])
    top = float(scores.max())
    masses = np.bincount(indices, np.exp(scores - top))
    shares = masses / (masses.sum() + np.exp(np.minimum(absences - top, _OVERWHELMING)).sum())
    best = int(masses.argmax())
    if live[0].is_literal and (only := live[0].only.bit_length() - 1) in indices:
        best = only
    own = words[np.flatnonzero(indices == best)[scores[indices == best].argmax()]]
    is_at_hand = salience.at_hand(np.array([best]))[0]
    is_possible = any(each.possible >> best & 1 for each in live)
    least = (_WORTH_ASKING if live[0].is_named else _WORTH_GUESSING)[bool(own[ASIDE])]
    if live[0].is_garbled and own[DOUBT] <= 1:  # only the noun is in doubt
        least = 0.0
    if not is_possible and (shares[best] < least or (own[REFUTED] and not is_at_hand)):
        return Match("no_match")
    # Where the words are true of it alone, only a slip of the speaker's can make it the wrong one.
    is_only = any(each.only == 1 << best for each in live if each.view is live[0].view)
    is_sure = shares[best] >= (_SURE_IF_TRUE[salience.is_shared] if is_only else SURE)
    has_one_view = all(each.view is live[0].view for each in live)
    is_sure = is_sure or (live[0].is_literal and live[0].plain == 1 << best and has_one_view)
    twins = _twins(live, best, own[SCORE], salience)
    if is_sure and not (own[DOUBT] or twins) and (is_at_hand or not own[ASIDE]):
        return Match("unique", (best,), float(shares[best]), float(own[SCORE]))
    rivals = np.flatnonzero(shares >= _RIVAL * shares[best])
    if not own[DOUBT]:  # what the words do not fit is not offered beside what they do
        rivals = np.intersect1d(rivals, indices[words[:, DOUBT] == 0])
    offered = sorted(
        {best, *rivals.tolist(), *twins}, key=lambda x: (x != best, -shares[x].round(6))
    )
    return Match("ambiguous", tuple(offered), float(shares[best]), float(own[SCORE]))


def _without_far_fetched(live: list[Hypothesis]) -> list[Hypothesis]:
    """An unlikely reading never brings back what the likeliest one rules out."""
    refuted = live[0].indices[live[0].words[:, REFUTED] > 0]
    kept = []
    for each in live:
        if len(refuted) and each.is_far_fetched and each is not live[0]:
            rest = ~np.isin(each.indices, refuted)
            possible = each.possible & ~bits_of(refuted.tolist())
            each = each._replace(
                indices=each.indices[rest],
                words=each.words[rest],
                context=each.context[rest],
                possible=possible,
            )
        kept.append(each)
    return kept


def _twins(live: list[Hypothesis], best: int, score: float, salience: Salience) -> list[int]:
    """Return the others that fit as well in plain view, or that the other party's view gives."""
    found: list[int] = []
    if (
        live[0].plain >> best & 1
        and live[0].only != 1 << best
        and not (salience.is_shared or salience.is_pointing)
    ):
        found += [x for x in members(live[0].plain) if x != best and x in live[0].indices]
    for each in {x.view: x for x in reversed(live)}.values():
        fits = each.words[:, SCORE]
        is_own = each.indices == best
        least = score if each is live[0] else max(score - 2, fits[is_own].max(initial=-np.inf) + 2)
        is_twin = (fits >= least - _EQUAL_FIT) & ~is_own & (each.words[:, DOUBT] == 0)
        if is_twin.any() and each.only != 1 << best and not salience.is_pointing:
            found += each.indices[is_twin & salience.as_plainly_seen(each.indices, best)].tolist()
    return found

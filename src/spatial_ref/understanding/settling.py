"""The one rule for whether an entity is settled, asked about, or not there.

An object is settled when it is likely, its words hold, no other fits them as well, and they take
nothing for granted that is not so. `resolve`, orders and questions all ask here.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from spatial_ref.meaning.bits import members
from spatial_ref.meaning.form import ONE, Entity, Utterance
from spatial_ref.meaning.properties import property_truth
from spatial_ref.relations.kinds import kind
from spatial_ref.understanding.ledger import ASIDE, DOUBT, REFUTED, SCORE
from spatial_ref.understanding.listener import Listener
from spatial_ref.understanding.matching import Hypothesis, Pool, pooled
from spatial_ref.understanding.salience import OTHER, Salience

Status = Literal["unique", "ambiguous", "no_match", "not_understood"]

SURE = 0.85  # the probability from which the robot acts without asking
_SURE_IF_TRUE = (0.65, 0.8)  # where the words are true of it alone: seen apart, and in one view
# The probability below which a thing that the words do not fit is not offered: where all of them
# were checked, and where some could not be. More is asked where not even the noun is known to fit.
_WORTH_ASKING, _WORTH_GUESSING = (0.1, 0.0), (0.25, 0.04)
_RIVAL = 0.08  # of the likeliest candidate's probability: less likely ones are not offered
_EQUAL_FIT = 0.5  # between the scores of words that fit two things alike


class Match(NamedTuple):
    """What one entity means."""

    status: Status
    candidates: tuple[int, ...] = ()  # likeliest first
    confidence: float = 0.0  # the probability of the first
    fit: float = 0.0  # the score of its words


def matched(
    listener: Listener,
    entity: Entity,
    role: str = OTHER,
    utterance: Utterance = Utterance(),  # noqa: B008
) -> Match:
    """Return the objects that an entity may mean, under one reading."""
    return settled(listener, entity, listener.hypotheses(entity, role, utterance))


def settled(listener: Listener, entity: Entity, hypotheses: Sequence[Hypothesis]) -> Match:
    """Return the objects that the hypotheses about an entity favour, and how that stands."""
    pool, salience = pooled(hypotheses), listener.salience
    if pool is None or not _is_worth_offering(listener, entity, pool):
        return Match("no_match")
    best, shares, row = pool.best, pool.shares, pool.row
    twins = _twins(pool, salience)
    holds = not row[DOUBT] and (not row[ASIDE] or salience.is_at_hand(best))
    if holds and not twins and _is_likely(pool, salience):
        status: Status = "ambiguous" if _presumes(listener, entity) else "unique"
        return Match(status, (best,), float(shares[best]), float(row[SCORE]))
    rivals = np.flatnonzero(shares >= _RIVAL * shares[best])
    if not row[DOUBT]:  # what the words do not fit is not offered beside what they do
        rivals = np.intersect1d(rivals, pool.undoubted)
    offered = sorted(
        {best, *rivals.tolist(), *twins}, key=lambda x: (x != best, -shares[x].round(6))
    )
    return Match("ambiguous", tuple(offered), float(shares[best]), float(row[SCORE]))


def left_out(listener: Listener, entity: Entity) -> list[int]:
    """Return the things that "the biggest drink" passes over for want of knowing their kind."""
    is_chosen = entity.name and (entity.comparisons or entity.is_several)
    if not is_chosen or listener.names.labelled(entity.name):
        return []
    uncovered = listener.names.uncovered(entity.name)
    there = entity._replace(noun="", comparisons=())
    return members(uncovered and uncovered & listener.truth(there).accepted)


def unknown_words(listener: Listener, entity: Entity) -> list[str]:
    """Return an entity's words that mean nothing in this scene."""
    found: list[str] = []
    for each in listener.localised(entity).entities():
        adjectives = (x._replace(denied=False) for x in each.properties if not x.attribute)
        found += each.unknown
        found += [x.value for x in adjectives if not property_truth(listener.graph, x).accepted]
    return found


def has_no_choice(listener: Listener, entity: Entity) -> bool:
    """Tell whether "the left one" takes its noun from earlier talk, and there is just one such."""
    if not (entity.name and any(not each.measured for each in entity.comparisons)):
        return False
    said = entity.text.lower()
    is_borrowed = ONE in said.split() and entity.name not in said
    return is_borrowed and listener.truth(Entity(entity.name)).possible.bit_count() == 1


def _presumes(listener: Listener, entity: Entity) -> bool:
    """Tell whether words that fit one object take for granted what the robot cannot."""
    names, name = listener.names, listener.localised(entity).name
    # "The ball" is the everyday name of something else than an egg.
    is_misnamed = kind(name).known and not names.listed(name).possible
    return (
        (is_misnamed and not listener.salience.is_shared)
        or has_no_choice(listener, entity)
        or bool(left_out(listener, entity))
        or not all(map(names.is_a_word, unknown_words(listener, entity)))
    )


def _is_worth_offering(listener: Listener, entity: Entity, pool: Pool) -> bool:
    best, row, names = pool.best, pool.row, listener.names
    if any(each.possible >> best & 1 for each in pool.hypotheses):
        return True
    if row[REFUTED] and not listener.salience.is_at_hand(best):
        return False
    entity = listener.localised(entity)
    is_named = names.truth(entity).possible or names.is_mentioned(entity.name)
    if not (is_named or kind(entity.name).known or entity.is_bare) and row[DOUBT] <= 1:
        return True  # in "the month to the right of the laptop", the noun is surely misheard
    least = (_WORTH_ASKING if is_named else _WORTH_GUESSING)[bool(row[ASIDE])]
    return bool(pool.shares[best] >= least)


def _is_likely(pool: Pool, salience: Salience) -> bool:
    """Where the words are true of it alone, only a slip of the speaker's can make it wrong."""
    first, bit = pool.hypotheses[0], 1 << pool.best
    alike = [each for each in pool.hypotheses if each.view is first.view]
    if first.literal == bit and len(alike) == len(pool.hypotheses):
        return True
    is_only = any(each.only == bit for each in alike)
    return bool(pool.shares[pool.best] >= (_SURE_IF_TRUE[salience.is_shared] if is_only else SURE))


def _twins(pool: Pool, salience: Salience) -> list[int]:
    """Return the others that fit as well in plain view, or that the other party's view gives."""
    if salience.is_pointing:
        return []
    first, best, score = pool.hypotheses[0], pool.best, pool.row[SCORE]
    found: list[int] = []
    if first.plain >> best & 1 and first.only != 1 << best and not salience.is_shared:
        found += [x for x in members(first.plain) if x != best and x in first.indices]
    for each in {x.view: x for x in reversed(pool.hypotheses)}.values():
        if each.only == 1 << best:
            continue
        fits, is_own = each.words[:, SCORE], each.indices == best
        least = score if each is first else max(score - 2, fits[is_own].max(initial=-np.inf) + 2)
        is_twin = (fits >= least - _EQUAL_FIT) & ~is_own & (each.words[:, DOUBT] == 0)
        if is_twin.any():
            found += each.indices[is_twin & salience.as_plainly_seen(each.indices, best)].tolist()
    return found

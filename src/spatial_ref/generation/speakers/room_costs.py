"""Costs for rooms, from how often people state each fact where it could be stated.

As in Viethen, Mitchell and Krahmer (2013), the more frequent of two k-means clusters is free, and
the preference order follows frequency. A room offers a dozen other facts, where the paper's blocks
offer three, so these are not all priced at 1: each halving of a fact's frequency adds to its cost.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.generation.costs import LANDMARK, TARGET, Costs
from spatial_ref.generation.speakers.frequencies import two_means
from spatial_ref.meaning.bits import bits_of, members
from spatial_ref.meaning.comparisons.words import COMPARISON_WORDS
from spatial_ref.meaning.edges import ATTRIBUTE_OF, CONVERSE, NEGATION, SELECTORS, SUPPORTS
from spatial_ref.meaning.form import Entity
from spatial_ref.meaning.graph import EDGE_KINDS, DomainGraph
from spatial_ref.meaning.relation_words import RELATION_WORDS

HOLDER = "holder"  # "on", "in", "from" and "of" all name what holds a thing
_BESIDE = {"among": "next_to", "to": "near", "around": "near"}
_FAMILIES = {"depth": "distance", "ahead": "distance", "order": "ordinal"}

_PER_HALVING = 0.25  # so that a fact that is 16 times as rare costs as much as two common ones
_DECIMALS = 1  # a few hundred descriptions give a cost no more closely
_FEWEST_CHANCES = 100  # with fewer, a fact keeps the cost that it had
_LANDMARKS_COLOR = 0.5  # it is said only where it helps
_USUAL_LENGTH = 99  # the percentile of people's lengths that gives `max_length`


class Stated(NamedTuple):
    """One fact of a description."""

    role: str
    key: str  # as a cost file has it, or HOLDER
    landmark: int = -1  # for a landmark's type, which object that is


class Offer(NamedTuple):
    """A fact that could have been stated of a target, and whether it was."""

    key: str
    awkwardness: float
    is_stated: bool
    has_its_landmark: bool  # the person named this very landmark


class Choice(NamedTuple):
    """What one person said of a target, and what else they could have said."""

    said: frozenset[Stated]
    offers: tuple[Offer, ...]
    has_rival: bool  # they saw another such thing with the same holder


def stated(entity: Entity, role: str = TARGET) -> Iterator[Stated]:
    """Yield an entity's facts, but for colours and other properties that boxes do not give."""
    yield Stated(role, "type", entity.referent if role == LANDMARK else -1)
    for comparison in entity.comparisons:
        yield Stated(role, _comparison_key(comparison.name, comparison.rank))
        if comparison.anchor:
            yield from stated(comparison.anchor, LANDMARK)
    for relation in (each for each in entity.relations if not each.is_hint):
        yield Stated(role, _relation_key(relation.link[0]))
        for landmark in relation.landmarks:
            yield from stated(landmark, LANDMARK)


def choice(graph: DomainGraph, entity: Entity, in_view: int) -> Choice:
    """Set what a person said beside what the robot could say of the same referent."""
    said, target, holder = frozenset(stated(entity)), entity.referent, graph.layout.holder
    alike = members(graph.fitting(graph.properties[target][:1]) & in_view | 1 << target)
    group = bits_of(each for each in alike if holder[each] == holder[target])
    facts = [
        (_relation_key(edge.value), edge.awkwardness, edge.landmarks[0])
        for kind in EDGE_KINDS
        for edge in graph.edges(target, kind)
    ]
    facts += [
        (_comparison_key(each.selector.name, each.selector.rank), 0.0, -1)
        for kind in SELECTORS
        for each in graph.readings.said(kind, group, target)
    ]
    offers = (
        Offer(key, amount, Stated(TARGET, key) in said, Stated(LANDMARK, "type", other) in said)
        for key, amount, other in facts
    )
    return Choice(said, tuple(offers), group != 1 << target)


def shares(choices: Iterable[Choice], has_rival: bool | None = None) -> dict[str, float]:
    """Return, for each fact that was often on offer, how often it was stated: commonest first."""
    counted = (each for each in choices if has_rival in (None, each.has_rival))
    offered = Counter(x for each in counted for x in {(o.key, o.is_stated) for o in each.offers})
    found = {
        key: (offered[key, True] + 0.5) / (chances + 1)
        for key in sorted({key for key, _ in offered})
        if (chances := offered[key, True] + offered[key, False]) >= _FEWEST_CHANCES
    }
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def learn_room_costs(choices: Sequence[Choice], base: Costs) -> Costs:
    """Return costs that follow these choices. What they do not tell is taken from `base`."""
    unasked = {"type": 1.0} | shares(choices, has_rival=False)
    # What tells things apart shows best where there was something to tell apart.
    needed = shares(choices) | shares(choices, has_rival=True)
    free = [
        key for key, cost in zip(unasked, two_means([*unasked.values()]), strict=True) if not cost
    ]
    if not (paid := {key: share for key, share in needed.items() if key not in free}):
        raise SpatialRefError("too few descriptions were understood to learn costs from")
    top = max(paid.values())
    costs = dict(base.costs) | {f"{LANDMARK}.color": _LANDMARKS_COLOR}
    for key, share in paid.items():
        costs |= dict.fromkeys(
            _keys(key), round(1 + _PER_HALVING * math.log2(top / share), _DECIMALS)
        )
    costs |= {f"{TARGET}.{each}": 0 for key in free[1:] for each in _keys(key)}
    lengths = [len(each.said) for each in choices]
    return replace(
        base,
        costs=dict(sorted(costs.items(), key=lambda item: item[1])),
        max_length=min(round(float(np.percentile(lengths, _USUAL_LENGTH))), base.length_limit),
        leniency=_leniency(choices),
        tie=10**-_DECIMALS / 2,
    )


def _leniency(choices: Sequence[Choice]) -> float:
    """Return the awkwardness up to which naming the best holder agrees most with people."""
    best = (next((x for x in each.offers if x.key == HOLDER), None) for each in choices)
    holders = [each for each in best if each]

    def agreement(limit: float) -> int:
        return sum(x.has_its_landmark == (x.awkwardness <= limit) for x in holders)

    return max(sorted({round(x.awkwardness + 0.005, 2) for x in holders}), key=agreement, default=0)


def _keys(key: str) -> list[str]:
    return [f"relation={name}" for name in SUPPORTS] if key == HOLDER else [key]


def _relation_key(label: str) -> str:
    if label.startswith(NEGATION):
        return "negation"
    if label.startswith(CONVERSE) or label == "with":
        return "converse"
    if label in (*SUPPORTS, "from", "of"):
        return HOLDER
    if label in RELATION_WORDS and RELATION_WORDS[label].family == "part":
        return "place"
    return f"relation={_BESIDE.get(label, label)}"


def _comparison_key(name: str, rank: int) -> str:
    if name in ("closest_to", "middle"):
        return f"{ATTRIBUTE_OF[name]}={name}"
    if rank > 1 or name in ATTRIBUTE_OF:
        return "ordinal" if rank > 1 else ATTRIBUTE_OF[name]
    family = COMPARISON_WORDS[name].family if name in COMPARISON_WORDS else name
    return _FAMILIES.get(family, family)

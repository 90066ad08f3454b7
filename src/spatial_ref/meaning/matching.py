"""Matching a tree-shaped subgraph against the scene, with different nodes on different objects."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spatial_ref.meaning.bits import singletons
from spatial_ref.meaning.edges import Link
from spatial_ref.meaning.meanings import Meanings

_PAIR_STEPS = 100  # what it costs to find the objects between two others


class Join(NamedTuple):
    """Relation edges from one node to a later one, or for `between` to two later ones."""

    parent: int
    link: Link
    children: tuple[int, ...]


def reach(meanings: Meanings, join: Join, sets: Sequence[int]) -> int:
    """Return the objects that a join allows its parent to be, given what each node can be."""
    if len(join.children) == 1:
        return meanings.related(join.link, sets[join.children[0]])
    first, second = join.children
    return meanings.between(sets[first], sets[second])


def distinct_matches(
    meanings: Meanings, sets: Sequence[int], joins: Sequence[Join], patience: float = math.inf
) -> int:
    """Return the objects that node 0 can be when no object stands for two nodes.

    `sets` holds what each node can be, going by the node and those below it. Parents come
    before their children in `joins`. After `patience` steps, what is left is taken to match.
    """
    return sum(_matching(meanings, sets, joins, sets[0], patience)) if _overlap(sets) else sets[0]


def matches_any(meanings: Meanings, sets: Sequence[int], joins: Sequence[Join], roots: int) -> bool:
    """Tell whether any of these objects is among the `distinct_matches`."""
    roots &= sets[0]
    return any(_matching(meanings, sets, joins, roots)) if roots and _overlap(sets) else roots != 0


def _matching(
    meanings: Meanings,
    sets: Sequence[int],
    joins: Sequence[Join],
    roots: int,
    patience: float = math.inf,
) -> Iterator[int]:
    placed = [0] * len(sets)

    def completes(done: int, used: int) -> bool:
        nonlocal patience
        if (patience := patience - 1) < 0 or done == len(joins):
            return True
        parent, link, children = joins[done]
        first, last = children[0], children[-1]
        if first == last:
            for one in singletons(sets[first] & ~used & meanings.grounds(link, placed[parent])):
                placed[first] = one
                if completes(done + 1, used | one):
                    return True
            return False
        for one in singletons(sets[first] & ~used):
            for other in singletons(sets[last] & ~used & ~one):
                if (patience := patience - _PAIR_STEPS) < 0:
                    return True
                placed[first], placed[last] = one, other
                fits = meanings.between(one, other) & placed[parent]
                if fits and completes(done + 1, used | one | other):
                    return True
        return False

    for root in singletons(roots):
        placed[0] = root
        if completes(0, root):
            yield root


def _overlap(sets: Sequence[int]) -> bool:
    if len(sets) < 3:  # no object is related to itself
        return False
    seen = 0
    for bits in sets:
        if seen & bits:
            return True
        seen |= bits
    return False

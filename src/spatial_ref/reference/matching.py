"""Matching a tree-shaped subgraph against the scene, with different nodes on different objects."""

from collections.abc import Sequence
from typing import NamedTuple

from spatial_ref.reference.bits import members
from spatial_ref.reference.edges import Link
from spatial_ref.reference.meanings import Meanings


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


def distinct_matches(meanings: Meanings, sets: Sequence[int], joins: Sequence[Join]) -> int:
    """Return the objects that node 0 can be when no object stands for two nodes.

    `sets` holds what each node can be, going by the node and those below it. Parents come
    before their children in `joins`.
    """
    if len(sets) < 3 or not _overlap(sets):  # no object is related to itself
        return sets[0]
    placed = [0] * len(sets)

    def completes(done: int, used: int) -> bool:
        if done == len(joins):
            return True
        join = joins[done]
        first, last = join.children[0], join.children[-1]
        for one in members(sets[first] & ~used):
            others = [one] if first == last else members(sets[last] & ~used & ~(1 << one))
            for other in others:
                placed[first], placed[last] = 1 << one, 1 << other
                fits = reach(meanings, join, placed) & placed[join.parent]
                if fits and completes(done + 1, used | 1 << one | 1 << other):
                    return True
        return False

    matches = 0
    for root in members(sets[0]):
        placed[0] = 1 << root
        matches |= placed[0] * completes(0, placed[0])
    return matches


def _overlap(sets: Sequence[int]) -> bool:
    seen = 0
    for bits in sets:
        if seen & bits:
            return True
        seen |= bits
    return False

"""The Graph-Based Algorithm, LongestFirst and the Incremental Algorithm, on bitsets.

A description is a subgraph around the target, and distinguishes it when it matches nowhere else.
GBA (Krahmer, van Erk and Verleg 2003) returns the first of the cheapest in the preference order.
LongestFirst (Viethen, Mitchell and Krahmer 2013) returns the longest of the cheapest, because
people add what is easy to say. Both are one uniform-cost search: subgraphs leave a heap ordered
by (facts past `max_length`, cost, preference), so the first that distinguishes is exact, and
a kind of edge is never worked out unless the search gets as far as its price.

    found = search(Moves(graph, load_costs("rooms")), graph.index["mug_1"])
"""

import itertools
import math
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.reference.costs import LONGEST_DESCRIPTION, check_count
from spatial_ref.reference.edges import SELECTORS, Edge
from spatial_ref.reference.moves import Move, Moves, by_preference
from spatial_ref.reference.restraint import can_help, matters
from spatial_ref.reference.selectors.group import Reading
from spatial_ref.reference.subgraph import Subgraph
from spatial_ref.reference.twins import has_twin

ALGORITHMS = ("longest-first", "gba", "incremental")

# Where nothing distinguishes, the cost that is worth paying to halve the objects that fit.
_WORTH_OF_HALVING = 1.5
_DIGITS = 9  # costs are rounded, so that 0.1 + 0.2 ties with 0.3


class Found(NamedTuple):
    """A description and the objects that it matches. It distinguishes if that is the target."""

    subgraph: Subgraph
    matches: int
    cost: float
    length: int


def search(
    moves: Moves,
    target: int,
    algorithm: str = "longest-first",
    max_length: int | None = None,
    among: int | None = None,
    companions: int = 0,
) -> Found:
    """Describe a target, or with `companions` a set of objects in words that fit them all.

    `among` limits the distractors to the objects under discussion.
    """
    if algorithm not in ALGORITHMS:
        raise SpatialRefError(
            f"unknown algorithm {algorithm!r}. {suggestion(algorithm, ALGORITHMS)}"
        )
    if max_length is None:
        max_length = moves.costs.max_length
    check_count("max_length", max_length, 1, LONGEST_DESCRIPTION)
    run = _Search(moves, target, companions, max_length, among)
    return run.incremental() if algorithm == "incremental" else run.cheapest(algorithm != "gba")


class _Search:
    """Each subgraph is built once: a move may be followed only by the moves listed after it."""

    def __init__(
        self, moves: Moves, target: int, companions: int, max_length: int, among: int | None
    ) -> None:
        self._moves = moves
        self._referents = 1 << target | companions
        self._is_set = self._referents != 1 << target
        self._addressed = among is not None
        self._max_length = max_length
        self._length_limit = max(max_length, moves.costs.length_limit)
        candidates = moves.graph.everything if among is None else among | self._referents
        subgraph, cost, length = moves.start(target, candidates)
        self._start = Found(subgraph, subgraph.sets[0], round(cost, _DIGITS), length)
        self._bound = (self._length_limit, math.inf)  # no (length, cost) past this can win

    def cheapest(self, longest: bool) -> Found:
        """Return the first, or the longest, of the cheapest distinguishing descriptions."""
        best: Found | None = None
        nearest_miss = self._start
        if has_twin(self._start.subgraph, self._start.matches & ~self._referents):
            self._bound = (self._max_length, math.inf)
        for found in self._by_cost():
            if not self._is_done(found):
                if best is None and self._shortfall(found) < self._shortfall(nearest_miss):
                    nearest_miss = found
            elif best is None or found.length > best.length:
                best = found
                self._bound = (max(found.length, self._max_length), found.cost)
                if not longest or found.length >= self._max_length:
                    break
        return best or nearest_miss

    def incremental(self) -> Found:
        """Take each edge that rules a distractor out, in the preference order; never go back."""
        found = self._start
        options = self._frontier([], 0, found.subgraph)
        options += sorted(self._moves.selector_kinds(found.subgraph), key=by_preference)
        while options and not self._is_done(found):
            move, *options = options
            if isinstance(move.addition, str):
                options = self._members(found.subgraph, move) + options
                continue
            grown = self._grown(found, move)
            if grown and grown.matches != found.matches and grown.length <= self._length_limit:
                edges = [each for each in options if each.addition not in SELECTORS]
                options = self._frontier(edges, len(found.subgraph.objects), grown.subgraph)
                options += sorted(self._moves.selector_kinds(grown.subgraph), key=by_preference)
                found = grown
        return found

    def _by_cost(self) -> Iterator[Found]:
        """Yield the descriptions within the bound, the cheapest and most preferred first."""
        heap: list[tuple[int, float, tuple[int, ...], int, Found, list[Move], int]] = []
        serial, max_length = itertools.count(), self._max_length

        def offer(base: Found, path: tuple[int, ...], options: list[Move], count: int) -> None:
            _, _, spent, said = base
            bound = self._bound
            for place, (rank, cost, length, _, _) in enumerate(options[:count]):
                tier, total = max(said + length, max_length), round(spent + cost, _DIGITS)
                if (tier, total) <= bound:
                    heappush(heap, (tier, total, (*path, rank), next(serial), base, options, place))

        found: Found | None = self._start
        path: tuple[int, ...] = ()
        rest: list[Move] = []
        known_nodes = 0
        for _ in range(self._moves.costs.budget):
            if found:
                yield found
                options = self._frontier(rest, known_nodes, found.subgraph)
                offer(found, path, options, len(options))
                options = self._moves.selector_kinds(found.subgraph)
                offer(found, path, options, len(options))
            if not heap or heap[0][:2] > self._bound:
                return
            _, _, path, _, base, options, place = heappop(heap)
            move, rest, known_nodes = (
                options[place],
                options[place + 1 :],
                len(base.subgraph.objects),
            )
            if isinstance(move.addition, str):
                found, members = None, self._members(base.subgraph, move)
                offer(base, path[:-1], members + rest, len(members))
            else:
                found = self._grown(base, move)

    def _members(self, subgraph: Subgraph, move: Move) -> list[Move]:
        kind = str(move.addition)
        if kind not in SELECTORS:
            is_needed = subgraph.graph.given or not move.cost or matters(subgraph, move.node)
            if not is_needed or len(subgraph.joins) >= self._moves.costs.max_relations:
                return []
        return self._moves.of_kind(subgraph, move.node, kind, self._addressed)

    def _grown(self, base: Found, move: Move) -> Found | None:
        """Apply a move, unless it is no use or not true of every referent."""
        _, cost, length, node, addition = move
        assert not isinstance(addition, str)
        subgraph = base.subgraph
        if not isinstance(addition, Reading) and not can_help(subgraph, node, addition, not cost):
            return None
        is_relation = isinstance(addition, Edge) and addition.landmarks
        if is_relation and len(subgraph.joins) >= self._moves.costs.max_relations:
            return None
        subgraph = self._moves.apply(subgraph, node, addition)
        if self._is_set and self._referents & ~subgraph.plainly_fitting(0):
            return None
        return Found(
            subgraph, subgraph.matches(), round(base.cost + cost, _DIGITS), base.length + length
        )

    def _frontier(self, rest: list[Move], known_nodes: int, subgraph: Subgraph) -> list[Move]:
        """Return the edges that may follow: the rest of the last list, and any new node's own."""
        if subgraph.selectors:
            return []
        if known_nodes == len(subgraph.objects):
            return rest
        for node in range(known_nodes, len(subgraph.objects)):
            rest = rest + self._moves.of_node(subgraph, node)
        return sorted(rest, key=by_preference)

    def _is_done(self, found: Found) -> bool:
        """A hidden target is found only by way of its container, so that must be singled out too."""
        subgraph = found.subgraph
        if found.matches != self._referents:
            return False
        return not subgraph.starts_with_container or subgraph.sets[1].bit_count() == 1

    def _shortfall(self, found: Found) -> tuple[bool, bool, float, int]:
        """Order the descriptions that fall short: few matches at a low cost, and not too long."""
        subgraph, matches, cost, length = found
        places = subgraph.sets[1].bit_count() if subgraph.starts_with_container else 1
        score = cost + _WORTH_OF_HALVING * math.log2(matches.bit_count() * places)
        return matches != self._referents, length > self._max_length, score, -length

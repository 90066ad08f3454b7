"""The Graph-Based Algorithm, LongestFirst and the Incremental Algorithm, on bitsets.

A description is a subgraph around the target, and distinguishes it when it matches nowhere else.
GBA (Krahmer, van Erk and Verleg 2003) returns the first of the cheapest in the preference order.
LongestFirst (Viethen, Mitchell and Krahmer 2013) returns the longest of the cheapest, because
people add what is easy to say. Both are one uniform-cost search: subgraphs leave a heap ordered
by (facts past the length limit, cost, preference), so the first that distinguishes is exact, and
a kind of edge is never worked out unless the search gets as far as its price.

    found = search(Moves(graph, load_costs("rooms")), graph.index["mug_1"])
"""

import heapq
import itertools
import math
from typing import NamedTuple

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.reference.costs import LONGEST_DESCRIPTION, check_count
from spatial_ref.reference.edges import SELECTORS
from spatial_ref.reference.graph import EDGE_KINDS
from spatial_ref.reference.moves import Move, Moves
from spatial_ref.reference.subgraph import Subgraph
from spatial_ref.reference.twins import has_twin

ALGORITHMS = ("longest-first", "gba", "incremental")

# Where nothing distinguishes, the cost that is worth paying to halve the objects that fit.
_WORTH_OF_HALVING = 1.5


class Found(NamedTuple):
    """The outcome of a search. It distinguishes if `matches` is the target alone."""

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
    def __init__(
        self, moves: Moves, target: int, companions: int, max_length: int, among: int | None
    ) -> None:
        self._moves = moves
        self._own = 1 << target | companions
        self._is_set = self._own != 1 << target
        self._max_length = max_length
        self._length_limit = max(max_length, moves.costs.length_limit)
        self._addressed = among is not None
        subgraph, start = moves.start(
            target, moves.graph.everything if among is None else among | self._own
        )
        self._start = Found(subgraph, subgraph.sets[0], start.cost, start.length)
        # A hidden target is found only by way of its container, so that must be singled out too.
        self._container = bool(subgraph.joins)
        self._frontier = [
            move for node in range(len(subgraph.objects)) for move in moves.of_node(subgraph, node)
        ]

    def cheapest(self, longest: bool) -> Found:
        moves, max_length = self._moves, self._max_length
        heap: list[tuple[int, float, tuple[int, ...], int, Found, Move, list[Move], int]] = []
        serial = itertools.count()
        best: Found | None = None
        bound = (self._length_limit, math.inf)
        if has_twin(moves.graph, self._start.subgraph):
            bound = (max_length, math.inf)

        def offer(base: Found, path: tuple[int, ...], options: list[Move], count: int) -> None:
            """Queue the first `count` options; each may later be followed by those after it."""
            for place, option in enumerate(options[:count], start=1):
                move = moves.repriced(base.subgraph, option) if moves.graph.given else option
                length = base.length + (
                    1 if move.addition == "relation" and moves.graph.given else move.length
                )
                tier, cost = max(length, max_length), round(base.cost + move.cost, 9)
                if (tier, cost) <= bound:
                    entry = (
                        tier,
                        cost,
                        (*path, move.rank),
                        next(serial),
                        base,
                        move,
                        options,
                        place,
                    )
                    heapq.heappush(heap, entry)

        current: Found | None = self._start
        fallback, path, frontier = self._start, (), self._frontier
        for _ in range(moves.costs.budget):
            if current:
                if self._is_done(current):
                    if best is None or current.length > best.length:
                        best = current
                        bound = (max(best.length, max_length), best.cost)
                    if not longest or best.length >= max_length:
                        break
                elif best is None and self._shortfall(current) < self._shortfall(fallback):
                    fallback = current
                offer(current, path, frontier, len(frontier))
                if best is None or bound[1] >= current.cost:
                    for kind in moves.selector_kinds(current.subgraph, self._container):
                        offer(current, path, [kind], 1)
            if not heap or heap[0][:2] > bound:
                break
            _, cost, path, _, base, move, options, place = heapq.heappop(heap)
            current = None
            if not moves.is_worthwhile(base.subgraph, move, self._container):
                continue
            if isinstance(move.addition, str):
                kind_moves = moves.of_kind(base.subgraph, move.node, move.addition, self._addressed)
                if move.addition in EDGE_KINDS:
                    offer(base, path[:-1], kind_moves + options[place:], len(kind_moves))
                else:
                    for each in kind_moves:
                        offer(base, path[:-1], [each], 1)
            elif (grown := moves.apply(base.subgraph, move.node, move.addition)) and self._is_true(
                grown
            ):
                current = Found(grown, grown.matches(), cost, base.length + move.length)
                frontier = self._with_new_nodes(options[place:], base.subgraph, grown)
        return best or fallback

    def incremental(self) -> Found:
        """Take each edge that rules a distractor out, in the preference order, and never go back."""
        moves, current, frontier = self._moves, self._start, self._frontier
        while not self._is_done(current):
            if not frontier:
                frontier = list(moves.selector_kinds(current.subgraph, self._container))
            grown = self._first_useful(current, frontier)
            if grown is None and (not frontier or frontier[0].addition in SELECTORS):
                break
            current, frontier = grown or (current, [])
        return current

    def _first_useful(self, base: Found, options: list[Move]) -> tuple[Found, list[Move]] | None:
        moves = self._moves
        for place, move in enumerate(options, start=1):
            if isinstance(move.addition, str):
                kind_moves = moves.of_kind(base.subgraph, move.node, move.addition, self._addressed)
                rest = options[place:] if move.addition in EDGE_KINDS else []
                if step := self._first_useful(base, kind_moves):
                    return step[0], step[1] + rest if move.addition in EDGE_KINDS else []
                continue
            move = moves.repriced(base.subgraph, move)
            grown = moves.apply(base.subgraph, move.node, move.addition)
            length = base.length + move.length
            if (
                grown
                and length <= self._length_limit
                and (matches := grown.matches()) != base.matches
            ):
                frontier = self._with_new_nodes(options[place:], base.subgraph, grown)
                return Found(grown, matches, round(base.cost + move.cost, 9), length), frontier
        return None

    def _with_new_nodes(self, rest: list[Move], before: Subgraph, after: Subgraph) -> list[Move]:
        if len(after.objects) == len(before.objects):
            return rest
        for node in range(len(before.objects), len(after.objects)):
            rest = rest + self._moves.of_node(after, node)
        return sorted(rest, key=lambda move: move.rank)

    def _is_true(self, subgraph: Subgraph) -> bool:
        """Edges are the target's own, so only its companions need checking."""
        return not self._is_set or not self._own & ~subgraph.plainly_fitting(0)

    def _is_done(self, found: Found) -> bool:
        subgraph = found.subgraph
        if self._container and subgraph.sets[1] != 1 << subgraph.objects[1]:
            return False
        return found.matches == self._own

    def _shortfall(self, found: Found) -> tuple[bool, bool, float, int]:
        """Order the descriptions that fall short: few matches at a low cost, and not too long."""
        ambiguous = found.matches != self._own
        score = found.cost + _WORTH_OF_HALVING * math.log2(found.matches.bit_count())
        return ambiguous, found.length > self._max_length, score, -found.length

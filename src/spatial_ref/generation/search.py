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
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from operator import itemgetter
from typing import NamedTuple

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.generation.costs import LONGEST_DESCRIPTION, check_count
from spatial_ref.generation.moves import UNIT, Move, Moves, by_preference
from spatial_ref.generation.pruning import can_help, is_sensible, matters, standing
from spatial_ref.generation.subgraph import Subgraph
from spatial_ref.generation.twins import has_twin
from spatial_ref.meaning.comparisons.group import Reading
from spatial_ref.meaning.edges import SELECTORS, Edge

ALGORITHMS = ("longest-first", "gba", "incremental")

# Where nothing distinguishes, the cost that is worth paying to halve the objects that fit.
_WORTH_OF_HALVING = 1.5 * UNIT

_MOST_TIES = 3  # put to the listener beside the cheapest; each takes it about 0.3 ms
_SURE_ENOUGH = 0.95  # its probability from which the others are not tried
_SURER = 0.02  # the least gain in its probability for which another is said


class Found(NamedTuple):
    """A description and the objects that it matches. It distinguishes if that is the target."""

    subgraph: Subgraph
    matches: int
    cost: int  # in units
    length: int


_Path = tuple[int, ...]  # the ranks of the moves made, which order equally cheap subgraphs
# Tier, cost, path, serial number, and the subgraph with a list of moves and a place in it.
_Entry = tuple[int, int, _Path, int, Found, list[Move], int]
_PAID_MOVES = -1  # in place of one move: all those that cost something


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


def _exact(found: Found) -> Found:
    return found._replace(matches=found.subgraph.matches())


def _omitted(omissions: tuple[int, int], subgraph: Subgraph) -> int:
    color, holder = omissions
    has_color = any(edge.attribute == "color" for _, edge in subgraph.properties)
    return color * (not has_color) + holder * (not subgraph.joins)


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
        self._start = Found(subgraph, subgraph.sets[0], cost, length)
        self._standings: dict[tuple[int, ...], tuple[int, int]] = {}
        self._bound = (self._length_limit, math.inf)  # no (tier, cost) past this can win

    def cheapest(self, longest: bool) -> Found:
        """Return the first, or the longest, of the cheapest distinguishing descriptions."""
        edges = self._frontier([], 0, self._start.subgraph)
        if longest and (best := self._with_all_that_is_free(edges)):
            return best
        best = None
        ties: list[Found] = []
        tie = self._moves.tie * (longest and not (self._is_set or self._addressed))
        nearest_miss, least_shortfall = self._start, self._shortfall(self._start)
        if has_twin(self._start.subgraph, self._start.matches & ~self._referents):
            self._bound = (self._max_length, math.inf)
        for found in self._by_cost(edges):
            if not self._is_done(found):
                shortfall = self._shortfall(found)
                if shortfall < least_shortfall and is_sensible(found.subgraph):
                    nearest_miss, least_shortfall = found, shortfall
            elif best and (found.cost > best.cost or found.length <= best.length):
                ties += [found] * (found.cost > best.cost or found.length == best.length)
            else:
                best, ties = found, []
                tie *= bool(found.cost)
                self._bound = (max(found.length, self._max_length), found.cost + tie)
                if not longest or (found.length >= self._max_length and not tie):
                    break
        return self._surest(best, ties) if best and tie else best or _exact(nearest_miss)

    def _surest(self, best: Found, ties: list[Found]) -> Found:
        """Return the cheapest, unless a listener is plainly surer of one that costs as little."""
        sureness = self._moves.sureness
        if not (ties and sureness) or (share := sureness(best.subgraph.entity())) >= _SURE_ENOUGH:
            return best
        options = [(sureness(each.subgraph.entity()), each) for each in ties[:_MOST_TIES]]
        highest, surest = max(options, key=itemgetter(0))
        return surest if highest > share + _SURER else best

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
            grown = self._grown(found, move, found.cost + move.cost)
            grown = grown and _exact(grown)
            if grown and grown.matches != found.matches and grown.length <= self._length_limit:
                edges = [each for each in options if each.addition not in SELECTORS]
                options = self._frontier(edges, len(found.subgraph.objects), grown.subgraph)
                options += sorted(self._moves.selector_kinds(grown.subgraph), key=by_preference)
                found = grown
        return found

    def _with_all_that_is_free(self, edges: list[Move]) -> Found | None:
        """Most objects need only their free facts, and nothing as cheap can be longer than all."""
        found: Found | None = self._start
        if self._moves.costs.says_more_of_landmarks or not self._moves.least_step:
            return None
        for move in edges:
            if found and not move.cost:
                is_single = isinstance(move.addition, Edge) and not (
                    move.adds_landmark and found.subgraph.joins
                )
                found = self._grown(found, move, found.cost) if is_single else None
        return (
            found if found and found.length <= self._max_length and self._is_done(found) else None
        )

    def _by_cost(self, first_edges: list[Move]) -> Iterator[Found]:
        """Yield the descriptions within the bound, the cheapest and most preferred first."""
        heap: list[_Entry] = []
        serial, moves, max_length = itertools.count(), self._moves, self._max_length

        def offer(base: Found, path: _Path, options: list[Move], places: Iterable[int]) -> None:
            subgraph, _, spent, said = base
            is_placed = moves.second_relation and subgraph.joins
            for place in places:
                rank, cost, length, node, _ = move = options[place]
                if is_placed and not node and move.adds_landmark:
                    cost += moves.second_relation
                tier = said + length if said + length > max_length else max_length
                if (tier, spent + cost) <= self._bound:
                    entry = (tier, spent + cost, (*path, rank), next(serial), base, options, place)
                    heappush(heap, entry)

        def arrive(found: Found, path: _Path, rest: list[Move], known_nodes: int) -> None:
            """Offer the free edges. The search ends before most subgraphs can afford another."""
            edges = self._frontier(rest, known_nodes, found.subgraph)
            offer(found, path, edges, [place for place, move in enumerate(edges) if not move.cost])
            if found.cost == start.cost and any(omissions):
                found = found._replace(cost=found.cost + _omitted(omissions, found.subgraph))
            tier, cost = max(found.length + 1, max_length), found.cost + moves.least_step
            heappush(heap, (tier, cost, path, next(serial), found, edges, _PAID_MOVES))

        yield (start := self._start)
        omissions = moves.omissions(start.subgraph, first_edges)
        arrive(start, (), first_edges, len(start.subgraph.objects))
        steps = moves.budget
        while steps and heap and heap[0][:2] <= self._bound:
            _, cost, path, _, base, options, place = heappop(heap)
            if place == _PAID_MOVES:
                first = int(self._is_outdone(base))  # then only its landmarks are worth more words
                paid = [at for at, move in enumerate(options) if move.cost and move.node >= first]
                offer(base, path, options, paid)
                kinds = moves.selector_kinds(base.subgraph, first)
                offer(base, path, kinds, range(len(kinds)))
                continue
            move = options[place]
            if isinstance(move.addition, str):
                if members := self._members(base.subgraph, move):
                    steps -= 1
                    offer(base, path[:-1], members + options[place + 1 :], range(len(members)))
                continue
            steps -= 1
            if found := self._grown(base, move, cost):
                yield found
                arrive(found, path, options[place + 1 :], len(base.subgraph.objects))

    def _is_outdone(self, found: Found) -> bool:
        """Tell whether a cheaper description of a room leaves the target in the same position."""
        subgraph, _, cost, length = found
        if not subgraph.graph.has_boxes:
            return False
        least_cost, least_length = self._standings.setdefault(standing(subgraph), (cost, length))
        return least_cost < cost and least_length <= length

    def _members(self, subgraph: Subgraph, move: Move) -> list[Move]:
        kind = str(move.addition)
        if kind not in SELECTORS:
            is_exact = not subgraph.graph.has_boxes
            if not (is_exact or not move.cost or matters(subgraph, move.node)):
                return []
        return self._moves.of_kind(subgraph, move.node, kind, self._addressed)

    def _grown(self, base: Found, move: Move, total: int) -> Found | None:
        """Apply a move, unless it is no use or not true of every referent."""
        _, cost, length, node, addition = move
        assert not isinstance(addition, str)
        subgraph = base.subgraph
        if not isinstance(addition, Reading) and not can_help(subgraph, node, addition, not cost):
            return None
        subgraph = self._moves.apply(subgraph, node, addition)
        if self._is_set and self._referents & ~(subgraph.plainly_fitting(0) & subgraph.matches()):
            return None
        # While one distractor is left, it is not worth finding out just which the others are.
        matches = subgraph.sets[0] if subgraph.matches_any(~self._referents) else self._referents
        return Found(subgraph, matches, total, base.length + length)

    def _frontier(self, rest: list[Move], known_nodes: int, subgraph: Subgraph) -> list[Move]:
        """Return the edges that may follow: the rest of the last list, and any new node's own."""
        if subgraph.selectors:
            return []
        if known_nodes == len(subgraph.objects):
            return rest
        for node in range(known_nodes, len(subgraph.objects)):
            rest = rest + self._moves.of_node(subgraph, node)
        if len(subgraph.joins) >= self._moves.max_relations:
            rest = [move for move in rest if not move.adds_landmark]
        return sorted(rest, key=by_preference)

    def _is_done(self, found: Found) -> bool:
        """A hidden target is found by way of its container, so that must be singled out too."""
        subgraph = found.subgraph
        if found.matches != self._referents or not is_sensible(subgraph):
            return False
        return not subgraph.starts_with_container or subgraph.sets[1].bit_count() == 1

    def _shortfall(self, found: Found) -> tuple[bool, bool, float, int]:
        """Order the descriptions that fall short: few matches at a low cost, and not too long."""
        subgraph, matches, cost, length = found
        places = subgraph.sets[1].bit_count() if subgraph.starts_with_container else 1
        score = cost + _WORTH_OF_HALVING * math.log2(matches.bit_count() * places**2)
        return matches != self._referents, length > self._max_length, score, -length

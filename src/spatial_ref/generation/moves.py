"""The ways in which a subgraph can grow, each at its price."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple

from spatial_ref.generation.costs import LANDMARK, TARGET, Costs, Price
from spatial_ref.generation.pruning import (
    can_help,
    is_bare,
    is_second_side,
    may_select,
    must_stay_short,
    takes_selector,
)
from spatial_ref.generation.subgraph import SecondEdge, Subgraph
from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
from spatial_ref.meaning.comparisons.group import Reading
from spatial_ref.meaning.comparisons.words import COMPARISON_WORDS
from spatial_ref.meaning.edges import CONVERSE, SELECTORS, SUPPORTS, Edge
from spatial_ref.meaning.form import Entity
from spatial_ref.meaning.graph import EDGE_KINDS, DomainGraph

Addition = Edge | SecondEdge | Reading
UNIT = 10**6  # to a cost of 1. Whole numbers add quickly, and 0.1 + 0.2 ties with 0.3.
by_preference = attrgetter("rank")

_GUESS = 1.5  # the awkwardness of a word for which the listener must guess whose view it takes
# What it adds to the rest of a description to leave out a free fact: a colour, what holds the
# target, or the whole that it is a part of. These and the next are amounts of awkwardness.
_WITHOUT_COLOR, _WITHOUT_HOLDER, _WITHOUT_WHOLE = 0.3, 0.5, 1.2
_SECOND_RELATION = 1.3  # "that is on the table and next to the laptop" is a mouthful
_SECOND_SIDE = 2.0
_SIDED = frozenset(name for name, word in COMPARISON_WORDS.items() if word.needs_view)


class Move(NamedTuple):
    """One addition to a node. A string stands for a whole kind that has not been looked at yet."""

    rank: int  # place in the preference order
    cost: int  # in units; for a kind, the least that one of its members can cost
    length: int  # facts added; for a kind, the fewest
    node: int
    addition: Addition | str

    @property
    def adds_landmark(self) -> bool:
        """Whether this is a relation to an object not yet mentioned, or a kind of them."""
        what = self.addition
        return bool(what.landmarks) if isinstance(what, Edge) else what in EDGE_KINDS


class Moves:
    """The edges of one graph, priced by one set of costs.

    With `said_back`, the words may come back from the person, whose left may not be the robot's.
    `sureness` tells how likely a listener is to take a description for its referent.
    """

    def __init__(
        self,
        graph: DomainGraph,
        costs: Costs,
        said_back: bool = True,
        sureness: Callable[[Entity], float] | None = None,
    ) -> None:
        self.sureness = sureness
        self.tie = round(UNIT * costs.tie) if sureness and graph.has_boxes else 0
        self._disputed = graph.disputed if said_back else 0
        self.graph = graph
        self.costs = costs
        self.least_step = round(UNIT * costs.least_step)
        self.budget, self.max_relations = costs.budget, costs.max_relations
        if graph.has_boxes:
            self.budget = min(self.budget, costs.room_budget)
            self.max_relations = min(self.max_relations, costs.room_relations)
        self._unit_awkwardness = UNIT * costs.awkwardness * graph.has_boxes
        self.second_relation = round(_SECOND_RELATION * self._unit_awkwardness)
        self._typed = costs.types_required
        self._kinds: dict[tuple[int, bool], list[Move]] = {}
        self._edges: dict[tuple[int, int, str], list[Move]] = {}
        self._selector_kinds: dict[int, list[Move]] = {}

    def start(self, target: int, among: int) -> tuple[Subgraph, int, int]:
        """Return the least that is said of a target, with its cost and length."""
        graph = self.graph
        subgraph = Subgraph(
            graph, (target,), [among & graph.held if graph.held >> target & 1 else among]
        )
        cost, length = round(UNIT * self._type_cost(TARGET, target)), int(self._typed)
        if self._typed:
            subgraph = subgraph.with_property(0, graph.properties[target][0])
        place = graph.container(target)
        if not place and among == graph.everything and self.max_relations:
            place = graph.last_place(target)
        if place and (move := self._relation(0, place)):
            subgraph = subgraph.with_relation(0, place, self._typed)
            cost, length = cost + move.cost, length + move.length
        return subgraph, cost, length

    def of_node(self, subgraph: Subgraph, node: int) -> list[Move]:
        """Return a new node's loops, and its kinds of relation."""
        graph, index, moves = self.graph, subgraph.objects[node], []
        for edge in graph.properties[index][self._typed :]:
            price = self.costs.price(_role(node), edge.attribute, edge.value, other=edge.given)
            # What all the candidates share would only use up the search's steps.
            if price and can_help(subgraph, node, edge, is_free=not price[0]):
                moves.append(_move(price, 1, node, edge))
        if must_stay_short(subgraph, node):
            return moves
        if node and graph.given:
            moves += self._second_edges(subgraph, node)
        has_box = graph.scene.objects[index].box is not None
        if has_box and not node:
            holders = (self._relation(0, edge) for edge in graph.holders(index))
            moves += filter(None, holders)
        return moves + self._relation_kinds(node, has_box)

    def omissions(self, start: Subgraph, edges: list[Move]) -> tuple[int, int]:
        """Return what it costs to say more of a target without its free colour, and holder."""
        color = holder = 0.0
        for _, cost, _, node, edge in edges:
            if cost or node or not isinstance(edge, Edge):
                continue
            if edge.attribute == "color":
                color = _WITHOUT_COLOR
            elif edge.landmarks:
                is_part = self.graph.landmarks.is_part[start.objects[0]]
                holder = _WITHOUT_WHOLE if is_part else _WITHOUT_HOLDER
        return round(color * self._unit_awkwardness), round(holder * self._unit_awkwardness)

    def selector_kinds(self, subgraph: Subgraph, first: int = 0) -> list[Move]:
        """Return the kinds of selector that may follow. Landmarks get theirs before the target."""
        last = subgraph.selectors[-1][0] if subgraph.selectors else len(subgraph.objects) - 1
        moves = []
        for node in range(first, last + 1):
            if not takes_selector(subgraph, node):
                continue
            if node not in self._selector_kinds:
                self._selector_kinds[node] = [
                    _move(price, 1 + (kind == "proximity"), node, kind)
                    for kind in SELECTORS
                    if (price := self.costs.cheapest(_role(node), kind))
                ]
            is_free_to_follow = is_bare(subgraph, node)
            # What the search for a look-alike has found to be of no use is not tried again.
            known, bit = self.graph.readings.known(subgraph.sets[node]), 1 << subgraph.objects[node]
            for move in self._selector_kinds[node]:
                kind = str(move.addition)
                if known.get(kind, bit) & bit and (is_free_to_follow or kind != "proximity"):
                    moves.append(move)
        return moves

    def of_kind(self, subgraph: Subgraph, node: int, kind: str, addressed: bool) -> list[Move]:
        """Return the members of a kind of relation or selector that a node has."""
        if kind in SELECTORS:
            said = self.graph.readings.said(kind, subgraph.sets[node], subgraph.objects[node])
            return list(self._selectors(subgraph, node, kind, said, addressed)) if said else []
        key = (subgraph.objects[node], node, kind)
        if (moves := self._edges.get(key)) is None:
            edges = self.graph.edges(key[0], kind)
            if kind == "relation" and not node and self.graph.boxed >> key[0] & 1:
                edges = [edge for edge in edges if edge.value not in SUPPORTS]
            priced = (self._relation(node, edge) for edge in edges)
            moves = self._edges[key] = sorted(filter(None, priced), key=by_preference)
        return moves

    def apply(self, subgraph: Subgraph, node: int, addition: Addition) -> Subgraph:
        """Return the grown subgraph."""
        if isinstance(addition, Reading):
            return subgraph.with_selector(node, addition)
        if isinstance(addition, SecondEdge):
            return subgraph.with_second_edge(node, addition)
        if addition.landmarks:
            return subgraph.with_relation(node, addition, self._typed)
        return subgraph.with_property(node, addition)

    def _relation_kinds(self, node: int, has_box: bool) -> list[Move]:
        if (moves := self._kinds.get((node, has_box))) is None:
            moves = self._kinds[node, has_box] = []
            for kind, attribute in EDGE_KINDS.items():
                if kind == "between":
                    price = None if node else self.costs.price(TARGET, attribute, kind)
                elif kind == "relation" and has_box and not node:  # its holders are listed already
                    price = self.costs.cheapest(TARGET, attribute, SUPPORTS)
                else:
                    price = self.costs.cheapest(_role(node), attribute)
                if price and (has_box or kind == "relation"):
                    length = 1 + self._typed * (2 if kind == "between" else 1)
                    moves.append(_move(price, length, node, kind))
        return moves

    def _relation(self, node: int, edge: Edge) -> Move | None:
        costs = self.costs
        price = costs.price(_role(node), edge.attribute, edge.value)
        if price is None:
            return None
        is_charged = price[0] or edge.awkwardness > costs.leniency
        extra = costs.awkwardness * edge.awkwardness if is_charged else 0.0
        for landmark in edge.landmarks:
            extra += self._type_cost(LANDMARK, landmark)
        if edge.value in VIEW_DEPENDENT and self._disputed >> edge.landmarks[0] & 1:
            extra += _GUESS * costs.awkwardness
        return _move(price, 1 + self._typed * len(edge.landmarks), node, edge, extra)

    def _second_edges(self, subgraph: Subgraph, node: int) -> Iterator[Move]:
        parent, link, _ = subgraph.join_of(node)
        for start, end, prefix in ((parent, node, ""), (node, parent, CONVERSE)):
            for edge in self.graph.given.get(subgraph.objects[start], ()):
                if edge.landmarks != (subgraph.objects[end],) or prefix + edge.value in link:
                    continue
                if price := self.costs.price(_role(start), edge.attribute, edge.value):
                    yield _move(price, 1, node, SecondEdge(prefix + edge.value))

    def _type_cost(self, role: str, index: int) -> float:
        price = self.costs.price(role, "type", self.graph.properties[index][0].value)
        return price[0] if price and self._typed else 0.0

    def _selectors(
        self, subgraph: Subgraph, node: int, kind: str, said: list[Reading], addressed: bool
    ) -> Iterator[Move]:
        for reading in may_select(subgraph, node, said, addressed):
            name, _, anchor = reading.selector
            if price := self.costs.price(_role(node), kind, name):
                length = 1 if anchor is None else 1 + len(self.graph.landmarks.name(anchor))
                # An answer to the robot's own question is known to take the person's view.
                is_guess = name in _SIDED and self._disputed & reading.said and not addressed
                amount = reading.awkwardness + _GUESS * bool(is_guess)
                if not price[0]:  # to someone who talks so, it still comes before a paid fact
                    amount = min(amount, 0.95)
                amount += _SECOND_SIDE * is_second_side(subgraph, name)
                yield _move(price, length, node, reading, self.costs.awkwardness * amount)


def _move(price: Price, length: int, node: int, what: Addition | str, extra: float = 0.0) -> Move:
    return Move(price[1], round(UNIT * (price[0] + extra)), length, node, what)


def _role(node: int) -> str:
    return LANDMARK if node else TARGET

"""The ways in which a subgraph can grow, each at its price."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from spatial_ref.reference.costs import LANDMARK, TARGET, Costs
from spatial_ref.reference.edges import CONVERSE, SELECTORS, Edge
from spatial_ref.reference.graph import EDGE_KINDS, DomainGraph
from spatial_ref.reference.restraint import may_select, must_stay_short, takes_selector
from spatial_ref.reference.selectors.group import Reading
from spatial_ref.reference.subgraph import SecondEdge, Subgraph

Addition = Edge | SecondEdge | Reading
by_preference = attrgetter("rank")


class Move(NamedTuple):
    """One addition to a node. A string stands for a whole kind that has not been looked at yet."""

    rank: int  # place in the preference order
    cost: float  # for a kind, the least that one of its members can cost
    length: int  # facts added; for a kind, the fewest
    node: int
    addition: Addition | str


class Moves:
    """The edges of one graph, priced by one set of costs."""

    def __init__(self, graph: DomainGraph, costs: Costs) -> None:
        self.graph = graph
        self.costs = costs
        self._typed = costs.types_required
        self._kinds: dict[tuple[int, bool], list[Move]] = {}
        self._edges: dict[tuple[int, int, str], list[Move]] = {}
        self._selector_kinds: dict[int, list[Move]] = {}

    def start(self, target: int, among: int) -> tuple[Subgraph, float, int]:
        """Return the least that is said of a target, with its cost and length."""
        graph = self.graph
        subgraph = Subgraph(graph, (target,), [among])
        cost, length = self._type_cost(TARGET, target), int(self._typed)
        if self._typed:
            subgraph = subgraph.with_property(0, graph.properties[target][0])
        container = graph.container(target)
        if container and (move := self._relation(0, container)):
            subgraph = subgraph.with_relation(0, container, self._typed)
            cost, length = cost + move.cost, length + move.length
        return subgraph, cost, length

    def of_node(self, subgraph: Subgraph, node: int) -> list[Move]:
        """Return a new node's loops, and its kinds of relation."""
        graph, index, moves = self.graph, subgraph.objects[node], []
        for edge in graph.properties[index][self._typed :]:
            if price := self.costs.price(_role(node), edge.attribute, edge.value, other=edge.given):
                moves.append(Move(price[1], price[0], 1, node, edge))
        if must_stay_short(subgraph, node):
            return moves
        if node and graph.given:
            moves += self._second_edges(subgraph, node)
        return moves + self._relation_kinds(node, graph.scene.objects[index].box is not None)

    def selector_kinds(self, subgraph: Subgraph) -> list[Move]:
        """Return the kinds of selector that may follow. Landmarks get theirs before the target."""
        last = subgraph.selectors[-1][0] if subgraph.selectors else len(subgraph.objects) - 1
        moves = []
        for node in range(last + 1):
            if not takes_selector(subgraph, node):
                continue
            if node not in self._selector_kinds:
                self._selector_kinds[node] = [
                    Move(price[1], price[0], 1 + (kind == "proximity"), node, kind)
                    for kind in SELECTORS
                    if (price := self.costs.cheapest(_role(node), kind))
                ]
            moves += self._selector_kinds[node]
        return moves

    def of_kind(self, subgraph: Subgraph, node: int, kind: str, addressed: bool) -> list[Move]:
        """Return the members of a kind of relation or selector that a node has."""
        if kind in SELECTORS:
            return list(self._selectors(subgraph, node, kind, addressed))
        key = (subgraph.objects[node], node, kind)
        if (moves := self._edges.get(key)) is None:
            priced = (self._relation(node, edge) for edge in self.graph.edges(key[0], kind))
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
                else:
                    price = self.costs.cheapest(_role(node), attribute)
                if price and (has_box or kind == "relation"):
                    length = 1 + self._typed * (2 if kind == "between" else 1)
                    moves.append(Move(price[1], price[0], length, node, kind))
        return moves

    def _relation(self, node: int, edge: Edge) -> Move | None:
        costs = self.costs
        price = costs.price(_role(node), edge.attribute, edge.value)
        if price is None:
            return None
        cost = price[0]
        if cost or edge.awkwardness > costs.leniency:
            cost += costs.awkwardness * edge.awkwardness
        for landmark in edge.landmarks:
            cost += self._type_cost(LANDMARK, landmark)
        return Move(price[1], cost, 1 + self._typed * len(edge.landmarks), node, edge)

    def _second_edges(self, subgraph: Subgraph, node: int) -> Iterator[Move]:
        parent, link, _ = subgraph.join_of(node)
        for start, end, prefix in ((parent, node, ""), (node, parent, CONVERSE)):
            for edge in self.graph.given.get(subgraph.objects[start], ()):
                if edge.landmarks != (subgraph.objects[end],) or prefix + edge.value in link:
                    continue
                if price := self.costs.price(_role(start), edge.attribute, edge.value):
                    yield Move(price[1], price[0], 1, node, SecondEdge(prefix + edge.value))

    def _type_cost(self, role: str, index: int) -> float:
        price = self.costs.price(role, "type", self.graph.properties[index][0].value)
        return price[0] if price and self._typed else 0.0

    def _selectors(
        self, subgraph: Subgraph, node: int, kind: str, addressed: bool
    ) -> Iterator[Move]:
        for reading in may_select(subgraph, node, kind, addressed):
            name, _, anchor = reading.selector
            if price := self.costs.price(_role(node), kind, name):
                length = 1 if anchor is None else 1 + len(self.graph.landmarks.name(anchor))
                cost = price[0] + self.costs.awkwardness * reading.awkwardness
                yield Move(price[1], cost, length, node, reading)


def _role(node: int) -> str:
    return LANDMARK if node else TARGET

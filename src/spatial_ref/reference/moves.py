"""The ways in which a subgraph can grow, each at its price."""

from collections.abc import Iterator
from typing import NamedTuple

from spatial_ref.reference.bits import members
from spatial_ref.reference.costs import LANDMARK, TARGET, Costs
from spatial_ref.reference.edges import LAST_STAGE, SELECTORS, Edge
from spatial_ref.reference.graph import EDGE_KINDS, DomainGraph
from spatial_ref.reference.matching import reach
from spatial_ref.reference.selectors.group import Reading
from spatial_ref.reference.subgraph import Subgraph

# These follow the noun, so after "the chair at the table" they would be heard as the table's.
_NEEDS_BARE_NOUN = frozenset(
    (*SELECTORS["proximity"], "my_left", "my_right", "nearest_me", "farthest_me")
)
_COUNTING = frozenset((*SELECTORS["ordinal"], "counted_from"))
# With both parties in the scene, "you" means one of them when said and the other when heard.
_PERSONAL = frozenset(("nearest", "farthest"))


class Move(NamedTuple):
    """One addition to a node. A string stands for a whole kind that has not been looked at yet."""

    rank: int  # place in the preference order
    cost: float  # for a kind, the least that one of its members can cost
    length: int  # facts added
    node: int
    addition: Edge | Reading | str


class Moves:
    """Prices the edges of one graph by one set of costs, and applies them."""

    def __init__(self, graph: DomainGraph, costs: Costs) -> None:
        self.graph = graph
        self.costs = costs
        self._typed = int(costs.types_required)
        self._first: dict[tuple[int, int, bool], list[Move]] = {}
        self._edges: dict[tuple[int, int, str], list[Move]] = {}
        self._selector_kinds: dict[int, list[Move]] = {}

    def start(self, target: int, among: int) -> tuple[Subgraph, Move]:
        """Return the least that is said of a target, and what that costs."""
        graph, role = self.graph, TARGET
        subgraph = Subgraph(graph, (target,), [among])
        cost, length = self._type_cost(role, target), self._typed
        if self._typed:
            subgraph = subgraph.with_property(0, graph.properties[target][0])
        container = graph.container(target)
        if container and (move := self._relation(0, container)):
            subgraph = subgraph.with_relation(0, container, bool(self._typed))
            cost, length = cost + move.cost, length + move.length
        return subgraph, Move(0, cost, length, 0, "start")

    def of_node(self, subgraph: Subgraph, node: int) -> list[Move]:
        """Return a node's loops, and its kinds of relation, in the preference order."""
        index, is_leaf = subgraph.objects[node], _must_stay_short(subgraph, node)
        if (moves := self._first.get((index, node, is_leaf))) is None:
            costs, role, moves = self.costs, _role(node), []
            for edge in self.graph.properties[index][self._typed :]:
                if price := costs.price(role, edge.attribute, edge.value, other=edge.given):
                    moves.append(Move(price[1], price[0], 1, node, edge))
            has_box = self.graph.scene.objects[index].box is not None
            for kind, attribute in () if is_leaf else EDGE_KINDS.items():
                if kind == "between":
                    price = costs.price(role, attribute, kind) if node == 0 else None
                else:
                    price = costs.cheapest(role, attribute)
                if price and (has_box or kind == "relation"):
                    length = 1 + self._typed * (2 if kind == "between" else 1)
                    moves.append(Move(price[1], price[0], length, node, kind))
            moves.sort(key=lambda move: move.rank)
            self._first[index, node, is_leaf] = moves
        return moves

    def selector_kinds(self, subgraph: Subgraph, container: bool) -> Iterator[Move]:
        """Yield the kinds of selector that may follow. Landmarks get theirs before the target."""
        last = subgraph.selectors[-1][0] if subgraph.selectors else len(subgraph.objects) - 1
        for node in range(last + 1):
            if not self.graph.readings.is_comparable(subgraph.sets[node]):
                continue
            if _must_stay_short(subgraph, node) or not _matters(subgraph, node, container):
                continue
            if node not in self._selector_kinds:
                prices = ((kind, self.costs.cheapest(_role(node), kind)) for kind in SELECTORS)
                self._selector_kinds[node] = [
                    Move(price[1], price[0], 1 + (kind == "proximity"), node, kind)
                    for kind, price in prices
                    if price
                ]
            yield from self._selector_kinds[node]

    def of_kind(self, subgraph: Subgraph, node: int, kind: str, addressed: bool) -> list[Move]:
        """Return the members of a kind of relation or selector that a node has."""
        if kind in SELECTORS:
            return list(self._selectors(subgraph, node, kind, addressed))
        key = (subgraph.objects[node], node, kind)
        if (moves := self._edges.get(key)) is None:
            priced = (self._relation(node, edge) for edge in self.graph.edges(key[0], kind))
            moves = self._edges[key] = sorted(filter(None, priced), key=lambda move: move.rank)
        return moves

    def is_worthwhile(self, subgraph: Subgraph, move: Move, container: bool) -> bool:
        """Tell whether a move can belong to a cheapest description. Free ones always can."""
        _, cost, _, node, addition = move
        if isinstance(addition, Edge) and not addition.landmarks:
            bits = subgraph.sets[node]
            return not cost or bool(bits & ~self.graph.having(addition.attribute, addition.value))
        if isinstance(addition, Reading):
            return True
        if isinstance(addition, str) and (addition in SELECTORS or self.graph.given):
            return True
        if isinstance(addition, Edge) and addition.given:
            return True
        if len(subgraph.joins) >= self.costs.max_relations:
            return False
        if not cost:
            return True
        if not _matters(subgraph, node, container):
            return False
        if isinstance(addition, str) or len(addition.landmarks) > 1:
            return True
        at_best = self.graph.related((addition.value,), 1 << addition.landmarks[0])
        return bool(subgraph.sets[node] & ~at_best)

    def apply(self, subgraph: Subgraph, node: int, addition: Edge | Reading) -> Subgraph | None:
        """Return the grown subgraph, or None if it would not be worth saying."""
        if isinstance(addition, Reading):
            return subgraph.with_selector(node, addition)
        if not addition.landmarks:
            return subgraph.with_property(node, addition)
        if set(addition.landmarks).isdisjoint(subgraph.objects):
            if len(subgraph.joins) >= self.costs.max_relations:
                return None
            return subgraph.with_relation(node, addition, bool(self._typed))
        if not addition.given or addition.landmarks[0] not in subgraph.objects:
            return None
        grown = subgraph.with_second_edge(node, addition)
        return grown if grown and _pairs(grown) != _pairs(subgraph) else None

    def repriced(self, subgraph: Subgraph, move: Move) -> Move:
        """A second edge to a landmark does not bring its type in again."""
        edge = move.addition
        if not isinstance(edge, Edge) or not edge.given or len(edge.landmarks) != 1:
            return move
        if edge.landmarks[0] not in subgraph.objects:
            return move
        return move._replace(
            cost=move.cost - self._type_cost(LANDMARK, edge.landmarks[0]), length=1
        )

    def _relation(self, node: int, edge: Edge) -> Move | None:
        price = self.costs.price(_role(node), edge.attribute, edge.value)
        if price is None:
            return None
        cost = price[0] + self.costs.awkwardness * edge.awkwardness
        for landmark in edge.landmarks:
            cost += self._type_cost(LANDMARK, landmark)
        return Move(price[1], cost, 1 + self._typed * len(edge.landmarks), node, edge)

    def _type_cost(self, role: str, index: int) -> float:
        price = self.costs.price(role, "type", self.graph.properties[index][0].value)
        return price[0] if price and self._typed else 0.0

    def _selectors(
        self, subgraph: Subgraph, node: int, kind: str, addressed: bool
    ) -> Iterator[Move]:
        graph, candidates = self.graph, subgraph.sets[node]
        earlier = [reading.selector for owner, reading in subgraph.selectors if owner == node]
        if len(earlier) > 1 or (earlier and earlier[0].stage == LAST_STAGE):
            return
        is_bare = all(join.parent != node for join in subgraph.joins)
        if kind == "proximity" and not is_bare:
            return
        may_point = addressed or not (graph.scene.person and graph.scene.robot)
        for reading in graph.readings.said(kind, candidates, subgraph.objects[node]):
            name, _, anchor = selector = reading.selector
            price = self.costs.price(_role(node), kind, name)
            if not price or (name in _NEEDS_BARE_NOUN and not is_bare):
                continue
            if (name in _PERSONAL and not may_point) or anchor in subgraph.objects:
                continue
            if earlier and selector.stage <= earlier[0].stage:
                continue
            if earlier and earlier[0].rank and name not in ("left", "right"):
                continue
            if name in _COUNTING and subgraph.plainly_fitting(node) != candidates:
                continue
            length = 1 if anchor is None else 1 + len(graph.landmarks.name(anchor))
            cost = price[0] + self.costs.awkwardness * reading.awkwardness
            yield Move(price[1], cost, length, node, reading)


def _role(node: int) -> str:
    return LANDMARK if node else TARGET


def _must_stay_short(subgraph: Subgraph, node: int) -> bool:
    """More words after these landmarks would garble "with the X on it" or "between X and Y"."""
    if not node:
        return False
    _, link, children = subgraph.join_of(node)
    return len(children) > 1 or link[0].startswith(("has_", "not_"))


def _matters(subgraph: Subgraph, node: int, container: bool) -> bool:
    """Tell whether saying more about a node could rule out a distractor."""
    own = 1 << subgraph.objects[node]
    if subgraph.sets[node] == own:
        return False
    if not node or (container and node == 1):
        return True
    join = subgraph.join_of(node)
    at_best = reach(subgraph.graph, join, [1 << index for index in subgraph.objects])
    return bool(subgraph.sets[join.parent] & ~at_best) and _matters(
        subgraph, join.parent, container
    )


def _pairs(subgraph: Subgraph) -> list[int]:
    """Return, for each object that a landmark could be, what its parent could then be."""
    return [
        subgraph.graph.related(link, 1 << index) & subgraph.sets[parent]
        for parent, link, children in subgraph.joins
        if len(children) == 1
        for index in members(subgraph.sets[children[0]])
    ]

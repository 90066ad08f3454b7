"""The baseline: LongestFirst as the papers give it, a branch and bound on networkx's matcher.

It prunes by cost and length, visits each subgraph once, and tests only the distractors that
the smaller subgraph left. Like the product, it names the type of every object that it mentions.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import networkx as nx

from spatial_ref.scene.model import Scene

_Fact = tuple[str, str, str, str]  # owner, attribute, value, and the object at the other end
_Facts = frozenset[_Fact]


class Textbook:
    """Describes the objects of a symbolic scene."""

    def __init__(self, scene: Scene, costs: Mapping[str, float], max_length: int) -> None:
        self._costs, self._max_length = costs, max_length
        self._facts: dict[str, list[_Fact]] = {}
        for item in scene.objects:
            loops = {"type": item.type, "color": item.color or "", **item.attributes}
            self._facts[item.id] = [(item.id, *loop, item.id) for loop in loops.items()]
        for target, relation, landmark in scene.relations:
            self._facts[target].append((target, "relation", relation, str(landmark)))
        self._graph = _graph(frozenset(fact for own in self._facts.values() for fact in own))

    def describe(self, target: str) -> _Facts | None:
        """Return the longest of the cheapest distinguishing subgraphs, if there is one."""
        best: _Facts | None = None
        seen: set[_Facts] = set()

        def grow(facts: _Facts, distractors: list[str]) -> None:
            nonlocal best
            if facts in seen or len(facts) > self._max_length:
                return
            seen.add(facts)
            if best is not None and self.cost(facts) > self.cost(best):
                return
            pattern = _graph(facts)
            left = [other for other in distractors if self._matches(pattern, target, other)]
            if not left and (best is None or self._rank(facts) < self._rank(best)):
                best = facts
            for larger in sorted(self._extensions(facts), key=self.cost):
                grow(larger, left)

        grow(frozenset(self._facts[target][:1]), [name for name in self._facts if name != target])
        return best

    def cost(self, facts: _Facts) -> float:
        """Return the sum of the facts' costs."""
        return sum(self._costs[attribute] for _, attribute, _, _ in facts)

    def _rank(self, facts: _Facts) -> tuple[float, int]:
        return self.cost(facts), -len(facts)

    def _extensions(self, facts: _Facts) -> Iterator[_Facts]:
        for owner in sorted({fact[0] for fact in facts}):
            for fact in self._facts[owner]:
                if fact not in facts:
                    yield facts | {fact, self._facts[fact[3]][0]}

    def _matches(self, pattern: "nx.DiGraph[str]", target: str, other: str) -> bool:
        if not pattern.nodes[target]["labels"] <= self._graph.nodes[other]["labels"]:
            return False
        around = nx.ego_graph(self._graph, other, len(pattern) - 1)
        # The edges' labels are tested afterwards: networkx 2.4 fails on an `edge_match` here.
        matcher = nx.isomorphism.DiGraphMatcher(around, pattern, _includes)
        for found in matcher.subgraph_monomorphisms_iter():
            place = {node: name for name, node in found.items()}
            if place[target] == other and all(
                _includes(around.edges[place[start], place[end]], need)
                for start, end, need in pattern.edges(data=True)
            ):
                return True
        return False


def _graph(facts: _Facts) -> "nx.DiGraph[str]":
    graph: nx.DiGraph[str] = nx.DiGraph()
    for owner, attribute, value, end in facts:
        graph.add_node(owner) if owner == end else graph.add_edge(owner, end)
        data = graph.nodes[owner] if owner == end else graph.edges[owner, end]
        data.setdefault("labels", set()).add((attribute, value))
    return graph


def _includes(have: dict[str, Any], need: dict[str, Any]) -> bool:
    return bool(need["labels"] <= have["labels"])

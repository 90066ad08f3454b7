"""Choosing the one or two relations that best answer "where is it?"."""

from functools import cached_property

from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
from spatial_ref.reference.costs import Costs, load_costs
from spatial_ref.reference.edges import Edge
from spatial_ref.reference.graph import DomainGraph
from spatial_ref.reference.moves import Moves
from spatial_ref.reference.phrase import Phrase
from spatial_ref.reference.search import search

_SUPPORT = ("on", "in")
_LONGEST_LANDMARK = 4  # facts
_USEFUL = 0.75  # the awkwardness past which a second relation only adds words


class Locator:
    """Says what holds an object, and what it is beside, by landmarks that can be found."""

    def __init__(self, graph: DomainGraph) -> None:
        self._graph = graph

    def locate(self, target: int) -> Phrase:
        """Return the object's type and colour with up to two relations, the broader one first."""
        graph = self._graph
        phrase = Phrase(target, [edge for edge in graph.properties[target] if not edge.given])
        container = graph.container(target)
        edges = (
            [container]
            if container
            else sorted(graph.edges(target, "relation"), key=self._drawback)
        )
        support = next((edge for edge in edges if edge.value in _SUPPORT), None)
        beside = next((edge for edge in edges if edge.value not in _SUPPORT), None)
        for edge in filter(None, (support, beside)):
            landmarks = tuple(self._landmark(index, target) for index in edge.landmarks)
            if phrase.relations:
                first = phrase.relations[0][1][0]
                is_plain = not any(each.relations or each.anchor for each in (first, *landmarks))
                if not is_plain or edge.awkwardness > _USEFUL or first.referent in edge.landmarks:
                    break
            phrase.relations.append(((edge.value,), landmarks))
        return phrase

    def _drawback(self, edge: Edge) -> float:
        unnamed = not all(self._graph.landmarks.name(index) for index in edge.landmarks)
        vague = edge.value == "near" or edge.value in VIEW_DEPENDENT
        return -1 if edge.given else edge.awkwardness + 0.3 * unnamed + 0.2 * vague

    def _landmark(self, index: int, target: int) -> Phrase:
        graph = self._graph
        if name := graph.landmarks.name(index):
            return Phrase(index, name)
        found = search(self._moves, index, "gba", _LONGEST_LANDMARK)
        is_short = found.length <= _LONGEST_LANDMARK
        if found.matches == 1 << index and is_short and target not in found.subgraph.objects:
            phrase = found.subgraph.phrase()
            if not phrase.anchor or phrase.anchor.referent != target:
                return phrase
        return Phrase(
            index, [edge for edge in graph.properties[index] if not edge.given], definite=False
        )

    @cached_property
    def _moves(self) -> Moves:
        """A landmark's own words must not end in "on it", which would be heard as the target."""
        rooms = load_costs("rooms")
        allowed = {
            key: cost for key, cost in rooms.costs.items() if key not in ("converse", "negation")
        }
        costs = Costs(allowed, length_limit=_LONGEST_LANDMARK, awkwardness=rooms.awkwardness)
        return Moves(self._graph, costs)

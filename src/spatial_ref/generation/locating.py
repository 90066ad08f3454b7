"""Choosing the one or two relations that best answer "where is it?"."""

from functools import cache, cached_property

from spatial_ref.generation.costs import Costs, load_costs
from spatial_ref.generation.moves import Moves
from spatial_ref.generation.search import search
from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
from spatial_ref.meaning.edges import PERSONS_SIDES, ROBOTS_SIDES, ROOM, SELECTORS, SUPPORTS, Edge
from spatial_ref.meaning.form import Entity, Relation
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.relations.kinds import Kind, kind

_VAGUE = ("near", *VIEW_DEPENDENT)
_BY_VIEWER = (*SELECTORS["distance"], *ROBOTS_SIDES, *PERSONS_SIDES)
_LONGEST_NAME = 4  # facts
_USEFUL = 0.75  # the awkwardness past which a second relation only adds words
_PORTABLE = 0.45  # m; a holder less prominent than this has to be found itself
_DWARFED = 0.6  # of the target's prominence; nobody places a sofa by the bat beside it


class Locator:
    """Says what holds an object, and what it is beside, by landmarks that can be found."""

    def __init__(self, graph: DomainGraph) -> None:
        self._graph = graph

    def locate(self, target: int) -> Entity:
        """Return the object's name with up to two relations, the broader one first."""
        graph, looks = self._graph, self._looks(target)
        named, relations = graph.entity(target, looks), []
        rivals = graph.fitting(looks) & ~(1 << target)
        container = graph.container(target)
        support = container or self._support(target)
        if support:
            holder = self._holder(support.landmarks[0], target)
            relations.append(Relation((support.value,), (holder,)))
            rivals = self._sharing(support, rivals)
        if container:
            return named._replace(relations=tuple(relations))
        ranked = self._name(target, -1, self._by_rank) if rivals else named
        last = ranked.comparisons[-1].name if ranked.comparisons and not ranked.landmarks else None
        # "The top drawer is in the desk", but not "the chair on your left is to your left".
        if last and (support or last not in _BY_VIEWER):
            named, rivals = ranked, 0
        is_full = any(each.landmarks[0].landmarks for each in relations)
        if not is_full and (beside := self._beside(target, support, rivals)):
            names = [self._name(index, target, self._by_rank) for index in beside.landmarks]
            if not support or not any(name.landmarks for name in names):
                relations.append(Relation((beside.value,), tuple(names)))
        return named._replace(relations=tuple(relations))

    def _sharing(self, edge: Edge, rivals: int) -> int:
        if len(edge.landmarks) > 1:
            return rivals & self._graph.between(*(1 << index for index in edge.landmarks))
        return rivals & self._graph.related_to((edge.value,), edge.landmarks[0])

    def _support(self, target: int) -> Edge | None:
        graph = self._graph
        edges = [edge for edge in graph.edges(target, "relation") if edge.value in SUPPORTS]
        below = target  # a book in a pile is on what the pile is on
        while not edges and (below := int(graph.layout.holder[below])) >= 0:
            if self._looks(below) != self._looks(target):
                said = [] if self._kind(below).floor else graph.prepositions(target, below)
                is_piled = below != graph.layout.holder[target]
                return Edge("relation", "on", (below,)) if is_piled and "on" in said else None
        direct = [
            edge for edge in edges if edge.given or edge.landmarks[0] == graph.layout.holder[target]
        ]
        return min(direct or edges, key=self._drawback, default=None)

    def _holder(self, index: int, target: int) -> Entity:
        """Name what holds the target, and place that too if it is small: "the bowl on the desk"."""
        name = self._name(index, target, self._by_place)
        below = None if name.landmarks else self._support(index)
        if below and self._is_portable(index) and not self._is_portable(below.landmarks[0]):
            ground = self._name(below.landmarks[0], target, self._by_rank)
            if not ground.landmarks:
                return name._replace(relations=(Relation((below.value,), (ground,)),))
        return name

    def _is_portable(self, index: int) -> bool:
        is_small = self._graph.layout.boxed[index] and self._prominence(index) < _PORTABLE
        return bool(is_small) and not self._kind(index).fixed

    def _beside(self, target: int, support: Edge | None, rivals: int) -> Edge | None:
        edges = [
            edge
            for edge in self._graph.edges(target, "relation")
            if edge.value not in SUPPORTS
            and not (support and support.landmarks[0] in edge.landmarks)
            and (edge.given or self._helps(target, edge, support, rivals))
        ]
        return min(
            edges,
            key=lambda edge: self._drawback(edge) + 0.3 * bool(self._sharing(edge, rivals)),
            default=None,
        )

    def _helps(self, target: int, edge: Edge, support: Edge | None, rivals: int) -> bool:
        landmark, scene = edge.landmarks[0], self._graph.scene
        if support is None:
            is_dwarfed = self._prominence(landmark) < _DWARFED * min(self._prominence(target), 1)
            stays = self._kind(landmark).fixed or self._kind(landmark).furniture
            return stays or not is_dwarfed or not (scene.person or scene.robot)
        # "On the table, near the chair" narrows nothing down.
        holder = self._graph.layout.holder
        is_alongside = holder[landmark] == holder[target] or self._kind(support.landmarks[0]).floor
        is_telling = (
            edge.value not in _VAGUE or is_alongside or self._sharing(edge, rivals) != rivals
        )
        return bool(is_telling) and edge.awkwardness <= _USEFUL

    def _drawback(self, edge: Edge) -> float:
        unnamed = not all(self._graph.landmarks.name(index) for index in edge.landmarks)
        wording = 0.2 * (edge.value in _VAGUE) - 0.2 * (edge.value == "under")
        return -1 if edge.given else edge.awkwardness + 0.3 * unnamed + wording

    def _name(self, index: int, target: int, moves: Moves) -> Entity:
        """Single an object out in a few words that leave the target out, or else say "a chair"."""
        if name := self._graph.landmarks.name(index):
            return self._graph.entity(index, name)
        rooms = [each for each in self._graph.properties[index] if each.attribute == ROOM]
        among = self._graph.fitting(rooms) if rooms else None  # the room is said anyway
        found = search(moves, index, "gba", _LONGEST_NAME, among)
        is_short = found.length <= _LONGEST_NAME
        if found.matches == 1 << index and is_short and target not in found.subgraph.objects:
            entity = found.subgraph.entity()
            if all(each.referent != target for each in entity.landmarks):
                return entity
        return self._graph.entity(index, self._looks(index), definite=False)

    def _looks(self, index: int) -> list[Edge]:
        return [edge for edge in self._graph.properties[index] if not edge.given]

    def _kind(self, index: int) -> Kind:
        return kind(self._graph.scene.objects[index].type)

    def _prominence(self, index: int) -> float:
        return float(self._graph.landmarks.prominence[index])

    @cached_property
    def _by_rank(self) -> Moves:
        return Moves(self._graph, _naming_costs(*SELECTORS), said_back=False)

    @cached_property
    def _by_place(self) -> Moves:
        """No "with the mug on it": its "it" would be heard as the target."""
        return Moves(self._graph, _naming_costs(*SELECTORS, "relation", "place"), said_back=False)


@cache
def _naming_costs(*attributes: str) -> Costs:
    rooms, allowed = load_costs("rooms"), ("type", "color", "other", *attributes)
    costs = {key: cost for key, cost in rooms.costs.items() if key.partition("=")[0] in allowed}
    return Costs(costs, length_limit=_LONGEST_NAME, awkwardness=rooms.awkwardness)

"""Choosing the one or two relations that best answer "where is it?"."""

from functools import cache, cached_property

from spatial_ref.generation.costs import Costs, load_costs
from spatial_ref.generation.moves import Moves
from spatial_ref.generation.search import search
from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
from spatial_ref.meaning.edges import PERSONS_SIDES, ROBOTS_SIDES, SELECTORS, SUPPORTS, Edge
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

    def locate(self, target: int) -> tuple[Entity, bool]:
        """Return the object's name with up to two relations, the broader one first.

        Also tell whether they fit no other object.
        """
        graph, looks = self._graph, self._graph.looks(target)
        named, relations = graph.entity(target, looks), []
        if graph.held >> target & 1:
            return named, True
        rooms = graph.rooms(target)  # said in place of the second relation
        rivals = graph.fitting(looks + rooms) & ~(1 << target)
        container = graph.container(target)
        support = container or self._support(target)
        if support:
            holder = self._holder(support.landmarks[0], target)
            relations.append(Relation((support.value,), (holder,)))
            rivals = self._sharing(support, rivals)
        if container:
            return named._replace(relations=tuple(relations)), not rivals
        ranked = self._name(target, -1, self._by_rank) if rivals else named
        last = ranked.comparisons[-1].name if ranked.comparisons and not ranked.landmarks else None
        # "The top drawer is in the desk", but not "the chair on your left is to your left".
        # "The top left drawer is in the desk" would lay one grid over all the room's furniture.
        if last and (len(ranked.comparisons) == 1 if support else last not in _BY_VIEWER):
            named, rivals = ranked, 0
        if not any(rooms or each.landmarks[0].landmarks for each in relations):
            for edge in self._besides(target, support, rivals):
                names = [self._neighbour(index, target, support) for index in edge.landmarks]
                if all(map(_is_plain, names)):
                    relations.append(Relation((edge.value,), tuple(names)))
                    rivals = self._sharing(edge, rivals)
                    break
        return named._replace(relations=tuple(relations)), not rivals

    def _sharing(self, edge: Edge, rivals: int) -> int:
        if len(edge.landmarks) > 1:
            return rivals & self._graph.between(*(1 << index for index in edge.landmarks))
        return rivals & self._graph.related_to((edge.value,), edge.landmarks[0])

    def _support(self, target: int) -> Edge | None:
        graph = self._graph
        edges, footing = graph.holders(target), int(graph.layout.footing[target])
        # The top of a tall pile is too roughly on the desk to be named so, but it is found there.
        if not edges and footing not in (-1, graph.layout.holder[target]):
            is_on = graph.related_to(("on",), footing) >> target & 1
            return Edge("relation", "on", (footing,)) if is_on else None
        direct = [edge for edge in edges if edge.given or edge.landmarks[0] == footing]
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

    def _neighbour(self, index: int, target: int, support: Edge | None) -> Entity:
        """After "on the desk", the only kettle there is "the kettle"."""
        looks = self._graph.looks(index)
        if support and self._sharing(support, self._graph.fitting(looks)) == 1 << index:
            return self._graph.entity(index, self._graph.landmarks.name(index) or looks)
        return self._name(index, target, self._by_rank)

    def _is_portable(self, index: int) -> bool:
        is_small = self._graph.layout.boxed[index] and self._prominence(index) < _PORTABLE
        return bool(is_small) and not self._kind(index).fixed

    def _besides(self, target: int, support: Edge | None, rivals: int) -> list[Edge]:
        """Return the relations that could place a target more closely, best first."""
        edges = [
            edge
            for edge in self._graph.edges(target, "relation")
            if edge.value not in SUPPORTS
            and not (support and support.landmarks[0] in edge.landmarks)
            and (edge.given or self._helps(target, edge, support, rivals))
        ]
        return sorted(
            edges, key=lambda edge: self._drawback(edge) + 0.3 * bool(self._sharing(edge, rivals))
        )

    def _helps(self, target: int, edge: Edge, support: Edge | None, rivals: int) -> bool:
        landmark, scene = edge.landmarks[0], self._graph.scene
        if self._graph.related_to(("at",), target) >> landmark & 1:
            return False  # a table is not found by its own chairs
        if support is None:
            is_dwarfed = self._prominence(landmark) < _DWARFED * min(self._prominence(target), 1)
            stays = self._kind(landmark).fixed or self._kind(landmark).furniture
            return stays or not is_dwarfed or not (scene.person or scene.robot)
        if self._sharing(edge, rivals):
            return False  # another object would get the same sentence
        if self._kind(target).part and self._kind(landmark).part:
            return False  # "the middle drawer is in the desk, under the top drawer"
        # "On the table, near the chair" narrows nothing down.
        holder = self._graph.layout.holder
        is_alongside = holder[landmark] == holder[target] or self._kind(support.landmarks[0]).floor
        is_telling = edge.value not in _VAGUE or is_alongside or rivals
        return bool(is_telling) and edge.awkwardness <= _USEFUL

    def _drawback(self, edge: Edge) -> float:
        unnamed = not all(self._graph.landmarks.name(index) for index in edge.landmarks)
        wording = 0.2 * (edge.value in _VAGUE) - 0.2 * (edge.value == "under")
        return -1 if edge.given else edge.awkwardness + 0.3 * unnamed + wording

    def _name(self, index: int, target: int, moves: Moves) -> Entity:
        """Single an object out in a few words that leave the target out, or else say "a chair"."""
        if name := self._graph.landmarks.name(index):
            return self._graph.entity(index, name)
        rooms = self._graph.rooms(index)
        among = self._graph.fitting(rooms) if rooms else None  # the room is said anyway
        found = search(moves, index, "gba", _LONGEST_NAME, among)
        is_short = found.length <= _LONGEST_NAME
        if found.matches == 1 << index and is_short and target not in found.subgraph.objects:
            entity = found.subgraph.entity()
            if all(each.referent != target for each in entity.landmarks):
                return entity
        return self._graph.entity(index, self._graph.looks(index), definite=False)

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


def _is_plain(name: Entity) -> bool:
    """Neither "near a chair" nor "under the painting closest to the lamp" helps anyone."""
    return (name.quantifier == "the" or kind(name.noun).structure) and not name.landmarks


@cache
def _naming_costs(*attributes: str) -> Costs:
    rooms, allowed = load_costs("rooms"), ("type", "color", "other", *attributes)
    costs = {key: cost for key, cost in rooms.costs.items() if key.partition("=")[0] in allowed}
    return Costs(costs, length_limit=_LONGEST_NAME, awkwardness=rooms.awkwardness)

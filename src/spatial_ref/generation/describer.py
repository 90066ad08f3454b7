"""Descriptions and locations in English, with the facts that they state."""

import cmath
from dataclasses import dataclass
from functools import lru_cache

from spatial_ref.generation.locating import Locator
from spatial_ref.generation.moves import UNIT, Moves
from spatial_ref.generation.realiser import Realiser, capitalised, listing, number_word, words
from spatial_ref.generation.search import Found, search
from spatial_ref.meaning.bits import bits_of, members
from spatial_ref.meaning.edges import ROOM
from spatial_ref.meaning.form import Entity, Relation
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Fact


@dataclass(frozen=True)
class Description:
    """A noun phrase for one object. If it is not distinguishing, the distractors fit it too."""

    id: str
    text: str
    distinguishing: bool
    distractors: tuple[str, ...]
    facts: tuple[Fact, ...]
    cost: float


@dataclass(frozen=True)
class SetDescription:
    """A noun phrase for several objects together."""

    ids: tuple[str, ...]
    text: str
    distinguishing: bool
    distractors: tuple[str, ...]
    together: bool = False  # in words that they share; otherwise each is named in turn


@dataclass(frozen=True)
class Location:
    """A sentence that says where an object is."""

    id: str
    text: str
    place: str  # words to follow a verb: "on the table, next to the laptop"; may be empty
    facts: tuple[Fact, ...]  # those of the text and of the place


class Describer:
    """Runs the search on one graph and words what it finds."""

    def __init__(self, graph: DomainGraph) -> None:
        self._graph = graph
        self._realiser = Realiser(graph.scene)
        self._locator = Locator(graph)
        self._names = lru_cache(16)(self._ids_of)

    def describe(
        self,
        moves: Moves,
        target: int,
        algorithm: str = "longest-first",
        max_length: int | None = None,
        among: int | None = None,
        as_one: bool = False,
    ) -> Description:
        """Describe one object."""
        return self.worded(search(moves, target, algorithm, max_length, among), as_one)

    def worded(self, found: Found, as_one: bool = False) -> Description:
        """Put what a search has found for one object into words."""
        ids, target = self._graph.ids, found.subgraph.objects[0]
        entity, distractors = found.subgraph.entity(), found.matches & ~(1 << target)
        several = bool(distractors and found.subgraph.plainly_fitting(0) & distractors)
        if distractors:
            text = self._realiser.indefinite(entity, several)
        else:
            text = self._realiser.definite(entity, as_one)
        text += self._held(target, several or self._realiser.is_plural(entity))
        # Look-alikes share one list of names, which each takes itself out of.
        names, place = (
            self._names(found.matches | 1 << target),
            (distractors & ~(-1 << target)).bit_count(),
        )
        others, facts = names[:place] + names[place + 1 :], tuple(entity.facts(ids))
        return Description(ids[target], text, not distractors, others, facts, found.cost / UNIT)

    def describe_together(
        self, moves: Moves, targets: list[int], among: int | None = None, as_one: bool = False
    ) -> SetDescription | None:
        """Say what several objects plainly share, if they share anything."""
        wanted = bits_of(targets)
        found = search(moves, targets[0], among=among, companions=wanted)
        if wanted & ~found.subgraph.plainly_fitting(0):
            return None
        others = self._names(found.matches & ~wanted)
        text = self._realiser.plural(found.subgraph.entity(), len(targets), not others, as_one)
        text += self._held(targets[0], plural=True)
        return SetDescription(self._names(wanted), text, not others, others, True)

    def describe_set(
        self, moves: Moves, targets: list[int], among: int | None = None, as_one: bool = False
    ) -> SetDescription:
        """Say what the objects share if that singles them out, and otherwise name each in turn."""
        shared = self.describe_together(moves, targets, among, as_one) if targets[1:] else None
        if shared and (
            shared.distinguishing or not self._each_distinguishes(moves, targets, among)
        ):
            return shared
        parts = [self.describe(moves, target, among=among, as_one=as_one) for target in targets]
        named = {part.id for part in parts}
        others = tuple(
            dict.fromkeys(name for part in parts for name in part.distractors if name not in named)
        )
        # Shortest first, so that "and" is not heard inside a longer phrase.
        text = listing(sorted((part.text for part in parts), key=len))
        return SetDescription(self._names(bits_of(targets)), text, not others, others)

    def locate(self, moves: Moves, target: int) -> Location:
        """Say where an object is, or where it was last seen."""
        graph, realiser = self._graph, self._realiser
        entity, is_enough = self._locator.locate(target)
        subject = realiser.definite(entity._replace(relations=()))
        plural = realiser.is_plural(entity)
        verb = "are" if plural else "is"
        places, item = realiser.places(entity), graph.scene.objects[target]
        rooms = [] if item.held else [each.value for each in graph.rooms(target)]
        places += [words()["held"]] if item.held else [f"in the {room}" for room in rooms]
        place = ", ".join(places) or self._without_landmark(target)
        facts = [*entity.facts(graph.ids), *((item.id, ROOM, room) for room in rooms)]
        text = f"{capitalised(subject)} {verb} {place}."
        if not place:
            text = f"I have nothing to place {subject} by."
        elif item.remembered and not item.held:
            # Not "the mug on the right on the table".
            name = realiser.nominal(entity._replace(relations=()), is_landmark=True)
            text = f"I last saw the {name} {place}."
        elif not is_enough and (told := self._singled_out(moves, target)):
            which = _beyond(told, entity)
            one = realiser.definite(which, as_one=True)
            builds_on_place = rooms or graph.holders(target) or which.relations != told.relations
            if which.landmarks and not builds_on_place:  # a second landmark would only confuse
                text = f"{capitalised(subject)} {verb} {one}."
            elif not which.is_bare:
                text += f" {'They' if plural else 'It'} {verb} {one}."
            facts += [each for each in which.facts(graph.ids) if each not in facts]
        return Location(item.id, text, place, tuple(facts))

    def _singled_out(self, moves: Moves, target: int) -> Entity | None:
        found = search(moves, target)
        return found.subgraph.entity() if found.matches == 1 << target else None

    def _held(self, target: int, plural: bool) -> str:
        """The search tells a held thing only from other held things, so this must be said."""
        is_held = self._graph.held >> target & 1
        return f" that {'are' if plural else 'is'} {words()['held']}" if is_held else ""

    def _without_landmark(self, target: int) -> str:
        scene = self._graph.scene
        item = scene.objects[target]
        if kind(item.type).floor:
            return "underfoot"
        for name in ("location", "position"):
            if stated := words()["phrases"][name].get(item.attributes.get(name, "").lower()):
                return str(stated)
        viewer, who = (scene.person, "person") if scene.person else (scene.robot, "robot")
        if viewer is None or item.box is None:
            return ""
        ray = complex(*item.box.position[:2]) - complex(*viewer.position[:2])
        table, metres = words()["bearings"][who], round(abs(ray))
        if metres < 1:
            return str(table["close"])
        way = table["unknown"]
        if viewer.yaw is not None:
            quarters = cmath.phase(ray * cmath.rect(1, -viewer.yaw)) / (cmath.pi / 2)
            way = table["around"][round(quarters) % 4]
        return f"about {number_word(metres)} metre{'s' * (metres > 1)} {way}"

    def _each_distinguishes(self, moves: Moves, targets: list[int], among: int | None) -> bool:
        return all(search(moves, target, among=among).matches == 1 << target for target in targets)

    def _ids_of(self, bits: int) -> tuple[str, ...]:
        return tuple(self._graph.ids[index] for index in members(bits))


def _beyond(told: Entity, located: Entity) -> Entity:
    """Return what a description adds to a location: "the top left one"."""
    said = {(x.link, x.landmarks[0].referent): x.landmarks[0] for x in located.relations}

    def is_new(relation: Relation) -> bool:
        """After "on a desk", "on the desk with the laptop on it" still tells something."""
        landmark = relation.landmarks[0]
        before = said.get((relation.link, landmark.referent))
        is_telling = bool(landmark.relations or landmark.comparisons)
        return before is None or (before.quantifier != "the" and is_telling)

    new = (x for x in told.properties if x not in located.properties and x.attribute != ROOM)
    return told._replace(relations=tuple(filter(is_new, told.relations)), properties=tuple(new))

"""What a logical form is true of. Resolving, yes or no, counting and listing all ask here.

Truth has three values: an object fits, does not fit, or the robot cannot tell. The sets are the
search's own bitsets, so the robot agrees with everything that it says.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import groupby
from typing import TypeVar

from spatial_ref.lexicon.prepositions import BETWEEN
from spatial_ref.meaning.bits import bits_of, members, singletons
from spatial_ref.meaning.comparisons.fitting import HEARD, SAID, against_standard, standings
from spatial_ref.meaning.comparisons.words import ARRANGEMENTS
from spatial_ref.meaning.edges import CONVERSE, NEGATION, SUPPORTS, Link, Selector, converse_of
from spatial_ref.meaning.form import PERSON, ROBOT, Comparison, Entity, Property, Relation
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.meaning.matching import Join, distinct_matches
from spatial_ref.meaning.properties import property_truth
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.meaning.truth import Truth
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Viewpoint

View = str | Viewpoint  # a party, or a place that the words state
_Condition = TypeVar("_Condition", Property, Relation)

_PATIENCE = 5000  # steps in telling an entity's nouns apart, which can take exponentially many
_HOLDING = frozenset((*SUPPORTS, "from", "of", "with"))
# What follows from a relation that a scene states, and from one that it states the other way round.
_FOLLOWS_FROM = {
    "above": ("on", "over", "has_under", "has_below"),
    "over": ("on", "above", "has_under", "has_below"),
    "under": ("below", "has_on", "has_over", "has_above"),
    "below": ("under", "has_on", "has_over", "has_above"),
    "left_of": ("has_right_of",),
    "right_of": ("has_left_of",),
    "in_front_of": ("has_behind",),
    "behind": ("has_in_front_of",),
    "next_to": ("has_next_to", "left_of", "right_of", "has_left_of", "has_right_of"),
    "near": ("has_near", "left_of", "right_of", "in_front_of", "behind"),
    "against": ("has_against",),
    **dict.fromkeys(("from", "of"), SUPPORTS),
    "with": ("has_on", "has_in"),
}


def alternatives(conditions: Iterable[_Condition]) -> list[list[_Condition]]:
    """Group conditions so that one of each group must hold."""
    groups: list[list[_Condition]] = []
    for each in conditions:
        if each.otherwise and groups:
            groups[-1].append(each)
        else:
            groups.append([each])
    return groups


def in_stages(comparisons: Iterable[Comparison]) -> list[Comparison]:
    """Order comparisons as they apply, however they were said: "top left" is left of the tops."""

    def stage(each: Comparison) -> int:
        is_filter = each.measured or each.count or each.name in (*ARRANGEMENTS, "own_ahead")
        return -1 if is_filter else Selector(each.name).stage

    return sorted(comparisons, key=stage)


class Evaluator:
    """Evaluates entities in one scene.

    Args:
        named: the objects that an entity's noun, or its purpose, can mean.
    """

    def __init__(self, graph: DomainGraph, named: Callable[[Entity], Truth]) -> None:
        self.graph, self._named = graph, named
        self._truths: dict[tuple[Entity, View], Truth] = {}

    def seen_by(self, party: View) -> DomainGraph:
        """Return the graph with one party's left and right, or else with the other's."""
        if isinstance(party, Viewpoint):
            return self.graph.seen_from(party)
        person, robot = self.graph.scene.person, self.graph.scene.robot
        return self.graph.seen_from((robot or person) if party == ROBOT else (person or robot))

    def truth(self, entity: Entity, view: View = PERSON) -> Truth:
        """Return what an entity's words are true of. `view`: whose left a bare "left" is."""
        if (truth := self._truths.get((entity, view))) is None:
            if len(self._truths) > 4096:  # people's words come from outside
                self._truths.clear()
            truth = self._truths[entity, view] = self._distinct(entity, view)
        return truth

    def allowed(self, entity: Entity, view: View) -> int:
        """Return the objects that an entity is known to be among, less those that it excepts."""
        graph = self.graph
        bits = graph.everything
        if entity.among is not None:
            bits = bits_of(graph.index[name] for name in entity.among if name in graph.index)
        for each in entity.excluded:
            whole = each if each.name or each.among is not None else each._replace(noun=entity.noun)
            bits &= ~self.truth(whole, view).listed
        return bits

    def relation(self, relation: Relation, view: View, candidates: int) -> Truth:
        """Return the candidates that have a relation."""
        graph, link = self.seen_by(relation.view or view), relation.link
        if link[0].startswith(NEGATION):
            affirmed = relation._replace(link=(link[0].removeprefix(NEGATION), *link[1:]))
            return self.relation(affirmed, view, candidates).denied(candidates)
        ends = [self.truth(each, view) for each in relation.landmarks]
        if not all(each.possible for each in ends):
            return self._without_landmark(relation, candidates)
        if link == (BETWEEN,):
            first, last = ends[0], ends[-1]
            possible = graph.between(first.possible, last.possible, candidates)
            plain = accepted = possible
            if first.unknown or last.unknown:
                plain = accepted = graph.between(first.accepted, last.accepted, possible)
            unknown = possible & ~accepted
        else:
            end = ends[0]
            possible = graph.related(link, end.possible)
            accepted = graph.related(link, end.accepted) if end.accepted else 0
            plain = graph.related(link, end.accepted, strict=True) & accepted if accepted else 0
            unknown = graph.related(link, end.unknown) & ~accepted if end.unknown else 0
            if link[0].removeprefix(CONVERSE) in _HOLDING:  # a rough "on" is a fear, not a fact
                plain = accepted = plain | self._carried(link, accepted & candidates, end.accepted)
            if graph.given and link[0].removeprefix(CONVERSE) in ("near", "next_to"):
                stated = possible & ~unknown & ~graph.boxed  # nobody tells these two apart
                plain, accepted = plain | stated, accepted | stated
            if (least := relation.landmarks[0].count) > 1:
                counts = ((x, graph.grounds(link, x) & end.possible) for x in singletons(possible))
                possible = sum(x for x, found in counts if found.bit_count() >= least)
            if graph.given and not possible & candidates:
                possible = accepted = plain = self._following(link, end.possible)
        unseen = candidates & ~possible & ~(graph.boxed if self._can_see(graph, link, ends) else 0)
        return Truth(possible | unseen, accepted, plain, unknown | unseen).within(
            candidates & (possible | unseen)
        )

    def comparison(self, comparison: Comparison, view: View, candidates: int) -> Truth:
        """Return the candidates that a comparison picks."""
        graph = self.seen_by(comparison.view or view)
        boxed = candidates & graph.boxed
        named = [x for x in (comparison.anchor, comparison.standard) if x and not x.pronoun]
        ends = {each: self.truth(each, view).possible & graph.boxed for each in named}
        if not boxed or not all(ends.values()):
            return Truth.unknown_of(candidates)
        anchors = ends[comparison.anchor] if comparison.anchor in named else 0
        if comparison.measured:
            standards = ends[comparison.standard] if comparison.standard in named else 0
            fits = self.outdoing(graph, comparison, boxed, anchors, standards)
        else:
            found = standings(graph, comparison, boxed, anchors)
            fits = {index: each.fit for index, each in (found or {}).items()}
        if not fits:
            return Truth.unknown_of(candidates)
        heard, unboxed = bits_of(x for x, fit in fits.items() if fit >= HEARD), candidates & ~boxed
        said = bits_of(x for x, fit in fits.items() if fit >= SAID)
        truth = Truth(heard | unboxed, said if comparison.measured else heard, said, unboxed)
        return truth.denied(candidates) if comparison.denied else truth

    @staticmethod
    def outdoing(
        graph: DomainGraph, comparison: Comparison, candidates: int, anchors: int, standards: int
    ) -> dict[int, float] | None:
        """Return how well "bigger than the book" or "as tall as the stove" fits each candidate."""
        if not standards and comparison.measured != "than_to":
            return None
        leads = against_standard(graph, comparison, candidates, anchors, standards)
        if leads is None or comparison.measured != "as":
            return leads and {x: SAID if v > 0.5 else HEARD * (v > 0) for x, v in leads.items()}
        return {index: SAID * (lead > -1) for index, lead in leads.items()}

    def _distinct(self, entity: Entity, view: View) -> Truth:
        """No object may stand for two of an entity's nouns."""
        truth = self._conjunction(entity, view)
        sets, joins = [truth.possible], []

        def add(parent: int, of: Entity) -> None:
            for link, landmarks, *_ in self._plain_relations(of, view):
                children = tuple(range(len(sets), len(sets) + len(landmarks)))
                sets.extend(self.truth(each, view).possible for each in landmarks)
                joins.append(Join(parent, link, children))
                for child, landmark in zip(children, landmarks, strict=True):
                    add(child, landmark)

        add(0, entity)
        if len(sets) < 3 or truth.unknown:
            return truth
        matches = distinct_matches(self.seen_by(view), sets, joins, _PATIENCE)
        return truth.within(matches) if matches or not self.graph.given else truth

    def _plain_relations(self, entity: Entity, view: View) -> Iterator[Relation]:
        for each, *others in alternatives(entity.relations):
            is_whole = len(each.landmarks) == 1 + (each.link == (BETWEEN,))
            is_plain = not (
                others or each.is_hint or each.view or each.link[0].startswith(NEGATION)
            )
            if is_whole and is_plain and all(self.truth(x, view).accepted for x in each.landmarks):
                yield each

    def _conjunction(self, entity: Entity, view: View) -> Truth:
        graph, truth = self.graph, self._named(entity)
        truth = truth.within(self.allowed(entity, view))
        presumes = entity.quantifier in ("the", "this") or bool(entity.comparisons)
        for properties in alternatives(entity.properties):
            found = reduce(Truth.either, (property_truth(graph, each) for each in properties))
            truth = truth.both(found, presumes and properties[0].attribute != "color")
        for relations in alternatives(x for x in entity.relations if not x.is_hint):
            if truth.possible:
                options = (self.relation(each, view, truth.possible) for each in relations)
                truth = truth.both(reduce(Truth.either, options), presumes)
        for comparison in in_stages(entity.comparisons):
            if truth.possible:
                parts = [
                    self.comparison(comparison, view, x)
                    for x in self.rooms_of(comparison, truth.possible)
                ]
                truth = truth.both(reduce(Truth.either, parts))
        return truth.both(Truth.unknown_of(truth.possible)) if entity.unknown else truth

    def rooms_of(self, comparison: Comparison, candidates: int) -> list[int]:
        """Split candidates into those that can be compared: sides and orders end at a room's."""
        if not self.graph.scene.rooms or Selector(comparison.name).spans_rooms:
            return [candidates]
        room = self.graph.layout.room.__getitem__
        return [bits_of(each) for _, each in groupby(sorted(members(candidates), key=room), room)]

    def _without_landmark(self, relation: Relation, candidates: int) -> Truth:
        """A landmark with no box cannot be checked. A floor holds what nothing else does."""
        graph = self.graph
        if relation.link[0] in ("on", "from") and kind(relation.landmarks[0].noun).floor:
            held = bits_of(x for x in members(candidates) if graph.layout.holder[x] >= 0)
            return Truth.of(candidates & graph.grounded).either(
                Truth.unknown_of(candidates & ~held & ~graph.grounded)
            )
        return Truth.unknown_of(candidates)

    def _carried(self, link: Link, candidates: int, landmarks: int) -> int:
        """Return the candidates that a landmark holds, through however many others."""
        is_turned = link[0].startswith(CONVERSE) != (link[0].removeprefix(CONVERSE) == "with")
        carriers = self.graph.carriers
        if is_turned:
            return candidates & reduce(int.__or__, map(carriers, members(landmarks)), 0)
        return bits_of(x for x in members(candidates) if carriers(x) & landmarks)

    def _following(self, link: Link, landmarks: int) -> int:
        name = link[0].removeprefix(CONVERSE)
        labels = (x if name == link[0] else converse_of(x)[0] for x in _FOLLOWS_FROM.get(name, ()))
        found = (self.graph.related((label,), landmarks) for label in labels)
        return reduce(int.__or__, found, 0) & ~self.graph.boxed

    @staticmethod
    def _can_see(graph: DomainGraph, link: Link, ends: list[Truth]) -> bool:
        words = (RELATION_WORDS[x.removeprefix(CONVERSE)] for x in link if x != BETWEEN)
        has_view = bool(graph.viewer) or not any(each.needs_view for each in words)
        return has_view and all(each.possible & graph.boxed for each in ends)

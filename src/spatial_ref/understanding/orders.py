"""What an utterance asks the robot to do, with which things, and where to."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from spatial_ref.meaning.form import PERSON, Clause, Entity, Relation, Utterance
from spatial_ref.placement.spots import Wish, support_for
from spatial_ref.understanding import tags
from spatial_ref.understanding.listener import Listener
from spatial_ref.understanding.matching import SURE, Status
from spatial_ref.understanding.places import (
    Place,
    after_moving,
    holder_entity,
    place_text,
    relation_name,
    spot_for,
)
from spatial_ref.understanding.resolving import resolved, role_of
from spatial_ref.understanding.salience import HOLDER, OTHER
from spatial_ref.understanding.slots import Answers, Slot, filled, filled_place

_LEADS_NOWHERE = -6.0  # the fit of a reading in which a thing is put, and nothing says where
_GOOD_ENOUGH = -1.5  # the fit of a first reading beside which unlikely ones are not weighed
_CLOSE_CALL = -2.5  # the log probability of a reading that is weighed all the same
_WORST_FIRST: tuple[Status, ...] = ("not_understood", "no_match", "ambiguous", "unique")
_TO_THE_SPEAKER = (Relation(("to",), (Entity(pronoun=PERSON, text="me"),)),)


@dataclass(frozen=True)
class Step:
    """One thing to do."""

    act: str  # pick, put, bring, go, find, open, close, switch_on, switch_off or other
    verb: str  # the person's own
    objects: tuple[str, ...] = ()
    destination: Place | None = None
    tool: str | None = None  # the id of what it is to be done with


@dataclass(frozen=True)
class Interpretation:
    """The likeliest reading of an order. It is "unique" only when every step is settled."""

    status: Status
    confidence: float = 0.0
    steps: tuple[Step, ...] = ()


class Plan:
    """One reading of an order, with a slot for each entity."""

    def __init__(self, listener: Listener, utterance: Utterance, answers: Answers) -> None:
        self._listener, self.utterance = listener, utterance
        self.clauses = order_clauses(utterance)
        self.slots: dict[Entity, Slot] = {}
        self.grounds: set[Entity] = set()
        self.share = 1.0  # of the probability, against readings with other steps
        self.crowded: Step | None = None  # for which `steps` found no room
        for clause in self.clauses:
            for entity in (*clause.objects, *filter(None, [clause.tool])):
                fill = filled_place if entity.pronoun and entity.name else filled
                if entity not in self.slots:
                    role = role_of(clause) if entity in clause.objects else OTHER
                    self.slots[entity] = answers.get(entity) or fill(
                        listener, entity, role, utterance
                    )
            self._fill_grounds(clause, answers)

    @property
    def fit(self) -> float:
        """How well the scene bears the reading out."""
        is_lost = any(each.act in ("put", "go") and not each.destination for each in self.clauses)
        return sum(each.fit for each in self.slots.values()) + _LEADS_NOWHERE * is_lost

    @property
    def gist(self) -> list[tuple[str, ...]]:
        """What two readings share if the robot would do the same for both."""
        named = (
            (each.act, *each.objects, *each.destination[0].landmarks)
            if each.destination
            else (each.act, *each.objects)
            for each in self.clauses
        )
        return [
            (act, *(x for entity in entities for x in self.slots[entity].ids))
            for act, *entities in named
        ]

    @property
    def is_doubted(self) -> bool:
        """Whether the order as a whole needs a yes, even with every slot settled."""
        return self.share < SURE or any(each.is_unsure for each in self.clauses)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The likeliest steps. A spot allows for what earlier steps have put down."""
        self._layout = self._listener.graph.layout
        return tuple(self._step(each, each is not self.clauses[-1]) for each in self.clauses)

    def interpretation(self) -> Interpretation:
        """Return the steps, and how sure they are."""
        steps, tools = self.steps, {each.tool for each in self.clauses}
        slots = [slot for entity, slot in self.slots.items() if entity not in tools or slot.ids]
        statuses = {each.status for each in slots}
        if not any(each.objects or each.destination for each in self.clauses):
            statuses.add("not_understood")
        elif self.is_doubted or any(x.act in ("put", "go") and not x.destination for x in steps):
            statuses.add("ambiguous")
        if self.crowded:
            statuses.add("no_match")
        confidence = self.share * math.prod(each.confidence for each in slots) if slots else 0.0
        return Interpretation(min(statuses, key=_WORST_FIRST.index), confidence, steps)

    def _fill_grounds(self, clause: Clause, answers: Answers) -> None:
        """The holder comes first, since what the thing goes beside is sought there."""
        moved = tuple(x for entity in clause.objects for x in self.slots[entity].ids)
        holder = holder_entity(clause)
        landmarks = [x for each in clause.destination for x in each.landmarks]
        landmarks.sort(key=lambda each: not holder or each.text != holder.text)
        context = Entity(excluded=(Entity(among=moved),) if moved else ())
        for place, entity in enumerate(landmarks):
            is_holder = holder and not place
            if entity not in self.slots:
                sought = (holder if holder and is_holder else entity).joined(context)
                role = HOLDER if is_holder else OTHER
                slot = answers.get(entity) or filled_place(
                    self._listener, sought, role, self.utterance
                )
                self.slots[entity] = slot
                self.grounds.add(entity)
            if is_holder and (ids := self.slots[entity].ids):
                hint = Relation(("from",), (Entity(among=ids),), is_hint=True)
                context = context._replace(relations=(hint,))

    def _step(self, clause: Clause, has_more: bool) -> Step:
        objects = tuple(dict.fromkeys(x for each in clause.objects for x in self.slots[each].ids))
        act = "other" if clause.act == "do" else clause.act
        tool = self.slots[clause.tool].ids if clause.tool else ()
        step = Step(
            act,
            clause.verb,
            objects[:1] if clause.either else objects,
            None,
            tool[0] if tool else None,
        )
        if not clause.destination:
            return step
        index, wishes = self._listener.graph.index, []
        for relation in clause.destination:
            ids = [x for each in relation.landmarks for x in self.slots[each].ids]
            grounds = tuple(index[name] for name in ids if name in index)
            wishes += [Wish(label, grounds) for label in relation.link if grounds]
        first = clause.destination[0]
        ids = [x for each in first.landmarks for x in self.slots[each].ids]
        name = relation_name(self._layout, first.link[-1], index.get(ids[0]) if ids else None)
        step = replace(
            step, destination=(place := Place(name, tuple(ids), place_text(clause.destination)))
        )
        if (
            act not in ("put", "bring")
            or not wishes
            or self._layout.are("sitter")[wishes[0].grounds[0]]
            > self._layout.are("seat")[wishes[0].grounds[0]]
        ):
            return step
        return replace(step, destination=self._with_spot(step, place, wishes, first.view, has_more))

    def _with_spot(
        self, step: Step, place: Place, wishes: list[Wish], view: str, has_more: bool
    ) -> Place:
        graph = self._listener.evaluator.seen_by(
            view or self._listener.view(self.utterance) or PERSON
        )
        things = [graph.index[name] for name in step.objects if name in graph.index]
        support, positions = support_for(self._layout, wishes), []
        for thing in things:
            spot = spot_for(self._layout, thing, wishes, graph.viewer)
            if spot is None and step.act == "put":
                self.crowded = self.crowded or step
            if spot and not positions:
                support = spot.support
            positions.append(spot and spot.position)
            if spot and spot.position and (has_more or thing != things[-1]):
                self._layout = after_moving(self._layout, thing, spot.position)
        return replace(
            place,
            support=None if support is None else graph.ids[support],
            position=next(iter(positions), None),
        )


def order_clauses(utterance: Utterance) -> list[Clause]:
    """Return the clauses that ask for something, with what each takes for granted."""
    clauses = [each for each in utterance.clauses if each.act in tags.ORDERS]
    clauses = [x for x in clauses if x.act != "go" or x.destination or not clauses[1:]]
    for place, clause in enumerate(clauses):
        if not clause.objects and clause.act not in ("go", "do"):  # "open and close the drawer"
            others = (each.objects for each in (*clauses[:place][::-1], *clauses[place + 1 :]))
            clause = clause._replace(objects=next(filter(None, others), (Entity(),)))
        if clause.act == "bring" and not clause.destination:  # "fetch it and put it on the desk"
            goes_on = any(
                x.objects == clause.objects and x.destination for x in clauses[place + 1 :]
            )
            clause = (
                clause._replace(act="pick")
                if goes_on
                else clause._replace(destination=_TO_THE_SPEAKER)
            )
        clauses[place] = clause
    return clauses


def planned(listener: Listener, readings: Iterable[Utterance], answers: Answers) -> Plan:
    """Return the reading that the network and the scene together favour."""
    plans: list[Plan] = []
    for reading in readings:
        if plans and plans[0].fit > _GOOD_ENOUGH and reading.log_probability < _CLOSE_CALL:
            break
        plan = Plan(listener, reading, answers)
        if not plans or _keeps_the_things(plan, plans[0]):
            plans.append(plan)
    scores = [each.fit + listener.reading_score(each.utterance) for each in plans]
    best = plans[scores.index(max(scores))]
    masses = [math.exp(score - max(scores)) for score in scores]
    best.share = sum(m for m, x in zip(masses, plans, strict=True) if x.gist == best.gist) / sum(
        masses
    )
    return best


def interpreted(listener: Listener, readings: Iterable[Utterance]) -> Interpretation:
    """Return the steps of an order. Other talk has none, and the status of what it is about."""
    readings = list(readings)
    if order_clauses(readings[0]):
        return planned(listener, readings, {}).interpretation()
    resolution, _ = resolved(listener, readings)
    return Interpretation(resolution.status, resolution.confidence)


def _keeps_the_things(plan: Plan, first: Plan) -> bool:
    """A second reading may not get round a thing that is absent by taking it for no thing."""

    def nouns(of: Plan) -> list[list[str]]:
        return [[x.name.rpartition(" ")[2] for x in each.objects] for each in of.clauses]

    return nouns(plan) == nouns(first)

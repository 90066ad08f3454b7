"""One reading of an order: what each of its entities stands for, and how well that fits."""

import math
from collections.abc import Iterable

from spatial_ref.meaning.form import PERSON, Clause, Entity, Relation, Utterance
from spatial_ref.understanding import tags
from spatial_ref.understanding.listener import CLOSE_CALL, Listener
from spatial_ref.understanding.places import holder_of, sought_holder, with_one_holder
from spatial_ref.understanding.resolving import role_of
from spatial_ref.understanding.salience import HOLDER, OTHER
from spatial_ref.understanding.settling import SURE
from spatial_ref.understanding.slots import Answers, Slot, filled, filled_place

_LEADS_NOWHERE = -6.0  # the fit of a reading in which a thing is put, and nothing says where
_GOOD_ENOUGH = -2.5  # the fit of a first reading beside which unlikely ones are not weighed
_TO_THE_SPEAKER = (Relation(("to",), (Entity(pronoun=PERSON, text="me"),)),)


class Plan:
    """An order's clauses, with a slot for each entity."""

    def __init__(self, listener: Listener, utterance: Utterance, answers: Answers) -> None:
        self.listener, self.utterance = listener, utterance
        self.clauses = order_clauses(utterance)
        self.slots: dict[Entity, Slot] = {}
        self.share = 1.0  # of the probability, against readings with other steps
        self._answers = answers
        for clause in self.clauses:
            for entity in clause.objects:
                self._fill(
                    entity, entity, role_of(clause), is_place=bool(entity.pronoun and entity.name)
                )
            if clause.tool:
                self._fill(clause.tool, clause.tool, OTHER)
            self._fill_grounds(clause)

    def ids(self, entities: Iterable[Entity]) -> tuple[str, ...]:
        """Return what some of the entities most likely stand for."""
        return tuple(dict.fromkeys(name for each in entities for name in self.slots[each].ids))

    @property
    def things(self) -> set[Entity]:
        """The entities that are acted on; the others are places and tools."""
        return {entity for each in self.clauses for entity in each.objects}

    @property
    def lacks_a_goal(self) -> bool:
        """Whether something is to be put, or the robot to go, and nothing says where."""
        return any(each.act in ("put", "go") and not each.destination for each in self.clauses)

    @property
    def is_doubted(self) -> bool:
        """Whether the order as a whole needs a yes, even with every slot settled."""
        return self.share < SURE or any(each.is_unsure for each in self.clauses)

    @property
    def fit(self) -> float:
        """How well the scene bears the reading out."""
        return sum(each.fit for each in self.slots.values()) + _LEADS_NOWHERE * self.lacks_a_goal

    @property
    def gist(self) -> list[tuple[object, ...]]:
        """What two readings share if the robot would do the same for both."""
        return [
            (
                each.act,
                self.ids(each.objects),
                *(self.ids(x.landmarks) for x in each.destination[:1]),
            )
            for each in self.clauses
        ]

    def _fill(self, entity: Entity, sought: Entity, role: str, is_place: bool = False) -> None:
        if entity not in self.slots:
            fill = filled_place if is_place else filled
            self.slots[entity] = self._answers.get(entity) or fill(
                self.listener, sought, role, self.utterance
            )

    def _fill_grounds(self, clause: Clause) -> None:
        """The holder comes first, since what the thing goes beside is sought there."""
        moved = self.ids(clause.objects)
        context = Entity(excluded=(Entity(among=moved),) if moved else ())
        if (holder := holder_of(clause)) and (sought := sought_holder(clause)):
            self._fill(holder, sought.joined(context), HOLDER, is_place=True)
            if ids := self.slots[holder].ids:
                hint = Relation(("from",), (Entity(among=ids),), is_hint=True)
                context = context._replace(relations=(hint,))
        for entity in (x for each in clause.destination for x in each.landmarks):
            self._fill(entity, entity.joined(context), OTHER, is_place=True)


def order_clauses(utterance: Utterance) -> list[Clause]:
    """Return the clauses that ask for something, with what each takes for granted."""
    clauses = [each for each in utterance.clauses if each.act in tags.ORDERS]
    if any(each.objects or each.destination for each in clauses):  # "turn round and go to the sink"
        clauses = [
            x
            for x in clauses
            if x.objects
            or x.destination
            or x.act not in ("go", "do")
            or (x.act == "do" and not x.is_unsure)
        ]
    for place, clause in enumerate(clauses):
        if not clause.objects and clause.act not in ("go", "do"):  # "open and close the drawer"
            others = (each.objects for each in (*clauses[:place][::-1], *clauses[place + 1 :]))
            clause = clause._replace(objects=next(filter(None, others), (Entity(),)))
        if clause.act == "put":
            clause = clause._replace(destination=with_one_holder(clause.destination))
        elif clause.act == "bring" and not clause.destination:
            later = (each for each in clauses[place + 1 :] if each.objects == clause.objects)
            if any(each.destination for each in later):  # "fetch it and put it on the desk"
                clause = clause._replace(act="pick")
            else:
                clause = clause._replace(destination=_TO_THE_SPEAKER)
        clauses[place] = clause
    return clauses


def planned(listener: Listener, readings: Iterable[Utterance], answers: Answers) -> Plan:
    """Return the reading that the network and the scene together favour."""
    plans: list[Plan] = []
    for reading in readings:
        if plans and plans[0].fit > _GOOD_ENOUGH and reading.log_probability < CLOSE_CALL:
            break
        if not plans or _nouns(order_clauses(reading)) == _nouns(plans[0].clauses):
            plans.append(Plan(listener, reading, answers))
    scores = [each.fit + listener.reading_score(each.utterance) for each in plans]
    best = plans[scores.index(max(scores))]
    masses = [math.exp(score - max(scores)) for score in scores]
    alike = (mass for mass, each in zip(masses, plans, strict=True) if each.gist == best.gist)
    best.share = sum(alike) / sum(masses)
    return best


def _nouns(clauses: list[Clause]) -> list[list[str]]:
    """A second reading may not get round a thing that is absent by taking it for no thing."""
    return [[x.name.rpartition(" ")[2] for x in each.objects] for each in clauses]

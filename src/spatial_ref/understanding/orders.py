"""What an utterance asks the robot to do, with which things, and where to."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from spatial_ref.meaning.form import PERSON, Clause, Entity, Utterance
from spatial_ref.placement.spots import Spot, Wish, support_for
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Vector
from spatial_ref.understanding.listener import Listener
from spatial_ref.understanding.places import (
    HOLDING,
    Place,
    after_moving,
    basin_of,
    holder_of,
    place_text,
    relation_name,
    spot_for,
)
from spatial_ref.understanding.plans import Plan, order_clauses, planned
from spatial_ref.understanding.provisos import provisos_of
from spatial_ref.understanding.resolving import resolved
from spatial_ref.understanding.settling import Status

_WORST_FIRST: tuple[Status, ...] = ("not_understood", "no_match", "ambiguous", "unique")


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
    provisos: tuple[str, ...] = ()  # the words of each time or condition, which no step holds


class Order:
    """A plan's steps. Each spot allows for what the earlier steps have put down."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._graph = plan, plan.listener.graph
        self._layout = self._graph.layout
        self._moves: list[tuple[int, Vector]] = []  # that the layout does not show yet
        self.crowded: Clause | None = None  # the first for which there is no room
        self.steps = tuple(map(self._step, plan.clauses))

    def _step(self, clause: Clause) -> Step:
        plan, index = self._plan, self._graph.index
        objects = plan.ids(clause.objects[:1] if clause.either else clause.objects)
        tool = next(iter(plan.ids([clause.tool] if clause.tool else [])), None)
        step = Step("other" if clause.act == "do" else clause.act, clause.verb, objects, None, tool)
        if not clause.destination:
            return step
        first = clause.destination[0]
        grounds = plan.ids(first.landmarks)
        ground = index.get(grounds[0]) if grounds else None
        name = relation_name(self._layout, first.link[-1], ground)
        place = Place(name, grounds, place_text(clause.destination))
        if clause.act in ("put", "bring") and (wishes := self._wishes(clause)):
            spots = self._spots(clause, [index[x] for x in objects if x in index], wishes)
            holding = wishes[:1] if wishes[0].relation in HOLDING else wishes
            first_spot = next(iter(spots), None) or Spot(support_for(self._layout, holding), None)
            place = replace(
                place,
                support=None if first_spot.support is None else self._graph.ids[first_spot.support],
                position=first_spot.position,
                positions=tuple(each.position if each else None for each in spots),
            )
        return replace(step, destination=place)

    def _wishes(self, clause: Clause) -> list[Wish]:
        """Return what is asked of the spot, the holder first. A person takes a thing in hand."""
        wishes, index, layout = [], self._graph.index, self._layout
        for relation in clause.destination:
            grounds = [index[x] for x in self._plan.ids(relation.landmarks) if x in index]
            traits = [kind(layout.scene.objects[each].type) for each in grounds]
            if relation.link == ("to",) and any(x.sitter and not x.seat for x in traits):
                return []
            if relation.link[0] in (*HOLDING, "to"):
                grounds = [basin_of(layout, each) for each in grounds]
            wishes += [Wish(label, tuple(grounds)) for label in relation.link if grounds]
        return sorted(wishes, key=lambda wish: wish.relation not in HOLDING)

    def _spots(self, clause: Clause, things: list[int], wishes: list[Wish]) -> list[Spot | None]:
        listener, spots = self._plan.listener, []
        view = clause.destination[0].view or listener.view(self._plan.utterance) or PERSON
        viewer = listener.evaluator.seen_by(view).viewer
        for thing in things:
            while self._moves:
                self._layout = after_moving(self._layout, *self._moves.pop())
            spot = spot_for(self._layout, thing, wishes, viewer)
            if spot is None and self._describes_the_holder(clause):
                spot = spot_for(self._layout, thing, wishes[:1], viewer)
            if spot is None and clause.act == "put":
                self.crowded = self.crowded or clause
            if spot and spot.position:
                self._moves.append((thing, spot.position))
            spots.append(spot)
        return spots

    def _describes_the_holder(self, clause: Clause) -> bool:
        """Tell whether "left of the bowl" is true of the shelf itself."""
        holder = holder_of(clause)
        beside = tuple(each for each in clause.destination if holder not in each.landmarks)
        if not (holder and beside):
            return False
        there = Entity(relations=beside, among=self._plan.ids([holder]))
        return bool(self._plan.listener.truth(there, self._plan.utterance).accepted)


def interpreted(listener: Listener, readings: Iterable[Utterance]) -> Interpretation:
    """Return the steps of an order. Other talk has none, and the status of what it is about."""
    readings = list(readings)
    if not order_clauses(readings[0]):
        resolution, _ = resolved(listener, readings)
        return Interpretation(resolution.status, resolution.confidence)
    plan = planned(listener, readings, {})
    order, tools = Order(plan), {each.tool for each in plan.clauses}
    slots = [slot for entity, slot in plan.slots.items() if slot.ids or entity not in tools]
    statuses: set[Status] = {each.status for each in slots} or {"not_understood"}
    provisos = tuple(each.verb for each in provisos_of(plan.utterance))
    if plan.is_doubted or plan.lacks_a_goal or provisos:
        statuses.add("ambiguous")
    if order.crowded:
        statuses.add("no_match")
    confidence = plan.share * math.prod(each.confidence for each in slots) if slots else 0.0
    return Interpretation(min(statuses, key=_WORST_FIRST.index), confidence, order.steps, provisos)

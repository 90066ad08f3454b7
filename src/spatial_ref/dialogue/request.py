"""One request or question, from being heard to being met, over as many questions as it takes."""

from collections.abc import Sequence

from spatial_ref.dialogue.answers import last_seen
from spatial_ref.dialogue.asking import Question, ask
from spatial_ref.dialogue.context import Context
from spatial_ref.dialogue.enquiries import acknowledged, to_settle, told
from spatial_ref.dialogue.listings import absence, other_name, said_back, set_aside
from spatial_ref.dialogue.repeating import place_of, repeated
from spatial_ref.dialogue.reply import Reply
from spatial_ref.dialogue.speech import objects, say
from spatial_ref.dialogue.whereabouts import short_name
from spatial_ref.meaning.form import Clause, Entity, Utterance
from spatial_ref.situation import Situation
from spatial_ref.understanding import tags
from spatial_ref.understanding.discourse import DESCRIBING
from spatial_ref.understanding.mentions import observe
from spatial_ref.understanding.orders import Order, Step
from spatial_ref.understanding.plans import Plan, order_clauses, planned
from spatial_ref.understanding.provisos import provisos_of
from spatial_ref.understanding.resolving import main_clause, resolved, role_of, subjects
from spatial_ref.understanding.slots import SPEAKER, Slot, filled

_MOST_OFFERED = 40  # among more things of all sorts, the robot asks for better words instead


class Request:
    """What the person wants, with the answers that they have given so far."""

    def __init__(
        self, readings: Sequence[Utterance], context: Context, speaker: str | None
    ) -> None:
        self.readings = list(readings)
        self._context, self._speaker = context, speaker
        self.answers: dict[Entity, Slot] = {}
        self.is_confirmed = False  # the person has said yes to the order as a whole
        self.question: Question | None = None  # that awaits its answer
        self.asked_about: Entity | None = None  # None for the whole
        self._is_doubted = False
        self._told: set[Entity] = set()  # of which the robot has said what it cannot check
        self.wording = "settled"  # how the last answer settled it

    @property
    def is_order(self) -> bool:
        """Whether it asks the robot to do something."""
        return bool(order_clauses(self.readings[0]))

    @property
    def clause(self) -> Clause:
        """The clause that the request is about."""
        first = self.readings[0]
        asked = [each for each in first.clauses if each.act in tags.QUESTIONS]
        if asked and not self.is_order:
            return asked[-1]
        return main_clause(first) or first.clauses[-1]

    def add(self, provisos: tuple[Clause, ...]) -> None:
        """Take on times or conditions that came with an answer. They need a new yes."""
        self.readings = [x._replace(clauses=provisos + x.clauses) for x in self.readings]
        self.is_confirmed &= not provisos

    def proceed(self, situation: Situation) -> Reply:
        """Meet the request, or ask about the first thing that is in doubt."""
        self.question = None
        known = {*situation.domain.index, *(x.id for x in situation.scene.rooms), SPEAKER}
        for entity, slot in self.answers.items():
            present = tuple(name for name in slot.candidates if name in known)
            if not known.issuperset(slot.ids) and (slot.status == "unique" or not present):
                return self._gone()
            self.answers[entity] = slot._replace(
                candidates=present, ids=slot.ids if slot.status == "unique" else present[:1]
            )
        return self._order(situation) if self.is_order else self._enquiry(situation)

    def ask(
        self, situation: Situation, candidates: Sequence[str], lead: str = "", suggest: bool = False
    ) -> Reply:
        """Put a question about the entity that is `asked_about`."""
        assert self.asked_about
        self._context.rivals = tuple(candidates)
        self.question = ask(situation, candidates, self.asked_about.name, suggest)
        return self._asking(lead)

    def _order(self, situation: Situation) -> Reply:
        plan, context = planned(situation.listener, self.readings, self.answers), self._context
        if not plan.slots:
            return Reply(say("cannot_do"), kind="refusal")
        self._is_doubted |= plan.is_doubted
        self.readings = [plan.utterance]
        unseen = [
            x
            for x, slot in plan.slots.items()
            if x not in plan.things and _is_unseen(situation, x, slot)
        ]
        unsettled = [
            x for x, slot in plan.slots.items() if slot.status != "unique" and x not in unseen
        ]
        if unsettled:  # what is missing comes first, since it makes any question needless
            entity = min(unsettled, key=lambda each: plan.slots[each].status == "ambiguous")
            return self._clarify(situation, entity, plan.slots[entity], entity not in plan.things)
        if plan.lacks_a_goal:
            self.asked_about = None
            return self._open(situation, say("where_to"))
        order = Order(plan)
        if clause := order.crowded:
            name = short_name(situation, plan.ids(clause.objects)[0], known=True)
            return Reply(
                say("no_room", name=name, place=place_of(situation, plan, clause)), kind="refusal"
            )
        things = plan.ids(x for each in plan.clauses for x in each.objects)
        tools = [each.tool for each in plan.clauses if each.tool in unseen]
        doubts = [say("unseen", thing=said_back(situation, x)) for x in unseen if x not in tools]
        for name in context.forbidden.intersection(things):
            doubts.append(say("was_forbidden", name=short_name(situation, name, known=True)))
        said = repeated(situation, plan, order.steps, self._speaker, context.focus)
        unmet = [say(x.act, words=x.verb) for x in provisos_of(plan.utterance)[:1]]
        if (unmet or doubts or self._is_doubted) and not self.is_confirmed:
            self.asked_about, text = None, say("shall_i_now" if unmet else "shall_i", steps=said)
            self.question = Question(situation, text, options={"yes": things}, takes_yes=True)
            return self._asking(" ".join([*unmet, *doubts[:1]]))
        context.forbidden -= {*things}
        return self._ordered(situation, plan, order.steps, said)

    def _ordered(
        self, situation: Situation, plan: Plan, steps: tuple[Step, ...], said: str
    ) -> Reply:
        context, index = self._context, situation.domain.index
        clause = main_clause(plan.utterance._replace(clauses=tuple(plan.clauses)))
        wanted = subjects(clause) if clause else ()
        own = tuple(name for name in plan.ids(wanted) if name in index)
        notes = [last_seen(situation, x) for x in objects(situation, own[:1]) if x.remembered]
        for tool in (each.tool for each in plan.clauses if each.tool and not plan.ids([each.tool])):
            notes.append(say("unseen", thing=said_back(situation, tool)))
        if own and not self.answers:
            notes.append(set_aside(situation, wanted[0], own))
            if not own[1:]:
                observe(situation.profiles, situation.domain, self._speaker, wanted[0], own[0])
        context.turn_to(own, wanted[0].name if wanted else "")
        last = steps[-1].destination
        context.place = tuple(name for name in last.grounds if name in index) if last else ()
        text = " ".join(filter(None, [say("order", steps=said), *notes]))
        return Reply(text, own[0] if len(own) == 1 else None, kind="order", steps=steps)

    def _enquiry(self, situation: Situation) -> Reply:
        clause, heard, context = self.clause, self.readings[0], self._context
        if (
            clause.act in DESCRIBING
            and len(clause.objects) == 1
            and not (self.answers or clause.objects[0].is_several)
        ):
            self._resolve(situation, clause.objects[0])
        settled = {}
        for entity in to_settle(situation, clause):
            slot = self.answers.get(entity) or filled(
                situation.listener, entity, role_of(clause), heard
            )
            if slot.status != "unique" and (
                entity in self.answers or not (entity.is_several and slot.candidates[1:])
            ):
                return self._clarify(situation, entity, slot)
            ids = slot.ids if slot.status == "unique" else slot.candidates
            if not entity.name and any(0 < x.count < len(ids) for x in entity.comparisons):
                self.asked_about = entity  # "the pair", among things of all sorts
                return self._open(situation, say("no_topic"))
            named = situation.listener.names.listed(entity.name).possible
            name = entity.noun if named >> situation.domain.index[ids[0]] & 1 else ""
            settled[entity] = Entity(name, among=ids, plural=len(ids) > 1)
        bound = clause.with_entities(
            lambda x: settled.get(x) or x.with_landmarks(lambda y: settled.get(y, y))
        )
        name = clause.objects[0].name if clause.objects else ""
        if clause.act in DESCRIBING:
            ids = tuple(x for each in settled.values() for x in each.among or ())
            text = acknowledged(situation, ids, self.wording, self._speaker, ids == context.focus)
            context.turn_to(ids, name)
            return Reply(text, ids[0] if len(ids) == 1 else None)
        answer = told(situation, bound, heard, context.focus)
        if places := [x for x in settled if x not in clause.objects]:
            context.place = settled[places[0]].among or ()
        if answer.focus or name:
            context.turn_to(answer.focus, name)
        return Reply(answer.text, answer.focus[0] if answer.is_about_it else None)

    def _resolve(self, situation: Situation, entity: Entity) -> None:
        """A bare description means just what `resolve` makes of it."""
        found, _ = resolved(situation.listener, self.readings)
        self.answers[entity] = Slot(found.status, found.candidates[:1], found.candidates)
        if found.status == "unique":
            observe(
                situation.profiles, situation.domain, self._speaker, entity, found.candidates[0]
            )
        elif entity.quantifier == "any" and found.candidates:
            self.answers[entity], self.wording = Slot("unique", found.candidates[:1]), "chosen"
            self._context.rivals = found.candidates

    def _clarify(
        self, situation: Situation, entity: Entity, slot: Slot, is_place: bool = False
    ) -> Reply:
        self.asked_about = entity
        if slot.status == "no_match":
            if (
                entity.among
                and entity.is_bare
                and not set(entity.among) & set(situation.domain.index)
            ):
                return self._gone()
            text, similar = absence(situation, entity)
            self._context.turn_to(similar, entity.name)
            return Reply(text, kind="refusal" if self.is_order else "answer")
        if not slot.candidates or (len(slot.candidates) > _MOST_OFFERED and not entity.name):
            return self._open(situation, say("where_to" if is_place else "no_topic"))
        lead = ""
        if entity not in self._told and slot.candidates[0] in situation.domain.index:
            leads = (x(situation, entity, slot.candidates) for x in (other_name, set_aside))
            lead = " ".join(filter(None, leads))
        self._told.add(entity)
        if entity.count > len(slot.candidates) or (
            entity.is_several and slot.ids[1:] and not entity.count and entity.quantifier != "a"
        ):
            name = situation.describe_set(slot.candidates).text
            self.question = Question(
                situation, say("confirm", name=name), slot.candidates, {name: slot.candidates}, True
            )
            return self._asking(lead)
        return self.ask(situation, slot.candidates, lead)

    def _open(self, situation: Situation, text: str) -> Reply:
        """Ask for words, with nothing to offer."""
        self.question = Question(situation, text)
        return Reply(text, kind="question")

    def _gone(self) -> Reply:
        self._context.turn_to(())
        return Reply(say("gone"), kind="refusal" if self.is_order else "answer")

    def _asking(self, lead: str) -> Reply:
        assert self.question
        text = f"{lead} {self.question.text}".strip()
        return Reply(text, options=self.question.options, kind="question")


def _is_unseen(situation: Situation, entity: Entity, slot: Slot) -> bool:
    """A place or a tool that the robot sees none of may still be known to whoever drives it."""
    is_named = bool(entity.name) and not situation.listener.names.listed(entity.name).possible
    return slot.status == "no_match" and is_named

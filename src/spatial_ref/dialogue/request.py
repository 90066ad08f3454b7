"""One request or question, from being heard to being met, over as many questions as it takes."""

from collections.abc import Sequence

from spatial_ref.dialogue.answers import last_seen
from spatial_ref.dialogue.asking import Question, ask
from spatial_ref.dialogue.context import Context
from spatial_ref.dialogue.enquiries import acknowledged, to_settle, told
from spatial_ref.dialogue.listings import absence, said_back, set_aside
from spatial_ref.dialogue.repeating import place_of, repeated
from spatial_ref.dialogue.reply import Reply
from spatial_ref.dialogue.speech import objects, say
from spatial_ref.dialogue.whereabouts import short_name
from spatial_ref.meaning.form import Clause, Entity, Utterance
from spatial_ref.situation import Situation
from spatial_ref.understanding import tags
from spatial_ref.understanding.discourse import DESCRIBING
from spatial_ref.understanding.mentions import observe
from spatial_ref.understanding.orders import Plan, order_clauses, planned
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

    def proceed(self, situation: Situation) -> Reply:
        """Meet the request, or ask about the first thing that is in doubt."""
        self.question, known = (
            None,
            {*situation.domain.index, *(x.id for x in situation.scene.rooms), SPEAKER},
        )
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
        return Reply(
            f"{lead} {self.question.text}".strip(), options=self.question.options, kind="question"
        )

    def _order(self, situation: Situation) -> Reply:
        plan = planned(situation.listener, self.readings, self.answers)
        if not any(each.objects or each.destination for each in plan.clauses):
            return Reply(say("cannot_do"), kind="refusal")
        kept, self.readings = plan.is_doubted and not self.answers, [plan.utterance]
        tools = {each.tool for each in plan.clauses}
        doubts = [
            say("unseen", thing=said_back(situation, x))
            for x, slot in plan.slots.items()
            if slot.status == "no_match"
            and (x in tools or x in plan.grounds and self._is_unseen(situation, x))
        ]
        open_slots = [
            (x, slot)
            for x, slot in plan.slots.items()
            if slot.status != "unique"
            and not (
                slot.status == "no_match"
                and (x in tools or x in plan.grounds and self._is_unseen(situation, x))
            )
        ]
        for entity, slot in sorted(open_slots, key=lambda each: each[1].status == "ambiguous")[:1]:
            return self._clarify(situation, entity, slot, is_place=entity in plan.grounds)
        steps, context = plan.steps, self._context
        if any(each.act in ("put", "go") and not each.destination for each in steps):
            self.asked_about = None
            return self._open(situation, say("where_to"))
        if plan.crowded:
            name = short_name(situation, plan.crowded.objects[0], known=True)
            return Reply(
                say("no_room", name=name, place=place_of(situation, plan, plan.crowded)),
                kind="refusal",
            )
        things = tuple(dict.fromkeys(x for each in steps for x in each.objects))
        if forbidden := [name for name in things if name in context.forbidden]:
            doubts.append(
                say("was_forbidden", name=short_name(situation, forbidden[0], known=True))
            )
        said = repeated(situation, plan, self._speaker, context.focus)
        if (doubts or kept or any(x.is_unsure for x in plan.clauses)) and not self.is_confirmed:
            self.asked_about, text = None, say("shall_i", steps=said)
            self.question = Question(situation, text, options={"yes": things}, takes_yes=True)
            return Reply(
                " ".join([*doubts[:1], text]), options=self.question.options, kind="question"
            )
        return self._ordered(situation, plan, said)

    def _ordered(self, situation: Situation, plan: Plan, said: str) -> Reply:
        context, index, clause = self._context, situation.domain.index, main_clause(plan.utterance)
        wanted = subjects(clause)[0] if clause else None
        own = tuple(
            x
            for each in (subjects(clause) if clause else ())
            for x in plan.slots.get(each, Slot("unique")).ids
            if x in index
        )
        notes = [set_aside(situation, wanted, own)] if wanted and not self.answers else []
        notes += [
            last_seen(situation, item) for item in objects(situation, own)[:1] if item.remembered
        ]
        context.forbidden -= {x for each in plan.steps for x in each.objects}
        context.turn_to(own, wanted.name if wanted else "")
        context.place = tuple(
            x
            for each in plan.steps[-1:]
            if each.destination
            for x in each.destination.grounds
            if x in index
        )
        if wanted and len(own) == 1 and not self.answers:
            observe(situation.profiles, situation.domain, self._speaker, wanted, own[0])
        text = " ".join(filter(None, [say("order", steps=said), *notes]))
        return Reply(text, own[0] if len(own) == 1 else None, kind="order", steps=plan.steps)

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
            settled[entity] = Entity(
                entity.noun
                if situation.listener.names.listed(entity.name).possible
                >> situation.domain.index[ids[0]]
                & 1
                else "",
                among=ids,
                plural=len(ids) > 1,
            )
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
        is_first = (
            entity not in self.answers
            or self.wording == "settled"
            and not self.is_order
            and slot.ids == slot.candidates[:1]
            and self.question is None
            and not self._context.rivals
        )
        lead = set_aside(situation, entity, slot.candidates) if is_first else ""
        if entity.count > len(slot.candidates) or (
            entity.is_several and slot.ids[1:] and not entity.count and entity.quantifier != "a"
        ):
            name = situation.describe_set(slot.candidates).text
            self.question = Question(
                situation, say("confirm", name=name), slot.candidates, {name: slot.candidates}, True
            )
            return Reply(
                f"{lead} {self.question.text}".strip(),
                options=self.question.options,
                kind="question",
            )
        return self.ask(situation, slot.candidates, lead)

    def _open(self, situation: Situation, text: str) -> Reply:
        """Ask for words, with nothing to offer."""
        self.question = Question(situation, text)
        return Reply(text, kind="question")

    def _gone(self) -> Reply:
        self._context.turn_to(())
        return Reply(say("gone"), kind="refusal" if self.is_order else "answer")

    @staticmethod
    def _is_unseen(situation: Situation, ground: Entity) -> bool:
        """A place of a sort that the robot sees none of may still be known to whoever drives it."""
        return bool(ground.name) and not situation.listener.names.listed(ground.name).possible

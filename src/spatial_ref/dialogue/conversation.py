"""One conversation: taking each utterance as a request, an answer, a correction or a remark."""

from dataclasses import replace

from spatial_ref.dialogue.asking import Question
from spatial_ref.dialogue.context import LISTINGS, Context
from spatial_ref.dialogue.echoes import Echoes
from spatial_ref.dialogue.reply import Kind, Reply
from spatial_ref.dialogue.request import Request
from spatial_ref.dialogue.speech import replies, say
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.form import IT, ONE, Clause, Entity, Relation, Utterance
from spatial_ref.situation import Situation
from spatial_ref.understanding import tags
from spatial_ref.understanding.discourse import DESCRIBING, corrected
from spatial_ref.understanding.listener import is_noise
from spatial_ref.understanding.provisos import provisos_of
from spatial_ref.understanding.slots import Slot

_ASKING = (*tags.ORDERS, *(act for act in tags.QUESTIONS if act != "beyond"))
_KINDS: dict[str, Kind] = {"remark": "ignored", "beyond": "refusal", "too_long": "refusal"}


class Dialogue:
    """A conversation with one person.

    >>> dialogue = Dialogue(situation)                      # doctest: +SKIP
    >>> dialogue.hear("the mug").text                       # doctest: +SKIP
    'Which mug: the red one or the blue one?'

    Args:
        speaker: whose profile learns from their words and styles the replies.
        echoes: what the robot has lately said, if several conversations share one voice.
    """

    def __init__(
        self, situation: Situation, speaker: str | None = None, echoes: Echoes | None = None
    ) -> None:
        self.situation = situation
        self.speaker = speaker
        self._echoes = echoes or Echoes()
        self._context = Context()
        self._request: Request | None = None  # the latest, met or not
        self._answered: Question | None = None  # that the last reply closed
        self._has_ordered = False  # the latest request is an order that stands
        self._last = Reply(say("no_topic"))

    def update(self, situation: Situation) -> None:
        """Carry on in a changed scene. An object that has gone is never settled on."""
        self.situation = situation

    def turn_to(self, *ids: str) -> None:
        """Make some objects what "it" or "them" means, as when the robot has just shown them."""
        self._context.turn_to(ids)

    def hear(self, text: str) -> Reply:
        """Take one utterance and reply to it."""
        readings = list(self.situation.listener.readings(text))
        question = self._request and self._request.question
        is_option = bool(question and question.option(text))
        may_answer = bool(question) or self._has_ordered
        if is_noise(text) or (not is_option and self._echoes.is_echo(text, may_answer)):
            return Reply("", options=question.options if question else {}, kind="ignored")
        reply = (question and self._take_answer(question, text, readings[0])) or self._take(
            text, readings
        )
        self._echoes.add(reply.text)
        self._has_ordered = reply.kind == "order" or (self._has_ordered and not reply.withdraws)
        self._last = reply if reply.kind != "ignored" else self._last
        return reply

    def _take_answer(self, question: Question, text: str, heard: Utterance) -> Reply | None:
        """Take an utterance as the answer to the open question; None if it is something else."""
        request = self._request
        assert request
        request.add(provisos_of(heard))
        if not (question.candidates or question.takes_yes):
            return self._take_words(request, heard)
        answering = ("pick", request.clause.act) if request.is_order else ()
        if self.situation.scene.pointing and {*question.candidates} <= {*self.situation.domain.ids}:
            question = replace(question, situation=self.situation)  # they may point only now
        outcome, left = question.answered(text, heard, answering)
        if outcome == "changed":
            self._context.turn_to(
                question.candidates, request.asked_about.name if request.asked_about else ""
            )
            return None
        if outcome in ("fits_all", "repeat", "unheard", "waiting"):
            return Reply(
                say(outcome, question=question.text), options=question.options, kind="question"
            )
        entity = request.asked_about
        if outcome == "lost" or (entity is None and outcome not in ("settled", "chosen")):
            request.question = Question(self.situation, say("lost")) if entity else None
            return Reply(
                say("lost" if entity else "forbid"), kind="question" if entity else "refusal"
            )
        if entity is None:
            request.is_confirmed = not provisos_of(heard)
        elif outcome in ("doubted", "suggest"):
            return request.ask(question.situation, left, suggest=outcome == "suggest")
        else:
            is_all = outcome == "all" or (question.takes_yes and entity.is_several)
            present = tuple(x for x in left if x in self.situation.domain.index) or left
            ids = left if is_all else present[:1] if outcome == "chosen" else left[:1]
            is_final = is_all or outcome == "chosen" or len(left) == 1
            request.answers[entity] = Slot("unique" if is_final else "ambiguous", ids, left)
            request.wording = outcome if outcome in ("chosen", "by_elimination") else "settled"
        self._answered = question
        return request.proceed(self.situation)

    def _take_words(self, request: Request, heard: Utterance) -> Reply | None:
        """Take the answer to "where to?" or "which object do you mean?"."""
        described = [each for each in heard.clauses if each.act in DESCRIBING and each.objects]
        if not described:
            acts = {each.act for each in heard.clauses}
            return Reply(say("waiting"), kind="question") if acts == {"wait"} else None
        new, old = described[-1].objects[0], request.asked_about
        if old is None:
            goal = new.relations if not new.text else (Relation(("to",), (new,)),)

            def changed(clause: Clause) -> Clause:
                is_lost = clause.act in ("put", "go") and not clause.destination
                return clause._replace(destination=goal) if is_lost else clause
        else:
            new = new._replace(noun=old.noun) if old.name and not new.name else new

            def changed(clause: Clause) -> Clause:
                if not clause.objects and clause.act in tags.ORDERS and old.is_empty:
                    return clause._replace(objects=(new,))
                return clause.with_entities(lambda each: new if each == old else each)

        return self._start(
            [
                request.readings[0]._replace(
                    clauses=tuple(map(changed, request.readings[0].clauses))
                )
            ],
            request,
        )

    def _take(self, text: str, readings: list[Utterance]) -> Reply:
        """Take an utterance as a new request, a correction of the last, or neither."""
        heard, last, answered, self._answered = readings[0], self._request, self._answered, None
        acts = [each.act for each in heard.clauses]
        for clause in (each for each in heard.clauses if each.act == "forbid"):
            self._forbid(clause)
        is_asking = any(act in _ASKING for act in acts) and not (
            acts[-1:] == ["forbid"] and self._is_taken_back(heard)
        )
        described = [x for x in heard.clauses if x.act in DESCRIBING and (x.objects or x.excluded)]
        corrects = bool({"no", "repair"} & {*acts}) or any(
            not x.objects or x.objects[0].other for x in described
        )
        was_asking = bool(last and last.question)
        if last and described and not is_asking and (corrects or was_asking or heard.follows):
            reply = self._vary(last, described[-1], heard, answered, corrects)
        elif is_asking or (
            any(each.objects for each in described) and not {"forbid", "beyond"} & {*acts}
        ):
            reply = self._start(readings)
        else:
            return self._without_request(text, heard)
        return replace(reply, withdraws=self._has_ordered and corrects)

    def _vary(
        self,
        last: Request,
        clause: Clause,
        heard: Utterance,
        answered: Question | None,
        corrects: bool,
    ) -> Reply:
        """ "No, the blue one", "the other one", "and the shelf?": the last request, changed."""
        context, old = self._context, last.clause
        new = clause.objects[0] if clause.objects else Entity(ONE, other=len(context.focus) == 1)
        new = new._replace(
            excluded=tuple(x for x in (*new.excluded, *clause.excluded) if not x.is_empty)
        )
        if answered and last.asked_about and (ids := answered.numbered(new)):
            last.answers[last.asked_about] = Slot(
                "ambiguous" if ids[1:] else "unique", ids[:1], ids
            )
            self._answered = answered
            return last.proceed(self.situation)
        if old.act in LISTINGS and not heard.follows:
            return self._start([heard._replace(clauses=(Clause("", objects=(new,)),))])
        if old.act in LISTINGS and old.objects and old.objects[0].landmarks:
            varied = old._replace(objects=(_varied(old.objects[0], new, context.place),))
        else:
            if (
                corrects
                and len(context.focus) == 1
                and not new.other
                and not (old.destination and not new.text)
            ):
                new = self._not_the_focus(new)
            is_other, new = new.other, new._replace(other=False)
            varied = corrected(old, clause._replace(objects=(new,)))
            if is_other:
                varied = varied._replace(
                    objects=tuple(x._replace(other=True, noun=new.noun) for x in varied.objects)
                )
        thing = dict(zip(old.objects, varied.objects, strict=False))
        clauses = (
            varied if x == old else x.with_entities(lambda e: thing.get(e, e))
            for x in last.readings[0].clauses
        )
        return self._start([heard._replace(clauses=(*provisos_of(heard), *clauses))], last)

    def _not_the_focus(self, entity: Entity) -> Entity:
        other = entity._replace(excluded=(*entity.excluded, Entity(among=self._context.focus)))
        is_open = (
            not (entity.comparisons or entity.landmarks)
            and self.situation.listener.truth(other).possible
        )
        return other if is_open else entity

    def _start(self, readings: list[Utterance], earlier: Request | None = None) -> Reply:
        """What an `earlier` request has settled stays settled."""
        listener = self.situation.listener
        completed = [self._context.completed(each, listener) for each in readings]
        self._request = Request(completed, self._context, self.speaker)
        if earlier:
            kept = {
                x
                for each in completed[0].clauses
                for x in (*each.objects, *(y for z in each.destination for y in z.landmarks))
            }
            self._request.answers = {
                x: slot
                for x, slot in earlier.answers.items()
                if x in kept and x != earlier.asked_about
            }
        return self._request.proceed(self.situation)

    def _forbid(self, clause: Clause) -> None:
        listener = self.situation.listener
        for entity in self._context.completed(Utterance((clause,)), listener).clauses[0].objects:
            if not entity.is_empty:
                ids = tuple(listener.graph.ids[x] for x in members(listener.truth(entity).possible))
                self._context.forbidden.update(ids)
                self._context.turn_to(ids, entity.name)

    @staticmethod
    def _is_taken_back(heard: Utterance) -> bool:
        """ "Get the book. Don't get it"."""
        last = heard.clauses[-1].objects
        return any(each.objects == last for each in heard.clauses[:-1] if each.act in tags.ORDERS)

    def _without_request(self, text: str, heard: Utterance) -> Reply:
        acts = [each.act for each in heard.clauses]
        if {"cancel", "no", "forbid", "bye"} & {*acts} or ("wait" in acts and self._has_ordered):
            return self._call_off(heard)
        if "again" in acts:
            return Reply(
                self._last.text,
                options=self._last.options,
                kind="question" if self._last.options else "answer",
            )
        for clause in (each for each in heard.clauses if each.act == "remark"):
            self._notice(clause)
        if act := next((x for x in reversed(acts) if x in replies()["acts"]), None):
            return Reply(say("acts", key=act), kind=_KINDS.get(act, "answer"))
        if any(each.excluded for each in heard.clauses):
            return Reply(say("instead"), kind="question")
        return Reply(say("not_understood" if text.strip() else "silence"), kind="refusal")

    def _call_off(self, heard: Utterance) -> Reply:
        """Take "stop", "no", "don't" or "bye". A bare "no" leaves the request open."""
        request, context, acts = self._request, self._context, {x.act for x in heard.clauses}
        ordered = {x for each in self._last.steps for x in each.objects}
        is_bare = not any(each.objects for each in heard.clauses)
        is_about_order = "forbid" not in acts or is_bare or bool(ordered & context.forbidden)
        withdraws = self._has_ordered and "bye" not in acts and is_about_order
        is_wrong_one = "no" in acts and not {"cancel", "forbid"} & acts and context.focus
        clause = request.clause if request else Clause("")
        if request and is_wrong_one and clause.objects and clause.act not in LISTINGS:
            request.asked_about = clause.objects[0]
            request.question = Question(self.situation, say("instead"))
            return Reply(say("instead"), kind="question", withdraws=withdraws)
        if acts == {"wait"}:  # a correction may follow
            return Reply(say("stopped"), withdraws=True)
        self._request = None
        if "forbid" not in acts:
            context.turn_to(())
        key = next((act for act in ("forbid", "bye") if act in acts), "cancel")
        return Reply(say("stopped" if withdraws else key), withdraws=withdraws)

    def _notice(self, remark: Clause) -> None:
        """ "I have the blue mug" tells what "another one" and "it" will mean."""
        listener = self.situation.listener
        for entity in (
            each for each in remark.objects[:1] if each.name and each.quantifier == "the"
        ):
            found = members(listener.truth(entity).listed)
            self._context.turn_to(tuple(listener.graph.ids[x] for x in found), entity.name)


def _varied(asked: Entity, variation: Entity, place: tuple[str, ...]) -> Entity:
    """After "what is on the table?": "and the shelf?", "and under it?", "and the red ones?"."""
    if variation.relations and not variation.text:
        there = Entity(among=place) if place else asked.landmarks[0]
        relations = variation.with_landmarks(
            lambda each: there if each.pronoun == IT else each
        ).relations
        return asked._replace(relations=relations)
    if variation.name and not variation.is_several:
        return asked.with_landmarks(lambda _: variation)
    return asked._replace(noun=variation.name or asked.noun, properties=variation.properties)

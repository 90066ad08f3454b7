"""One conversation: taking each utterance as a request, a question, an answer or a correction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from spatial_ref.dialogue.answers import about_one, about_several
from spatial_ref.dialogue.asking import Question, ask
from spatial_ref.dialogue.listings import absence, stock
from spatial_ref.dialogue.speech import Setting, objects, replies, say
from spatial_ref.dialogue.topic import ABOUT_ONE, LISTINGS, Topic, with_landmark
from spatial_ref.understanding.mentions import observe
from spatial_ref.understanding.parser.tree import Phrase, Position, Quality, Utterance

if TYPE_CHECKING:  # describing alone never loads the parser
    from spatial_ref.understanding.resolver import Resolution

_LONGEST_QUOTE = 30  # characters of an unknown word that are said back


@dataclass(frozen=True)
class Reply:
    """What the robot says, and where the conversation stands."""

    text: str
    referent: str | None = None  # an id, once it is settled
    # While the robot asks: each offered answer, with the ids that it would leave.
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


class Dialogue:
    """A conversation with one person.

    >>> dialogue = Dialogue(situation)                      # doctest: +SKIP
    >>> dialogue.hear("the mug").text                       # doctest: +SKIP
    'Which mug: the red one or the blue one?'

    Args:
        speaker: whose profile learns from their words and styles the replies.
    """

    def __init__(self, situation: Setting, speaker: str | None = None) -> None:
        self.situation = situation
        self.speaker = speaker
        self._topic = Topic()
        self._question: Question | None = None  # that awaits its answer
        self._answered: Question | None = None  # that the last reply closed
        self._last = Reply(say("no_topic"))

    def update(self, situation: Setting) -> None:
        """Carry on in a changed scene. An object that has gone is never settled on."""
        self.situation = situation

    def hear(self, text: str) -> Reply:
        """Take one utterance and reply to it."""
        utterance = self.situation.resolver.parse(text)
        if utterance.act == "again" and not utterance.targets:
            return replace(self._last, referent=None)
        question, reply = self._question, None
        if question:
            reply = self._take_answer(question, text, utterance)
        elif self._answered:  # "no, the second"
            question = self._answered
            reply = self._narrow(left) if (left := question.numbered(text, utterance)) else None
        self._answered = question if reply else None
        self._last = reply or self._take_request(text, utterance)
        return self._last

    def _take_answer(self, question: Question, text: str, utterance: Utterance) -> Reply | None:
        """Take an utterance as the answer to the open question; None if it is something else."""
        outcome, left = question.answered(text, utterance)
        match outcome:
            case "changed":
                if utterance.act in ABOUT_ONE:  # "which one is bigger?"
                    self._topic.turn_to(question.candidates)
                return None
            case "unheard" if utterance.unknown:
                return Reply(
                    _unknown(utterance.unknown[0], question.text), options=question.options
                )
            case "repeat" | "unheard" | "fits_all" | "wants_all":
                return Reply(say(outcome, question=question.text), options=question.options)
            case "lost":
                return self._close(outcome)
            case "doubted" | "suggest":
                return self._ask(left, utterance, suggest=outcome == "suggest")
            case "chosen":
                return self._settle((self._present(left) or left)[0], outcome)
        return self._narrow(left, outcome)

    def _take_request(self, text: str, heard: Utterance) -> Reply:
        """Take an utterance as a new request or question, or as a correction of the last."""
        topic, was_asking, self._question = self._topic, self._question is not None, None
        utterance = topic.completed(heard, was_asking)
        if not utterance.targets or utterance.act in ("beyond", "help"):
            return self._without_object(text, utterance)
        utterance = self._with_the_last_noun(utterance, was_asking)
        topic.take_up(utterance)
        if utterance.act in ("whether", *LISTINGS):
            nouns = {
                each.noun
                for each in (topic.wanted, *topic.wanted.landmarks, *topic.claim.landmarks)
            }
            for word in (word for word in utterance.unknown if word not in nouns):
                return Reply(_unknown(word, say("cannot_tell")))  # any answer could be untrue
        for wanted in utterance.targets if utterance.targets[1:] else ():  # "the book and the pen"
            alone = replace(utterance, targets=(wanted,))
            if self.situation.resolver.interpret(alone, self._focus).status == "no_match":
                return self._absent(wanted)
        if utterance.act in LISTINGS:
            return self._list()
        return (
            self._other(utterance) if topic.wanted.other and topic.focus else self._seek(utterance)
        )

    def _without_object(self, text: str, utterance: Utterance) -> Reply:
        act, excluded = utterance.act, utterance.excluded
        if act == "forbid" or excluded:
            ruled_out = self.situation.resolver.interpret(Utterance(targets=excluded), self._focus)
            noun = next((each.noun for each in excluded if each.named), self._topic.noun)
            self._topic = Topic(noun=noun, focus=ruled_out.candidates, shunned=True)
            return Reply(say("forbid" if act == "forbid" else "instead"))
        if act in ("beyond", *ABOUT_ONE, *LISTINGS):
            return Reply(say("beyond"))
        if act in replies()["acts"] or (utterance.denies and not utterance.unknown):
            return self._close(act if act and act in replies()["acts"] else "cancel")
        return Reply(say("not_understood" if text.strip() else "silence"))

    def _with_the_last_noun(self, utterance: Utterance, was_asking: bool) -> Utterance:
        """After talk of mugs, "the blue one" is the blue mug."""
        wanted, noun = utterance.targets[0], self._topic.noun
        if not (noun and utterance.elliptic) or utterance.act == "what":
            return utterance
        continued = replace(utterance, targets=(replace(wanted, noun=noun),))
        if was_asking or utterance.denies or utterance.follows or wanted.other:
            return continued
        found = self.situation.resolver.interpret(continued, self._focus)
        return continued if found.candidates else utterance

    def _seek(self, utterance: Utterance) -> Reply:
        topic, wanted = self._topic, self._topic.wanted
        if wanted.refers_back and wanted.empty and not (self._focus or utterance.unknown):
            return self._close("gone" if topic.focus else "no_topic")
        found = self._resolved(utterance)
        if found.status == "not_understood":
            return Reply(say("not_understood"))
        if not found.candidates:
            return self._absent(wanted)
        if found.status == "unique":
            observe(self.situation, self.speaker, wanted, found.candidates[0])
            return self._settle(found.candidates[0])
        if utterance.doubtful or len(found.candidates) == 1:
            return self._ask(found.candidates, utterance)
        if wanted.plural or len(utterance.targets) > 1:
            return self._several(found.candidates, utterance) or self._ask(
                found.candidates, several=True
            )
        candidates = topic.preferred(found.candidates, utterance.denies)
        if topic.act is None and wanted.indefinite and "any" in utterance.meanings:
            topic.rivals = candidates
            return self._settle(candidates[0], "chosen")
        is_plain = topic.act == "identify" and wanted.constraints == wanted.qualities
        return (is_plain and self._several(candidates, utterance)) or self._narrow(candidates)

    def _resolved(self, utterance: Utterance) -> "Resolution":
        """ "The biggest one" is sought first among the things that were just listed."""
        resolver, focus = self.situation.resolver, self._focus
        is_counted = any(x == Position("", x.rank) for x in utterance.targets[0].positions)
        is_among = utterance.elliptic and len(focus) > 1 and not (self._topic.shunned or is_counted)
        if is_among and (found := resolver.interpret(utterance, focus, focus)).candidates:
            return found
        return resolver.interpret(utterance, focus)

    def _several(self, candidates: Sequence[str], utterance: Utterance) -> Reply | None:
        """Answer a question about all of them at once, if it is one."""
        resolver = self.situation.resolver
        fitting = {
            name for each in utterance.targets for name in resolver.all_of(each, self._focus)
        }
        ids = tuple(name for name in candidates if name in fitting)
        if len(ids) < 2 or not (text := about_several(self.situation, self._topic, ids)):
            return None
        self._topic.turn_to(ids)
        return Reply(text)

    def _other(self, utterance: Utterance) -> Reply:
        """ "The other one": of those that the last was chosen from, or else of its kind."""
        topic, resolver, focus = self._topic, self.situation.resolver, self._focus
        wanted = replace(topic.wanted, other=False, refers_back=False)
        asked, kinds = replace(utterance, targets=(wanted,)), objects(self.situation, focus)
        alike = Phrase(wanted.noun if wanted.named or not kinds else kinds[0].type)
        for pool in (topic.rivals, resolver.all_of(alike)):
            others = [name for name in self._present(pool) if name not in focus]
            if others and (found := resolver.interpret(asked, focus, others)).candidates:
                if found.status == "unique":
                    return self._settle(found.candidates[0])
                reply = self._several(found.candidates, asked) if wanted.plural else None
                return reply or self._ask(found.candidates, utterance)
        return self._ask(focus) if topic.shunned and len(focus) > 1 else Reply(say("no_other"))

    def _list(self) -> Reply:
        topic, resolver, focus = self._topic, self.situation.resolver, self._focus
        wanted = topic.wanted
        for landmark in (x for x in wanted.landmarks if not (x.plural or x.indefinite)):
            found = resolver.interpret(Utterance(targets=(landmark,)), focus)
            if found.status == "not_understood":
                return self._close("no_topic")
            is_settled = any(each.attribute == "id" for each in landmark.qualities)
            if found.candidates and not is_settled:  # "what is on the table?" may need a question
                topic.landmark, last = landmark, topic.chosen_landmark
                others = [name for name in found.candidates if name != last]
                salient = [name for name in found.candidates if name in focus]
                return self._narrow((others if landmark.other else salient) or found.candidates)
        if wanted.refers_back and wanted.empty and not focus:
            return self._close("no_topic")
        if not (ids := resolver.all_of(wanted, focus)):
            return self._absent(replace(wanted, plural=wanted.plural or topic.act == "count"))
        if wanted.other and not (ids := tuple(name for name in ids if name not in focus)):
            return Reply(say("nothing_else"))
        topic.turn_to(ids)
        return Reply(stock(self.situation, topic.act or "", ids, wanted, focus))

    def _absent(self, wanted: Phrase) -> Reply:
        text, similar = absence(self.situation, wanted, self._focus)
        if wanted.named or not wanted.landmarks:  # after "what is next to it?", "it" stays
            self._topic.turn_to(similar)
        return Reply(text)

    def _narrow(self, candidates: Sequence[str], wording: str = "settled") -> Reply:
        return self._ask(candidates) if candidates[1:] else self._settle(candidates[0], wording)

    def _ask(
        self,
        candidates: Sequence[str],
        heard: Utterance | None = None,
        *,
        several: bool = False,
        suggest: bool = False,
    ) -> Reply:
        if not (present := self._present(candidates)):
            return self._close("gone")
        topic = self._topic
        topic.rivals = present
        wanted = topic.landmark if topic.act in LISTINGS else topic.wanted
        self._question = question = ask(self.situation, present, wanted, suggest)
        text = say("wants_all", question=question.text) if several else question.text
        if heard and heard.unknown:
            text = _unknown(heard.unknown[0], text)
        return Reply(text, options=question.options)

    def _settle(self, name: str, wording: str = "settled") -> Reply:
        if not self._present([name]):
            return self._close("gone")
        topic, self._question = self._topic, None
        if topic.act in LISTINGS:  # the question was about a landmark
            there = Phrase(objects(self.situation, [name])[0].type, (Quality("id", name),))
            topic.wanted = with_landmark(topic.wanted, topic.landmark, there)
            topic.chosen_landmark = name
            return self._list()
        text = about_one(self.situation, topic, name, wording, self.speaker)
        topic.turn_to((name,))
        return Reply(text, name)

    def _close(self, reply: str) -> Reply:
        self._question = None
        if reply in ("cancel", "lost", "gone", "bye"):
            self._topic = Topic(noun=self._topic.noun if reply == "lost" else None)
        return Reply(say(reply))

    @property
    def _focus(self) -> tuple[str, ...]:
        return self._present(self._topic.focus)

    def _present(self, ids: Sequence[str]) -> tuple[str, ...]:
        return tuple(name for name in ids if name in self.situation.domain.index)


def _unknown(word: str, question: str) -> str:
    return say("unknown", word=word[:_LONGEST_QUOTE], question=question)

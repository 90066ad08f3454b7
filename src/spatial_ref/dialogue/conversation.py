"""One conversation: what is being asked, and what was just talked about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from spatial_ref.dialogue.answers import absence, stock
from spatial_ref.dialogue.asking import Question, ask
from spatial_ref.dialogue.mentions import observe
from spatial_ref.dialogue.speech import Setting, color_of, objects, replies, say
from spatial_ref.english.parser.tree import (
    PRONOUN,
    THING,
    Not,
    Phrase,
    Quality,
    Relation,
    Utterance,
)
from spatial_ref.lexicon.nouns import noun

_LISTINGS = ("what", "count", "exists")
_ABOUT_ONE = ("where", "which", "color")
_MOST_LOCATED = 3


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
        self._question: Question | None = None
        self._request = Utterance(targets=(Phrase(),))  # what an answer or a correction continues
        self._focus: tuple[str, ...] = ()  # what "it" or "them" stands for
        self._rivals: tuple[str, ...] = ()  # what the focus was chosen from
        self._last = Reply(say("no_topic"))

    def update(self, situation: Setting) -> None:
        """Carry on in a changed scene. An object that has gone is never settled on."""
        self.situation = situation

    def hear(self, text: str) -> Reply:
        """Take one utterance and reply to it."""
        utterance = self.situation.resolver.parse(text)
        if utterance.act == "again" and not utterance.targets:
            return replace(self._last, referent=None)
        reply = self._answered(self._question, text, utterance) if self._question else None
        self._last = reply or self._opened(text, utterance)
        return self._last

    def _answered(self, question: Question, text: str, utterance: Utterance) -> Reply | None:
        """Take an utterance as the answer to the open question; None if it is something else."""
        act, targets = utterance.act, utterance.targets
        if left := question.echoed(text, utterance if act is None else Utterance()):
            alike = left == question.candidates and len(left) > 1
            return self._settle(left[0], "chosen") if alike else self._narrow(left)
        another = len(targets) == 1 and targets[0].other and targets[0].empty
        contentless = all(target.empty for target in targets) and not utterance.excluded
        if contentless and (act == "neither" or another or (utterance.denies and act != "yes")):
            if question.unoffered:
                return self._narrow(question.unoffered, "by_elimination")
            if not another or question.takes_yes:
                return self._close("lost")
        if contentless and (act == "any" or (question.takes_yes and (act == "yes" or targets))):
            present = self._present(question.candidates) or question.candidates
            return self._settle(present[0], "chosen" if len(present) > 1 else "settled")
        if act in ("cancel", "forbid", *_LISTINGS) or (act in _ABOUT_ONE and not contentless):
            return None
        if not targets and utterance.excluded:
            denials = tuple(map(Not, utterance.excluded))
            utterance = replace(utterance, targets=(Phrase(THING, denials),))
        if contentless or utterance.unclear:
            again = question.text if act else say("ask_again", question=question.text)
            return Reply(again, options=question.options)
        left = question.narrowed(utterance)
        if not left or (left == question.candidates and utterance.denies):
            return None
        return self._ask(left, utterance) if utterance.unknown else self._narrow(left)

    def _opened(self, text: str, utterance: Utterance) -> Reply:
        """Take an utterance as a new request, or as a correction of the last."""
        was_asking, self._question = self._question is not None, None
        act = utterance.act
        if not utterance.targets:
            if act in _ABOUT_ONE or act == "count":
                utterance = replace(utterance, targets=(replace(PRONOUN, plural=act == "count"),))
            elif act == "what":
                utterance = replace(utterance, targets=(Phrase(THING),))
            elif act != "forbid" and (utterance.denies or utterance.excluded) and self._focus:
                wanted = Phrase(THING, tuple(map(Not, utterance.excluded)), other=True)
                utterance = replace(utterance, act=None, targets=(wanted,))
            else:
                plain = act if act in replies() and act != "any" else "not_understood"
                return self._close(plain if text.strip() else "silence")
        wanted, earlier = utterance.targets[0], self._request.targets[0]
        if act == "what" and wanted.refers_back:  # "what is that?"
            utterance = replace(utterance, act="which")
        continues = was_asking or utterance.denies or wanted.other or wanted.noun in (None, THING)
        if continues and act not in _LISTINGS and not (wanted.named or wanted.refers_back):
            inherited = replace(wanted, noun=earlier.noun or wanted.noun)
            inherited_act = self._request.act if was_asking or utterance.denies else None
            corrected = replace(utterance, act=utterance.act or inherited_act, targets=(inherited,))
            if was_asking or utterance.denies or wanted.other or self._finds(corrected):
                utterance = corrected
        self._request = utterance
        return self._listed(utterance) if utterance.act in _LISTINGS else self._sought(utterance)

    def _finds(self, utterance: Utterance) -> bool:
        return bool(self.situation.resolver.interpret(utterance, self._focus).candidates)

    def _sought(self, utterance: Utterance) -> Reply:
        wanted, focus = utterance.targets[0], self._present(self._focus)
        if wanted.refers_back and wanted.empty and not wanted.other and not focus:
            return self._close("gone" if self._focus else "no_topic")
        if wanted.other and self._focus:
            return self._other(utterance)
        found = self.situation.resolver.interpret(utterance, focus)
        if found.status == "not_understood":
            return self._close("not_understood")
        if not found.candidates:
            return self._absent(wanted)
        if found.status == "unique":
            observe(self.situation, self.speaker, wanted, found.candidates[0])
            self._rivals = self._rivals if found.candidates[0] in self._rivals else ()
            return self._settle(found.candidates[0])
        several = wanted.plural or len(utterance.targets) > 1
        plain = wanted.constraints == wanted.qualities and not (
            utterance.unknown or utterance.unclear
        )
        salient = [name for name in found.candidates if name in focus]
        if len(salient) == 1 and plain and not (several or wanted.indefinite or utterance.denies):
            return self._settle(salient[0])
        if several and utterance.act == "where" and len(found.candidates) <= _MOST_LOCATED:
            self._focus = found.candidates
            return Reply(" ".join(self.situation.locate(name).text for name in found.candidates))
        self._rivals = found.candidates
        return self._ask(found.candidates, utterance, several and len(found.candidates) > 1)

    def _other(self, utterance: Utterance) -> Reply:
        """ "The other one": of those that the last was chosen from, or else of its kind."""
        resolver, wanted = self.situation.resolver, replace(utterance.targets[0], other=False)
        kinds = [Phrase(item.type) for item in objects(self.situation, self._present(self._focus))]
        for pool in (
            self._rivals,
            resolver.all_of(wanted if wanted.named or not kinds else kinds[0]),
        ):
            if others := [name for name in self._present(pool) if name not in self._focus]:
                found = resolver.interpret(replace(utterance, targets=(wanted,)), among=others)
                if found.candidates:
                    sure = found.status == "unique"
                    return (
                        self._settle(found.candidates[0]) if sure else self._ask(found.candidates)
                    )
        return Reply(say("no_other"))

    def _listed(self, utterance: Utterance) -> Reply:
        resolver, wanted = self.situation.resolver, utterance.targets[0]
        if landmark := _sole_landmark(wanted):  # "what is on the table?" where there are two
            found = resolver.interpret(Utterance(targets=(landmark,)), self._present(self._focus))
            if len(found.candidates) > 1 and found.status != "unique":
                return self._ask(found.candidates)
            if found.status == "not_understood":
                return self._close("no_topic")
        if ids := resolver.all_of(wanted, self._present(self._focus)):
            self._focus, self._rivals = ids, ()
            if utterance.act == "exists" and len(ids) == 1:
                return Reply(self.situation.locate(ids[0]).text)
            return Reply(stock(self.situation, ids, counting=utterance.act == "count"))
        return self._absent(replace(wanted, plural=wanted.plural or utterance.act == "count"))

    def _absent(self, wanted: Phrase) -> Reply:
        text, self._focus = absence(self.situation, wanted)
        self._rivals = ()
        return Reply(text)

    def _narrow(self, candidates: Sequence[str], wording: str = "settled") -> Reply:
        present = self._present(candidates)
        if len(candidates) == 1 or not present:
            return self._settle(candidates[0], wording)
        return self._ask(present)

    def _ask(
        self, candidates: Sequence[str], utterance: Utterance | None = None, several: bool = False
    ) -> Reply:
        if not (present := self._present(candidates)):
            return self._close("gone")
        wanted = self._request.targets[0]
        if self._request.act in _LISTINGS:
            wanted = _sole_landmark(wanted) or wanted
        self._question = question = ask(self.situation, present, wanted, several)
        text = question.text
        if utterance and utterance.unknown:
            text = say("unknown", words=utterance.unknown[0][:30], question=text)
        return Reply(text, options=question.options)

    def _settle(self, name: str, wording: str = "settled") -> Reply:
        if not self._present([name]):
            return self._close("gone")
        situation, act, self._question = self.situation, self._request.act, None
        if act in _LISTINGS:  # the question was about the landmark
            wanted = self._request.targets[0]
            there = (Phrase(THING, (Quality("id", name),)),)
            constraints = tuple(
                replace(each, landmarks=there) if isinstance(each, Relation) else each
                for each in wanted.constraints
            )
            return self._listed(Utterance(act, (replace(wanted, constraints=constraints),)))
        salient, self._focus = self._focus == (name,) and act != "which", (name,)
        if act == "where":
            return Reply(situation.locate(name).text, name)
        if act == "color":
            (item,) = objects(situation, [name])
            form = "colors" if noun(item.type).plural_only else "color"
            return Reply(
                say(form if color_of(item) else "color_unknown", color=color_of(item)), name
            )
        text = situation.describe(
            name, speaker=self.speaker, among=[name] if salient else None
        ).text
        return Reply(say("which" if act == "which" else wording, name=text), name)

    def _close(self, reply: str) -> Reply:
        self._question = None
        if reply in ("forbid", "cancel", "lost", "gone"):
            self._focus = self._rivals = ()
            self._request = Utterance(targets=(Phrase(),))
        return Reply(say(reply))

    def _present(self, ids: Sequence[str]) -> tuple[str, ...]:
        return tuple(name for name in ids if name in self.situation.domain.index)


def _sole_landmark(phrase: Phrase) -> Phrase | None:
    """Return "the table" from "on the table", if one particular thing is meant by it."""
    match [each for each in phrase.constraints if isinstance(each, Relation)]:
        case [Relation(_, (landmark,))] if not (landmark.plural or landmark.indefinite):
            return landmark
    return None

"""A question that awaits its answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from spatial_ref.dialogue.questions import Options, best_options
from spatial_ref.dialogue.speech import Setting, objects, plural_of, replies, say
from spatial_ref.dialogue.topic import ABOUT_ONE, LISTINGS
from spatial_ref.generation.realiser import listing, number_word
from spatial_ref.lexicon.nouns import noun, noun_fit
from spatial_ref.understanding.parser.spelling import split
from spatial_ref.understanding.parser.tree import (
    PERSON,
    ROBOT,
    THING,
    Not,
    Phrase,
    Position,
    Relation,
    Utterance,
)

Outcome = Literal[
    "settled",  # it leaves these candidates
    "by_elimination",  # "neither" leaves these
    "doubted",  # it leaves these, but some of it was not understood
    "chosen",  # any of these will do
    "suggest",  # the person does not know
    "lost",  # it rules out all
    "repeat",  # it asks for the question again
    "fits_all",  # it rules out none
    "wants_all",  # "both"
    "unheard",  # it says nothing that helps
    "changed",  # it is no answer: a new request, or a change of mind
]
Answer = tuple[Outcome, tuple[str, ...]]

# Meanings by which a short answer does not tell one offered answer from another.
_IDLE = frozenset(
    {"the", THING, "stop", "pause", "side", "most", "that", "be", PERSON, "to", "on", "of"}
)


@dataclass(frozen=True)
class Question:
    """It keeps the scene as it was: "the left one" is about what was there when it was asked."""

    setting: Setting
    text: str
    candidates: tuple[str, ...]
    options: Options
    takes_yes: bool = False

    @property
    def unoffered(self) -> tuple[str, ...]:
        """The candidates that "none of those" leaves."""
        offered = {name for group in self.options.values() for name in group}
        return tuple(name for name in self.candidates if name not in offered)

    def answered(self, text: str, utterance: Utterance) -> Answer:
        """Return what an utterance does to the question, and the candidates that it leaves."""
        for option, group in self.options.items():
            if split(text.strip(" .!\r\n")) == split(option):
                return "chosen" if len(group) == len(self.candidates) > 1 else "settled", group
        act, targets = utterance.act, utterance.targets
        said = {word for word in split(text) if word.isalnum()}
        if said and said <= {*replies()["assent"]} and self.takes_yes:
            return self._bare(Utterance("yes"))
        if said and said <= {*replies()["indifference"]}:
            return self._bare(Utterance("any"))
        if left := self.numbered(text, utterance):
            return "settled", left
        if all(each.empty for each in (*targets, *utterance.excluded)):
            return self._bare(utterance)
        if act in ("cancel", "forbid", "beyond", *LISTINGS, *ABOUT_ONE):
            return "changed", ()
        if utterance.unclear:
            return "unheard", ()
        left = self._all_but(text, utterance) or self._echoed(utterance) or self._fitting(utterance)
        if not left or (len(left) == len(self.candidates) and utterance.denies):
            return "changed", ()
        if utterance.unknown:
            return "doubted", left
        return "fits_all" if len(left) == len(self.candidates) > 1 else "settled", left

    def numbered(self, text: str, utterance: Utterance) -> tuple[str, ...]:
        """Return the candidates of the answer that is picked as "the second" or "the last"."""
        groups = list(self.options.values())
        said = [
            word for word in split(text) if word.isalnum() and word not in replies()["numbering"]
        ]
        for place, group in enumerate(groups, start=1):
            if len(groups) > 1 and said in ([str(place)], [number_word(place)]):
                return group
        if len(groups) < 2 or len(utterance.targets) != 1 or utterance.doubtful or utterance.act:
            return ()
        match utterance.targets[0].constraints:
            case (Position("", rank),) if rank <= len(groups):
                return groups[rank - 1]
            case (Position("far", 1),) if not set(split(text)).isdisjoint(replies()["last"]):
                return groups[-1]
        return ()

    def _bare(self, utterance: Utterance) -> Answer:
        """Take an answer that describes nothing: "yes", "neither", "the other one"."""
        act, targets = utterance.act, utterance.targets
        another = len(targets) == 1 and targets[0].other
        refuses = utterance.denies or (self.takes_yes and bool(utterance.excluded))
        if act == "neither" or another or (refuses and act in (None, "forbid")):
            if self.unoffered:
                return "by_elimination", self.unoffered
            if act == "neither" or self.takes_yes or not another:
                return "lost", ()
        if act == "any":
            return "chosen", self.candidates
        if act is None and "all" in utterance.meanings and not self.takes_yes:
            return "wants_all", ()
        is_request = act is None and bool(targets) and not utterance.doubtful  # "that one"
        if self.takes_yes and (act == "yes" or is_request):
            (group,) = self.options.values()
            return "chosen" if len(group) > 1 else "settled", group
        if act == "unsure" and not self.takes_yes:
            return "suggest", self.candidates
        if act in ("cancel", "forbid", "bye", "help", "count", "too_long"):
            return "changed", ()
        return "repeat" if act or another or utterance.excluded else "unheard", ()

    def _echoed(self, utterance: Utterance) -> tuple[str, ...]:
        """Return the candidates of the offered answers that are said back, wholly or in part."""
        if len(utterance.targets) != 1 or utterance.doubtful or utterance.act:
            return ()
        said, offered = utterance.targets[0], self._parsed
        for option, group in offered:
            for target in option.targets:
                same_noun = not said.named or target.noun == said.noun or self._is_about(said)
                if said.constraints and target.constraints == said.constraints and same_noun:
                    return group
        # "Left" for "the one to the left of the table", "the bowl" for "the one in the bowl".
        is_new = utterance.commanded or utterance.denies or "repair" in utterance.meanings
        if (is_new and said.named) or (said.qualities and not said.named) or self._is_about(said):
            return ()
        words = _words(utterance) - _IDLE
        found = [group for option, group in offered if words <= _words(option)]
        negated = any("not" in option.meanings for option, _ in offered)
        if (
            ROBOT in words
            or negated
            or len(found) == len(offered)
            or (found[1:] and self.unoffered)
        ):
            return ()
        left = {name for group in found for name in group}
        if left and (said.named or said.landmarks):  # others may be on the table too
            placed = Phrase(THING, (Relation(("of",), (said,)),)) if said.named else said
            left.update(self.setting.resolver.all_of(placed))
        return tuple(name for name in self.candidates if name in left)

    def _all_but(self, text: str, utterance: Utterance) -> tuple[str, ...]:
        """ "Not the first" and "not the table" leave all but one of the offered answers."""
        meanings = utterance.meanings - {"not", "no"}
        denied = Utterance(targets=utterance.excluded, meanings=meanings)
        if utterance.doubtful or not (left := self.numbered(text, denied) or self._echoed(denied)):
            return ()
        return tuple(name for name in self.candidates if name not in left)

    def _is_about(self, phrase: Phrase) -> bool:
        items = objects(self.setting, self.candidates)
        return phrase.named and any(noun_fit(phrase.noun or "", item.type) for item in items)

    @cached_property
    def _parsed(self) -> list[tuple[Utterance, tuple[str, ...]]]:
        parse = self.setting.resolver.parse
        found = [(parse(option), group) for option, group in self.options.items()]
        # Said back by the person, "you" and "me" would have changed places.
        return [each for each in found if each[0].meanings.isdisjoint((PERSON, ROBOT))]

    def _fitting(self, utterance: Utterance) -> tuple[str, ...]:
        """Return the candidates that an answer in the person's own words leaves."""
        targets = utterance.targets or (Phrase(THING, tuple(map(Not, utterance.excluded))),)
        is_noun_and_one = THING in utterance.meanings and targets == (Phrase(targets[0].noun),)
        if is_noun_and_one and targets[0].named and not self._is_about(targets[0]):
            # "The laptop one" is the one by the laptop.
            targets = (Phrase(THING, (Relation(("around",), targets),)),)
        # The question spoke of the person's sides, so a bare "left" in the answer is theirs.
        if replies()["view"] in self.text and not utterance.view:
            targets = tuple(map(_from_the_person, targets))
        found = self.setting.resolver.interpret(
            replace(utterance, targets=targets), among=self.candidates
        )
        return found.candidates


def _words(utterance: Utterance) -> set[str]:
    return {word for meaning in utterance.meanings for word in meaning.split()}


def _from_the_person(phrase: Phrase) -> Phrase:
    constraints = (
        replace(each, party=each.party or PERSON) if isinstance(each, Position) else each
        for each in phrase.constraints
    )
    return replace(phrase, constraints=tuple(constraints))


def ask(setting: Setting, candidates: Sequence[str], wanted: Phrase, suggest: bool) -> Question:
    """Return the question to put about these candidates, or with `suggest` about the first."""
    candidates = tuple(candidates)
    if len(candidates) == 1 or suggest:
        name = setting.describe(candidates[0]).text
        text = say("suggest" if suggest else "confirm", name=name)
        return Question(setting, text, candidates, {name: candidates[:1]}, takes_yes=True)
    items = objects(setting, candidates)
    names = {noun(item.type) for item in items}
    options = best_options(setting, candidates)
    if not options:
        plural = plural_of(names.pop()) if len(names) == 1 else say("things")
        text = say("alike", count=number_word(len(candidates)), plural=plural)
        return Question(setting, text, candidates, {say("any"): candidates}, takes_yes=True)
    scene, parse = setting.domain.scene, setting.resolver.parse
    two_views = bool(scene.person and scene.robot) and any(
        target.has_bare_side for option in options for target in parse(option).targets
    )
    question = Question(setting, "", candidates, options)
    answers = [*options, *[say("another")] * bool(question.unoffered)]
    covers_all = wanted.named and all(noun_fit(wanted.noun or "", item.type) for item in items)
    word = names.pop().name if len(names) == 1 else wanted.noun if covers_all else None
    text = say(
        "ask",
        noun=word or "one",
        view=say("view") * two_views,
        options=listing(answers, "or"),
    )
    return replace(question, text=text)

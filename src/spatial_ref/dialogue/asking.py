"""A question that awaits its answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spatial_ref.dialogue.questions import Options, best_options
from spatial_ref.dialogue.speech import Setting, inventory, objects, replies, say
from spatial_ref.english.parser.tree import PERSON, Phrase, Position, Utterance
from spatial_ref.english.realiser import listing, number_word
from spatial_ref.lexicon.nouns import noun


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

    def echoed(self, text: str, utterance: Utterance) -> tuple[str, ...]:
        """Return the candidates of the answer that is said back, or picked by its number."""
        for option, group in self.options.items():
            if text.strip(" .!").casefold() == option.casefold():
                return group
        if len(utterance.targets) != 1 or utterance.unknown or utterance.unclear:
            return ()
        said = utterance.targets[0].constraints
        offered = [self.setting.resolver.parse(option).targets for option in self.options]
        groups = list(self.options.values())
        for targets, group in zip(offered, groups, strict=True):
            if said and len(targets) == 1 and targets[0].constraints == said:
                if not utterance.targets[0].named or targets[0].noun == utterance.targets[0].noun:
                    return group
        match said:
            case (Position("", rank),) if rank <= len(groups) > 1:
                return groups[rank - 1]
        return ()

    def narrowed(self, utterance: Utterance) -> tuple[str, ...]:
        """Return the candidates that an answer in the person's own words leaves."""
        # The question spoke of the person's sides, so a bare "left" in the answer is theirs.
        if replies()["view"] in self.text and not utterance.view:
            targets = tuple(map(_from_the_person, utterance.targets))
            utterance = replace(utterance, targets=targets)
        found = self.setting.resolver.interpret(utterance, among=self.candidates)
        return found.candidates[:1] if found.status == "unique" else found.candidates


def _from_the_person(phrase: Phrase) -> Phrase:
    constraints = (
        replace(each, party=each.party or PERSON) if isinstance(each, Position) else each
        for each in phrase.constraints
    )
    return replace(phrase, constraints=tuple(constraints))


def ask(setting: Setting, candidates: Sequence[str], wanted: Phrase, several: bool) -> Question:
    """Return the question to put about these candidates. `several`: all of them are wanted."""
    candidates = tuple(candidates)
    if len(candidates) == 1:
        return confirmation(setting, candidates)
    items = objects(setting, candidates)
    names = {noun(item.type) for item in items}
    options = best_options(setting, candidates)
    if not options:
        plural = names.pop().plural if len(names) == 1 else "things"
        text = say("alike", count=number_word(len(candidates)), plural=plural)
        return Question(setting, text, candidates, {say("any"): candidates}, takes_yes=True)
    scene, parse = setting.domain.scene, setting.resolver.parse
    two_views = bool(scene.person and scene.robot) and any(
        target.has_bare_side for option in options for target in parse(option).targets
    )
    question = Question(setting, "", candidates, options)
    answers = [*options, *[say("another")] * bool(question.unoffered)]
    word = names.pop().name if len(names) == 1 else wanted.noun if wanted.named else None
    text = say(
        "ask_several" if several else "ask",
        noun=word or "one",
        things=inventory(items),
        view=say("view") * two_views,
        options=listing(answers, "or"),
    )
    return replace(question, text=text)


def confirmation(setting: Setting, candidates: Sequence[str]) -> Question:
    """Return a question about the first candidate alone."""
    name = setting.describe(candidates[0]).text
    options = {name: (candidates[0],)}
    return Question(setting, say("confirm", name=name), tuple(candidates), options, takes_yes=True)

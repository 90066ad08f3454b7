"""What a speech recogniser's words are worth: which to take, and which could start the robot."""

from collections.abc import Collection
from dataclasses import dataclass

from spatial_ref.situation import Situation
from spatial_ref.understanding import tags
from spatial_ref.understanding.listener import MAX_CHARACTERS, TOO_LONG, is_noise
from spatial_ref.understanding.words import spoken_words

STOP = "stop"

_STOP_WORDS = frozenset({STOP, "halt"})
_HARMLESS = frozenset(
    {*tags.QUESTIONS, "cancel", "wait", "thanks", "hello", "bye", "help", "again", TOO_LONG}
)
_ABOUT_NO_OBJECT = frozenset({*tags.RESPONSES, "forbid", "remark"})
_MOST_ALTERNATIVES = 5
_NEXT_RANK = 0.7  # how likely an alternative is, against the one before it


@dataclass(frozen=True)
class Heard:
    """One utterance, as a recogniser or a keyboard gives it."""

    speaker: str
    text: str
    confidence: float = 0.0  # exactly 0: not given
    alternatives: tuple[str, ...] = ()  # likeliest first

    def is_below(self, confidence: float) -> bool:
        """Tell whether the recogniser was less sure than this. NaN is below anything."""
        return self.confidence != 0 and not self.confidence >= confidence


def acts_of(situation: Situation, text: str) -> set[str]:
    """Return what the likeliest reading does: "put", "where", "yes" ..."""
    return {clause.act for clause in next(situation.listener.readings(text)).clauses}


def words_of(text: str) -> list[str]:
    """Return a text's words, as the listener spells them."""
    return spoken_words(text[:MAX_CHARACTERS])


def is_stop(situation: Situation, text: str) -> bool:
    """Tell whether someone says "stop" outright. "Stop at the door" is an order."""
    return not _STOP_WORDS.isdisjoint(words_of(text)) and "cancel" in acts_of(situation, text)


def declines(situation: Situation, text: str) -> bool:
    """Tell whether someone ends the talk: "never mind", "no, thanks", "goodbye"."""
    return not acts_of(situation, text).isdisjoint(("cancel", "no", "bye"))


def interrupts(situation: Situation, text: str, own_words: Collection[str]) -> bool:
    """Tell whether a person calls the robot off, in words that may be mixed with its own."""
    others = [word for word in words_of(text) if word not in own_words]
    return not _STOP_WORDS.isdisjoint(others) or "cancel" in acts_of(situation, " ".join(others))


def could_order(situation: Situation, text: str) -> bool:
    """Tell whether some words could give an order, or complete one as "the red one" does."""
    return not acts_of(situation, text) <= _HARMLESS


def likeliest_text(situation: Situation, heard: Heard) -> str:
    """Return the recogniser's first text, unless only an alternative makes sense in this scene.

    Being easier to act on is not enough: "the jug" must not win because there are two mugs.
    """
    if not heard.alternatives or is_noise(heard.text) or _makes_sense(situation, heard.text):
        return heard.text
    is_question = _is_question(situation, heard.text)
    scores = {
        text: _NEXT_RANK**rank * (situation.interpret(text).confidence or 1.0)
        for rank, text in enumerate(dict.fromkeys(heard.alternatives[:_MOST_ALTERNATIVES]))
        if _makes_sense(situation, text) and (not is_question or _is_question(situation, text))
    }
    return max(scores, key=scores.__getitem__, default=heard.text)


def _is_question(situation: Situation, text: str) -> bool:
    return not acts_of(situation, text).isdisjoint(tags.QUESTIONS)


def _makes_sense(situation: Situation, text: str) -> bool:
    listener = situation.listener
    clauses = next(listener.readings(text)).clauses
    if any(clause.act in _ABOUT_NO_OBJECT for clause in clauses):
        return True
    status = situation.interpret(text).status
    if status in ("unique", "no_match") or not clauses:
        return status == "unique"
    named = [x for each in clauses for x in each.objects]
    named += [x for each in clauses for goal in each.destination for x in goal.landmarks]
    return not situation.resolve(text).unknown_words and all(
        listener.truth(each).possible for each in named if each.name
    )

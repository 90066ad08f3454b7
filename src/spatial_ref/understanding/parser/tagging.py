"""Choosing each word's sense from its neighbours, and setting aside those that have none."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from spatial_ref.understanding.parser.context import in_context
from spatial_ref.understanding.parser.everyday import (
    commands,
    is_everyday,
    is_work,
    names_no_thing,
    stems,
)
from spatial_ref.understanding.parser.rewording import (
    addressed,
    asking_for_contents,
    uninverted,
    unstranded,
)
from spatial_ref.understanding.parser.tree import IT, PERSON, ROBOT, SIZES
from spatial_ref.understanding.parser.vocabulary import Span, word_lists
from spatial_ref.understanding.parser.word import (
    ADJECTIVES,
    AND,
    BE,
    BEFORE_NOUN,
    DETERMINERS,
    NOT,
    NOUNS,
    OR,
    PAUSE,
    QUALITIES,
    STOP,
    TAKE,
    THAT,
    Word,
)

_END = Span("", (STOP,))
_PLACING = [
    (Word("link", name),)
    for name in ["on", "in", "under", "behind", "between", "next_to", "near", "against", "touching"]
]
_OBJECT_OPENERS = DETERMINERS | {"pronoun"}


@dataclass
class Tagged:
    """The words that carry meaning, and an account of those that were left out."""

    words: list[Word] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)  # ordinary words outside any phrase
    direct: bool = False  # it says "directly" or the like


def tag(spans: Sequence[Span]) -> Tagged:
    """Give each span one sense, drop the fillers, and settle the words that have several uses."""
    tagged = Tagged()
    words, leads_to_noun = tagged.words, _leading_to_nouns(spans)
    particle = False
    for place, span in enumerate(spans):
        before = spans[place - 1] if place else _END
        after = spans[place + 1] if place + 1 < len(spans) else _END
        opens, noun_follows = _opens_a_clause(words), leads_to_noun[place + 1]
        if particle:
            particle = False
        elif opens and (verb := _command(span, after)) and not _has_a_subject(span, words):
            words.append(Word("mark", commands()[verb]))
            particle = verb != span.text
        elif opens and before.text != "for" and (mark := _gerund(span, after)):
            words.append(Word("mark", mark))
        elif opens and _is_a_label_as_a_verb(before, span, after):
            tagged.unknown.append(span.text)
        elif _is_understood(span, words, noun_follows):
            sense = _sense(span, words, after, noun_follows)
            words += (word for word in sense if word.kind != "filler")
            tagged.direct |= Word("filler", "directly") in sense
        elif _is_a_posture(span, after) or (
            is_everyday(span.text) and _is_an_aside(words, spans[place + 1 :], noun_follows)
        ):
            tagged.passed.append(span.text)
        elif after.general[:1] in ((STOP,), (PAUSE,)) and _awaits_a_recipient(words):
            tagged.passed.append(span.text)
            words.append(Word("noun", span.text))
        else:
            tagged.unknown.append(span.text)
            words += _guess(span, words, after, noun_follows)
        if words[-1:] == [TAKE] and is_work(span.text):
            words.append(Word("mark", "work"))
    tagged.words = in_context(unstranded(uninverted(asking_for_contents(addressed(words)))))
    return tagged


def _opens_a_clause(words: list[Word]) -> bool:
    if words and words[-1] in (AND, NOT, Word("link", "to")):  # "... and wash it", "not to wash it"
        return words[-1].kind == "joint" or _opens_a_clause(words[-3:-1])
    if words and words[-1].kind == "pronoun" and words[-1].value in (PERSON, ROBOT):
        return len(words) == 1 or words[-2].kind != "link"
    return not words or words[-1].kind in ("mark", "act")


def _has_a_subject(span: Span, words: list[Word]) -> bool:
    """In "mugs that are red and have a lid" nobody is asking to have anything."""
    return (
        span.text == "have"
        and bool(words)
        and words[-1].kind == "joint"
        and any(word.kind in NOUNS for word in words)
    )


def _command(span: Span, after: Span) -> str | None:
    """Return the verb that starts here. "Water" is one before "the plant", but not by itself."""
    if (phrasal := f"{span.text} {after.text}") in commands():
        return phrasal
    if span.text == "have":  # "can I have the mug"
        return span.text
    if span.text not in commands():
        return None
    is_idle = all(word.kind == "filler" for word in span.general)
    is_idle &= not (span.noun or span.quality)
    return span.text if is_idle or _opens_an_object(after) else None


def _opens_an_object(span: Span) -> bool:
    return bool(span.general) and span.general[0].kind in _OBJECT_OPENERS


def _gerund(span: Span, after: Span) -> str | None:
    """Return the mark of the verb in "would you mind fetching the book"."""
    if span.general or span.noun or not (span.text.endswith("ing") and _opens_an_object(after)):
        return None
    marks = word_lists()["classes"]["mark"]
    verbs = commands() | {verb: mark for mark in ("take", "move") for verb in marks[mark]}
    return next((verbs[stem] for stem in stems(span.text) if stem in verbs), None)


def _is_a_label_as_a_verb(before: Span, span: Span, after: Span) -> bool:
    """ "Book me a flight" and "let's table that" are about no book and no table."""
    if not span.noun or span.general or not _opens_an_object(after):
        return False
    is_for_me = after.general[0] == Word("pronoun", PERSON)
    return is_for_me or before.text in word_lists()["before_verbs"]


def _awaits_a_recipient(words: list[Word]) -> bool:
    """In "give the book to John", nobody need know John to find the book."""
    if Word("link", "to") not in words[-2:] or words[-1].kind not in DETERMINERS | {"link"}:
        return False
    meanings = {word.value for word in words}
    return bool(meanings & {"take", "move"}) and not meanings & {"near", "far"}


def _is_a_posture(span: Span, after: Span) -> bool:
    """In "tucked between the books", the preposition says all that matters."""
    return span.text.endswith(("ed", "ing")) and after.general[:1] in _PLACING


def _is_an_aside(words: list[Word], rest: Sequence[Span], noun_follows: bool) -> bool:
    """Whether a word here opens a clause, or stands in one that speaks of no object."""
    if _opens_a_clause(words):
        return not noun_follows
    earlier = takewhile(lambda word: word.kind != "mark", reversed(words))
    later = takewhile(lambda span: not span.general or span.general[0].kind != "mark", rest)
    if any(span.noun or span.quality or any(map(_is_content, span.general)) for span in later):
        return False
    return not any(map(_is_content, earlier))


def _is_content(word: Word) -> bool:
    return word.kind in NOUNS | QUALITIES or word in (NOT, Word("pronoun", IT), Word("owner", IT))


def _is_understood(span: Span, words: list[Word], noun_follows: bool) -> bool:
    """ "Clean" is a verb that we know, but in "the clean mug" an adjective that we do not."""
    if span.noun or span.quality or not span.general:
        return bool(span.noun or span.quality)
    if span.general[0] != TAKE or " " in span.text or not words:
        return True
    is_state = words[-1] == BE or (words[0] == BE and words[-1].kind in NOUNS | {"pronoun"})
    return not (is_state or (noun_follows and _awaits_noun(words)))


def _guess(span: Span, words: list[Word], after: Span, noun_follows: bool) -> list[Word]:
    """Return what an unknown word must be, going by where it stands."""
    if names_no_thing(span.text):
        return []
    if _awaits_noun(words) and not noun_follows:
        return [Word("noun", span.text)] if after.general else []  # else the next word is
    if (
        words
        and words[-1].kind == "noun"
        and after.general
        and after.general[0].kind in DETERMINERS
    ):
        return [Word("link", "near")]
    return []


def _leading_to_nouns(spans: Sequence[Span]) -> list[bool]:
    """Return for each span whether it is a noun, or starts a run of qualities that ends in one."""
    leads = [False] * (len(spans) + 1)
    for place in reversed(range(len(spans))):
        span = spans[place]
        kinds = {word.kind for word in span.general}
        if kinds & NOUNS or (not kinds and (span.noun or span.quality)):
            leads[place] = True
        elif kinds <= QUALITIES | {"filler"} or span.quality:
            leads[place] = leads[place + 1]
        if span.in_scene and not leads[place]:
            leads[place] = not kinds & {"link", "joint", "scale", "zone"}
    return leads


def _awaits_noun(words: list[Word]) -> bool:
    """Whether the words end in a determiner, with at most adjectives after it."""
    for word in reversed(words[-8:]):
        if word.kind not in ADJECTIVES and word.value not in SIZES:
            return word.kind in DETERMINERS
    return False


def _follows_a_noun(words: list[Word]) -> bool:
    """Whether the words end in a noun and "that", with at most "not" after it."""
    return any(a.kind in NOUNS and b.value == "that" for a, b in pairwise(words[-3:]))


def _sense(span: Span, words: list[Word], after: Span, noun_follows: bool) -> Sequence[Word]:
    """Choose among "orange" the colour and the fruit, or "can" the verb and this scene's tin."""
    within_phrase = bool(words) and words[-1].kind in BEFORE_NOUN
    names_a_place = bool(span.general) and span.general[-1].kind == "scale"
    names_a_place &= after.text == "of" or Word("link", "from") in words[-2:]
    if span.noun and span.in_scene and within_phrase and not (noun_follows or names_a_place):
        return (span.noun,)
    if span.general:
        if span.text == "touch" and _follows_a_noun(words):
            return (Word("link", "touching"),)  # "that doesn't touch the wall"
        if span.quality and words[-1:] in ([BE], [THAT]) and span.general[0].kind == "mark":
            return (span.quality,)  # "that is open"
        is_located = any(word.kind == "link" and word.value in ("in", "of") for word in words[-2:])
        if span.noun and span.general[0].kind == "scene" and not is_located:
            return (span.noun,)  # "the picture on the wall"
        is_head = _awaits_noun(words) and not noun_follows and words[-1].value != "that"
        if span.noun and is_head and span.general[0].kind in ("mark", "filler"):
            return (span.noun,)
        if span.quality and noun_follows and (within_phrase or span.general[0].kind == "scale"):
            return (span.quality,)
        if span.noun and span.general[0].kind == "color":  # "oranges"
            return (span.noun,) if span.in_scene or not within_phrase else span.general
        return span.general
    if span.noun and span.quality:
        is_landmark = any(word.kind == "link" for word in words[-2:])
        coordinated = after.general in ((AND,), (OR,))
        is_noun = span.in_scene or (within_phrase and words[-1].kind in DETERMINERS)
        is_noun &= not (noun_follows or (not span.in_scene and (is_landmark or coordinated)))
        is_noun &= not words or words[-1] not in (BE, THAT)
        return (span.noun if is_noun else span.quality,)
    return [word for word in (span.noun, span.quality) if word]

"""The small words that have several uses: "that", "and", "no", "right"."""

from collections.abc import Sequence

from spatial_ref.understanding.parser.tree import IT, OPPOSITE, PERSON, ROBOT, SIZES, THING
from spatial_ref.understanding.parser.word import (
    ADJECTIVES,
    AND,
    BE,
    BEFORE_NOUN,
    DETERMINERS,
    FORBID,
    NO,
    NOT,
    NOUNS,
    OR,
    PAUSE,
    QUALITIES,
    STOP,
    TAKE,
    THAT,
    WITH,
    Word,
)

_WEAK_LINKS = frozenset({"from", "in", "on", "to", "at", "of", "over"})
_LEAST = Word("degree", "least")


def in_context(words: list[Word]) -> list[Word]:
    """Return the words as the grammar needs them, going by their neighbours."""
    nominal = [False] * (len(words) + 1)  # does a phrase with a noun or an adjective start here?
    for place in reversed(range(len(words))):
        kind = words[place].kind
        nominal[place] = kind in NOUNS | ADJECTIVES or (kind in BEFORE_NOUN and nominal[place + 1])
    result: list[Word] = []
    for place, word in enumerate(words):
        before = result[-1] if result else STOP
        after = words[place + 1] if place + 1 < len(words) else STOP
        if word == PAUSE and _is_in_a_denied_list(result, words[place + 1 :]):
            word = OR
        if word == NOT and result == [BE] and after.kind in DETERMINERS | {"pronoun"}:
            continue  # "isn't it red?" asks whether it is
        if word == NO and before.value in ("with", "holding") and nominal[place + 1]:
            result.insert(-1, NOT)  # "with no lid" is "not with a lid"
        elif word == NO and _is_a_bare_noun(words[place + 1 : place + 4], before.value == "look"):
            result.append(Word("mark", "absent"))  # "no mug", but "no, the mug" and "no red one"
        elif word == AND and before.kind == after.kind == "link":  # "on and next to the box"
            result[-1] = before._replace(value=f"{before.value}+")
        elif word.kind == "link" and before.value.endswith("+"):
            result[-1] = before._replace(value=before.value + word.value)
        elif word == AND and nominal[place + 1] and _ends_a_with(result):
            result.append(WITH)  # "with a mug on it and a book on it"
        elif before == _LEAST and word.value in OPPOSITE:  # "the least tall" is the shortest
            result[-1:] = (Word("degree", "most"), word._replace(value=OPPOSITE[word.value]))
        elif word == OR and NOT in result[-6:]:
            result += (AND, NOT)
        elif not _is_idle(before, word, after, nominal[place + 1]):
            result += _used_as(before, word, after, nominal[place + 1])
    return result


def _is_in_a_denied_list(before: list[Word], after: list[Word]) -> bool:
    """Whether a comma here is like the first in "not red, blue or green"."""
    parts = BEFORE_NOUN | NOUNS
    opener = next((x for x in reversed(before) if x.kind not in parts and x.value != "plus"), STOP)
    if opener not in (NOT, FORBID) and not (opener == TAKE and FORBID in before[-12:]):
        return False
    joint = next((x for x in after if x.kind not in parts and x != PAUSE), STOP)
    is_listed = before[-1].kind in parts and joint != STOP and after[0].kind in parts
    return is_listed and (joint == OR or (joint == AND and opener != NOT))


def _is_a_bare_noun(words: list[Word], or_one: bool) -> bool:
    """Whether the words start with a noun that has no determiner."""
    head = next((word for word in words if word.kind not in QUALITIES), STOP)
    return head.kind in NOUNS and (or_one or head.value != THING)


def _ends_a_with(words: list[Word]) -> bool:
    is_having = WITH in words or Word("link", "holding") in words
    return is_having and words[-1].kind == "pronoun" and words[-1].value in (IT, "them")


def _is_idle(before: Word, word: Word, after: Word, nominal_follows: bool) -> bool:
    """Whether a word adds nothing here, although it does elsewhere."""
    match word.kind, word.value:
        case "scale", "right":  # "right next to it", "right, get the mug"
            opens = before.kind == "mark" and (after == PAUSE or after.value == "take")
            stresses = after.kind == "link" and after.value not in ("of", "to", "from")
            stresses |= after.value == "together"
            return opens or (stresses and before.kind not in BEFORE_NOUN)
        case "link", name:  # "from on top of", "not to take"
            is_infinitive = name == "to" and after.value in ("take", "move", "go", "look")
            return is_infinitive or (name in _WEAK_LINKS and after.kind == "link")
        case "pronoun", party if party in (PERSON, ROBOT):  # "give me"
            return before.kind != "link" and before.value not in ("near", "far")
        case "noun", name:  # "the one yellow block"
            return name == THING and after.kind in ADJECTIVES and before.kind not in QUALITIES
        case "determiner" | "owner", value if value not in ("that", IT):
            return after.kind in DETERMINERS
        case "joint", "that" | "be":
            return before in (AND, THAT)
        case "determiner", "that":
            return before == AND and after.kind in ("link", "joint")
        case ("mark", "pause") | ("joint", "and"):  # "the small, red mug"
            if word == PAUSE and after == Word("link", "from"):  # "the third, from the top"
                return True
            return before.value in SIZES and after.kind in ADJECTIVES and nominal_follows
    return False


def _used_as(before: Word, word: Word, after: Word, nominal_follows: bool) -> Sequence[Word]:
    match word.kind, word.value:
        case "determiner", "that":
            if before.kind in NOUNS and after.kind != "mark":
                return (THAT,)
            if not nominal_follows and after.kind not in ("number", "other"):
                return (Word("pronoun", IT),)
        case "joint", "that" if before.kind in ("mark", "act") and after.kind in NOUNS | ADJECTIVES:
            return (Word("act", "which"),)
        case "joint", "and" | "or":
            if nominal_follows:
                return (Word("joint", "plus"),)
            return (AND if after.kind in BEFORE_NOUN | {"link", "joint"} else PAUSE,)
        case "owner", "it" if after.kind in DETERMINERS | {"joint", "link"}:  # "it's not"
            return (Word("pronoun", IT), BE)
        case "joint", "not" if before.kind == "mark" and after == TAKE:  # "instead of taking it"
            return (FORBID,)
        case "act", "cancel" if after.kind in DETERMINERS:  # "never mind the book"
            return (FORBID,)
        case "act", "neither" if after.kind in BEFORE_NOUN | {"link"}:  # "neither red nor blue"
            return (NOT,)
        case "joint", "not" if (
            before.kind in DETERMINERS and after.kind in QUALITIES
        ):  # "the non-red"
            return (Word("degree", "not"),)
        case "scale", "near" | "far" if after.kind in ("pronoun", "owner", "determiner"):
            return (word, Word("link", "to"))  # "nearest the window"
        case "scale", "edge" if before.kind in NOUNS or before in (THAT, BE):
            if after.kind in DETERMINERS or after.value == "of":  # "outside the bowl"
                return (NOT, Word("link", "in"))
        case "link", "of" if before == Word("link", "in"):
            return ()
        case "zone", _ if before.kind in NOUNS:
            return ()
    return (word,)

"""Choosing each word's sense from its neighbours, and its class in the grammar."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spatial_ref.english.parser.tree import IT, PERSON, ROBOT, SIZES, THING
from spatial_ref.english.parser.vocabulary import Span, Word

DETERMINERS = frozenset({"determiner", "owner"})
ADJECTIVES = frozenset({"color", "value"})
QUALITIES = ADJECTIVES | {"other", "number", "ordinal", "degree", "scale", "zone", "fact"}
NOUNS = frozenset({"noun", "id", "group", "scene"})
_BEFORE_NOUN = DETERMINERS | QUALITIES
_WEAK_LINKS = frozenset({"from", "in", "on", "to", "at", "of", "over"})

_EDGE = Word("mark", "stop")
_AND, _BE, _NO, _NOT, _OR, _THAT = (Word("joint", x) for x in "and be no not or that".split())
_PAUSE, _WITH = Word("mark", "pause"), Word("link", "with")


@dataclass
class Tagged:
    """The words that carry meaning, and an account of those that were left out."""

    words: list[Word] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    slips: int = 0


def tag(spans: Sequence[Span]) -> Tagged:
    """Give each span one sense, drop the fillers, and settle the words that have several uses."""
    tagged = Tagged(slips=sum(span.corrected for span in spans))
    words = tagged.words
    leads_to_noun = _leading_to_nouns(spans)
    for place, span in enumerate(spans):
        before = words[-1] if words else _EDGE
        after = spans[place + 1] if place + 1 < len(spans) else Span("", (_EDGE,))
        if span.general or span.noun or span.quality:
            sense = _sense(span, words, after, leads_to_noun[place + 1])
            words += (word for word in sense if word.kind != "filler")
        elif before.kind in ("mark", "act") and not leads_to_noun[place + 1]:
            tagged.slips += 1
        else:
            tagged.unknown.append(span.text)
            if _awaits_noun(words) and not leads_to_noun[place + 1]:
                words.append(Word("noun", span.text))
            elif before.kind == "noun" and after.general and after.general[0].kind in DETERMINERS:
                words.append(Word("link", "near"))  # the best guess at an unknown preposition
    tagged.words = _disambiguated(words)
    return tagged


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


def _sense(span: Span, words: list[Word], after: Span, noun_follows: bool) -> Sequence[Word]:
    """Choose among "orange" the colour and the fruit, or "can" the verb and this scene's tin."""
    within_phrase = bool(words) and words[-1].kind in _BEFORE_NOUN
    names_a_place = bool(span.general) and span.general[-1].kind == "scale"
    names_a_place &= after.text == "of" or Word("link", "from") in words[-2:]
    if span.noun and span.in_scene and within_phrase and not (noun_follows or names_a_place):
        return (span.noun,)
    if span.general:
        if span.quality and noun_follows and (within_phrase or span.general[0].kind == "scale"):
            return (span.quality,)
        if span.noun and span.general[0].kind == "color":  # "oranges"
            return (span.noun,) if span.in_scene or not within_phrase else span.general
        return span.general
    if span.noun and span.quality:
        is_landmark = any(word.kind == "link" for word in words[-2:])
        coordinated = after.general in ((_AND,), (_OR,))
        is_noun = span.in_scene or (within_phrase and words[-1].kind in DETERMINERS)
        is_noun &= not (noun_follows or (not span.in_scene and (is_landmark or coordinated)))
        is_noun &= not words or words[-1] not in (_BE, _THAT)
        return (span.noun if is_noun else span.quality,)
    return [word for word in (span.noun, span.quality) if word]


def _disambiguated(words: list[Word]) -> list[Word]:
    nominal = [False] * (len(words) + 1)  # does a phrase with a noun or an adjective start here?
    for place in reversed(range(len(words))):
        kind = words[place].kind
        nominal[place] = kind in NOUNS | ADJECTIVES or (kind in _BEFORE_NOUN and nominal[place + 1])
    result: list[Word] = []
    for place, word in enumerate(words):
        before = result[-1] if result else _EDGE
        after = words[place + 1] if place + 1 < len(words) else _EDGE
        if word == _NO and before.value in ("with", "holding") and nominal[place + 1]:
            result.insert(-1, _NOT)  # "with no lid" is "not with a lid"
        elif word == _AND and before.kind == after.kind == "link":  # "on and next to the box"
            result[-1] = before._replace(value=f"{before.value}+")
        elif word.kind == "link" and before.value.endswith("+"):
            result[-1] = before._replace(value=before.value + word.value)
        elif word == _AND and nominal[place + 1] and _ends_a_with(result):
            result.append(_WITH)  # "with a mug on it and a book on it"
        elif word == _OR and _NOT in result[-6:]:
            result += (_AND, _NOT)
        elif not _is_idle(before, word, after, nominal[place + 1]):
            result += _in_context(before, word, after, nominal[place + 1])
    return result


def _ends_a_with(words: list[Word]) -> bool:
    return _WITH in words and words[-1].kind == "pronoun" and words[-1].value in (IT, "them")


def _is_idle(before: Word, word: Word, after: Word, nominal_follows: bool) -> bool:
    """Whether a word adds nothing here, although it does elsewhere."""
    match word.kind, word.value:
        case "scale", "right":  # "right next to it", "right, get the mug"
            opens = before.kind == "mark" and (after == _PAUSE or after.value == "take")
            stresses = after.kind == "link" and after.value not in ("of", "to", "from")
            return opens or (stresses and before.kind not in _BEFORE_NOUN)
        case "link", name:  # "from on top of"
            return name in _WEAK_LINKS and after.kind == "link"
        case "pronoun", party if party in (PERSON, ROBOT):  # "give me"
            return before.kind != "link" and before.value not in ("near", "far")
        case "noun", name:  # "the one yellow block"
            return name == THING and after.kind in ADJECTIVES and before.kind not in QUALITIES
        case "determiner" | "owner", value if value != "that":
            return after.kind in DETERMINERS
        case "joint", "that" | "be":
            return before in (_AND, _THAT)
        case "determiner", "that":
            return before == _AND and after.kind in ("link", "joint")
        case ("mark", "pause") | ("joint", "and"):  # "the small, red mug"
            if word == _PAUSE and after == Word("link", "from"):  # "the third, from the top"
                return True
            return before.value in SIZES and after.kind in ADJECTIVES and nominal_follows
    return False


def _in_context(before: Word, word: Word, after: Word, nominal_follows: bool) -> Sequence[Word]:
    match word.kind, word.value:
        case "determiner", "that":
            if before.kind in NOUNS and after.kind != "mark":
                return (_THAT,)
            if not nominal_follows and after.kind not in ("number", "other"):
                return (Word("pronoun", IT),)
        case "joint", "that" if before.kind in ("mark", "act") and after.kind in NOUNS | ADJECTIVES:
            return (Word("act", "which"),)
        case "joint", "and" | "or":
            if nominal_follows:
                return (Word("joint", "plus"),)
            return (_AND if after.kind in _BEFORE_NOUN | {"link", "joint"} else _PAUSE,)
        case "joint", "no" if nominal_follows and before.value == "look":
            return (Word("mark", "absent"),)
        case "act", "neither" if after.kind in _BEFORE_NOUN | {"link"}:  # "neither red nor blue"
            return (_NOT,)
        case "joint", "not" if before.kind in DETERMINERS:  # "the non-red mug"
            return (Word("degree", "not"),)
        case "scale", "near" | "far" if after.kind in ("pronoun", "owner", "determiner"):
            return (word, Word("link", "to"))  # "nearest the window"
        case "zone", _ if before.kind in NOUNS:
            return ()
    return (word,)

"""Turning constructions that the grammar lacks into ones that it has."""

from collections.abc import Sequence

from spatial_ref.lexicon.nouns import noun
from spatial_ref.understanding.parser.tree import IT, ROBOT
from spatial_ref.understanding.parser.vocabulary import Span
from spatial_ref.understanding.parser.word import BE, DETERMINERS, NOUNS, THAT, WITH, Word

_WHERE = Word("act", "where")
_LONGEST_SUBJECT = 8  # words
_MOST_ADJECTIVES = 4


def without_units(spans: Sequence[Span]) -> list[Span]:
    """Make "the scissors" of "the pair of scissors", and a plural of "pairs of scissors"."""
    result: list[Span] = []
    for span in spans:
        if span.noun and span.in_scene and (counted := noun(span.noun.value)).unit:
            start = len(result)
            while start > max(len(result) - _MOST_ADJECTIVES, 0) and result[start - 1].text != "of":
                start -= 1
            between = all(
                each.quality or (each.general[:1] and each.general[-1].kind == "scale")
                for each in result[start:]
            )
            if start > 1 and between and result[start - 1].text == "of":
                unit = result[start - 2].text
                if unit in (counted.unit, counted.units):
                    del result[start - 2 : start]
                    span = span._replace(noun=span.noun._replace(plural=unit == counted.units))
        result.append(span)
    return result


def unstranded(words: Sequence[Word]) -> list[Word]:
    """Make "the bowl with the apple in it" of "the bowl that the apple is in"."""
    result = list(words)
    for place in reversed(range(len(words))):
        if place >= len(result) or result[place] != BE:
            continue
        link = result[place + 1 : place + 2]
        stranded = bool(link) and link[0].kind == "link"
        following = result[place + 1 + stranded : place + 2 + stranded]
        if following and following[0].kind not in ("mark", "act"):
            continue
        for start in reversed(range(max(place - _LONGEST_SUBJECT, 1), place)):
            if result[start].kind in DETERMINERS:
                is_joined = result[start - 1].value in (THAT.value, _WHERE.value)
                owner = start - 1 - is_joined
                if owner >= 0 and result[owner].kind in NOUNS and (stranded or is_joined):
                    back = [*link, Word("pronoun", IT)] if stranded else []
                    result[owner + 1 : place + 1 + stranded] = [WITH, *result[start:place], *back]
                break
    return result


def uninverted(words: Sequence[Word]) -> list[Word]:
    """Make "which table that the mug is on" of "which table is the mug on?"."""
    end = len(words) - (bool(words) and words[-1].kind == "mark")
    if BE in words[1:end] and words[end - 1].kind == "link":
        verb = words.index(BE, 1)
        if words[verb - 1].kind in NOUNS and words[verb + 1].kind in DETERMINERS:
            return [*words[:verb], THAT, *words[verb + 1 : end - 1], BE, *words[end - 1 :]]
    return list(words)


def asking_for_contents(words: Sequence[Word]) -> list[Word]:
    """Make "what is in the fridge" of "what does the fridge have in it?"."""
    having = Word("link", "holding")
    if words[:1] in ([Word("act", "what")], [Word("act", "count")]) and having in words[2:]:
        verb = words.index(having, 2)
        does = words.index(BE) if BE in words[:verb] else 0
        asked, holder = words[: max(does, 1)], words[does + 1 : verb]
        match [word for word in words[verb + 1 :] if word.kind != "mark"]:
            case [] if holder:
                return [*asked, Word("link", "of"), *holder]
            case [Word("link") as link, Word("pronoun")] if holder:
                return [*asked, link, *holder]
    return list(words)


def addressed(words: Sequence[Word]) -> list[Word]:
    """After "ask them to", "them" is the robot."""
    if Word("mark", "relay") not in words:
        return list(words)
    return [Word("pronoun", ROBOT) if x == Word("pronoun", "them") else x for x in words]

"""Parts of a sentence that are not about the wanted object: reasons, warnings and exceptions.

They are recognised by their exact words, so before each word is given its class.
"""

from collections.abc import Sequence

from spatial_ref.understanding.parser.everyday import commands
from spatial_ref.understanding.parser.vocabulary import Span, word_lists
from spatial_ref.understanding.parser.word import (
    BE,
    DETERMINERS,
    FORBID,
    NO,
    NOT,
    PAUSE,
    STOP,
    TAKE,
    THAT,
    Word,
)

_NEW_THOUGHTS = frozenset({STOP, PAUSE, NO, Word("mark", "repair"), Word("act", "cancel")})


def reworded(spans: Sequence[Span]) -> list[Span]:
    """Drop the reasons, and give the words that deny only in some places that sense."""
    lists = word_lists()
    result: list[Span] = []
    rest = _untagged(spans)
    while rest:
        span = rest.pop(0)
        if span.text in lists["reasons"] and _has_a_command(result):
            while rest and not _ends_a_reason(rest[0]):
                del rest[0]
        elif span.text == "without" and rest and _is_a_gerund(rest[0]):
            del rest[0]  # "without touching the laptop" is "don't touch the laptop"
            result.append(span._replace(general=(FORBID,)))
        elif span.text in lists["exceptions"] and _makes_an_exception(result, rest):
            result.append(span._replace(general=(NOT,)))
        elif (link := lists["departures"].get(span.text)) and _is_a_state(result, rest):
            result.append(span._replace(general=(NOT, Word("link", link))))
        else:
            result.append(span)
    return result


def _untagged(spans: Sequence[Span]) -> list[Span]:
    """Make "is the book green" of "the book is green, isn't it?"."""
    said = [span for span in spans if span.general not in ((STOP,), (PAUSE,))]
    if " ".join(span.text for span in said[-2:]) in word_lists()["tag_questions"]:
        for place, span in reversed(list(enumerate(said[:-2]))):
            if span.general == (BE,):
                return [span, *said[:place], *said[place + 1 : -2]]
    return list(spans)


def _ends_a_reason(span: Span) -> bool:
    return span.text == "but" or not _NEW_THOUGHTS.isdisjoint(span.general)


def _has_a_command(spans: Sequence[Span]) -> bool:
    has_verb = any(TAKE in each.general or each.text in commands() for each in spans)
    return has_verb and any(each.noun for each in spans)


def _is_a_gerund(span: Span) -> bool:
    return span.text.endswith("ing") and not (span.noun or span.quality or span.general[1:])


def _makes_an_exception(before: Sequence[Span], after: Sequence[Span]) -> bool:
    """Tell "any mug apart from the red one" from "the mug apart from the others"."""
    is_sweeping = any(each.text in word_lists()["sweeping"] for each in before)
    return is_sweeping or [each.text for each in after[:2]] == ["the", "one"]


def _is_a_state(before: Sequence[Span], after: Sequence[Span]) -> bool:
    """Tell "the mug that is off the table" from "take the mug off the table"."""
    if not (before and after and after[0].general and after[0].general[0].kind in DETERMINERS):
        return False
    return before[-1].general in ((BE,), (THAT,)) or before[0].general == (BE,)

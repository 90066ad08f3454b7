"""The error that bad input raises."""

import difflib
from collections.abc import Iterable

_MOST_CHOICES_LISTED = 16


class SpatialRefError(Exception):
    """Bad input. The message names what is wrong and where."""


def suggestion(word: object, choices: Iterable[str]) -> str:
    """Return a sentence for the end of a message: the nearest valid choice, or all of them."""
    valid = list(choices)
    if close := difflib.get_close_matches(str(word)[:100], valid, n=1):
        return f"Did you mean {close[0]!r}?"
    if not valid:
        return "There is none to choose from."
    more = ", ..." if len(valid) > _MOST_CHOICES_LISTED else ""
    return f"Choose from: {', '.join(valid[:_MOST_CHOICES_LISTED])}{more}."

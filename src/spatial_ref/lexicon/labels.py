"""Turning a detector's label into words."""

import re
import unicodedata
from functools import lru_cache

CACHED_LABELS = 8192  # bounded, since labels and heard words come from outside

_SEPARATORS = re.compile(r"[\s_\-./:|]+")
_IGNORED_IN_KEYS = re.compile("[\\s\\-'\u2019\u0300-\u036f]")  # the range holds the accents


@lru_cache(CACHED_LABELS)
def label_words(label: str) -> str:
    """Return lower-case words: "CoffeeTable" and "coffee_table" become "coffee table"."""
    label = unicodedata.normalize("NFKC", label)
    spaced = "".join(
        f" {letter}"
        if letter.isupper() and (before.islower() or (before.isalnum() and after.islower()))
        else letter
        for before, letter, after in zip(f" {label}", label, f"{label[1:]} ", strict=False)
    )
    return _SEPARATORS.sub(" ", spaced).strip().lower()


def spelling_key(words: str) -> str:
    """Return what stays the same however words are spaced, capitalised or accented."""
    if words.isascii() and words.isprintable():  # the same, at a fifth of the cost
        return words.lower().replace(" ", "").replace("-", "").replace("'", "")
    return _IGNORED_IN_KEYS.sub("", unicodedata.normalize("NFD", words.lower()))


@lru_cache(CACHED_LABELS)
def label_text(label: str) -> str:
    """Return `label_words` with the slashes kept, so that it still reads as the label does."""
    return "/".join(label_words(part) for part in re.split(r"[/|]", label))

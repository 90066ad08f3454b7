"""Splitting what was typed or transcribed into words."""

import re
import unicodedata

PUNCTUATION = frozenset(".,?")

_WORD = re.compile(r"[^\W_]+(?:_[^\W_]+)*|[.,?]")
_STOPS = str.maketrans({"!": ".", ";": ".", ":": ",", "\u2019": "'", "\u2014": ","})
# "It's" stays one word, as "its" is often typed for it. "The desk's" keeps its noun.
_POSSESSIVE = re.compile(r"\b(?!(?:it|that|what|where|there|here|let|who|how|s?he)')(\w+)'s\b")


def split(text: str) -> list[str]:
    """Return lower-case words without apostrophes, and the stops between them."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_STOPS)
    return _WORD.findall(_POSSESSIVE.sub(r"\1 s", text).replace("'", ""))

"""Splitting what was typed or transcribed into words."""

import re
import unicodedata
from collections.abc import Sequence

PUNCTUATION = frozenset(".,?")

_WORD = re.compile(r"[^\W_]+(?:_[^\W_]+)*|[.,?]")
_CONTRACTED = re.compile(r"\w+['\u2019]\w+")
_STOPS = str.maketrans({"!": ".", ";": ".", ":": ",", "\u2019": "'", "\u2014": ","})
# "It's" stays one word, as "its" is often typed for it. "The desk's" keeps its noun.
_POSSESSIVE = re.compile(r"\b(?!(?:it|that|what|where|there|here|let|who|how|s?he)')(\w+)'s\b")
_COURTESIES = frozenset(
    ("please", "pls", "plz", "kindly", "um", "umm", "uhm", "uh", "uhh", "er", "erm", "hmm", "ah")
)
_ENDINGS = ((".",), (",",), ("thanks",), ("thank", "you"), ("cheers",), ("if", "you", "would"))


def split(text: str) -> list[str]:
    """Return lower-case words without apostrophes, and the stops between them."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_STOPS)
    return _WORD.findall(_POSSESSIVE.sub(r"\1 s", text).replace("'", ""))


def spoken_words(text: str) -> list[str]:
    """Return a text's words without its stops."""
    return [word for word in split(text) if word not in PUNCTUATION]


def without_courtesies(words: Sequence[str]) -> list[int]:
    """Return the places of the words that can bear on the meaning.

    Hesitations and "please" go wherever they stand, with their commas; so do closing thanks and
    full stops. The network never sees them, so they cannot change what it makes of the rest.
    """
    kept: list[int] = []
    after_courtesy = False
    for place, word in enumerate(words):
        if word in _COURTESIES:
            while kept and words[kept[-1]] == ",":
                kept.pop()
            after_courtesy = True
        elif word not in PUNCTUATION:
            kept.append(place)
            after_courtesy = False
        elif kept and words[kept[-1]] not in PUNCTUATION and not (after_courtesy and word != "."):
            kept.append(place)
    while ending := next((x for x in _ENDINGS if _ends_with(words, kept, x)), ()):
        del kept[-len(ending) :]
    # "Please" alone is an answer.
    return kept or [place for place, word in enumerate(words) if word == "please"][:1]


def _ends_with(words: Sequence[str], kept: list[int], ending: tuple[str, ...]) -> bool:
    return len(kept) > len(ending) and tuple(words[x] for x in kept[-len(ending) :]) == ending


def spoken(words: Sequence[str]) -> str:
    """Return some words as a phrase, with "7:30" whole again."""
    return re.sub(r"(?<=\d) [,.] (?=\d\d\b)", ":", " ".join(words))


def as_typed(text: str, words: list[str]) -> list[str]:
    """Return the words of a text with the capitals and apostrophes that they were typed with."""
    written = (*_WORD.findall(text), *_CONTRACTED.findall(text))
    typed = {each.casefold().translate(_STOPS).replace("'", ""): each for each in written}
    return [typed.get(word, word) for word in words]

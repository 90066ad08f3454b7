"""Cutting a text into words, and the words that a mistyped one may have been meant as.

In a short word only slips of the fingers count. Any other change of one letter is more often a real
word that we do not know: "rat" is no slip for "mat".
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

_WORD = re.compile(r"[^\W_]+|[^\w\s\-/\"\u201c\u201d]")
_UNSPOKEN = re.compile("['`\u2018\u2019\u0300-\u036f\u200b\ufeff]")  # apostrophes and accents
_LONGEST_WORD = 24
_SHORTEST_WITH_A_WRONG_LETTER = 4
_SHORTEST_MISSPELT = 6  # from here on, few real words are one letter apart


def split(text: str) -> tuple[str, ...]:
    """Return the words and punctuation of a text, without case, accents or apostrophes."""
    return tuple(_WORD.findall(_UNSPOKEN.sub("", unicodedata.normalize("NFKD", text).casefold())))


def corrections(word: str, keyboard: Sequence[str]) -> Iterator[str]:
    """Yield the spellings that are one slip away, likeliest kind of slip first."""
    if not 2 < len(word) <= _LONGEST_WORD:
        return
    cuts = [(word[:cut], word[cut:]) for cut in range(len(word))]
    yield from (a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1)
    yield from (a + b[1:] for a, b in cuts if a[-1:] == b[0])
    yield from (a + letter + b for a, b in [*cuts, (word, "")] for letter in ascii_lowercase)
    if len(word) >= _SHORTEST_WITH_A_WRONG_LETTER:
        yield from (a + b[1:] for a, b in cuts if a)
        yield from (a + key + b[1:] for a, b in cuts for key in _keys_around(b[0], keyboard))
        yield from (a + key + b[1:] for a, b in cuts for key in a[-1:] + b[1:2])  # "grenn"
    if len(word) >= _SHORTEST_MISSPELT:
        yield from (a + letter + b[1:] for a, b in cuts if a for letter in ascii_lowercase)


def _keys_around(letter: str, keyboard: Sequence[str]) -> str:
    for row, keys in enumerate(keyboard):
        if (column := keys.find(letter)) >= 0:
            rows = keyboard[max(row - 1, 0) : row + 2]
            return "".join(near[max(column - 1, 0) : column + 2] for near in rows)
    return ""

"""How alike two words sound, for what a speech recogniser has misheard."""

import re
from functools import lru_cache

from spatial_ref.lexicon.labels import CACHED_LABELS

# Rough rules from English spelling to one letter a sound, applied in turn.
_RULES = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"[^a-z]", ""),
        (r"^[kg]n", "n"),
        (r"^wr", "r"),
        (r"igh", "i"),
        (r"gh|(?<=m)b$|(?<=w)h", ""),
        (r"ph", "f"),
        (r"t?ch|sh", "S"),
        (r"th", "T"),
        (r"dge?|g(?=e$)", "j"),
        (r"c(?=[eiy])|z", "s"),
        (r"ck?|q", "k"),
        (r"x", "ks"),
        (r"le$", "l"),
        (r"(?<=[aeiou][^aeiou])e(?=s?$)", ""),
        (r"ew|ue|oo|oe$", "u"),
        (r"[ao][wu]|oa", "o"),
        (r"ee|ea|ie|y$", "i"),
        (r"ai|ay", "a"),
        (r"(.)\1", r"\1"),
    )
]
_KINDRED = ("aeiouy", "pbtdkg", "fvTsSj", "mn", "lrw", "fpbv", "Ttd")


def sound_fit(one: str, other: str) -> float:
    """Return 1 for words that sound the same, down to 0 for those that share no sound."""
    first, second = _sounds(one), _sounds(other)
    longest = max(len(first), len(second))
    if not first or not second or abs(len(first) - len(second)) > longest / 2:
        return 0.0
    costs = [0.8 * place for place in range(len(second) + 1)]
    for sound in first:
        diagonal, costs[0] = costs[0], costs[0] + 0.8
        for place, heard in enumerate(second, start=1):
            swapped = diagonal + _distance(sound, heard)
            diagonal = costs[place]
            costs[place] = min(swapped, diagonal + 0.8, costs[place - 1] + 0.8)
    return max(1 - costs[-1] / longest, 0.0)


@lru_cache(1024)
def _distance(one: str, other: str) -> float:
    return 0.0 if one == other else 0.5 if any(one in x and other in x for x in _KINDRED) else 1.0


@lru_cache(CACHED_LABELS)
def _sounds(word: str) -> str:
    word = word.lower()[:24]
    for spelling, sound in _RULES:
        word = spelling.sub(sound, word)
    return word

"""Adjectives other than colours: which attribute each states, and which values it fits.

>>> value_fit("wooden", "wood"), value_fit("metal", "steel"), attribute_of("shut")
(1.0, 0.8, 'state')
"""

from functools import cache, lru_cache
from typing import NamedTuple

from spatial_ref.lexicon.colors import color_word, known_colors
from spatial_ref.lexicon.fits import MORE_GENERAL, NO_FIT, SAME
from spatial_ref.lexicon.labels import CACHED_LABELS, label_words
from spatial_ref.resources import shipped_yaml

# The endings that make an adjective of a noun. Other attributes' do not keep the meaning: "shorty".
_ENDINGS = {"material": ("en", "y"), "pattern": ("ed", "y", "ey", "s")}
_ANY_ENDING = ("ed", "en", "y")
_SHORTEST_STEM = 3  # letters
_FILLERS = ("made of ", "made from ", " shaped", " sized")


class _Value(NamedTuple):
    attribute: str
    name: str
    general: str


def value_fit(said: str, value: str) -> float:
    """Return how well a person's word fits an attribute's value, from 0 to 1."""
    word, actual = _value(said), _value(value)
    if not word or not actual:
        one, other = _words(said), _words(value)
        is_form = not (word or actual) and _share_stem(one, other)
        return SAME if one == other or is_form else NO_FIT
    if word == actual:
        return SAME
    while actual.general:
        actual = _table()[actual.general]
        if actual == word:
            return MORE_GENERAL
    return NO_FIT


def attribute_of(word: str) -> str | None:
    """Return material, size, state, shape or pattern for a known adjective."""
    found = _value(word)
    return found.attribute if found else None


def adjective(words: str) -> tuple[str, str] | None:
    """Return the attribute and value that these words state before a noun, colours included."""
    color = color_word(words)
    if color in known_colors():
        return "color", color
    attribute = None if words in ("on", "off") else attribute_of(words)
    return (attribute, words) if attribute else None


@cache
def _table() -> dict[str, _Value]:
    table = {}
    for attribute, lines in shipped_yaml("lexicon/attributes.yaml").items():
        for line in lines.splitlines():
            synonyms, _, general = line.partition(" < ")
            names = synonyms.split(", ")
            table.update(dict.fromkeys(names, _Value(attribute, names[0], general)))
    for name, value in list(table.items()):
        for stem in _stems(name, ("ed",)) if value.attribute == "pattern" else [name]:
            for ending in _ENDINGS.get(value.attribute, ()):
                table.setdefault(stem + ending, value)
    return table


def _words(text: str) -> str:
    """Keep numbers as they are written: "1.5" is not "1-5"."""
    return text.strip().lower() if any(map(str.isdigit, text)) else label_words(text)


@lru_cache(CACHED_LABELS)
def _value(text: str) -> _Value | None:
    words = label_words(text)
    for filler in _FILLERS:
        words = words.removeprefix(filler).removesuffix(filler)
    return _table().get(words)


def _stems(word: str, endings: tuple[str, ...]) -> set[str]:
    """Return the word and what it may be formed from: "spot" for "spotted"."""
    stems = {word}
    for ending in endings:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= _SHORTEST_STEM:
            stems |= {stem, f"{stem}e", stem[:-1] if stem[-1] == stem[-2] else stem}
    return stems


def _share_stem(one: str, other: str) -> bool:
    return not _stems(one, _ANY_ENDING).isdisjoint(_stems(other, _ANY_ENDING))

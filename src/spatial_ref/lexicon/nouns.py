"""What to call a thing with any label, and which words a listener would accept for it.

>>> noun("coffeetable").name, noun("KitchenKnife_2").plural
('coffee table', 'kitchen knives')
>>> noun_fit("table", "CoffeeTable"), noun_fit("mug", "cup"), noun_fit("towel", "towel holder")
(0.8, 0.5, 0.0)
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from spatial_ref.lexicon.fits import CONFUSABLE, MORE_GENERAL, NO_FIT, SAME
from spatial_ref.lexicon.inflection import (
    around_head,
    indefinite_article,
    looks_plural,
    plural_of,
    unit_of,
    word_forms,
)
from spatial_ref.lexicon.labels import CACHED_LABELS, label_words, spelling_key
from spatial_ref.lexicon.vocabulary import (
    entry,
    known_nouns,
    known_words,
    singulars,
    split_compound,
    spoken_name,
)

__all__ = ["LabelIndex", "Noun", "indefinite_article", "known_nouns", "noun", "noun_fit"]

_NAMELESS = "object"
_LONGEST_LABEL = 200  # characters; the rest is not read, which bounds the work for any input
# A catalogue number before the words ("025 mug", "065 a cups") or an instance's after them.
_NUMBERING = re.compile(r"^(?:\d{3,} (?:[a-z] )?)+|[ #(]*\d[\d #()]*$")


@dataclass(frozen=True)
class Noun:
    """A thing's name as a person says it, with its grammar."""

    name: str
    plural: str
    head: str
    kinds: tuple[str, ...] = ()  # its usual synonym, if any, then ever more general nouns
    plural_only: bool = False  # "the scissors are"
    mass: bool = False  # "some bread"
    unit: str = ""  # what those two sorts are counted in: "a pair of scissors", "a loaf of bread"
    units: str = ""  # the unit's plural


@lru_cache(CACHED_LABELS)
def noun(label: str) -> Noun:
    """Return the noun for any label, known or not."""
    name = _name(label_words(label[:_LONGEST_LABEL]))
    head = around_head(name)[1]
    singular = _singular(name)
    plural_only = bool(singular) or _is_plural(head, known=bool(spoken_name(spelling_key(name))))
    kinds = [singular, *noun(singular).kinds] if singular else _kinds(name)
    unit = unit_of(name, head, plural_only)
    return Noun(
        name=name,
        plural=name if plural_only else plural_of(name),
        head=head,
        kinds=tuple(dict.fromkeys(kind for kind in kinds if kind != name)),
        plural_only=plural_only,
        mass=bool(unit) and not plural_only,
        unit=unit,
        units=unit and plural_of(unit),
    )


def noun_fit(word: str, label: str) -> float:
    """Return how well a person's word fits a thing with this label, from 0 to 1."""
    said, thing = _meaning(word), _meaning(label)
    if not said.senses.isdisjoint(thing.senses):
        return SAME
    if not said.senses.isdisjoint(thing.kinds):
        return MORE_GENERAL
    if not said.senses.isdisjoint(thing.taken_for) or thing.nearest_listed in said.also_said_of:
        return CONFUSABLE
    return NO_FIT


class LabelIndex:
    """Finds the labels that a word fits without trying them all."""

    def __init__(self, labels: Iterable[str]) -> None:
        self._by_sense: dict[str, list[str]] = {}
        for label in labels:
            thing = _meaning(label)
            for sense in {*thing.senses, *thing.kinds, *thing.taken_for, thing.nearest_listed}:
                self._by_sense.setdefault(sense, []).append(label)

    def candidates(self, word: str) -> set[str]:
        """Return every label whose `noun_fit` is above 0, and perhaps a few more."""
        said = _meaning(word)
        senses = said.senses | said.also_said_of
        return {label for sense in senses for label in self._by_sense.get(sense, ())}


@dataclass(frozen=True)
class _Meaning:
    """A noun and its neighbours as senses: one spelling key for all the synonyms of each."""

    senses: frozenset[str]  # its own, and that of "scissors" if it is "pair of scissors"
    kinds: frozenset[str]
    nearest_listed: str  # where an unlisted noun gets its confusions: a tin mug is a mug
    taken_for: frozenset[str]  # other words that are used for this thing
    also_said_of: frozenset[str]  # other things that this word is used for


@lru_cache(CACHED_LABELS)
def _meaning(label: str) -> _Meaning:
    found = noun(label)
    sense = _sense(found.name)
    senses, kinds = {sense}, [_sense(kind) for kind in found.kinds]
    unit, _, counted = found.name.partition(" of ")
    if counted and unit in (noun(counted).unit, noun(counted).units):
        senses.add(_sense(counted))
    nearest = next((key for key in (sense, *kinds) if entry(key)), sense)
    listed = entry(nearest)
    taken_for = frozenset(map(_sense, listed.confusable if listed else ()))
    if nearest == sense:
        also_said_of = taken_for
    else:  # "the bananas" may be said of one banana
        also_said_of = frozenset([nearest] if _singular(found.name) else [])
    return _Meaning(frozenset(senses), frozenset(kinds), nearest, taken_for, also_said_of)


def _sense(name: str) -> str:
    listed = entry(spelling_key(name))
    return spelling_key(listed.names[0] if listed else name)


def _name(words: str) -> str:
    """Numbers are dropped only from known things: "class 7" may be all that tells two apart."""
    if known := _known_name(words):
        return known
    if not words or words.isdigit():
        return f"{_NAMELESS} {words}".strip()
    bare = _respelt(_NUMBERING.sub("", words))
    return bare if _known_name(around_head(bare)[1]) or _known_name(bare) else _respelt(words)


def _known_name(words: str) -> str | None:
    key = spelling_key(words)
    return spoken_name(key) or (plural_of(singulars()[key]) if key in singulars() else None)


def _respelt(words: str) -> str:
    """Part run-together words, and give the longest known ending its spoken name."""
    parts = [part for word in words.split() for part in split_compound(word)]
    written = [known_words().get(part, part) for part in parts]
    for start in range(len(parts)):
        if ending := _known_name(" ".join(parts[start:])):
            return " ".join([*written[:start], ending])
    return " ".join(written)


def _singular(name: str) -> str | None:
    """Return "banana" for "bananas", unless the plural has an entry of its own."""
    key = spelling_key(name)
    return None if spoken_name(key) else singulars().get(key)


def _is_plural(head: str, known: bool) -> bool:
    if known or spoken_name(spelling_key(head)):
        return head in word_forms()["plural_only"].split()
    return bool(_singular(head)) or looks_plural(head)


def _kinds(name: str) -> list[str]:
    if listed := entry(spelling_key(name)):
        further = [general for kind in listed.kinds for general in noun(kind).kinds]
        return [listed.names[0], *listed.kinds, *further]
    before, head, after = around_head(name)
    words = f"{before}{head}".split()
    endings = (" ".join(words[start:]) for start in range(0 if after else 1, len(words)))
    general = next(filter(None, map(_known_name, endings)), None)
    return [general, *noun(general).kinds] if general else [head]

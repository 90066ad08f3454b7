"""What to call a thing with any label, and which words a listener would accept for it.

>>> noun("coffeetable").name, noun("KitchenKnife_2").plural
('coffee table', 'kitchen knives')
>>> noun_fit("table", "CoffeeTable"), noun_fit("mug", "cup"), noun_fit("towel", "towel holder")
(0.8, 0.5, 0.0)
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from spatial_ref.lexicon.fits import CONFUSABLE, MORE_GENERAL, NO_FIT, SAME
from spatial_ref.lexicon.inflection import (
    around_head,
    indefinite_article,
    looks_plural,
    plural_of,
    portions,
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

__all__ = ["Noun", "indefinite_article", "known_nouns", "noun", "noun_fit"]

_NAMELESS = "object"
# A catalogue number before the words ("025 mug", "065 a cups") or an instance's after them.
_NUMBERING = re.compile(r"^\d{3,} (?:[a-z] )?|(?:[ #(]{0,3}\d{1,12}\)?){1,4}$")


@dataclass(frozen=True)
class Noun:
    """A thing's name as a person says it, with its grammar."""

    name: str
    plural: str
    head: str
    kinds: tuple[str, ...] = ()  # its usual synonym, if any, then ever more general nouns
    plural_only: bool = False  # "the scissors are"
    mass: bool = False  # "some bread"


@lru_cache(CACHED_LABELS)
def noun(label: str) -> Noun:
    """Return the noun for any label, known or not."""
    name = _name(label_words(label))
    head = around_head(name)[1]
    singular = _singular(name)
    plural_only = bool(singular) or _is_plural(head, known=bool(spoken_name(spelling_key(name))))
    kinds = [singular, *noun(singular).kinds] if singular else _kinds(name)
    return Noun(
        name=name,
        plural=name if plural_only else plural_of(name),
        head=head,
        kinds=tuple(dict.fromkeys(kind for kind in kinds if kind != name)),
        plural_only=plural_only,
        mass=not plural_only and bool(portions(name, head)),
    )


def noun_fit(word: str, label: str) -> float:
    """Return how well a person's word fits a thing with this label, from 0 to 1."""
    said, thing = _meaning(word), _meaning(label)
    if said.sense == thing.sense:
        return SAME
    if said.sense in thing.kinds:
        return MORE_GENERAL
    if said.sense in thing.confusable or thing.nearest_known in said.confusable_with_known:
        return CONFUSABLE
    return NO_FIT


@dataclass(frozen=True)
class _Meaning:
    """A noun and its neighbours as senses: one spelling key for all the synonyms of each."""

    sense: str
    kinds: frozenset[str]
    nearest_known: str  # what an unlisted noun takes its confusions from: a tin mug is a mug
    confusable: frozenset[str]
    confusable_with_known: frozenset[str]


@lru_cache(CACHED_LABELS)
def _meaning(label: str) -> _Meaning:
    found = noun(label)
    sense = _sense(found.name)
    kinds = [_sense(kind) for kind in found.kinds]
    nearest = next((key for key in (sense, *kinds) if entry(key)), sense)
    listed = entry(nearest)
    confusable = frozenset(map(_sense, listed.confusable if listed else ()))
    own = confusable if nearest == sense else frozenset({nearest} if _singular(found.name) else ())
    return _Meaning(sense, frozenset(kinds), nearest, confusable, own)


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

"""What to call a thing with any label, and which words a listener would accept for it.

>>> noun("coffeetable").name, noun("KitchenKnife_2").plural
('coffee table', 'kitchen knives')
>>> noun_fit("table", "CoffeeTable"), noun_fit("mug", "cup"), noun_fit("towel", "towel holder")
(0.8, 0.5, 0.0)
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from spatial_ref.lexicon.alternatives import label_forms, split_label
from spatial_ref.lexicon.attributes import adjective
from spatial_ref.lexicon.captions import Properties, read_caption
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
    known_name,
    known_nouns,
    known_words,
    listed_kinds,
    sense_of,
    singulars,
    split_compound,
    spoken_name,
)

__all__ = [
    "LabelIndex",
    "Noun",
    "indefinite_article",
    "is_room",
    "known_nouns",
    "label_names",
    "label_properties",
    "noun",
    "noun_fit",
]

_NAMELESS = "object"
_LONGEST_LABEL = 200  # characters; the rest is not read, which bounds the work for any input
_MOST_READINGS = 4  # each takes off one layer, such as a number or an article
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
    name = _read(label).names[0]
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


def label_names(label: str) -> tuple[str, ...]:
    """Return all the names that a label gives, in lower case, the spoken one first."""
    return tuple(name.lower() for name in _read(label).names)


def label_properties(label: str) -> Properties:
    """Return the attributes and values that a label states and its noun leaves out."""
    return _read(label).properties


def is_room(word: str) -> bool:
    """Tell whether a word or label names a room."""
    found = noun(word)
    return "room" in (found.name, *found.kinds)


def noun_fit(word: str, label: str) -> float:
    """Return how well a person's word fits a thing with this label, from 0 to 1."""
    said, thing = _said(word), _thing(label)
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
            thing = _thing(label)
            for sense in {*thing.senses, *thing.kinds, *thing.taken_for, thing.nearest_listed}:
                self._by_sense.setdefault(sense, []).append(label)

    def candidates(self, word: str) -> set[str]:
        """Return every label whose `noun_fit` is above 0, and perhaps a few more."""
        said = _said(word)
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
def _said(word: str) -> _Meaning:
    """A label that is used as a word means its spoken name, since that is all that is heard."""
    return _meaning(noun(word).name)


@lru_cache(CACHED_LABELS)
def _thing(label: str) -> _Meaning:
    """A thing answers to every name that its label gives."""
    reading = _read(label)
    meaning = _meaning(reading.names[0])
    senses, kinds, taken_for = meaning.senses, meaning.kinds, meaning.taken_for
    for name in reading.names[1:]:
        senses |= {spelling_key(name)}
        if is_room(name) == is_room(label):  # a sofa that is called a lounge is no living room
            other = _meaning(name)
            senses, kinds = senses | other.senses, kinds | other.kinds
            taken_for |= other.taken_for
    kinds |= {sense_of(each) for kind in reading.kinds for each in listed_kinds(kind)}
    return replace(meaning, senses=senses, kinds=kinds, taken_for=taken_for)


@lru_cache(CACHED_LABELS)
def _meaning(label: str) -> _Meaning:
    found = noun(label)
    sense = sense_of(found.name)
    senses, kinds = {sense, spelling_key(found.name)}, [sense_of(kind) for kind in found.kinds]
    unit, _, counted = found.name.partition(" of ")
    if counted and unit in (noun(counted).unit, noun(counted).units):
        senses.add(sense_of(counted))
    nearest = next((key for key in (sense, *kinds) if entry(key)), sense)
    listed = entry(nearest)
    taken_for = frozenset(map(sense_of, listed.confusable if listed else ()))
    if nearest == sense:
        also_said_of = taken_for
    else:  # "the bananas" may be said of one banana
        also_said_of = frozenset([nearest] if _singular(found.name) else [])
    return _Meaning(frozenset(senses), frozenset(kinds), nearest, taken_for, also_said_of)


@dataclass(frozen=True)
class _Reading:
    """What a label says."""

    names: tuple[str, ...]  # the spoken one first
    properties: Properties = ()
    kinds: tuple[str, ...] = ()  # from its brackets: "date (fruit)"


@lru_cache(CACHED_LABELS)
def _read(label: str) -> _Reading:
    label = label[:_LONGEST_LABEL]
    words = label_words(label)
    if known := spoken_name(spelling_key(words)):
        return _Reading((known,))
    alternatives, remarks = split_label(label)
    found = [_settled(text) for text in alternatives]
    # The first listed name is spoken, but not the room of "kitchen/mug".
    found.sort(key=lambda each: ("room" in listed_kinds(each[0]), not known_name(each[0])))
    stated = [*found[0][1], *filter(None, map(adjective, remarks))]
    # Brackets that hold a noun say what an unknown thing is: "pop (soda)".
    is_unknown = not known_name(around_head(found[0][0])[1])
    kinds = [each for each in remarks if is_unknown or each in label_forms()["kinds"]]
    return _Reading(
        tuple(dict.fromkeys(name for name, _ in found)),
        tuple(dict.fromkeys(stated)),
        tuple(kinds),
    )


def _settled(text: str) -> tuple[str, Properties]:
    """Read a name until it stays the same, so that the spoken name leads back to itself."""
    properties: Properties = ()
    for _ in range(_MOST_READINGS):
        bare, stated = read_caption(text)
        name, properties = _name(bare), properties + stated
        if name.lower() == text or known_name(name):
            break
        text = split_label(name)[0][0]
    return name, properties


def _name(words: str) -> str:
    """Numbers are dropped only from known things: "class 7" may be all that tells two apart."""
    if known := known_name(words):
        return known
    if not words or words.isdigit():
        return f"{_NAMELESS} {words}".strip()
    bare = _respelt(_NUMBERING.sub("", words))
    return bare if known_name(around_head(bare)[1]) or known_name(bare) else _respelt(words)


def _respelt(words: str) -> str:
    """Part run-together words, and give the longest known ending its spoken name."""
    parts = [part for word in words.split() for part in split_compound(word)]
    written = [known_words().get(part, part) for part in parts]
    for start in range(len(parts)):
        if ending := known_name(" ".join(parts[start:])):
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
    general = next(filter(None, map(known_name, endings)), None)
    return [general, *noun(general).kinds] if general else [head]

"""What things are for: "something to boil water in".

>>> use_fit(["boiling", "water"], "kettle"), use_fit(["write"], "kettle")
(1.0, 0.0)
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from spatial_ref.lexicon.labels import CACHED_LABELS, label_words
from spatial_ref.lexicon.nouns import label_names, noun
from spatial_ref.lexicon.vocabulary import sense_of
from spatial_ref.resources import shipped_yaml

_VERB_ALONE = 0.7  # "boil" for "boil water"
_OTHER_OBJECT = 0.5  # "boil eggs" for "boil water"
_OBJECT_ALONE = 0.3  # "water"
_LIGHT_VERB = 0.2  # "make" says little without its object

_Use = tuple[str, frozenset[str]]  # the stems of a verb and of its objects


def use_fit(words: Sequence[str], label: str) -> float:
    """Return how well a person's words say what a thing with this label is for, from 0 to 1."""
    parts = (part for word in words for part in label_words(word).split())
    said = {_stem(part) for part in parts} - _listed("glue")
    return max((_fit(said, use) for use in _uses(label)), default=0.0)


def _fit(said: set[str], use: _Use) -> float:
    verb, objects = use
    has_object = not said.isdisjoint(objects)
    if verb not in said:
        return _OBJECT_ALONE if has_object else 0.0
    if has_object:
        return 1.0
    if not objects:
        return 1.0 if len(said) == 1 else _VERB_ALONE
    if verb in _listed("light verbs"):
        return _LIGHT_VERB
    return _VERB_ALONE if len(said) == 1 else _OTHER_OBJECT


@lru_cache(CACHED_LABELS)
def _uses(label: str) -> tuple[_Use, ...]:
    names = [each for name in label_names(label) for each in (name, *noun(name).kinds)]
    phrases = [use for name in names for use in _table().get(sense_of(name), ())]
    stems = ([_stem(word) for word in phrase.split()] for phrase in dict.fromkeys(phrases))
    return tuple((verb, frozenset(objects) - _listed("glue")) for verb, *objects in stems)


@cache
def _file() -> dict[str, str]:
    return dict(shipped_yaml("lexicon/uses.yaml"))


@cache
def _table() -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for line in _file()["uses"].splitlines():
        names, _, uses = line.partition(": ")
        for name in names.split(", "):
            table.setdefault(sense_of(name), []).extend(uses.split(", "))
    return table


@cache
def _listed(section: str) -> frozenset[str]:
    return frozenset(map(_stem, _file()[section].split()))


@lru_cache(CACHED_LABELS)
def _stem(word: str) -> str:
    """Return what a word's regular forms share: "writ" for write, writes and writing."""
    if word.endswith("s") and not word.endswith("ss") and len(word) > 3:
        word = word[:-1]
    for ending in ("ing", "ed"):
        stem = word.removesuffix(ending)
        if stem != word and not word.endswith("eed") and set(stem) & set("aeiouy"):
            word = stem
            break
    word = word.removesuffix("e") if len(word) > 2 else word
    if len(word) > 2 and word[-1] == word[-2]:
        word = word[:-1]
    return f"{word[:-1]}i" if word.endswith("y") else word

"""The nouns of nouns.yaml, indexed by spelling."""

from dataclasses import dataclass
from functools import cache, lru_cache

from spatial_ref.lexicon.inflection import plural_of, word_forms
from spatial_ref.lexicon.labels import CACHED_LABELS, spelling_key
from spatial_ref.resources import shipped_yaml

_SHORTEST_PART = 3  # letters; shorter words turn up inside too many others


@dataclass(frozen=True)
class Entry:
    """One sort of thing: its names, the usual one first, and its neighbours' names."""

    names: tuple[str, ...]
    kinds: tuple[str, ...]
    confusable: tuple[str, ...]


def _items(text: str) -> list[str]:
    return text.strip().split(", ") if text else []


@cache
def _index() -> dict[str, tuple[str, str]]:
    """Map each spelling to its spoken name and its line, which is parsed only when needed."""
    index = {}
    for topic in shipped_yaml("lexicon/nouns.yaml").values():
        for line in topic.splitlines():
            spoken, _, labels = line.partition("<")[0].partition("~")[0].partition("=")
            names = _items(spoken)
            for name in names:
                index[spelling_key(name)] = (name, line)
            for label in _items(labels):
                index[label.replace(" ", "")] = (names[0], line)
    return index


def spoken_name(key: str) -> str | None:
    """Return the name for a spelling key, if it is a known one."""
    found = _index().get(key)
    return found[0] if found else None


@lru_cache(CACHED_LABELS)
def entry(key: str) -> Entry | None:
    """Return the entry for a spelling key, if it is a known one."""
    if key not in _index():
        return None
    rest, _, confusable = _index()[key][1].partition("~")
    rest, _, kinds = rest.partition("<")
    names = rest.partition("=")[0]
    return Entry(tuple(_items(names)), tuple(_items(kinds)), tuple(_items(confusable)))


def known_name(words: str) -> str | None:
    """Return the spoken name for a known noun or its plural, however it is spelt."""
    key = spelling_key(words)
    return spoken_name(key) or (plural_of(singulars()[key]) if key in singulars() else None)


def sense_of(name: str) -> str:
    """Return one spelling key for a noun and all its synonyms."""
    listed = entry(spelling_key(name))
    return spelling_key(listed.names[0] if listed else name)


def listed_kinds(name: str) -> set[str]:
    """Return a listed noun's usual name and all its kinds."""
    key = spelling_key(name)
    listed = entry(key) or entry(spelling_key(singulars().get(key, "")))
    return {listed.names[0]}.union(*map(listed_kinds, listed.kinds)) if listed else set()


@cache
def known_nouns() -> tuple[str, ...]:
    """Return every spoken name."""
    return tuple(dict.fromkeys(name for name, _ in _index().values()))


@cache
def singulars() -> dict[str, str]:
    """Map the spelling key of each known noun's plural to that noun."""
    return {spelling_key(plural_of(name)): name for name in known_nouns()}


@cache
def known_words() -> dict[str, str]:
    """Map each single word that a label may be made of to its written form ("tv" to "TV")."""
    words = " ".join(known_nouns()).split() + word_forms()["modifiers"].split()
    return {word.lower(): word for word in words}


def split_compound(word: str) -> list[str]:
    """Split "kitchenchair" into known words that end in a noun; leave any other word whole."""
    if word in known_words() or word in _index() or word in singulars():
        return [word]
    return _parts(word, most=2) or _parts(word, most=3) or [word]


def _parts(word: str, most: int) -> list[str]:
    if most == 1:
        is_noun = len(word) >= _SHORTEST_PART and (word in _index() or word in singulars())
        return [word] if is_noun else []
    for cut in range(2, len(word)):
        first = known_words().get(word[:cut], "")
        if (len(first) >= _SHORTEST_PART or first.isupper()) and (
            rest := _parts(word[cut:], most - 1)
        ):
            return [word[:cut], *rest]
    return []

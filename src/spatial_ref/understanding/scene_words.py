"""A sentence's words as the network should read them in one scene.

The network never needs to have met a scene's own words. A label of several words is read as its
head, an id as a noun, and a relation that was added after training as one that it knows.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from spatial_ref.lexicon.labels import CACHED_LABELS, label_words
from spatial_ref.lexicon.nouns import label_names, noun
from spatial_ref.lexicon.user_words import UserWords
from spatial_ref.lexicon.vocabulary import known_name
from spatial_ref.meaning.edges import HELD, ROOM
from spatial_ref.meaning.meanings import Meanings
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.understanding.model import ListenerModel
from spatial_ref.understanding.network import LABEL, PLAIN, VALUE, Token
from spatial_ref.understanding.tags import RELATIONS
from spatial_ref.understanding.words import split, without_courtesies

_LONGEST_PHRASE = 8  # words
_SHORTEST_SLIP = 3  # letters
# What says that the robot holds a thing is read as a state, with these words before it.
_HOLDING = {
    **dict.fromkeys(("inmygripper", "inyourgripper", "inyourhand", "inyourhands"), ()),
    **{
        f"{that}{you}{verb}": ("that", "is")
        for that, you, verb in product(("", "that"), ("youare", "youre"), ("holding", "carrying"))
    },
    **dict.fromkeys(("areyouholding", "areyoucarrying"), ("is",)),
}


class Unit(NamedTuple):
    """One word, or several that the scene knows as one."""

    token: Token
    text: str  # what it stands for
    id: str = ""  # of the object that it names outright
    relation: str = ""  # that it names, if the network has no tag for it
    span: tuple[int, int] = (0, 0)  # of the words that were said


class SceneWords:
    """The names, ids and attribute values of one scene, and a user's words."""

    def __init__(self, graph: Meanings, user: UserWords, model: ListenerModel) -> None:
        self._model = model
        known = {"ontopof": Unit(Token("on"), "on top of")}  # its "top" is no part of a thing
        known |= dict.fromkeys(_HOLDING, Unit(Token("closed", VALUE), HELD))
        for name in user.robot_names:
            known[_key(name)] = Unit(Token("robot"), "robot")
        for word in RELATION_WORDS.values():
            if word.spoken and word.name not in RELATIONS:
                known[_key(word.wording)] = Unit(Token("beside"), word.wording, "", word.name)
        for attribute, values in graph.values.items():
            if attribute not in ("type", "color", ROOM):
                is_flag = not values.keys() - {"true", "false", "yes", "no"}
                for text in [label_words(attribute).removeprefix("is ")] if is_flag else values:
                    if (words := split(label_words(text))) and words[0] != "has":
                        known[_key(text)] = Unit(Token(words[-1], VALUE), text)
        for label in (*user.phrases(), *graph.values.get(ROOM, ()), *graph.values.get("type", ())):
            known.update(_units(label))
        self._known, self._ids = known, {name.casefold(): name for name in graph.ids}
        self._graph = graph

    def units(self, words: list[str]) -> list[Unit]:
        """Return the units of a sentence, courtesies aside."""
        kept = without_courtesies(words)
        said, units, start = [self._mended(words[place]) for place in kept], [], 0
        while start < len(said):
            ends = range(min(len(said), start + _LONGEST_PHRASE), start, -1)
            whole = (
                x for x in ends if said[x - 1] != "s" and "".join(said[start:x]) in self._known
            )
            end = next(whole, start + 1)
            if end == start + 1 and _is_one_noun(said[start : start + 2]):
                end = start + 2
            span = (kept[start], kept[end - 1] + 1)
            units += [each._replace(span=span) for each in self._read(said[start:end])]
            start = end
        return units

    def _read(self, words: list[str]) -> list[Unit]:
        if found := self._known.get(word := "".join(words)):
            return [Unit(Token(each), each) for each in _HOLDING.get(word, ())] + [found]
        if words[1:]:
            return [Unit(Token(words[-1]), " ".join(words))]
        if word in self._ids and not (word.isalpha() or word.isdigit()):
            item = self._graph.scene.objects[self._graph.index[self._ids[word]]]
            return [Unit(Token("cube", LABEL), noun(item.type).name, item.id)]
        if found := self._known.get(word.replace("_", "")):
            return [found]
        return [Unit(Token(part, PLAIN), part) for part in word.split("_")]

    def _mended(self, word: str) -> str:
        """Mend one slip of the finger in what is no English word."""
        model = self._model
        if len(word) < _SHORTEST_SLIP or not word.isascii() or not word.isalpha():
            return word
        if word in self._known or word in model.talk_words or model.is_english(word):
            return word
        if any(word in unit.text.lower().split() for unit in self._known.values()):
            return word
        return _nearest(word, self._known) or _nearest(word, model.talk_words) or word


def _is_one_noun(words: list[str]) -> bool:
    """Tell whether two words are a listed name. The "end" of "end table" is no place."""
    return bool(words[1:]) and known_name(phrase := " ".join(words)) == phrase


def _key(text: str) -> str:
    return "".join(split(text.replace("_", " ")))


@lru_cache(CACHED_LABELS)
def _units(label: str) -> dict[str, Unit]:
    units = {}
    for name in reversed(label_names(label)):
        found = noun(name)
        for text in (found.plural, name) if not found.unit else (name,):
            if words := [word for word in split(text) if word.isalnum()]:
                place = words.index("of", 1) - 1 if "of" in words[1:] else -1
                head = words[place] if words[place].isalpha() else words[0]
                units[_key(text)] = Unit(Token(head, LABEL), text)
        if found.unit and (own := units.get(_key(name))):  # "the set of blinds"
            units.setdefault(_key(f"{found.unit} of {name}"), own)
    spoken = units.get(_key(noun(label).name))
    return {_key(label): spoken, **units} if spoken and "(" in label else units


def _nearest(word: str, known: Collection[str]) -> str | None:
    return next((each for each in _slips(word) if each in known and len(each) > 2), None)


def _slips(word: str) -> Iterator[str]:
    """Yield what a word may be a slip for, the likeliest sort of slip first."""
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    yield from (a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1)
    if len(word) > _SHORTEST_SLIP:
        yield from (a + b[1:] for a, b in cuts if b)
        yield from (a + letter + b for a, b in cuts for letter in ascii_lowercase)
        yield from (a + letter + b[1:] for a, b in cuts[1:] if b for letter in ascii_lowercase)

"""The phrases that can be understood, and finding them in a text."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from spatial_ref.generation.realiser import property_words
from spatial_ref.generation.realiser import words as robot_words
from spatial_ref.lexicon.colors import color_word, known_colors
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import known_nouns, noun
from spatial_ref.meaning.edges import Edge
from spatial_ref.resources import shipped_yaml
from spatial_ref.scene.model import Scene
from spatial_ref.understanding.parser.everyday import is_everyday, stems
from spatial_ref.understanding.parser.spelling import corrections, split
from spatial_ref.understanding.parser.tree import SCALE_OF_PART, THING
from spatial_ref.understanding.parser.word import THAT, Word

_NUMBER = re.compile("([1-9][0-9]{0,2})(st|nd|rd|th)?")
_NUMBERED_NAME = re.compile(r"[^\W\d_][\W_]?\d")
_PUNCTUATION = {"stop": ".!?;\u2026", "pause": ",:()\u2013\u2014"}


Key = tuple[str, ...]
Sense = tuple[Word, ...]  # "leftmost" is two words


class Span(NamedTuple):
    """A stretch of the text with its senses. An unknown word has none."""

    text: str
    general: Sense = ()
    noun: Word | None = None
    quality: Word | None = None
    in_scene: bool = False  # a noun or a clause of this scene's own
    corrected: bool = False


@cache
def word_lists() -> dict[str, Any]:
    """Return the contents of words.yaml."""
    return dict(shipped_yaml("understanding/parser/words.yaml"))


class _Table:
    """Phrases by their words, with the longest that starts with each word."""

    def __init__(self) -> None:
        self.general: dict[Key, Sense] = {}
        self.nouns: dict[Key, Word] = {}
        self.qualities: dict[Key, Word] = {}
        self.longest: dict[str, int] = {}
        self.words: set[str] = set()

    def index(self) -> "_Table":
        for key in filter(None, (*self.general, *self.nouns, *self.qualities)):
            self.longest[key[0]] = max(len(key), self.longest.get(key[0], 0))
            self.words.update(key)
        return self

    def add_nouns(self, labels: Iterable[str]) -> None:
        found = [noun(label) for label in labels]
        for each in found:
            self.nouns.setdefault(split(each.name), Word("noun", each.name))
        for each in found:
            self.nouns.setdefault(split(each.plural), Word("noun", each.name, plural=True))


@cache
def _shared() -> _Table:
    """Return the words that mean the same in every scene."""
    table, lists = _Table(), word_lists()
    for kind, meanings in lists["classes"].items():
        for value, phrases in meanings.items():
            word = Word(kind, THING, value == "things") if kind == "noun" else Word(kind, value)
            table.general.update({split(phrase): (word,) for phrase in phrases})
    for value, marks in _PUNCTUATION.items():
        table.general.update({(mark,): (Word("mark", value),) for mark in marks})
    table.general.update(_robot_words())
    simple = dict(table.general)
    for meaning, phrases in lists["compounds"].items():
        sense = tuple(word for part in meaning.split(",") for word in simple[split(part)])
        table.general.update({split(phrase): sense for phrase in phrases})
    table.add_nouns([*known_nouns(), *(name for each in lists["shapes"].values() for name in each)])
    for name, phrases in lists["purposes"].items():
        table.general.update(
            {split(x): (Word("determiner", "a"), Word("noun", name)) for x in phrases}
        )
    for color in known_colors():
        word = Word("color", color, attribute="color")
        table.qualities[split(color)] = word
        table.general.setdefault(split(f"{color}s"), (word, Word("noun", THING, plural=True)))
    # "the orange juice" is one noun only in a scene that has some.
    adjectives = {key for key, sense in simple.items() if sense[0].kind == "scale"}
    adjectives.update(table.qualities)
    for key in [key for key in table.nouns if len(key) > 1 and key[:1] in adjectives]:
        del table.nouns[key]
    return table.index()


def _robot_words() -> Iterator[tuple[Key, Sense]]:
    """Yield the realiser's relations and numbers. Its other words are in words.yaml's scales."""
    for name, phrase in robot_words()["relations"].items():
        if name not in SCALE_OF_PART:  # "to the left of" is read word by word, as people vary it
            yield split(phrase), (Word("link", name),)
    for kind, skipped in (("ordinal", 0), ("number", 1)):  # "one" is a noun
        for value, phrase in list(enumerate(robot_words()[f"{kind}s"], start=1))[skipped:]:
            yield split(phrase), (Word(kind, str(value)),)


@cache
def _own_style() -> re.Pattern[str]:
    """Return a pattern for text made of the realiser's words alone, with "*" for a scene's."""
    table = robot_words()
    selectors = [form for forms in table["selectors"].values() for form in forms.values()]
    places = [phrase for values in table["phrases"].values() for phrase in values.values()]
    places += (table["row"].format(tier) for tier in table["tiers"])
    phrases = [*table["relations"].values(), *table["ordinals"], *word_lists()["glue"], "*"]
    choices = "|".join(map(re.escape, sorted({*phrases, *selectors, *places}, key=len)[::-1]))
    return re.compile(f"(?<![^ ])(?:{choices})(?![^ ])")


def _is_the_scenes(span: Span) -> bool:
    is_grammar = bool(span.general) and span.general[0].kind in ("link", "scale")
    return span.in_scene or (span.quality is not None and not is_grammar)


def in_own_words(spans: Iterable[Span]) -> bool:
    """Tell whether the robot could have worded a text so itself."""
    text = " ".join("*" if _is_the_scenes(span) else span.text for span in spans)
    return not _own_style().sub("", text).strip()


class Vocabulary:
    """English, with one scene's own labels, colours, attribute values and ids."""

    def __init__(self, scene: Scene) -> None:
        self._shared = _shared()
        self._own = own = _Table()
        labels = dict.fromkeys(each.type for each in scene.objects)
        own.add_nouns(labels)
        for label in labels:
            found, spellings = noun(label), [label, label_words(label)]
            if found.unit:  # before any "bottle of water" of the lexicon's own
                spellings.append(f"{found.unit} of {found.name}")
            for spelling in spellings:
                own.nouns.setdefault(split(spelling), Word("noun", found.name))
            own.nouns.setdefault(split(found.head), Word("noun", found.head))
        for each in scene.objects:
            if each.color:
                color = color_word(each.color)
                own.qualities[split(color)] = Word("color", color, attribute="color")
            if _NUMBERED_NAME.search(each.id):  # "mug_1"; an id such as "blue_book" is words
                own.nouns.setdefault(split(each.id), Word("id", each.id, attribute="id"))
        # The attribute values that are words for a scale: `size: big` is "large".
        self.stated: dict[str, list[tuple[str, str]]] = {}
        for attribute, value in sorted(
            {x for each in scene.objects for x in each.attributes.items()}
        ):
            self._add_value(attribute, value)
        own.index()

    def _add_value(self, attribute: str, value: str) -> None:
        own, general = self._own, self._shared.general
        word = Word("value", value, attribute=attribute)
        fact = (THAT, word._replace(kind="fact"))
        for plural in (False, True):
            adjectives, tails, clauses = property_words([Edge(attribute, value)], plural)
            own.qualities.update({split(adjective): word for adjective in adjectives})
            for clause in clauses:
                own.general[split(clause)] = fact
        sense = general.get(key := split(value.replace("_", " ")), ())
        if tails and "the" not in split(tails[0]):  # "facing left"; "on the left" is a scale
            own.general[split(tails[0])] = fact
        elif len(sense) == 1 and sense[0].kind == "scale" and not clauses:
            own.general[key] = sense
            self.stated.setdefault(sense[0].value, []).append((attribute, value))
        if value.lower() in robot_words()["denials"]:  # "the open box", where none is
            own.qualities.setdefault(split(label_words(attribute)), word._replace(value="true"))
        elif key and not sense and key not in own.nouns:  # "Anna's mug"
            own.qualities.setdefault(key, word)
            own.qualities.setdefault((*key[:-1], f"{key[-1]}s"), word)

    def spans(self, text: str) -> list[Span]:
        """Cut a text into the longest known phrases, after mending typing slips."""
        words: list[str] = []
        corrected = set()
        for word in self._rejoined(split(text)):
            mended = (word,) if self._knows(word) else self._mend(word)
            if mended != (word,):
                corrected.add(len(words))
            words += mended
        spans, start = [], 0
        while start < len(words):
            length, span = self._longest(words, start)
            spans.append(span._replace(corrected=True) if start in corrected else span)
            start += length
        return spans

    def is_noun(self, name: str) -> bool:
        """Tell whether a noun is a known one, and not just a word that stood where nouns do."""
        return split(name) in self._own.nouns or split(name) in self._shared.nouns

    def _rejoined(self, words: Key) -> list[str]:
        """Mend a label that was heard as two words: "lap top"."""
        own, result = self._own.words, list(words[:1])
        for word in words[1:]:
            if (joined := result[-1] + word) in own and not {result[-1], word} <= own:
                result[-1] = joined
            else:
                result.append(word)
        return result

    def _knows(self, word: str) -> bool:
        return word in self._own.words or word in self._shared.words or word[:1].isdigit()

    def _mend(self, word: str) -> Key:
        if self._knows(color := color_word(word).replace(" ", "")):
            return (color,)
        if is_everyday(word):
            return (word,)
        if word.endswith("ish"):  # "reddish"
            shades = (word[:-3], word[:-4], f"{word[:-3]}e")
            return next(((x,) for x in shades if (x,) in self._shared.qualities), (word,))
        if word.endswith(("ed", "ng")) and any((x,) in self._shared.general for x in stems(word)):
            return (word,)  # "touched" is no slip for "touches"
        near = list(corrections(word, word_lists()["keyboard"]))
        for found in self._likeliest_first(near):
            return (found,)
        halves = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 1))
        return next((pair for pair in halves if all(map(self._is_common, pair))), (word,))

    def _likeliest_first(self, words: list[str]) -> Iterator[str]:
        yield from (word for word in words if word in self._own.words)
        yield from filter(self._is_common, words)
        yield from (word for word in words if len(word) > 4 and word in self._shared.words)

    def _is_common(self, word: str) -> bool:
        return word in self._own.words or (word,) in self._shared.general

    def _breaks_a_label(self, words: list[str], start: int, length: int) -> bool:
        """Tell whether "other side" is really "other side table", or "the robot" one to be seen."""
        own, end = self._own, start + length
        if words[start] == "the" and tuple(words[start + 1 : end]) in own.nouns:
            return True
        return any(
            tuple(words[inner:stop]) in own.nouns
            for inner in range(start + 1, end)
            for stop in range(
                end + 1, min(inner + own.longest.get(words[inner], 0), len(words)) + 1
            )
        )

    def _longest(self, words: list[str], start: int) -> tuple[int, Span]:
        own, shared, first = self._own, self._shared, words[start]
        longest = max(own.longest.get(first, 0), shared.longest.get(first, 0))
        for length in range(min(longest, len(words) - start), 0, -1):
            key = tuple(words[start : start + length])
            found = own.nouns.get(key)
            if not found and (length == 1 or key[:1] not in own.qualities):
                found = shared.nouns.get(key)
            quality = own.qualities.get(key) or shared.qualities.get(key)
            general = own.general.get(key) or shared.general.get(key, ())
            if general and not found and self._breaks_a_label(words, start, length):
                continue
            if found or quality or general:
                in_scene = key in own.nouns or key in own.general
                return length, Span(" ".join(key), general, found, quality, in_scene)
        if number := _NUMBER.fullmatch(first):
            return 1, Span(first, (Word("ordinal" if number[2] else "number", number[1]),))
        return 1, Span(first, () if first[0].isalnum() else (Word("filler", first),))

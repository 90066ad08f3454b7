"""Endless variations of the labelled talk: its phrases swapped about, and spoken less tidily."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from spatial_ref.lexicon.colors import known_colors
from spatial_ref.lexicon.nouns import known_nouns, noun
from spatial_ref.understanding import tags
from spatial_ref.understanding.network import LABEL, PLAIN, VALUE, Token
from spatial_ref.understanding.training.grammar import Grammar
from spatial_ref.understanding.training.notation import Bracket, Word
from spatial_ref.understanding.training.tagging import Example
from spatial_ref.understanding.words import PUNCTUATION, split, without_courtesies

_GRAMMAR_SHARE = 0.3
_LONGEST = 60  # words
_JOINS = ((), ("and",), ("then",), (",", "then"), ("and", "then"), (".",), (",",))
# Labels that are other words too, so that a label's mark alone never makes a noun.
_HOMOGRAPHS = (
    *("can", "top", "light", "stand", "orange", "thing", "object", "person", "robot", "switch"),
    *("watch", "hand", "back", "place", "set", "glass", "water", "book", "side", "row", "square"),
    *("step", "corner", "drink", "rest", "wood", "paper", "plant", "iron", "brush", "ring", "end"),
)

Part = Word | Bracket


class Variation:
    """Draws training examples from some labelled sentences and from the grammar."""

    def __init__(self, talk: Sequence[Bracket], any_words: Sequence[str], seed: int) -> None:
        self._talk, self._any_words, self._draw = talk, any_words, random.Random(seed)
        self._grammar = Grammar(self._draw)
        self._alike: dict[tuple[object, ...], list[Bracket]] = defaultdict(list)
        for parent in (bracket for sentence in talk for bracket in sentence.brackets()):
            for part in parent.parts:
                if isinstance(part, Bracket) and (slot := _slot(part, parent)):
                    self._alike[slot].append(part)
        self._clauses = [
            sentence.parts for sentence in talk if all(x.opening == "{" for x in _inner(sentence))
        ]
        self._names = [split(name) for name in known_nouns()]
        self._colors = [split(color) for color in known_colors()]

    def __iter__(self) -> Iterator[Example]:
        draw = self._draw
        while True:
            if draw.random() < _GRAMMAR_SHARE:
                sentence = self._varied(self._grammar.sentence(), swapping=0.0)
            else:
                sentence = self._varied(self._drawn(), draw.choice((0.0, 0.15, 0.5)))
            found = self._spoken(*sentence.flattened())
            if 0 < len(found.tokens) <= _LONGEST:
                yield found

    def _drawn(self) -> Bracket:
        draw = self._draw
        if draw.random() > 0.12 or not self._clauses:
            return draw.choice(self._talk)
        first, second = draw.choices(self._clauses, k=2)
        join = tuple(map(Word, draw.choice(_JOINS)))
        if isinstance(second[0], Bracket) and PUNCTUATION.isdisjoint(x.text for x in join):
            return Bracket("", (*first, Bracket("{", (*join, *second[0].parts)), *second[1:]))
        return Bracket("", (*first, *join, *second))

    def _varied(self, bracket: Bracket, swapping: float) -> Bracket:
        draw, parts = self._draw, list(bracket.parts)
        for place, part in enumerate(parts):
            if isinstance(part, Bracket):
                others = self._alike.get(_slot(part, bracket))
                if others and draw.random() < swapping:
                    parts[place] = self._varied(draw.choice(others), swapping / 3)
                else:
                    parts[place] = self._varied(part, swapping)
        if bracket.tag == "n" and draw.random() < 0.45:
            parts = self._renamed(parts)
        return Bracket(bracket.opening, tuple(parts))

    def _renamed(self, parts: list[Part]) -> list[Part]:
        """Give a noun another name, now and then one that is no noun at all, as a mishearing is."""
        draw = self._draw
        own = [n for n, x in enumerate(parts) if isinstance(x, Word) and x.tag in ("n", "mod")]
        old, chance = parts[own[-1]], draw.random()
        name = draw.choice(self._names)
        if chance < 0.12:
            name = [draw.choice(self._any_words if chance < 0.08 else _HOMOGRAPHS)]
        elif isinstance(old, Word) and noun(old.text).plural_only:
            name = split(noun(" ".join(name)).plural)
        head = name.index("of", 1) - 1 if "of" in name[1:] else len(name) - 1
        new = [Word(word, "n" if place == head else "mod") for place, word in enumerate(name)]
        if draw.random() < 0.07:  # "the sink tap"
            new[:0] = [Word(word, "mod") for word in draw.choice(self._names) if word != "of"]
        if draw.random() < 0.1:
            new[:0] = [Word(word, "adj") for word in draw.choice(self._colors)]
        return [*parts[: own[0]], *new, *parts[own[-1] + 1 :]]

    def _spoken(self, words: list[Word], heads: list[int]) -> Example:
        """Drop stops and articles, make slips, and mark words as a scene's own would be."""
        draw = self._draw
        dropped = set(PUNCTUATION) if draw.random() < 0.35 else set()
        dropped |= {"the"} if draw.random() < 0.06 else set()
        polite = set(without_courtesies([word.text for word in words]))
        labels = {n for n, word in enumerate(words) if word.tag == "n" and draw.random() < 0.65}
        stray = {draw.choice(_HOMOGRAPHS) for _ in range(4)}
        kept = [
            place
            for place, (text, tag) in enumerate(words)
            if place in heads
            or not (
                place not in polite
                or (not tag and text in dropped)
                # A scene's label of several words is read as its last.
                or (
                    tag == "mod"
                    and heads[place] in labels
                    and heads[place] == place + 1
                    and place % 3
                )
            )
        ]
        tokens = []
        for place in kept:
            text, tag = words[place]
            mark = LABEL if place in labels or text in stray else PLAIN
            if tag == "mod" and draw.random() < 0.35:
                mark = LABEL
            elif tag in ("adj", "attr", "small", "large") and draw.random() < 0.15:
                mark = VALUE
                text = draw.choice(self._any_words) if tag in ("adj", "attr") else text
            if mark == PLAIN and len(text) > 3 and draw.random() < 0.012:
                cut = draw.randrange(1, len(text) - 1)
                text = text[:cut] + text[cut + 1] + text[cut] * draw.randrange(2) + text[cut + 2 :]
            tokens.append(Token(text, mark))
        now = {old: new for new, old in enumerate(kept)}
        return Example(
            tokens, [words[x].tag for x in kept], [now.get(heads[x], heads[x]) for x in kept]
        )


def _inner(bracket: Bracket) -> list[Bracket]:
    return [part for part in bracket.parts if isinstance(part, Bracket)]


def _slot(part: Bracket, parent: Bracket) -> tuple[object, ...]:
    """Return what a bracket shares with those that could stand in its place; nothing for none."""
    own = {x.tag for x in part.parts if isinstance(x, Word)}
    first = part.parts[0]
    if own & {"not", "or", "none"} or (isinstance(first, Word) and first.text in ("and", "but")):
        return ()
    if part.opening == "[" and part.tag == "n":
        last = [x for x in part.parts if isinstance(x, Word) and x.tag == "n"][-1]
        is_bare = isinstance(first, Word) and first.tag in ("n", "mod", "adj")
        is_asked = parent.tag in ("what", "count") and is_bare
        return "[", parent.opening == "(", noun(last.text).plural_only, is_asked
    if part.opening == "(" and _inner(part) and part.tag in tags.RELATIONS:
        if parent.opening == "[" and part.tag not in ("of", "from", "but"):
            return ("(", "[")
        return "(", parent.tag, part.tag in ("from", "to", "using", "via", "of") and part.tag
    return ()

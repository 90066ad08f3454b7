"""Reading labelled talk, in the notation of docs/talk-notation.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.understanding import tags
from spatial_ref.understanding.words import split

ROOT = -1

_PIECE = re.compile(r"[\[\](){}]|[^\s\[\](){}]+")
_TAGGED = re.compile(r"(.+?)/([a-z_]+)(\W*)")
_CLOSING = {"{": "}", "[": "]", "(": ")"}
# The tags that can head each bracket, the first choice first.
_HEADS = {
    "{": (tags.ACTS,),
    "[": (tags.NOUNS, (*tags.MODIFIERS, *tags.COMPARISONS)),
    "(": ((*tags.RELATIONS, *tags.STANDARDS), tags.COMPARISONS, ("adj", "use", "nth")),
}


class Word(NamedTuple):
    """A word and its part."""

    text: str
    tag: str = tags.IDLE


@dataclass(frozen=True)
class Bracket:
    """Words and further brackets. A whole sentence has no opening sign and no head."""

    opening: str
    parts: tuple["Word | Bracket", ...]

    @property
    def head(self) -> int | None:
        """The place of the head word among the parts."""
        for allowed in _HEADS.get(self.opening, ()):
            found = [
                n for n, x in enumerate(self.parts) if isinstance(x, Word) and x.tag in allowed
            ]
            if found:
                return found[-1]
        return None

    @property
    def tag(self) -> str:
        """The head word's tag."""
        word = self.parts[self.head] if self.head is not None else None
        return word.tag if isinstance(word, Word) else tags.IDLE

    def brackets(self) -> Iterator["Bracket"]:
        """Yield this bracket and all within it."""
        yield self
        for part in self.parts:
            if isinstance(part, Bracket):
                yield from part.brackets()

    def flattened(self) -> tuple[list[Word], list[int]]:
        """Return the words, and for each the place of the word that it belongs to."""
        words: list[Word] = []
        heads: list[int] = []

        def add(bracket: Bracket) -> list[int]:
            members, head = [], bracket.head
            for part in bracket.parts:
                if isinstance(part, Word):
                    members.append(len(words))
                    words.append(part)
                    heads.append(ROOT)
                else:
                    members += add(part)
            if head is None:
                return members
            for member in members:
                heads[member] = ROOT if member == members[head] else members[head]
            return [members[head]]

        add(self)
        return words, heads


def read_sentence(line: str) -> Bracket:
    """Return the sentence that one line of the notation gives."""
    open_brackets: list[tuple[str, list[Word | Bracket]]] = [("", [])]
    for piece in _PIECE.findall(line):
        if piece in _CLOSING:
            if piece == "{" and len(open_brackets) > 1:
                raise SpatialRefError("a clause cannot stand inside a bracket")
            open_brackets.append((piece, []))
        elif piece in _CLOSING.values():
            opening, parts = open_brackets.pop()
            if _CLOSING.get(opening) != piece:
                raise SpatialRefError(f"{piece} closes no bracket of its kind")
            open_brackets[-1][1].append(_checked(Bracket(opening, tuple(parts))))
        else:
            open_brackets[-1][1].extend(_words(piece))
    if len(open_brackets) > 1:
        raise SpatialRefError(f"{open_brackets[-1][0]} is never closed")
    return _checked(Bracket("", tuple(open_brackets[0][1])))


def _words(piece: str) -> list[Word]:
    """One typed word can be several: "t-shirt", "desk's"."""
    match = _TAGGED.fullmatch(piece)
    text, tag, stops = match.groups() if match else (piece, tags.IDLE, "")
    if tag not in tags.TAGS:
        raise SpatialRefError(f"unknown tag {tag!r}. {suggestion(tag, tags.TAGS)}")
    words = [Word(each) for each in split(text)]
    named = len(words) - (words[-1:] == [Word("s")] and len(words) > 1)
    for place, word in enumerate(words[:named]):
        if tag in ("n", "mod", "adj"):
            words[place] = Word(word.text, "mod" if tag == "n" and place < named - 1 else tag)
        elif not place:
            words[place] = Word(word.text, tag)
    return words + [Word(each) for each in split(stops)]


def _checked(bracket: Bracket) -> Bracket:
    own = [part.tag for part in bracket.parts if isinstance(part, Word)]
    if bracket.opening and bracket.head is None:
        raise SpatialRefError(f"a {bracket.opening} has no head word")
    for opening, (first_choice, *_) in _HEADS.items():
        found = [tag for tag in own if tag in first_choice and tag != "unk"]
        if len(found) > (opening == bracket.opening):
            raise SpatialRefError(f"the word tagged {found[-1]!r} needs a {opening} of its own")
    return bracket

"""Running grammar.lark over tagged words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer

from spatial_ref.understanding.parser.word import DETERMINERS, NOUNS, QUALITIES, Word

_TERMINALS = {
    **dict.fromkeys(DETERMINERS, "DETERMINER"),
    **dict.fromkeys(QUALITIES, "QUALITY"),
    **dict.fromkeys(NOUNS, "NOUN"),
    "pronoun": "PRONOUN",
    "link": "LINK",
}
_JOINTS = {"that": "THAT", "and": "AND", "plus": "PLUS", "not": "NOT"}


@dataclass
class Node:
    """The words up to a noun, and what follows it."""

    words: list[Word]
    tails: list[Tail]

    def values(self, *kinds: str) -> list[str]:
        return [word.value for word in self.words if word.kind in kinds]


@dataclass
class Link:
    """A preposition and its objects."""

    name: str  # several are joined by "+"
    objects: list[Node]


@dataclass
class Negation:
    negated: Node | Link | None


Tail = Node | Link | Negation
Piece = Tail | Word


class _Builder(Transformer[Token, list[Piece]]):
    def start(self, children: list[Any]) -> list[Piece]:
        return [child.value if isinstance(child, Token) else child for child in children]

    def nominal(self, children: list[Token]) -> list[Word]:
        return [child.value for child in children]

    def phrase(self, children: list[Any]) -> Node:
        words, *tails = children
        if tails and isinstance(tails[-1], list):
            tails[-1:] = tails[-1]
        return Node(words, tails)

    def link(self, children: list[Any]) -> Link:
        return Link(children[0].value.value, [x for x in children if isinstance(x, Node)])

    def relative(self, children: list[Any]) -> list[Tail]:
        return [child for child in children if not isinstance(child, Token)]

    def negation(self, children: list[Any]) -> Negation:
        return Negation(children[1] if len(children) > 1 else None)


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", transformer=_Builder())


def pieces(words: Iterable[Word]) -> list[Piece]:
    """Group words into phrases, links and negations; the words between them stay as they are."""
    parser = _parser().parse_interactive("")
    for word in words:
        terminal = _JOINTS.get(word.value) if word.kind == "joint" else _TERMINALS.get(word.kind)
        token = Token(terminal or "MARK", word.value)
        token.value = word
        parser.feed_token(token)
    result: list[Piece] = parser.feed_token(Token("$END", ""))
    return result

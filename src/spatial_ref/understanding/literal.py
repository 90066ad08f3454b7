"""Reading a phrase exactly as the robot would mean it, with the domain graph's own meanings.

This is what makes `resolve(describe(x))` be x: the phrase is turned back into the subgraph that
the search tested, and matched in the same way.
"""

import math
from collections.abc import Sequence
from functools import cache, reduce
from operator import or_

from spatial_ref.generation.realiser import words
from spatial_ref.meaning.edges import ATTRIBUTE_OF, CONVERSE, NEGATION, Link, Selector
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.meaning.matching import Join, distinct_matches, reach
from spatial_ref.scene.model import Scene
from spatial_ref.understanding.parser.discourse import parse
from spatial_ref.understanding.parser.tree import (
    ROBOT,
    Constraint,
    Not,
    Phrase,
    Position,
    Quality,
    Relation,
)
from spatial_ref.understanding.parser.vocabulary import Vocabulary

_Form = tuple[str, int, str | None, bool]
_MOST_NODES = 8  # no description has more, and matching different objects to them is not linear
_MOST_PAIRS = 100  # of landmarks for "between", each of which is tested on every object


class _NotLiteral(Exception):
    """The robot would not say this."""


def literal_matches(
    domain: DomainGraph, vocabulary: Vocabulary, phrase: Phrase, said_back: bool
) -> int | None:
    """Return the objects that a phrase fits, or None if it is not in the robot's language.

    `said_back`: it is worded as the robot would, so "you" and "me" may be the robot's pronouns.
    """
    reading = _Reading(domain, vocabulary, said_back)
    try:
        reading.add(phrase)
    except _NotLiteral:
        return None
    return distinct_matches(domain, reading.sets, sorted(reading.joins))


def is_searchable(landmarks: Sequence[int]) -> bool:
    """Tell whether the graph can quickly test a relation to these sets of landmarks."""
    return len(landmarks) < 2 or math.prod(map(int.bit_count, landmarks)) <= _MOST_PAIRS


class _Reading:
    def __init__(self, domain: DomainGraph, vocabulary: Vocabulary, said_back: bool) -> None:
        self._domain, self._stated, self._said_back = domain, vocabulary.stated, said_back
        self._scale_of: dict[Constraint, str] = {
            Quality(*fact): scale for scale, facts in self._stated.items() for fact in facts
        }
        self.sets: list[int] = []
        self.joins: list[Join] = []

    def add(self, phrase: Phrase) -> int:
        """Add a node for a phrase, and those of its landmarks. Return its number."""
        domain, node = self._domain, len(self.sets)
        if phrase.plural or phrase.refers_back or node >= _MOST_NODES:
            raise _NotLiteral
        bits = domain.having("type", phrase.noun or "") if phrase.named else domain.everything
        self.sets.append(bits)
        selectors = []
        for each in sorted(_flattened(phrase), key=lambda each: each in self._scale_of):
            match each:
                case Quality(attribute, value) if (
                    each in self._scale_of and not bits & domain.having(attribute, value)
                ):
                    # None of these is called small, so their boxes tell.
                    selectors.append(self._selector(Position(self._scale_of[each])))
                case Quality(attribute, value) if attribute != "id":
                    bits &= domain.having(attribute, value)
                case Position(scale, 0, None, None, None) if bits & self._called(scale):
                    bits &= self._called(scale)
                case Position():
                    selectors.append(self._selector(each))
                case Relation(names, landmarks):
                    bits &= self._joined(node, names, landmarks)
                case Not(Phrase(None, (Relation((name,), (landmark,)),))):
                    bits &= self._joined(node, (name,), (landmark,), NEGATION)
                case _:
                    raise _NotLiteral
        self.sets[node] = domain.select(selectors, bits)
        return node

    def _called(self, scale: str) -> int:
        """Return the objects that the scene itself calls large, or left."""
        return reduce(or_, (self._domain.having(*x) for x in self._stated.get(scale, ())), 0)

    def _joined(
        self, node: int, link: Link, landmarks: tuple[Phrase, ...], prefix: str = ""
    ) -> int:
        known = all(name.removeprefix(CONVERSE) in words()["relations"] for name in link)
        if not known or any("between" in name for name in link) != (len(landmarks) == 2):
            raise _NotLiteral
        join = Join(node, (prefix + link[0], *link[1:]), tuple(map(self.add, landmarks)))
        if not is_searchable([self.sets[child] for child in join.children]):
            raise _NotLiteral
        self.joins.append(join)
        return reach(self._domain, join, self.sets)

    def _selector(self, position: Position) -> Selector:
        name = _selector_names().get(_form(position))
        scene = self._domain.scene
        # The robot's "you" is the person and the person's is the robot. Only where one of the two
        # has no place in the scene can a pronoun be the robot's own, said back.
        absent = not (scene.robot if position.party == ROBOT else scene.person)
        if name is None or position.than or (position.party and not (absent and self._said_back)):
            raise _NotLiteral
        anchor = None
        if position.anchor:
            bits = self._domain.having("type", position.anchor.noun or "")
            for quality in position.anchor.split(position.anchor.trailing)[0].qualities:
                bits &= self._domain.having(quality.attribute, quality.value)
            if bits.bit_count() != 1:
                raise _NotLiteral
            anchor = bits.bit_length() - 1
        return Selector(name, position.rank if position.rank > 1 else 0, anchor)


def _flattened(phrase: Phrase) -> list[Constraint]:
    """The robot names an anchor by its type and colour: what follows is about the noun before."""
    found = list(phrase.constraints)
    for each in found:
        if isinstance(each, Position) and each.anchor:
            name, following = each.anchor.split(each.anchor.trailing)
            found += (*(x for x in name.constraints if not isinstance(x, Quality)), *following)
    return found


def _form(position: Position) -> _Form:
    return position.scale, min(position.rank, 2), position.party, position.anchor is not None


@cache
def _selector_names() -> dict[_Form, str]:
    """Learn which selector each position stands for, by parsing the realiser's own forms."""
    vocabulary, names = Vocabulary(Scene()), {}
    for name, forms in words()["selectors"].items():
        ordinal = words()["ordinals"][1] if forms.get("after", "").startswith("from") else ""
        anchor = "the table" if ATTRIBUTE_OF[name] == "proximity" else ""
        for slot, form in forms.items():
            said = f"{form} one" if slot in ("before", "joined") else f"one {form}"
            (target,) = parse(f"the {ordinal} {said} {anchor}", vocabulary).targets
            (position,) = target.constraints
            assert isinstance(position, Position)
            names[_form(position)] = name
    return names

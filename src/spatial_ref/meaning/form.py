"""What a description says, shaped like the noun phrase that will say it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from spatial_ref.meaning.edges import CONVERSE, Edge, Link, Selector
from spatial_ref.scene.model import Fact


@dataclass(slots=True)
class Phrase:
    """One object and what is said of it. Selectors apply last, in their order."""

    referent: int
    properties: list[Edge] = field(default_factory=list)
    relations: list[tuple[Link, tuple["Phrase", ...]]] = field(default_factory=list)
    selectors: list[Selector] = field(default_factory=list)
    anchor: "Phrase | None" = None  # names the landmark of the last selector
    definite: bool = True  # whether the words around it leave one object that it can be
    repeated: bool = False  # an earlier noun of the description has the same words

    def facts(self, ids: Sequence[str]) -> Iterator[Fact]:
        """Yield the facts that the phrase states, the referent's own first."""
        me = ids[self.referent]
        for edge in self.properties:
            yield me, edge.attribute, edge.value
        for selector in self.selectors:
            if selector.anchor is None:
                yield me, selector.attribute, selector.label
            else:
                yield me, selector.label, ids[selector.anchor]
        if self.anchor:
            yield from self.anchor.facts(ids)
        for link, landmarks in self.relations:
            first, last = ids[landmarks[0].referent], ids[landmarks[-1].referent]
            for label in link:
                if label.startswith(CONVERSE):
                    yield first, label.removeprefix(CONVERSE), me
                else:
                    yield me, label, first if len(landmarks) == 1 else (first, last)
            for landmark in landmarks:
                yield from landmark.facts(ids)

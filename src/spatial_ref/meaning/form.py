"""The logical form: what the search emits, the realiser words and the parser returns.

"The red mug next to the laptop" is

    Entity("mug", (Property("color", "red"),), (Relation(("next_to",), (Entity("laptop"),)),))
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from spatial_ref.meaning.edges import CONVERSE, Link, Selector
from spatial_ref.scene.model import Fact

# What a pronoun stands for. The two parties also say whose view a word takes.
IT, PERSON, ROBOT, SOMEONE = "it", "person", "robot", "someone"
ONE = "one"  # as a noun: of the kind that was just talked about


class Property(NamedTuple):
    """Something that an object is: red, wooden, open."""

    attribute: str  # empty where the words leave it open
    value: str
    denied: bool = False
    otherwise: bool = False  # an alternative to the property before: "red or blue"


class Relation(NamedTuple):
    """Where an object is, going by one landmark or, for "between", two."""

    link: Link  # "on", "not_on", or turned round "has_on"; several if all hold of one landmark
    landmarks: tuple["Entity", ...]
    view: str = ""  # PERSON or ROBOT, if the words say whose left
    otherwise: bool = False
    is_hint: bool = False  # only suggested by the context, so never contradicted
    text: str = ""  # the person's words for it


class Comparison(NamedTuple):
    """A word that picks from what the rest of its entity fits: "leftmost", "second largest"."""

    name: str
    rank: int = 0  # of an ordinal: 2 for "second"
    anchor: "Entity | None" = None  # the window of "closest to the window"
    view: str = ""
    denied: bool = False
    standard: "Entity | None" = None  # the book of "bigger than the book"
    measured: str = ""  # against the standard: "than", "as", or "than_to" for a second anchor
    count: int = 0  # type: ignore[assignment]  # how many it picks: "the two leftmost"


class Entity(NamedTuple):
    """One thing or several, and all that is said of it."""

    noun: str = ""  # empty for "thing"
    properties: tuple[Property, ...] = ()
    relations: tuple[Relation, ...] = ()
    comparisons: tuple[Comparison, ...] = ()
    quantifier: str = "the"  # or "a", "any", "all", "none", "this"
    referent: int = -1  # the object that the search described
    remembered: bool = False  # its relations are as they were last seen
    count: int = 0  # type: ignore[assignment]  # "two mugs"
    exactly: bool = False  # "only two"
    plural: bool = False
    other: bool = False  # not the one that was just talked about
    pronoun: str = ""
    among: tuple[str, ...] | None = None  # the ids that it is known to be one of
    excluded: tuple["Entity", ...] = ()  # "but the red one"
    uses: tuple[str, ...] = ()  # "something to write with"
    unknown: tuple[str, ...] = ()  # words of it that were not understood
    text: str = ""  # the person's words for it

    @property
    def name(self) -> str:
        """The noun, unless it names nothing by itself."""
        return "" if self.noun == ONE else self.noun

    @property
    def is_bare(self) -> bool:
        """Whether nothing is said of it beyond its noun."""
        said = (self.properties, self.relations, self.comparisons, self.excluded, self.uses)
        return not any(said)

    @property
    def is_empty(self) -> bool:
        """Whether its words could mean any object at all."""
        return self.is_bare and not self.name and self.among is None

    @property
    def is_several(self) -> bool:
        """Whether it means more than one object."""
        return self.plural or self.count > 1 or self.quantifier == "all"

    @property
    def landmarks(self) -> list["Entity"]:
        """The entities that its own conditions name."""
        compared = (x for each in self.comparisons for x in (each.anchor, each.standard) if x)
        return [*(x for each in self.relations for x in each.landmarks), *compared]

    def entities(self) -> Iterator["Entity"]:
        """Yield this entity and all within it."""
        yield self
        for each in (*self.landmarks, *self.excluded):
            yield from each.entities()

    def with_landmarks(self, change: Callable[["Entity"], "Entity"]) -> "Entity":
        """Return this entity with each of those directly within it changed."""
        if not (self.relations or self.comparisons or self.excluded):
            return self
        comparisons = (
            x._replace(
                anchor=x.anchor and change(x.anchor), standard=x.standard and change(x.standard)
            )
            for x in self.comparisons
        )
        return self._replace(
            relations=tuple(
                x._replace(landmarks=tuple(map(change, x.landmarks))) for x in self.relations
            ),
            comparisons=tuple(comparisons),
            excluded=tuple(map(change, self.excluded)),
        )

    def joined(self, more: "Entity") -> "Entity":
        """Return this entity with all that is said of another."""
        return self._replace(
            noun=self.name or more.name or self.noun,
            properties=tuple(dict.fromkeys(self.properties + more.properties)),
            relations=self.relations + more.relations,
            comparisons=self.comparisons + more.comparisons,
            among=more.among if self.among is None else self.among,
            excluded=self.excluded + more.excluded,
            uses=self.uses + more.uses,
            unknown=self.unknown + more.unknown,
        )

    def facts(self, ids: Sequence[str]) -> Iterator[Fact]:
        """Yield the facts that the search's entity states, the referent's own first."""
        me = ids[self.referent]
        if self.noun:
            yield me, "type", self.noun
        for each in self.properties:
            yield me, each.attribute, each.value
        for comparison in self.comparisons:
            selector = Selector(comparison.name, comparison.rank)
            if comparison.anchor is None:
                yield me, selector.attribute, selector.label
            else:
                yield me, selector.label, ids[comparison.anchor.referent]
                yield from comparison.anchor.facts(ids)
        for link, landmarks, *_ in self.relations:
            first, last = ids[landmarks[0].referent], ids[landmarks[-1].referent]
            for label in link:
                if label.startswith(CONVERSE):
                    yield first, label.removeprefix(CONVERSE), me
                else:
                    yield me, label, first if len(landmarks) == 1 else (first, last)
            for landmark in landmarks:
                yield from landmark.facts(ids)


class Clause(NamedTuple):
    """One thing that a person does with words: an order's step, a question, a remark."""

    act: str  # one of understanding/tags.py; empty for a bare phrase
    verb: str = ""  # the person's own
    objects: tuple[Entity, ...] = ()
    destination: tuple[Relation, ...] = ()
    claim: Entity | None = None  # what "is the mug ...?" asks of it
    tool: Entity | None = None
    excluded: tuple[Entity, ...] = ()  # "not the blue one"
    either: bool = False  # the objects are alternatives
    unknown: tuple[str, ...] = ()  # words outside any entity that were not understood
    is_unsure: bool = False  # whether it is an order at all

    def with_entities(self, change: Callable[[Entity], Entity]) -> "Clause":
        """Return this clause with each of its own entities changed."""
        return self._replace(
            objects=tuple(map(change, self.objects)),
            destination=Entity(relations=self.destination).with_landmarks(change).relations,
            claim=self.claim and change(self.claim),
            tool=self.tool and change(self.tool),
            excluded=tuple(map(change, self.excluded)),
        )


class Utterance(NamedTuple):
    """One reading of what a person said."""

    clauses: tuple[Clause, ...] = ()
    view: str = ""  # "from your side"
    facing: Entity | None = None  # "facing the counter"
    follows: bool = False  # it opens as "and the shelf?" does
    log_probability: float = 0.0  # against the likeliest reading

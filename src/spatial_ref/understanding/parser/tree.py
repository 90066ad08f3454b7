"""What an utterance means, before any scene is consulted."""

from __future__ import annotations

from dataclasses import dataclass, replace

from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT

THING = "*"  # the noun of "the red one" and "anything"; no label can be mistaken for it
PERSON, ROBOT = "person", "robot"
IT = "it"
SIZES = frozenset({"large", "small", "medium", "tall", "short", "long", "wide", "narrow"})
OPPOSITE = {"left": "right", "top": "bottom", "upper": "lower", "front": "back", "near": "far"}
OPPOSITE |= {"middle": "edge", "large": "small", "tall": "short", "wide": "narrow"}
OPPOSITE |= {second: first for first, second in OPPOSITE.items()}

# "The left of the desk" may be a part of its top or the space beside it.
PART_OF_SCALE = {
    "left": "left_of",
    "right": "right_of",
    "front": "front_of",
    "near": "front_of",
    "back": "back_of",
    "far": "back_of",
    "top": "top_of",
    "upper": "top_of",
    "bottom": "bottom_of",
    "lower": "bottom_of",
    "middle": "middle_of",
    "corner": "corner_of",
    "edge": "edge_of",
}
SCALE_OF_PART = {part: scale for scale, part in reversed(PART_OF_SCALE.items())}


@dataclass(frozen=True)
class Quality:
    """A colour, an id, or the value of any other attribute."""

    attribute: str
    value: str


@dataclass(frozen=True)
class Relation:
    """Relations to one and the same landmark, or to two for between."""

    names: tuple[str, ...]  # nearly always one; "has_on" is "with ... on it"
    landmarks: tuple[Phrase, ...]


@dataclass(frozen=True)
class Position:
    """Where on a scale the object lies: "on your left", "large", "second closest to me"."""

    scale: str  # empty for a bare ordinal: "the second one"
    rank: int = 0  # 0 somewhere towards that end, 1 the very end, 2 the second from it, ...
    party: str | None = None  # whose side is meant, or from whom distance is measured
    anchor: Phrase | None = None  # from what distance is measured
    than: Phrase | None = None  # what the object exceeds: "bigger than the laptop"


@dataclass(frozen=True)
class Among:
    """One of a set: "of the two cubes", "in the group on the left"."""

    members: Phrase


@dataclass(frozen=True)
class Not:
    """Whatever the phrase does not fit."""

    phrase: Phrase


@dataclass(frozen=True)
class Either:
    """Whatever one of the phrases fits."""

    choices: tuple[Phrase, ...]


Constraint = Quality | Relation | Position | Among | Not | Either


@dataclass(frozen=True)
class Phrase:
    """A noun phrase. Without a noun it is a predicate: "on the table", "closest to me"."""

    noun: str | None = None
    constraints: tuple[Constraint, ...] = ()
    plural: bool = False
    count: int | None = None
    other: bool = False  # "the other one"
    refers_back: bool = False  # "it", "that mug", "the group"
    indefinite: bool = False
    trailing: int = 0  # how many of the constraints, counted from the last, follow the noun

    @property
    def named(self) -> bool:
        """Whether it says what kind of thing it is."""
        return self.noun not in (None, THING)

    @property
    def qualities(self) -> tuple[Quality, ...]:
        return tuple(each for each in self.constraints if isinstance(each, Quality))

    @property
    def positions(self) -> list[Position]:
        return [each for each in self.constraints if isinstance(each, Position)]

    @property
    def denials(self) -> list[Phrase]:
        return [each.phrase for each in self.constraints if isinstance(each, Not)]

    @property
    def colors(self) -> list[str]:
        return [each.value for each in self.qualities if each.attribute == "color"]

    @property
    def landmarks(self) -> list[Phrase]:
        return [
            x for each in self.constraints if isinstance(each, Relation) for x in each.landmarks
        ]

    @property
    def empty(self) -> bool:
        """Whether it would fit anything at all, as "it" and "the one" do."""
        return not self.named and not self.constraints

    @property
    def is_bare_group(self) -> bool:
        """Whether it says only that things stand together: "the cluster", "the row"."""
        return self.constraints in ((TOGETHER,), (LINED_UP, TOGETHER))

    @property
    def has_bare_side(self) -> bool:
        """Whether it says left, behind, nearest or the like, without saying from whose view."""
        return any(map(_has_bare_side, self.constraints))

    def with_constraints(self, *more: Constraint) -> Phrase:
        return replace(self, constraints=(*self.constraints, *more))

    def split(self, count: int) -> tuple[Phrase, tuple[Constraint, ...]]:
        """Return the phrase without its last constraints, and those."""
        kept = len(self.constraints) - count
        rest = replace(self, constraints=self.constraints[:kept], trailing=self.trailing - count)
        return rest, self.constraints[kept:]

    def merged(self, later: Phrase) -> Phrase:
        """Return one phrase for two that are said of the same object."""
        return replace(
            self.with_constraints(*(x for x in later.constraints if x not in self.constraints)),
            noun=self.noun if self.named else later.noun or self.noun,
            count=self.count or (later.count if self.plural else None),
        )


def _has_bare_side(constraint: Constraint) -> bool:
    match constraint:
        case Position(scale, party=None, anchor=None):
            return scale in ("left", "right", "front", "back", "near", "far")
        case Relation(names, landmarks):
            seen = any(name.endswith(VIEW_DEPENDENT) for name in names)
            return seen or any(landmark.has_bare_side for landmark in landmarks)
        case Position(anchor=Phrase() as inner) | Not(inner) | Among(inner):
            return inner.has_bare_side
    return False


PRONOUN = Phrase(THING, refers_back=True)
TOGETHER = Position("together")
LINED_UP = Position("lined_up")


@dataclass(frozen=True)
class Utterance:
    """What the speaker wants, and of which objects."""

    act: str | None = None  # a question such as "where", an answer such as "yes", or "forbid"
    targets: tuple[Phrase, ...] = ()  # several for "the mug and the plate"
    claim: Phrase | None = None  # what "is the mug ...?" asks about the target
    excluded: tuple[Phrase, ...] = ()  # "not the red one", where nothing else is asked for
    denies: bool = False  # it opens with "no"
    view: str | None = None  # the party whose sides it speaks of, if it says
    unknown: tuple[str, ...] = ()  # words within a phrase that were not understood
    unclear: int = 0  # parts that could not be placed, such as a "not" that negates nothing
    passed: tuple[str, ...] = ()  # ordinary words outside any phrase, which were passed over
    slips: int = 0  # corrected words
    meanings: frozenset[str] = frozenset()  # of all its words
    elliptic: bool = False  # its noun is left out, as in "the red one" and "red"
    follows: bool = False  # it opens with "and" or "what about"
    direct: bool = False  # "directly behind": the first thing in that direction
    in_own_words: bool = False  # nothing but a phrase, in the words that the robot uses

    @property
    def commanded(self) -> bool:
        """Whether it has a verb that asks for an object."""
        return not self.meanings.isdisjoint(("take", "move", "go"))

    @property
    def doubtful(self) -> bool:
        """Whether a part that may matter was not understood."""
        return bool(self.unknown or self.unclear)

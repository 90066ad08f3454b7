"""The edges of the domain graph, and the labels that they carry."""

from functools import cache
from typing import NamedTuple

# Labels built on a preposition. The table `has_on` the mug that is `on` it.
CONVERSE = "has_"
NEGATION = "not_"

ROOM = "room"  # the attribute of the room that a thing is in
HELD = "held"  # the state of a thing in the robot's gripper
SUPPORTS = ("on", "in")  # the relations to what holds a thing

# The labels that hold between an object and one and the same landmark; nearly always one.
Link = tuple[str, ...]


@cache
def converse_of(label: str) -> Link:
    """Return the link that holds the other way round."""
    return (label.removeprefix(CONVERSE) if label.startswith(CONVERSE) else CONVERSE + label,)


class Edge(NamedTuple):
    """Something that can be said of an object: a property (a loop) or a relation."""

    attribute: str  # what costs call it: "type", "color", "relation", "converse", "place", ...
    value: str  # "mug", "red", "on", "has_on", "corner_of", ...
    landmarks: tuple[int, ...] = ()
    awkwardness: float = 0.0  # from 0 for an ideal landmark to about 1 for a barely usable one
    given: bool = False  # stated in the scene, not seen in its boxes


class Selector(NamedTuple):
    """A word that picks from the objects that the rest of its noun phrase fits."""

    name: str  # "leftmost", "large", "from_top", "closest_to", ...
    rank: int = 0  # of an ordinal: 2 for "second"
    anchor: int | None = None  # the landmark of "closest to the window"

    @property
    def label(self) -> str:
        """The name with its rank, as a fact gives it: "from_top_2"."""
        return f"{self.name}_{self.rank}" if self.rank else self.name

    @property
    def attribute(self) -> str:
        """What costs call this kind of selector."""
        return ATTRIBUTE_OF[self.name]

    @property
    def stage(self) -> int:
        """Selectors apply in this order however they are said: "top left" is left of the tops."""
        return _STAGES.get(self.name, LAST_STAGE)

    @property
    def spans_rooms(self) -> bool:
        """Whether things in different rooms can be compared by it, as by their sizes."""
        return ATTRIBUTE_OF.get(self.name) in ("size", "proximity") or self.name in _BY_REACH


_BY_REACH = ("nearest", "farthest", "longest", "widest", "narrowest")
ROBOTS_SIDES = ("my_left", "my_right", "ahead_me", "behind_me")
PERSONS_SIDES = ("your_left", "your_right", "ahead_you", "behind_you")
SELECTORS = {
    "size": ("large", "small", "largest", "smallest", "tall", "short", "tallest", "shortest"),
    "height": ("top", "bottom", "upper", "lower", "highest", "lowest"),
    "side": ("left", "right", "leftmost", "rightmost", *ROBOTS_SIDES, *PERSONS_SIDES),
    "distance": ("nearest", "farthest", "nearest_me", "farthest_me", "front", "back"),
    "ordinal": ("middle", "from_top", "from_bottom", "from_left", "from_right"),
    "proximity": ("closest_to", "farthest_from", "counted_from"),
}
ATTRIBUTE_OF = {name: attribute for attribute, names in SELECTORS.items() for name in names}

LAST_STAGE = 3
_STAGES = {
    **dict.fromkeys(("large", "small", "tall", "short"), 0),
    **dict.fromkeys(("top", "bottom", "upper", "lower", "front", "back"), 1),
    **dict.fromkeys(("middle", "from_top", "from_bottom"), 2),
}

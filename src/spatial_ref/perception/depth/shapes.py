"""What is known of a kind of thing before it is seen: its usual size, and how it stands."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

from spatial_ref.lexicon.labels import CACHED_LABELS
from spatial_ref.lexicon.nouns import noun
from spatial_ref.resources import shipped_yaml

_LARGEST = 2.0  # times the usual size


@dataclass(frozen=True)
class Shape:
    """The traits of a kind. `shapes.yaml` says which kinds have which."""

    size: tuple[float, float, float] | None = None  # metres: length, breadth and height
    top: bool = False  # is known by its level top: a table
    standing: bool = False  # stands on the floor
    seat: bool = False  # is solid only half way up, and may show nothing but its back
    round: bool = False  # is as deep as it is wide
    loose: bool = False  # lies any way up, or varies too much for a hidden side to be guessed
    flat: bool = False  # may be too thin to stand out from what it lies or hangs on
    hung: bool = False  # may be on a wall
    clothed: bool = False  # has no colour of its own
    stacked: bool = False  # one detection may cover several tops, as of shelves

    @property
    def longest(self) -> float:
        """The greatest extent in any direction that one of this kind can have."""
        return _LARGEST * max(self.size) if self.size else math.inf

    @property
    def widest(self) -> float:
        """The same for its footprint."""
        if self.size is None or self.loose:
            return self.longest
        return (1.5 if self.standing and not self.top else _LARGEST) * math.hypot(*self.size[:2])


@lru_cache(CACHED_LABELS)
def shape_of(label: str) -> Shape:
    """Look a label up by its name, and then by its more general nouns."""
    word, table = noun(label), _table()
    return next((table[name] for name in (word.name, *word.kinds) if name in table), Shape())


@cache
def _table() -> dict[str, Shape]:
    return {
        noun(name).name: Shape(_size(size), **dict.fromkeys(group["traits"], True))
        for group in shipped_yaml("perception/depth/shapes.yaml")
        for name, size in group["sizes"].items()
    }


def _size(sides: list[str]) -> tuple[float, float, float] | None:
    return (float(sides[0]), float(sides[1]), float(sides[2])) if sides else None

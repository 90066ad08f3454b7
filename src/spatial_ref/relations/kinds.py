"""What kind of thing a label names, as far as that changes the meaning of its box."""

from dataclasses import dataclass, fields
from functools import cache, lru_cache

from spatial_ref.lexicon.nouns import known_nouns, noun
from spatial_ref.resources import shipped_yaml


@dataclass(frozen=True)
class Kind:
    """The traits of a type of object. `kinds.yaml` says which types have which."""

    known: bool = False  # in the lexicon: without other traits it is solid, and holds nothing
    structure: bool = False  # floor, wall or ceiling
    floor: bool = False
    ceiling: bool = False
    opening: bool = False  # is set into a wall, so belongs to the rooms on both sides
    covering: bool = False  # lies flat beneath other things: a rug, a mat
    part: bool = False  # belongs to the furniture whose box it is in: a drawer, a knob
    inset: bool = False  # is "in" that furniture: a drawer, a shelf, a built-in sink
    fixed: bool = False  # is part of the building, so rests on no furniture: a window, a cabinet
    hung: bool = False  # usually hangs on a wall: a painting, a switch
    furniture: bool = False  # stands on the floor, so is not held within another's box
    surface: bool = False  # has a top that things are put on
    legs: bool = False  # has room beneath it, within its box
    cradle: bool = False  # carries things lower than its top: a sofa, a bookcase, a desk's hutch
    shelves: bool = False  # what it carries is also "in" it
    panel: bool = False  # things hang flat on it: a wall, a door, a board
    rail: bool = False  # things hang on it
    container: bool = False
    open: bool = False  # a container with no top to put things on: a bowl
    closed: bool = False  # a container that hides its contents: a fridge
    round: bool = False  # leaves the corners of its box empty: a plate
    bent: bool = False  # may go round a corner, if its box is deep enough: a counter, a sofa
    control: bool = False  # belongs to an appliance, whatever that is built into: a knob
    seat: bool = False
    sitter: bool = False  # can be "at" something: a chair, a person
    station: bool = False  # is sat or worked at: a table, a counter
    fronted: bool = False  # has a front of its own: a sofa, a screen
    focus: bool = False  # seats are turned towards it
    spreads: bool = False  # stands in a container narrower than itself: a flower
    leans: bool = False  # thin or long, so it is stood against things: a board, a broom


_BITS = {trait.name: 1 << place for place, trait in enumerate(fields(Kind))}


@lru_cache(maxsize=4096)
def kind(label: str) -> Kind:
    """Look a label up by its name, then its more general nouns, then its head noun."""
    word = noun(label)
    table = _table()
    names = (word.name, *word.kinds, word.head)
    listed = next((table[name] for name in names if name in table), None)
    return listed or Kind(known=not _everyday().isdisjoint(names))


@cache
def trait_bits(*traits: str) -> int:
    """Return the named traits as a bit mask."""
    return sum(_BITS[trait] for trait in traits)


@lru_cache(maxsize=4096)
def kind_bits(label: str) -> int:
    """Return a label's traits as a bit mask."""
    return trait_bits(*(trait for trait, has in vars(kind(label)).items() if has))


@cache
def _table() -> dict[str, Kind]:
    table = {}
    for group in shipped_yaml("relations/kinds.yaml"):
        traits = Kind(known=True, **dict.fromkeys(group["traits"], True))
        table.update(dict.fromkeys(group["nouns"], traits))
    return table


@cache
def _everyday() -> frozenset[str]:
    return frozenset(known_nouns())

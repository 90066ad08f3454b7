"""What is asked of a place, and the answer. Objects go by their place in `scene.objects`."""

from collections.abc import Sequence
from dataclasses import dataclass

from spatial_ref.lexicon.prepositions import BETWEEN, RELATIONS, VIEW_DEPENDENT
from spatial_ref.relations.kinds import Kind, kind
from spatial_ref.relations.layout import Layout
from spatial_ref.relations.tops import HALVES
from spatial_ref.scene.model import Vector

PLACES = ("corner_of", "middle_of", "edge_of")
FAR = "far_from"
HOLDING = ("on", "in")
ON_A_PART = (*PLACES, *HALVES)
NEED_A_VIEWER = (*VIEW_DEPENDENT, *HALVES)
_KNOWN = frozenset((*RELATIONS, *ON_A_PART, FAR))


@dataclass(frozen=True)
class Wish:
    """A relation that the thing is to have to its grounds."""

    relation: str
    grounds: tuple[int, ...]


@dataclass(frozen=True)
class Spot:
    """What the thing would rest on or in, and where the centre of its box would be."""

    support: int | None
    position: Vector | None


def kind_of(layout: Layout, thing: int) -> Kind:
    """Return an object's kind."""
    return kind(layout.scene.objects[thing].type)


def holding_word(layout: Layout, support: int) -> str:
    """Return whether things are put on or in an object when nobody says which."""
    traits = kind_of(layout, support)
    has_top = traits.surface and not traits.inset
    return "in" if traits.container and not has_top else "on"


def spelt_out(layout: Layout, wishes: Sequence[Wish]) -> list[Wish]:
    """Return the wishes with known relations, each with one ground, or two for between.

    On and in keep several grounds, of which any will do.
    """
    plain = []
    for wish in wishes:
        relation = wish.relation if wish.relation in _KNOWN or wish.relation == "to" else "near"
        grounds = tuple(dict.fromkeys(wish.grounds))
        if not grounds:
            continue
        if relation == "to":
            relation = _arrival(layout, grounds[0])
        if relation == BETWEEN:
            plain.append(Wish(BETWEEN, grounds[:2]) if grounds[1:] else Wish("near", grounds))
        elif relation in HOLDING:
            plain.append(Wish(relation, grounds))
        elif relation in ON_A_PART:
            plain += [Wish(holding_word(layout, grounds[0]), grounds[:1])]
            plain += [Wish(relation, grounds[:1])]
        else:
            plain += [Wish(relation, (ground,)) for ground in grounds]
    return plain


def _arrival(layout: Layout, ground: int) -> str:
    """Return the relation that taking a thing to this ground gives it."""
    traits = kind_of(layout, ground)
    holds = traits.surface or traits.cradle or traits.container or traits.floor or traits.covering
    return holding_word(layout, ground) if holds or traits.rail else "next_to"

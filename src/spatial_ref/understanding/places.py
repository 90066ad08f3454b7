"""Where an order sends a thing: the words for the place, and a free spot there."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
from spatial_ref.meaning.edges import CONVERSE, SUPPORTS
from spatial_ref.meaning.form import Clause, Entity, Relation
from spatial_ref.placement.spots import Spot, Wish, find_spot, support_for
from spatial_ref.placement.wishes import holding_word
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import Layout
from spatial_ref.relations.tops import HALVES
from spatial_ref.scene.model import Vector, Viewpoint
from spatial_ref.understanding.entities import PARTS

HOLDING = (*SUPPORTS, *PARTS)

_BESIDE = dict(zip(HALVES, VIEW_DEPENDENT, strict=True))


@dataclass(frozen=True)
class Place:
    """Where a step leads."""

    relation: str  # "on", "in", "left_of", ... or "to"
    grounds: tuple[str, ...]  # ids of objects or rooms, or "speaker"; none if it is not known
    text: str  # the person's words for it
    support: str | None = None  # what the object would rest on or in
    position: Vector | None = None  # a free spot for its centre that makes the words true
    # A spot for each of the step's objects, clear of the others. `position` is the first.
    positions: tuple[Vector | None, ...] = field(default=(), repr=False)


def with_one_holder(destination: Sequence[Relation]) -> tuple[Relation, ...]:
    """In "on the plate on the table" the table tells which plate. A laptop's left is beside it."""
    kept: list[Relation] = []
    for relation in destination:
        traits = kind(relation.landmarks[0].name)
        if traits.known and not (traits.surface or traits.container or traits.cradle):
            relation = relation._replace(link=tuple(_BESIDE.get(x, x) for x in relation.link))
        place = next((n for n, each in enumerate(kept) if each.link[0] in HOLDING), None)
        if (
            place is None
            or relation.link[0] not in HOLDING
            or relation.landmarks == kept[place].landmarks
        ):
            kept.append(relation)
        elif relation.landmarks[0].name:
            old = kept[place].landmarks
            holder = (old[0].joined(Entity(relations=(relation,))),)
            kept = [x._replace(landmarks=holder) if x.landmarks == old else x for x in kept]
    return tuple(kept)


def holder_of(clause: Clause) -> Entity | None:
    """Return what a thing is to be put on or in, as the destination names it."""
    holding = (each for each in clause.destination if each.link[0] in HOLDING)
    return next((each.landmarks[0] for each in holding), None) if clause.act == "put" else None


def sought_holder(clause: Clause) -> Entity | None:
    """Return the holder with all that tells which it is.

    In "on the shelf left of the bowl", either the shelf has the bowl or it is left of the bowl.
    """
    if (holder := holder_of(clause)) is None:
        return None
    clues = []
    for each in clause.destination:
        if holder not in each.landmarks and not any(x.pronoun for x in each.landmarks):
            has_it = Relation((f"{CONVERSE}around",), each.landmarks[:1])
            clues += [has_it, each._replace(otherwise=True)]
    return holder.joined(Entity(relations=tuple(clues)))


def place_text(destination: Sequence[Relation]) -> str:
    """Return the person's words for a place: all but its first preposition."""
    first, *more = destination
    grounds = " and ".join(each.text for each in first.landmarks)
    return " ".join([grounds, *(each.text for each in more)]).strip()


def relation_name(layout: Layout, label: str, ground: int | None) -> str:
    """A part of a top is on it. The spot itself keeps to the part."""
    if label not in PARTS:
        return label
    return "on" if ground is None else holding_word(layout, ground)


def basin_of(layout: Layout, holder: int) -> int:
    """Return the part that holds things for a sink or a bath, where that is an object too."""
    objects = layout.scene.objects
    touching = layout.landmarks[(layout.targets == holder) & (layout.gaps == 0)]
    parts = (x for x in touching.tolist() if objects[x].type.startswith(objects[holder].type))
    own = [x for x in parts if kind(objects[x].type).part and kind(objects[x].type).open]
    offsets = np.linalg.norm(layout.centres[own] - layout.centres[holder], axis=1)
    return own[offsets.argmin()] if own and not kind(objects[holder].type).part else holder


def spot_for(
    layout: Layout, thing: int, wishes: list[Wish], viewer: Viewpoint | None
) -> Spot | None:
    """Return where a thing can go, or None if there is no room."""
    if spot := find_spot(layout, thing, wishes, viewer):
        return spot
    first, support = wishes[0], support_for(layout, wishes)
    is_other_word = first.relation != holding_word(layout, first.grounds[0])
    if first.relation in (*SUPPORTS, "at") and is_other_word:  # "in the shelf", "on the sink"
        return spot_for(layout, thing, [replace(first, relation="to"), *wishes[1:]], viewer)
    if support is None or not kind(layout.scene.objects[support].type).container:
        return None
    # A spoon stands in a mug, though no spot takes it as it lies now.
    _, middle, longest = sorted(layout.sizes[thing])
    return Spot(support, None) if middle < layout.sizes[support, :2].min() < longest else None


def after_moving(layout: Layout, thing: int, position: Vector) -> Layout:
    """Return the layout as it will be once a thing has been put down."""
    objects = list(layout.scene.objects)
    if box := objects[thing].box:
        objects[thing] = replace(objects[thing], box=replace(box, position=position))
    return Layout(replace(layout.scene, objects=tuple(objects)), layout.settings)

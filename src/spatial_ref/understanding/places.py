"""Where an order sends a thing: the words for the place, and a free spot there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spatial_ref.meaning.edges import CONVERSE, SUPPORTS
from spatial_ref.meaning.form import Clause, Entity, Relation
from spatial_ref.meaning.relation_words import wording
from spatial_ref.placement.spots import Spot, Wish, find_spot, support_for
from spatial_ref.placement.wishes import holding_word
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Vector, Viewpoint
from spatial_ref.understanding.entities import PARTS

HOLDING = (*SUPPORTS, *PARTS)


@dataclass(frozen=True)
class Place:
    """Where a step leads."""

    relation: str  # "on", "in", "left_of", ... or "to"
    grounds: tuple[str, ...]  # ids of objects or rooms, or "speaker"; none if it is not known
    text: str  # the person's words for it
    support: str | None = None  # what the object would rest on or in
    position: Vector | None = None  # a free spot for its centre that makes the words true


def holder_entity(clause: Clause) -> Entity | None:
    """Return what a thing is to be put on or in. "Left of the bowl" tells which table, too."""
    holding = [each for each in clause.destination if each.link[0] in HOLDING]
    if clause.act != "put" or not holding:
        return None
    holder = holding[0].landmarks[0]
    beside = (x for each in clause.destination for x in each.landmarks if x != holder)
    hints = (Relation((f"{CONVERSE}around",), (x,)) for x in beside if x.name and not x.pronoun)
    return holder.joined(Entity(relations=tuple(hints)))


def place_text(destination: Sequence[Relation]) -> str:
    """Return the person's words for a place: all but its first preposition."""
    parts = [" and ".join(each.text for each in relation.landmarks) for relation in destination]
    more = (
        f"{wording(x.link[-1])} {text}"
        for x, text in zip(destination[1:], parts[1:], strict=True)
        if text != parts[0] and x.link != ("to",)
    )
    return " ".join([parts[0], *more])


def relation_name(layout: Layout, label: str, ground: int | None) -> str:
    """A part of a top is on it. The spot itself keeps to the part."""
    if label not in PARTS:
        return label
    return "on" if ground is None else holding_word(layout, ground)


def spot_for(
    layout: Layout, thing: int, wishes: list[Wish], viewer: Viewpoint | None
) -> Spot | None:
    """Return where a thing can go, or None if there is no room."""
    if spot := find_spot(layout, thing, wishes, viewer):
        return spot
    first, support = wishes[0], support_for(layout, wishes)
    if first.relation in (*SUPPORTS, "at") and first.relation != holding_word(
        layout, first.grounds[0]
    ):
        # People say "in the shelf" and "on the sink".
        if spot := find_spot(layout, thing, [replace(first, relation="to"), *wishes[1:]], viewer):
            return spot
    if support is None or not kind(layout.scene.objects[support].type).container:
        return None
    # A spoon stands in a mug, though no spot takes it as it lies now.
    _, middle, _ = sorted(layout.sizes[thing])
    fits_on_end = (
        middle < layout.sizes[support, :2].min()
        and layout.sizes[thing].max() > layout.sizes[support, :2].min()
    )
    return Spot(support, None) if fits_on_end else None


def after_moving(layout: Layout, thing: int, position: Vector) -> Layout:
    """Return the layout as it will be once a thing has been put down."""
    objects = list(layout.scene.objects)
    if box := objects[thing].box:
        objects[thing] = replace(objects[thing], box=replace(box, position=position))
    return Layout(replace(layout.scene, objects=tuple(objects)), layout.settings)

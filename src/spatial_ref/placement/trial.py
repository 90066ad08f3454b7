"""Trying a spot: move the thing there, among its new neighbours, and grade the wishes."""

from dataclasses import replace

import numpy as np

from spatial_ref.lexicon.prepositions import BETWEEN
from spatial_ref.placement.errand import Errand
from spatial_ref.placement.footprints import separations
from spatial_ref.placement.supports import Footing, holders
from spatial_ref.placement.wishes import FAR, HOLDING, ON_A_PART, Wish
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Scene, Vector

_MOST_NEIGHBOURS = 24  # bounds the work in a heap


def fit_at(errand: Errand, footing: Footing, position: Vector) -> float:
    """Return the worst fit of the wishes and of being on or in the support."""
    whole = errand.layout
    wishes = [wish for wish in errand.wishes if wish.relation not in ON_A_PART]
    if footing.support is not None:
        wishes.append(Wish(footing.word, (footing.support,)))
    kept = _surroundings(errand, position, {ground for wish in wishes for ground in wish.grounds})
    objects = whole.scene.objects
    moved = replace(objects[errand.thing], box=replace(errand.box, position=position))
    scene = Scene(
        (moved, *(objects[index] for index in kept)), person=errand.viewer, rooms=whole.scene.rooms
    )
    layout = Layout(scene, whole.settings)
    if footing.support is None and _out_of_the_room(errand, position):
        return 0.0
    place = {index: number for number, index in enumerate(kept, 1)}
    return min(
        _fit(layout, wish.relation, [place[each] for each in wish.grounds if each in place])
        for wish in wishes
    )


def _fit(layout: Layout, relation: str, grounds: list[int]) -> float:
    """Grade a wish for object 0."""
    if relation == BETWEEN:
        return float(layout.between(np.array([0]), *grounds)[0])
    if relation == FAR:
        close = max(layout.fit(0, word, grounds[0]) for word in ("near", *HOLDING))
        return float(close < layout.settings.listen)
    return max(layout.fit(0, relation, ground) for ground in grounds)


def _out_of_the_room(errand: Errand, position: Vector) -> bool:
    """Tell whether a point of a floor that has no box is outside its ground's room."""
    room = errand.layout.room[errand.wishes[0].grounds[0]]
    return bool(room >= 0 and errand.layout.room_at(position) != room)


def _surroundings(errand: Errand, position: Vector, grounds: set[int]) -> list[int]:
    """Return the objects that can bear on the fits: neighbours, holders, walls, what seats face."""
    layout, settings = errand.layout, errand.layout.settings
    apart = separations(errand.shape, np.array(position[:2])[:, None], errand.plans)[:, 0]
    rise = np.abs(layout.centres[:, 2] - position[2]) - (layout.sizes[:, 2] + errand.height) / 2
    gaps = np.where(errand.stays, np.maximum(apart, rise), np.inf)
    nearest = np.argsort(gaps)[:_MOST_NEIGHBOURS]
    kept = grounds | set(nearest[gaps[nearest] < settings.beside.rough].tolist())
    matters = layout.are("structure") & (gaps < settings.reach)
    if layout.are("seat")[list(grounds)].any():
        matters |= layout.are("focus") & (gaps < settings.reach)
    kept.update(np.flatnonzero(matters).tolist())
    for thing in list(kept):
        kept.update(holders(layout, thing))
    return sorted(thing for thing in kept if errand.stays[thing])

"""What a thing would rest on or in, given the wishes. Whether there is room is not asked here."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from spatial_ref.placement.wishes import FAR, HOLDING, Wish, holding_word, kind_of
from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.grading import Flags, Floats
from spatial_ref.relations.layout import Layout

_MOST_NEARBY = 3  # supports of one sort that are tried round a ground
_BESIDE = 0.6  # m between a mounted thing and a top that counts as beside it


class Footing(NamedTuple):
    """A support, or None for one that the scene lacks, and whether to be on or in it."""

    support: int | None
    word: str = "on"


def footings(layout: Layout, wishes: Sequence[Wish]) -> Iterator[Footing]:
    """Yield the supports that may serve wishes that are `spelt_out`, the most natural first."""
    if holding := [wish for wish in wishes if wish.relation in HOLDING]:
        # "In the bowl on the table" is settled by the bowl.
        inner = max(holding, key=lambda wish: len(holders(layout, wish.grounds[0])))
        yield from (Footing(ground, inner.relation) for ground in inner.grounds)
        return
    seen = set()
    for wish in sorted(wishes, key=lambda wish: _rank(wish.relation)):
        for ground in wish.grounds:
            for footing in _round(layout, wish.relation, ground):
                if footing not in seen:
                    seen.add(footing)
                    yield footing


def holders(layout: Layout, thing: int) -> list[int]:
    """Return what holds an object, what holds that, and so on."""
    chain: list[int] = []
    while (thing := int(layout.holder[thing])) >= 0 and thing not in chain:
        chain.append(thing)
    return chain


def carried_by(layout: Layout, thing: int) -> Flags:
    """Tell which objects a thing holds, directly or through others."""
    carried: Flags = layout.holder == thing
    while (more := carried[layout.holder] & (layout.holder >= 0) & ~carried).any():
        carried |= more
    return carried


def things_hang_on(layout: Layout, holder: int) -> bool:
    """Tell whether an object holds things by hanging, as a wall or a rail does."""
    traits = kind_of(layout, holder)
    return traits.rail or traits.ceiling or (traits.panel and traits.fixed)


def _rank(relation: str) -> int:
    """Order relations by how much they settle about the support."""
    return 0 if relation in ("under", "below", "above", "over") else 2 if relation == FAR else 1


def _round(layout: Layout, relation: str, ground: int) -> Iterator[Footing]:
    if not layout.boxed[ground]:
        yield _given(layout, ground)
        return
    traits, bottom, top = kind_of(layout, ground), layout.bottoms[ground], layout.tops[ground]
    contact = layout.settings.contact.clear
    if relation in ("above", "over"):
        yield from _tops(layout, ground, layout.tops > top + contact, 0.0, layout.bottoms)
        yield Footing(ground)
    elif relation in ("under", "below"):
        yield from _tops(layout, ground, layout.tops < bottom, 0.0, -layout.tops)
        yield from _stands_on(layout, ground) if traits.legs else ()
        yield from _floors(layout, ground)
    else:
        standing = list(_stands_on(layout, ground))
        yield from standing
        on_a_burner = any(layout.are("control")[each.support] for each in standing)
        if on_a_burner or not (standing or traits.furniture or traits.structure or traits.sitter):
            level = (layout.tops < top) & (layout.tops > bottom - _BESIDE)
            yield from _tops(layout, ground, level, _BESIDE)
            if not (standing or traits.fixed or traits.hung):
                yield Footing(None)  # it stands on something that has no box
        if not standing or traits.furniture or traits.fixed or _on_the_floor(layout, standing):
            yield from _floors(layout, ground)
        if relation == FAR:
            anywhere = layout.room == layout.room[ground]
            yield from _tops(layout, ground, anywhere, np.inf, -_gaps(layout, ground))


def _stands_on(layout: Layout, ground: int) -> Iterator[Footing]:
    """Yield the ground's holder and, where that is a loose thing such as a plate, its holders."""
    for holder in holders(layout, ground):
        traits = kind_of(layout, holder)
        if things_hang_on(layout, holder) or (
            kind_of(layout, ground).inset and kind_of(layout, ground).closed
        ):
            return
        within = layout.fit(ground, "in", holder) > layout.fit(ground, "on", holder)
        yield Footing(holder, "in" if within and traits.container else "on")
        if traits.furniture or traits.closed or (traits.fixed and not traits.open):
            return


def _on_the_floor(layout: Layout, standing: list[Footing]) -> bool:
    last = standing[-1].support
    return last is not None and (kind_of(layout, last).floor or kind_of(layout, last).covering)


def _tops(
    layout: Layout, ground: int, among: Flags, reach: float, order: Doubles | Floats | None = None
) -> Iterator[Footing]:
    """Yield a few of the tops whose footprints are within reach of the ground's."""
    among = among & layout.are("surface", "seat") & ~layout.are("control") & layout.boxed
    among[ground] = False
    tops = np.flatnonzero(among)
    tops = tops[layout.apart(tops, np.array(ground)) <= reach]
    order = _gaps(layout, ground) if order is None else order
    yield from (Footing(int(top)) for top in tops[np.argsort(order[tops])][:_MOST_NEARBY])


def _floors(layout: Layout, ground: int) -> Iterator[Footing]:
    """Yield the floors of the ground's storey, nearest first, and then the rugs on them."""
    floors = np.flatnonzero(layout.are("floor") & (layout.bottoms < layout.centres[ground, 2]))
    floors = floors[np.argsort(layout.gaps_between(floors, np.array(ground)), kind="stable")]
    if not len(floors) or layout.apart(floors[:1], np.array(ground))[0] > _BESIDE:
        yield Footing(None)
        level = layout.bottoms[ground]
    else:
        level = layout.tops[floors[0]]
        floors = floors[np.abs(layout.tops[floors] - level) < layout.settings.level]
        yield from (Footing(int(floor)) for floor in floors[:_MOST_NEARBY])
    rugs = layout.are("covering") & (np.abs(layout.bottoms - level) < layout.settings.level)
    rugs[ground] = False
    near = np.flatnonzero(rugs)
    near = near[layout.apart(near, np.array(ground)) < _BESIDE]
    yield from (Footing(int(rug)) for rug in near[:_MOST_NEARBY])


def _gaps(layout: Layout, ground: int) -> Floats:
    return layout.gaps_between(np.arange(len(layout.boxed)), np.array(ground))


def _given(layout: Layout, ground: int) -> Footing:
    """Return what an object without a box is said to be on or in."""
    ids = [thing.id for thing in layout.scene.objects]
    for target, name, landmark in layout.scene.relations:
        if target == ids[ground] and name in HOLDING and isinstance(landmark, str):
            return Footing(ids.index(landmark), holding_word(layout, ids.index(landmark)))
    return Footing(None)

"""The levels at which a support carries things: a top, a seat, a shelf, a container's bottom.

A box shows only the highest point, so the levels come from the support's parts, from what it
already carries, and otherwise from its kind.
"""

from dataclasses import dataclass, replace

import numpy as np

from spatial_ref.placement.errand import Errand
from spatial_ref.placement.footprints import Footprint
from spatial_ref.placement.supports import Footing, carried_by
from spatial_ref.placement.wishes import kind_of
from spatial_ref.relations.layout import Layout

THICKEST_BOARD = 0.08  # m; a taller shelf's box is the space above the board

_SEAT = 0.45  # m above the floor
_BED = 0.6  # m; a bed's box that is higher takes in a headboard
_DESK = 0.75  # m; the top under a hutch
_BOTTOM = 0.01  # m; the thickness of a container's bottom or a plate
_PLINTH = 0.1  # m; the same for furniture
_SIDE = 0.03  # m; the thickness of a closed container's sides
_HANDIEST = 1.0  # m above the foot of the furniture
_OPEN_FLOOR = 50.0  # m from the middle to the edge of a floor that the scene lacks


@dataclass(frozen=True)
class Deck:
    """A level rectangle that things can stand on."""

    owner: int | None  # the support, or the part of it whose level this is
    area: Footprint
    height: float
    ceiling: float = np.inf
    rim: float = 0.0  # m along the edges that are taken by sides


def decks(layout: Layout, footing: Footing, ground: int) -> list[Deck]:
    """Return a support's decks, the most natural first. A missing floor is laid round `ground`."""
    if footing.support is None:
        x, y, _ = layout.centres[ground]
        area = Footprint(x, y, float(layout.yaws[ground]), _OPEN_FLOOR, _OPEN_FLOOR)
        return [Deck(None, area, _floor_level(layout, ground))]
    support, traits = footing.support, kind_of(layout, footing.support)
    parts = np.flatnonzero(carried_by(layout, support) & layout.are("inset"))
    reach = np.abs(layout.bottoms[parts] - layout.bottoms[support] - _HANDIEST)
    parts = parts[np.argsort(reach, kind="stable")]
    boards = [part for part in parts.tolist() if not kind_of(layout, part).container]
    shelves = [deck for board in boards for deck in _on(layout, board)]
    if footing.word == "on":
        own = _on(layout, support)
        return shelves + own if traits.shelves else own if traits.closed else own + shelves
    hollows = [part for part in parts.tolist() if part not in boards]
    inner = shelves + [deck for part in hollows for deck in _inside(layout, part)]
    if traits.container:
        return inner + _inside(layout, support)
    return inner + (_on(layout, support) if traits.known else _inside(layout, support))


def heaps(errand: Errand, deck: Deck) -> list[Deck]:
    """Return the decks on top of what an open container holds, up to a little above its rim."""
    layout, owner = errand.layout, deck.owner
    if owner is None or not kind_of(layout, owner).container or kind_of(layout, owner).closed:
        return []
    within = (np.abs(deck.area.to_own(errand.plans[:, :2].T)) < deck.area.halves).all(axis=0)
    within &= errand.stays & (layout.bottoms > layout.bottoms[owner]) & (layout.tops > deck.height)
    within &= layout.tops < layout.tops[owner] + layout.sizes[owner, 2] / 2
    within &= ~layout.are("fixed", "part")
    return [replace(deck, height=level) for level in np.unique(layout.tops[within]).tolist()]


def _on(layout: Layout, support: int) -> list[Deck]:
    traits, area = kind_of(layout, support), Footprint.of(layout, support)
    bottom, top = float(layout.bottoms[support]), float(layout.tops[support])
    height, settings = top - bottom, layout.settings
    if traits.open:
        return [*_inside(layout, support), Deck(support, area, top)]
    if not traits.cradle or traits.container:
        return [Deck(support, area, top)]
    used = _levels_in_use(layout, support)
    if traits.seat and not traits.surface:
        # A toilet's cistern or an armrest may carry things, but not over the whole box.
        used = [level for level in used if level < top - settings.level]
        usual = [bottom + min(_SEAT, height * 0.55)]
    elif traits.seat:
        usual = [min(top, bottom + _BED) if height > _DESK + settings.level else top]
    elif traits.inset:
        usual = [top if height < THICKEST_BOARD else bottom + _BOTTOM]
    elif traits.shelves:
        usual = [top]
    elif traits.legs:
        usual = [bottom + _DESK if height > settings.tallest_table else top]
        # A lower shelf is not the top, but a top with a raised back is lower than the box's.
        upper = [level for level in used if level > bottom + 0.6 * (usual[0] - bottom)]
        used = sorted(upper, key=lambda level: abs(level - usual[0]))
    else:
        usual = [bottom + _BOTTOM if traits.round else top]
    if used and not traits.shelves:
        usual = [level for level in usual if level < min(used) - settings.level]
    # Things sink a little into a thin top's box.
    sunk = settings.contact.clear
    levels = [top if abs(level - top) < sunk and not traits.round else level for level in used]
    return [Deck(support, area, level) for level in dict.fromkeys(levels + usual)]


def _inside(layout: Layout, container: int) -> list[Deck]:
    traits, area = kind_of(layout, container), Footprint.of(layout, container)
    bottom, top = float(layout.bottoms[container]), float(layout.tops[container])
    base = bottom + min(_PLINTH if traits.furniture else _BOTTOM, (top - bottom) / 4)
    used = [level for level in _levels_in_use(layout, container) if level < top - _SIDE]
    if traits.open:  # higher things lie on others
        used = sorted(used)[:1]
    ceiling = top if traits.closed else np.inf
    rim = _SIDE if traits.closed and traits.furniture else 0.0
    levels = used if traits.open and used else [*used, base]
    return [Deck(container, area, level, ceiling, rim) for level in levels]


def _levels_in_use(layout: Layout, support: int) -> list[float]:
    """Return the heights at which loose things stand on or in a support, the busiest first."""
    loose = (layout.holder == support) & ~layout.are("fixed", "part", "sitter", "furniture")
    loose[loose] = [not layout.scene.objects[each].held for each in np.flatnonzero(loose)]
    groups: list[list[float]] = []
    for height in np.sort(np.maximum(layout.bottoms[loose], layout.bottoms[support])).tolist():
        if groups and height - groups[-1][0] < layout.settings.contact.clear:
            groups[-1].append(height)
        else:
            groups.append([height])
    return [group[len(group) // 2] for group in sorted(groups, key=len, reverse=True)]


def _floor_level(layout: Layout, ground: int) -> float:
    """Guess what a ground stands on from its own foot, or else the nearest furniture's."""
    traits, bottom = kind_of(layout, ground), float(layout.bottoms[ground])
    if traits.structure or not (traits.fixed or traits.hung):
        return bottom
    feet = np.flatnonzero(layout.are("furniture") & ~layout.are("fixed") & layout.boxed)
    if len(feet):
        nearest = feet[layout.gaps_between(feet, np.array(ground)).argmin()]
        return min(float(layout.bottoms[nearest]), bottom)
    return min(bottom, 0.0)

"""A free spot for a thing that makes the words for its place true.

    spot = find_spot(layout, mug, [Wish("on", (table,)), Wish("left_of", (bowl,))], scene.person)

The wishes give the supports, a support gives its decks, and a deck its free points. The most
natural points are tried in turn, by building a `Layout` of the thing among its new neighbours.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from spatial_ref.placement.candidates import free_points
from spatial_ref.placement.decks import Deck, decks, heaps
from spatial_ref.placement.errand import Errand
from spatial_ref.placement.preference import costs
from spatial_ref.placement.supports import Footing, footings, things_hang_on
from spatial_ref.placement.trial import fit_at
from spatial_ref.placement.wishes import HOLDING, NEED_A_VIEWER, ON_A_PART, Spot, Wish, spelt_out
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Vector, Viewpoint

__all__ = ["Spot", "Wish", "find_spot", "support_for"]

_GRIDS = (15, 45)  # points each way; the finer is for decks where the coarser finds nothing
_TRIALS_A_GRID = 4
_TRIALS_TO_IMPROVE = 1  # after a spot that a listener accepts, for one that the robot would say
_MOST_TRIALS = 24
_ELSEWHERE = 0.06  # m from a spot that failed to the next one tried


def support_for(layout: Layout, wishes: Sequence[Wish]) -> int | None:
    """Return what a thing would most naturally rest on or in, whether or not there is room."""
    return next(footings(layout, spelt_out(layout, wishes)), Footing(None)).support


def find_spot(
    layout: Layout,
    thing: int,
    wishes: Sequence[Wish],
    viewer: Viewpoint | None,
) -> Spot | None:
    """Return where to put a thing, or None if there is no room or the wishes exclude each other.

    Left and right are the viewer's; without one, the scene's person's or else its robot's.
    The position is None where a ground has no box, the thing is to hang, or the words need a
    viewer and there is none.
    """
    viewer = viewer or layout.scene.person or layout.scene.robot
    asked = spelt_out(layout, wishes)
    errand = Errand(layout, thing, _that_stay(layout, thing, asked), viewer)
    grounds = [ground for wish in errand.wishes for ground in wish.grounds]
    if errand.moves[grounds].any():
        return None
    blind = not viewer and any(wish.relation in NEED_A_VIEWER for wish in asked)
    hung = any(
        wish.relation == "on" and things_hang_on(layout, wish.grounds[0]) for wish in errand.wishes
    )
    if blind or hung or not grounds or not layout.boxed[grounds].all():
        return Spot(support_for(layout, errand.wishes), None)

    trials = _MOST_TRIALS
    for footing, deck in _decks(errand):
        position, used = _search(errand, footing, deck)
        if position:
            return Spot(footing.support, position)
        if (trials := trials - used) <= 0:
            break
    return None


def _that_stay(layout: Layout, thing: int, wishes: list[Wish]) -> list[Wish]:
    """Of several grounds to be on or in, leave out the thing itself and those without a box."""
    kept = []
    for wish in wishes:
        usable = tuple(each for each in wish.grounds if each != thing and layout.boxed[each])
        kept.append(Wish(wish.relation, usable) if usable and wish.relation in HOLDING else wish)
    return kept


def _decks(errand: Errand) -> Iterator[tuple[Footing, Deck]]:
    layout = errand.layout
    beside = [wish for wish in errand.wishes if wish.relation not in (*HOLDING, *ON_A_PART)]
    ground = (beside or errand.wishes)[0].grounds[0]
    for footing in footings(layout, errand.wishes):
        if footing.support is not None and errand.moves[footing.support]:
            continue
        found = decks(layout, footing, ground)
        if beside and footing.support != ground:  # the ground's own shelf comes first
            level = layout.bottoms[ground]
            found.sort(key=lambda deck: abs(deck.height - level) > layout.settings.level)
        yield from ((footing, deck) for deck in found)
        if footing.word == "in" and found:
            yield from ((footing, deck) for deck in heaps(errand, found[0]))


def _search(errand: Errand, footing: Footing, deck: Deck) -> tuple[Vector | None, int]:
    """Return the best true position on a deck, and how many were tried."""
    settings, trials = errand.layout.settings, 0
    tried = np.empty((2, 0))
    for steps in _GRIDS:
        points, gaps = free_points(errand, deck, steps)
        if not len(gaps):
            continue
        cost = costs(errand, deck, points, gaps)
        best: Vector | None = None
        left = _TRIALS_A_GRID
        while left:
            # Each failure doubles the distance kept from the earlier ones.
            spread = _ELSEWHERE * 2 ** (_TRIALS_A_GRID - left - 1)
            cost[(np.hypot(*(points[:, :, None] - tried[:, None])) < spread).any(axis=1)] = np.inf
            if not np.isfinite(cost.min()):
                break
            x, y = points[:, cost.argmin()].tolist()
            position = (x, y, deck.height + errand.height / 2)
            fit = fit_at(errand, footing, position)
            tried, trials, left = np.hstack([tried, [[x], [y]]]), trials + 1, left - 1
            if fit >= settings.speak:
                return position, trials
            if fit >= settings.listen and not best:
                best, left = position, min(left, _TRIALS_TO_IMPROVE)
        if best:
            return best, trials
    return None, trials

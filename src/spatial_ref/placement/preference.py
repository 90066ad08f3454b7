"""Which free points to try first. This only orders and thins them: `trial` decides what is true."""

import numpy as np

from spatial_ref.lexicon.prepositions import BETWEEN, VIEW_DEPENDENT
from spatial_ref.placement.candidates import ROOMY
from spatial_ref.placement.decks import Deck
from spatial_ref.placement.errand import Errand
from spatial_ref.placement.footprints import Footprint, separations
from spatial_ref.placement.supports import carried_by
from spatial_ref.placement.wishes import FAR, HOLDING, ON_A_PART, Wish
from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.grading import Flags
from spatial_ref.relations.tops import HALVES, half_fit, places_on_top, rim_shares

_INSET = 0.1  # m from an edge, from where a thing is safely on
_BACKREST = 0.2  # m; the same for a seat, whose box takes in its back and arms
_ELBOW_ROOM = 0.5  # m round someone's feet
_QUARTER_TURNS = dict(zip(VIEW_DEPENDENT, (1, -1, 2, 0), strict=True))  # from the line of sight


def costs(errand: Errand, deck: Deck, points: Doubles, gaps: Doubles) -> Doubles:
    """Return how unnatural each point is; infinite where a wish is out of the question."""
    layout, area = errand.layout, deck.area
    cost: Doubles = 1.5 * np.maximum(1 - gaps / ROOMY, 0)

    slack = area.halves - errand.shape.reach(area.yaw)
    is_seat = deck.owner is not None and layout.are("seat")[deck.owner]
    wanted = np.clip(slack, 1e-6, _BACKREST if is_seat else _INSET)
    over = np.maximum(1 - (slack - np.abs(area.to_own(points))) / wanted, 0)
    cost += (3 if is_seat else 1.5) * np.square(over).sum(axis=0)

    for weight, someone in ((0.5, errand.viewer), (0.3, layout.scene.robot)):
        if someone:
            away = np.hypot(*(points - np.array(someone.position[:2])[:, None]))
            cost += weight * away + 10 * np.maximum(_ELBOW_ROOM - away, 0)
    if deck.owner is not None and layout.are("bent")[deck.owner]:
        cost += _off_the_bend(errand, deck.owner, points)
    for wish in errand.wishes:
        if wish.relation not in HOLDING:
            cost += _against_the_wish(errand, wish, points)
    return cost


def _on_the_part(errand: Errand, wish: Wish, points: Doubles) -> tuple[Flags, Flags]:
    """Tell which points are plainly at a place or in a half of the ground, and which roughly."""
    top = Footprint.of(errand.layout, wish.grounds[0])
    offsets, sides = points - top.centre, 2 * top.halves
    if wish.relation in HALVES:
        fit = half_fit(wish.relation, offsets, np.array(top.yaw), sides, _sight(errand, top))
    else:
        shares = rim_shares(offsets, np.array(top.yaw), sides, errand.shape.halves.sum(axis=0))
        fit = places_on_top(shares)[wish.relation]
    return fit >= errand.layout.settings.speak, fit >= errand.layout.settings.listen


def _against_the_wish(errand: Errand, wish: Wish, points: Doubles) -> Doubles:
    relation, settings = wish.relation, errand.layout.settings
    if relation in ON_A_PART:
        plainly, roughly = _on_the_part(errand, wish, points)
        return np.where(plainly, 0, np.where(roughly, 10, np.inf))
    ground = Footprint.of(errand.layout, wish.grounds[0])
    if relation == BETWEEN:
        return _off_the_line(ground, Footprint.of(errand.layout, wish.grounds[1]), points)
    gap: Doubles = separations(errand.shape, points, np.array([ground]))[0]
    if relation == FAR:
        return -10 * np.minimum(gap, settings.near_at_most + ROOMY)
    if relation in ("under", "below", "over", "above"):
        beyond = np.abs(ground.to_own(points)) + errand.shape.reach(ground.yaw) - ground.halves
        sticks_out: Doubles = np.maximum(beyond + ROOMY, 0).sum(axis=0)
        return 20 * sticks_out + 5 * (gap > 0)
    if relation == "against":
        return np.where(gap < settings.against.rough * 2, 100 * np.abs(gap), np.inf)
    cost: Doubles = 8 * np.abs(gap - ROOMY)
    if relation in VIEW_DEPENDENT:
        (east, north), (x, y) = points - ground.centre, _sight(errand, ground)
        off = np.arctan2(north, east) - np.arctan2(y, x) - _QUARTER_TURNS[relation] * np.pi / 2
        off = np.degrees(np.abs((off + np.pi) % (2 * np.pi) - np.pi))
        cost += np.where(off < 90, off / 15 + 5 * (off > settings.direction.clear), np.inf)
    return cost


def _off_the_line(first: Footprint, second: Footprint, points: Doubles) -> Doubles:
    way = (second.centre - first.centre)[:, 0]
    (east, north), square = points - first.centre, max(float(way @ way), 1e-9)
    along = (east * way[0] + north * way[1]) / square
    across = (east * way[1] - north * way[0]) / square
    cost = 30 * np.abs(across) + 4 * np.abs(along - 0.5)
    return np.where((along > 0) & (along < 1), cost, np.inf)


def _off_the_bend(errand: Errand, furniture: int, points: Doubles) -> Doubles:
    """Keep to where an L-shaped thing shows itself: by what it carries or has built in below."""
    layout, box = errand.layout, Footprint.of(errand.layout, furniture)
    signs = carried_by(layout, furniture)
    below = np.flatnonzero(layout.are("inset") & (layout.centres[:, 2] < layout.tops[furniture]))
    signs[below] |= (np.abs(box.to_own(layout.centres[below, :2].T)) < box.halves).all(axis=0)
    if not signs.any():  # both arms run along the edges
        inward: Doubles = (box.halves - np.abs(box.to_own(points))).min(axis=0)
        return 10 * np.maximum(inward - 3 * _INSET, 0)
    gaps = separations(Footprint(0, 0, 0, 0, 0), points, errand.plans[np.flatnonzero(signs)])
    away = np.maximum(gaps.min(axis=0), 0)
    return np.where(away < layout.settings.bent_evidence, 20 * away, np.inf)


def _sight(errand: Errand, ground: Footprint) -> Doubles:
    """Return the way from the viewer to a ground."""
    assert errand.viewer  # `find_spot` does not search without one where it is needed
    sight: Doubles = ground.centre[:, 0] - np.array(errand.viewer.position[:2])
    return sight

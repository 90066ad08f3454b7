"""Free points on a deck: a grid, and rings round the grounds where a grid is too coarse."""

import numpy as np

from spatial_ref.lexicon.prepositions import BETWEEN
from spatial_ref.placement.decks import THICKEST_BOARD, Deck
from spatial_ref.placement.errand import Errand
from spatial_ref.placement.footprints import Footprint, separations
from spatial_ref.placement.supports import carried_by, holders
from spatial_ref.placement.wishes import FAR, HOLDING, ON_A_PART, kind_of
from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.grading import Indices

CLEARANCE = 0.005  # m; the least gap to another box
ROOMY = 0.05  # m; a gap that leaves room for a gripper's finger

_SINKING = 0.002  # m by which boxes at two levels may enter each other
_AROUND = 0.9  # m round a ground that are searched
_ON_OPEN_FLOOR = 2.5  # m round the viewer that are searched of a floor
_ALONG = np.linspace(-1, 1, 11)
_SQUARE = np.hstack([[_ALONG, _ALONG * 0 + side] for side in (-1, 1)])
_RING = np.hstack([_SQUARE, _SQUARE[::-1]])


def free_points(errand: Errand, deck: Deck, steps: int) -> tuple[Doubles, Doubles]:
    """Return where the thing would be wholly on the deck and touch nothing, and the gap at each.

    The grid has `steps` points each way.
    """
    area, shape = deck.area, errand.shape
    slack = area.halves - shape.reach(area.yaw) - deck.rim
    low, high = _window(errand, area, slack)
    if (low > high).any() or deck.height + errand.height > deck.ceiling:
        return np.empty((2, 0)), np.empty(0)
    shares = np.indices((steps, steps)).reshape(2, -1) / (steps - 1)
    own = np.hstack([low + (high - low) * shares, *map(area.to_own, _by_the_grounds(errand))])
    within = (np.abs(own) <= slack + 1e-9).all(axis=0)
    if deck.owner is not None and kind_of(errand.layout, deck.owner).round:
        within &= np.square(own / np.maximum(slack, 1e-6)).sum(axis=0) <= 1
    points = area.to_world(own[:, within])

    others = errand.plans[_in_the_way(errand, deck)]
    searched = Footprint(0, 0, area.yaw, *((high - low) / 2 + shape.reach(area.yaw))[:, 0])
    near = separations(searched, area.to_world((low + high) / 2), others)[:, 0] < _AROUND
    gaps = separations(shape, points, others[near]).min(axis=0, initial=np.inf)
    return points[:, gaps >= CLEARANCE], gaps[gaps >= CLEARANCE]


def _window(errand: Errand, area: Footprint, slack: Doubles) -> tuple[Doubles, Doubles]:
    """Return the corners of the part of a deck that is worth searching, in its own frame."""
    low, high, narrowed = -slack, slack, False
    for wish in errand.wishes:
        narrowed |= wish.relation in ON_A_PART
        if wish.relation in (*HOLDING, *ON_A_PART, FAR):
            continue
        grounds = [Footprint.of(errand.layout, ground) for ground in wish.grounds]
        margin = errand.shape.reach(area.yaw) + _AROUND
        if wish.relation in ("under", "over", BETWEEN):
            margin *= 0
        centres = np.hstack([area.to_own(ground.centre) for ground in grounds])
        reaches = np.hstack([ground.reach(area.yaw) for ground in grounds]) + margin
        low = np.maximum(low, (centres - reaches).min(axis=1, keepdims=True))
        high = np.minimum(high, (centres + reaches).max(axis=1, keepdims=True))
        narrowed = True
    if not narrowed and slack.min() > _ON_OPEN_FLOOR:
        there = np.array(errand.viewer.position[:2])[:, None] if errand.viewer else area.centre
        middle = np.clip(area.to_own(there), low, high)
        return np.maximum(low, middle - _ON_OPEN_FLOOR), np.minimum(high, middle + _ON_OPEN_FLOOR)
    return low, high


def _by_the_grounds(errand: Errand) -> list[Doubles]:
    """Return points just off the sides of each ground, and on the line between two."""
    points = []
    for wish in errand.wishes:
        if wish.relation in (*HOLDING, *ON_A_PART, FAR):
            continue
        grounds = [Footprint.of(errand.layout, ground) for ground in wish.grounds]
        first, last = grounds[0], grounds[-1]
        if wish.relation == BETWEEN:
            points.append(first.centre + (last.centre - first.centre) * (_ALONG + 1) / 2)
            continue
        touching = first.halves + errand.shape.reach(first.yaw)
        gaps = (1.5 * CLEARANCE, ROOMY, 3 * ROOMY)
        points += [first.to_world(_RING * (touching + gap)) for gap in gaps]
    return points


def _in_the_way(errand: Errand, deck: Deck) -> Indices:
    """Return the rows of the boxes that the thing must keep out of at this level."""
    layout = errand.layout
    # A sink is a hole in its counter, even if its box ends just below.
    hole = layout.are("open") & layout.are("inset")
    tops = layout.tops + hole * layout.settings.level
    blocks = errand.stays & (tops > deck.height + _SINKING)
    blocks &= layout.bottoms < deck.height + errand.height + _SINKING
    blocks &= ~layout.are("floor")
    if deck.owner is not None:
        wholes = [deck.owner, *holders(layout, deck.owner)]
        blocks[wholes] = False
        # The boxes of a piece of furniture's own shelves may be empty space.
        spaces = layout.are("inset") & ~layout.are("container")
        spaces &= layout.sizes[:, 2] > THICKEST_BOARD
        for whole in wholes:
            if kind_of(layout, whole).furniture:
                blocks &= ~(spaces & carried_by(layout, whole))
        if kind_of(layout, deck.owner).inset:
            # What a drawer or a basin is built into may have several boxes.
            point = Footprint(0, 0, 0, 0, 0)
            round_it = separations(point, deck.area.centre, errand.plans)[:, 0] < 0
            round_it &= layout.sizes[:, :2].prod(axis=1) > layout.sizes[deck.owner, :2].prod()
            blocks &= ~(round_it & layout.are("fixed", "furniture") & ~layout.are("seat"))
    for wish in errand.wishes:
        ground = wish.grounds[0]
        if wish.relation in ("under", "below") and kind_of(layout, ground).legs:
            blocks[ground] &= deck.height + errand.height > _underside(errand, ground)
    return np.flatnonzero(blocks)


def _underside(errand: Errand, furniture: int) -> float:
    """Return the height up to which there is room among the legs."""
    layout = errand.layout
    traits, height = kind_of(layout, furniture), float(layout.sizes[furniture, 2])
    backed = height > layout.settings.tallest_table if traits.surface else traits.seat
    return float(layout.bottoms[furniture]) + (height / 2 if backed else height) - ROOMY

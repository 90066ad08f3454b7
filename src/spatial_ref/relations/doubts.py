"""What may hold a thing, where the boxes do not settle it.

They do not where a box states an error, where a landmark's kind is unknown, and where nothing is
found to hold a loose thing. Each way of being held then gets a likelihood: that of finding the
target where it is, if it were so. The preposition filter weighs these by what is usual.
"""

from dataclasses import dataclass

import numpy as np

from spatial_ref.relations.boxes import Boxes
from spatial_ref.relations.grading import Flags, Floats, Indices
from spatial_ref.relations.pairs import Pairs
from spatial_ref.relations.settings import RelationSettings

_FURTHEST = 4.0  # errors between two boxes, beyond which neither holds the other
_ELSEWHERE = 0.05  # 1/m; the likelihood that what holds a thing has no box
_SLOPE = 1.7  # of the logistic curve that is closest to the normal distribution
_LEGS = 0.3  # share of a table's or a seat's height, within which a thing is under it
# How readily a landmark holds things in some way, beside one that is made for it.
_SOLID = 0.1  # on top of a laptop or a mug
_LOWER_DOWN = 0.3  # below the top of a table or a counter, and yet on it
_UNKNOWN = 0.5  # within a thing of unknown kind
_SHUT = 0.5  # the chance that a box or a bin has its lid on, and so has a top


@dataclass(frozen=True)
class Doubts:
    """Pairs whose landmark may hold the target. Each target here has all of its own."""

    places: Indices  # in the layout's arrays
    converses: Indices  # the places of the same pairs, turned round
    targets: Indices
    likelihoods: Floats  # (2, pairs): of on and of in, per metre of height
    unsure: Flags  # a box states an error, or the landmark's kind is unknown

    def shares(self, weights: Floats | float = 1.0) -> Floats:
        """Return how probable each way is among its target's, after weighing the likelihoods."""
        weighed = self.likelihoods * weights
        totals = np.bincount(self.targets, weighed.sum(axis=0)) + _ELSEWHERE
        shares: Floats = (weighed / totals[self.targets]).astype(np.float32)
        return shares


def find_doubts(
    boxes: Boxes,
    pairs: Pairs,
    converse: Indices,
    errors: Floats,
    holder: Indices,
    settings: RelationSettings,
) -> Doubts:
    """Grade the pairs of the targets in doubt. `errors` has two rows: sideways and in height."""
    hangs = boxes.are("panel", "rail", "ceiling") & ~boxes.are("container")
    loose = ~boxes.are("structure", "fixed", "part", "hung") & ~((holder >= 0) & hangs[holder])
    loose &= boxes.are("seat") | ~boxes.are("sitter")
    error = errors.max(axis=0)
    furthest = settings.floor_contact.rough + _FURTHEST * 2 * error.max(initial=0)
    at = np.flatnonzero(pairs.gap <= furthest)
    targets, landmarks = pairs.targets[at], pairs.landmarks[at]
    stated = error[targets] + error[landmarks]
    close = pairs.gap[at] <= settings.floor_contact.rough + _FURTHEST * stated
    close &= loose[targets] & (boxes.area[targets] < 2 * boxes.area[landmarks])
    unsure = (stated > 0) | (~boxes.are("known")[landmarks] & (pairs.gap[at] == 0))
    in_doubt = holder < 0
    in_doubt[targets[close & unsure]] = True
    kept = close & in_doubt[targets]
    at, unsure = at[kept], unsure[kept]
    likelihoods = np.zeros((2, 0), np.float32)
    if len(at):
        spreads = errors[:, pairs.targets[at]] ** 2 + errors[:, pairs.landmarks[at]] ** 2
        across, up = np.sqrt(spreads + (settings.contact.clear / 2) ** 2)
        likelihoods = _likelihoods(pairs[at], across, up)
    return Doubts(at, converse[at], pairs.targets[at], likelihoods, unsure)


def _likelihoods(pairs: Pairs, across: Floats, up: Floats) -> Floats:
    """Return those of on and in, given each pair's error sideways and in height."""
    target, landmark, unknown = pairs.target, pairs.landmark, ~pairs.landmark.are("known")
    offsets = np.abs(landmark.own_axes(target.x - landmark.x, target.y - landmark.y))
    margins = np.array([landmark.half_length, landmark.half_width]) - offsets
    over = _chance(margins / across).prod(axis=0)
    radius = np.minimum(target.half_length, target.half_width)
    within = _chance((margins - radius / 2) / across).prod(axis=0)

    # On a top, a thing has one height; in a hollow, any from the landmark's bottom to its top.
    sunk = landmark.are("floor") & (pairs.rise < 0)  # a floor's box may be thick
    above = _chance(pairs.rise * ~sunk / up)
    on_top = _SLOPE * above * (1 - above) / up * _chance((target.middle - landmark.middle) / up)
    legs: Floats = landmark.height * _LEGS * landmark.are("legs")
    lower = (_chance((pairs.lift - legs) / up) - above).clip(0) / (landmark.height - legs)
    lower *= target.are("known") | ~unknown  # or it may be a part, as a drawer is
    covered = _chance((landmark.top - target.top) / up)

    has_top = landmark.are("surface", "cradle", "covering", "floor") & ~landmark.are("open")
    may_be_shut = landmark.are("container") & ~landmark.are("open", "closed", "furniture", "fixed")
    shut = np.where(may_be_shut, _SHUT, landmark.are("closed"))
    top = np.where(has_top | unknown, 1.0, np.where(may_be_shut, _SHUT, _SOLID))
    hollow = landmark.are("cradle") * np.where(landmark.are("surface"), _LOWER_DOWN, 1.0)
    hollow = np.where(landmark.are("container"), 0.0, hollow) + _UNKNOWN * unknown
    inside = landmark.are("container") * (shut * covered + 1 - shut)
    inside += _UNKNOWN * unknown * covered
    inside *= target.area < landmark.area
    # Furniture stands on the floor or a rug. Walls and ceilings carry nothing.
    able = landmark.are("floor", "covering") | ~(
        target.are("furniture") | landmark.are("structure")
    )
    on = over * top * on_top + within * hollow * lower
    return np.array([on * able, within * inside * lower * able], np.float32)


def _chance(errors: Floats) -> Floats:
    """Return about how likely it is that a measure of so many errors is truly positive."""
    chance: Floats = 0.5 + 0.5 * np.tanh(_SLOPE / 2 * errors)
    return chance

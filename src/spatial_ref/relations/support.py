"""On and in: what holds each object.

Each pair is first graded alone (contact.py). Then every object gets one holder, the innermost,
and only that and what holds it in turn stay clear: a mug on a table is not also on the chair
whose box it happens to be in.
"""

from dataclasses import dataclass

import numpy as np

from spatial_ref.relations.boxes import Boxes
from spatial_ref.relations.contact import (
    cradled,
    enclosed,
    hanging,
    in_a_corner,
    on_floor,
    on_top,
    part_of,
    seated,
)
from spatial_ref.relations.grading import (
    LIKELY,
    ROUGH,
    SUGGEST,
    Flags,
    Floats,
    Graded,
    Indices,
    all_of,
    any_of,
    clear_if,
)
from spatial_ref.relations.pairs import Pairs, best_of_each, covered
from spatial_ref.relations.settings import RelationSettings

_HIGHEST_SEAT = 0.65  # share of a chair's height; above it there is only the backrest
_LARGEST_MAT = 0.7  # m; a larger covering is not one person's place or one thing's
_LONGEST_CHAIN = 32  # holders followed down from one object


@dataclass(frozen=True)
class Support:
    """What holds what. The arrays go by object, with -1 for none."""

    holder: Indices  # what it directly rests on or in, or is a part of
    inside: Indices  # the innermost container that it is in
    hidden_in: Indices  # the innermost closed one
    chains: Indices  # (depth, objects): the holder, the holder's holder, ...
    shut_in: Indices  # (2, any): things, and every closed container round each

    def carries(self, lower: Indices, upper: Indices) -> Flags:
        """Tell whether each `lower` holds its `upper`, directly or through others."""
        return _carries(self.chains, lower, upper)

    def joined(self, pairs: Pairs) -> Flags:
        """Tell in which pairs one carries the other."""
        targets, landmarks = pairs.targets, pairs.landmarks
        return self.carries(targets, landmarks) | self.carries(landmarks, targets)

    def shuts_in(self, pairs: Pairs) -> Flags:
        """Tell in which pairs the target is shut inside the landmark."""
        (things, containers), count = self.shut_in, len(self.holder)
        shut = self.hidden_in[pairs.targets] >= 0
        if shut.any():
            keys = pairs.targets[shut] * count + pairs.landmarks[shut]
            shut[shut] = np.isin(keys, things * count + containers)
        return shut

    def in_one_place(self, pairs: Pairs) -> Flags:
        """Tell which pairs are in the same container, or both in none."""
        same: Flags = self.inside[pairs.targets] == self.inside[pairs.landmarks]
        return same

    def in_the_open(self, pairs: Pairs) -> Flags:
        """Tell in which pairs no closed container separates the two."""
        same: Flags = self.hidden_in[pairs.targets] == self.hidden_in[pairs.landmarks]
        return same


def in_contact(pairs: Pairs, settings: RelationSettings) -> Flags:
    """Tell in which pairs the landmark may hold the target, directly or through a pile."""
    rise = pairs.rise
    beneath: Flags = (pairs.apart == 0) & (rise > 0) & ~pairs.landmark.are("floor")
    close: Flags = pairs.gap <= settings.floor_contact.rough
    return beneath | close


def support_fits(
    boxes: Boxes, pairs: Pairs, settings: RelationSettings
) -> tuple[Graded, Graded, Support]:
    """Return the fits of on and in, for pairs that are `in_contact`, and what holds what."""
    target, landmark, contact = pairs.target, pairs.landmark, settings.contact.clear
    share = covered(target, landmark, contact / 3)
    resting = any_of(on_top(pairs, share, settings), on_floor(pairs, share, settings))
    hung = hanging(pairs, settings)
    in_part, on_part = part_of(pairs, share, settings)
    sitting, not_beside = seated(pairs, share), clear_if(~in_a_corner(pairs, settings))
    inside = any_of(enclosed(pairs, share, settings), in_part, np.minimum(sitting, ROUGH))
    on = any_of(resting, on_part, hung, sitting, cradled(pairs, share, settings))
    # An umbrella that meets someone's head is over them.
    overhead = landmark.are("sitter") & ~landmark.are("seat") & target.are("legs")
    on, inside = all_of(on, not_beside, ~overhead), np.minimum(inside, not_beside)

    best = np.maximum(on, inside)
    on_its_top = resting >= np.maximum(inside, SUGGEST)
    claim = _claim(pairs, on_its_top, hung >= best, settings)
    claim += best * settings.contact.clear  # between tops at much the same height, the better fit
    holder = _holders(pairs, np.flatnonzero(best >= SUGGEST), claim, len(boxes))
    chains = _chains(holder)

    direct = holder[pairs.targets] == pairs.landmarks
    carried = _carries(chains, pairs.landmarks, pairs.targets)
    heaped = carried & ~direct & landmark.are("open") & (share > 0.5) & ~target.are("fixed")
    heaped &= (pairs.rise < landmark.span) & (target.area < landmark.area)
    inside = any_of(all_of(inside, clear_if(carried)), heaped * LIKELY)
    contained = carried & (inside >= SUGGEST) & landmark.are("container") & ~target.are("inset")
    shut = contained & landmark.are("closed")
    support = Support(
        holder,
        _innermost(pairs, contained, len(boxes)),
        _innermost(pairs, shut, len(boxes)),
        chains,
        np.array([pairs.targets[shut], pairs.landmarks[shut]]),
    )

    # It may rest on two things at one level, as a plank does, or on a thin thing on the landmark.
    shared = (np.abs(pairs.rise) < contact) & (resting > 0)
    shared &= carried | (np.abs(boxes.top[holder[pairs.targets]] - landmark.top) < contact / 3)
    shared |= carried & landmark.are("shelves")
    on = all_of(on, clear_if(direct | (shared & support.in_one_place(pairs))))
    # An apple in a bowl on a table is on the table; a mug on that table is not on the floor.
    through = carried & support.in_the_open(pairs) & (inside < SUGGEST) & ~target.are("inset")
    through &= ~landmark.are("structure", "open")
    low = pairs.rise < settings.contact.rough
    through &= low | landmark.are("surface", "cradle", "furniture") | ~landmark.are("known")
    roundabout = all_of(through, clear_if(low & (share > 0.5) & ~target.are("fixed", "part")))
    odd_on = (on < SUGGEST) | _odd_footing(boxes, pairs, support)
    # In a stack of plates, each is on the next one down.
    odd_on |= carried & ~direct & (landmark.area < 2 * target.area)
    on = all_of(any_of(on, roundabout, _lodged(pairs, share, holder, settings)), ~shut)
    # A table has a shelf under it, not in it.
    under = target.are("inset") & target.are("hung") & landmark.are("legs")
    under &= landmark.height < settings.tallest_table
    return Graded(on, odd_on), Graded(all_of(inside, clear_if(~under))), support


def _odd_footing(boxes: Boxes, pairs: Pairs, support: Support) -> Flags:
    """Tell in which pairs being on the landmark would be no way to place the target."""
    target, landmark, container = pairs.target, pairs.landmark, support.inside[pairs.targets]
    as_always = landmark.are("floor") & target.are("furniture", "fixed")
    built_into = target.are("control") & landmark.are("station") & landmark.are("fixed")
    in_a_heap = (container >= 0) & boxes.are("open")[container] & support.in_one_place(pairs)
    in_a_heap &= ~landmark.are("surface", "cradle")
    # What is on a tablecloth or a runner is on the table. A coaster tells more.
    beneath = support.holder[pairs.landmarks]
    cloth = landmark.are("covering") & (landmark.span > _LARGEST_MAT)
    cloth &= (beneath >= 0) & boxes.are("furniture")[beneath]
    odd: Flags = as_always | built_into | in_a_heap | cloth
    return odd


def _lodged(pairs: Pairs, share: Floats, holder: Indices, settings: RelationSettings) -> Floats:
    """A loose thing that nothing holds is on the one thing that it touches: on a box's flap."""
    target, landmark = pairs.target, pairs.landmark
    unheld = (holder[pairs.targets] < 0) & (holder[pairs.landmarks] != pairs.targets)
    unheld &= (share > 0) & (pairs.lift > settings.raised) & ~pairs.involve("structure")
    meets = unheld & (pairs.gap == 0) & (target.middle < landmark.top)
    alone = np.bincount(pairs.targets[meets], minlength=len(holder))[pairs.targets] == 1
    # A bed's box may leave out the bedding.
    bedded = unheld & landmark.are("seat") & (pairs.gap < settings.floor_contact.rough)
    return all_of(
        meets | (bedded & (share > settings.enclosure.clear)),
        ~target.are("fixed", "hung", "part", "furniture", "sitter", "legs"),
        target.span < landmark.span,
        clear_if(meets & alone),
    )


def _claim(pairs: Pairs, on_its_top: Flags, hangs: Flags, settings: RelationSettings) -> Floats:
    """Rank possible holders by the height of the top, or else of the inside: innermost highest."""
    landmark, contact = pairs.landmark, settings.contact.clear
    # A bowl's inside is above the table that it stands on, and a chair's above a larger desk's.
    inside = landmark.bottom + contact * np.minimum(1, 0.5 / landmark.span)
    claim: Floats = np.where(on_its_top, landmark.top, inside)
    # Things on a desk are often within the box of the chair that is pushed under it.
    backrest = landmark.are("seat") & ~landmark.are("surface")
    backrest &= pairs.lift > landmark.height * _HIGHEST_SEAT
    claim[backrest] = landmark.bottom[backrest] - contact
    claim[hangs & ~landmark.are("rail")] = -np.inf  # a wall holds only what nothing else does
    return claim


def _holders(pairs: Pairs, able: Indices, claim: Floats, count: int) -> Indices:
    """Give each object its best able holder. Things that would hold each other choose again."""
    for _ in range(2):
        chosen = able[best_of_each(pairs.targets[able], claim[able])]
        holder = np.full(count + 1, -1)  # the extra entry makes -1 its own holder
        holder[pairs.targets[chosen]] = pairs.landmarks[chosen]
        far = holder
        for _ in range(count.bit_length()):
            far = far[far]
        circling = far[far >= 0]
        if not len(circling):
            break
        holder[circling] = -1
        able = np.setdiff1d(able, chosen[np.isin(pairs.targets[chosen], circling)])
    return holder[:-1]


def _chains(holder: Indices) -> Indices:
    """List every object's holders, nearest first."""
    below = np.append(holder, -1)
    chains = [holder]
    while len(chains) < _LONGEST_CHAIN and ((lower := below[chains[-1]]) >= 0).any():
        chains.append(lower)
    return np.array(chains)


def _carries(chains: Indices, lower: Indices, upper: Indices) -> Flags:
    carried = np.zeros(len(upper), bool)
    for holders in chains:
        carried |= holders[upper] == lower
    return carried


def _innermost(pairs: Pairs, contained: Flags, count: int) -> Indices:
    """For each object, the smallest of the landmarks that contain it."""
    able = np.flatnonzero(contained)
    volume = pairs.landmark.area[able] * pairs.landmark.height[able]
    chosen = able[best_of_each(pairs.targets[able], -volume)]
    container = np.full(count, -1)
    container[pairs.targets[chosen]] = pairs.landmarks[chosen]
    return container

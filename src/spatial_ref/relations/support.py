"""On and in: what holds each object.

A box within another's box is in a fridge, on a sofa or under a desk, so the landmark's kind
decides. Each pair is first graded alone. Then every object gets one holder, the innermost, and
only that and what holds it in turn stay clear: a mug on a table is not also on the chair whose
box it happens to be in.
"""

from dataclasses import dataclass

import numpy as np

from spatial_ref.relations.boxes import Boxes
from spatial_ref.relations.grading import (
    LIKELY,
    LISTEN,
    ROUGH,
    SUGGEST,
    Flags,
    Floats,
    Indices,
    all_of,
    any_of,
    clear_if,
    to_speak,
)
from spatial_ref.relations.pairs import Pairs, best_of_each, covered
from spatial_ref.relations.settings import Settings

_LONGEST_CHAIN = 32  # holders followed down from one object


@dataclass(frozen=True)
class Support:
    """What holds what. Each array has one entry an object, with -1 for none."""

    holder: Indices  # what it directly rests on or in, or is a part of
    inside: Indices  # the innermost container that it is in
    hidden_in: Indices  # the innermost closed one
    chains: Indices  # (depth, objects): the holder, the holder's holder, ...

    def carries(self, lower: Indices, upper: Indices) -> Flags:
        """Tell whether each `lower` holds its `upper`, directly or through others."""
        carried: Flags = (self.chains[:, upper] == lower).any(axis=0)
        return carried

    def joined(self, pairs: Pairs) -> Flags:
        """Tell in which pairs one carries the other."""
        targets, landmarks = pairs.targets, pairs.landmarks
        return self.carries(targets, landmarks) | self.carries(landmarks, targets)

    def in_the_open(self, pairs: Pairs) -> Flags:
        """Tell in which pairs no closed container separates the two."""
        same: Flags = self.hidden_in[pairs.targets] == self.hidden_in[pairs.landmarks]
        return same


def support_fits(boxes: Boxes, pairs: Pairs, settings: Settings) -> tuple[Floats, Floats, Support]:
    """Return the fits of on and in, for pairs whose footprints meet, and what holds what."""
    target, landmark = pairs.target, pairs.landmark
    share = covered(target, landmark, settings.contact.clear / 3)
    on_top = any_of(_on_top(pairs, share, settings), _on_floor(pairs, share, settings))
    in_part, on_part = _part_of(pairs, share, settings)
    inside = any_of(_inside(pairs, share, settings), in_part)
    on = any_of(on_top, on_part, _cradled(pairs, share, settings), _hanging(pairs, settings))

    # The innermost holder is the one whose top, or whose inside, is highest.
    best = np.maximum(on, inside)
    within = landmark.bottom + settings.contact.clear * np.minimum(1, 0.5 / landmark.span)
    within = np.where(landmark.are("structure"), np.float32(-1e4), within)
    level = np.where(on_top >= np.maximum(inside, SUGGEST), landmark.top, within)
    able = np.flatnonzero(best >= SUGGEST)
    chosen = able[best_of_each(pairs.targets[able], (level + best / 100)[able])]
    holder = np.full(len(boxes), -1)
    holder[pairs.targets[chosen]] = pairs.landmarks[chosen]
    chains = _chains(holder)

    direct = holder[pairs.targets] == pairs.landmarks
    carried = (chains[:, pairs.targets] == pairs.landmarks).any(axis=0)
    heaped = carried & ~direct & landmark.are("open") & (share > 0.5) & ~target.are("fixed")
    heaped &= (pairs.rise < landmark.span) & (target.area < landmark.area)
    inside = any_of(all_of(inside, clear_if(carried)), heaped * LIKELY)
    contained = carried & (inside >= SUGGEST) & landmark.are("container") & ~target.are("inset")
    support = Support(
        holder,
        _innermost(pairs, contained, len(boxes)),
        _innermost(pairs, contained & landmark.are("closed"), len(boxes)),
        chains,
    )

    same_place = support.inside[pairs.targets] == support.inside[pairs.landmarks]
    # Resting on two things at one level, as a plank does, or on a thin thing on the landmark.
    also = (np.abs(pairs.rise) < settings.contact.clear / 2) & (on_top > 0)
    also &= carried | (np.abs(boxes.top[holder[pairs.targets]] - landmark.top) < 0.01)
    shelved = carried & landmark.are("shelves")
    on = all_of(on, clear_if(direct | (same_place & (also | shelved))))
    # An apple in a bowl on a table is on the table; a mug on that table is not on the floor.
    through = (
        carried & ~landmark.are("structure", "open") & ~target.are("inset") & (inside < LISTEN)
    )
    through &= support.in_the_open(pairs) & ~(landmark.are("covering") & (pairs.rise > 0.2))
    return any_of(on, through * ROUGH), inside, support


def _on_top(pairs: Pairs, share: Floats, settings: Settings) -> Floats:
    """Resting on the landmark's top."""
    target, landmark = pairs.target, pairs.landmark
    made_for_it = landmark.are("surface", "covering", "cradle") & (landmark.area > target.area)
    # Flat things that lie side by side have overlapping boxes, and tops within the noise.
    higher = (pairs.lift > landmark.height / 2) & (target.middle > landmark.top)
    flat = landmark.height < settings.contact.clear
    balanced = settings.footing.grade(any_of(share, covered(landmark, target) * ~flat))
    fits_in = landmark.are("open") & (share > settings.enclosure.clear)
    return all_of(
        settings.contact.grade(np.abs(pairs.rise)),
        balanced,
        higher | (made_for_it & (flat | (pairs.lift > landmark.height / 2))),
        ~landmark.are("structure") & ~target.are("structure", "inset"),
        clear_if(made_for_it | ~flat | (share > settings.enclosure.clear)),
        clear_if(
            ~target.are("fixed") & (~landmark.are("fixed") | landmark.are("surface", "cradle"))
        ),
        clear_if(
            ~target.are("furniture") | landmark.are("covering") | (made_for_it & (share > 0.7))
        ),
        clear_if(~fits_in, LIKELY),
    )


def _on_floor(pairs: Pairs, share: Floats, settings: Settings) -> Floats:
    """Standing on a floor, which may be one tile of many, or thick enough to sink into."""
    target, landmark = pairs.target, pairs.landmark
    return all_of(
        landmark.are("floor") & ~target.are("floor") & (share > 0),
        settings.floor_contact.grade(pairs.rise),
        target.top > landmark.bottom - settings.contact.clear,
        clear_if((share > 0.2) & ~target.are("structure", "part", "hung")),
    )


def _cradled(pairs: Pairs, share: Floats, settings: Settings) -> Floats:
    """Lower than the landmark's top and yet on it: on a seat, a shelf, a plate's hollow."""
    target, landmark = pairs.target, pairs.landmark
    off_the_ground = pairs.lift > np.minimum(settings.raised, landmark.height / 4)
    stands = landmark.are("furniture") | ~landmark.are("cradle")
    sticks_out = target.top > landmark.top
    # On a sink's rim or a stove's top; lower down it is in them.
    on_rim = (target.middle > landmark.top - landmark.height / 4) & (
        pairs.lift > landmark.height * 0.6
    )
    holds = landmark.are("cradle") & (~landmark.are("container") | on_rim)
    return all_of(
        (pairs.rise < 0) & (target.area < landmark.area * 1.5),
        off_the_ground | (~stands & (pairs.lift > -settings.contact.clear)),
        ~pairs.involve("structure") & ~target.are("inset"),
        any_of(settings.enclosure.grade(share), all_of(settings.footing.grade(share), ROUGH)),
        holds | ~landmark.are("known") | (sticks_out & ~landmark.are("open")),
        clear_if(holds | ~landmark.are("known") | (target.middle > landmark.top)),
        clear_if(holds, LIKELY),
        clear_if(sticks_out | ~landmark.are("legs") | landmark.are("seat"), LIKELY),
        clear_if(~target.are("fixed", "furniture", "hung")),
    )


def _inside(pairs: Pairs, share: Floats, settings: Settings) -> Floats:
    """In a container, heaped on an open one, or among a bookcase's shelves."""
    target, landmark = pairs.target, pairs.landmark
    contact = settings.contact.clear
    sunk = -pairs.rise / np.minimum(target.height, landmark.height)
    enclosed = target.top < landmark.top + contact
    below_rim = (sunk > 0.25) & (enclosed | ~landmark.are("closed")) & (sunk * target.height > 0)
    below_rim &= (-pairs.rise > np.minimum(contact, landmark.height / 3)) | landmark.are("open")
    at_rim = landmark.are("open") & (pairs.rise < contact) & (share > settings.enclosure.clear)
    # A pencil leans out of a cup, and a spoon out of a bowl.
    sticks_out = ~enclosed & landmark.are("container") & (pairs.lift > 0.002)
    footing = any_of(
        settings.enclosure.grade(share),
        all_of(settings.footing.grade(share), sticks_out, LIKELY),
    )
    unknown = ~landmark.are("known") & enclosed
    unknown &= (pairs.lift > settings.raised) | (landmark.span < 0.6)
    roughly = landmark.are("shelves", "seat") & (pairs.lift > 0) & (sunk > 0.5)
    return all_of(
        footing,
        below_rim | at_rim,
        (pairs.lift > -contact) & (target.area < landmark.area * (1 + sticks_out)),
        target.area * np.minimum(target.height, landmark.height) < landmark.area * landmark.height,
        any_of(all_of(landmark.are("container")), unknown * LIKELY, roughly * ROUGH),
        clear_if(below_rim, LIKELY),
        ~pairs.involve("structure"),
        clear_if(~target.are("fixed", "furniture", "part") | (enclosed & target.are("furniture"))),
    )


def _part_of(pairs: Pairs, share: Floats, settings: Settings) -> tuple[Floats, Floats]:
    """Built into a piece of furniture: in it as a drawer is, or on it as a knob is."""
    target, landmark = pairs.target, pairs.landmark
    whole = landmark.are("furniture", "inset") | ~landmark.are("known")
    whole &= ~landmark.are("part", "sitter") & (target.area < landmark.area * 1.2)
    whole &= target.area * target.height < landmark.area * landmark.height * 1.5
    inset = all_of(
        whole & target.are("inset") & (target.are("part") | ~landmark.are("inset")),
        settings.footing.grade(share),
        to_speak(settings.enclosure.grade(share * 1.25)),
        pairs.shared_height > np.minimum(target.height / 2, 0.1),
    )
    fitting = whole & target.are("part") & ~target.are("inset") & (pairs.shared_height > 0)
    return inset, all_of(fitting, settings.footing.grade(share))


def _hanging(pairs: Pairs, settings: Settings) -> Floats:
    """Hanging on a wall, a ceiling or a rail."""
    target, landmark = pairs.target, pairs.landmark
    wall = landmark.are("structure") & ~landmark.are("floor", "ceiling")
    on_wall = wall & (pairs.lift > 2 * settings.raised) & (pairs.shared_height > 0)
    on_ceiling = landmark.are("ceiling") & (target.middle < landmark.top)
    on_rail = landmark.are("rail") & ~target.are("fixed", "furniture", "rail")
    on_rail &= (target.middle < landmark.top) & (target.top < landmark.top + 0.1)
    along, across = landmark.own_axes(target.x - landmark.x, target.y - landmark.y)
    on_rail &= np.abs(along) < landmark.half_length + settings.contact.clear
    on_rail &= np.abs(across) < landmark.half_width + settings.contact.clear
    thin = np.minimum(target.half_length, target.half_width) < 0.05
    return all_of(
        (on_wall | on_ceiling | on_rail) & ~target.are("structure"),
        settings.contact.grade(
            pairs.gap * np.where(target.are("hung", "fixed"), 0.5, 1).astype("f")
        ),
        clear_if(~target.are("furniture")),
        clear_if(target.are("hung", "fixed") | thin | on_rail, LIKELY),
    )


def _chains(holder: Indices) -> Indices:
    """List every object's holders, nearest first. Cuts any circle in `holder`."""
    far = np.append(holder, -1)  # the extra entry makes -1 its own holder
    for _ in range(len(holder).bit_length()):
        far = far[far]
    holder[far[far >= 0]] = -1
    below = np.append(holder, -1)
    chains = [holder]
    while len(chains) < _LONGEST_CHAIN and ((lower := below[chains[-1]]) >= 0).any():
        chains.append(lower)
    return np.array(chains)


def _innermost(pairs: Pairs, contained: Flags, count: int) -> Indices:
    """For each object, the smallest of the landmarks that contain it."""
    able = np.flatnonzero(contained)
    volume = pairs.landmark.area[able] * pairs.landmark.height[able]
    chosen = able[best_of_each(pairs.targets[able], -volume)]
    container = np.full(count, -1)
    container[pairs.targets[chosen]] = pairs.landmarks[chosen]
    return container

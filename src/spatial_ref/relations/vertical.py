"""Above, below, over and under.

Each pair is graded with its target as the upper one, so the fits of below and under belong to
the converse pair.
"""

from typing import NamedTuple

import numpy as np

from spatial_ref.relations.grading import (
    LIKELY,
    ROUGH,
    SUGGEST,
    Flags,
    Floats,
    all_of,
    any_of,
    clear_if,
    to_speak,
)
from spatial_ref.relations.pairs import Pairs, covered
from spatial_ref.relations.settings import Settings
from spatial_ref.relations.support import Support


class VerticalFits(NamedTuple):
    above: Floats
    over: Floats
    below: Floats  # of the landmark, to the target
    under: Floats  # likewise


def in_cone(pairs: Pairs, settings: Settings) -> Flags:
    """Tell in which pairs the target may be the upper one."""
    spread = np.float32(np.tan(np.radians(settings.vertical_cone)))
    allowed = np.maximum(pairs.rise * spread, 0) + np.minimum(settings.overhang, pairs.scale / 4)
    return (pairs.apart <= allowed) & (pairs.target.top > pairs.landmark.top)


def vertical_fits(pairs: Pairs, on: Floats, support: Support, settings: Settings) -> VerticalFits:
    """Grade pairs that are `in_cone`, given how well the upper one is on the lower."""
    upper, lower, rise = pairs.target, pairs.landmark, pairs.rise
    contact = settings.contact.clear
    margin = upper.are("hung") * np.float32(settings.overhang)
    upper_share, lower_share = covered(upper, lower, margin), covered(lower, upper, margin)
    overlap = settings.overlap.grade(np.maximum(upper_share, lower_share))
    shorter = np.minimum(upper.height, lower.height)
    higher = (rise > -np.maximum(shorter / 2, contact)) & (upper.bottom > lower.bottom)

    stacked = support.carries(pairs.landmarks, pairs.targets)
    visible = support.in_the_open(pairs) & ~pairs.involve("structure")
    clear = all_of(
        higher,
        to_speak(overlap),
        clear_if(visible & ~stacked & (on < SUGGEST) & (rise > -np.minimum(contact, shorter / 4))),
        clear_if(
            (rise < settings.headroom * np.maximum(pairs.scale, 0.3)) & ~lower.are("covering")
        ),
        clear_if(_adjacent(pairs, upper_share, lower_share, support, settings)),
    )
    covers = to_speak(settings.enclosure.grade(lower_share))
    over = all_of(clear, pairs.apart <= margin + contact, LIKELY)

    # Between the legs of a table or a chair, and not carried by it.
    headroom = np.where(upper.are("seat") & ~upper.are("surface"), upper.middle, upper.top)
    between_legs = all_of(
        upper.are("legs") & (lower.middle < upper.top) & ~lower.are("part", "structure"),
        settings.footing.grade(lower_share),
        (lower.bottom < upper.bottom + settings.raised) | ~upper.are("seat"),
        covers,
        clear_if(visible & (lower.top < headroom + contact)),
        clear_if(~support.carries(pairs.targets, pairs.landmarks)),
    )
    # A book is under the laptop that lies on it, but a table is no better found by its mug.
    beneath = all_of(on, visible & higher, clear_if(~lower.are("furniture", "fixed", "part")))
    under = all_of(clear, np.maximum(covers, LIKELY), pairs.apart <= margin + 3 * contact)
    return VerticalFits(
        above=clear,
        over=over,
        below=any_of(clear, all_of(between_legs, ROUGH)),
        under=any_of(under, between_legs, beneath),
    )


def _adjacent(
    pairs: Pairs, upper_share: Floats, lower_share: Floats, support: Support, settings: Settings
) -> Flags:
    """Tell which pairs have nothing between them that covers the one or underlies the other."""
    upper, lower = pairs.target, pairs.landmark
    contact, most = settings.contact.clear, settings.enclosure.clear
    roof = np.full(len(support.holder), np.inf, np.float32)
    deck = -roof
    stacked = pairs.rise > -contact
    roofs = (lower_share > most) & (stacked | upper.are("furniture")) & ~upper.are("hung")
    np.minimum.at(roof, pairs.landmarks[roofs], upper.top[roofs])
    decks = (upper_share > most) & (stacked | lower.are("furniture")) & ~upper.are("part")
    np.maximum.at(deck, pairs.targets[decks], np.minimum(lower.top, upper.bottom)[decks])
    siblings = support.holder[pairs.targets] == support.holder[pairs.landmarks]
    open_above = (upper.bottom < roof[pairs.landmarks] - contact) | (
        upper.top <= roof[pairs.landmarks]
    )
    open_above |= siblings & upper.are("part") & lower.are("part") & (pairs.rise < 3 * contact)
    return open_above & (lower.top > deck[pairs.targets] - contact)

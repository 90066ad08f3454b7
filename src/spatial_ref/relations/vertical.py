"""Above, below, over and under.

Each pair is graded with its target as the upper one, so the fits of below and under belong to
the converse pair.
"""

import numpy as np

from spatial_ref.relations.boxes import Boxes
from spatial_ref.relations.grading import (
    LIKELY,
    ROUGH,
    SUGGEST,
    Flags,
    Floats,
    Graded,
    all_of,
    any_of,
    clear_if,
    to_speak,
)
from spatial_ref.relations.pairs import Pairs, covered
from spatial_ref.relations.settings import Settings
from spatial_ref.relations.support import Support


def in_cone(pairs: Pairs, settings: Settings) -> Flags:
    """Tell in which pairs the target may be the upper one."""
    spread = np.float32(np.tan(np.radians(settings.vertical_cone)))
    allowed = np.maximum(pairs.rise * spread, 0) + np.minimum(settings.overhang, pairs.scale / 4)
    within: Flags = pairs.apart <= allowed
    return within & (pairs.target.top > pairs.landmark.top)


def vertical_fits(
    boxes: Boxes, pairs: Pairs, on: Floats, support: Support, settings: Settings
) -> dict[str, Graded]:
    """Grade pairs that are `in_cone`, given how well the upper one is on the lower."""
    upper, lower, rise, contact = pairs.target, pairs.landmark, pairs.rise, settings.contact.clear
    margin = upper.are("hung") * np.float32(settings.overhang)
    upper_share, lower_share = covered(upper, lower, margin), covered(lower, upper, margin)
    covers = to_speak(settings.enclosure.grade(lower_share))
    shorter = np.minimum(upper.height, lower.height)
    higher = (rise > -np.maximum(shorter / 2, contact)) & (upper.bottom > lower.bottom)
    visible = support.in_the_open(pairs) & ~pairs.involve("structure")
    piled = support.carries(pairs.landmarks, pairs.targets)

    clear_of = rise > -np.maximum(np.minimum(contact, shorter / 4), upper.height / 10)
    aloft = all_of(
        higher,
        to_speak(settings.overlap.grade(np.maximum(upper_share, lower_share))),
        clear_if(visible & clear_of & (on < SUGGEST) & (~piled | (rise > contact))),
    )
    remote = (rise > settings.headroom * np.maximum(pairs.scale, 0.3)) | lower.are("covering")
    remote |= ~_adjacent(pairs, upper_share, lower_share, support, settings)
    remote |= support.inside[pairs.targets] != support.inside[pairs.landmarks]
    # What stands on something is placed by that, unless both are on the shelves of one wall.
    holder = boxes[support.holder[pairs.targets]]
    stands = (
        (support.holder[pairs.targets] >= 0) & ~upper.are("fixed") & ~holder.are("panel", "rail")
    )
    stands &= ~holder.are("ceiling")
    shelved = holder.are("shelves", "hung") & ~lower.are("fixed") & ~piled

    remote |= stands & ~shelved & (on < SUGGEST)
    # Boxes part what people see as one: a sink and its counter, a pillow and the bedding.
    sunk = (
        pairs.involve("open") & upper.are("fixed") & lower.are("fixed") & pairs.involve("station")
    )
    bedded = lower.are("seat") & ~upper.are("hung", "fixed")
    remote |= (sunk | bedded) & (rise < settings.floor_contact.rough)

    # Within the upper one's box and not carried by it: between a table's legs, under an umbrella.
    backed = np.where(
        upper.are("surface"), upper.height > settings.tallest_table, upper.are("seat")
    )
    ceiling = np.where(backed, upper.middle, upper.top)
    on_the_ground = lower.bottom < upper.bottom + settings.raised
    tilted = upper.are("leans") & on_the_ground & (lower_share > settings.enclosure.clear)
    tilted &= lower.top < upper.top - upper.height / 4
    sheltered = all_of(
        (upper.are("legs") | tilted) & (on_the_ground | ~upper.are("seat")),
        ~higher & (lower.middle < upper.top) & ~lower.are("part", "structure"),
        settings.footing.grade(lower_share),
        covers,
        clear_if(visible & (lower.top < ceiling + contact)),
        clear_if(~support.carries(pairs.targets, pairs.landmarks) & ~lower.are("inset")),
        clear_if(~(upper.are("seat") & lower.are("furniture"))),
    )
    canopy = upper.are("legs") & ~upper.are("furniture")

    # A book is under the laptop that lies on it. So is a table, but nobody finds it that way.
    beneath = all_of(on, higher & ~pairs.involve("structure"), clear_if(visible))
    bears = (on >= SUGGEST) & (lower.are("furniture", "fixed", "part") | remote)
    in_line = clear_if(pairs.apart <= margin + contact)
    overhead = (pairs.apart <= settings.overhang) | upper.are("hung")
    # Over suggests covering or lighting; what is merely on the wall is above.
    odd = np.where(higher, remote | upper.are("hung", "inset", "furniture"), ~canopy)
    return {
        "above": Graded(any_of(aloft, sheltered), remote | ~higher),
        "over": Graded(all_of(any_of(all_of(aloft, in_line), sheltered), overhead, LIKELY), odd),
        "below": Graded(any_of(aloft, all_of(sheltered, ROUGH)), remote),
        "under": Graded(
            any_of(all_of(aloft, np.maximum(covers, LIKELY), in_line), sheltered, beneath),
            np.where(on >= SUGGEST, bears, np.where(higher, remote, tilted)),
        ),
    }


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

"""Above, below, over and under.

Each pair is graded with its target as the upper one, so the fits of below and under belong to
the converse pair.
"""

import numpy as np

from spatial_ref.relations.boxes import Boxes
from spatial_ref.relations.grading import (
    LIKELY,
    ROUGH,
    SPEAK,
    SUGGEST,
    Flags,
    Floats,
    Graded,
    all_of,
    any_of,
    clear_if,
    to_speak,
)
from spatial_ref.relations.pairs import Pairs, covered, off_centre
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.relations.support import Support

_LEAST_SCALE = 0.3  # m; headroom between smaller things is judged against this


def in_cone(pairs: Pairs, settings: RelationSettings) -> Flags:
    """Tell in which pairs the target may be the upper one."""
    spread = np.float32(np.tan(np.radians(settings.vertical_cone)))
    allowed = (pairs.rise + np.minimum(pairs.rise, pairs.shorter / 2)) * spread
    allowed = np.maximum(allowed, 0) + np.minimum(settings.overhang, pairs.scale / 4)
    within: Flags = pairs.apart <= allowed
    upper, lower = pairs.target, pairs.landmark
    # A chair's back may be higher than the table that it is under, or the cushion that is on it.
    reference = np.where(lower.are("seat") & (pairs.apart == 0), lower.middle, lower.top)
    return within & (upper.top > reference)


def vertical_fits(
    boxes: Boxes, pairs: Pairs, on: Floats, support: Support, settings: RelationSettings
) -> dict[str, Graded]:
    """Grade pairs that are `in_cone`, given how well the upper one is on the lower."""
    upper, lower, rise, contact = pairs.target, pairs.landmark, pairs.rise, settings.contact.clear
    margin = upper.are("hung") * np.float32(settings.overhang)
    upper_share, lower_share = covered(upper, lower, margin), covered(lower, upper, margin)
    shorter = pairs.shorter
    higher = (rise > -np.maximum(shorter / 2, contact)) & (upper.bottom > lower.bottom)
    higher &= ~support.shuts_in(pairs)
    visible = support.in_the_open(pairs) & ~pairs.involve("structure")
    rests = on >= SUGGEST

    # A tall thing may trail a string or a cord below the other's top.
    clear_of = rise > -np.maximum(np.minimum(contact, shorter / 4), upper.height / 5)
    clear_of |= upper.are("legs") & ~upper.are("furniture")  # a canopy is hollow
    clear_of &= (rise > contact) | ~support.carries(pairs.landmarks, pairs.targets)
    clear_of &= upper.bottom > lower.middle
    # A card may sink into a thin counter, and trousers hang below their hanger.
    borne = support.carries(pairs.targets, pairs.landmarks) & ~lower.are("inset")
    seated = lower.are("seat") & rests
    aloft = all_of(higher | seated, clear_if(visible & clear_of & ~rests & ~borne))
    overlap = settings.overlap.grade(np.maximum(upper_share, lower_share))
    in_line = all_of(aloft, to_speak(overlap), clear_if(pairs.apart <= margin + contact))
    # Without overlap, one is plainly above the other only from well clear of it.
    askew = overlap < SPEAK
    # What is within a bent counter's box may stand in the open, unless it is built in.
    in_the_bend = upper.are("bent") & ~lower.are("inset")
    in_line = all_of(in_line, clear_if(~in_the_bend))
    askew |= in_the_bend
    aloft = all_of(aloft, clear_if(~askew | (rise > settings.floor_contact.rough)))
    covers = np.maximum(settings.enclosure.grade(lower_share), LIKELY)
    overhead = (pairs.apart <= settings.overhang) | upper.are("hung")
    sheltered = all_of(
        _sheltered(pairs, lower_share, support, settings), ~higher, clear_if(visible)
    )
    beneath = all_of(on, higher & ~pairs.involve("structure"), clear_if(visible))

    # Things on two shelves have a board between them, seen or not.
    elsewhere = _stands(boxes, support)[pairs.targets] & ~rests
    remote = _remote(boxes, pairs, elsewhere, support, settings)
    remote |= ~_adjacent(pairs, upper_share, lower_share, support, settings)
    # Over suggests covering or lighting; what is merely on the wall is above.
    odd_over = upper.are("furniture") | np.where(
        higher, remote | elsewhere | upper.are("hung", "inset"), ~upper.are("legs")
    )
    # A book is under the laptop that lies on it. So is a table, but nobody finds it that way.
    odd_under = rests & (lower.are("furniture", "fixed", "part") | (lower.area > 8 * upper.area))
    odd_under |= np.where(higher, remote | elsewhere, upper.are("leans"))
    odd_under &= ~(rests & lower.are("covering") & upper.are("furniture"))  # a rug is found so
    return {
        "above": Graded(any_of(aloft, sheltered), remote | askew | ~higher),
        "over": Graded(all_of(any_of(in_line, sheltered), overhead, LIKELY), odd_over),
        "below": Graded(any_of(aloft, all_of(sheltered, ROUGH)), remote | askew),
        "under": Graded(any_of(all_of(in_line, covers), sheltered, beneath), odd_under),
    }


def _sheltered(
    pairs: Pairs, lower_share: Floats, support: Support, settings: RelationSettings
) -> Floats:
    """Within the upper one's box and not carried by it: among a table's legs, under an umbrella."""
    upper, lower = pairs.target, pairs.landmark
    has_hutch = upper.height > settings.tallest_table
    backed = np.where(upper.are("surface"), has_hutch, upper.are("seat"))
    underside = np.where(backed, upper.middle, upper.top)
    on_the_ground = lower.bottom < upper.bottom + settings.raised
    # A board's box takes in a neighbour only if the board is tilted over it.
    tilted = upper.are("leans") & on_the_ground & (lower_share > settings.enclosure.clear)
    tilted &= lower.top < upper.top - upper.height / 4
    # A turned chair, or one on castors, leaves the corners of its box empty.
    squarish = np.abs(upper.half_length - upper.half_width) < upper.half_length / 3
    cornered = upper.are("seat") & ~upper.are("surface") & squarish
    cornered &= np.add(*off_centre(lower, upper)) > 1
    carried = support.carries(pairs.targets, pairs.landmarks)
    own_shelf = carried & lower.are("inset") & lower.are("hung") & ~has_hutch
    return all_of(
        any_of(
            all_of(upper.are("legs") | tilted), all_of(~upper.are("known"), on_the_ground, ROUGH)
        ),
        on_the_ground | ~upper.are("seat"),
        (lower.top < upper.top) | ~upper.are("seat"),
        (lower.middle < upper.top) & (own_shelf | ~lower.are("part", "structure")),
        settings.footing.grade(lower_share),
        to_speak(settings.enclosure.grade(lower_share)),
        clear_if(lower.top < np.minimum(underside + settings.contact.clear, upper.top)),
        clear_if(own_shelf | ~(carried | lower.are("inset"))),
        clear_if(~(upper.are("seat") & lower.are("furniture")) & ~cornered & ~upper.are("bent")),
    )


def _remote(
    boxes: Boxes,
    pairs: Pairs,
    stands_elsewhere: Flags,
    support: Support,
    settings: RelationSettings,
) -> Flags:
    """Tell in which pairs neither is a natural landmark for the other."""
    upper, lower, rise = pairs.target, pairs.landmark, pairs.rise
    remote: Flags = rise > settings.headroom * np.maximum(pairs.scale, _LEAST_SCALE)
    remote |= upper.are("control") & ~lower.are("control")
    remote |= lower.are("covering") | ~support.in_one_place(pairs)

    # What stands on something is placed by that, unless both are on shelves.
    holder = support.holder[pairs.targets]
    shelved = boxes.are("shelves", "hung")[holder] & ~lower.are("fixed")
    shelved &= ~support.carries(pairs.landmarks, pairs.targets)
    remote |= stands_elsewhere & ~shelved

    # Boxes part what people see as touching: a sink and its counter, a pillow and the bedding.
    sunk = (
        upper.are("fixed") & lower.are("fixed") & pairs.involve("open") & pairs.involve("station")
    )
    bedded = lower.are("seat") & ~upper.are("hung", "fixed")
    remote |= (sunk | bedded) & (rise < settings.floor_contact.rough)
    remote |= upper.are("inset") & lower.are("furniture") & (rise < settings.contact.clear)
    return remote


def _stands(boxes: Boxes, support: Support) -> Flags:
    """Tell which objects are put down on or in something, and neither hang nor are fixed."""
    hangs = boxes.are("panel", "rail", "ceiling") & ~boxes.are("container")
    stands: Flags = (support.holder >= 0) & ~boxes.are("fixed") & ~hangs[support.holder]
    return stands


def _adjacent(
    pairs: Pairs,
    upper_share: Floats,
    lower_share: Floats,
    support: Support,
    settings: RelationSettings,
) -> Flags:
    """Tell which pairs have nothing between them that covers the one or underlies the other."""
    upper, lower = pairs.target, pairs.landmark
    contact, most = settings.contact.clear, settings.enclosure.clear
    stacked = pairs.rise > -contact
    lowest_roof = np.full(len(support.holder), np.inf, np.float32)
    highest_deck = -lowest_roof
    roofs = (lower_share > most) & (stacked | upper.are("furniture")) & ~upper.are("hung")
    np.minimum.at(lowest_roof, pairs.landmarks[roofs], upper.top[roofs])
    decks = (upper_share > most) & (stacked | lower.are("furniture")) & ~upper.are("part")
    np.maximum.at(highest_deck, pairs.targets[decks], np.minimum(lower.top, upper.bottom)[decks])
    roof, deck = lowest_roof[pairs.landmarks], highest_deck[pairs.targets]

    unroofed: Flags = (upper.bottom < roof - contact) | (upper.top <= roof)
    siblings = support.holder[pairs.targets] == support.holder[pairs.landmarks]
    unroofed |= siblings & upper.are("part") & lower.are("part") & (pairs.rise < settings.level)
    return unroofed & (lower.top > deck - contact)

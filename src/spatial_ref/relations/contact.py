"""The ways in which one thing can hold another, each graded from the pair alone.

A box within another's box is in a fridge, on a sofa or under a desk, so the landmark's kind
decides. `share` is how much of the target's footprint is within the landmark's.
"""

import numpy as np

from spatial_ref.relations.boxes import Boxes, length
from spatial_ref.relations.grading import (
    LIKELY,
    ROUGH,
    Flags,
    Floats,
    all_of,
    any_of,
    clear_if,
    to_speak,
)
from spatial_ref.relations.pairs import Pairs, covered, off_centre
from spatial_ref.relations.settings import RelationSettings

_WHOLLY = 0.9  # share of a footprint
_TALLEST_FRAME = 0.45  # m; pictures and mirrors up to this height are made to stand
_TALLEST_SITTING = 1.5  # m from the feet to the top of the head


def on_top(pairs: Pairs, share: Floats, settings: RelationSettings) -> Floats:
    """Resting on the landmark's top."""
    target, landmark, contact = pairs.target, pairs.landmark, settings.contact.clear
    made_for_it = (landmark.area > target.area) | landmark.are("part")
    made_for_it &= landmark.are("surface", "covering", "cradle")
    within = share > settings.enclosure.clear
    # Flat things that lie side by side have overlapping boxes, and tops within the noise.
    flat = landmark.height < np.minimum(contact, landmark.span / 3)
    broad = np.minimum(landmark.half_length, landmark.half_width) > contact
    higher = pairs.lift > landmark.height / 2
    higher &= target.middle > landmark.top - np.minimum(contact, landmark.height / 8)
    higher |= made_for_it & (landmark.height < contact) & (within | (target.middle > landmark.top))
    footing = any_of(share, covered(landmark, target) * (made_for_it | ~flat))
    heavy = target.are("furniture") & ~landmark.are("covering")
    return all_of(
        settings.contact.grade(np.abs(pairs.rise)),
        settings.footing.grade(footing),
        higher & ~landmark.are("structure") & ~target.are("structure", "inset"),
        clear_if(made_for_it | ((~flat | (within & broad)) & ~target.are("rail"))),
        clear_if(~target.are("fixed") & (made_for_it | ~landmark.are("fixed", "part"))),
        clear_if(~heavy | (made_for_it & within)),
        clear_if(
            ~_picture(target) | (landmark.are("surface") & (np.abs(pairs.rise) < contact / 3))
        ),
        clear_if(~(target.are("hung") & landmark.are("seat") & ~landmark.are("surface"))),
        # It may as well be heaped in it.
        clear_if(~(landmark.are("open") & ~landmark.are("fixed") & within), LIKELY),
    )


def on_floor(pairs: Pairs, share: Floats, settings: RelationSettings) -> Floats:
    """Standing on a floor, which may be one tile of many, or thick enough to sink into."""
    target, landmark = pairs.target, pairs.landmark
    return all_of(
        landmark.are("floor") & ~target.are("floor") & (share > 0),
        target.top > landmark.bottom - settings.contact.clear,
        settings.floor_contact.grade(pairs.rise),
        clear_if((share > 0.2) & ~target.are("structure", "part")),
        clear_if(~(target.are("hung") & target.are("fixed"))),
    )


def cradled(pairs: Pairs, share: Floats, settings: RelationSettings) -> Floats:
    """Lower than the landmark's top and yet on it: on a seat, a shelf, a plate's hollow."""
    target, landmark, lift = pairs.target, pairs.landmark, pairs.lift
    contact, unknown = settings.contact.clear, ~landmark.are("known")
    sticks_out = target.top > landmark.top
    # On a sink's rim or a stove's top. Lower down, it is in them.
    on_rim = (lift > landmark.height * 0.6) & (target.middle > landmark.top - landmark.height / 4)
    holds = landmark.are("cradle") & (~landmark.are("container") | on_rim)
    # A shelf or a tray carries things from its very bottom; a chair only off the ground.
    shallow = holds & (landmark.are("shelves") | ~landmark.are("furniture")) & (lift > -contact)
    # Things sink into a broad shelf. But a plate that is lower than another is not on it.
    shallow &= (lift > 0) | (landmark.area > 2 * target.area) | landmark.are("part")
    shallow &= (
        (share > settings.enclosure.clear)
        | (target.middle > landmark.middle)
        | landmark.are("part")
    )
    raised = shallow | (lift > np.minimum(settings.raised, landmark.height / 4))
    # A side table may have a lower shelf. What is that low in a desk or a counter is under it.
    low_down = (lift < landmark.height * 0.4) & (landmark.height < settings.tallest_table)
    low_down &= ~sticks_out & (pairs.rise < -settings.level)
    return all_of(
        raised & (pairs.rise < 0) & ((target.area < landmark.area * 1.5) | landmark.are("part")),
        ~pairs.involve("structure") & ~target.are("inset"),
        settings.footing.grade(share),
        to_speak(any_of(settings.enclosure.grade(share), all_of(landmark.are("part")))),
        holds | unknown | (sticks_out & ~landmark.are("open")),
        clear_if(holds | unknown | ((target.middle > landmark.top) & (lift > landmark.height / 2))),
        clear_if(holds, LIKELY),
        clear_if(holds | (~target.are("rail") & (landmark.height > contact))),
        clear_if(sticks_out | ~landmark.are("legs") | landmark.are("seat"), LIKELY),
        clear_if(~(landmark.are("station") & low_down)),
        clear_if(~target.are("fixed", "furniture") & ~_picture(target)),
        clear_if(~(target.are("hung") & landmark.are("seat"))),
    )


def enclosed(pairs: Pairs, share: Floats, settings: RelationSettings) -> Floats:
    """In a container, heaped on an open one, among a bookcase's shelves, or sunk in a chair."""
    target, landmark, contact = pairs.target, pairs.landmark, settings.contact.clear
    depth, shorter = -pairs.rise, pairs.shorter
    covered_up = target.top < landmark.top + contact
    below_rim = (depth > shorter / 4) & (covered_up | ~landmark.are("closed"))
    below_rim &= (depth > np.minimum(contact, landmark.height / 3)) | landmark.are("open")
    at_rim = landmark.are("open") & (depth > -contact) & (share > settings.enclosure.clear)
    # A pencil leans out of a cup, and a bouquet spreads out of a vase.
    leans_out = landmark.are("container") & ~covered_up & (depth > shorter / 4)
    spreads = leans_out & (covered(landmark, target) > settings.enclosure.clear)
    spreads &= pairs.lift > np.minimum(contact, landmark.height / 4)
    fits_in = all_of(
        any_of(
            settings.enclosure.grade(share),
            all_of(
                settings.footing.grade(share), leans_out, clear_if(pairs.lift > contact), LIKELY
            ),
        ),
        target.area < landmark.area * (1 + leans_out),
        target.area * shorter < landmark.area * landmark.height,
    )
    # A thing of unknown kind may be a container, unless it is large enough to be stood under.
    unknown = ~landmark.are("known") & covered_up
    unknown &= (pairs.lift > settings.raised) | (landmark.span < settings.largest_unknown_container)
    # Nothing in a fridge is flush with the outside of its door.
    flush = landmark.are("panel") & (covered(target, landmark, -contact / 2) < 0.5)
    among = landmark.are("shelves", "seat") & (pairs.lift > 0) & (depth > shorter / 2)
    return all_of(
        any_of(fits_in, all_of(spreads, clear_if(target.are("spreads")), LIKELY)),
        (below_rim | at_rim) & (pairs.lift > -contact) & ~pairs.involve("structure"),
        any_of(all_of(landmark.are("container")), all_of(unknown, LIKELY), all_of(among, ROUGH)),
        clear_if(below_rim, LIKELY),
        clear_if(below_rim | ~landmark.are("fixed")),  # a bathtub's rim is wide enough to stand on
        clear_if(~flush),
        # What stands close beside a flared bowl is partly within its box.
        clear_if(~landmark.are("open") | (share > _WHOLLY) | (pairs.lift > contact / 2)),
        clear_if(~target.are("fixed", "part") & (covered_up | ~target.are("furniture"))),
    )


def seated(pairs: Pairs, share: Floats) -> Floats:
    """A person on a seat, whose feet may well be on the floor."""
    target, landmark = pairs.target, pairs.landmark
    return all_of(
        target.are("sitter") & ~target.are("seat") & landmark.are("seat") & (pairs.rise < 0),
        np.maximum(share, covered(landmark, target)) > 0.5,
        clear_if((target.height < _TALLEST_SITTING) & (target.top > landmark.middle)),
    )


def in_a_corner(pairs: Pairs, settings: RelationSettings) -> Flags:
    """Tell which targets stand beside a round thing, in a corner of its box."""
    beside = pairs.landmark.are("round") & (pairs.lift < settings.contact.clear / 2)
    return beside & (length(*off_centre(pairs.target, pairs.landmark)) > 1)


def part_of(pairs: Pairs, share: Floats, settings: RelationSettings) -> tuple[Floats, Floats]:
    """Built into a piece of furniture: in it as a drawer is, or on it as a knob is."""
    target, landmark, shared = pairs.target, pairs.landmark, pairs.shared_height
    whole = landmark.are("furniture", "inset") | ~landmark.are("known")
    whole &= ~landmark.are("part", "sitter") & (target.area < landmark.area * 1.2)
    whole &= target.area * target.height < landmark.area * landmark.height * 1.5
    inset = all_of(
        whole & target.are("inset") & (target.are("part") | ~landmark.are("inset")),
        shared > np.minimum(target.height / 2, 0.1),
        settings.footing.grade(share),
        to_speak(settings.enclosure.grade(share * 1.25)),  # handles stand out
    )
    fitting = whole & target.are("part") & ~target.are("inset") & (shared > 0)
    return inset, all_of(fitting, settings.footing.grade(share))


def hanging(pairs: Pairs, settings: RelationSettings) -> Floats:
    """Hanging on a wall, a door or a board, from a ceiling, or on a rail."""
    target, landmark, contact = pairs.target, pairs.landmark, settings.contact.clear
    meant_to = target.are("hung", "fixed")
    on_panel = (
        landmark.are("panel") & (pairs.lift > 3 * settings.raised) & (pairs.shared_height > 0)
    )
    on_panel &= landmark.are("structure") | (
        ~target.are("fixed") & (target.span < landmark.span / 2)
    )
    on_ceiling = landmark.are("ceiling") & (target.middle < landmark.top) & ~target.are("hung")
    along, across = landmark.own_axes(target.x - landmark.x, target.y - landmark.y)
    on_rail = landmark.are("rail") & ~target.are("fixed", "furniture", "rail")
    on_rail &= (target.middle < landmark.top + contact) & (target.top < landmark.top + 3 * contact)
    on_rail &= np.abs(along) < landmark.half_length + contact
    on_rail &= np.abs(across) < landmark.half_width + contact
    return all_of(
        (on_panel | on_ceiling | on_rail) & ~target.are("structure"),
        any_of(
            settings.contact.grade(pairs.gap),
            all_of(meant_to, settings.floor_contact.grade(pairs.gap)),  # brackets are often unseen
        ),
        clear_if(~target.are("furniture")),
        clear_if(meant_to | on_rail, LIKELY),
    )


def _picture(boxes: Boxes) -> Flags:
    """Tell which are large pictures or mirrors: on a wall, whatever happens to be just below."""
    tall: Flags = boxes.height > _TALLEST_FRAME
    return tall & boxes.are("hung") & boxes.are("leans")

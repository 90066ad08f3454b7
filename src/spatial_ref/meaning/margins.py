"""How large a difference must be for a person to see it, and what makes a landmark usable."""

from dataclasses import dataclass

from spatial_ref.relations.tops import CENTRE, RIM


@dataclass(frozen=True)
class Margins:
    """Thresholds for comparing objects. Raise a margin and the robot says "one of the" sooner."""

    # Comparing
    largest_group: int = 24  # objects; nobody compares more at a glance
    widest_group: float = 10.0  # m; things farther apart are in different rooms
    together: tuple[float, float] = (1.5, 3.5)  # m across a group: seen as one, and scattered
    least_step: float = 0.025  # m; a smaller difference in place is within a detector's noise
    step_share: float = 0.5  # of the objects' own size: the offset that reads as "to one side"
    distance_share: float = 0.15  # of the shorter of two distances; Weber's fraction, doubled
    least_angle: float = 0.02  # rad between things apart: a thumbnail at arm's length
    side_angle: float = 0.06  # rad off someone's axis, for "on my left"
    field_of_view: float = 1.9  # rad; "leftmost" needs the whole group within it
    same_view: float = 0.8  # rad between two lines of sight, within which both have the same left
    size_ratio: float = 1.3  # between lengths, for "large" and "small"
    plain_size_ratio: float = 2.0  # from here on the difference strikes the eye
    height_ratio: float = 1.4  # for "tall" and "short"
    flat: float = 0.011  # m; a thinner side is a flat thing or an unknown size
    level_step: float = 0.25  # m; "upper" and "lower" need this much between the levels
    highest_ordinal: int = 5  # people lose count beyond "fifth"
    row_slant: float = 0.5  # sine of the least angle between a row and the line of sight
    grid_slant: float = 0.42  # sine of the most that front and back rows may be turned
    row_spacing: float = 3.5  # own sizes between neighbours, past which a row falls apart
    even_spacing: float = 10.0  # the same, where no step is over 1.5 times another

    # Landmarks
    landmarks_kept: int = 6  # relations kept for each object, the best landmarks first
    landmark_share: float = 0.5  # of the target's size; a smaller thing is no landmark for it
    trinket: float = 0.1  # m; furniture is named by a smaller thing on it only as a last resort
    anchor_reach: float = 1.4  # m; "closest to" a thing farther away than this helps nobody

    # Places on a top, as shares of the way from its centre to its rim: (to say, to accept)
    rim: tuple[float, float] = RIM
    centre: tuple[float, float] = CENTRE

"""Every threshold of the geometry and of the preposition filter."""

# ruff: noqa: RUF009  (a Band is immutable)

from dataclasses import dataclass

from spatial_ref.errors import SpatialRefError
from spatial_ref.relations.grading import LISTEN, SPEAK, SUGGEST, Band


@dataclass(frozen=True)
class RelationSettings:
    """Thresholds. A `Band` gives the value up to which a relation is clear, then rough.

    A pair's *scale* is the geometric mean of the two objects' longest sides, so that one rule
    serves blocks and sofas.
    """

    # Fit from which the robot says a relation. Raise it to say only the plainest.
    speak: float = SPEAK
    # Fit from which it says a functional relation that the language model supports.
    suggest: float = SUGGEST
    # Fit from which it accepts a relation. Lower it to fear more confusions.
    listen: float = LISTEN

    # Metres between boxes beyond which no relation holds. Keeps the cost of many rooms linear.
    reach: float = 4.0
    # Bounds memory in a dense heap. Each object keeps its equal share of the pairs, nearest first.
    most_pairs: int = 1_000_000
    # In such a heap, the most neighbours of its own type that a thing keeps: they tell little.
    most_alike: int = 64

    # Metres by which two boxes may miss or enter each other and still touch: detectors' noise.
    contact: Band = Band(0.035, 0.075)
    # Metres above the floor for a thing that nothing else holds: boxes often miss thin legs.
    floor_contact: Band = Band(0.06, 0.2)
    # Metres above the foot of a piece of furniture from which a thing is off the ground.
    raised: float = 0.05
    # Metres up to which a thing of unknown kind is taken to contain what lies at its bottom.
    largest_unknown_container: float = 0.6
    # Metres above which a table's box must take in a hutch, so that its top is half way up.
    tallest_table: float = 1.3
    # Metres round what a bent counter or sofa carries, within which its box is taken to be filled.
    bent_evidence: float = 0.6
    # Share of a footprint over its support. Less than half, and it would tip.
    footing: Band = Band(0.45, 0.1)
    # Share of a footprint within a container, a seat or a table's legs.
    enclosure: Band = Band(0.75, 0.4)

    # Share of the smaller footprint that the other overlaps, to describe by above or under.
    overlap: Band = Band(0.5, 0.0)
    # Metres that a thing on a wall is taken to stand out, so that it is above what is before it.
    overhang: float = 0.12
    # Degrees from the vertical within which one thing is above another that it is clear of.
    vertical_cone: float = 45.0
    # Height between the two in scales, beyond which one is a poor landmark for the other.
    headroom: float = 2.0

    # Gap for next to, in scales and in metres; both must hold.
    beside_scales: Band = Band(1.0, 3.0)
    beside: Band = Band(0.4, 0.9)
    # The same for near. Words that depend on the view are said only of things that are near.
    near_scales: Band = Band(2.5, 6.0)
    near: Band = Band(0.8, 1.5)
    # Near and next to also need this gap, in metres, between things whose scale is a metre. It
    # goes with the root of the scale: people allow small things less room, but not in proportion.
    near_for_size: Band = Band(0.85, 1.55)
    # Metres beyond which not even a bed and a wardrobe are near each other.
    near_at_most: float = 2.0
    # Metres between a seat or a person and the table that it is at.
    at: Band = Band(0.25, 0.6)
    # Metres between two sides that are against each other, for a thing of half a metre.
    against: Band = Band(0.03, 0.15)
    # Share of a footprint that boxes side by side may have in common: they are wider than things.
    most_overlap: float = 0.4
    # Metres between the feet of two things that stand at one level.
    level: float = 0.12

    # Degrees off the direction that left, right, in front or behind names, centre to centre.
    direction: Band = Band(35.0, 70.0)
    # Metres within which a seat is taken to face a table or a screen.
    facing_range: float = 2.0
    # Distance from the line that joins two landmarks, as a share of the way between them.
    between: Band = Band(0.1, 0.4)

    # How many times its base rate a preposition needs from the language model to be supported.
    lift: float = 1.0
    # Where boxes leave a thing's holder in doubt: the probability from which the robot says one,
    probable: float = 0.6
    # and that below which an unsure box counts for nothing, to the robot or to a listener.
    improbable: float = 0.1

    def __post_init__(self) -> None:
        if not 0 < self.listen <= self.speak <= 1:
            raise SpatialRefError(
                f"settings: need 0 < listen <= speak <= 1, got listen={self.listen} and "
                f"speak={self.speak}."
            )
        if not (self.reach > 0 and self.most_pairs > 0 and self.most_alike > 0 and self.lift > 0):
            raise SpatialRefError(
                "settings: reach, most_pairs, most_alike and lift must be positive."
            )
        if not 0 <= self.improbable <= 0.5 < self.probable:
            raise SpatialRefError("settings: need 0 <= improbable <= 0.5 < probable.")


Settings = RelationSettings  # the name in the first release's manual

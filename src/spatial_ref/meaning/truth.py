"""Three-valued truth, over all the objects of a scene at once."""

from typing import NamedTuple


class Truth(NamedTuple):
    """Sets of objects. What is in none of them does not fit."""

    possible: int = 0  # a listener might take the words for it; holds all the sets below
    accepted: int = 0  # asked whether they fit, the robot says yes
    plain: int = 0  # it would say so itself; within `accepted`
    unknown: int = 0  # it cannot tell; apart from `accepted`

    @staticmethod
    def of(objects: int) -> "Truth":
        """Return the truth of words that plainly fit just these."""
        return Truth(objects, objects, objects)

    @staticmethod
    def unknown_of(objects: int) -> "Truth":
        """Return the truth of words that cannot be checked for these."""
        return Truth(objects, unknown=objects)

    @property
    def listed(self) -> int:
        """What the robot counts and lists: the cups are no mugs while there are real ones."""
        return self.plain or self.accepted

    def within(self, objects: int) -> "Truth":
        """Leave all other objects out."""
        possible, accepted, plain, unknown = self
        return Truth(possible & objects, accepted & objects, plain & objects, unknown & objects)

    def both(self, other: "Truth", presumes: bool = False) -> "Truth":
        """And. With `presumes`, what is known to fit puts aside what is not known about."""
        possible, accepted = self.possible & other.possible, self.accepted & other.accepted
        if presumes and possible & other.accepted:
            possible &= ~other.unknown
        unknown = (self.accepted | self.unknown) & (other.accepted | other.unknown) & ~accepted
        return Truth(possible, accepted, self.plain & other.plain, unknown & possible)

    def either(self, other: "Truth") -> "Truth":
        """Or."""
        accepted = self.accepted | other.accepted
        unknown = (self.unknown | other.unknown) & ~accepted
        return Truth(self.possible | other.possible, accepted, self.plain | other.plain, unknown)

    def denied(self, everything: int) -> "Truth":
        """Not. What only roughly fits is feared for the denial too, but never accepted for both."""
        possible, accepted, plain, unknown = self
        denial = Truth(~plain, ~(accepted | unknown), ~possible, unknown)
        return denial.within(everything)

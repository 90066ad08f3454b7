"""Slots and patterns: what a description mentions, whatever the values are.

"The red mug on the table" has the pattern {target.type, target.color, target.relation,
landmark.type}. Habits are learnt on patterns, so they carry over from one scene to the next.
"""

from collections.abc import Iterable
from functools import lru_cache

from spatial_ref.generation.costs import LANDMARK, TARGET

Pattern = frozenset[str]
Mention = tuple[str, str]  # a role and an attribute, as in ("landmark", "color")

# Attributes that are one and the same habit to a speaker.
_HABIT_OF = {
    **dict.fromkeys(("location", "height", "side", "distance", "ordinal"), "position"),
    **dict.fromkeys(("converse", "place", "negation", "proximity"), "relation"),
}


@lru_cache(maxsize=1024)
def slot(role: str, attribute: str) -> str:
    """Return the slot that a mention fills."""
    return f"{role}.{_HABIT_OF.get(attribute, attribute)}"


def pattern_of(mentions: Iterable[Mention]) -> Pattern:
    """Return the pattern of a description."""
    return frozenset([slot(*mention) for mention in mentions])


TYPE, COLOR, SIZE, POSITION, RELATION = (
    slot(TARGET, attribute) for attribute in ("type", "color", "size", "position", "relation")
)
LANDMARK_TYPE, LANDMARK_COLOR = slot(LANDMARK, "type"), slot(LANDMARK, "color")

"""When two boxes are of one thing: a part and its whole, or one thing under two labels."""

import math
from functools import lru_cache

from spatial_ref.lexicon.fits import CONFUSABLE, SAME
from spatial_ref.lexicon.nouns import noun_fit
from spatial_ref.perception.poses import Pose, corners, holds
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Box

SIZE_RATIO = 1.6  # between like sides: beyond it, two boxes are not of one whole thing
_NOISE = 0.02  # metres around a box
_SHORTER = 0.85  # of a side, and by three times the noise: what is missing is not noise
_WITHIN = 0.5  # the share of a part's volume that is inside its whole
_STACKING = 0.5  # metres: a smaller thing may have one of its own kind in it or on it


@lru_cache(maxsize=4096)
def are_alike(first: str, second: str) -> bool:
    """Can both labels be right for one thing, as couch and sofa or table and dining table can?"""
    return first == second or max(noun_fit(first, second), noun_fit(second, first)) > CONFUSABLE


@lru_cache(maxsize=4096)
def are_synonyms(first: str, second: str) -> bool:
    """Do two labels say the same? A tissue box is a box, but not every box is one."""
    return first == second or noun_fit(first, second) == SAME


def is_smaller(part: Box, whole: Box, by: float = 3 * _NOISE) -> bool:
    """Is a box clearly shorter than another along some side, and clearly longer along none?"""
    sides = list(zip(sorted(part.size), sorted(whole.size), strict=True))
    return any(a < min(_SHORTER * b, b - by) for a, b in sides) and not any(
        b < min(_SHORTER * a, a - by) for a, b in sides
    )


def is_part(part: Box, whole: Box, by: float = 3 * _NOISE) -> bool:
    """Is a box what is left of another, when some of it is hidden or out of the image?"""
    return is_smaller(part, whole, by) and _share_within(part, whole) >= _WITHIN


def is_fragment(label: str, box: Box, whole_label: str, whole: Box) -> bool:
    """Is this a piece of a thing also seen whole? A bowl in a bowl is not, nor a book on a book."""
    if not (are_alike(label, whole_label) and is_part(box, whole)):
        return False
    is_within = not kind(label).container and holds(whole, box.position)
    return is_within or max(whole.size) >= _STACKING


def is_double(
    label: str, box: Box, other_label: str, other: Box, side_by_side: bool = False
) -> bool:
    """Are these two boxes around one thing? Stacked plates are not, nor a sink and its basin.

    Like things that one message has shown `side_by_side` must be nearer still. Otherwise noise
    would part and join the bowls of a stack again and again.
    """
    share = 1 / 4 if side_by_side and label == other_label else 1 / 2
    if math.dist(box.position, other.position) >= share * min(*box.size, *other.size):
        return False
    first, second = kind(label), kind(other_label)
    if first.part != second.part:
        return False
    # Where only one of them holds things, the other may well be what it holds.
    ratio = SIZE_RATIO if first.container == second.container else 1.2
    sides = zip(sorted(box.size), sorted(other.size), strict=True)
    return all(max(a, b) < ratio * min(a, b) for a, b in sides)


def _share_within(part: Box, whole: Box) -> float:
    local = corners(Pose(whole.position, whole.orientation).inverse().box(part))
    share = 1.0
    for along, side in zip(zip(*local, strict=True), whole.size, strict=True):
        low, high, limit = min(along), max(along) + 1e-6, side / 2 + 2 * _NOISE
        share *= max(0.0, min(high, limit) - max(low, -limit)) / (high - low)
    return share

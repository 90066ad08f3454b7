"""Between: near the line that joins two landmarks, in a row or in a stack."""

import numpy as np

from spatial_ref.relations.boxes import Boxes, length
from spatial_ref.relations.grading import Floats, Indices, all_of, clear_if, to_speak
from spatial_ref.relations.pairs import Pairs
from spatial_ref.relations.proximity import nearness
from spatial_ref.relations.settings import Settings
from spatial_ref.relations.support import Support


def between_fits(
    boxes: Boxes, targets: Indices, ends: tuple[int, int], support: Support, settings: Settings
) -> Floats:
    """Grade each target against the two landmarks."""
    count = len(targets)
    # Each target twice: with the first landmark, then with the second.
    pairs = Pairs.of(boxes, np.tile(targets, 2), np.repeat(ends, count))
    target, landmark = pairs.target, pairs.landmark
    other = boxes[np.repeat(ends[::-1], count)]
    x, y = target.x - landmark.x, target.y - landmark.y
    way = length(other.x - landmark.x, other.y - landmark.y) + np.float32(1e-6)
    climb = other.middle - landmark.middle
    is_stack = (np.abs(climb) > way) & (np.abs(climb) > (other.height + landmark.height) / 2)

    ahead_x, ahead_y = (other.x - landmark.x) / way, (other.y - landmark.y) / way
    along, aside = x * ahead_x + y * ahead_y, np.abs(x * ahead_y - y * ahead_x)
    half_depth, half_breadth = landmark.extents(ahead_x, ahead_y)
    corridor = np.minimum(half_breadth, other.extents(ahead_x, ahead_y)[1])
    shared = pairs.shared_height
    in_row = all_of(
        settings.between.grade((aside - corridor / 2) / way),
        along > half_depth / 2,
        shared > -way / 2,
        clear_if((along > half_depth) & (shared > 0) & ~support.joined(pairs)),
    )
    in_stack = all_of(
        settings.between.grade(pairs.apart / (np.abs(climb) + np.float32(1e-6))),
        (target.middle - landmark.middle) * np.sign(climb) > landmark.height / 2,
        clear_if(pairs.apart == 0),
    )
    fits = all_of(
        np.where(is_stack, in_stack, in_row),
        (pairs.gap <= settings.reach) & (pairs.targets != pairs.landmarks),
        to_speak(nearness(pairs, settings)),
        clear_if(support.in_the_open(pairs) & ~pairs.involve("structure", "covering")),
    )
    return np.minimum(fits[:count], fits[count:])

"""Left, right, in front and behind, along a viewer's line of sight to the landmark."""

import numpy as np

from spatial_ref.relations.boxes import Boxes, length
from spatial_ref.relations.grading import ROUGH, Flags, Floats, Indices, all_of, clear_if
from spatial_ref.relations.pairs import Pairs, best_of_each
from spatial_ref.relations.settings import RelationSettings

_TINY = np.float32(1e-6)
_UNDERFOOT = 0.05  # m; straight below the eyes there is no line of sight
_LEAST_AHEAD = 0.2  # m; what is nearer, or behind the viewer, is not in the picture
_BROAD = 1.4  # a thing this much wider than deep has its front on a long side
_IN_FRONT, _BEHIND = 2, 3  # rows of the fits, after left and right


def view_fits(
    boxes: Boxes, pairs: Pairs, side_by_side: Indices, eye: Floats, settings: RelationSettings
) -> Floats:
    """Return the four fits of every pair. Only those `side_by_side` can be more than rough."""
    distance = length(boxes.x - eye[0], boxes.y - eye[1]) + _TINY
    sight_x, sight_y = (boxes.x - eye[0]) / distance, (boxes.y - eye[1]) / distance
    half_depth, half_breadth = boxes.extents(sight_x, sight_y)

    target, landmark, of = pairs.target, pairs.landmark, pairs.landmarks
    x, y, ahead_x, ahead_y = target.x - landmark.x, target.y - landmark.y, sight_x[of], sight_y[of]
    depth, right = x * ahead_x + y * ahead_y, x * ahead_y - y * ahead_x
    deep, wide = np.abs(depth), np.abs(right)
    off_sideways = np.arctan2(deep, wide) * np.float32(180 / np.pi)
    # A listener also goes by the landmark's edges: all along a sofa is in front of it.
    past_side, past_end = wide - half_breadth[of], deep - half_depth[of]
    possible = ~pairs.involve("floor", "ceiling") & (distance > _UNDERFOOT)[of]
    sideways = settings.direction.grade(off_sideways)
    sideways = all_of(np.maximum(sideways, (past_end < 0) * ROUGH), possible)
    sideways *= (past_side > 0) | (wide > half_breadth[of] / 2) & (pairs.apart > 0)
    lengthways = settings.direction.grade(90 - off_sideways)
    lengthways = all_of(np.maximum(lengthways, (past_side < 0) * ROUGH), possible)
    lengthways *= (past_end > 0) | (deep > half_depth[of] / 2) & (pairs.apart > 0)
    graded = np.array(
        [
            sideways * (right < 0),
            sideways * (right > 0),
            lengthways * (depth < 0),
            lengthways * (depth > 0),
        ]
    )
    fits: Floats = np.minimum(graded, ROUGH)

    # The speaker needs the two plainly apart, and the landmark's own front not to disagree.
    near, at = pairs[side_by_side], side_by_side
    own_depth, own_breadth = near.target.extents(ahead_x[at], ahead_y[at])
    in_view = distance[near.landmarks] + np.minimum(depth[at], 0) > _LEAST_AHEAD
    in_view &= distance[near.landmarks] > half_depth[near.landmarks]
    to_side = in_view & (past_side[at] > own_breadth / 2)
    in_line = in_view & (past_end[at] > own_depth / 2) & (past_side[at] < own_breadth)
    before, after = _own_front(near, _facing(boxes, pairs, -sight_x, -sight_y, settings))
    plain = ~near.landmark.are("fronted")
    to_side &= plain | ~(before | after)
    # Behind a window or a wall cabinet would mean outside the room.
    allowed = [to_side, to_side, in_line & (plain | before), in_line & (plain | after)]
    allowed[_BEHIND] &= ~near.landmark.are("fixed")
    # One cabinet of a row hides the next from a viewer at its end, and still is not in front.
    allowed[_IN_FRONT] &= ~(near.target.are("fixed") & near.target.are("inset", "hung"))
    fits[:, at] = np.minimum(graded[:, at], clear_if(np.array(allowed)))
    # A listener accepts "in front of the sofa" from wherever they stand.
    before_a_seat = before & near.landmark.are("seat") & ~plain
    fits[_IN_FRONT, at] = np.maximum(fits[_IN_FRONT, at], before_a_seat * ROUGH)
    return fits


def _facing(
    boxes: Boxes, pairs: Pairs, to_eye_x: Floats, to_eye_y: Floats, settings: RelationSettings
) -> tuple[Floats, Floats]:
    """Guess which way each thing faces, as a unit vector along one of its own axes.

    A box does not say where its front is. A seat faces the nearest table or television; anything
    else shows the viewer its front.
    """
    x, y = to_eye_x.copy(), to_eye_y.copy()
    cues = pairs.target.are("seat") & pairs.landmark.are("focus")
    found = np.flatnonzero(cues & (pairs.gap < settings.facing_range))
    found = found[best_of_each(pairs.targets[found], -pairs.gap[found])]
    seats, foci = pairs.targets[found], pairs.landmarks[found]
    x[seats], y[seats] = boxes.x[foci] - boxes.x[seats], boxes.y[foci] - boxes.y[seats]
    along, across = boxes.own_axes(x, y)
    lengthways = (np.abs(along) > np.abs(across)) | (boxes.half_width > _BROAD * boxes.half_length)
    lengthways &= boxes.half_length <= _BROAD * boxes.half_width
    return np.sign(along) * lengthways, np.sign(across) * ~lengthways


def _own_front(pairs: Pairs, facing: tuple[Floats, Floats]) -> tuple[Flags, Flags]:
    """Tell which targets are off the landmark's own front, and which off its back."""
    target, landmark = pairs.target, pairs.landmark
    along, across = landmark.own_axes(target.x - landmark.x, target.y - landmark.y)
    front_along, front_across = (axis[pairs.landmarks] for axis in facing)
    # How far the target is past each pair of sides tells which side it is off.
    off_end = np.abs(along) - landmark.half_length > np.abs(across) - landmark.half_width
    forward = np.where(off_end, along * front_along, across * front_across)
    return forward > 0, forward < 0

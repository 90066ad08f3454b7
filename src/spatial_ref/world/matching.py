"""Which detection is which object."""

import math
from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Box
from spatial_ref.world.track import Track

Pairs = tuple[NDArray[np.intp], ...]  # the indices of detections, and those of tracks
Flags = NDArray[np.bool_]

# Costs are in units of the greatest distance allowed: a pair that costs 1 is no match.
_OTHER_LABEL = 0.6
_OTHER_COLOR = 0.5
_SIZE_RATIO = 1.6  # between the longest sides: beyond it, another label is another object


def _differ(first: Sequence[Hashable], second: Sequence[Hashable], pairs: Pairs) -> Flags:
    """Say for each pair whether its two values differ. None differs from nothing."""
    codes: dict[Hashable, int] = {None: 0}
    ours = np.array([codes.setdefault(value, len(codes)) for value in first])[pairs[0]]
    theirs = np.array([codes.setdefault(value, len(codes)) for value in second])[pairs[1]]
    different: Flags = (ours != theirs) & (ours > 0) & (theirs > 0)
    return different


def match(
    detections: Sequence[Detection], tracks: Sequence[Track], settings: TrackerSettings
) -> dict[int, Track]:
    """Return the track of each detection that has one, by the detection's index."""
    if not detections or not tracks:
        return {}
    from scipy.optimize import linear_sum_assignment
    from scipy.spatial.distance import cdist

    positions = [detection.box.position for detection in detections]
    apart = cdist(positions, [track.position.last for track in tracks])
    apart += settings.min_move
    np.minimum(apart, cdist(positions, [track.position.mean for track in tracks]), out=apart)
    lengths = np.array([max(detection.box.size) for detection in detections])
    pairs = np.nonzero(apart < settings.match_distance + lengths[:, None] / 4)

    distances = apart[pairs]
    both = lengths[pairs[0]], np.array([max(track.box.size) for track in tracks])[pairs[1]]
    shorter, longer = np.minimum(*both), np.maximum(*both)
    costs = distances / (settings.match_distance + shorter / 4)
    relabelled = _differ([d.label for d in detections], [t.label.shown for t in tracks], pairs)
    same_place = distances < shorter / 4 + 5 * settings.jitter
    costs += _OTHER_LABEL * relabelled
    costs[relabelled & ~(same_place & (longer <= _SIZE_RATIO * shorter + settings.min_move))] = 1
    if any(detection.color for detection in detections):
        colors = [track.color.shown for track in tracks]
        costs += _OTHER_COLOR * _differ([d.color for d in detections], colors, pairs)

    table = np.ones(apart.shape)
    table[pairs] = np.minimum(costs, 1)
    rows, columns = linear_sum_assignment(table)
    matched = table[rows, columns] < 1
    found = zip(rows[matched].tolist(), columns[matched].tolist(), strict=True)
    return {row: tracks[column] for row, column in found}


def is_another(detection: Detection, track: Track, settings: TrackerSettings) -> bool:
    """Is this another kind of thing in another place? Either alone may be noise, or a move."""
    if detection.label == track.label.shown:
        return False
    reach = settings.match_distance + min(max(detection.box.size), max(track.box.size)) / 4
    places = (track.position.last, track.position.mean)
    return all(math.dist(detection.box.position, place) >= reach for place in places)


def without_doubles(boxes: Sequence[Box], earlier: Sequence[Box]) -> list[int]:
    """Return the indices of the boxes that are around no thing that one before them is around."""
    if len(everything := [*earlier, *boxes]) < 2 or not boxes:
        return list(range(len(boxes)))
    from scipy.spatial import KDTree

    neighbours = KDTree([box.position for box in everything]).query_ball_point(
        [box.position for box in boxes], [min(box.size) / 2 for box in boxes]
    )
    kept = set(range(len(earlier)))
    for index, near in enumerate(neighbours, len(earlier)):
        if not any(at in kept and _coincide(everything[index], everything[at]) for at in near):
            kept.add(index)
    return [index for index in range(len(boxes)) if index + len(earlier) in kept]


def _coincide(first: Box, second: Box) -> bool:
    """Are these two boxes around one thing? Plates in a stack are not."""
    if math.dist(first.position, second.position) >= min(*first.size, *second.size) / 2:
        return False
    return all(
        max(a, b) < _SIZE_RATIO * min(a, b)
        for a, b in zip(sorted(first.size), sorted(second.size), strict=True)
    )

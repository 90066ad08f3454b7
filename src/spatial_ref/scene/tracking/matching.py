"""Which detection is which object."""

import math
from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

from spatial_ref.scene.model import Box
from spatial_ref.scene.tracking.detection import Detection
from spatial_ref.scene.tracking.settings import TrackerSettings
from spatial_ref.scene.tracking.track import Track

# Costs are in units of the greatest distance allowed: a pair that costs 1 is no match.
_OTHER_LABEL = 0.6
_OTHER_COLOR = 0.5
_SIZE_RATIO = 1.6  # between the longest sides: beyond it, another label is another object


def _differ(first: Sequence[Hashable], second: Sequence[Hashable]) -> NDArray[np.bool_]:
    """Compare every value of `first` with every one of `second`. None differs from nothing."""
    codes: dict[Hashable, int] = {None: 0}
    rows = np.array([codes.setdefault(value, len(codes)) for value in first])[:, None]
    columns = np.array([codes.setdefault(value, len(codes)) for value in second])
    different: NDArray[np.bool_] = (rows != columns) & (rows > 0) & (columns > 0)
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
    distances = np.minimum(
        cdist(positions, [track.position.mean for track in tracks]),
        cdist(positions, [track.position.last for track in tracks]) + settings.min_move,
    )
    lengths = np.array([max(detection.box.size) for detection in detections])[:, None]
    known_lengths = np.array([max(track.box.size) for track in tracks])
    shorter, longer = np.minimum(lengths, known_lengths), np.maximum(lengths, known_lengths)
    costs = distances / (settings.match_distance + shorter / 4)

    relabelled = _differ([d.label for d in detections], [t.label.shown for t in tracks])
    same_place = distances < shorter / 4 + 5 * settings.jitter
    costs += _OTHER_LABEL * relabelled
    costs[relabelled & ~(same_place & (longer <= _SIZE_RATIO * shorter + settings.min_move))] = 1
    if any(detection.color for detection in detections):
        colors = [track.color.shown for track in tracks]
        costs += _OTHER_COLOR * _differ([d.color for d in detections], colors)

    rows, columns = linear_sum_assignment(np.minimum(costs, 1))
    matched = costs[rows, columns] < 1
    pairs = zip(rows[matched].tolist(), columns[matched].tolist(), strict=True)
    return {row: tracks[column] for row, column in pairs}


def coincide(first: Box, second: Box) -> bool:
    """Are these two boxes around one thing? Plates in a stack are not."""
    if math.dist(first.position, second.position) >= min(*first.size, *second.size) / 2:
        return False
    return all(
        max(a, b) < _SIZE_RATIO * min(a, b)
        for a, b in zip(sorted(first.size), sorted(second.size), strict=True)
    )

"""Which detection is which object."""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.world.overlap import SIZE_RATIO, are_alike, is_part
from spatial_ref.world.track import Track

Pairs = tuple[NDArray[np.intp], ...]  # the indices of detections, and those of tracks
Flags = NDArray[np.bool_]

# Costs are in units of the greatest distance allowed: a pair that costs 1 is no match.
_OTHER_LABEL = 0.6
_OTHER_COLOR = 0.5
_OTHER_LEVEL = 0.15  # metres


def _differ(first: Sequence[Hashable], second: Sequence[Hashable], pairs: Pairs) -> Flags:
    """Say for each pair whether its two values differ. None differs from nothing."""
    codes: dict[Hashable, int] = {None: 0}
    ours = np.array([codes.setdefault(value, len(codes)) for value in first])[pairs[0]]
    theirs = np.array([codes.setdefault(value, len(codes)) for value in second])[pairs[1]]
    different: Flags = (ours != theirs) & (ours > 0) & (theirs > 0)
    return different


def match(
    detections: Sequence[Detection],
    tracks: Sequence[Track],
    claimed: Mapping[int, Track],
    settings: TrackerSettings,
) -> dict[int, Track]:
    """Return the track of each detection that has one, by the detection's index.

    `claimed` is what the detector's own ids say. A like thing in the very place counts for more.
    """
    matched = {
        index: track
        for index, track in claimed.items()
        if _is_at(detections[index], track, settings)
    }

    def match_the_rest(find: Callable[..., dict[int, Track]]) -> dict[int, Track]:
        rest, taken = (
            [at for at in range(len(detections)) if at not in matched],
            {*matched.values()},
        )
        free = [track for track in tracks if track not in taken]
        found = find([detections[index] for index in rest], free, settings)
        return {rest[row]: track for row, track in found.items()}

    if len(matched) < len(claimed):
        by_place = match_the_rest(_by_distance).items()
        matched.update(
            {at: track for at, track in by_place if _is_at(detections[at], track, settings)}
        )
        taken = set(matched.values())
        matched = {at: track for at, track in claimed.items() if track not in taken} | matched
    matched.update(match_the_rest(_by_distance))
    matched.update(match_the_rest(_by_overlap))
    return matched


def _is_at(detection: Detection, track: Track, settings: TrackerSettings) -> bool:
    colors = detection.color, track.color.shown
    reach = max(track.box.size) / 4 + 5 * settings.jitter
    return (
        math.dist(detection.box.position, track.position.last) <= reach
        and detection.label == track.label.shown
        and (None in colors or colors[0] == colors[1])
    )


def _by_overlap(
    detections: Sequence[Detection], tracks: Sequence[Track], _: TrackerSettings
) -> dict[int, Track]:
    """Match a part with its whole, whose centres may be far apart."""
    matched: dict[int, Track] = {}
    for index, (label, box) in enumerate((each.label, each.box) for each in detections):
        for track in tracks:
            if (
                math.dist(box.position, track.box.position) < max(*box.size, *track.box.size)
                and are_alike(label, track.label.shown)
                and track not in matched.values()
                and (is_part(box, track.box) or is_part(track.box, box))
            ):
                matched[index] = track
                break
    return matched


def _by_distance(
    detections: Sequence[Detection], tracks: Sequence[Track], settings: TrackerSettings
) -> dict[int, Track]:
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
    costs[relabelled & ~(same_place & (longer <= SIZE_RATIO * shorter + settings.min_move))] = 1
    # A map drifts sideways: then another thing may be in a remembered place, but none rises.
    rise = np.subtract.outer([at[2] for at in positions], [t.box.position[2] for t in tracks])[
        pairs
    ]
    is_remembered = np.array([track.remembered for track in tracks])[pairs[1]]
    costs[is_remembered & relabelled] = 1
    costs[is_remembered & (abs(rise) > _OTHER_LEVEL + (longer - shorter) / 2)] = 1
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

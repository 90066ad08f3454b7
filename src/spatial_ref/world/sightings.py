"""One message's detections become sightings of tracks, old and new."""

import math
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.world.detector_rhythm import Source
from spatial_ref.world.matching import is_another
from spatial_ref.world.overlap import is_double, is_fragment, is_part
from spatial_ref.world.things import Things
from spatial_ref.world.track import Track

_OUTVOTED = 10  # a part's detections for each of the whole's, if the whole had fewer than this


def with_unique_ids(detections: Sequence[Detection]) -> list[Detection]:
    """An id that is given twice counts as none."""
    counts = Counter(each.id for each in detections)
    return [
        replace(each, id="") if each.id and counts[each.id] > 1 else each for each in detections
    ]


def claimed_by_ids(
    detections: Sequence[Detection],
    things: Things,
    source: str,
    detector: Source,
    settings: TrackerSettings,
) -> dict[int, Track]:
    """Return the tracks that the detector's own ids name, where those can be believed."""
    claimed = {}
    for index, detection in enumerate(detections):
        track = things.by_own_id.get((source, detection.id))
        if track is None or track.held or is_another(detection, track, settings):
            continue
        # Numbers are often handed out anew for each view.
        is_watched = source in track.reported_by and detector.view_changed < track.evidence.seen_at
        is_near = math.dist(detection.box.position, track.position.last) < settings.match_distance
        if is_watched or is_near or detection.stated or not detection.id.isdecimal():
            claimed[index] = track
    return claimed


def observe(
    track: Track,
    detection: Detection,
    source: str,
    detector: Source,
    settings: TrackerSettings,
) -> None:
    """Let a detection correct a track."""
    now = detector.heard
    leader, last_seen = next(iter(track.last_seen.items()), (source, now))
    if leader != source and now - last_seen > settings.confirm_time:
        track.last_seen[leader] = track.last_seen.pop(leader)  # the next in line takes over
        leader = next(iter(track.last_seen))
    track.hits += 1
    first_size = any(detection.box.size) and not any(track.box.size)
    is_whole = detection.stated or not is_part(detection.box, track.box, 4 * settings.jitter)
    if leader == source and (first_size or (is_whole and detection.id and detector.sent_snapshot)):
        track.restart(detection)
        return
    track.wholes += is_whole
    track.parts_in_a_row = 0 if is_whole else track.parts_in_a_row + 1
    was_mistaken = track.wholes < min(_OUTVOTED, track.parts_in_a_row / _OUTVOTED)
    # Two detectors never quite agree, so one of them gives the box.
    if leader == source and (is_whole or was_mistaken):
        track.measure(detection.box, now)
    elif leader == source:  # a part gives no box, but it is within the one that is shown
        track.position.stay()
        track.shape.stay()
    track.vote(detection, now)


def is_repeat(track: Track, whole: Track) -> bool:
    """Is a track only a piece of another's thing, or the same under another label?"""
    if math.dist(track.position.mean, whole.position.mean) > max(whole.box.size):
        return False
    both = track.label.shown, track.mean_box, whole.label.shown, whole.mean_box
    side_by_side = track.evidence.seen_at == whole.evidence.seen_at
    return is_double(*both, side_by_side) or is_fragment(*both)


def distinct(
    new: Sequence[Detection], seen: Sequence[Track], stated_ids: Container[str]
) -> list[Detection]:
    """Leave out the new detections that repeat a seen track, or a surer or more complete one."""
    if not new:
        return []
    from scipy.spatial import KDTree

    new = sorted(new, key=lambda each: -each.score)
    boxes = [(track.label.shown, track.mean_box) for track in seen]
    boxes += [(each.label, each.box) for each in new]
    tree = KDTree([each.box.position for each in new])
    within = tree.query_ball_point([b.position for _, b in boxes], [max(b.size) for _, b in boxes])
    repeats: set[int] = set()
    for index, (other, near) in enumerate(zip(boxes, within, strict=True), -len(seen)):
        for at in near if index not in repeats else ():
            label, box, name = new[at].label, new[at].box, new[at].id
            is_vouched_for = name in stated_ids or (name and new[at].stated)
            if not is_vouched_for and (
                is_fragment(label, box, *other) or (at > index and is_double(label, box, *other))
            ):
                repeats.add(at)
    return [each for index, each in enumerate(new) if index not in repeats]

"""Noticing that the map has shifted: the things in view have all moved alike.

Each pairing of a detection with a like thing nearby proposes a translation. The one that most
others agree with is refined into a turn and a translation, and must explain far more than staying.
"""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import Pose
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Vector
from spatial_ref.world.overlap import is_smaller
from spatial_ref.world.track import Track

_AGREE = 0.07  # metres between two displacements that count as the same
_TURN = 0.05  # radians by which they may differ besides, for each metre between their things
JUMP = 0.25  # metres
_MOST_PAIRS = 400

Complexes = NDArray[np.complex128]


@dataclass(frozen=True)
class Shift:
    """From where things were to where they are, and the things that are there already."""

    pose: Pose
    in_place: frozenset[Track]
    moved: frozenset[Track]  # the things that show it
    place: Vector  # where one of those was
    last_seen: float  # when they were last seen
    anchored: float  # and when they were last seen there: drift may have carried them along since

    @property
    def is_jump(self) -> bool:
        """Is it more than drift, which has no one moment?"""
        return math.dist(self.pose.point(self.place), self.place) >= JUMP


def find_shift(
    detections: Sequence[Detection], tracks: Sequence[Track], settings: TrackerSettings
) -> Shift | None:
    """Return the shift of the map that these detections show, if they show one."""
    if len(detections) < 2 or len(tracks) < 2 or not settings.max_shift:
        return None
    tolerance = max(_AGREE, 4 * settings.jitter)
    seen = np.array([each.box.position for each in detections])
    anchors = np.array([track.anchor for track in tracks])
    new, old = seen[:, 0] + 1j * seen[:, 1], anchors[:, 0] + 1j * anchors[:, 1]
    apart = abs(new[:, None] - old)
    alike = np.array([each.label for each in detections])[:, None] == np.array(
        [track.label.shown for track in tracks]
    )
    alike &= abs(seen[:, 2, None] - anchors[:, 2]) <= 2 * tolerance
    stays = alike & (apart <= tolerance)
    # A track that began after a thing was last seen may be that thing, found on the shifted map.
    born = np.array([track.born for track in tracks])
    last_seen = np.array([track.evidence.seen_at for track in tracks])
    is_unexplained = np.where(stays, born, np.inf).min(axis=1)[:, None] > last_seen
    free = alike & (apart <= settings.max_shift) & ~stays.any(axis=0) & is_unexplained
    pairs = [
        (row, column)
        for row, column in np.argwhere(free)[:_MOST_PAIRS].tolist()
        if _is_same_size(detections[row], tracks[column])
    ]
    if len(pairs) < 2:
        return None
    rows, columns = _agreeing(np.array(pairs), new, old, tolerance)
    moved, still = [tracks[column] for column in columns], stays.any(axis=0)
    witnesses = (still & (born <= last_seen[columns].min())).sum()
    if len(moved) <= 3 * witnesses or not _are_telling(moved):
        return None
    pose, error = _fit(old[columns], new[rows], tolerance)
    if error > tolerance or abs((new[rows] - old[columns]).mean()) <= tolerance:
        return None
    is_new = born > np.median(last_seen[columns])
    in_place = zip(tracks, still | is_new, strict=True)
    settled = frozenset(track for track, is_so in in_place if is_so and not track.remembered)
    when = float(np.median(last_seen[columns]))
    anchored = float(np.median([track.anchored for track in moved]))
    return Shift(pose, settled, frozenset(moved), moved[0].anchor, when, anchored)


def _are_telling(moved: Sequence[Track]) -> bool:
    """Chairs and drawers come in rows, where the next ones look like the last ones shifted."""
    if len({track.label.shown for track in moved}) == 1:
        return sum(not track.remembered for track in moved) >= 3
    return len(moved) >= 3 or any(kind(track.label.shown).furniture for track in moved)


def _is_same_size(detection: Detection, track: Track) -> bool:
    """The centre of a part says nothing of where the whole is."""
    return not (is_smaller(detection.box, track.box) or is_smaller(track.box, detection.box))


def _agreeing(
    pairs: NDArray[np.intp], new: Complexes, old: Complexes, tolerance: float
) -> tuple[list[int], list[int]]:
    """Return the largest set of pairs that moved alike, each detection and thing at most once."""
    starts = old[pairs[:, 1]]
    moves = new[pairs[:, 0]] - starts
    differences = abs(moves[:, None] - moves)
    agree = differences <= tolerance + _TURN * abs(starts[:, None] - starts)
    best = int(np.argmax(agree.sum(axis=1) - abs(moves) / (1 + abs(moves).max())))
    chosen: dict[int, int] = {}
    for index in np.argsort(differences[best]):
        row, column = pairs[index].tolist()
        if agree[best, index] and row not in chosen and column not in chosen.values():
            chosen[row] = column
    return list(chosen), list(chosen.values())


def _fit(old: Complexes, new: Complexes, tolerance: float) -> tuple[Pose, float]:
    """Return the least-squares motion, and its error.

    A turn is left out unless it is plain: a few degrees in one room are a metre across a flat.
    """
    before, after = old - old.mean(), new - new.mean()
    yaw = cmath.phase((after * before.conj()).sum())
    if len(old) < 3 or abs(yaw) * math.sqrt((abs(before) ** 2).sum()) < 2 * tolerance:
        yaw = 0.0
    turn = cmath.rect(1, yaw)
    offset = complex(new.mean() - turn * old.mean())
    error = math.sqrt((abs(after - turn * before) ** 2).mean())
    return Pose.level((offset.real, offset.imag, 0.0), yaw), error

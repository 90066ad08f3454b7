"""One thing's sightings, fused into one box.

Pooling points would grow a cup by every error in the camera's pose. So each side is the median of
the views that saw both of its ends. Only a level top is pooled, since it is seen a part at a time.
"""

import itertools
import math
from collections import Counter, deque
from dataclasses import replace

import numpy as np

from spatial_ref.perception.depth.cloud import Cloud, Flags, Floats
from spatial_ref.perception.depth.outlines import outline_of, rim_of
from spatial_ref.perception.depth.resting import stand_on_floor
from spatial_ref.perception.depth.shapes import shape_of
from spatial_ref.perception.depth.sighting import FLOOR, SURFACE, Extent, ImageDetection, Sighting
from spatial_ref.perception.depth.surfaces import SAME_LEVEL, surface_extent
from spatial_ref.perception.detection import Detection
from spatial_ref.scene.model import Box

_MOST_VIEWS = 15
_MOST_FROM_ONE_PLACE = 3
_SAME_PLACE = 0.2  # metres between two positions of the camera
_TO_MOVE = 3  # sightings in a row that agree on another place
_LEAST_MOVE = 0.02  # metres
_NAMED = 0.2  # share of its sightings in which a top must be detected, unless it is twice
_INSET = 0.05  # metres within a top's rim at which it is checked to be still there
_SEEN_THROUGH = 0.25  # metres
_FRAGMENT = 0.6  # of the usual length: a view that saw less saw a part, though it seemed whole
_OVAL = 1.4
_GLIMPSE = 5  # sightings
_MOST_COMPANY = 400
_KEYS = itertools.count()
_VOTE_DECAY = 0.98


def pose_slack(distance: float) -> float:
    """Return how far apart, in metres, two cameras may place a point that is this far away."""
    return 0.03 + 0.03 * distance


class Views:
    """Keeps a few sightings from each of a few places."""

    def __init__(self, first: Sighting) -> None:
        self.extent, self.label, self.color = first.extent, first.label, first.color
        self.rim = first.rim  # of a level top
        self.latest = first
        self.support: Views | None = None  # the top that it rests on
        self.score = 0.0  # the best that a detection of it has had
        self.key = next(_KEYS)
        self.company: set[int] = set()  # the keys of those that it has been in one frame with
        self._kept: list[Sighting] = []
        self._elsewhere: deque[Sighting] = deque(maxlen=_TO_MOVE)
        self._missed_from: list[Floats] = []
        self._labels: dict[str, float] = {}
        self._count = self._named = 0

    @classmethod
    def of(cls, label: str, box: Box, color: str | None) -> "Views":
        """Begin with a box that is known some other way, as if seen once from nowhere near."""
        extent = Extent.of(box)
        is_top = shape_of(label).top or label in (FLOOR, SURFACE)
        rim = extent.footprint() if is_top else None
        views = cls(sighting := Sighting(label, extent, extent.centre, None, color, rim))
        views._kept.append(sighting)
        for _ in range(2):
            views._vote(sighting)
        return views

    def add(
        self, sighting: Sighting, cloud: Cloud, floor: float | None, support: "Views | None"
    ) -> None:
        """Take a sighting, with the frame that it is from and the top that it rests on."""
        self.latest, self.support = sighting, support or self.support
        self._vote(sighting)
        if sighting.rim is not None:
            self._extend_rim(sighting, cloud)
        elif self._kept and self._has_moved(sighting):
            self._kept, self.support = list(self._elsewhere)[:-1], support
            self._elsewhere.clear()
        sighting.support = None  # or each kept sighting would keep others, and their masks
        sighting.detection = sighting.detection and replace(sighting.detection, mask=None)
        self._keep(sighting)
        self._fuse(floor)
        if len(self.company) > _MOST_COMPANY:
            self.company = set(sorted(self.company)[-_MOST_COMPANY // 2 :])

    def detection(self) -> Detection:
        """Return it as a tracker takes it, with what the detector last said of it."""
        said = self.latest.detection or ImageDetection(self.label, (0, 0, 0, 0))
        box = self.extent.box()
        return Detection(self.label, box, said.id, said.score, said.color, said.attributes)

    def slack(self, eye: Floats) -> float:
        """Return how far off a camera here may see it, if it is not where the last was."""
        has_moved = math.dist(eye, self.latest.eye) >= _SAME_PLACE
        return has_moved * pose_slack(math.dist(eye, self.extent.centre)) / 2

    def doubts(self, eye: Floats) -> int:
        """Note a miss. Return from how many places it was missed, if detected from only one."""
        first = self._kept[0]
        is_unique = first.detection and all(
            math.dist(each.eye, first.eye) < _SAME_PLACE for each in self._kept
        )
        if not is_unique or self._count > _GLIMPSE:
            return 0
        is_near = math.dist(eye, self.extent.centre) < 1.3 * math.dist(
            first.eye, self.extent.centre
        )
        if is_near and all(math.dist(eye, at) > _SAME_PLACE for at in self._missed_from):
            self._missed_from.append(eye)
        return len(self._missed_from)

    def absorb(self, other: "Views", floor: float | None) -> None:
        """Take the sightings of what has turned out to be the same thing."""
        for sighting in other._kept:
            self._keep(sighting)
        for label, votes in other._labels.items():
            self._labels[label] = self._labels.get(label, 0.0) + votes
        self._named += other._named
        self._count += other._count
        self.company |= other.company
        if self.rim is not None and other.rim is not None:
            self.rim = rim_of(np.hstack([self.rim, other.rim]))
        self._choose_label()
        self._fuse(floor)

    def _vote(self, sighting: Sighting) -> None:
        self._count += 1
        if sighting.label not in (FLOOR, SURFACE):
            self._named += 1
            self._labels = {label: votes * _VOTE_DECAY for label, votes in self._labels.items()}
            score = (sighting.detection and sighting.detection.score) or 1.0
            self.score = max(self.score, score)
            self._labels[sighting.label] = self._labels.get(sighting.label, 0.0) + score
        self._choose_label()

    def _choose_label(self) -> None:
        if self._named > 1 or self._named >= _NAMED * self._count:
            self.label = max(self._labels, key=self._labels.__getitem__)
        else:
            self.label = FLOOR if self.latest.label == FLOOR else SURFACE

    def _keep(self, sighting: Sighting) -> None:
        """Make room where views are most alike, by dropping the oldest of those that show least."""
        alike = [each for each in self._kept if math.dist(each.eye, sighting.eye) < _SAME_PLACE]
        if len(alike) >= _MOST_FROM_ONE_PLACE or len(self._kept) >= _MOST_VIEWS:
            crowd = alike if len(alike) >= _MOST_FROM_ONE_PLACE else self._crowded()
            self._kept.remove(min(crowd, key=lambda each: np.count_nonzero(each.extent.seen)))
        self._kept.append(sighting)

    def _crowded(self) -> list[Sighting]:
        eyes = np.array([each.eye for each in self._kept])
        near = np.linalg.norm(eyes[:, None] - eyes, axis=2) < _SAME_PLACE
        return [self._kept[at] for at in np.flatnonzero(near.sum(axis=1) == near.sum(axis=1).max())]

    def _has_moved(self, sighting: Sighting) -> bool:
        """Tell whether the last few sightings agree on a place that the earlier ones do not."""
        extent = sighting.extent
        allowed = _LEAST_MOVE + float(extent.errors.min(axis=0).max())
        is_new_place = math.dist(self._kept[0].eye, sighting.eye) >= _SAME_PLACE
        slack = is_new_place * pose_slack(math.dist(sighting.eye, extent.centre))
        # Another part of it coming into view is no move: then one box holds the other.
        is_off = all(
            (inner.shared(outer, allowed + slack)[:2] < 1).any()
            for inner, outer in ((extent, self.extent), (self.extent, extent))
        )
        centres = (each.extent.centre for each in self._elsewhere)
        if not is_off or any(math.dist(extent.centre, each) > 2 * allowed for each in centres):
            self._elsewhere.clear()
        if is_off:
            self._elsewhere.append(sighting)
        return len(self._elsewhere) == _TO_MOVE

    def _extend_rim(self, sighting: Sighting, cloud: Cloud) -> None:
        """Add what is seen of a top, and take away the corners that the camera sees through."""
        assert sighting.rim is not None
        points = sighting.rim
        if self.rim is not None and self._kept:
            inwards = self.extent.centre[:2, None] - self.rim
            probes = self.rim + _INSET * inwards / np.maximum(np.hypot(*inwards), _INSET)
            heights = np.full(probes.shape[1], sighting.extent.faces[1, 2] - 0.01)
            is_gone = cloud.beyond(np.vstack([probes, heights])) > _SEEN_THROUGH
            points = np.hstack([self.rim[:, ~is_gone], points])
        self.rim = rim_of(points)

    def _fuse(self, floor: float | None) -> None:
        shape, extents = shape_of(self.label), [each.extent for each in self._kept]
        if self.rim is None:
            self.extent = _median(extents, 0.65 if shape.standing else 0.5, shape.round)
        else:
            tops = [each.extent for each in self._kept if each.rim is not None] or [self.extent]
            level = _quantile(np.array([each.faces[1, 2] for each in tops]), 0.5)
            error = min(float(each.errors[1, 2]) for each in tops)
            self.extent = surface_extent(outline_of(self.rim), level, error)
        if shape.standing:
            stand_on_floor(self.extent, shape, floor)
        elif self.support:  # the two are fused from different views
            rise = self.support.extent.faces[1, 2] - self.extent.faces[0, 2]
            self.extent.faces[:, 2] += rise * (abs(rise) < SAME_LEVEL / 2)
        colors = Counter(each.color for each in self._kept if each.color)
        self.color = next(
            (c for c, votes in colors.items() if 3 * votes >= 2 * colors.total()), None
        )
        if 3 * colors.total() < len(self._kept) and self.rim is None:  # most views show several
            self.color = None


def _quantile(values: Floats, share: float) -> float:
    ordered, place = sorted(values.tolist()), share * (len(values) - 1)
    low = ordered[math.floor(place)]
    return float(low + (place % 1) * (ordered[math.ceil(place)] - low))


def _median(extents: list[Extent], share: float, is_round: bool) -> Extent:
    """Fuse boxes. Furniture is often seen in part, so its sides take a higher `share`."""
    yaws = np.array([each.yaw for each in extents])
    weights = np.array([each.size[:2].max() / each.errors[:, :2].sum() for each in extents])
    apart = np.abs((yaws[:, None] - yaws + math.pi / 4) % (math.pi / 2) - math.pi / 4)
    yaw = float(yaws[(apart @ weights).argmin()])
    length, breadth = sorted(extents[-1].size[:2].tolist(), reverse=True)
    if is_round and length < _OVAL * breadth:  # it must not turn with the view
        yaw = 0.0
    turned = [each.turned(yaw) for each in extents]
    faces, errors = np.array([e.faces for e in turned]), np.array([e.errors for e in turned])
    seen = np.array([each.seen for each in turned])
    fused = Extent(yaw, np.empty((2, 3)), errors.min(axis=0), np.asarray(seen.any(axis=0)))
    for axis in range(3):
        fused.faces[:, axis], spread = _side(faces[..., axis], seen[..., axis], share)
        fused.errors[:, axis] = np.maximum(fused.errors[:, axis], spread / 2)
    return fused


def _side(ends: Floats, seen: Flags, share: float) -> tuple[tuple[float, float], float]:
    """Return the two ends of one side, and by how much the views disagree on its length."""
    lengths, whole = ends[:, 1] - ends[:, 0], seen.all(axis=1)
    whole &= lengths > _FRAGMENT * _quantile(lengths, share)
    if whole.any():
        length = _quantile(lengths[whole], share)
        good = whole & (lengths >= min(0.8 * length, lengths[whole].max()))
        middle = _quantile(ends[good].sum(axis=1), 0.5) / 2
        spread = _quantile(np.abs(lengths[whole] - length), 0.5)
        return (middle - length / 2, middle + length / 2), spread
    seen = seen & ~seen.all(axis=1, keepdims=True)
    low = (
        _quantile(ends[seen[:, 0], 0], 0.5)
        if seen[:, 0].any()
        else _quantile(ends[:, 0], 0.75 - share)
    )
    high = (
        _quantile(ends[seen[:, 1], 1], 0.5)
        if seen[:, 1].any()
        else _quantile(ends[:, 1], 0.25 + share)
    )
    if high - low < 0.7 * lengths.min():  # the views' guesses contradict each other
        low, high = _quantile(ends[:, 0], 0.5), _quantile(ends[:, 1], 0.5)
    return (low, high), 0.0

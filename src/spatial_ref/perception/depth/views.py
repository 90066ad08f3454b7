"""One thing's sightings, fused into one box.

Pooling points would grow a cup by every error in the camera's pose. So each side is the median of
the views that saw both of its ends. Only a level top is pooled, since it is seen a part at a time.
"""

import math
from collections import Counter, deque

import numpy as np

from spatial_ref.perception.depth.cloud import Cloud, Flags, Floats
from spatial_ref.perception.depth.outlines import axes, outline_of, rim_of
from spatial_ref.perception.depth.resting import stand_on_floor
from spatial_ref.perception.depth.shapes import shape_of
from spatial_ref.perception.depth.sighting import FLOOR, SURFACE, Extent, Sighting
from spatial_ref.perception.depth.surfaces import surface_extent

_MOST_VIEWS = 15
_MOST_FROM_ONE_PLACE = 3
_SAME_PLACE = 0.2  # metres between two positions of the camera
_TO_MOVE = 3  # sightings in a row that agree on another place
_LEAST_MOVE = 0.02  # metres
_NAMED = 0.2  # share of its sightings in which a top must be detected, unless it is twice
_INSET = 0.05  # metres within a top's rim at which it is checked to be still there
_SEEN_THROUGH = 0.25  # metres
_FRAGMENT = 0.6  # of the usual length: a view that saw less saw a part, though it seemed whole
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
        self._kept = [first]
        self._elsewhere: deque[Sighting] = deque(maxlen=_TO_MOVE)
        self._labels: dict[str, float] = {}
        self._count = self._named = 0
        self._vote(first)

    def add(self, sighting: Sighting, cloud: Cloud, floor: float | None) -> None:
        """Take a sighting, and the frame that it is from."""
        self.latest = sighting
        self._vote(sighting)
        if sighting.rim is not None:
            self._extend_rim(sighting, cloud)
        elif self._has_moved(sighting):
            self._kept = list(self._elsewhere)[:-1]
            self._elsewhere.clear()
        self._keep(sighting)
        self._fuse(floor)

    def absorb(self, other: "Views", floor: float | None) -> None:
        """Take the sightings of what has turned out to be the same thing."""
        for sighting in other._kept:
            self._keep(sighting)
        for label, votes in other._labels.items():
            self._labels[label] = self._labels.get(label, 0.0) + votes
        self._named += other._named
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
        if self.rim is not None:
            inwards = self.extent.centre[:2, None] - self.rim
            probes = self.rim + _INSET * inwards / np.maximum(np.hypot(*inwards), _INSET)
            heights = np.full(probes.shape[1], sighting.extent.faces[1, 2] - 0.01)
            is_gone = cloud.beyond(np.vstack([probes, heights])) > _SEEN_THROUGH
            points = np.hstack([self.rim[:, ~is_gone], points])
        self.rim = rim_of(points)

    def _fuse(self, floor: float | None) -> None:
        shape, extents = shape_of(self.label), [each.extent for each in self._kept]
        if self.rim is None:
            self.extent = _median(extents, 0.65 if shape.standing else 0.5)
        else:
            tops = [each.extent for each in self._kept if each.rim is not None] or [self.extent]
            level = _quantile(np.array([each.faces[1, 2] for each in tops]), 0.5)
            error = min(float(each.errors[1, 2]) for each in tops)
            self.extent = surface_extent(outline_of(self.rim), level, error)
        if shape.standing:
            stand_on_floor(self.extent, shape, floor)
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


def _median(extents: list[Extent], share: float) -> Extent:
    """Fuse boxes. Furniture is often seen in part, so its sides take a higher `share`."""
    yaws = np.array([each.yaw for each in extents])
    weights = np.array([each.size[:2].max() / each.errors[:, :2].sum() for each in extents])
    apart = np.abs((yaws[:, None] - yaws + math.pi / 4) % (math.pi / 2) - math.pi / 4)
    yaw = float(yaws[(apart @ weights).argmin()])
    turned = [each.turned(yaw) for each in extents]
    faces, errors = np.array([e.faces for e in turned]), np.array([e.errors for e in turned])
    seen = np.array([each.seen for each in turned])
    fused = Extent(yaw, np.empty((2, 3)), errors.min(axis=0), seen.any(axis=0))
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


def footprint(extent: Extent) -> Floats:
    """Return a box's four corners on the ground, as rows of x and y."""
    (x0, y0, _), (x1, y1, _) = extent.faces.tolist()
    return np.asarray(axes(extent.yaw)[:2, :2].T @ np.array([[x0, x1, x1, x0], [y0, y0, y1, y1]]))

"""Which pairs of boxes are within reach, and the measures of a pair that relations are made of."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from spatial_ref.relations.boxes import Boxes, length
from spatial_ref.relations.grading import Flags, Floats, Indices
from spatial_ref.relations.settings import RelationSettings

_BLOCK = 128  # targets that are compared with their surroundings at once


@dataclass(frozen=True)
class Pairs:
    """Ordered pairs of boxes, as parallel arrays. Indexing selects pairs."""

    targets: Indices
    landmarks: Indices
    target: Boxes
    landmark: Boxes
    apart: Floats  # between the footprints
    gap: Floats  # between the boxes

    @classmethod
    def of(cls, boxes: Boxes, targets: Indices, landmarks: Indices) -> "Pairs":
        """Measure the given pairs."""
        target, landmark = boxes[targets], boxes[landmarks]
        # Each is a lower bound; the larger is exact unless the nearest points are two corners.
        apart = np.maximum(_apart(target, landmark), _apart(landmark, target))
        step = np.maximum(target.bottom - landmark.top, landmark.bottom - target.top)
        return cls(targets, landmarks, target, landmark, apart, length(apart, np.maximum(step, 0)))

    def __getitem__(self, which: Indices) -> "Pairs":
        return Pairs(*(getattr(self, name)[which] for name in self.__dataclass_fields__))

    def __len__(self) -> int:
        return len(self.targets)

    @cached_property
    def rise(self) -> Floats:
        """From the landmark's top up to the target's bottom."""
        return self.target.bottom - self.landmark.top

    @cached_property
    def lift(self) -> Floats:
        """From the landmark's bottom up to the target's bottom."""
        return self.target.bottom - self.landmark.bottom

    @cached_property
    def shared_height(self) -> Floats:
        """How much of their heights the two have in common; negative if one is clear above."""
        target, landmark = self.target, self.landmark
        return np.minimum(target.top, landmark.top) - np.maximum(target.bottom, landmark.bottom)

    @cached_property
    def shorter(self) -> Floats:
        """The lesser of the two heights."""
        return np.minimum(self.target.height, self.landmark.height)

    @cached_property
    def scale(self) -> Floats:
        """The length that distances between the two are judged against."""
        scale: Floats = np.sqrt(self.target.span * self.landmark.span)
        return scale

    def involve(self, *traits: str) -> Flags:
        """Tell in which pairs either has any of these traits."""
        return self.target.are(*traits) | self.landmark.are(*traits)


def covered(box: Boxes, by: Boxes, margin: Floats | float = 0.0) -> Floats:
    """Return about what share of a footprint lies within another, widened by a margin."""
    offsets = by.own_axes(box.x - by.x, box.y - by.y)
    limits = (by.half_length + margin, by.half_width + margin)
    along, across = (
        np.maximum(np.minimum(offset + half, limit) - np.maximum(offset - half, -limit), 0) / half
        for offset, half, limit in zip(offsets, box.extents(by.cos, by.sin), limits, strict=True)
    )
    share: Floats = along * across / 4
    return share


def off_centre(box: Boxes, of: Boxes) -> tuple[Floats, Floats]:
    """Return how far out a centre is along another footprint's two axes: 1 at its edges."""
    along, across = of.own_axes(box.x - of.x, box.y - of.y)
    return np.abs(along / of.half_length), np.abs(across / of.half_width)


def nearest_point(box: Boxes, other: Boxes) -> tuple[Floats, Floats]:
    """Return the point of a footprint that is nearest to another's centre."""
    along, across = box.own_axes(other.x - box.x, other.y - box.y)
    along = np.minimum(np.maximum(along, -box.half_length), box.half_length)
    across = np.minimum(np.maximum(across, -box.half_width), box.half_width)
    return box.x + along * box.cos - across * box.sin, box.y + along * box.sin + across * box.cos


def within_reach(
    boxes: Boxes, present: Indices, types: Indices, settings: RelationSettings
) -> tuple[Indices, Indices]:
    """Return the targets and landmarks of the pairs in reach, sorted, each with its converse.

    `types` has a number for each object, the same for those of one type.
    """
    half_x, half_y = boxes.extents(np.ones_like(boxes.x), np.zeros_like(boxes.x))
    low = np.array([boxes.x - half_x, boxes.y - half_y, boxes.bottom])[:, present]
    high = np.array([boxes.x + half_x, boxes.y + half_y, boxes.top])[:, present]
    most = max(settings.most_pairs // max(2 * len(present), 1), 1)
    found, crowded = [np.empty((2, 0), np.intp)], False
    for start in range(0, len(present), _BLOCK):
        own_low, own_high = (ends[:, start : start + _BLOCK, None] for ends in (low, high))
        outside = np.maximum(low - own_high.max(axis=1), own_low.min(axis=1) - high)
        around = np.flatnonzero(outside.max(axis=0) <= settings.reach)
        squares = np.zeros((own_low.shape[1], len(around)), np.float32)
        for axis in range(3):
            steps = low[axis, around] - own_high[axis]
            np.maximum(steps, own_low[axis] - high[axis, around], out=steps)
            squares += np.square(np.maximum(steps, 0, out=steps), out=steps)
        squares[start + np.arange(len(squares))[:, None] == around] = np.inf
        kept = squares <= settings.reach**2
        if kept.sum(axis=1).max() > most:
            crowded = True
            # What a thing stands on or by matters more than the far side of the heap.
            landmarks = boxes.are("structure", "furniture")[present[around]]
            squares -= landmarks * np.float32(settings.reach**2)
            squares[~kept] = np.inf
            alike = types[present[start : start + _BLOCK], None] == types[present[around]]
            squares[alike & ~_least(np.where(alike, squares, np.inf), settings.most_alike)] = np.inf
            kept = _least(squares, most)
        rows, columns = np.nonzero(kept)
        found.append(np.array([present[start + rows], present[around[columns]]]))
    targets, landmarks = np.concatenate(found, axis=1)
    if crowded:
        count = len(boxes)
        # np.union1d hashes in recent NumPy, which takes many times longer than sorting.
        keys = np.sort(np.concatenate([targets * count + landmarks, landmarks * count + targets]))
        return np.divmod(keys[np.diff(keys, prepend=-1) > 0], count)
    return targets, landmarks


def _least(values: Floats, count: int) -> Flags:
    """Mark the least finite values of each row, so many at most."""
    marked: Flags = values < np.inf
    if marked.sum(axis=1).max() > count:
        least = np.zeros_like(marked)
        np.put_along_axis(least, np.argpartition(values, count)[:, :count], True, axis=1)
        marked &= least
    return marked


def converses(pairs: Pairs) -> Indices:
    """Return where each pair's converse is, given sorted pairs that all have theirs."""
    # NumPy sorts narrow integers by radix, in linear time.
    narrow = np.min_scalar_type(pairs.landmarks.max(initial=0))
    return np.argsort(pairs.landmarks.astype(narrow), kind="stable")


def best_of_each(owners: Indices, merit: Floats) -> Indices:
    """Return the place of the highest merit for each owner that occurs."""
    order = np.lexsort((-merit, owners))
    first, owners = np.ones(len(order), bool), owners[order]
    first[1:] = owners[1:] != owners[:-1]
    return order[first]


def _apart(box: Boxes, other: Boxes) -> Floats:
    """The distance between two footprints, measured along the other's sides."""
    along, across = other.own_axes(box.x - other.x, box.y - other.y)
    half_along, half_across = box.extents(other.cos, other.sin)
    return length(
        np.maximum(np.abs(along) - half_along - other.half_length, 0),
        np.maximum(np.abs(across) - half_across - other.half_width, 0),
    )

"""Walls, floors and ceilings that part two things. No relation holds through one."""

import numpy as np

from spatial_ref.relations.boxes import Boxes
from spatial_ref.relations.grading import Flags, Floats, Indices
from spatial_ref.relations.settings import RelationSettings

_THICKEST_WALL = 0.7  # m; a thicker box is round a corner or a whole room
_TESTS_AT_ONCE = 1_000_000  # bounds memory where walls are many


class Walls:
    """A scene's structure as slabs, each with a normal and two axes in its plane."""

    def __init__(self, boxes: Boxes, present: Indices, settings: RelationSettings) -> None:
        self._boxes, self._contact = boxes, settings.contact.clear
        thin = np.minimum(boxes.half_length, boxes.half_width) < _THICKEST_WALL / 2
        self._is_level = boxes.are("floor", "ceiling")
        upright = boxes.are("structure") & thin & ~self._is_level
        self._upright = present[upright[present]]
        heights = boxes.middle[present[~self._is_level[present]]]
        storeys = (boxes.middle > heights.min(initial=np.inf)) & self._is_level
        self._is_slab = upright | (storeys & (boxes.middle < heights.max(initial=-np.inf)))

    def parted(self, targets: Indices, landmarks: Indices) -> Flags:
        """Tell which of the sorted pairs have a slab between their centres."""
        parted = np.zeros(len(targets), bool)
        if not self._is_slab.any():
            return parted
        places = np.flatnonzero(self._is_slab[landmarks] & ~self._is_level[targets])
        things, slabs = targets[places], landmarks[places]
        points, halves, sides = self._place(self._boxes[things], slabs)
        # Most slabs have everything on one side.
        dividing = np.intersect1d(slabs[sides < 0], slabs[sides > 0])
        if not len(dividing):
            return parted
        starts = np.searchsorted(targets, np.arange(len(self._boxes) + 1))
        order = np.argsort(slabs, kind="stable")
        for low, high in np.searchsorted(slabs[order], [dividing, dividing + 1]).T.tolist():
            around = order[low:high]
            before, behind = around[sides[around] < 0], around[sides[around] > 0]
            for near, far in ((before, behind), (behind, before)):
                pairs, owners = _runs(starts, things[near])
                still_open = ~parted[pairs]
                pairs, owners = pairs[still_open], owners[still_open]
                others = far[things[far].searchsorted(landmarks[pairs]).clip(max=len(far) - 1)]
                across = things[others] == landmarks[pairs]
                ends = points[:, near[owners[across]]], points[:, others[across]]
                parted[pairs[across]] = _pierces(*ends, halves[:, around[:1]])
        return parted

    def screened(self, eye: Floats) -> Flags:
        """Tell which objects are behind a wall for someone who stands there."""
        screened = np.zeros(len(self._boxes), bool)
        if not len(self._upright):
            return screened
        walls = self._boxes[self._upright]
        eyes = self._own_frame(eye[0], eye[1], eye[2], walls, np.zeros(len(walls), bool))[0]
        step = max(_TESTS_AT_ONCE // len(screened), 1)
        for start in range(0, len(walls), step):
            some = np.s_[start : start + step, None]
            points, halves, sides = self._place(self._boxes, self._upright[some])
            own_eyes = eyes[(np.s_[:], *some)]
            hidden = (sides * own_eyes[0] < 0) & _pierces(own_eyes, points, halves)
            screened |= hidden.any(axis=0)
        return screened

    def _place(self, things: Boxes, slabs: Indices) -> tuple[Floats, Floats, Floats]:
        """Return centres and slabs' half sizes in the slabs' frames, and the side of each thing.

        What is built into a slab, as a window is, is on neither side.
        """
        slab, level = self._boxes[slabs], self._is_level[slabs]
        points, halves = self._own_frame(things.x, things.y, things.middle, slab, level)
        reaches = _normal_first(
            *things.extents(slab.cos, slab.sin), things.half_height, slab, level
        )
        outside = np.abs(points[0]) > np.maximum(halves[0] - self._contact, reaches[0] / 2)
        return points, halves, np.sign(points[0]) * outside

    @staticmethod
    def _own_frame(
        x: Floats, y: Floats, z: Floats, slab: Boxes, level: Flags
    ) -> tuple[Floats, Floats]:
        """Return points in the slabs' frames, and the slabs' half sizes."""
        return (
            _normal_first(*slab.own_axes(x - slab.x, y - slab.y), z - slab.middle, slab, level),
            _normal_first(slab.half_length, slab.half_width, slab.half_height, slab, level),
        )


def _normal_first(along: Floats, across: Floats, up: Floats, slab: Boxes, level: Flags) -> Floats:
    """Order a vector's components as through the slab, then the two in its plane."""
    lengthways = slab.half_length > slab.half_width
    short, long = np.where(lengthways, across, along), np.where(lengthways, along, across)
    return np.array([np.where(level, up, short), long, np.where(level, short, up)])


def _pierces(start: Floats, end: Floats, halves: Floats) -> Flags:
    """Tell which segments from one side of a slab to the other pass through it, not round it."""
    near, far = np.abs(start[0]), np.abs(end[0])
    within: Flags = np.abs(start[1:] * far + end[1:] * near) <= halves[1:] * (near + far)
    both: Flags = within[0] & within[1]
    return both


def _runs(starts: Indices, owners: Indices) -> tuple[Indices, Indices]:
    """Return the places of all these objects' pairs, and which of them each belongs to."""
    counts = starts[owners + 1] - starts[owners]
    which = np.repeat(np.arange(len(owners)), counts)
    return np.arange(len(which)) + (starts[owners] - counts.cumsum() + counts)[which], which

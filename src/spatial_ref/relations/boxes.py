"""A scene's boxes as arrays, each an upright prism: a turned rectangle, a bottom and a top."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from spatial_ref.relations.grading import Flags, Floats, Indices
from spatial_ref.relations.kinds import trait_bits
from spatial_ref.scene.quaternions import rotations

Doubles = NDArray[np.float64]

_THINNEST = 0.002  # m; a side of zero is given this, so that shares of it exist
_UNKNOWN_SIDE = 0.08  # m; a box with no size at all is taken for something held in the hand
_SMALLEST_SPAN = 0.04  # m; people judge distances round smaller things as round this
_LARGEST_TOY = 0.35  # m; a car or a table that is smaller does not stand on the floor
_DEEPEST_STRAIGHT = 1.3  # m; the box of a counter or a sofa that is deeper goes round a corner


def upright(sizes: Doubles, quaternions: Doubles) -> tuple[Doubles, Doubles]:
    """Return the sizes and yaws of the upright boxes around boxes that are turned in any way."""
    axes = rotations(quaternions).transpose(1, 2, 0)  # [world axis, box axis, object]
    flattest, each = np.abs(axes[2]).round(6).argmin(axis=0), np.arange(len(sizes))
    yaws = np.arctan2(axes[1, flattest, each], axes[0, flattest, each])
    cos, sin = np.cos(yaws), np.sin(yaws)
    turned = np.array([cos * axes[0] + sin * axes[1], cos * axes[1] - sin * axes[0], axes[2]])
    return (np.abs(turned) * sizes.T).sum(axis=1).T, yaws


class Boxes:
    """Some boxes and their kinds, as parallel arrays. Indexing selects or repeats boxes."""

    x: Floats
    y: Floats
    cos: Floats
    sin: Floats
    half_length: Floats  # along the box's own x
    half_width: Floats
    bottom: Floats
    top: Floats
    span: Floats  # the longest side

    def __init__(self, table: Floats, traits: NDArray[np.int32]) -> None:
        self._table, self._traits = table, traits
        self._known: dict[tuple[str, ...], Flags] = {}
        self.x, self.y, self.cos, self.sin, self.half_length, self.half_width = table[:6]
        self.bottom, self.top, self.span = table[6:]

    @classmethod
    def of(cls, centres: Doubles, sizes: Doubles, yaws: Doubles, traits: list[int]) -> "Boxes":
        """Build them from upright boxes."""
        x, y, z = centres.T
        sizes = np.where(sizes.max(axis=1, keepdims=True) < _THINNEST, _UNKNOWN_SIDE, sizes)
        half_length, half_width, half_height = np.maximum(sizes, _THINNEST).T / 2
        span = np.maximum(sizes.max(axis=1), _SMALLEST_SPAN)
        turn = (np.cos(yaws), np.sin(yaws))
        rows = (x, y, *turn, half_length, half_width, z - half_height, z + half_height, span)
        ruled_out = (span < _LARGEST_TOY) * trait_bits("furniture")
        ruled_out |= (sizes[:, :2].min(axis=1) < _DEEPEST_STRAIGHT) * trait_bits("bent")
        kept = np.array(traits, np.int64) & ~ruled_out
        return cls(np.array(rows, np.float32), kept.astype(np.int32))

    def __getitem__(self, which: Indices) -> "Boxes":
        return Boxes(self._table.take(which, axis=1), self._traits[which])

    def __len__(self) -> int:
        return len(self.x)

    @cached_property
    def height(self) -> Floats:
        return self.top - self.bottom

    @property
    def half_height(self) -> Floats:
        return self.top - self.middle

    @cached_property
    def middle(self) -> Floats:
        """The height of the centre."""
        return (self.top + self.bottom) / 2

    @cached_property
    def area(self) -> Floats:
        return 4 * self.half_length * self.half_width

    def are(self, *traits: str) -> Flags:
        """Tell which have any of these traits of `Kind`. The answer is shared, so read-only."""
        flags = self._known.get(traits)
        if flags is None:
            flags = self._known[traits] = (self._traits & trait_bits(*traits)).astype(bool)
            flags.setflags(write=False)
        return flags

    def own_axes(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """Turn a horizontal vector into each box's own frame."""
        return x * self.cos + y * self.sin, y * self.cos - x * self.sin

    def extents(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """Return how far each footprint reaches from its centre along a unit vector, and across."""
        along, across = self.own_axes(x, y)
        cos: Floats = np.abs(along)
        sin: Floats = np.abs(across)
        return (
            cos * self.half_length + sin * self.half_width,
            sin * self.half_length + cos * self.half_width,
        )


def length(x: Floats, y: Floats) -> Floats:
    """Return the lengths of vectors, several times faster than `np.hypot`."""
    return np.sqrt(x * x + y * y)

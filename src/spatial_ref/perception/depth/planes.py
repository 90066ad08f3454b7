"""The level planes in a depth image: floors, table tops, shelves, seats and lids."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from spatial_ref.perception.depth.cloud import Cloud, Flags, Floats, Indices
from spatial_ref.perception.depth.outlines import outline_of, rectangle, rim_of

_STEP = 2  # planes are found on every second cell
_LEVEL = math.cos(math.radians(22))  # of one cell's normal, which is noisy
_EDGE = 1.5
_MOST_SLOPE = 0.15  # of a whole plane: a camera's mounting is off by a few degrees at most
_LEAST_CELLS = 25
_MOST_PIECES = 16
_FLATNESS = 0.005  # metres by which a real table and a real sensor's image of it are warped
_BROAD = 0.1  # m²: a larger plane is furniture or floor, and not the top of something carried
_BROAD_IN_IMAGE = 0.15  # or this share of the image, for a close view
_WIDEST_SHADOW = 0.6  # metres of a plane that something may hide, between two pieces of it
_RIM = 3  # steps around a plane's level cells in which the rest of it is looked for


@dataclass(eq=False)
class Plane:
    """One level surface, perhaps seen in pieces."""

    rows: Indices  # its cells
    columns: Indices
    points: Floats
    middle: Floats  # a point on it
    slope: Floats  # its rise along x and y, which is the camera's error
    area: float  # m² that are seen
    share: float  # of the image
    rim: Floats  # the x and y of its outermost points
    outline: Floats

    @property
    def is_broad(self) -> bool:
        """Is it too large to be the top of something that is carried?"""
        return self.area > _BROAD or self.share > _BROAD_IN_IMAGE

    @property
    def level(self) -> float:
        """Its height."""
        return float(self.middle[2])

    @property
    def length(self) -> float:
        """Its longer side."""
        _, low, high = rectangle(self.outline)
        return float((high - low).max())

    @property
    def breadth(self) -> float:
        """Its shorter side."""
        _, low, high = rectangle(self.outline)
        return float((high - low).min())

    def above(self, points: Floats) -> Floats:
        """Return how far each point is above it."""
        x, y, z = self.middle.tolist()
        along_x, along_y = self.slope.tolist()
        return np.asarray(points[2] - z - along_x * (points[0] - x) - along_y * (points[1] - y))

    def share_in(self, box: tuple[float, float, float, float]) -> float:
        """Return the share of its cells that lie in a box, given in cells."""
        x0, y0, x1, y1 = box
        inside = (self.columns >= x0) & (self.columns < x1) & (self.rows >= y0) & (self.rows < y1)
        return int(np.count_nonzero(inside)) / len(inside)


def thickness(cloud: Cloud, depth: Floats, drop: float) -> Floats:
    """Return how far readings stray from a level plane that is `drop` below the camera."""
    return np.asarray(_FLATNESS + depth * (0.002 + 2.5 * cloud.noise * abs(drop)))


def level_planes(cloud: Cloud) -> list[Plane]:
    """Return the planes that face up, largest first."""
    pieces, count = ndimage.label(_level_cells(cloud))
    sizes = np.bincount(pieces.ravel(), minlength=count + 1)
    sizes[0] = 0
    windows = ndimage.find_objects(pieces)
    planes: list[Plane] = []
    for number in np.argsort(-sizes)[:_MOST_PIECES].tolist():
        if sizes[number] < _LEAST_CELLS:
            break
        window = windows[number - 1]
        rows, columns = np.nonzero(pieces[window] == number)
        piece = _fit(cloud, (rows + window[0].start) * _STEP, (columns + window[1].start) * _STEP)
        if piece and not any(_join(cloud, plane, piece) for plane in planes):
            planes.append(piece)
    return planes


def cells_on(cloud: Cloud, planes: list[Plane]) -> Flags:
    """Mark the cells of these planes, right up to their edges and the feet of things."""
    marked = np.zeros(cloud.depth.shape, bool)
    for plane in planes:
        top, left = (max(0, int(each.min()) - _RIM * _STEP) for each in (plane.rows, plane.columns))
        bottom, right = (int(e.max()) + (_RIM + 1) * _STEP for e in (plane.rows, plane.columns))
        window = np.s_[top:bottom, left:right]
        depth = cloud.depth[window]
        near = np.zeros([-(-side // _STEP) for side in depth.shape], bool)
        near[(plane.rows - top) // _STEP, (plane.columns - left) // _STEP] = True
        for _ in range(_RIM):
            near[1:] |= near[:-1]
            near[:-1] |= near[1:]
            near[:, 1:] |= near[:, :-1]
            near[:, :-1] |= near[:, 1:]
        near = near.repeat(_STEP, 0).repeat(_STEP, 1)[: depth.shape[0], : depth.shape[1]]
        x, y, z = cloud.offsets[:, top:bottom, left:right]
        (along_x, along_y), eye = plane.slope.tolist(), float(plane.above(cloud.eye))
        off = np.abs(z - along_x * x - along_y * y + eye)
        marked[window] |= near & (off < thickness(cloud, depth, eye))
    return marked


def _level_cells(cloud: Cloud) -> Flags:
    """Tell which cells face up. On a plane, nearness is its normal's product with the ray."""
    raw = cloud.nearness[::_STEP, ::_STEP]
    level = np.zeros(raw.shape, bool)
    if min(raw.shape) < 5:
        return level
    known = np.isfinite(raw)
    with np.errstate(invalid="ignore"):
        smooth = _sum_of_nine(np.where(known, raw, 0)) / _sum_of_nine(known.astype(np.float32))
    fx, fy = (cloud.focal / (2 * _STEP)).tolist()
    x = (smooth[1:-1, 2:] - smooth[1:-1, :-2]) * fx
    y = (smooth[2:, 1:-1] - smooth[:-2, 1:-1]) * fy
    z = smooth[1:-1, 1:-1] - x * cloud.across[::_STEP][2:-2] - y * cloud.down[::_STEP][2:-2, None]
    a, b, c = cloud.turn[2].tolist()
    length = np.sqrt(x * x + y * y + z * z)
    # That length is 1 / the plane's distance. Across a far edge it is much more than 1 / the drop.
    drop = -cloud.offsets[2, ::_STEP, ::_STEP][2:-2, 2:-2]
    level[2:-2, 2:-2] = (-(a * x + b * y + c * z) > _LEVEL * length) & (length * drop < _EDGE)
    # Seen edge on, one plane runs into the next: part them where the height jumps.
    heights = cloud.offsets[2, ::_STEP, ::_STEP]
    jump = _FLATNESS + 0.004 / raw + 4 * cloud.noise * np.abs(heights) / raw
    level[1:] &= ~(np.abs(heights[1:] - heights[:-1]) > jump[1:])
    level[:, 1:] &= ~(np.abs(heights[:, 1:] - heights[:, :-1]) > jump[:, 1:])
    return np.asarray(level & known)


def _sum_of_nine(values: Floats) -> Floats:
    rows = values[:-2] + values[1:-1] + values[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])


def _fit(cloud: Cloud, rows: Indices, columns: Indices) -> Plane | None:
    points, depth = cloud.points(rows, columns), cloud.depth[rows, columns]
    some = points[:, :: 1 + len(rows) // 500]
    heights = np.sort(some[2])
    off = np.abs(some[2] - heights[len(heights) // 2])
    for _ in range(3):  # each round fits the nearer part, which leaves out what lies on the plane
        kept = some[:, off <= np.sort(off)[len(off) * 3 // 4]]
        middle = kept.sum(axis=1) / kept.shape[1]
        spread = kept - middle[:, None]
        (xx, xy, xz), (_, yy, yz) = (spread[:2] @ spread.T / kept.shape[1]).tolist()
        xx, yy = xx + 2e-4, yy + 2e-4  # so that a narrow strip is taken to be level across
        slope = np.array([xz * yy - yz * xy, yz * xx - xz * xy]) / (xx * yy - xy * xy)
        off = np.abs(some[2] - middle[2] - slope @ (some[:2] - middle[:2, None]))
    drop = float(cloud.eye[2] - middle[2])
    on = np.abs(points[2] - middle[2] - slope @ (points[:2] - middle[:2, None]))
    on = on < 1.5 * thickness(cloud, depth, drop)
    if math.hypot(*slope) > _MOST_SLOPE or drop <= 0 or np.count_nonzero(on) < _LEAST_CELLS:
        return None
    rows, columns, points = rows[on], columns[on], points[:, on]
    area = float((depth[on] ** 3).sum() * _STEP**2 / cloud.focal.prod() / drop)
    share = len(rows) * _STEP**2 / cloud.depth.size
    # The ends of each row of cells are enough for the outline.
    breaks = np.flatnonzero(rows[1:] != rows[:-1])
    rim = rim_of(points[:, np.concatenate([[0], breaks, breaks + 1, [-1]])])
    outwards = rim - middle[:2, None]  # the cells at its very edge do not look level
    margin = 2 * _STEP * np.hypot(np.hypot(*(rim - cloud.eye[:2, None])), drop) / cloud.focal[0]
    rim = rim + outwards * margin / np.maximum(np.hypot(*outwards), 1e-3)
    return Plane(rows, columns, points, middle, slope, area, share, rim, outline_of(rim))


def _join(cloud: Cloud, plane: Plane, piece: Plane) -> bool:
    """Add a piece to a plane if it is level with it, and the camera sees no gap between them."""
    distance = math.dist(piece.middle, cloud.eye)
    allowed = 2 * float(thickness(cloud, np.array(distance), cloud.eye[2] - plane.level))
    off = min(abs(float(plane.above(piece.middle))), abs(piece.level - plane.level))
    if off > allowed or plane.area + piece.area < _BROAD / 2:
        return False
    ours, theirs = (each.points[:, :: 1 + len(each.rows) // 100] for each in (plane, piece))
    apart = np.hypot(ours[0, :, None] - theirs[0], ours[1, :, None] - theirs[1])
    near, far = np.unravel_index(apart.argmin(), apart.shape)
    between = ours[:, near, None] + np.outer(theirs[:, far] - ours[:, near], np.linspace(0, 1, 12))
    # A sliver far from the plane is more likely the top of a chair's back.
    widest = min(_WIDEST_SHADOW, 0.1 + 1.5 * math.sqrt(piece.area))
    if apart[near, far] > widest or (cloud.beyond(between) > 0.1 + 4 * allowed).sum() > 1:
        return False
    plane.rows = np.concatenate([plane.rows, piece.rows])
    plane.columns = np.concatenate([plane.columns, piece.columns])
    plane.points = np.concatenate([plane.points, piece.points], axis=1)
    plane.rim = np.hstack([plane.rim, piece.rim])
    plane.outline = np.maximum(plane.outline, piece.outline)
    plane.area += piece.area
    plane.share += piece.share
    return True

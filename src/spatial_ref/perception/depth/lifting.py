"""One frame, from its depth image and 2D detections to sightings.

Level planes are found and named first. The rest of the image is cut into convex patches, and each
detection takes those that end within its box. A box is fitted to them, stood on its support, and
completed from what is known of the kind.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.camera import Camera
from spatial_ref.perception.depth.cells import Cells, CellSorter
from spatial_ref.perception.depth.cloud import Cloud, Flags, Floats
from spatial_ref.perception.depth.colors import Palette
from spatial_ref.perception.depth.faults import Fault, image_fault, mask_fault, scale_fault
from spatial_ref.perception.depth.fitting import complete, seen_extent
from spatial_ref.perception.depth.outlines import axes
from spatial_ref.perception.depth.planes import Plane, level_planes
from spatial_ref.perception.depth.resting import rest, stand_on_floor
from spatial_ref.perception.depth.shapes import Shape, shape_of
from spatial_ref.perception.depth.sighting import FLOOR, SURFACE, Extent, ImageDetection, Sighting
from spatial_ref.perception.depth.surfaces import (
    SAME_LEVEL,
    floor_level,
    is_lid,
    name_planes,
    surface_sighting,
)
from spatial_ref.perception.problems import Problem
from spatial_ref.scene.fields import shown

_SAME_BOX = 0.8  # intersection over union, from which two detections are of one thing
_NESTED, _MOST_OF_IT = 0.95, 0.6  # or these shares of the smaller and the larger, with one label
_LEAST_READINGS = 0.25  # share of the middle of a detection
_LEAST_SHARE = 0.06  # of a detection that its own cells must fill
_FLAT_SHARE = 0.15  # a flat kind with less lies in its support
_LEAST_CELLS = 6
_LOWEST_SEAT, _HIGHEST_SEAT = 0.6, 1.55  # of the usual height
_LATTICE = (np.mgrid[:6, :6, :6].reshape(3, -1) + 0.5) / 6
_MARGIN = 0.02  # metres around a box
_OCCUPIED = 0.2  # share of the rays through a box that must end in it
_TOP = 0.55  # metres above the floor: higher than any seat
_COLORED_SHARE = 0.3  # with less, the cells may be of something that hides the thing
_CRUMB = 0.25  # of the usual length
_BORDER = 3  # cells
_SLIVER = 0.45  # of the usual breadth
_FILLS_VIEW = 0.25  # share of the image


@dataclass
class Lifted:
    """What one frame shows."""

    sightings: list[Sighting] = field(default_factory=list)
    unplaced: list[ImageDetection] = field(default_factory=list)  # there, but at no known depth
    faults: list[Fault] = field(default_factory=list)
    floor: float | None = None  # its height
    cloud: Cloud | None = None  # None if the whole frame is refused
    on_planes: Flags | None = None  # the cells of floors and tops

    def is_unplaced(self, extent: Extent) -> bool:
        """Tell whether a box is where something was detected that could not be placed."""
        assert self.cloud
        if not self.unplaced:
            return False
        (row,), (column,), _, (inside,) = self.cloud.project(extent.centre[:, None])
        x, y = column * self.cloud.stride, row * self.cloud.stride
        boxes = (each.box for each in self.unplaced)
        return bool(inside) and any(x0 <= x <= x1 and y0 <= y <= y1 for x0, y0, x1, y1 in boxes)

    def is_occupied(self, extent: Extent, slack: float) -> bool:
        """Tell whether the camera sees more than a level plane in a box, give or take `slack`."""
        assert self.cloud and self.on_planes is not None
        turn = axes(extent.yaw)
        low, high = extent.faces[..., None] + [[[-slack]], [[slack]]]
        probes = turn.T @ (low + _LATTICE * (high - low))
        rows, columns, _, inside = self.cloud.project(probes)
        hits = turn @ self.cloud.points(rows, columns)
        within = ((hits > low - _MARGIN) & (hits < high + _MARGIN)).all(axis=0)
        found = np.count_nonzero(within & inside & ~self.on_planes[rows, columns])
        filled = (extent.size.prod() / (high - low).prod()) ** (2 / 3)
        return bool(found > _OCCUPIED * filled * np.count_nonzero(inside))


def lift(
    detections: Sequence[ImageDetection],
    depth: Floats,
    camera: Camera,
    image: NDArray[np.uint8] | None = None,
    floor: float | None = None,
) -> Lifted:
    """Lift a frame's detections. `depth` is in metres, and `floor` is from earlier frames."""
    if fault := image_fault(depth, camera) or mask_fault(detections, camera):
        return Lifted([], list(detections), [fault], floor)
    cloud = Cloud(depth, camera)
    planes, distinct = level_planes(cloud), _without_doubles(detections)
    if fault := scale_fault(cloud, planes, distinct, floor):
        return Lifted([], list(detections), [fault], floor)
    lifted = Lifted(floor=floor, cloud=cloud)
    if image is not None and image.shape[:2] != depth.shape:  # it may have been resized
        down, across = (
            np.arange(b) * a // b for a, b in zip(image.shape, depth.shape, strict=False)
        )
        image = image[down[:, None], across]
    _Frame(cloud, lifted, None if image is None else Palette(image, cloud.stride)).read(
        planes, distinct
    )
    return lifted


class _Frame:
    def __init__(self, cloud: Cloud, lifted: Lifted, palette: Palette | None) -> None:
        self._cloud, self._lifted, self._palette = cloud, lifted, palette

    def read(self, planes: list[Plane], detections: list[ImageDetection]) -> None:
        cloud = self._cloud
        named = self._name(planes, [each for each in detections if shape_of(each.label).top])
        things = [each for each in detections if self._is_thing(each, named)]
        surfaces = self._surfaces(planes, named, things)
        ground = self._lifted.floor
        ground = min((plane.level for plane in surfaces), default=0.0) if ground is None else ground
        tops = [plane for plane in surfaces if plane in named or plane.level > ground + _TOP]
        sorter = CellSorter(cloud, list(surfaces), tops, things)
        self._lifted.on_planes = sorter.on_planes
        things.sort(key=lambda each: _area(each.box))
        found = [each for thing in things if (each := self._sighting(thing, sorter))]
        rest(cloud, found, surfaces)
        for each in found:
            if (shape := shape_of(each.label)).seat:
                each.core = deepcopy(each.extent)
            complete(cloud, each.extent, shape, [plane.outline for plane in tops])
        self._lifted.sightings = [*surfaces.values(), *found]

    def _name(self, planes: list[Plane], tops: list[ImageDetection]) -> dict[Plane, ImageDetection]:
        """Find the floor, and name the tops. A close view of a table may look like a floor."""
        lifted, cloud = self._lifted, self._cloud
        seen = floor_level(cloud, planes, lifted.floor)
        is_sure = seen is not None and (lifted.floor is not None or cloud.eye[2] - seen > 1)
        named = name_planes(cloud, planes, tops, seen if is_sure else lifted.floor)
        if seen is not None and all(plane.level > seen + SAME_LEVEL for plane in named):
            lifted.floor = seen
        return named

    def _is_thing(self, detection: ImageDetection, named: dict[Plane, ImageDetection]) -> bool:
        """A table is lifted like any other thing only from below, where its top cannot be seen."""
        shape = shape_of(detection.label)
        if not shape.top or detection in named.values():
            return not shape.top and detection.label != FLOOR
        height = self._cloud.eye[2] - (self._lifted.floor or 0.0)
        return shape.size is None or (not named and height < shape.size[2] + 0.1)

    def _surfaces(
        self, planes: list[Plane], named: dict[Plane, ImageDetection], things: list[ImageDetection]
    ) -> dict[Plane, Sighting]:
        surfaces, floor = {}, self._lifted.floor
        for plane in planes:
            if detection := named.get(plane):
                label = detection.label
            elif floor is not None and abs(plane.level - floor) < SAME_LEVEL / 2 + 0.01 * float(
                np.linalg.norm(plane.middle - self._cloud.eye)
            ):
                label = FLOOR
            else:
                label = SURFACE
            if detection or (
                (plane.is_broad or label == FLOOR) and not is_lid(self._cloud, plane, things, floor)
            ):
                surfaces[plane] = surface_sighting(self._cloud, plane, label, detection, floor)
                if self._palette and detection:
                    fills_view = plane.share > _FILLS_VIEW
                    surfaces[plane].color = self._palette.color(
                        plane.rows, plane.columns, fills_view
                    )
        return surfaces

    def _sighting(self, detection: ImageDetection, sorter: CellSorter) -> Sighting | None:
        shape, name = shape_of(detection.label), shown(detection.label)
        readings = sorter.readings(detection)
        cells = sorter.take(detection, shape)
        if shape.flat and not shape.hung and (cells is None or cells.share < _FLAT_SHARE):
            cells = sorter.on_support(detection) or cells
        is_faint = cells is None or cells.share < _LEAST_SHARE or len(cells.rows) < _LEAST_CELLS
        if readings < _LEAST_READINGS and not (shape.standing and not is_faint):
            return self._refuse(detection, Problem.DEPTH_HOLES, f"{readings:.0%} of {name} has any")
        if cells is None or is_faint:
            return self._refuse(detection, Problem.GLASS, f"nothing stands out where {name} is")
        if shape.standing and _is_sliver(self._cloud, detection, cells, shape):
            self._lifted.unplaced.append(detection)  # a better view will come
            return None
        extent = seen_extent(self._cloud, cells.points, shape)
        if shape.standing:
            stand_on_floor(extent, shape, self._lifted.floor)
        if problem := _misfit(extent, cells, shape):
            size = " x ".join(f"{side:.2f}" for side in extent.size)
            return self._refuse(detection, problem, f"{name} would be {size} m")
        color = None
        is_plain = shape.standing or (
            cells.share > _COLORED_SHARE and (shape.flat or not cells.is_cut_out)
        )
        if self._palette and is_plain and not shape.clothed:
            color = self._palette.color(cells.rows, cells.columns)
        if cells.is_cut_out and not shape.flat:  # it may be a piece of whatever hides the thing
            detection = replace(detection, score=detection.score / 2)
        return Sighting(detection.label, extent, self._cloud.eye, detection, color)

    def _refuse(self, detection: ImageDetection, problem: Problem, example: str) -> Sighting | None:
        self._lifted.unplaced.append(detection)
        self._lifted.faults.append((problem, example))
        return None


def _is_sliver(cloud: Cloud, detection: ImageDetection, cells: Cells, shape: Shape) -> bool:
    """Tell whether the image's side leaves too little of a piece of furniture to place it by."""
    left, _, right, _ = (side / cloud.stride for side in detection.box)
    width = (right - left) / cloud.focal[0] * float(cloud.depth[cells.rows, cells.columns].mean())
    at_side = left < _BORDER or right > len(cloud.across) - _BORDER
    return bool(at_side and shape.size and width < _SLIVER * shape.size[1])


def _misfit(extent: Extent, cells: Cells, shape: Shape) -> Problem | None:
    """Say why these cells cannot be a thing of this shape."""
    if shape.size is None:
        return None
    size, is_whole = extent.size, extent.seen[:, :2].all()
    if shape.round and not shape.flat and cells.is_cut_out and size[:2].min() < size[:2].max() / 6:
        return Problem.GLASS  # a piece of the wall behind it
    too_large = size.max() > shape.longest or size[:2].max() > shape.widest
    too_small = shape.standing and is_whole and size.max() < shape.size[1] / 2
    too_small |= not shape.loose and size[:2].max() < min(_CRUMB * shape.size[0], 0.1)
    is_low = extent.seen[:, 2].all() and size[2] < _LOWEST_SEAT * shape.size[2]
    no_seat = shape.seat and (cells.is_cut_out or is_low or size[2] > _HIGHEST_SEAT * shape.size[2])
    return Problem.MISFIT if too_large or too_small or no_seat else None


def _area(box: Sequence[float]) -> float:
    return max(0.0, box[2] - box[0]) * max(0.0, box[3] - box[1])


def _without_doubles(detections: Sequence[ImageDetection]) -> list[ImageDetection]:
    """Keep the surest of those that share a box, as a cup's does with a vase's."""
    kept: list[ImageDetection] = []
    for each in sorted(detections, key=lambda each: -each.score):
        for other in kept:
            a, b = each.box, other.box
            both = _area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))
            if both > _SAME_BOX * (_area(a) + _area(b) - both) or (
                each.label == other.label
                and both > _NESTED * min(_area(a), _area(b))
                and both > _MOST_OF_IT * max(_area(a), _area(b))
            ):
                break
        else:
            kept.append(each)
    return kept

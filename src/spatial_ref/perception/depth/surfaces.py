"""Naming level planes: by the detection that covers each, or as the floor."""

import numpy as np

from spatial_ref.perception.depth.cells import padded
from spatial_ref.perception.depth.cloud import Cloud, Floats
from spatial_ref.perception.depth.outlines import rectangle
from spatial_ref.perception.depth.planes import Plane
from spatial_ref.perception.depth.resting import stand_on_floor
from spatial_ref.perception.depth.shapes import shape_of
from spatial_ref.perception.depth.sighting import FLOOR, Extent, ImageDetection, Sighting

SLAB = 0.02  # metres: the thickness given to a floor, a shelf or a surface without a name
SAME_LEVEL = 0.08  # metres between two views of one plane, with the error in the camera's pose
_COVERED = 0.5  # share of a plane that a detection must cover to name it
_SPANNED = 0.3  # share of the detection's width that the plane must span
_LID = 0.85  # share of a plane within a thing's box, for it to be that thing's own top
_LOWEST_TOP = 0.2  # metres above the floor
_ABOVE_ANY_TABLE = 1.0  # metres: a camera is seldom this far above a table, and often a floor
_WIDER_THAN_TABLES = 1.3  # metres
_BENEATH = 0.01  # share of the readings that may be lower than the floor: reflections


def floor_level(cloud: Cloud, planes: list[Plane], known: float | None) -> float | None:
    """Return the height of the floor, if this frame shows it. `known` is from earlier frames."""
    broad = [plane for plane in planes if plane.is_broad]
    if not broad:
        return None
    lowest = min(broad, key=lambda plane: plane.level)
    level = max(
        (plane for plane in broad if plane.level < lowest.level + SAME_LEVEL),
        key=lambda plane: plane.area,
    ).level
    if known is not None and abs(level - known) < SAME_LEVEL:
        return level
    heights = cloud.offsets[2, ::4, ::4] + cloud.eye[2]
    if (heights < level - _LOWEST_TOP).mean() > _BENEATH:
        return None
    is_far_down = cloud.eye[2] - level > _ABOVE_ANY_TABLE
    if known is not None:  # a lower one was hidden until now; a higher one is another storey
        return level if level < known or (is_far_down and level > known + 2) else None
    # By REP 105 the floor is usually at zero, but a table-top robot's zero is its table.
    is_wide = any(plane.breadth > _WIDER_THAN_TABLES for plane in broad if plane.level <= level)
    return level if is_far_down or (abs(level) < SAME_LEVEL and is_wide) else None


def name_planes(
    cloud: Cloud, planes: list[Plane], detections: list[ImageDetection], floor: float | None
) -> dict[Plane, ImageDetection]:
    """Give each detection of a table, counter or shelf the plane that is its top."""
    named: dict[Plane, ImageDetection] = {}
    for detection in sorted(detections, key=lambda each: -each.score):
        shape = shape_of(detection.label)
        box = padded(detection.box, cloud.stride)
        merits = {}
        for plane in planes:
            share = plane.share_in(box)
            width = min(box[2], plane.columns.max()) - max(box[0], plane.columns.min())
            spanned = width / (box[2] - box[0])
            is_raised = floor is None or plane.level > floor + _LOWEST_TOP
            if is_raised and share > _COVERED and spanned > _SPANNED:
                merits[plane] = share**2 * spanned * len(plane.rows)
        best = max(merits.values(), default=0.0)
        for plane, merit in merits.items():
            if merit == best or (shape.stacked and merit > best / 10):
                named.setdefault(plane, detection)
    return named


def is_lid(cloud: Cloud, plane: Plane, things: list[ImageDetection], floor: float | None) -> bool:
    """Tell whether a plane is the top or the seat of a detected thing."""
    if floor is not None and abs(plane.level - floor) < SLAB:
        return False
    return any(
        plane.share_in(padded(thing.box, cloud.stride)) > _LID
        and plane.length < shape_of(thing.label).widest
        for thing in things
    )


def surface_extent(outline: Floats, level: float, error: float) -> Extent:
    """Return the slab under an outline. It may always go on, out of sight."""
    yaw, low, high = rectangle(outline)
    faces = np.array([[*low, level - SLAB], [*high, level]])
    errors = error + np.array([[*(0.1 * (high - low)), 0.0]] * 2)
    return Extent(yaw, faces, errors, np.array([[False, False, True]] * 2))


def surface_sighting(
    cloud: Cloud, plane: Plane, label: str, detection: ImageDetection | None, floor: float | None
) -> Sighting:
    """Return a plane as a box, which for furniture goes down to the floor."""
    error = cloud.error(float(np.linalg.norm(plane.middle - cloud.eye)))
    extent = surface_extent(plane.outline, plane.level, error)
    if label != FLOOR and (shape := shape_of(label)).standing:
        stand_on_floor(extent, shape, floor)
    return Sighting(label, extent, cloud.eye, detection, rim=plane.rim)

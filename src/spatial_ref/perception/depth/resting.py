"""Standing each box on what holds it: a level plane, another thing, or the floor."""

import numpy as np

from spatial_ref.perception.depth.cloud import Cloud
from spatial_ref.perception.depth.outlines import axes, outside
from spatial_ref.perception.depth.planes import Plane
from spatial_ref.perception.depth.shapes import Shape, shape_of
from spatial_ref.perception.depth.sighting import Extent, Sighting

_FOOT = 0.02  # metres at the bottom of a thing that are lost in the plane, beyond the noise
_SHADOW = 0.15  # metres beyond a plane's seen edge that it may go on, behind what stands there
_HIDDEN_FOOT = 0.25  # metres: the most that a thing of unknown kind is taken to go on downwards
_MONITOR_STAND = 0.25  # metres
_THINNEST = 0.005


def stand_on_floor(extent: Extent, shape: Shape, floor: float | None) -> None:
    """Bring furniture down to the floor, or give it its usual height if no floor is known."""
    assert shape.size
    usual, (bottom, top) = shape.size[2], extent.faces[:, 2]
    if floor is not None and floor < top and top - floor < 1.7 * usual:
        extent.faces[0, 2], extent.errors[0, 2], extent.seen[0, 2] = floor, 0.01, True
    elif floor is None and top - bottom < 0.8 * usual and extent.seen[1, 2]:
        # By REP 105 the floor is usually at zero.
        extent.faces[0, 2] = 0.0 if 0.7 * usual < top < 1.35 * usual else top - usual
        extent.errors[0, 2], extent.seen[0, 2] = 0.2 * usual, False


def rest(cloud: Cloud, things: list[Sighting], planes: dict[Plane, Sighting]) -> None:
    """Close the gap under each thing, lowest first, where the gap is not real."""
    placed: list[Sighting] = []
    for thing in sorted(things, key=lambda each: each.extent.faces[0, 2]):
        extent, shape = thing.extent, shape_of(thing.label)
        if not shape.standing:
            plane, gap = _plane_under(extent, planes)
            touching = _FOOT + 2 * extent.errors.min()
            holder = None if gap < touching / 2 else _holder(extent, placed, touching)
            if holder:
                level = holder.extent.faces[1, 2]
                extent.faces[0, 2] = min(level, extent.faces[0, 2])
                extent.errors[0, 2], extent.seen[0, 2] = holder.extent.errors[1, 2], True
            elif plane and (gap < touching or _goes_on_down(cloud, extent, shape, gap, placed)):
                # A tilted camera tilts the plane too, so the height is taken from it.
                height = max(_THINNEST, extent.size[2] + gap)
                extent.faces[:, 2] = plane.level, plane.level + height
                extent.errors[0, 2], extent.seen[0, 2] = extent.errors.min() / 2, True
                thing.support = support = planes[plane]
                assert support.rim is not None  # it goes on, unseen, under what stands on it
                foot = (extent.footprint() + extent.centre[:2, None]) / 2
                support.rim = np.hstack([support.rim, foot])
        placed.append(thing)


def _plane_under(extent: Extent, planes: dict[Plane, Sighting]) -> tuple[Plane | None, float]:
    """Return the highest plane beneath a box, and the gap between them."""
    foot = extent.centre[:, None]
    foot[2] = extent.faces[0, 2]
    best, least = None, np.inf
    for plane in planes:
        gap = float(plane.above(foot)[0])
        sunk = min(_FOOT + 3 * extent.errors.min(), extent.size[2] / 2 + _FOOT)
        if -sunk < gap < least and outside(plane.outline, foot)[0] < _SHADOW:
            best, least = plane, gap
    return best, least


def _holder(extent: Extent, lower: list[Sighting], touching: float) -> Sighting | None:
    """Return the thing whose top this one stands on."""
    bottom = extent.faces[0, 2]
    for other in reversed(lower):
        under = other.extent
        is_level = abs(under.faces[1, 2] - bottom) < touching and under.faces[0, 2] < bottom
        if is_level and max(extent.shared(under)[:2].prod(), under.shared(extent)[:2].prod()) > 0.3:
            return other
    return None


def _goes_on_down(
    cloud: Cloud, extent: Extent, shape: Shape, gap: float, lower: list[Sighting]
) -> bool:
    """Tell whether a thing reaches a plane that is `gap` below the lowest point seen of it."""
    centre = extent.centre[:, None]
    for other in lower:  # it may be in a bowl, or on a seat
        if (
            other.extent.covers(centre)[0]
            and other.extent.faces[1, 2] > extent.faces[0, 2] - gap / 2
        ):
            return False
    if shape.hung:
        return gap < _MONITOR_STAND and shape.flat and not shape.loose
    if shape.size:
        tallest = max(shape.size) if shape.loose else shape.size[2]
        if extent.size[2] + gap > 1.6 * tallest:
            return False
        if gap < extent.size[2] / 2:  # a stem, or an underside that curves away
            return True
    elif gap > _HIDDEN_FOOT:
        return False
    # What hides its foot must stand before it. Whatever is right under it, holds it.
    under = np.repeat(extent.faces.mean(axis=0)[:, None], 3, axis=1)
    under[2] = extent.faces[0, 2] - gap * np.array([0.25, 0.5, 0.75])
    beyond = cloud.beyond(axes(extent.yaw).T @ under)
    return bool((~(beyond > -extent.size[:2].min() / 2 - _FOOT)).sum() >= 2)

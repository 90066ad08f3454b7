"""An upright box around a thing's points, completed where the thing is hidden."""

import math
from itertools import product

import numpy as np

from spatial_ref.perception.depth.cloud import Cloud, Floats
from spatial_ref.perception.depth.outlines import axes, best_yaw, outside
from spatial_ref.perception.depth.shapes import Shape
from spatial_ref.perception.depth.sighting import Extent

_STRAYS = 0.005  # the share of points that may lie beyond each face
_THINNEST = 0.005  # metres
_TOO_THIN = 0.7  # of a kind's usual side: a shorter one has more to it than is seen
_SEAT = 0.5  # of a seat's height
_AT_TABLE = 0.25  # metres from the front of a seat
_NINE = np.array(list(product((0.15, 0.5, 0.85), repeat=2))).T


def _probes() -> tuple[Floats, Floats]:
    """Return nine points on each face of a unit box, and the way out through that face."""
    places, normals = np.zeros((3, 2, 3, 9)), np.zeros((3, 2, 3, 9))
    for side, axis in product(range(2), range(3)):
        first, second = (other for other in range(3) if other != axis)
        places[axis, side, axis], normals[axis, side, axis] = side, 2 * side - 1
        places[first, side, axis], places[second, side, axis] = _NINE
        if axis < 2:  # the top edge shows where the far side is
            places[2, side, axis, 2::3] = 1.0
    return places.reshape(3, -1), normals.reshape(3, -1)


_PLACES, _NORMALS = _probes()


def seen_extent(cloud: Cloud, points: Floats, shape: Shape) -> Extent:
    """Return the box of what is seen. A face counts as seen if the camera sees past it."""
    sight = points.sum(axis=1) / points.shape[1] - cloud.eye
    yaw = best_yaw(points)
    faces = _ends(points, yaw)
    if shape.round and not _lies(faces, shape):
        yaw = math.atan2(sight[1], sight[0])
        faces = _ends(points, yaw)
    error = cloud.error(math.hypot(*sight))
    turn, size = axes(yaw), faces[1] - faces[0]
    step = 2 * error + 0.05 * size.max()
    probes = faces[0, :, None] + _PLACES * size[:, None] + _NORMALS * step
    beyond = cloud.beyond(turn.T @ probes).reshape(2, 3, 9)
    seen = ((beyond > -error).sum(axis=2) >= 3) & (np.isinf(beyond).sum(axis=2) < 3)
    errors = error + np.where(seen, 0.02 * size, 0.25 * size.max())
    return Extent(yaw, faces, errors, seen)


def complete(cloud: Cloud, extent: Extent, shape: Shape, tops: list[Floats]) -> None:
    """Give a box the depth that its kind must have. `tops` are the outlines of tables in view."""
    if shape.size is None or shape.loose:
        return
    if shape.round:
        if not _lies(extent.faces, shape):
            _make_round(cloud, extent)
        return
    height = shape.size[2]
    if shape.standing and not extent.seen[1, 2] and extent.size[2] < _TOO_THIN * height:
        extent.errors[1, 2] = max(extent.errors[1, 2], (height - extent.size[2]) / 2)
        extent.faces[1, 2] = extent.faces[0, 2] + height
    breadth = shape.size[1]  # lengths vary too much to be guessed
    for axis in np.argsort(extent.size[:2]).tolist():
        is_hidden = shape.seat or not extent.seen[:, axis].all()
        if is_hidden and extent.size[axis] < _TOO_THIN * breadth:
            _extend(cloud, extent, axis, breadth, shape, tops)


def _ends(points: Floats, yaw: float) -> Floats:
    along = np.sort(axes(yaw) @ points, axis=1)
    strays = round(_STRAYS * points.shape[1])
    faces = along[:, [strays, -1 - strays]].T.copy()
    faces[1] = np.maximum(faces[1], faces[0] + _THINNEST)
    return faces


def _lies(faces: Floats, shape: Shape) -> bool:
    """Tell whether a tall, round kind is on its side."""
    a, b, height = faces[1] - faces[0]
    is_tall = shape.size is not None and shape.size[2] > 1.3 * shape.size[0]
    return bool(is_tall and max(a, b) > 1.7 * max(height, min(a, b)))


def _make_round(cloud: Cloud, extent: Extent) -> None:
    """Its first axis is the line of sight, along which only the near half may show."""
    depth, width, _ = extent.size
    if depth < width:
        extent.faces[1, 0] = extent.faces[0, 0] + width
        extent.errors[1, 0] = extent.errors[:, 1].max() + 0.1 * (width - depth)
        extent.seen[1, 0] = extent.seen[:, 1].all()
    elif not extent.seen[:, 1].all():
        side = int(extent.seen[0, 1])
        extent.faces[side, 1] += (2 * side - 1) * (depth - width) * extent.seen[1 - side, 1]


def _extend(
    cloud: Cloud, extent: Extent, axis: int, usual: float, shape: Shape, tops: list[Floats]
) -> None:
    """Lengthen a side towards where the camera cannot see that there is nothing."""
    turn, missing = axes(extent.yaw), usual - extent.size[axis]
    eye = turn @ cloud.eye
    costs = []
    for side in range(2):
        probes = np.empty((3, 9))
        probes[axis] = extent.faces[side, axis] + (2 * side - 1) * missing * _NINE[0]
        probes[1 - axis] = extent.faces[0, 1 - axis] + extent.size[1 - axis] * _NINE[1]
        probes[2] = extent.faces[0, 2] + extent.size[2] * (_SEAT if shape.seat else 0.7)
        points = turn.T @ probes
        empty = float((cloud.beyond(points) > 0.15).mean())
        at_table = shape.seat and any(outside(top, points[:, 7:8])[0] < _AT_TABLE for top in tops)
        is_nearer = (eye[axis] - extent.faces[side, axis]) * (2 * side - 1) > 0
        costs.append(
            (empty - 0.3 * at_table + 0.1 * is_nearer + 0.05 * extent.seen[side, axis], empty)
        )
    side = int(costs[1] < costs[0])
    if costs[side][1] < 0.7:  # or else it really is this small
        extent.faces[side, axis] += (2 * side - 1) * missing
        extent.errors[side, axis] = max(0.2 * usual, missing / 2)
        extent.seen[side, axis] = False

"""True boxes, how near a box comes to one, and the plain lifting that is the baseline."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.depth.outlines import axes
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Box

_STEPS = (np.mgrid[:100, :100].reshape(2, -1) + 0.5) / 100 - 0.5


def true_box(entry: Mapping[str, Any]) -> Box:
    """Read an object's `box3d`."""
    try:
        (x, y, z), (a, b, c), yaw = (entry["box3d"][key] for key in ("center", "size", "yaw"))
        return Box((x, y, z), (a, b, c), (0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2)))
    except (KeyError, TypeError, ValueError):
        raise SpatialRefError("a box3d needs a center and a size of 3 numbers, and a yaw") from None


def yaw_of(box: Box) -> float:
    """Return which way an upright box's first axis points."""
    x, y, _ = Pose(orientation=box.orientation).point((1, 0, 0))
    return math.atan2(y, x)


def iou(first: Box, second: Box) -> float:
    """Return two upright boxes' intersection over union. The smaller footprint is sampled."""
    small, large = sorted((first, second), key=lambda box: box.size[0] * box.size[1])
    offset = np.subtract(small.position, large.position)
    points = axes(yaw_of(small))[:2, :2].T @ (_STEPS * np.array(small.size)[:2, None])
    along = axes(yaw_of(large))[:2, :2] @ (points + offset[:2, None])
    share = (np.abs(along) < np.array(large.size)[:2, None] / 2).all(axis=0).mean()
    heights = small.size[2], large.size[2]
    height = min(*heights, max(0.0, sum(heights) / 2 - abs(offset[2])))
    both = share * small.size[0] * small.size[1] * height
    return float(both / max(math.prod(small.size) + math.prod(large.size) - both, 1e-12))


def plainly_lifted(frame: Frame) -> list[dict[str, Any]]:
    """Return the usual lifting: the bounds of each 2D box's points near its median depth."""
    camera, pose, found = frame.camera, np.asarray(frame.camera.pose), []
    yaw = math.atan2(pose[1, 0], pose[0, 0])
    for each in frame.detections():
        x0, y0, x1, y1 = (max(0, round(side)) for side in each.pop("box2d"))
        window = frame.depth[y0:y1, x0:x1]
        if not (is_read := np.isfinite(window) & (window > 0)).any():
            continue
        middle = np.sort(window[is_read])[is_read.sum() // 2]
        reach = min(window.shape) / camera.fx * middle / 2  # as deep as it is wide
        rows, columns = np.nonzero(is_read & (np.abs(window - middle) <= reach))
        z = window[rows, columns]
        x, y = (columns + x0 - camera.cx) / camera.fx * z, (rows + y0 - camera.cy) / camera.fy * z
        along = axes(yaw) @ (pose[:3, :3] @ [x, y, z] + pose[:3, 3:])
        low, high = along.min(axis=1), along.max(axis=1)
        position, size = (low + high) / 2 @ axes(yaw), high - low
        found.append({**each, "position": position.tolist(), "size": size.tolist(), "yaw": yaw})
    return found

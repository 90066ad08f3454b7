"""A thing whose foot is hidden stands on the furniture below it, and does not float."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from spatial_ref.perception.camera import Array
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import Pose, is_upright
from spatial_ref.perception.solids import Solids
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Box
from spatial_ref.world.track import is_person

_CONTACT = 0.04  # metres between a box and what it stands on
_MOST_HIDDEN = 2.5  # times the height that is seen
_WIDEST_GAP = 0.3  # metres


def footed(
    detections: Sequence[Detection], around: Sequence[tuple[str, Box]], eye: Pose
) -> list[Detection]:
    """Extend the boxes that end above a top down to it, if another box hides the gap."""
    result = list(detections)
    if not (detections and any(kind(label).surface for label, _ in around)):
        return result
    boxes = Solids([box for _, box in around])
    lows, highs = boxes.bounds()
    numbers = np.array([(*each.box.position, each.box.size[2]) for each in detections])
    centres, heights = numbers[:, :3], numbers[:, 3]
    bottoms = centres[:, 2] - heights / 2
    is_over = (centres[:, None, :2] >= lows[:, :2]) & (centres[:, None, :2] <= highs[:, :2])
    is_below = is_over.all(axis=2) & (
        highs[:, 2] <= np.minimum(centres[:, 2], bottoms + _CONTACT)[:, None]
    )
    tops = np.where(is_below, highs[:, 2], -np.inf)
    gaps = bottoms - tops.max(axis=1)
    widest = np.minimum(_MOST_HIDDEN * heights, _WIDEST_GAP)
    for index in np.flatnonzero((gaps > _CONTACT) & (gaps <= widest)).tolist():
        found, gap = detections[index], float(gaps[index])
        (x, y, z), (depth, width, height) = found.box.position, found.box.size
        foot = np.array([x, y, bottoms[index] - gap / 2])
        is_over_top = kind(around[tops[index].argmax()][0]).surface
        if is_over_top and _may_stand(found) and _is_hidden(foot, centres[index], boxes, eye):
            whole = replace(
                found.box, position=(x, y, z - gap / 2), size=(depth, width, height + gap)
            )
            result[index] = replace(found, box=whole)
    return result


def _may_stand(found: Detection) -> bool:
    traits = kind(found.label)
    is_loose = not (traits.fixed or traits.hung or traits.part or traits.furniture)
    return is_upright(found.box) and is_loose and not (found.stated or is_person(found.label))


def _is_hidden(foot: Array, centre: Array, boxes: Solids, eye: Pose) -> bool:
    """The thing's own earlier box, which holds its centre, hides nothing."""
    entries = boxes.spans(np.array(eye.position), foot[None])[0][:, 0]
    return bool(((entries < 1) & ~boxes.hold(centre)).any())

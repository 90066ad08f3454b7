"""A seat stands on the floor, also when a table hides all but its back."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import is_upright
from spatial_ref.perception.solids import Solids
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Box

_CONTACT = 0.06  # metres between a box and what it stands on
_TALLEST = 1.3  # metres, of any seat


def grounded(detections: Sequence[Detection], around: Sequence[tuple[str, Box]]) -> list[Detection]:
    """Extend floating seats to the floor, if other furniture shows that to be at z = 0."""
    floating = [index for index, each in enumerate(detections) if _is_floating_seat(each)]
    result = list(detections)
    if not floating:
        return result
    boxes = [*around, *((each.label, each.box) for each in detections)]
    others = [
        (label, box) for label, box in boxes if kind(label).furniture and not kind(label).seat
    ]
    if not any(abs(_bottom(box)) <= _CONTACT for _, box in others):
        return result
    solids = Solids([box for _, box in others])
    tops = solids.centres[:, 2] + solids.halves[:, 2]
    for index in floating:
        box = detections[index].box
        (x, y, _), bottom, top = box.position, _bottom(box), _bottom(box) + box.size[2]
        if not (
            solids.hold(np.array([x, y, bottom]), _CONTACT) & (tops <= bottom + _CONTACT)
        ).any():
            whole = Box((x, y, top / 2), (box.size[0], box.size[1], top), box.orientation)
            result[index] = replace(detections[index], box=whole)
    return result


def _is_floating_seat(detection: Detection) -> bool:
    traits, box = kind(detection.label), detection.box
    if not (traits.seat and traits.furniture and traits.legs) or detection.stated:
        return False
    return is_upright(box) and 2 * _CONTACT < _bottom(box) < _TALLEST - box.size[2]


def _bottom(box: Box) -> float:
    return box.position[2] - box.size[2] / 2

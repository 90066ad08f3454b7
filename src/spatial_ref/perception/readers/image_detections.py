"""vision_msgs/Detection2DArray, and the 2D boxes and masks of yolo_msgs/DetectionArray."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from spatial_ref.perception.depth.masks import filled
from spatial_ref.perception.depth.sighting import ImageDetection, rectangle_fault
from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.perception.readers.detections import label_of
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.fields import shown, tidy_text

_MOST_MASK_PIXELS = 4096 * 2160


def read_image_detections(
    message: Any, class_names: Mapping[int, str], settings: TrackerSettings, problems: Problems
) -> list[ImageDetection]:
    """Return the usable detections, and note why any other is left out."""
    detections, unsure = [], 0
    for found in message.detections:
        name, score, width, height = _parts(found)
        if 0 < score < settings.min_score:
            unsure += 1
            continue
        if (label := label_of(name, class_names, settings, problems)) is None:
            continue
        centre = found.bbox.center
        x, y, turn = centre.position.x, centre.position.y, centre.theta
        cos, sin = (abs(math.cos(turn)), abs(math.sin(turn))) if math.isfinite(turn) else (1, 0)
        across, down = (width * cos + height * sin) / 2, (width * sin + height * cos) / 2
        box = (x - across, y - down, x + across, y + down)
        if fault := rectangle_fault(box):
            problems.note(Problem.BAD_VALUE, f"{shown(label)}: {fault}")
        else:
            sure = score if math.isfinite(score) else 0.0
            own = tidy_text(found.id)
            # depthai-ros writes the class's number as the id, so that all cups would share one.
            if own.isdecimal() and (settings.pixel_boxes or class_names.get(int(own)) == label):
                own = ""
            detections.append(ImageDetection(label, box, sure, own, _mask(found)))
    if unsure and unsure == len(message.detections):
        problems.note(Problem.LOW_SCORE, f"it is {settings.min_score}")
    return detections


def _parts(found: Any) -> tuple[str, float, float, float]:
    box = found.bbox
    if hasattr(found, "class_name"):
        return found.class_name or str(found.class_id), found.score, box.size.x, box.size.y
    best = max((each.hypothesis for each in found.results), key=lambda e: e.score, default=None)
    return (best.class_id if best else "", best.score if best else 0.0, box.size_x, box.size_y)


def _mask(found: Any) -> Any:
    mask = getattr(found, "mask", None)
    if mask is None or len(mask.data) < 3 or min(mask.width, mask.height) <= 0:
        return None
    outline = np.array([(point.x, point.y) for point in mask.data])
    is_sound = np.isfinite(outline).all() and mask.width * mask.height <= _MOST_MASK_PIXELS
    return filled(outline, mask.width, mask.height) if is_sound else None

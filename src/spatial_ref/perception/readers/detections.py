"""vision_msgs/Detection3DArray and yolo_msgs/DetectionArray, with their publishers' habits."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import read_box, read_vector
from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.perception.readers.depthai import PixelBoxes, is_pixel_box
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.fields import shown, tidy_text
from spatial_ref.scene.model import Box, box_fault

_AT_THE_LENS = 0.02  # metres: no depth camera measures anything this near
_SPECK = (1e-9, 1e-3)  # metres of a longest side; a shorter one is a zero with a rounding error


def label_of(
    name: str, class_names: Mapping[int, str], settings: TrackerSettings, problems: Problems
) -> str | None:
    """Return the label for a class's name or number, or None for a number that has no name."""
    name = tidy_text(name)
    if name.isdecimal() and int(name) not in class_names:
        problems.note(Problem.CLASS_NUMBERS, f"class {name}")
        return None
    return (
        tidy_text(class_names[int(name)]) if name.isdecimal() else name
    ) or settings.default_label


class DetectionReader:
    """Reads one detector's messages, and notes why anything in them is left out."""

    def __init__(self, settings: TrackerSettings, problems: Problems) -> None:
        self._settings = settings
        self._problems = problems
        self._pixel_boxes = PixelBoxes(problems)

    def read(self, message: Any, class_names: Mapping[int, str]) -> Iterator[tuple[str, Detection]]:
        """Yield each usable detection with the frame that it is in."""
        unsure = 0
        self._pixel_boxes.next_message()
        for found in message.detections:
            frame, label, score, box = self._parts(found)
            frame = frame or message.header.frame_id
            if 0 < score < self._settings.min_score:
                unsure += 1
                continue
            name = label_of(label, class_names, self._settings, self._problems)
            if name is not None and self._is_usable(name, box, frame):
                yield frame, Detection(name, box, self._id(found), score)
        self._pixel_boxes.end_message()
        if unsure and unsure == len(message.detections):
            self._problems.note(Problem.LOW_SCORE, f"it is {self._settings.min_score}")

    def _id(self, found: Any) -> str:
        """depthai-ros has no ids. Since 3.0 it writes the class's number in their place."""
        return "" if self._settings.pixel_boxes else tidy_text(found.id)

    def _parts(self, found: Any) -> tuple[str, str, float, Box]:
        if hasattr(found, "bbox3d"):
            box = read_box(found.bbox3d.center, found.bbox3d.size)
            label = found.class_name or str(found.class_id)
            return found.bbox3d.frame_id, label, found.score, box
        # A hypothesis's own pose may be a mesh's origin, so the box says where the object is.
        box = read_box(found.bbox.center, found.bbox.size)
        if not found.results:
            return found.header.frame_id, "", 0.0, box
        best = max(found.results, key=lambda result: result.hypothesis.score)
        label = best.hypothesis.class_id
        if self._settings.pixel_boxes:
            label = label or found.id  # a network without names for its classes
            box = self._pixel_boxes.in_metres(label, box, best.pose.pose.position, bool(found.id))
        elif not any(box.position) and any(read_vector(best.pose.pose.position)):
            box = read_box(best.pose.pose, found.bbox.size)  # only the hypothesis says where it is
        return found.header.frame_id, label, best.hypothesis.score, box

    def _is_usable(self, label: str, box: Box, frame: str) -> bool:
        in_camera = self._settings.pixel_boxes or "optical" in frame
        if fault := box_fault(box):
            self._problems.note(Problem.BAD_VALUE, f"{shown(label)}: {fault}")
        elif max(box.size) > self._settings.max_size or is_pixel_box(box):
            self._problems.note(Problem.PIXEL_SIZES, f"{shown(label)} has size {list(box.size)}")
        elif not any(box.position) and (in_camera or not any(box.size)):
            self._problems.note(Problem.NO_DEPTH, f"{shown(label)} is at the origin of {frame!r}")
        elif in_camera and math.hypot(*box.position) < _AT_THE_LENS:
            self._problems.note(Problem.TOO_SMALL, f"{shown(label)} is at the lens of {frame!r}")
        elif _SPECK[0] < max(box.size) < _SPECK[1]:
            self._problems.note(Problem.TOO_SMALL, f"{shown(label)} is {max(box.size):.1g} m long")
        elif in_camera and box.position[2] <= 0:
            self._problems.note(Problem.BEHIND_CAMERA, f"{shown(label)} in {frame!r}")
        else:
            return True
        return False

"""vision_msgs/Detection3DArray and yolo_msgs/DetectionArray, with their publishers' habits."""

from collections.abc import Iterator, Mapping
from typing import Any

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import read_box, read_vector
from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.perception.readers.depthai import PixelBoxes, is_pixel_box
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.fields import shown, tidy_text
from spatial_ref.scene.model import Box, box_fault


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
        self._pixel_boxes = PixelBoxes()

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
                yield frame, Detection(name, box, tidy_text(found.id), score)
        if unsure and unsure == len(message.detections):
            self._problems.note(Problem.LOW_SCORE, f"it is {self._settings.min_score}")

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
        if self._settings.pixel_boxes:
            position = best.pose.pose.position
            box = self._pixel_boxes.in_metres(best.hypothesis.class_id, box, position)
        elif not any(box.position) and any(read_vector(best.pose.pose.position)):
            box = read_box(best.pose.pose, found.bbox.size)  # only the hypothesis says where it is
        return found.header.frame_id, best.hypothesis.class_id, best.hypothesis.score, box

    def _is_usable(self, label: str, box: Box, frame: str) -> bool:
        in_camera = self._settings.pixel_boxes or "optical" in frame
        if fault := box_fault(box):
            self._problems.note(Problem.BAD_VALUE, f"{shown(label)}: {fault}")
        elif max(box.size) > self._settings.max_size or is_pixel_box(box):
            self._problems.note(Problem.PIXEL_SIZES, f"{shown(label)} has size {list(box.size)}")
        elif not any(box.position) and (in_camera or not any(box.size)):
            self._problems.note(Problem.NO_DEPTH, f"{shown(label)} is at the origin of {frame!r}")
        else:
            return True
        return False

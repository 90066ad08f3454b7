"""depthai-ros: a box in the pixels of the network's input, and a position in metres beside it."""

import math
from collections import deque
from dataclasses import dataclass, field
from statistics import median
from typing import Any

from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.scene.fields import shown
from spatial_ref.scene.limits import MAX_METRES
from spatial_ref.scene.model import Box, Vector

_PIXEL_BOX_DEPTH = 0.01  # what it writes as the third side
_LEAST_SPREAD = 0.02  # radians between sightings, for the focal length to follow from them
_DEPTHS_KEPT = 21  # of each box
_DEPTH_JUMP = math.log(1.25)
_BOX_LIFE = 5  # messages without it, after which a box's depths are forgotten
_MOST_PIXELS = 1e5  # no image is this large
_WIDEST_TANGENT = 10  # of the angle off the optical axis: no lens sees farther round
_FOCAL_LENGTHS = [0.4 * 1.03**step for step in range(46)]  # in image widths: 103 to 37 degrees
_ASPECTS = (0.95, 1.9)  # the least and the most width of a network's input, in its heights
_HARMLESS = 0.02  # metres of y, whose sign then matters no more than the device's noise


def is_pixel_box(box: Box) -> bool:
    """Does this look like one of its boxes? They lie in the image plane, tens of units out."""
    (u, v, w), (width, height, depth) = box.position, box.size
    return depth == _PIXEL_BOX_DEPTH and w == 0 and min(width, height) >= 2 and u + v > 30


def _could_look(u: float, v: float, across: float, down: float) -> bool:
    """Is there a usual lens and input whose pixel looks in this direction, as (x / z, y / z)?"""
    for focal in _FOCAL_LENGTHS:
        if (share := 0.5 + focal * across) > 0:
            width = u / share
            height = 2 * (v - focal * width * down)
            if v < height and _ASPECTS[0] * height <= width <= _ASPECTS[1] * height:
                return True
    return False


class _Line:
    """A running least-squares fit of a pixel coordinate to the direction that it looks in."""

    def __init__(self) -> None:
        self._count = 0
        self._direction = self._pixel = self._spread = self._covariance = 0.0
        self.slope: float | None = None

    def add(self, direction: float, pixel: float) -> None:
        self._count += 1
        step = direction - self._direction
        self._direction += step / self._count
        self._pixel += (pixel - self._pixel) / self._count
        self._spread += step * (direction - self._direction)
        self._covariance += step * (pixel - self._pixel)
        if self._spread > self._count * _LEAST_SPREAD**2 and self._covariance:
            self.slope = self._covariance / self._spread


@dataclass
class _Followed:
    """One box through the messages, with its recent depths and its sizes at those depths."""

    pixels: Box
    message: int
    history: deque[tuple[float, float]] = field(default_factory=lambda: deque(maxlen=_DEPTHS_KEPT))

    def sound_depth(self, depth: float) -> float:
        """A thing that goes farther looks smaller. If it does not, the background was measured."""
        diagonal = math.hypot(*self.pixels.size)
        self.history.append((math.log(depth), math.log(depth * diagonal)))
        usual = [median(values) for values in zip(*self.history, strict=True)]
        jumps = [abs(now - before) for now, before in zip(self.history[-1], usual, strict=True)]
        if len(self.history) > 2 and min(jumps) > _DEPTH_JUMP:
            return math.exp(usual[1]) / diagonal
        return depth


class PixelBoxes:
    """Turns such boxes into metres, in the optical frame.

    No message gives the focal length of the network's resized input, and the device's y may point
    up although the frame's points down. Both follow from pixels and positions together, as soon
    as things have been seen in two directions. Until then sizes are unknown, and y points up in
    2.x. In 3.x it points the way that fits the pixels, or down, with a warning, if both ways do.
    """

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._doubt = ""  # a detection of this message that may be upside down
        self._y_is_down: bool | None = None  # as the last detection that could tell had it
        self._across, self._down = _Line(), _Line()
        self._followed: dict[str, list[_Followed]] = {}  # by label
        self._messages = 0

    def next_message(self) -> None:
        """Begin a message."""
        self._messages += 1
        self._doubt = ""
        recent = {
            label: [box for box in boxes if self._messages - box.message <= _BOX_LIFE]
            for label, boxes in self._followed.items()
        }
        self._followed = {label: boxes for label, boxes in recent.items() if boxes}

    def end_message(self) -> None:
        """Report a guess at y that the rest of the message has not settled."""
        if self._doubt and self._down.slope is None and self._y_is_down is None:
            self._problems.note(Problem.Y_IN_DOUBT, shown(self._doubt))

    def in_metres(self, label: str, pixels: Box, position: Any, is_version_3: bool) -> Box:
        """Return the box of one detection. It is taken to be as deep as its shorter side."""
        x, y, z = position.x, position.y, position.z
        (u, v, _), (width, height, _) = pixels.position, pixels.size
        in_image = math.hypot(u, v) < _MOST_PIXELS and 0 < math.hypot(*pixels.size) < _MOST_PIXELS
        if not (in_image and 0 < z < MAX_METRES and math.hypot(x / z, y / z) < _WIDEST_TANGENT):
            return Box((x, y, z), (0.0, 0.0, 0.0))
        nearer = self._follow(label, pixels).sound_depth(z) / z
        x, y, z = x * nearer, y * nearer, z * nearer
        self._across.add(x / z, u)
        self._down.add(y / z, v)
        across, down = self._across.slope, self._down.slope
        if down is None:
            y = y if is_version_3 and self._points_down(label, (u, v), (x, y, z)) else -y
        elif down < 0:
            y = -y
        width *= z / abs(across or down or math.inf)
        height *= z / abs(down or across or math.inf)
        depth = min(width, height)
        farther = 1 + depth / 2 / math.hypot(x, y, z)  # the device measures the near surface
        return Box((x * farther, y * farther, z * farther), (width, height, depth))

    def _points_down(self, label: str, pixel: tuple[float, float], position: Vector) -> bool:
        x, y, z = position
        down, up = (_could_look(*pixel, x / z, sign * y / z) for sign in (1, -1))
        if down != up:
            self._y_is_down = down
        elif abs(y) > _HARMLESS:
            self._doubt = label
        return self._y_is_down is not False

    def _follow(self, label: str, pixels: Box) -> _Followed:
        def shift(box: _Followed) -> float:
            return math.dist(box.pixels.position, pixels.position)

        boxes = self._followed.setdefault(label, [])
        box = min((box for box in boxes if box.message < self._messages), key=shift, default=None)
        if box is None or shift(box) > min(pixels.size[:2]) / 2:
            boxes.append(box := _Followed(pixels, self._messages))
        box.pixels, box.message = pixels, self._messages
        return box

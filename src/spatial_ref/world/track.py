"""One object, followed over time."""

import math
from functools import cache

from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import Point, dot, multiply, unit
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Box, Quaternion, SceneObject
from spatial_ref.world.steady import SteadyChoice, SteadyPoint

_IMAGES_TO_CHANGE = 4  # in a row after the first, for a colour to replace another
_WITHIN_45_DEGREES = math.cos(math.pi / 8)  # as the dot product of two quaternions


@cache
def _box_symmetries() -> list[tuple[Quaternion, list[int]]]:
    """List the 24 ways to name a box's axes, each as a turn and a new order of the sides."""
    from scipy.spatial.transform import Rotation

    return [
        (tuple(turn.as_quat().tolist()), abs(turn.as_matrix()).argmax(axis=0).tolist())
        for turn in Rotation.create_group("O")
    ]


class Track:
    """The steady box, label and colour of one object, and who has seen it when."""

    def __init__(self, detection: Detection, now: float, settings: TrackerSettings) -> None:
        self._settings = settings
        self.id = ""  # given when it enters the scene
        self.own_ids: dict[str, str] = {}  # by source
        self.last_seen: dict[str, float] = {}  # by source; the first one's boxes are used
        self.last_message: dict[str, int] = {}  # by source, the number of the last that had it
        self.born = now
        self.hits = 1
        self.misses = 0
        self.confirmed = False
        self.remembered = False
        self.camera_color: SteadyChoice[str | None] | None = None
        self._object: SceneObject | None = None
        self.restart(detection)

    def restart(self, detection: Detection) -> None:
        """Take a detection as it stands."""
        box = detection.box
        self._scale = max(math.hypot(*box.size), 1e-3)
        self.position = SteadyPoint(box.position, self._settings)
        self.shape = SteadyPoint(self._as_point(box.size, box.orientation), self._settings)
        self.label = SteadyChoice(detection.label)
        self.color = SteadyChoice(detection.color)
        self.attributes = detection.attributes
        self.box = box
        self._box_of = (self.position.shown, self.shape.shown)

    def _as_point(self, size: Point, orientation: Point) -> Point:
        """Write a shape so that the distance between two is about how far the corners differ."""
        (a, b, c), (x, y, z, w), scale = size, orientation, self._scale
        return (a / 2, b / 2, c / 2, x * scale, y * scale, z * scale, w * scale)

    def measure(self, box: Box, now: float) -> None:
        """Take a box, whichever way round the detector has named its axes this time."""
        size: Point = box.size
        orientation: Point = box.orientation
        known = self.shape.mean[3:]
        if abs(dot(orientation, known)) < _WITHIN_45_DEGREES * self._scale:
            orientation, order = max(
                ((multiply(box.orientation, turn), order) for turn, order in _box_symmetries()),
                key=lambda named: abs(dot(named[0], known)),
            )
            size = [size[axis] for axis in order]
        if dot(orientation, known) < 0:
            orientation = [-part for part in orientation]
        self.position.add(box.position, now, self._settings.match_distance)
        self.shape.add(self._as_point(size, orientation), now, self._settings.match_distance)

    def vote(self, detection: Detection, now: float) -> None:
        """Take what a detection says besides the box."""
        self.label.add(detection.label, now)
        if detection.color is not None:
            if self.color.shown is None:
                self.color.restart(detection.color)
            self.color.add(detection.color, now)
        self.attributes = detection.attributes or self.attributes

    def see_color(self, color: str | None, now: float) -> None:
        """Take the colour that one image shows. None is mixed."""
        self.camera_color = self.camera_color or SteadyChoice(color)
        self.camera_color.add(color, now)
        self.camera_color.wait(now, _IMAGES_TO_CHANGE * self._settings.color_period)

    def wait(self, now: float) -> None:
        """Let time pass in which the last detection stands."""
        self.position.wait(now)
        self.shape.wait(now)
        self.label.wait(now, self._settings.lost_time)
        self.color.wait(now, self._settings.lost_time)

    def scene_object(self) -> SceneObject:
        """Return the object as it is shown: the very same one for as long as nothing changes."""
        position, shape = self.position.shown, self.shape.shown
        if position is not self._box_of[0] or shape is not self._box_of[1]:
            size, orientation = self.box.size, self.box.orientation
            if list(shape) != list(self._box_of[1]):
                size, orientation = (2 * shape[0], 2 * shape[1], 2 * shape[2]), unit(*shape[3:])
            self.box = Box((position[0], position[1], position[2]), size, orientation)
            self._box_of = (position, shape)
        color = self.color.shown or (self.camera_color.shown if self.camera_color else None)
        state = (self.id, self.label.shown, self.box, color, self.attributes, self.remembered)
        old = self._object
        if old and state == (old.id, old.type, old.box, old.color, old.attributes, old.remembered):
            return old
        self._object = SceneObject(*state)
        return self._object

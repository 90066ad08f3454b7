"""One object, followed over time."""

import math
from dataclasses import replace
from functools import cache, lru_cache

from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import noun_fit
from spatial_ref.perception.depth.views import Views
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import Point, Pose
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Box, Quaternion, SceneObject, Vector
from spatial_ref.scene.quaternions import dot, multiply, unit
from spatial_ref.world.evidence import Evidence
from spatial_ref.world.steady import SteadyChoice, SteadyPoint

_IMAGES_TO_CHANGE = 4  # in a row after the first, for a colour to replace another
_FADING = 2  # looks without it
_PEOPLE = ("person", "boy", "girl", "face", "head", "hand", "actor", "guest")
_WITHIN_45_DEGREES = math.cos(math.pi / 8)  # as the dot product of two quaternions


@cache
def _box_symmetries() -> list[tuple[Quaternion, list[int]]]:
    """List the 24 ways to name a box's axes, each as a turn and a new order of the sides."""
    from scipy.spatial.transform import Rotation

    return [
        (tuple(turn.as_quat().tolist()), abs(turn.as_matrix()).argmax(axis=0).tolist())
        for turn in Rotation.create_group("O")
    ]


@lru_cache(maxsize=4096)
def is_person(label: str) -> bool:
    """Does this label name a person, or a part of one?"""
    return noun_fit(_PEOPLE[0], label) > 0 or label_words(label) in _PEOPLE


class Track:
    """The steady box, label and colour of one object, and who has seen it when."""

    def __init__(self, detection: Detection, now: float, settings: TrackerSettings) -> None:
        self._settings = settings
        self.id = ""  # given when it enters the scene
        self.own_ids: dict[str, str] = {}  # by source
        self.last_seen: dict[str, float] = {}  # by source; the first one's boxes are used
        self.reported_by: set[str] = set()  # the sources whose last message has it
        self.born = now
        self.hits = 1
        self.misses = 0
        self.confirmed = False
        self.remembered = False
        self.stated = detection.stated
        self.evidence = Evidence(now)
        self.wholes, self.parts_in_a_row = 1, 0  # detections of all of it, and of only a part
        self.appeared = False  # in a place that was seen to be empty
        self.may_be: Track | None = None  # an earlier thing that this may be
        self.doubters: dict[Track, None] = {}  # the later things that may be this one
        self.held = False
        self.former: Box | None = None  # where the thing was whose id it took, until it is sure
        self.former_seen_for = 0.0
        self.lost_at = now  # when it left the view
        self.anchor: Vector = detection.box.position  # where it was as it came into view
        self.anchored = now  # when it was last seen there
        self.home = detection.box  # where it was when its last move was noted
        self.step: tuple[float, Vector, Vector] | None = None  # its last move: when, whence, where
        self.placed = now  # when its box last changed
        self.camera_color: SteadyChoice[str | None] | None = None
        self._object: SceneObject | None = None
        self._state: tuple[object, ...] = ()
        self.views: Views | None = None  # from depth; they end when it is put elsewhere
        self.box = detection.box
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
        self._box_of: tuple[Point, Point] = ((), self.shape.shown)
        self.box = replace(box, position=self.box.position)  # `refresh_box` moves it

    def put(self, box: Box) -> None:
        """Put it somewhere, with no detection to say so."""
        self.position.settle(box.position)
        self.shape.settle(self._as_point(box.size, box.orientation))
        self.box = self.home = box
        self.views = None
        self.anchor = box.position
        self._box_of = (self.position.shown, self.shape.shown)

    def shift(self, shift: Pose) -> None:
        """Move it with the map."""
        self.put(shift.box(self.box))
        self.former = self.former and shift.box(self.former)
        self.evidence.shift(shift)

    @property
    def mean_box(self) -> Box:
        """The box as the latest detections have it, which may not be shown yet."""
        (x, y, z), (a, b, c, *turn) = self.position.mean, self.shape.mean
        return Box((x, y, z), (2 * a, 2 * b, 2 * c), unit(*turn))

    @property
    def is_doubtful(self) -> bool:
        """Did it flash up in a place known to be empty, or under the id of a thing elsewhere?"""
        is_flash = self.appeared or self.former is not None or self.evidence.popped_up
        return is_flash and self.evidence.is_brief

    @property
    def seems_false(self) -> bool:
        """Is it doubtful, or did it fade while its place was in view?"""
        has_faded = self.evidence.is_brief and self.evidence.missed_looks >= _FADING
        return not self.stated and (has_faded or self.is_doubtful)

    @property
    def shown_color(self) -> str | None:
        """The detector's colour, or else the camera's."""
        return self.color.shown or (self.camera_color.shown if self.camera_color else None)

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

    def refresh_box(self) -> bool:
        """Bring `box` up to date with the steady position and shape. Say whether it changed."""
        position, shape = self.position.shown, self.shape.shown
        if position is self._box_of[0] and shape is self._box_of[1]:
            return False
        before, size, orientation = self.box, self.box.size, self.box.orientation
        if list(shape) != list(self._box_of[1]):
            size, orientation = (2 * shape[0], 2 * shape[1], 2 * shape[2]), unit(*shape[3:])
        place = (position[0], position[1], position[2])
        self.box = Box(place, size, orientation, before.size_error)
        self._box_of = (position, shape)
        return self.box != before

    def scene_object(self, clock_offset: float) -> SceneObject:
        """Return the object as it is shown: the very same one for as long as nothing changes.

        So `last_seen` is set only once it is out of view.
        """
        state = (
            self.id,
            self.label.shown,
            self.box,
            self.shown_color,
            self.attributes,
            self.remembered,
            self.evidence.seen_at - clock_offset if self.remembered else None,
            self.held,
            self.may_be.id if self.may_be and self.may_be.remembered else None,
        )
        if self._object is None or state != self._state:
            self._object, self._state = SceneObject(*state), state
        return self._object

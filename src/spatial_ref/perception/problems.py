"""Why something that was published is not in the scene."""

from enum import Enum

from spatial_ref.perception.poses import Pose

_LASTS = 5.0  # seconds, so that a problem in one message outlives a diagnostics period


class Problem(Enum):
    """Each value is the advice that goes with it."""

    NO_DETECTIONS = "No detections: check the detector, its topic's name and its message type"
    SILENT = "A detector has gone silent"
    NO_TRANSFORM = (
        "No transform: check the TF tree, with /tf_static, and use_sim_time, "
        "or set fixed_frame to the detections' frame if its z is up"
    )
    BAD_TRANSFORM = "Transforms with impossible values were left out: mend their publisher"
    TILTED_FRAME = "The fixed frame is a camera's, whose z is not up: set fixed_frame to another"
    CLASS_NUMBERS = "Class numbers without names: publish label_info or set class_names"
    PIXEL_SIZES = "Sizes look like pixels: for depthai-ros, use its preset; else publish metres"
    NO_DEPTH = "Detections without a depth were left out"
    TOO_SMALL = (
        "Specks were left out: check the detector's depth unit, "
        "as metres may have been taken for millimetres"
    )
    BEHIND_CAMERA = (
        "Detections behind the camera were left out: in an optical frame z is forward, "
        "so check the detector's frame_id"
    )
    Y_IN_DOUBT = (
        "Heights may be wrong, as depthai's y may point up or down: "
        "show the camera a second thing, higher or lower in the image"
    )
    BAD_VALUE = "Detections with impossible values were left out"
    LOW_SCORE = "Every detection scores less than min_score"
    TOO_MANY = "A message with more than max_detections was refused"
    OUT_OF_ORDER = "Messages older than one already used were left out"
    NO_COLORS = "Colours cannot be read from the camera"
    NO_DEPTH_FRAME = (
        "No depth image has the detections' stamp: check the depth topic, "
        "and that the detector keeps its image's stamp"
    )
    NO_CAMERA_INFO = "2D detections need the colour camera's camera_info"
    DEPTH_UNALIGNED = "The depth image is another camera's: use the one aligned to the colour image"
    DEPTH_SIZE = "The depth image is of another size: use the one aligned to the colour image"
    DEPTH_UNIT = (
        "The depth's unit is wrong: 16UC1 must be millimetres, and 32FC1 or an array metres"
    )
    FISHEYE = "Boxes from a fisheye are misplaced: use rectified images and their camera_info"
    DEPTH_HOLES = "The depth image has holes: the thing is too near, too far, dark, shiny or glass"
    GLASS = "The depth camera sees through a detection: it is glass, too thin, or not there"
    MISFIT = "A detection was left out, as its size is impossible for its kind"


# Noted again for as long as they last, and may end with no new detections.
_PASSING = (Problem.NO_TRANSFORM, Problem.NO_COLORS)


class Problems:
    """The recent problems, each with its latest example."""

    def __init__(self) -> None:
        self._latest: dict[Problem, tuple[float, str]] = {}
        self.now = 0.0

    def note(self, problem: Problem, example: str) -> None:
        """Record that a problem has just occurred."""
        self._latest[problem] = (self.now, example)

    def possible(self, pose: Pose | None, frame: str) -> Pose | None:
        """Return a frame's pose, or note that it cannot be right. tf2 lets infinities through."""
        if pose and not pose.is_possible():
            self.note(Problem.BAD_TRANSFORM, f"{frame!r} is at {list(pose.position)}")
            return None
        return pose

    def recent(self, since: float | None = None) -> dict[Problem, str]:
        """Return a sentence for each problem of the last few seconds, or from `since` on."""
        lately = self.now - _LASTS
        start = lately if since is None else min(since, lately)
        return {
            problem: f"{problem.value} ({example})."
            for problem, (time, example) in self._latest.items()
            if (lately if problem in _PASSING else start) <= time <= self.now
        }

    def solved(self, problem: Problem) -> None:
        """Forget a problem."""
        self._latest.pop(problem, None)

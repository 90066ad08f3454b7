"""A camera's images become colours, a few objects at a time, so that no frame waits for them."""

from collections.abc import Callable, Container, Iterator
from itertools import islice
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.camera import Lens, read_pixels
from spatial_ref.perception.colors import Sample, color_of, samples
from spatial_ref.perception.poses import Pose, read_stamp
from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.scene.model import Scene

_OBJECTS_A_STEP = 10


class Viewer:
    """Looks at one image in each `period`. `lookup` says where a frame was at a time."""

    def __init__(
        self, period: float, lookup: Callable[[str, float], Pose | None], problems: Problems
    ) -> None:
        self.camera_info: Any = None
        self._period = period
        self._lookup = lookup
        self._problems = problems
        self._image: Any = None  # waiting for its transform
        self._image_time = float("-inf")
        self._samples: Iterator[tuple[str, Sample]] | None = None
        self._colors: dict[str, str | None] = {}

    def receive(self, image: Any, now: float) -> None:
        """Take a sensor_msgs/Image."""
        if self._samples is None and abs(now - self._image_time) >= self._period:
            if self._image is not None and self.camera_info is not None:
                self._problems.note(Problem.NO_COLORS, f"no transform from {self._frame()!r}")
            self._image, self._image_time = image, now

    def step(self, scene: Scene, wanted: Callable[[], Container[str]]) -> dict[str, str | None]:
        """Do a little of the work. Once an image is done, return its colours; None is mixed."""
        if self._image is not None:
            try:
                self._begin(scene, wanted)
            except SpatialRefError as error:
                self._problems.note(Problem.NO_COLORS, str(error))
                self._image = None
        if self._samples is None:
            return {}
        some = list(islice(self._samples, _OBJECTS_A_STEP))
        self._colors.update(
            (name, color or None)
            for name, sample in some
            if (color := color_of(sample)) is not None
        )
        if len(some) == _OBJECTS_A_STEP:
            return {}
        colors, self._colors, self._samples = self._colors, {}, None
        return colors

    def _begin(self, scene: Scene, wanted: Callable[[], Container[str]]) -> None:
        image = self._image
        if self.camera_info is None:
            raise SpatialRefError("no camera_info has arrived")
        if (camera := self._lookup(self._frame(), read_stamp(image.header))) is None:
            return
        self._image = None
        pixels = read_pixels(image)
        lens = Lens.from_message(self.camera_info, image.width, image.height)
        place = camera.inverse().box
        boxes = {o.id: place(o.box) for o in scene.objects if o.box and not o.remembered}
        self._samples = samples(pixels, lens, boxes, wanted())

    def _frame(self) -> str:
        return str(self._image.header.frame_id or self.camera_info.header.frame_id)

"""What can be set about reading detections and tracking them."""

import math
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from spatial_ref.errors import SpatialRefError
from spatial_ref.scene.limits import MAX_OBJECTS

Value = TypeVar("Value")


def setting(default: Value, description: str, limits: tuple[float, float] | None = None) -> Value:
    """Return a dataclass field that carries its description and its range."""
    metadata: dict[str, Any] = {"description": description, "range": limits}
    return field(default=default, metadata=metadata)


@dataclass(frozen=True)
class TrackerSettings:
    """Each field is also a parameter of scene_node, with its `description` and `range`."""

    fixed_frame: str = setting("map", "The frame that the scene is kept in. Its z must be up.")
    class_names: tuple[str, ...] = setting(
        (), "The name of each class number, from 0, for a detector that publishes no label_info."
    )
    default_label: str = setting("object", "What to call a detection that comes with no class.")
    min_score: float = setting(
        0.25, "Detections that score less are ignored. Exactly 0 counts as no score.", (0.0, 1.0)
    )
    pixel_boxes: bool = setting(
        False, "Boxes are in pixels and the position is in the hypothesis, as depthai-ros has it."
    )
    max_detections: int = setting(
        2000,
        "A message with more is refused, and no more objects than this are kept.",
        (1, MAX_OBJECTS),
    )
    max_size: float = setting(
        25.0, "Metres. A box with a longer side is taken to be in other units.", (0.01, 1000.0)
    )

    jitter: float = setting(
        0.01,
        "Metres on each axis: the noise expected of a new object, until its own is measured.",
        (0.0, 1.0),
    )
    min_move: float = setting(
        0.02, "Metres. A box that shifts by less, or by less than its noise, stays put.", (0.0, 1.0)
    )
    match_distance: float = setting(
        0.25,
        "Metres, plus a quarter of its length: how far an object may be from its last detection.",
        (0.01, 10.0),
    )
    confirm_count: int = setting(
        3, "A new object or a jump is believed after this many detections that agree.", (1, 100)
    )
    confirm_time: float = setting(
        0.3, "Seconds. It is also believed once it has stood this long unchallenged.", (0.0, 10.0)
    )
    lost_time: float = setting(
        1.0,
        "Seconds that an object may go undetected before it is spoken of as last seen. "
        "A new label or colour that lasts this long replaces the old one.",
        (0.0, 3600.0),
    )
    memory_time: float = setting(
        math.inf,
        "Seconds after which a remembered object is forgotten, even if its place was not seen.",
        (0.0, math.inf),
    )
    absence_time: float = setting(
        1.5,
        "Seconds for which an object must be missing from a place in plain view to be gone.",
        (0.0, 86400.0),
    )
    sight_range: float = setting(
        4.0,
        "Metres within which the detector can be relied on to find a thing that is large enough.",
        (0.0, 1000.0),
    )
    max_shift: float = setting(
        1.0,
        "Metres. Things that all move alike by up to this show that the map has shifted; 0: never.",
        (0.0, 10.0),
    )
    silence_time: float = setting(
        5.0,
        "Seconds. When a detector that was streaming is silent for this long, it sees nothing.",
        (0.1, 86400.0),
    )
    viewpoint_move: float = setting(
        0.15, "Metres that the person or robot must move for left and right to follow.", (0.0, 10.0)
    )
    viewpoint_turn: float = setting(0.17, "Radians that they must turn, likewise.", (0.0, 3.2))
    pointing_time: float = setting(
        4.0, "Seconds for which a pointing ray holds after its last message.", (0.1, 3600.0)
    )
    color_period: float = setting(
        0.5, "Seconds between the camera images that colours are read from.", (0.05, 3600.0)
    )

    def __post_init__(self) -> None:
        for each in fields(self):
            value, limits = getattr(self, each.name), each.metadata["range"]
            kind: Any = type(each.default)
            if not isinstance(value, (int, float) if kind is float else kind):
                raise SpatialRefError(f"{each.name} must be like {each.default!r}, not {value!r}.")
            if limits and not limits[0] <= value <= limits[1]:
                raise SpatialRefError(
                    f"{each.name} must be from {limits[0]} to {limits[1]}, not {value!r}."
                )
        object.__setattr__(self, "fixed_frame", self.fixed_frame.strip().lstrip("/"))  # as in ROS 1

"""What a detector reports, in the one form that the tracker takes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Box


@dataclass(frozen=True)
class Detection:
    """One object in one message. A side of zero is an unknown size."""

    label: str
    box: Box
    id: str = ""  # the detector's own, if it gives one
    score: float = 1.0
    color: str | None = None
    attributes: Mapping[str, str] = field(default_factory=dict)
    stated: bool = False  # told rather than detected, so it is no fragment or double of another

    def transformed(self, pose: Pose) -> "Detection":
        """Return this detection in the parent of the frame at `pose`."""
        box = pose.box(self.box)
        return Detection(
            self.label, box, self.id, self.score, self.color, self.attributes, self.stated
        )

"""What is known of the view that one message of a detector comes from."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spatial_ref.perception.camera import Camera
from spatial_ref.perception.depth.lifting import Lifted
from spatial_ref.perception.poses import Pose

Depth = NDArray[np.floating]


@dataclass(frozen=True, eq=False)
class Look:
    """The more of it is given, the sooner a missing thing is known to be gone."""

    camera: Camera | None = None
    depth: Depth | None = None  # metres along z, of the camera's view at any resolution
    sensor: Pose | None = None  # where a camera is whose field of view is unknown
    complete: bool = False  # the message lists everything that there is, as a simulator can
    lifted: Lifted | None = None  # what the depth shows of the 2D detections, and of level planes

    @property
    def eye(self) -> Pose | None:
        """Where the detector looks from."""
        return self.camera.placement if self.camera else self.sensor

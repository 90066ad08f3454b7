"""From detectors' messages to a steady scene. Messages are duck-typed: nothing here imports ROS."""

from spatial_ref.scene.tracking.detection import Detection
from spatial_ref.scene.tracking.perception import Perception
from spatial_ref.scene.tracking.poses import Pose
from spatial_ref.scene.tracking.settings import TrackerSettings
from spatial_ref.scene.tracking.tracker import Tracker

__all__ = ["Detection", "Perception", "Pose", "Tracker", "TrackerSettings"]

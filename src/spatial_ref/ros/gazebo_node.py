"""The node that publishes a Gazebo world's models as `objects`, in place of a detector."""

import atexit
from dataclasses import dataclass

from spatial_ref_msgs import msg
from std_msgs.msg import Header

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.settings import TrackerSettings, setting
from spatial_ref.ros.gazebo.client import Client
from spatial_ref.ros.gazebo.world import World
from spatial_ref.ros.messages import scene_to_message
from spatial_ref.ros.parameters import declare
from spatial_ref.ros.qos import LATCHED
from spatial_ref.ros.running import BaseNode, run


@dataclass(frozen=True)
class GazeboParameters:
    """Which world is read, and how."""

    world: str = setting("", "The world's name; empty: whichever is running.")
    frame: str = setting(TrackerSettings.fixed_frame, "The TF frame that is Gazebo's world frame.")
    person_model: str = setting("person", "The model whose view says what is left and right.")
    robot_model: str = setting("robot", "The model that speaks.")
    logical_camera: str = setting(
        "", "A logical camera's Gazebo topic: only what it sees is published. Empty: everything."
    )
    rate: float = setting(10.0, "Messages a second.", (0.5, 60.0))


class GazeboNode(BaseNode):
    """Waits for Gazebo, and goes on when it comes back."""

    def __init__(self) -> None:
        super().__init__("gazebo_node")
        self._settings = declare(self, GazeboParameters)
        self._client = Client()
        atexit.register(self._client.unsubscribe)
        self._world: World | None = None
        self._publisher = self.create_publisher(msg.Scene, "objects", LATCHED)
        self.every(1 / self._settings.rate, self._publish)

    def _publish(self) -> None:
        settings = self._settings
        try:
            self._world = self._world or World(
                self._client, settings.world, settings.rate, settings.logical_camera, self._warn
            )
            scene = self._world.scene(settings.person_model, settings.robot_model)
        except SpatialRefError as error:
            self.health.report("gazebo", str(error))
            if self._world and self._world.name not in self._client.worlds():
                self._client.unsubscribe()
                self._world = None  # the next may have another name
            return
        self.health.clear("gazebo")
        header = Header(frame_id=settings.frame, stamp=self.get_clock().now().to_msg())
        view = {"camera": self._world.camera, "complete": not settings.logical_camera}
        self._publisher.publish(scene_to_message(scene, header, **view))

    def _warn(self, text: str) -> None:
        self.health.report("models", text)


def main() -> None:
    run(GazeboNode)


if __name__ == "__main__":
    main()

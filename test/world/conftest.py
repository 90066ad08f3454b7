"""A `World` with a camera on a turning head, among things that can be moved."""

import math

import numpy as np
import pytest

from spatial_ref import Camera, Scene, World
from spatial_ref.perception.poses import Pose
from spatial_ref.perception.settings import TrackerSettings

SIZES = {
    "mug": [0.08, 0.08, 0.1],
    "laptop": [0.22, 0.3, 0.2],
    "knife": [0.2, 0.03, 0.02],
    "book": [0.2, 0.15, 0.04],
    "table": [0.8, 1.2, 0.74],
    "person": [0.3, 0.5, 1.7],
}
OPTICAL = Pose(orientation=(-0.5, 0.5, -0.5, 0.5))


class Robot:
    """It stands at the origin, and detects what is in its image ten times a second."""

    def __init__(self, known=None, **settings):
        self.world = World(known and Scene.from_dict(known), TrackerSettings(**settings))
        self.now, self.place, self.yaw = 1000.0, (0.0, 0.0), 0.0
        self.error = Pose()  # of its map
        self.has_camera = True
        self.things = {}

    def put(self, name, x, y=0.0, bottom=0.74, **fields):
        """The name's first word is the type."""
        label = name.split()[0]
        size = fields.setdefault("size", SIZES.get(label))
        self.things[name] = {"type": label, "position": (x, y, bottom + size[2] / 2), **fields}

    @property
    def camera(self):
        pose = self.error @ Pose.level((*self.place, 1.0), self.yaw) @ OPTICAL
        return Camera(500, 500, 320, 240, 640, 480, pose.matrix())

    def look(self, seconds, degrees=None, depth=None, but=()):
        self.yaw = self.yaw if degrees is None else math.radians(degrees)
        camera, found = self.camera, []
        for name, each in self.things.items():
            position = self.error.point(each["position"])
            if name not in but and (abs(camera.project(np.array(position))[0] - 0.5) < 0.5).all():
                found.append({**each, "position": position, "orientation": self.error.orientation})
        depth = None if depth is None else np.full((48, 64), depth, np.float32)
        for _ in range(round(10 * seconds)):
            self.now += 0.1
            self.world.see(found, self.now, camera if self.has_camera else None, depth)
        return self.objects

    @property
    def scene(self):
        scene = self.world.scene(self.now)
        assert Scene.from_dict(scene.to_dict()).time == self.now  # so it is sound
        return scene

    @property
    def objects(self):
        return {each.id: each for each in self.scene.objects}

    @property
    def changes(self):
        return [(each.kind, each.id) for each in self.scene.changes]

    def where(self, name):
        return tuple(round(at, 2) for at in self.objects[name].box.position[:2])


@pytest.fixture
def robot_with():
    return Robot


@pytest.fixture
def robot():
    """It has been watching a mug and a laptop on a table, 2 m ahead."""
    robot = Robot()
    robot.put("table", 2, bottom=0)
    robot.put("mug", 2, 0.1)
    robot.put("laptop", 2, -0.2)
    robot.look(6)
    return robot

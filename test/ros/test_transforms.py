"""Detections from a moving camera's optical frame, through the real tf2."""

import itertools
import math
from dataclasses import replace

import pytest
from geometry_msgs.msg import TransformStamped
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from std_msgs.msg import Header

from spatial_ref.perception.poses import Pose
from spatial_ref.ros.detector import detections_message
from spatial_ref.ros.messages import write_vector

tf2_ros = pytest.importorskip("tf2_ros")

OPTICAL = Pose((0.1, 0.0, 1.2), (-0.5, 0.5, -0.5, 0.5))  # z forward, x right, y down


def transform(parent, child, pose, stamp):
    message = TransformStamped(header=Header(frame_id=parent, stamp=stamp), child_frame_id=child)
    write_vector(message.transform.translation, pose.position)
    turn = message.transform.rotation
    turn.x, turn.y, turn.z, turn.w = map(float, pose.orientation)
    return message


def facing_the_origin(angle, radius=3.5):
    position = (-radius * math.cos(angle), -radius * math.sin(angle), 0.0)
    return Pose(position, (0.0, 0.0, math.sin(angle / 2), math.cos(angle / 2)))


class Camera:
    """Circles the table at 0.1 rad a frame: the wrong transform would misplace a box by 30 cm."""

    def __init__(self, robot, scene):
        self.robot, self.scene, self.frames = robot, scene, 0
        self.moving = tf2_ros.TransformBroadcaster(robot.system.node)
        self.static = tf2_ros.StaticTransformBroadcaster(robot.system.node)
        self.static.sendTransform(transform("base", "optical", OPTICAL, Time().to_msg()))
        self.held = []

    def step(self, late, stamp=None):
        """Publish a frame. The `late` part, "transform" or "detections", is three frames behind."""
        stamp = stamp or self.robot.header().stamp
        self.frames += 1
        base = facing_the_origin(0.1 * self.frames)
        seen = (base @ OPTICAL).inverse()
        objects = [replace(each, id="", box=seen.box(each.box)) for each in self.scene.objects]
        detections = detections_message(objects, Header(frame_id="optical", stamp=stamp))
        sends = {
            "transform": lambda: self.moving.sendTransform(transform("map", "base", base, stamp)),
            "detections": lambda: self.robot.detector.publish(detections),
        }
        self.held.append(sends.pop(late))
        sends.popitem()[1]()
        if len(self.held) > 3:
            self.held.pop(0)()


@pytest.mark.parametrize("late", ["transform", "detections"])
def test_a_still_room_stays_still_while_the_camera_circles_it(robot, room, late):
    robot.start("scene_node")
    robot.start("reference_node")
    camera = Camera(robot, room())
    robot.wait_for(lambda: len(robot.texts()) == 4, "expressions", lambda: camera.step(late))
    end = camera.frames + 63
    robot.wait_for(lambda: camera.frames > end, "a full circle", lambda: camera.step(late))
    assert {"the mug on the table", "the mug on the counter"} < set(robot.texts().values())
    for scene in (scene for scene in robot.scenes if scene.objects):
        for found, true in zip(scene.objects, room().objects, strict=True):
            pose = Pose.from_message(found.pose)
            assert pose.position == pytest.approx(true.box.position, abs=1e-3)
            assert abs(pose.orientation[3]) == pytest.approx(1)


def test_viewpoints_come_from_frames_and_a_stale_one_is_dropped(robot, room):
    robot.start("scene_node", person_frame="head", robot_frame="optical", frame_timeout=0.5)
    camera = Camera(robot, room())

    def stand(person):
        stamp = robot.header().stamp
        camera.moving.sendTransform(transform("map", "base", facing_the_origin(1.0), stamp))
        if person:
            camera.moving.sendTransform(transform("map", "head", Pose((-1.5, 0, 1.6)), stamp))

    def views():
        return robot.scenes and [*robot.scenes[-1].person, *robot.scenes[-1].robot]

    robot.wait_for(lambda: len(views()) == 2, "both viewpoints", lambda: stand(True))
    person, own = views()
    assert (person.position.x, own.position.z, own.yaw) == pytest.approx((-1.5, 1.2, 1.0))
    assert "'head'" in robot.complaint("scene_node", "person", lambda: stand(False))
    robot.wait_for(lambda: not robot.scenes[-1].person, "the person to go", lambda: stand(False))


def test_tracking_goes_on_after_simulated_time_starts_again(robot, room):
    robot.start("scene_node", use_sim_time=True)
    clock = robot.system.publisher(Clock, "/clock")
    camera = Camera(robot, room())

    def play_from(second):
        ticks = itertools.count(second * 10**9, 5 * 10**7)

        def tick():
            stamp = Time(nanoseconds=next(ticks)).to_msg()
            clock.publish(Clock(clock=stamp))
            camera.step("detections", stamp)

        return tick

    robot.wait_for(lambda: len(robot.ids()) == 4, "the first run", play_from(1000))
    camera.scene, camera.held = room(red={"type": "vase"}), []
    expected = {"table", "counter", "mug", "vase"}
    robot.wait_for(
        lambda: {each.type for each in robot.scenes[-1].objects} == expected,
        "the second run",
        play_from(1),
    )
    assert len(robot.ids()) == 4

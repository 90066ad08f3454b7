"""Colours from drawn images. test/gazebo checks them on rendered ones."""

from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

from spatial_ref import Scene
from spatial_ref.perception.camera import Lens
from spatial_ref.perception.viewing import Viewer

RED, BLUE, GREEN, WALL = (200, 30, 30), (30, 70, 200), (40, 150, 60), (190, 185, 170)
FOCAL, SIDE = 400, 0.2
LENS = {"width": 640, "height": 480, "k": [FOCAL, 0, 320, 0, FOCAL, 240, 0, 0, 1]}


class Camera:
    """Paints upright squares, and sends the image along with their detections."""

    def __init__(self, robot, messages):
        self.robot, self.messages = robot, messages
        self.pixels = np.full((480, 640, 3), WALL, np.uint8)
        self.found = []
        robot.perception.receive_camera_info(messages("sensor_msgs/CameraInfo", LENS))

    def add(self, label, x, z, color, y=0.0, side=SIDE):
        """Return the square's pixels."""
        self.found.append(self.messages.detection(label, (x, y, z), (side, side, 0.02)))
        (left, right), (top, bottom) = (
            [round(middle + FOCAL * (at + half) / z) for half in (-side / 2, side / 2)]
            for middle, at in ((320, x), (240, y))
        )
        square = self.pixels[top:bottom, left:right]
        square[:] = color
        return square

    def colors(self, frames=10, encoding="rgb8", frame="camera_optical"):
        robot = self.robot
        data = self.pixels[..., :: -1 if encoding == "bgr8" else 1].ravel()
        for _ in range(frames):
            robot.detect(self.found, "camera_optical")
            header = self.messages.header(robot.now, frame)
            image = self.messages("sensor_msgs/Image", [header, 480, 640, encoding, 0, 1920, data])
            robot.perception.receive_image(image, robot.now)
        return {each.type: each.color for each in robot.objects.values()}


@pytest.fixture
def camera(robot, messages):
    return Camera(robot, messages)


@pytest.mark.parametrize("encoding", ["rgb8", "bgr8"])
def test_each_object_gets_the_color_of_its_pixels(camera, encoding):
    camera.add("book", -0.3, 1, RED)
    camera.add("box", 0.3, 1, BLUE)
    assert camera.colors(encoding=encoding) == {"book": "red", "box": "blue"}


def test_a_side_in_shade_does_not_change_the_name(camera):
    camera.add("box", 0, 1, GREEN)[:, :40] = np.multiply(GREEN, 0.55)
    assert camera.colors() == {"box": "green"}


def test_what_stands_in_front_lends_no_color(camera):
    camera.add("book", 0, 2, RED, side=0.4)
    camera.add("box", 0.07, 1, BLUE)
    camera.add("card", 0.14, 2.5, BLUE, side=0.1)  # wholly hidden
    assert camera.colors() == {"book": "red", "box": "blue", "card": None}


def test_the_background_in_a_box_is_not_the_objects_color(camera):
    square = camera.add("vase", 0, 1, RED)
    square[:, :28] = square[:, -28:] = WALL
    assert camera.colors() == {"vase": "red"}


def test_a_thing_with_one_half_like_the_background_has_no_color(camera):
    camera.add("can", 0, 1, RED)[40:] = WALL
    assert camera.colors() == {"can": None}


def test_a_mixed_or_tiny_object_has_no_color(camera):
    camera.add("book", 0, 1, RED)[:40] = BLUE
    camera.add("pea", 0.5, 2, GREEN, side=0.012)
    assert camera.colors() == {"book": None, "pea": None}


def test_a_passing_hand_does_not_change_a_color(camera):
    square = camera.add("book", 0, 1, RED)
    camera.colors(30)
    square[:] = BLUE
    assert camera.colors(10) == {"book": "red"}
    assert camera.colors(30) == {"book": "blue"}


def test_a_crowd_is_colored_a_few_at_a_time(camera):
    for number in range(35):
        x, y = 0.2 * (number % 7 - 3), 0.15 * (number // 7 - 3)
        camera.add(f"block {number}", x, 1, RED, y, side=0.1)
    assert list(camera.colors(15).values()) == ["red"] * 35


@pytest.mark.parametrize(
    ("options", "reason"), [({"encoding": "16UC1"}, "'16UC1'"), ({"frame": "lost"}, "from 'lost'")]
)
def test_an_unusable_image_is_reported_and_tracking_goes_on(camera, options, reason):
    camera.add("book", 0, 1, RED)
    assert camera.colors(**options) == {"book": None}
    assert reason in camera.robot.problems["NO_COLORS"]


def test_a_barrel_lens_on_a_halved_image_draws_the_rim_inwards(messages):
    distorted = {**LENS, "distortion_model": "plumb_bob", "d": [-0.2, 0, 0, 0, 0]}
    lens = Lens.from_message(messages("sensor_msgs/CameraInfo", distorted), 320, 240)
    assert lens.pixels(np.array([0.5, 0])) == pytest.approx([160 + 200 * 0.475, 120])


def test_frameless_images_before_any_camera_info_are_reported():
    viewer = Viewer(1.0, lambda frame, stamp: None, problems := Mock())
    image = SimpleNamespace(header=SimpleNamespace(frame_id=""))
    viewer.receive(image, 0.0)
    viewer.receive(image, 2.0)
    assert viewer.step(Scene(), set) == {}
    assert problems.note.call_args.args[1] == "no camera_info has arrived"

"""2D detections and depth images, as messages and in a bag."""

import numpy as np
import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.evaluation.experiments.depth.dining import TABLE, THINGS, around
from spatial_ref.evaluation.experiments.depth.rendering import render

CUP = THINGS[0]
YOLO = "yolo_msgs/DetectionArray"


@pytest.fixture(scope="module")
def frames():
    return [render([TABLE, CUP], around(0.02 * step, radius=1.2)) for step in range(6)]


class Sensor:
    """Makes the messages of a frame."""

    def __init__(self, messages):
        self._messages = messages

    def image(self, time, pixels, encoding, frame="camera_optical"):
        height, width = pixels.shape[:2]
        data = np.frombuffer(pixels.tobytes(), np.uint8)
        header, is_big = self._messages.header(time, frame), int(pixels.dtype.byteorder == ">")
        fields = [header, height, width, encoding, is_big, len(data) // height, data]
        return self._messages("sensor_msgs/Image", fields)

    def depth(self, time, frame, kind="<u2", scale=1000, step=1, **options):
        values = np.where(frame.depth < 10, frame.depth, 0)[::step, ::step] * scale
        encoding = options.pop("encoding", "32FC1" if "f" in kind else "16UC1")
        return self.image(time, values.astype(kind), encoding, **options)

    def info(self, frame):
        lens, header = frame.camera, self._messages.header(0, "camera_optical")
        k = [lens.fx, 0, lens.cx, 0, lens.fy, lens.cy, 0, 0, 1]
        return self._messages("sensor_msgs/CameraInfo", header=header, width=640, height=480, k=k)

    def boxes(self, time, frame, yolo=False):
        found = []
        for each in frame.objects:
            x0, y0, x1, y1 = each["box2d"]
            centre, size = [[(x0 + x1) / 2, (y0 + y1) / 2]], [x1 - x0, y1 - y0]
            mask = [480, 640, [[x0, y0], [x1, y0], [x1, y1], [x0, y1]]]
            found.append(
                {"class_name": each["label"], "bbox": [centre, size], "mask": mask}
                if yolo
                else {"results": [[[each["label"], 0.9]]], "bbox": [centre, *size]}
            )
        header = self._messages.header(time, "camera_optical")
        return self._messages(YOLO if yolo else "vision_msgs/Detection2DArray", [header, found])


@pytest.fixture
def sensor(messages):
    return Sensor(messages)


def play(robot, sensor, frames, lag=0, lose=(), yolo=False, **depth):
    """A frame comes every 0.1 s from a moving camera, and its detections `lag` frames later."""
    start, perception = robot.now, robot.perception
    robot.frames["camera_optical"] = lambda stamp: (
        None if "tf" in lose else frames[round(10 * (stamp - start))].camera.placement
    )
    if "info" not in lose:
        perception.receive_camera_info(sensor.info(frames[0]))
    for number in range(len(frames) + lag):
        if number < len(frames) and "depth" not in lose:
            perception.receive_depth(sensor.depth(robot.now, frames[number], **depth))
            perception.receive_image(
                sensor.image(robot.now, frames[number].image, "rgb8"), robot.now
            )
        if number >= lag:
            boxes = sensor.boxes(start + (number - lag) / 10, frames[number - lag], yolo)
            perception.receive_detections_2d(boxes, robot.now)
        robot.wait(0.1)
    robot.wait(0.6)


@pytest.mark.parametrize(
    "options", [{"lag": 3}, {"kind": "<f4", "scale": 1}, {"kind": ">u2"}, {"yolo": True}]
)
def test_detections_meet_the_depth_and_pose_of_their_own_moment(robot, sensor, frames, options):
    play(robot, sensor, frames, **options)
    assert robot.problems == {}
    assert robot.objects.keys() == {"floor_1", "cup_1"}  # the table is the furniture file's
    assert robot.objects["cup_1"].box.position == pytest.approx((-0.2, 0.3, 0.79), abs=0.01)
    assert robot.where("cup_1").startswith("The red cup is on the table")


@pytest.mark.parametrize(
    ("options", "problem", "words"),
    [
        ({"lose": ["depth"]}, "NO_DEPTH_FRAME", "none has arrived"),
        ({"lose": ["info"]}, "NO_CAMERA_INFO", "camera_info"),
        ({"lose": ["tf"]}, "NO_TRANSFORM", "'camera_optical'"),
        ({"kind": "<f4"}, "DEPTH_UNIT", "m away"),
        ({"scale": 1}, "DEPTH_UNIT", "m away"),
        ({"encoding": "bgr8"}, "DEPTH_UNIT", "'bgr8'"),
        ({"step": 2}, "DEPTH_SIZE", "320 x 240"),
        ({"scale": 0}, "DEPTH_HOLES", "no readings"),
    ],
)
def test_a_fault_is_named_and_adds_nothing(robot, sensor, frames, options, problem, words):
    play(robot, sensor, frames, **options)
    assert list(robot.problems) == [problem]
    assert words in robot.problems[problem]
    assert robot.objects == {}


def test_another_moments_or_cameras_depth_is_not_used(robot, sensor, frames):
    perception, frame = robot.perception, frames[0]
    perception.receive_camera_info(sensor.info(frame))
    for offset in (-0.1, 0.1):
        perception.receive_depth(sensor.depth(robot.now + offset, frame))
    perception.receive_detections_2d(sensor.boxes(robot.now, frame), robot.now)
    robot.wait(1)
    assert "was lost" in robot.problems["NO_DEPTH_FRAME"]
    other = sensor.depth(robot.now, frame)
    other.header.frame_id = "depth_optical"
    perception.receive_depth(other)
    perception.receive_detections_2d(sensor.boxes(robot.now, frame), robot.now)
    robot.wait(1)
    assert "'depth_optical'" in robot.problems["DEPTH_UNALIGNED"]
    assert robot.objects == {}


def test_replay_finds_the_depth_and_lifts_a_bags_2d_detections(messages, sensor, frames, write):
    records = []
    for number, frame in enumerate(frames):
        time, place = 1.7e9 + number / 10, frame.camera.placement
        link = [messages.header(time), "camera_optical", [place.position, place.orientation]]
        topics = {
            "/tf": messages("tf2_msgs/TFMessage", [[link]]),
            "/camera/aligned_depth_to_color/camera_info": sensor.info(frame),
            "/camera/aligned_depth_to_color/image_raw": sensor.depth(time, frame),
            "/camera/depth/image_rect_raw": sensor.depth(time, frame, step=2),
            "/boxes": sensor.boxes(time, frame),
        }
        records += [(number / 10 + at / 1e3, *each) for at, each in enumerate(topics.items())]
    bag = str(write(records))
    assert "cup_1: the cup" in CliRunner().invoke(main, ["replay", bag]).output
    wrong = CliRunner().invoke(main, ["replay", bag, "--depth", "/depth"])
    assert (wrong.exit_code, "no images on '/depth'" in wrong.output) == (2, True)


def test_a_fisheye_is_reported(robot, sensor, frames):
    info = sensor.info(frames[0])
    info.distortion_model = "equidistant"
    robot.perception.receive_camera_info(info)
    play(robot, sensor, frames, lose=["info"])
    assert "rectified" in robot.problems["FISHEYE"]


def test_depthais_class_number_is_no_id(robot_with, sensor, frames, monkeypatch):
    def numbered(*arguments, boxes=sensor.boxes, **options):
        message = boxes(*arguments, **options)
        for each in message.detections:
            each.id = "0"
        del message.detections[:-1]
        return message

    monkeypatch.setattr(sensor, "boxes", numbered)
    label = frames[0].objects[-1]["label"]
    play(robot := robot_with(class_names=(label,)), sensor, frames)
    assert f"{label}_1" in robot.objects and "0" not in robot.objects

"""What a camera_info says beyond its focal length."""

import math

import numpy as np
import pytest
from pytest import approx

from spatial_ref import SpatialRefError
from spatial_ref.perception.camera import Camera, Lens
from spatial_ref.perception.poses import Pose

CROP = {"x_offset": 200, "y_offset": 100, "width": 400, "height": 300}


@pytest.fixture
def info(messages):
    k = [500, 0, 320, 0, 500, 240, 0, 0, 1]
    return lambda **fields: messages("sensor_msgs/CameraInfo", width=640, height=480, k=k, **fields)


@pytest.mark.parametrize("binning", [1, 2])
def test_a_cropped_image_is_shifted_and_not_shrunk(info, binning):
    cropped = info(roi=CROP, binning_x=binning, binning_y=binning)
    lens = Lens.from_message(cropped, 400 // binning, 300 // binning)
    assert lens.pixels(np.array([0.2, 0.1])) * binning == approx([220, 190])
    camera = Camera.from_message(cropped, Pose())
    assert np.array([camera.width, camera.fx, camera.cx]) * binning == approx([400, 500, 120])


def test_a_fisheye_spaces_its_pixels_by_angle(info):
    lens = Lens.from_message(info(distortion_model="equidistant", d=[0.1, 0, 0, 0]), 640, 480)
    pixels = lens.pixels(np.array([[0, 0], [math.tan(0.5), 0]]))
    assert pixels == approx(np.array([[320, 240], [320 + 500 * 0.5 * 1.025, 240]]))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"distortion_model": "double_sphere", "d": [0.2, 0.6]}, "use a rectified image"),
        ({"roi": {**CROP, "x_offset": 300}}, "whole sensor"),
    ],
)
def test_a_calibration_that_cannot_be_used_says_why(info, fields, reason):
    with pytest.raises(SpatialRefError, match=reason):
        Lens.from_message(info(**fields), 640, 480)

"""Gazebo's tests skip where it is not installed, but never in CI."""

import contextlib
import os
import time

import pytest

from spatial_ref.errors import SpatialRefError
from spatial_ref.ros.gazebo.client import Client
from spatial_ref.ros.gazebo.server import gz_command


@pytest.fixture(scope="module", autouse=True)
def gazebo_is_installed():
    os.environ["GZ_IP"] = "127.0.0.1"
    try:
        gz_command()
        Client()
    except SpatialRefError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Gazebo: {error}")


@pytest.fixture(scope="session")
def eventually():
    """Return a function's first true result. Until Gazebo is ready, it may raise."""

    def wait(function, seconds=60):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            with contextlib.suppress(SpatialRefError):
                if result := function():
                    return result
            time.sleep(0.1)
        pytest.fail(f"after {seconds} s it is still {function()!r}")

    return wait

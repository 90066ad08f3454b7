"""A private, headless Gazebo for the demonstration and the tests."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.poses import Pose
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.ros.gazebo.client import Client

KITCHEN = CONFIG_DIR / "worlds" / "kitchen.sdf"
_START_TIMEOUT = 90.0  # seconds


def gz_command() -> str:
    """Return the path of `gz`. `make sim` puts it beside this Python."""
    if found := shutil.which("gz", path=Path(sys.executable).parent) or shutil.which("gz"):
        return found
    raise SpatialRefError("Gazebo's `gz` command is not on the PATH. `make sim` installs it.")


class Server:
    """Changes a running world."""

    def __init__(self, client: Client, world: str) -> None:
        self.client = client
        self._world = world

    def command(self, service: str, request_type: str, **fields: object) -> None:
        """Call one of the world's services, such as "create" or "remove"."""
        request = self.client.type(request_type)(**fields)
        self.client.request(f"/world/{self._world}/{service}", request, "Boolean")

    def move(self, model: str, pose: Pose) -> None:
        """Put a model somewhere else."""
        position = dict(zip("xyz", pose.position, strict=True))
        orientation = dict(zip("xyzw", pose.orientation, strict=True))
        self.command("set_pose", "Pose", name=model, position=position, orientation=orientation)


@contextlib.contextmanager
def running_gazebo(
    world_file: Path = KITCHEN, *options: str, partition: str = ""
) -> Iterator[Server]:
    """Run a world on loopback, in a new partition that processes started from now on also join."""
    partition = partition or f"spatial_ref_{uuid.uuid4().hex[:8]}"
    os.environ.update(GZ_IP="127.0.0.1", GZ_PARTITION=partition)
    client = Client()
    line = [gz_command(), "sim", "-s", "-r", *options, str(world_file)]
    process = subprocess.Popen(line, stdout=sys.__stderr__, start_new_session=True)
    try:
        deadline = time.monotonic() + _START_TIMEOUT
        while not (worlds := client.worlds()):
            if process.poll() is not None or time.monotonic() > deadline:
                raise SpatialRefError(f"Gazebo did not start with {world_file}.")
            time.sleep(0.2)
        yield Server(client, worlds[0])
    finally:
        client.unsubscribe()
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)  # it has nothing to save
        process.wait()

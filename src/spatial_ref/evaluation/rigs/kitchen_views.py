"""Recording views of the Gazebo kitchen as frame folders, with the truth about each thing."""

import math
import random
import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

import click
from scipy.spatial.transform import Rotation

from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.depth.truth import yaw_of
from spatial_ref.lexicon.nouns import noun
from spatial_ref.perception.depth.recorded import Frame, save_frame
from spatial_ref.perception.poses import Pose
from spatial_ref.ros.gazebo.rgbd import CAMERA, Rendered, RenderedCamera, add_camera, rendering
from spatial_ref.ros.gazebo.server import KITCHEN
from spatial_ref.ros.gazebo.world import World
from spatial_ref.scene.model import SceneObject

_PATIENCE = 120.0  # seconds for a frame, rendered in software on a busy machine
_SMALLEST = 10  # pixels along each side of a 2D box
_LOOKED_AT = ((0, 0, 0.7), (0, 0, 0.7), (2, -0.2, 0.8), (2, 0.9, 0.9), (0.1, 2.1, 0.5))
_PERSON = (-1.3, 0.75)


def kitchen_views(count: int, seed: int) -> Iterator[Pose]:
    """Yield places in the kitchen's free space, each facing some furniture 1.2 to 2.8 m away."""
    rng = random.Random(seed)
    while count:
        x, y, z = rng.uniform(-2.2, 1.4), rng.uniform(-2.2, 1.5), rng.uniform(1.1, 1.6)
        a, b, c = rng.choice(_LOOKED_AT)
        is_free = math.dist((x, y), _PERSON) > 0.6 and (abs(x) > 0.9 or abs(y) > 1)
        if is_free and 1.2 < (distance := math.dist((x, y), (a, b))) < 2.8:
            angles = math.atan2(b - y, a - x) + rng.uniform(-0.3, 0.3), math.atan2(z - c, distance)
            yield Pose((x, y, z), tuple(Rotation.from_euler("ZY", angles).as_quat().tolist()))
            count -= 1


def record(sdf: str, views: Iterable[Pose]) -> Iterator[Frame]:
    """Run a world, and yield what a camera in place of its robot sees from each pose."""
    root = ElementTree.fromstring(sdf)
    names = add_camera(root, rate=4)
    with rendering(root) as (gazebo, camera):
        world = World(gazebo.client, "", 2, "", print)
        for _ in range(4):  # by when the poses have come too
            _frame_from(camera, None)
        things = {each.id: each for each in world.scene("", "").objects}
        labels = {at: things[name] for at, name in enumerate(names) if name in things}
        for number, pose in enumerate(views):
            gazebo.move(CAMERA, pose)
            _frame_from(camera, pose)  # this one may have been drawn before the move
            yield _frame(f"view_{number:02}", _frame_from(camera, pose), labels)


def _frame_from(camera: RenderedCamera, pose: Pose | None) -> Rendered:
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        found = camera.newest()
        if found and (
            pose is None or math.dist(found.camera.placement.position, pose.position) < 0.002
        ):
            return found
        time.sleep(0.02)
    raise SpatialRefError("Gazebo renders no frames.")


def _frame(name: str, rendered: Rendered, labels: Mapping[int, SceneObject]) -> Frame:
    objects = [
        {
            "label": noun(thing.type).name,
            "box2d": box,
            "name": thing.id,
            "color": thing.color,
            "box3d": {"center": true.position, "size": true.size, "yaw": yaw_of(true)},
        }
        for label, box in rendered.boxes
        if (thing := labels.get(label)) and (true := thing.box)
        if min(box[2] - box[0], box[3] - box[1]) >= _SMALLEST
    ]
    return Frame(name, rendered.camera, rendered.depth, rendered.image, list(objects))


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--views", type=click.IntRange(1, 100), default=20, show_default=True)
@click.option("--seed", default=0, show_default=True, help="Chooses the places of the camera.")
def main(folder: Path, views: int, seed: int) -> None:
    """Write views of the kitchen into FOLDER, for `spatial-ref look` and `experiment depth`."""
    try:
        for frame in record(KITCHEN.read_text(), kitchen_views(views, seed)):
            save_frame(frame, folder / frame.name)
    except (SpatialRefError, OSError) as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()

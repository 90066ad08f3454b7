"""What a frame costs with a large memory, beside what it costs with only the things in view."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from spatial_ref.evaluation.benchmark.rooms import furnished_room, side_by_side
from spatial_ref.evaluation.benchmark.timing import Row, beside, milliseconds_each, stored_rows
from spatial_ref.evaluation.benchmark.tracking import FRAME, frame_time
from spatial_ref.perception.camera import Camera
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import OPTICAL, Pose
from spatial_ref.scene.model import Scene
from spatial_ref.world.world import World

IN_VIEW, REMEMBERED = 50, 1000
ALONE = f"the {IN_VIEW} alone"
_CAMERA = Camera(400, 400, 320, 240, 640, 480, Pose((-3.0, 2.1, 1.6), OPTICAL.orientation).matrix())
_START, _END = 10.0, 20.0  # seconds: the watching comes after all that is remembered


def room_in_view(seed: int = 7) -> Scene:
    """Return the room that the detector watches."""
    return furnished_room(IN_VIEW, seed)


def remembering_world(seed: int = 100) -> World:
    """Return a world that has seen twenty other rooms, in a line beside the watched one."""
    rooms = [furnished_room(IN_VIEW, seed + n) for n in range(REMEMBERED // IN_VIEW)]
    flat, world = side_by_side([replace(rooms[0], objects=()), *rooms], pitch=8.0), World()
    seen = [Detection(each.type, each.box, color=each.color) for each in flat.objects if each.box]
    for frame in range(40):
        world.update(seen if frame < 10 else [], frame / 10)
    return world


def run(seed: int) -> Iterator[Row]:
    """Time frames, the gripper and the memory file."""
    full, bare = remembering_world(seed + 1), World()
    given = f"{IN_VIEW} in view, {REMEMBERED:,} remembered"
    rows, alone = (_rows(world, room_in_view(seed), given) for world in (full, bare))
    yield from beside(rows, alone, ALONE)
    for world in bare, full:
        given = f"{len(world.scene(_END).objects):,} things"
        yield from stored_rows("a world", given, world.save, World.load)


def _rows(world: World, room: Scene, given: str) -> Iterator[Row]:
    yield Row(FRAME, "Python", given, frame_time(world, room, _CAMERA, _START))

    def carry(name: str) -> None:
        world.grasp(name)
        world.release(name)
        world.scene(_END)

    names = [each.id for each in world.scene(_END).objects[-10:]]
    times = milliseconds_each(carry, names)
    yield Row("grasp, release and scene, median", "Python", given, float(np.median(times)))

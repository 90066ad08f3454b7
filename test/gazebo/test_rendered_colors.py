"""Colours read from Gazebo's rendered camera, in randomly cluttered and lit kitchens.

COLOR_SEEDS="3 4" runs other kitchens; with `pytest -s` the counts are printed.
"""

import math
import os
import queue
import random
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

from scipy.spatial.transform import Rotation

from spatial_ref.evaluation.experiments.depth.scoring import METHODS, watch
from spatial_ref.evaluation.rigs.kitchen_views import record
from spatial_ref.perception.camera import Lens, read_pixels
from spatial_ref.perception.colors import color_of, samples
from spatial_ref.perception.poses import OPTICAL, Pose
from spatial_ref.ros.gazebo.conventions import seconds
from spatial_ref.ros.gazebo.server import KITCHEN, running_gazebo
from spatial_ref.ros.gazebo.world import World
from spatial_ref.scene.model import Box

WIDTH, HEIGHT, FIELD_OF_VIEW = 640, 480, 1.2
FOCAL = WIDTH / 2 / math.tan(FIELD_OF_VIEW / 2)
VIEWS = 12
PAINTS = {  # sRGB
    "red": (0.78, 0.12, 0.12),
    "orange": (0.95, 0.5, 0.1),
    "yellow": (0.95, 0.87, 0.15),
    "green": (0.2, 0.6, 0.25),
    "blue": (0.15, 0.35, 0.8),
    "purple": (0.5, 0.2, 0.68),
    "pink": (0.97, 0.58, 0.76),
    "brown": (0.45, 0.28, 0.14),
    "black": (0.09, 0.09, 0.09),
    "gray": (0.5, 0.5, 0.5),
    "white": (0.95, 0.95, 0.95),
}
# Places clear of the kitchen's own things: on the table, the counter, the sofa and the floor.
PLACES = [
    *((x, y, 0.74) for x, y in [(0.3, 0.62), (-0.33, 0.4), (-0.3, 0.1), (0.3, 0.05), (0, 0)]),
    *((x, y, 0.74) for x, y in [(0.25, -0.25), (-0.35, -0.45), (0.05, -0.65), (-0.33, 0.65)]),
    *((x, y, 0.9) for x, y in [(1.85, -0.4), (2.15, -0.5), (2.1, -0.9), (1.8, -0.98), (2.1, -0.1)]),
    *((x, y, 0.42) for x, y in [(-0.4, 2), (0, 1.95)]),
    *((x, y, 0) for x, y in [(1.2, 0.9), (1.2, -1), (-0.9, -0.6), (0.4, 1.3), (0, 0.4), (1.3, 0)]),
]


def clutter(rng):
    """Yield SDF models with their colours. One in six is half and half, and so has none."""
    for number, (x, y, z) in enumerate(PLACES):
        names = rng.sample(list(PAINTS), 2 if rng.random() < 1 / 6 else 1)
        width, height = rng.uniform(0.07, 0.15), rng.uniform(0.05, 0.25) / len(names)
        shapes = [
            f"<box><size>{width} {width * rng.uniform(0.5, 1)} {height}</size></box>",
            f"<cylinder><radius>{width / 2}</radius><length>{height}</length></cylinder>",
            f"<ellipsoid><radii>{width / 2} {width / 2} {height / 2}</radii></ellipsoid>",
        ]
        shape, visuals = rng.choice(shapes), ""
        for level, name in enumerate(names):
            tone = rng.uniform(0.92, 1.03)
            linear = [(part * tone * rng.uniform(0.97, 1.03)) ** 2.2 for part in PAINTS[name]]
            rgba = " ".join(str(min(part, 1)) for part in [*linear, 1])
            visuals += f"""<visual name="v{level}"><pose>0 0 {(level + 0.5) * height} 0 0 0</pose>
              <geometry>{shape}</geometry>
              <material><ambient>{rgba}</ambient><diffuse>{rgba}</diffuse></material></visual>"""
        model = f"""<model name="thing_{number}"><static>true</static>
          <pose>{x} {y} {z} 0 0 {rng.uniform(0, 3)}</pose><link name="l">{visuals}</link></model>"""
        yield f"thing_{number}", names[0] if len(names) == 1 else None, model


def world_text(rng, models):
    sun, ambient = rng.uniform(0.6, 1.0), rng.uniform(0.3, 0.6)
    camera = f"""<plugin filename="gz-sim-sensors-system" name="gz::sim::systems::Sensors"/>
      <model name="camera"><link name="l"><gravity>false</gravity>
      <sensor name="c" type="camera">
        <topic>image</topic><update_rate>2</update_rate>
        <camera><horizontal_fov>{FIELD_OF_VIEW}</horizontal_fov>
          <image><width>{WIDTH}</width><height>{HEIGHT}</height></image>
          <noise><type>gaussian</type><stddev>0.007</stddev></noise></camera>
      </sensor></link></model>"""
    text = KITCHEN.read_text()
    for old, new in {
        "0.45 0.3 -0.85": f"{rng.uniform(0, 0.8)} {rng.uniform(-0.7, 0.7)} -0.8",
        "0.8 0.8 0.8 1": f"{sun} {sun} {sun * rng.uniform(0.9, 1)} 1",
        "0.5 0.5 0.5 1": f"{ambient} {ambient} {ambient} 1",
        "</world>": f"{camera}{''.join(models)}</world>",
    }.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


def camera_pose(rng):
    """Look from a robot's height at a random place, from one to three metres away."""
    x, y, z = rng.choice(PLACES)
    yaw, distance, height = rng.uniform(-0.6, 1.9), rng.uniform(0.9, 2.6), rng.uniform(1.0, 1.6)
    position = (x - distance * math.cos(yaw), y - distance * math.sin(yaw), height)
    turn = Rotation.from_euler("ZY", [yaw, math.atan2(height - z, distance)])
    return Pose(position, tuple(turn.as_quat().tolist()))


def image_from(pose, poses, images):
    """Return the first image that was taken after the camera had arrived."""
    while True:
        message = poses.get(timeout=60)
        (camera,) = (Pose.from_message(each) for each in message.pose if each.name == "camera")
        if math.dist(camera.position, pose.position) < 1e-4:
            break
    while seconds(image := images.get(timeout=60)) <= seconds(message):
        pass
    return image


def rendered_views(seed, folder, eventually):
    """Yield each view's pixels, with the boxes in the optical frame and their true colours."""
    rng = random.Random(seed)
    things = list(clutter(rng))
    path = folder / "world.sdf"
    path.write_text(world_text(rng, [model for _, _, model in things]))
    with running_gazebo(path, "--headless-rendering") as gazebo:
        world = World(gazebo.client, "", 2, "", print)
        images, poses = queue.SimpleQueue(), queue.SimpleQueue()
        gazebo.client.subscribe("/image", "Image", 100, images.put)
        gazebo.client.subscribe("/world/kitchen/dynamic_pose/info", "Pose_V", 100, poses.put)
        images.get(timeout=120)
        objects = eventually(lambda: world.scene("", "")).objects
        truth = {each.id: each.color for each in objects} | {
            name: color for name, color, _ in things
        }
        for _ in range(VIEWS):
            pose = camera_pose(rng)
            gazebo.move("camera", pose)
            image = image_from(pose, poses, images)
            fields = {name: getattr(image, name) for name in ("width", "height", "step", "data")}
            place = (pose @ OPTICAL).inverse().box
            boxes = {each.id: place(detected(each.box, rng)) for each in objects}
            pixels = read_pixels(SimpleNamespace(encoding="rgb8", **fields))
            yield pixels, boxes, truth


def detected(box, rng):
    """Return a box as a tracked detection has it: 5 mm off on each axis and each side."""
    position = tuple(part + rng.gauss(0, 0.005) for part in box.position)
    return Box(
        position, tuple(abs(side + rng.gauss(0, 0.005)) for side in box.size), box.orientation
    )


def is_in_frame(box):
    x, y, z = box.position
    return abs(x) * FOCAL < z * WIDTH / 2 and abs(y) * FOCAL < z * HEIGHT / 2


def test_colors_named_from_rendered_views_are_right(tmp_path, eventually):
    k = [FOCAL, 0, WIDTH / 2, 0, FOCAL, HEIGHT / 2, 0, 0, 1]
    whole = SimpleNamespace(x_offset=0, y_offset=0, width=0, height=0)
    info = SimpleNamespace(k=k, d=[], width=WIDTH, height=HEIGHT, distortion_model="", roi=whole)
    lens = Lens.from_message(info, WIDTH, HEIGHT)
    outcomes, in_frame, ever_named = Counter(), Counter(), set()
    for seed in os.environ.get("COLOR_SEEDS", "1 2").split():
        for pixels, boxes, truth in rendered_views(int(seed), tmp_path, eventually):
            in_frame.update((seed, n) for n, box in boxes.items() if truth[n] and is_in_frame(box))
            for name, sample in samples(pixels, lens, boxes, boxes):
                if color := color_of(sample):
                    outcomes[truth[name], color] += 1
                    ever_named.add((seed, name))

    named = outcomes.total()
    wrong = Counter({pair: count for pair, count in outcomes.items() if pair[0] != pair[1]})
    print(
        f"{in_frame.total()} plain objects in frame, {named} named, {wrong.total()} wrong: {wrong}"
    )
    print(f"{len(ever_named & in_frame.keys())} of {len(in_frame)} named in at least one view")
    assert wrong.total() <= 0.05 * named
    assert named >= 0.25 * in_frame.total()


def test_depth_names_far_more_colors_from_a_single_view():
    outcomes = Counter()
    for seed in os.environ.get("COLOR_SEEDS", "1").split():
        rng = random.Random(int(seed))
        things = list(clutter(rng))
        paints = {name: color for name, color, _ in things}
        text = world_text(rng, [model for _, _, model in things])
        for frame in record(text, [camera_pose(rng) for _ in range(VIEWS)]):
            objects = [{**each, "id": each["name"]} for each in frame.objects]
            scene = watch([replace(frame, objects=objects)], METHODS["boxes"])
            said = {each.id: each.color for each in scene.objects}
            outcomes.update(
                (paints.get(each["id"], each["color"]), said.get(each["id"])) for each in objects
            )
    plain = sum(count for (true, _), count in outcomes.items() if true)
    named = sum(count for (_, said), count in outcomes.items() if said)
    wrong = Counter(
        {pair: count for pair, count in outcomes.items() if pair[1] not in (None, pair[0])}
    )
    print(f"{plain} plain objects in frame, {named} named, {wrong.total()} wrong: {wrong}")
    assert named >= 0.6 * plain
    assert wrong.total() <= 0.1 * named

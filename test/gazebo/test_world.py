"""Reading a running world's models."""

import pytest
from pytest import approx

from spatial_ref import Situation, SpatialRefError
from spatial_ref.perception.poses import Pose
from spatial_ref.ros.gazebo.client import Client
from spatial_ref.ros.gazebo.server import running_gazebo
from spatial_ref.ros.gazebo.world import World

YELLOW = "<material><diffuse>0.9 0.8 0.1 1</diffuse></material>"
TETRAHEDRON = "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n"


@pytest.fixture(scope="module")
def gazebo(gazebo_is_installed):
    with running_gazebo() as server:
        yield server


@pytest.fixture
def look(gazebo):
    """Return a function that gives the whole scene, or what a logical camera sees."""
    clients = []

    def watch(camera=""):
        clients.append(Client())
        world = World(clients[-1], "", 10, camera, print)
        return lambda: world.scene("person", "robot")

    yield watch
    for client in clients:
        client.unsubscribe()


def objects(scene):
    return {each.id: each for each in scene.objects}


def spawn(gazebo, name, body):
    model = f'<model name="{name}"><static>true</static><pose>-3 -3 1 0 0 0</pose>{body}</model>'
    gazebo.command("create", "EntityFactory", sdf=f'<sdf version="1.9">{model}</sdf>')


def link(geometry, material=""):
    return (
        f'<link name="l"><visual name="v"><geometry>{geometry}</geometry>{material}</visual></link>'
    )


def test_the_kitchen_has_sizes_colors_and_viewpoints(look, eventually):
    scene = eventually(look())
    found = objects(scene)
    assert not found.keys() & {"ground_plane", "person", "robot"}
    assert found["table"].box.size == approx((0.9, 1.5, 0.74))
    assert found["table"].box.position == approx((0, 0, 0.37))
    assert [found[name].color for name in ("mug_1", "mug_2", "table")] == ["red", "blue", "brown"]
    assert scene.person.position == approx((-1.3, 0.75, 1.585)) and scene.robot.yaw == approx(1.25)
    assert "box is under the table" in Situation(scene).locate("box").text


@pytest.mark.parametrize(
    ("shape", "sides", "size"),
    [
        ("sphere", "<radius>0.1</radius>", (0.2, 0.2, 0.2)),
        ("capsule", "<radius>0.1</radius><length>0.3</length>", (0.2, 0.2, 0.5)),
        ("ellipsoid", "<radii>0.1 0.2 0.3</radii>", (0.2, 0.4, 0.6)),
    ],
)
def test_a_model_comes_and_goes(gazebo, look, eventually, shape, sides, size):
    scene, name = look(), f"yellow_toy_{len(sides)}"
    spawn(gazebo, name, link(f"<{shape}>{sides}</{shape}>", YELLOW))
    toy = eventually(lambda: objects(scene()).get(name))
    assert toy.box.size == approx(size) and toy.color == "yellow" and toy.type.startswith("toy")
    gazebo.command("remove", "Entity", name=name, type="MODEL")
    eventually(lambda: name not in objects(scene()))


def test_a_nested_model_is_part_of_its_parent(gazebo, look, eventually):
    scene, cube = look(), link("<box><size>1 1 1</size></box>")
    spawn(
        gazebo,
        "tower",
        f'{cube}<model name="top"><static>true</static><pose>0 0 1 0 0 0</pose>{cube}</model>',
    )
    tower = eventually(lambda: objects(scene()).get("tower"))
    assert tower.box.size == approx((1, 1, 2)) and tower.box.position == approx((-3, -3, 1.5))
    assert tower.color is None and "top" not in objects(scene())


def test_a_mesh_has_its_files_size(gazebo, look, eventually, tmp_path):
    pytest.importorskip("trimesh")
    (file := tmp_path / "rock.obj").write_text(TETRAHEDRON)
    scene = look()
    spawn(gazebo, "rock", link(f"<mesh><uri>file://{file}</uri><scale>0.1 0.1 0.1</scale></mesh>"))
    assert eventually(lambda: objects(scene()).get("rock")).box.size == approx((0.1, 0.2, 0.3))


def test_a_logical_camera_limits_the_scene_to_its_view(gazebo, look, eventually):
    scene = look("/robot/view")
    assert "mug_2" in (seen := objects(eventually(scene))) and "plant" not in seen
    gazebo.move("robot", Pose((-0.2, -1.55, 0)))
    eventually(lambda: "plant" in (seen := objects(scene())) and "mug_2" not in seen)


def test_a_wrong_world_name_is_answered_with_the_right_one(gazebo):
    with pytest.raises(SpatialRefError, match="Did you mean 'kitchen'"):
        World(gazebo.client, "kitchn", 10, "", print)

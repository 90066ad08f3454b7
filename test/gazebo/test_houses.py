"""Worlds as other people build them: houses, actors, submeshes and polylines."""

import pytest
from pytest import approx

from spatial_ref import Situation
from spatial_ref.ros.gazebo.server import running_gazebo
from spatial_ref.ros.gazebo.world import World

OBJ = (
    """o small\nv 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\no large\nv 4 0 0\nv 6 0 0\nv 4 2 3\nf 4 5 6\n"""
)
DAE = """<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/></asset>
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="9">0 0 0 100 0 0 0 100 100</float_array>
<technique_common><accessor source="#a" count="3" stride="3">
<param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
</accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s">
<node id="n1" name="small"><instance_geometry url="#g"/></node>
<node id="n2" name="large"><translate>400 0 0</translate><scale>2 2 3</scale>
<instance_geometry url="#g"/></node>
</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>"""
SPOKEN = {
    "PortraitA_01": "the portrait",
    "DeskPortraitC_02": "the picture frame",
    "RoomWindow_01_004": "the window",
    "CookingBench_01_001": "the stove",
    "first_2015_trash_can_0": "the trash can",
    "table_marble": "the marble table",
    "GizmoB_01": "the gizmo",
}


def link(geometry, name="l", at="0 0 0"):
    visual = f'<visual name="v"><geometry>{geometry}</geometry></visual>'
    return f'<link name="{name}"><pose>{at} 0 0 0</pose>{visual}</link>'


def box(size, name="l", at="0 0 0"):
    return link(f"<box><size>{size}</size></box>", name, at)


def model(name, *parts, at="0 0 0", yaw=0):
    head = f'<model name="{name}"><static>true</static><pose>{at} 0 0 {yaw}</pose>'
    return f"{head}{''.join(parts)}</model>"


def submesh(file, name, center=False):
    part = f"<submesh><name>{name}</name><center>{str(center).lower()}</center></submesh>"
    return link(f"<mesh><uri>{file}</uri>{part}</mesh>")


def actor(name, skin, *stops):
    waypoints = "".join(
        f"<waypoint><time>{time}</time><pose>{at} 0 0 1</pose></waypoint>"
        for time, at in enumerate(stops)
    )
    script = f'<script><trajectory id="0" type="walk">{waypoints}</trajectory></script>'
    skin = f"<skin><filename>{skin}</filename></skin>"
    return f'<actor name="{name}"><pose>0 0 1 0 0 0</pose>{skin}{script}</actor>'


@pytest.fixture(scope="module")
def gazebo(gazebo_is_installed, tmp_path_factory):
    pytest.importorskip("trimesh")
    folder = tmp_path_factory.mktemp("house")
    (obj := folder / "two.obj").write_text(OBJ)
    (dae := folder / "two.DAE").write_text(DAE)
    house = model(
        "my_house",
        box("6 0.1 2.5", "Wall_1", "0 3 1.25"),
        box("0.1 6 2.5", "Wall_2", "3 0 1.25"),
        model("bookshelf_0", box("0.9 0.4 1.2"), at="0 2.74 0.6"),
        model("cabinet", box("0.5 0.5 0.8"), model("drawer", box("0.4 0.4 0.2")), at="1 0 0.4"),
    )
    points = "".join(f"<point>{at}</point>" for at in ("0 0", "1 0", "1 2"))
    parts = [
        model("my_house", house, at="20 0 0", yaw=1.5707963),
        model("HouseWallB_01_001", model("aws_HouseWallB_01", box("10 8 2.5")), at="-20 0 1.25"),
        model("SofaC_01_001", model("aws_SofaC_01", box("2 1 0.8")), at="-20 0 0.4"),
        model("robot", box("0.4 0.4 1"), model("table", box("0.3 0.3 0.1")), at="0 -9 0.5"),
        model("ramp", link(f"<polyline>{points}<height>0.5</height></polyline>"), at="0 -20 0"),
        *(model(f"rock_{file.suffix[1:]}", submesh(file, "large")) for file in (obj, dae)),
        model("centred", submesh(dae, "large", center=True)),
        model("misspelt", submesh(dae, "larg")),
        *(model(name, box("0.3 0.3 0.3"), at=f"{3 * n} 30 0") for n, name in enumerate(SPOKEN)),
        actor("person", dae, "1 2 0", "1 2 0"),
        actor("walker", dae, "0 0 0", "5 0 0"),
    ]
    (world := folder / "house.sdf").write_text(
        f'<sdf version="1.9"><world name="house">{"".join(parts)}</world></sdf>'
    )
    with running_gazebo(world) as server:
        yield server


@pytest.fixture(scope="module")
def look(gazebo, eventually):
    """Return a function that gives the scene, and the warnings that go with it."""
    warnings = []
    world = World(gazebo.client, "", 10, "", warnings.append)
    return lambda person="person": (eventually(lambda: world.scene(person, "robot")), warnings[-1])


@pytest.fixture(scope="module")
def found(look):
    return {each.id: each for each in look()[0].objects}


def test_a_house_is_its_walls_and_its_furniture(look, found):
    inside = {name.removeprefix("my_house::") for name in found if name.startswith("my_house")}
    assert inside == {"Wall_1", "Wall_2", "bookshelf_0", "cabinet"}
    assert found["my_house::cabinet"].box.position == approx((20, 1, 0.4), abs=1e-3)
    assert "bookshelf is against" in Situation(look()[0]).locate("my_house::bookshelf_0").text


def test_nothing_is_in_the_walls_of_a_whole_house(look, found):
    assert "HouseWallB_01_001" not in found
    assert "wall" not in Situation(look()[0]).locate("SofaC_01_001").text


def test_the_robot_is_never_taken_apart(look, found):
    assert look()[0].robot and not any(name.startswith("robot") for name in found)


def test_models_are_named_in_plain_words(look):
    situation = Situation(look()[0])
    assert {name: situation.describe(name).text for name in SPOKEN} == SPOKEN


def test_a_polyline_has_its_outline_and_height(found):
    assert found["ramp"].box.size == approx((1, 2, 0.5))
    assert found["ramp"].box.position == approx((0.5, -19, 0.25))


@pytest.mark.parametrize(
    ("name", "position"),
    [("rock_obj", (5, 1, 1.5)), ("rock_DAE", (5, 1, 1.5)), ("centred", (0, 0, 0))],
)
def test_a_submesh_has_its_own_box(found, name, position):
    assert found[name].box.size == approx((2, 2, 3)) and found[name].box.position == approx(
        position
    )


def test_a_submesh_that_is_not_there_is_reported(look, found):
    assert not any(found["misspelt"].box.size) and "Did you mean 'large'" in look()[1]


def test_an_actor_that_stands_is_a_viewpoint(look):
    person = look()[0].person
    assert person.position == approx((1, 2, 1.6)) and person.yaw == approx(1)


@pytest.mark.parametrize(
    ("name", "advice"), [("walker", "Publish person_pose"), ("ann", "person, walker")]
)
def test_an_actor_that_gives_no_viewpoint_is_reported(look, name, advice):
    scene, warning = look(name)
    assert scene.person is None and advice in warning

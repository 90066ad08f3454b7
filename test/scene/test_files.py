import json
import math
from dataclasses import replace

import jsonschema
import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from spatial_ref import Scene, SpatialRefError, load_scene
from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.scene import files, limits
from spatial_ref.scene.model import Box, SceneObject, Viewpoint

SCHEMA = json.loads((CONFIG_DIR / "scene.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
SEEDED = settings(derandomize=True, deadline=None)

CLEAN = """\
person: {position: [-1.5, 0, 1.6], yaw: 0.0}
objects:
  - id: "7"
    type: mug
    color: gray
    position: [0.2, 0.05, 0.79]
    size: [0.08, 0.08, 0.1]
    attributes: {material: ceramic}
  - {id: table_1, type: café table, position: [0, 0, 0.7], size: [1, 1, 0], yaw: 0.5}
  - {id: lamp_1, type: lamp}
relations:
  - ["7", "on", table_1]
  - [lamp_1, left_of, table_1]
  - [table_1, between, ["7", lamp_1]]
"""


@pytest.fixture
def load(tmp_path):
    def edited(old="", new=""):
        assert old in CLEAN
        path = tmp_path / "room.yaml"
        path.write_text(CLEAN.replace(old, new) if old else CLEAN, encoding="utf-8")
        return load_scene(path)

    return edited


def test_a_file_gives_its_objects_relations_and_viewpoints(load):
    scene = load()
    box = Box((0.2, 0.05, 0.79), (0.08, 0.08, 0.1))
    assert scene.objects[0] == SceneObject("7", "mug", box, "gray", {"material": "ceramic"})
    assert scene.objects[1].box.orientation == (0, 0, math.sin(0.25), math.cos(0.25))
    assert scene.objects[2].box is None
    assert scene.relations[::2] == (("7", "on", "table_1"), ("table_1", "between", ("7", "lamp_1")))
    assert (scene.person, scene.robot) == (Viewpoint((-1.5, 0, 1.6), 0), None)


TYPED = [
    ('"on"', "on"),
    ('"7"', "7"),
    ("0.05", "5e-2"),
    ("0.05", '"0.05"'),
    ("-1.5", "\N{MINUS SIGN}1.5"),
    ("color: gray", "Colour: GREY"),
    ("color: gray", "rgb: [128, 128, 128]"),
    ("color: gray", "rgb: {r: 0.5, g: 0.5, b: 0.5}"),
    ("color: gray", "color: '#808080'"),
    ("color: gray", "color: gray\n    rgb: [1, 0, 0]"),
    ("objects:", "x-note: mine\nversion: 1\nrobot:\nOBJECTS:"),
    ("material: ceramic", "Material: Ceramic, owner: null"),
    ("café", "cafe\N{COMBINING ACUTE ACCENT}"),
    ("[0, 0, 0.7]", "{x: 0, y: 0, z: 0.7}"),
    ("yaw: 0.0", "orientation: [0, 0, 0, 2]"),
    ("type: lamp", "type: ' lamp ', color: unknown, remembered: no"),
    ("left_of", "To the left of"),
    ('["7", lamp_1]', '"7", lamp_1'),
]


@pytest.mark.parametrize(("old", "new"), TYPED)
def test_a_file_as_people_type_it_gives_the_clean_result(load, old, new):
    typed = load(old, new)  # a colour that is given in numbers also keeps them
    assert replace(typed, objects=tuple(replace(x, rgb=None) for x in typed.objects)) == load()


@pytest.mark.parametrize(("old", "new"), TYPED[:3])
def test_what_a_yaml_1_1_loader_misreads_is_put_right(load, old, new):
    assert Scene.from_dict(yaml.safe_load(CLEAN.replace(old, new))) == load()


@pytest.mark.parametrize("name", ["007", "1.10", "12e3", "no"])
def test_an_id_stays_as_it_was_typed(load, name):
    assert load("lamp_1", name).objects[2].id == name


def test_a_colour_among_the_attributes_is_the_colour(load):
    lamp = load("type: lamp", "type: lamp, attributes: {colour: Red, lit: true, watts: 40}")
    assert lamp.objects[2].color == "red"
    assert lamp.objects[2].attributes == {"lit": "true", "watts": "40"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    position:", "    postion:", "object '7': unknown key 'postion'.*'position'"),
        ("type: lamp", "type: lamp, owner: me", "'lamp_1': unknown key 'owner'.*under attributes"),
        ("type: lamp", "type:lamp", "'lamp_1'.*space after the colon"),
        ("objects:", "object:", "unknown key 'object'. Did you mean 'objects'"),
        ("objects:", "version: 2\nobjects:", "version: only 1"),
        ("id: lamp_1, ", "", "object number 3: id is missing"),
        (", type: lamp", "", "object 'lamp_1': type is missing"),
        ("id: lamp_1", "id: table_1", "object 'table_1': duplicate id"),
        ("type: lamp", 'type: "la\\emp"', "'lamp_1': type has a control character"),
        ("type: lamp", f"type: {'a' * 201}", "'lamp_1': type must have 1 to 200"),
        ("[1, 1, 0]", "[1, -1, 0]", "object 'table_1': size .* negative"),
        ("[1, 1, 0]", "[1, 1]", "object 'table_1': size must be 3 numbers"),
        (", size: [1, 1, 0]", "", "object 'table_1': size is missing"),
        ("position: [0, 0, 0.7], ", "", "object 'table_1': position .* missing"),
        ("0.79", ".nan", "object '7': position: nan is not a finite number"),
        ("0.79", "79cm", "object '7': position: '79cm'.*no unit"),
        ("0.79", "1e300", "object '7': position .* within"),
        ("yaw: 0.5", "yaw: 90", "'table_1': yaw is in radians.*1.5708"),
        ("yaw: 0.5", "orientation: [0, 0, 0, 0]", "'table_1': orientation .* normalised"),
        ("yaw: 0.5", "yaw: 1, orientation: [0, 0, 0, 1]", "'table_1': both yaw and orientation"),
        ("color: gray", "rgb: [0, 0, 300]", "object '7': rgb"),
        ("color: gray", "color: [0, 0, 1]", "object '7': color must be a word.*rgb"),
        ("color: gray", "color: gray\n    colour: red", "object '7': 'color' is given twice"),
        ("ceramic", "[a, b]", "object '7': attribute 'material' must be a word"),
        ("left_of, table_1", "left_of, table1", "no object has the id 'table1'.*'table_1'"),
        ("left_of, table_1", "left_of, lamp_1", "one object twice"),
        ("left_of", "lft_of", "unknown relation 'lft_of'. Did you mean 'left_of'"),
        ('["7", lamp_1]', "lamp_1", "between takes two ids"),
        ("[-1.5, 0, 1.6]", "[-1.5, 0]", "person: position must be 3 numbers"),
    ],
)
def test_a_mistake_is_reported_with_its_file_object_field_and_fix(load, old, new, message):
    with pytest.raises(SpatialRefError, match=f"room.yaml: .*{message}"):
        load(old, new)


def test_numpy_values_are_taken_and_written_back_as_plain_ones():
    item = {"id": np.int64(3), "type": "mug", "position": np.zeros(3), "size": (np.float32(1),) * 3}
    written = json.loads(json.dumps(Scene.from_dict({"objects": [item]}).to_dict()))["objects"][0]
    assert (written["id"], written["position"], written["size"]) == ("3", [0, 0, 0], [1, 1, 1])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"objects": (SceneObject("a", "mug"),) * 2}, "'a': duplicate id"),
        ({"objects": (SceneObject("a", "mug"),) * (limits.MAX_OBJECTS + 1)}, "limit"),
        ({"objects": (SceneObject("a", "mug", Box((0, 0, 0), (1, math.nan, 1))),)}, "'a': size"),
        ({"objects": (SceneObject("a", "mug", Box((0,) * 3, (1,) * 3, (0,) * 4)),)}, "quaternion"),
        ({"relations": (("a", "on", "b"),)}, "no object has the id 'a'"),
        ({"robot": Viewpoint((0, 0, 0), math.inf)}, "robot: yaw"),
    ],
)
def test_a_scene_built_directly_is_checked_too(fields, message):
    with pytest.raises(SpatialRefError, match=message):
        Scene(**fields)


def test_the_schema_lists_the_readers_keys_relations_and_limits():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    top, parts = SCHEMA["properties"], SCHEMA["definitions"]
    assert set(top) == files.SCENE_KEYS
    assert set(parts["object"]["properties"]) == files.OBJECT_KEYS
    assert set(parts["viewpoint"]["properties"]) == files.VIEWPOINT_KEYS
    assert tuple(parts["relation"]["anyOf"][0]["items"][1]["enum"]) == PREPOSITIONS
    assert top["objects"]["maxItems"] == limits.MAX_OBJECTS
    assert top["relations"]["maxItems"] == limits.MAX_RELATIONS
    assert parts["text"]["maxLength"] == limits.MAX_TEXT_LENGTH
    assert parts["position"]["items"]["maximum"] == limits.MAX_METRES
    assert parts["object"]["properties"]["attributes"]["maxProperties"] == limits.MAX_ATTRIBUTES


def with_field(key, value):
    item = {"id": "a", "type": "mug", "position": [0, 0, 0], "size": [1, 1, 1], key: value}
    others = [{"id": name, "type": "mug"} for name in ("word", 0.3, 90) if key == "may_be"]
    return {"objects": [item, *others], "person": {"position": [0, 0, 1]}}


def reads(document):
    try:
        return bool(Scene.from_dict(document))
    except SpatialRefError:
        return False


@pytest.mark.parametrize("key", [*sorted(files.OBJECT_KEYS), "x-mine", "misspelt"])
def test_the_schema_and_the_reader_agree_on_every_field(key):
    vectors = [[1, 2, 3], [1, -2, 3], [1, 2, 300], [1, 2, 1e9], [0, 0, 1, 1], [0, 0, 0, 0], [1, 2]]
    for value in [*vectors, 0.3, 90, "word", "a" * 201, {"material": "wood"}, {"type": "x"}]:
        document = with_field(key, value)
        assert VALIDATOR.is_valid(document) == reads(document), value


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=6,
)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@settings(SEEDED, max_examples=300)
@given(st.integers(0, 10**6), JUNK, st.sampled_from(sorted(files.OBJECT_KEYS)))
def test_junk_anywhere_is_refused_or_gives_a_scene_that_can_be_written(place, junk, field):
    damaged = yaml.safe_load(CLEAN)
    everywhere = list(places(damaged))
    parent, key = everywhere[place % len(everywhere)]
    parent[key] = junk
    for document in (damaged, with_field(field, junk)):
        try:
            scene = Scene.from_dict(document)
        except SpatialRefError as error:
            assert str(error).isprintable() and len(str(error)) < 600
        else:
            VALIDATOR.validate(scene.to_dict())
            assert Scene.from_dict(json.loads(json.dumps(scene.to_dict()))) == scene


def test_the_bundled_kitchen_is_in_the_normal_form():
    path = CONFIG_DIR / "scenes" / "kitchen.yaml"
    VALIDATOR.validate(yaml.safe_load(path.read_text()))
    assert len(load_scene(path).objects) == 30


def test_the_public_scenes_load_and_are_written_back_unchanged(data_dir):
    paths = [*data_dir.glob("*/scenes/*.json"), *data_dir.glob("gre3d?/*/*.yaml")]
    assert len(paths) > 300
    for scene in map(load_scene, paths):
        assert Scene.from_dict(scene.to_dict()) == scene


def test_an_empty_version_is_not_given():
    assert Scene.from_dict({"version": None, "objects": []}) == Scene()

import json
import math

import jsonschema
import pytest

from spatial_ref import Scene, SpatialRefError
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.scene.model import Change, Pointing, Room

SQUARE = [[0, 0], [5, 0], [5, 4], [0, 4]]
FLAT = {
    "time": 90,
    "objects": [
        {"id": "mug_1", "type": "mug", "remembered": True, "last_seen": 0},
        {"id": "mug_2", "type": "mug", "last_seen": 90, "held": True, "may_be": "mug_1"},
    ],
    "rooms": [{"id": "kitchen", "outline": SQUARE}],
    "pointing": {"origin": [0, 0, 1.4], "direction": [3, 4, 0]},
    "changes": [{"kind": "gone", "id": "pen_1", "type": "pen", "time": 80, "color": "grey"}],
}


def test_rooms_pointing_and_memory_are_read_and_written_back():
    scene = Scene.from_dict(FLAT)
    assert scene.rooms == (Room("kitchen", "kitchen", ((0, 0), (5, 0), (5, 4), (0, 4))),)
    assert scene.pointing == Pointing((0, 0, 1.4), (0.6, 0.8, 0))
    assert scene.changes == (Change("gone", "pen_1", "pen", 80, "gray"),)
    assert [(each.last_seen, each.held, each.may_be) for each in scene.objects] == [
        (0, False, None),
        (90, True, "mug_1"),
    ]
    written = json.loads(json.dumps(scene.to_dict()))
    jsonschema.validate(written, json.loads((CONFIG_DIR / "scene.schema.json").read_text()))
    assert written["time"] == 90 and Scene.from_dict(written) == scene


def test_a_floor_plan_needs_no_objects_and_may_close_its_outlines():
    bent = [[0, 0], [4, 0], [4, 2], [2, 2], [2, 4], [0, 4], [0, 0]]
    (room,) = Scene.from_dict({"rooms": [{"id": 1, "type": "hall", "outline": bent}]}).rooms
    assert (room.id, room.type, len(room.outline)) == ("1", "hall", 6)


def hall(outline, name="hall"):
    return {"rooms": [*FLAT["rooms"], {"id": name, "outline": outline}]}


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (hall(SQUARE[:2]), "room 'hall': the outline needs 3 to 200 corners"),
        (hall(None), "room 'hall': the outline needs 3"),
        (hall([[0, 0], [5, 0], [0, 4], [5, 4]]), "room 'hall': .* after corners 2 and 4"),
        (hall([[0, 0], [1, 1], [3, 3]]), "room 'hall': the outline has no area"),
        (hall([[0, 0], [1, math.nan], [3, 3]]), "room 'hall': corner 2: nan is not a finite"),
        (hall([[0, 0, 0], [1, 0, 0], [3, 3, 0]]), "room 'hall': corner 1 must be 2 numbers"),
        (hall(SQUARE, "kitchen"), "room 'kitchen': duplicate id"),
        (hall(SQUARE, "mug_1"), "room 'mug_1': duplicate id"),
        (hall(SQUARE, None), "room number 2: id is missing"),
        ({"pointing": {"origin": [0, 0, 0], "direction": [0, 0, 0]}}, "pointing: direction"),
        ({"pointing": {**FLAT["pointing"], "spread": 10}}, "pointing: spread is in radians"),
        ({"time": "noon"}, "time: 'noon' is not a finite number"),
        ({"changes": [{**FLAT["changes"][0], "kind": "move"}]}, "'pen_1': .* mean 'moved'"),
        ({"objects": FLAT["objects"][1:]}, "'mug_2': may_be must name another object"),
    ],
)
def test_an_error_names_the_place(damage, message):
    with pytest.raises(SpatialRefError, match=message):
        Scene.from_dict({**FLAT, **damage})

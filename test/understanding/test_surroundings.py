"""What settles words besides the objects: a pointing arm, a person, rooms and a user's words."""

import math

import pytest

from spatial_ref import Scene, Situation, SpatialRefError

MUG, TOP = [0.08, 0.08, 0.1], [0.8, 1.6, 0.74]
TABLE = ("table", [0, 0, 0.37], TOP)
MUGS = [("mug_1", [0, 0.6, 0.79], MUG), ("mug_2", [0, -0.6, 0.79], MUG)]


def pointing(target, **more):
    hand = [-1.2, 0, 1.3]
    return {"origin": hand, "direction": [a - b for a, b in zip(target, hand, strict=True)], **more}


@pytest.mark.parametrize("text", ["that one", "that mug", "bring me that", "pick up this mug"])
@pytest.mark.parametrize("mug", MUGS, ids=lambda mug: mug[0])
def test_pointing_settles_that_one(arranged, text, mug):
    found = arranged(TABLE, *MUGS, pointing=pointing(mug[1])).resolve(text)
    assert (found.status, found.candidates) == ("unique", (mug[0],))


@pytest.mark.parametrize(
    "ray", [pointing([0, 0, 0.79]), pointing([0, 0.2, 0.79], spread=0.8)], ids=["between", "vague"]
)
def test_pointing_that_fits_two_things_settles_neither(arranged, ray):
    found = arranged(TABLE, *MUGS, pointing=ray).resolve("that mug")
    assert (found.status, set(found.candidates)) == ("ambiguous", {"mug_1", "mug_2"})


def test_pointing_does_not_overrule_the_words(kitchen_with):
    situation = kitchen_with(pointing=pointing([0.2, 0.1, 0.79]))
    assert situation.resolve("the blue mug").candidates[0] == "mug_2"
    assert situation.resolve("the kettle").candidates == ("kettle_1",)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the mug on my left", "mug_1"),
        ("the mug on my right", "mug_2"),
        ("the mug on your left", "mug_2"),
    ],
)
def test_a_detected_person_has_their_own_left(arranged, text, meant):
    body = ("person_1", [-1.5, 0, 0.85], [0.3, 0.5, 1.7])
    robot = {"position": [1.5, 0, 1.2], "yaw": math.pi}
    found = arranged(TABLE, *MUGS, body, person=None, robot=robot).resolve(text)
    assert (found.status, found.candidates) == ("unique", (meant,))


@pytest.fixture(scope="module")
def flat(arranged):
    phone, book = [0.14, 0.07, 0.02], [0.2, 0.15, 0.04]
    return arranged(
        ("table_1", [2, 3.3, 0.37], TOP),
        ("phone_1", [2, 3.3, 0.75], phone),
        ("kettle", [3.9, 1, 0.12], [0.17, 0.2, 0.24]),
        ("table_2", [6, 3.3, 0.37], TOP),
        ("phone_2", [6, 3.3, 0.75], phone),
        ("book", [6, 2.8, 0.76], book),
        ("bed", [7, 1, 0.25], [2, 1.4, 0.5]),
        ("shoe", [4.15, 1, 0.05], [0.1, 0.25, 0.1]),
        person={"position": [0.5, 2, 1.6], "yaw": 0},
        rooms=[
            {"id": "kitchen", "outline": [[0, 0], [4, 0], [4, 4.2], [0, 4.2]]},
            {"id": "room_2", "type": "bedroom", "outline": [[4, 0], [8, 0], [8, 4.2], [4, 4.2]]},
        ],
    )


@pytest.mark.parametrize(("text", "thing"), [("the phone", "phone"), ("go to the table", "table")])
def test_rooms_are_offered_where_they_tell_things_apart(flat, last_reply, text, thing):
    assert last_reply(flat, text).options == {
        "the one in the kitchen": (f"{thing}_1",),
        "the one in the bedroom": (f"{thing}_2",),
    }
    assert last_reply(flat, f"{text} | bedroom").referent == f"{thing}_2"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("find a book in the bedroom", "book"),
        ("the phone in the kitchen", "phone_1"),
        ("bring me the phone from the bedroom", "phone_2"),
        ("the phone on the bedroom table", "phone_2"),
    ],
)
def test_a_room_is_understood(flat, text, meant):
    found = flat.resolve(text)
    assert (found.status, found.candidates) == ("unique", (meant,))


@pytest.mark.parametrize(("thing", "room"), [("book", "bedroom"), ("kettle", "kitchen")])
def test_which_room_is_answered(flat, last_reply, thing, room):
    assert f"in the {room}" in last_reply(flat, f"which room is the {thing} in?").text


def test_a_room_is_a_goal(flat):
    (step,) = flat.interpret("go to the bedroom").steps
    assert (step.act, step.objects, step.destination.grounds) == ("go", (), ("room_2",))


def test_relations_do_not_cross_a_wall(flat, last_reply):
    assert last_reply(flat, "is the shoe next to the kettle?").text.startswith("No.")
    assert flat.resolve("the book in the kitchen").status != "unique"


WORDS = """
kinds: {snack: [pringles, cheezit]}
synonyms: {tropical juice: [multivitamin]}
robot_names: [tiago]
"""
SHELF = {
    "objects": [
        {"id": name, "type": name, "position": [0, 0.3 * n, side / 2], "size": [side] * 3}
        for n, (name, side) in enumerate(
            [("pringles", 0.15), ("cheezit", 0.08), ("multivitamin", 0.1), ("cookie", 0.2)]
        )
    ]
}


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    path = tmp_path_factory.mktemp("words") / "words.yaml"
    path.write_text(WORDS)
    return Situation(Scene.from_dict(SHELF), words=path)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the tropical juice", "multivitamin"),
        ("the multivitamin", "multivitamin"),
        ("the smallest snack", "cheezit"),
        ("the biggest snack", "pringles"),
    ],
)
def test_a_users_kinds_and_synonyms_are_understood(shelf, text, meant):
    assert shelf.resolve(text).candidates[:1] == (meant,)


def test_a_users_kind_covers_just_what_it_lists(shelf, last_reply):
    assert set(shelf.resolve("the snacks").candidates) == {"pringles", "cheezit"}
    assert "two" in last_reply(shelf, "how many snacks are there?").text


@pytest.mark.parametrize(
    "text",
    [
        "Hey Tiago, bring me the blue mug",
        "tiago bring me the blue mug",
        "get me the blue mug, Tiago",
    ],
)
@pytest.mark.parametrize("words", [{"robot_names": ["tiago"]}, None], ids=["named", "not named"])
def test_the_robots_name_is_no_part_of_the_order(kitchen_with, last_reply, text, words):
    reply = last_reply(kitchen_with(words=words), text)
    assert [(step.act, step.objects) for step in reply.steps] == [("bring", ("mug_2",))]
    assert reply.steps[0].destination.grounds == ("speaker",)


def test_a_bad_words_file_names_the_place(tmp_path):
    (tmp_path / "words.yaml").write_text("kind: {snack: [pringles]}")
    with pytest.raises(SpatialRefError, match=r"words\.yaml.*'kind'"):
        Situation(Scene.from_dict(SHELF), words=tmp_path / "words.yaml")

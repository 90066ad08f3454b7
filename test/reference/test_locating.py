import pytest

from spatial_ref import Scene, Situation, load_scene
from spatial_ref.resources import CONFIG_DIR


@pytest.fixture(scope="module")
def kitchen():
    return Situation(load_scene(CONFIG_DIR / "scenes" / "kitchen.yaml"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mug_1", "The red mug is on the table, next to the laptop."),
        ("apple_1", "The red apple is in the bowl on the table."),
        ("egg_1", "The white egg is in the fridge."),
        ("backpack_1", "The purple backpack is on the floor, under the table."),
        ("chair_1", "The leftmost gray chair is at the table."),
    ],
)
def test_says_what_holds_a_thing_and_what_it_is_beside(kitchen, name, text):
    assert kitchen.locate(name).text == text


def test_furniture_is_not_placed_by_a_trinket(room):
    situation = room(("sofa", [-2, 3, 0.4], [2, 0.9, 0.8]), ("ball", [-2, 2.4, 0.12], [0.24] * 3))
    assert situation.locate("sofa").text == "The sofa is about three metres to your left."
    assert situation.locate("ball").text == "The ball is next to the sofa."


def test_a_book_in_a_pile_is_on_what_the_pile_is_on(room):
    books = [(f"book_{n}", [0, 0, 0.755 + 0.03 * n], [0.2, 0.15, 0.03]) for n in range(2)]
    situation = room(("desk", [0, 0, 0.37], [1, 2, 0.74]), *books)
    assert situation.locate("book_1").text == "The top book is on the desk."


def test_a_remembered_thing_is_spoken_of_as_such(room):
    mug = ("mug", [0, 0, 0.79], [0.08, 0.08, 0.1], {"remembered": True})
    situation = room(("desk", [0, 0, 0.37], [1, 2, 0.74]), mug)
    assert situation.locate("mug").text == "I last saw the mug on the desk."


def test_a_stated_location_places_a_thing():
    objects = [{"id": "ball", "type": "ball", "attributes": {"location": "right"}}]
    situation = Situation(Scene.from_dict({"objects": objects}))
    assert situation.locate("ball").text == "The ball is on the right."


def test_given_relations_place_a_thing_with_no_box():
    objects = [{"id": name, "type": name} for name in ("scissors", "desk", "pen")]
    situation = Situation(
        Scene.from_dict({"objects": objects, "relations": [["scissors", "on", "desk"]]})
    )
    assert situation.locate("scissors").text == "The scissors are on the desk."
    assert situation.locate("pen").text == "I have nothing to place the pen by."

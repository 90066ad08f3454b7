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
    assert situation.describe("mug").text == "the mug that I last saw on the desk"
    assert situation.resolve("the mug that I last saw on the desk").candidates == ("mug",)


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


@pytest.mark.parametrize("thickness", [0.005, 0.015, 0.02, 0.03, 0.05])
@pytest.mark.parametrize("label", ["plate", "tray", "book", "mat"])
def test_each_thing_in_a_stack_is_on_the_next_one_down(room, label, thickness):
    colors = ["red", "blue", "white", "green", "black"]
    size = [0.25, 0.25, thickness]
    stack = [
        (f"{label}_{n}", [0, 0, 0.74 + thickness * (n + 0.5)], size, {"color": color})
        for n, color in enumerate(colors)
    ]
    situation = room(("table", [0, 0, 0.37], [1, 2, 0.74]), *stack)
    names = situation.domain.ids
    for level, name in enumerate(names[1:]):
        assert (name, "on", names[level]) in situation.locate(name).facts
        assert not any(situation.holds(name, "on", higher) for higher in names[level + 2 :])


@pytest.mark.parametrize("underside", [1.6, 1.65, 1.7, 1.75, 1.9])
def test_an_umbrella_is_over_a_person_however_low_it_is_held(room, underside):
    umbrella = ("umbrella", [0, 0, underside + 0.15], [1, 1, 0.3])
    situation = room(("person", [0, 0, 0.85], [0.3, 0.5, 1.7]), umbrella)
    assert situation.prepositions("umbrella", "person")[0] == "over"


def test_a_remembered_things_side_is_not_run_into_its_place(room):
    gone = {"remembered": True}
    mugs = [(f"mug_{n}", [0, y, 0.79], [0.08, 0.08, 0.1], gone) for n, y in enumerate((0.3, -0.3))]
    situation = room(("desk", [0, 0, 0.37], [1, 2, 0.74]), *mugs)
    assert situation.locate("mug_0").text == "I last saw the left-hand mug on the desk."


def test_a_neighbour_is_told_only_from_things_on_the_same_holder(room):
    tables = [("desk", [0, 1.5, 0.37], [1, 1, 0.74]), ("table", [0, -1.5, 0.37], [1, 1, 0.74])]
    kettles = [(f"kettle_{n}", [0, y, 0.85], [0.2, 0.2, 0.22]) for n, y in enumerate((1.5, -1.5))]
    situation = room(*tables, *kettles, ("mug", [0, 1.3, 0.79], [0.08, 0.08, 0.1]))
    assert situation.locate("mug").text == "The mug is on the desk, next to the kettle."

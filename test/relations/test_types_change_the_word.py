"""The same boxes get different prepositions, by kind and by the trained language model."""

import pytest

FLOOR = (0, 0, -0.1, 8, 8, 0.1)
BIG = (0, 0, 0, 0.9, 0.9, 0.9)


@pytest.mark.parametrize(
    ("thing", "furniture", "word"),
    [
        ("egg", "fridge", "in"),
        ("book", "armchair", "on"),
        ("yogurt", "Refrigerator", "in"),
        ("sock", "washing_machine", "in"),
        ("sweater", "wardrobe", "in"),
        ("cat", "couch", "on"),
        ("phone", "OfficeChair", "on"),
        ("trophy", "bookcase", "on"),
        ("flibber", "cupboard", "in"),
    ],
)
def test_a_box_half_way_up_another_is_in_or_on_it_by_kind(room, thing, furniture, word):
    scene = room(floor=FLOOR, **{furniture: BIG, thing: (0, 0, 0.42, 0.1, 0.1, 0.06)})
    for model in (True, False):
        assert scene.says(thing, furniture, model) == [word]
    assert not scene.holds(thing, "on", "floor")


@pytest.mark.parametrize(
    ("thing", "furniture"),
    [("bag", "desk"), ("shoe", "bench"), ("dog", "DiningTable"), ("ball", "chair")],
)
def test_a_thing_on_the_floor_within_furniture_is_under_it(room, thing, furniture):
    scene = room(floor=FLOOR, **{furniture: BIG, thing: (0, 0, 0, 0.3, 0.2, 0.3)})
    assert scene.says(thing, furniture)[0] == "under"
    assert scene.says(thing, "floor") == ["on"]
    assert not scene.holds(thing, "in", furniture)
    assert not scene.holds(thing, "on", furniture)


@pytest.mark.parametrize(
    ("thing", "container"), [("apple", "bowl"), ("orange", "basket"), ("potato", "pot")]
)
def test_a_thing_heaped_above_the_rim_is_in_the_container(room, thing, container):
    heap = {container: (0, 0, 0, 0.25, 0.25, 0.08), thing: (0, 0, 0.085, 0.08, 0.08, 0.08)}
    assert room(**heap).says(thing, container)[0] == "in"
    assert "in" not in room(**heap).says(thing, container, model=False)


def test_what_stands_on_a_bathtubs_rim_is_on_it_whatever_is_usual(room):
    tub = (0, 0, 0, 1.7, 0.8, 0.55)
    for bottom, word in (0.55, "on"), (0.1, "in"):
        scene = room(bathtub=tub, soap=(0.7, 0.3, bottom, 0.08, 0.05, 0.03))
        assert scene.says("soap", "bathtub") == [word]


def test_the_top_of_a_heap_is_in_the_bowl_too(room):
    apples = {f"apple{n}": (0, 0, 0.01 + 0.07 * n, 0.08, 0.08, 0.08) for n in range(3)}
    assert room(bowl=(0, 0, 0, 0.25, 0.25, 0.08), **apples).says("apple2", "bowl")[0] == "in"


@pytest.mark.parametrize("landmark", ["book", "box", "block"])
def test_the_same_apple_is_on_what_has_a_top(room, landmark):
    scene = room(apple=(0, 0, 0.085, 0.08, 0.08, 0.08), **{landmark: (0, 0, 0, 0.25, 0.25, 0.08)})
    assert scene.says("apple", landmark) == ["on"]


def test_a_book_across_a_bowl_is_on_it(room):
    scene = room(bowl=(0, 0, 0, 0.2, 0.2, 0.08), book=(0, 0, 0.08, 0.3, 0.25, 0.03))
    assert scene.says("book", "bowl") == ["on"]


@pytest.mark.parametrize(
    ("sitter", "furniture", "word"),
    [
        ("chair", "table", "at"),
        ("chair", "bed", "next_to"),
        ("stool", "counter", "at"),
        ("woman", "desk", "at"),
        ("chair", "sofa", "next_to"),
        ("suitcase", "table", "next_to"),
    ],
)
def test_only_a_sitter_is_at_and_only_where_one_sits(room, sitter, furniture, word):
    scene = room(**{furniture: (0, 0, 0, 1, 1.6, 0.75), sitter: (0, 1.1, 0, 0.45, 0.45, 0.9)})
    said = scene.says(sitter, furniture)
    assert said[0] == word
    assert ("at" in said) == (word == "at")


def test_an_umbrella_is_over_a_person_but_a_picture_is_above_a_sofa(room):
    held_up = room(person=None, man=(0, 0, 0, 0.4, 0.5, 1.75), umbrella=(0, 0, 1.85, 1, 1, 0.25))
    assert held_up.says("umbrella", "man")[0] == "over"
    assert held_up.says("umbrella", "man", model=False) == ["above"]
    assert held_up.says("man", "umbrella")[0] == "under"
    wall = room(sofa=(0, 0, 0, 0.9, 2, 0.8), picture=(0.48, 0, 1.2, 0.03, 0.8, 0.6))
    assert wall.says("picture", "sofa")[0] == "above"


def test_unknown_types_get_only_what_is_safe(room):
    scene = room(
        floor=FLOOR,
        zorb=BIG,
        flib=(0, 0, 0.9, 0.1, 0.1, 0.1),
        quux=(0, 0, 0, 0.1, 0.1, 0.1),
        blick=(0, 0, 0.4, 0.1, 0.1, 0.1),
    )
    assert scene.says("flib", "zorb") == ["on"]
    assert scene.says("quux", "zorb") == scene.says("blick", "zorb") == []
    assert scene.holds("blick", "in", "zorb")
    assert scene.holds("blick", "on", "zorb")


def test_an_unknown_thing_heaped_in_a_bowl_is_in_it_when_asked(room):
    heap = room(bowl=(0, 0, 0, 0.25, 0.25, 0.1), zorb=(0, 0, 0.1, 0.08, 0.08, 0.08))
    assert heap.says("zorb", "bowl") == []
    assert heap.says("zorb", "bowl", least=1e-6) == ["in"]

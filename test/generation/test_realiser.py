import pytest

from spatial_ref import Scene, Situation

ANYTHING = {"type": 0, "color": 0, "other": 0, "relation": 1}


def symbolic(objects, relations=()):
    items = [
        {"id": name, **({"type": fields} if isinstance(fields, str) else fields)}
        for name, fields in objects.items()
    ]
    return Situation(Scene.from_dict({"objects": items, "relations": list(relations)}))


@pytest.mark.parametrize("label", ["CoffeeTable", "coffeetable", "coffee_table", "COFFEE TABLE"])
def test_labels_are_spoken_as_words(label):
    assert symbolic({"a": label}).describe("a").text == "the coffee table"


@pytest.mark.parametrize(
    ("label", "one_of", "both"),
    [
        ("knife", "one of the knives", "the two knives"),
        ("scissors", "one of the pairs of scissors", "the two pairs of scissors"),
        ("bread", "one of the loaves of bread", "the two loaves of bread"),
    ],
)
def test_plurals_and_units(label, one_of, both):
    situation = symbolic({"a": label, "b": label})
    assert situation.describe("a").text == one_of
    assert situation.describe_set(["a", "b"]).text == both


def test_adjectives_come_in_english_order():
    attributes = {"material": "wooden", "size": "small", "shape": "round"}
    situation = symbolic({"a": {"type": "table", "color": "brown", "attributes": attributes}})
    assert (
        situation.describe("a", costs=ANYTHING, max_length=5).text
        == "the small round brown wooden table"
    )


@pytest.mark.parametrize(
    ("attributes", "text"),
    [
        ({"open": True}, "the open door"),
        ({"open": False}, "the door that is not open"),
        ({"is_open": True}, "the open door"),
        ({"has_handle": True}, "the door that has a handle"),
        ({"has_handle": False}, "the door that has no handle"),
        ({"number": 12}, "the door whose number is 12"),
    ],
)
def test_other_attributes_are_worded_by_their_kind(attributes, text):
    situation = symbolic({"a": {"type": "door", "attributes": attributes}})
    assert situation.describe("a", costs=ANYTHING).text == text


def test_a_phrase_attaches_to_the_noun_before_it():
    objects = {"m1": "mug", "m2": "mug", "b1": "book", "b2": "book", "lamp": "lamp"}
    on_books = [["m1", "on", "b1"], ["m2", "on", "b2"]]
    chain = symbolic(objects, [*on_books, ["b1", "next_to", "lamp"]])
    assert chain.describe("m1").text == "the mug on the book next to the lamp"
    both = [*on_books, ["m1", "next_to", "lamp"], ["m3", "next_to", "lamp"]]
    found = symbolic(objects | {"m3": "mug"}, both).describe("m1")
    assert found.text == "the mug that is on the book and next to the lamp"


def test_a_landmark_that_is_one_of_several_takes_a_or_an():
    objects = {"m1": "mug", "m2": "mug", "m3": "mug", "a1": "apple", "a2": "apple"}
    situation = symbolic(objects, [["m1", "near", "a1"], ["m1", "near", "a2"]])
    assert situation.describe("m1").text == "the mug near an apple"


def test_a_second_landmark_of_one_kind_is_another():
    objects = {"m1": "mug", "m2": "mug", "a1": "apple", "a2": "apple"}
    situation = symbolic(
        objects, [["m1", "near", "a1"], ["m1", "near", "a2"], ["m2", "near", "a1"]]
    )
    assert situation.describe("m1").text == "the mug that is near an apple and near another apple"


def test_a_colour_in_the_label_is_not_said_twice():
    assert (
        symbolic({"a": {"type": "red wine", "color": "red"}}).describe("a").text == "the red wine"
    )


def test_between_two_of_a_kind():
    objects = {"m1": "mug", "m2": "mug", "b1": "book", "b2": "book"}
    found = symbolic(objects, [["m1", "between", ["b1", "b2"]]]).describe("m1")
    assert found.text == "the mug between the two books"
    found = symbolic(objects | {"b3": "book"}, [["m1", "between", ["b1", "b2"]]]).describe("m1")
    assert found.text == "the mug between a book and another book"


def test_what_was_just_talked_about_is_a_one():
    colors = {"a": "red", "b": "green", "c": "red"}
    situation = symbolic({name: {"type": "mug", "color": color} for name, color in colors.items()})
    assert situation.describe("a", among=["a", "b"], as_one=True).text == "the red one"

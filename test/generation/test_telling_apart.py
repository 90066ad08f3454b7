"""Each way of telling like objects apart, and the margin below which it is not said."""

import pytest

MUG, CHAIR = [0.08, 0.08, 0.1], [0.45, 0.45, 0.9]
TABLE = ("table", [0, 0, 0.37], [1, 2, 0.74])


def mugs(*sideways, ahead=0.0):
    return [(f"mug_{n}", [ahead, y, 0.79], MUG) for n, y in enumerate(sideways, start=1)]


def texts(situation, prefix):
    return [each.text for each in situation.describe_all() if each.id.startswith(prefix)]


def test_left_and_right_are_the_persons(room):
    assert texts(room(*mugs(0.2, -0.2)), "mug") == ["the mug on the left", "the mug on the right"]
    opposite = room(*mugs(0.2, -0.2), person={"position": [2, 0, 1.6]})
    assert texts(opposite, "mug") == ["the mug on the right", "the mug on the left"]


def test_with_no_person_the_robot_names_its_own_side(room):
    situation = room(*mugs(0.5, -0.5), person=None, robot={"position": [-1, 0, 1], "yaw": 0})
    assert texts(situation, "mug") == ["the mug on my left", "the mug on my right"]


def test_the_robot_sees_its_sides_from_across_a_room(room):
    situation = room(*mugs(0.3, -0.3), person=None, robot={"position": [-3, 0, 1], "yaw": 0})
    assert texts(situation, "mug") == ["the mug on my left", "the mug on my right"]


def test_things_all_around_are_placed_by_the_persons_own_sides(room):
    places = [(0, 0), (-2, 2), (-4, 0), (-2, -2)]
    situation = room(*((f"chair_{n}", [x, y, 0.45], CHAIR) for n, (x, y) in enumerate(places)))
    ways = ["in front of you", "on your left", "behind you", "on your right"]
    assert texts(situation, "chair") == [f"the chair {way}" for way in ways]
    for each in situation.describe_all():
        assert situation.resolve(each.text).candidates == (each.id,)


def test_two_who_talk_say_front_and_back_for_near_and_far(room):
    chairs = [("chair_1", [0, 0, 0.45], CHAIR), ("chair_2", [2, 0, 0.45], CHAIR)]
    assert texts(room(*chairs), "chair")[0] == "the chair nearest to you"
    situation = room(*chairs, robot={"position": [1, 2, 1]})
    assert texts(situation, "chair") == ["the front chair", "the back chair"]


def test_things_on_a_bookcases_shelves_are_counted_from_the_top(room):
    shelves = [(f"shelf_{n}", [0, 0, 0.06 + 0.42 * n], [0.33, 0.86, 0.02]) for n in range(4)]
    things = [(f"mug_{n}", [0, 0, 0.12 + 0.42 * n], MUG) for n in range(4)]
    situation = room(("bookcase", [0, 0, 0.9], [0.35, 0.9, 1.8]), *shelves, *things)
    assert situation.describe("shelf_2").text == "the second shelf from the top in the bookcase"
    assert situation.describe("mug_2").text == "the mug on the second shelf from the top"
    assert situation.locate("mug_3").text.startswith("The mug is on the top shelf")


def test_nothing_is_closest_through_a_wall(room):
    chairs = [("chair_1", [1.35, 0, 0.45], CHAIR), ("chair_2", [-0.3, 0, 0.45], CHAIR)]
    others = [("wall", [1, 0, 1.25], [0.1, 5, 2.5]), ("lamp", [0.7, 0, 0.75], [0.3, 0.3, 1.5])]
    assert "lamp" not in room(*chairs, *others, person=None).describe("chair_1").text


def test_many_shared_attributes_do_not_exhaust_the_search(room):
    shared = {"attributes": {f"field_{n}": "same" for n in range(60)}, "color": "red"}
    situation = room(TABLE, *((*mug, shared) for mug in mugs(0.3, 0.1, -0.1, -0.3)))
    assert situation.describe("mug_2").text == "the second red mug from the left on the table"


def test_with_no_viewpoint_no_side_is_named(room):
    assert texts(room(*mugs(0.5, -0.5), person=None), "mug") == ["one of the mugs"] * 2


def test_a_difference_for_a_ruler_is_no_description(room):
    found = room(*mugs(0.005, -0.005)).describe("mug_1")
    assert (found.text, found.distinguishing) == ("one of the mugs", False)
    assert found.distractors == ("mug_2",)


def test_things_on_both_sides_of_the_person_have_no_leftmost(room):
    situation = room(("mug_1", [-2, 1, 1], MUG), ("mug_2", [-2, -1, 1], MUG))
    assert not any("leftmost" in text or "the left" in text for text in texts(situation, "mug"))


def test_a_row_is_counted_from_its_nearer_end_up_to_fifth(room):
    said = texts(room(*mugs(*(0.55 - 0.1 * n for n in range(12)))), "mug")
    assert said[:2] == ["the leftmost mug", "the second mug from the left"]
    assert said[4:8] == [
        "the fifth mug from the left",
        "one of the mugs",
        "one of the mugs",
        "the fifth mug from the right",
    ]


def test_books_on_a_far_shelf_are_still_counted(room):
    books = [(f"book_{n}", [4, 0.05 * n, 1], [0.2, 0.045, 0.3]) for n in range(4)]
    assert texts(room(*books), "book")[:2] == [
        "the rightmost book",
        "the second book from the right",
    ]


def test_scattered_things_are_not_counted(room):
    places = [(0.0, 0.5), (0.6, 0.2), (-0.4, -0.1), (0.5, -0.5), (0.1, -0.8)]
    situation = room(*((f"mug_{n}", [x, y, 0.8], MUG) for n, (x, y) in enumerate(places)))
    assert not any("from the" in text for text in texts(situation, "mug"))


def test_six_chairs_at_a_table_make_a_front_and_a_back_row(room):
    seats = [(x, y) for x in (-0.6, 0.6) for y in (0.6, 0, -0.6)]
    chairs = [(f"chair_{n}", [x, y, 0.45], CHAIR) for n, (x, y) in enumerate(seats)]
    assert texts(room(TABLE, *chairs), "chair") == [
        f"the {row} {place} chair"
        for row in ("front", "back")
        for place in ("left", "middle", "right")
    ]


def test_a_grid_seen_from_its_corner_has_no_front_row(room):
    cubes = [(f"cube_{n}", [0.1 * (n // 3), 0.1 * (n % 3), 0.8], [0.05] * 3) for n in range(9)]
    situation = room(*cubes, person={"position": [-1, -1, 1.6]})
    assert not any("front" in text for text in texts(situation, "cube"))


def test_a_stack_has_a_top_a_middle_and_a_bottom(room):
    plates = [(f"plate_{n}", [0, 0, 0.75 + 0.02 * n], [0.2, 0.2, 0.02]) for n in range(3)]
    assert texts(room(TABLE, *plates), "plate") == [
        "the bottom plate on the table",
        "the middle plate on the table",
        "the top plate on the table",
    ]


@pytest.mark.parametrize(("scale", "text"), [(2.2, "the large box"), (1.1, "the box on the left")])
def test_size_is_said_only_where_it_shows(room, scale, text):
    situation = room(
        ("box_1", [0, 0.5, 0.2], [0.2 * scale] * 3), ("box_2", [0, -0.5, 0.1], [0.2] * 3)
    )
    assert situation.describe("box_1").text == text


def test_a_stated_size_is_never_contradicted(room):
    big = {"attributes": {"size": "big"}}
    situation = room(("box_1", [0, 1, 0.5], [1] * 3, big), ("box_2", [0, -1, 0.2], [0.4] * 3, big))
    assert situation.describe("box_2").text == "the box on the right"


def test_a_side_of_zero_never_makes_a_thing_small(room):
    situation = room(("box_1", [0, 0.5, 0.1], [0, 0, 0]), ("box_2", [0, -0.5, 0.1], [0.3] * 3))
    assert not any("small" in text or "large" in text for text in texts(situation, "box"))


def test_a_place_on_a_top(room):
    situation = room(TABLE, ("mug_1", [0.44, 0.94, 0.79], MUG), *mugs(0, 0)[1:], person=None)
    assert texts(situation, "mug") == [
        "the mug in the corner of the table",
        "the mug in the middle of the table",
    ]


def test_what_a_thing_lacks_can_single_it_out(room):
    seats = [(0.7, 0), (-0.7, 0), (3, 3)]
    chairs = [(f"chair_{n}", [x, y, 0.45], CHAIR) for n, (x, y) in enumerate(seats)]
    found = room(TABLE, *chairs, person=None).describe("chair_2")
    assert found.text == "the chair that is not at the table"


def test_between_names_both_neighbours(room):
    others = [
        ("bowl", [0, 0.2, 0.78], [0.16, 0.16, 0.08]),
        ("vase", [0, -0.2, 0.84], [0.12, 0.12, 0.2]),
    ]
    situation = room(TABLE, *mugs(0, 0.4, -0.4), *others, person=None)
    found = situation.describe("mug_1", costs={"between": 1})
    assert found.distinguishing
    assert {"bowl", "vase"} == set(found.facts[1][2])


def test_a_holder_is_named_by_what_is_on_it(room):
    tables = [TABLE, ("table_2", [0, 4, 0.37], TABLE[2])]
    situation = room(*tables, ("laptop", [0, 0, 0.84], [0.25, 0.35, 0.2]))
    assert situation.describe("table").text == "the table with the laptop on it"


def test_a_hidden_thing_gets_its_container_and_is_no_landmark(room):
    situation = room(
        ("drawer", [0, 0, 0.6], [0.5, 0.5, 0.15]),
        ("fork", [0, 0.1, 0.55], [0.18, 0.03, 0.02]),
        ("spoon_1", [0, 0.3, 0.7], [0.18, 0.03, 0.02]),
        ("spoon_2", [0, 2, 0.7], [0.18, 0.03, 0.02]),
    )
    assert situation.describe("fork").text == "the fork in the drawer"
    assert "fork" not in situation.describe("spoon_1").text


@pytest.mark.parametrize(
    ("other", "fields"), [("cup", {"color": "red"}), ("mug_2", {"color": "orange"}), ("mug_2", {})]
)
def test_what_a_listener_could_confuse_is_a_distractor(room, other, fields):
    situation = room(
        ("mug_1", [0, 0.3, 1], MUG, {"color": "red"}), (other, [0, -0.3, 1], MUG, fields)
    )
    assert situation.describe("mug_1").text == "the red mug on the left"


def test_sets_share_words_where_they_can(room):
    colors = ("red", "red", "green")
    row = [(*mug, {"color": color}) for mug, color in zip(mugs(0.4, 0, -0.4), colors, strict=True)]
    situation = room(*row)
    assert situation.describe_set(["mug_1", "mug_2"]).text == "the two red mugs"
    mixed = situation.describe_set(["mug_1", "mug_3"])
    assert (mixed.text, mixed.distinguishing) == ("the green mug and the red mug on the left", True)


def test_twenty_identical_boxes_in_a_heap_are_given_up(room):
    found = room(*((f"cube_{n}", [0, 0, 0.1], [0.1] * 3) for n in range(20))).describe("cube_7")
    assert (found.text, len(found.distractors)) == ("one of the cubes", 19)

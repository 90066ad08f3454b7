"""Next to, near, above, between, and the words that depend on the view."""

import pytest

from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
from spatial_ref.relations.grading import LISTEN, SPEAK
from spatial_ref.scene.model import Viewpoint


def cube(x, y, side=0.1, bottom=0):
    return (x, y, bottom, side, side, side)


@pytest.mark.parametrize("side", [0.04, 0.2, 0.5])
@pytest.mark.parametrize(
    ("x", "y", "word"),
    [(0, 1, "left_of"), (0, -1, "right_of"), (-1, 0, "in_front_of"), (1, 0, "behind")],
)
def test_directions_are_the_persons_at_every_scale(room, side, x, y, word):
    things = {"cube": cube(0, 0, side), "ball": cube(1.5 * side * x, 1.5 * side * y, side)}
    assert room(**things).says("ball", "cube") == ["next_to", word, "near"]
    assert [name for name in VIEW_DEPENDENT if room(**things).holds("ball", name, "cube")] == [word]
    assert not room(person=(3, 0, 1.6), **things).holds("ball", word, "cube")
    assert room(person=None, **things).says("ball", "cube") == ["next_to", "near"]


def test_another_viewpoint_gets_its_own_directions(room):
    layout = room(cube=cube(0, 0), ball=cube(0, 0.2)).layout
    left, right, *_ = layout.view_fits(Viewpoint((3, 0, 1)))[:, layout.pair(1, 0)]
    assert left == 0
    assert right >= SPEAK


def test_a_diagonal_is_accepted_both_ways_and_said_in_neither(room):
    scene = room(cube=cube(0, 0), ball=cube(0.15, 0.15))
    assert scene.holds("ball", "left_of", "cube")
    assert scene.holds("ball", "behind", "cube")
    assert not set(scene.says("ball", "cube")) & set(VIEW_DEPENDENT)


def test_what_a_sofa_faces_is_never_said_to_be_behind_it(room):
    things = {"sofa": (0, 0, 0, 0.9, 2, 0.8), "coffee_table": (1.1, 0, 0, 0.6, 1, 0.4)}
    from_behind = room(**things)
    assert "behind" not in from_behind.says("coffee_table", "sofa")
    assert from_behind.holds("coffee_table", "behind", "sofa")
    assert from_behind.holds("coffee_table", "in_front_of", "sofa")
    assert "in_front_of" in room(person=(4, 0, 1.6), **things).says("coffee_table", "sofa")


def test_a_thing_at_the_edge_of_a_screen_is_not_said_to_be_in_front_of_it(room):
    scene = room(monitor=(0, 0, 0, 0.6, 0.15, 0.4), mug=cube(-0.45, 0))
    assert "in_front_of" not in scene.says("mug", "monitor")


def test_next_to_needs_nothing_between(room):
    ends = {"laptop": cube(0, 0, 0.3), "kettle": cube(0, 0.45, 0.2)}
    assert "next_to" in room(**ends).says("kettle", "laptop")
    parted = room(bottle=(0, 0.25, 0, 0.08, 0.08, 0.25), **ends)
    assert "next_to" not in parted.says("kettle", "laptop")
    assert parted.holds("kettle", "next_to", "laptop")


def test_next_to_needs_one_level(room):
    scene = room(
        table=(0, 0, 0, 1, 1, 0.75), chair=(0, 0.8, 0, 0.5, 0.5, 1), mug=cube(0, 0.4, bottom=0.75)
    )
    assert "next_to" not in scene.says("mug", "chair")


def test_next_to_does_not_pass_through_a_fridge_door(room):
    scene = room(
        fridge=(0, 0, 0, 0.7, 0.7, 1.8),
        jar=cube(0, 0.28, bottom=0.9),
        counter=(0, 0.9, 0, 0.7, 1, 0.9),
        mug=cube(0, 0.45, bottom=0.9),
    )
    assert scene.says("jar", "mug") == scene.says("mug", "jar") == []


def test_closeness_is_judged_against_size(room):
    assert room(block1=cube(0, 0, 0.04), block2=cube(0, 0.34, 0.04)).says("block1", "block2") == []
    assert room(box1=cube(0, 0, 0.6), box2=cube(0, 0.9, 0.6)).says("box1", "box2")[0] == "next_to"


def test_above_is_said_with_overlap_and_accepted_in_a_cone(room):
    table = (0, 0, 0, 1, 1, 0.75)
    assert "above" in room(table=table, lamp=cube(0, 0, 0.3, 1.6)).says("lamp", "table")
    askew = room(table=table, lamp=cube(0, 0.9, 0.3, 1.6))
    assert not {"above", "over"} & set(askew.says("lamp", "table"))
    assert askew.holds("lamp", "above", "table")
    assert not room(table=table, lamp=cube(0, 2, 0.3, 1.6)).holds("lamp", "above", "table")


def test_a_mug_is_not_described_as_above_the_bag_under_its_table(room):
    scene = room(table=(0, 0, 0, 1, 1, 0.75), mug=cube(0, 0, bottom=0.75), bag=cube(0, 0, 0.4))
    assert scene.says("mug", "bag") == scene.says("bag", "mug") == []


def test_between_holds_in_a_row_and_in_a_stack(room):
    row = room(a=cube(0, 0), b=cube(0, 0.2), c=cube(0, 0.4), d=cube(0.4, 0.2))
    assert row.between("b", "a", "c") == row.between("b", "c", "a") >= SPEAK
    assert max(row.between("a", "b", "c"), row.between("d", "a", "c")) < LISTEN
    assert row.between("a", "a", "c") == row.between("b", "a", "a") == 0
    stack = room(**{name: cube(0, 0, bottom=n / 10) for n, name in enumerate("abc")})
    assert stack.between("b", "a", "c") >= SPEAK
    assert stack.between("c", "a", "b") < LISTEN


def test_a_cabinet_is_not_in_front_of_the_next_in_its_row(room):
    first, second = (0, 0, 0, 0.5, 0.5, 0.8), (0.6, 0, 0, 0.5, 0.5, 0.8)
    assert "in_front_of" not in room(cabinet1=first, cabinet2=second).says("cabinet1", "cabinet2")
    assert "in_front_of" in room(box=first, cabinet=second).says("box", "cabinet")

"""Objects are in rooms, and relations stay within them."""

from dataclasses import replace

from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Room, Scene, SceneObject

ROOMS = (
    Room("west", "lounge", ((-3, -2), (0, -2), (0, 2), (-3, 2))),
    Room("east", "kitchen", ((0, -2), (3, -2), (3, 0), (1, 0), (1, 2), (0, 2))),
    Room("north", "hall", ((-3, 2), (3, 2), (3, 4), (-3, 4))),
)
SOFA = (-0.5, 0, 0, 0.9, 2, 0.8)
FRIDGE = (0.4, 0, 0, 0.7, 0.7, 1.8)


def divided(flat):
    flat.layout = Layout(replace(flat.layout.scene, rooms=ROOMS))
    return flat


def test_no_relation_holds_between_two_rooms(room):
    flat = room(sofa=SOFA, fridge=FRIDGE)
    assert flat.layout.room.tolist() == [-1, -1]
    assert flat.layout.room_at((0, 0, 0)) == -1
    assert flat.holds("sofa", "next_to", "fridge")
    assert divided(flat).layout.room.tolist() == [0, 1]
    assert len(flat.layout.targets) == 0


def test_a_point_is_in_the_smallest_outline_round_it():
    nook = Room("nook", "nook", ((-3, -2), (-2, -2), (-2, -1)))
    layout = Layout(Scene(rooms=(*ROOMS, nook)))
    points = [(-1, 0, 1), (2, -1, 0), (2, 1, 0), (0, 3, 0), (-2.1, -1.9, 0), (9, 9, 0)]
    assert [layout.room_at(point) for point in points] == [0, 1, -1, 2, 3, -1]


def test_a_held_thing_is_in_its_holders_room(room):
    flat = divided(
        room(
            floor=(-0.1, 0, -0.02, 6, 4, 0.02),
            table=(-0.2, 0, 0, 1, 1, 0.7),
            bowl=(0.15, 0, 0.7, 0.2, 0.2, 0.08),
            apple=(0.15, 0, 0.71, 0.07, 0.07, 0.07),
            bin=(0.6, 0, 0, 0.3, 0.3, 0.4),
        )
    )
    assert flat.layout.room.tolist() == [0, 0, 0, 0, 1]
    assert (flat.holder("bowl"), flat.holder("bin")) == ("table", "floor")


def test_a_thing_without_a_box_is_in_the_room_of_its_given_holder(room):
    scene = divided(room(fridge=FRIDGE)).layout.scene
    things = (*scene.objects, *(SceneObject(name, name) for name in ("egg", "box", "key")))
    given = (("egg", "in", "box"), ("box", "in", "fridge"))
    assert Layout(replace(scene, objects=things, relations=given)).room.tolist() == [1, 1, 1, -1]


def test_a_wall_or_a_door_belongs_to_the_rooms_that_it_bounds(room):
    flat = divided(
        room(
            wall=(0, 0, 0, 0.1, 4, 2.5),
            door=(0.01, 1.5, 0, 0.05, 0.9, 2),
            clock=(-0.06, 0, 1.5, 0.03, 0.3, 0.3),
            sofa=SOFA,
            fridge=(0.4, 0.5, 0, 0.7, 0.7, 1.8),
            bin=(0.3, 2.3, 0, 0.3, 0.3, 0.4),
        )
    )
    for thing in ("sofa", "fridge"):
        assert flat.holds(thing, "against", "wall")
        assert flat.holds(thing, "near", "door")
    assert flat.layout.room[flat.ids.index("clock")] == 0
    assert not flat.holds("bin", "near", "door")


def test_a_thing_in_no_room_keeps_its_relations(room):
    flat = divided(room(fridge=(0.6, 1, 0, 0.7, 0.7, 1.8), bin=(1.2, 1, 0, 0.3, 0.3, 0.4)))
    assert flat.layout.room.tolist() == [1, -1]
    assert flat.holds("bin", "next_to", "fridge")

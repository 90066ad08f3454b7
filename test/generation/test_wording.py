"""Among the true descriptions, the one that a person in the room would give."""

from dataclasses import replace

import pytest

from spatial_ref import Dialogue, Scene, Situation
from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.experiments.oddities import oddities
from spatial_ref.generation.costs import load_costs
from spatial_ref.generation.describer import Describer
from spatial_ref.generation.moves import Moves
from spatial_ref.generation.pruning import may_select
from spatial_ref.generation.search import search
from spatial_ref.lexicon.nouns import noun
from spatial_ref.live_descriptions import LiveDescriptions
from spatial_ref.meaning.comparisons.group import Reading
from spatial_ref.meaning.edges import Edge, Selector
from spatial_ref.scene.model import Room, Viewpoint
from spatial_ref.understanding.checking import sureness

MUG, CHAIR, DESK = [0.08, 0.08, 0.1], [0.45, 0.45, 0.9], [0.7, 1.2, 0.74]
DRAWER, LAMP = [0.6, 0.5, 0.2], [0.3, 0.3, 1.6]


def desk(name, x, y):
    return (name, [x, y, 0.37], DESK)


def chest(name, y, first):
    drawers = [(f"drawer_{first + n}", [0, y, 0.15 + 0.22 * n], DRAWER) for n in range(3)]
    return [(name, [0, y, 0.4], [0.65, 0.6, 0.8]), *drawers]


def test_the_holder_is_named_unasked_but_not_to_someone_who_has_just_spoken_of_it(kitchen):
    assert kitchen.describe("kettle_1").text == "the silver kettle on the counter"
    assert kitchen.describe("kettle_1", costs="plain").text == "the silver kettle"
    assert kitchen.describe("kettle_1", "gba").text == "the kettle"
    assert kitchen.describe("mug_2", among=["mug_1", "mug_2"]).text == "the blue mug"
    assert Dialogue(kitchen).hear("get the kettle").text.endswith(" the silver kettle.")


@pytest.mark.parametrize("name", ["table_1", "sink_1", "backpack_1"])
def test_nobody_volunteers_the_floor_or_what_a_fitting_is_built_into(kitchen, name):
    assert {fact[0] for fact in kitchen.describe(name).facts} == {name}


def test_a_part_is_named_by_its_whole_and_not_by_what_is_near(room):
    pot = ("pot", [0, 1.1, 0.15], [0.3] * 3)
    situation = room(*chest("dresser", 0.5, 0), *chest("nightstand", -0.5, 3), pot)
    assert situation.describe("drawer_2").text == "the top drawer of the dresser"
    assert situation.describe("drawer_4").text == "the middle drawer of the nightstand"


def test_a_thing_is_named_by_its_holder_and_not_by_its_height(room):
    toilet, roll = ("toilet", [0, 1, 0.4], [0.7, 0.4, 0.8]), [0.11, 0.11, 0.1]
    rolls = [("toilet paper_1", [0.2, 1, 0.85], roll), ("toilet paper_2", [0, 0, 0.05], roll)]
    assert room(toilet, *rolls).describe("toilet paper_1").text == "the toilet paper on the toilet"


def test_a_fitting_is_not_placed_by_a_trinket(room):
    racks = [(f"towel rack_{n}", [0, 3 * n, 1.2], [0.08, 0.6, 0.06]) for n in range(2)]
    pills = ("painkillers", [0, 0.4, 1.0], [0.1, 0.1, 0.12])
    assert "painkillers" not in room(*racks, pills, person=None).describe("towel rack_0").text


def test_what_is_farther_away_is_not_called_left(room):
    rugs = [("rug_1", [0, 0, 0.005], [1, 1, 0.01]), ("rug_2", [3, 1, 0.005], [1, 1, 0.01])]
    assert room(*rugs).describe("rug_2").text == "the rug farthest from you"


def test_things_beyond_a_wall_have_no_left(room):
    chairs = [("chair_1", [1, 1, 0.45], CHAIR), ("chair_2", [1, -1, 0.45], CHAIR)]
    assert room(*chairs).describe("chair_1").text == "the chair on the left"
    walled = room(*chairs, ("wall", [0, 0, 1.25], [0.1, 6, 2.5]))
    assert walled.describe("chair_1").text == "one of the chairs"


def test_a_landmark_is_not_given_a_second_side_where_other_words_will_do(room):
    mugs = [(f"mug_{n}", [0, y, 0.79], MUG) for n, y in enumerate((0.9, 0.6, -0.6, -0.9), start=1)]
    laptop = ("laptop", [0.2, 1.2, 0.84], [0.25, 0.35, 0.2])
    situation = room(desk("desk_1", 0, 0.8), desk("desk_2", 0, -0.8), *mugs, laptop)
    said = {name: situation.describe(name) for name in ("mug_2", "mug_3")}
    assert said["mug_2"].text == "the right-hand mug on the desk with the laptop on it"
    assert said["mug_3"].distinguishing  # nothing else tells the other desk
    assert [list(oddities(situation, each)) for each in said.values()] == [[], ["two sides"]]


def test_a_lamp_is_between_the_two_desks_and_never_next_to_a_desk(room):
    lamps = [("floor lamp_1", [0, 0, 0.8], LAMP), ("floor lamp_2", [4, 4, 0.8], LAMP)]
    situation = room(desk("desk_1", 0, 0.85), desk("desk_2", 0, -0.85), *lamps, person=None)
    said = situation.describe("floor lamp_1").text
    assert said == "the floor lamp between the two desks"
    assert situation.resolve(said).candidates == ("floor lamp_1",)


@pytest.mark.parametrize(
    ("label", "word"), [("book", "left-hand"), ("towel", "leftmost"), ("towel box", "leftmost")]
)
def test_left_hand_is_not_said_where_it_would_make_a_hand_towel(room, label, word):
    things = [(f"{label}_{n}", [0, y, 0.76], [0.3, 0.2, 0.04]) for n, y in ((1, 0.3), (2, -0.3))]
    others = [desk("desk", 0, 0), (f"{label}_3", [4, 0.6, 0.02], [0.3, 0.2, 0.04])]
    situation = room(*things, *others)
    found = situation.describe(f"{label}_1")
    assert found.text == f"the {word} {label} on the desk"
    assert situation.resolve(found.text).status == "unique"


def test_a_leg_is_of_its_table(room):
    top = ("table", [0, 0, 0.78], [1, 1, 0.06])
    situation = room(top, ("leg", [0.4, 0.4, 0.385], [0.08, 0.08, 0.77]))
    assert situation.describe("leg").text == "the leg of the table"
    assert situation.resolve("the leg of the table").status == "unique"


def test_like_chairs_are_located_in_different_words(room):
    seats = [(x, y) for x in (-0.6, 0.6) for y in (0.6, 0, -0.6)]
    chairs = [(f"chair_{n}", [x, y, 0.45], CHAIR) for n, (x, y) in enumerate(seats)]
    situation = room(("table", [0, 0, 0.37], [1, 2, 0.74]), *chairs)
    assert len({situation.locate(name).text for name, *_ in chairs}) == len(chairs)
    assert "chair" not in situation.locate("table").text


def test_a_drawer_is_located_by_its_whole_and_its_place_there(room):
    situation = room(*chest("dresser", 0.35, 0), *chest("nightstand", -0.35, 3), person=None)
    found = situation.locate("drawer_2")
    assert found.text == "The drawer is in the dresser. It is the top one."
    assert found.place == "in the dresser"


def test_a_held_thing_is_named_as_such_and_is_no_landmark(kitchen):
    objects = (replace(x, held=x.id == "mug_1") for x in kitchen.scene.objects)
    situation = Situation(replace(kitchen.scene, objects=tuple(objects)))
    said = situation.describe("mug_1").text
    assert said == "the red mug that is in my gripper"
    for text in (said, "the mug you are holding", "the thing in your hand"):
        assert situation.resolve(text).candidates == ("mug_1",)
    assert "mug_1" not in {fact[0] for fact in situation.locate("laptop_1").facts}


def test_of_equally_cheap_descriptions_the_surest_is_said():
    objects = [
        {"id": name, "type": "mug", "position": [0, y, z], "size": MUG}
        for name, y, z in (("a", 0.3, 1.5), ("b", -0.3, 1))
    ]
    graph = Situation(
        Scene.from_dict({"objects": objects, "person": {"position": [-2, 0, 1.6]}})
    ).domain

    def said(side, sure_of):
        costs = replace(load_costs({"type": 0, "height": 1, "side": side}), tie=0.05)
        moves = Moves(
            graph, costs, sureness=lambda x: 0.5 + 0.4 * (x.comparisons[0].name == sure_of)
        )
        return Describer(graph).describe(moves, 0).text

    assert said(1.04, "upper") == said(1.06, "left") == "the upper mug"
    assert said(1.04, "left") == "the mug on the left"


def test_the_listener_is_on_the_whole_surer_of_what_it_has_checked():
    gains = []
    for seed in range(6):
        situation = Situation(furnished_room(80, seed))
        unchecked = replace(situation.costs, tie=0)
        for each in situation.describe_all():
            if (other := situation.describe(each.id, costs=unchecked).text) != each.text:
                sure = [situation.resolve(text).confidence for text in (each.text, other)]
                gains.append(sure[0] - sure[1])
    assert gains and sum(gains) > 0


def test_a_description_does_not_depend_on_those_made_before_it():
    scene = furnished_room(70, seed=5)
    backwards = Situation(scene)
    said = [backwards.describe(item.id) for item in reversed(scene.objects)]
    assert said[::-1] == Situation(scene).describe_all()


def test_saying_all_that_is_free_at_once_gives_what_the_search_gives(monkeypatch):
    situation = Situation(furnished_room(70, seed=6))
    moves = situation.moves(situation.costs)
    quick = [search(moves, index).subgraph.entity() for index in range(70)]
    monkeypatch.setitem(vars(moves.costs), "says_more_of_landmarks", True)
    assert quick == [search(moves, index).subgraph.entity() for index in range(70)]


@pytest.mark.parametrize("who", ["person", "robot"])
def test_the_listener_checks_words_that_take_a_partys_own_sides(who):
    scene = furnished_room(60, seed=2)
    views = {"person": None, who: Viewpoint((2, 2, 1.4), 0.0)}
    situation = Situation(replace(scene, **views))
    moves = situation.moves(load_costs({"type": 0, "side": 1, "distance": 2}))
    found = (search(moves, index) for index in range(60))
    said = [each.subgraph.entity() for each in found if each.matches.bit_count() == 1]
    sided = [x for x in said if any("_" in each.name for each in x.comparisons)]
    assert sided and all(sureness(situation.listener, each) > 0 for each in sided)


def test_a_remembered_person_was_not_on_the_floor(room):
    person = ("person", [0, 0, 0.85], [0.3, 0.5, 1.7], {"remembered": True})
    situation = room(("floor", [0, 0, -0.05], [8, 8, 0.1]), person)
    assert situation.describe("person").text == "the person"


def test_several_held_things_are_told_from_their_like_by_being_held(room):
    mugs = [(f"mug_{n}", [0, 0, 1], MUG, {"held": True}) for n in (1, 2)]
    situation = room(*mugs, desk("desk", 2, 0), ("mug_3", [2, 0, 0.79], MUG))
    said = situation.describe_set(["mug_1", "mug_2"]).text
    assert said == "the two mugs that are in my gripper"
    assert set(situation.interpret(f"wash {said}").steps[0].objects) == {"mug_1", "mug_2"}
    assert situation.describe("mug_1").text == "one of the mugs that are in my gripper"


def test_held_scissors_are_in_the_gripper(room):
    situation = room(("scissors", [0, 0, 1], MUG, {"held": True}), ("mug", [1, 0, 1], MUG))
    said = situation.describe("scissors").text
    assert said == "the scissors that are in my gripper"
    assert situation.resolve(said).candidates == ("scissors",)


def test_what_is_grasped_in_a_fridge_is_only_in_the_gripper(room):
    situation = room(
        ("fridge", [0, 0, 0.9], [0.7, 0.7, 1.8]), ("mug", [0, 0, 1], MUG, {"held": True})
    )
    assert situation.describe("mug").text == "the mug that is in my gripper"
    assert situation.locate("mug").facts == (("mug", "type", "mug"),)


def test_a_thing_that_is_picked_up_loses_its_description_at_once(room):
    before = room(("mug_1", [0, 0.3, 1], MUG), ("mug_2", [0, -0.3, 1], MUG))
    first, second = before.scene.objects
    after = Situation(replace(before.scene, objects=(replace(first, held=True), second)))
    live = LiveDescriptions(after, LiveDescriptions(before))
    assert live.descriptions[0].text == "the mug that is in my gripper"


def test_a_landmark_of_the_same_kind_takes_no_word_that_could_be_the_targets(room):
    seats = [(0, 0.6), (0.5, 0.6), (0, 0), (0.5, 0)]
    graph = room(*((f"chair_{n}", [x, y, 0.45], CHAIR) for n, (x, y) in enumerate(seats))).domain
    start, *_ = Moves(graph, load_costs("rooms")).start(0, graph.everything)
    pair = start.with_relation(0, Edge("relation", "next_to", (2,)), typed=True)
    left, right = (Reading(Selector(name), 15, 15) for name in ("leftmost", "rightmost"))
    assert list(may_select(pair.with_selector(1, right), 0, [left, right], False)) == [left]
    trailing = Reading(Selector("nearest_me"), 15, 15)
    assert list(may_select(pair, 1, [left, trailing], False)) == [left]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("has_rooms", [False, True])
def test_a_location_has_the_place_and_the_facts_that_its_text_has(seed, has_rooms):
    halves = [
        Room(name, name, ((x, -20), (x + 20, -20), (x + 20, 20), (x, 20)))
        for name, x in (("kitchen", -18), ("study", 2))
    ]
    scene = replace(furnished_room(60, seed), rooms=tuple(halves) * has_rooms)
    situation = Situation(scene)
    for item in scene.objects:
        found = situation.locate(item.id)
        if f" {found.place}." not in found.text:  # its description stands for the place
            assert not has_rooms
            said = situation.describe(item.id).facts
            assert all(noun(x).name in found.text for _, key, x in said if key == "type")
            continue
        named = [value for _, key, value in found.facts if key in ("type", "room")]
        assert all(noun(each).name in found.text for each in named)
        assert sum(found.text.count(x.id) for x in halves) == has_rooms
        assert sum(key == "room" for _, key, _ in found.facts) == has_rooms


def test_like_things_on_one_holder_are_told_apart_though_the_room_is_said(room):
    mugs = [(f"mug_{n}", [0, y, 0.79], MUG) for n, y in enumerate((-0.4, 0.4))]
    laptop = ("laptop", [0, -0.2, 0.84], [0.25, 0.25, 0.2])
    scene = room(desk("desk", 0, 0), *mugs, laptop, person=None).scene
    study = Room("study", "study", ((-3, -3), (3, -3), (3, 3), (-3, 3)))
    found = Situation(replace(scene, rooms=(study,))).locate("mug_0")
    assert (
        found.text == "The mug is on the desk, in the study. It is the one closest to the laptop."
    )


def test_the_top_of_a_tall_pile_is_located_on_what_the_pile_is_on(room):
    books = [(f"book_{n}", [0, 0, 0.755 + 0.03 * n], [0.2, 0.15, 0.03]) for n in range(6)]
    situation = room(desk("desk", 0, 0), *books)
    assert situation.locate("book_5").text == "The top book is on the desk."
    assert situation.holds("book_5", "on", "desk")


@pytest.mark.parametrize("level", ["bottom", "middle", "top"])
def test_the_same_drawer_of_two_stacks_is_heard_as_it_is_said(level):
    objects = [
        {"id": f"{name}_{y}", "type": "drawer", "position": [2, y, z + y / 4], "size": DRAWER}
        for y in (0, 2)
        for name, z in (("bottom", 0.2), ("middle", 0.42), ("top", 0.64))
    ]
    situation = Situation(Scene.from_dict({"objects": objects}))
    pair = (f"{level}_0", f"{level}_2")
    said = situation.describe_set(pair).text
    assert said == f"the two {level} drawers"
    found = situation.interpret(f"open {said}")
    assert (found.status, found.steps[0].objects) == ("unique", pair)

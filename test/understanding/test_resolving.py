from dataclasses import replace

import pytest

from spatial_ref import Scene, Situation, SpatialRefError

MEANT = {
    "could you grab the blue mug for me please": "mug_2",
    "can I have the blue mug": "mug_2",
    "um yeah so like the uh red mug thats on the table": "mug_1",
    "THE BLUE MUG!!!": "mug_2",
    "teh bleu mgu": "mug_2",
    "the labtop": "laptop_1",
    "mug_3": "mug_3",
    "the cup next to the computer": "mug_1",
    "the fruit in the bowl": "apple_1",
    "the container with the apple inside": "bowl_1",
    "the mug farthest away from me": "mug_3",
    "the second drawer from the bottom": "drawer_2",
    "the last drawer": "drawer_3",
    "the drawer between the other two": "drawer_2",
    "the drawer directly under the top one": "drawer_2",
    "the mug between the laptop and the bowl": "mug_1",
    "the bowl that the apple is in": "bowl_1",
    "turn on the lamp": "lamp_1",
    "sit on the green chair": "chair_3",
    "Find the kettle. There's a mug next to it. That's the one I want.": "mug_3",
    "the laptop has a mug beside it, bring me that mug": "mug_1",
    "the red mug, no, the blue one": "mug_2",
    "put the blue mug in the sink": "mug_2",
    "move the mug next to the laptop to the sink": "mug_1",
    "the mug that is not red": "mug_2",
    "the mug that isn't on the table": "mug_3",
    "the mug that is neither blue nor on the table": "mug_3",
    "the non-blue mug on the table": "mug_1",
    "the apple outside the bowl": "apple_2",
    "don't take the apple in the bowl, take the other": "apple_2",
    "the biggest thing on the table": "laptop_1",
    "the mug closest to me": "mug_2",
    "the blue or green mug": "mug_2",
    "the blue, green or yellow mug": "mug_2",
    "why don't you grab the blue mug": "mug_2",
}


# The robot may ask about these, but the right object comes first.
LIKELIEST = {
    "the chair on the other side of the table": "chair_3",
    "there is a mug on the table it's red grab it": "mug_1",
}


@pytest.mark.parametrize("text", LIKELIEST)
def test_looser_wording_ranks_the_object_first(kitchen, text):
    assert kitchen.resolve(text).candidates[0] == LIKELIEST[text]


@pytest.mark.parametrize("text", ["bring me the white ball", "what's the plan"])
def test_a_thing_that_is_absent_is_never_settled(kitchen, text):
    assert kitchen.resolve(text).status != "unique"
    assert kitchen.interpret(text).status != "unique"


@pytest.mark.parametrize("text", MEANT)
def test_free_wording_finds_the_object(kitchen, text):
    found = kitchen.resolve(text)
    assert (found.status, found.candidates) == ("unique", (MEANT[text],))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the green block that is all by itself", "green_1"),
        ("the green block that is not touching anything", "green_1"),
        ("the red block next to the blue", "red_1"),
        ("the red block touching a blue one", "red_1"),
        ("the red block that doesn't touch a blue one", "red_2"),
        ("the green block in the middle of the row of three", "green_3"),
        ("the green block closest to you", "green_1"),
        ("the second green block from my left", "green_3"),
        ("there are two yellow blocks. take the one on your left", "yellow_2"),
        ("there are two yellow blocks. take the one on my left", "yellow_1"),
        ("starting from my right, take the second green block", "green_4"),
        ("the red block among the yellow ones", "red_2"),
        ("the red block wedged between two yellow ones", "red_2"),
        ("the red cube between the yellow cubes", "red_2"),
    ],
)
def test_arrangements_are_understood(blocks, text, meant):
    table = blocks(
        "rb.........g",
        "............",
        "............",
        "......y.r.y.",
        "............",
        "............",
        "ggg.........",
    )
    found = table.resolve(text)
    assert (found.status, found.candidates[0]) == ("unique", meant)


@pytest.mark.parametrize("text", ["the left red block", "the red block left of the blue block"])
def test_a_bare_left_is_asked_about_only_where_the_two_views_disagree(blocks, text):
    facing = blocks("r.b.r").resolve(text)
    assert (facing.status, set(facing.candidates)) == ("ambiguous", {"red_1", "red_2"})
    alone = blocks("r.b.r", robot=False).resolve(text)
    assert (alone.status, alone.candidates[0]) == ("unique", "red_1")


def test_words_that_are_plainly_true_of_two_objects_settle_neither(blocks):
    table = blocks("r..rb", robot=False)
    assert table.resolve("the red block left of the blue block").candidates == ("red_2", "red_1")
    assert table.resolve("the red block left of the blue block").status == "ambiguous"


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("the red block directly left of", "red_2"),
        ("the red block just left of", "red_2"),
        ("the second red block left of", "red_1"),
    ],
)
def test_things_are_counted_from_their_landmark(blocks, words, meant):
    found = blocks("r..rb", robot=False).resolve(f"{words} the blue block")
    assert (found.status, found.candidates) == ("unique", (meant,))


def test_a_superlative_needs_a_visible_lead(kitchen):
    found = kitchen.resolve("the gray chair closest to me")
    assert (found.status, set(found.candidates)) == ("ambiguous", {"chair_1", "chair_2"})


def test_the_thing_most_squarely_in_a_direction_comes_first(blocks):
    table = blocks("...r", "r...", "....", "...b", robot=False)
    assert table.resolve("the red block behind the blue block").candidates[0] == "red_1"


def test_a_destination_does_not_choose_the_object(kitchen):
    for text in (
        "bring the apple to the sink",
        "put the apple in the bowl",
        "give the apple to me",
    ):
        found = kitchen.resolve(text)
        assert (found.status, set(found.candidates)) == ("ambiguous", {"apple_1", "apple_2"})


@pytest.mark.parametrize("word", ["flurbish", "wooden", "clean", "unknown"])
def test_an_unknown_word_is_reported_and_costs_the_certainty(kitchen, word):
    found = kitchen.resolve(f"the {word} laptop")
    assert (found.status, found.candidates) == ("ambiguous", ("laptop_1",))
    assert found.unknown_words == (word,)
    assert found.confidence < kitchen.resolve("the laptop").confidence


@pytest.mark.parametrize(
    "denial",
    ["is not", "isn't", "isnt", "is nto", "is nt", "is hardly", "is anything but", "is unlike"],
)
def test_no_way_of_saying_not_picks_the_opposite(kitchen, denial):
    found = kitchen.resolve(f"the mug that {denial} blue")
    assert (found.status, found.candidates[:1]) != ("unique", ("mug_2",))


@pytest.mark.parametrize(
    "text",
    [
        "don't take the laptop",
        "dnot take the laptop",
        "do not, under any circumstances, take the laptop",
        "I told you not to take the laptop",
        "I'd rather not have the laptop",
        "the laptop is off limits",
        "the laptop is not the one",
        "the laptop? no thanks",
        "leave the laptop where it is",
        "be careful with the laptop",
        "it's not the laptop",
        "not the laptop",
        "no laptop",
        "",
        "?!",
        "nice weather today",
        "I have a pain in my back",
        "it is raining",
        "get it",
        "the second one",
    ],
)
def test_prohibitions_and_talk_that_names_nothing_have_no_candidates(kitchen, text):
    found = kitchen.resolve(text)
    assert (found.status, found.candidates) == ("not_understood", ())


@pytest.mark.parametrize(
    "text", ["the green mug", "the unicorn", "the unicorn on the table", "the mug in the fridge"]
)
def test_what_is_not_there_does_not_match(kitchen, text):
    found = kitchen.resolve(text)
    assert (found.status, found.candidates) == ("no_match", ())


def test_a_landmark_that_is_not_there_rules_nothing_out_and_settles_nothing(kitchen):
    found = kitchen.resolve("the mug on the sofa")
    assert (found.status, set(found.candidates)) == ("ambiguous", {"mug_1", "mug_2", "mug_3"})


def test_a_floor_that_the_scene_leaves_out_holds_what_nothing_else_does(kitchen):
    kept = tuple(item for item in kitchen.scene.objects if item.id != "floor")
    floorless = Situation(replace(kitchen.scene, objects=kept))
    assert floorless.resolve("the backpack on the floor").candidates == ("backpack_1",)
    assert floorless.resolve("the laptop on the floor").status == "no_match"


def test_a_plural_has_all_as_candidates_and_settles_none(kitchen):
    found = kitchen.resolve("the red mugs")
    assert (found.status, set(found.candidates)) == ("ambiguous", {"mug_1", "mug_3"})


def test_a_listener_draws_the_converse_of_a_given_relation():
    objects = [{"id": name, "type": name.rstrip("12")} for name in ("cube1", "cube2", "ball")]
    scene = Scene.from_dict({"objects": objects, "relations": [["ball", "on", "cube2"]]})
    assert Situation(scene).resolve("the cube under the ball").candidates == ("cube2",)


def test_an_utterance_must_be_text(kitchen):
    with pytest.raises(SpatialRefError, match="must be text"):
        kitchen.resolve(None)

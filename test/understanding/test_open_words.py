"""People's own nouns, slips of a recogniser, and landmarks that have no box."""

import pytest

from spatial_ref import Scene, Situation

SMALL = [0.08, 0.08, 0.1]


@pytest.fixture(scope="module")
def bathroom(arranged):
    return arranged(
        ("sink", [0, 0, 0.4], [0.5, 0.8, 0.8]),
        ("soap", [0, 0.3, 0.82], [0.08, 0.05, 0.04]),
        ("toilet", [0, -1.2, 0.4], [0.7, 0.4, 0.8]),
        ("towel", [0.2, 1.2, 1.2], [0.05, 0.4, 0.6]),
    )


@pytest.fixture(scope="module")
def bedsit(arranged):
    burner, knob = [0.2, 0.2, 0.02], [0.04] * 3
    return arranged(
        ("tv_stand", [0, 2, 0.25], [0.4, 1.2, 0.5]),
        ("television", [0, 2, 0.8], [0.1, 1, 0.6]),
        ("sofa", [-2.5, 2, 0.4], [0.9, 2, 0.8]),
        ("stove", [0, -1, 0.45], [0.6, 0.9, 0.9]),
        ("stove_burner_1", [0.1, -0.8, 0.91], burner),
        ("stove_burner_2", [0.1, -1.2, 0.91], burner),
        ("pot", [0.1, -1.2, 0.995], [0.2, 0.2, 0.15]),
        ("stove_knob_1", [-0.27, -0.6, 0.92], knob),
        ("stove_knob_2", [-0.27, -1.4, 0.92], knob),
    )


@pytest.mark.parametrize(
    ("text", "meant", "unseen"),
    [
        ("the soap near the shower", "soap", "shower"),
        ("the towel by the door", "towel", "door"),
        ("bring me the towel next to the bathtub", "towel", "bathtub"),
    ],
)
def test_a_landmark_with_no_box_is_set_aside_and_said_to_be(
    bathroom, last_reply, text, meant, unseen
):
    assert bathroom.resolve(text).candidates == (meant,)
    reply = last_reply(bathroom, text)
    assert reply.kind == "question" and f"I can't see a {unseen}" in reply.text
    assert last_reply(bathroom, f"{text} | yes").referent == meant


@pytest.mark.parametrize(
    "text",
    ["the toothbrush on the sink", "the hair dryer near the towel", "get the duck by the soap"],
)
def test_a_thing_that_is_absent_is_not_replaced_by_its_landmark(bathroom, text):
    found = bathroom.resolve(text)
    assert (found.status, found.candidates) == ("no_match", ())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the thing the telly is sitting on", "tv_stand"),
        ("the unit under the TV", "tv_stand"),
        ("the ring that the pot is on", "stove_burner_2"),
        ("the saucepan on the hob", "pot"),
        ("the cooker knob farthest from me", "stove_knob_2"),
        ("the settee", "sofa"),
    ],
)
def test_a_thing_answers_to_what_people_call_it(bedsit, text, meant):
    assert bedsit.resolve(text).candidates[:1] == (meant,)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the thing I use to boil water", "kettle_1"),
        ("something to read", "book_1"),
        ("the thing that tells the time", "clock_1"),
    ],
)
def test_a_thing_answers_to_its_use(kitchen, text, meant):
    assert kitchen.resolve(text).candidates[:1] == (meant,)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the blew mug", "mug_2"),
        ("the read mug on the counter", "mug_3"),
        ("mug three", "mug_3"),
        ("chair two", "chair_2"),
    ],
)
def test_a_recognisers_spelling_is_understood(kitchen, text, meant):
    assert kitchen.resolve(text).candidates[:1] == (meant,)


@pytest.mark.parametrize("text", ["bring me the bridge", "bring me the rug", "get the cattle"])
def test_a_real_word_is_not_taken_for_one_that_it_rhymes_with(kitchen, last_reply, text):
    assert kitchen.resolve(text).status != "unique"
    assert last_reply(kitchen, text).kind in ("question", "refusal")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("facing the counter, the mug on the right", "mug_2"),
        ("facing the counter, the left mug", "mug_1"),
        ("from your side, the mug on the right", "mug_1"),
    ],
)
def test_a_stated_view_decides(arranged, text, meant):
    situation = arranged(
        ("counter", [0, 0, 0.45], [0.6, 2, 0.9]),
        ("mug_1", [0, 0.4, 0.95], SMALL),
        ("mug_2", [0, -0.4, 0.95], SMALL),
        robot={"position": [2, 0, 1.2], "yaw": 3.14},
    )
    found = situation.resolve(text)
    assert (found.status, found.candidates) == ("unique", (meant,))


@pytest.mark.parametrize(
    "text",
    ["the chair on my left", "the leftmost chair from my side", "the left chair as I see it"],
)
def test_a_speaker_can_claim_the_view(kitchen, text):
    found = kitchen.resolve(text)
    assert (found.status, found.candidates) == ("unique", ("chair_1",))


def labelled(*labels):
    objects = [{"id": f"n{n}", "type": label} for n, label in enumerate(labels)]
    return Situation(Scene.from_dict({"objects": objects}))


@pytest.mark.parametrize(
    ("label", "spoken", "names"),
    [
        ("sofa/couch/lounge", "sofa", ["couch", "lounge"]),
        ("wallet/purse", "wallet", ["purse"]),
        ("orange_(fruit)", "orange", ["fruit"]),
        ("bow_(weapon)", "bow", []),
        ("laptop_computer", "laptop", ["computer", "laptop computer"]),
        ("a mug", "mug", ["cup"]),
        ("an apple", "apple", []),
        ("ChairA_01_001", "chair", []),
        ("CoffeeTable_01_001", "coffee table", ["table"]),
    ],
)
def test_one_name_of_a_label_is_spoken_and_all_are_understood(label, spoken, names):
    situation = labelled(label, "lamp")
    assert situation.describe("n0").text == f"the {spoken}"
    for name in (spoken, *names):
        found = situation.resolve(f"the {name}")
        assert (found.status, found.candidates) == ("unique", ("n0",)), name


@pytest.mark.parametrize(
    ("text", "meant"),
    [("the white mug", "n0"), ("the ceramic mug", "n0"), ("the red mug", "n1")],
)
def test_a_caption_gives_a_thing_its_colour_and_material(text, meant):
    situation = labelled("a white ceramic coffee mug on a table", "a red plastic mug")
    found = situation.resolve(text)
    assert (found.status, found.candidates) == ("unique", (meant,))
    assert situation.resolve("the table").status != "unique"


@pytest.mark.parametrize(
    ("label", "plural"),
    [
        ("pocketknife", "pocketknives"),
        ("air conditioner", "air conditioners"),
        ("bookshelf", "bookshelves"),
    ],
)
def test_plurals_are_spoken_and_understood(last_reply, label, plural):
    situation = labelled(label, label, "lamp")
    assert situation.describe_set(["n0", "n1"]).text == f"the two {plural}"
    assert f"two {plural}" in last_reply(situation, f"how many {plural} are there?").text


@pytest.mark.parametrize(("label", "kind"), [("cola", "drink"), ("pear", "fruit")])
def test_a_label_answers_to_its_kind(label, kind):
    found = labelled(label, "lamp").resolve(f"the {kind}")
    assert (found.status, found.candidates) == ("unique", ("n0",))

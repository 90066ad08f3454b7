import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spatial_ref.lexicon.labels import label_text
from spatial_ref.lexicon.nouns import (
    LabelIndex,
    is_room,
    label_names,
    label_properties,
    noun,
    noun_fit,
)

NAMES = {
    "sofa/couch/lounge": ("sofa", "couch", "lounge"),
    "Moniter/TV": ("tv", "moniter"),
    "Cutting/chopping Board": ("cutting board", "chopping board"),
    "cup or mug": ("cup", "mug"),
    "sofa couch": ("sofa", "couch"),
    "n02747177 ashcan, trash can": ("garbage can", "trash can"),
    "notebook, notebook computer": ("notebook computer", "notebook"),
    "orange_(fruit)": ("orange",),
    "tape_(sticky_cloth_or_paper)": ("tape",),
    "monitor_(computer_equipment) computer_monitor": ("monitor", "computer monitor"),
    "laptop_computer": ("laptop",),
    "cellular_telephone": ("cell phone",),
    "chair.n.01": ("chair",),
    "a mug": ("mug",),
    "a t-shirt": ("t-shirt",),
    "a photo of a dog.": ("dog",),
    "a man sitting on a chair": ("man",),
    "ChairA_01_001": ("chair",),
    "aws_robomaker_residential_SofaC_01_001": ("sofa",),
    "aws_robomaker_warehouse_ClutteringA_01_017": ("cluttering",),
    "model://coke_can": ("coke can",),
    "Mug(Clone)": ("mug",),
}


@pytest.mark.parametrize(("label", "names"), NAMES.items())
def test_a_label_gives_names_and_each_is_understood(label, names):
    assert label_names(label) == label_names(label_text(label)) == names
    assert noun(label).name.lower() == names[0]
    for name in names:
        assert noun_fit(name, label) == 1
        assert LabelIndex([label]).candidates(name) == {label}


@pytest.mark.parametrize(
    "label",
    [
        "on/off switch",
        "salt and pepper",
        "no parking sign",
        "red wine",
        "orange juice",
        "glass",
        "cup with lid",
        "class 7",
        "bath_towel",
        "iced_tea",
        "cheezit",
        "brown sugar",
        "walk in closet",
        "plug in heater",
        "trick or treat bag",
        "vitamin c",
        "golden retriever",
        "model train",
        "glass bottle",
        "hot dog",
    ],
)
def test_what_only_looks_like_a_list_or_caption_stays_whole(label):
    assert label_names(label) == (label.replace("_", " ").replace("/", " "),)
    assert label_properties(label) == ()


@pytest.mark.parametrize(
    ("label", "name", "properties"),
    [
        (
            "a white ceramic coffee mug on a table",
            "coffee mug",
            [("color", "white"), ("material", "ceramic")],
        ),
        ("a red, round apple", "apple", [("color", "red"), ("shape", "round")]),
        ("DarkGreyMug_2", "mug", [("color", "dark gray")]),
        ("mug (red)", "mug", [("color", "red")]),
        ("a mug, white", "mug", [("color", "white")]),
        ("a white wine glass", "white wine glass", []),
        ("a paper towel", "paper towel", []),
    ],
)
def test_properties_are_taken_out_of_the_name(label, name, properties):
    assert (noun(label).name, list(label_properties(label))) == (name, properties)


@pytest.mark.parametrize(
    ("word", "label", "fit"),
    [
        ("settee", "sofa/couch/lounge", 1),
        ("living room", "sofa/couch/lounge", 0),
        ("shelf", "Cabinet/shelf", 1),
        ("food", "date_(fruit)", 0.8),
        ("drink", "pop_(soda)", 0.8),
        ("paper", "tape_(sticky_cloth_or_paper)", 0),
        ("table", "a mug on a table", 0),
        ("drink", "cola", 0.8),
        ("telly", "Television", 1),
        ("loo roll", "ToiletPaper", 1),
        ("sitting room", "LivingRoom", 1),
        ("room", "kitchen", 0.8),
        ("bathroom", "bathtub", 0),
        ("bedroom", "bed", 0),
    ],
)
def test_fits(word, label, fit):
    assert noun_fit(word, label) == fit


def test_plurals_of_compounds():
    labels = ["pocketknife", "air conditioner", "jellyfish", "snowman", "ottoman", "conditioner"]
    assert [noun(label).plural for label in labels] == [
        "pocketknives",
        "air conditioners",
        "jellyfish",
        "snowmen",
        "ottomans",
        "bottles of conditioner",
    ]


def test_rooms_are_told_from_things():
    rooms = ["room", "Kitchen", "lounge", "corridor", "master bedroom", "bedroom_2", "bedrooms"]
    things = ["bath", "mushroom", "broom", "kitchen table", "room divider", "sofa/couch/lounge"]
    assert [word for word in rooms + things if is_room(word)] == rooms


PARTS = ["a ", "red ", "mug", "sofa", " on ", " or ", " and ", "/", ",", "(", ")", "_01", " ", "B"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=7).map("".join))
def test_any_mixture_has_a_name_that_fits_it(label):
    assert noun(label).name and noun_fit(noun(label).name, label) == 1

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spatial_ref import load_scene
from spatial_ref.lexicon.labels import label_words, spelling_key
from spatial_ref.lexicon.nouns import LabelIndex, indefinite_article, known_nouns, noun, noun_fit
from spatial_ref.lexicon.vocabulary import entry, spoken_name
from spatial_ref.resources import shipped_yaml


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("CoffeeTable", "coffee table"),
        (" coffee_table ", "coffee table"),
        ("COFFEE-TABLE", "coffee table"),
        ("TVStand", "tv stand"),
        ("CaféÉclair", "café éclair"),
        ("coffeetable", "coffeetable"),
    ],
)
def test_label_words_change_only_case_and_separators(label, words):
    assert label_words(label) == words


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("coffeetable", "coffee table"),
        ("arm chair", "armchair"),
        ("cpuscreen", "monitor"),
        ("tv", "TV"),
        ("couch", "couch"),
        ("025_mug", "mug"),
        ("065-a_cups", "cups"),
        ("052_extra_large_clamp", "extra large clamp"),
        ("mug_2", "mug"),
        ("Chair.001", "chair"),
        ("bowl3", "bowl"),
        ("kitchenchair", "kitchen chair"),
        ("usbcable", "USB cable"),
        ("CAFÉ_TABLE", "café table"),
        ("penguin", "penguin"),
        ("class_7", "class 7"),
        ("56", "object 56"),
        ("__", "object"),
    ],
)
def test_a_label_is_spoken_as_a_person_would(label, name):
    assert noun(label).name == name


@pytest.mark.parametrize(
    ("label", "plural"),
    [
        ("box", "boxes"),
        ("battery", "batteries"),
        ("tray", "trays"),
        ("bread knife", "bread knives"),
        ("human", "people"),
        ("barsoap", "bars of soap"),
        ("toilet paper", "rolls of toilet paper"),
        ("scissors", "scissors"),
    ],
)
def test_plurals(label, plural):
    assert noun(label).plural == plural


def test_grammatical_number_is_known_for_listed_and_unlisted_nouns():
    plural = ["scissors", "garden scissors", "curtains", "kitchencabinets", "secateurs", "dice"]
    singular = ["glass", "thermos", "cactus", "bus", "pile of clothes", "fish", "atlas"]
    assert [label for label in plural + singular if noun(label).plural_only] == plural
    assert noun("bread").mass and noun("olive oil").mass
    assert not noun("bar of soap").mass and not noun("paper tray").mass


@pytest.mark.parametrize(
    ("label", "unit", "units"),
    [("scissors", "pair", "pairs"), ("bread", "loaf", "loaves"), ("blinds", "set", "sets")],
)
def test_what_cannot_be_counted_has_a_unit_that_means_the_same(label, unit, units):
    assert (noun(label).unit, noun(label).units) == (unit, units)
    assert noun_fit(f"{unit} of {label}", label) == noun_fit(f"{units} of {label}", label) == 1
    assert noun("mug").unit == ""


@pytest.mark.parametrize(
    ("word", "label", "fit"),
    [
        ("couch", "sofa", 1),
        ("cafe table", "Café_Table", 1),
        ("table", "CoffeeTable", 0.8),
        ("furniture", "armchair", 0.8),
        ("couch", "leather sofa", 0.8),
        ("capacitor", "flux capacitor", 0.8),
        ("bag", "bag of apples", 0.8),
        ("banana", "bananas", 0.8),
        ("mug", "cup", 0.5),
        ("cup", "mug", 0.5),
        ("cup", "tin mug", 0.5),
        ("box", "cube", 0.5),
        ("coffee table", "side table", 0),
        ("towel", "towel holder", 0),
        ("sink", "sink basin", 0),
        ("toilet", "toilet paper", 0),
        ("block", "knife block", 0),
        ("apple", "bag of apples", 0),
        ("class 7", "class_8", 0),
    ],
)
def test_a_word_fits_what_a_person_could_mean_by_it(word, label, fit):
    assert noun_fit(word, label) == fit


@pytest.mark.parametrize(
    "phrase",
    [
        "an apple",
        "a mug",
        "a utensil",
        "an umbrella",
        "an hourglass",
        "a USB stick",
        "an LED",
        "a TV",
        "an x ray",
        "an éclair",
        "an 8 ball",
        "a 3D printer",
        "a one way sign",
    ],
)
def test_the_article_follows_the_sound(phrase):
    article, words = phrase.split(" ", 1)
    assert indefinite_article(words) == article


def test_the_noun_file_is_consistent():
    lines = [
        line for topic in shipped_yaml("lexicon/nouns.yaml").values() for line in topic.splitlines()
    ]
    spellings = [
        spelling_key(name)
        for line in lines
        for name in line.split("<")[0].split("~")[0].replace("=", ",").split(",")
    ]
    assert sorted(spellings) == sorted(set(spellings))
    assert all(map(spoken_name, spellings))
    for name in known_nouns():
        assert noun(name).name == name
        listed = entry(spelling_key(name))
        for neighbour in (*listed.kinds, *listed.confusable):
            assert noun(neighbour).name in known_nouns() or noun(neighbour).plural_only, name
            assert noun_fit(neighbour, name) > 0


LABEL_PARTS = st.sampled_from([*known_nouns()[::9], "s", "2", "007", "_", " ", " of ", "big", "é"])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(LABEL_PARTS, max_size=5).map("".join) | st.text(max_size=12))
def test_any_label_has_a_name_that_leads_back_to_it(label):
    found = noun(label)
    assert found.name and noun(found.name) == found
    assert noun_fit(found.name, label) == 1


def test_every_label_of_the_public_scenes_ends_in_a_known_noun(data_dir):
    scenes = map(load_scene, data_dir.glob("*/scenes/*.json"))
    nouns = {noun(item.type) for scene in scenes for item in scene.objects}
    assert len(nouns) > 150
    assert [found for found in nouns if not {found.name, *found.kinds} & set(known_nouns())] == []


def test_the_index_misses_no_label_that_a_word_fits():
    labels = [*known_nouns(), "tin mug", "bananas", "pair of scissors", "zorp"]
    index = LabelIndex(labels)
    for word in labels[::7] + labels[-4:]:
        assert {label for label in labels if noun_fit(word, label)} <= index.candidates(word)

import pytest

from spatial_ref import SpatialRefError
from spatial_ref.lexicon.user_words import UserWords

WORDS = UserWords.from_mapping(
    {
        "version": 1,
        "kinds": {
            "snack": ["pringles", "cheezit"],
            "Party_Supply": ["snacks", "tropical juice", "fruit"],
            "cup": ["cup", "mug"],
            "mine": ["red_mug", "bowl_2"],
        },
        "synonyms": {"tropical juice": "multivitamin", "sunny": ["multivitamin"]},
        "robot_names": "Tiago",
    }
)


@pytest.mark.parametrize(
    ("word", "label", "fit"),
    [
        ("tropical juice", "Multivitamin", 1),
        ("multivitamin", "tropical_juice", 1),
        ("sunny", "tropical juice", 1),
        ("tropical juice", "milk", None),
        ("snacks", "CheezIt", 0.8),
        ("snack", "pringles_2", 0.8),
        ("snack", "cookie", 0),
        ("snack", "snack", 1),
        ("party supplies", "cheezit", 0.8),
        ("partysupply", "multivitamin", 0.8),
        ("party supply", "apple", 0.8),
        ("cup", "mug", 0.8),
        ("cup", "cup", 1),
        ("mine", "RedMug", 0.8),
        ("mine", "blue_mug", 0),
        ("mine", "bowl_3", 0),
        ("mug", "mug", None),
    ],
)
def test_fit(word, label, fit):
    assert WORDS.fit(word, label) == fit


def test_what_the_words_cover_and_list():
    assert [WORDS.covers(label) for label in ("cheezit", "cup", "sofa")] == [True, True, False]
    assert WORDS.robot_names == ("tiago",)
    assert WORDS.phrases() == (
        "snack",
        "party supply",
        "cup",
        "mine",
        "tropical juice",
        "sunny",
        "multivitamin",
    )


def test_no_words_say_nothing():
    assert UserWords.from_mapping({}) == UserWords.from_mapping({"kinds": None}) == UserWords()
    assert (UserWords().fit("mug", "mug"), UserWords().covers("mug")) == (None, False)


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        (["snack"], "words must be a mapping"),
        ({"kind": {}}, "unknown key 'kind'. Did you mean 'kinds'"),
        ({"version": 2}, "version must be 1"),
        ({"kinds": ["snack"]}, "kinds must be a mapping"),
        ({"kinds": {"snack": ["crisps", 7]}}, r"kinds: snack\[1\] must be text"),
        ({"kinds": {"snack": []}}, "snack needs at least one word"),
        ({"synonyms": {True: ["up"]}}, "synonyms: a key must be text"),
        ({"robot_names": {"a": "b"}}, "robot_names must be a list"),
        ({"robot_names": [" "]}, r"robot_names\[0\] must be a word"),
        ({"robot_names": ["tiago"] * 5001}, "too many words"),
        ({"kinds": {"snack": ["treat"], "treat": ["snacks"]}}, "a kind covers itself: .*treat"),
    ],
)
def test_bad_words_are_refused_with_their_place(mapping, message):
    with pytest.raises(SpatialRefError, match=message):
        UserWords.from_mapping(mapping)

import pytest

from spatial_ref.lexicon.nouns import known_nouns
from spatial_ref.lexicon.uses import use_fit
from spatial_ref.resources import shipped_yaml


@pytest.mark.parametrize(
    ("words", "label", "fit"),
    [
        ("boiling water", "Kettle", 1),
        ("boils", "kettle", 0.7),
        ("boil eggs", "kettle", 0.5),
        ("water", "kettle", 0.3),
        ("make toast", "kettle", 0.2),
        ("to write with", "pen", 1),
        ("writing", "marker", 1),
        ("sitting on", "leather armchair", 1),
        ("cutting", "knife", 1),
        ("dries hands", "hand towel", 1),
        ("write", "kettle", 0),
        ("", "pen", 0),
        ("eat", "zorp", 0),
    ],
)
def test_words_fit_what_a_thing_is_for(words, label, fit):
    assert use_fit(words.split(), label) == fit


def test_the_lists_are_about_known_nouns():
    lines = shipped_yaml("lexicon/uses.yaml")["uses"].splitlines()
    names = {name for line in lines for name in line.partition(": ")[0].split(", ")}
    assert names | set(shipped_yaml("lexicon/called.yaml")) <= set(known_nouns())

import pytest

from spatial_ref.lexicon.attributes import attribute_of, value_fit


@pytest.mark.parametrize(
    ("said", "value", "fit"),
    [
        ("wooden", "Wood", 1),
        ("made of wood", "wooden", 1),
        ("metallic", "metal", 1),
        ("metal", "stainless_steel", 0.8),
        ("steel", "metal", 0),
        ("big", "large", 1),
        ("shut", "closed", 1),
        ("open", "closed", 0),
        ("spotty", "dotted", 1),
        ("stripes", "striped", 1),
        ("rusty", "rusted", 1),
        ("locked", "unlocked", 0),
        ("zorp", "Zorp", 1),
        ("1.5", "1-5", 0),
    ],
)
def test_a_word_fits_a_value(said, value, fit):
    assert value_fit(said, value) == fit


def test_an_adjective_names_its_attribute():
    words = ["wooden", "tiny", "shut", "round", "stripy", "red", "mug"]
    assert [attribute_of(word) for word in words] == [
        "material",
        "size",
        "state",
        "shape",
        "pattern",
        None,
        None,
    ]

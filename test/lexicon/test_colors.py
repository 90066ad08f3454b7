import itertools

import pytest

from spatial_ref import SpatialRefError
from spatial_ref.lexicon.colors import color_fit, color_name, color_word, known_colors


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("GREY", "gray"),
        ("DarkGrey", "dark gray"),
        ("lightblue", "light blue"),
        ("navy_blue", "navy blue"),
        ("#cc1010", "red"),
        ("#00F", "blue"),
        ("Ochre", "ochre"),
        ("unknown", ""),
    ],
)
def test_colours_get_one_spelling(text, word):
    assert color_word(text) == word


@pytest.mark.parametrize(
    ("rgb", "name"),
    [
        ((0.8, 0.1, 0.1), "red"),
        ((255, 140, 0), "orange"),
        ((240, 220, 30), "yellow"),
        ((139, 69, 19), "brown"),
        ((255, 182, 193), "pink"),
        ((128, 0, 128), "purple"),
        ((135, 206, 235), "blue"),
        ((225, 205, 170), "beige"),
        ((1, 1, 1), "white"),
        ((0.5, 0.5, 0.52), "gray"),
        ((20, 22, 25), "black"),
    ],
)
def test_rgb_is_named_on_either_scale(rgb, name):
    assert color_name(rgb) == name


@pytest.mark.parametrize(
    "rgb", [(0.9, 0.1, 0.1), (0.1, 0.8, 0.2), (0.1, 0.2, 0.9), (0.6, 0.1, 0.9)]
)
def test_a_colour_keeps_its_name_in_shade(rgb):
    assert color_name([0.35 * channel for channel in rgb]) == color_name(rgb)


def test_every_rgb_has_a_known_name():
    grid = itertools.product(range(0, 256, 17), repeat=3)
    assert {color_name(rgb) for rgb in grid} <= set(known_colors())


@pytest.mark.parametrize("rgb", [(300, 0, 0), (-0.1, 0, 0), (float("nan"), 0, 0), (1, 0)])
def test_impossible_rgb_is_refused(rgb):
    with pytest.raises(SpatialRefError, match="rgb"):
        color_name(rgb)


@pytest.mark.parametrize(
    ("word", "color", "fit"),
    [
        ("grey", "gray", 1),
        ("blue", "dark blue", 0.8),
        ("blue", "navy", 0.8),
        ("ochre", "dark ochre", 0.8),
        ("dark blue", "blue", 0.5),
        ("dark blue", "navy", 0.5),
        ("silver", "gray", 0.5),
        ("blue", "teal", 0.5),
        ("red", "orange", 0.5),
        ("orange", "dark red", 0.5),
        ("black", "black and white", 0.5),
        ("dark blue", "light blue", 0),
        ("light blue", "navy", 0),
        ("dark blue", "dark green", 0),
        ("yellow", "orange", 0),
        ("red", "blue", 0),
    ],
)
def test_a_colour_word_fits_only_its_shades_and_true_neighbours(word, color, fit):
    assert color_fit(word, color) == fit

import random

import pytest

from spatial_ref import SpatialRefError
from spatial_ref.lexicon.colors import color_name, names_near


def test_only_a_colour_at_a_border_has_more_names():
    assert names_near([0, 0, 255]) == names_near((0.0, 0.0, 1.0)) == ("blue",)
    assert names_near([255, 58, 0]) == ("red", "orange")
    assert names_near([255, 61, 0]) == ("orange", "red")


def test_colours_within_three_are_never_told_apart():
    rng = random.Random(0)
    for _ in range(1500):
        one = [rng.randint(5, 252) for _ in range(3)]
        other = [channel + rng.randint(-3, 3) for channel in one]
        assert color_name(other) in names_near(one)


def test_a_bad_colour_is_refused():
    with pytest.raises(SpatialRefError, match="must be 3 numbers"):
        names_near([300, 0, 0])

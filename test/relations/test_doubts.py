"""Function counts for more as the boxes grow unsure, and where a type's kind is unknown."""

from dataclasses import replace

import numpy as np
import pytest

from spatial_ref import Scene, Situation, SpatialRefError
from spatial_ref.language.ranking import load_scorer
from spatial_ref.language.scores import Scores
from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.scene.model import Box, SceneObject

BIG = (0, 0, 0, 0.9, 0.9, 0.9)


def situation(error=0.0, scorer=None, **things):
    """Things are `type=(x, y, bottom, length, width, height)`."""
    objects = [
        SceneObject(name, name, Box((x, y, z + size[2] / 2), size, size_error=(error,) * 3))
        for name, (x, y, z, *size) in things.items()
    ]
    return Situation(Scene(tuple(objects)), scorer=scorer)


class Believes:
    """A model that expects one preposition of every pair."""

    def __init__(self, word, bias=1.0):
        self.row = np.float32([0.87 if name == word else 0.01 for name in PREPOSITIONS])
        self.bias = np.full(14, bias, np.float32)

    def score(self, pairs):
        rates = np.full(14, 1 / 14, np.float32)
        return Scores(
            np.tile(self.row, (len(pairs), 1)), np.ones(len(pairs), bool), rates, self.bias
        )


def test_a_gap_within_the_stated_error_is_no_gap():
    things = {"table": BIG, "mug": (0, 0, 1.0, 0.1, 0.1, 0.1)}
    sure, unsure = situation(0, **things), situation(0.06, **things)
    assert sure.prepositions("mug", "table")[0] == "above"
    assert not sure.holds("mug", "on", "table")
    assert unsure.prepositions("mug", "table")[0] == "on"
    assert unsure.holds("mug", "on", "table")
    assert unsure.locate("mug").text == "The mug is on the table."


def test_a_gap_well_beyond_the_error_stays_one():
    far = situation(0.03, load_scorer(), table=BIG, mug=(0, 0, 1.3, 0.1, 0.1, 0.1))
    assert not far.holds("mug", "on", "table")
    assert "on" not in far.prepositions("mug", "table")


def test_the_model_overrules_only_unsure_boxes():
    things = {"box": (0, 0, 0, 0.4, 0.4, 0.2), "pen": (0, 0, 0.19, 0.1, 0.02, 0.02)}

    def first(error, word, bias=1.0):
        return situation(error, Believes(word, bias), **things).prepositions("pen", "box")[0]

    assert first(0, "in") == first(0, "on") == "on"
    assert (first(0.04, "in"), first(0.04, "on")) == ("in", "on")
    assert first(0.04, "in", bias=0) == first(0.04, "on", bias=0)


def test_a_thing_seen_in_part_is_still_on_the_floor_and_not_on_what_it_is_under():
    things = {"floor": (0, 0, -0.1, 8, 8, 0.1), "table": BIG, "bag": (0, 0, 0.1, 0.3, 0.3, 0.3)}
    seen = situation(0.06, load_scorer(), **things)
    assert seen.prepositions("bag", "floor")[0] == "on"
    assert "on" not in seen.prepositions("bag", "table")


@pytest.mark.parametrize("word", ["in", "on"])
def test_the_model_alone_chooses_for_a_landmark_of_unknown_kind(word):
    things = {"zorb": BIG, "mug": (0, 0, 0.4, 0.1, 0.1, 0.1)}
    assert situation(0, Believes(word), **things).prepositions("mug", "zorb") == [word]
    assert situation(0, None, **things).prepositions("mug", "zorb") == []


def test_an_unknown_thing_within_another_may_be_its_part():
    things = {"zorb": BIG, "flib": (0, 0, 0.4, 0.6, 0.6, 0.2)}
    assert situation(0, Believes("on"), **things).prepositions("flib", "zorb") == []


def test_an_error_turns_with_its_box():
    table, mug = situation(table=BIG, mug=(0, 0, 1.05, 0.1, 0.1, 0.1)).scene.objects
    lengthwise = replace(mug.box, size_error=(0.08, 0, 0))
    on_end = replace(lengthwise, orientation=(0, 0.5**0.5, 0, 0.5**0.5))
    scenes = [Scene((table, replace(mug, box=box))) for box in (lengthwise, on_end)]
    assert [Situation(scene).holds("mug", "on", "table") for scene in scenes] == [False, True]


def test_settings_refuse_a_probability_that_two_holders_could_have():
    with pytest.raises(SpatialRefError, match="probable"):
        RelationSettings(probable=0.4)


@pytest.mark.parametrize(("error", "is_said"), [(0.0, True), (0.003, True), (0.08, False)])
def test_a_difference_of_size_within_the_stated_error_is_not_said(error, is_said):
    def box(name, x, side):
        return SceneObject(name, "box", Box((x, 0, side / 2), (side,) * 3, size_error=(error,) * 3))

    said = Situation(Scene((box("a", 0, 0.1), box("b", 3, 0.16)))).describe("b")
    assert said.distinguishing == is_said

"""A relation takes one predicate and its wording to be said, understood and asked about."""

import numpy as np
import pytest

from spatial_ref import SpatialRefError
from spatial_ref.meaning.relation_words import RELATION_WORDS, RelationWord, add

NAME, WORDING = "diagonal_from", "diagonally across from"
PLATE = [0.2, 0.2, 0.02]
# Plates around a vase. Only the first is as far ahead of it as it is aside.
PLACES = [(0.35, 0.35), (0, 0.5), (0.5, 0), (0, -0.5), (-0.5, 0), (0, 0.8), (0.8, 0)]
ROWS = [
    ("vase", [0, 0, 0.15], [0.15, 0.15, 0.3]),
    *((f"plate_{n}", [x, y, 0.01], PLATE) for n, (x, y) in enumerate(PLACES, 1)),
]


def diagonal(graph, pairs, viewer):
    layout = graph.layout
    offsets = layout.centres[layout.targets[pairs]] - layout.centres[layout.landmarks[pairs]]
    ahead, aside = np.abs(offsets[:, :2]).T
    return (np.minimum(ahead, aside) > 0.9 * np.maximum(ahead, aside)).astype(np.float32)


@pytest.fixture
def table(arranged):
    add(RelationWord(NAME, WORDING, diagonal, spoken=True))
    try:
        yield arranged(*ROWS, person=None)
    finally:
        del RELATION_WORDS[NAME]


def test_it_is_said(table):
    said = table.describe("plate_1")
    assert (said.text, said.distinguishing) == (f"the plate {WORDING} the vase", True)
    assert table.holds("plate_1", NAME, "vase") and not table.holds("plate_2", NAME, "vase")


def test_it_is_understood(table):
    found = table.resolve(f"the plate {WORDING} the vase")
    assert (found.status, found.candidates) == ("unique", ("plate_1",))
    (step,) = table.interpret(f"pick up the plate that is {WORDING} the vase").steps
    assert (step.act, step.objects) == ("pick", ("plate_1",))


def test_it_is_asked_about(table, last_reply):
    assert last_reply(table, f"plate_1 | is it {WORDING} the vase?").text.startswith("Yes.")
    assert last_reply(table, f"plate_2 | is it {WORDING} the vase?").text.startswith("No.")
    assert last_reply(table, f"what is {WORDING} the vase? | get it").referent == "plate_1"


def test_without_it_the_word_is_unknown(arranged):
    situation = arranged(*ROWS, person=None)
    assert WORDING not in situation.describe("plate_1").text
    with pytest.raises(SpatialRefError, match="unknown relation"):
        situation.holds("plate_1", NAME, "vase")

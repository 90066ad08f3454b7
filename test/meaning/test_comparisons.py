"""Ranks, steps and distances are computed, whatever their wording."""

import pytest

MUG = [0.08, 0.08, 0.1]


@pytest.fixture(scope="module")
def line(arranged):
    """A kettle, three mugs and a vase, from left to right."""
    mugs = [(f"mug_{n}", [0, y, 0.79], MUG) for n, y in enumerate((0.7, 0.2, -0.6), 1)]
    return arranged(
        ("table", [0, 0, 0.37], [0.8, 2.4, 0.74]),
        ("kettle", [0, 1, 0.86], [0.17, 0.2, 0.24]),
        *mugs,
        ("vase", [0, -1, 0.86], [0.12, 0.12, 0.24]),
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the closest mug to the kettle", "mug_1"),
        ("the next closest mug to the kettle", "mug_2"),
        ("the second closest mug to the vase", "mug_2"),
        ("the mug least far from the kettle", "mug_1"),
        ("the mug least close to the kettle", "mug_3"),
        ("the mug closer to the vase than to the kettle", "mug_3"),
        ("the mug that is farther from the kettle than from the vase", "mug_3"),
    ],
)
def test_things_are_ranked_by_distance(line, text, meant):
    found = line.resolve(text)
    assert (found.status, found.candidates) == ("unique", (meant,))


def test_closer_to_one_than_to_another_compares_each_things_two_distances(line):
    found = line.resolve("the mug closer to the kettle than to the vase")
    assert (found.status, set(found.candidates)) == ("ambiguous", {"mug_1", "mug_2"})


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the drawer one down from the top", "drawer_2"),
        ("the drawer two down from the top", "drawer_3"),
        ("the drawer one up from the bottom", "drawer_2"),
    ],
)
def test_steps_are_counted_from_an_end(kitchen, text, meant):
    found = kitchen.resolve(text)
    assert (found.status, found.candidates) == ("unique", (meant,))


@pytest.mark.parametrize("count", [200, 201])
def test_between_finds_every_fit_however_many_landmarks_there_are(arranged, count):
    rows = [("mug_1", [0, 0, 0.05], MUG), ("mug_2", [2 * (count - 1), 0, 0.05], MUG)]
    for n in range(count):
        rows.append((f"book_{n}", [2 * n, 0.2, 0.05], [0.2, 0.15, 0.1]))
        rows.append((f"vase_{n}", [2 * n, -0.2, 0.1], [0.1, 0.1, 0.2]))
    found = arranged(*rows).resolve("the mug between a book and a vase")
    assert (found.status, set(found.candidates)) == ("ambiguous", {"mug_1", "mug_2"})

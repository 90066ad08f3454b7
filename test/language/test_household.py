"""Triplets from sentences, and ALFRED's split into rooms to train on and to judge by."""

import json
import lzma

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.evaluation.experiments.household import said_of
from spatial_ref.language.corpus import read_corpus
from spatial_ref.language.sentences import triplets_in


def experiment(*arguments):
    return CliRunner().invoke(main, ["experiment", "language", *map(str, arguments)])


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Put the red mug into the box on the left of the desk.", ["mug in box"]),
        ("Take the pen on the right side of the coffee table", ["pen on coffee table"]),
        ("Put the watch in the box on the glass table.", ["watch in box", "box on table"]),
        ("the bin that is to the left of the fridge", ["bin left_of fridge"]),
        ("Hold the book and turn on the lamp", []),
        ("Open the fridge. In the sink is a fork", []),
        ("", []),
    ],
)
def test_only_plain_triplets_are_found(sentence, expected):
    assert [" ".join(triplet) for triplet in triplets_in(sentence)] == expected


def test_the_word_is_the_one_before_the_destination():
    text = "On your left, put the egg in the sink on the counter"
    assert [said_of(text, place) for place in ("sink basin", "counter top", "bed")] == [
        "in",
        "on",
        None,
    ]


@pytest.fixture
def alfred(tmp_path):
    puts = {5: "Put the egg in the bowl.", 6: "Put the egg in the pot.", 7: "Put an egg on a plate"}
    places = {room: text.strip(".").split()[-1] for room, text in puts.items()}
    files = {
        "utterances": [
            {"scene": f"fp{room}_1_put", "text": text, "act": "put", "target": "egg_1"}
            | {"destination": f"{places[room]}_2"}
            for room, text in puts.items()
        ],
        "steps": [
            {
                "text": text.lower().strip("."),
                "action": "PutObject",
                "arguments": ["egg", places[n]],
            }
            for n, text in puts.items()
        ],
    }
    for name, rows in files.items():
        text = "\n".join(map(json.dumps, rows))
        (tmp_path / f"{name}.jsonl.xz").write_bytes(lzma.compress(text.encode()))
    return tmp_path


@pytest.mark.parametrize(("rooms", "kept"), [("reported", "plate pot"), ("development", "plate")])
def test_no_sentence_of_a_held_out_room_is_trained_on(alfred, rooms, kept):
    experiment("triplets", alfred, "--out", alfred / "out.tsv", "--rooms", rooms)
    assert sorted(place for *_, place in read_corpus(alfred / "out.tsv").counts) == kept.split()


def test_only_held_out_puts_are_judged(alfred):
    rows = json.loads(experiment("puts", alfred, "--json").stdout)
    assert [(row["agreed"], row["total"]) for row in rows[:2]] == [(0, 1), (1, 1)]


def test_a_broken_row_is_named(alfred):
    (alfred / "utterances.jsonl.xz").write_bytes(lzma.compress(b'{"scene": "fp5_1"}'))
    result = experiment("puts", alfred)
    assert result.exit_code == 2
    assert "utterances.jsonl.xz, line 1" in result.output


def test_the_shipped_model_says_in_or_on_as_people_do(data_dir):
    rows = json.loads(experiment("puts", data_dir / "alfred", "--json").stdout)
    share = {row["measure"]: row["agreed"] / row["total"] for row in rows}
    assert share["the word before the destination: the LSTM"] >= 0.95

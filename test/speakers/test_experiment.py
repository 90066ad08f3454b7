"""The paper's experiments, and the adaptive systems beside them."""

import csv
import json
from collections import Counter, defaultdict

import numpy as np
import pytest

from spatial_ref.evaluation.experiments.reference.corpus import read_corpus
from spatial_ref.evaluation.experiments.reference.scoring import Difference, Score, dice, dice_each
from spatial_ref.generation.speakers.frequencies import free_naive, two_means


@pytest.fixture(scope="module")
def gre3d3(cli, data_dir, tmp_path_factory):
    out = tmp_path_factory.mktemp("gre3d3")
    result = cli("experiment", "reference", data_dir / "gre3d3", "--out", out)
    assert result.exit_code == 0, result.output
    return out


@pytest.fixture(scope="module")
def predictions(gre3d3):
    found = defaultdict(dict)
    for row in map(json.loads, (gre3d3 / "predictions.jsonl").read_text().splitlines()):
        found[row["system"]][row["speaker"], row["scene"]] = set(row["attributes"])
    return found


@pytest.fixture(scope="module")
def scores(predictions, data_dir):
    """Scored from the predictions against the corpus file, without the product's reader."""
    with (data_dir / "gre3d3" / "GRE3D3-v1-descriptions.csv").open() as file:
        people = {(row[0], row[1]): set(row[7].split()) for row in list(csv.reader(file))[1:]}
    return {
        system: Score.of(dice_each([said[key] for key in people], list(people.values())))
        for system, said in predictions.items()
    }


@pytest.mark.parametrize(
    ("system", "accuracy", "overlap", "within"),
    [
        ("gba/free-naive-att", 39.21, 73.40, 0.5),
        ("longest-first/free-naive-att", 46.51, 77.91, 0.5),
        ("incremental/att", 37.14, 72.21, 0.5),
        ("longest-first/clustered", 49.68, 82.83, 2),
    ],
)
def test_the_papers_figures_are_repeated(scores, system, accuracy, overlap, within):
    assert scores[system].accuracy == pytest.approx(accuracy, abs=within)
    assert scores[system].dice == pytest.approx(overlap, abs=within)


@pytest.mark.parametrize(
    ("system", "accuracy", "overlap"),
    [("adaptive/new-speaker", 63, 87.5), ("adaptive/known-speaker", 70, 90.5)],
)
def test_adapting_beats_every_system_of_the_paper(scores, system, accuracy, overlap):
    assert scores[system].accuracy >= accuracy
    assert scores[system].dice >= overlap


def test_the_speakers_fall_into_the_papers_clusters(gre3d3):
    clusters = json.loads((gre3d3 / "results.json").read_text())["clusters"]
    assert Counter(clusters.values()) == {"detailed": 16, "brief": 47}


def test_the_tables_hold_the_scores_of_the_predictions(gre3d3, scores):
    text = "".join((gre3d3 / f"table{n}.md").read_text() for n in (1, 2, 3)).replace("*", "")
    for system, score in scores.items():
        line = next(line for line in text.splitlines() if line.startswith(f"| {system} "))
        assert f"{score.accuracy:.2f} / {score.dice:.2f}" in line
    assert (gre3d3 / "results.png").read_bytes().startswith(b"\x89PNG")


def test_adaptive_descriptions_are_distinguishing(predictions, data_dir):
    names = {"type": "type", "color": "col", "size": "size", "location": "loc"}

    def seen(domain, index, tags):
        """Return what the tags would say of an object: its own values, and each landmark's."""

        def values(index, role):
            edges = domain.properties[index]
            return tuple(e.value for e in edges if f"{role}_{names[e.attribute]}" in tags)

        edges = domain.edges(index, "relation") if "rel" in tags else ()
        return values(index, "tg"), {(e.value, values(e.landmarks[0], "lm")) for e in edges}

    for trial in read_corpus(data_dir / "gre3d3").trials:
        for system in "adaptive/new-speaker", "adaptive/known-speaker":
            tags = predictions[system][trial.speaker, trial.scene]
            own, relations = seen(trial.domain, trial.target, tags)
            for other in {0, 1, 2} - {trial.target}:
                theirs, their_relations = seen(trial.domain, other, tags)
                assert theirs != own or relations - their_relations


def test_a_users_own_corpus_can_be_run(cli, own_corpus, tmp_path):
    result = cli("experiment", "reference", own_corpus, "--out", tmp_path / "out", "--json")
    rows = json.loads(result.stdout)[2]["rows"]
    accuracy = {s: cells["all (12 speakers)"]["score"]["accuracy"] for s, cells in rows.items()}
    assert accuracy["adaptive/known-speaker"] > 80 > 50 > accuracy["longest-first/free-naive-att"]


def test_one_speaker_is_too_few_to_cross_validate(cli, own_corpus, tmp_path):
    table = own_corpus / "descriptions.csv"
    table.write_text("\n".join(table.read_text().splitlines()[:7]))
    result = cli("experiment", "reference", own_corpus, "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert "at least two speakers" in result.output


def test_costs_follow_the_papers_thresholds():
    assert free_naive([0.76, 0.75, 0.2, 0.19]) == [0, 1, 1, 2]
    assert two_means([1.0, 0.8, 0.3, 0.2, 0.0]) == [0, 0, 1, 1, 1]
    assert two_means([0.5, 0.5]) == [0, 0]


def test_scores_and_tests_match_sums_done_on_paper():
    assert dice({"a", "b"}, {"a", "c", "d"}) == pytest.approx(0.4)
    worse, better = np.array([1, 0.5, 0.5, 0.5]), np.array([1, 1, 1, 0.5])
    assert Score.of(worse) == Score(25, 62.5)
    difference = Difference.between(worse, better, better)
    assert difference.chi_squared == pytest.approx(2)
    assert difference.t == pytest.approx(3**0.5)
    assert Difference.between(better, better, better) == Difference(0, 1, 0, 1)

import csv
import json

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.stats import chi2_contingency

from spatial_ref.cli.main import main
from spatial_ref.evaluation.experiments import bias_measures
from spatial_ref.language.preparation import prepare
from spatial_ref.lexicon.prepositions import FUNCTIONAL, GEOMETRIC

TRIPLETS = prepare(
    {
        ("tea", "in", "cup"): 30,
        ("pen", "in", "cup"): 10,
        ("pen", "above", "cup"): 5,
        ("bee", "above", "cup"): 5,
        ("fly", "above", "desk"): 5,
    }
)
IN, ABOVE = map(TRIPLETS.vocabulary.index, ("in", "above"))


def test_entropy_is_one_for_even_pairs_and_less_for_uneven_ones():
    assert bias_measures.normalised_entropy(TRIPLETS, ABOVE) == pytest.approx(1)
    assert bias_measures.normalised_entropy(TRIPLETS, IN) == pytest.approx(0.8113, abs=1e-4)


def test_the_log_likelihood_ratio_is_the_mean_g_test_of_the_pairs():
    tables = [[30, 0], [10, 15]], [[10, 5], [30, 10]]
    tests = [chi2_contingency(t, correction=False, lambda_="log-likelihood")[0] for t in tables]
    assert bias_measures.log_likelihood_ratio(TRIPLETS, IN) == pytest.approx(np.mean(tests))


def test_the_unique_ratio_counts_types_and_not_occurrences():
    assert bias_measures.unique_ratio(TRIPLETS, IN, bias_measures.TARGET) == 2 / 4
    assert bias_measures.unique_ratio(TRIPLETS, ABOVE, bias_measures.LANDMARK) == 1


def test_separation_counts_the_pairs_in_the_predicted_order():
    values = dict(zip(FUNCTIONAL + GEOMETRIC, [1, 2, 3, 4, 6, 5, 7, 8, 9], strict=True))
    assert bias_measures.separation(values, functional_is_lower=True).auc == pytest.approx(0.95)
    assert bias_measures.separation(values, functional_is_lower=False).auc == pytest.approx(0.05)


def test_the_experiment_finds_a_planted_bias_and_writes_its_report(tmp_path):
    """Functional relations keep to a few nouns of their own here; geometric ones take any."""
    pytest.importorskip("torch")
    rng = np.random.default_rng(0)
    nouns = {"in": (0, 4), "on": (4, 8), "above": (0, 30), "below": (0, 30)}
    rows = [
        f"n{target}\t{relation}\tn{landmark}\n"
        for more, (relation, span) in enumerate(nouns.items())
        for target, landmark in rng.integers(*span, (600 + 20 * more, 2))
    ]
    (tmp_path / "train.tsv").write_text("".join(rows))
    out = tmp_path / "report"
    arguments = ["experiment", "bias", str(tmp_path), "--out", str(out), "--folds", "2", "--json"]
    result = json.loads(CliRunner().invoke(main, arguments).stdout)

    auc = {row["measure"]: row["auc"] for row in result["measures"]}
    for measure in "lm1", "lm2", "lm2_reversed", "swap_increase", "llr", "llr_balanced":
        assert auc[measure] == 1
    assert auc["frequency"] == 0
    with (out / "folds.csv").open() as file:
        assert len(list(csv.DictReader(file))) == 2 * len(nouns)
    assert [path.read_bytes()[:4] for path in out.glob("figure-*")] == [b"\x89PNG"] * 5


def test_a_corpus_that_is_too_small_is_refused(tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "own.txt").write_text("mug on desk")
    arguments = ["experiment", "bias", str(tmp_path / "own.txt"), "--out", str(tmp_path)]
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 2
    assert "needs three spatial relations" in result.output

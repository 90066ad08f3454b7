"""The experiments of Dobnik, Ghanimifard and Kelleher (2018), sections 4 and 5.

LM1 is trained on the corpus as it is, LM2 on 200 triplets of each relation, and LM2' on the same
with the landmark first. Each is judged on 20 held-out triplets of each spatial relation.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.stats import spearmanr
from tqdm import tqdm

from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.bias_measures import (
    LANDMARK,
    RELATION,
    TARGET,
    Separation,
    log_likelihood_ratio,
    normalised_entropy,
    separation,
    unique_ratio,
)
from spatial_ref.language.preparation import Indices, Triplets
from spatial_ref.language.relation_forms import spatial_forms
from spatial_ref.language.training import triplet_model
from spatial_ref.language.training.loop import Parameters, Run

BALANCED_SIZE = 200  # triplets of each relation that LM2 is trained on
SAMPLE_SIZE = 20  # triplets of each relation that a perplexity is the mean of
_VALIDATION_SHARE = 0.03  # of the training folds, for early stopping
_LM1_SCHEDULE = replace(triplet_model.SCHEDULE, max_epochs=20)
_LM2_SCHEDULE = replace(triplet_model.SCHEDULE, learning_rate=0.01, batch_size=128)

# Whether the papers' hypotheses put the functional relations lower on each measure.
FUNCTIONAL_IS_LOWER = {
    "frequency": False,
    "lm1": True,
    "lm1_training": True,
    "lm1_residual": True,
    "lm2": True,
    "lm2_training": True,
    "lm2_reversed": True,
    "lm2_reversed_training": True,
    "unique_targets": False,
    "unique_landmarks": False,
    "swap_increase": False,
    "entropy": True,
    "entropy_balanced": True,
    "llr": False,
    "llr_balanced": False,
}


@dataclass(frozen=True)
class Findings:
    """Every measure of every spatial relation that is frequent enough, in every fold."""

    relations: tuple[str, ...]  # the most frequent first
    folds: Mapping[str, NDArray[np.float64]]  # for each measure, (folds, relations)

    def means(self, measure: str) -> dict[str, float]:
        """Return each relation's mean over the folds in which it could be measured."""
        means = np.ma.masked_invalid(self.folds[measure]).mean(axis=0).filled(np.nan)
        return dict(zip(self.relations, means.tolist(), strict=True))

    def separation(self, measure: str) -> Separation:
        """Return how well a measure separates the classes, in the predicted direction."""
        return separation(self.means(measure), FUNCTIONAL_IS_LOWER[measure])

    def frequency_correlation(self, measure: str, among: Iterable[str] | None = None) -> float:
        """Return Spearman's rho between a measure and the relations' frequency."""
        values, frequency = self.means(measure), self.means("frequency")
        names = [name for name in among or self.relations if np.isfinite(values.get(name, np.nan))]
        return float(spearmanr([values[n] for n in names], [frequency[n] for n in names])[0])


def cross_validate(triplets: Triplets, folds: int, run: Run) -> Findings:
    """Shuffle the occurrences into folds, and take every measure with each fold held out."""
    frequency = _relation_counts(triplets)
    spatial = set(spatial_forms().values())
    least = int((BALANCED_SIZE + SAMPLE_SIZE) * folds / (folds - 1))
    relations = [
        token
        for token in np.argsort(-frequency, kind="stable")
        if triplets.vocabulary[token] in spatial and frequency[token] >= least
    ]
    if len(relations) < 3:
        raise SpatialRefError(
            f"The experiment needs three spatial relations with {least} triplets each; this corpus "
            f"has {len(relations)}."
        )
    rng, _ = run.generators()
    held_out = rng.multinomial(triplets.counts, [1 / folds] * folds).T
    results = []
    for fold, counts in enumerate(tqdm(held_out, "folds", disable=not run.progress)):
        training, test = triplets.recounted(triplets.counts - counts), triplets.recounted(counts)
        fold_run = replace(run, seed=run.seed * folds + fold, progress=False)
        results.append(dict(_measure_fold(training, test, relations, fold_run)))
    measures = {name: np.array([result[name] for result in results]) for name in results[0]}
    measures["frequency"] = np.tile(frequency[relations], (folds, 1))
    measures["lm1_residual"] = _residuals(np.log(measures["lm1"]), np.log(frequency[relations]))
    names = tuple(triplets.vocabulary[token] for token in relations)
    return Findings(names, {name: measures[name] for name in FUNCTIONAL_IS_LOWER})


def _measure_fold(
    training: Triplets, test: Triplets, relations: list[int], run: Run
) -> Iterator[tuple[str, Iterable[float]]]:
    rng, _ = run.generators()

    def sample(triplets: Triplets, seen: Triplets) -> Triplets:
        known = np.isin(triplets.tokens, seen.tokens).all(axis=1)
        return _sample(triplets.recounted(triplets.counts * known), relations, SAMPLE_SIZE, rng)

    rest, validation = training.split(_VALIDATION_SHARE, rng)
    lm1 = triplet_model.train(rest, validation, _LM1_SCHEDULE, run)
    yield "lm1", triplet_model.perplexities(lm1, sample(test, rest), relations)
    yield "lm1_training", triplet_model.perplexities(lm1, sample(rest, rest), relations)

    frequent = np.flatnonzero(_relation_counts(training) >= BALANCED_SIZE)
    balanced = _sample(training, frequent, BALANCED_SIZE, rng)
    validation = sample(_without(training, balanced), balanced)
    parts = balanced, validation, sample(test, balanced), sample(balanced, balanced)
    for name in "lm2", "lm2_reversed":
        trained_on, stopped_on, tested_on, recalled = (
            parts if name == "lm2" else map(Triplets.landmark_first, parts)
        )
        weights = triplet_model.train(trained_on, stopped_on, _LM2_SCHEDULE, run)
        yield name, triplet_model.perplexities(weights, tested_on, relations)
        yield f"{name}_training", triplet_model.perplexities(weights, recalled, relations)
        if name == "lm2":
            yield "swap_increase", _swap_increases(weights, tested_on, relations)

    yield "unique_targets", [unique_ratio(balanced, r, TARGET) for r in relations]
    yield "unique_landmarks", [unique_ratio(balanced, r, LANDMARK) for r in relations]
    for suffix, triplets in ("", training), ("_balanced", balanced):
        yield f"entropy{suffix}", [normalised_entropy(triplets, r) for r in relations]
        yield f"llr{suffix}", [log_likelihood_ratio(triplets, r) for r in relations]


def _relation_counts(triplets: Triplets) -> NDArray[np.float64]:
    size = len(triplets.vocabulary)
    return np.bincount(triplets.tokens[:, RELATION], triplets.counts, size).astype(float)


def _sample(
    triplets: Triplets, relations: Iterable[int], size: int, rng: np.random.Generator
) -> Triplets:
    """Draw `size` occurrences of each relation without replacement, or all that there are."""
    drawn: Indices = np.zeros_like(triplets.counts)
    for relation in relations:
        own = triplets.tokens[:, RELATION] == relation
        counts = triplets.counts[own]
        drawn[own] = rng.multivariate_hypergeometric(counts, min(size, counts.sum()))
    return triplets.recounted(drawn)


def _without(triplets: Triplets, part: Triplets) -> Triplets:
    """Take the occurrences of a part away. Both keep the corpus's sorted order."""
    shape = (len(triplets.vocabulary),) * 3
    keys, taken = (np.ravel_multi_index(tuple(t.tokens.T), shape) for t in (triplets, part))
    counts = triplets.counts.copy()
    counts[np.searchsorted(keys, taken)] -= part.counts
    return triplets.recounted(counts)


def _swap_increases(weights: Parameters, test: Triplets, relations: list[int]) -> list[float]:
    """Return by how many percent perplexity rises when others replace each relation."""
    increases = []
    for relation in relations:
        context = test.recounted(test.counts * (test.tokens[:, RELATION] == relation))
        tokens = np.repeat(context.tokens, len(relations), axis=0)
        tokens[:, RELATION] = np.tile(relations, len(context.tokens))
        swapped = replace(context, tokens=tokens, counts=context.counts.repeat(len(relations)))
        each = triplet_model.perplexities(weights, swapped, relations)
        own = np.equal(relations, relation)
        increases.append(100 * (each[~own].mean() / each[own].item() - 1))
    return increases


def _residuals(values: NDArray[np.float64], cause: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return what a straight line in `cause` leaves of each row of values."""
    rows = []
    for row in values:
        measured = np.isfinite(row)
        rows.append(row - np.polyval(np.polyfit(cause[measured], row[measured], 1), cause))
    return np.array(rows)

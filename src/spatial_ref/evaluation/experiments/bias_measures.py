"""Measures of a relation's bias that need only counts, and how well a measure separates classes.

Entropy and the log-likelihood ratio are those of Dobnik and Kelleher (2013), as the 2018 paper
describes them.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import xlogy
from scipy.stats import entropy, mannwhitneyu

from spatial_ref.language.preparation import Triplets
from spatial_ref.lexicon.prepositions import FUNCTIONAL, GEOMETRIC

TARGET, RELATION, LANDMARK = range(3)


def unique_ratio(triplets: Triplets, relation: int, role: int) -> float:
    """Return the share of all types in a role, TARGET or LANDMARK, that occur with a relation."""
    words = triplets.tokens[:, role]
    return len(set(words[triplets.tokens[:, RELATION] == relation])) / len(set(words))


def normalised_entropy(triplets: Triplets, relation: int) -> float:
    """Return the entropy of a relation's (target, landmark) pairs, over its greatest value."""
    counts = triplets.counts[triplets.tokens[:, RELATION] == relation]
    return float(entropy(counts) / np.log(len(counts))) if len(counts) > 1 else 0.0


def log_likelihood_ratio(triplets: Triplets, relation: int) -> float:
    """Return Dunning's G squared between a relation and a pair, averaged over its pairs."""
    pairs = triplets.tokens[:, TARGET] * len(triplets.vocabulary) + triplets.tokens[:, LANDMARK]
    pair_of = np.unique(pairs, return_inverse=True)[1]
    own = triplets.tokens[:, RELATION] == relation
    both, pair = triplets.counts[own], np.bincount(pair_of, triplets.counts)[pair_of[own]]
    with_relation, total = both.sum(), triplets.counts.sum()
    cells = both, pair - both, with_relation - both, total - pair - with_relation + both
    margins = pair, total - pair, with_relation, total - with_relation
    information = sum(xlogy(n, n) for n in (*cells, total)) - sum(xlogy(n, n) for n in margins)
    return float(np.mean(2 * information))


@dataclass(frozen=True)
class Separation:
    """How well a measure tells the five functional prepositions from the four geometric ones."""

    auc: float  # the share of (functional, geometric) pairs in the predicted order; 0.5 is chance
    p_value: float  # Mann-Whitney's, two-sided


def separation(values: Mapping[str, float], functional_is_lower: bool) -> Separation:
    """Compare the classed prepositions that were measured; NaN if a class has none."""
    functional, geometric = (
        [values[name] for name in names if np.isfinite(values.get(name, np.nan))]
        for names in (FUNCTIONAL, GEOMETRIC)
    )
    if not (functional and geometric):
        return Separation(np.nan, np.nan)
    test = mannwhitneyu(functional, geometric)
    higher = float(test.statistic) / (len(functional) * len(geometric))
    return Separation(1 - higher if functional_is_lower else higher, float(test.pvalue))

"""The preposition model's quality beside a count model's."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.language.corpus import Triplet
from spatial_ref.language.evaluation import CountModel, Quality, quality, written_prepositions
from spatial_ref.language.scores import Scorer


def compare_quality(
    scorer: Scorer, corpora: Mapping[str, Counter[Triplet]], development: Counter[Triplet]
) -> dict[str, dict[str, Quality]]:
    """Judge the model, the base rates, and count models of ever more of the named corpora.

    Each is judged on "all" cases, and on the "unseen" ones, with a noun that the corpora lack.
    """
    pairs, written = written_prepositions(development)
    if not pairs:
        raise SpatialRefError("The development data has none of the 14 prepositions.")
    scores = scorer.score(pairs)
    tables = {"base rates": np.tile(scores.base_rates, (len(pairs), 1))}
    counts: Counter[Triplet] = Counter()
    for used, corpus in enumerate(corpora.values(), 1):
        counts.update(corpus)
        names = " + ".join(list(corpora)[:used])
        tables[f"counts of {names}"] = CountModel(counts).probabilities(pairs)
    tables["LSTM"] = scores.probabilities

    seen = {word for target, _, landmark in counts for word in (target, landmark)}
    parts = {"all": np.ones(len(pairs), bool)}
    if seen and any(unseen := [not seen.issuperset(pair) for pair in pairs]):
        parts["unseen"] = np.array(unseen)
    return {
        part: {name: quality(table[rows], written[rows]) for name, table in tables.items()}
        for part, rows in parts.items()
    }

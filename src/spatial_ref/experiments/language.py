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
) -> dict[str, Quality]:
    """Judge the model, the base rates, and count models of ever more of the named corpora."""
    pairs, written = written_prepositions(development)
    if not pairs:
        raise SpatialRefError("The development data has none of the 14 prepositions.")
    scores = scorer.score(pairs)
    probabilities = {"base rates": np.tile(scores.base_rates, (len(pairs), 1))}
    names = list(corpora)
    for used in range(1, len(names) + 1):
        counts = sum((corpora[name] for name in names[:used]), Counter[Triplet]())
        probabilities[f"counts of {' + '.join(names[:used])}"] = CountModel(counts).probabilities(
            pairs
        )
    probabilities["LSTM"] = scores.probabilities
    return {name: quality(table, written) for name, table in probabilities.items()}

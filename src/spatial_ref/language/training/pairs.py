"""What the preposition model learns from: distinct pairs of words, weighted by their counts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from spatial_ref.language.corpus import Triplet
from spatial_ref.language.evaluation import Table, written_prepositions
from spatial_ref.language.preparation import Indices
from spatial_ref.lexicon.prepositions import PREPOSITIONS


@dataclass(frozen=True)
class Pairs:
    """Pairs of words with the counts of their prepositions."""

    words: Indices  # (n, 2): the target's row and the landmark's
    counts: Table  # (n, 14)

    @staticmethod
    def joined(tables: Sequence["Pairs"]) -> "Pairs":
        """Return one row for each distinct pair of the tables that has a count."""
        counts = np.concatenate([table.counts for table in tables])
        rows = np.concatenate([table.words for table in tables])[counts.any(axis=1)]
        words, pair_of = np.unique(rows, axis=0, return_inverse=True)
        merged = np.zeros((len(words), len(PREPOSITIONS)))
        np.add.at(merged, pair_of.ravel(), counts[counts.any(axis=1)])
        return Pairs(words, merged)

    def visits(self, at_least: int) -> NDArray[np.float64]:
        """Return how often an epoch draws each pair; a small table is gone through many times."""
        visits: NDArray[np.float64] = np.sqrt(self.counts.sum(axis=1))
        return visits * max(1.0, at_least / float(visits.sum()))


def count_pairs(counts: Mapping[Triplet, int], row: Mapping[str, int]) -> Pairs:
    """Gather a normalised corpus's triplets of the 14 prepositions by their words' rows."""
    spoken = {(t, r.replace("_", " "), m): n for (t, r, m), n in counts.items()}
    pairs, written = written_prepositions(spoken)
    rows = np.array([(row[target], row[landmark]) for target, landmark in pairs], np.int64)
    return Pairs(rows.reshape(-1, 2), written)


def noun_counts(corpora: Sequence[Mapping[Triplet, int]]) -> Counter[str]:
    """Count each word's occurrences as a target or landmark of one of the 14 prepositions."""
    occurrences: Counter[str] = Counter()
    for corpus in corpora:
        for (target, relation, landmark), count in corpus.items():
            if relation in PREPOSITIONS:
                occurrences[target] += count
                occurrences[landmark] += count
    return occurrences


def cross_entropy(logits: torch.Tensor, counts: Table) -> torch.Tensor:
    """Return the summed surprisal of the counted prepositions."""
    return -(logits.log_softmax(1) * logits.new_tensor(counts)).sum()

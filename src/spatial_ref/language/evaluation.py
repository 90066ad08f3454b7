"""Which preposition did the person write? The task, its figures, and a count model to beat."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spatial_ref.language.corpus import Triplet
from spatial_ref.language.relation_forms import preposition_forms
from spatial_ref.lexicon.prepositions import PREPOSITIONS

Pair = tuple[str, str]
Table = NDArray[np.floating]  # (pairs, 14)


@dataclass(frozen=True)
class Quality:
    """How well probabilities predict the prepositions that people wrote."""

    cases: int
    top1: float  # the share of cases in which the likeliest preposition was the one written
    log_loss: float  # nats


def written_prepositions(counts: Mapping[Triplet, int]) -> tuple[list[Pair], Table]:
    """Return each (target, landmark) with the counts of the prepositions written for it."""
    columns = {form: PREPOSITIONS.index(name) for form, name in preposition_forms().items()}
    rows: dict[Pair, Table] = defaultdict(lambda: np.zeros(len(PREPOSITIONS)))
    for (target, relation, landmark), count in counts.items():
        if relation in columns:
            rows[target, landmark][columns[relation]] += count
    return list(rows), np.reshape(list(rows.values()), (-1, len(PREPOSITIONS)))


def quality(probabilities: Table, written: Table) -> Quality:
    """Judge a model's probabilities for some pairs by what was written for them."""
    right = written[np.arange(len(written)), probabilities.argmax(axis=1)].sum()
    surprisal = -(written * np.log(np.maximum(probabilities, 1e-30))).sum()
    cases = int(written.sum())
    return Quality(cases, float(right / cases), float(surprisal / cases))


class CountModel:
    """A pair's own counts, backed off to what its target and its landmark suggest apart."""

    # Pseudo-counts of the back-off, chosen on a split of Visual Genome's training rows.
    WORD_SMOOTHING = 20.0
    PAIR_SMOOTHING = 5.0

    def __init__(self, counts: Mapping[Triplet, int]) -> None:
        pairs, written = written_prepositions(counts)
        self.base_rates = (written.sum(axis=0) + 1) / (written.sum() + len(PREPOSITIONS))
        self._counts: dict[tuple[str | None, str | None], Table] = {}
        for (target, landmark), row in zip(pairs, written, strict=True):
            for key in (target, landmark), (target, None), (None, landmark):
                self._counts[key] = self._counts.get(key, 0) + row

    def probabilities(self, pairs: Sequence[Pair]) -> Table:
        """Return each preposition's probability for each pair."""
        prior, weight = self.base_rates, self.WORD_SMOOTHING
        by_target = self._smoothed([(target, None) for target, _ in pairs], prior, weight)
        by_landmark = self._smoothed([(None, landmark) for _, landmark in pairs], prior, weight)
        apart = by_target * by_landmark / prior
        return self._smoothed(pairs, apart / apart.sum(axis=1, keepdims=True), self.PAIR_SMOOTHING)

    def _smoothed(
        self, keys: Sequence[tuple[str | None, str | None]], prior: Table, weight: float
    ) -> Table:
        none = np.zeros(len(PREPOSITIONS))
        counts = np.array([self._counts.get(key, none) for key in keys]) + weight * prior
        smoothed: Table = counts / counts.sum(axis=1, keepdims=True)
        return smoothed

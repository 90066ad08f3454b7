"""Training the model that chooses prepositions.

Each distinct (target, landmark) is one row, weighted by the counts of its prepositions. A word's
vector is the sum of a projection of its pretrained vector and of learnt vectors for itself and its
stand-ins, so "mugs" and "coffee mug" share what is known of "mug". The sums are what is stored.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from spatial_ref.errors import SpatialRefError
from spatial_ref.language.corpus import Triplet
from spatial_ref.language.evaluation import Table, written_prepositions
from spatial_ref.language.lstm import predict, read_pairs
from spatial_ref.language.model import UNKNOWN, PrepositionModel, stand_ins
from spatial_ref.language.preparation import Indices, normalise
from spatial_ref.language.training.loop import (
    Parameters,
    Run,
    Schedule,
    best_epoch,
    epochs,
    uniform,
)
from spatial_ref.language.training.word_vectors import pretrained_vectors
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import known_nouns
from spatial_ref.lexicon.prepositions import PREPOSITIONS

_LSTM_WEIGHTS = ("input", "recurrent", "gate_bias", "output", "output_bias")
_RELATIVES = 3  # a word and its two nearest stand-ins
_MIN_BATCHES = 50  # an epoch of a small corpus still has this many steps


@dataclass(frozen=True)
class ModelSettings:
    """The model's size and regularisation, chosen on a split of Visual Genome's training rows."""

    word_vectors: str | None = None  # a sentence-transformers model's name or folder
    width: int = 64  # of the word vectors and of the LSTM's memory
    min_count: int = 2  # a rarer word is scored through its stand-ins
    validation_share: float = 0.04  # of the first corpus, held out for early stopping
    unknown_rate: float = 0.01  # words hidden from the model, so that it learns the fallback
    relative_dropout: float = (
        0.3  # of whole learnt vectors, so that pretrained ones do for rare words
    )
    dropout: float = 0.2  # of a word vector's entries
    schedule: Schedule = Schedule(0.005, batch_size=512, max_epochs=20, weight_decay=0.05)  # noqa: RUF009


@dataclass(frozen=True)
class Pairs:
    """Distinct pairs of words with the counts of their prepositions."""

    words: Indices  # (n, 2): the target's row and the landmark's
    counts: Table  # (n, 14)


def count_pairs(counts: Mapping[Triplet, int], row: Mapping[str, int]) -> Pairs:
    """Gather the triplets of the 14 prepositions by the rows that their words are scored by."""
    spoken = {(t, r.replace("_", " "), m): n for (t, r, m), n in counts.items()}
    pairs, written = written_prepositions(spoken)
    rows = np.array([(row[target], row[landmark]) for target, landmark in pairs], np.int64)
    words, pair_of = np.unique(rows.reshape(-1, 2), axis=0, return_inverse=True)
    merged = np.zeros((len(words), len(PREPOSITIONS)))
    np.add.at(merged, pair_of.ravel(), written)
    return Pairs(words, merged)


def noun_counts(corpora: Sequence[Mapping[Triplet, int]]) -> Counter[str]:
    """Count each word's occurrences as a target or landmark of one of the 14 prepositions."""
    occurrences: Counter[str] = Counter()
    for corpus in corpora:
        for (target, relation, landmark), count in corpus.items():
            for word in target, landmark:
                occurrences[word] += count * (relation in PREPOSITIONS)
    return occurrences


def cross_entropy(logits: torch.Tensor, counts: Table) -> torch.Tensor:
    """Return the summed surprisal of the counted prepositions."""
    return -(logits.log_softmax(1) * logits.new_tensor(counts)).sum()


class _Network:
    """The parameters, and the word vectors as sums of their parts."""

    def __init__(
        self, words: Sequence[str], base_rates: Table, settings: ModelSettings, run: Run
    ) -> None:
        self.settings = settings
        self.rng, self.generator = run.generators()
        rows = {word: row for row, word in enumerate(words)}
        relatives = np.full((len(words), _RELATIVES), UNKNOWN)
        for row, word in enumerate(words[1:], 1):
            nearest = list(dict.fromkeys([row, *_rows(word, rows)]))[:_RELATIVES]
            relatives[row, : len(nearest)] = nearest
        self.relatives = torch.tensor(relatives, device=run.device)
        self.present = (self.relatives != UNKNOWN) | (torch.arange(_RELATIVES) == 0).to(run.device)
        pretrained = np.zeros((len(words), 1), np.float32)
        if settings.word_vectors:
            pretrained = pretrained_vectors(words, settings.word_vectors, run)
            pretrained[UNKNOWN] = 0
        self.pretrained = torch.tensor(pretrained, device=run.device)
        width, bound = settings.width, settings.width**-0.5
        self.parameters = {
            "learnt": uniform(self.generator, 0.05, len(words), width),
            "projection": uniform(self.generator, 1.0, pretrained.shape[1], width),
            "input": uniform(self.generator, bound, 2, width, 4 * width),
            "recurrent": uniform(self.generator, bound, 2, width, 4 * width),
            "gate_bias": uniform(self.generator, bound, 2, 4 * width),
            "output": uniform(self.generator, bound, 2 * width, len(PREPOSITIONS)),
            "output_bias": self.pretrained.new_tensor(np.log(base_rates)),
        }
        self.parameters["gate_bias"][:, width : 2 * width] += 1  # begin by remembering

    def vectors(self, weights: Parameters, rows: Indices, dropout: float = 0.0) -> torch.Tensor:
        relatives = self.relatives[rows]
        learnt = weights["learnt"].index_select(0, relatives.ravel()).view(*relatives.shape, -1)
        shares = self._dropped(self.present[rows].float(), dropout)
        projected = self.pretrained[rows] @ weights["projection"]
        return projected + (learnt * shares[..., None]).sum(1)

    def logits(self, weights: Parameters, pairs: Indices) -> torch.Tensor:
        vectors = self.vectors(weights, pairs.T.ravel())
        return predict(weights, read_pairs(torch, weights, *vectors.chunk(2)))  # type: ignore[no-any-return]

    def noisy_logits(self, pairs: Indices) -> torch.Tensor:
        hidden = self.rng.random(pairs.size) < self.settings.unknown_rate
        rows = np.where(hidden, UNKNOWN, pairs.T.ravel())
        vectors = self.vectors(self.parameters, rows, self.settings.relative_dropout)
        targets, landmarks = self._dropped(vectors, self.settings.dropout).chunk(2)
        return predict(self.parameters, read_pairs(torch, self.parameters, targets, landmarks))  # type: ignore[no-any-return]

    def _dropped(self, values: torch.Tensor, rate: float) -> torch.Tensor:
        if not rate:
            return values
        chances = torch.rand(values.shape, generator=self.generator, device=values.device)
        return values * ((chances >= rate) / (1 - rate))


def _rows(word: str, rows: Mapping[str, int]) -> filter:  # type: ignore[type-arg]
    return filter(None, map(rows.get, stand_ins(word)))


def train_prepositions(
    corpora: Sequence[Mapping[Triplet, int]], settings: ModelSettings, run: Run
) -> PrepositionModel:
    """Train from scratch, stopping early on a held-out part of the first corpus."""
    corpora = [normalise(corpus) for corpus in corpora]
    occurrences = noun_counts(corpora)
    kept = {word for word, count in occurrences.items() if count >= settings.min_count}
    if not kept:
        raise SpatialRefError(
            f"No word occurs {settings.min_count} times with one of the prepositions "
            f"{', '.join(PREPOSITIONS)}. To add a few triplets to the shipped model, use --adapt."
        )
    if settings.word_vectors:
        kept.update(map(label_words, known_nouns()))
    words = ("", *sorted(kept))
    rows = {word: row for row, word in enumerate(words)}
    scored_by = {word: next(_rows(word, rows), UNKNOWN) for word in +occurrences}
    tables = [count_pairs(corpus, scored_by) for corpus in corpora]
    totals = sum(table.counts.sum(axis=0) for table in tables) + np.ones(len(PREPOSITIONS))
    base_rates = totals / totals.sum()
    network = _Network(words, base_rates, settings, run)
    weights = _fit(network, tables, run)
    return PrepositionModel(
        words=words,
        vectors=network.vectors(weights, np.arange(len(words))).half().cpu().numpy(),
        word_counts=np.array([min(occurrences[word], 2**32 - 1) for word in words], np.uint32),
        weights={name: weights[name].cpu().numpy() for name in _LSTM_WEIGHTS},
        base_rates=base_rates.astype(np.float32),
        perplexities=np.full(len(PREPOSITIONS), np.nan, np.float32),
    )


def _fit(network: _Network, tables: Sequence[Pairs], run: Run) -> Parameters:
    settings, (first, *others) = network.settings, tables
    held_out = network.rng.binomial(first.counts.astype(np.int64), settings.validation_share)
    tables = [Pairs(first.words, first.counts - held_out), *others]
    words = np.concatenate([table.words for table in tables])
    counts = np.concatenate([table.counts for table in tables])
    checked = held_out.any(axis=1)
    validation = (
        Pairs(first.words[checked], held_out[checked]) if checked.any() else Pairs(words, counts)
    )
    visits = np.sqrt(counts.sum(axis=1))
    visits *= max(1, _MIN_BATCHES * settings.schedule.batch_size / visits.sum())

    def backward(rows: Indices) -> None:
        loss = cross_entropy(network.noisy_logits(words[rows]), counts[rows] / visits[rows, None])
        torch.autograd.backward(loss * (visits.sum() / counts.sum() / len(rows)))

    def validation_loss(weights: Parameters) -> float:
        loss = cross_entropy(network.logits(weights, validation.words), validation.counts)
        return float(loss / validation.counts.sum())

    training = epochs(network.parameters, visits, backward, settings.schedule, network.rng)
    return best_epoch(training, validation_loss, settings.schedule, "prepositions", run)

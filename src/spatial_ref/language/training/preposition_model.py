"""Training the model that chooses prepositions.

Each distinct (target, landmark) is one row, weighted by the counts of its prepositions. A word's
vector is the sum of a projection of its pretrained vector and of learnt vectors for itself and its
stand-ins, so "mugs" and "coffee mug" share what is known of "mug". The sums are what is stored.

Each corpus after the first may lean towards some prepositions whatever the nouns, as instructions
do towards "left of". Those leanings are learnt apart, and not stored.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import astuple, dataclass, replace

import numpy as np
import torch

from spatial_ref.errors import SpatialRefError
from spatial_ref.language.corpus import Triplet
from spatial_ref.language.evaluation import Table
from spatial_ref.language.lstm import Array, PairReader
from spatial_ref.language.model import UNKNOWN, Floats, PrepositionModel, stand_in_rows
from spatial_ref.language.preparation import Indices, Triplets, normalise, prepare
from spatial_ref.language.training import triplet_model
from spatial_ref.language.training.loop import (
    Parameters,
    Run,
    Schedule,
    best_epoch,
    epochs,
    gate_bias,
    take,
    uniform,
)
from spatial_ref.language.training.pairs import Pairs, count_pairs, cross_entropy, noun_counts
from spatial_ref.language.training.word_vectors import pretrained_vectors
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import known_nouns
from spatial_ref.lexicon.prepositions import PREPOSITIONS

_LSTM_WEIGHTS = ("input", "recurrent", "gate_bias", "output", "output_bias")
_RELATIVES = 3  # a word and its two nearest stand-ins
_BIAS_TEST_SHARE = 0.15  # leaves some 40 triplets of "left of" in a quarter of Visual Genome
_SCHEDULE = Schedule(learning_rate=0.005, batch_size=512, max_epochs=20, weight_decay=0.05)
_MIN_BATCHES = 50  # an epoch of a small corpus still has this many steps


@dataclass(frozen=True)
class ModelSettings:
    """The model's size and regularisation, chosen on a split of Visual Genome's training rows."""

    word_vectors: str | None = None  # a sentence-transformers model's name or folder
    cut_off: int | None = None  # for the bias ranking, as `prepare` takes it
    width: int = 64  # of the word vectors and of the LSTM's memory
    min_count: int = 2  # a rarer word is scored through its stand-ins
    validation_share: float = 0.04  # of the first corpus, held out for early stopping
    unknown_rate: float = 0.01  # words hidden from the model, so that it learns the fallback
    relative_dropout: float = 0.3  # of whole learnt vectors, so pretrained ones serve rare words
    dropout: float = 0.2  # of a word vector's entries
    schedule: Schedule = _SCHEDULE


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
            nearest = list(dict.fromkeys([row, *stand_in_rows(word, rows)]))[:_RELATIVES]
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
            "gate_bias": gate_bias(self.generator, width).repeat(2, 1),
            "output": uniform(self.generator, bound, 2 * width, len(PREPOSITIONS)),
            "output_bias": self.pretrained.new_tensor(np.log(base_rates)),
        }

    def vectors(self, weights: Parameters, rows: Indices, dropout: float = 0.0) -> torch.Tensor:
        relatives = self.relatives[rows]
        learnt = take(weights["learnt"], relatives.ravel()).view(*relatives.shape, -1)
        shares = self._dropped(self.present[rows].float(), dropout)
        projected = self.pretrained[rows] @ weights["projection"]
        return projected + (learnt * shares[..., None]).sum(1)

    def logits(self, weights: Parameters, pairs: Indices) -> Array:
        vectors = self.vectors(weights, pairs.T.ravel())
        return PairReader(torch, weights, *vectors.chunk(2)).logits()

    def noisy_logits(self, pairs: Indices) -> Array:
        hidden = self.rng.random(pairs.size) < self.settings.unknown_rate
        rows = np.where(hidden, UNKNOWN, pairs.T.ravel())
        vectors = self.vectors(self.parameters, rows, self.settings.relative_dropout)
        targets, landmarks = self._dropped(vectors, self.settings.dropout).chunk(2)
        return PairReader(torch, self.parameters, targets, landmarks).logits()

    def _dropped(self, values: torch.Tensor, rate: float) -> torch.Tensor:
        if not rate:
            return values
        chances = torch.rand(values.shape, generator=self.generator, device=values.device)
        return values * ((chances >= rate) / (1 - rate))


def train_model(
    corpora: Sequence[Mapping[Triplet, int]], settings: ModelSettings, run: Run
) -> PrepositionModel:
    """Train from scratch. Early stopping and the bias use held-out triplets of the first corpus."""
    model = train_chooser(corpora, settings, run)
    return replace(model, perplexities=_measure_bias(prepare(corpora[0], settings.cut_off), run))


def train_chooser(
    corpora: Sequence[Mapping[Triplet, int]], settings: ModelSettings, run: Run
) -> PrepositionModel:
    """Train the LSTM that chooses prepositions, and leave the bias unmeasured."""
    normal = [normalise(corpus) for corpus in corpora]
    occurrences = noun_counts(normal)
    kept = {word for word, count in occurrences.items() if count >= settings.min_count}
    if not kept:
        raise SpatialRefError(
            f"No word occurs {settings.min_count} times with one of the prepositions "
            f"{', '.join(PREPOSITIONS)}. To add a few triplets to the shipped model, use --adapt."
        )
    if settings.word_vectors:
        kept.update(map(label_words, known_nouns()))
        kept.update(_lone_nouns(normal, kept))
    words = ("", *sorted(kept))
    rows = {word: row for row, word in enumerate(words)}
    scored_by = {word: next(stand_in_rows(word, rows), UNKNOWN) for word in occurrences}
    tables = [count_pairs(corpus, scored_by) for corpus in normal]
    totals = Pairs.joined(tables).counts.sum(axis=0) + 1
    network = _Network(words, totals / totals.sum(), settings, run)
    weights = _fit(network, tables, run)
    return PrepositionModel(
        words=words,
        vectors=network.vectors(weights, np.arange(len(words))).half().cpu().numpy(),
        word_counts=np.array([occurrences[word] for word in words], np.uint64),
        weights={name: weights[name].cpu().numpy() for name in _LSTM_WEIGHTS},
        base_rates=(totals / totals.sum()).astype(np.float32),
        perplexities=np.full(len(PREPOSITIONS), np.nan, np.float32),
    )


def _lone_nouns(corpora: Sequence[Mapping[Triplet, int]], kept: Set[str]) -> set[str]:
    """Return the rare words that nothing kept can stand in for: "credenza", but not "red mug"."""
    rows = dict.fromkeys(kept, 1)
    nouns = {word for corpus in corpora for triplet in corpus for word in triplet[::2]}
    return {word for word in nouns if word.isalpha() and not any(stand_in_rows(word, rows))}


def _fit(network: _Network, tables: Sequence[Pairs], run: Run) -> Parameters:
    schedule, (first, *others) = network.settings.schedule, tables
    held_out = network.rng.binomial(
        first.counts.astype(np.int64), network.settings.validation_share
    )
    parts = [
        Pairs.joined([part]) for part in (Pairs(first.words, first.counts - held_out), *others)
    ]
    validation = Pairs.joined([Pairs(first.words, held_out.astype(float))])
    if not (validation.counts.size and parts[0].counts.size):  # too few to hold any out
        parts, validation = list(tables), Pairs.joined(tables)
    pairs = Pairs(*(np.concatenate(each) for each in zip(*map(astuple, parts), strict=True)))
    corpus_of = np.repeat(np.arange(len(parts)), [len(part.words) for part in parts])
    network.parameters["leanings"] = network.pretrained.new_zeros(len(others), len(PREPOSITIONS))
    visits = pairs.visits(at_least=_MIN_BATCHES * schedule.batch_size)
    mean_weight = pairs.counts.sum() / visits.sum()

    def backward(rows: Indices) -> None:
        counts = pairs.counts[rows] / (visits[rows, None] * mean_weight * len(rows))
        leanings = torch.nn.functional.pad(network.parameters["leanings"], (0, 0, 1, 0))
        logits = network.noisy_logits(pairs.words[rows]) + take(leanings, corpus_of[rows])
        torch.autograd.backward(cross_entropy(logits, counts))

    def validation_loss(weights: Parameters) -> float:
        loss = cross_entropy(network.logits(weights, validation.words), validation.counts)
        return float(loss / validation.counts.sum())

    training = epochs(network.parameters, visits, backward, schedule, network.rng)
    return best_epoch(training, validation_loss, schedule, "prepositions", run)


def _measure_bias(triplets: Triplets, run: Run) -> Floats:
    """Return each preposition's held-out perplexity under the paper's LM1, or NaN."""
    rest, test = triplets.split(_BIAS_TEST_SHARE, run.generators()[0])
    if not (rest.counts.size and test.counts.size):
        return np.full(len(PREPOSITIONS), np.nan, np.float32)
    training, validation = rest.split(_BIAS_TEST_SHARE / 5, run.generators()[0])
    weights = triplet_model.train(training, validation, triplet_model.SCHEDULE, run)
    tokens = {word: token for token, word in enumerate(triplets.vocabulary)}
    relations = [tokens.get(name, -1) for name in PREPOSITIONS]
    return triplet_model.perplexities(weights, test, relations).astype(np.float32)

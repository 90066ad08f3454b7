"""Teaching a trained model a user's triplets, without the corpus that it was trained on.

Only the vectors of the user's words and of their variants move, so every other pair scores exactly
as before. So that "mug on hook" does not cost the model what it knew of mugs, each of those words
is also rehearsed with other words, against the answers that the model gave before.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

import numpy as np
import torch

from spatial_ref.errors import SpatialRefError
from spatial_ref.language.corpus import Triplet
from spatial_ref.language.evaluation import Table
from spatial_ref.language.lstm import PairReader
from spatial_ref.language.model import UNKNOWN, PrepositionModel
from spatial_ref.language.preparation import Indices, normalise
from spatial_ref.language.ranking import LstmScorer
from spatial_ref.language.training.loop import Parameters, Run, Schedule, best_epoch, epochs, take
from spatial_ref.language.training.pairs import Pairs, count_pairs, cross_entropy, noun_counts
from spatial_ref.lexicon.nouns import noun
from spatial_ref.lexicon.prepositions import PREPOSITIONS

SCHEDULE = Schedule(learning_rate=0.03, batch_size=512, max_epochs=20)
_MIN_BATCHES = 25
# Weights, in units of one triplet of the user's.
_EARLIER_ANSWER = 0.25  # what the model said of a taught pair; one triplet outweighs it
_FIRMEST_MEMORY = 20.0  # a word's rehearsals together, if the corpus had the word often
_OFTEN = 500  # occurrences from which a word's memory is firmest; a rarer one is reshaped freely
_REHEARSALS = 400  # partners for each word in each role
_MOST_REHEARSALS = 200_000


def adapt(
    base: PrepositionModel, corpora: Sequence[Mapping[Triplet, int]], run: Run
) -> PrepositionModel:
    """Return `base` with the corpora's words added and its vectors of them retrained."""
    corpora = [normalise(corpus) for corpus in corpora]
    occurrences = noun_counts(corpora)
    if not occurrences:
        raise SpatialRefError(f"No triplet has one of the prepositions {', '.join(PREPOSITIONS)}.")
    new = sorted(occurrences.keys() - base.rows.keys())
    model = replace(
        base,
        words=(*base.words, *new),
        vectors=np.vstack([base.vectors, base.vectors[[base.row(word) for word in new]]]),
        word_counts=np.pad(base.word_counts, (0, len(new))),
    )
    rng, _ = run.generators()
    taught = np.array(sorted(model.rows[word] for word in occurrences))
    pairs = _lessons(model, [count_pairs(corpus, model.rows) for corpus in corpora], taught, rng)
    changes = np.zeros(model.vectors.shape, np.float32)
    changes[taught] = _fit(model, pairs, taught, rng, run).cpu().numpy()
    vectors = (model.vectors + changes[_leaders(model, occurrences.keys())]).astype(np.float16)
    counts = model.word_counts + np.array([occurrences[word] for word in model.words], np.uint64)
    return replace(model, vectors=vectors, word_counts=counts)


def _leaders(model: PrepositionModel, taught: Set[str]) -> list[int]:
    """Return for each word the row that it moves with: a taught word's if it is a variant of one.

    A lesson about "wrench" and "toolbox" is also one about "wrenches" and "tool box".
    """
    named = {noun(word).name: model.rows[word] for word in sorted(taught)}

    def leader(row: int, word: str) -> int:
        if row == UNKNOWN or word in taught:
            return row
        entry = noun(word)
        return next(filter(None, map(named.get, (entry.name, *entry.kinds[:1]))), row)

    return [leader(row, word) for row, word in enumerate(model.words)]


def _lessons(
    model: PrepositionModel, tables: Sequence[Pairs], taught: Indices, rng: np.random.Generator
) -> Pairs:
    """Return the user's pairs and the rehearsals, with the model's earlier answers as counts."""
    given = Pairs.joined(tables)
    each = max(1, min(_REHEARSALS, _MOST_REHEARSALS // (2 * len(taught))))
    words = taught.repeat(each)
    familiarity = np.sqrt(model.word_counts)
    partners = rng.choice(len(model.words), (2, len(words)), p=familiarity / familiarity.sum())
    pairs = np.vstack([given.words, np.c_[words, partners[0]], np.c_[partners[1], words]])
    firmness = np.sqrt(np.minimum(model.word_counts[words] + 1, _OFTEN) / _OFTEN)
    memory = _FIRMEST_MEMORY * firmness / (2 * each)
    shares = np.r_[np.full(len(given.words), _EARLIER_ANSWER), memory, memory]
    counts = LstmScorer(model).probabilities(*pairs.T) * shares[:, None]
    counts[: len(given.words)] += given.counts
    return Pairs(pairs, counts)


def _fit(
    model: PrepositionModel, pairs: Pairs, taught: Indices, rng: np.random.Generator, run: Run
) -> torch.Tensor:
    """Return the changes to the taught words' vectors."""
    frozen = {name: torch.tensor(array, device=run.device) for name, array in model.weights.items()}
    before = torch.tensor(model.vectors, device=run.device).float()
    place = torch.zeros(len(before), dtype=torch.int64, device=run.device)
    place[taught] = torch.arange(1, len(taught) + 1, device=run.device)
    parameters = {"change": torch.zeros_like(before[taught])}
    visits = pairs.visits(at_least=_MIN_BATCHES * SCHEDULE.batch_size)

    def loss(weights: Parameters, rows: Indices, shares: Table) -> torch.Tensor:
        words = pairs.words[rows].T.ravel()
        changes = torch.nn.functional.pad(weights["change"], (0, 0, 1, 0))  # place 0: no change
        vectors = before[words] + take(changes, place[words])
        logits = PairReader(torch, frozen, *vectors.chunk(2)).logits()
        return cross_entropy(logits, pairs.counts[rows] * shares[:, None])

    def backward(rows: Indices) -> None:
        torch.autograd.backward(loss(parameters, rows, 1 / visits[rows]))

    def whole_loss(weights: Parameters) -> float:
        """A user's few triplets leave none to hold out; the rehearsals are what holds it back."""
        parts = np.array_split(np.arange(len(visits)), len(visits) // 10_000 + 1)
        total = sum(float(loss(weights, rows, np.ones(len(rows)))) for rows in parts)
        return round(total / float(pairs.counts.sum()), 3)

    training = epochs(parameters, visits, backward, SCHEDULE, rng)
    return best_epoch(training, whole_loss, SCHEDULE, "adapting", run)["change"]

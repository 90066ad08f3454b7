"""The paper's language model of "<s> target relation landmark </s>", trained on weighted prefixes.

Triplets that begin alike have the same state and the same softmax, so each (target, relation)
prefix is computed once and weighted by the counts of the landmarks that follow it. The gradient is
in expectation that of the plain loop over every triplet.

Dobnik, Ghanimifard and Kelleher (2018), Exploring the functional and geometric bias of spatial
relations using neural language models, SpLU-2018.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from spatial_ref.language.lstm import predict, step
from spatial_ref.language.preparation import Indices, Triplets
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

WIDTH = 50
PREDICTIONS = 4  # target, relation, landmark and </s>; the loss is their mean
SCHEDULE = Schedule(learning_rate=0.02, batch_size=256, max_epochs=30, weight_decay=0.05)
START = END = -1  # <s> is only read and </s> only predicted, so both follow the vocabulary

# </s> always comes next, so its loss soon vanishes: a few triplets a batch estimate it well.
_END_SAMPLES = 16
_SCORING_BATCH = 512

_State = tuple[torch.Tensor, torch.Tensor]


def initial_weights(triplets: Triplets, generator: torch.Generator) -> Parameters:
    """Return random weights, but for an output bias that already predicts word frequencies."""
    size, bound = len(triplets.vocabulary) + 1, WIDTH**-0.5
    frequencies = np.bincount(triplets.tokens.ravel(), triplets.counts.repeat(3), size) + 1
    frequencies[END] = triplets.counts.sum()
    # Wider than torch's defaults, so that words differ from the first step on.
    return {
        "embedding": uniform(generator, 3 * bound, size, WIDTH),
        "input": uniform(generator, 2 * bound, WIDTH, 4 * WIDTH),
        "recurrent": uniform(generator, bound, WIDTH, 4 * WIDTH),
        "gate_bias": gate_bias(generator, WIDTH),
        "output": uniform(generator, 4 * bound, WIDTH, size),
        "output_bias": torch.tensor(np.log(frequencies / frequencies.mean()))
        .float()
        .to(generator.device),
    }


def _read(
    weights: Parameters, tokens: Indices, state: _State | None = None, of: Indices | None = None
) -> _State:
    """Read `tokens[k]` in the state `of[k]`."""
    gates = take(weights["embedding"], tokens % len(weights["embedding"])) @ weights["input"]
    gates = gates + weights["gate_bias"]
    if state is None or of is None:
        return step(torch, gates)
    return step(torch, gates + take(state[0], of) @ weights["recurrent"], take(state[1], of))


class Prefixes:
    """Triplets grouped by their first two words."""

    def __init__(self, triplets: Triplets) -> None:
        order = np.lexsort(triplets.tokens.T[::-1])
        self.size = len(triplets.vocabulary) + 1
        self.tokens, self.counts = triplets.tokens[order], triplets.counts[order]
        _, self.starts, self.lengths = np.unique(
            self.tokens[:, 0] * self.size + self.tokens[:, 1], return_index=True, return_counts=True
        )
        self.totals = np.add.reduceat(self.counts, self.starts)
        self.order = order

    def predictions(
        self, weights: Parameters, rows: Indices, ended: Indices | slice
    ) -> tuple[torch.Tensor, Indices, Indices]:
        """Predict every word of the triplets of some prefixes, and </s> for those in `ended`.

        Returns the logits, one row for each distinct history; and for each word of each triplet,
        its row among them and its token.
        """
        prefix_of, members = self.members(rows)
        tokens, heads = self.tokens[members], self.tokens[self.starts[rows]]
        firsts, first_of = np.unique(heads[:, 0], return_inverse=True)
        start = _read(weights, np.array([START]))
        first = _read(weights, firsts, start, np.zeros_like(firsts))
        second = _read(weights, heads[:, 1], first, first_of)
        third = _read(weights, tokens[ended, 2], second, prefix_of[ended])
        outputs = [state[0] for state in (start, first, second, third)]
        offsets = np.cumsum([len(output) for output in outputs])
        endings = offsets[2] + np.arange(len(third[0]))
        histories = [0 * members, offsets[0] + first_of[prefix_of], offsets[1] + prefix_of, endings]
        words = [*tokens.T, np.full_like(endings, END)]
        return predict(weights, torch.cat(outputs)), np.hstack(histories), np.hstack(words)

    def members(self, rows: Indices) -> tuple[Indices, Indices]:
        """Return, for every triplet of these prefixes, the place of its prefix and its own row."""
        lengths = self.lengths[rows]
        prefix_of = np.repeat(np.arange(len(rows)), lengths)
        shifts = self.starts[rows] - (np.cumsum(lengths) - lengths)
        return prefix_of, np.arange(len(prefix_of)) + shifts[prefix_of]


def train_epochs(triplets: Triplets, schedule: Schedule, run: Run) -> Iterator[Parameters]:
    """Yield the weights after each epoch."""
    rng, generator = run.generators()
    weights, prefixes = initial_weights(triplets, generator), Prefixes(triplets)
    visits = np.sqrt(prefixes.totals / prefixes.totals.mean())

    def backward(rows: Indices) -> None:
        prefix_of, members = prefixes.members(rows)
        shares = prefixes.counts[members] / visits[rows][prefix_of]
        ended = rng.choice(len(shares), _END_SAMPLES, p=shares / shares.sum())
        logits, histories, words = prefixes.predictions(weights, rows, ended)
        shares = np.hstack([shares] * 3 + [np.full(_END_SAMPLES, shares.sum() / _END_SAMPLES)])
        shares /= triplets.counts.sum() / visits.sum() * schedule.batch_size
        # The gradient of the cross-entropy is the expected counts less the observed ones. Writing
        # it down spares autograd three passes over the largest array.
        gradient = logits.detach().softmax(1)
        gradient *= logits.new_tensor(np.bincount(histories, shares))[:, None]
        # Each cell is written once: on CUDA, several additions to one cell come in any order.
        places = histories * prefixes.size + words % prefixes.size
        cells, cell_of = np.unique(places, return_inverse=True)
        gradient.view(-1)[cells] -= logits.new_tensor(np.bincount(cell_of, shares))
        torch.autograd.backward(logits, gradient)

    return epochs(weights, visits, backward, schedule, rng)


@torch.no_grad()
def surprisals(weights: Parameters, triplets: Triplets) -> NDArray[np.float64]:
    """Return the negative log probability of each triplet as a whole, in nats."""
    prefixes = Prefixes(triplets)
    result = np.empty(len(triplets.counts))
    batches = math.ceil(len(result) / _SCORING_BATCH)
    for rows in np.array_split(np.arange(len(prefixes.starts)), min(batches, len(prefixes.starts))):
        logits, histories, words = prefixes.predictions(weights, rows, slice(None))
        each = logits.log_softmax(1)[histories, words].view(PREDICTIONS, -1)
        result[prefixes.order[prefixes.members(rows)[1]]] = -each.sum(0).cpu().numpy()
    return result


def loss(weights: Parameters, triplets: Triplets) -> float:
    """Return the paper's loss (equation 3): the mean surprisal of a word, in nats."""
    return float(np.average(surprisals(weights, triplets), weights=triplets.counts)) / PREDICTIONS


def perplexities(
    weights: Parameters, triplets: Triplets, relations: Sequence[int]
) -> NDArray[np.float64]:
    """Return the perplexity of a word in each relation's triplets; NaN where it has none."""
    result = np.full(len(relations), np.nan)
    if triplets.counts.size:
        each = surprisals(weights, triplets) / PREDICTIONS
        for place, relation in enumerate(relations):
            if (own := triplets.tokens[:, 1] == relation).any():
                result[place] = np.exp(np.average(each[own], weights=triplets.counts[own]))
    return result


def train(triplets: Triplets, validation: Triplets, schedule: Schedule, run: Run) -> Parameters:
    """Train until the validation loss stops falling."""
    training = train_epochs(triplets, schedule, run)
    validation = validation if validation.counts.size else triplets  # too few to hold any out
    return best_epoch(training, lambda w: loss(w, validation), schedule, "language model", run)

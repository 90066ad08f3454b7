"""The training loop that every model shares: weighted batches, averaging and early stopping."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
import torch
from numpy.typing import NDArray
from tqdm import tqdm

from spatial_ref.language.preparation import Indices

Parameters = dict[str, torch.Tensor]


@dataclass(frozen=True)
class Schedule:
    """How a model is optimised."""

    learning_rate: float
    batch_size: int  # rows; a row stands for all the triplets that share it
    max_epochs: int
    patience: int = 2  # epochs without a better validation loss before stopping
    weight_decay: float = 0.0


@dataclass(frozen=True)
class Run:
    """What a user chooses about any training."""

    seed: int = 0
    device: str = "cpu"
    progress: bool = False
    max_epochs: int | None = None  # in place of each schedule's own

    def generators(self) -> tuple[np.random.Generator, torch.Generator]:
        """Return fresh generators, for NumPy and for torch on the device."""
        return np.random.default_rng(self.seed), torch.Generator(self.device).manual_seed(self.seed)


def epochs(
    parameters: Parameters,
    visits: NDArray[np.float64],
    backward: Callable[[Indices], None],
    schedule: Schedule,
    rng: np.random.Generator,
) -> Iterator[Parameters]:
    """Train with Adam for as long as asked, and yield the averaged weights after each epoch.

    An epoch draws row k `visits[k]` times on average. `backward` fills in the gradients for a
    batch of rows, and must divide each row's weight by its visits. Visiting heavy rows more often,
    with less weight, leaves the objective as it is and makes the gradients far less noisy.
    """
    trained = [tensor.requires_grad_() for tensor in parameters.values()]
    optimiser = torch.optim.AdamW(
        trained, schedule.learning_rate, (0.9, 0.99), weight_decay=schedule.weight_decay, fused=True
    )
    average = {name: tensor.detach().clone() for name, tensor in parameters.items()}
    batches = math.ceil(visits.sum() / schedule.batch_size)
    steps = 0
    while True:
        drawn = np.repeat(np.arange(len(visits)), (visits + rng.random(len(visits))).astype(int))
        for rows in np.array_split(rng.permutation(drawn), batches):
            optimiser.zero_grad()
            backward(rows)
            optimiser.step()
            steps += 1
            span = min(batches, steps / 8)  # the average spans an epoch, and less at first
            for name, tensor in parameters.items():
                average[name].lerp_(tensor.detach(), 1 / (1 + span))
        yield {name: tensor.clone() for name, tensor in average.items()}


def best_epoch(
    training: Iterator[Parameters],
    validation_loss: Callable[[Parameters], float],
    schedule: Schedule,
    title: str,
    run: Run,
) -> Parameters:
    """Follow a training until it stops improving, and return its best weights."""
    best: Parameters = {}
    lowest, waited = math.inf, 0
    most = run.max_epochs or schedule.max_epochs
    with tqdm(islice(training, most), title, most, unit="epoch", disable=not run.progress) as bar:
        for weights in bar:
            loss = validation_loss(weights)
            bar.set_postfix(validation_loss=f"{loss:.4f}")
            waited += 1
            if loss < lowest or not best:
                best, lowest, waited = weights, loss, 0
            if waited >= schedule.patience:
                break
    return best


def take(table: torch.Tensor, rows: Indices | torch.Tensor) -> torch.Tensor:
    """Return some rows, so that the gradients of a repeated row are summed in a fixed order.

    `torch.use_deterministic_algorithms` lists the gradient of `index_select` as unordered on CUDA,
    and that of indexing on the CPU. It is not switched on here, since it binds the whole process.
    """
    rows = torch.as_tensor(rows, device=table.device)
    return table.index_select(0, rows) if table.is_cpu else table[rows]


def uniform(generator: torch.Generator, bound: float, *shape: int) -> torch.Tensor:
    """Return initial weights between -bound and bound."""
    return torch.empty(shape, device=generator.device).uniform_(-bound, bound, generator=generator)


def gate_bias(generator: torch.Generator, width: int) -> torch.Tensor:
    """Return an initial bias for the gates i, f, o and g that begins by remembering."""
    return torch.tensor([0.0, 1.0, 0.0, 0.0], device=generator.device).repeat_interleave(width)

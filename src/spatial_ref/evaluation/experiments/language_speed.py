"""How much sooner training on weighted prefixes reaches the plain loop's development loss."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from spatial_ref.language.preparation import Triplets
from spatial_ref.language.training import triplet_model
from spatial_ref.language.training.loop import Parameters, Run
from spatial_ref.language.training.plain_loop import plain_epochs


@dataclass(frozen=True)
class Epoch:
    """The development loss after an epoch, and the time that training has taken until then."""

    number: int
    loss: float
    wall_seconds: float
    cpu_seconds: float


@dataclass(frozen=True)
class Race:
    """The plain loop's epochs, and the prefix loop's until it is as good as the best of them."""

    plain: Sequence[Epoch]
    prefixes: Sequence[Epoch]

    @property
    def reached(self) -> bool:
        """Whether training on prefixes matched the plain loop."""
        return self.prefixes[-1].loss <= min(epoch.loss for epoch in self.plain)


def race(training: Triplets, development: Triplets, plain_count: int, run: Run) -> Race:
    """Train the paper's model both ways. Set-up is timed; computing the development loss is not."""

    def timed(epochs: Iterator[Parameters], goal: float) -> list[Epoch]:
        record: list[Epoch] = []
        spent, started = np.zeros(2), _clocks()
        for weights in epochs:
            weights["output_bias"].cpu()  # waits for a GPU
            spent += _clocks() - started
            record.append(Epoch(len(record) + 1, triplet_model.loss(weights, development), *spent))
            if record[-1].loss <= goal:
                break
            started = _clocks()
        return record

    def prefix_epochs() -> Iterator[Parameters]:
        schedule = triplet_model.SCHEDULE
        yield from islice(triplet_model.train_epochs(training, schedule, run), schedule.max_epochs)

    epochs = plain_epochs(training, plain_count, run)
    plain = timed(iter(tqdm(epochs, "plain loop", plain_count, disable=not run.progress)), -np.inf)
    return Race(plain, timed(prefix_epochs(), min(epoch.loss for epoch in plain)))


def _clocks() -> NDArray[np.float64]:
    return np.array([time.perf_counter(), time.process_time()])

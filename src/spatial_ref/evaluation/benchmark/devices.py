"""CUDA beside the CPU: whether they agree, and their times to train and to score.

The two language models are here, and the listener is in listener_devices.py.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from spatial_ref.evaluation.benchmark import listener_devices
from spatial_ref.evaluation.benchmark.language import generated_corpus
from spatial_ref.evaluation.benchmark.timing import Row, median_milliseconds, on_both, timed
from spatial_ref.language.corpus import Triplet
from spatial_ref.language.devices import choose_device
from spatial_ref.language.evaluation import quality, written_prepositions
from spatial_ref.language.model import load_model
from spatial_ref.language.preparation import Triplets, encode, normalise, prepare
from spatial_ref.language.ranking import LstmScorer
from spatial_ref.language.training import triplet_model
from spatial_ref.language.training.loop import Parameters, Run
from spatial_ref.language.training.preposition_model import ModelSettings, train_chooser

_EPOCHS = 3


@dataclass(frozen=True)
class _Data:
    """What both devices train on, and are judged on."""

    corpus: Counter[Triplet]
    held_out: Counter[Triplet]
    triplets: Triplets
    held_out_triplets: Triplets


def run(seed: int) -> Iterator[Row]:
    """Yield CUDA's rows with the CPU's as their baselines; without CUDA, the CPU's alone."""
    device = choose_device("auto")
    yield from compare(device, seed=seed)
    yield from listener_devices.compare(device, seed=seed)


def compare(device: str, size: int = 100_000, seed: int = 0) -> Iterator[Row]:
    """Measure a device beside the CPU, training on so many generated triplets."""
    rng = np.random.default_rng(seed)
    corpus, held_out = generated_corpus(rng, size), generated_corpus(rng, size // 10)
    triplets = prepare(corpus, cut_off=1)
    data = _Data(corpus, held_out, triplets, encode(normalise(held_out), triplets.vocabulary))
    given = f"{size:,} triplets"
    yield from on_both(partial(_figures, data=data), device, given)
    if device == "cpu":
        return
    for feature, value in _differences(device, data):
        yield Row(f"{feature}, largest difference", "Python", given, value, "")


def _figures(device: str, data: _Data) -> Iterator[tuple[str, float, str]]:
    """The devices draw different random numbers, so their trainings agree only in their losses.

    Training ends by reading a loss, so its time includes waiting for the GPU.
    """
    _train_paper(data, Run(device=device, max_epochs=1))  # loads the kernels
    run = Run(device=device, max_epochs=_EPOCHS)
    weights, spent = timed(lambda: _train_paper(data, run))
    yield f"the paper's model: train for {_EPOCHS} epochs", spent, "ms"
    yield (
        "the paper's model: held-out loss",
        triplet_model.loss(weights, data.held_out_triplets),
        "nats",
    )
    spent = median_milliseconds(lambda: triplet_model.surprisals(weights, data.triplets), 3)
    yield "the paper's model: score the corpus", spent, "ms"

    model, spent = timed(lambda: train_chooser([data.corpus], ModelSettings(), run))
    yield f"the preposition model: train for {_EPOCHS} epochs", spent, "ms"
    scorer, (pairs, written) = LstmScorer(model, device), written_prepositions(data.held_out)
    loss = quality(scorer.score(pairs).probabilities, written).log_loss
    yield "the preposition model: held-out loss", loss, "nats"
    for count in 1, 10_000:
        rows = np.random.default_rng(0).integers(min(100, len(model.words)), size=(2, count))
        spent = median_milliseconds(partial(scorer.probabilities, *rows))
        yield f"the preposition model: score {count:,} pair{'s' * (count > 1)}", spent, "ms"


def _differences(device: str, data: _Data) -> Iterator[tuple[str, float]]:
    """Score with the same weights on both devices, and train twice on the one."""
    run, model = Run(device=device, max_epochs=1), load_model()
    first, second = (_train_paper(data, run) for _ in range(2))
    on_cpu = {name: tensor.cpu() for name, tensor in first.items()}
    ours, cpus = (triplet_model.surprisals(w, data.held_out_triplets) for w in (first, on_cpu))
    yield "the paper's model: surprisals against the CPU's", float(np.abs(ours - cpus).max())
    apart = max(float((first[name] - second[name]).abs().max()) for name in first)
    yield "the paper's model: weights of two runs with one seed", apart

    rows = np.random.default_rng(0).integers(len(model.words), size=(2, 10_000))
    shares = [LstmScorer(model, each).probabilities(*rows) for each in (device, "cpu")]
    yield "the shipped model: probabilities against the CPU's", float(np.ptp(shares, axis=0).max())
    outputs = [
        train_chooser([data.corpus], ModelSettings(), run).weights["output"] for _ in range(2)
    ]
    apart = float(np.ptp(outputs, axis=0).max())
    yield "the preposition model: weights of two runs with one seed", apart


def _train_paper(data: _Data, run: Run) -> Parameters:
    return triplet_model.train(data.triplets, data.held_out_triplets, triplet_model.SCHEDULE, run)

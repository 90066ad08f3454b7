"""The baseline for training speed: torch's own LSTM, run on every triplet."""

from collections.abc import Iterator

import numpy as np
import torch

from spatial_ref.language.preparation import Triplets
from spatial_ref.language.training.loop import Parameters, Run
from spatial_ref.language.training.triplet_model import WIDTH

BATCH_SIZE = 1024


def plain_epochs(triplets: Triplets, count: int, run: Run) -> Iterator[Parameters]:
    """Train with torch's default Adam; yield the weights, in our layout, after each epoch."""
    rng, _ = run.generators()
    marker = len(triplets.vocabulary)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(run.seed)
        embedding = torch.nn.Embedding(marker + 1, WIDTH)
        lstm = torch.nn.LSTM(WIDTH, WIDTH, batch_first=True)
        output = torch.nn.Linear(WIDTH, marker + 1)
    optimiser = torch.optim.Adam(
        torch.nn.ModuleList([embedding, lstm, output]).to(run.device).parameters()
    )
    every = np.repeat(triplets.tokens, triplets.counts, axis=0)
    sentences = np.pad(every, [(0, 0), (1, 1)], constant_values=marker)
    gates = np.arange(4 * WIDTH).reshape(4, WIDTH)[[0, 1, 3, 2]].ravel()  # torch has i, f, g, o
    for _ in range(count):
        shuffled = torch.tensor(rng.permutation(sentences), device=run.device)
        for batch in torch.split(shuffled, BATCH_SIZE):
            optimiser.zero_grad()
            logits = output(lstm(embedding(batch[:, :-1]))[0])
            loss = torch.nn.functional.cross_entropy(logits.flatten(0, 1), batch[:, 1:].flatten())
            torch.autograd.backward(loss)
            optimiser.step()
        cell = lstm.state_dict()
        yield {
            "embedding": embedding.weight.detach(),
            "input": cell["weight_ih_l0"][gates].T,
            "recurrent": cell["weight_hh_l0"][gates].T,
            "gate_bias": (cell["bias_ih_l0"] + cell["bias_hh_l0"])[gates],
            "output": output.weight.detach().T,
            "output_bias": output.bias.detach(),
        }

"""Scoring prepositions with the shipped model, and an epoch of training."""

import itertools
from collections import Counter
from collections.abc import Iterator
from importlib.util import find_spec

import numpy as np

from spatial_ref.evaluation.benchmark.timing import (
    Row,
    median_milliseconds,
    milliseconds_each,
)
from spatial_ref.language.corpus import Triplet
from spatial_ref.language.model import PrepositionModel, load_model
from spatial_ref.language.ranking import LstmScorer
from spatial_ref.lexicon.prepositions import PREPOSITIONS

_ONE_BY_ONE = 300  # pairs that the baseline really scores; its time for more is in proportion


def run(seed: int) -> Iterator[Row]:
    """Yield the rows; that of training only where torch is installed."""
    model, rng = load_model(), np.random.default_rng(seed)
    for count in 20, 100:
        types = rng.choice(model.words[1:], count, replace=False).tolist()
        yield from _scoring(model, list(itertools.product(types, repeat=2)), f"{count} types")
    if find_spec("torch"):
        yield _training(rng)


def generated_corpus(rng: np.random.Generator, size: int) -> Counter[Triplet]:
    """Return triplets whose words' frequencies fall off as a real corpus's do."""
    names = [name.replace("_", " ") for name in PREPOSITIONS]
    names += [f"relation {number}" for number in range(len(names), 100)]
    ranks = (rng.zipf((1.2, 1.7, 1.2), (size, 3)) - 1) % (1500, len(names), 1500)
    return Counter((f"noun {t}", names[r], f"noun {m}") for t, r, m in ranks.tolist())


def _scoring(model: PrepositionModel, pairs: list[tuple[str, str]], size: str) -> Iterator[Row]:
    scorer = LstmScorer(model)
    singly = float(np.median(milliseconds_each(lambda p: scorer.score([p]), pairs[:_ONE_BY_ONE])))
    first = median_milliseconds(lambda: LstmScorer(model).score(pairs))
    loaded = median_milliseconds(lambda: LstmScorer(load_model()).score(pairs))
    one_by_one = singly * len(pairs)
    yield Row("score all pairs", "Python", size, first, "ms", "a call for each pair", one_by_one)
    yield Row("load the model and score them", "Python", size, loaded, "ms", "scoring", first)


def _training(rng: np.random.Generator) -> Row:
    from spatial_ref.language.preparation import prepare
    from spatial_ref.language.training import triplet_model
    from spatial_ref.language.training.loop import Run
    from spatial_ref.language.training.plain_loop import plain_epochs

    counts = generated_corpus(rng, 40_000)
    triplets = prepare(counts, cut_off=1)
    prefixes = triplet_model.train_epochs(triplets, triplet_model.SCHEDULE, Run())
    ours = median_milliseconds(lambda: next(prefixes), repeats=3)
    plain = median_milliseconds(lambda: next(plain_epochs(triplets, 1, Run())), repeats=1)
    size = f"{counts.total():,} triplets"
    return Row(
        "train for an epoch", "Python", size, ours, "ms", "torch's LSTM, every triplet", plain
    )

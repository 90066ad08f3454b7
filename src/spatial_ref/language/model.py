"""A trained preposition model and its file: plain arrays in an .npz, loaded without pickle."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spatial_ref.atomic import replacing
from spatial_ref.language.archives import read_archive
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.prepositions import FUNCTIONAL, GEOMETRIC, PREPOSITIONS
from spatial_ref.resources import MODELS_DIR

FORMAT_VERSION = 1
SHIPPED_MODEL = MODELS_DIR / "prepositions.npz"
UNKNOWN = 0  # the row of the empty word, which stands for any word that the model lacks
MAX_MODEL_BYTES = 1 << 30

Floats = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class PrepositionModel:
    """Word vectors, the LSTM that reads them, and what was measured about each preposition."""

    words: tuple[str, ...]
    vectors: NDArray[np.float16]  # (words, width)
    word_counts: NDArray[np.uint64]  # (words,); occurrences in the training data
    weights: Mapping[str, Floats]  # as `lstm.PairReader` takes them
    base_rates: Floats  # (14,)
    perplexities: Floats  # (14,); the paper's LM1 on held-out triplets; NaN where there were none
    credit: str = ""

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each word's row."""
        return dict(zip(self.words, range(len(self.words)), strict=True))

    def row(self, label: str) -> int:
        """Return the row that a label is scored by: its own, its nearest stand-in's or UNKNOWN."""
        return next(stand_in_rows(label, self.rows), UNKNOWN)

    @cached_property
    def functional_bias(self) -> Floats:
        """Each preposition's bias, from 0, most geometric, to 1, most functional.

        It is the mean of the class from experiments on people (1, 0, or a half where there is none)
        and the log perplexity, scaled so that the lowest is 1 and the highest 0. So the measure
        orders each class and places the others, but moves no preposition out of its class.
        """
        logs = np.log(self.perplexities)
        measured = np.isfinite(logs)
        measure = np.full(len(PREPOSITIONS), 0.5)
        if len(set(logs[measured])) > 1:
            measure[measured] = (logs[measured].max() - logs[measured]) / np.ptp(logs[measured])
        classes = [(1 + (name in FUNCTIONAL) - (name in GEOMETRIC)) / 2 for name in PREPOSITIONS]
        bias: Floats = ((measure + classes) / 2).astype(np.float32)
        return bias


def stand_in_rows(label: str, rows: Mapping[str, int]) -> Iterator[int]:
    """Yield the rows that may stand for a label: its own, its name's, its head's, its kinds'."""
    return filter(None, map(rows.get, _stand_ins(label)))


def _stand_ins(label: str) -> Iterator[str]:
    yield label_words(label)
    from spatial_ref.lexicon.nouns import noun  # most labels never need its word lists

    entry = noun(label)
    yield from map(label_words, (entry.name, entry.head, *entry.kinds))


def save_model(model: PrepositionModel, path: Path) -> None:
    """Write a model, leaving any earlier file whole until the new one is complete."""
    header = {"format": FORMAT_VERSION, "prepositions": PREPOSITIONS, "credit": model.credit}
    arrays: dict[str, Any] = {
        "header": np.frombuffer(json.dumps(header).encode(), np.uint8),
        "words": np.frombuffer("\n".join(model.words).encode(), np.uint8),
        "vectors": model.vectors,
        "word_counts": model.word_counts,
        "base_rates": model.base_rates,
        "perplexities": model.perplexities,
        **model.weights,
    }
    with replacing(path) as file:
        np.savez(file, **arrays)


def load_model(path: Path = SHIPPED_MODEL) -> PrepositionModel:
    """Read and check a model file."""
    return read_archive(
        path,
        _checked,
        most_bytes=MAX_MODEL_BYTES,
        name="model",
        full_name="preposition model",
        command="spatial-ref train language",
    )


def _checked(arrays: dict[str, Any]) -> PrepositionModel:
    header = json.loads(arrays["header"].tobytes())
    if header["format"] != FORMAT_VERSION or tuple(header["prepositions"]) != PREPOSITIONS:
        raise ValueError(f"its format is {header['format']}; this version reads {FORMAT_VERSION}")
    words = tuple(arrays["words"].tobytes().decode().split("\n"))
    width, memory = arrays["vectors"].shape[-1], arrays["recurrent"].shape[1]
    each_preposition = (len(PREPOSITIONS),)
    weight_shapes = {
        "input": (2, width, 4 * memory),
        "recurrent": (2, memory, 4 * memory),
        "gate_bias": (2, 4 * memory),
        "output": (2 * memory, *each_preposition),
        "output_bias": each_preposition,
    }
    shapes = {
        "vectors": (len(words), width),
        "word_counts": (len(words),),
        "base_rates": each_preposition,
        "perplexities": each_preposition,
    }
    for name, shape in (shapes | weight_shapes).items():
        array = arrays[name]
        if array.shape != shape or array.dtype.kind not in "fu":
            raise ValueError(f"{name!r} should be numbers in the shape {shape}")
        if name != "perplexities" and not np.isfinite(array).all():
            raise ValueError(f"{name!r} holds a NaN or an infinity")
    weights = {name: arrays[name] for name in weight_shapes}
    others = {name: arrays[name] for name in shapes}
    return PrepositionModel(words, weights=weights, credit=str(header["credit"]), **others)

"""The profile file: JSON with each speaker's counts and, if it is not the shipped one, a model."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.generation.speakers.context import Context
from spatial_ref.generation.speakers.evidence import Population, Record, SpeakerModel
from spatial_ref.generation.speakers.history import MAX_TALLIES, History, Tally
from spatial_ref.generation.speakers.model import (
    MAX_CUES,
    MAX_PATTERNS,
    Features,
    Vocabulary,
    Weights,
)
from spatial_ref.scene.fields import read_text, shown

FORMAT = 1
_SEPARATOR = "\t"  # no attribute's name has one
_LARGEST_NUMBER = 1e15


def to_document(histories: Mapping[str, History], model: SpeakerModel | None) -> dict[str, Any]:
    """Return the content of a profile file. Speakers share one table of contexts."""
    contexts: dict[Context, int] = {}
    speakers = {
        speaker: [
            [contexts.setdefault(context, len(contexts)), _joined(pattern), *tally]
            for (context, pattern), tally in history.tallies.items()
        ]
        for speaker, history in histories.items()
    }
    return {
        "format": FORMAT,
        "speakers": speakers,
        "contexts": [
            [*map(_joined, (cues, available, assumed)), *sorted(map(_joined, contrasts))]
            for available, assumed, contrasts, cues in contexts
        ],
        "model": None if model is None else _model_document(model),
    }


def from_document(document: Any) -> tuple[dict[str, History], SpeakerModel | None]:
    """Read what `to_document` returned."""
    if not isinstance(document, Mapping) or not {"format", "speakers"} <= document.keys():
        raise SpatialRefError("these are not speaker profiles: 'format' or 'speakers' is missing")
    if (version := document["format"]) != FORMAT:
        raise SpatialRefError(f"it has format {shown(version)}; this version reads format {FORMAT}")
    part = "contexts"
    try:
        contexts = {
            place: Context(
                _split(slots), _split(assumed), frozenset(map(_split, rest)), _split(cues)
            )
            for place, (cues, slots, assumed, *rest) in enumerate(document["contexts"])
        }
        histories = {}
        for speaker, rows in document["speakers"].items():
            part = f"the counts of {shown(speaker)}"
            histories[read_text(speaker, "speaker")] = _history(rows, contexts)
        part = "the model"
        return histories, _model(document["model"]) if document.get("model") else None
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
        raise SpatialRefError(
            f"it is damaged in {part}. Restore a copy, or move the file away to start afresh."
        ) from error


def _history(rows: Any, contexts: dict[int, Context]) -> History:
    tallies = {}
    for place, slots, total, recent in rows[-MAX_TALLIES:]:
        context, pattern = contexts[place], _split(slots)
        if not (0 <= recent <= total < _LARGEST_NUMBER and total >= 1):
            raise ValueError("not a count")
        tallies[context, pattern & context.chances(pattern)] = Tally(int(total), float(recent))
    return History(tallies)


def _model_document(model: SpeakerModel) -> dict[str, Any]:
    vocabulary = model.population.vocabulary
    return {
        "credit": model.credit,
        "patterns": [_joined(pattern) for pattern in vocabulary.patterns],
        "cues": list(vocabulary.cues),
        "population": [array.round(4).ravel().tolist() for array in model.population.weights],
        "speaker": [array.round(4).ravel().tolist() for array in model.weights],
    }


def _model(document: Any) -> SpeakerModel:
    if not 0 < len(document["patterns"]) <= MAX_PATTERNS or len(document["cues"]) > MAX_CUES:
        raise ValueError("not a vocabulary")
    vocabulary = Vocabulary([_split(each) for each in document["patterns"]], document["cues"])
    nowhere = Context(frozenset(), frozenset(), frozenset(), frozenset())

    def weights(arrays: Any, features: Features) -> Weights:
        if not all(math.fabs(number) < _LARGEST_NUMBER for array in arrays for number in array):
            raise ValueError("not a weight")
        pairs = zip(arrays, vocabulary.shapes(features), strict=True)
        return Weights(*(np.array(array, dtype=float).reshape(shape) for array, shape in pairs))

    population = Population(
        vocabulary, weights(document["population"], vocabulary.features(nowhere))
    )
    personal = weights(document["speaker"], Record(population, History()).features(nowhere))
    return SpeakerModel(population, personal, str(document["credit"]))


def _joined(names: Iterable[str]) -> str:
    return _SEPARATOR.join(sorted(names))


def _split(text: str) -> frozenset[str]:
    return frozenset(filter(None, text.split(_SEPARATOR)))

"""Fitting the speaker model by penalised maximum likelihood."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from spatial_ref.generation.speakers.evidence import Population, Record, SpeakerModel
from spatial_ref.generation.speakers.model import (
    MAX_CUES,
    MAX_PATTERNS,
    Features,
    Floats,
    Vocabulary,
    Weights,
)
from spatial_ref.generation.speakers.trials import Trial, by_speaker, earlier, history_of

Recall = Callable[[Trial, Iterable[Trial]], list[Trial]]

# The L2 penalty of each array of `Weights`, then of the evidence weights that all slots share.
# A slot's own evidence weights are held close to those, so a rare slot learns from the others.
_PENALTIES = (1.0, 0.3, 2.0, 2.0, 20.0, 8.0, 8.0)
_STRENGTHS = (4.0, 2.0, 1.0, 0.5)  # factors on the penalties, of which cross-validation picks one
_INNER_FOLDS = 3


def train_model(trials: Sequence[Trial], recall: Recall = earlier) -> SpeakerModel:
    """Learn from these trials alone, the strength of the penalty included.

    `recall` says which of a speaker's trials will be known when one of theirs is predicted.
    """
    patterns = Counter(trial.pattern for trial in trials)
    cues = Counter(cue for trial in trials for cue in sorted(trial.context.cues))
    vocabulary = Vocabulary(
        [pattern for pattern, _ in patterns.most_common(MAX_PATTERNS)],
        [cue for cue, _ in cues.most_common(MAX_CUES)],
    )
    speakers = by_speaker(trials)
    usable = [trial for trial in trials if trial.pattern in vocabulary.place]
    said = np.array([vocabulary.place[trial.pattern] for trial in usable])

    scenes = _stacked(vocabulary.features(trial.context) for trial in usable)
    population = Population(vocabulary, _Fit(vocabulary, scenes, said).weights(1.0))

    def features(trial: Trial) -> Features:
        history = history_of(recall(trial, speakers[trial.speaker]))
        return Record(population, history).features(trial.context)

    known = _stacked(map(features, usable))
    place = {speaker: place for place, speaker in enumerate(speakers)}
    folds = np.array([place[trial.speaker] % _INNER_FOLDS for trial in usable])
    strength = _best_strength(vocabulary, known, said, folds)
    return SpeakerModel(population, _Fit(vocabulary, known, said).weights(strength))


def _best_strength(
    vocabulary: Vocabulary, features: Features, said: NDArray[np.intp], folds: NDArray[np.intp]
) -> float:
    losses = np.zeros(len(_STRENGTHS))
    for fold in range(_INNER_FOLDS):
        held = folds == fold
        if held.any() and not held.all():
            fit = _Fit(vocabulary, _rows(features, ~held), said[~held])
            for place, strength in enumerate(_STRENGTHS):
                chances = vocabulary.probabilities(fit.weights(strength), _rows(features, held))
                losses[place] += _loss(chances, said[held])
    return _STRENGTHS[losses.argmin()]


class _Fit:
    """One convex problem. Each solution starts from the one before."""

    def __init__(self, vocabulary: Vocabulary, features: Features, said: NDArray[np.intp]) -> None:
        self._vocabulary, self._features, self._said = vocabulary, features, said
        self._shapes = [*vocabulary.shapes(features), (features.slot_evidence.shape[1], 1)]
        sizes = [int(np.prod(shape)) for shape in self._shapes]
        self._ends = np.cumsum(sizes)[:-1]
        self._penalties = np.repeat(_PENALTIES, sizes)
        self._solution: Floats = np.zeros(sum(sizes))

    def weights(self, strength: float) -> Weights:
        """Return the best weights under this factor on the penalties."""
        self._solution = minimize(
            self._objective,
            self._solution,
            args=(strength * self._penalties,),
            jac=True,
            method="L-BFGS-B",
            options={"maxiter": 200, "ftol": 1e-5},
        ).x
        return self._unpacked(self._solution)

    def _unpacked(self, numbers: Floats) -> Weights:
        parts = zip(np.split(numbers, self._ends), self._shapes, strict=True)
        *arrays, shared = (part.reshape(shape) for part, shape in parts)
        own = Weights(*arrays)
        return own._replace(slot_evidence=own.slot_evidence + shared)

    def _objective(self, numbers: Floats, penalties: Floats) -> tuple[float, Floats]:
        features = self._features
        errors = self._vocabulary.probabilities(self._unpacked(numbers), features)
        loss = _loss(errors, self._said) + penalties @ numbers**2 / 2
        errors[np.arange(len(errors)), self._said] -= 1
        by_slot = errors @ self._vocabulary.members
        evidence = np.einsum("nes,ns->es", features.slot_evidence, by_slot)
        slopes = (
            errors.sum(axis=0),
            np.vdot(errors, features.distinguishing),
            features.cues.T @ by_slot,
            features.leanings.T @ by_slot,
            evidence,
            np.einsum("nwp,np->w", features.pattern_evidence, errors),
            evidence.sum(axis=1),
        )
        return float(loss), np.concatenate([np.ravel(s) for s in slopes]) + penalties * numbers


def _loss(chances: Floats, said: NDArray[np.intp]) -> float:
    return float(-np.log(chances[np.arange(len(said)), said] + 1e-300).sum())


def _stacked(trials: Iterable[Features]) -> Features:
    return Features(*(np.stack(column) for column in zip(*trials, strict=True)))


def _rows(features: Features, chosen: NDArray[np.bool_]) -> Features:
    return Features(*(column[chosen] for column in features))

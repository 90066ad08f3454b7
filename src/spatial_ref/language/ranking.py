"""Scoring prepositions for pairs of object types with a trained model.

>>> rank_prepositions("apple", "bowl", candidates=["in", "on", "near"])[0][0]
'in'
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.extras import require
from spatial_ref.language.devices import choose_device
from spatial_ref.language.lstm import Array, PairReader
from spatial_ref.language.model import SHIPPED_MODEL, UNKNOWN, Floats, PrepositionModel, load_model
from spatial_ref.language.scores import Scores
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.prepositions import PREPOSITIONS

MAX_REMEMBERED_PAIRS = 100_000  # about 15 MB
_MAX_REMEMBERED_LABELS = 10_000
# Pairs in one pass: few enough for the CPU's cache, or enough to fill a GPU.
_CPU_PASS, _CUDA_PASS = 128, 65_536


class LstmScorer:
    """A model on a device. On the CPU it needs NumPy alone. It remembers what it has scored."""

    def __init__(self, model: PrepositionModel, device: str = "cpu") -> None:
        self.model = model
        self.device = choose_device(device)
        self._xp: ModuleType = np if self.device == "cpu" else require("torch", "CUDA")
        self._weights = {name: self._put(array) for name, array in model.weights.items()}
        self._row: Callable[[str], int] = lru_cache(_MAX_REMEMBERED_LABELS)(model.row)
        self._remembered: dict[int, bytes] = {}

    def word_for(self, label: str) -> str | None:
        """Return the word that a label is scored as, or None if it stays unknown."""
        return self.model.words[self._row(label)] or None

    def score(self, pairs: Sequence[tuple[str, str]]) -> Scores:
        """Score each (target type, landmark type). Any label will do."""
        rows = np.array([self._row(label) for pair in pairs for label in pair], np.int64)
        targets, landmarks = rows[::2], rows[1::2]
        keys = (targets * len(self.model.words) + landmarks).tolist()
        if len(self._remembered) > MAX_REMEMBERED_PAIRS:
            self._remembered = {}
        remembered = self._remembered  # another thread may replace it, but never empties it
        if new := sorted(set(keys).difference(remembered)):
            scored = self.probabilities(*np.divmod(new, len(self.model.words)))
            remembered.update(zip(new, map(np.ndarray.tobytes, scored), strict=True))
        joined = bytearray().join(map(remembered.__getitem__, keys))
        return Scores(
            probabilities=np.frombuffer(joined, np.float32).reshape(-1, len(PREPOSITIONS)),
            known=(targets != UNKNOWN) & (landmarks != UNKNOWN),
            base_rates=self.model.base_rates,
            functional_bias=self.model.functional_bias,
        )

    def probabilities(self, targets: NDArray[np.int64], landmarks: NDArray[np.int64]) -> Floats:
        """Run the LSTM on pairs of rows of the model's vocabulary."""
        logits = self._logits(targets, landmarks)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        probabilities: Floats = (odds / odds.sum(axis=1, keepdims=True)).astype(np.float32)
        return probabilities

    def _logits(self, *pair_rows: NDArray[np.int64]) -> Array:
        distinct = [np.unique(rows, return_inverse=True) for rows in pair_rows]
        vectors = [self._put(self.model.vectors[rows].astype(np.float32)) for rows, _ in distinct]
        reader = PairReader(self._xp, self._weights, *vectors)
        size = _CPU_PASS if self._xp is np else _CUDA_PASS
        passes = [
            reader.logits(*(of[start : start + size] for _, of in distinct))
            for start in range(0, len(pair_rows[0]), size)
        ]
        return np.vstack(passes) if self._xp is np else self._xp.vstack(passes).cpu().numpy()

    def _put(self, array: Array) -> Array:
        return array if self._xp is np else self._xp.tensor(array, device=self.device)


def load_scorer(path: Path | str | None = None, device: str = "cpu") -> LstmScorer:
    """Return the scorer of a model file, by default the shipped one; a changed file is read anew.

    `device` is "cpu", "cuda", "cuda:N" or "auto", which is CUDA where there is one.
    """
    file = SHIPPED_MODEL if path is None else Path(path).expanduser().absolute()
    status = file.stat() if file.is_file() else None
    return _scorer(file, status and (status.st_ino, status.st_mtime_ns), device)


@lru_cache(maxsize=8)
def _scorer(path: Path, version: object, device: str) -> LstmScorer:
    return LstmScorer(load_model(path), device)


class Ranking(list[tuple[str, float]]):
    """Prepositions with their probabilities, best first."""

    unknown: tuple[str, ...] = ()  # the labels that the model has no word for

    @property
    def known(self) -> bool:
        """False where the ranking is only a fallback, and geometry should choose."""
        return not self.unknown


def rank_prepositions(
    target: str,
    landmark: str,
    candidates: Iterable[str] | None = None,
    *,
    model: Path | str | None = None,
) -> Ranking:
    """Rank prepositions for two object types. The probabilities of the candidates sum to 1.

    Candidates default to all 14, and come back as they were spelt ("next_to" or "next to"). With
    an unknown word the ranking rests on the other word alone, and its `known` is False.
    """
    for role, label in ("target", target), ("landmark", landmark):
        if not isinstance(label, str):
            raise SpatialRefError(f"The {role} must be a type such as 'mug', not {label!r}.")
    columns = _columns(PREPOSITIONS if candidates is None else candidates)
    scorer = load_scorer(model)
    shares = scorer.score([(target, landmark)]).probabilities[0, list(columns)].astype(float)
    shares += np.finfo(np.float32).tiny
    ranked = zip(columns.values(), (shares / shares.sum()).tolist(), strict=True)
    ranking = Ranking(sorted(ranked, key=lambda entry: -entry[1]))
    ranking.unknown = tuple(w for w in dict.fromkeys((target, landmark)) if not scorer.word_for(w))
    return ranking


def _columns(candidates: Iterable[str]) -> dict[int, str]:
    """Map each candidate's column to its first spelling."""
    if isinstance(candidates, str) or not isinstance(candidates, Iterable):
        raise SpatialRefError(f"candidates must be a list of prepositions, not {candidates!r}.")
    columns: dict[int, str] = {}
    for candidate in candidates:
        name = label_words(str(candidate)).replace(" ", "_")
        if name not in PREPOSITIONS:
            raise SpatialRefError(
                f"The model does not rank {candidate!r}. {suggestion(name, PREPOSITIONS)}"
            )
        columns.setdefault(PREPOSITIONS.index(name), candidate)
    if not columns:
        raise SpatialRefError("candidates is empty. Name a preposition, or leave it out for all.")
    return columns

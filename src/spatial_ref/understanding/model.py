"""The listener's model file: arrays and JSON in one NumPy archive, so loading runs no code."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spatial_ref.atomic import replacing
from spatial_ref.language.archives import read_archive
from spatial_ref.lexicon.nouns import known_nouns, noun
from spatial_ref.resources import MODELS_DIR
from spatial_ref.understanding.network import Network, Token, WordPieces
from spatial_ref.understanding.tags import TAGS
from spatial_ref.understanding.thesaurus import Thesaurus

FORMAT_VERSION = 1
SHIPPED_LISTENER = MODELS_DIR / "listener.npz"

_MOST_BYTES = 200 * 2**20
_MODELS_KEPT = 2
_ENDINGS = ("", "s", "es", "d", "ed", "ing", "ly", "est", "most")
_NETWORK, _THESAURUS = "network.", "thesaurus."


@dataclass(frozen=True, eq=False)
class ListenerModel:
    """All that the listener has learnt."""

    network: Network  # the part that each word plays
    thesaurus: Thesaurus  # which nouns are akin
    # For each word and thing: its share of the word's uses, and whether called.yaml lists it.
    called: Mapping[str, Mapping[str, tuple[float, bool]]]
    weights: Mapping[str, float]  # how much each clue counts
    talk_words: frozenset[str]  # common in the training talk: what a slip is mended into
    idle_words: frozenset[str]  # known to add no meaning
    credit: str = ""

    def is_english(self, word: str) -> bool:
        """Tell whether a word, or its stem, is one that the model has heard of."""
        pieces = self.network.pieces.rows
        stems = (word.removesuffix(ending) for ending in _ENDINGS)
        is_listed = word.isdigit() or any(x in pieces or x in self.thesaurus for x in stems)
        return is_listed or word in _lexicon_words()


@cache
def _lexicon_words() -> frozenset[str]:
    """The words of the lexicon's nouns, with plurals that no ending explains: "loaves"."""
    phrases = (f"{name} {noun(name).plural}" for name in known_nouns())
    return frozenset(word for phrase in phrases for word in phrase.lower().split())


def save_listener(model: ListenerModel, path: Path) -> None:
    """Write a model, leaving any earlier file whole until the new one is complete."""
    header = {
        "format": FORMAT_VERSION,
        "tags": TAGS,
        "called": model.called,
        "weights": model.weights,
        "talk_words": sorted(model.talk_words),
        "idle_words": sorted(model.idle_words),
        "credit": model.credit,
    }
    arrays: dict[str, Any] = {
        "header": _as_bytes(json.dumps(header)),
        "pieces": _as_bytes("\n".join(model.network.pieces.rows)),
        "nouns": _as_bytes("\n".join(model.thesaurus.rows)),
        **{_THESAURUS + name: array for name, array in model.thesaurus.arrays.items()},
    }
    for name, array in model.network.weights.items():
        arrays[_NETWORK + name] = array if array.dtype == np.int8 else array.astype(np.float16)
    with replacing(path) as file:
        np.savez(file, **arrays)


def load_listener(path: str | Path | None = None) -> ListenerModel:
    """Read and check a model file, by default the shipped one. It is kept until it changes."""
    file = SHIPPED_LISTENER if path is None else Path(path)
    try:
        status = file.stat()
    except OSError:
        return _read(file)  # which says what is wrong
    return _kept(file, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(_MODELS_KEPT)
def _kept(path: Path, _version: object) -> ListenerModel:
    return _read(path)


def _read(path: Path) -> ListenerModel:
    return read_archive(
        path,
        _checked,
        most_bytes=_MOST_BYTES,
        name="listener",
        full_name="listener",
        command="spatial-ref train listener",
    )


def _checked(arrays: dict[str, NDArray[Any]]) -> ListenerModel:
    header = json.loads(arrays["header"].tobytes())
    if header["format"] != FORMAT_VERSION or tuple(header["tags"]) != TAGS:
        raise ValueError(f"its format is {header['format']}; this version reads {FORMAT_VERSION}")

    def part(prefix: str) -> dict[str, NDArray[Any]]:
        return {
            x.removeprefix(prefix): array for x, array in arrays.items() if x.startswith(prefix)
        }

    pieces, nouns = (arrays[name].tobytes().decode().split("\n") for name in ("pieces", "nouns"))
    network = Network(WordPieces(pieces), part(_NETWORK))
    weights = {name: float(value) for name, value in header["weights"].items()}
    tagging, _ = network.score([Token(pieces[-1])])
    if tagging.shape != (1, len(TAGS)) or not np.isfinite([*tagging[0], *weights.values()]).all():
        raise ValueError("its weights do not give finite scores")
    return ListenerModel(
        network,
        Thesaurus(nouns, part(_THESAURUS)),
        header["called"],
        weights,
        frozenset(header["talk_words"]),
        frozenset(header["idle_words"]),
        str(header["credit"]),
    )


def _as_bytes(text: str) -> NDArray[np.uint8]:
    return np.frombuffer(text.encode(), np.uint8)

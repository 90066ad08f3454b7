"""The network that gives each word its part and the word that it belongs to, in NumPy.

The first layers of a pretrained encoder read word pieces, an LSTM reads the words in both
directions, and two heads score tags and attachments. training/network.py is its torch twin.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

ATTENTION_HEADS = 12
MOST_PIECES = 4  # of one word; the rest tell nothing more
FARTHEST = 12  # words; attachments any farther are scored alike
_COLUMNS_AT_ONCE = 4  # BLAS is slower on 11 columns than on 12, or even 16
START, UNKNOWN = "[CLS]", "[UNK]"
# What the scene knows a word as.
PLAIN, LABEL, VALUE = range(3)


class Token(NamedTuple):
    """A word as the network reads it."""

    word: str
    mark: int = PLAIN


class WordPieces:
    """BERT's way of spelling any word from a fixed list of pieces."""

    def __init__(self, pieces: Sequence[str]) -> None:
        self.rows = {piece: row for row, piece in enumerate(pieces)}
        self.of = lru_cache(8192)(self._spell)

    def encode(self, tokens: Sequence[Token]) -> tuple[list[int], list[int], list[int]]:
        """Return the pieces, each one's mark, and where the start sign and each word begin."""
        pieces, marks, starts = [self.rows[START]], [PLAIN], [0]
        for word, mark in tokens:
            starts.append(len(pieces))
            pieces += (own := self.of(word))
            marks += [mark] * len(own)
        return pieces, marks, starts

    def _spell(self, word: str) -> list[int]:
        found, rest, prefix = [], word[:32], ""
        while rest:
            ends = (end for end in range(len(rest), 0, -1) if prefix + rest[:end] in self.rows)
            if not (end := next(ends, 0)):
                return [self.rows[UNKNOWN]]
            found.append(self.rows[prefix + rest[:end]])
            rest, prefix = rest[end:], "##"
        return found[:MOST_PIECES]


class Network:
    """Scores one sentence at a time. Its states have a column for each piece or word."""

    def __init__(self, pieces: WordPieces, weights: Mapping[str, NDArray[np.generic]]) -> None:
        self.pieces = pieces
        # The pieces' vectors stay bytes, at a quarter of the memory.
        self.weights: dict[str, NDArray[Any]] = {
            name: array if name == "vectors" else np.asarray(array, np.float32)
            for name, array in weights.items()
        }
        self._layers = sum(name.endswith(".attend") for name in weights)
        self._recurrent_layers = sum(name.endswith(".recurrent") for name in weights)

    def score(self, tokens: Sequence[Token]) -> tuple[Floats, Floats]:
        """Return each word's log probabilities of its tags, and of its heads, the root first."""
        weights = self.weights
        pieces, marks, starts = self.pieces.encode(tokens)
        states = weights["vectors"][pieces] * weights["vector_scales"][pieces, None]
        states += weights["places"].take(np.arange(len(pieces)), axis=0, mode="clip")
        states = self._normed("start", (states + weights["marks"][marks]).T.copy())
        for layer in range(self._layers):
            states = self._encoded(f"layer{layer}", states)
        states = words = states[:, starts]
        for layer in range(self._recurrent_layers):
            states = self._both_ways(f"lstm{layer}", states)
        mixed = np.maximum(self._linear("mix", np.vstack([states, words])), 0)
        heads = self._linear("dependent", mixed[:, 1:]).T @ self._linear("head", mixed)
        steps = np.arange(len(starts)) - np.arange(1, len(starts))[:, None]
        by_step = self._linear("step", mixed[:, 1:]).T
        steps = steps.clip(-FARTHEST, FARTHEST) + FARTHEST
        heads[:, 1:] += np.take_along_axis(by_step, steps[:, 1:], axis=1)
        return _log_softmax(self._linear("tag", mixed[:, 1:]).T), _log_softmax(heads)

    def _encoded(self, name: str, states: Floats) -> Floats:
        count = states.shape[1]
        attend = self._linear(f"{name}.attend", states)
        queries, keys, values = attend.reshape(3, ATTENTION_HEADS, -1, count)
        scores = keys.transpose(0, 2, 1) @ queries / np.float32(len(queries[0]) ** 0.5)
        shares = np.exp(scores - scores.max(axis=1, keepdims=True))
        gathered = (values @ (shares / shares.sum(axis=1, keepdims=True))).reshape(-1, count)
        states = self._normed(f"{name}.first", states + self._linear(f"{name}.gather", gathered))
        wide = self._linear(f"{name}.widen", states)
        wide *= 0.5 + 0.5 * np.tanh(0.851 * wide)  # a close and quick GELU
        return self._normed(f"{name}.second", states + self._linear(f"{name}.narrow", wide))

    def _both_ways(self, name: str, states: Floats) -> Floats:
        """Run both directions of an LSTM in one loop. Its gates are i, f, o and g, in halves."""
        recurrent = self.weights[f"{name}.recurrent"]
        size, count = recurrent.shape[1], states.shape[1]
        inputs = self._linear(f"{name}.input", states).T.reshape(count, 2, 1, 4 * size).copy()
        inputs[:, 1] = inputs[::-1, 1]
        outputs = np.empty((count, 2, 1, size), np.float32)
        hidden, cell = np.zeros((2, 2, 1, size), np.float32)
        gates, opened = np.empty((2, 2, 1, 4 * size), np.float32)
        enter, keep, show = (opened[..., n * size : (n + 1) * size] for n in range(3))
        new, half = gates[..., 3 * size :], np.float32(0.5)
        for given, output in zip(inputs, outputs, strict=True):  # in place, as the arrays are tiny
            np.matmul(hidden, recurrent, out=gates)
            gates += given
            np.tanh(gates, out=gates)
            np.multiply(gates, half, out=opened)
            opened += half
            cell *= keep
            cell += enter * new
            hidden = np.multiply(show, np.tanh(cell), out=output)
        return np.hstack([outputs[:, 0, 0], outputs[::-1, 1, 0]]).T

    def _linear(self, name: str, states: Floats) -> Floats:
        rows, count = states.shape
        if spare := -count % _COLUMNS_AT_ONCE:
            states = np.concatenate([states, np.zeros((rows, spare), np.float32)], axis=1)
        product: Floats = self.weights[name] @ states
        result: Floats = product[:, :count] + self.weights[f"{name}_bias"][:, None]
        return result

    def _normed(self, name: str, states: Floats) -> Floats:
        states -= states.sum(axis=0) / len(states)
        states /= np.sqrt(np.einsum("ij,ij->j", states, states) / len(states) + 1e-12)
        states *= self.weights[f"{name}_gain"][:, None]
        states += self.weights[f"{name}_bias"][:, None]
        return states


def _log_softmax(scores: Floats) -> Floats:
    scores = scores - scores.max(axis=1, keepdims=True)
    result: Floats = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
    return result

"""The LSTM's arithmetic, written once for NumPy (scoring on the CPU) and torch (training, CUDA).

The cell is that of Dobnik, Ghanimifard and Kelleher (2018), equations 6 to 8. Their language model
reads "target relation landmark". The model that chooses prepositions reads the two nouns first, in
both orders, and the relation last, so that a pair costs one step and no softmax over all nouns.
"""

from collections.abc import Mapping
from types import ModuleType
from typing import Any

Array = Any  # a NumPy array or a torch tensor, according to the namespace `xp`
Weights = Mapping[str, Array]


def step(xp: ModuleType, gates: Array, memory: Array | None = None) -> tuple[Array, Array]:
    """Return the next output and memory, from the summed inputs to the gates i, f, o and g."""
    width = gates.shape[-1] // 4
    opened = 0.5 * xp.tanh(0.5 * gates[..., : 3 * width]) + 0.5  # the sigmoid, without overflow
    written = opened[..., :width] * xp.tanh(gates[..., 3 * width :])
    memory = written if memory is None else written + opened[..., width : 2 * width] * memory
    return opened[..., 2 * width :] * xp.tanh(memory), memory


def predict(weights: Weights, outputs: Array) -> Array:
    """Return the logits of the next token."""
    return outputs @ weights["output"] + weights["output_bias"]


class PairReader:
    """Reads pairs of these word vectors, target first and landmark first.

    Every matrix product but the last is done here, once for a word, however many pairs share it.
    """

    def __init__(self, xp: ModuleType, weights: Weights, targets: Array, landmarks: Array) -> None:
        self._xp, self._weights = xp, weights
        self._orders = []
        for order, (first, second) in enumerate([(targets, landmarks), (landmarks, targets)]):
            reading, bias = weights["input"][order], weights["gate_bias"][order]
            output, memory = step(xp, first @ reading + bias)
            carried = output @ weights["recurrent"][order] + bias
            self._orders.append((carried, memory, second @ reading))

    def logits(self, target_of: Array = slice(None), landmark_of: Array = slice(None)) -> Array:
        """Return the prepositions' logits; pair k is of `target_of[k]` and `landmark_of[k]`."""
        places = (target_of, landmark_of), (landmark_of, target_of)
        outputs = [
            step(self._xp, carried[first] + incoming[second], memory[first])[0]
            for (carried, memory, incoming), (first, second) in zip(
                self._orders, places, strict=True
            )
        ]
        return predict(self._weights, self._xp.hstack(outputs))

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


def read_pairs(
    xp: ModuleType,
    weights: Weights,
    targets: Array,
    landmarks: Array,
    target_of: Array = slice(None),
    landmark_of: Array = slice(None),
) -> Array:
    """Return, side by side, the outputs after reading each pair target first and landmark first.

    Pair k has the word vectors `targets[target_of[k]]` and `landmarks[landmark_of[k]]`. Every
    matrix product is done once for a word, however many pairs share it.
    """
    words = (targets, target_of), (landmarks, landmark_of)
    outputs = []
    for order, ((first, first_of), (second, second_of)) in enumerate((words, words[::-1])):
        reading, bias = weights["input"][order], weights["gate_bias"][order]
        output, memory = step(xp, first @ reading + bias)
        carried = output @ weights["recurrent"][order] + bias
        gates = carried[first_of] + (second @ reading)[second_of]
        outputs.append(step(xp, gates, memory[first_of])[0])
    return xp.hstack(outputs)


def predict(weights: Weights, outputs: Array) -> Array:
    """Return the logits of the next token."""
    return outputs @ weights["output"] + weights["output_bias"]

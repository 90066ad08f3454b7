"""The scale that every fit is on, from 0 to 1.

    fit >= 0.7   clear: the robot may say it
    fit >= 0.5   likely: it may say it if the language model supports it for the two types
    fit >= 0.3   rough: it never says it, but accepts it, and counts it as a possible confusion

Conditions combine by their minimum, alternatives by their maximum.
"""

from functools import reduce
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Measure = TypeVar("Measure", Floats, float)

SPEAK, SUGGEST, LISTEN = 0.7, 0.5, 0.3
# The fits of cases that are settled by kind and not by measure.
CLEAR, LIKELY, ROUGH = np.float32(1.0), np.float32(0.6), np.float32(0.4)
_NONE = np.float32(0)


class Band(NamedTuple):
    """Two values of a measure: where its fit is just clear, and where it is just rough."""

    clear: float
    rough: float

    def grade(self, measure: Measure) -> Measure:
        """Return the fit, linear through the two values. `all_of` limits it to 0..1."""
        slope = (SPEAK - LISTEN) / (self.clear - self.rough)
        return measure * slope + (SPEAK - slope * self.clear)


class Graded(NamedTuple):
    """One relation's fits, and where it is true but an odd way to place the target."""

    fit: Floats
    awkward: Flags | bool = False


def all_of(*conditions: Floats | Flags | np.float32) -> Floats:
    """Return the fit of several conditions together. One that is true or false counts 1 or 0."""
    fit: Floats = np.maximum(reduce(np.minimum, conditions, CLEAR), _NONE)  # type: ignore[arg-type]
    return fit


def any_of(*alternatives: Floats) -> Floats:
    """Return the fit of the best of several alternatives."""
    return reduce(np.maximum, alternatives)


def clear_if(condition: Flags, otherwise: np.float32 = ROUGH) -> Floats:
    """Return a condition that binds the speaker alone."""
    return np.maximum(condition, otherwise, dtype=np.float32)


def to_speak(fit: Floats) -> Floats:
    """Return a graded condition that binds the speaker alone."""
    return np.maximum(fit, ROUGH)

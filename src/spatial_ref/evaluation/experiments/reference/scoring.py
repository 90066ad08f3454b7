"""Accuracy, Dice, and the paper's tests of whether two systems differ in them."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import stats

Dices = NDArray[np.float64]  # one system's Dice in each trial


def dice(one: Set[object], other: Set[object]) -> float:
    """Return the overlap of two sets, from 0 to 1."""
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 1.0


def dice_each(outputs: Sequence[Set[object]], people: Sequence[Set[object]]) -> Dices:
    """Return the Dice of each trial. It is 1 just where the output is an exact match."""
    return np.array([dice(*pair) for pair in zip(outputs, people, strict=True)])


@dataclass(frozen=True)
class Score:
    """A system's result in per cent."""

    accuracy: float
    dice: float

    @classmethod
    def of(cls, dices: Dices) -> "Score":
        """Sum up the Dice of each trial."""
        return cls(100 * float(np.mean(dices == 1)), 100 * float(np.mean(dices)))


@dataclass(frozen=True)
class Difference:
    """Pearson's chi-squared test on Accuracy and the paired t-test on Dice, both two-sided."""

    chi_squared: float
    accuracy_p: float
    t: float
    dice_p: float

    @classmethod
    def between(cls, dices: Dices, for_accuracy: Dices, for_dice: Dices) -> "Difference":
        """Compare a system with a rival in each measure, given the Dice of every trial."""
        table = np.array([[np.sum(each == 1), np.sum(each < 1)] for each in (dices, for_accuracy)])
        chi_squared, accuracy_p, t, dice_p = 0.0, 1.0, 0.0, 1.0
        if table.sum(axis=0).all():
            chi_squared, accuracy_p, *_ = stats.chi2_contingency(table, correction=False)
        if np.ptp(for_dice - dices) > 1e-12:  # without variance there is no t
            t, dice_p = stats.ttest_rel(for_dice, dices)
        return cls(*map(float, (chi_squared, accuracy_p, t, dice_p)))

"""A picture of the results: the main systems, and how quickly a new speaker is learnt."""

from collections.abc import Mapping, Sequence
from typing import BinaryIO

import numpy as np
from matplotlib.figure import Figure

from spatial_ref.evaluation.experiments.reference.scoring import Dices, Score
from spatial_ref.evaluation.experiments.reference.systems import CLUSTERED, FREE_NAIVE
from spatial_ref.evaluation.experiments.reference.validation import KNOWN_SPEAKER, NEW_SPEAKER
from spatial_ref.generation.speakers.trials import Trial, by_speaker

_SHOWN = ("50%-baseline/att", "incremental/att", "gba/free-naive-att", FREE_NAIVE, CLUSTERED)
_PAPER, _ADAPTIVE = "#8a94a0", "#1f6fb2"


def plot(title: str, trials: Sequence[Trial], dices: Mapping[str, Dices], file: BinaryIO) -> None:
    """Draw the results as a PNG."""
    figure = Figure(figsize=(13, 4.2), constrained_layout=True)
    figure.suptitle(title.replace("$", r"\$"))
    accuracy, overlap, learning = figure.subplots(1, 3, gridspec_kw={"width_ratios": (2, 2, 3)})
    systems = (*_SHOWN, NEW_SPEAKER, KNOWN_SPEAKER)
    colors = [_PAPER if system in _SHOWN else _ADAPTIVE for system in systems]
    scores = [Score.of(dices[system]) for system in systems]
    for axes, label, values in (
        (accuracy, "Accuracy (%)", [score.accuracy for score in scores]),
        (overlap, "Dice (%)", [score.dice for score in scores]),
    ):
        axes.bar_label(axes.barh(systems, values, color=colors), fmt="%.1f", padding=3)
        axes.set(xlabel=label, xlim=(0, 112))
        axes.invert_yaxis()
    overlap.tick_params(labelleft=False)

    place = {trial: n for own in by_speaker(trials).values() for n, trial in enumerate(own)}
    heard = np.array([place[trial] for trial in trials])
    counts = np.unique(heard)
    for system, color in ((NEW_SPEAKER, _ADAPTIVE), (FREE_NAIVE, _PAPER)):
        curve = [Score.of(dices[system][heard == count]).accuracy for count in counts]
        learning.plot(counts, curve, "o-", color=color, label=system)
    learning.set(xlabel="descriptions heard from this speaker", ylabel="Accuracy (%)")
    learning.set_ylim(0, 100)
    learning.locator_params(axis="x", integer=True)
    learning.legend(loc="lower right", frameon=False)
    figure.savefig(file, format="png", dpi=110)

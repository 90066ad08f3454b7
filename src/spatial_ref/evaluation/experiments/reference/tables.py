"""The result tables: each system's Accuracy and Dice, tested against the best of its column."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from spatial_ref.evaluation.experiments.reference.scoring import Dices, Difference, Score
from spatial_ref.evaluation.experiments.reference.systems import CLUSTERED, FREE_NAIVE
from spatial_ref.evaluation.experiments.reference.validation import KNOWN_SPEAKER, NEW_SPEAKER
from spatial_ref.generation.speakers.clusters import BRIEF, DETAILED
from spatial_ref.generation.speakers.trials import Trial, by_speaker

_SIGNIFICANT = 0.05


@dataclass(frozen=True)
class Cell:
    """One system on one group of speakers."""

    score: Score
    against_best: Difference


@dataclass(frozen=True)
class Table:
    """Systems by groups of speakers. The last column holds every speaker."""

    title: str
    rows: dict[str, dict[str, Cell]]

    def markdown(self) -> str:
        """Return the table, with the best of a column and its statistical equals in bold."""
        columns = list(next(iter(self.rows.values())))
        lines = [["system", *columns, "chi-squared (p)", "t (p)"], ["---"] * (len(columns) + 3)]
        for system, cells in self.rows.items():
            test = cells[columns[-1]].against_best
            tests = [f"{test.chi_squared:.1f} ({test.accuracy_p:.2g})"]
            tests += [f"{test.t:.1f} ({test.dice_p:.2g})"]
            lines.append([system, *map(_figures, cells.values()), *tests])
        note = (
            "Accuracy / Dice in per cent. Bold: the best of a column, or not significantly worse "
            f"(p >= {_SIGNIFICANT}). The tests compare with the best on all speakers."
        )
        body = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        return f"# {self.title}\n\n{body}\n{note}\n"


def tables(
    trials: Sequence[Trial], dices: Mapping[str, Dices], clusters: Mapping[str, str]
) -> list[Table]:
    """Return the paper's two tables, and a third for the adaptive systems."""

    def table(title: str, systems: list[str], groups: dict[str, list[str]]) -> Table:
        rows: dict[str, dict[str, Cell]] = {system: {} for system in systems}
        for label, members in {**groups, "all": speakers}.items():
            chosen = np.isin([trial.speaker for trial in trials], members)
            for system, cell in _column({s: dices[s][chosen] for s in systems if members}).items():
                rows[system][f"{label} ({len(members)} speakers)"] = cell
        return Table(title, rows)

    speakers = list(by_speaker(trials))
    adaptive = [NEW_SPEAKER, KNOWN_SPEAKER]
    clustered = sorted(system for system in dices if "/cluster" in system)
    styles = {style: [s for s in speakers if clusters[s] == style] for style in (DETAILED, BRIEF)}
    halves = {"1st, 3rd, ...": speakers[::2], "2nd, 4th, ...": speakers[1::2]}
    return [
        table("Table 1: one style for all", sorted(dices.keys() - {*clustered, *adaptive}), {}),
        table("Table 2: a style for each cluster of speakers", [*clustered, FREE_NAIVE], styles),
        table("Table 3: adapting to the speaker", [FREE_NAIVE, CLUSTERED, *adaptive], halves),
    ]


def _column(dices: Mapping[str, Dices]) -> dict[str, Cell]:
    scores = {system: Score.of(each) for system, each in dices.items()}
    most_exact = max(scores, key=lambda system: scores[system].accuracy, default="")
    closest = max(scores, key=lambda system: scores[system].dice, default="")
    return {
        system: Cell(scores[system], Difference.between(each, dices[most_exact], dices[closest]))
        for system, each in dices.items()
    }


def _figures(cell: Cell) -> str:
    score, test = cell.score, cell.against_best
    pairs = ((score.accuracy, test.accuracy_p), (score.dice, test.dice_p))
    return " / ".join(f"**{x:.2f}**" if p >= _SIGNIFICANT else f"{x:.2f}" for x, p in pairs)

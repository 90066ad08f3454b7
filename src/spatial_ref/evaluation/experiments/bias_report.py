"""The bias experiment's tables, and the paper's five figures."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from spatial_ref.atomic import replacing
from spatial_ref.evaluation.experiments.bias import Findings
from spatial_ref.language.card import bias_class
from spatial_ref.lexicon.prepositions import FUNCTIONAL, GEOMETRIC

# The relations that the paper's correlation of 0.90 is over.
PAPER_RELATIONS = (*FUNCTIONAL, *GEOMETRIC, "across")

_COLORS = {"functional": "#e68a00", "geometric": "#2b6cb0", "unclassed": "#b0b0b0"}
_PERPLEXITY = "perplexity of a word"
# Each figure's file name, title, unit, and the measure and heading of each of its panels.
_FIGURES: tuple[tuple[str, str, str, Mapping[str, str]], ...] = (
    ("1-lm1", "LM1: natural frequencies", _PERPLEXITY, {"lm1": "test", "lm1_training": "training"}),
    ("2-lm2", "LM2: equal frequencies", _PERPLEXITY, {"lm2": "test", "lm2_training": "training"}),
    (
        "3-unique-types",
        "Types seen with a relation, at equal frequencies",
        "share of all types",
        {"unique_targets": "targets", "unique_landmarks": "landmarks"},
    ),
    (
        "4-lm2-reversed",
        "LM2': equal frequencies, landmark first",
        _PERPLEXITY,
        {"lm2_reversed": "test", "lm2_reversed_training": "training"},
    ),
    ("5-swap", "LM2 with the relation swapped", "rise in perplexity, %", {"swap_increase": "test"}),
)


def summary(findings: Findings) -> list[dict[str, Any]]:
    """Return, for each measure, how it separates the classes and follows frequency."""
    return [
        {
            "measure": measure,
            **asdict(findings.separation(measure)),
            "rho_frequency": findings.frequency_correlation(measure),
            "rho_frequency_paper_relations": findings.frequency_correlation(
                measure, PAPER_RELATIONS
            ),
        }
        for measure in findings.folds
    ]


def relation_rows(findings: Findings) -> list[dict[str, Any]]:
    """Return, for each relation, its class and the mean of every measure."""
    means = {measure: findings.means(measure) for measure in findings.folds}
    return [
        {"relation": name, "class": bias_class(name), **{m: means[m][name] for m in means}}
        for name in findings.relations
    ]


def write_report(findings: Findings, folder: Path) -> None:
    """Write three tables and five figures."""
    by_fold = (
        {"fold": fold + 1, "relation": name}
        | {measure: values[fold, column] for measure, values in findings.folds.items()}
        for fold in range(len(findings.folds["lm1"]))
        for column, name in enumerate(findings.relations)
    )
    _write_table(list(by_fold), folder / "folds.csv")
    _write_table(relation_rows(findings), folder / "relations.csv")
    _write_table(summary(findings), folder / "separation.csv")
    for name, title, unit, panels in _FIGURES:
        figure = Figure(figsize=(8, 1.2 + 2.6 * len(panels)), constrained_layout=True)
        figure.suptitle(f"{title} (mean of the folds, with its standard error)")
        grid = figure.subplots(len(panels), squeeze=False, sharey=True)
        for axes, (measure, heading) in zip(grid[:, 0], panels.items(), strict=True):
            _draw_bars(axes, findings, measure)
            axes.set(title=heading, ylabel=unit)
        legend = [Patch(color=color, label=label) for label, color in _COLORS.items()]
        grid[0, 0].legend(handles=legend, loc="upper left", ncol=3, frameon=False)
        with replacing(folder / f"figure-{name}.png") as file:
            figure.savefig(file, format="png", dpi=90)


def _draw_bars(axes: Axes, findings: Findings, measure: str) -> None:
    values = np.ma.masked_invalid(findings.folds[measure])
    means = np.array(list(findings.means(measure).values()))
    errors = (values.std(axis=0, ddof=1) / np.sqrt(values.count(axis=0))).filled(0)
    order = np.argsort(means)
    names = [findings.relations[column] for column in order]
    colors = [_COLORS[bias_class(name)] for name in names]
    axes.bar(range(len(names)), means[order], yerr=errors[order], color=colors)
    axes.set_xticks(range(len(names)), _spaced(names), rotation=45, ha="right")
    axes.margins(x=0.01, y=0.15)
    axes.spines[["top", "right"]].set_visible(False)


def _spaced(names: Iterable[str]) -> list[str]:
    return [name.replace("_", " ") for name in names]


def _write_table(rows: Sequence[Mapping[str, Any]], path: Path) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0])
    writer.writerows([f"{v:.6g}" if isinstance(v, float) else v for v in r.values()] for r in rows)
    with replacing(path) as file:
        file.write(text.getvalue().encode())

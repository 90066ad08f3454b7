"""A benchmark's result rows, and the stopwatch that fills them."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

Item = TypeVar("Item")


@dataclass(frozen=True)
class Row:
    """One measured figure, beside its baseline from the same run where it has one."""

    feature: str
    interface: str  # "Python", "command line" or "ROS"
    input: str
    value: float
    unit: str = "ms"
    baseline: str = ""
    baseline_value: float | None = None


def beside(rows: Iterable[Row], others: Iterable[Row], name: str = "") -> Iterator[Row]:
    """Give each row its counterpart as a baseline, called by `name` or else by its input."""
    for row, other in zip(rows, others, strict=True):
        yield replace(row, baseline=name or other.input, baseline_value=other.value)


def on_both(
    figures: Callable[[str], Iterable[tuple[str, float, str]]], device: str, given: str
) -> Iterable[Row]:
    """Return a device's features, values and units beside the CPU's, or the CPU's alone."""

    def rows(device: str) -> list[Row]:
        return [
            Row(f"{feature}, on {device}", "Python", given, value, unit)
            for feature, value, unit in figures(device)
        ]

    return rows(device) if device == "cpu" else beside(rows(device), rows("cpu"), "the CPU")


def milliseconds_each(call: Callable[[Item], object], items: Iterable[Item]) -> list[float]:
    """Time one call for each item."""
    return [timed(partial(call, item))[1] for item in items]


def median_milliseconds(call: Callable[[], object], repeats: int = 7) -> float:
    """Return the median time of several calls."""
    return float(np.median(milliseconds_each(lambda _: call(), range(repeats))))


def timed(call: Callable[[], Item]) -> tuple[Item, float]:
    """Return a call's result, and its time in milliseconds."""
    start = time.perf_counter()
    return call(), (time.perf_counter() - start) * 1e3


def stored_rows(
    what: str, given: str, save: Callable[[Path], object], load: Callable[[Path], object]
) -> Iterator[Row]:
    """Time saving and loading a JSON file, beside the json module on the same content."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "stored.json")
        saving, loading = (median_milliseconds(partial(call, path)) for call in (save, load))
        content = json.loads(path.read_bytes())
        writing = median_milliseconds(lambda: path.write_text(json.dumps(content)))
        reading = median_milliseconds(lambda: json.loads(path.read_bytes()))
    yield Row(f"save {what}", "Python", given, saving, "ms", "writing its JSON", writing)
    yield Row(f"load {what}", "Python", given, loading, "ms", "parsing its JSON", reading)


def python_output(*arguments: object, typed: str = "") -> str:
    """Run a new Python process, and return what it prints."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, input=typed, check=True, capture_output=True, text=True).stdout

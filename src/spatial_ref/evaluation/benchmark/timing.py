"""A benchmark's result rows, and the stopwatch that fills them."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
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


def milliseconds_each(call: Callable[[Item], object], items: Iterable[Item]) -> list[float]:
    """Time one call for each item."""
    times = []
    for item in items:
        start = time.perf_counter()
        call(item)
        times.append((time.perf_counter() - start) * 1e3)
    return times


def median_milliseconds(call: Callable[[], object], repeats: int = 7) -> float:
    """Return the median time of several calls."""
    return float(np.median(milliseconds_each(lambda _: call(), range(repeats))))


def python_output(*arguments: object) -> str:
    """Run a new Python process, and return what it prints."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def command_row(feature: str, given: str, *arguments: object) -> Row:
    """Time a whole `spatial-ref` process, beside one that only imports NumPy."""
    ours = median_milliseconds(lambda: python_output("-m", "spatial_ref", *arguments), 5)
    floor = median_milliseconds(lambda: python_output("-c", "import numpy"), 5)
    return Row(feature, "command line", given, ours, "ms", "Python importing NumPy", floor)

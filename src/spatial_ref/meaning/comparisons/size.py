"""Large, small, tall and short, among things of one type."""

import math
from collections.abc import Iterator

import numpy as np

from spatial_ref.meaning.comparisons.group import Group, Reading, alone
from spatial_ref.meaning.edges import Selector


def size(group: Group) -> Iterator[Reading]:
    """Compare sizes. A side near zero is flatness or ignorance, and never makes a thing small."""
    margins = group.margins
    sides = [sorted((item.length, item.width, item.height)) for item in group.items]
    flat = [thinnest < margins.flat for thinnest, _, _ in sides]
    if any(middle < margins.flat for _, middle, _ in sides) or any(flat) != all(flat):
        return
    # The broadest face is what the eye compares; bulk and length must not say otherwise.
    faces = group.faces
    lengths = [math.log(longest) for _, _, longest in sides]
    bulks = faces if all(flat) else [math.log(math.prod(each)) / 3 for each in sides]
    names = ("large", "small", "largest", "smallest")
    sideways, upwards = _doubts(group)
    ratio = margins.size_ratio * math.sqrt(sideways * upwards)
    yield from _scale(group, names, faces, ratio, (lengths, bulks))
    if all(item.height >= 0.6 * max(item.length, item.width) > 0 for item in group.items):
        heights = [math.log(item.height) for item in group.items]
        names = ("tall", "short", "tallest", "shortest")
        yield from _scale(group, names, heights, margins.height_ratio * upwards, ())


def _doubts(group: Group) -> tuple[float, float]:
    """Return by what factor the boxes' stated errors may change a ratio of widths, and heights."""
    if not group.layout.has_errors:
        return 1.0, 1.0
    errors = group.layout.errors[:, [item.index for item in group.items]]
    sides = np.array([(item.across, item.height) for item in group.items]).T
    sideways, upwards = 1 + (errors / np.maximum(sides, 1e-3)).max(axis=1)
    return float(sideways), float(upwards)


def _scale(
    group: Group,
    names: tuple[str, str, str, str],
    logs: list[float],
    least_ratio: float,
    witnesses: tuple[list[float], ...],
) -> Iterator[Reading]:
    margin = math.log(least_ratio)
    plain = max(math.log(group.margins.plain_size_ratio), margin + 1e-6)
    if max(logs) - min(logs) < margin:
        return  # all alike, as most groups are
    readings = list(group.halves(names[:2], logs, margin))
    for name, sign in zip(names[2:], (1, -1), strict=True):
        heard = group.leaders(logs, margin, sign)
        readings.append(Reading(Selector(name), alone(heard) if len(logs) > 2 else 0, heard))
    for reading, sign in zip(readings, (1, -1, 1, -1), strict=True):
        if not reading.said:
            yield reading
        elif any(_lead(group, reading.said, values, sign) < margin / 3 for values in witnesses):
            yield reading._replace(said=0)
        else:
            shortfall = (plain - _lead(group, reading.said, logs, sign)) / (plain - margin)
            yield reading._replace(awkwardness=max(0.0, shortfall))


def _lead(group: Group, chosen: int, values: list[float], sign: int) -> float:
    """Return by how much the last of the chosen members beats the first of the others."""
    signed = [
        (item.bit & chosen, sign * value) for item, value in zip(group.items, values, strict=True)
    ]
    return min(v for inside, v in signed if inside) - max(v for inside, v in signed if not inside)

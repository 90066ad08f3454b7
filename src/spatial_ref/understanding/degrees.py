"""Measures of degree, which tell apart things that some words are equally true of.

The speaker only uses a word where it holds by a wide margin. People use it for the thing that it
suits best: the one most squarely behind the bowl, the one that is just visibly the biggest.
"""

from itertools import combinations

import numpy as np

from spatial_ref.meaning.bits import bits_of
from spatial_ref.meaning.comparisons.words import COMPARISON_WORDS
from spatial_ref.meaning.form import Comparison
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.relations.grading import Flags, Floats, Indices

# Each direction's turn from the line of sight. On one level, "above" is as in a picture.
AXES = {"behind": 1, "left_of": 1j, "in_front_of": -1, "right_of": -1j}
AXES |= {"above": 1, "over": 1, "below": -1, "under": -1}

_SUPERLATIVES = (
    *("largest", "smallest", "tallest", "shortest", "longest", "widest", "narrowest"),
    *("nearest", "farthest"),
)
_LARGEST_GROUP = 8  # members; more are not counted at a glance


def off_axis(graph: DomainGraph, label: str, targets: Indices, landmarks: Indices) -> Floats:
    """Return how far each target is from squarely in a direction of its landmark, from 0 to 1."""
    layout, viewer = graph.layout, graph.viewer
    if viewer is None:
        return np.zeros(len(targets), np.float32)
    offsets = layout.centres[targets] - layout.centres[landmarks]
    sight = (layout.centres[landmarks, :2] - viewer.position[:2]) @ [1, 1j]
    angles = np.abs(np.angle((offsets[:, :2] @ [1, 1j]) * np.conj(sight * AXES[label])))
    is_beside = layout.holder[targets] == layout.holder[landmarks]
    shares: Floats = np.nan_to_num(np.minimum(angles / (np.pi / 2), 1) * is_beside)
    return shares


def lags(graph: DomainGraph, name: str, indices: Indices) -> Floats:
    """Return how far each object is behind the first on a comparing word, from 0 to 1."""
    found = np.zeros(len(indices), np.float32)
    boxed = graph.layout.boxed[indices]
    if boxed.sum() > 1 and (measured := _measured(graph, name, indices[boxed])):
        values, step = measured
        found[boxed] = (values.max() - values) / max(np.ptp(values), 2 * step)
    return found


def outdone(graph: DomainGraph, comparison: Comparison, close: Indices) -> Flags:
    """Tell which of some close rivals for a superlative are visibly behind a single first."""
    is_single = max(comparison.rank, comparison.count) < 2 and comparison.name in _SUPERLATIVES
    if is_single and len(close) > 1 and (measured := _measured(graph, comparison.name, close)):
        values, step = measured
        if COMPARISON_WORDS[comparison.name].family == "distance":  # Weber's fraction
            step = max(step, graph.margins.distance_share / 2 * np.abs(values).min())
        is_behind: Flags = values <= values.max() - step
        if is_behind.sum() == len(close) - 1:
            return is_behind
    return np.zeros(len(close), bool)


def tightest(graph: DomainGraph, indices: Indices, count: int) -> Indices:
    """Return the `count` objects that stand closest together: "the group of five"."""
    if not 1 < count <= min(len(indices), _LARGEST_GROUP):
        return indices[:0]
    centres = graph.layout.centres[indices]
    distances = np.linalg.norm(centres[:, None] - centres, axis=2)
    groups = np.argsort(distances, axis=1)[:, :count]
    spreads = sum(distances[groups[:, a], groups[:, b]] for a, b in combinations(range(count), 2))
    members: Indices = indices[groups[np.argmin(spreads)]]
    return members


def _measured(graph: DomainGraph, name: str, indices: Indices) -> tuple[np.ndarray, float] | None:
    """The values rise towards the word's own end. `indices` are in the scene's order."""
    word = COMPARISON_WORDS[name]
    measure = word.measure(graph.readings.group(bits_of(indices.tolist())))
    return (word.sign * np.array(measure[0]), measure[1]) if measure else None

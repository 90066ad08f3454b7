"""Who is first, second or in the group, when both places and membership are uncertain."""

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.float64]  # one for each object of the scene, from 0 to 1

_MOST_GROUPED = 200  # objects, all of whose pairs are measured
_STRAIGHT = -0.9  # the cosine of the sharpest bend in a row
_LONGEST_STEP = 4  # between neighbours in a row, in their own sizes


def sigmoid(values: Weights) -> Weights:
    """Return the logistic function, which never overflows in this form."""
    return 0.5 + 0.5 * np.tanh(values / 2)


def scaled(weights: Weights) -> Weights:
    """Return the weights with the best at 1."""
    return weights / (float(weights.max(initial=0)) or 1)


def chance_of_ranks(
    values: Weights, members: Weights, blur: float, ranks: range, most_compared: int
) -> Weights:
    """Return each object's chance of having one of these ranks, where 1 is the highest value.

    Another object is ahead if it is a member and its value is seen as higher. The number ahead
    is then a sum of independent trials, whose distribution is built one trial at a time.
    """
    chances, members = np.zeros(len(values)), scaled(members)
    found = np.flatnonzero((members > 0.005) & ~np.isnan(values))
    if len(found) > most_compared:
        found = found[np.argsort(-values[found], kind="stable")]
        likely = np.cumsum(members[found] > 0.5)
        found = found[(members[found] > 0.5) & (likely <= most_compared)]
    if ranks.start > len(found):
        return chances
    ahead = members[found] * sigmoid((values[found] - values[found, None]) / blur)
    np.fill_diagonal(ahead, 0)
    if ranks.stop == 2:
        chances[found] = (1 - ahead).prod(axis=1)
        return chances
    counts = np.zeros((min(ranks.stop - 1, len(found)), len(found)))
    counts[0] = 1
    for trial in ahead.T:
        moved = counts * trial
        counts -= moved
        counts[1:] += moved[:-1]
    chances[found] = counts[ranks.start - 1 :].sum(axis=0)
    return chances


def _placed(places: Weights, members: Weights) -> NDArray[np.intp]:
    """Return the indices of the likely members whose place is known."""
    return np.flatnonzero((scaled(members) > 0.1) & ~np.isnan(places[:, 0]))


def in_a_row(places: Weights, members: Weights, size: float) -> Weights:
    """Return 1 for each member that is one of three close neighbours in a straight line."""
    found = _placed(places, members)[:_MOST_GROUPED]
    offsets = places[found] - places[found, None]
    distances = np.linalg.norm(offsets, axis=2)
    nearest = np.argsort(distances, axis=1)[:, 1:5]
    steps = np.take_along_axis(offsets, nearest[..., None], axis=1)
    lengths = np.take_along_axis(distances, nearest, axis=1)
    first, second = lengths[:, :, None], lengths[:, None]
    straight = np.einsum("iak,ibk->iab", steps, steps) < _STRAIGHT * first * second
    longer = np.maximum(first, second)
    even = (longer < 2 * np.minimum(first, second)) & (longer < _LONGEST_STEP * size)
    middles, ends, _ = np.nonzero(straight & even)
    lined = np.zeros(len(members))
    lined[found[middles]] = lined[found[nearest[middles, ends]]] = 1
    return lined


def chance_of_group(places: Weights, members: Weights, count: int, size: float) -> Weights:
    """Return each member's chance of being in the tightest group of so many.

    Each member proposes itself and its nearest neighbours. A good group is close within, and far
    from the other members.
    """
    found = _placed(places, members)
    if not count < len(found) <= _MOST_GROUPED:
        return np.ones(len(members))
    distances = np.linalg.norm(places[found] - places[found, None], axis=2)
    groups = np.argsort(distances, axis=1)[:, :count]
    spreads = distances[groups[:, :, None], groups[:, None, :]].mean(axis=(1, 2))
    outside = distances[groups].min(axis=1)
    np.put_along_axis(outside, groups, np.inf, axis=1)
    tightness = outside.min(axis=1) - spreads
    merits = np.exp((tightness - tightness.max()) / (0.3 * size))
    merits *= members[found][groups].prod(axis=1)
    chances = np.zeros(len(members))
    chances[found] = np.bincount(groups.ravel(), np.repeat(merits, count), len(found))
    return scaled(chances)

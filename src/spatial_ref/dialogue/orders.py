"""Offering look-alikes by their order in space: "one of the three highest"."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from spatial_ref.dialogue.speech import Setting, replies
from spatial_ref.english.realiser import number_word, words

_Values = NDArray[np.float64]

_VISIBLE_SHARE = 0.3  # of the objects' own extent that way: a smaller step does not show
_LEAST_STEP = 0.004  # m; as between two plates in a stack
_LANDMARKS_TRIED = 3


def ordered_options(
    setting: Setting, candidates: Sequence[str]
) -> Iterator[dict[str, tuple[str, ...]]]:
    """Yield the answers for each order along which the candidates fall visibly apart."""
    domain = setting.domain
    indices = np.array([domain.index[name] for name in candidates])
    if not domain.layout.boxed[indices].all():
        return
    for order, values, step, landmark in _orders(setting, indices):
        ranked = np.argsort(values, kind="stable")
        steps, least = np.diff(values[ranked]), max(step, _LEAST_STEP)
        splits = [np.split(ranked, _cuts(steps, least))]
        if len(ranked) > 4 and steps[[0, 1, -2, -1]].min() >= least:  # the two at each end
            splits.append([ranked[[place]] for place in (0, 1, -2, -1)])
        for groups in (each for each in splits if len(each) > 1):
            texts = _worded(order, [len(group) for group in groups], landmark)
            yield {
                text: tuple(candidates[place] for place in group)
                for text, group in zip(texts, groups, strict=True)
            }


def _orders(
    setting: Setting, indices: NDArray[np.intp]
) -> Iterator[tuple[str, _Values, float, str]]:
    """Yield each order's name, values that rise from its first end, least step and landmark."""
    domain, scene = setting.domain, setting.domain.scene
    centres, sizes = domain.layout.centres[indices], domain.layout.sizes[indices]
    yield "height", -centres[:, 2], _VISIBLE_SHARE * float(sizes[:, 2].min()), ""
    step = max(_VISIBLE_SHARE * min(float(sizes[:, :2].min()), 0.4), 2 * _LEAST_STEP)
    for order, viewer in (("distance", scene.person), ("robot_distance", scene.robot)):
        if viewer:
            rays = (centres[:, :2] - viewer.position[:2]) @ np.array([1, 1j])
            bearings = np.angle(rays * np.conj(rays.mean()))
            if order == "distance" and np.ptp(bearings) <= domain.margins.field_of_view:
                yield "side", -bearings * np.abs(rays).min(), step, ""
            yield order, np.abs(rays), 2 * step, ""
            break
    anchors = np.setdiff1d(domain.landmarks.anchors, [*indices, *domain.layout.holder[indices]])
    distances = np.linalg.norm(centres[:, None, :2] - domain.layout.centres[anchors, :2], axis=2)
    large = domain.layout.sizes[anchors].max(axis=1)
    for column in np.argsort(distances.min(axis=0) - large)[:_LANDMARKS_TRIED]:
        landmark = setting.describe(domain.ids[anchors[column]]).text
        yield "landmark", distances[:, column], 2 * step, landmark


def _cuts(steps: _Values, least: float) -> list[int]:
    """Return where to cut a ranking into even parts, at visible steps only."""
    count, visible = len(steps) + 1, np.flatnonzero(steps >= least) + 1
    if len(visible) == count - 1 <= 3 or not len(visible):
        return list(visible)
    # A wide gap draws the cut towards it.
    pull = steps[visible - 1] / steps.max()
    aims = (count / 3, 2 * count / 3)
    return sorted({int(visible[np.argmin(np.abs(visible - aim) - pull)]) for aim in aims})


def _worded(order: str, sizes: list[int], landmark: str) -> list[str]:
    first, last = replies()["orders"][order]
    inner = [replies()["between"]] if len(sizes) == 3 else [first, last][: len(sizes) - 2]
    texts = []
    for place, (form, size) in enumerate(zip([first, *inner, last], sizes, strict=True)):
        is_second = len(sizes) == 4 and place in (1, 2)
        rank = f"{words()['ordinals'][1]} " if is_second else ""
        said = form.format(rank=rank, one=" one" if size == 1 else "", landmark=landmark).strip()
        texts.append(f"the {said}" if size == 1 else f"one of the {number_word(size)} {said}")
    return texts

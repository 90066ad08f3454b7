"""Offering look-alikes by their order in space: "one of the three highest"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from spatial_ref.dialogue.speech import Option, briefly, replies
from spatial_ref.generation.realiser import number_word, words
from spatial_ref.situation import Situation

_Values = NDArray[np.float64]

_VISIBLE_SHARE = 0.3  # of the objects' own extent that way: a smaller step does not show
_LEAST_STEP = 0.004  # m; as between two plates in a stack
_LANDMARKS_TRIED = 3
_ENDS = {0: [0], 1: [0, 1], -2: [-2, -1], -1: [-1]}  # ranks, each with the steps that must show


def ordered_options(situation: Situation, candidates: Sequence[str]) -> Iterator[list[Option]]:
    """Yield the answers for each order along which the candidates fall visibly apart."""
    domain = situation.domain
    indices = np.array([domain.index[name] for name in candidates])
    if not domain.layout.boxed[indices].all() or len(set(domain.layout.room[indices])) > 1:
        return
    ends: list[tuple[int, Option]] = []  # how far down a list of answers, and the answer
    for order, values, step, landmark in _orders(situation, indices):
        ranked = [candidates[place] for place in np.argsort(values, kind="stable")]
        steps, least = np.diff(np.sort(values)), max(step, _LEAST_STEP)
        cuts = [0, *_cuts(steps, least), len(ranked)]
        groups = [tuple(ranked[start:end]) for start, end in pairwise(cuts)]
        if len(groups) > 1:
            texts = _worded(order, list(map(len, groups)), landmark)
            yield [Option(*each, order == "side") for each in zip(texts, groups, strict=True)]
        if len(ranked) > 2:
            texts = _worded(order, [1] * len(_ENDS), landmark)
            for text, (place, gaps) in zip(texts, _ENDS.items(), strict=True):
                if steps[gaps].min() >= least:
                    option = Option(text, (ranked[place],), order == "side")
                    ends.append((len(gaps) + 2 * bool(landmark), option))
    answers: dict[tuple[str, ...], Option] = {}
    for _, option in sorted(ends, key=lambda each: each[0]):
        answers.setdefault(option.ids, option)
    if answers:  # "the leftmost one, the rightmost one or the nearest one"
        yield list(answers.values())[: len(_ENDS)]


def _orders(
    situation: Situation, indices: NDArray[np.intp]
) -> Iterator[tuple[str, _Values, float, str]]:
    """Yield each order's name, values that rise from its first end, least step and landmark."""
    domain, scene = situation.domain, situation.domain.scene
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
        landmark = briefly(situation, domain.ids[anchors[column]]).text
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

"""A simulator's exact scenes, made as poor as a robot's: in their boxes, or in their labels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from spatial_ref.language.scores import Scorer, Scores
from spatial_ref.lexicon.nouns import noun
from spatial_ref.relations.boxes import upright
from spatial_ref.relations.kinds import kind
from spatial_ref.resources import shipped_yaml
from spatial_ref.scene.model import Box, Scene, SceneObject

Doubles = NDArray[np.float64]
# From a box's size and the way to the viewer, on its own axes: where its low and high faces are
# seen, and the error that a detector would state.
Flaw = Callable[[Doubles, Doubles, np.random.Generator], tuple[Doubles, Doubles, Doubles]]

_NOISE, _NOISE_SHARE = 0.02, 0.03  # a face's standard deviation: m, plus this share of the side
_MOST_HIDDEN = 0.5  # share of a side
_MASK = "masked"


def noisy(size: Doubles, _: Doubles, rng: np.random.Generator) -> tuple[Doubles, Doubles, Doubles]:
    """Move each of the six faces at random."""
    error = _NOISE + _NOISE_SHARE * size
    low, high = np.sort(rng.normal([-size / 2, size / 2], error), axis=0)
    return low, high, error


def partial(
    size: Doubles, to_viewer: Doubles, rng: np.random.Generator
) -> tuple[Doubles, Doubles, Doubles]:
    """Hide some of the far side and some of the bottom. The stated error is only a guess."""
    low, high, error = -size / 2, size / 2, np.zeros(3)
    depth = int(np.abs(to_viewer[:2]).argmax())
    for axis, low_is_hidden in (depth, to_viewer[depth] > 0), (2, True):
        hidden = rng.uniform(0, _MOST_HIDDEN) * size[axis]
        low[axis] += hidden * low_is_hidden
        high[axis] -= hidden * (not low_is_hidden)
        error[axis] = (size[axis] - hidden) * _MOST_HIDDEN * 2 / 3  # about the mean that is hidden
    return low, high, error


def with_flaw(scene: Scene, flaw: Flaw, rng: np.random.Generator, *, stated: bool) -> Scene:
    """Spoil every box but the building's, which a robot has from its map."""
    eye = np.array(scene.person.position if scene.person else (0.0, 0.0, 0.0))

    def spoilt(thing: SceneObject) -> SceneObject:
        if not (box := thing.box) or kind(thing.type).structure:
            return thing
        (size,), (yaw,) = upright(np.array([box.size]), np.array([box.orientation]))
        cos, sin = np.cos(yaw), np.sin(yaw)
        turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
        low, high, error = flaw(size, (eye - box.position) @ turn, rng)
        position = box.position + turn @ (low + high) / 2
        orientation = (0.0, 0.0, float(np.sin(yaw / 2)), float(np.cos(yaw / 2)))
        seen = Box(tuple(position), tuple(high - low), orientation, tuple(error * stated))
        return replace(thing, box=seen)

    return replace(scene, objects=tuple(map(spoilt, scene.objects)))


def with_unlisted_labels(scene: Scene, choice: int) -> Scene:
    """Call furniture and containers by words that the lexicon lacks: each one's first or second."""
    words = shipped_yaml("evaluation/experiments/unlisted.yaml")

    def renamed(thing: SceneObject) -> SceneObject:
        others = words.get(noun(thing.type).name)
        unlisted = others and not kind(others[choice]).known
        return replace(thing, type=others[choice]) if unlisted else thing

    return replace(scene, objects=tuple(map(renamed, scene.objects)))


def with_kinds_withheld(scene: Scene) -> Scene:
    """Mask the labels of the same types, so that only an `Unmasking` scorer can read them."""
    words = shipped_yaml("evaluation/experiments/unlisted.yaml")
    objects = [
        replace(thing, type=_MASK + thing.type.encode().hex())
        if noun(thing.type).name in words
        else thing
        for thing in scene.objects
    ]
    return replace(scene, objects=tuple(objects))


@dataclass(frozen=True)
class Unmasking:
    """A scorer that reads the labels which `with_kinds_withheld` has masked."""

    scorer: Scorer

    def score(self, pairs: Sequence[tuple[str, str]]) -> Scores:
        return self.scorer.score([(_unmasked(one), _unmasked(other)) for one, other in pairs])


def _unmasked(label: str) -> str:
    return bytes.fromhex(label.removeprefix(_MASK)).decode() if label.startswith(_MASK) else label

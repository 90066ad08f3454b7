"""How well a relation fits, for ranking: the layout's fits, with the closer pair preferred."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from spatial_ref.lexicon.prepositions import PREPOSITIONS, VIEW_DEPENDENT
from spatial_ref.meaning.edges import CONVERSE
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Viewpoint
from spatial_ref.understanding.ranks import Weights, scaled
from spatial_ref.understanding.settings import Listening

_Pairs = NDArray[np.float64]  # one value for each ordered pair

# People's looser words, and the relations that each accepts with their weights.
_SENSES: dict[str, dict[str, float]] = {
    "on": {"on": 1, "in": 0.3},
    "in": {"in": 1, "on": 0.3},
    "at": {"at": 1, "next_to": 0.5, "on": 0.3},
    "over": {"over": 1, "above": 0.8, "on": 0.5},
    "above": {"above": 1, "over": 1, "on": 0.8},
    "under": {"under": 1, "below": 0.8, "has_on": 0.8},
    "below": {"below": 1, "under": 1, "has_on": 0.8},
    "against": {"against": 1, "touching": 0.5},
    "touching": {"touching": 1, "on": 1, "has_on": 0.8},
    "near": {"near": 1, "next_to": 1, "on": 0.1},
    "of": {"in": 1, "on": 1, "next_to": 0.1},
    "from": {"in": 1, "on": 1, "under": 0.2, "next_to": 0.1},
    "with": {"has_on": 1, "has_in": 1, "next_to": 0.4},
    "holding": {"has_on": 1, "has_in": 1},
    "to": {"near": 0.5},
    "around": {"in": 1, "on": 1, "under": 1, "at": 1, "near": 0.5},
    "top_of": {"above": 1, "on": 1},
    "bottom_of": {"below": 1, "under": 1},
    "front_of": {"in_front_of": 1},
    "back_of": {"behind": 1},
    "corner_of": {"next_to": 0.5},
    "edge_of": {"next_to": 0.5},
}
# In a picture of a table, what is farther away is higher up.
_PICTURED = dict.fromkeys(("above", "over", "top_of"), "behind")
_PICTURED |= dict.fromkeys(("below", "under", "bottom_of"), "in_front_of")
_SEEN = {*VIEW_DEPENDENT, *_PICTURED, "front_of", "back_of"}
# What a listener concludes from a given relation, of the target and of the landmark.
_IMPLIED = {
    "left_of": (("near",), ("right_of", "near")),
    "right_of": (("near",), ("left_of", "near")),
    "in_front_of": (("near",), ("behind", "near")),
    "behind": (("near",), ("in_front_of", "near")),
    "next_to": ((), ("next_to",)),
    "near": ((), ("near",)),
    "against": (("next_to",), ("next_to",)),
    "above": ((), ("below",)),
    "below": ((), ("above",)),
}
_BENT = 0.3  # the cosine of the sharpest angle at which a thing is still between two others
_NEAREST = 6  # landmarks that can enclose an object


class Relating:
    """Relations between sets of objects, over the layout's pairs and the scene's given ones."""

    def __init__(self, domain: DomainGraph, settings: Listening) -> None:
        self._domain, self._layout, self._settings = domain, domain.layout, settings
        self._count = count = len(domain.ids)
        self._given: dict[str, list[int]] = {}
        for target, edges in domain.given.items():
            for edge in (edge for edge in edges if len(edge.landmarks) == 1):
                forward, backward = _IMPLIED.get(edge.value, ((), ()))
                for name in (edge.value, *forward):
                    self._given.setdefault(name, []).append(target * count + edge.landmarks[0])
                for name in ("", *backward):
                    self._given.setdefault(name, []).append(edge.landmarks[0] * count + target)
        seen = self._layout.targets.astype(np.int64) * count + self._layout.landmarks
        given = [key for keys in self._given.values() for key in keys]
        self._keys = np.union1d(seen, given).astype(np.int64) if given else seen
        self._seen = self._keys.searchsorted(seen) if given else slice(None)
        self._targets, self._landmarks = np.divmod(self._keys, max(count, 1))
        self._cache: dict[tuple[str, Viewpoint | None], _Pairs] = {}
        self._views: dict[Viewpoint, NDArray[np.float32]] = {}

    def to_any(
        self,
        names: tuple[str, ...],
        landmarks: Weights,
        count: int = 1,
        viewer: Viewpoint | None = None,
        first_of: Weights | None = None,
    ) -> Weights:
        """Return how well each object has these relations to `count` of the landmarks.

        `first_of`: of these candidates, the one with the least gap is meant, as after "directly".
        """
        fits = landmarks[self._landmarks]
        for name in names:
            fits = fits * self._fits(name, viewer)
        if first_of is not None:
            close, rivals = fits.copy(), first_of[self._targets]
            close[self._seen] *= _fading(np.minimum(self._gaps, 20), self._settings.directly)
            if best_close := float((close * rivals).max(initial=0)):
                fits = np.minimum(fits, close * (fits * rivals).max() / best_close)
        at = np.flatnonzero(fits)
        best = np.zeros(self._count)
        if len(at):
            targets = self._targets[at]
            starts = np.flatnonzero(np.diff(targets, prepend=-1))
            best[targets[starts]] = np.maximum.reduceat(fits[at], starts)
            if count > 1:
                mean = np.bincount(targets, fits[at], self._count) / count
                best = 0.3 * best + 0.7 * np.minimum(mean, best)
        return best

    @staticmethod
    def needs_view(names: tuple[str, ...]) -> bool:
        """Tell whether it can matter who looks."""
        return any(name.removeprefix(CONVERSE) in _SEEN for name in names)

    def gaps_to(self, landmarks: Weights) -> Weights:
        """Return each object's distance from the nearest of the likeliest landmarks."""
        found = np.flatnonzero((scaled(landmarks) > 0.5) & self._layout.boxed)[:24]
        everyone, gaps = np.arange(self._count), np.full(self._count, np.nan)
        if len(found):
            first, second = np.repeat(everyone, len(found)), np.tile(found, self._count)
            each = self._layout.gaps_between(first, second).reshape(self._count, -1)
            each = np.where(everyone[:, None] == found, np.nan, each)
            gaps = np.fmin.reduce(each, axis=1).astype(float)
        return gaps

    def between(self, among: Weights, firsts: Weights, seconds: Weights) -> Weights:
        """Return how well each candidate lies between one of the firsts and one of the seconds."""
        found = np.flatnonzero((among > 0) & self._layout.boxed)
        (a, a_weights), (b, b_weights) = self._around(found, firsts), self._around(found, seconds)
        to_a, to_b = np.linalg.norm(a, axis=2)[:, :, None], np.linalg.norm(b, axis=2)[:, None]
        opposed = -np.einsum("iak,ibk->iab", a, b) / (to_a * to_b + 1e-12)
        spans = (to_a + to_b) / self._sizes[found, None, None]
        each = (
            np.clip((opposed + _BENT) / (0.9 + _BENT), 0, 1) ** 2
            * a_weights[:, :, None]
            * b_weights[:, None]
        )
        fits = np.zeros(self._count)
        fits[found] = (each * _fading(spans, 4 * self._settings.near)).max(axis=(1, 2), initial=0)
        return fits

    def surrounded(self, among: Weights, landmarks: Weights) -> Weights:
        """Return how evenly and closely the landmarks stand around each candidate."""
        found = np.flatnonzero((among > 0) & self._layout.boxed)
        offsets, weights = self._around(found, landmarks)
        distances = np.linalg.norm(offsets, axis=2) + 1e-9
        pulls = weights * np.exp(-distances / (self._settings.near * self._sizes[found, None]))
        total = pulls.sum(axis=1) + 1e-12
        lopsided = np.linalg.norm(((pulls / distances)[..., None] * offsets).sum(axis=1), axis=1)
        fits = np.zeros(self._count)
        fits[found] = np.minimum(total, 1) * (1.1 - lopsided / total) ** 2
        return np.minimum(2 * fits, 1)

    def _around(self, found: NDArray[np.intp], landmarks: Weights) -> tuple[Weights, Weights]:
        """Return the offsets and the weights of the landmarks nearest to each of these objects."""
        others = np.flatnonzero((scaled(landmarks) > 0.1) & self._layout.boxed)[:200]
        offsets = self._layout.centres[others] - self._layout.centres[found, None]
        # Height counts only between things that are not side by side, as in a column of drawers.
        heights = self._layout.sizes[:, 2]
        offsets[..., 2] *= np.abs(offsets[..., 2]) > 0.4 * (heights[others] + heights[found, None])
        nearest = np.argsort((offsets**2).sum(axis=2), axis=1)[:, : _NEAREST + 1]
        weights = landmarks[others][nearest] * (others[nearest] != found[:, None])
        return np.take_along_axis(offsets, nearest[..., None], axis=1), weights

    def _fits(self, name: str, viewer: Viewpoint | None) -> _Pairs:
        if (fits := self._cache.get((name, viewer))) is None:
            if name.startswith(CONVERSE):
                fits = self._converse(self._fits(name.removeprefix(CONVERSE), viewer))
            else:
                senses = _SENSES.get(name, {name: 1}).items()
                fits = np.max([weight * self._plain(x, viewer) for x, weight in senses], axis=0)
                # A thing "in the tray" may be on it. One that a fridge "has" is inside.
                if name == "in":
                    fits = np.where(self._closed[self._landmarks], self._plain(name, viewer), fits)
                elif name == "holding":
                    fits = np.where(self._closed[self._targets], self._plain("has_in", None), fits)
                if name in _PICTURED:
                    pictured = self._plain(_PICTURED[name], viewer) * self._on_one_top
                    fits = np.maximum(fits, self._settings.pictured * pictured)
            self._cache[name, viewer] = fits
        return fits

    def _plain(self, name: str, viewer: Viewpoint | None) -> _Pairs:
        """Return one relation's fits. All that the robot would say is 1, before distance counts."""
        if name.startswith(CONVERSE):
            return self._converse(self._plain(name.removeprefix(CONVERSE), viewer))
        layout, settings, fits = self._layout, self._settings, np.zeros(len(self._keys))
        graded = "next_to" if name == "touching" else name
        if name in VIEW_DEPENDENT and viewer:
            if viewer not in self._views:
                self._views[viewer] = layout.view_fits(viewer)
            fits[self._seen] = self._views[viewer][VIEW_DEPENDENT.index(name)]
        elif graded in PREPOSITIONS:
            fits[self._seen] = layout.fits[PREPOSITIONS.index(graded)]
        accepted = fits >= layout.settings.listen
        if name == "on":  # what lies on a counter is not on the drawer beneath its top
            is_held = layout.holder[self._targets] == self._landmarks
            accepted &= is_held | ~self._closed[self._landmarks] | (fits >= layout.settings.speak)
        fits = np.minimum(fits / layout.settings.speak, 1) ** 2
        reach = {"touching": settings.touching, "next_to": settings.beside, "near": settings.near}
        if name in reach or name in VIEW_DEPENDENT:
            fits[self._seen] *= _fading(self._gaps, reach.get(name, settings.sideways))
        else:
            fits *= accepted
        for stated in {name, graded, "near" if graded == "next_to" else name}:
            at = self._keys.searchsorted(self._given.get(stated, []))
            fits[at] = np.maximum(fits[at], 1 if stated == name else 0.5)
        return fits

    def _converse(self, fits: _Pairs) -> _Pairs:
        keys = self._landmarks * self._count + self._targets
        at = np.minimum(self._keys.searchsorted(keys), len(keys) - 1)
        converse: _Pairs = fits[at] * (self._keys[at] == keys)
        return converse

    @cached_property
    def unsupported(self) -> Weights:
        """1 for each object that is neither on nor in another."""
        held: Weights = self.to_any(("of",), np.ones(self._count))
        return (held < 0.5).astype(float)

    @cached_property
    def _closed(self) -> NDArray[np.bool_]:
        """Whether each object hides its contents."""
        return np.array([kind(x.type).closed for x in self._domain.scene.objects], bool)

    @cached_property
    def _sizes(self) -> Weights:
        return np.asarray(np.clip(self._layout.sizes.max(axis=1), 0.02, 0.5))

    @cached_property
    def _gaps(self) -> _Pairs:
        """The layout's gaps, in the two objects' own sizes."""
        layout = self._layout
        sizes = np.sqrt(self._sizes[layout.targets] * self._sizes[layout.landmarks])
        return np.asarray(layout.gaps / sizes)

    @cached_property
    def _on_one_top(self) -> NDArray[np.bool_]:
        holder = self._layout.holder
        shared: NDArray[np.bool_] = holder[self._targets] == holder[self._landmarks]
        return shared & (holder[self._targets] >= 0)


def _fading(distances: Weights, reach: float) -> Weights:
    return np.asarray(np.exp(-np.maximum(distances, 0) / reach))

"""Where objects lie on the scales that people speak of, as one of the two parties sees them."""

import math
from functools import cached_property

import numpy as np

from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Viewpoint
from spatial_ref.understanding.parser.tree import SIZES
from spatial_ref.understanding.ranks import Weights, chance_of_ranks, scaled, sigmoid
from spatial_ref.understanding.settings import Listening

# Each of these is the other end of a scale that `Scales.values` measures.
_REVERSED = {
    "right": "left",
    "front": "back",
    "near": "far",
    "bottom": "top",
    "lower": "top",
    "small": "large",
    "short": "tall",
    "narrow": "wide",
    "middle": "edge",
    "together": "alone",
}
_ALIASES = {"upper": "top", "corner": "edge"}
_FACED = math.cos(math.radians(50))  # beyond this a viewer turns to look


class Scales:
    """Measures every object against a set of candidates. Objects without a box measure NaN."""

    def __init__(self, layout: Layout, settings: Listening) -> None:
        self.layout, self._settings = layout, settings
        self.is_structure = np.array([kind(x.type).structure for x in layout.scene.objects], bool)
        self._sides = np.maximum(layout.sizes, 1e-3)
        self._breadths = self._sides[:, :2].mean(axis=1)

    def mean(self, values: Weights, among: Weights) -> Weights:
        """Return the mean over the likelier candidates that have a box."""
        weights = (among * self.layout.boxed) ** 2
        found = np.flatnonzero(weights)
        mean: Weights = weights[found] @ values[found] / (weights.sum() or 1)
        return mean

    def size(self, among: Weights) -> float:
        """Return the candidates' typical breadth in metres."""
        return float(np.exp(self.mean(np.log(self._breadths), among)))

    def company(self, among: Weights) -> Weights:
        """Return the candidates and all that shares a top with them."""
        holder, likely = self.layout.holder, scaled(among) > 0.3
        holds = np.zeros(len(among) + 1, bool)
        holds[holder[likely]] = True
        holds[:-1] &= ~self.is_structure
        holds[-1] = False
        company: Weights = ((holds[holder] | likely) & self.layout.boxed).astype(float)
        return company

    def is_stacked(self, among: Weights) -> bool:
        """Tell whether the candidates differ in height, so that "top" is meant literally."""
        found = np.flatnonzero((scaled(among) > 0.3) & self.layout.boxed)
        bottoms, heights = self.layout.bottoms[found], self._sides[found, 2]
        return len(found) > 1 and bool(np.ptp(bottoms) > 0.4 * heights.min())

    def is_column(self, among: Weights) -> bool:
        """Tell whether the candidates stand right above each other."""
        places = self.layout.centres[(scaled(among) > 0.3) & self.layout.boxed, :2]
        return self.is_stacked(among) and bool(np.ptp(places, axis=0).max() < self.size(among) / 2)

    def values(self, scale: str, among: Weights, viewer: Viewpoint | None) -> Weights | None:
        """Return values that rise towards the end that a scale names; None if it needs a viewer."""
        if scale in _REVERSED:
            values = self.values(_REVERSED[scale], among, viewer)
            return None if values is None else -values
        scale, centres = _ALIASES.get(scale, scale), self.layout.centres
        if scale in SIZES:
            return self._sizes(scale, among)
        if scale == "alone":
            return self._elbow_room
        if scale == "edge":
            return self.distances(self.mean(centres, among))
        if scale == "top" and self.is_stacked(among):
            return np.asarray(self.layout.bottoms, float)
        if viewer is None:
            return None
        ahead, left = self._seen(among, viewer, turning=scale not in ("ahead", "astern"))
        measures: dict[str, Weights] = {
            "left": np.where(ahead < 0, left / 2, left),  # what is in view is meant first
            "back": ahead,
            "top": ahead,  # as in a picture of the table
            "far": np.hypot(ahead, left),
            "ahead": -2 * np.abs(left) - np.abs(ahead) + 9 * np.minimum(ahead, 0),
            "astern": -ahead,
        }
        return measures[scale]

    def distances(self, point: Weights) -> Weights:
        """Return each centre's distance from a point."""
        distances: Weights = np.linalg.norm(self.layout.centres - point, axis=1)
        return distances

    def ranked(self, values: Weights, among: Weights, ranks: range, is_size: bool) -> Weights:
        """Return each candidate's chance of having one of these ranks."""
        blur = self._blur(among, is_size)
        return chance_of_ranks(values, among, blur, ranks, self._settings.most_compared)

    def beyond(self, values: Weights, bar: Weights, is_size: bool) -> Weights:
        """Return each object's chance of measuring plainly more than some others do."""
        lead = (values - self.mean(values, bar)) / self._blur(bar, is_size)
        return np.nan_to_num(sigmoid(2 * lead - 4)) * (bar < 1)

    def _blur(self, among: Weights, is_size: bool) -> float:
        settings = self._settings
        return settings.size_blur if is_size else settings.blur * min(self.size(among), 0.4)

    def region(self, values: Weights, among: Weights, is_size: bool, origin: bool) -> Weights:
        """Return how far each object is into the upper half of a set's values, or above zero."""
        seen = values[(scaled(among) > 0.3) & ~np.isnan(values)]
        if not len(seen):
            return np.full(len(values), 0.5)
        least = self._settings.size_blur if is_size else self._settings.blur * self.size(among)
        middle = 0 if origin else (seen.max() + seen.min()) / 2
        fade = max(self._settings.fade * float(np.ptp(seen)), least)
        return np.nan_to_num(sigmoid((values - middle) / fade), nan=0.5)

    def _seen(self, among: Weights, viewer: Viewpoint, turning: bool) -> tuple[Weights, Weights]:
        """Return how far each object is ahead of a viewer, and to the left."""
        offsets = self.layout.centres[:, :2] - viewer.position[:2]
        x, y = self.mean(offsets, among)
        heading = math.atan2(y, x)
        if viewer.yaw is not None and (not turning or math.cos(heading - viewer.yaw) > _FACED):
            heading = viewer.yaw
        cos, sin = math.cos(heading), math.sin(heading)
        return offsets @ (cos, sin), offsets @ (-sin, cos)

    def _sizes(self, scale: str, among: Weights) -> Weights:
        logs = np.log(self._sides)
        bulk: Weights = np.sort(logs, axis=1)[:, 1:].mean(axis=1)
        if scale == "medium":
            return -np.abs(bulk - self.mean(bulk, among))
        sides = {"tall": logs[:, 2], "long": logs.max(axis=1), "wide": logs[:, :2].max(axis=1)}
        return np.asarray(sides.get(scale, bulk))

    @cached_property
    def _elbow_room(self) -> Weights:
        """The gap to the nearest thing that neither carries the object nor is carried by it."""
        layout = self.layout
        targets, landmarks = layout.targets, layout.landmarks
        apart = (layout.holder[targets] != landmarks) & (layout.holder[landmarks] != targets)
        apart &= ~self.is_structure[landmarks]
        room: Weights = 5 * self._breadths
        np.minimum.at(room, targets[apart], layout.gaps[apart])
        return room

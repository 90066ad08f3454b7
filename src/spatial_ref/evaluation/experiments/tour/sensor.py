"""The simulated camera and its faulty detector. What it sees is worked out on its own."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from spatial_ref.evaluation.experiments.tour.flat import Stance
from spatial_ref.perception.camera import Array
from spatial_ref.perception.poses import OPTICAL, Pose
from spatial_ref.scene.model import Box, SceneObject

WIDTH, HEIGHT, FOCAL = 160, 120, 115.0  # pixels: 70 by 55 degrees
_MOUNT = Pose((0, 0, 1.3), (0, 0.149438, 0, 0.988771)) @ OPTICAL
_CELLS = np.array(list(product((-1 / 3, 0, 1 / 3), repeat=3)))  # the middles of a box's 27 cells
_RANGE = 4.5  # metres
_LEAST_ANGLE = 0.03  # radians that a thing must span to be detected
_LEAST_SHARE = 0.3  # of it that must be in sight
_PLAIN_SHARE, _PLAIN_ANGLE, _PLAIN_RANGE = 0.9, 0.045, 3.5  # for a place to be in plain view


@dataclass(frozen=True)
class Faults:
    """What the detector gets wrong. It gives no ids and no colours."""

    jitter: float = 0.01  # metres on each coordinate and side, at 2 m; it grows with distance
    missed: float = 0.1  # the chance that a thing is missing from a frame
    lapses: float = 1 / 60  # a second, for each thing in view: it is missed for up to a second
    mislabelled: float = 0.02
    phantoms: float = 1 / 20  # a second: something that is not there is reported for up to 2 s


@dataclass(frozen=True)
class Report:
    """One detection, and the id of the true thing, if there is one."""

    label: str
    position: Array
    size: Array
    truth: str | None


def camera_pose(stance: Stance) -> Pose:
    """Return the optical frame of a head that is 1.3 m up and tilted down by 17 degrees."""
    return Pose.level((stance.place.real, stance.place.imag, 0.0), stance.yaw) @ _MOUNT


class View:
    """What can be seen from one pose. Boxes are solid and along the axes; `places` are empty."""

    def __init__(
        self, pose: Pose, things: Sequence[SceneObject], walls: Sequence[Box], places: Sequence[Box]
    ) -> None:
        matrix, self._things = pose.matrix(), things
        self._eye, self._turn = matrix[:3, 3], matrix[:3, :3]
        boxes = [*(each.box for each in things if each.box), *places, *walls]
        numbers = np.array([(*box.position, *box.size) for box in boxes])
        self._centres, self._sizes = numbers[:, :3], numbers[:, 3:]
        self._distances = np.linalg.norm(self._centres - self._eye, axis=1)
        index, radii = np.arange(len(boxes)), np.linalg.norm(self._sizes, axis=1) / 2
        x, _, z = ((self._centres - self._eye) @ self._turn).T
        is_about = (abs(x) < z * WIDTH / 2 / FOCAL + 1.3 * radii) & (
            self._distances < _RANGE + radii
        )
        targets = len(things) + len(places)
        self._solid = index[is_about & ((index < len(things)) | (index >= targets))]
        near = index[is_about & (index < targets) & (self._distances < _RANGE)]
        angles = self._sizes[near].max(axis=1) / self._distances[near]
        near, angles = near[angles >= _LEAST_ANGLE], angles[angles >= _LEAST_ANGLE]
        seen = self._seen_cells(near)
        shares = seen.mean(axis=1)
        found = (shares >= _LEAST_SHARE) & (near < len(things))
        self._found = [
            (at, _CELLS[cells]) for at, cells in zip(near[found], seen[found], strict=True)
        ]
        is_plain = (shares >= _PLAIN_SHARE) & (angles >= _PLAIN_ANGLE)
        plain = near[is_plain & (self._distances[near] <= _PLAIN_RANGE)].tolist()
        self.plain_things = [things[at] for at in plain if at < len(things)]
        self.plain_places = [at - len(things) for at in plain if at >= len(things)]
        self._depth: NDArray[np.float32] | None = None

    def detectable(self) -> list[tuple[Report, float]]:
        """Return the box around what can be seen of each thing, and its distance."""
        reports = []
        for at, cells in self._found:
            low, high, size = cells.min(axis=0), cells.max(axis=0), self._sizes[at]
            position, item = self._centres[at] + size * (low + high) / 2, self._things[at]
            report = Report(item.type, position, size * (high - low + 1 / 3), item.id)
            reports.append((report, float(self._distances[at])))
        return reports

    def has(self, point: Array) -> bool:
        """Is a point in the image?"""
        x, y, z = (point - self._eye) @ self._turn
        return bool(abs(x) < z * WIDTH / 2 / FOCAL and abs(y) < z * HEIGHT / 2 / FOCAL)

    def surface(self, rng: random.Random) -> Array | None:
        """Return a random point that is in sight and in range, if one is hit."""
        across, down = rng.uniform(-0.4, 0.4) * WIDTH, rng.uniform(-0.4, 0.4) * HEIGHT
        ray = self._turn @ (across / FOCAL, down / FOCAL, 1)
        depth = min(self._entries(self._solid, ray[None]).min(initial=np.inf), self._to_floor(ray))
        return self._eye + ray * (depth - 0.1) if depth < _RANGE - 1 else None

    def depth(self, noise: np.random.Generator) -> NDArray[np.float32]:
        """Return a depth image with 1% of noise, and holes: 5%, and all that is out of range."""
        if self._depth is None:
            self._depth = self._render()
        noisy = self._depth * (1 + 0.01 * noise.standard_normal((HEIGHT, WIDTH), np.float32))
        return np.where(noise.random((HEIGHT, WIDTH), np.float32) < 0.05, np.float32(0), noisy)

    def _render(self) -> NDArray[np.float32]:
        rows, columns = np.mgrid[:HEIGHT, :WIDTH] + 0.5
        optical = [(columns - WIDTH / 2) / FOCAL, (rows - HEIGHT / 2) / FOCAL, np.ones(rows.shape)]
        rays = np.tensordot(self._turn, optical, 1).astype(np.float32)
        depth, inverse = self._to_floor(rays), 1 / np.where(rays == 0, np.float32(1e-9), rays)
        corners = self._centres[self._solid, None] + self._sizes[self._solid, None] * 1.5 * _CELLS
        seen = (corners - self._eye) @ self._turn
        at = seen[..., :2] / np.maximum(seen[..., 2:], 1e-3) * FOCAL + (WIDTH / 2, HEIGHT / 2)
        frames = np.clip(np.hstack([at.min(axis=1), at.max(axis=1) + 1]), 0, WIDTH).astype(int)
        for box, (left, top, right, bottom) in zip(corners - self._eye, frames, strict=True):
            patch, own = depth[top:bottom, left:right], inverse[:, top:bottom, left:right]
            low, high = (end.astype(np.float32)[:, None, None] * own for end in box[[0, -1]])
            enter, leave = np.minimum(low, high).max(axis=0), np.maximum(low, high).min(axis=0)
            np.minimum(patch, enter, out=patch, where=(enter <= leave) & (enter > 0))
        return np.where(depth < _RANGE, depth, 0).astype(np.float32)

    def _to_floor(self, rays: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.asarray(self._eye[2] / np.maximum(-rays[2], 1e-6))

    def _seen_cells(self, targets: NDArray[np.intp]) -> NDArray[np.bool_]:
        """A cell is seen if it is in the image, and nothing comes before its own box."""
        rays = self._centres[targets, None] + self._sizes[targets, None] * _CELLS - self._eye
        x, y, z = np.moveaxis(rays @ self._turn, 2, 0)
        seen = (abs(x) < z * WIDTH / 2 / FOCAL) & (abs(y) < z * HEIGHT / 2 / FOCAL) & (z > 0.2)
        owners, rays = np.broadcast_to(targets[:, None], seen.shape)[seen], rays[seen]
        middle = (self._centres[owners] - self._eye) / np.where(rays == 0, 1e-9, rays)
        own = (middle - self._sizes[owners] / 2 / (abs(rays) + 1e-9)).max(axis=1)
        first = self._entries(self._solid, rays).min(axis=0, initial=np.inf)
        seen[seen.copy()] = first > own - 0.005
        return np.asarray(seen)

    def _entries(self, boxes: NDArray[np.intp], rays: Array) -> Array:
        inverse = (1 / np.where(rays == 0, 1e-9, rays)).T[:, None].astype(np.float32)
        middle = (self._centres[boxes] - self._eye).T[..., None].astype(np.float32) * inverse
        reach = (self._sizes[boxes] / 2).T[..., None].astype(np.float32) * abs(inverse)
        enter, leave = (middle - reach).max(axis=0), (middle + reach).min(axis=0)
        return np.where((enter <= leave) & (enter > 0), enter, np.inf)


class Detector:
    """Turns views into reports, with faults. `stock` has the labels and sizes that it imagines."""

    def __init__(self, faults: Faults, stock: Sequence[SceneObject], rng: random.Random) -> None:
        self._faults, self._stock, self._rng = faults, stock, rng
        self._lapses: dict[str | None, float] = {}
        self._phantoms: list[tuple[Report, float]] = []

    def detect(self, view: View, now: float, seconds: float) -> list[Report]:
        """Return the reports of a frame that comes some seconds after the last."""
        faults, rng = self._faults, self._rng
        self._phantoms = [each for each in self._phantoms if each[1] > now]
        if rng.random() < faults.phantoms * seconds and (place := view.surface(rng)) is not None:
            like = rng.choice(self._stock)
            assert like.box
            phantom = Report(like.type, place, np.array(like.box.size), None)
            self._phantoms.append((phantom, now + rng.uniform(0.1, 2.0)))
        phantoms = [(each, 2.0) for each, _ in self._phantoms if view.has(each.position)]
        reports = []
        for report, distance in (*view.detectable(), *phantoms):
            if rng.random() < faults.lapses * seconds:
                self._lapses[report.truth] = now + rng.random()
            if rng.random() < faults.missed or self._lapses.get(report.truth, 0) > now:
                continue
            errors = [rng.gauss(0, faults.jitter * (0.5 + distance / 4)) for _ in range(6)]
            is_wrong = rng.random() < faults.mislabelled
            label = rng.choice(self._stock).type if is_wrong else report.label
            position, size = report.position + errors[:3], abs(report.size + errors[3:])
            reports.append(Report(label, position, size, report.truth))
        rng.shuffle(reports)
        return reports

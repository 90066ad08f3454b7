"""What the speaker can see and reach, and what they point at."""

import math
from functools import cached_property

import numpy as np

from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.relations.grading import Flags, Indices
from spatial_ref.understanding.ledger import SCORE, Ledger, Rows

# What an entity is to its clause.
TAKEN, PLACED, HOLDER, OTHER, LANDMARK = "taken", "placed", "holder", "other", "landmark"

_SAME_PLACE = 0.3  # m between the two viewpoints of a speaker who looks through the robot's camera
_REACH = 1.5  # m
_HALF_VIEW = 0.8  # rad
_FROM_AFAR = 0.1  # what the view counts for when the speaker stands apart from the robot
_POINTS_ELSEWHERE = {True: -9.0, False: -3.0}  # the least score, with "this" and without
_PAST_THE_FIRST = 0.5  # m
_BEYOND, _FURNITURE = -4.0, -1.5  # the scores of a thing past the ray's end, and of one that stays


class Salience:
    """The clues that need no words."""

    def __init__(self, graph: DomainGraph, ledger: Ledger) -> None:
        self._graph, self._ledger = graph, ledger
        person, robot = graph.scene.person, graph.scene.robot
        self.is_pointing = graph.scene.pointing is not None
        self.is_shared = bool(
            person
            and robot
            and person.yaw is not None
            and math.dist(person.position, robot.position) < _SAME_PLACE
        )

    def rows(self, indices: Indices, role: str) -> Rows:
        """Return how likely each candidate is to be meant in a role, before any word is heard."""
        rows = self._ledger.amounts(
            {
                "-fixed but to be taken": self._is_fixed[indices] & (role in (TAKEN, PLACED)),
                "-holds nothing but to hold": ~self._can_hold[indices] & (role == HOLDER),
            }
        )
        if self._graph.scene.person is None:
            return rows
        angle, distance = self._polar[:, indices]
        family = role if role in (PLACED, HOLDER) else ""
        seen = self._ledger.amounts(
            {
                "-angle": np.minimum(angle, 1.2),
                "-angle past 0.4": np.clip(angle - 0.4, 0, 0.6),
                "-out of view": angle > _HALF_VIEW,
                "-distance": np.minimum(distance, 3),
                "-distance past 0.5": np.clip(distance - 0.5, 0, 0.5),
                "-distance past 1": np.clip(distance - 1, 0, 0.5),
                "-out of reach": distance > _REACH,
                "-hidden": self._graph.layout.hidden_in[indices] >= 0,
            },
            family,
        )
        if self.is_shared:
            return rows + seen + self._as_driven(indices, family)
        scores = seen[:, SCORE]
        rows[:, SCORE] += _FROM_AFAR * (scores - scores.max(initial=-np.inf))
        return rows

    def _as_driven(self, indices: Indices, family: str) -> Rows:
        """Whoever drives the robot to a thing stops where its camera looks down on it."""
        layout, person = self._graph.layout, self._graph.scene.person
        assert person
        offsets = np.nan_to_num(layout.centres[indices] - person.position)
        ranges = np.hypot(offsets[:, 0], offsets[:, 1])
        pitch = np.arctan2(-offsets[:, 2], ranges)
        off_axis = np.abs(np.angle((offsets[:, :2] @ [1, 1j]) * np.exp(-1j * (person.yaw or 0))))
        clues = {
            "+shared view": np.ones(len(indices)),
            "-angle of its centre": np.minimum(off_axis, 1.2),
            "-range of its centre": np.minimum(ranges, 2),
            "-too close": np.maximum(0.5 - ranges, 0),
            "-steeply below": np.maximum(pitch - 1, 0),
            "-not below": np.clip(0.6 - pitch, 0, 0.6),
            "-low": np.clip(-offsets[:, 2] - 0.9, 0, 0.7),
        }
        return self._ledger.amounts(clues, family)

    def pointed_at(self, indices: Indices, is_shown: bool) -> np.ndarray:
        """Return the log likelihood of the pointing ray. `is_shown`: the words say "this"."""
        ray, layout = self._graph.scene.pointing, self._graph.layout
        if ray is None:
            return np.zeros(len(indices))
        offsets = layout.centres[indices] - ray.origin
        distances = np.linalg.norm(offsets, axis=1) + 1e-6
        angles = np.arccos(np.clip(offsets @ ray.direction / distances, -1, 1))
        # Someone who points at a large thing may point anywhere on it.
        widened = 1 + (layout.sizes[indices].max(axis=1) / 3 / distances / ray.spread) ** 2
        scores = -((angles / ray.spread) ** 2) / widened / 2 - np.log(widened)
        radii = np.linalg.norm(layout.sizes[indices], axis=1) / 2
        scores += (
            _BEYOND * (distances - radii > self._ray_length) + _FURNITURE * self._is_fixed[indices]
        )
        found: np.ndarray = np.fmax(scores, _POINTS_ELSEWHERE[is_shown])
        return found

    def is_at_hand(self, index: int) -> bool:
        """Tell whether the speaker has driven the robot up to an object."""
        if not self.is_shared:
            return False
        angle, distance = self._polar[:, index]
        return bool(angle <= _HALF_VIEW and distance <= _REACH)

    def as_plainly_seen(self, indices: Indices, as_one: int) -> Flags:
        """Tell which objects the speaker sees about as well as one of them."""
        if not self.is_shared:
            return np.ones(len(indices), bool)
        angle, distance = self._polar[:, indices]
        hidden_in = self._graph.layout.hidden_in
        is_seen: Flags = (angle <= _HALF_VIEW) & (hidden_in[indices] < 0)
        is_seen &= distance <= max(_REACH, 1.5 * self._polar[1, as_one])
        return is_seen

    @cached_property
    def _polar(self) -> np.ndarray:
        """Each object's least angle off the way that the person faces, and its least distance."""
        layout, person = self._graph.layout, self._graph.scene.person
        assert person
        turn = np.exp(1j * layout.yaws)
        eye = (complex(*person.position[:2]) - layout.centres[:, :2] @ [1, 1j]) * turn.conj()
        half_length, half_width = layout.sizes[:, :2].T / 2
        nearest = eye.real.clip(-half_length, half_length) + 1j * eye.imag.clip(
            -half_width, half_width
        )
        angles = np.zeros(len(eye))
        if person.yaw is not None:
            rays = np.array([nearest - eye, -eye]) * turn * np.exp(-1j * person.yaw)
            angles = np.abs(np.angle(rays)).min(axis=0)
        return np.nan_to_num(np.array([angles, np.abs(nearest - eye)]))

    @cached_property
    def _ray_length(self) -> float:
        """How far the pointing ray goes: a little past the first box that it meets."""
        layout, ray = self._graph.layout, self._graph.scene.pointing
        assert ray
        turn = np.exp(-1j * layout.yaws)

        def in_own_frames(vectors: np.ndarray) -> np.ndarray:
            level = vectors[:, :2] @ [1, 1j] * turn
            return np.column_stack([level.real, level.imag, vectors[:, 2]])

        starts = in_own_frames(ray.origin - layout.centres)
        ways = in_own_frames(np.tile(ray.direction, (len(turn), 1))) + 1e-9
        faces = np.array([side * layout.sizes / 2 - starts for side in (-1, 1)]) / ways
        enters, leaves = faces.min(axis=0).max(axis=1), faces.max(axis=0).min(axis=1)
        is_met = (enters > 0) & (enters <= leaves) & ~layout.are("legs", "seat")  # seen through
        return float(enters[is_met].min(initial=np.inf)) + _PAST_THE_FIRST

    @cached_property
    def _is_fixed(self) -> Flags:
        return self._graph.layout.are("furniture", "fixed", "part", "structure")

    @cached_property
    def _can_hold(self) -> Flags:
        return self._graph.layout.are("surface", "container", "cradle", "seat", "rail", "floor")

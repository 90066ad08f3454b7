"""How well every relation fits every pair of objects in a scene.

    layout = Layout(scene)
    layout.fit(0, "on", 1) >= layout.settings.listen   # would a listener accept it?

Objects are named by their place in `scene.objects`. Only cheap measures are taken of all pairs;
each family of relations then grades the few pairs that can have it.
"""

from functools import cached_property

import numpy as np

from spatial_ref.lexicon.prepositions import PREPOSITIONS, VIEW_DEPENDENT
from spatial_ref.relations.bent_furniture import by_empty_corners
from spatial_ref.relations.between import Betweenness
from spatial_ref.relations.boxes import Boxes, Doubles, upright
from spatial_ref.relations.doubts import find_doubts
from spatial_ref.relations.grading import ROUGH, Flags, Floats, Graded, Indices
from spatial_ref.relations.kinds import kind_bits
from spatial_ref.relations.pairs import Pairs, converses, within_reach
from spatial_ref.relations.proximity import nearness, proximity_fits
from spatial_ref.relations.rooms import Outlines, follow_given_holders, sort_into_rooms
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.relations.support import in_contact, support_fits
from spatial_ref.relations.vertical import in_cone, vertical_fits
from spatial_ref.relations.view import view_fits
from spatial_ref.relations.walls import Walls
from spatial_ref.scene.model import Scene, Vector, Viewpoint

ROW = {preposition: row for row, preposition in enumerate(PREPOSITIONS)}
HELD = np.array([ROW["on"], ROW["in"]])  # in the order of `Doubts.likelihoods`
_NEED_AN_OUTLINE = np.flatnonzero(~np.isin(PREPOSITIONS, ("on", "in", "near")))
_NO_BOX = (np.nan,) * 10


class Layout:
    """The geometry of one scene, computed once.

    Per object, NaN or -1 where it has no box:
        boxed, centres, yaws, bottoms, tops
        sizes       the two sides of the upright footprint, and the height
        holder      what it directly rests on or in or is a part of, else -1
        footing     the same, but for a thing in a pile of its like, what the pile rests on
        hidden_in   the closed container that hides it, else -1
        room        its place in `scene.rooms`, else -1; what is held is in its holder's room
    Per ordered pair within reach, in one room and with no wall or floor between them, sorted by
    target and then landmark:
        targets, landmarks
        gaps        the distance between the boxes
        fits        one row for each of `PREPOSITIONS`, from 0 to 1; left, right, in front and
                    behind are the person's, and 0 without one
        awkward     shaped like `fits`: where a relation, however true, is an odd way to place
                    the target ("the table under the mug")
    And for the things whose holder the boxes do not settle:
        doubts      the likelihoods of on and in, for the pairs that may hold them
    """

    def __init__(self, scene: Scene, settings: RelationSettings = RelationSettings()) -> None:  # noqa: B008
        self.scene, self.settings = scene, settings
        numbers = np.array(
            [
                (*box.position, *box.size, *box.orientation) if (box := thing.box) else _NO_BOX
                for thing in scene.objects
            ],
            float,
        ).reshape(-1, len(_NO_BOX))
        self.centres = numbers[:, :3]
        self.boxed = ~np.isnan(numbers[:, 0])
        self.sizes, self.yaws = upright(numbers[:, 3:6], numbers[:, 6:])
        self.bottoms = self.centres[:, 2] - self.sizes[:, 2] / 2
        self.tops = self.bottoms + self.sizes[:, 2]

        # Single precision is enough once a map's large coordinates are taken off.
        present = np.flatnonzero(self.boxed)
        self._origin = self.centres[present[0]].round() if len(present) else np.zeros(3)
        traits = [kind_bits(thing.type) for thing in scene.objects]
        self._boxes = Boxes.of(self.centres - self._origin, self.sizes, self.yaws, traits)
        self._walls = Walls(self._boxes, present, settings)
        self._screened: dict[tuple[float, ...], frozenset[int]] = {}
        types = np.unique([thing.type for thing in scene.objects], return_inverse=True)[1]
        targets, landmarks = within_reach(self._boxes, present, types, settings)
        joined = ~self._walls.parted(targets, landmarks)
        self.targets, self.landmarks = targets[joined], landmarks[joined]
        self.room: Indices = np.full(len(traits), -1)
        self._outlines = Outlines(scene.rooms, self._origin) if scene.rooms else None
        if self._outlines:
            self._keep_within_rooms(self._outlines)
        self._starts = np.searchsorted(self.targets, np.arange(len(traits) + 1))
        self._pairs = Pairs.of(self._boxes, self.targets, self.landmarks)
        self.gaps = self._pairs.gap
        self.fits: Floats = np.zeros((len(PREPOSITIONS), len(self.targets)), np.float32)
        self.awkward = np.zeros(self.fits.shape, bool)
        self.errors = _errors(scene, numbers[:, 6:])  # (2, objects): sideways and in height
        self.has_errors = bool(self.errors.any())
        self._grade(self.errors)
        self.holder, self.hidden_in = self._support.holder, self._support.hidden_in
        self.footing = self._under_piles()
        if scene.person:
            self.fits[[ROW[name] for name in VIEW_DEPENDENT]] = self.view_fits(scene.person)

    def pair(self, target: int, landmark: int) -> int | None:
        """Return the place of a pair in the arrays, or None if out of reach or walled apart."""
        start, end = self._starts[target : target + 2]
        place = int(start + self.landmarks[start:end].searchsorted(landmark))
        return place if place < end and self.landmarks[place] == landmark else None

    def fit(self, target: int, relation: str, landmark: int) -> float:
        """Return how well one of `PREPOSITIONS` fits a pair."""
        place = self.pair(target, landmark)
        return 0.0 if place is None else float(self.fits[ROW[relation], place])

    def room_at(self, position: Vector) -> int:
        """Return the place in `scene.rooms` of the room that a point is in, or -1."""
        if not self._outlines:
            return -1
        return int(self._outlines.at(np.array([position[:2]]) - self._origin[:2])[0])

    def between(self, targets: Indices, first: int, second: int) -> Floats:
        """Return how well each target is between two landmarks."""
        return np.array(self._between.fits(np.asarray(targets).tolist(), first, second), np.float32)

    def between_any(self, targets: list[int], firsts: list[int], seconds: list[int]) -> list[int]:
        """Return the targets that may be between any one of some landmarks and any of others."""
        return self._between.between_any(targets, firsts, seconds, self.centres)

    def gaps_between(self, first: Indices, second: Indices) -> Floats:
        """Return the distances between the boxes of any pairs, in reach or not."""
        return Pairs.of(self._boxes, *np.broadcast_arrays(first, second)).gap

    def apart(self, first: Indices, second: Indices) -> Floats:
        """Return the distances between the footprints of any pairs."""
        return Pairs.of(self._boxes, *np.broadcast_arrays(first, second)).apart

    def are(self, *traits: str) -> Flags:
        """Tell which objects have any of these traits of `Kind`, at their size. Read-only."""
        return self._boxes.are(*traits)

    def screened(self, viewpoint: Viewpoint) -> frozenset[int]:
        """Return the objects that a wall hides from someone who stands there."""
        if (place := tuple(viewpoint.position)) not in self._screened:
            eye = (viewpoint.position - self._origin).astype(np.float32)
            self._screened[place] = frozenset(np.flatnonzero(self._walls.screened(eye)).tolist())
        return self._screened[place]

    def view_fits(self, viewpoint: Viewpoint) -> Floats:
        """Return the fits of `VIEW_DEPENDENT` for someone who looks from there."""
        eye = (viewpoint.position - self._origin).astype(np.float32)
        screened, at = np.zeros(len(self.boxed), bool), self._side_by_side
        screened[list(self.screened(viewpoint))] = True
        seen = at[~(screened[self.targets[at]] | screened[self.landmarks[at]])]
        return view_fits(self._boxes, self._pairs, seen, eye, self.settings)

    @cached_property
    def _between(self) -> Betweenness:
        return Betweenness(self._boxes, self._pairs, self._nearness, self._support, self.settings)

    def _under_piles(self) -> Indices:
        """The top book of a pile is as much "on the desk" as the bottom one."""
        looks = [(thing.type, thing.color) for thing in self.scene.objects]
        holders, footing = self.holder.tolist(), self.holder.copy()
        for index, below in enumerate(holders):
            if below >= 0 and looks[below] == looks[index]:
                while below >= 0 and looks[below] == looks[index]:
                    below = holders[below]
                footing[index] = below
                if below >= 0 and (place := self.pair(index, below)) is not None:
                    self.awkward[ROW["on"], place] = False
        return footing

    def _keep_within_rooms(self, outlines: Outlines) -> None:
        centres, targets, landmarks = self.centres - self._origin, self.targets, self.landmarks
        self.room, together = sort_into_rooms(
            outlines, centres, self._boxes, targets, landmarks, self.settings
        )
        follow_given_holders(self.scene, self.room, self.boxed)
        self.targets, self.landmarks = targets[together], landmarks[together]

    def _grade(self, errors: Floats) -> None:
        boxes, pairs, settings = self._boxes, self._pairs, self.settings

        at = np.flatnonzero(in_contact(pairs, settings))
        on, inside, self._support = support_fits(boxes, pairs[at], settings)
        self._record("on", at, on)
        self._record("in", at, inside)

        at = np.flatnonzero(in_cone(pairs, settings))
        converse = self.converses = converses(pairs)
        on_lower = self.fits[ROW["on"], at]
        vertical = vertical_fits(boxes, pairs[at], on_lower, self._support, settings)
        for name, graded in vertical.items():
            self._record(name, converse[at] if name in ("below", "under") else at, graded)

        self._nearness = nearness(pairs, settings)
        at = np.flatnonzero(self._nearness)
        proximity, side_by_side = proximity_fits(boxes, pairs[at], self._support, settings)
        for name, graded in proximity.items():
            self._record(name, at, graded)
        self._side_by_side = at[side_by_side]

        if len(empty := by_empty_corners(boxes, pairs, self._support, settings)):
            empty = np.concatenate([empty, converse[empty]])
            unsure = np.ix_(_NEED_AN_OUTLINE, empty)
            self.fits[unsure] = np.minimum(self.fits[unsure], ROUGH)
            self._side_by_side = np.setdiff1d(self._side_by_side, empty)

        self.doubts = find_doubts(boxes, pairs, converse, errors, self._support.holder, settings)
        held = np.ix_(HELD, self.doubts.places)
        possible = self.doubts.unsure & (self.doubts.shares() > settings.improbable)
        self.fits[held] = np.maximum(self.fits[held], possible * ROUGH)

    def _record(self, preposition: str, at: Indices, graded: Graded) -> None:
        self.fits[ROW[preposition]][at], self.awkward[ROW[preposition]][at] = graded


def _errors(scene: Scene, orientations: Doubles) -> Floats:
    """Return how far each box may be off, sideways and in height."""
    stated = np.zeros((len(scene.objects), 3))
    for place, thing in enumerate(scene.objects):
        if thing.box and any(thing.box.size_error):
            stated[place] = thing.box.size_error
    if stated.any():
        stated = np.nan_to_num(upright(stated, orientations)[0])
    return np.array([stated[:, :2].max(axis=1), stated[:, 2]], np.float32)

"""Which true thing each of the robot's ids stands for, and which ids stand for nothing."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from spatial_ref.evaluation.experiments.tour.household import Household, Vacancy
from spatial_ref.evaluation.experiments.tour.sensor import Report
from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Box, Scene, SceneObject

SEEN_AGAIN = 3.0  # seconds in plain view, after which a place counts as seen
_SEEN = 1.0  # seconds of detections, after which the robot counts as having seen a thing
_NEAR = 0.15  # metres between an object and the report that it is of, besides what is cut off


class Records:
    """Works from the robot's scenes and the detector's reports alone."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self.truths: dict[str, str | None] = {}  # by the robot's id
        self.seen: set[str] = set()
        self.vacancies: dict[str, Vacancy] = {}  # by the robot's id: where it wrongly has a thing
        self.counts: Counter[str] = Counter()
        self._detected_for: Counter[str] = Counter()
        self._first_ids: dict[str, str] = {}
        self._ids_by_box: dict[Box | None, str] = {}
        self._renamed: set[str] = set()
        self._found: dict[str, Box] = {}  # the true place of each id
        self._as_detected: dict[str, SceneObject] = {}  # each true thing, at its last detection

    def follow(self, scene: Scene, reports: Sequence[Report], error: Pose, rate: float) -> None:
        """Match the objects in view with one frame's reports."""
        self._detected_for.update(each.truth for each in reports if each.truth)
        self.seen.update(
            each.truth
            for each in reports
            if each.truth and self._detected_for[each.truth] >= _SEEN * rate
        )
        self._follow_renaming(scene)
        things = self._household.things
        self._as_detected.update({each.truth: things[each.truth] for each in reports if each.truth})
        reports = [r for r in reports if r.truth is None or r.label == things[r.truth].type]
        in_view = [(o, o.box) for o in scene.objects if o.box and not o.remembered]
        if not (in_view and reports):
            return
        back = error.inverse()
        places = np.array([back.point(box.position) for _, box in in_view])
        apart = np.linalg.norm(places[:, None] - [each.position for each in reports], axis=2)
        sizes = np.array([box.size for _, box in in_view])
        cut_off = np.linalg.norm(sizes[:, None] - [each.size for each in reports], axis=2) / 2
        is_like = np.array([o.type for o, _ in in_view])[:, None] == np.array(
            [r.label for r in reports]
        )
        costs = np.where(is_like & (apart < _NEAR + cut_off), apart, 1e3)
        for row, column in zip(*linear_sum_assignment(costs), strict=True):
            if costs[row, column] < 1e3:
                self._match(in_view[row][0], reports[column])

    def known(self, scene: Scene) -> tuple[list[SceneObject], list[SceneObject]]:
        """Return the things that the robot has seen or has an id for: now, and as it saw them.

        The second list lacks a thing that has left its place, once the robot could know that.
        """
        things, listed = self._household.things, {self.truths.get(o.id) for o in scene.objects}
        watched = (name for name, at in self.vacancies.items() if at.watched >= SEEN_AGAIN)
        trusted = listed - {self.truths.get(name) for name in watched}
        known = {
            name: item
            for name, item in self._as_detected.items()
            if name in self.seen or name in listed
        }
        return (
            [item for name, item in things.items() if name in known],
            [item for name, item in known.items() if name in trusted or things.get(name) == item],
        )

    def _follow_renaming(self, scene: Scene) -> None:
        """An id that takes over the very box of one that vanishes stands for that one's thing."""
        before, self._ids_by_box = self._ids_by_box, {each.box: each.id for each in scene.objects}
        for box, name in self._ids_by_box.items():
            if (old := before.get(box, name)) != name and old in self.truths:
                self.truths[name], self._found[name] = self.truths.pop(old), self._found[old]
                if self.vacancies.pop(name, None):
                    self.counts.update(["places seen again"])
                if old in self.vacancies:
                    self.vacancies[name] = self.vacancies.pop(old)

    def _match(self, item: SceneObject, report: Report) -> None:
        truth = self._household.things.get(report.truth or "")
        box = truth.box if truth else None
        box = box or Box(tuple(report.position.tolist()), tuple(report.size.tolist()))
        self.truths[item.id], self._found[item.id] = report.truth, box
        self.vacancies.pop(item.id, None)
        if truth is None:
            self.vacancies[item.id] = Vacancy(box)
        elif truth.id in self.seen and self._first_ids.setdefault(truth.id, item.id) != item.id:
            self._renamed.add(truth.id)

    def vacate(self, item: SceneObject) -> list[str]:
        """Note that a true thing has left its place, and return the robot's ids for it."""
        ids = [name for name, truth in self.truths.items() if truth == item.id]
        for name in ids:
            self.vacancies.setdefault(name, Vacancy(self._found[name]))
        return ids

    def watch(self, names: Sequence[str], scene: Scene, seconds: float) -> None:
        """Count some time for which these vacancies were in plain view."""
        for name in names:
            if vacancy := self.vacancies.get(name):
                before, vacancy.watched = vacancy.watched, vacancy.watched + seconds
                if before < SEEN_AGAIN <= vacancy.watched:
                    is_kept = any(each.id == name for each in scene.objects)
                    self.counts.update({"places seen again": 1, "ghosts there": int(is_kept)})
                    if not is_kept:
                        del self.vacancies[name]

    def count_ghosts(self, scene: Scene) -> None:
        """Count the objects whose place was seen empty, and those that double another."""
        watched = {name for name, each in self.vacancies.items() if each.watched >= SEEN_AGAIN}
        present = [self.truths.get(o.id) for o in scene.objects if o.id not in self.vacancies]
        doubles = len(present) - len(set(present) - {None})
        ghosts = sum(each.id in watched for each in scene.objects)
        self.counts.update({"objects": len(scene.objects), "ghosts": ghosts + doubles})

    def count_ids(self, scene: Scene) -> None:
        """Count the unmoved things that have had one id throughout, and that end with it."""
        present = {each.id for each in scene.objects}
        for truth in self.seen - self._household.disturbed:
            first = self._first_ids.get(truth, "")
            is_first = first in present and self.truths.get(first) == truth
            is_kept = is_first and truth not in self._renamed
            self.counts.update({"unmoved": 1, "kept ids": int(is_kept), "first ids": int(is_first)})

    def forget_ids(self) -> None:
        """Note that the robot has begun again with nothing."""
        self._renamed.update(self._first_ids)
        self._first_ids = dict.fromkeys(self._first_ids, "")  # a name that recurs is by chance
        self.truths.clear()
        self.vacancies.clear()

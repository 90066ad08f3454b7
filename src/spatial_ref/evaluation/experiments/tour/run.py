"""One tour, from the first frame to the figures."""

import math
import random
import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

import numpy as np

from spatial_ref.evaluation.experiments.tour.flat import Stance, random_flat, route
from spatial_ref.evaluation.experiments.tour.household import Household, Localisation, is_portable
from spatial_ref.evaluation.experiments.tour.judging import Judge
from spatial_ref.evaluation.experiments.tour.records import Records
from spatial_ref.evaluation.experiments.tour.sensor import (
    FOCAL,
    HEIGHT,
    WIDTH,
    Detector,
    Faults,
    Report,
    View,
    camera_pose,
)
from spatial_ref.perception.camera import Camera
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Scene
from spatial_ref.world.world import World

# What the world is given. The timer forgets after 30 s, and follows neither absence nor the map.
SENSES = ("depth", "rooms", "camera", "none", "timer")
_TIMER = TrackerSettings(memory_time=30.0, absence_time=86400.0, max_shift=0.0)
_CHECKS, _DISTURBANCES, _REMOVALS, _JUMPS = 60.0, 90.0, 240.0, 600.0  # mean seconds between
_WATCHING = 4.0  # seconds for which the robot must go on looking, for a removal to be staged
_LONGEST_WAIT = 60.0  # seconds, for a removal to show


@dataclass
class Outcome:
    """Counts of what was judged and what was wrong, and the seconds until each removal showed."""

    counts: Counter[str] = field(default_factory=Counter)
    delays: list[float] = field(default_factory=list)


class Tour:
    """A flat and all that happens in it depend only on the seed, whatever the senses."""

    def __init__(self, seed: int, senses: str, rate: float) -> None:
        def dice(purpose: str) -> random.Random:
            return random.Random(f"{seed} {purpose}")

        self._senses, self._rate, self._rng = senses, rate, dice("events")
        self._flat = flat = random_flat(dice("flat"))
        self._route = route(flat, rate, dice("route"))
        self._household = Household(flat, dice("people"))
        self._localisation = Localisation(dice("map"))
        self._detector = Detector(Faults(), self._household.portable, dice("detector"))
        self._noise = np.random.default_rng(seed)
        self._judge = Judge(self._household, dice("judge"))
        self._records = Records(self._household)
        self._world = self._new_world()
        self._view: tuple[object, View] | None = None
        self._removal_due = _REMOVALS / 2
        self._removed: dict[str, float] = {}  # the robot's ids for them, and when
        self._delays: list[float] = []

    def run(self, minutes: float) -> Outcome:
        """Drive, restart half way, and go on."""
        frames, last, scene = round(60 * minutes * self._rate), None, Scene()
        for frame, stance in enumerate(islice(self._route, frames)):
            now = frame / self._rate
            if frame == frames // 2:
                self._restart()
            self._let_things_happen(stance, last or stance, now)
            scene, last = self._look(stance, now), stance
            if (frame + 1) % round(_CHECKS * self._rate) == 0:
                self._check(scene, stance)
        self._records.count_ids(scene)
        return Outcome(self._judge.counts + self._records.counts, self._delays)

    def _new_world(self) -> World:
        known = Scene(rooms=self._flat.rooms) if self._senses == "rooms" else None
        return World(known, _TIMER if self._senses == "timer" else None)

    def _restart(self) -> None:
        if self._senses == "timer":
            self._world = self._new_world()
            self._records.forget_ids()
            return
        with tempfile.TemporaryDirectory() as folder:
            self._world.save(path := Path(folder, "world.json"))
            self._world = World.load(path)

    def _let_things_happen(self, stance: Stance, last: Stance, now: float) -> None:
        def is_due(period: float) -> bool:
            return self._rng.random() < 1 / (period * self._rate)

        if driven := abs(stance.place - last.place):
            self._localisation.drive(stance.place, driven)
        if is_due(_JUMPS):
            self._localisation.jump(stance.place)
        if is_due(_DISTURBANCES) and (item := self._household.disturb(stance.place, now)):
            self._records.vacate(item)
        has_settled = last.rests_for - stance.rests_for > 0 and stance.rests_for <= _WATCHING + 0.5
        if (
            self._view
            and now >= self._removal_due
            and has_settled
            and stance.rests_for >= _WATCHING
        ):
            self._remove_in_plain_view(self._view[1], now)

    def _remove_in_plain_view(self, view: View, now: float) -> None:
        seen = self._records.seen & self._household.things.keys()
        if plain := [each for each in view.plain_things if is_portable(each) and each.id in seen]:
            self._household.remove(item := self._rng.choice(plain), now)
            self._removal_due = now + _REMOVALS
            present = {each.id for each in self._world.scene(now).objects}
            self._removed.update(dict.fromkeys(present & {*self._records.vacate(item)}, now))

    def _look(self, stance: Stance, now: float) -> Scene:
        records, things, pose = self._records, self._household.things, camera_pose(stance)
        places = {name: each.box for name, each in records.vacancies.items()}
        if self._view is None or self._view[0] != (pose, id(things), places):
            view = View(pose, [*things.values()], self._flat.walls, [*places.values()])
            self._view = (pose, id(things), places), view
        view = self._view[1]
        reports = self._detector.detect(view, now, 1 / self._rate)
        self._see(reports, view, stance, now)
        scene = self._world.scene(now)
        records.follow(scene, reports, self._localisation.pose, self._rate)
        records.watch([[*places][at] for at in view.plain_places], scene, 1 / self._rate)
        for name, since in list(self._removed.items()):
            is_gone = name not in records.vacancies or all(o.id != name for o in scene.objects)
            if is_gone or now - since > _LONGEST_WAIT:
                self._delays.append(now - since if is_gone else math.inf)
                del self._removed[name]
        return scene

    def _see(self, reports: list[Report], view: View, stance: Stance, now: float) -> None:
        error, camera = self._localisation.pose, None
        detections = [
            {
                "type": each.label,
                "position": list(error.point(tuple(each.position.tolist()))),
                "size": each.size.tolist(),
                "orientation": list(error.orientation),
            }
            for each in reports
        ]
        if self._senses not in ("none", "timer"):
            pose = (error @ camera_pose(stance)).matrix()
            camera = Camera(FOCAL, FOCAL, WIDTH / 2 - 0.5, HEIGHT / 2 - 0.5, WIDTH, HEIGHT, pose)
        depth = view.depth(self._noise) if self._senses == "depth" else None
        self._world.see(detections, now, camera, depth)

    def _check(self, scene: Scene, stance: Stance) -> None:
        records, robot = self._records, replace(camera_pose(stance).viewpoint(), yaw=stance.yaw)
        records.count_ghosts(scene)
        known = records.known(scene)
        self._judge.check(scene, records.truths, known, robot, self._localisation.pose)

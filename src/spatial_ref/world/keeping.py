"""Keeping a running world in its memory file."""

import glob
import math
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.model import Scene
from spatial_ref.world import storage
from spatial_ref.world.ids import RESERVE
from spatial_ref.world.world import World

_PERIOD = 2.0  # seconds between saves of a changing world
_QUIET_PERIOD = 60.0  # and of a still one, in which only the times change


class Keeper:
    """Loads a world, and saves it in the background. `problem` says why it does not, if so.

    A file that cannot be read is left as it is, and the world then lasts only for this run.
    """

    def __init__(self, file: str, known: Scene | None, settings: TrackerSettings) -> None:
        self.world = World(known, settings)
        self.problem = ""
        self._path = Path(file).expanduser() if file else None
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._saved_scene: Scene | None = None
        self._saved_at, self._saved_ids = -math.inf, 0
        if self._path and self._path.exists():
            try:
                self.world = World.load(self._path, known or Scene(), settings)
            except SpatialRefError as error:
                self._path, self.problem = None, f"{error} Until then, nothing is saved."
        if self._path:
            path = self._path.resolve()
            for draft in path.parent.glob(f".{glob.escape(path.name)}.{'[0-9a-f]' * 32}"):
                draft.unlink(missing_ok=True)  # of a run that was killed while it wrote
        self.save()

    def keep(self, scene: Scene, now: float) -> None:
        """Save if it is time to. Call this before a scene's ids are shown to anyone."""
        if self._path is None:
            return
        if self.world.ids_given - self._saved_ids >= RESERVE:
            self.save()
        elif self._writing is None or self._writing.done():
            period = _QUIET_PERIOD if scene is self._saved_scene else _PERIOD
            if now - self._saved_at >= period:
                self._saved_scene, self._saved_at = scene, now
                self._begin_writing(self._path)

    def save(self) -> None:
        """Save now, and wait until that is done."""
        if self._path:
            self._begin_writing(self._path).result()

    def _begin_writing(self, path: Path) -> "Future[None]":
        content, ids = self.world.record(), self.world.ids_given

        def write() -> None:
            try:
                storage.write(path, content)
                self.problem = ""
            except SpatialRefError as error:
                self.problem = f"{error}."
            self._saved_ids = ids

        self._writing = self._writer.submit(write)
        return self._writing

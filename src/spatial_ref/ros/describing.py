"""Keeping a description of every object up to date, without holding up a frame or a call."""

import time
from collections.abc import Callable

from std_msgs.msg import Header

from spatial_ref.generation.describer import Description
from spatial_ref.live_descriptions import LiveDescriptions
from spatial_ref.patched_descriptions import PatchedDescriptions
from spatial_ref.ros.following import SceneFollower, Snapshot, SpeakingParameters
from spatial_ref.ros.running import BaseNode
from spatial_ref.scene.model import Scene

Publish = Callable[[Scene, Header, bool, list[Description]], None]  # the flag: the model was used

_FIRST_SEARCH = 0.003  # seconds of search on a new scene, before descriptions that hold are kept
_PAUSE = 0.04  # seconds without a new scene: longer than a frame
_LATER_SEARCH = 0.008  # seconds of search in each such pause, until the kept ones are the best
_MANY_REMEMBERED = 150  # objects, from which going through them all takes much of a frame
_SLICE, _SLICE_PERIOD = 0.002, 0.008  # seconds of work on such a scene, and between two
_QUIET, _OLDEST = 0.3, 2.0  # seconds since the last change, or pass, at which a pass begins


class Describing:
    """Describes each scene at once: in full, or by patches if most of it is only remembered.

    A pass through all of such a scene follows in slices, and is what later patches are made on.
    """

    def __init__(self, node: BaseNode, parameters: SpeakingParameters, publish: Publish) -> None:
        self.scenes = SceneFollower(node, parameters, self._take_scene)
        self._publish = publish
        self._pass: tuple[Snapshot, LiveDescriptions] | None = None
        self._patches: PatchedDescriptions | None = None  # None while scenes are described in full
        self._changed_at = self._passed_at = 0.0
        self._pause = node.every(_PAUSE, self._improve)
        self._slices = node.every(_SLICE_PERIOD, self._work)

    def _take_scene(self) -> None:
        last, self._pass = self._pass, None  # in case the scene is unsound
        scene, _ = self.scenes.newest()
        earlier = last[1] if last and last[0].model == self.scenes.model else None
        self._changed_at = time.monotonic()
        if last and earlier and sum(o.remembered for o in scene.objects) >= _MANY_REMEMBERED:
            self._pass = last
            self._patches = self._patches or PatchedDescriptions(
                last[0].situation, earlier.descriptions
            )
            self._publish_patched(self._patches)
            self._slices.reset()
        else:
            snapshot = self.scenes.snapshot()
            earlier = earlier if earlier and earlier.is_complete else None
            self._pass = snapshot, LiveDescriptions(snapshot.situation, earlier, _FIRST_SEARCH)
            self._patches, self._passed_at = None, self._changed_at
            self._publish_pass(*self._pass)
            self._pause.reset()

    def _improve(self) -> None:
        if self._pass is None or self._patches or self._pass[1].is_settled:
            self._pause.cancel()
            return
        self._pass[1].improve(_LATER_SEARCH)
        if self._pass[1].is_settled:
            self._publish_pass(*self._pass)

    def _work(self) -> None:
        if self._pass is None or self._patches is None:
            self._slices.cancel()
            return
        (snapshot, live), (scene, header), now = self._pass, self.scenes.newest(), time.monotonic()
        is_current = snapshot.situation.scene is scene
        if not live.is_complete or (is_current and not live.is_settled):
            was_complete = live.is_complete
            live.improve(_SLICE)
            if live.is_settled or live.is_complete != was_complete:
                self._patches = PatchedDescriptions(
                    snapshot.situation, live.descriptions, self._patches
                )
                self._passed_at = now
                self._publish_patched(self._patches)
        elif is_current:
            self._slices.cancel()
        elif now - self._changed_at >= _QUIET or now - self._passed_at >= _OLDEST:
            snapshot = self.scenes.situate(scene, header)
            self._pass = snapshot, LiveDescriptions(snapshot.situation, live, at_once=False)

    def _publish_pass(self, snapshot: Snapshot, live: LiveDescriptions) -> None:
        scene = snapshot.situation.scene
        self._publish(scene, snapshot.header, snapshot.model is not None, live.descriptions)

    def _publish_patched(self, patches: PatchedDescriptions) -> None:
        scene, header = self.scenes.newest()
        found = patches.for_scene(scene, lambda part: self.scenes.situate(part, header).situation)
        self._publish(scene, header, self.scenes.model is not None, found)

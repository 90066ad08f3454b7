"""The node that describes every object of the scene, and answers questions about them."""

from collections.abc import Mapping
from typing import Any

from spatial_ref_msgs.msg import Expression, ExpressionArray, Referent
from spatial_ref_msgs.srv import Describe, Locate, Resolve
from visualization_msgs.msg import MarkerArray

from spatial_ref.generation.describer import Description
from spatial_ref.live_descriptions import LiveDescriptions
from spatial_ref.ros.following import SceneFollower, Snapshot, SpeakingParameters
from spatial_ref.ros.markers import scene_markers
from spatial_ref.ros.messages import facts_to_messages
from spatial_ref.ros.parameters import declare
from spatial_ref.ros.qos import EVENTS, LATCHED
from spatial_ref.ros.running import BaseNode, run
from spatial_ref.situation import Situation

_FIRST_SEARCH = 0.003  # seconds of search on a new scene, before descriptions that hold are kept
_PAUSE = 0.04  # seconds without a new scene: longer than a frame
_LATER_SEARCH = 0.008  # seconds of search in each such pause, until the kept ones are the best
_MARKER_PERIOD = 0.2  # seconds; markers cost more to build than expressions do


class ReferenceNode(BaseNode):
    """One thread does everything, so a service call sees one scene from start to end."""

    def __init__(self) -> None:
        super().__init__("reference_node")
        self._scenes = SceneFollower(self, declare(self, SpeakingParameters), self._describe_all)
        self._described: tuple[Snapshot, LiveDescriptions] | None = None
        self._descriptions: dict[str, Description] = {}
        self._messages: dict[Description, Expression] = {}
        self._referent: str | None = None
        self._markers_are_current = False

        self._expressions = self.create_publisher(ExpressionArray, "expressions", LATCHED)
        self._markers = self.create_publisher(MarkerArray, "markers", LATCHED)
        self.create_subscription(Referent, "referent", self._take_referent, EVENTS)
        self._pause = self.every(_PAUSE, self._improve)
        self.every(_MARKER_PERIOD, self._draw)
        self.serve(Describe, "describe", self._describe)
        self.serve(Locate, "locate", self._locate)
        self.serve(Resolve, "resolve", self._resolve)

    def check(self) -> Mapping[str, object]:
        ambiguous = sum(not each.distinguishing for each in self._descriptions.values())
        figures = {"objects": len(self._descriptions), "not distinguishing": ambiguous}
        return {**figures, **self._scenes.check()}

    def _improve(self) -> None:
        if self._described is None or self._described[1].is_settled:
            self._pause.cancel()
            return
        snapshot, live = self._described
        live.improve(_LATER_SEARCH)
        if live.is_settled and live.descriptions != list(self._descriptions.values()):
            self._publish(snapshot, live.descriptions)

    def _describe_all(self) -> None:
        last, self._described = self._described, None
        snapshot = self._scenes.snapshot()
        earlier = last[1] if last and last[0].model == snapshot.model else None
        live = LiveDescriptions(snapshot.situation, earlier, _FIRST_SEARCH)
        self._described = snapshot, live
        self._publish(snapshot, live.descriptions)
        self._pause.reset()

    def _publish(self, snapshot: Snapshot, descriptions: list[Description]) -> None:
        # Most expressions outlast a change of scene, and so can their messages.
        earlier = self._messages
        self._messages = {each: earlier.get(each) or _expression(each) for each in descriptions}
        self._expressions.publish(
            ExpressionArray(
                header=snapshot.header,
                expressions=list(self._messages.values()),
                used_language_model=snapshot.model is not None,
            )
        )
        self._descriptions = {each.id: each for each in descriptions}
        self._markers_are_current = False

    def _take_referent(self, referent: Referent) -> None:
        self._referent = referent.object.id
        self._markers_are_current = False

    def _draw(self) -> None:
        if self._markers_are_current or not self._markers.get_subscription_count():
            return
        if self._described:
            snapshot = self._described[0]
            scene, frame = snapshot.situation.scene, snapshot.header.frame_id
            self._markers.publish(scene_markers(scene, self._descriptions, self._referent, frame))
            self._markers_are_current = True

    def _describe(self, request: Describe.Request, response: Describe.Response) -> None:
        situation = self._situation_for(response)
        description = situation.describe(request.id, speaker=request.speaker or None)
        response.expression = _expression(description)

    def _locate(self, request: Locate.Request, response: Locate.Response) -> None:
        location = self._situation_for(response).locate(request.id)
        response.text, response.facts = location.text, facts_to_messages(location.facts)

    def _resolve(self, request: Resolve.Request, response: Resolve.Response) -> None:
        situation = self._situation_for(response)
        resolution = situation.resolve(request.text, speaker=request.speaker or None)
        response.status, response.candidates = resolution.status, list(resolution.candidates)
        if request.speaker:
            self._scenes.speakers.share()

    def _situation_for(self, response: Any) -> Situation:
        snapshot = self._scenes.snapshot()
        response.header = snapshot.header
        return snapshot.situation


def _expression(description: Description) -> Expression:
    return Expression(
        id=description.id,
        text=description.text,
        distinguishing=description.distinguishing,
        distractors=list(description.distractors),
        facts=facts_to_messages(description.facts),
        cost=float(description.cost),
    )


def main() -> None:
    run(ReferenceNode)


if __name__ == "__main__":
    main()

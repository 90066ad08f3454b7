"""The node that describes every object of the scene, and answers questions about them."""

from collections.abc import Mapping
from typing import Any

from spatial_ref_msgs.msg import Expression, ExpressionArray, Referent
from spatial_ref_msgs.srv import Describe, Locate, Resolve
from std_msgs.msg import Header
from visualization_msgs.msg import MarkerArray

from spatial_ref.dialogue.conversation import Dialogue
from spatial_ref.generation.describer import Description
from spatial_ref.ros.describing import Describing
from spatial_ref.ros.following import SpeakingParameters
from spatial_ref.ros.markers import scene_markers
from spatial_ref.ros.messages import facts_to_messages
from spatial_ref.ros.parameters import declare
from spatial_ref.ros.qos import EVENTS, LATCHED
from spatial_ref.ros.running import BaseNode, run
from spatial_ref.ros.splicing import Splicer
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation

_MARKER_PERIOD = 0.2  # seconds; markers cost more to build than expressions do


class ReferenceNode(BaseNode):
    """One thread does everything, so a service call sees one scene from start to end."""

    def __init__(self) -> None:
        super().__init__("reference_node")
        self._scenes = Describing(self, declare(self, SpeakingParameters), self._publish).scenes
        self._described: tuple[Scene, Header] | None = None
        self._descriptions: list[Description] = []
        self._used_model = False
        self._splicer = Splicer("expressions", _expression)
        self._referent: str | None = None
        self._markers_are_current = False

        self._expressions = self.create_publisher(ExpressionArray, "expressions", LATCHED)
        self._markers = self.create_publisher(MarkerArray, "markers", LATCHED)
        self.create_subscription(Referent, "referent", self._take_referent, EVENTS)
        self.every(_MARKER_PERIOD, self._draw)
        self.serve(Describe, "describe", self._describe)
        self.serve(Locate, "locate", self._locate)
        self.serve(Resolve, "resolve", self._resolve)

    def check(self) -> Mapping[str, object]:
        ambiguous = sum(not each.distinguishing for each in self._descriptions)
        figures = {"objects": len(self._descriptions), "not distinguishing": ambiguous}
        return {**figures, **self._scenes.check()}

    def _publish(
        self, scene: Scene, header: Header, used_model: bool, descriptions: list[Description]
    ) -> None:
        is_repeat = self._described is not None and self._described[0] is scene
        if is_repeat and (used_model, descriptions) == (self._used_model, self._descriptions):
            return
        message = ExpressionArray(header=header, used_language_model=used_model)
        self._expressions.publish(self._splicer.serialise(message, descriptions))
        self._described, self._used_model = (scene, header), used_model
        self._descriptions, self._markers_are_current = descriptions, False

    def _take_referent(self, referent: Referent) -> None:
        self._referent = referent.object.id
        self._markers_are_current = False

    def _draw(self) -> None:
        if self._markers_are_current or not self._markers.get_subscription_count():
            return
        if self._described:
            (scene, header), by_id = self._described, {each.id: each for each in self._descriptions}
            self._markers.publish(scene_markers(scene, by_id, self._referent, header.frame_id))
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
        response.confidence = float(resolution.confidence)
        if resolution.status == "ambiguous":
            reply = Dialogue(situation).hear(request.text)
            response.question = reply.text if reply.kind == "question" else ""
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

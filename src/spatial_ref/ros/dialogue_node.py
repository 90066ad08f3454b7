"""The node that listens, answers, asks back, and gives the orders that it has understood."""

from collections.abc import Mapping

from spatial_ref_msgs.msg import Order, Referent, Reply
from std_msgs.msg import String

from spatial_ref.ros.conversations import Conversations, DialogueParameters, Turn
from spatial_ref.ros.ears import Ears
from spatial_ref.ros.following import SceneFollower, Snapshot, SpeakingParameters
from spatial_ref.ros.hearing import Heard, declines
from spatial_ref.ros.hints import Hints
from spatial_ref.ros.order_action import OrderAction
from spatial_ref.ros.order_messages import order_to_message, reply_to_message, thing_to_message
from spatial_ref.ros.parameters import declare
from spatial_ref.ros.qos import BURSTS
from spatial_ref.ros.running import BaseNode, run


class DialogueNode(BaseNode):
    """Keeps one conversation for each speaker, and shares what it learns of their styles."""

    def __init__(self) -> None:
        super().__init__("dialogue_node")
        speaking = declare(self, SpeakingParameters)
        parameters = declare(self, DialogueParameters)
        self._scenes = SceneFollower(self, speaking)
        self._conversations = Conversations(parameters)

        self._say = self.create_publisher(String, "say", BURSTS)
        self._reply = self.create_publisher(Reply, "reply", BURSTS)
        self._order = self.create_publisher(Order, "order", BURSTS)
        self._referent = self.create_publisher(Referent, "referent", BURSTS)
        Hints(self, self._scenes)
        self._ears = Ears(self, parameters, self._hear)
        self._action = OrderAction(self, self._prompt)

    def check(self) -> Mapping[str, object]:
        self._ears.check()
        return {
            "conversations": len(self._conversations),
            "utterances": self._ears.heard,
            "utterances lost": self._ears.lost,
            "voice playing": self._ears.is_speaking,
            "awaiting an order": self._action.is_waiting,
            **self._scenes.check(),
        }

    def destroy_node(self) -> None:
        self._action.destroy()
        super().destroy_node()

    def _hear(self, heard: Heard, is_speaking: bool) -> None:
        snapshot = self._scenes.snapshot(or_empty=True)
        self._publish(self._conversations.hear(snapshot.situation, heard, is_speaking), snapshot)
        self._scenes.speakers.share()

    def _prompt(self, text: str, speaker: str) -> None:
        snapshot = self._scenes.snapshot(or_empty=True)
        self._publish(self._conversations.prompt(text, speaker), snapshot)

    def _publish(self, turn: Turn, snapshot: Snapshot) -> None:
        situation, header, order = snapshot.situation, snapshot.header, None
        if turn.order_id:
            order = order_to_message(turn, situation, header)
            self._order.publish(order)
        if turn.reply.referent is not None:
            item = thing_to_message(turn.reply.referent, situation)
            self._referent.publish(Referent(header=header, speaker=turn.speaker, object=item))
        reply = reply_to_message(turn, header)
        self._reply.publish(reply)
        if reply.text:
            self._say.publish(String(data=reply.text))
        self._action.take(reply, order, lambda: declines(situation, turn.heard))


def main() -> None:
    run(DialogueNode)


if __name__ == "__main__":
    main()

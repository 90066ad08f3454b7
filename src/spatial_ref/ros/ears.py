"""The topics on which words arrive, and the one that says when they are the robot's own."""

import time
from collections.abc import Callable
from typing import Any

from rclpy.serialization import deserialize_message
from spatial_ref_msgs.msg import Utterance
from std_msgs.msg import Bool, String

from spatial_ref.ros.conversations import DialogueParameters
from spatial_ref.ros.hearing import Heard
from spatial_ref.ros.qos import ANY_EVENTS, EVERYTHING
from spatial_ref.ros.running import BaseNode
from spatial_ref.ros.voices import follow_voices

try:
    from rclpy import event_handler as events
except ImportError:  # Humble
    from rclpy import qos_event as events

# An Utterance of release 0.1.0 ends after its text. With these it has no confidence and no
# alternatives; after a newer one they are not read.
_EMPTY_FIELDS = bytes(24)


def read_utterance(serialised: bytes) -> Any:
    """Return an Utterance, of this release or of 0.1.0."""
    return deserialize_message(serialised + _EMPTY_FIELDS, Utterance)


class Ears:
    """Calls `hear(utterance, whether the robot's voice is playing)` for all that is said."""

    def __init__(
        self, node: BaseNode, parameters: DialogueParameters, hear: Callable[[Heard, bool], None]
    ) -> None:
        self._node = node
        self._parameters = parameters
        self._hear = hear
        self._is_speaking = False  # as `speaking` last had it
        self._quiet_at = 0.0  # when the robot's voice can no longer be heard
        self.heard = self.lost = 0  # utterances

        # First, since the executor takes what arrives together in this order.
        node.create_subscription(Bool, "speaking", self._take_speaking, ANY_EVENTS)
        self._subscribe(String, "heard", lambda message: self._take(Heard("", message.data)))
        self._subscribe(Utterance, "utterances", self._take_utterance, raw=True)
        if parameters.hri:
            follow_voices(node, self._take)

    @property
    def is_speaking(self) -> bool:
        """Whether what is heard now may be the robot's voice."""
        return time.monotonic() < self._quiet_at

    def check(self) -> None:
        """Report a voice that never ends."""
        if self._is_speaking and not self.is_speaking:
            self._node.health.report(
                "speaking",
                f"`speaking` has been true for over {self._parameters.speaking_timeout:g} s, so "
                "the robot listens again. Publish false when the voice ends.",
            )

    def _subscribe(
        self, message_type: type, topic: str, take: Callable[[Any], None], raw: bool = False
    ) -> None:
        losses = events.SubscriptionEventCallbacks(message_lost=self._note_loss)
        try:
            self._node.create_subscription(
                message_type, topic, take, EVERYTHING, raw=raw, event_callbacks=losses
            )
        except events.UnsupportedEventTypeError:  # this middleware counts no losses
            self._node.create_subscription(message_type, topic, take, EVERYTHING, raw=raw)

    def _take_speaking(self, message: Bool) -> None:
        if message.data:
            self._quiet_at = time.monotonic() + self._parameters.speaking_timeout
        elif self._is_speaking:  # a false that is repeated must not keep the robot deaf
            self._quiet_at = time.monotonic() + self._parameters.speaking_tail
        self._is_speaking = message.data

    def _take_utterance(self, serialised: bytes) -> None:
        said = read_utterance(serialised)
        self._take(Heard(said.speaker, said.text, said.confidence, tuple(said.alternatives)))

    def _take(self, heard: Heard) -> None:
        self.heard += 1
        self._hear(heard, self.is_speaking)

    def _note_loss(self, status: Any) -> None:
        self.lost += status.total_count_change
        self._node.health.report(
            "lost",
            f"{self.lost} utterances have been lost on the way. Give their publisher a greater "
            "queue depth, or send them more slowly.",
        )

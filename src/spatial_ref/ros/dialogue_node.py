"""The node that listens, answers, asks back, and says which object was meant."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from spatial_ref_msgs.msg import Referent, Utterance
from std_msgs.msg import String

from spatial_ref import Dialogue
from spatial_ref.perception.settings import setting
from spatial_ref.ros.following import SceneFollower, Snapshot, SpeakingParameters
from spatial_ref.ros.messages import object_to_message
from spatial_ref.ros.parameters import declare
from spatial_ref.ros.qos import EVENTS
from spatial_ref.ros.running import BaseNode, run
from spatial_ref.ros.voices import follow_voices

_MAX_CONVERSATIONS = 32  # beyond it, the one silent for longest ends


@dataclass(frozen=True)
class DialogueParameters:
    """Whom the node hears, and for how long."""

    speaker: str = setting("person", "Whose words arrive on `heard`.")
    conversation_timeout: float = setting(
        120.0, "Seconds of silence after which `it` and open questions lapse.", (0.1, 86400.0)
    )
    hri: bool = setting(False, "Also hear the voices of REP 155. Needs hri_msgs.")
    min_confidence: float = setting(
        0.3, "Their less certain speech is ignored. Exactly 0 counts as not given.", (0.0, 1.0)
    )


class DialogueNode(BaseNode):
    """Keeps one conversation for each speaker, and shares what it learns of their styles."""

    def __init__(self) -> None:
        super().__init__("dialogue_node")
        speaking = declare(self, SpeakingParameters)
        parameters = declare(self, DialogueParameters)
        self._scenes = SceneFollower(self, speaking)
        self._speaker = parameters.speaker
        self._timeout = parameters.conversation_timeout
        self._conversations: dict[str, tuple[Dialogue, float]] = {}  # the latest heard is last

        self._say = self.create_publisher(String, "say", EVENTS)
        self._referent = self.create_publisher(Referent, "referent", EVENTS)
        self.create_subscription(String, "heard", lambda m: self._hear("", m.data), EVENTS)
        self.create_subscription(
            Utterance, "utterances", lambda m: self._hear(m.speaker, m.text), EVENTS
        )
        if parameters.hri:
            follow_voices(self, parameters.min_confidence, self._hear)

    def check(self) -> Mapping[str, object]:
        self._end_lapsed_conversations()
        return {"conversations": len(self._conversations), **self._scenes.check()}

    def _hear(self, speaker: str, text: str) -> None:
        speaker = speaker.strip() or self._speaker
        snapshot = self._scenes.snapshot(or_empty=True)
        self._end_lapsed_conversations()
        if speaker in self._conversations:
            dialogue, _ = self._conversations.pop(speaker)
            dialogue.update(snapshot.situation)
        else:
            dialogue = Dialogue(snapshot.situation, speaker=speaker)
        self._conversations[speaker] = (dialogue, time.monotonic())

        reply = dialogue.hear(text)
        if reply.referent is not None:
            self._publish_referent(snapshot, speaker, reply.referent)
        self._say.publish(String(data=reply.text))
        self._scenes.speakers.share()

    def _publish_referent(self, snapshot: Snapshot, speaker: str, referent: str) -> None:
        item = next(each for each in snapshot.situation.scene.objects if each.id == referent)
        self._referent.publish(
            Referent(header=snapshot.header, speaker=speaker, object=object_to_message(item))
        )

    def _end_lapsed_conversations(self) -> None:
        since = time.monotonic() - self._timeout
        recent = [entry for entry in self._conversations.items() if entry[1][1] > since]
        self._conversations = dict(recent[-_MAX_CONVERSATIONS:])


def main() -> None:
    run(DialogueNode)


if __name__ == "__main__":
    main()

"""Hearing the voices of REP 155 (ROS4HRI)."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from spatial_ref.ros.hearing import Heard
from spatial_ref.ros.optional import interface
from spatial_ref.ros.qos import ANY_EVENTS
from spatial_ref.ros.running import BaseNode

_SPEECH_TOPIC = re.compile(r"/humans/voices/(\w+)/speech")
_PERIOD = 0.25  # seconds between looks for new voices


def follow_voices(node: BaseNode, hear: Callable[[Heard], None]) -> None:
    """Call `hear` with each finished sentence of each voice, whose id is the speaker.

    Voices are found by their speech topics. /humans/voices/tracked would name a voice only once
    it speaks, and drop it before its last words are recognised.
    """
    speech_type = interface("hri_msgs/msg/LiveSpeech", "hri")
    subscriptions: dict[str, Any] = {}

    def take(voice: str, speech: Any) -> None:
        if speech.final.strip():
            hear(Heard(voice, speech.final, speech.confidence))

    def renew() -> None:
        found = (_SPEECH_TOPIC.fullmatch(topic) for topic, _ in node.get_topic_names_and_types())
        topics = {
            match[1]: match[0] for match in found if match and node.count_publishers(match[0])
        }
        for voice in subscriptions.keys() - topics.keys():
            node.destroy_subscription(subscriptions.pop(voice))
        for voice in topics.keys() - subscriptions.keys():
            subscriptions[voice] = node.create_subscription(
                speech_type, topics[voice], partial(take, voice), ANY_EVENTS
            )

    node.every(_PERIOD, renew)

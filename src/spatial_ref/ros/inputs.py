"""Hearing other people's publishers, whichever quality of service they chose."""

from collections.abc import Callable
from typing import Any

from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription

from spatial_ref.ros.qos import FRAMES, LATCHED, NEWEST
from spatial_ref.ros.running import BaseNode

_PERIOD = 0.5  # seconds between looks at a topic's publishers


class Input:
    """Passes on a topic's newest messages, and what a latched publisher sent before it was found.

    No one subscription does both: a latched one hears no other kind of publisher, and makes both
    ends warn of it. So one is added only for a new latched publisher, until a message comes.
    """

    def __init__(
        self, node: BaseNode, message_type: type, topic: str, take: Callable[[Any], None]
    ) -> None:
        self._node = node
        self._type = message_type
        self._name = topic  # before remapping, which must not be applied twice
        self._pass_on = take
        self._latched: Subscription | None = None
        self._publishers: set[bytes] = set()
        self._is_quiet = True
        subscription = node.create_subscription(message_type, topic, self._take, NEWEST)
        self.topic: str = subscription.topic_name
        node.every(_PERIOD, self._look)

    def _take(self, message: Any) -> None:
        self._is_quiet = False
        self._pass_on(message)

    def _take_latched(self, message: Any) -> None:
        if self._is_quiet:  # or else the other subscription has had this one, or a newer one
            self._take(message)

    def _look(self) -> None:
        publishers = {
            bytes(each.endpoint_gid)
            for each in self._node.get_publishers_info_by_topic(self.topic)
            if each.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL
            and each.qos_profile.reliability == ReliabilityPolicy.RELIABLE
        }
        if self._latched and not (self._is_quiet and publishers):
            self._node.destroy_subscription(self._latched)
            self._latched = None
        elif not self._latched and self._is_quiet and publishers - self._publishers:
            self._latched = self._node.create_subscription(
                self._type, self._name, self._take_latched, LATCHED
            )
        self._publishers, self._is_quiet = publishers, True


class LargeInput:
    """Passes on a topic's images, reliably whenever all its publishers allow that.

    An image travels as hundreds of packets, and with best effort one lost packet loses it all. But
    a reliable subscription hears no best-effort publisher, so it starts as best effort.
    """

    def __init__(
        self, node: BaseNode, message_type: type, topic: str, take: Callable[[Any], None]
    ) -> None:
        self._node = node
        self._arguments = message_type, topic, take
        self._subscription = self._subscribe(ReliabilityPolicy.BEST_EFFORT)
        node.every(_PERIOD, self._look)

    def _subscribe(self, reliability: ReliabilityPolicy) -> Subscription:
        quality = QoSProfile(depth=FRAMES.depth, reliability=reliability)
        return self._node.create_subscription(*self._arguments, quality)

    def _look(self) -> None:
        publishers = self._node.get_publishers_info_by_topic(self._subscription.topic_name)
        offered = {each.qos_profile.reliability for each in publishers}
        is_reliable = offered == {ReliabilityPolicy.RELIABLE}
        wanted = ReliabilityPolicy.RELIABLE if is_reliable else ReliabilityPolicy.BEST_EFFORT
        if offered and wanted != self._subscription.qos_profile.reliability:
            self._node.destroy_subscription(self._subscription)
            self._subscription = self._subscribe(wanted)

"""Gazebo's transport library, whichever release is installed."""

import importlib
import importlib.util
import re
import time
from collections.abc import Callable
from typing import Any

from spatial_ref.errors import SpatialRefError

Callback = Callable[[Any], None]

_RELEASES = (
    ("gz.transport", "gz.msgs"),  # Jetty and later
    ("gz.transport14", "gz.msgs11"),  # Ionic
    ("gz.transport13", "gz.msgs10"),  # Harmonic
)
_TIMEOUT = 2000  # milliseconds
_ATTEMPTS = 3
_LAST_CALLBACK = 0.02  # seconds, for one that is under way to finish


class Client:
    """Services and topics, with message types given by name."""

    def __init__(self) -> None:
        releases = _RELEASES if importlib.util.find_spec("gz") else ()
        installed = [names for names in releases if all(map(importlib.util.find_spec, names))]
        if not installed:
            raise SpatialRefError(
                "Gazebo's Python modules are missing. Upgrade ROS's gz-transport-vendor and "
                "gz-msgs-vendor packages, whose early releases have none. Or, from Gazebo's own "
                "apt repository, install python3-gz-transport13 and python3-gz-msgs10 for "
                "Harmonic, those numbered 14 and 11 for Ionic, or 15 and 12 for Jetty."
            )
        transport, self._messages = installed[0]
        self._transport = importlib.import_module(transport)
        self._node = self._transport.Node()
        self._subscriptions: list[tuple[str, str, float, Callback]] = []

    def type(self, name: str) -> Any:
        """Return a message type of gz.msgs, such as "Pose_V"."""
        file = re.sub(r"(?<=[a-z])(?=[A-Z])(?!Msg)", "_", name).replace("2D", "_2d_").lower()
        return getattr(importlib.import_module(f"{self._messages}.{file}_pb2"), name)

    def worlds(self) -> list[str]:
        """Return the names of the running worlds."""
        matches = (re.fullmatch("/world/(.+)/pose/info", name) for name in self._node.topic_list())
        return sorted(match[1] for match in matches if match)

    def request(self, service: str, request: Any, response_type: str) -> Any:
        """Call a service that is safe to call twice.

        The call holds Python's lock, and the answer comes on the thread that runs callbacks: one
        that waits for the lock would hold up the answer. So subscriptions pause meanwhile.
        """
        paused = self.unsubscribe()
        try:
            for _ in range(_ATTEMPTS):
                answered, response = self._node.request(
                    service, request, type(request), self.type(response_type), _TIMEOUT
                )
                if answered:
                    return response
            raise SpatialRefError(f"Gazebo does not answer on {service}.")
        finally:
            for subscription in paused:
                self.subscribe(*subscription)

    def subscribe(self, topic: str, message_type: str, rate: float, callback: Callback) -> None:
        """Have at most `rate` messages a second passed to `callback`, in Gazebo's own thread."""
        options = self._transport.SubscribeOptions()
        options.msgs_per_sec = max(1, round(rate))
        if not self._node.subscribe(self.type(message_type), topic, callback, options):
            raise SpatialRefError(f"{topic!r} is not a valid name for a Gazebo topic.")
        self._subscriptions.append((topic, message_type, rate, callback))

    def unsubscribe(self) -> list[tuple[str, str, float, Callback]]:
        """End all subscriptions, and return them. One that outlived Python would crash it."""
        ended, self._subscriptions = self._subscriptions, []
        for topic, *_ in ended:
            self._node.unsubscribe(topic)
        time.sleep(_LAST_CALLBACK)
        return ended

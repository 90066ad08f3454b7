"""Gazebo's transport library, whichever release is installed."""

import importlib
import importlib.util
import re
from collections.abc import Callable
from typing import Any

from spatial_ref.errors import SpatialRefError

_RELEASES = (("gz.transport14", "gz.msgs11"), ("gz.transport13", "gz.msgs10"))  # Ionic, Harmonic
_TIMEOUT = 1000  # milliseconds
_ATTEMPTS = 3  # beside a Python subscription, about one request in twenty times out


class Client:
    """Services and topics, with message types given by name."""

    def __init__(self) -> None:
        releases = _RELEASES if importlib.util.find_spec("gz") else ()
        installed = [names for names in releases if importlib.util.find_spec(names[0])]
        if not installed:
            raise SpatialRefError(
                "Gazebo's Python modules are missing. Install python3-gz-transport13 and "
                "python3-gz-msgs10 for Harmonic, or those numbered 14 and 11 for Ionic."
            )
        transport, self._messages = installed[0]
        self._transport = importlib.import_module(transport)
        self._node = self._transport.Node()

    def type(self, name: str) -> Any:
        """Return a message type of gz.msgs, such as "Pose_V"."""
        file = re.sub(r"(?<=[a-z])(?=[A-Z])(?!Msg)", "_", name).lower()
        return getattr(importlib.import_module(f"{self._messages}.{file}_pb2"), name)

    def worlds(self) -> list[str]:
        """Return the names of the running worlds."""
        matches = (re.fullmatch("/world/(.+)/pose/info", name) for name in self._node.topic_list())
        return sorted(match[1] for match in matches if match)

    def request(self, service: str, request: Any, response_type: str) -> Any:
        """Call a service that is safe to call twice."""
        for _ in range(_ATTEMPTS):
            answered, response = self._node.request(
                service, request, type(request), self.type(response_type), _TIMEOUT
            )
            if answered:
                return response
        raise SpatialRefError(f"Gazebo does not answer on {service}.")

    def subscribe(
        self, topic: str, message_type: str, rate: float, callback: Callable[[Any], None]
    ) -> None:
        """Have at most `rate` messages a second passed to `callback`, in Gazebo's own thread."""
        options = self._transport.SubscribeOptions()
        options.msgs_per_sec = max(1, round(rate))
        if not self._node.subscribe(self.type(message_type), topic, callback, options):
            raise SpatialRefError(f"{topic!r} is not a valid name for a Gazebo topic.")

    def unsubscribe(self) -> None:
        """End all subscriptions. One that calls back while Python exits would crash it."""
        for topic in self._node.subscribed_topics():
            self._node.unsubscribe(topic)

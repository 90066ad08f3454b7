"""Saying why nothing is coming out: on /diagnostics, and in a throttled log line."""

import time
from collections.abc import Mapping

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from spatial_ref.ros.qos import EVENTS

SHOWN_FOR = 3.5  # seconds that a problem stays on /diagnostics after it last happened
LOGGED_EVERY = 30.0  # seconds between log lines about one kind of problem
_LONGEST_TEXT = 500


class Health:
    """A node's recent problems, the last one of each kind."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", EVENTS)
        self._problems: dict[str, tuple[float, str]] = {}
        self._logged: dict[str, float] = {}
        self._started = time.monotonic()

    def report(self, kind: str, text: str) -> None:
        """Note a problem. `kind` is one of a few fixed words; `text` says what to do about it."""
        # Ids and labels come from messages: none may forge a log line or drive a terminal.
        text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:_LONGEST_TEXT])
        self._problems[kind] = (time.monotonic(), text)

    def clear(self, kind: str) -> None:
        """Note that a problem is over."""
        self._problems.pop(kind, None)

    def publish(self, figures: Mapping[str, object]) -> None:
        """Publish the node's status, with each problem under its kind, and some figures."""
        since = time.monotonic() - SHOWN_FOR
        problems = {kind: text for kind, (when, text) in self._problems.items() if when > since}
        if self._started < since:  # until then, nodes are only waiting for each other
            self._log(problems)
        status = DiagnosticStatus(
            level=DiagnosticStatus.WARN if problems else DiagnosticStatus.OK,
            name=self._node.get_fully_qualified_name(),
            hardware_id="none",
            message=" ".join(problems.values()) or "OK",
            values=[KeyValue(key=k, value=str(v)) for k, v in {**problems, **figures}.items()],
        )
        array = DiagnosticArray(status=[status])
        array.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(array)

    def _log(self, problems: Mapping[str, str]) -> None:
        now = time.monotonic()
        for kind, text in problems.items():
            if now - self._logged.get(kind, -LOGGED_EVERY) >= LOGGED_EVERY:
                self._logged[kind] = now
                self._node.get_logger().warning(text)

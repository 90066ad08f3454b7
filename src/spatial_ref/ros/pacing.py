"""Answering a burst of calls no faster than a client can take the answers."""

import time
from typing import Any

from rclpy.service import Service

_UNPACED = 4  # answers in a row to calls that were already waiting
_GAP = 0.004  # seconds between the answers after those


class Pacing:
    """A client keeps ten answers by default, and silently drops the oldest when more arrive.

    A caller that awaits each answer before its next call is never held up.
    """

    def __init__(self, service: Service) -> None:
        self._send, service.send_response = service.send_response, self._send_in_time
        self._sent_at = 0.0  # on the system's clock, as the middleware's stamps are
        self._in_a_row = 0

    def _send_in_time(self, response: Any, header: Any) -> None:
        was_waiting = 0 < header.received_timestamp * 1e-9 < self._sent_at
        self._in_a_row = self._in_a_row + 1 if was_waiting else 0
        if self._in_a_row > _UNPACED:
            time.sleep(min(max(self._sent_at + _GAP - time.time(), 0.0), _GAP))
        self._sent_at = time.time()
        self._send(response, header)

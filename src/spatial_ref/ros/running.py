"""What every node shares: its life from start-up to Ctrl-C, its services and its diagnostics."""

import gc
import signal
import sys
import traceback
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

import rclpy
from rclpy.clock import Clock, ClockType
from rclpy.exceptions import NameValidationException
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from rclpy.timer import Timer

from spatial_ref.errors import SpatialRefError
from spatial_ref.ros.health import Health
from spatial_ref.ros.pacing import Pacing
from spatial_ref.ros.qos import BURSTS
from spatial_ref.threads import limit_threads

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_EXIT_SECONDS = 10  # then it is killed: Fast DDS can hang if a peer leaves at the same moment


class BaseNode(Node):
    """A node that reports on /diagnostics once a second (REP 107)."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.health = Health(self)
        self.every(1.0, lambda: self.health.publish(self.check()))

    def check(self) -> Mapping[str, object]:
        """Report lasting problems to `self.health`, and return figures for /diagnostics."""
        return {}

    def every(self, period: float, callback: Callable[[], None]) -> Timer:
        """Call back in real time, so also while simulated time stands still or jumps."""
        return self.create_timer(period, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def serve(self, service_type: type, name: str, answer: Callable[[Any, Any], None]) -> None:
        """Offer a service. `answer(request, response)` fills in the response, or raises."""

        def respond(request: Any, response: Any) -> Any:
            try:
                answer(request, response)
                response.success = True
            except SpatialRefError as error:
                response.message = str(error)
            except Exception as error:  # the caller must not be left waiting
                response.message = self.survive(error)
            return response

        Pacing(self.create_service(service_type, name, respond, qos_profile=BURSTS))

    def survive(self, error: Exception) -> str:
        """Report what a callback raised, and return the report."""
        if isinstance(error, SpatialRefError | OSError):
            kind, text = "input", str(error)
        else:
            place = traceback.extract_tb(error.__traceback__)[-1]
            kind, text = "bug", f"Unexpected {error!r} at {place.filename}:{place.lineno}."
        self.health.report(kind, text)
        return text


def run(node_class: Callable[[], BaseNode]) -> None:
    """Run a node until Ctrl-C. Bad settings end it at once with status 2; no message ends it."""
    limit_threads()
    signals: list[int] = []  # only noted, so that no callback is cut short
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda received, _: signals.append(received))
    try:
        # rclpy's own handlers end ROS from another thread, which can crash a call in progress.
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:  # an unknown ROS argument, or an unreadable parameter file
        _refuse(error)
    node = None
    try:
        node = node_class()
        gc.freeze()  # or full collections, which messages bring on, walk all that was loaded
        _spin(node, signals)
    except (SpatialRefError, OSError, NameValidationException) as error:
        _refuse(error)
    finally:
        for number in _STOP_SIGNALS:  # `ros2 launch` repeats a Ctrl-C, perhaps as Python exits
            signal.signal(number, signal.SIG_IGN)
        signal.alarm(_EXIT_SECONDS)
        if node is not None:
            node.destroy_node()  # or the middleware is torn down at exit, with its threads running
        rclpy.try_shutdown()


def _refuse(error: Exception) -> NoReturn:
    print(f"Error: {error}", file=sys.stderr)
    sys.exit(2)


def _spin(node: BaseNode, signals: list[int]) -> None:
    """A signal is seen when the wait ends, at the latest with the next diagnostics."""
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    while not signals:
        try:
            executor.spin_once()
        except Exception as error:
            node.survive(error)

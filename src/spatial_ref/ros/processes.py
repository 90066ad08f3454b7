"""A private ROS system for the demo, the benchmark and the tests: node processes and a client."""

import contextlib
import json
import os
import random
import socket
import subprocess
import sys
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import QoSProfile

from spatial_ref.errors import SpatialRefError
from spatial_ref.ros.qos import EVENTS, LATCHED

Result = TypeVar("Result")

NODES = ("scene_node", "language_node", "reference_node", "dialogue_node")
PATIENCE = 60.0  # seconds; only something broken takes this long, even on a busy machine
QUIET = ("--log-level", "error")  # or nodes would say that they wait for each other
_ASK_AGAIN = 5.0  # seconds
_KEPT_MESSAGES = 1000
_DOMAINS = range(1, 102)  # above these, a domain's ports are among those that Linux hands out
_SPARE_PORT, _PORTS_A_DOMAIN = 7409, 250  # DDS leaves this one of domain 0's ports unused


class System:
    """Nodes in a namespace and a domain of their own, and `node`, which talks to them."""

    def __init__(self, context: rclpy.Context) -> None:
        self.namespace = f"/run_{uuid.uuid4().hex[:8]}"
        self.node = rclpy.create_node("client", namespace=self.namespace, context=context)
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self.environment = {**os.environ, "ROS_DOMAIN_ID": str(context.get_domain_id())}
        self._executor = SingleThreadedExecutor(context=context)
        self._executor.add_node(self.node)
        self._clients: dict[str, Any] = {}

    def command(self, name: str, *arguments: str, **parameters: object) -> list[str]:
        """Return the command line of a node, with ROS arguments and parameters."""
        module = name if "." in name else f"spatial_ref.ros.{name}"
        line = [sys.executable, "-m", module, "--ros-args", "-r", f"__ns:={self.namespace}"]
        for key, value in parameters.items():
            line += ["-p", f"{key}:={json.dumps(value, default=str, ensure_ascii=False)}"]
        return [*line, *arguments]

    def start(self, name: str, *arguments: str, **parameters: object) -> None:
        """Start one of the package's nodes, such as "scene_node"."""
        line = self.command(name, *arguments, **parameters)
        self.processes[name] = subprocess.Popen(line, env=self.environment, stdout=sys.__stderr__)

    def stop(self, *names: str) -> None:
        """Ask nodes to end, and kill those that do not."""
        processes = [self.processes.pop(name) for name in names]
        for process in processes:
            process.terminate()
        for process in processes:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()
            process.wait()

    def megabytes(self, name: str, part: str = "VmRSS") -> float:
        """Return a node's resident memory, or another figure of its /proc status."""
        status = Path(f"/proc/{self.processes[name].pid}/status").read_text()
        return int(status.split(f"{part}:")[1].split()[0]) / 1024

    def listen(self, message_type: type, topic: str, qos: QoSProfile = EVENTS) -> deque[Any]:
        """Subscribe to a topic. Its messages collect in the result while the system waits."""
        messages: deque[Any] = deque(maxlen=_KEPT_MESSAGES)
        self.node.create_subscription(message_type, topic, lambda m: messages.append(m), qos)
        return messages

    def publisher(self, message_type: type, topic: str, qos: QoSProfile = EVENTS) -> Any:
        """Return a publisher once something subscribes to it."""
        publisher = self.node.create_publisher(message_type, topic, qos)
        self.wait_for(publisher.get_subscription_count, f"a subscriber to {topic}")
        return publisher

    def be_found(self, message_type: type, latched_topic: str) -> None:
        """Wait until a latched topic's node knows of every subscription and client made so far.

        It would drop what it sent to them before that. It hears of them in order, so it is enough
        that one more subscription gets its message.
        """
        messages: list[bytes] = []
        last = self.node.create_subscription(
            message_type, latched_topic, lambda m: messages.append(m), LATCHED, raw=True
        )
        self.wait_for(lambda: messages, f"a message on {latched_topic}")
        self.node.destroy_subscription(last)

    def call(self, service_type: Any, name: str, **fields: object) -> Any:
        """Call a service as soon as it is there, and return its response."""
        if name not in self._clients:
            self._clients[name] = self.node.create_client(service_type, name)
        client = self._clients[name]
        self.wait_for(client.service_is_ready, f"the service {name}")
        request = service_type.Request(**fields)
        futures, sent = [client.call_async(request)], time.monotonic()

        def ask_again() -> None:  # a server drops its answer to a client that it has not yet found
            if time.monotonic() - sent > len(futures) * _ASK_AGAIN:
                futures.append(client.call_async(request))

        def answer() -> Any:
            return next((future.result() for future in futures if future.done()), None)

        return self.wait_for(answer, f"an answer from {name}", ask_again)

    def spin(self, seconds: float) -> None:
        """Take in messages for a while."""
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self._executor.spin_once(left)

    def wait_for(
        self,
        ready: Callable[[], Result | None],
        what: str,
        repeating: Callable[[], object] = lambda: None,
        timeout: float = PATIENCE,
    ) -> Result:
        """Take in messages until `ready` gives something true, calling `repeating` at 20 Hz."""
        started = repeat_at = time.monotonic()
        while not (result := ready()):
            for name, process in self.processes.items():
                if process.poll() is not None:
                    raise SpatialRefError(f"{name} ended with status {process.returncode}.")
            if time.monotonic() - started > timeout:
                raise SpatialRefError(f"Waited {timeout:g} s for {what}.")
            if time.monotonic() >= repeat_at:
                repeating()
                repeat_at = time.monotonic() + 0.05
            self._executor.spin_once(max(repeat_at - time.monotonic(), 0.0))  # or until a message
        return result


@contextlib.contextmanager
def private_system() -> Iterator[System]:
    """Yield an empty system that stays on this machine, and end its processes afterwards."""
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    with _free_domain() as domain:
        context = rclpy.Context()
        context.init(args=[], domain_id=domain)
        system = System(context)
        try:
            yield system
        finally:
            system.stop(*system.processes)
            system.node.destroy_node()
            context.shutdown()


@contextlib.contextmanager
def _free_domain() -> Iterator[int]:
    """Yield a domain that no other private system has, since all would share /tf and /clock."""
    with socket.socket(type=socket.SOCK_DGRAM) as claim:
        for domain in random.SystemRandom().sample(_DOMAINS, len(_DOMAINS)):
            with contextlib.suppress(OSError):
                claim.bind(("127.0.0.1", _SPARE_PORT + _PORTS_A_DOMAIN * domain))
                break
        else:
            raise SpatialRefError("No ROS domain is free. End a demo or a run of the tests.")
        yield domain

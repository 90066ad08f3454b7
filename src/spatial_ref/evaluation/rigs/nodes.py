"""The benchmark's test rig: the four nodes and a bare relay, and ways to load and time them."""

import math
import os
import random
import struct
import time
from collections.abc import Callable
from pathlib import Path

from spatial_ref_msgs import msg
from spatial_ref_msgs.msg import ExpressionArray
from spatial_ref_msgs.srv import Describe, Locate, RankPrepositions, Resolve
from std_msgs.msg import Header, String
from vision_msgs.msg import Detection3DArray

from spatial_ref.ros.detector import detections_message
from spatial_ref.ros.messages import write_vector
from spatial_ref.ros.processes import NODES, PATIENCE, QUIET, System
from spatial_ref.ros.qos import EVENTS, LATCHED
from spatial_ref.scene.model import Scene

RELAY = "spatial_ref.evaluation.rigs.relay_node"
RATE = 30  # frames a second
_SERVICES = {
    "describe": Describe,
    "locate": Locate,
    "resolve": Resolve,
    "rank_prepositions": RankPrepositions,
    "relay/call": Describe,
}
_SETTLING = 0.3  # seconds left for the answers to the last frames
_JITTER = 0.01  # metres on each axis, in every frame

# Changes a frame's detections, given its number.
Motion = Callable[[Detection3DArray, int], None]


def carried(detections: Detection3DArray, frame: int) -> None:
    """Three objects circle at 1 m/s, so that almost every frame changes the scene."""
    for turn, detection in enumerate(detections.detections[-3:]):
        position = detection.bbox.center.position
        position.x += 0.5 * math.cos(2 * frame / RATE + turn)
        position.y += 0.5 * math.sin(2 * frame / RATE + turn)


def put_down(detections: Detection3DArray, frame: int) -> None:
    """An object is put somewhere else five times a second."""
    detections.detections[-1].bbox.center.position.x += 0.2 * (frame // 6 % 2)


def coming_and_going(detections: Detection3DArray, frame: int) -> None:
    """Every two seconds, an object gives way to one with a new id and type, somewhere else."""
    for place, detection in enumerate(detections.detections[-10:]):
        visit = (frame // (2 * RATE) + place) // 10 * 10 + place
        detection.id = f"visitor_{visit}"
        detection.results[0].hypothesis.class_id = f"model {visit} box"
        detection.bbox.center.position.x += visit // 10 % 4


def _stamp(serialised: bytes) -> int:
    seconds, nanoseconds = struct.unpack_from("<iI", serialised, 4)  # a header comes first
    return int(seconds * 10**9 + nanoseconds)


class Rig:
    """Starts the nodes in a system. Times are in milliseconds."""

    def __init__(self, system: System, **parameters: object) -> None:
        self._system, self.megabytes = system, system.megabytes
        for name in (*NODES, RELAY):
            system.start(name, *QUIET, device="cpu", silence_time=PATIENCE, **parameters)
        self._sent: set[int] = set()  # the stamps of the frames, in nanoseconds
        self._latencies: list[float] = []
        self._inputs = {
            relayed: system.publisher(Detection3DArray, "relay/boxes" if relayed else "detections")
            for relayed in (False, True)
        }
        self._talk = {
            relayed: (system.publisher(String, heard), system.listen(String, said))
            for relayed, heard, said in [
                (False, "heard", "say"),
                (True, "relay/words", "relay/words_out"),
            ]
        }
        self._orders = system.listen(msg.Order, "order")
        self._replies = system.listen(msg.Reply, "reply")
        # Unread, so that the rig takes little of the processor that it shares with the nodes.
        for kind, topic in (ExpressionArray, "expressions"), (Detection3DArray, "relay/boxes_out"):
            system.node.create_subscription(kind, topic, self._note_latency, LATCHED, raw=True)
        self._scenes: list[int] = []  # their stamps, in the last stream; not every frame makes one
        self._answers: list[tuple[int, int]] = []  # their stamps, and when they came
        system.node.create_subscription(msg.Scene, "scene", self._count_scene, EVENTS, raw=True)

    def show(self, scene: Scene) -> None:
        """Publish a scene until it has been described with the language model."""
        answers = self._system.listen(ExpressionArray, "expressions", LATCHED)
        subscription = list(self._system.node.subscriptions)[-1]
        message = detections_message(scene.objects, Header())
        self._system.wait_for(
            lambda: (
                answers
                and answers[-1].used_language_model
                and len(answers[-1].expressions) >= len(scene.objects)
            ),
            "the first expressions",
            lambda: self._inputs[False].publish(message),
        )
        self._system.node.destroy_subscription(subscription)

    def stream(
        self,
        scene: Scene,
        frames: range,
        motion: Motion,
        relayed: bool = False,
        meanwhile: Callable[[], object] | None = None,
    ) -> list[float]:
        """Publish noisy frames, and return the time from a frame's stamp to the first answer to it.

        `meanwhile` is called at a random moment of every third frame.
        """
        message = detections_message(scene.objects, Header())
        places = [each.box.position for each in scene.objects if each.box]
        noise = random.Random(frames.start)
        self._latencies, self._sent, self._scenes, self._answers = [], set(), [], []
        start = time.monotonic()
        for count, frame in enumerate(frames, 1):
            for detection, place in zip(message.detections, places, strict=True):
                write_vector(
                    detection.bbox.center.position, (noise.gauss(x, _JITTER) for x in place)
                )
            motion(message, frame)
            now = self._system.node.get_clock().now()
            message.header.stamp = now.to_msg()
            self._sent.add(now.nanoseconds)
            self._inputs[relayed].publish(message)
            if meanwhile and count % 3 == 0:
                self._system.spin(noise.random() / RATE)
                meanwhile()
            self._system.spin(max(0.001, start + count / RATE - time.monotonic()))
        self._system.spin(_SETTLING)
        return self._latencies

    @property
    def scenes_published(self) -> int:
        """How many scenes the last stream gave."""
        return len(self._scenes)

    def waits(self) -> list[float]:
        """Return the time until each scene of the last stream, or a later one, was answered."""
        came = ((s, [at for stamp, at in self._answers if stamp >= s]) for s in self._scenes)
        return [((times[0] if times else time.time_ns()) - stamp) / 1e6 for stamp, times in came]

    def processor_seconds(self, node: str) -> float:
        """Return the processor time that a node has used."""
        fields = Path(f"/proc/{self._system.processes[node].pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def call(self, service: str, **fields: object) -> None:
        """Call a service, which must succeed."""
        response = self._system.call(_SERVICES[service], service, **fields)
        if not response.success:
            raise RuntimeError(f"{service}: {response.message}")

    def ask(self, text: str, relayed: bool = False) -> None:
        """Say something, and wait for the answer."""
        mouth, answers = self._talk[relayed]
        answers.clear()
        mouth.publish(String(data=text))
        self._system.wait_for(lambda: answers, f"an answer to {text!r}")

    def order(self, text: str) -> float | None:
        """Say something, and return the time until its order came; None if it gave none."""
        self._orders.clear()
        self._replies.clear()
        start = time.perf_counter()
        self._talk[False][0].publish(String(data=text))
        self._system.wait_for(
            lambda: self._orders or any(not each.order_id for each in self._replies),
            f"an order or a reply to {text!r}",
        )
        taken = (time.perf_counter() - start) * 1e3 if self._orders else None
        self._system.wait_for(lambda: self._replies, f"the reply to {text!r}")
        if taken is None:
            self.ask("never mind")
            self._system.wait_for(lambda: len(self._replies) > 1, "the question to be dropped")
        return taken

    def _count_scene(self, serialised: bytes) -> None:
        self._scenes.append(_stamp(serialised))

    def _note_latency(self, serialised: bytes) -> None:
        self._answers.append((stamp := _stamp(serialised), time.time_ns()))
        if stamp in self._sent:
            self._sent.remove(stamp)  # a scene's expressions may come again, made shorter
            self._latencies.append((time.time_ns() - stamp) / 1e6)

"""The nodes as processes over real ROS, beside a node that only relays."""

import itertools
import random
import statistics
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike
from rclpy.action import ActionClient
from spatial_ref_msgs import msg
from spatial_ref_msgs.action import GetOrder
from spatial_ref_msgs.srv import Describe, Forget, ForgetAll, Grasp, Release
from std_msgs.msg import Header, String

from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.benchmark.timing import (
    Row,
    median_milliseconds,
    milliseconds_each,
    timed,
)
from spatial_ref.evaluation.experiments.tracking import PORTABLE
from spatial_ref.evaluation.rigs.nodes import RATE, RELAY, Rig, carried, coming_and_going, put_down
from spatial_ref.perception.poses import read_stamp
from spatial_ref.relations.kinds import kind
from spatial_ref.ros.messages import scene_to_message
from spatial_ref.ros.processes import NODES, QUIET, System, private_system
from spatial_ref.ros.qos import LATCHED
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation

_BASELINE = "a bare relay node"
_LATENCY = "detections to expressions, 95th percentile"
_FRAMES = range(4 * RATE)
_ORDERS, _GOALS, _CHANGES = 60, 20, 10
_REST = 0.1  # seconds for the nodes to finish with one change before the next
_SOAK_ROUND = 10  # seconds of frames between questions


def run(seed: int) -> Iterator[Row]:
    """Measure starting, calls, latency at 30 Hz and memory, in a small room and a large one."""
    with private_system() as system:
        system.start(RELAY, *QUIET)
        _, least = timed(lambda: system.call(Describe, "relay/call"))
    for count in (20, 100):
        scene, given = furnished_room(count, seed), f"{count} objects"
        with private_system() as system:
            rig, spent = timed(partial(_started, system, scene))
            yield Row("start to first expressions", "ROS", given, spent, "ms", _BASELINE, least)
            yield from _calls(rig, scene)
            yield from _orders(system, rig, scene)
            yield from _latencies(rig, scene)
            yield from _changes(system, rig, scene)
            for node in NODES if count == 100 else ():
                memory = rig.megabytes(node), "MB", _BASELINE, rig.megabytes(RELAY)
                yield Row(f"memory of {node}", "ROS", given, *memory)


def soak(minutes: float, seed: int) -> Iterator[Row]:
    """Stream a changing room and talk about it; compare the end with the end of the first fifth."""
    scene = furnished_room(100, seed)
    rounds = max(2, round(60 * minutes / _SOAK_ROUND))
    frames = _SOAK_ROUND * RATE
    memory, latencies = [], []
    with private_system() as system:
        rig = _started(system, scene)
        for number in range(rounds):
            numbers = range(number * frames, (number + 1) * frames)
            latencies.append(rig.stream(scene, numbers, coming_and_going))
            for item in scene.objects[:10]:
                rig.ask(f"the {item.type}")
                rig.call("describe", id=item.id, speaker="person")
            # Without the libraries' pages, which the kernel may drop and so hide a leak.
            memory.append({node: rig.megabytes(node, "RssAnon") for node in NODES})
    fifth, given = max(1, rounds // 5), "100 objects, some coming and going"
    yield from heap_rows(memory, given, _SOAK_ROUND)
    first, last = (_p95(np.concatenate(part)) for part in (latencies[:fifth], latencies[-fifth:]))
    yield Row(f"{_LATENCY}, last fifth", "ROS", given, last, "ms", "first fifth", first)


def heap_rows(heaps: list[dict[str, float]], given: str, seconds: int) -> Iterator[Row]:
    """Compare each node's last heap with that after a fifth of the rounds, each of `seconds`."""
    fifth, given = max(1, len(heaps) // 5), f"{given}, for {len(heaps) * seconds} s"
    for node, last in heaps[-1].items():
        baseline = f"after {fifth * seconds} s", heaps[fifth - 1][node]
        yield Row(f"heap of {node}", "ROS", given, last, "MB", *baseline)


def _started(system: System, scene: Scene) -> Rig:
    rig = Rig(system)
    rig.show(scene)
    return rig


def _latencies(rig: Rig, scene: Scene) -> Iterator[Row]:
    given = f"{len(scene.objects)} objects at {RATE} Hz"
    relayed = _p95(rig.stream(scene, _FRAMES[: 2 * RATE], put_down, relayed=True))
    moves = _p95(rig.stream(scene, _FRAMES, put_down))
    yield Row(_LATENCY, "ROS", f"{given}, 5 moves a second", moves, "ms", _BASELINE, relayed)

    times, moving = rig.stream(scene, _FRAMES, carried), f"{given}, constant motion"
    yield Row(_LATENCY, "ROS", moving, _p95(times), "ms", _BASELINE, relayed)
    first, last = (float(np.median(half)) for half in np.array_split(times, 2))
    feature = "detections to expressions, median of the second half"
    yield Row(feature, "ROS", moving, last, "ms", "first half", first)
    described, changed = (RATE * n / len(_FRAMES) for n in (len(times), rig.scenes_published))
    yield Row("scenes described", "ROS", moving, described, "Hz", "scenes published", changed)

    calls: list[float] = []
    ids = itertools.cycle(item.id for item in scene.objects)

    def describe_one() -> None:
        calls.extend(milliseconds_each(lambda name: rig.call("describe", id=name), [next(ids)]))

    rig.stream(scene, _FRAMES[: 3 * RATE], put_down, meanwhile=describe_one)
    median, empty = float(np.median(calls)), _empty_call(rig)
    given = f"{given}, 5 moves a second"
    yield Row("describe call, median", "ROS", given, median, "ms", _BASELINE, empty)


def _calls(rig: Rig, scene: Scene) -> Iterator[Row]:
    given = f"{len(scene.objects)} objects"
    types = [item.type for item in scene.objects]
    calls = {
        "describe": lambda item: rig.call("describe", id=item.id),
        "locate": lambda item: rig.call("locate", id=item.id),
        "resolve": lambda item: rig.call("resolve", text=f"the {item.type} on the table"),
        "rank_prepositions": lambda item: rig.call(
            "rank_prepositions", targets=[item.type] * len(types), landmarks=types
        ),
    }
    empty_call = _empty_call(rig)
    for name, call in calls.items():
        median = float(np.median(milliseconds_each(call, scene.objects)))
        yield Row(f"{name} call, median", "ROS", given, median, "ms", _BASELINE, empty_call)
    echo = _echo(rig)
    median = float(np.median(milliseconds_each(rig.ask, (f"the {name}" for name in types))))
    yield Row("heard to say, median", "ROS", given, median, "ms", _BASELINE, echo)


def _orders(system: System, rig: Rig, scene: Scene) -> Iterator[Row]:
    """Each order names a small thing and a place for it, and so needs a free spot."""
    situation = Situation(Scene(tuple(replace(x, color=None) for x in scene.objects)))  # as seen
    names = {each.id: each.text for each in situation.describe_all() if each.distinguishing}
    sizes = {x.id: max(x.box.size) for x in scene.objects if x.box and x.id in names}
    things = [names[name] for name, size in sizes.items() if size < PORTABLE]
    tops = [names[x.id] for x in scene.objects if x.id in names and kind(x.type).surface]
    places = [f"on {name}" for name in tops] + [f"next to {name}" for name in things]
    rng = random.Random(0)
    texts = (f"put {rng.choice(things)} {rng.choice(places)}" for _ in range(2 * _ORDERS))
    settled = [text for text in texts if situation.interpret(text).status == "unique"][:_ORDERS]
    echo = _echo(rig)

    def row(given: str, times: Iterable[float | None], start: str = "heard") -> Row:
        median = statistics.median(each for each in times if each is not None)
        return Row(f"{start} to order, median", "ROS", given, median, "ms", _BASELINE, echo)

    given = f"{len(scene.objects)} objects"
    yield row(given, map(rig.order, settled))
    yield row(given, _goals(system, rig, settled[:_GOALS]), "get_order's goal")
    times: list[float | None] = []
    turns = itertools.cycle(settled)
    rig.stream(scene, _FRAMES, put_down, meanwhile=lambda: times.append(rig.order(next(turns))))
    yield row(f"{given} at {RATE} Hz, 5 moves a second", times)


def _goals(system: System, rig: Rig, texts: list[str]) -> list[float | None]:
    """Send a goal, say an order once it is accepted, and wait for the result; None if no order."""
    client = ActionClient(system.node, GetOrder, "get_order")
    system.wait_for(client.server_is_ready, "get_order")
    system.be_found(String, "hints")

    def is_ordered(text: str) -> bool:
        goal = system.wait_for(client.send_goal_async(GetOrder.Goal()).result, "the goal")
        result = goal.get_result_async()
        rig.order(text)  # a question back is declined, which ends the goal too
        outcome = system.wait_for(result.result, "the goal's result").result.outcome
        return bool(outcome == GetOrder.Result.ORDERED)

    times = [timed(partial(is_ordered, text)) for text in texts]
    client.destroy()
    return [spent if ordered else None for ordered, spent in times]


def _changes(system: System, rig: Rig, scene: Scene) -> Iterator[Row]:
    """Change the world by its services, and then give it whole on `objects`."""
    given, empty_call = f"{len(scene.objects)} objects", _empty_call(rig)
    scenes = system.listen(msg.Scene, "scene", LATCHED)
    names = [each.id for each in system.wait_for(lambda: scenes, "a scene")[-1].objects[-_CHANGES:]]

    def call(kind: type, service: str, **fields: str) -> float:
        response, spent = timed(partial(system.call, kind, service, **fields))
        if not response.success:
            raise RuntimeError(f"{service}: {response.message}")
        system.spin(_REST)
        return spent

    services = {"grasp": Grasp, "release": Release, "forget": Forget}
    times = [[call(kind, name, id=each) for name, kind in services.items()] for each in names]
    for service, median in zip(services, np.median(times, axis=0).tolist(), strict=True):
        yield Row(f"{service} call, median", "ROS", given, median, "ms", _BASELINE, empty_call)

    mouth = system.publisher(msg.Scene, "objects")
    answers = system.listen(msg.ExpressionArray, "expressions", LATCHED)

    def exchange(message: msg.Scene) -> None:
        stamp = read_stamp(message.header)
        answers.clear()
        mouth.publish(message)

        def is_answered() -> bool:
            return any(read_stamp(each.header) >= stamp and each.expressions for each in answers)

        system.wait_for(is_answered, "the expressions of `objects`")

    def give() -> float:
        call(ForgetAll, "forget_all")
        message = scene_to_message(scene, Header(stamp=system.node.get_clock().now().to_msg()))
        return timed(partial(exchange, message))[1]

    median, given = statistics.median(give() for _ in range(_CHANGES)), f"{given}, all new"
    yield Row("objects to expressions, median", "ROS", given, median, "ms", _BASELINE, _echo(rig))


def _empty_call(rig: Rig) -> float:
    return median_milliseconds(lambda: rig.call("relay/call"), 100)


def _echo(rig: Rig) -> float:
    return median_milliseconds(lambda: rig.ask("the mug", relayed=True), 100)


def _p95(times: ArrayLike) -> float:
    return float(np.percentile(np.asarray(times), 95))

"""No message ends a node, and no node's end stops the others."""

import itertools
import math
import signal

import pytest
from builtin_interfaces.msg import Time
from rclpy.serialization import serialize_message
from spatial_ref_msgs import msg
from spatial_ref_msgs.srv import Describe, Locate
from std_msgs.msg import Header, String

from spatial_ref import Scene
from spatial_ref.ros.detector import detections_message
from spatial_ref.ros.messages import scene_to_message
from spatial_ref.ros.processes import NODES
from spatial_ref.ros.qos import LATCHED

ON_TABLE, ON_COUNTER = "the mug on the table", "the mug on the counter"
# Not into each other's very places, where their ids alone would not be believed.
SWAPPED = {"red": {"position": [3, 0.3, 0.95]}, "blue": {"position": [0.3, 0, 0.79]}}


@pytest.fixture
def describing(robot):
    robot.start("scene_node", lost_time=0.3, memory_time=1.0)
    robot.start("reference_node")
    return robot


def uses_model(robot, expected):
    robot.wait_for(
        lambda: robot.expressions and robot.expressions[-1].used_language_model == expected,
        f"used_language_model to be {expected}",
    )


def hears(robot, text, referent):
    robot.referents.clear()
    robot.wait_for(
        lambda: robot.referents and robot.referents[-1].object.id == referent,
        f"{text!r} to mean {referent}",
        lambda: robot.heard.publish(String(data=text)),
    )


# Each node comes in each place once, and before and after each of the others.
@pytest.mark.parametrize("order", ["0123", "3210", "1302", "2031"])
def test_the_nodes_start_in_any_order(robot, room, order):
    for node in (NODES[int(place)] for place in order):
        robot.start(node)
        robot.wait_for(lambda node=node: robot.status(node), node)
    robot.says("red", ON_TABLE, lambda: robot.detect(room()))
    uses_model(robot, True)
    hears(robot, ON_COUNTER, "blue")


@pytest.mark.parametrize("victim", NODES)
def test_the_rest_go_on_without_a_killed_node_and_it_recovers(robot, room, victim):
    for node in NODES:
        robot.start(node)
    world = [room()]
    robot.system.node.create_timer(0.05, lambda: robot.detect(world[0]))
    robot.says("red", ON_TABLE)
    uses_model(robot, True)
    hears(robot, ON_TABLE, "red")

    robot.kill(victim)
    world[0] = room(**SWAPPED)
    on_table = "red" if victim == "scene_node" else "blue"
    if victim != "reference_node":
        robot.says(on_table, ON_TABLE)
        assert robot.call(Describe, "describe", id=on_table).expression.text == ON_TABLE
    if victim != "dialogue_node":
        hears(robot, ON_TABLE, on_table)
    if victim == "language_node":
        uses_model(robot, False)
        assert "geometry alone" in robot.complaint("reference_node", "language")
        assert "geometry alone" in robot.complaint("dialogue_node", "language")

    robot.start(victim)
    robot.says("blue", ON_TABLE)
    uses_model(robot, True)
    hears(robot, ON_TABLE, "blue")
    assert all(process.poll() is None for process in robot.system.processes.values())


def test_new_types_are_described_while_language_node_hangs(describing, room):
    robot = describing
    robot.start("language_node")
    robot.says("red", ON_TABLE, lambda: robot.detect(room()))
    uses_model(robot, True)
    with_book = room(book={"type": "book", "position": [0.4, 0, 0.76], "size": [0.2, 0.15, 0.04]})
    robot.system.node.create_timer(0.05, lambda: robot.detect(with_book))
    language = robot.system.processes["language_node"]
    language.send_signal(signal.SIGSTOP)
    try:
        robot.says("book", "the book on the table")
        assert not robot.expressions[-1].used_language_model
    finally:
        language.send_signal(signal.SIGCONT)
    uses_model(robot, True)


@pytest.mark.parametrize("value", [math.nan, 5e18])
def test_one_impossible_detection_leaves_the_good_ones(describing, room, value):
    def publish():
        message = detections_message(room().objects, describing.header())
        message.detections[3].bbox.center.position.x = value
        describing.detector.publish(message)

    describing.says("red", ON_TABLE, publish)
    assert set(describing.texts()) == {"table", "counter", "red"}
    assert "position" in describing.complaint("scene_node", "bad_value", publish)


def test_with_empty_arrays_objects_are_remembered_and_then_forgotten(describing, room):
    robot = describing
    robot.says("red", ON_TABLE, lambda: robot.detect(room()))
    robot.scenes.clear()
    robot.wait_for(lambda: not robot.texts(), "no expressions", lambda: robot.detect(Scene()))
    assert any(each.remembered for scene in robot.scenes for each in scene.objects)
    robot.says("red", ON_TABLE, lambda: robot.detect(room()))


def test_a_message_that_arrives_out_of_order_does_not_undo_a_move(describing, room):
    robot = describing
    robot.says("red", ON_TABLE, lambda: robot.detect(room()))
    robot.says("red", ON_COUNTER, lambda: robot.detect(room(**SWAPPED)))
    robot.expressions.clear()
    turns = itertools.cycle([True, False, False, False])
    late = detections_message(room().objects, robot.header())

    def publish():  # three late messages in a row would be enough to confirm a move
        if next(turns):
            late.header = robot.header()
            robot.detect(room(**SWAPPED))
        else:
            robot.detector.publish(late)

    assert "older" in robot.complaint("scene_node", "out_of_order", publish)
    assert all(array.expressions[2].text == ON_COUNTER for array in robot.expressions)


def test_ten_thousand_detections_are_refused_and_the_next_message_is_used(describing, room):
    robot = describing
    flood = detections_message(room().objects[:1], robot.header())
    flood.detections[0].results = []  # still a megabyte, which best effort often loses
    flood.detections *= 10_000
    serialised = serialize_message(flood)
    complaint = robot.complaint(
        "scene_node", "too_many", lambda: robot.detector.publish(serialised)
    )
    assert "10000" in complaint and "2000" in complaint
    assert robot.ids() == set()
    robot.says("red", ON_TABLE, lambda: robot.detect(room()))


def test_calls_during_scene_updates_each_see_one_scene(robot, room):
    robot.start("reference_node")
    publisher = robot.system.publisher(msg.Scene, "scene", LATCHED)
    worlds, numbers, answered = (room(), room(**SWAPPED)), itertools.count(), set()

    def update():  # a scene's stamp tells which of the two worlds it shows
        number = next(numbers)
        publisher.publish(scene_to_message(worlds[number % 2], Header(stamp=Time(sec=number))))

    def call():
        answer = robot.call(Locate, "locate", id="red")
        number = answer.header.stamp.sec
        assert answer.text == f"The red mug is on the {('table', 'counter')[number % 2]}."
        answered.add(number)
        return len(answered) >= 100 and {number % 2 for number in answered} == {0, 1}

    robot.system.node.create_timer(0.007, update)
    robot.wait_for(robot.texts, "expressions")
    robot.wait_for(call, "answers about 100 scenes")


def test_an_unsound_scene_is_reported_and_the_next_is_described(robot):
    robot.start("reference_node")
    publisher = robot.system.publisher(msg.Scene, "scene", LATCHED)
    mug = msg.SceneObject(id="mug\n1", type="mug", symbolic=True)
    twice = msg.Scene(objects=[mug, mug])
    complaint = robot.complaint("reference_node", "input", lambda: publisher.publish(twice))
    assert "duplicate id" in complaint and "\n" not in complaint
    assert "duplicate id" in robot.call(Describe, "describe", id=mug.id).message
    robot.says(mug.id, "the mug", lambda: publisher.publish(msg.Scene(objects=[mug])))

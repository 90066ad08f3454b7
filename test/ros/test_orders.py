"""`order`, `reply` and `get_order`, between real nodes."""

import math
import re
import subprocess
import sys
from pathlib import Path

import pytest
from action_msgs.msg import GoalStatus
from geometry_msgs.msg import PoseStamped
from rclpy.action import ActionClient
from spatial_ref_msgs.action import GetOrder
from std_msgs.msg import String

from spatial_ref import Situation
from spatial_ref.ros.conversations import Conversations, DialogueParameters
from spatial_ref.ros.hearing import Heard
from spatial_ref.ros.order_messages import order_to_message, thing_to_message


def ids(step):
    return [each.id for each in step.objects]


def test_an_order_has_its_objects_and_the_spot_that_python_gives(running, room):
    text = "put the blue mug on the table"
    order = running.order(running.reply_to(text, "ana"))
    (step,), expected = order.steps, Situation(room()).interpret(text).steps[0].destination
    assert (order.speaker, order.header.frame_id) == ("ana", "map")
    assert (step.act, step.verb, ids(step)) == (step.PUT, "put", ["blue"])
    assert step.objects[0].pose.position.x == 3.0
    place, at = step.destination, step.destination.position
    assert (place.relation, place.grounds, place.support) == ("on", ["table"], "table")
    assert place.landmarks[0].size.x == 1.2
    assert place.has_position and (at.x, at.y, at.z) == pytest.approx(expected.position)


def test_each_of_several_objects_has_its_own_spot(running):
    (step,) = running.order(running.reply_to("put both mugs on the table", "cy")).steps
    first, second = step.destination.positions
    assert first == step.destination.position != second


def test_steps_come_in_order_and_may_lead_nowhere_or_to_the_speaker(running):
    reply = running.reply_to("pick up the red mug and bring it to me", "bo")
    pick, bring = running.order(reply).steps
    assert (pick.act, pick.destination.relation) == ("pick", "")
    assert (bring.act, ids(bring), bring.destination.grounds) == ("bring", ["red"], ["speaker"])
    assert not bring.destination.has_position and not bring.destination.landmarks


def test_a_room_is_a_ground_without_a_box(running, room):
    outline = [[-2, -2], [5, -2], [5, 2], [-2, 2]]
    rooms = [{"id": "room_1", "type": "kitchen", "outline": outline}]
    situation = Situation(room().from_dict({**room().to_dict(), "rooms": rooms}))
    turn = Conversations(DialogueParameters()).hear(situation, Heard("", "go to the kitchen"))
    place = order_to_message(turn, situation, running.header()).steps[0].destination
    assert (place.grounds, place.landmarks) == (["room_1"], [])
    thing = thing_to_message("room_1", situation)
    assert (thing.type, thing.symbolic) == ("kitchen", True)


def test_only_a_settled_request_gives_an_order(running):
    running.orders_so_far()
    for text in ("where is the red mug", "the blue mug", "don't touch the red mug", "hello"):
        assert running.reply_to(text, "cy").kind != "order"
    question = running.reply_to("bring me the mug", "di")
    assert question.kind == "question"
    assert sorted(each.ids for each in question.options) == [["blue"], ["red"]]
    assert not running.orders_so_far()
    running.reply_to("the blue one", "di")
    assert [ids(each.steps[0]) for each in running.orders_so_far()] == [["blue"]]


def test_a_correction_and_a_stop_name_the_order_that_they_withdraw(running):
    first = running.reply_to("bring me the red mug", "eli")
    second = running.reply_to("no, the blue one", "eli")
    assert not first.withdraws and second.withdraws
    assert second.withdrawn_id == running.order(second).replaces == first.order_id
    stop = running.reply_to("stop", "eli")
    assert (stop.withdraws, stop.withdrawn_id, stop.order_id) == (True, second.order_id, 0)


def test_a_pointing_ray_settles_that_one(robot, room):
    robot.start("scene_node", pointing_time=600)
    robot.start("dialogue_node")
    robot.system.node.create_timer(0.1, lambda: robot.tell(room()))
    robot.sees_two_mugs()
    arm = robot.system.publisher(PoseStamped, "pointing")
    for target, turn in ("blue", 0.0), ("red", math.pi):
        ray = PoseStamped(header=robot.header())
        ray.pose.position.x, ray.pose.position.z = 1.5, 0.9
        ray.pose.orientation.z, ray.pose.orientation.w = math.sin(turn / 2), math.cos(turn / 2)

        def is_settled(ray=ray, target=target):
            arm.publish(ray)
            robot.reply_to("never mind", "ana")
            reply = robot.reply_to("bring me that one", "ana")
            return reply.kind == "order" and ids(robot.order(reply).steps[0]) == [target]

        assert robot.wait_for(is_settled, f"the {target} mug")


class Goal:
    def __init__(self, robot, client, **fields):
        self._robot, self.feedback = robot, []
        sent = client.send_goal_async(
            GetOrder.Goal(**fields), lambda each: self.feedback.append(each.feedback.reply)
        )
        self.handle = robot.wait_for(sent.result, "the goal's acceptance")

    def end(self):
        response = self._robot.wait_for(self.handle.get_result_async().result, "the result")
        return response.status, response.result


@pytest.fixture(scope="module")
def goal(running):
    client = ActionClient(running.system.node, GetOrder, "get_order")
    running.wait_for(client.server_is_ready, "get_order")
    running.system.be_found(String, "hints")
    yield lambda **fields: Goal(running, client, **fields)
    client.destroy()


def test_a_goal_prompts_talks_and_succeeds_with_the_order(running, goal):
    asked = goal(prompt="What do you need?", speaker="fay")
    running.wait_for(lambda: "What do you need?" in [x.data for x in running.said], "the prompt")
    assert running.reply_to("What do you need?", "fay").kind == "ignored"
    running.reply_to("bring me the red mug", "someone else")
    for text in ("", "where is the red mug", "fetch the blue mug"):
        running.reply_to(text, "fay") if text else running.ask(text, "fay")
    running.wait_for(lambda: asked.feedback and asked.feedback[-1].order_id, "the feedback")
    status, result = asked.end()
    assert (status, result.outcome) == (GoalStatus.STATUS_SUCCEEDED, result.ORDERED)
    assert ids(result.order.steps[0]) == ["blue"]
    assert result.order == running.order(asked.feedback[-1])
    assert [each.kind for each in asked.feedback] == ["question", "refusal", "answer", "order"]


@pytest.mark.parametrize(
    ("talk", "outcome"),
    [(["bring me the green mug"], "refused"), (["bring me the mug", "never mind"], "declined")],
)
def test_a_goal_fails_when_the_talk_ends_without_an_order(running, goal, talk, outcome):
    asked = goal()
    last = [running.reply_to(text, outcome) for text in talk][-1]
    status, result = asked.end()
    assert (status, result.outcome) == (GoalStatus.STATUS_ABORTED, outcome)
    assert result.message == last.text and not result.order.steps


def test_a_goal_is_preempted_cancelled_timed_out_or_rejected(running, goal):
    first, second = goal(), goal(timeout=600.0)
    status, result = first.end()
    assert (status, result.outcome) == (GoalStatus.STATUS_ABORTED, result.PREEMPTED)
    assert running.wait_for(second.handle.cancel_goal_async().result, "a cancel").goals_canceling
    status, result = second.end()
    assert (status, result.outcome) == (GoalStatus.STATUS_CANCELED, result.CANCELLED)
    status, result = goal(timeout=0.1).end()
    assert (status, result.outcome) == (GoalStatus.STATUS_ABORTED, result.TIMED_OUT)
    assert not goal(timeout=-1.0).handle.accepted and not goal(timeout=math.nan).handle.accepted


def test_the_node_ends_cleanly_while_a_remapped_goal_waits(robot, capfd):
    robot.start("dialogue_node", "-r", "get_order:=errand")
    client = ActionClient(robot.system.node, GetOrder, "errand")
    robot.wait_for(client.server_is_ready, "the action")
    client.send_goal_async(GetOrder.Goal())
    robot.wait_for(lambda: robot.status("dialogue_node").get("awaiting an order") == "True", "it")
    client.destroy()
    process = robot.system.processes["dialogue_node"]
    process.terminate()
    assert process.wait(30) == 0 and "Traceback" not in capfd.readouterr().err


def test_the_manuals_program_takes_an_order_and_moves_the_mug(own_lines, robot, room, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "ros-orders.md").read_text()
    (program := tmp_path / "fetch.py").write_text(re.findall(r"(?s)```python\n(.*?)```", page)[0])
    robot.start("scene_node", silence_time=600)
    robot.start("dialogue_node")
    robot.wait_for(lambda: len(robot.ids()) == 4, "the scene", lambda: robot.tell(room()))
    robot.sees_two_mugs()
    line = [sys.executable, program, "--ros-args", "-r", f"__ns:={robot.system.namespace}"]
    with subprocess.Popen(line, env=robot.system.environment, stdout=subprocess.PIPE) as process:
        try:
            robot.wait_for(lambda: "move for you" in robot.said[-1].data, "the prompt")
            order = robot.order(robot.reply_to("put the blue mug on the table", "ana"))
            printed, _ = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 0
    assert own_lines(printed.decode()) == ["ordered", "moving blue to table"]
    spot = order.steps[0].destination.position
    robot.wait_for(lambda: spot in [x.pose.position for x in robot.scenes[-1].objects], "the move")

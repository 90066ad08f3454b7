"""dialogue_node beside a speech recogniser, and both nodes under a burst."""

import signal
import struct
from dataclasses import replace

from spatial_ref_msgs import msg
from spatial_ref_msgs.srv import Describe, Resolve
from std_msgs.msg import Bool, String

from spatial_ref.lexicon.user_words import UserWords
from spatial_ref.ros.hints import hints_for
from spatial_ref.ros.messages import scene_to_message
from spatial_ref.ros.qos import BURSTS, LATCHED


def test_a_microphone_that_returns_everything_starts_no_talk(running):
    running.orders_so_far()
    running.referents_so_far()
    node = running.system.node
    microphone = node.create_subscription(String, "say", lambda m: running.heard.publish(m), 10)
    running.system.be_found(String, "hints")
    for text in ("fetch the mug", "the blue one", "yes", "where is the red mug", "stop", "bye"):
        said = running.reply_to(text, "ana").text
        echoes = running.wait_for(
            lambda: [x for x in running.replies if x.speaker == "person"], "it"
        )
        assert [(each.heard, each.kind, each.text) for each in echoes] == [(said, "ignored", "")]
    node.destroy_subscription(microphone)
    assert {each.speaker for each in running.referents_so_far()} == {"ana"}
    assert [each.speaker for each in running.orders_so_far()] == ["ana"]


def test_only_stop_is_heard_while_the_voice_plays_and_a_stuck_voice_is_reported(robot, room):
    robot.start("dialogue_node", speaking_tail=30, speaking_timeout=3)
    robot.system.publisher(msg.Scene, "scene", LATCHED).publish(
        scene_to_message(room(), robot.header())
    )
    robot.sees_two_mugs()
    voice = robot.system.publisher(Bool, "speaking")

    def is_playing():
        return robot.status("dialogue_node").get("voice playing") == "True"

    robot.wait_for(is_playing, "the voice", lambda: voice.publish(Bool(data=True)))
    assert "false" in robot.complaint("dialogue_node", "speaking")
    order = robot.order(robot.reply_to("bring me the red mug", "ana"))

    robot.wait_for(is_playing, "the voice", lambda: voice.publish(Bool(data=True)))
    voice.publish(Bool(data=False))
    assert robot.reply_to("bring me the blue mug", "ana").kind == "ignored"
    assert robot.reply_to("stop", "ana").withdrawn_id == order.id


def test_a_false_that_is_repeated_does_not_deafen_it(running):
    voice = running.system.publisher(Bool, "speaking")
    for _ in range(3):
        voice.publish(Bool(data=False))
        assert running.reply_to("hello", "bo").kind == "answer"


def test_an_unsure_utterance_is_asked_about_with_its_best_alternative(running):
    fields = {"confidence": 0.4, "alternatives": ["bring me the blue mug"]}
    question = running.reply_to("bring me the blue rug", "cy", **fields)
    assert (question.kind, question.text) == ("question", 'Did you say "bring me the blue mug"?')
    order = running.order(running.reply_to("yes", "cy", confidence=0.9))
    assert order.steps[0].objects[0].id == "blue"


def test_an_utterance_as_a_bag_of_the_first_release_holds_it_is_heard(running):
    for text in ("hello", "hello.", "hello..", "hello..."):  # each way in which it can be aligned
        running.replies.clear()
        fields = (struct.pack("<I", len(x) + 1) + x.encode() + b"\0" for x in ("old", text))
        running.utterances.publish(b"\0\1\0\0" + b"".join(fields))
        (reply,) = running.wait_for(lambda: running.replies, "a reply")
        assert (reply.speaker, reply.heard, reply.kind) == ("old", text, "answer")


def test_your_words_are_understood_by_both_nodes_and_hinted_once(robot, room, tmp_path):
    words = tmp_path / "words.yaml"
    words.write_text("synonyms: {mug: [tumbo]}\nrobot_names: [Tiago]\n")
    robot.start("dialogue_node", words=words)
    robot.start("reference_node", words=words)
    scenes = robot.system.publisher(msg.Scene, "scene", LATCHED)
    scenes.publish(scene_to_message(room(), robot.header()))
    robot.sees_two_mugs()
    robot.wait_for(lambda: robot.texts(), "the expressions")
    assert robot.call(Resolve, "resolve", text="the blue tumbo").candidates == ["blue"]
    order = robot.order(robot.reply_to("Tiago, bring me the red tumbo", "ana"))
    assert order.steps[0].objects[0].id == "red"

    hints = robot.system.listen(String, "hints", LATCHED)
    robot.wait_for(lambda: hints and "table" in hints[-1].data, "the hints")
    assert hints.pop().data.split("\n") == [
        *("mug", "tiago", "tumbo", "counter", "table", "blue", "red")
    ]
    hints.clear()
    scenes.publish(scene_to_message(room(red={"position": [0.3, 0, 0.79]}), robot.header()))
    robot.system.spin(1.2)  # a move alone changes no word
    scenes.publish(scene_to_message(room(red={"color": "green"}), robot.header()))
    assert "green" in robot.wait_for(lambda: hints, "new hints")[0].data


def test_hints_are_words_that_can_be_spoken(room):
    items = room(table={"type": "CoffeeTable_2", "attributes": {"is_open": True, "legs": 4}})
    scene = replace(items, objects=items.objects[:1])
    assert hints_for(scene, UserWords()) == ["coffee table"]


def test_thirty_calls_at_once_are_all_answered(running):
    client = running.system.node.create_client(Describe, "describe", qos_profile=BURSTS)
    running.wait_for(client.service_is_ready, "the service")
    running.system.be_found(msg.ExpressionArray, "expressions")
    calls = [client.call_async(Describe.Request(id="red")) for _ in range(30)]
    running.wait_for(lambda: all(each.done() for each in calls), "every answer")
    assert {each.result().expression.text for each in calls} == {"the red mug on the table"}


def test_three_hundred_utterances_at_once_are_all_answered_in_order(running):
    mouth = running.system.publisher(msg.Utterance, "utterances", BURSTS)
    running.system.be_found(String, "hints")
    running.replies.clear()
    speakers = [f"guest {number}" for number in range(300)]
    for speaker in speakers:
        mouth.publish(msg.Utterance(speaker=speaker, text="where is the red mug"))
    running.wait_for(lambda: len(running.replies) == 300, "every reply")
    assert [each.speaker for each in running.replies] == speakers


def test_what_a_stalled_node_misses_is_reported(robot):
    robot.start("dialogue_node")
    robot.ask("hello")
    process, sent = robot.system.processes["dialogue_node"], 1500
    process.send_signal(signal.SIGSTOP)
    for _ in range(sent):
        robot.heard.publish(String(data=f"({'cough ' * 100})"))
    process.send_signal(signal.SIGCONT)
    assert "queue depth" in robot.complaint("dialogue_node", "lost")

    def accounted_for():
        status = robot.status("dialogue_node")
        return int(status["utterances"]) + int(status["utterances lost"])

    robot.wait_for(lambda: accounted_for() == sent + 1, "each to be heard or counted as lost")

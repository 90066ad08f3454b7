from dataclasses import replace

import numpy as np
import pytest
from rclpy.qos import QoSProfile
from spatial_ref_msgs.msg import ExpressionArray, Referent, Scene
from spatial_ref_msgs.srv import Describe, Locate, RankPrepositions, Resolve
from visualization_msgs.msg import Marker, MarkerArray

import spatial_ref
from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.perception.readers.objects import read_fact
from spatial_ref.ros.messages import scene_to_message
from spatial_ref.ros.qos import LATCHED


def test_describe_gives_what_python_gives(running, room):
    expected = spatial_ref.Situation(room()).describe("red")
    response = running.call(Describe, "describe", id="red")
    assert response.success and response.header.frame_id == "map"
    got = response.expression
    assert (got.text, got.distinguishing, got.cost) == (expected.text, True, expected.cost)
    assert tuple(map(read_fact, got.facts)) == expected.facts


def test_locate_says_where_it_is(running):
    assert running.call(Locate, "locate", id="blue").text == "The blue mug is on the counter."


@pytest.mark.parametrize(
    ("text", "status", "candidates"),
    [
        ("pick up the mug on the counter", Resolve.Response.UNIQUE, {"blue"}),
        ("the mug", Resolve.Response.AMBIGUOUS, {"red", "blue"}),
        ("the sofa", Resolve.Response.NO_MATCH, set()),
        ("", Resolve.Response.NOT_UNDERSTOOD, set()),
    ],
)
def test_resolve_gives_a_status_and_candidates(running, text, status, candidates):
    response = running.call(Resolve, "resolve", text=text)
    assert (response.success, response.status, set(response.candidates)) == (
        True,
        status,
        candidates,
    )


@pytest.mark.parametrize(("service", "name"), [(Describe, "describe"), (Locate, "locate")])
def test_an_unknown_id_is_refused_with_a_suggestion(running, service, name):
    response = running.call(service, name, id="bleu")
    assert not response.success
    assert "'bleu'" in response.message and "'blue'" in response.message


def test_a_call_before_any_scene_says_what_is_missing(robot):
    robot.start("reference_node")
    response = robot.call(Describe, "describe", id="red")
    assert not response.success and "scene_node" in response.message
    assert "scene_node" in robot.complaint("reference_node", "scene")


def test_many_pairs_are_ranked_in_one_call(running):
    pairs = [("apple", "bowl"), ("book", "shelf"), ("xqzv", "table")]
    targets, landmarks = map(list, zip(*pairs, strict=True))
    response = running.call(
        RankPrepositions, "rank_prepositions", targets=targets, landmarks=landmarks
    )
    assert list(response.known) == [True, True, False]
    for pair, row in zip(pairs, np.reshape(response.probabilities, (3, -1)), strict=True):
        ranked = dict(zip(response.prepositions, row, strict=True))
        assert ranked == pytest.approx(dict(spatial_ref.rank_prepositions(*pair)), abs=1e-5)


@pytest.mark.parametrize(
    ("targets", "landmarks", "reason"), [(2, 1, "one landmark"), (20_001, 20_001, "limit")]
)
def test_bad_lists_of_pairs_are_refused(running, targets, landmarks, reason):
    fields = {"targets": ["mug"] * targets, "landmarks": ["table"] * landmarks}
    response = running.call(RankPrepositions, "rank_prepositions", **fields)
    assert not response.success and reason in response.message


def test_a_late_subscriber_gets_the_expressions_and_a_still_scene_sends_no_more(running):
    received = running.system.listen(ExpressionArray, "expressions", LATCHED)
    running.wait_for(lambda: received, "the latched expressions")
    for _ in range(2):  # a second and more, in which `objects` goes on being published
        running.diagnostics.clear()
        running.wait_for(lambda: running.status("reference_node"), "its diagnostics")
    assert [[each.id for each in m.expressions] for m in received] == [
        ["table", "counter", "red", "blue"]
    ]


def test_markers_show_boxes_expressions_and_the_referent(running):
    drawn = running.system.listen(MarkerArray, "markers", QoSProfile(depth=1))
    referent = Referent()
    referent.object.id = "blue"
    running.system.publisher(Referent, "referent").publish(referent)

    def named(namespace):
        return [marker for marker in drawn[-1].markers if marker.ns == namespace] if drawn else []

    (highlight,) = running.wait_for(lambda: named("referent"), "the referent's marker")
    assert (highlight.pose.position.x, highlight.header.frame_id) == (3.0, "map")
    assert drawn[-1].markers[0].action == Marker.DELETEALL
    assert [marker.scale.x for marker in named("boxes")] == [1.2, 0.6, 0.08, 0.08]
    assert all(0 < marker.scale.x < marker.scale.z for marker in named("expressions"))  # a space
    assert [marker.text for marker in named("expressions")] == list(running.texts().values())


def test_in_a_large_room_the_expressions_end_as_those_of_python(robot):
    robot.start("reference_node")
    publisher = robot.system.publisher(Scene, "scene", LATCHED)
    whole = furnished_room(100)
    for scene in whole, replace(whole, objects=whole.objects[:70]):  # fewer words will now do
        publisher.publish(scene_to_message(scene, robot.header()))
        situation = spatial_ref.Situation(scene, scorer=None)
        best = {each.id: each.text for each in situation.describe_all()}
        robot.wait_for(lambda best=best: robot.texts() == best, "the best expressions")


def test_healthy_nodes_say_so(running):
    nodes = ("scene_node", "language_node", "reference_node", "dialogue_node")
    running.wait_for(lambda: all(running.status(n).get("level") == b"\0" for n in nodes), "OK")
    assert running.status("scene_node")["objects"] == "4"
    assert int(running.status("language_node")["pairs scored"]) > 0


def test_resolve_gives_its_confidence_and_the_question(running, room):
    situation = spatial_ref.Situation(room())
    unsure, sure = (running.call(Resolve, "resolve", text=x) for x in ("the mug", "the red mug"))
    assert unsure.confidence == pytest.approx(situation.resolve("the mug").confidence)
    assert unsure.question == spatial_ref.Dialogue(situation).hear("the mug").text
    assert sure.confidence > unsure.confidence and not sure.question

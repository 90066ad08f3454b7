import pytest
from rclpy.qos import QoSProfile
from spatial_ref_msgs.srv import Describe, Resolve
from std_msgs.msg import String

from spatial_ref import Scene
from spatial_ref.generation.speakers.profiles import SpeakerProfiles


def test_it_asks_which_and_publishes_the_referent_with_its_pose(running):
    running.referents_so_far()
    question = running.ask("could you grab the mug")
    assert "red" in question and "blue" in question and question.endswith("?")
    assert not running.referents_so_far()
    running.ask("the blue one")
    (referent,) = running.referents_so_far()
    assert (referent.object.id, referent.speaker) == ("blue", "person")
    assert (referent.object.pose.position.x, referent.header.frame_id) == (3.0, "map")


def test_each_speaker_has_a_conversation_of_their_own(running):
    running.ask("the red mug", speaker="ana")
    running.ask("the blue mug", speaker="bo")
    assert "table" in running.ask("where is it", speaker="ana")
    assert "counter" in running.ask("where is it", speaker="bo")


@pytest.mark.parametrize("text", ["", "mug " * 20_000, "don't take the red mug"], ids=len)
def test_talk_that_settles_nothing_still_gets_an_answer(running, text):
    running.referents_so_far()
    assert running.ask(text, speaker="cy")
    assert not running.referents_so_far()


def test_it_answers_before_there_is_a_scene(robot):
    robot.start("dialogue_node")
    assert "mug" in robot.ask("the mug")
    assert not robot.referents


def test_an_object_that_goes_during_the_question_is_not_settled_on(robot, room):
    robot.start("scene_node", memory_time=0)
    robot.start("dialogue_node")
    world = [room()]
    robot.system.node.create_timer(0.05, lambda: robot.tell(world[0]))
    robot.sees_two_mugs()
    assert robot.ask("the mug").endswith("?")
    world[0] = Scene(room().objects[:3])
    robot.sees_two_mugs(False)
    robot.ask("the blue one")
    assert "person" not in {each.speaker for each in robot.referents_so_far()}


def test_a_conversation_lapses_after_a_silence(robot, room):
    robot.start("scene_node")
    robot.start("dialogue_node", conversation_timeout=0.2)
    robot.system.node.create_timer(0.05, lambda: robot.tell(room()))
    robot.sees_two_mugs()
    robot.ask("the red mug")
    robot.system.spin(0.4)  # the silence itself
    assert "table" not in robot.ask("where is it")


def test_describe_follows_the_speakers_style_and_a_saved_profile_outlives_the_nodes(
    robot, room, tmp_path
):
    file = tmp_path / "new" / "profiles.json"
    robot.start("scene_node")
    robot.start("reference_node", profiles=file)
    robot.start("dialogue_node", profiles=file)
    robot.system.node.create_timer(0.1, lambda: robot.tell(room()))
    robot.says("blue", "the blue mug on the counter")

    def for_ana():
        return robot.call(Describe, "describe", id="blue", speaker="ana").expression.text

    assert for_ana() == "the blue mug on the counter"
    robot.sees_two_mugs()
    for _ in range(6):
        robot.ask("the red mug", speaker="ana")
    robot.wait_for(lambda: for_ana() == "the blue mug", "her style")
    assert robot.call(Describe, "describe", id="blue").expression.text.endswith("on the counter")

    robot.system.stop("reference_node", "dialogue_node")
    assert SpeakerProfiles.load(file).speakers == ("ana",) and "red mug" not in file.read_text()
    robot.start("reference_node", profiles=file)
    robot.wait_for(lambda: robot.status("reference_node").get("objects") == "4", "the restart")
    robot.wait_for(lambda: for_ana() == "the blue mug", "her saved style")


def test_what_resolve_learns_of_one_speaker_is_kept_beside_what_dialogue_learns(
    robot, room, tmp_path
):
    file = tmp_path / "profiles.json"
    shared = robot.system.listen(String, "profiles", QoSProfile(depth=10))
    for node in ("scene_node", "reference_node", "dialogue_node"):
        robot.start(node, profiles=file)
    robot.system.node.create_timer(0.1, lambda: robot.tell(room()))
    robot.says("blue", "the blue mug on the counter")
    robot.sees_two_mugs()
    robot.call(Resolve, "resolve", text="the red mug", speaker="ana")
    robot.wait_for(lambda: len(shared) == 2, "both nodes to hold her profile")
    robot.ask("the blue mug", speaker="bo")
    robot.wait_for(
        lambda: file.exists() and SpeakerProfiles.load(file).speakers == ("ana", "bo"), "both"
    )

"""What release 0.1.0 wrote opens whole. It wrote everything in `files`: never write them anew."""

import json
from pathlib import Path

import pytest
import yaml
from pytest import approx

from spatial_ref import Situation, SpeakerProfiles, load_scene, rank_prepositions
from spatial_ref.generation.costs import load_costs
from spatial_ref.perception.bags.bag import open_bag
from spatial_ref.perception.bags.topics import Selection
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.world.replay import Replay

FILES = Path(__file__).parent / "files"


def written(name):
    return yaml.safe_load((FILES / name).read_text())


def plain(value):
    return json.loads(json.dumps(value))


@pytest.fixture(scope="module")
def kitchen():
    return load_scene(CONFIG_DIR / "scenes" / "kitchen.yaml")


@pytest.mark.parametrize("name", ["scene.yaml", "scene.json"])
def test_a_scene(name):
    scene = load_scene(FILES / name)
    assert plain(scene.to_dict()) == written(name)
    assert Situation(scene).describe("blue").text == "the blue mug on the dining table"


def test_a_preposition_model_gives_the_scores_that_it_gave():
    ranking = rank_prepositions("mug", "table", model=FILES / "model.npz")
    assert dict(ranking) == approx(written("model-scores.json"), abs=1e-4)


@pytest.mark.parametrize("name", ["costs.yaml", "costs.json"])
def test_costs(kitchen, name):
    read, before = plain(load_costs(FILES / name).to_dict()), written(name)
    assert before.pop("costs").items() <= read["costs"].items() and before.items() <= read.items()
    description = Situation(kitchen, costs=FILES / name).describe("pan_1")
    assert description.text == "the gray pan on the black stove"


@pytest.mark.parametrize("name", ["profiles.json", "trained-profiles.json"])
def test_profiles(name):
    before = json.loads((FILES / name).read_text())
    assert plain(SpeakerProfiles.load(FILES / name).to_dict()) == before


def test_profiles_still_tell_speakers_apart(kitchen):
    situation = Situation(kitchen, profiles=SpeakerProfiles.load(FILES / "profiles.json"))
    texts = [situation.describe("pan_1", speaker=name).text for name in ("ana", "bo")]
    assert texts == ["the gray pan on the stove", "the pan"]


@pytest.mark.parametrize("name", ["jazzy.mcap", "humble.db3"])
def test_a_bag_replays_as_the_scene_that_was_published(name):
    pytest.importorskip("rosbags")
    pytest.importorskip("mcap")
    with open_bag(FILES / name) as bag:
        replay = Replay(bag, Selection(), TrackerSettings(), None)
        *_, (_, scene) = replay.scenes()
    published = load_scene(FILES / "scene.json")
    assert not replay.warnings()
    assert {each.id: each for each in scene.objects} == {o.id: o for o in published.objects}
    assert scene.relations == published.relations[:1]  # the other is with a thing out of view
    assert (scene.person, scene.robot) == (published.person, published.robot)


def test_the_nodes_read_a_bags_messages():
    serialization = pytest.importorskip("rclpy.serialization")
    msg = pytest.importorskip("spatial_ref_msgs.msg")
    with (FILES / "jazzy.mcap").open("rb") as file:
        read = {
            schema.name.rpartition("/")[2]: record.data
            for schema, _, record in pytest.importorskip("mcap.reader")
            .make_reader(file)
            .iter_messages()
        }
    said = pytest.importorskip("spatial_ref.ros.ears").read_utterance(read.pop("Utterance"))
    found = {
        k: serialization.deserialize_message(data, getattr(msg, k)) for k, data in read.items()
    }
    assert found["Scene"].robot[0].yaw == 3.0 and len(found["Scene"].objects) == 5
    assert found["ExpressionArray"].expressions[0].text == said.text == "the red mug"
    assert (found["Referent"].speaker, found["Referent"].object.color) == ("ana", "red")

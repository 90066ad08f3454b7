"""The robot comes to speak as each person does, and remembers how."""

import json

import pytest

from spatial_ref import Dialogue, Scene, Situation, SpatialRefError, load_scene
from spatial_ref.generation.speakers.history import MAX_TALLIES
from spatial_ref.generation.speakers.profiles import MAX_SPEAKERS, SpeakerProfiles

SAID = {
    "terse": ["the laptop", "the kettle", "the blue mug", "the mug on the counter", "the book"],
    "colours": ["the silver laptop", "the green book", "the red mug on the counter"],
    "places": ["the laptop on the table", "the kettle on the counter", "the book on the table"],
    "wordy": ["the silver laptop on the brown table", "the silver kettle on the beige counter"],
    "sides": ["the top drawer", "the chair on my left", "the bottom drawer"],
}


@pytest.fixture
def situation(kitchen):
    situation = Situation(kitchen, profiles=SpeakerProfiles())
    for speaker, texts in SAID.items():
        for text in texts:
            assert Dialogue(situation, speaker=speaker).hear(text).referent
    return situation


@pytest.mark.parametrize(
    ("speaker", "name", "text"),
    [
        ("terse", "pan_1", "the pan"),
        ("colours", "pan_1", "the gray pan"),
        ("places", "pan_1", "the pan on the stove"),
        ("wordy", "pan_1", "the gray pan on the black stove"),
        ("sides", "apple_2", "the rightmost apple"),
    ],
)
def test_each_speaker_is_answered_in_their_own_style(situation, speaker, name, text):
    assert situation.describe(name, speaker=speaker).text == text


def test_a_relation_that_was_needed_is_no_reason_to_volunteer_one(situation):
    assert situation.describe("drawer_1", speaker="terse").text == "the top drawer"
    assert situation.describe("drawer_1", speaker="colours").text == "the top white drawer"


def test_a_landmarks_colour_waits_until_the_speaker_has_named_one(situation):
    assert situation.describe("mug_1", speaker="colours").text == "the red mug on the table"


def test_a_stranger_gets_the_default(situation):
    assert situation.describe_all(speaker="stranger") == situation.describe_all()


def test_the_style_follows_a_speaker_who_changes(situation):
    for text in SAID["wordy"] * 3:
        situation.resolve(text, "terse")
    assert situation.describe("pan_1", speaker="terse").text == "the gray pan on the black stove"


def test_words_that_single_nothing_out_teach_nothing(situation):
    for text in "the mug", "the purple unicorn":
        situation.resolve(text, "new")
    assert "new" not in situation.profiles.speakers


def test_adapting_allows_nothing_that_the_costs_forbid(situation):
    costs = {"type": 0, "color": 0}
    assert situation.describe("pan_1", costs=costs, speaker="wordy").text == "the gray pan"


def test_a_habit_that_the_model_never_met_is_followed():
    things = [
        {"id": name, "type": name, "attributes": {"material": "glass"}} for name in ("cup", "vase")
    ]
    situation = Situation(Scene.from_dict({"objects": things}), profiles=SpeakerProfiles())
    situation.resolve("the glass cup", "ana")
    assert situation.describe("vase").text == "the vase"
    assert situation.describe("vase", speaker="ana").text == "the glass vase"


def check_every_style(situation):
    styles = [{"speaker": name} for name in SAID] + [{"costs": "brief"}, {"costs": "detailed"}]
    for plain in situation.describe_all():
        for style in styles if plain.distinguishing else ():
            said = situation.describe(plain.id, **style)
            assert said.distinguishing, (style, plain.text)
            assert situation.resolve(said.text).candidates[:1] == (plain.id,), said.text


def test_every_style_singles_out_every_object_of_the_kitchen(situation):
    check_every_style(situation)


@pytest.mark.parametrize("room", ["bathroom_01", "kitchen_17", "kitchen_25", "robothor_11"])
def test_every_style_singles_out_what_the_default_does_in_real_rooms(situation, data_dir, room):
    path = data_dir / "ai2thor" / "scenes" / f"{room}.json"
    check_every_style(Situation(load_scene(path), profiles=situation.profiles))


@pytest.mark.parametrize("name", ["profiles.json", "profiles.yaml"])
def test_saved_profiles_speak_as_before(situation, tmp_path, name):
    for speaker in "007", "on", "Zoë 🤖":
        situation.resolve("the book on the table", speaker)
    situation.profiles.save(tmp_path / name)
    again = Situation(situation.scene, profiles=SpeakerProfiles.load(tmp_path / name))
    assert again.profiles.speakers == situation.profiles.speakers
    for speaker in again.profiles.speakers:
        assert again.describe_all(speaker=speaker) == situation.describe_all(speaker=speaker)


def test_the_file_has_a_version_and_no_word_or_object_of_the_speakers(situation, tmp_path):
    situation.profiles.save(tmp_path / "profiles.json")
    text = (tmp_path / "profiles.json").read_text()
    assert json.loads(text)["format"] == 1
    assert not [word for word in ("laptop", "mug", "silver", "table", "counter") if word in text]


def test_an_interrupted_save_keeps_the_earlier_file(situation, tmp_path, monkeypatch):
    path = tmp_path / "profiles.json"
    SpeakerProfiles().save(path)

    def fail(_):
        raise OSError("no space left")

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(OSError, match="no space"):
        situation.profiles.save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert SpeakerProfiles.load(path).speakers == ()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format 2"),
        ({"contexts": 3}, "damaged in contexts"),
        ({"speakers": {"ana": [[99, "target.type", 1, 1]]}}, "counts of 'ana'"),
        ({"speakers": {"ana": [[0, "target.type", -1, 0]]}}, "counts of 'ana'"),
        ({"speakers": {"ana": [[0, "target.type", 1, float("nan")]]}}, "counts of 'ana'"),
        ({"model": {"patterns": ["target.type"] * 10_000, "cues": []}}, "damaged in the model"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(situation, tmp_path, change, message):
    path = tmp_path / "profiles.json"
    path.write_text(json.dumps(situation.profiles.to_dict() | change))
    with pytest.raises(SpatialRefError, match=f"profiles.json.*{message}"):
        SpeakerProfiles.load(path)


def test_a_forgotten_speaker_is_a_stranger_again(situation):
    situation.profiles.forget("wordy")
    assert "wordy" not in situation.profiles.to_dict()["speakers"]
    assert situation.describe("pan_1", speaker="wordy") == situation.describe("pan_1")


def test_profiles_stay_bounded(situation):
    profiles, domain = situation.profiles, situation.domain
    for number in range(MAX_SPEAKERS):
        profiles.observe(f"p{number}", domain, 0, [("target", "type")])
    assert len(profiles.speakers) == MAX_SPEAKERS
    assert "terse" not in profiles.speakers
    for target in range(len(domain.ids)):
        for bits in range(8):
            names = [name for n, name in enumerate(("type", "color", "relation")) if bits >> n & 1]
            profiles.observe("p0", domain, target, [("target", name) for name in names])
    assert len(profiles.to_dict()["speakers"]["p0"]) == MAX_TALLIES

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from spatial_ref import load_scene, rank_prepositions
from spatial_ref.cli.main import main
from spatial_ref.language.model import SHIPPED_MODEL, load_model
from spatial_ref.language.ranking import load_scorer
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import known_nouns
from spatial_ref.lexicon.prepositions import FUNCTIONAL, GEOMETRIC, PREPOSITIONS
from spatial_ref.resources import CONFIG_DIR

YCB = yaml.safe_load(Path(__file__).with_name("ycb.yaml").read_text())
COCO_DETECTOR = yaml.safe_load((CONFIG_DIR / "detectors" / "depthai_coco.yaml").read_text())
COCO = COCO_DETECTOR["/**/scene_node"]["ros__parameters"]["class_names"]


@pytest.mark.parametrize(
    ("target", "landmark", "best", "others"),
    [
        ("apple", "bowl", "in", ["on", "near"]),
        ("RemoteControl", "CoffeeTable", "on", ["in", "under"]),
        ("chair", "dining table", "at", ["on", "next_to"]),
        ("chair", "bed", "next_to", ["at"]),
        ("umbrella", "person", "over", ["on", "in", "under"]),
        ("water", "tumbler", "in", ["on"]),
        ("wine glass", "countertop", "on", ["in"]),
        ("cube", "box", "in", ["at", "over"]),
    ],
)
def test_the_types_choose_the_word(target, landmark, best, others):
    ranking = rank_prepositions(target, landmark, [*others, best])
    assert (ranking[0][0], ranking.known) == (best, True)


def test_every_noun_of_the_lexicon_is_known():
    assert [name for name in known_nouns() if not load_scorer().word_for(name)] == []


def test_every_class_of_coco_and_ycb_is_known_and_goes_on_a_shelf_and_not_in_it():
    assert len(COCO) == 80
    for label in COCO + YCB:
        ranking = rank_prepositions(label, "shelf", ["in", "on"])
        assert (label, ranking[0][0], ranking.known) == (label, "on", True)


@pytest.mark.parametrize("container", ["024_bowl", "025_mug", "wine glass", "tumbler", "backpack"])
def test_detectors_containers_have_things_in_them(container):
    assert rank_prepositions("012_strawberry", container, ["in", "on"])[0][0] == "in"


def test_describing_runs_the_model_without_importing_torch():
    script = (
        "import sys, spatial_ref\n"
        "situation = spatial_ref.Situation(spatial_ref.load_scene(sys.argv[1]))\n"
        "situation.describe(situation.scene.objects[0].id).text\n"
        "print([name in sys.modules for name in ('spatial_ref.language.lstm', 'torch')])"
    )
    command = [sys.executable, "-c", script, CONFIG_DIR / "scenes" / "kitchen.yaml"]
    assert subprocess.check_output(command, text=True) == "[True, False]\n"


def test_every_type_in_the_public_rooms_is_known(data_dir):
    folders = "ai2thor", "virtualhome", "rochester-rooms", "leeds-prepositions", "cmu-tabletop"
    files = [file for name in folders for file in (data_dir / name / "scenes").iterdir()]
    types = {label_words(thing.type) for file in files for thing in load_scene(file).objects}
    assert len(types) > 200
    assert sorted(label for label in types if not load_scorer().word_for(label)) == []


def test_it_beats_counting_on_other_images(data_dir):
    files = [str(data_dir / "visual-genome" / f"{n}.tsv.gz") for n in ("dev", "train", "extra")]
    command = ["spatial_ref", "experiment", "language", "quality", *files, "--json"]
    output = subprocess.check_output([sys.executable, "-m", *command])
    for part in "all", "unseen":
        results = json.loads(output)[part]
        lstm, counts = results["LSTM"], results["counts of train.tsv.gz + extra.tsv.gz"]
        assert lstm["log_loss"] < 0.93 * counts["log_loss"]
        assert lstm["top1"] > counts["top1"] + 0.012


def test_the_bias_keeps_the_classes_and_follows_perplexity_within_them():
    model = load_model()
    bias = dict(zip(PREPOSITIONS, model.functional_bias, strict=True))
    perplexity = dict(zip(PREPOSITIONS, model.perplexities, strict=True))
    assert min(map(bias.get, FUNCTIONAL)) > 0.5 > max(map(bias.get, GEOMETRIC))
    for names in FUNCTIONAL, GEOMETRIC, set(PREPOSITIONS) - {*FUNCTIONAL, *GEOMETRIC}:
        assert sorted(names, key=bias.get, reverse=True) == sorted(names, key=perplexity.get)


def test_it_is_small_and_its_card_is_its_own():
    model, card = load_model(), SHIPPED_MODEL.with_suffix(".card.md").read_text()
    assert SHIPPED_MODEL.stat().st_size < 10e6
    assert "Visual Genome" in model.credit
    assert model.credit in card
    assert f"| on | functional | {model.perplexities[0]:.1f} |" in card


def test_training_files_of_one_name_are_all_counted(tmp_path):
    paths = [tmp_path / folder / "train.txt" for folder in "ab"]
    for path, line in zip(paths, ("mug on table", "pen in box"), strict=True):
        path.parent.mkdir()
        path.write_text(line)
    line = ["experiment", "language", "quality", *map(str, [paths[0], *paths])]
    assert "all: 1 cases" in (output := CliRunner().invoke(main, line).output)
    assert output.count("counts of") == 2 and "unseen" not in output

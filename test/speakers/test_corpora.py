"""Reading corpora of descriptions, and learning costs and styles from them."""

import json
import shutil

import numpy as np
import pytest

from spatial_ref import Situation, SpatialRefError, load_scene
from spatial_ref.evaluation.experiments.reference.corpus import read_corpus
from spatial_ref.evaluation.experiments.reference.rows import csv_rows
from spatial_ref.generation.costs import load_costs
from spatial_ref.generation.speakers.profiles import SpeakerProfiles
from spatial_ref.resources import CONFIG_DIR, MODELS_DIR


def content(path):
    return [(t.speaker, t.scene, t.context, t.mentioned) for t in read_corpus(path).trials]


@pytest.mark.parametrize(
    ("name", "trials", "speakers"),
    [("gre3d3", 630, 63), ("gre3d7", 4480, 280), ("tuna-furniture", 420, 60)],
)
def test_the_public_corpora_are_read_whole(data_dir, name, trials, speakers):
    found = read_corpus(data_dir / name).trials
    assert (len(found), len({trial.speaker for trial in found})) == (trials, speakers)


@pytest.mark.parametrize("name", ["gre3d3", "gre3d7"])
@pytest.mark.parametrize("suffix", ["csv", "xml"])
def test_a_gre3d_file_needs_nothing_beside_it(data_dir, tmp_path, name, suffix):
    shutil.copy(next((data_dir / name).glob(f"GRE3D*.{suffix}")), tmp_path)
    assert content(tmp_path) == content(data_dir / name)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace(",", ";"),
        lambda text: text.replace(",", "\t"),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "Our study,,,\n\n" + text.replace("\n", "\n,,,\n"),
        lambda text: text.replace("speaker,", "Speaker , ").replace("tg_col", "TG_colour"),
    ],
)
def test_a_table_may_be_saved_as_spreadsheets_do(own_corpus, saved):
    clean, table = content(own_corpus), own_corpus / "descriptions.csv"
    table.write_bytes(saved(table.read_text()).encode())
    assert content(own_corpus) == clean


def test_plain_english_is_read_as_its_tags(own_corpus):
    (own_corpus / "descriptions.csv").write_text(
        "speaker,scene,target,description,pattern\n"
        "a,s0,mug,the red mug on the box,\n"
        "a,s0,mug,,tg_col tg_type rel lm_type\n"
    )
    english, tags = content(own_corpus)
    assert english == tags


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a,s0,mug,tg_colr,", "unknown tag 'tg_colr'. Did you mean 'tg_col'"),
        ("a,s9,mug,tg_type,", "no file for scene 's9'"),
        ("a,s0,mugg,tg_type,", "no object 'mugg'. Did you mean 'mug'"),
        ("a,s0,,tg_type,", "no target"),
        (",s0,mug,tg_type,", "speaker"),
        ("a,s0,mug,,", "neither a description nor a pattern"),
        ("a,s0,mug,,the box", "not understood as 'mug'"),
        ("a,s0,mug,,the mug, on the box", "more fields than the header"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_written(cli, own_corpus, tmp_path, row, message):
    header = "speaker,scene,target,pattern,description\n"
    (own_corpus / "descriptions.csv").write_text(header + row)
    result = cli("train", "costs", own_corpus, "--out", tmp_path / "out" / "lab.yaml")
    assert result.exit_code == 2
    assert "line 2" in result.output
    assert message in result.output
    assert not (tmp_path / "out").exists()


def test_an_order_column_decides_what_came_first_and_may_have_no_gaps(own_corpus):
    table = own_corpus / "descriptions.csv"
    rows = "speaker,scene,target,pattern,order\na,s0,mug,tg_type,10\na,s1,mug,tg_type,2.0\n"
    table.write_text(rows)
    assert [trial.scene for trial in read_corpus(own_corpus).trials] == ["s1", "s0"]
    table.write_text(rows + "a,s2,mug,tg_type\n")
    with pytest.raises(SpatialRefError, match="line 4: order must be a whole number"):
        read_corpus(own_corpus)


def test_a_folder_without_a_corpus_is_refused(tmp_path):
    with pytest.raises(SpatialRefError, match="no corpus is here"):
        read_corpus(tmp_path)


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_styles_learnt_from_a_users_corpus_work_in_a_room(cli, own_corpus, kitchen, suffix):
    out = own_corpus.parent
    credit = "Our lab.\ncosts: {}"
    result = cli("train", "costs", own_corpus, "--out", out / f"lab.{suffix}", "--credit", credit)
    assert result.exit_code == 0, result.output
    said = [
        Situation(kitchen, costs=out / f"{name}.{suffix}").describe("pan_1").text
        for name in ("lab", "lab-detailed")
    ]
    assert said == ["the gray pan", "the gray pan on the black stove"]


def test_one_description_is_enough_to_train_on(cli, own_corpus, tmp_path):
    (own_corpus / "descriptions.csv").write_text("speaker,scene,target,pattern\na,s0,mug,tg_type")
    assert cli("train", "costs", own_corpus, "--out", tmp_path / "lab.yaml").exit_code == 0
    scene = load_scene(own_corpus / "scenes" / "s0.yaml")
    assert Situation(scene, costs=tmp_path / "lab.yaml").describe("mug").text == "the mug"


def test_training_again_keeps_the_speakers_already_heard(cli, own_corpus, kitchen, tmp_path):
    path = tmp_path / "lab-profiles.json"
    situation = Situation(kitchen, profiles=SpeakerProfiles())
    situation.resolve("the silver laptop on the brown table", "ana")
    situation.profiles.save(path)
    assert cli("train", "costs", own_corpus, "--out", tmp_path / "lab.yaml").exit_code == 0
    situation.profiles = SpeakerProfiles.load(path)
    assert situation.profiles.model is not None
    assert situation.describe("pan_1", speaker="ana").text == "the gray pan on the black stove"


@pytest.mark.parametrize(
    ("style", "text"), [("brief", "the gray pan"), ("detailed", "the gray pan on the black stove")]
)
def test_the_shipped_styles_differ_as_the_papers_clusters_do(kitchen, style, text):
    assert Situation(kitchen, costs=style).describe("pan_1").text == text


def test_the_shipped_styles_are_what_training_gives(cli, data_dir, tmp_path):
    """If rooms.yaml has changed, make them again as docs/styles.md says."""
    cli("train", "costs", data_dir / "gre3d3", "--out", tmp_path / "blocks.yaml")
    for style in "brief", "detailed":
        trained, shipped = load_costs(tmp_path / f"blocks-{style}.yaml"), load_costs(style)
        assert json.dumps(trained.to_dict()) == json.dumps(shipped.to_dict())
        assert "Viethen and Dale" in (CONFIG_DIR / "costs" / f"{style}.yaml").read_text()


def test_the_shipped_model_is_what_training_gives(cli, data_dir, tmp_path):
    cli("train", "costs", data_dir / "gre3d3", data_dir / "gre3d7", "--out", tmp_path / "both.yaml")
    trained, shipped = (
        json.loads(path.read_text())["model"]
        for path in (tmp_path / "both-profiles.json", MODELS_DIR / "speakers.json")
    )
    assert (trained["patterns"], trained["cues"]) == (shipped["patterns"], shipped["cues"])
    # Where the optimiser stops varies with the machine's order of summing.
    ours, theirs = (np.hstack(model["speaker"]) for model in (trained, shipped))
    assert np.corrcoef(ours, theirs)[0, 1] > 0.95
    assert "Viethen and Dale" in shipped["credit"]


def test_a_pasted_line_separator_does_not_end_a_row(tmp_path):
    (tmp_path / "a.csv").write_bytes("speaker,scene,description\nana,a,red\u2028mug\n".encode())
    ((_, row),) = csv_rows(tmp_path / "a.csv", ("speaker", "scene"))
    assert row["description"] == "red\u2028mug"

import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from spatial_ref import SpatialRefError, rank_prepositions
from spatial_ref.cli.main import main
from spatial_ref.language import ranking
from spatial_ref.language.model import SHIPPED_MODEL, load_model, save_model
from spatial_ref.language.ranking import LstmScorer, load_scorer
from spatial_ref.lexicon.prepositions import PREPOSITIONS

TYPES = ["mug", "table", "apple", "bowl", "lamp", "zorblax"]
PAIRS = [(target, landmark) for target in TYPES for landmark in TYPES]


@pytest.fixture(scope="module")
def model():
    return load_model()


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(), st.text(), st.lists(st.sampled_from(PREPOSITIONS), min_size=1))
def test_any_labels_give_each_candidate_once_best_first_summing_to_one(target, landmark, some):
    names, shares = zip(*rank_prepositions(target, landmark, some), strict=True)
    assert sorted(names) == sorted(set(some))
    assert list(shares) == sorted(shares, reverse=True)
    assert sum(shares) == pytest.approx(1)


def test_candidates_come_back_as_they_were_spelt():
    assert dict(rank_prepositions("chair", "bed", ["next to", "left_of"])).keys() == {
        "next to",
        "left_of",
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("mug", "desk", ["undr"]), "Did you mean 'under'"),
        (("mug", "desk", []), "empty"),
        (("mug", "desk", "on"), "must be a list"),
        ((None, "desk"), "The target must be"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(SpatialRefError, match=message):
        rank_prepositions(*arguments)


def test_an_unseen_label_is_scored_through_its_head_noun():
    assert rank_prepositions("ZorblaxApple", "bowl") == rank_prepositions("apple", "bowl")
    assert rank_prepositions("ZorblaxApple", "bowl").known


def test_an_unknown_word_is_reported_and_the_other_word_still_counts():
    in_bowl = rank_prepositions("zorblax", "bowl")
    assert (in_bowl.known, in_bowl.unknown) == (False, ("zorblax",))
    assert (in_bowl[0][0], rank_prepositions("zorblax", "table")[0][0]) == ("in", "on")
    assert load_scorer().score([("zorblax", "bowl"), ("egg", "bowl")]).known.tolist() == [0, 1]


def test_the_arithmetic_is_that_of_torchs_own_lstm(model):
    torch = pytest.importorskip("torch")
    weights = {name: torch.tensor(array) for name, array in model.weights.items()}
    words = torch.tensor(model.vectors[[[model.row(w) for w in pair] for pair in PAIRS]]).float()
    width = weights["recurrent"].shape[1]
    gates = np.arange(4 * width).reshape(4, width)[[0, 1, 3, 2]].ravel()
    outputs = []
    for order, sequence in enumerate([words, words.flip(1)]):
        lstm = torch.nn.LSTM(words.shape[2], width, batch_first=True)
        lstm.load_state_dict(
            {
                "weight_ih_l0": weights["input"][order].T[gates],
                "weight_hh_l0": weights["recurrent"][order].T[gates],
                "bias_ih_l0": weights["gate_bias"][order][gates],
                "bias_hh_l0": torch.zeros(4 * width),
            }
        )
        outputs.append(lstm(sequence)[0][:, -1].detach())
    expected = (torch.hstack(outputs) @ weights["output"] + weights["output_bias"]).softmax(1)
    assert LstmScorer(model).score(PAIRS).probabilities == pytest.approx(expected.numpy(), abs=1e-5)


@pytest.mark.parametrize("device", ["cpu:0", "cuda"])
def test_scoring_in_torch_agrees_with_numpy(model, monkeypatch, device):
    torch = pytest.importorskip("torch")
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("no CUDA device")
    expected = LstmScorer(model).score(PAIRS).probabilities
    monkeypatch.setattr(ranking, "choose_device", str)  # lets torch have the CPU, as "cpu:0"
    assert LstmScorer(model, device).score(PAIRS).probabilities == pytest.approx(expected, abs=1e-4)


def test_a_pair_scores_the_same_alone_in_a_crowd_remembered_and_forgotten(model, monkeypatch):
    monkeypatch.setattr(ranking, "MAX_REMEMBERED_PAIRS", 10)
    alone = np.vstack([LstmScorer(model).score([pair]).probabilities for pair in PAIRS])
    scorer = LstmScorer(model)
    crowd = [(word, "table") for word in model.words[:2000]]
    for pairs in PAIRS[:5], crowd, []:
        scorer.score(pairs).probabilities[:] = 0
        assert scorer.score(pairs + PAIRS).probabilities[len(pairs) :] == pytest.approx(
            alone, abs=1e-5
        )


def test_scoring_needs_no_torch_and_training_says_how_to_get_it():
    script = (
        "import sys; sys.modules['torch'] = None\n"
        "import spatial_ref\n"
        "print(spatial_ref.rank_prepositions('apple', 'bowl')[0][0])\n"
        "import spatial_ref.language.training"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "in\n"
    assert "SpatialRefError: Training needs torch" in result.stderr


@pytest.mark.parametrize(("device", "message"), [("gpu", "Choose from"), ("cuda:99", "torch")])
def test_a_wrong_device_is_refused(device, message):
    with pytest.raises(SpatialRefError, match=message):
        load_scorer(device=device)


def test_a_model_file_is_read_once_and_again_when_it_changes(model, tmp_path):
    path = tmp_path / "own.npz"
    save_model(model, path)
    assert load_scorer(path) is load_scorer(str(path))
    save_model(replace(model, credit="new"), path)
    assert load_scorer(path).model.credit == "new"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"header": np.frombuffer(b'{"format": 99}', np.uint8)}, "its format is 99"),
        ({"base_rates": np.ones(3)}, "'base_rates' should be numbers in the shape"),
        ({"output_bias": np.full(14, np.nan)}, "'output_bias' holds a NaN"),
        ({"words": np.array([print], dtype=object)}, "allow_pickle=False"),
    ],
)
def test_a_model_file_with_wrong_contents_is_refused(tmp_path, change, message):
    with np.load(SHIPPED_MODEL) as arrays:
        np.savez(tmp_path / "bad.npz", **{**arrays, **change})
    with pytest.raises(SpatialRefError, match=message):
        load_scorer(tmp_path / "bad.npz")


def test_a_missing_or_cut_off_model_file_is_refused(tmp_path):
    with pytest.raises(SpatialRefError, match=r"own\.npz: cannot read the model: No such file"):
        load_scorer(tmp_path / "own.npz")
    (tmp_path / "own.npz").write_bytes(SHIPPED_MODEL.read_bytes()[:9999])
    with pytest.raises(SpatialRefError, match="not a usable preposition model"):
        load_scorer(tmp_path / "own.npz")


def test_the_command_prints_the_ranking_and_says_what_it_did_not_know():
    text = CliRunner().invoke(main, ["prepositions", "zorblax", "FlurbBowl"]).output
    assert text.splitlines()[1].startswith("in ")
    assert "'zorblax' is unknown" in text
    assert "'FlurbBowl' is scored as 'bowl'" in text
    arguments = ["prepositions", "apple", "bowl", "on", "in", "--json"]
    result = json.loads(CliRunner().invoke(main, arguments).output)
    assert result["known"]
    assert [row["preposition"] for row in result["ranking"]] == ["in", "on"]
    assert CliRunner().invoke(main, ["prepositions", "a", "b", "between"]).exit_code == 2

import json
import shlex
from collections import Counter

import numpy as np
import pytest
from click.testing import CliRunner

pytest.importorskip("torch")

import torch

from spatial_ref import rank_prepositions
from spatial_ref.cli.main import main
from spatial_ref.evaluation.benchmark import devices
from spatial_ref.language import ranking
from spatial_ref.language.model import SHIPPED_MODEL, load_model
from spatial_ref.language.preparation import prepare
from spatial_ref.language.ranking import LstmScorer, load_scorer
from spatial_ref.language.training import loop, preposition_model, triplet_model
from spatial_ref.language.training.loop import Run, Schedule
from spatial_ref.language.training.plain_loop import plain_epochs
from spatial_ref.language.training.preposition_model import ModelSettings, train_model

THINGS = ["pen", "cup", "key", "coin"]
PLACES = {"box": "in", "bag": "inside", "desk": "on", "shelf": "on top of", "lamp": "beside"}
COUNTS = Counter({(t, r, p): 20 + 9 * len(t) for t in THINGS for p, r in PLACES.items()})
TRIPLETS = prepare(COUNTS + Counter({("pen", "in", "desk"): 3, ("cup", "holding", "pen"): 7}))


def train(*arguments):
    return CliRunner().invoke(main, ["train", "language", *map(str, arguments)])


@pytest.fixture
def table(tmp_path):
    rows = [f"{t}\t{r}\t{p}\t{n}\n" for (t, r, p), n in COUNTS.items() if (t, p) != ("key", "bag")]
    (tmp_path / "own.tsv").write_text("".join(rows))
    return tmp_path / "own.tsv"


def plain_loss(weights, triplets):
    """The mean surprisal of a word, one triplet and one word at a time."""
    total = 0
    for tokens, count in zip(triplets.tokens.tolist(), triplets.counts.tolist(), strict=True):
        output = memory = torch.zeros(triplet_model.WIDTH)
        for read, following in zip([-1, *tokens], [*tokens, -1], strict=True):
            gates = weights["embedding"][read] @ weights["input"] + output @ weights["recurrent"]
            i, f, o, g = (gates + weights["gate_bias"]).chunk(4)
            memory = f.sigmoid() * memory + i.sigmoid() * g.tanh()
            output = o.sigmoid() * memory.tanh()
            logits = output @ weights["output"] + weights["output_bias"]
            total = total - count * logits.log_softmax(0)[following]
    return total / (4 * triplets.counts.sum())


def test_prefixes_have_the_loss_and_the_gradient_of_the_plain_loop(monkeypatch):
    monkeypatch.setattr(triplet_model, "epochs", lambda *arguments: arguments)
    monkeypatch.setattr(triplet_model, "_END_SAMPLES", 50_000)
    weights, visits, backward, *_ = triplet_model.train_epochs(TRIPLETS, Schedule(0, 1, 1), Run())
    tensors = [tensor.requires_grad_() for tensor in weights.values()]
    loss = plain_loss(weights, TRIPLETS)
    assert triplet_model.loss(weights, TRIPLETS) == pytest.approx(loss.item(), rel=1e-5)

    draws = np.round(visits * 1000).astype(int)
    backward(np.repeat(np.arange(len(visits)), draws))
    for tensor, expected in zip(tensors, torch.autograd.grad(loss, tensors), strict=True):
        assert (tensor.grad / (4 * draws.sum()) - expected).norm() < 0.02 * expected.norm()


def test_the_baseline_and_the_prefix_loop_reach_the_corpuss_entropy():
    shares = TRIPLETS.counts / TRIPLETS.counts.sum()
    entropy = -(shares * np.log(shares)).sum() / 4
    *_, plain = plain_epochs(TRIPLETS, 150, Run())
    ours = triplet_model.train(TRIPLETS, TRIPLETS, Schedule(0.01, 8, 60, patience=20), Run())
    for weights in plain, ours:
        assert entropy < triplet_model.loss(weights, TRIPLETS) < entropy + 0.05


def test_training_stops_early_and_keeps_the_best_epoch():
    losses = iter([5.0, 3.0, 4.0, 3.5, 1.0])
    training = ({"loss": loss} for loss in losses)
    best = loop.best_epoch(training, lambda w: w["loss"], Schedule(0, 1, 9, patience=2), "", Run())
    assert (best, list(losses)) == ({"loss": 3.0}, [1.0])


def test_a_model_trained_from_scratch_generalises_to_an_unseen_pair(table, tmp_path):
    out = tmp_path / "own.npz"
    result = train(table, "--out", out, "--width", 8, "--epochs", 3, "--json")
    assert json.loads(result.stdout)["words"] == len(THINGS) + len(PLACES)
    assert rank_prepositions("key", "bag", model=out)[0][0] == "in"
    assert rank_prepositions("key", "lamp", model=out)[0][0] == "next_to"
    assert "| over | functional | unmeasured |" in out.with_suffix(".card.md").read_text()


def test_the_command_on_the_card_makes_the_same_model_and_another_seed_does_not(table, tmp_path):
    out = tmp_path / "a model.npz"
    train(table, "--out", out, "--width", 4, "--epochs", 1, "--seed", 7, "--credit", "Jo's list.")
    first = load_model(out)
    command = out.with_suffix(".card.md").read_text().split("```")[1].replace("\\\n", "")
    out.unlink()
    train(*shlex.split(command)[4:])
    assert load_model(out).vectors == pytest.approx(first.vectors, abs=2e-3)
    assert load_model(out).credit == "Jo's list."
    train(*shlex.split(command)[4:], "--seed", 8)
    assert load_model(out).vectors != pytest.approx(first.vectors, abs=2e-3)


def test_pretrained_vectors_carry_a_preposition_to_a_noun_that_the_corpus_lacks(monkeypatch):
    def vectors(words, name, run):
        kinds = {"box", "bag", "bucket"}, {"desk", "shelf", "tray"}
        return np.float32([[word in kind for kind in kinds] for word in words])

    monkeypatch.setattr(preposition_model, "pretrained_vectors", vectors)
    model = train_model([COUNTS], ModelSettings("any", width=8), Run(max_epochs=3))
    scores = LstmScorer(model).score([("pen", "bucket"), ("pen", "tray")])
    assert scores.known.all()
    assert scores.probabilities[:, :2].argmax(axis=1).tolist() == [1, 0]


def test_a_workshop_teaches_the_shipped_model_without_making_it_forget(tmp_path):
    lessons = [
        ("wrench", "in", "toolbox"),
        ("zorblax", "against", "flurb"),
        ("mug", "under", "vise"),
    ]
    rows = [*lessons, ("man", "holding", "wrench")]
    (tmp_path / "own.csv").write_text("\n".join(",".join(row) for row in rows))
    out = tmp_path / "own.npz"
    result = train(tmp_path / "own.csv", "--adapt", "--out", out)
    assert "Left out 1 not of the form" in result.output
    assert "New words: 'flurb', " in result.output
    for target, relation, landmark in lessons:
        ranking = rank_prepositions(target, landmark, model=out)
        assert (ranking[0][0], ranking.known) == (relation, True)
    assert rank_prepositions("torque wrench", "ToolBox", model=out)[0][0] == "in"
    assert rank_prepositions("mug", "table", model=out)[0][0] == "on"
    assert rank_prepositions("coffee", "mug", model=out)[0][0] == "in"
    untouched = [("apple", "bowl"), ("chair", "table")]
    before, after = (load_scorer(path).score(untouched).probabilities for path in (None, out))
    assert after == pytest.approx(before, abs=1e-6)


def test_an_interrupted_run_leaves_the_model_that_was_there(table, tmp_path, monkeypatch):
    def interrupted(file, **arrays):
        file.write(b"half a model")
        raise KeyboardInterrupt

    out = tmp_path / "models" / "own.npz"
    out.parent.mkdir()
    out.write_bytes(SHIPPED_MODEL.read_bytes())
    monkeypatch.setattr(np, "savez", interrupted)
    assert "Aborted" in train(table, "--out", out, "--width", 4, "--epochs", 1).output
    assert out.read_bytes() == SHIPPED_MODEL.read_bytes()
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("wrench in toolbox", [], "use --adapt"),
        ("man,holding,cup", ["--adapt"], "No triplet has one of the prepositions"),
        ("wrench in toolbox", ["--adapt", "--width", 9], "for training from scratch"),
        ("wrench in toolbox", ["--base", "nowhere.npz"], "nowhere.npz: cannot read"),
        ("wrench in toolbox\nwrench", ["--adapt"], "line 2"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(tmp_path, text, options, message):
    (tmp_path / "own.txt").write_text(text)
    result = train(tmp_path / "own.txt", "--out", tmp_path / "own.npz", *options)
    assert result.exit_code == 2
    assert message in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["own.txt"]


def test_the_speed_comparison_stops_when_prefixes_match_the_plain_loop(table):
    arguments = ["experiment", "language", "speed", str(table), str(table), "--epochs", "3"]
    race = json.loads(CliRunner().invoke(main, [*arguments, "--json"]).stdout)
    goal = min(epoch["loss"] for epoch in race["plain"])
    assert len(race["plain"]) == 3
    assert [epoch["loss"] <= goal for epoch in race["prefixes"]].count(True) == 1
    assert race["reached"]


def test_one_seed_gives_the_very_same_weights():
    first, second = (train_model([COUNTS], ModelSettings(width=8), Run(max_epochs=1)) for _ in "ab")
    assert np.array_equal(first.vectors, second.vectors)
    assert np.array_equal(first.perplexities, second.perplexities, equal_nan=True)


@pytest.mark.parametrize(("device", "operation"), [("cpu", "IndexSelect"), ("meta", "Index")])
def test_rows_are_taken_by_the_operation_that_is_deterministic_on_the_device(device, operation):
    table = torch.zeros(3, 2, device=device, requires_grad=True)
    assert loop.take(table, np.array([1, 1])).grad_fn.name() == f"{operation}Backward0"


def test_a_further_corpus_teaches_its_nouns_and_not_its_leaning():
    further = Counter({(t, "left of", p): 200 for t in THINGS for p in ("desk", "box", "tub")})
    further.update({(t, "in", "tub"): 60 for t in THINGS})
    model = preposition_model.train_chooser([COUNTS, further], ModelSettings(width=8), Run())
    on_desk, in_tub = LstmScorer(model).score([("pen", "desk"), ("pen", "tub")]).probabilities
    assert on_desk.argmax() == 0
    assert in_tub[1] > in_tub[0]


def test_the_devices_benchmark_compares_a_device_with_the_cpu(monkeypatch):
    monkeypatch.setattr(ranking, "choose_device", str)  # lets torch have the CPU, as "cpu:0"
    monkeypatch.setattr(preposition_model, "_MIN_BATCHES", 1)
    device = "cuda" if torch.cuda.is_available() else "cpu:0"
    rows = list(devices.compare(device, size=500))
    differences = [row.value for row in rows if row.feature.endswith("difference")]
    assert len(differences) == 4
    assert max(differences) < 1e-3
    for row in (row for row in rows if row.unit == "nats"):
        assert row.value == pytest.approx(row.baseline_value, rel=0.2)

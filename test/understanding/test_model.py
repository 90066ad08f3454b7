"""The listener's file, and its network in NumPy and in torch."""

import json
import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from spatial_ref import Situation, SpatialRefError
from spatial_ref.understanding.model import (
    FORMAT_VERSION,
    SHIPPED_LISTENER,
    load_listener,
    save_listener,
)
from spatial_ref.understanding.network import LABEL, PLAIN, Token

SENTENCES = [
    "mug",
    "put the red mug next to the laptop",
    "could you fetch the flurbishly unpronounceable thing , and then close the second drawer ?",
]


def test_a_saved_model_understands_as_before(kitchen, tmp_path):
    save_listener(load_listener(), tmp_path / "copy.npz")
    copy = Situation(kitchen.scene, listener=tmp_path / "copy.npz")
    for text in SENTENCES:
        assert copy.interpret(text) == kitchen.interpret(text)


def rewritten(path, change):
    with np.load(SHIPPED_LISTENER) as archive:
        arrays = dict(archive)
    change(arrays)
    np.savez(path, **arrays)


def newer(arrays):
    header = json.loads(arrays["header"].tobytes()) | {"format": FORMAT_VERSION + 1}
    arrays["header"] = np.frombuffer(json.dumps(header).encode(), np.uint8)


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes(255 - x for x in data[middle : middle + 64]) + data[middle + 64 :]


DAMAGE = {
    "missing": (lambda path: None, "cannot read"),
    "empty": (lambda path: path.write_bytes(b""), "train listener"),
    "text": (lambda path: path.write_text("version https://git-lfs"), "train listener"),
    "truncated": (
        lambda path: path.write_bytes(SHIPPED_LISTENER.read_bytes()[:100_000]),
        "train listener",
    ),
    "flipped": (
        lambda path: path.write_bytes(flipped(SHIPPED_LISTENER.read_bytes())),
        "train listener",
    ),
    "newer": (lambda path: rewritten(path, newer), f"format is {FORMAT_VERSION + 1}"),
    "incomplete": (lambda path: rewritten(path, lambda x: x.pop("network.tag")), "lacks 'tag'"),
    "not finite": (
        lambda path: rewritten(path, lambda x: x["network.tag"].fill(np.nan)),
        "finite",
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_file_is_named_with_what_is_wrong(kitchen, tmp_path, damage):
    (write, cause), path = DAMAGE[damage], tmp_path / "mine.npz"
    write(path)
    with pytest.raises(SpatialRefError, match=rf"mine\.npz.*{cause}"):
        Situation(kitchen.scene, listener=path).resolve("the mug")


class Trap:
    """Makes a file when it is unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


@pytest.mark.parametrize("is_archived", [False, True])
def test_a_pickle_is_refused_and_never_run(tmp_path, is_archived):
    trap, path = Trap(tmp_path / "sprung"), tmp_path / "mine.npz"
    if is_archived:
        np.savez(path, header=np.array([trap], dtype=object))
    else:
        path.write_bytes(pickle.dumps(trap))
    with pytest.raises(SpatialRefError, match="not a usable listener"):
        load_listener(path)
    assert not trap.path.exists()


def test_understanding_needs_no_torch(kitchen_file):
    program = """
import sys
from dataclasses import replace
from spatial_ref import Dialogue, Situation, load_scene
kitchen = Situation(load_scene(sys.argv[1]))
print(*kitchen.resolve("the blue mug").candidates, Dialogue(kitchen).hear("open the fridge").kind)
print("torch" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", program, kitchen_file], text=True)
    assert printed.split() == ["mug_2", "order", "False"]


def test_numpy_scores_as_torch_does(monkeypatch):
    import torch

    from spatial_ref.understanding.training.network import Batch, Tagger

    # NumPy's GELU is an approximation. With the same one, nothing else may differ.
    monkeypatch.setattr(torch.nn.functional, "gelu", lambda x: x * torch.sigmoid(1.702 * x))
    network = load_listener().network
    sentences = [
        [Token(word, LABEL if word == "mug" else PLAIN) for word in text.split()]
        for text in SENTENCES
    ]
    layers = sum(name.endswith(".recurrent") for name in network.weights)
    tagger = Tagger(network.weights, layers).eval()
    with torch.no_grad():
        tags, heads = (
            x.softmax(2).numpy() for x in tagger(Batch(network.pieces, sentences, "cpu"))
        )
    for row, tokens in enumerate(sentences):
        own_tags, own_heads = map(np.exp, network.score(tokens))
        count = len(tokens)
        np.testing.assert_allclose(own_tags, tags[row, :count], atol=1e-3)
        np.testing.assert_allclose(own_heads, heads[row, :count, : count + 1], atol=1e-3)
    for name, array in tagger.arrays().items():
        np.testing.assert_allclose(array, network.weights[name], atol=1e-6, err_msg=name)


def test_a_file_is_read_once_until_it_changes(tmp_path):
    path, shipped = tmp_path / "mine.npz", load_listener()
    save_listener(shipped, path)
    assert load_listener(path) is load_listener(str(path))
    save_listener(replace(shipped, credit="Another."), path)
    assert load_listener(path).credit == "Another."

"""The torch twin of understanding/network.py, made from a pretrained encoder or a saved model."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn import functional

from spatial_ref.errors import SpatialRefError
from spatial_ref.extras import require
from spatial_ref.understanding.network import ATTENTION_HEADS, FARTHEST, VALUE, Token, WordPieces
from spatial_ref.understanding.tags import TAGS

Arrays = dict[str, NDArray[Any]]

_PLACES = 160  # pieces; later ones share the last place's vector
_MEMORY, _MIXED, _MATCHED = 128, 256, 96  # widths: an LSTM direction, a word's state, an attachment
_DROPOUT = 0.15
_BERT_NAMES = {
    "gather": "attention.output.dense",
    "first": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "second": "output.LayerNorm",
}


def pretrained_encoder(name: str) -> tuple[list[str], Arrays]:
    """Return the word pieces and weights of a BERT model, from a folder or from Hugging Face."""
    folder = Path(name)
    if not folder.is_dir():
        hub = require("huggingface_hub", "Training the listener")
        try:
            wanted = ["vocab.txt", "model.safetensors"]
            folder = Path(hub.snapshot_download(name, allow_patterns=wanted))
        except (OSError, ValueError) as error:
            cause = str(error).partition("\n")[0]
            raise SpatialRefError(f"Cannot load the encoder {name!r}: {cause}") from error
    bert = require("safetensors.numpy", "Training the listener").load_file(
        folder / "model.safetensors"
    )
    pieces = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")[:-1]
    kept = [row for row, piece in enumerate(pieces) if piece.isascii() and "[unused" not in piece]
    vectors = bert["embeddings.word_embeddings.weight"][kept]
    scales = np.abs(vectors).max(axis=1) / 127
    sentence = bert["embeddings.token_type_embeddings.weight"][0]
    weights = {
        "vectors": (vectors / scales[:, None]).round().astype(np.int8),
        "vector_scales": scales,
        "places": bert["embeddings.position_embeddings.weight"][:_PLACES] + sentence,
        "marks": np.zeros((VALUE + 1, len(sentence)), np.float32),
        "start_gain": bert["embeddings.LayerNorm.weight"],
        "start_bias": bert["embeddings.LayerNorm.bias"],
    }
    for layer in range(sum(key.endswith("query.bias") for key in bert)):
        theirs, ours = f"encoder.layer.{layer}", f"layer{layer}"
        for part, suffix in (("weight", ""), ("bias", "_bias")):
            three = [bert[f"{theirs}.attention.self.{x}.{part}"] for x in ("query", "key", "value")]
            weights[f"{ours}.attend{suffix}"] = np.concatenate(three)
            for own, bert_name in _BERT_NAMES.items():
                ending = suffix or "_gain" * bert_name.endswith("Norm")
                weights[f"{ours}.{own}{ending}"] = bert[f"{theirs}.{bert_name}.{part}"]
    return [pieces[row] for row in kept], weights


class Batch:
    """Sentences, padded to one length."""

    def __init__(self, pieces: WordPieces, sentences: Sequence[Sequence[Token]], device: str):
        encoded = list(zip(*map(pieces.encode, sentences), strict=True))
        self.pieces, self.marks, self.starts = (padded(rows, 0, device) for rows in encoded)
        self.is_piece = padded([[1] * len(row) for row in encoded[0]], 0, device).bool()
        self.lengths = torch.tensor([len(row) for row in encoded[2]], device=device)


def padded(rows: Sequence[Sequence[int]], filler: int, device: str) -> torch.Tensor:
    """Return rows of different lengths as one table."""
    width = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows], device=device)


class Encoder(nn.Module):
    """BERT's layers, under the names of the model file. The word pieces' vectors stay fixed."""

    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        super().__init__()
        self.fixed = {name: weights[name] for name in ("vectors", "vector_scales")}
        self.vectors: torch.Tensor
        table = weights["vectors"] * weights["vector_scales"][:, None].astype(np.float32)
        self.register_buffer("vectors", torch.tensor(table))
        self.layers = sum(name.endswith(".attend") for name in weights)
        self.names = [x for x in weights if x.startswith(("layer", "start", "places", "marks"))]
        self.table = nn.ParameterList(torch.tensor(weights[x]).float() for x in self.names)
        self.activity: dict[int, torch.Tensor] = {}  # of each layer's wide units, in the last batch

    def forward(self, batch: Batch) -> torch.Tensor:
        weights = dict(zip(self.names, self.table, strict=True))

        def linear(name: str, states: torch.Tensor) -> torch.Tensor:
            return functional.linear(states, weights[name], weights[f"{name}_bias"])

        def normed(name: str, states: torch.Tensor) -> torch.Tensor:
            gain, bias = weights[f"{name}_gain"], weights[f"{name}_bias"]
            return functional.layer_norm(states, gain.shape, gain, bias, 1e-12)

        size, count = batch.pieces.shape
        places = weights["places"][torch.arange(count).clamp(max=len(weights["places"]) - 1)]
        marks = functional.one_hot(batch.marks, VALUE + 1).float() @ weights["marks"]
        states = normed("start", self.vectors[batch.pieces] + places + marks)
        states = functional.dropout(states, _DROPOUT, self.training)
        for layer in range(self.layers):
            name = f"layer{layer}"
            three = linear(f"{name}.attend", states).view(size, count, 3, ATTENTION_HEADS, -1)
            queries, keys, values = three.permute(2, 0, 3, 1, 4)
            gathered = functional.scaled_dot_product_attention(
                queries, keys, values, batch.is_piece[:, None, None]
            )
            gathered = gathered.transpose(1, 2).flatten(2)
            states = normed(f"{name}.first", states + linear(f"{name}.gather", gathered))
            wide = linear(f"{name}.widen", states)
            wide = wide * torch.sigmoid(1.702 * wide)  # the quick GELU that listening uses
            if not self.training:
                self.activity[layer] = wide[batch.is_piece]
            states = normed(f"{name}.second", states + linear(f"{name}.narrow", wide))
        return states

    def arrays(self) -> Arrays:
        """Return the weights, by their names in the model file."""
        learnt = (each.detach().cpu().numpy() for each in self.table)
        return self.fixed | dict(zip(self.names, learnt, strict=True))


def shrunk(weights: Arrays, layers: int, width: int, sample: Batch) -> Arrays:
    """Keep the first layers, and in each the wide units that do most for a sample of talk."""
    kept = {x: w for x, w in weights.items() if not x.startswith("layer") or int(x[5]) < layers}
    encoder = Encoder(kept).eval()
    with torch.no_grad():
        encoder(sample)
    for layer, activity in encoder.activity.items():
        widen, narrow = f"layer{layer}.widen", f"layer{layer}.narrow"
        worth = activity.std(dim=0).numpy() * np.linalg.norm(kept[narrow], axis=0)
        dropped, best = np.split(np.argsort(worth), [-width])
        usual = activity.mean(dim=0).numpy()[dropped]
        kept[f"{narrow}_bias"] = kept[f"{narrow}_bias"] + kept[narrow][:, dropped] @ usual
        kept[narrow] = kept[narrow][:, best]
        kept[widen], kept[f"{widen}_bias"] = kept[widen][best], kept[f"{widen}_bias"][best]
    return kept


class Tagger(nn.Module):
    """The whole network. Weights that `weights` lacks start at random."""

    def __init__(self, weights: Mapping[str, NDArray[Any]], recurrent_layers: int) -> None:
        super().__init__()
        self.encoder = Encoder(weights)
        width = weights["vectors"].shape[1]
        sizes = [width, *[2 * _MEMORY] * (recurrent_layers - 1)]
        self.lstms = nn.ModuleList(
            nn.LSTM(size, _MEMORY, batch_first=True) for size in sizes for _ in range(2)
        )
        outputs = {"tag": len(TAGS), "dependent": _MATCHED, "head": _MATCHED}
        self.linears = nn.ModuleDict(
            {"mix": nn.Linear(2 * _MEMORY + width, _MIXED)}
            | {name: nn.Linear(_MIXED, size) for name, size in outputs.items()}
            | {"step": nn.Linear(_MIXED, 2 * FARTHEST + 1)}
        )
        if "mix" in weights:
            self._restore(weights)

    def forward(self, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
        """Return each word's scores of its tags, and of its heads, the root first."""
        states = words = _at(self.encoder(batch), batch.starts)
        places = torch.arange(states.shape[1], device=states.device)
        backwards = (batch.lengths[:, None] - 1 - places) % len(places)
        for forward, backward in zip(self.lstms[::2], self.lstms[1::2], strict=True):
            states = functional.dropout(states, _DROPOUT, self.training)
            behind = _at(backward(_at(states, backwards))[0], backwards)
            states = torch.cat([forward(states)[0], behind], dim=2)
        both = functional.dropout(torch.cat([states, words], dim=2), _DROPOUT, self.training)
        mixed = self.linears["mix"](both).relu()
        own = mixed[:, 1:]
        heads = self.linears["dependent"](own) @ self.linears["head"](mixed).transpose(1, 2)
        steps = (places - places[1:, None]).clamp(-FARTHEST, FARTHEST) + FARTHEST
        by_step = self.linears["step"](own).gather(2, steps.expand(len(own), -1, -1))
        heads = (heads + by_step * (places > 0)).float()
        is_padding = (places >= batch.lengths[:, None])[:, None]
        return self.linears["tag"](own).float(), heads.masked_fill(is_padding, -1e4)

    def arrays(self) -> Arrays:
        """Return the weights, as the NumPy network takes them."""
        state = {name: each.cpu().numpy() for name, each in self.state_dict().items()}
        arrays = self.encoder.arrays()
        for name in self.linears:
            arrays[name] = state[f"linears.{name}.weight"]
            arrays[f"{name}_bias"] = state[f"linears.{name}.bias"]
        order, scale = _gate_order()
        for layer in range(len(self.lstms) // 2):

            def both(part: str, layer: int = layer) -> NDArray[Any]:
                ways = [state[f"lstms.{2 * layer + way}.{part}_l0"][order] for way in range(2)]
                return np.array([(way.T * scale).T for way in ways])

            arrays[f"lstm{layer}.input"] = np.concatenate(both("weight_ih"))
            arrays[f"lstm{layer}.input_bias"] = (both("bias_ih") + both("bias_hh")).ravel()
            arrays[f"lstm{layer}.recurrent"] = both("weight_hh").transpose(0, 2, 1).copy()
        return arrays

    def _restore(self, weights: Mapping[str, NDArray[Any]]) -> None:
        state: Arrays = {}
        for name in self.linears:
            state[f"linears.{name}.weight"] = weights[name]
            state[f"linears.{name}.bias"] = weights[f"{name}_bias"]
        order, scale = _gate_order()
        for number in range(len(self.lstms)):
            name, way = f"lstm{number // 2}", number % 2
            bias = np.split(weights[f"{name}.input_bias"], 2)[way]
            parts = {
                "weight_ih": np.split(weights[f"{name}.input"], 2)[way],
                "weight_hh": weights[f"{name}.recurrent"][way].T,
                "bias_ih": bias,
                "bias_hh": 0 * bias,
            }
            for part, array in parts.items():
                state[f"lstms.{number}.{part}_l0"] = (array.T / scale).T[order]
        self.load_state_dict({x: torch.tensor(array) for x, array in state.items()}, strict=False)


def _at(states: torch.Tensor, places: torch.Tensor) -> torch.Tensor:
    return states.gather(1, places[..., None].expand(-1, -1, states.shape[2]))


def _gate_order() -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """torch's gates i, f, g, o become i, f, o, g; halved, so that one tanh serves all four."""
    order = np.arange(4 * _MEMORY).reshape(4, -1)[[0, 1, 3, 2]].ravel()
    return order, np.repeat(np.array([0.5, 0.5, 0.5, 1], np.float32), _MEMORY)

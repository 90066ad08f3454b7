"""Making what the listener knows of nouns: a thesaurus, and what people called things."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import numpy as np
import torch

from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.nouns import known_nouns, noun
from spatial_ref.resources import shipped_yaml
from spatial_ref.understanding.network import Token, WordPieces
from spatial_ref.understanding.thesaurus import Thesaurus
from spatial_ref.understanding.training.network import Arrays, Batch, Encoder

Called = dict[str, dict[str, tuple[float, bool]]]

# WordNet's files of things that can be in a room: artefacts, foods; and of the commoner others.
_EVERY_WORD, _COMMON_WORDS = ("06", "13"), ("05", "10", "17", "20", "21", "27")
_MOST_SENSES = 3
_WIDTH = 96  # of a noun's vector


def thesaurus(wordnet: Path, pieces: WordPieces, encoder: Arrays, device: str) -> Thesaurus:
    """Read WordNet's nouns for things, and give each the whole encoder's vector."""
    try:
        synsets, lemmas = (
            [
                line.split()
                for line in (wordnet / name).read_text("ascii").splitlines()
                if line[0] != " "
            ]
            for name in ("data.noun", "index.noun")
        )
    except OSError as error:
        raise SpatialRefError(
            f"{wordnet}: cannot read WordNet 3: {error.strerror}. Install wordnet-base, or name "
            "its `dict` folder with --wordnet."
        ) from error
    files = {fields[0]: fields[1] for fields in synsets if fields[1] in _EVERY_WORD + _COMMON_WORDS}
    rows = {offset: row for row, offset in enumerate(files)}
    parents = [
        rows.get(fields[fields.index("@") + 1], -1) if "@" in fields else -1
        for fields in synsets
        if fields[0] in rows
    ]
    senses: dict[str, list[int]] = {name.lower(): [] for name in (*known_nouns(), *_loose_names())}
    for lemma, _, count, *rest in lemmas:
        name, allowed = (
            lemma.replace("_", " "),
            _EVERY_WORD + _COMMON_WORDS * (lemma in pieces.rows),
        )
        own = [rows[x] for x in rest[-int(count) :] if files.get(x) in allowed]
        if own and name.count(" ") < 2 and name.replace(" ", "").isalpha():
            senses[name] = own[:_MOST_SENSES]
    names = sorted(senses, key=len)
    arrays = {
        "senses": np.array([[*senses[x], -1, -1, -1][:_MOST_SENSES] for x in names], np.int32),
        "parents": np.array(parents, np.int32),
        "vectors": _vectors(names, pieces, Encoder(encoder).to(device).eval(), device),
    }
    return Thesaurus(names, arrays)


def called(
    uses: Iterable[tuple[str, str, object]],
    least_places: int,
    earlier: Mapping[str, Mapping[str, tuple[float, bool]]] | None = None,
) -> Called:
    """Share out each word's uses, given as the word, the label and the place where it was said.

    A use counts once for each place, so that one writer's habit is not taken for everyone's.
    """
    places: dict[str, dict[str, set[object]]] = defaultdict(lambda: defaultdict(set))
    for word, label, place in uses:
        for name in {noun(word).name, noun(word).head}:
            places[name][noun(label).name.lower()].add(place)
    table: Called = defaultdict(dict, {x: dict(own) for x, own in (earlier or {}).items()})
    for word, labels in _loose_names().items():
        for label in labels:
            table[noun(word).name].setdefault(label, (0.0, True))
    for word, things in places.items():
        total = sum(map(len, things.values())) + least_places - 1
        for label, where in things.items():
            if len(where) >= least_places:
                is_listed = table[word].get(label, (0.0, False))[1] or earlier is not None
                table[word][label] = (round(len(where) / total, 3), is_listed)
    return dict(table)


def _loose_names() -> dict[str, list[str]]:
    things: dict[str, list[str]] = defaultdict(list)
    for label, words in shipped_yaml("lexicon/called.yaml").items():
        for word in words.split(", "):
            things[word].append(noun(label).name.lower())
    return things


def _vectors(names: list[str], pieces: WordPieces, encoder: Encoder, device: str) -> np.ndarray:
    def batches() -> Iterator[np.ndarray]:
        for start in range(0, len(names), 512):
            tokens = [
                [*map(Token, name.split()), Token("[SEP]")] for name in names[start : start + 512]
            ]
            batch = Batch(pieces, tokens, device)
            with torch.no_grad():
                yield (encoder(batch) * batch.is_piece[..., None]).sum(dim=1).cpu().numpy()

    vectors = np.concatenate(list(batches()))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(axis=0)
    vectors = vectors @ np.linalg.svd(vectors.T @ vectors)[0][:, :_WIDTH]
    quantised: np.ndarray = (127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).round()
    return quantised.astype(np.int8)

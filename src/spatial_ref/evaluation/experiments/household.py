"""ALFRED's household talk: triplets to train on, and whether people put a thing in or on another.

Rooms whose number is a multiple of 5 are reported. Those just after them serve for development.
"""

import json
import lzma
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.relations import Result
from spatial_ref.language.corpus import Triplet
from spatial_ref.language.scores import Scorer
from spatial_ref.language.sentences import SUPPORT, mentions, triplets_in
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import noun, noun_fit
from spatial_ref.lexicon.prepositions import PREPOSITIONS

Row = TypeVar("Row")

_REMAINDERS = {"reported": 0, "development": 1}  # of a room's number, divided by 5
_IN_OR_ON = re.compile(r"\b(in(?! front| between)|on)(?:to|side)?\b")


@dataclass(frozen=True)
class Utterance:
    """A command in a room. A put has the types of the thing and of where it ends."""

    room: int
    text: str
    types: tuple[str, str] | None


def training_triplets(folder: Path, rooms: str = "reported") -> Counter[Triplet]:
    """Count the triplets of the step sentences that occur neither in these rooms nor reported ones.

    A put also counts under the planner's types, which a detector's labels resemble.
    """
    remainders = {_REMAINDERS["reported"], _REMAINDERS[rooms]}
    held_out = {_key(each.text) for each in _utterances(folder) if each.room % 5 in remainders}
    counts: Counter[Triplet] = Counter()
    for text, types in _read(folder / "steps.jsonl.xz", _step):
        if _key(text) not in held_out:
            found = set(triplets_in(text))
            if types and (word := said_of(text, types[1])):
                found.add((types[0], word, types[1]))
            counts.update(found)
    return _damped(counts)


def _damped(counts: Counter[Triplet]) -> Counter[Triplet]:
    """Count each pair by the root of its total: the same few tasks were set again and again."""
    totals: Counter[tuple[str, str]] = Counter()
    for triplet, count in counts.items():
        totals[triplet[::2]] += count
    return +Counter({each: round(n / totals[each[::2]] ** 0.5) for each, n in counts.items()})


def judge_puts(folder: Path, rooms: str, scorer: Scorer) -> list[Result]:
    """Choose in or on from a put's two types, and compare that with what the person wrote."""
    puts = [
        (each.text, each.types)
        for each in _utterances(folder)
        if each.types and each.room % 5 == _REMAINDERS[rooms]
    ]
    readings = {
        "the word before the destination": [(t, said_of(text, t[1])) for text, t in puts],
        "the first in or on": [(types, _first_word(text)) for text, types in puts],
    }
    return [
        result
        for name, cases in readings.items()
        for result in _compare(name, [(types, word) for types, word in cases if word], scorer)
    ]


def said_of(text: str, destination: str) -> str | None:
    """Return the in or on that governs a noun for this type, if the sentence has one."""
    for mention in mentions(text):
        if mention.relation in SUPPORT and _may_name(mention.noun, destination):
            return mention.relation
    return None


def _may_name(word: str, label: str) -> bool:
    """People say "sink" for a sink basin, and "table" for a desk."""
    whole = noun(label).name.removesuffix(" basin")
    return max(noun_fit(word, label), noun_fit(label, word), noun_fit(word, whole)) > 0


def _first_word(text: str) -> str | None:
    found = _IN_OR_ON.search(text.lower())
    return found[1] if found else None


def _compare(
    name: str, cases: Sequence[tuple[tuple[str, str], str]], scorer: Scorer
) -> Iterator[Result]:
    if not cases:
        raise SpatialRefError("No put of these rooms has in or on.")
    columns = [PREPOSITIONS.index(word) for word in SUPPORT]
    chosen = scorer.score([types for types, _ in cases]).probabilities[:, columns].argmax(axis=1)
    said: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for types, word in cases:
        said[types][word] += 1
    agreed = {
        "always on": sum(word == "on" for _, word in cases),
        "the LSTM": sum(SUPPORT[k] == word for k, (_, word) in zip(chosen, cases, strict=True)),
        "the most that types allow": sum(max(words.values()) for words in said.values()),
    }
    return (Result(f"{name}: {system}", count, len(cases)) for system, count in agreed.items())


def _key(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def _utterances(folder: Path) -> Iterator[Utterance]:
    return _read(folder / "utterances.jsonl.xz", _utterance)


def _utterance(row: Any) -> Utterance:
    room = int(row["scene"].partition("_")[0].removeprefix("fp"))
    if row["act"] != "put":
        return Utterance(room, str(row["text"]), None)
    target, landmark = (label_words(row[k].rpartition("_")[0]) for k in ("target", "destination"))
    return Utterance(room, str(row["text"]), (target, landmark))


def _step(row: Any) -> tuple[str, tuple[str, str] | None]:
    if row["action"] != "PutObject":
        return str(row["text"]), None
    target, landmark = (label_words(noun(name).name) for name in row["arguments"])
    return str(row["text"]), (target, landmark)


def _read(path: Path, parse: Callable[[Any], Row]) -> Iterator[Row]:
    number = 0
    try:
        with lzma.open(path) as file:
            for number, line in enumerate(file, 1):  # noqa: B007
                yield parse(json.loads(line))
    except (lzma.LZMAError, EOFError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise SpatialRefError(f"{path}, line {number}: not a row of ALFRED ({error!r}).") from error

"""How often `resolve` finds the object that people meant, and how often it is rightly sure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import numpy as np

from spatial_ref.lexicon.nouns import label_names, noun_fit
from spatial_ref.resources import PACKAGE_DIR
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation
from spatial_ref.understanding.training.corpora import Trial, corpus, own_trials
from spatial_ref.understanding.words import split

Situate = Callable[[Scene], Situation]

_TALK_DIR = PACKAGE_DIR / "evaluation" / "experiments" / "talk"
_BINS = 10  # of confidence


@dataclass(frozen=True)
class Understanding:
    """Shares of a set of utterances."""

    name: str
    utterances: int
    first_right: float | None  # None where the thing is absent
    settled: float
    settled_right: float | None  # of the settled
    calibration_error: float  # between confidence and being right, over ten bins
    first_label_right: float | None  # by a guess among the things of the first label in the text
    people_right: float | None  # where the corpus tried the same sentences on other people


def part_of(data: Path, name: str, held_out: bool) -> list[Trial]:
    """Return a corpus's held-out or development part; nothing if the folder lacks the corpus."""
    trials = corpus(data, name) if (data / name).is_dir() else []
    return [each for each in trials if each.is_held_out == held_out]


def written(data: Path, name: str, held_out: bool) -> list[Trial]:
    """Return talk that a model wrote for public rooms without having seen the product."""
    path = _TALK_DIR / ("held_out" if held_out else "development") / f"{name}.jsonl"
    return [each for each in own_trials(path, data) if (data / each.name).exists()]


def situated(trials: Iterable[Trial], situate: Situate) -> Iterator[tuple[Situation, Trial]]:
    """Yield each trial with the situation of its scene."""
    for _, group in groupby(sorted(trials, key=lambda each: each.name), lambda each: each.name):
        own = list(group)
        situation = situate(own[0].scene())
        yield from ((situation, each) for each in own)


def understanding(
    name: str, trials: Sequence[Trial], situate: Situate = Situation
) -> Understanding:
    """Resolve each utterance by itself."""
    rows = []
    for situation, trial in situated(trials, situate):
        found = situation.resolve(trial.text)
        is_right = found.candidates[:1] == (trial.target,)
        guessed = label_guess(situation.scene, trial.text, trial.target)
        rows.append((is_right, found.status == "unique", found.confidence, guessed))
    right, settled, confidence, guessed = np.array(rows, float).T
    bins = np.minimum(confidence * _BINS, _BINS - 1).astype(int)
    people = [each.row["human_accuracy"] for each in trials if "human_accuracy" in each.row]
    is_there = trials[0].target is not None
    return Understanding(
        name,
        len(rows),
        right.mean() if is_there else None,
        settled.mean(),
        right[settled > 0].mean() if is_there and settled.any() else None,
        np.abs(np.bincount(bins, right - confidence)).sum() / len(rows),
        guessed.mean() if is_there else None,
        float(np.mean(people)) if len(people) == len(trials) else None,
    )


def sets(data: Path, held_out: bool) -> dict[str, list[Trial]]:
    """Return the sets of utterances that a data folder holds."""
    homes = part_of(data, "arkitscenerefer", held_out)
    blocks = part_of(data, "cmu-tabletop", held_out)
    found = {
        "ALFRED picks": [x for x in part_of(data, "alfred", held_out) if x.row["act"] == "pick"],
        "scanned homes": homes,
        "scanned homes, the thing absent": list(map(_without_its_kind, homes)),
        "model-written talk about look-alikes": written(data, "lookalikes", held_out),
        "a recogniser's transcripts": part_of(data, "misheard", held_out),
        "CMU blocks": blocks,
        "CMU blocks, also tried on people": [x for x in blocks if "human_accuracy" in x.row],
        "GRE3D": part_of(data, "gre3d3", held_out) + part_of(data, "gre3d7", held_out),
    }
    return {name: trials for name, trials in found.items() if trials}


def _without_its_kind(trial: Trial) -> Trial:
    """Remove the target, and all that answers to its name or that it answers to."""

    def scene() -> Scene:
        whole = trial.scene()
        label = next(item.type for item in whole.objects if item.id == trial.target)
        kept = (
            x for x in whole.objects if not (noun_fit(label, x.type) or noun_fit(x.type, label))
        )
        return replace(whole, objects=tuple(kept))

    return replace(trial, name=f"{trial.name} {trial.target}", scene=scene, target=None)


def named(scene: Scene, text: str) -> dict[str, int]:
    """Return the objects whose label a text holds, each with where it first does."""
    text = f" {' '.join(split(text.replace('_', ' ')))} "
    return {
        item.id: min(found)
        for item in scene.objects
        if (found := [text.find(f" {x} ") for x in label_names(item.type) if f" {x} " in text])
    }


def label_guess(scene: Scene, text: str, meant: str | None, last: bool = False) -> float:
    """Return the chance of a guess among the things of a text's first label, or of its last."""
    places = named(scene, text)
    chosen = (max if last else min)(places.values(), default=None)
    things = [name for name, place in places.items() if place == chosen]
    return (meant in things) / max(len(things), 1)

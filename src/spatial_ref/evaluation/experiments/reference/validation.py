"""Ten-fold cross-validation of every system."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from tqdm import tqdm

from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.reference.systems import (
    Adaptive,
    Output,
    System,
    cluster_systems,
    paper_systems,
)
from spatial_ref.generation.speakers.trials import Trial, by_speaker, earlier, others

FOLDS = 10
NEW_SPEAKER, KNOWN_SPEAKER = "adaptive/new-speaker", "adaptive/known-speaker"

Folds = list[list[Trial]]
Prediction = tuple[str, Trial, Output]  # a system's name, and its output for a trial


def deal(trials: Sequence[Trial], seed: int) -> tuple[Folds, Folds]:
    """Return folds of trials, over which each speaker is spread evenly, and folds of speakers."""
    speakers = list(by_speaker(trials).values())
    if len(speakers) < 2:
        raise SpatialRefError("cross-validation needs the descriptions of at least two speakers")
    chance = random.Random(seed)
    chance.shuffle(speakers)
    shuffled = [trial for own in speakers for trial in chance.sample(own, len(own))]
    return (
        [shuffled[fold::FOLDS] for fold in range(FOLDS)],
        [[trial for own in speakers[fold::FOLDS] for trial in own] for fold in range(FOLDS)],
    )


def paper_fold(
    training: Sequence[Trial], test: Sequence[Trial], clusters: Mapping[str, str]
) -> Iterator[Prediction]:
    """Run the paper's two experiments on one fold."""
    yield from _run(paper_systems(training), test)
    for cluster in sorted(set(clusters.values())):
        known, held = (
            [t for t in part if clusters[t.speaker] == cluster] for part in (training, test)
        )
        yield from _run(cluster_systems(known or training, cluster), held)


def adaptive_fold(
    name: str, training: Sequence[Trial], test: Sequence[Trial]
) -> Iterator[Prediction]:
    """Run an adaptive system on one fold.

    A new speaker is known by their earlier trials, a known one by their trials in the other folds.
    """
    recall, heard = (earlier, test) if name == NEW_SPEAKER else (others, training)
    adaptive, speakers = Adaptive(training, recall), by_speaker(heard)
    for trial in test:
        system = adaptive.having_heard(recall(trial, speakers.get(trial.speaker, [])))
        yield name, trial, system(trial.domain, trial.target)


def cross_validate(
    trials: Sequence[Trial], clusters: Mapping[str, str], seed: int = 0
) -> dict[str, list[Output]]:
    """Return each system's output for each trial, made while that trial was held out."""

    def split(fold: list[Trial]) -> tuple[list[Trial], list[Trial]]:
        held = set(fold)
        return [trial for trial in trials if trial not in held], fold

    by_trial, by_person = ([split(fold) for fold in folds if fold] for folds in deal(trials, seed))
    runs = [paper_fold(*each, clusters) for each in by_trial]
    runs += [adaptive_fold(NEW_SPEAKER, *each) for each in by_person]
    runs += [adaptive_fold(KNOWN_SPEAKER, *each) for each in by_trial]
    outputs: dict[str, dict[Trial, Output]] = defaultdict(dict)
    for run in tqdm(runs, unit="fold", leave=False, disable=None):
        for name, trial, output in run:
            outputs[name][trial] = output
    return {name: [found[trial] for trial in trials] for name, found in outputs.items()}


def _run(systems: Mapping[str, System], test: Sequence[Trial]) -> Iterator[Prediction]:
    for name, system in systems.items():
        for trial in test:
            yield name, trial, system(trial.domain, trial.target)

"""Nothing that is scored is used to predict itself."""

from dataclasses import replace

import numpy as np
import pytest

from spatial_ref.evaluation.experiments.reference import systems, validation
from spatial_ref.evaluation.experiments.reference.corpus import read_corpus
from spatial_ref.evaluation.experiments.reference.validation import KNOWN_SPEAKER, NEW_SPEAKER
from spatial_ref.generation.speakers import training
from spatial_ref.generation.speakers.trials import earlier, others

WORDY = frozenset(
    [("target", "relation"), *((r, a) for r in ("target", "landmark") for a in ("type", "color"))]
)
TERSE = frozenset([("target", "type")])


@pytest.fixture
def trials(own_corpus):
    return read_corpus(own_corpus).trials


def opposite(trial):
    return replace(trial, mentioned=TERSE if trial.mentioned == WORDY else WORDY)


def watch(monkeypatch, owner, name):
    """Let a function run as it is, and collect the arguments and the result of each call."""
    calls, real = [], getattr(owner, name)

    def watched(*arguments):
        calls.append((arguments, real(*arguments)))
        return calls[-1][1]

    monkeypatch.setattr(owner, name, watched)
    return calls


def same(ones, others):
    return all(np.array_equal(one, other) for one, other in zip(ones, others, strict=True))


def test_every_trial_is_held_out_once_and_a_new_speaker_wholly(trials):
    by_trial, by_person = validation.deal(trials, seed=0)
    for folds in by_trial, by_person:
        assert len(folds) == 10
        assert sorted(id(trial) for fold in folds for trial in fold) == sorted(map(id, trials))
    assert sum(len({trial.speaker for trial in fold}) for fold in by_person) == 12


@pytest.mark.parametrize("system", [NEW_SPEAKER, KNOWN_SPEAKER])
def test_a_description_reaches_only_the_features_of_later_trials(trials, system, monkeypatch):
    calls = watch(monkeypatch, training.Record, "features")
    test = [t for t in trials if t.speaker == "p0" and (system == NEW_SPEAKER or t.order < 4)]
    rest = [trial for trial in trials if trial not in test]

    def features(fold):
        list(validation.adaptive_fold(system, rest, fold))
        return [result for _, result in calls[-len(fold) :]]

    before, after = features(test), features([*test[:2], opposite(test[2]), *test[3:]])
    changed = [place for place in range(len(test)) if not same(before[place], after[place])]
    assert changed == ([3, 4, 5] if system == NEW_SPEAKER else [])


@pytest.mark.parametrize("recall", [earlier, others])
def test_a_training_trial_is_not_in_its_own_history(trials, recall, monkeypatch):
    calls = watch(monkeypatch, training, "history_of")
    training.train_model(trials, recall)
    for trial, ((known,), _) in zip(trials, calls, strict=True):
        assert trial not in known
        assert {each.speaker for each in known} <= {trial.speaker}
        assert recall is others or all(each.order < trial.order for each in known)


@pytest.mark.parametrize(("system", "kind"), [(KNOWN_SPEAKER, 0), (NEW_SPEAKER, 1)])
def test_held_out_trials_change_neither_the_tuning_nor_the_model(trials, system, kind, monkeypatch):
    tunings = watch(monkeypatch, training, "_best_strength")
    models = watch(monkeypatch, systems, "train_model")
    held = validation.deal(trials, seed=0)[kind][0]
    clusters = {trial.speaker: "brief" for trial in trials}
    for corpus in trials, [opposite(trial) if trial in held else trial for trial in trials]:
        validation.cross_validate(corpus, clusters, seed=0)

    # Each run trains ten models for new speakers, then ten for known ones.
    first = 0 if system == NEW_SPEAKER else 10
    (seen, strength), (seen_again, strength_again) = tunings[first], tunings[first + 20]
    assert len(seen[2]) == len(trials) - len(held)
    assert same([*seen[1], seen[2]], [*seen_again[1], seen_again[2]])
    assert strength == strength_again
    assert same(models[first][1].weights, models[first + 20][1].weights)
    # The next fold does train on those trials, so the comparison can fail.
    assert not same(models[first + 1][1].weights, models[first + 21][1].weights)

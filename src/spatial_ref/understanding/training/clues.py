"""Fitting how much each clue counts, so that the listener's probabilities mean what they say.

It is a conditional logit over the candidates and "none of these". The reading and the view are
summed over; each candidate's landmark is the best one under the weights of the round before.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
from scipy import optimize, sparse
from tqdm import tqdm

from spatial_ref.lexicon.user_words import UserWords
from spatial_ref.meaning.edges import SUPPORTS
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.scene.model import Scene
from spatial_ref.understanding.ledger import FIRST_CLUE, MOST_CLUES, SCORE, Ledger
from spatial_ref.understanding.listener import Listener
from spatial_ref.understanding.matching import Hypothesis
from spatial_ref.understanding.model import ListenerModel
from spatial_ref.understanding.places import basin_of, holder_of, sought_holder
from spatial_ref.understanding.plans import order_clauses
from spatial_ref.understanding.resolving import main_clause, subject_hypotheses
from spatial_ref.understanding.salience import HOLDER
from spatial_ref.understanding.training.corpora import Trial

GraphOf = Callable[[Scene], DomainGraph]

_RESTRAINT, _FAMILY_RESTRAINT = 0.15, 0.5  # the pull of a weight towards where it started


class FirstGuess(dict[str, float]):
    """Weights to start from: each clue counts a little, in its own direction."""

    def get(self, name: str, default: object = None) -> float:
        if name in ("-noun unlisted", "absent"):
            return -5.0
        return 0.0 if ":" in name else {"-": -1.0, "+": 1.0}.get(name[0], 0.0)


def listeners(
    trials: Iterable[Trial], graph_of: GraphOf, model: ListenerModel, ledger: Ledger | None = None
) -> Iterator[tuple[Listener, Trial]]:
    """Yield each trial with a listener for its scene."""
    for _, group in groupby(sorted(trials, key=lambda each: each.name), lambda each: each.name):
        own = list(group)
        listener = Listener(graph_of(own[0].scene()), UserWords(), model, ledger)
        yield from ((listener, each) for each in own)


def uses_of_words(
    trials: Iterable[Trial], graph_of: GraphOf, model: ListenerModel, place: Callable[[str], object]
) -> Iterator[tuple[str, str, object]]:
    """Yield each noun that was said of a target or of what holds it, with that thing's label."""
    for listener, trial in listeners(trials, graph_of, model):
        graph, clause = listener.graph, main_clause(next(listener.readings(trial.text)))
        if not (clause and clause.objects and trial.target in graph.index):
            continue
        entity, target = clause.objects[0], graph.index[trial.target]
        pairs = [(entity, target)]
        for relation in entity.relations[:1]:
            if relation.link[0] in (*SUPPORTS, "from") and not relation.is_hint:
                pairs.append((relation.landmarks[0], graph.layout.holder[target]))
        if (ground := holder_of(clause)) and trial.row.get("destination") in graph.index:
            pairs.append((ground, graph.index[trial.row["destination"]]))
        for said, index in pairs:
            if said.name and index >= 0:
                yield said.name, graph.scene.objects[index].type, place(trial.name)


def fitted(
    model: ListenerModel,
    trials: Sequence[Trial],
    graph_of: GraphOf,
    progress: bool,
    stay_near: Mapping[str, float] | None = None,
) -> ListenerModel:
    """Return the model with new weights. `stay_near` holds them close to earlier ones."""
    names: list[str] = []
    blocks, rests, rights = [], [], []
    heard = listeners(trials, graph_of, model, Ledger(model.weights, names))
    for listener, trial in tqdm(heard, "clues", len(trials), unit="trial", disable=not progress):
        if not (found := _hypotheses(listener, trial)) or not any(len(x.indices) for x in found):
            continue
        if trial.row.get("if_untrue") and found[0].possible:
            continue  # another thing has become the leftmost
        rows = np.concatenate([*(x.words + x.context for x in found), [x.absence for x in found]])
        target = listener.graph.index.get(trial.target or "", -1)
        owners = np.concatenate([*(x.indices for x in found), [-1] * len(found)])
        if trial.row.get("is_holder"):
            basins = [basin_of(listener.graph.layout, x) for x in found[0].indices.tolist()]
            owners = np.array([*basins, -1])
        rights.append(owners == (target if target in owners else -1))
        blocks.append(sparse.csr_matrix(rows[:, FIRST_CLUE:]))
        used = [model.weights.get(name, 0.0) for name in names]
        rests.append(rows[:, SCORE] - rows[:, FIRST_CLUE : FIRST_CLUE + len(used)] @ used)
    if not blocks:
        return model
    starts = np.cumsum([0, *map(len, rights[:-1])])
    amounts = sparse.vstack(blocks).tocsr()[:, : min(len(names), MOST_CLUES)]
    centre = np.array([(stay_near or {}).get(name, 0.0) for name in names])
    restraint = np.array([_FAMILY_RESTRAINT if ":" in x else _RESTRAINT for x in names])
    restraint *= 100 if stay_near else 1
    weights = _likeliest(
        amounts, np.concatenate(rests), np.concatenate(rights), starts, names, centre, restraint
    )
    learnt = dict(zip(names, weights.round(3).tolist(), strict=True))
    return replace(model, weights=dict(sorted({**(stay_near or {}), **learnt}.items())))


def _hypotheses(listener: Listener, trial: Trial) -> list[Hypothesis]:
    readings = listener.readings(trial.text)
    if not trial.row.get("is_holder"):
        return subject_hypotheses(listener, readings)
    first = next(readings)
    grounds = [each for clause in order_clauses(first) if (each := sought_holder(clause))]
    return listener.hypotheses(grounds[-1], HOLDER, first) if grounds else []


def _likeliest(
    amounts: sparse.csr_matrix,
    rests: np.ndarray,
    is_right: np.ndarray,
    starts: np.ndarray,
    names: list[str],
    centre: np.ndarray,
    restraint: np.ndarray,
) -> np.ndarray:
    """Maximise the likelihood of the right rows. Each trial's rows begin at one of `starts`."""
    owners = np.repeat(np.arange(len(starts)), np.diff([*starts, len(rests)]))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = amounts @ weights + rests
        masses = np.exp(scores - np.maximum.reduceat(scores, starts)[owners]) + 1e-30
        totals, rights = (np.add.reduceat(masses * x, starts) for x in (1, is_right))
        pull = restraint * (weights - centre)
        slopes = masses / totals[owners] - masses * is_right / rights[owners]
        return np.log(totals / rights).sum() + pull @ (
            weights - centre
        ) / 2, amounts.T @ slopes + pull

    bounds = [{"-": (None, 0), "+": (0, None)}.get(name[0], (None, None)) for name in names]
    found: np.ndarray = optimize.minimize(
        loss, centre, jac=True, bounds=bounds, method="L-BFGS-B"
    ).x
    return found

"""The systems under test. Each is trained on some trials and then says what it would mention."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from spatial_ref.generation.costs import LANDMARK, LONGEST_DESCRIPTION, TARGET, Costs
from spatial_ref.generation.moves import Moves
from spatial_ref.generation.search import search
from spatial_ref.generation.speakers.adapting import Adaptation
from spatial_ref.generation.speakers.clusters import DETAILED
from spatial_ref.generation.speakers.context import context_of
from spatial_ref.generation.speakers.frequencies import (
    SCHEMES,
    average_length,
    cost_key,
    facts_about,
    frequencies,
    paper_costs,
)
from spatial_ref.generation.speakers.slots import Mention
from spatial_ref.generation.speakers.training import Recall, train_model
from spatial_ref.generation.speakers.trials import Trial, history_of
from spatial_ref.meaning.graph import DomainGraph

Output = frozenset[Mention]
# A system sees a scene and its target, never the description that it is scored against.
System = Callable[[DomainGraph, int], Output]

FREE_NAIVE, CLUSTERED = "longest-first/free-naive-att", "longest-first/clustered"
_GRAINS = {"prop": True, "att": False}


def described(domain: DomainGraph, target: int, costs: Costs, algorithm: str) -> Output:
    """Run the search, and return what its description mentions."""
    subgraph = search(Moves(domain, costs), target, algorithm).subgraph
    said = [(node, edge.attribute) for node, edge in subgraph.properties]
    said += [(node, reading.selector.attribute) for node, reading in subgraph.selectors]
    said += [(join.parent, "relation") for join in subgraph.joins]
    return frozenset((LANDMARK if node else TARGET, attribute) for node, attribute in said)


def paper_systems(training: Sequence[Trial]) -> dict[str, System]:
    """Return the systems of the paper's first experiment."""
    systems: dict[str, System] = {}
    for grain, by_property in _GRAINS.items():
        shares = frequencies(training, by_property)
        for scheme in SCHEMES:
            for algorithm in ("gba", "longest-first"):
                costs = paper_costs(shares, scheme)
                systems[f"{algorithm}/{scheme}-{grain}"] = _searching(costs, algorithm)
        plain = replace(paper_costs(shares, "0-cost"), max_relations=0, types_required=True)
        systems[f"incremental/{grain}"] = _searching(plain, "incremental")
        systems[f"50%-baseline/{grain}"] = _majority(shares, by_property)
    return systems


def cluster_systems(training: Sequence[Trial], cluster: str) -> dict[str, System]:
    """Return the systems of the second experiment, given the trials of one cluster."""
    length = min(average_length(trial.mentioned for trial in training), LONGEST_DESCRIPTION)
    systems: dict[str, System] = {}
    for grain, by_property in _GRAINS.items():
        costs = paper_costs(frequencies(training, by_property), "free-naive")
        average = replace(costs, max_length=length)
        systems |= {
            f"longest-first/cluster-max-av-{grain}": _searching(average, "longest-first"),
            f"longest-first/cluster-max-4-{grain}": _searching(costs, "longest-first"),
            f"gba/cluster-{grain}": _searching(costs, "gba"),
        }
    # The paper's best setting: by property for those who go into detail, else by attribute.
    best = "prop" if cluster == DETAILED else "att"
    return systems | {CLUSTERED: systems[f"longest-first/cluster-max-av-{best}"]}


class Adaptive:
    """The product's own adaptation, with a model learnt from the training trials."""

    def __init__(self, training: Sequence[Trial], recall: Recall) -> None:
        self.model = train_model(training, recall)
        self._base = paper_costs(frequencies(training, by_property=False), "free-naive")

    def having_heard(self, heard: Iterable[Trial]) -> System:
        """Return the system for someone who has given these descriptions."""
        adaptation = Adaptation(self.model, history_of(heard))

        def system(domain: DomainGraph, target: int) -> Output:
            costs = adaptation.costs(context_of(domain, target), self._base)
            return described(domain, target, costs, "longest-first")

        return system


def _searching(costs: Costs, algorithm: str) -> System:
    return cache(lambda domain, target: described(domain, target, costs, algorithm))


def _majority(shares: dict[str, float], by_property: bool) -> System:
    return lambda domain, target: frozenset(
        (role, edge.attribute)
        for role, edge in facts_about(domain, target)
        if shares.get(cost_key(role, edge, by_property), 0) > 0.5
    )

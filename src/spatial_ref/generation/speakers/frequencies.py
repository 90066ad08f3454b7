"""The paper's ways of setting costs and the preference order from how often facts are mentioned.

Viethen, Mitchell and Krahmer (2013), section 5.2. A property's frequency is its share of the
descriptions where the object in that role had it. An attribute's is its mentions per description:
for the target all of them, for the landmark only the landmark's. The paper does not say how it
counts the two roles; this is the reading that gives its figures.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from spatial_ref.generation.costs import LANDMARK, TARGET, Costs
from spatial_ref.generation.speakers.slots import Mention
from spatial_ref.generation.speakers.trials import Trial
from spatial_ref.meaning.edges import Edge
from spatial_ref.meaning.graph import DomainGraph

PAPER_LENGTH = 4  # facts
_FREE_ABOVE, _RARE_BELOW = 0.75, 0.2


def free_naive(frequencies: Sequence[float]) -> list[int]:
    """Make the commonest facts free, the rarest cost 2 and the others 1."""
    return [(share <= _FREE_ABOVE) + (share < _RARE_BELOW) for share in frequencies]


def two_means(frequencies: Sequence[float]) -> list[int]:
    """Make the more frequent of two k-means clusters free, given falling frequencies.

    On a line the best clusters lie on either side of one cut, so every cut is tried.
    """
    count = len(frequencies)

    def spread(cut: int) -> float:
        return float(np.var(frequencies[:cut]) * cut + np.var(frequencies[cut:]) * (count - cut))

    cuts = [cut for cut in range(1, count) if frequencies[cut - 1] > frequencies[cut]]
    free = min(cuts, key=spread, default=count)
    return [0] * free + [1] * (count - free)


SCHEMES: dict[str, Callable[[Sequence[float]], list[int]]] = {
    "0-cost": lambda frequencies: [0] * len(frequencies),
    "free-naive": free_naive,
    "k-means": two_means,
}


def facts_about(domain: DomainGraph, target: int) -> Iterator[tuple[str, Edge]]:
    """Yield, each with its role, the target's edges and the properties of its first landmark."""
    relations = domain.edges(target, "relation")
    yield from ((TARGET, edge) for edge in (*domain.properties[target], *relations))
    if relations:
        yield from ((LANDMARK, edge) for edge in domain.properties[relations[0].landmarks[0]])


def cost_key(role: str, edge: Edge, by_property: bool) -> str:
    """Return the key under which a fact is counted and priced."""
    return f"{role}.{edge.attribute}" + (f"={edge.value}" if by_property else "")


def frequencies(trials: Sequence[Trial], by_property: bool) -> dict[str, float]:
    """Return how often each attribute or property was mentioned, the commonest first."""
    mentions: Counter[str] = Counter()
    chances: Counter[str] = Counter()
    for trial in trials:
        facts = facts_about(trial.domain, trial.target)
        keys = {cost_key(role, edge, by_property): (role, edge.attribute) for role, edge in facts}
        for key, (role, attribute) in keys.items():
            roles = {role} if by_property else {role, LANDMARK}
            chances[key] += 1
            mentions[key] += sum((each, attribute) in trial.mentioned for each in roles)
    shares = {
        key: mentions[key] / (n if by_property else len(trials)) for key, n in chances.items()
    }
    return dict(sorted(shares.items(), key=lambda item: -item[1]))


def paper_costs(shares: dict[str, float], scheme: str, max_length: int = PAPER_LENGTH) -> Costs:
    """Return costs as the paper has them: one relation at most, and no type unless it is chosen."""
    costs = dict(zip(shares, SCHEMES[scheme](list(shares.values())), strict=True))
    return Costs(costs, max_length=max_length, max_relations=1, types_required=False)


def average_length(descriptions: Iterable[frozenset[Mention]]) -> int:
    """Return the rounded mean number of facts."""
    return max(1, round(float(np.mean([len(mentioned) for mentioned in descriptions]))))

"""The question that best splits some candidates.

Each way of sorting them (one by one, by colour, by what holds them, by their order in space) gives
a few answers. The best leaves the fewest further questions to expect, and then is the shortest.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import islice

from spatial_ref.dialogue.orderings import ordered_options
from spatial_ref.dialogue.speech import Option, color_of, objects
from spatial_ref.generation.costs import LANDMARK, Costs
from spatial_ref.lexicon.nouns import noun
from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
from spatial_ref.meaning.bits import bits_of
from spatial_ref.scene.model import SceneObject
from spatial_ref.situation import Situation

Group = tuple[str, ...]
Options = list[Option]

_SIDES = frozenset(
    (*VIEW_DEPENDENT, "left", "right", "leftmost", "rightmost", "from_left", "from_right")
)

MOST_OPTIONS = 4
_MOST_DESCRIBED = 8  # groups of one split that are tried
_EASY_OPTION = 7  # words; each further one counts twice more
_LONGEST_OPTION = 12  # words; four longer ones are more than anyone keeps in mind
_LANDMARK_COLOR = 0.3  # its cost in an answer; above 0, so that it is said only where it helps
# What a question costs, in further questions:
_PER_WORD = 0.02  # for each word of its mean answer
_UNOFFERED = 0.2  # for a candidate that takes a "none of those" to reach
_BY_ORDER = 0.2  # for an order, which is harder to see than what a description says


def best_options(situation: Situation, candidates: Sequence[str]) -> Options:
    """Return at most four answers, each with the candidates that it leaves; none if none helps."""
    count, worded = len(candidates), cache(partial(_worded, situation, candidates))
    ways = [(_BY_ORDER + _cost(x, count), x) for x in ordered_options(situation, candidates)]
    least, best = min(ways, key=lambda each: each[0], default=(math.inf, []))
    singles: list[Group] = [(name,) for name in candidates]
    splits = [_grouped(situation, candidates, key) for key in _keys(situation, candidates)]
    for groups in (singles, *(each for each in splits if 1 < len(each) < count)):
        # Describing is what takes time, so skip a split that would lose even without words.
        if _questions_after(groups[:MOST_OPTIONS], count) < least:
            said = filter(None, map(worded, groups[:_MOST_DESCRIBED]))
            options = list(islice(said, MOST_OPTIONS))
            if options and (cost := _cost(options, count)) < least:
                least, best = cost, options
    return best


def _cost(options: Options, count: int) -> float:
    words = sum(len(each.text.split()) for each in options) / len(options)
    words += 2 * max(0, *(len(each.text.split()) - _EASY_OPTION for each in options))
    return _questions_after([each.ids for each in options], count) + _PER_WORD * words


def _questions_after(groups: list[Group], count: int) -> float:
    rest = count - sum(map(len, groups))
    sizes = [*map(len, groups), rest]
    further = sum(size * _questions_for(size) for size in sizes if size)
    crowding = sum(size**2 for size in sizes) / count**2  # among equals, the evener split
    return (further + _UNOFFERED * rest) / count + 0.2 * crowding


def _questions_for(count: int) -> float:
    """Return the mean number of questions that so many candidates take, at best."""
    if count <= MOST_OPTIONS + 1:  # the fifth is reached by "none of those"
        return float(count > 1)
    return max(2 - MOST_OPTIONS / count, math.log(count, MOST_OPTIONS))


@lru_cache(16)
def _without_color(costs: Costs) -> Costs:
    """The colour that all candidates share is left out: "the top one", not "the top white one"."""
    kept = {key: cost for key, cost in costs.costs.items() if "color" not in key}
    if costs.price(LANDMARK, "color", ""):
        kept[f"{LANDMARK}.color"] = _LANDMARK_COLOR
    return replace(costs, costs=kept)


def _worded(situation: Situation, candidates: Sequence[str], group: Group) -> Option | None:
    """Return the answer that picks a group from the candidates, if the realiser has one."""
    as_one = len({noun(item.type).name for item in objects(situation, candidates)}) == 1
    if len(group) == 1:
        is_plain = len({color_of(item) for item in objects(situation, candidates)}) == 1
        costs = _without_color(situation.costs) if is_plain else None
        one = situation.describe(group[0], costs=costs, among=candidates, as_one=as_one)
        said = {str(word).rstrip("_0123456789") for fact in one.facts for word in fact[1:]}
        option = (
            Option(one.text, group, not _SIDES.isdisjoint(said)) if one.distinguishing else None
        )
    else:
        index, moves = situation.domain.index, situation.moves(situation.costs.terse)
        targets, among = (
            sorted(map(index.__getitem__, group)),
            bits_of(index[x] for x in candidates),
        )
        shared = situation.describer.describe_together(moves, targets, among, as_one)
        option = (
            Option(f"one of {shared.text}", group) if shared and shared.distinguishing else None
        )
    return option if option and len(option.text.split()) <= _LONGEST_OPTION else None


def _keys(
    situation: Situation, candidates: Sequence[str]
) -> Iterator[Callable[[SceneObject], Hashable]]:
    domain = situation.domain
    yield lambda item: domain.layout.room[domain.index[item.id]]
    yield color_of
    yield lambda item: noun(item.type).name
    yield lambda item: domain.layout.holder[domain.index[item.id]]
    yield lambda item: tuple(domain.given.get(domain.index[item.id], ())[:1])
    for name in sorted(
        {name for item in objects(situation, candidates) for name in item.attributes}
    ):
        yield lambda item, name=name: item.attributes.get(name)  # type: ignore[misc]


def _grouped(
    situation: Situation, candidates: Sequence[str], key: Callable[[SceneObject], Hashable]
) -> list[tuple[str, ...]]:
    """Return the groups that share a key. Of too many, the largest come first."""
    groups = defaultdict(list)
    for item in objects(situation, candidates):
        groups[key(item)].append(item.id)
    found = [tuple(group) for group in groups.values()]
    return found if len(found) <= MOST_OPTIONS else sorted(found, key=len, reverse=True)

"""The question that best splits some candidates.

Each way of sorting them (one by one, by colour, by what holds them, by their order in space) gives
a few answers. The best leaves the fewest further questions to expect, and then is the shortest.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from spatial_ref.dialogue.orders import ordered_options
from spatial_ref.dialogue.speech import Setting, color_of, objects
from spatial_ref.english.realiser import number_word
from spatial_ref.lexicon.nouns import noun
from spatial_ref.scene.model import SceneObject

Options = dict[str, tuple[str, ...]]

MOST_OPTIONS = 4
_MOST_DESCRIBED = 12  # candidates that are tried one by one
_LONGEST_OPTION = 12  # words; four longer ones are more than anyone keeps in mind
# What a question costs, in further questions:
_PER_WORD = 0.02  # for each word of its mean answer
_UNOFFERED = 0.3  # for a candidate that takes a "none of those" to reach
_BY_ORDER = 0.35  # for an order, which is harder to see than what a description says


def best_options(setting: Setting, candidates: Sequence[str]) -> Options:
    """Return at most four answers, each with the candidates that it leaves; none if none helps."""
    as_one = len({noun(item.type).name for item in objects(setting, candidates)}) == 1
    ways = [(0.0, options) for options in _described(setting, candidates, as_one)]
    ways += [(_BY_ORDER, options) for options in ordered_options(setting, candidates)]
    scored = [(extra + _cost(options, len(candidates)), options) for extra, options in ways]
    return min(scored, key=lambda each: each[0], default=(0, {}))[1]


def _cost(options: Options, count: int) -> float:
    rest = count - sum(map(len, options.values()))
    sizes = [*map(len, options.values()), rest]
    further = sum(size * math.ceil(math.log(size, MOST_OPTIONS)) for size in sizes if size)
    crowding = sum(size**2 for size in sizes) / count**2  # among equals, the evener split
    words = sum(len(text.split()) for text in options) / len(options)
    return (further + _UNOFFERED * rest) / count + 0.2 * crowding + _PER_WORD * words


def _described(setting: Setting, candidates: Sequence[str], as_one: bool) -> Iterator[Options]:
    """Yield the ways of splitting whose answers the realiser can word."""
    said: dict[tuple[str, ...], str | None] = {}

    def options(groups: list[tuple[str, ...]]) -> Options:
        found: Options = {}
        for group in groups:
            if group not in said:
                said[group] = _worded(setting, group, candidates, as_one)
            if (text := said[group]) and len(found) < MOST_OPTIONS:
                found.setdefault(text, group)
        return found

    splits = [_grouped(setting, candidates, key) for key in _keys(setting, candidates)]
    splits = [groups for groups in splits if 1 < len(groups) < len(candidates)]
    singles = [(name,) for name in candidates[:_MOST_DESCRIBED]]
    # Where one by one settles it at once, nothing can do better.
    if len(found := options(singles[: MOST_OPTIONS + 1])) == len(candidates):
        yield found
        return
    for groups in [*splits, singles]:
        if found := options(groups[:_MOST_DESCRIBED]):
            yield found


def _worded(
    setting: Setting, group: tuple[str, ...], candidates: Sequence[str], as_one: bool
) -> str | None:
    if len(group) == 1:
        one = setting.describe(group[0], among=candidates, as_one=as_one)
        text = one.text if one.distinguishing else None
    else:
        shared = setting.describe_set(group, among=candidates, as_one=as_one)
        together = shared.text.startswith(f"the {number_word(len(group))} ")
        text = f"one of {shared.text}" if shared.distinguishing and together else None
    return text if text and len(text.split()) <= _LONGEST_OPTION else None


def _keys(
    setting: Setting, candidates: Sequence[str]
) -> Iterator[Callable[[SceneObject], Hashable]]:
    domain = setting.domain
    yield color_of
    yield lambda item: noun(item.type).name
    yield lambda item: domain.layout.holder[domain.index[item.id]]
    yield lambda item: tuple(domain.given.get(domain.index[item.id], ())[:1])
    for name in sorted({name for item in objects(setting, candidates) for name in item.attributes}):
        yield lambda item, name=name: item.attributes.get(name)  # type: ignore[misc]


def _grouped(
    setting: Setting, candidates: Sequence[str], key: Callable[[SceneObject], Hashable]
) -> list[tuple[str, ...]]:
    """Return the groups that share a key. Of too many, the largest come first."""
    groups = defaultdict(list)
    for item in objects(setting, candidates):
        groups[key(item)].append(item.id)
    found = [tuple(group) for group in groups.values()]
    return found if len(found) <= MOST_OPTIONS else sorted(found, key=len, reverse=True)

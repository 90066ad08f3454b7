"""Turning a pattern into costs, so that the search says it wherever it distinguishes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from spatial_ref.generation.costs import LANDMARK, LONGEST_DESCRIPTION, Costs, Price
from spatial_ref.generation.speakers.frequencies import PAPER_LENGTH
from spatial_ref.generation.speakers.slots import RELATION, Pattern
from spatial_ref.lexicon.prepositions import RELATIONS
from spatial_ref.meaning.edges import SELECTORS

USUAL = 0.5  # a slot filled more often than this is volunteered
FAMILIAR = 0.25  # one filled at least this often is the first to be tried when more is needed

_UNWANTED = 0.5  # the cost of a fact that is free by default, but that this speaker leaves out
_UNWANTED_RELATION = 1.0
_DISCOUNT = 0.75  # the factor on the cost of a familiar fact
_NEARLY_FREE = 0.125  # above the cheapest value of a wanted attribute: "next to", but not "near"
_LENIENCY = 0.14  # the most awkward landmark worth mentioning unasked; the floor is beyond it
_MORE_STEPS = 1.5  # the search tries every free relation before it gets to what may be needed
# The attributes that a liking for positions makes free. Ordinals stay a last resort.
_POSITIONS = ("position", "location", "height", "side")


@lru_cache(maxsize=1024)
def restyled(base: Costs, wanted: Pattern, familiar: Pattern, slots: Pattern) -> Costs:
    """Return `base` with the wanted slots free and first in the preference order.

    The other `slots` are said only if they help, the familiar ones sooner. Nothing that `base`
    forbids is allowed.
    """
    changed = []
    for name in wanted | familiar | slots:
        if base.types_required and name.endswith(".type"):
            continue
        # A landmark's own facts come before a further relation.
        stage = (name not in wanted, name == RELATION, name.startswith(LANDMARK))
        for prices in _prices(base, name):
            cheapest = min((cost for cost, _ in prices.values() if cost), default=0.0)
            for key, (cost, rank) in prices.items():
                if name in wanted:
                    new = cost - cheapest if cost - cheapest > _NEARLY_FREE else 0.0
                else:
                    unwanted = _UNWANTED_RELATION if name == RELATION else _UNWANTED
                    new = (cost or unwanted) * (_DISCOUNT if name in familiar else 1)
                if name in wanted or new != cost:
                    changed.append((stage, rank, key, round(new, 3)))
    costs = {key: cost for *_, key, cost in sorted(changed)}
    costs.update({key: cost for key, cost in base.costs.items() if key not in costs})
    length, leniency, steps = base.max_length, max(base.leniency, _LENIENCY), base.room_budget
    if RELATION in wanted:
        steps = max(steps, min(round(steps * _MORE_STEPS), base.budget))
        length = min(length, PAPER_LENGTH)  # or free relations would be piled up
    length = min(max(length, len(wanted)), LONGEST_DESCRIPTION)
    # Among equally cheap descriptions the speaker's own preference decides, not the listener's.
    return replace(
        base, costs=costs, max_length=length, leniency=leniency, room_budget=steps, tie=0.0
    )


def _prices(base: Costs, name: str) -> Iterator[dict[str, Price]]:
    """Yield, for each attribute of a slot, a key for every price that `base` gives it."""
    role, _, habit = name.partition(".")
    values = {key.partition("=")[2] for key in base.costs}.union(RELATIONS) - {""}
    for attribute in _POSITIONS if habit == "position" else (habit,):
        is_given = attribute not in (*SELECTORS, "type", "color", "relation")
        general = base.price(role, attribute, "", other=is_given)
        prices = {f"{role}.{attribute}": general} if general else {}
        for value in values:
            if (price := base.price(role, attribute, value)) and price != general:
                prices[f"{role}.{attribute}={value}"] = price
        if prices:
            yield prices

"""Costs and the preference order: which facts a description may use, and at what price."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.generation.cost_files import FORMAT, checked_key, cost_arguments, normal_key
from spatial_ref.meaning.edges import SELECTORS, SUPPORTS
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.scene.documents import read_document

LONGEST_DESCRIPTION = 12  # facts
_HOLDER_IF_NEEDED = 0.6  # its cost where it is not volunteered: after a room, before all else
_HIGHEST_COST = 1e12
TARGET, LANDMARK = "target", "landmark"

Price = tuple[float, int]  # the cost, and the place in the preference order


@dataclass(frozen=True, eq=False)
class Costs:
    """A cost for each fact that may be said. The order of `costs` is the preference order.

    A key is `[role.]attribute[=value]`, such as `color`, `landmark.size` or `relation=on`, and
    the most specific key wins. `other` stands for every attribute of the scene that has no key.
    """

    costs: Mapping[str, float]
    max_length: int = 4  # facts; exceeded only when nothing within it distinguishes
    length_limit: int = 9  # facts; never exceeded, unless `max_length` is higher
    max_relations: int = 4
    awkwardness: float = 0.0  # the added cost of a barely usable landmark or a slight difference
    leniency: float = 0.0  # a relation that costs 0 stays free up to this awkwardness
    tie: float = 0.0  # among boxes, the listener chooses between costs no further apart than this
    types_required: bool = True  # every mentioned object comes with its type
    budget: int = 5000  # steps that one search may take
    # Boxes yield dozens of relations for every object. With them, these limits hold as well.
    room_relations: int = 4
    room_budget: int = 5000
    _table: dict[str, Price] = field(default_factory=dict, init=False, repr=False)
    _prices: dict[tuple[str, str, str], Price | None] = field(
        default_factory=dict, init=False, repr=False
    )

    def __post_init__(self) -> None:
        if not isinstance(self.costs, Mapping):
            raise SpatialRefError("costs must map attributes to numbers, as in {color: 0, size: 1}")
        for rank, (key, cost) in enumerate(self.costs.items()):
            if (name := normal_key(key)) in self._table:
                raise SpatialRefError(f"the cost of {key!r} is given twice")
            self._table[name] = (_amount(f"the cost of {key!r}", cost), rank)
        _amount("awkwardness", self.awkwardness)
        _amount("leniency", self.leniency)
        _amount("tie", self.tie)
        check_count("max_length", self.max_length, 1, LONGEST_DESCRIPTION)
        check_count("length_limit", self.length_limit, 1, LONGEST_DESCRIPTION)
        for name in ("max_relations", "room_relations"):
            check_count(name, getattr(self, name), 0, LONGEST_DESCRIPTION)
        for name in ("budget", "room_budget"):
            check_count(name, getattr(self, name), 1, 1_000_000)
        if not isinstance(self.types_required, bool):
            raise SpatialRefError("types_required must be true or false")

    def price(self, role: str, attribute: str, value: str, other: bool = False) -> Price | None:
        """Return the price of a fact, or None if it may not be said.

        `other` lets a fact with no key of its own take the price of the key `other`.
        """
        fact = (role, attribute, value)
        if fact not in self._prices:
            keys = (f"{role}.{attribute}={value}", f"{role}.{attribute}", f"{attribute}={value}")
            found = (self._table[key] for key in (*keys, attribute) if key in self._table)
            self._prices[fact] = next(found, None)
        return self._prices[fact] or (self.price(role, "other", "") if other else None)

    def cheapest(self, role: str, attribute: str, but: tuple[str, ...] = ()) -> Price | None:
        """Return the lowest price that any value of an attribute has, `but` for these."""
        fact = (role, attribute, f"*{but}")
        if fact not in self._prices:
            values = {key.partition("=")[2] for key in self._table}.difference(but)
            prices = (self.price(role, attribute, value) for value in values)
            self._prices[fact] = min(filter(None, prices), default=None)
        return self._prices[fact]

    @cached_property
    def least_step(self) -> float:
        """The least that a selector costs, or any other fact that is not free."""
        prices = [self.cheapest(role, name) for role in (TARGET, LANDMARK) for name in SELECTORS]
        paid = [cost for cost, _ in self._table.values() if cost]
        return min([*paid, *(price[0] for price in prices if price)], default=0.0)

    @cached_property
    def says_more_of_landmarks(self) -> bool:
        """Whether any fact about a landmark, other than its type, is free."""
        facts = (key.rpartition(".")[2].partition("=")[::2] for key in self._table)
        prices = (self.price(LANDMARK, *fact) for fact in facts if fact[0] != "type")
        return any(price and not price[0] for price in prices)

    @cached_property
    def terse(self) -> "Costs":
        """These costs for things just talked about, whose holder is named only if that helps.

        A style that volunteers other relations too is wordy on purpose, and stays so.
        """
        free = [key for key, (cost, _) in self._table.items() if "relation" in key and not cost]
        if not free or any(key.partition("=")[2] not in SUPPORTS for key in free):
            return self
        costs = {key: _HOLDER_IF_NEEDED if key in free else x[0] for key, x in self._table.items()}
        return replace(self, costs=costs)

    def to_dict(self) -> dict[str, Any]:
        """Return the content of a cost file."""
        options = {name: getattr(self, name) for name in _OPTIONS}
        return {"format": FORMAT, **options, "costs": dict(self.costs)}


_OPTIONS = tuple(item.name for item in fields(Costs) if item.init and item.name != "costs")

CostsLike = Costs | Mapping[str, float] | str | Path


def load_costs(source: CostsLike) -> Costs:
    """Return the costs of a mapping, a cost file, or a shipped style such as "rooms"."""
    if isinstance(source, Costs):
        return source
    if not isinstance(source, str | Path):
        is_plain = isinstance(source, dict) and all(
            type(cost) in (int, float) for cost in source.values()
        )
        return _of_items(tuple(source.items())) if is_plain else Costs(source)
    if source in styles():
        return _shipped(str(source))
    if not Path(source).exists():
        raise SpatialRefError(
            f"no style or cost file {str(source)!r}. {suggestion(source, styles())}"
        )
    return _read(Path(source))


@cache
def styles() -> tuple[str, ...]:
    """Return the names of the shipped cost sets."""
    return tuple(sorted(path.stem for path in (CONFIG_DIR / "costs").glob("*.yaml")))


def check_count(name: str, value: object, least: int, most: int) -> None:
    """Refuse anything but a whole number in a range."""
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise SpatialRefError(
            f"{name} must be a whole number from {least} to {most}, not {value!r}"
        )


@lru_cache(maxsize=64)
def _of_items(items: tuple[tuple[str, float], ...]) -> Costs:
    """The same mapping gives the same object, which keeps the prices that it has worked out."""
    return Costs({checked_key(key): cost for key, cost in items})


@cache
def _shipped(name: str) -> Costs:
    return _read(CONFIG_DIR / "costs" / f"{name}.yaml")


def _read(path: Path) -> Costs:
    document = read_document(path)
    try:
        return Costs(**cost_arguments(document, _OPTIONS))
    except SpatialRefError as error:
        raise SpatialRefError(f"{path}: {error}") from None


def _amount(name: str, value: object) -> float:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not 0 <= value <= _HIGHEST_COST
    ):
        raise SpatialRefError(f"{name} must be a number from 0 to {_HIGHEST_COST:g}, not {value!r}")
    return float(value)

"""A user's own words: kinds, synonyms and the robot's names.

>>> words = UserWords.from_mapping({"kinds": {"snack": ["pringles", "cheezit"]}})
>>> words.fit("snacks", "Pringles"), words.fit("snack", "cookie"), words.fit("mug", "mug")
(0.8, 0.0, None)
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.lexicon.fits import MORE_GENERAL, NO_FIT, SAME
from spatial_ref.lexicon.labels import CACHED_LABELS, label_words, spelling_key
from spatial_ref.lexicon.nouns import label_names, label_properties, noun
from spatial_ref.lexicon.vocabulary import sense_of

_KEYS = ("version", "kinds", "synonyms", "robot_names")
_MOST_WORDS = 5000  # in the whole file
_LONGEST_WORD = 200  # characters

Groups = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class UserWords:
    """The words of one robot's users. `from_mapping` checks them."""

    kinds: Groups = field(default_factory=dict, hash=False)  # each with all that it covers
    synonyms: Groups = field(default_factory=dict, hash=False)
    robot_names: tuple[str, ...] = ()

    @classmethod
    def from_mapping(cls, mapping: object) -> "UserWords":
        """Read the contents of a words file."""
        given = _mapping(mapping, "words")
        for key in given:
            if key not in _KEYS:
                raise SpatialRefError(f"words: unknown key {key!r:.60}. {suggestion(key, _KEYS)}")
        version = given.get("version", 1)
        if isinstance(version, bool) or version not in (1, "1"):
            raise SpatialRefError(f"words: version must be 1, not {version!r:.60}")
        reader = _Reader()
        names = reader.texts(given.get("robot_names"), "words: robot_names")
        words = cls(
            reader.groups(given.get("kinds"), "words: kinds"),
            reader.groups(given.get("synonyms"), "words: synonyms"),
            tuple(dict.fromkeys(map(label_words, names))),
        )
        words._covered  # noqa: B018  # finds any cycle now
        return words

    def fit(self, word: str, label: str) -> float | None:
        """Return how well a word fits a label, or None where these words say nothing of it."""
        if not (self.kinds or self.synonyms):
            return None
        said = _forms(word)
        groups, own = self._canonical(said), self._canonical(_names(label))
        if any(self._groups[form] in own for form in said if form in self._groups):
            return SAME
        kinds = groups & self._covered.keys()
        if not kinds:
            return None
        if kinds & own:  # a thing that is labelled with the kind itself
            return SAME
        return MORE_GENERAL if self._any_covers(kinds, label) else NO_FIT

    def covers(self, label: str) -> bool:
        """Tell whether any of the user's kinds covers a label."""
        return bool(self.kinds) and self._any_covers(self._covered, label)

    def phrases(self) -> tuple[str, ...]:
        """Return the kinds and the synonyms, in lower-case words."""
        others = (name for names in self.synonyms.values() for name in names)
        return tuple(dict.fromkeys(map(label_words, (*self.kinds, *self.synonyms, *others))))

    def _any_covers(self, kinds: Iterable[str], label: str) -> bool:
        general = {sense_of(kind) for kind in noun(label).kinds}  # "fruit" covers an apple
        thing = self._canonical(_names(label) | general)
        return any(not thing.isdisjoint(self._covered[kind]) for kind in kinds)

    def _canonical(self, forms: Iterable[str]) -> set[str]:
        return {self._groups.get(form, form) for form in forms}

    @cached_property
    def _groups(self) -> dict[str, str]:
        """Map each form of each synonym to one form that stands for them all."""
        groups: dict[str, set[str]] = {}
        for word, others in self.synonyms.items():
            forms = {form for name in (word, *others) for form in _forms(name)}
            merged = forms.union(*(groups.get(form, ()) for form in forms))
            groups.update(dict.fromkeys(merged, merged))
        first: dict[int, str] = {}
        return {form: first.setdefault(id(group), form) for form, group in groups.items()}

    @cached_property
    def _covered(self) -> dict[str, set[str]]:
        """Map each form of each kind to the forms of all that it covers, at any depth."""
        covered: dict[str, set[str]] = {}
        written = {}
        for kind, members in self.kinds.items():
            own = self._canonical(_forms(kind))
            forms = self._canonical(form for name in members for form in _forms(name))
            for form in own:  # a kind may list a label of its own name: `cup: [cup, mug]`
                covered.setdefault(form, set()).update(forms - own)
                written[form] = kind
        nested = {kind: sorted(forms & covered.keys()) for kind, forms in covered.items()}
        try:
            for kind in TopologicalSorter(nested).static_order():
                covered[kind].update(*(covered[inner] for inner in nested[kind]))
        except CycleError as error:
            cycle = " > ".join(written[form] for form in reversed(error.args[1]))
            raise SpatialRefError(f"words: kinds: a kind covers itself: {cycle}") from None
        for kind, members in self.kinds.items():
            own = self._canonical(_forms(kind))
            if any(own & self._canonical(_forms(name)) for name in members):
                for form in own:
                    covered[form] |= own
        return covered


@lru_cache(CACHED_LABELS)
def _forms(word: str) -> frozenset[str]:
    """Return a word's spelling keys in both numbers. "Red mug" and "mug 2" stand for no others."""
    written, found = spelling_key(label_words(word)), noun(word)
    if label_properties(word) or (written[-1:].isdigit() and not found.name[-1].isdigit()):
        return frozenset([written])
    sorts = [f"{written}s"] if found.mass else []  # "foods"
    return frozenset([written, sense_of(found.name), sense_of(found.plural), *sorts])


@lru_cache(CACHED_LABELS)
def _names(label: str) -> frozenset[str]:
    return _forms(label).union(*map(_forms, label_names(label)))


def _mapping(value: object, place: str) -> Mapping[object, object]:
    if value is not None and not isinstance(value, Mapping):
        raise SpatialRefError(f"{place} must be a mapping, not {type(value).__name__}")
    return value or {}


class _Reader:
    """Checks lists of words, and counts them."""

    def __init__(self) -> None:
        self._count = 0

    def groups(self, value: object, place: str) -> Groups:
        groups: dict[str, tuple[str, ...]] = {}
        for key, members in _mapping(value, place).items():
            word = self._text(key, f"{place}: a key")
            groups[word] = self.texts(members, f"{place}: {word}")
            if not groups[word]:
                raise SpatialRefError(f"{place}: {word} needs at least one word")
        return groups

    def texts(self, value: object, place: str) -> tuple[str, ...]:
        items = [] if value is None else [value] if isinstance(value, str) else value
        if not isinstance(items, list | tuple):
            raise SpatialRefError(f"{place} must be a list of words, not {type(value).__name__}")
        return tuple(self._text(item, f"{place}[{index}]") for index, item in enumerate(items))

    def _text(self, value: object, place: str) -> str:
        self._count += 1
        if self._count > _MOST_WORDS:
            raise SpatialRefError(f"{place}: too many words; the most is {_MOST_WORDS} in all")
        if not isinstance(value, str):
            raise SpatialRefError(f"{place} must be text, not {type(value).__name__}; quote it")
        if len(value) > _LONGEST_WORD or not any(map(str.isalnum, value)):
            raise SpatialRefError(f"{place} must be a word of 1 to {_LONGEST_WORD} characters")
        return value

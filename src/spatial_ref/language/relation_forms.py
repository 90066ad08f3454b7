"""The dictionary of spatial relations, which makes one token of each relation's many forms."""

from functools import cache, lru_cache
from typing import Any

from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.resources import shipped_yaml


@cache
def _dictionary() -> Any:
    return shipped_yaml("language/relation_forms.yaml")


def _forms(section: str) -> dict[str, str]:
    return {
        form: relation
        for relation, forms in {**dict.fromkeys(PREPOSITIONS, ()), **_dictionary()[section]}.items()
        for form in (relation.replace("_", " "), *forms)
    }


@cache
def preposition_forms() -> dict[str, str]:
    """Map the words of the robot's prepositions, and their synonyms, to their names."""
    return _forms("synonyms")


@cache
def spatial_forms() -> dict[str, str]:
    """Map every form of every spatial relation to the relation's token."""
    return preposition_forms() | _forms("compounds")


def _content_words(text: str) -> list[str]:
    return [word for word in text.split() if word not in _dictionary()["articles"]]


@lru_cache(maxsize=1 << 16)
def relation_token(relation: str) -> str:
    """Return one token: "is to the left of" gives "left_of", "jumping over" "jumping_over"."""
    words = _content_words(relation) or relation.split()
    if len(words) > 1 and words[0] in _dictionary()["copulas"]:
        words = words[1:]
    return spatial_forms().get(" ".join(words), "_".join(words))


def split_phrase(phrase: str) -> tuple[str, str, str] | None:
    """Split "the wrench is in the toolbox" at its longest spatial relation, if it has one."""
    words = [w for w in _content_words(phrase.rstrip(".")) if w not in _dictionary()["copulas"]]
    longest = max(form.count(" ") + 1 for form in spatial_forms())
    spans = [
        (start, start + length)
        for length in range(longest, 0, -1)
        for start in range(1, len(words) - length)
    ]
    for start, end in spans:
        if (relation := " ".join(words[start:end])) in spatial_forms():
            return " ".join(words[:start]), relation, " ".join(words[end:])
    return None

"""Number and the indefinite article."""

import re
from functools import cache
from typing import Any

from spatial_ref.lexicon.labels import spelling_key
from spatial_ref.resources import shipped_yaml


@cache
def word_forms() -> dict[str, Any]:
    """Return the lists of words that the rules here would get wrong."""
    return dict(shipped_yaml("lexicon/forms.yaml"))


def around_head(name: str) -> tuple[str, str, str]:
    """Split a name in three around its head word: "big ", "bar", " of soap"."""
    if " " not in name:
        return "", name, ""
    words = name.split(" ")
    end = len(words)
    for position, word in enumerate(words[1:-1], 1):
        if word in word_forms()["after_head"]:
            end = position
            break
    while end > 1 and words[end - 1].isdigit():
        end -= 1
    before, after = words[: end - 1], words[end:]
    return " ".join([*before, ""]), words[end - 1], " ".join(["", *after])


@cache
def _units(section: str) -> dict[str, str]:
    lists = word_forms()[section].items()
    return {name: unit for unit, names in lists for name in names.split(", ")}


@cache
def _endings(section: str) -> tuple[str, ...]:
    return tuple(word_forms()[section])


def unit_of(name: str, head: str, plural_only: bool = False) -> str:
    """Return what a mass noun or a plural is counted in; for any other noun, nothing."""
    units = _units("counted" if plural_only else "mass")
    default: str = word_forms()["default_unit"] if plural_only else ""
    if not plural_only and name.endswith(_endings("countable")):
        return ""
    return units.get(name) or units.get(head, default)


def plural_of(name: str) -> str:
    """Return the plural. A mass noun is counted in its unit: "loaves of bread"."""
    before, head, after = around_head(name)
    if unit := unit_of(name, head):
        return f"{plural_of(unit)} of {name}"
    if irregular := word_forms()["plurals"].get(head):
        head = irregular
    elif head.endswith(_endings("plural_endings")):
        ending = next(filter(head.endswith, _endings("plural_endings")))
        head = head.removesuffix(ending) + word_forms()["plural_endings"][ending]
    elif head.endswith(("s", "x", "z", "ch", "sh")):
        head += "es"
    elif head.endswith("y") and head[-2:-1] not in "aeiou":
        head = f"{head[:-1]}ies"
    else:
        head += "s"
    return f"{before}{head}{after}"


def looks_plural(word: str) -> bool:
    """Guess from its ending whether an unknown word is a plural."""
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is", "as"))


def indefinite_article(next_word: str) -> str:
    """Return "a" or "an", by the sound that the next word starts with."""
    word = spelling_key(next_word.split(" ")[0])
    sounds = word_forms()["starts_with"]
    spelt_out = re.match(r"[A-Z]{2}|[a-zA-Z]\b", next_word)
    if spelt_out:
        return "an" if word[0] in sounds["vowel_letter_name"] else "a"
    if word.startswith(tuple(sounds["vowel"])) or re.match(r"8|1[18](?!\d)", word):
        return "an"
    return (
        "a" if word.startswith(tuple(sounds["consonant"])) or word[:1] not in set("aeiou") else "an"
    )

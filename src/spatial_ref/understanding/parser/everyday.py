"""Ordinary English words, which are no typing slips although they mean nothing to us."""

from functools import cache
from typing import Any

from spatial_ref.resources import shipped_yaml

_ENDINGS = ("s", "es", "ed", "d", "ing", "ly", "er", "est")


@cache
def _lists() -> dict[str, Any]:
    return dict(shipped_yaml("understanding/parser/everyday.yaml"))


@cache
def commands() -> dict[str, str]:
    """Return the verbs that open a command, each with the mark that it stands for."""
    verbs = {verb: mark for mark, text in _lists()["commands"].items() for verb in text.split()}
    return verbs | dict.fromkeys(_lists()["phrasal"], "take")


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(_lists()[name].split())


def is_work(verb: str) -> bool:
    """Tell whether a verb may be followed by a tool: "wipe the table with a cloth"."""
    return not _listed("work").isdisjoint(stems(verb))


def names_no_thing(word: str) -> bool:
    """Tell whether a word is a form of an ordinary verb, adjective or abstract noun."""
    return any(stem in _listed("others") or stem in commands() for stem in stems(word))


def is_everyday(word: str) -> bool:
    """Tell whether a word is ordinary English."""
    return names_no_thing(word) or word.removesuffix("s") in _listed("things")


def stems(word: str) -> list[str]:
    """Return the word, and what it may be a regular form of: "bake" for "baking"."""
    found = [word]
    for ending in _ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 2:
            found.append(stem)
            if ending in ("ing", "ed", "er", "est"):
                found.append(stem[:-1] if stem[-1] == stem[-2] else f"{stem}e")
    return found

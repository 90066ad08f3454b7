"""Finding triplets in people's sentences, by the lexicon's nouns and the relations' forms.

>>> list(triplets_in("Put the red mug into the box on the left of the desk."))
[('mug', 'in', 'box')]
>>> list(triplets_in("Take the keys on the right side of the coffee table."))
[('keys', 'on', 'coffee table')]

What is unclear is left out: above, the mug may be left of the desk as well as the box.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from spatial_ref.language.corpus import Triplet
from spatial_ref.language.relation_forms import spatial_forms
from spatial_ref.lexicon.labels import spelling_key
from spatial_ref.lexicon.vocabulary import singulars, spoken_name
from spatial_ref.resources import shipped_yaml

SUPPORT = ("in", "on")
_LONGEST_FORM = 4  # words, of a relation or a noun
_MOST_MODIFIERS = 4  # between a relation and its noun


@dataclass(frozen=True)
class Mention:
    """A noun, and the relation that governs it."""

    noun: str
    relation: str | None
    attached: bool  # the relation comes straight after the mention before


def triplets_in(sentence: str) -> Iterator[Triplet]:
    """Yield each relation that plainly joins two nouns."""
    for target, landmark in pairwise(mentions(sentence)):
        # "The pen on the desk by the lamp" may place either the pen or the desk.
        plain = target.relation is None or landmark.relation == "on"
        if landmark.relation and landmark.attached and plain:
            yield target.noun, landmark.relation, landmark.noun


def mentions(sentence: str) -> Iterator[Mention]:
    """Yield the nouns of a sentence, in order."""
    lists = _word_lists()
    words = re.findall(r"[a-z]+|[.,;]", sentence.lower())
    words = [word for word in words if word not in lists["ignored"]]
    relation, attached, since, at = None, False, _MOST_MODIFIERS, 0
    while at < len(words):
        form, noun = _relation_at(words, at), _noun_at(words, at)
        if form:
            # "In the corner of the room on the table" no longer follows the noun before.
            attached, relation, since = relation is None and since == 0, form[0], 0
            at += form[1]
        elif noun and not _noun_at(words, at + noun[1]):  # the last of "glass table" is the thing
            yield Mention(noun[0], relation if since <= _MOST_MODIFIERS else None, attached)
            relation, attached, since = None, False, 0
            at += noun[1]
        else:
            if words[at] in lists["breaks"]:
                relation, attached = None, False
            since, at = since + 1, at + 1


def _relation_at(words: list[str], at: int) -> tuple[str, int] | None:
    """Return the longest relation that starts here, and its number of words."""
    for length in range(min(_LONGEST_FORM, len(words) - at), 0, -1):
        if relation := _forms().get(" ".join(words[at : at + length])):
            return relation, length
    return None


def _noun_at(words: list[str], at: int) -> tuple[str, int] | None:
    """Return the longest noun of the lexicon that starts here, and its number of words."""
    for length in range(min(_LONGEST_FORM, len(words) - at), 0, -1):
        name = " ".join(words[at : at + length])
        key = spelling_key(name)
        if (spoken_name(key) or key in singulars()) and name not in _word_lists()["not_things"]:
            return (spoken_name(key) or name).lower(), length
    return None


@cache
def _word_lists() -> dict[str, frozenset[str]]:
    lists = shipped_yaml("language/sentences.yaml")
    return {name: frozenset(lists[name].split()) for name in ("ignored", "breaks", "not_things")}


@cache
def _forms() -> dict[str, str]:
    lists = shipped_yaml("language/sentences.yaml")
    # In a sentence, a bare "left" is an adjective, and "on the left side of" a part of a top.
    forms = {
        form: relation
        for form, relation in spatial_forms().items()
        if form not in lists["not_relations"]
    }
    return forms | {form: name for name, own in lists["relations"].items() for form in own}

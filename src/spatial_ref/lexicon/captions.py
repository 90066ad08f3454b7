"""Finding the name in a caption or a model's name, and the properties that it states."""

import re
from functools import cache

from spatial_ref.lexicon.alternatives import label_forms
from spatial_ref.lexicon.attributes import adjective
from spatial_ref.lexicon.inflection import around_head
from spatial_ref.lexicon.vocabulary import known_name, listed_kinds

Properties = tuple[tuple[str, str], ...]

_MODEL_NUMBER = re.compile(r"(?: [a-z])? \d\d \d{3}$")  # "chair a 01 001"
_VARIANT = re.compile(r" [a-z](?: ?\d+)*$")  # "sofa c", "sofa c 2"


def read_caption(text: str) -> tuple[str, Properties]:
    """Return the words that name the thing, and the properties that stood before them."""
    if known_name(text):
        return text, ()
    first, *rest = _without_source(text).split() or [""]
    has_article = first in label_forms()["articles"] and _follows_article(rest)
    phrase = " ".join(rest if has_article else [first, *rest])
    name = _before_place(phrase)
    return _take_properties(name.split(), is_caption=has_article or name != phrase)


def _follows_article(words: list[str]) -> bool:
    """A lone letter continues a code ("a b testing"), unless it opens a name ("a t shirt")."""
    return bool(words) and (len(words[0]) > 1 or _opens_listed_name(words))


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    forms = label_forms()
    places, postures = (forms[key].replace(", ", "|") for key in ("places", "postures"))
    return (
        re.compile(f"^(?:{'|'.join(forms['sources'])}) (?=.*[a-z]{{2}})"),
        re.compile(f" (?:{'|'.join(forms['tags'])})(?: \\d+)*$"),
        re.compile(f"(?: (?:that|which) (?:is|are))?(?: (?:{postures}))? (?:{places}) "),
    )


def _ends_in_noun(text: str) -> bool:
    before, head, _ = around_head(text)
    words = f"{before}{head}".split()
    return any(known_name(" ".join(words[start:])) for start in range(len(words)))


def _without_source(text: str) -> str:
    source, tag, _ = _patterns()
    bare = source.sub("", text)
    if known_name(bare):
        return bare
    bare = _MODEL_NUMBER.sub("", bare) if re.search("[a-z]{2}", bare) else bare
    for ending in (tag, _VARIANT):
        if (shorter := ending.sub("", bare)) != bare and _ends_in_noun(
            shorter.rstrip(" 0123456789")
        ):
            bare = shorter
    return bare


def _before_place(phrase: str) -> str:
    """Return "mug" for "mug on a table", but leave "walk in closet" whole."""
    if " " not in phrase or known_name(phrase):
        return phrase
    for found in _patterns()[2].finditer(phrase):
        before, after = phrase[: found.start()], phrase[found.end() :]
        if after.split()[0] in label_forms()["articles"]:
            return before
        is_particle = f"{before.split()[-1]}{found[0]}".strip() in label_forms()["particles"]
        if _ends_in_noun(before) and not is_particle:
            return before
    return phrase


def _take_properties(words: list[str], is_caption: bool) -> tuple[str, Properties]:
    """Outside a caption, adjectives are part of the name unless there is a colour among them."""
    found: list[tuple[str, str]] = []
    start = 0
    while start < len(words) - 1 and not _opens_listed_name(words[start:]):
        if found and words[start] == "and" and adjective(words[start + 1]):
            start += 1
            continue
        toned = adjective(" ".join(words[start : start + 2])) if start < len(words) - 2 else None
        stated = toned or adjective(words[start])
        rest = words[start + (2 if toned else 1) :]
        if not stated or _names_a_sort(stated, " ".join(rest), is_caption):
            break
        found.append(stated)
        start = len(words) - len(rest)
    name = " ".join(words[start:])
    is_coloured = "color" in dict(found) and _ends_in_noun(name.rstrip(" 0123456789"))
    if found and (is_caption or is_coloured) and words[start] not in ("and", "of", "with"):
        return name, tuple(dict.fromkeys(found))
    return " ".join(words), ()


def _opens_listed_name(words: list[str]) -> bool:
    return any(known_name(" ".join(words[:end])) for end in range(2, len(words) + 1))


def _names_a_sort(stated: tuple[str, str], rest: str, is_caption: bool) -> bool:
    """A colour gives a sort of food ("brown sugar") or a flavour ("mint tin"), not a look."""
    attribute, value = stated
    if attribute != "color":
        return False
    kinds = listed_kinds(around_head(rest)[1])
    if kinds & {"food", "drink"} and not kinds & {"fruit", "vegetable"}:
        return True
    return not is_caption and value != "orange" and bool(known_name(value))

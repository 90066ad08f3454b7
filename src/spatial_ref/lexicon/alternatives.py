"""Parting a label into the names that it lists and the remarks in its brackets."""

import re
from functools import cache
from typing import Any

from spatial_ref.lexicon.attributes import adjective
from spatial_ref.lexicon.labels import label_text
from spatial_ref.lexicon.vocabulary import known_name, sense_of
from spatial_ref.resources import shipped_yaml

_REMARK = re.compile(r"[(\[]([^()\[\]]*[a-z][^()\[\]]*)[)\]]")


@cache
def label_forms() -> dict[str, Any]:
    """Return the words with which labels are built."""
    return dict(shipped_yaml("lexicon/label_forms.yaml"))


def split_label(label: str) -> tuple[list[str], list[str]]:
    """Return a label's alternatives, at least one, and its remarks, all in lower-case words."""
    text = label_text(label)
    if text.startswith("/") or "//" in text:  # a path or a URI ends in the name
        text = text.rstrip("/").rpartition("/")[2]
    remarks = [remark.replace("/", " ").strip() for remark in _REMARK.findall(text)]
    bare = _REMARK.sub(" ", text)
    parts = _parts(bare) or _parts(" ".join(remarks))
    while len(parts) > 1 and adjective(parts[-1]) and not known_name(parts[-1]):
        remarks.append(parts.pop())  # "mug, white"
    if len(parts) < 2 or known_name(" ".join(parts)) or _is_one_name(parts):
        return _run_of_synonyms(" ".join(parts)), remarks
    return _with_shared_head(parts), remarks


def _parts(text: str) -> list[str]:
    parts = [" ".join(part.split()) for part in re.split("[/,;]", text) if part.strip()]
    return [name for part in parts for name in _either(part)]


def _either(part: str) -> list[str]:
    """Part "cup or mug", but not "trick or treat bag"."""
    names = part.split(" or ")
    return names if known_name(names[0].split()[-1]) else [part]


def _is_one_name(parts: list[str]) -> bool:
    """Tell "on/off switch", "1/2 inch bolt", "mug/2" and "black/white cat" from lists of names."""
    last, following = parts[0].split()[-1], parts[1].split()[0]
    if last in label_forms()["paired"] or len(parts[0]) == 1 or following.isdigit():
        return True
    return bool(adjective(last)) and (not known_name(last) or _opens_with_adjective(parts[1]))


def _opens_with_adjective(part: str) -> bool:
    return bool(adjective(part.split()[0])) and not known_name(part)


def _with_shared_head(parts: list[str]) -> list[str]:
    """Complete "cutting/chopping board" to "cutting board" and "chopping board"."""
    ending = parts[-1].partition(" ")[2]
    shared = [
        f"{part} {ending}"
        if ending and known_name(f"{part} {ending}") and sense_of(part) != sense_of(parts[-1])
        else part
        for part in parts[:-1]
    ]
    shortened = [part for part in parts if parts[-1].startswith(f"{part} ")]
    return [*shared, parts[-1], *shortened]


def _run_of_synonyms(text: str) -> list[str]:
    """Part "sofa couch": a detector that is prompted with both may answer with both."""
    words = text.split()
    for cut in range(1, 0 if known_name(text) else len(words)):
        first, second = " ".join(words[:cut]), " ".join(words[cut:])
        if known_name(first) and sense_of(first) == sense_of(second):
            return [first, second]
    return [text]

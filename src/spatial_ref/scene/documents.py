"""Reading a user's YAML or JSON file into plain values, within the limits.

YAML is read by the rules of version 1.2, which are the ones that people expect: `on` and `no` are
words, `5e-2` is a number, and `010` is not eight. PyYAML's own loaders follow 1.1, keep the last
of two equal keys and bound nothing, so the values are built here from its parser's events.
"""

import json
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from spatial_ref.errors import SpatialRefError
from spatial_ref.scene.fields import shown
from spatial_ref.scene.limits import MAX_FILE_BYTES, MAX_NESTING, MAX_VALUES

_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_NUMBER = re.compile(r"[-+]?(([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?|\.inf|\.nan)")
_MERGE_KEY = "<<"
_TOO_DEEP = f"lists and mappings are nested more than {MAX_NESTING} deep"
_TOO_MANY = f"more than {MAX_VALUES:,} values"


def read_document(path: str | os.PathLike[str]) -> Any:
    """Return a file's content: JSON if its name ends in .json, otherwise YAML."""
    path, content = Path(path), b""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise SpatialRefError(f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
        is_json = path.suffix.lower() == ".json"
        return _shallow(_read_json(content) if is_json else _YamlBuilder(content).document())
    except (SpatialRefError, OSError, ValueError, yaml.YAMLError) as error:
        raise SpatialRefError(f"{path}: {_explained(error, content)}") from error


def _explained(error: Exception, content: bytes) -> str:
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, UnicodeError | yaml.reader.ReaderError):
        return "this is not plain UTF-8 text. Save the file as UTF-8."
    if content.lstrip().startswith(b"```"):
        return "it begins with a Markdown fence. Remove the lines with ```."
    if isinstance(error, json.JSONDecodeError):
        if not content.strip():
            return "the file is empty"
        return (
            f"{_quoted(content, error.lineno)} is not valid JSON at column {error.colno}: "
            f"{error.msg}. JSON allows no comments, and no comma before a closing bracket."
        )
    if isinstance(error, yaml.MarkedYAMLError) and (mark := error.problem_mark):
        if "nesting" in str(error.problem):  # libyaml looks ahead, and may meet its own limit first
            return _TOO_DEEP
        begun = error.context_mark or mark
        start = _quoted(content, begun.line + 1).removesuffix(",")
        since = f" in what began on {start}" if begun.line != mark.line else ""
        return (
            f"{_quoted(content, mark.line + 1)} is not valid YAML: {error.problem}{since}. "
            "Indent with plain spaces, put one after each colon, and close brackets and quotes."
        )
    return str(error)


def _quoted(content: bytes, line: int) -> str:
    """Show a line as it is, which makes a tab or a no-break space visible."""
    text = b"".join(content.split(b"\n", line)[line - 1 : line]).decode(errors="replace")
    return f"line {line}, {shown(text)}," if text.strip() else f"line {line}"


def _read_json(content: bytes) -> Any:
    if sum(map(content.count, (b",", b"[", b"{"))) > MAX_VALUES:
        raise SpatialRefError(_TOO_MANY)
    try:
        return json.loads(content, object_pairs_hook=_json_object)
    except RecursionError:
        raise SpatialRefError(_TOO_DEEP) from None


def _shallow(document: Any) -> Any:
    """Refuse deep nesting, which aliases can build out of shallow lines."""
    level = [[document]]
    for _ in range(MAX_NESTING + 1):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) in (list, dict)
        ]
    if level:
        raise SpatialRefError(_TOO_DEEP)
    return document


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        key = next(
            key for (key, _), kept in zip(pairs, [*mapping, None], strict=False) if key != kept
        )
        raise SpatialRefError(_repeated(key, mapping))
    return mapping


def _repeated(key: object, mapping: dict[Any, Any]) -> str:
    owner = f" in object {shown(mapping['id'])}" if "id" in mapping else ""
    return f"the key {shown(key)} is given twice{owner}. Keep one, or start a new entry."


class _WrittenNumber(float):
    """A number that prints as it was typed, so that the ids `007` and `1.10` stay as they are."""

    __slots__ = ("text",)
    text: str

    def __str__(self) -> str:
        return self.text


def _plain_scalar(text: str) -> object:
    if _INTEGER.fullmatch(text):
        return int(text)
    lower = text.lower()
    if not _NUMBER.fullmatch(lower):
        return _CONSTANTS.get(lower, text)
    number = _WrittenNumber(lower.replace(".", "") if lower[-1] in "fn" else lower)
    number.text = text
    return number


class _YamlBuilder:
    """Builds values from the parser's events. An alias shares its value, but counts in full."""

    def __init__(self, content: bytes) -> None:
        self._events: Iterator[Any] = iter(yaml.CBaseLoader(content).get_event, None)
        self._scalar = lru_cache(maxsize=1024)(_plain_scalar)  # the keys come again and again
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if found is not None and getattr(event, "value", None) != "":
                    raise _at(event, "a second document begins. Remove the '---' before it.")
                value = self._value(event, depth=1)
                found = value if found is None else found
        return found

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        before = self._count
        self._count += 1
        if self._count > MAX_VALUES:
            raise _at(event, _TOO_MANY)
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event.value) if event.implicit[0] else event.value
        elif depth > MAX_NESTING:
            raise _at(event, _TOO_DEEP)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._members()]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._count - before)
        return value

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise _at(event, f"the alias {shown(event.anchor)} has no finished anchor before it")
        value, count = self._anchors[event.anchor]
        self._count += count
        if self._count > MAX_VALUES:
            raise _at(event, f"the aliases expand to {_TOO_MANY}")
        return value

    def _mapping(self, depth: int) -> dict[Any, Any]:
        mapping: dict[Any, Any] = {}
        for event in self._members():
            key = self._value(event, depth)
            if isinstance(key, list | dict):
                raise _at(event, "a key must be a word, not a list or a mapping")
            if key in mapping:
                raise _at(event, _repeated(key, mapping))
            mapping[key] = value = self._value(next(self._events), depth)
            if key == _MERGE_KEY:
                mapping[key] = value = value if isinstance(value, list) else [value]
                if not all(isinstance(source, dict) for source in value):
                    raise _at(event, f"'{_MERGE_KEY}' takes a mapping or a list of mappings")
        for source in mapping.pop(_MERGE_KEY, ()):
            for key, value in source.items():
                mapping.setdefault(key, value)
        return mapping


def _at(event: Any, problem: str) -> SpatialRefError:
    return SpatialRefError(f"line {event.start_mark.line + 1}: {problem}")

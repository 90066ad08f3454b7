"""Reading a user's YAML or JSON file into plain values, within the limits."""

import json
import os
from pathlib import Path
from typing import Any

import yaml

from spatial_ref.errors import SpatialRefError
from spatial_ref.scene.fields import repeated_key, shown
from spatial_ref.scene.limits import MAX_FILE_BYTES, MAX_NESTING, MAX_VALUES, TOO_DEEP, TOO_MANY
from spatial_ref.scene.yaml_values import read_yaml


def read_document(path: str | os.PathLike[str]) -> Any:
    """Return a file's content: JSON if its name ends in .json, otherwise YAML."""
    path, content = Path(path), b""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise SpatialRefError(f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
        is_json = path.suffix.lower() == ".json"
        return _shallow(_read_json(content) if is_json else read_yaml(content))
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
            return TOO_DEEP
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
        raise SpatialRefError(TOO_MANY)
    try:
        return json.loads(content, object_pairs_hook=_json_object)
    except RecursionError:
        raise SpatialRefError(TOO_DEEP) from None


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
        raise SpatialRefError(TOO_DEEP)
    return document


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        key = next(
            key for (key, _), kept in zip(pairs, [*mapping, None], strict=False) if key != kept
        )
        raise SpatialRefError(repeated_key(key, mapping))
    return mapping

"""Reading (target, relation, landmark) triplets: Visual Genome's JSON, tables and typed phrases."""

import csv
import gzip
import itertools
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import lru_cache
from io import TextIOWrapper
from pathlib import Path
from typing import IO, Any

from tqdm import tqdm

from spatial_ref.errors import SpatialRefError
from spatial_ref.extras import require
from spatial_ref.language.relation_forms import split_phrase
from spatial_ref.lexicon.labels import label_words

Triplet = tuple[str, str, str]
_Line = tuple[str, str]  # its place in the file, and its text
_Row = tuple[str, list[str], int]  # its place in the file, the three fields, the count

COLUMNS = ("target", "relation", "landmark", "count")
MAX_LINE_LENGTH = 10_000
MAX_COUNT = 10**9
_GENOME_NAMES = {"subject": "target", "predicate": "relation", "object": "landmark"}
_OTHER_NAMES = {**_GENOME_NAMES, "preposition": "relation"}
_MOST_TITLE_LINES = 5
_DELIMITERS = "\t;,"
_NUMBER = re.compile(r"\d+(\.(?!\d{3}$)\d*)?([eE][+-]?\d+)?")  # "1.000" may mean a thousand
_words = lru_cache(maxsize=1 << 17)(label_words)


@dataclass(frozen=True)
class Corpus:
    """How often each triplet occurs in one file, in lower case and otherwise as written."""

    counts: Counter[Triplet] = field(default_factory=Counter)
    skipped: list[str] = field(default_factory=list)  # the places of rows with an empty field


def read_corpus(path: Path, *, progress: bool = False) -> Corpus:
    """Stream a `.json` file or a table, either of them plain, in a `.gz` or in a `.zip`."""
    corpus = Corpus()
    try:
        with ExitStack() as stack:
            name, file = _open(path, stack)
            rows = _image_rows(file) if name.lower().endswith(".json") else _table_rows(file)
            shown = tqdm(rows, path.name, unit=" rows", leave=False, disable=not progress)
            for place, fields, count in shown:
                target, relation, landmark = map(_words, fields)
                if not (target and relation and landmark):
                    corpus.skipped.append(place)
                elif count:
                    corpus.counts[target, relation, landmark] += count
    except UnicodeDecodeError as error:
        raise SpatialRefError(f"{path}: is not UTF-8 text. Save it as UTF-8.") from error
    except (SpatialRefError, OSError, EOFError, csv.Error, zipfile.BadZipFile, zlib.error) as error:
        raise SpatialRefError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    if not corpus.counts:
        raise SpatialRefError(f"{path}: holds no triplets.")
    return corpus


def _open(path: Path, stack: ExitStack) -> tuple[str, Any]:
    """Return the name and the bytes of the file, or of the one inside it."""
    if path.suffix.lower() == ".gz":
        return path.stem, stack.enter_context(gzip.open(path))
    if path.suffix.lower() != ".zip":
        return path.name, stack.enter_context(path.open("rb"))
    archive = stack.enter_context(zipfile.ZipFile(path))
    names = [n for n in archive.namelist() if not n.endswith("/") and Path(n).name[0] != "."]
    names = [name for name in names if Path(name).name == "relationships.json"] or names
    if len(names) != 1:
        raise SpatialRefError(
            f"should hold relationships.json or one table, not {len(names)} files"
        )
    try:
        return names[0], stack.enter_context(archive.open(names[0]))
    except RuntimeError as error:  # a password, or the Deflate64 that Windows uses for large files
        raise SpatialRefError(f"cannot be unpacked ({error}). Unpack it yourself.") from error


def _image_rows(file: Any) -> Iterator[_Row]:
    """Yield Visual Genome's relationships, each once for an image, as in the paper."""
    ijson = require("ijson", "Reading JSON")
    if file.peek(3).startswith(b"\xef\xbb\xbf"):
        file.read(3)
    number = 0
    try:
        for number, image in enumerate(ijson.items(file, "item"), 1):
            relationships = image.get("relationships") if isinstance(image, dict) else None
            if not isinstance(relationships, list):
                raise SpatialRefError(f"image {number}: has no list of 'relationships'.")
            seen = set()
            for index, relationship in enumerate(relationships, 1):
                place = f"image {number}, relationship {index}"
                fields = _relationship_fields(relationship, place)
                if (key := tuple(map(_words, fields))) not in seen:
                    seen.add(key)
                    yield place, fields, 1
    except ijson.JSONError as error:
        cause = str(error).splitlines()[0]
        raise SpatialRefError(f"image {number + 1}: is not valid UTF-8 JSON ({cause})") from error


def _relationship_fields(relationship: Any, place: str) -> list[str]:
    fields = []
    for key in _GENOME_NAMES:
        value = relationship.get(key) if isinstance(relationship, dict) else None
        if isinstance(value, dict):
            names = value.get("names")
            value = value.get("name") or (names[0] if names and isinstance(names, list) else "")
        if not isinstance(value, str):
            raise SpatialRefError(f"{place}: '{key}' is missing or is not text.")
        fields.append(value)
    return fields


def _table_rows(file: IO[bytes]) -> Iterator[_Row]:
    """Yield the rows of a table, or typed phrases. The first row decides which it is."""
    lines = _without_title(_lines(file))
    if (first := next(lines, None)) is None:
        return
    delimiter = _delimiter(first[1])
    header = _header(first[0], _split(*first, delimiter))
    names = header or COLUMNS
    for place, line in lines if header else itertools.chain([first], lines):
        fields = _split(place, line, delimiter)
        cells = dict(zip(names, fields, strict=False))
        if not cells.keys() >= set(COLUMNS[:3]) or "".join(fields[len(names) :]).strip():
            raise SpatialRefError(
                f"{place}: has {len(fields)} fields, where a row has target, relation, landmark "
                "and perhaps a count."
            )
        if "count" not in names:
            _refuse_unnamed_count(place, cells)
        yield place, [cells[name] for name in COLUMNS[:3]], _count(place, cells.get("count", ""))


def _without_title(lines: Iterator[_Line]) -> Iterator[_Line]:
    """Drop what stands above a header and is too short for a row, such as a sheet's title."""
    opening = list(itertools.islice(lines, _MOST_TITLE_LINES + 1))
    for number, (place, line) in enumerate(opening):
        if (delimiter := _delimiter(line)) and _column_names(_split(place, line, delimiter)):
            above = [_split(*each, delimiter) for each in opening[:number]]
            if all(sum(bool(cell.strip()) for cell in cells) < 3 for cells in above):
                opening = opening[number:]
            break
    return itertools.chain(opening, lines)


def _delimiter(line: str) -> str | None:
    return next((mark for mark in _DELIMITERS if line.count(mark) >= 2), None)


def _column_names(fields: list[str]) -> list[str] | None:
    """Return our names for the columns, if this row looks like a header."""
    names = [_OTHER_NAMES.get(name, name) for name in map(_words, fields)]
    if len(set(names) & set(COLUMNS)) >= 2:
        return names
    # "thing, word, place, count": no row has that word for its count.
    return list(COLUMNS) if names[3:] == ["count"] and names[0] else None


def _header(place: str, fields: list[str]) -> list[str] | None:
    """Return the columns' names, if this row gives them."""
    if (names := _column_names(fields)) is None:
        return None
    if [names.count(name) for name in COLUMNS] not in ([1, 1, 1, 0], [1, 1, 1, 1]):
        raise SpatialRefError(
            f"{place}: the header has {', '.join(fields)[:200]}. Name one column each target, "
            "relation, landmark and perhaps count."
        )
    return names


def _refuse_unnamed_count(place: str, cells: dict[str, str]) -> None:
    """Other columns are ignored, but for one that may be the count under another name."""
    for name, cell in cells.items():
        if name not in COLUMNS and cell.strip().isdecimal():
            raise SpatialRefError(
                f"{place}: the column {name[:40]!r} holds a number. Name it 'count' if it is one; "
                "otherwise remove it, or add a column 'count'."
            )


def _count(place: str, cell: str) -> int:
    text = cell.strip() or "1"
    if _NUMBER.fullmatch(text) and (count := float(text)) <= MAX_COUNT and count.is_integer():
        return int(count)
    if _words(text) == "count":
        raise SpatialRefError(
            f"{place}: is a header, but comes after the first row. Remove it, or start the lines "
            "above it with '# ' if they are a title."
        )
    raise SpatialRefError(
        f"{place}: the count {text[:40]!r} is not a whole number from 0 to {MAX_COUNT}, written "
        "without separators."
    )


def _lines(file: IO[bytes]) -> Iterator[_Line]:
    """Yield each line that is neither blank nor a comment, with its place."""
    text = TextIOWrapper(file, encoding="utf-8-sig")
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise SpatialRefError(f"line {number}: is longer than {MAX_LINE_LENGTH} characters.")
        # Visual Genome has targets such as "# 5", so a comment cannot have tabs.
        if line.strip(" \t\n,;") and not (line.startswith("#") and "\t" not in line):
            yield f"line {number}", line.rstrip("\n")


def _split(place: str, line: str, delimiter: str | None) -> list[str]:
    if delimiter == "\t" and '"\t"' not in line:
        return line.split("\t")  # unless fields are quoted, quotation marks are part of the names
    if delimiter:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    phrase = line.partition(" # ")[0].strip(_DELIMITERS + " ")
    fields = split_phrase(_words(phrase))
    if fields is None or any(mark in phrase for mark in _DELIMITERS):
        raise SpatialRefError(
            f"{place}: {line[:60]!r} is neither a phrase such as 'wrench in toolbox' nor a row of "
            "target, relation and landmark, separated by tabs, commas or semicolons."
        )
    return list(fields)

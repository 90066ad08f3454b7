"""A corpus file's rows as text, from CSV or from XML, under one set of column names."""

import csv
import io
from collections.abc import Iterator
from itertools import chain, repeat
from pathlib import Path
from xml.etree import ElementTree

from spatial_ref.errors import SpatialRefError
from spatial_ref.scene.limits import MAX_FILE_BYTES

Row = dict[str, str]

# GRE3D's names for the columns. Its normalised patterns are free of the slips in the others.
_COLUMNS = {
    "subjid": "speaker",
    "sceneid": "scene",
    "sceneorder": "order",
    "pattern (normalised order)": "normalised",
    "desc": "description",
}


def csv_rows(path: Path, needed: tuple[str, ...]) -> Iterator[tuple[str, Row]]:
    """Yield each row below the header, which is the first line with the needed columns."""
    try:
        lines = list(io.StringIO(_content(path).decode("utf-8-sig"), newline=""))
    except UnicodeError:
        raise SpatialRefError(f"{path}: this is not UTF-8 text. Save it as CSV UTF-8.") from None
    try:
        start, delimiter, names = _header(lines, needed)
        reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
        for fields in reader:
            place = f"line {start + reader.line_num}"
            values = [field.strip() for field in fields]
            if any(values[len(names) :]):
                raise SpatialRefError(
                    f"{place} has more fields than the header. "
                    f"Put quotation marks around a text with {delimiter!r} in it."
                )
            if any(values):
                yield f"{path}, {place}", dict(zip(names, chain(values, repeat("")), strict=False))
    except (SpatialRefError, csv.Error) as error:
        raise SpatialRefError(f"{path}: {error}") from None


def xml_rows(path: Path) -> Iterator[tuple[str, Row]]:
    """Yield the trials of a GRE3D XML file as the rows of its CSV file."""
    for trial in xml_root(path).iter("TRIAL"):
        row = {"speaker": trial.get("p", ""), "scene": trial.get("s", "")}
        row["order"] = trial.get("o", "")
        row["pattern"] = trial.findtext("PATTERN/ORIG_PATTERN", "")
        row["normalised"] = trial.findtext("PATTERN/REORDERED_PATTERN", "")
        yield f"{path}, trial {trial.get('id')}", row


def xml_root(path: Path) -> ElementTree.Element:
    """Parse an XML file."""
    try:
        return ElementTree.fromstring(_content(path))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise SpatialRefError(f"{path}: not valid XML: {error}") from None


def _content(path: Path) -> bytes:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise SpatialRefError(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    return path.read_bytes()


def _header(lines: list[str], needed: tuple[str, ...]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:20], start=1):
        for delimiter in ",;\t":
            fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            names = [_COLUMNS.get(name, name) for name in (f.strip().lower() for f in fields)]
            if set(needed) <= set(names):
                return number, delimiter, names
    raise SpatialRefError(f"no header line names the columns {' and '.join(needed)}")

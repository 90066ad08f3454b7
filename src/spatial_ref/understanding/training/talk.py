"""The labelled talk that ships with the package, and files of a user's own.

A public corpus's sentences are not shipped. Their lines hold a checksum and the labels alone, with
`_` for each word, and are filled in from the corpus.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from spatial_ref.errors import SpatialRefError
from spatial_ref.resources import PACKAGE_DIR
from spatial_ref.understanding.training.notation import Bracket, read_sentence
from spatial_ref.understanding.words import spoken_words

TALK_DIR = PACKAGE_DIR / "understanding" / "training" / "talk"

_BLANK = re.compile(r"(?<![\w/])_(?!\w)")


def read_talk(path: Path) -> list[Bracket]:
    """Read a file of labelled sentences. Lines that start with # are comments."""
    sentences = []
    for number, line in _lines(path):
        try:
            sentences.append(read_sentence(line))
        except SpatialRefError as error:
            raise SpatialRefError(f"{path}, line {number}: {error}") from None
    return sentences


def written_talk() -> list[Bracket]:
    """Return the model-written sentences."""
    return [each for path in sorted(TALK_DIR.glob("*.txt")) for each in read_talk(path)]


def labelled_talk(texts: Iterable[str]) -> list[Bracket]:
    """Return those of some public sentences for which labels are shipped."""
    known = {checksum(words): words for words in map(spoken_words, texts)}
    sentences = []
    for _, line in _lines(TALK_DIR / "public.labels"):
        key, _, labels = line.partition(" ")
        if key in known:
            first, *rest = _BLANK.split(labels)
            filled = first + "".join(map(str.__add__, known[key], rest))
            sentences.append(read_sentence(filled))
    return sentences


def checksum(words: list[str]) -> str:
    """Return what stands for a public sentence."""
    return f"{zlib.crc32(' '.join(words).encode()):08x}{len(words):02x}"


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), start=1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield number, line

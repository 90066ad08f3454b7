"""Reading a user's words file. See docs/words.md."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.user_words import UserWords
from spatial_ref.scene.documents import read_document

WordsLike = UserWords | Mapping[str, Any] | str | Path

_NONE = UserWords()


def load_words(source: WordsLike | None) -> UserWords:
    """Return the words of a file or a mapping."""
    if source is None or isinstance(source, UserWords):
        return source or _NONE
    if not isinstance(source, str | Path):
        return UserWords.from_mapping(source)
    document = read_document(source)
    try:
        return UserWords.from_mapping(document)
    except SpatialRefError as error:
        raise SpatialRefError(f"{source}: {str(error).removeprefix('words: ')}") from None

"""Vectors for words from a pretrained model. Only training uses it."""

from collections.abc import Sequence

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.extras import require
from spatial_ref.language.model import Floats
from spatial_ref.language.training.loop import Run


def pretrained_vectors(words: Sequence[str], name: str, run: Run) -> Floats:
    """Encode words with a sentence-transformers model: centred, and of length 1 on average."""
    library = require("sentence_transformers", "Training with word vectors")
    try:
        encoder = library.SentenceTransformer(name, device=run.device)
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise SpatialRefError(f"Cannot load the word vectors {name!r}: {cause}") from error
    vectors = encoder.encode(list(words), batch_size=256, show_progress_bar=run.progress)
    vectors -= vectors.mean(axis=0)
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=1).mean()
    return scaled

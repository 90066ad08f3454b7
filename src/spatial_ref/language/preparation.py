"""The paper's preparation of a corpus (section 2), and splits of it for validation."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from spatial_ref.language.corpus import Triplet
from spatial_ref.language.relation_forms import relation_token, spatial_forms

Indices = NDArray[np.int64]

# The default cut-off follows the corpus's size: the paper's was 100, in about 1.4 million triplets.
_CUT_OFF_SHARE = 100 / 1_400_000


@dataclass(frozen=True)
class Triplets:
    """Distinct triplets, as indices into a sorted vocabulary, with their counts."""

    vocabulary: tuple[str, ...]
    tokens: Indices  # (n, 3): target, relation, landmark
    counts: Indices  # (n,)

    def recounted(self, counts: Indices) -> "Triplets":
        """Return the same triplets with other counts, less those that no longer occur."""
        return replace(self, tokens=self.tokens[counts > 0], counts=counts[counts > 0])

    def split(self, share: float, rng: np.random.Generator) -> tuple["Triplets", "Triplets"]:
        """Hold out each occurrence with probability `share`; return the rest and those."""
        held_out = rng.binomial(self.counts, share)
        return self.recounted(self.counts - held_out), self.recounted(held_out)

    def landmark_first(self) -> "Triplets":
        """Return the triplets in the order landmark, relation, target."""
        return replace(self, tokens=self.tokens[:, ::-1].copy())


def normalise(counts: Mapping[Triplet, int]) -> Counter[Triplet]:
    """Make each relation one token, and drop triplets such as "chair on left"."""
    relations = spatial_forms()
    kept: Counter[Triplet] = Counter()
    for (target, relation, landmark), count in counts.items():
        if target not in relations and landmark not in relations:
            kept[target, relation_token(relation), landmark] += count
    return kept


def encode(counts: Mapping[Triplet, int], vocabulary: tuple[str, ...]) -> Triplets:
    """Return the triplets whose three words are in the vocabulary."""
    index = {word: number for number, word in enumerate(vocabulary)}
    rows = sorted(
        (index[target], index[relation], index[landmark], count)
        for (target, relation, landmark), count in counts.items()
        if target in index and relation in index and landmark in index
    )
    table = np.array(rows, dtype=np.int64).reshape(-1, 4)
    return Triplets(vocabulary, table[:, :3], table[:, 3])


def prepare(counts: Mapping[Triplet, int], cut_off: int | None = None) -> Triplets:
    """Normalise, then drop triplets with a word that occurs fewer than `cut_off` times."""
    normal = normalise(counts)
    cut_off = cut_off or round(normal.total() * _CUT_OFF_SHARE)
    occurrences: Counter[str] = Counter()
    for triplet, count in normal.items():
        for word in triplet:
            occurrences[word] += count
    return encode(normal, tuple(sorted(w for w, n in occurrences.items() if n >= cut_off)))

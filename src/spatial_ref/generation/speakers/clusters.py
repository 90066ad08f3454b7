"""The paper's two kinds of speaker: those who are brief and those who go into detail."""

from collections.abc import Sequence

import numpy as np
from scipy.cluster.vq import kmeans, vq

from spatial_ref.generation.speakers.trials import Trial, by_speaker

BRIEF, DETAILED = "brief", "detailed"
_RESTARTS = 20


def cluster_speakers(trials: Sequence[Trial]) -> dict[str, str]:
    """Return each speaker's style, by k-means on their attribute counts and mean length.

    Counts are scaled to the mean number of trials, in case speakers did not all have as many.
    """
    speakers = by_speaker(trials)
    mentions = sorted(frozenset().union(*(trial.mentioned for trial in trials)))
    shares = np.array(
        [
            np.mean([[each in trial.mentioned for each in mentions] for trial in own], axis=0)
            for own in speakers.values()
        ]
    )
    points = np.column_stack([shares * len(trials) / len(speakers), shares.sum(axis=1)])
    centres, _ = kmeans(points, min(2, len(points)), iter=_RESTARTS, seed=0)
    nearest, _ = vq(points, centres[centres[:, -1].argsort()])
    return {name: (BRIEF, DETAILED)[place] for name, place in zip(speakers, nearest, strict=True)}

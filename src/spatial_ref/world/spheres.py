"""Finding the tracks that may touch one, without a look at each of them."""

import math
from collections.abc import Iterable

import numpy as np

from spatial_ref.world.track import Track


class Spheres:
    """A generous sphere around each track. It holds until the track is next measured or moved."""

    def __init__(self, tracks: Iterable[Track]) -> None:
        self._tracks = list(tracks)
        self._centres = np.array([each.position.mean for each in self._tracks]).reshape(-1, 3)
        self._radii = np.array([_radius(each) for each in self._tracks])

    def meeting(self, track: Track) -> list[Track]:
        """Return the tracks whose spheres meet this one's, in the order that they were given."""
        offsets = self._centres - track.position.mean
        meets = np.linalg.norm(offsets, axis=1) <= self._radii + _radius(track)
        return [self._tracks[index] for index in np.flatnonzero(meets).tolist()]


def _radius(track: Track) -> float:
    """Return how far its longest side reaches from the mean place, whichever box it shows next."""
    position, shape = track.position, track.shape
    longest = max(*track.box.size, 2 * max(*shape.shown[:3], *shape.mean[:3]))
    return longest + max(math.dist(position.mean, x) for x in (track.box.position, position.shown))

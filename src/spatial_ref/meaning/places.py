"""Places on a top: its corners, its middle and its edges."""

import numpy as np
from numpy.typing import NDArray

from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.meaning.edges import PLACES
from spatial_ref.meaning.margins import Margins
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import Layout

_LEAST_ROOM = 2.5  # a top has places only for things that fit along each side this many times


def places(
    layout: Layout, plainly_on: NDArray[np.bool_], margins: Margins
) -> dict[str, NDArray[np.bool_]]:
    """Return two rows over the layout's pairs for each place: plainly there, and roughly."""
    pairs = np.flatnonzero(layout.fits[PREPOSITIONS.index("on")] >= layout.settings.listen)
    target, top = layout.targets[pairs], layout.landmarks[pairs]
    east, north, _ = (layout.centres[target] - layout.centres[top]).T
    cos, sin = np.cos(layout.yaws[top]), np.sin(layout.yaws[top])
    offsets = np.abs([east * cos + north * sin, north * cos - east * sin])
    own = layout.sizes[target, :2].mean(axis=1)
    sides = layout.sizes[top, :2].T
    shares = offsets / np.maximum((sides - own) / 2, 1e-6)
    inner, outer = shares.min(axis=0), shares.max(axis=0)

    objects = layout.scene.objects
    is_top = [(each := kind(objects[index].type)).surface and not each.structure for index in top]
    plain = plainly_on[pairs] & np.array(is_top, dtype=bool)
    plain &= (sides.min(axis=0) >= _LEAST_ROOM * own) & (
        layout.bottoms[target] > layout.tops[top] - 0.05
    )
    (rim_said, rim_heard), (centre_said, centre_heard) = margins.rim, margins.centre
    tests = (
        (inner >= rim_said, inner >= rim_heard),
        (outer <= centre_said, outer <= centre_heard),
        ((outer >= (1 + rim_said) / 2) & (inner < rim_said), outer >= centre_heard),
    )
    found = {place: np.zeros((2, len(layout.targets)), dtype=bool) for place in PLACES}
    for place, (said, heard) in zip(PLACES, tests, strict=True):
        found[place][:, pairs] = said & plain, heard
    return found

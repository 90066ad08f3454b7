"""One search for a spot: the thing, the wishes and what is in the way."""

from collections.abc import Sequence

import numpy as np

from spatial_ref.placement.footprints import Footprint
from spatial_ref.placement.supports import carried_by
from spatial_ref.placement.wishes import Wish
from spatial_ref.relations.boxes import upright
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Box, Viewpoint

HAND_SIZED = (0.08, 0.08, 0.08)  # m; for a thing with no box, or a box with no size


class Errand:
    """What stays the same from one candidate to the next. `plans` has each object's footprint."""

    def __init__(
        self,
        layout: Layout,
        thing: int,
        wishes: Sequence[Wish],
        viewer: Viewpoint | None,
    ) -> None:
        self.layout, self.thing, self.wishes, self.viewer = layout, thing, wishes, viewer
        box = layout.scene.objects[thing].box
        self.box = box if box and max(box.size) > 0 else Box((0, 0, 0), HAND_SIZED)
        sizes, yaws = upright(
            np.array([self.box.size], float), np.array([self.box.orientation], float)
        )
        self.shape = Footprint(0, 0, float(yaws[0]), *(sizes[0, :2] / 2).tolist())
        self.height = float(sizes[0, 2])

        self.plans = np.column_stack([layout.centres[:, :2], layout.yaws, layout.sizes[:, :2] / 2])
        self.moves = carried_by(layout, thing)  # what is in a bowl goes with it
        self.moves[thing] = True
        self.stays = layout.boxed & ~self.moves

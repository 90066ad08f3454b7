"""Which of a bag's transforms are the detector's robot's, and which frame is fixed among them."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection
from itertools import islice

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.bags.bag import Bag
from spatial_ref.perception.bags.frames import RecordedFrames
from spatial_ref.perception.bags.topics import TF

_FIRST_TRANSFORMS = 2000  # messages, which show the whole tree
_FIXED = re.compile("map|odom|world|earth", re.IGNORECASE)  # REP 105's, with any prefix


def _tree(bag: Bag, topics: Collection[str]) -> RecordedFrames:
    frames = RecordedFrames(bag.warn)
    static = [name for name in topics if name.endswith("_static")]
    for some in (static, set(topics) - set(static)):
        for _, _, message in islice(bag.messages(some), _FIRST_TRANSFORMS):
            frames.add(message, static=True)
    return frames


def keep_one_robot(bag: Bag, detectors: Collection[str], tf: str = "") -> None:
    """Leave out the namespaces whose transforms name the same frames as those of ours.

    Ours is that of the topic `tf`, or else the detectors'. One tree that is spread over several
    topics stays whole.
    """
    spaces = defaultdict(list)
    for name in sorted(bag.topics(TF)):
        spaces[posixpath.join(posixpath.dirname(name), "")].append(name)
    if tf and bag.types.get(tf) != TF:
        choices = [name for names in spaces.values() for name in names]
        raise SpatialRefError(f"The bag has no transforms on {tf!r}. {suggestion(tf, choices)}")
    if len(spaces) < 2:
        return

    def space_of(topic: str) -> str:
        return max((each for each in spaces if topic.startswith(each)), key=len, default="")

    own = min(filter(None, map(space_of, [tf] if tf else detectors)), default=min(spaces))
    taken: set[str] = set()
    for space in sorted(spaces, key=lambda each: (each != own, each)):
        if not (children := _tree(bag, spaces[space]).children()) & taken:
            taken |= children
            continue
        for name in [name for name in bag.types if space_of(name) == space]:
            if name in detectors:
                is_theirs = own in map(space_of, detectors)
            else:  # what lies in no namespace may be anybody's
                is_theirs = space != "/" or name in spaces[space]
            if is_theirs:
                del bag.types[name]
        if not tf:
            bag.warn(
                f"{spaces[space][0]} names the same frames as {spaces[own][0]}, so its robot is "
                f"left out. To replay that one, give --tf {spaces[space][0]}."
            )


def root_frame(bag: Bag, topics: Collection[str]) -> str | None:
    """Return the root of the detections' tree, or the world's if they are not linked to it."""
    frames = _tree(bag, bag.topics(TF))
    if not (frame := _first_frame(bag, topics)):
        return None
    root = frames.ancestors(frame)[-1]
    if _FIXED.search(root):
        return root
    if worlds := sorted(filter(_FIXED.search, frames.roots())):
        return worlds[0]  # then they have no transform, as in scene_node
    if "optical" in root:
        return None
    bag.warn(
        f"The bag links {root!r} to no map or odom frame, so it is taken to stand still with its z "
        f"up. If it does, give --fixed-frame {root}; if not, record /tf and /tf_static too."
    )
    return root


def _first_frame(bag: Bag, topics: Collection[str]) -> str:
    for _, _, message in bag.messages(topics):
        parts = message.world.collision_objects if hasattr(message, "world") else [message]
        for part in (*parts, *getattr(message, "detections", ())):
            if hasattr(part, "header") and (frame := part.header.frame_id.lstrip("/")):
                return str(frame)
    return ""

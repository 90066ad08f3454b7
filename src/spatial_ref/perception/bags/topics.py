"""Which of a bag's topics to use."""

import posixpath
from collections.abc import Collection
from dataclasses import dataclass, replace

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.bags.bag import Bag

DETECTIONS = ("vision_msgs/msg/Detection3DArray", "yolo_msgs/msg/DetectionArray")
FLAT = "vision_msgs/msg/Detection2DArray"
_IMAGE = "sensor_msgs/msg/Image"
OBJECTS = "spatial_ref_msgs/msg/Scene"
PLANNING = ("moveit_msgs/msg/PlanningScene", "moveit_msgs/msg/CollisionObject")
LABELS = "vision_msgs/msg/LabelInfo"
POSE = "geometry_msgs/msg/PoseStamped"
_CAMERA_INFO = "sensor_msgs/msg/CameraInfo"
TF = "tf2_msgs/msg/TFMessage"


@dataclass(frozen=True)
class Selection:
    """What to use of a bag, besides the transforms and label_info."""

    topics: Collection[str] = ()  # empty: every detector's
    image: str = ""  # with the camera_info beside it
    person_frame: str = ""
    robot_frame: str = ""
    camera_info: str = ""  # the detector's; empty: the image's, or the only one there is
    depth: str = ""  # aligned to the image; empty: the only one there is, for 2D detections alone


def detector_topics(bag: Bag, wanted: Collection[str]) -> list[str]:
    """Return the topics that objects come on. A recorded `scene` is our own output."""
    usable = bag.topics(*DETECTIONS, OBJECTS, *PLANNING)
    flat = bag.topics(FLAT)
    for name in wanted:
        if name not in (*usable, *flat):
            raise SpatialRefError(
                f"The bag has no detections on {name!r}. {suggestion(name, usable + flat)}"
            )
    inputs = [name for name in usable if bag.types[name] != OBJECTS or not name.endswith("/scene")]
    if topics := list(wanted) or inputs or flat[:1] or usable:
        return topics
    found = ", ".join(sorted(set(bag.types.values()))) or "nothing"
    lack = f"The bag has no {DETECTIONS[0]} or other detections; it has {found}."
    raise SpatialRefError(" ".join([lack, *bag.warnings()]))


def with_depth(bag: Bag, selection: Selection, detectors: Collection[str]) -> Selection:
    """Fill in the depth image that 2D detections need, and the camera_info beside it."""
    images = bag.topics(_IMAGE)
    depth = selection.depth
    if not depth and any(bag.types[name] == FLAT for name in detectors):
        likely = [name for name in images if "aligned_depth" in name]
        if len(likely := likely or [name for name in images if "depth" in name]) != 1:
            raise SpatialRefError(f"2D detections need --depth TOPIC. {suggestion('', images)}")
        (depth,) = likely
    if not depth:
        return selection
    if depth not in images:
        raise SpatialRefError(f"The bag has no images on {depth!r}. {suggestion(depth, images)}")
    beside = posixpath.join(posixpath.dirname(depth), "camera_info")
    info = selection.camera_info or (beside if beside in bag.types and not selection.image else "")
    return replace(selection, depth=depth, camera_info=info)


def camera_topics(bag: Bag, selection: Selection) -> list[str]:
    """Return the image that colours are read from, if any, and the camera_info."""
    infos = bag.topics(_CAMERA_INFO)
    if (wanted := selection.camera_info) and wanted not in infos:
        raise SpatialRefError(
            f"The bag has no camera_info on {wanted!r}. {suggestion(wanted, infos)}"
        )
    if selection.image:
        return [selection.image, _camera_info(bag, selection.image, wanted)]
    return [wanted] if wanted else infos if len(infos) == 1 else []


def _camera_info(bag: Bag, image: str, wanted: str) -> str:
    images = bag.topics(_IMAGE)
    if image not in images:
        raise SpatialRefError(f"The bag has no images on {image!r}. {suggestion(image, images)}")
    topic = wanted or posixpath.join(posixpath.dirname(image), "camera_info")
    if bag.types.get(topic) != _CAMERA_INFO:
        raise SpatialRefError(f"The bag has no {topic} to go with {image}.")
    return topic

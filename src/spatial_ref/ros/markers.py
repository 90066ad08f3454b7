"""What RViz shows: each object's box, its expression, and the current referent."""

from collections.abc import Mapping

from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from spatial_ref.generation.describer import Description
from spatial_ref.ros.messages import write_pose, write_vector
from spatial_ref.scene.model import Box, Scene

_TEXT_HEIGHT = 0.04  # metres
_SPACE_WIDTH = 0.02  # metres; left at zero, RViz sets the words a metre apart
_THINNEST = 0.005  # metres; RViz warns about a side of zero
_REFERENT_MARGIN = 0.03  # metres

_IN_VIEW = ColorRGBA(r=0.4, g=0.6, b=0.9, a=0.4)
_REMEMBERED = ColorRGBA(r=0.6, g=0.6, b=0.6, a=0.15)
_REFERENT = ColorRGBA(r=0.1, g=0.9, b=0.2, a=0.7)
_DISTINGUISHING = ColorRGBA(r=1.0, g=1.0, b=1.0, a=1.0)
_AMBIGUOUS = ColorRGBA(r=1.0, g=0.6, b=0.1, a=1.0)


def scene_markers(
    scene: Scene, descriptions: Mapping[str, Description], referent: str | None, frame: str
) -> MarkerArray:
    """Return markers that replace all earlier ones."""
    header = Header(frame_id=frame)  # with no stamp, RViz takes the newest transform
    markers = [Marker(header=header, action=Marker.DELETEALL)]
    for number, item in enumerate(scene.objects):
        if item.box is None:
            continue
        own = [_cube("boxes", item.box, _REMEMBERED if item.remembered else _IN_VIEW)]
        if item.id in descriptions:
            own.append(_text(item.box, descriptions[item.id]))
        if item.id == referent:
            own.append(_cube("referent", item.box, _REFERENT, _REFERENT_MARGIN))
        for marker in own:
            marker.header, marker.id = header, number
        markers += own
    return MarkerArray(markers=markers)


def _cube(namespace: str, box: Box, color: ColorRGBA, margin: float = 0.0) -> Marker:
    marker = Marker(ns=namespace, type=Marker.CUBE, color=color)
    write_pose(marker.pose, box)
    write_vector(marker.scale, (max(side, _THINNEST) + margin for side in box.size))
    return marker


def _text(box: Box, description: Description) -> Marker:
    color = _DISTINGUISHING if description.distinguishing else _AMBIGUOUS
    marker = Marker(
        ns="expressions", type=Marker.TEXT_VIEW_FACING, text=description.text, color=color
    )
    x, y, z = box.position
    write_vector(marker.pose.position, (x, y, z + box.size[2] / 2 + _TEXT_HEIGHT))
    marker.scale.x, marker.scale.z = _SPACE_WIDTH, _TEXT_HEIGHT
    return marker

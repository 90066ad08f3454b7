"""Objects as a detector would publish them, for the demo, the benchmark and the tests."""

from collections.abc import Iterable

from std_msgs.msg import Header
from vision_msgs.msg import Detection3D, Detection3DArray, ObjectHypothesisWithPose

from spatial_ref.ros.messages import write_box
from spatial_ref.scene.model import SceneObject


def sure_result(label: str) -> ObjectHypothesisWithPose:
    """Return a detection's class, with the highest score."""
    result = ObjectHypothesisWithPose()
    result.hypothesis.class_id, result.hypothesis.score = label, 1.0
    return result


def detections_message(objects: Iterable[SceneObject], header: Header) -> Detection3DArray:
    """Return the ids, types and boxes of the objects that have a box."""
    detections = []
    for item in objects:
        if item.box:
            detection = Detection3D(id=item.id, results=[sure_result(item.type)])
            write_box(detection.bbox.center, detection.bbox.size, item.box)
            detections.append(detection)
    return Detection3DArray(header=header, detections=detections)

"""An RGB-D frame as a camera and a 2D detector would publish it."""

import array
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped
from numpy.typing import NDArray
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2D, Detection2DArray

from spatial_ref.perception.camera import Camera
from spatial_ref.ros.detector import sure_result
from spatial_ref.ros.messages import write_pose

TOPICS = {
    "camera_info": CameraInfo,
    "camera_pose": PoseStamped,
    "depth": Image,
    "image": Image,
    "detections_2d": Detection2DArray,
}
_OPTICAL_FRAME = "camera_optical_frame"
_ENCODINGS = {"uint8": "rgb8", "uint16": "16UC1", "float32": "32FC1"}


def rgbd_messages(
    camera: Camera,
    depth: NDArray[Any],
    image: NDArray[Any],
    boxes: Iterable[tuple[str, Sequence[float]]],
    fixed: Header,
) -> dict[str, Any]:
    """Return a message for each of TOPICS. `fixed` has the stamp and the fixed frame."""
    header = Header(stamp=fixed.stamp, frame_id=_OPTICAL_FRAME)
    k = [camera.fx, 0.0, camera.cx, 0.0, camera.fy, camera.cy, 0.0, 0.0, 1.0]
    pose = PoseStamped(header=fixed)
    write_pose(pose.pose, camera.placement)
    detections = [_detection(label, *map(float, box)) for label, box in boxes]
    return {
        "camera_info": CameraInfo(header=header, width=camera.width, height=camera.height, k=k),
        "camera_pose": pose,
        "depth": _image(depth, header),
        "image": _image(image, header),
        "detections_2d": Detection2DArray(header=header, detections=detections),
    }


def _image(pixels: NDArray[Any], header: Header) -> Image:
    rows = np.ascontiguousarray(pixels)
    message = Image(header=header, height=rows.shape[0], width=rows.shape[1], step=rows.strides[0])
    message.encoding, message.data = _ENCODINGS[rows.dtype.name], array.array("B", rows.tobytes())
    return message


def _detection(label: str, x0: float, y0: float, x1: float, y1: float) -> Detection2D:
    detection = Detection2D(results=[sure_result(label)])
    box = detection.bbox
    box.center.position.x, box.center.position.y = (x0 + x1) / 2, (y0 + y1) / 2
    box.size_x, box.size_y = x1 - x0, y1 - y0
    return detection

"""The benchmark's baseline: a node that does nothing, so that only ROS itself is measured."""

from spatial_ref_msgs.srv import Describe
from std_msgs.msg import String
from vision_msgs.msg import Detection3DArray

from spatial_ref.ros.qos import EVENTS, LATCHED, NEWEST
from spatial_ref.ros.running import BaseNode, run


class RelayNode(BaseNode):
    """Sends back what it gets, and answers a call with an empty response."""

    def __init__(self) -> None:
        super().__init__("relay_node")
        boxes = self.create_publisher(Detection3DArray, "relay/boxes_out", LATCHED)
        words = self.create_publisher(String, "relay/words_out", EVENTS)
        self.create_subscription(
            Detection3DArray, "relay/boxes", lambda m: boxes.publish(m), NEWEST
        )
        self.create_subscription(String, "relay/words", lambda m: words.publish(m), EVENTS)
        self.serve(Describe, "relay/call", lambda request, response: None)


if __name__ == "__main__":
    run(RelayNode)

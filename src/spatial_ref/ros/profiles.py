"""Speaker profiles, kept alike in the nodes that learn and use them, and in their file."""

import json
import time
from pathlib import Path

from std_msgs.msg import String

from spatial_ref.generation.speakers.profiles import SpeakerProfiles
from spatial_ref.ros.qos import LATCHED
from spatial_ref.ros.running import BaseNode


class SharedProfiles:
    """Whichever node has learnt something publishes all profiles, and the latest revision holds."""

    def __init__(self, node: BaseNode, file: str) -> None:
        self._file = Path(file).expanduser() if file else None
        self._health = node.health
        if self._file and self._file.exists():
            self.profiles = SpeakerProfiles.load(self._file)
        else:
            self.profiles = SpeakerProfiles()
        self._shared = self.profiles.to_dict()
        self._revision = 0
        self._publisher = node.create_publisher(String, "profiles", LATCHED)
        node.create_subscription(String, "profiles", self._take, LATCHED)

    def share(self) -> None:
        """Publish and save the profiles, if they have changed."""
        if (document := self.profiles.to_dict()) == self._shared:
            return
        self._shared = document
        self._revision = max(self._revision + 1, time.time_ns())
        text = json.dumps({"revision": self._revision, "profiles": document})
        self._publisher.publish(String(data=text))
        if self._file:
            try:
                self.profiles.save(self._file)
            except OSError as error:
                self._health.report("profiles", f"{self._file} cannot be written: {error}")

    def _take(self, message: String) -> None:
        content = json.loads(message.data)
        if content["revision"] > self._revision:
            self.profiles = SpeakerProfiles.from_dict(content["profiles"])
            self._shared, self._revision = self.profiles.to_dict(), content["revision"]
            self._publisher.publish(message)  # so that it outlives the node that learnt it

"""The qualities of service that the nodes use."""

from rclpy.qos import DurabilityPolicy, HistoryPolicy, QoSProfile, ReliabilityPolicy

# State: a late subscriber gets the last message, and a slow one skips to the newest.
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
# Sensors: best effort connects to any publisher, and with a depth of one no queue can grow.
NEWEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
# Images that are matched by stamp: a few may come while one frame is worked on.
FRAMES = QoSProfile(depth=3, reliability=ReliabilityPolicy.BEST_EFFORT)
# Talk: every message counts.
EVENTS = QoSProfile(depth=10)
# What other people's nodes send now and then, whether they send it reliably or not.
ANY_EVENTS = QoSProfile(depth=10, reliability=ReliabilityPolicy.BEST_EFFORT)
# Calls and replies, of which many may be under way at once.
BURSTS = QoSProfile(depth=1000)
# What people say. A full queue of a given depth would drop its oldest and tell nobody.
EVERYTHING = QoSProfile(history=HistoryPolicy.KEEP_ALL)

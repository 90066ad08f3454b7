"""Real nodes, each in a process of its own, and a test's view of them."""

import copy
import importlib.util
import os

import pytest

from spatial_ref import Scene

# Humble always checks the types of a message's fields; later distributions only when asked to.
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"

if importlib.util.find_spec("rclpy") and importlib.util.find_spec("spatial_ref_msgs"):
    from diagnostic_msgs.msg import DiagnosticArray
    from spatial_ref_msgs import msg
    from std_msgs.msg import Header, String
    from vision_msgs.msg import Detection3DArray

    from spatial_ref.ros.detector import detections_message
    from spatial_ref.ros.messages import scene_to_message
    from spatial_ref.ros.processes import NODES, private_system
    from spatial_ref.ros.qos import BURSTS, LATCHED
else:  # not a skip of this file, with which pytest 7 would skip every test of the project

    class NeedsRos(pytest.Module):
        def collect(self):
            pytest.skip("needs rclpy and spatial_ref_msgs: use `make test`")

    def pytest_pycollect_makemodule(module_path, parent):
        return NeedsRos.from_parent(parent, path=module_path)


MUG = [0.08, 0.08, 0.1]
ROOM = {
    "table": {"type": "table", "position": [0, 0, 0.37], "size": [1.2, 0.8, 0.74]},
    "counter": {"type": "counter", "position": [3, 0, 0.45], "size": [0.6, 1.5, 0.9]},
    "red": {"type": "mug", "color": "red", "position": [0, 0, 0.79], "size": MUG},
    "blue": {"type": "mug", "color": "blue", "position": [3, 0, 0.95], "size": MUG},
}


@pytest.fixture(scope="session")
def room():
    """Build a table and a counter with a mug on each. Keywords change objects or add them."""

    def build(**changes):
        objects = copy.deepcopy(ROOM)
        for name, change in changes.items():
            objects.setdefault(name, {}).update(change)
        return Scene.from_dict({"objects": [{"id": k, **v} for k, v in objects.items()]})

    return build


class Robot:
    """A system with the usual topics attached."""

    def __init__(self, system):
        self.system = system
        self.start, self.call, self.wait_for = system.start, system.call, system.wait_for
        self.scenes = system.listen(msg.Scene, "scene", LATCHED)
        self.expressions = system.listen(msg.ExpressionArray, "expressions", LATCHED)
        self.diagnostics = system.listen(DiagnosticArray, "/diagnostics")
        self.said = system.listen(String, "say")
        self.referents = system.listen(msg.Referent, "referent")
        self.replies = system.listen(msg.Reply, "reply", BURSTS)
        self.orders = system.listen(msg.Order, "order")
        self.detector = system.node.create_publisher(Detection3DArray, "detections", 10)
        self.objects = system.node.create_publisher(msg.Scene, "objects", 10)
        self.heard = system.node.create_publisher(String, "heard", 10)
        self.utterances = system.node.create_publisher(msg.Utterance, "utterances", 10)

    def header(self, frame="map"):
        return Header(frame_id=frame, stamp=self.system.node.get_clock().now().to_msg())

    def detect(self, scene, frame="map"):
        self.detector.publish(detections_message(scene.objects, self.header(frame)))

    def tell(self, scene):
        self.objects.publish(scene_to_message(scene, self.header()))

    def ids(self):
        return {each.id for each in self.scenes[-1].objects} if self.scenes else set()

    def texts(self):
        latest = self.expressions[-1].expressions if self.expressions else ()
        return {each.id: each.text for each in latest}

    def says(self, name, text, repeating=lambda: None):
        """Wait until an object's published expression is `text`."""
        self.wait_for(lambda: self.texts().get(name) == text, f"{name}: {text}", repeating)

    def status(self, node):
        """Return a node's latest diagnostics as a mapping, with its level under "level"."""
        for array in reversed(self.diagnostics):
            if (status := array.status[0]).name == f"{self.system.namespace}/{node}":
                return {"level": status.level, **{item.key: item.value for item in status.values}}
        return {}

    def complaint(self, node, kind, repeating=lambda: None):
        """Wait until a node reports a kind of problem, and return its words."""
        self.diagnostics.clear()
        return self.wait_for(lambda: self.status(node).get(kind), f"{node}: {kind}", repeating)

    def ask(self, text, speaker=None):
        """Say something to the robot, and return its answer."""
        publisher = self.utterances if speaker else self.heard
        self.wait_for(publisher.get_subscription_count, "a listener")
        self.wait_for(lambda: self.status("dialogue_node"), "dialogue_node to be connected")
        self.said.clear()
        publisher.publish(
            msg.Utterance(speaker=speaker, text=text) if speaker else String(data=text)
        )
        return self.wait_for(lambda: self.said, f"an answer to {text[:40]!r}")[0].data

    def reply_to(self, text, speaker, **fields):
        """Publish an utterance, and return the message on `reply` that answers it."""
        self.replies.clear()
        self.utterances.publish(msg.Utterance(speaker=speaker, text=text, **fields))
        return self.wait_for(
            lambda: [each for each in self.replies if each.speaker == speaker and each.heard],
            f"a reply to {text!r}",
        )[0]

    def order(self, reply):
        """Return the order that a reply gives."""
        assert reply.kind == "order", reply.text
        return self.wait_for(lambda: [x for x in self.orders if x.id == reply.order_id], "it")[0]

    def orders_so_far(self):
        """Return every order that is under way, by giving one that must come after them."""
        self.order(self.reply_to("go to the table", "bystander"))
        orders = [each for each in self.orders if each.speaker != "bystander"]
        self.orders.clear()
        return orders

    def sees_two_mugs(self, expected=True):
        """Wait until the scene that dialogue_node has makes it ask which mug, or no longer does."""

        def asks_which():
            self.ask("never mind", "passer-by")
            return self.ask("the mug", "passer-by").startswith("Which")

        self.wait_for(lambda: asks_which() == expected, "the mugs")

    def referents_so_far(self):
        """Return every referent that is under way, by asking for one that must come after them."""
        self.ask("the table", "onlooker")
        self.wait_for(
            lambda: self.referents and self.referents[-1].speaker == "onlooker", "the last referent"
        )
        referents = [each for each in self.referents if each.speaker != "onlooker"]
        self.referents.clear()
        return referents

    def kill(self, node):
        process = self.system.processes.pop(node)
        process.kill()
        process.wait()
        self.diagnostics.clear()


@pytest.fixture
def robot():
    """No node runs yet."""
    with private_system() as system:
        yield Robot(system)


@pytest.fixture(scope="module")
def running(room):
    """All four nodes, shared by a module's tests, with a table, a counter and their mugs."""
    with private_system() as system:
        robot = Robot(system)
        for node in NODES:
            system.start(node, silence_time=600)
        # Like a detector, it publishes for as long as the tests wait for anything.
        system.node.create_timer(0.1, lambda: robot.tell(room()))
        robot.says("red", "the red mug on the table")
        robot.wait_for(lambda: robot.expressions[-1].used_language_model, "the language model")
        robot.sees_two_mugs()
        yield robot

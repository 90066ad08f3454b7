"""Actors, from the SDF of the running world. Gazebo publishes no pose for them."""

from xml.etree import ElementTree

from scipy.spatial.transform import Rotation

from spatial_ref.perception.poses import Pose


def read_actors(sdf: str) -> dict[str, Pose | None]:
    """Return where each actor stands, or None for one that a script or a plugin moves."""
    try:
        actors = ElementTree.fromstring(sdf).findall("world/actor")
        return {actor.get("name", ""): _standing(actor) for actor in actors}
    except (ElementTree.ParseError, ValueError):
        return {}


def _standing(actor: ElementTree.Element) -> Pose | None:
    stops = {_pose(waypoint) for waypoint in actor.iterfind("script/trajectory/waypoint")}
    if len(stops) > 1 or actor.find("plugin") is not None:
        return None
    return _pose(actor) @ next(iter(stops), Pose())


def _pose(parent: ElementTree.Element) -> Pose:
    if (element := parent.find("pose")) is None or not (element.text or "").strip():
        return Pose()
    x, y, z, *turn = map(float, (element.text or "").split())
    if len(turn) == 3:
        degrees = element.get("degrees") == "true"
        turn = Rotation.from_euler("xyz", turn, degrees=degrees).as_quat().tolist()
    a, b, c, w = turn
    return Pose((x, y, z), (a, b, c, w))

"""A running Gazebo world as a scene."""

import functools
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.camera import Camera
from spatial_ref.perception.poses import Pose
from spatial_ref.ros.gazebo.actors import read_actors
from spatial_ref.ros.gazebo.buildings import is_shell
from spatial_ref.ros.gazebo.client import Client
from spatial_ref.ros.gazebo.logical_camera import Frustum, read_frustum
from spatial_ref.ros.gazebo.meshes import mesh_bounds
from spatial_ref.ros.gazebo.models import Model, read_models
from spatial_ref.scene.model import Box, Scene, SceneObject, Viewpoint, box_fault

_STALE = 2.0  # seconds without poses: Gazebo sends them even while paused, so it has gone
_EYES = 0.1  # metres below the top of a person or robot
_ACTOR_EYES = 0.6  # metres above the origin of an actor, which is at its hips


class World:
    """Follows the models of one world, as they move, appear and are removed."""

    def __init__(
        self, client: Client, name: str, rate: float, camera_topic: str, warn: Callable[[str], None]
    ) -> None:
        if name not in (running := client.worlds()) and (name or not running):
            choices = f" {suggestion(name, running)}" if running else ""
            world = f"world {name!r}" if name else "world"
            raise SpatialRefError(f"No Gazebo {world} is running; check GZ_PARTITION.{choices}")
        self.name = name or running[0]
        self._client = client
        self._warn = warn
        self._camera_topic = camera_topic
        self._models: list[Model] = []
        self._actors: dict[str, Pose | None] = {}
        self._unread: dict[str, str] = {}  # why, by mesh
        self._entities: dict[int, str] | None = None
        self._poses: tuple[float, Any] = (-_STALE, None)
        self._view: Any = None  # the logical camera's last message
        self._frustum: Frustum | None = None
        self.camera: Camera | None = None  # that the last scene was seen through
        self._mesh_bounds = functools.cache(self._read_mesh_bounds)
        if camera_topic:
            client.subscribe(camera_topic, "LogicalCameraImage", rate, self._take_view)
        client.subscribe(f"/world/{self.name}/pose/info", "Pose_V", 2 * rate, self._take_poses)

    def scene(self, person: str, robot: str) -> Scene:
        """Return the scene now. The two named models are its viewpoints, and not objects."""
        received, message = self._poses
        if time.monotonic() - received > _STALE:
            self._entities = None  # what comes back may be another world of the same name
            raise SpatialRefError(f"No poses are coming from the Gazebo world {self.name!r}.")
        if self._camera_topic and self._view is None:
            raise SpatialRefError(f"No logical camera publishes on {self._camera_topic!r}.")
        entities = {pose.id: pose.name for pose in message.pose}
        if entities != self._entities:
            service = f"/world/{self.name}/scene/info"
            info = self._client.request(service, self._client.type("Empty")(), "Scene")
            self._models = list(read_models(info.model, (person, robot), self._mesh_bounds))
            if self._entities is None or (self._camera_topic and not self._frustum):
                sdf = self._read_sdf()
                self._actors = read_actors(sdf)
                self._frustum = read_frustum(sdf, self._camera_topic)
            self._entities = entities
        poses = {pose.id: Pose.from_message(pose) for pose in message.pose}
        found = (model.scene_object(poses) for model in self._models)
        objects = {
            each.id: each
            for each in found
            if each and each.box and not box_fault(each.box) and not is_shell(each)
        }
        places = {**self._actors, **{model.name: model.pose(poses) for model in self._models}}
        views = [_viewpoint(places.get(name), objects.pop(name, None)) for name in (person, robot)]
        if warnings := " ".join(self._warnings(person, places)):
            self._warn(warnings)
        return Scene(tuple(self._in_view(objects.values())), (), views[0], views[1])

    def _warnings(self, person: str, places: Mapping[str, Pose | None]) -> Iterator[str]:
        if person in self._actors and not places[person]:
            yield (
                f"Gazebo does not publish where the actor {person!r} walks, so there is no left "
                "or right. Publish person_pose, or use a model or an actor that stands still."
            )
        elif self._actors and person not in places:
            yield f"If an actor is the person, set person_model to it: {', '.join(self._actors)}."
        for uri, reason in islice(self._unread.items(), 1):
            others = f" (and of {len(self._unread) - 1} more)" if len(self._unread) > 1 else ""
            yield f"The size of the mesh {uri}{others} is unknown: {reason}"

    def _in_view(self, objects: Iterable[SceneObject]) -> Iterable[SceneObject]:
        if (view := self._view) is None:
            return objects
        names, frustum = {model.name for model in view.model}, self._frustum
        if frustum is None:
            return (each for each in objects if each.id in names)
        # The sensor goes by a model's origin, which may be out of view while its box is not.
        camera = self.camera = frustum.camera(Pose.from_message(view.pose))
        return (
            o for o in objects if o.id in names or (o.box and frustum.has(camera, o.box.position))
        )

    def _read_sdf(self) -> str:
        request = self._client.type("SdfGeneratorConfig")()
        request.global_entity_gen_config.expand_include_tags.data = True
        try:
            sdf = self._client.request(
                f"/world/{self.name}/generate_world_sdf", request, "StringMsg"
            )
        except SpatialRefError:
            return ""  # scene_node says that it has no camera
        return str(sdf.data)

    def _take_poses(self, message: Any) -> None:
        self._poses = (time.monotonic(), message)

    def _take_view(self, message: Any) -> None:
        self._view = message

    def _read_mesh_bounds(self, uri: str, submesh: str) -> Box | None:
        request = self._client.type("StringMsg")(data=uri)
        try:
            path = self._client.request("/gazebo/resource_paths/resolve", request, "StringMsg").data
            if not path:
                raise SpatialRefError("Gazebo does not find it. Check GZ_SIM_RESOURCE_PATH.")
            return mesh_bounds(path.removeprefix("file://"), submesh)
        except Exception as error:  # each format's reader has errors of its own
            self._unread[uri] = str(error)
            return None


def _viewpoint(pose: Pose | None, body: SceneObject | None) -> Viewpoint | None:
    if pose is None:
        return None
    x, y, z = pose.position
    height = z + _ACTOR_EYES
    if body and body.box:
        height = body.box.position[2] + body.box.size[2] / 2 - _EYES
    return Viewpoint((x, y, height), pose.viewpoint().yaw)

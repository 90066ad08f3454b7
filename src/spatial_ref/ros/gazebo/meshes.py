"""The bounds of a mesh file, or of one of its submeshes."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.poses import around
from spatial_ref.scene.model import Box

Part = tuple[set[str], NDArray[np.float64]]  # the names that it goes by, and its points in metres


def mesh_bounds(path: str, submesh: str = "") -> Box:
    """Return the box around a file's geometry, in the file's frame."""
    try:
        parts = list(_collada_parts(path) if path.lower().endswith(".dae") else _parts(path))
    except ImportError as error:
        raise SpatialRefError(f"{error}. Install it: pip install trimesh pycollada") from error
    chosen = [points for names, points in parts if not submesh or submesh in names]
    if submesh and not chosen:
        names = sorted({name for names, _ in parts for name in names})
        raise SpatialRefError(f"it has no submesh {submesh!r}. {suggestion(submesh, names)}")
    points = np.concatenate(chosen)
    return around([tuple(points.min(0).tolist()), tuple(points.max(0).tolist())])


def _parts(path: str) -> Iterator[Part]:
    import trimesh

    apart = {"split_object": True, "split_objects": True, "split_groups": True}  # by its release
    scene = trimesh.load(path, force="scene", group_material=False, skip_materials=True, **apart)
    for node in scene.graph.nodes_geometry:
        matrix, name = scene.graph[node]
        yield {node, name}, trimesh.transform_points(scene.geometry[name].vertices, matrix)


def _collada_parts(path: str) -> Iterator[Part]:
    """Gazebo names a submesh after its node, which trimesh does not keep."""
    import collada

    file = collada.Collada(path, ignore=[collada.DaeError])  # such as a texture that is missing
    metres = file.assetInfo.unitmeter or 1.0

    def walk(node: Any, matrix: NDArray[np.float64], name: str) -> Iterator[Part]:
        if isinstance(node, collada.scene.GeometryNode):
            for shape in node.geometry.primitives:
                if len(shape):
                    points = shape.vertex[np.unique(shape.vertex_index)]
                    yield {name}, (points @ matrix[:3, :3].T + matrix[:3, 3]) * metres
        for child in getattr(node, "children", ()):
            yield from walk(child, matrix @ node.matrix, node.xmlnode.get("name") or name)

    for node in file.scene.nodes:
        yield from walk(node, np.eye(4), "")

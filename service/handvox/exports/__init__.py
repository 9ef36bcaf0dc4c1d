"""Results as files. The libraries that write them are slow to load, so each waits for its first use."""

from importlib import import_module

from handvox.arrays import Array
from handvox.options import Options
from handvox.results import Result

# By suffix: the media type.
EXPORTS = {
    "json": "application/json",
    "glb": "model/gltf-binary",
    "obj": "model/obj",
    "ply": "application/x-ply",
    "png": "image/png",
}


def export(kind: str, result: Result, depth: Array, options: Options) -> bytes:
    """`depth` is the frame as it was sent."""
    if kind == "json":
        return result.to_json()
    if kind == "png":
        return import_module("handvox.exports.overlay").overlay_png(result, depth, options.mirrored)
    return import_module("handvox.exports.meshes").mesh_file(kind, result)


def export_points(points: Array) -> bytes:
    """As PLY."""
    return import_module("handvox.exports.meshes").cloud_file(points)

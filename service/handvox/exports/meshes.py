"""The hands' meshes as GLB, OBJ or PLY, and a frame's points as PLY."""

import trimesh

from handvox.arrays import Array
from handvox.errors import InputError
from handvox.results import Result

TO_GLTF = (1, -1, -1)  # glTF's y is up, and its camera looks along -z


def mesh_file(kind: str, result: Result) -> bytes:
    """GLB is in glTF's axes, and the others are in the camera's."""
    if not result.hands:
        raise InputError(f"format: there is no hand to write as {kind}. {' '.join(result.hints)}")
    scene = trimesh.Scene()
    for number, hand in enumerate(result.hands):
        if hand.mesh is None:
            raise InputError(f"outputs: {kind} holds meshes, and outputs=joints makes none. Leave outputs out.")
        vertices = hand.mesh.vertices * (TO_GLTF if kind == "glb" else 1)
        mesh = trimesh.Trimesh(vertices, hand.mesh.faces, process=False)
        scene.add_geometry(mesh, geom_name=f"{hand.side}_hand_{number}")
    content = scene.export(file_type=kind, **({} if kind == "ply" else {"include_normals": True}))
    return content.encode() if isinstance(content, str) else content


def cloud_file(points: Array) -> bytes:
    return trimesh.exchange.ply.export_ply(trimesh.Trimesh(points, process=False))

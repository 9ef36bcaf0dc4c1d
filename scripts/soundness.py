"""On the benchmark's bare hands: how often a mesh passes through itself, and how far a changed frame moves the hand."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import trimesh
from scipy.spatial import KDTree

from handvox import Camera, Pipeline
from handvox.training.benchmark import benchmark_case
from handvox.training.evaluation import mean_mm

DEEP_MM, SAME_MM = 2, 8
NEIGHBOURS, THINNEST_M = 150, 0.007  # a face farther behind a vertex is its own finger's other side
QUARTER_TURN = np.array([[0, 1.0, 0], [-1, 0, 0], [0, 0, 1]])


def passes_through_itself(vertices: np.ndarray, faces: np.ndarray) -> bool:
    """Whether the mesh winds around a vertex that lies deep behind a nearby face which looks back at it."""
    mesh = trimesh.Trimesh(vertices, faces, process=False)
    near = KDTree(mesh.triangles_center).query(vertices, NEIGHBOURS)[1]
    outward, offsets = mesh.face_normals[near], mesh.triangles_center[near] - vertices[:, None]
    opposed = np.einsum("vni,vi->vn", outward, mesh.vertex_normals) < 0
    depths = np.einsum("vni,vni->vn", outward, offsets)[np.arange(len(near)), opposed.argmax(1)]
    for v in np.flatnonzero(opposed.any(1) & (depths > DEEP_MM / 1000) & (depths < THINNEST_M)):
        corners = mesh.triangles - vertices[v] - 1e-4 * mesh.vertex_normals[v]
        a, b, c = (corners / np.linalg.norm(corners, axis=2, keepdims=True)).swapaxes(0, 1)
        if np.arctan2(np.vecdot(a, np.cross(b, c)), 1 + np.vecdot(a + c, b) + np.vecdot(a, c)).sum() > np.pi:
            return True
    return False


def changed(depth: np.ndarray, camera: Camera) -> Iterator[tuple[str, np.ndarray, Camera, np.ndarray]]:
    """Each with the matrix that takes a point of the first scene to its own."""
    right, bottom = np.array(depth.shape[::-1]) - 1 - (camera.cx, camera.cy)
    yield (
        "turned by 90°",
        np.rot90(depth),
        replace(camera, fx=camera.fy, fy=camera.fx, cx=camera.cy, cy=right),
        QUARTER_TURN,
    )
    yield "turned by 180°", depth[::-1, ::-1], replace(camera, cx=right, cy=bottom), np.diag([-1.0, -1, 1])
    yield "mirrored", depth[:, ::-1], replace(camera, cx=right), np.diag([-1.0, 1, 1])
    yield "halved", depth[::2, ::2], Camera(*camera.lens[:4] / 2, camera.depth_scale), np.eye(3)
    yield "10% of pixels lost", depth * (np.random.default_rng(0).random(depth.shape) > 0.1), camera, np.eye(3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=200)
    parser.add_argument("--networks", default="compact")
    arguments = parser.parse_args()
    pipeline, shares = Pipeline(arguments.networks), defaultdict(list)
    model = pipeline.hand_model
    for shot in (benchmark_case(model, 2 * index).shot for index in range(arguments.frames)):
        if not (hands := pipeline.estimate(shot.depth, shot.camera).hands):
            continue
        for name, vertices in (("found", hands[0].mesh.vertices), ("true", shot.hands[0].vertices)):
            left = hands[0].side == "left" if name == "found" else shot.hands[0].left
            inside = passes_through_itself(vertices, model.faces[:, ::-1] if left else model.faces)
            shares[f"{name} mesh is in itself by over {DEEP_MM} mm"].append(inside)
        for name, depth, camera, matrix in changed(shot.depth, shot.camera):
            others = pipeline.estimate(depth, camera, outputs="joints").hands
            same = any(mean_mm(other.joints @ matrix, hands[0].joints) < SAME_MM for other in others)
            shares[f"{name}: the same hand within {SAME_MM} mm"].append(same)
    for name, values in shares.items():
        print(f"{100 * np.mean(values):5.1f}%  {name}")


if __name__ == "__main__":
    main()

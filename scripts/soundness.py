"""On the benchmark's bare hands: how often a mesh passes through itself, and how far a changed frame moves the hand."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numba import njit

from handvox import Camera, Pipeline
from handvox.hand.vectors import at, cross, dot, plus, unit
from handvox.kernels.topology import vertex_normals
from handvox.training.benchmark import benchmark_case
from handvox.training.evaluation import mean_mm

DEEP_MM, SAME_MM = 2, 8
QUARTER_TURN = np.array([[0, 1.0, 0], [-1, 0, 0], [0, 0, 1]])


@njit(fastmath=True)
def deepest_mm(vertices: np.ndarray, normals: np.ndarray, faces: np.ndarray) -> float:
    """Of the vertices that the mesh winds around, the farthest from the nearest face that looks back at it."""
    deepest = 0.0
    for v in range(len(vertices)):
        point, turns, nearest, depth = plus(at(vertices, v), 1e-4, at(normals, v)), 0.0, np.inf, 0.0
        for i, j, k in faces:
            a, b, c = (
                plus(at(vertices, i), -1, point),
                plus(at(vertices, j), -1, point),
                plus(at(vertices, k), -1, point),
            )
            x, y, z = unit(a), unit(b), unit(c)
            turns += np.arctan2(dot(x, cross(y, z)), 1 + dot(x, y) + dot(y, z) + dot(z, x)) / (2 * np.pi)
            outward, middle = unit(cross(plus(b, -1, a), plus(c, -1, a))), plus(plus(a, 1, b), 1, c)
            if dot(outward, at(normals, v)) < 0 < dot(outward, a) and dot(middle, middle) < nearest:
                nearest, depth = dot(middle, middle), dot(outward, a)
        if turns > 0.5:
            deepest = max(deepest, depth)
    return 1000 * deepest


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
            right = vertices * np.array([-1.0 if left else 1, 1, 1])
            deepest = deepest_mm(right, vertex_normals(right[None], model.mesh.neighbourhoods)[0], model.faces)
            shares[f"{name} mesh is in itself by over {DEEP_MM} mm"].append(deepest > DEEP_MM)
        for name, depth, camera, matrix in changed(shot.depth, shot.camera):
            others = pipeline.estimate(depth, camera, outputs="joints").hands
            same = any(mean_mm(other.joints @ matrix, hands[0].joints) < SAME_MM for other in others)
            shares[f"{name}: the same hand within {SAME_MM} mm"].append(same)
    for name, values in shares.items():
        print(f"{100 * np.mean(values):5.1f}%  {name}")


if __name__ == "__main__":
    main()

"""The hand model, fitted to one sighting in its grid's local frame, where every hand is a right one."""

import cv2
import numpy as np

from handvox.hand.energy import Cloud, Evidence
from handvox.hand.guess import guess_pose
from handvox.hand.model import HandModel
from handvox.hand.person import PersonEnergy
from handvox.hand.priors import ShapePrior
from handvox.hand.solver import minimize
from handvox.kernels.launch import to_host
from handvox.kernels.voxelize import NO_READING, OUTSIDE_FRAME
from handvox.pipeline.sighting import Sighting

FREE_SHAPES = 10
JOINT_STEPS, CLOUD_STEPS = 3, 6
POINTS = 300
# Neighbouring readings share their errors, so a hand's points count as this many independent ones.
INDEPENDENT_POINTS = 300
SPREAD_PER_UNCERTAINTY = 0.8  # a 3D Gaussian's is 0.63, but neighbouring joints share their errors
EDGE_M = 0.012  # a step between neighbouring columns that is an outline, not a slope


def evidence(sighting: Sighting, with_cloud: bool, points: int = POINTS) -> Evidence:
    grid, outputs = sighting.grid, sighting.outputs
    spread = SPREAD_PER_UNCERTAINTY * grid.half * outputs["uncertainty"].astype(float) + 0.0005
    return Evidence(grid.to_local(outputs["joints"]), spread, _cloud(sighting, points) if with_cloud else None)


def fit(model: HandModel, seen: Evidence, prior: ShapePrior) -> PersonEnergy:
    """First to the network's joints alone, which is cheap and finds the right basin, then to the measurements."""
    shape = model.mean_shape()
    shape[: len(prior.mean)] = prior.mean
    start = guess_pose(model, seen.joints, shape)
    rough = minimize(PersonEnergy(model, [Evidence(seen.joints, seen.spread)], [start], prior), JOINT_STEPS)
    return minimize(PersonEnergy(model, [seen], rough.poses, prior), CLOUD_STEPS) if seen.cloud else rough


def _cloud(sighting: Sighting, count: int) -> Cloud | None:
    grid, columns, chance = sighting.grid, to_host(sighting.columns), to_host(sighting.outputs["hand_columns"])
    on_hand = (chance > 0.5) & (np.abs(columns) < 1)
    down, across = np.nonzero(on_hand[1:-1, 1:-1])
    if len(down) < 10:
        return None
    chosen = np.linspace(0, len(down) - 1, min(count, len(down))).astype(int)
    down, across = down[chosen] + 1, across[chosen] + 1
    step = 2 / grid.columns
    points = grid.to_local(np.stack([(across + 0.5) * step - 1, (down + 0.5) * step - 1, columns[down, across]], 1))

    # Toward an outline the surface falls away steeply; toward something in front of it, nothing is known.
    around = (
        columns[down + np.array([[0], [0], [1], [-1]]), across + np.array([[1], [-1], [0], [0]])]
        - columns[down, across]
    )
    edge = EDGE_M / grid.half
    rises = np.where(around < -edge, 0, np.minimum(around, edge / 2))
    normals = np.stack([rises[0] - rises[1], rises[2] - rises[3], np.full(len(down), -2 * step)], 1, dtype=float)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)

    depth = np.where(columns == OUTSIDE_FRAME, 0, grid.distance + grid.half * columns.astype(float))
    # A hole in what the network takes for the hand is no evidence of empty space.
    hull = cv2.morphologyEx((chance > 0.2).view(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    elsewhere = (chance <= 0.2) & ~((columns == NO_READING) & (hull > 0))
    outside = cv2.distanceTransform(elsewhere.view(np.uint8), cv2.DIST_L2, 3) - 0.6
    weights = chance[down, across].astype(float) * INDEPENDENT_POINTS / count
    return Cloud(
        points, normals, weights, depth, outside.astype(float) * step * grid.half, step * grid.half / grid.distance
    )

"""Detections as the energy takes them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.grid import PARTS
from handvox.hand.evidence import Cloud, Evidence, Motion, Observation, OffsetPrior
from handvox.hand.vectors import unit
from handvox.kernels.launch import to_host
from handvox.kernels.voxelize import OUTSIDE_FRAME
from handvox.pipeline.detection import Detection
from handvox.pipeline.silhouette import outline_distances
from handvox.pipeline.state import fit_to_world
from handvox.pipeline.visibility import covered_joints

POINTS = 200  # of a view's cloud; more add next to no accuracy
FEWEST_POINTS = 10
# Neighbouring readings share their errors, so a hand's points count as this many independent ones.
INDEPENDENT_POINTS = 400
# A joint's spread, as a share of its uncertainty. A lone frame's few steps leave it near the network's joints by
# themselves. A stream's fit converges over its frames, and would follow every bias of the sensor.
STREAM_SPREAD = 0.7
COVERED_SPREAD = 5.0  # the network's guess at a covered joint is the same in every frame, and worse than its past
LEAST_SPREAD_M = 0.0005
EDGE_M = 0.012  # a step between neighbouring columns that is an outline, not a slope
EMPTY_GAP_M = 0.012  # space is known to be empty up to this far in front of a reading
BEHIND_THING_M = 0.005  # skin lies at least this far behind the surface of a thing or another hand that hides it
FIRST_OFFSET_SPREAD_M = 0.004
LEARNT_OFFSET_SPREAD_M = 0.001
ARM = PARTS.index("arm")


class Context(NamedTuple):
    """What a track knows of its hand, apart from these detections."""

    joints: Array  # about where they are, in the world's frame
    offsets: Mapping[str, Array]
    motion: Motion | None = None


def evidence_of(
    detections: Sequence[Detection], with_cloud: bool, context: Context | None = None, points: int = POINTS
) -> Evidence:
    """Of one hand, from a detection in each view."""
    observations = []
    for detection in detections:
        known = context.offsets.get(detection.camera) if context else None
        offset = np.zeros(3) if known is None else known
        prior = OffsetPrior(offset, FIRST_OFFSET_SPREAD_M if known is None else LEARNT_OFFSET_SPREAD_M)
        spread = detection.uncertainty
        if context:
            spread = spread * np.where(covered_joints(detection, context.joints), COVERED_SPREAD, STREAM_SPREAD)
        observations.append(
            Observation(
                joints=detection.local_joints,
                spread=spread + LEAST_SPREAD_M,
                cloud=cloud_of(detection, points) if with_cloud else None,
                to_view=detection.from_world @ fit_to_world(detection.left),
                offset=offset,
                offset_prior=prior if len(detections) > 1 else None,
            )
        )
    return Evidence(observations, context.motion if context else None)


def cloud_of(detection: Detection, count: int) -> Cloud | None:
    """With at most `count` points."""
    grid, columns, chance = detection.grid, to_host(detection.columns), to_host(detection.outputs["hand_columns"])
    places, normals, chances = _readings(columns, chance, count, EDGE_M / grid.half)
    if len(places) < FEWEST_POINTS:
        return None
    nearest = _nearest(columns, chance, detection.outputs["parts"], grid.distance, grid.half)
    step = 2 * grid.half / grid.columns
    outside = outline_distances(columns, chance, step)
    weights = chances * (INDEPENDENT_POINTS / count)
    return Cloud(grid.to_local(places), normals, weights, nearest, outside, step / grid.distance)


@njit(cache=True, fastmath=True, nogil=True)
def _nearest(columns: Array, chance: Array, parts: Array, distance: float, half: float) -> Array:
    """The least z at which the hand can lie in each column."""
    nearest = np.empty(columns.shape, np.float32)
    for i in range(len(columns)):
        for j in range(len(columns)):
            # The stump of the mesh lies on the arm's own skin, so the arm hides nothing.
            hides = (1 - chance[i, j]) * (1 - parts[ARM, i, j]) > 0.75
            z = distance + half * columns[i, j] + (BEHIND_THING_M if hides else -EMPTY_GAP_M)
            nearest[i, j] = z if columns[i, j] != OUTSIDE_FRAME else 0.0
    return nearest


@njit(cache=True, fastmath=True, nogil=True)
def _readings(columns: Array, chance: Array, count: int, edge: float) -> tuple[Array, Array, Array]:
    """Evenly chosen readings of the hand: their grid coordinates, normals and chances."""
    size, total = len(columns), 0
    on_hand, step = np.empty((size * size, 2), np.int16), 2 / size
    for i in range(1, size - 1):
        for j in range(1, size - 1):
            on_hand[total, 0], on_hand[total, 1] = i, j
            total += (chance[i, j] > 0.5) & (abs(columns[i, j]) < 1)

    def rise(gap: float) -> float:
        """Toward an outline the surface falls away steeply; toward something in front of it, nothing is known."""
        return 0.0 if gap < -edge else min(gap, edge / 2)

    count = min(count, total)
    places, normals, chances = np.empty((count, 3)), np.empty((count, 3)), np.empty(count)
    for n in range(count):
        chosen = (2 * n + 1) * total // (2 * count)
        i, j = on_hand[chosen, 0], on_hand[chosen, 1]
        height = columns[i, j]
        across = rise(columns[i, j + 1] - height) - rise(columns[i, j - 1] - height)
        down = rise(columns[i + 1, j] - height) - rise(columns[i - 1, j] - height)
        places[n, 0], places[n, 1], places[n, 2] = (j + 0.5) * step - 1, (i + 0.5) * step - 1, height
        normals[n, 0], normals[n, 1], normals[n, 2] = unit((across, down, -2 * step))
        chances[n] = chance[i, j]
    return places, normals, chances

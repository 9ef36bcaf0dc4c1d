"""What the sensor measured of one sighting, as the energy takes it."""

import cv2
import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.energy import Cloud
from handvox.hand.vectors import unit
from handvox.kernels.launch import to_host
from handvox.kernels.voxelize import NO_READING, OUTSIDE_FRAME
from handvox.pipeline.sighting import Sighting

FEWEST_POINTS = 10
# Neighbouring readings share their errors, so a hand's points count as this many independent ones.
INDEPENDENT_POINTS = 400
EDGE_M = 0.012  # a step between neighbouring columns that is an outline, not a slope
CLOSING = np.ones((5, 5), np.uint8)


def cloud_of(sighting: Sighting, count: int) -> Cloud | None:
    """With at most `count` points."""
    grid, columns, chance = sighting.grid, to_host(sighting.columns), to_host(sighting.outputs["hand_columns"])
    places, normals, chances = _readings(columns, chance, count, EDGE_M / grid.half)
    if len(places) < FEWEST_POINTS:
        return None
    depth = (columns != OUTSIDE_FRAME) * (grid.distance + grid.half * columns.astype(float))
    # A hole in what the network takes for the hand is no evidence of empty space.
    maybe = chance > 0.2
    hull = cv2.morphologyEx(maybe.view(np.uint8), cv2.MORPH_CLOSE, CLOSING).view(bool)
    elsewhere = ~(maybe | ((columns == NO_READING) & hull))
    step = 2 * grid.half / grid.columns
    outside = (cv2.distanceTransform(elsewhere.view(np.uint8), cv2.DIST_L2, 3).astype(float) - 0.6) * step
    weights = chances * (INDEPENDENT_POINTS / count)
    return Cloud(grid.to_local(places), normals, weights, depth, outside, step / grid.distance)


@njit(cache=True, fastmath=True, nogil=True)
def _readings(columns: Array, chance: Array, count: int, edge: float) -> tuple[Array, Array, Array]:
    """Evenly chosen readings of the hand: their grid coordinates, normals and chances."""
    size, total = len(columns), 0
    on_hand, step = np.empty((size * size, 2), np.int64), 2 / size
    for i in range(1, size - 1):
        for j in range(1, size - 1):
            on_hand[total, 0], on_hand[total, 1] = i, j
            total += chance[i, j] > 0.5 and abs(columns[i, j]) < 1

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

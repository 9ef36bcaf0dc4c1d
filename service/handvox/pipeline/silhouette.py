"""How far each column of a hand's grid lies from the hand's outline.

OpenCV's closing and distance transform give the same, but take three times as long on a grid this small.
"""

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.kernels.voxelize import NO_READING

MAYBE_HAND = 0.2  # the chance at which a column counts as inside the outline
HOLE_REACH = 2  # columns: a hole twice this wide still lies inside the outline
OUTLINE_COLUMNS = 0.6  # from the middle of the last column inside the outline to the outline
# The lengths of two steps whose sums come nearest to true distances (Borgefors, 1986).
STRAIGHT = np.float32(0.955)
DIAGONAL = np.float32(1.3693)
FAR = np.float32(1e4)


@njit(cache=True, fastmath=True, nogil=True)
def outline_distances(columns: Array, chance: Array, column_m: float) -> Array:
    """(N, N) metres, negative inside. `chance` is that of each reading being the hand's.

    A hole in the hand is no evidence of empty space, so it counts as inside.
    """
    size = len(columns)
    maybe = np.empty((size, size), np.uint8)
    for i in range(size):
        for j in range(size):
            maybe[i, j] = chance[i, j] > MAYBE_HAND
    closed = _out_of_reach(_out_of_reach(maybe))

    steps = np.full((size + 2, size + 2), FAR)
    for i in range(size):
        for j in range(size):
            inside = maybe[i, j] | (closed[i, j] & (columns[i, j] == NO_READING))
            steps[i + 1, j + 1] = np.float32(0) if inside else FAR
    _shorten(steps)

    metres = np.empty((size, size), np.float32)
    for i in range(size):
        for j in range(size):
            metres[i, j] = (steps[i + 1, j + 1] - OUTLINE_COLUMNS) * column_m
    return metres


@njit(cache=True)
def _out_of_reach(mask: Array) -> Array:
    """Whether no column within `HOLE_REACH` along both axes is set. Twice over, that is a closing."""
    size = len(mask)
    width = size + 2 * HOLE_REACH
    padded = np.zeros((width + 1, width), np.uint8)
    for i in range(size):
        for j in range(size):
            padded[i + HOLE_REACH, j + HOLE_REACH] = mask[i, j]
    flat = padded.reshape(-1)
    across, both = np.zeros(width * width, np.uint8), np.zeros(size * width, np.uint8)
    for shift in range(2 * HOLE_REACH + 1):
        for n in range(len(across)):
            across[n] |= flat[n + shift]
    for shift in range(2 * HOLE_REACH + 1):
        below = across[shift * width :]
        for n in range(len(both)):
            both[n] |= below[n]
    clear, reached = np.empty((size, size), np.uint8), both.reshape(size, width)
    for i in range(size):
        for j in range(size):
            clear[i, j] = reached[i, j] ^ 1
    return clear


@njit(cache=True, fastmath=True)
def _shorten(steps: Array) -> None:
    """Gives each column inside the border its shortest way to a zero: downward, upward, and then sideways."""
    size = len(steps) - 2
    for i in range(size):
        _reach(steps[i], steps[i + 1])
    for i in range(size, 0, -1):
        _reach(steps[i + 1], steps[i])
    for j in range(size):
        for i in range(size):
            steps[i + 1, j + 1] = min(steps[i + 1, j + 1], steps[i + 1, j] + STRAIGHT)
    for j in range(size, 0, -1):
        for i in range(size):
            steps[i + 1, j] = min(steps[i + 1, j], steps[i + 1, j + 1] + STRAIGHT)


@njit(cache=True, fastmath=True, forceinline=True)
def _reach(last: Array, row: Array) -> None:
    for j in range(len(row) - 2):
        row[j + 1] = min(row[j + 1], last[j + 1] + STRAIGHT, min(last[j], last[j + 2]) + DIAGONAL)

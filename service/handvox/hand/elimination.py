"""Normal equations, and their solution where frames share only a few unknowns.

The systems are too small for BLAS: it would wake its threads, and their spinning halves the networks' speed.
"""

import numpy as np
from numba import njit

from handvox.arrays import Array

LANES = 16  # float32 values in the widest vector register


@njit(cache=True, fastmath=True, nogil=True)
def normal_equations(rows: Array, system: Array) -> None:
    """Adds [JᵀJ | Jᵀr] to the (U, U + 1) `system`, from the float32 `rows` of [J | r]."""
    # An odd number of registers, because columns that lie a power of two apart would evict each other from the cache.
    columns = np.zeros((rows.shape[1], ((len(rows) // LANES + 1) | 1) * LANES), np.float32)
    for i in range(rows.shape[1]):
        for r in range(len(rows)):
            columns[i, r] = rows[r, i]
    for j in range(len(columns)):
        for i in range(min(j + 1, len(system))):
            total = np.float32(0)
            for r in range(columns.shape[1]):
                total += columns[i, r] * columns[j, r]
            system[i, j] += total
            if i < j < len(system):
                system[j, i] += total


@njit(cache=True, fastmath=True, error_model="numpy")
def _eliminate(system: Array, count: int) -> None:
    """Gauss's elimination of the first unknowns, which leaves the others' equations below. Being positive definite,
    the system needs no pivoting."""
    for i in range(count):
        for below in range(i + 1, len(system)):
            share = system[below, i] / system[i, i]
            if share != 0:
                for j in range(system.shape[1]):
                    system[below, j] -= share * system[i, j]


@njit(cache=True, fastmath=True)
def _substitute(system: Array, count: int, step: Array) -> None:
    """Fills the first entries of a downhill `step`, from its others."""
    for i in range(count - 1, -1, -1):
        total = system[i, -1]
        for j in range(i + 1, len(step)):
            total += system[i, j] * step[j]
        step[i] = -total / system[i, i]


@njit(cache=True, fastmath=True, nogil=True)
def eliminate_offset(system: Array, gap: Array, spread: float) -> Array:
    """Solves a view's (U, U + 1) `system` for an offset of that view alone, which lies `gap` from its prior's mean.

    An offset moves the view's sites just as the first three unknowns do, so their rows are its equations too. After a
    step s of the others, its own is -answer @ (s, 1), with the (3, U + 1) answer that is returned.
    """
    size = system.shape[1]
    both = np.zeros((size + 2, size + 3))
    for i in range(size + 2):
        row = i if i < 3 else i - 3
        for j in range(size + 3):
            both[i, j] = system[row, j if j < 3 else j - 3]
    for i in range(3):
        both[i, i] += 1 / spread**2
        both[i, -1] += gap[i] / spread**2
    _eliminate(both, 3)
    answer = np.empty((3, size))
    for j in range(size):
        for i in range(size - 1):
            system[i, j] = both[3 + i, 3 + j]
        for i in range(2, -1, -1):
            answer[i, j] = both[i, 3 + j]
            for later in range(i + 1, 3):
                answer[i, j] -= both[i, later] * answer[later, j]
            answer[i, j] /= both[i, i]
    return answer


@njit(cache=True, fastmath=True, nogil=True)
def solve_shared(
    systems: Array, stiffness: Array, precision: Array, slope: Array, damping: float
) -> tuple[Array, Array]:
    """Each frame's damped step, and the shared unknowns' precision given all frames.

    Of the (F, U, U + 1) `systems`' unknowns, the first are each frame's own, and a damping of 1 adds their `stiffness`.
    The rest are shared, under a prior of this `precision` and `slope`. The time is linear in the frames.
    """
    systems, precision, own, count = systems.copy(), precision.copy(), len(stiffness), len(slope)
    shared, steps = np.zeros((count, count + 1)), np.zeros((len(systems), own + count))
    for system in systems:
        for i in range(own):
            system[i, i] += damping * stiffness[i]
        _eliminate(system, own)
        for i in range(count):
            for j in range(count + 1):
                shared[i, j] += system[own + i, own + j]
    for i in range(count):
        for j in range(count):
            shared[i, j] = precision[i, j] = precision[i, j] + shared[i, j]
        shared[i, i] += damping
        shared[i, count] += slope[i]
    _eliminate(shared, count)
    for f in range(len(systems)):
        _substitute(shared, count, steps[f, own:])
        _substitute(systems[f], own, steps[f])
    return steps, precision


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def whitening_of(covariance: Array) -> Array:
    """The lower triangular W with W covariance Wᵀ = I. So Wᵀ W is the inverse of the covariance."""
    size = len(covariance)
    both = np.zeros((size, 2 * size))
    for i in range(size):
        both[i, size + i] = 1
        for j in range(size):
            both[i, j] = covariance[i, j]
    _eliminate(both, size)
    whitening = np.empty((size, size))
    for i in range(size):
        scale = 1 / np.sqrt(both[i, i])
        for j in range(size):
            whitening[i, j] = scale * both[i, size + j]
    return whitening

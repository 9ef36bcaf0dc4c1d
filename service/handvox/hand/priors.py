"""What the energy expects of poses and shapes, whatever the frame shows."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.jacobian import FIRST_ANGLE, POSE_PARTS, POSE_UNKNOWNS
from handvox.skeleton import ANGLE_LIMITS, ANGLE_NAMES, ANGLES, FINGERS

LIMIT_SOFTNESS = np.radians(4)  # an angle this far past its limit costs as much as an error of one σ
SCALE_SPREAD = 0.1
DEPARTURE_WIDTH = 3.0  # in σ: a part that departs by more than this from its past has probably jumped
EXCESS_TURN_SIGMA = 0.01  # rad

# Habits of real hands: a mix of angles, its usual value and its spread, in degrees. They settle what joints don't show.
_HABITS: list[tuple[Mapping[str, float], float, float]] = [
    ({"thumb_cmc_rotation": 1, "thumb_cmc_flexion": -0.5, "thumb_cmc_abduction": -0.55}, 0, 9),
    ({"thumb_mcp_abduction": 1}, 2, 9),
    ({"thumb_ip_flexion": 1, "thumb_mcp_flexion": -0.8}, 5, 28),
    ({"little_cmc_flexion": 1}, 4, 5),
    ({"ring_cmc_flexion": 1, "little_cmc_flexion": -0.5}, 0, 1.5),
    *(({f"{finger}_dip_flexion": 1, f"{finger}_pip_flexion": -0.55}, 0, 14) for finger in FINGERS),
    *(({f"{finger}_mcp_abduction": 1}, usual, 14) for finger, usual in zip(FINGERS, (2, -2, -6, -12), strict=True)),
]
_MIXES = np.array([[mix.get(name, 0) / np.radians(spread) for name in ANGLE_NAMES] for mix, _, spread in _HABITS])
_USUAL = np.array([usual / spread for _, usual, spread in _HABITS])


class PoseBlock(NamedTuple):
    """Residuals that depend directly on the pose's unknowns."""

    residuals: Array  # (R,)
    jacobian: Array  # (R, POSE_UNKNOWNS)


@njit(cache=True, fastmath=True, nogil=True)
def angle_residuals(angles: Array) -> tuple[float, PoseBlock]:
    """The paper's fourth power past each limit, then the habits."""
    residuals = np.zeros(ANGLES + len(_USUAL))
    jacobian = np.zeros((len(residuals), POSE_UNKNOWNS))
    energy = 0.0
    for a in range(ANGLES):
        excess = (angles[a] - min(max(angles[a], ANGLE_LIMITS[a, 0]), ANGLE_LIMITS[a, 1])) / LIMIT_SOFTNESS
        residuals[a] = excess**2
        energy += excess**4
        jacobian[a, FIRST_ANGLE + a] = 2 * excess / LIMIT_SOFTNESS
    for habit in range(len(_USUAL)):
        residuals[ANGLES + habit] = -_USUAL[habit]
        for a in range(ANGLES):
            residuals[ANGLES + habit] += _MIXES[habit, a] * angles[a]
            jacobian[ANGLES + habit, FIRST_ANGLE + a] = _MIXES[habit, a]
        energy += residuals[ANGLES + habit] ** 2
    return energy, PoseBlock(residuals, jacobian)


@njit(cache=True, fastmath=True, nogil=True)
def departure_residuals(gap: Array, whitening: Array) -> tuple[float, PoseBlock]:
    """Σ ρ(|W gap|) over the hand's parts, with a Cauchy kernel. W is `whitening`, which doesn't mix two parts."""
    residuals = np.zeros(POSE_UNKNOWNS)
    squared = np.zeros(POSE_PARTS[-1] + 1)
    for i in range(POSE_UNKNOWNS):
        for j in range(POSE_UNKNOWNS):
            residuals[i] += whitening[i, j] * gap[j]
        squared[POSE_PARTS[i]] += (residuals[i] / DEPARTURE_WIDTH) ** 2
    jacobian = np.empty((POSE_UNKNOWNS, POSE_UNKNOWNS))
    for i in range(POSE_UNKNOWNS):
        robust = 1 / np.sqrt(1 + squared[POSE_PARTS[i]])
        residuals[i] *= robust
        for j in range(POSE_UNKNOWNS):
            jacobian[i, j] = robust * whitening[i, j]
    energy = 0.0
    for part in range(len(squared)):
        energy += DEPARTURE_WIDTH**2 * np.log1p(squared[part])
    return energy, PoseBlock(residuals, jacobian)


@njit(cache=True, fastmath=True, nogil=True)
def excess_turn_residuals(turn: Array, allowed: float) -> tuple[float, PoseBlock]:
    """The square of the radians by which the wrist's (3,) `turn` exceeds what is `allowed`."""
    angle = np.sqrt(turn[0] ** 2 + turn[1] ** 2 + turn[2] ** 2)
    residuals, jacobian = np.zeros(1), np.zeros((1, POSE_UNKNOWNS))
    if angle > allowed:
        residuals[0] = (angle - allowed) / EXCESS_TURN_SIGMA
        for i in range(3):
            jacobian[0, 3 + i] = turn[i] / (angle * EXCESS_TURN_SIGMA)
    return residuals[0] ** 2, PoseBlock(residuals, jacobian)


class ShapePrior(NamedTuple):
    """A Gaussian over the first few shape values. Those are the ones that a fit may change."""

    mean: Array
    precision: Array

    @classmethod
    def population(cls, free: int, stiffness: float = 1.0) -> "ShapePrior":
        first = np.arange(free) == 0
        return cls(first.astype(float), np.diag(np.where(first, SCALE_SPREAD**-2, stiffness)))

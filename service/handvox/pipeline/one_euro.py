"""A pose filter after the 1€ filter (Casiez et al., 2012): heavy on a still hand, light on a moving one."""

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.jacobian import FIRST_ANGLE, POSE_PARTS, POSE_UNKNOWNS, pose_gap, stepped
from handvox.hand.model import Pose

STILL_CUTOFF_HZ = 0.4
SPEED_CUTOFF_HZ = 1.5
DOUBLING_SPEED = 0.017  # m/s; the cut-off grows with the fourth power of the speed over this

# How far a unit of each of the pose's unknowns moves the skin, in metres.
_LEVERS = np.array(
    [1, 1, 1, 0.06, 0.06, 0.06, 0.05, 0.05, 0.01, 0.03, 0.03, 0.015, *(0.05, 0.05, 0.03, 0.01) * 4, 0.02, 0.02]
)


@njit(cache=True, fastmath=True)
def _share(cutoff_hz: float, seconds: float) -> float:
    return 1 - np.exp(-2 * np.pi * cutoff_hz * seconds)


@njit(cache=True, fastmath=True)
def _filtered_step(gap: Array, velocity: Array, seconds: float, least_share: float) -> Array:
    """The part of the `gap` to the measured pose that the filter follows. It updates the skin's `velocity`."""
    squared_speeds = np.zeros(POSE_PARTS[-1] + 1)
    for n in range(POSE_UNKNOWNS):
        velocity[n] += _share(SPEED_CUTOFF_HZ, seconds) * (gap[n] * _LEVERS[n] / seconds - velocity[n])
        squared_speeds[POSE_PARTS[n]] += velocity[n] ** 2
    step = np.empty(POSE_UNKNOWNS)
    for n in range(POSE_UNKNOWNS):
        # When the hand turns or travels, lagging on only some of its unknowns would bend it out of shape.
        squared = squared_speeds[0] + squared_speeds[1] if n < FIRST_ANGLE else squared_speeds[POSE_PARTS[n]]
        share = _share(STILL_CUTOFF_HZ * (1 + (squared / DOUBLING_SPEED**2) ** 2), seconds)
        step[n] = max(share, least_share) * gap[n]
    return step


class OneEuroPoseFilter:
    def __init__(self, pose: Pose) -> None:
        self.pose = pose
        self._velocity = np.zeros(POSE_UNKNOWNS)
        self._frames = 1

    def follow(self, measured: Pose, seconds: float) -> Pose:
        self._frames += 1
        step = _filtered_step(pose_gap(self.pose, measured), self._velocity, seconds, 1 / self._frames)
        self.pose = stepped(self.pose, measured.shape, step)
        return self.pose

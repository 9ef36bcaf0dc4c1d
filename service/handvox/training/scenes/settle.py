"""Moves a hand toward a wished-for posture until its digits meet each other, the palm or a held object."""

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.skeleton import ANGLE_LIMITS, JOINTS
from handvox.hand.skinning import Rig, hinge_transforms, skin
from handvox.training.scenes.solids import signed_distance


def _spheres() -> Array:
    """Rows of: two joints, the share of the way between them, the radius in metres, the digit (5 is the palm)."""
    rows = [(1, 2, 0.5, 0.015, 5), (2, 3, 0, 0.012, 0), (2, 3, 0.5, 0.011, 0)]
    rows += [(3, 4, share, radius, 0) for share, radius in ((0, 0.0105), (0.35, 0.0095), (0.72, 0.008))]
    for digit, girth in enumerate((1, 1, 0.95, 0.87), 1):
        mcp = 1 + 4 * digit
        places = ((0, 0.65, 9.3), (1, 0, 9), (1, 0.5, 8.4), (2, 0, 7.8), (2, 0.38, 7.3), (2, 0.75, 6.6))
        rows += [(mcp + bone, mcp + bone + 1, share, girth * mm / 1000, digit) for bone, share, mm in places]
        rows += [(0, mcp, share, radius, 5) for share, radius in ((0.35, 0.019), (0.6, 0.016), (0.85, 0.014))]
    return np.array(rows)


SPHERES = _spheres()
_OWNER, _FAR_OUT = SPHERES[:, 4], (SPHERES[:, 0] % 4 == 3) | ((SPHERES[:, 0] % 4 == 2) & (SPHERES[:, 2] > 0))
PAIRS = np.argwhere((_OWNER[:, None] < _OWNER) & ((_OWNER < 5) | _FAR_OUT[:, None]))
OVERLAP_M = 0.001  # an overlap this deep costs as much as an angle that is one radian off
REACH_M = 0.012  # and so does the thumb's missing its goal by this much
STEPS = (0.25, 0.25, 0.25, 0.2, 0.15, 0.1, 0.06, 0.03)  # radians; short enough that no finger jumps through another


@njit(cache=True, fastmath=True)
def _contact(rig: Rig, rest: Array, angles: Array, scale: float, solid: Array, goal: Array) -> tuple[float, float]:
    """The cost of all overlaps and that of the thumb's goal."""
    joints = skin(rig, rest, hinge_transforms(rig, rest, angles, np.eye(3), np.zeros(3)), JOINTS)
    centres, overlap = np.empty((len(SPHERES), 3)), 0.0
    for s in range(len(SPHERES)):
        a, b, share = int(SPHERES[s, 0]), int(SPHERES[s, 1]), SPHERES[s, 2]
        for i in range(3):
            centres[s, i] = joints[a, i] + share * (joints[b, i] - joints[a, i])
        if a == 0:
            centres[s, 2] -= 0.004 * scale
        if len(solid):
            x = y = z = 0.0
            for i in range(3):
                offset = centres[s, i] - solid[14 + i]
                x, y, z = x + solid[5 + 3 * i] * offset, y + solid[6 + 3 * i] * offset, z + solid[7 + 3 * i] * offset
            overlap += max(0.0, SPHERES[s, 3] * scale - 0.001 - signed_distance(solid, x, y, z)) ** 2
    for pair in range(len(PAIRS)):
        a, b, squared = PAIRS[pair, 0], PAIRS[pair, 1], 0.0
        for i in range(3):
            squared += (centres[a, i] - centres[b, i]) ** 2
        touching = (SPHERES[a, 3] + SPHERES[b, 3]) * scale
        if squared < touching**2:
            overlap += (touching - np.sqrt(squared)) ** 2
    miss = 0.0
    for i in range(3):
        miss += (joints[4, i] - goal[2 + i] - (joints[int(goal[1]), i] if goal[1] >= 0 else 0.0)) ** 2
    return overlap / OVERLAP_M**2, goal[0] * np.sqrt(miss + 0.004**2) / REACH_M


@njit(cache=True, fastmath=True)
def settle(
    rig: Rig, rest: Array, scale: float, start: Array, wish: Array, solid: Array, goal: Array
) -> tuple[Array, float]:
    """The angles reached from `start` by coordinate descent, and the cost of the overlaps that remain.

    `solid` is empty, or an object's size, rotation and position, flattened. `goal` draws the thumb's tip to a place:
    a weight, the joint that the place is relative to (or -1), and an offset.
    """
    angles = start.copy()
    overlap, miss = _contact(rig, rest, angles, scale, solid, goal)
    for step in STEPS:
        for a in range(len(angles) - 3, -1, -1):  # the fingers close before the thumb; the palm's cup stays
            before = angles[a]
            toward = min(max(wish[a] - before, -step), step)
            free = overlap > 0.2 or (a < 6 and goal[0] > 0)
            for trial in range(3 if free else 1):
                change = toward if trial == 0 else (2 * trial - 3) * step * 0.6
                angles[a] = min(max(before + change, ANGLE_LIMITS[a, 0]), ANGLE_LIMITS[a, 1])
                if abs(angles[a] - before) > 1e-3:
                    new_overlap, new_miss = _contact(rig, rest, angles, scale, solid, goal)
                    stray = (angles[a] - wish[a]) ** 2 - (before - wish[a]) ** 2
                    if new_overlap + new_miss + stray < overlap + miss:
                        overlap, miss = new_overlap, new_miss
                        break
                angles[a] = before
    return angles, overlap

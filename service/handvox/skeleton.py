"""Names, parents and limits of the joints and angles. Needs only NumPy."""

import math
from operator import itemgetter

import numpy as np

from handvox.arrays import Array

DIGITS = ("thumb", "index", "middle", "ring", "little")
FINGERS = DIGITS[1:]
JOINT_NAMES = (
    "wrist",
    *(f"thumb_{joint}" for joint in ("cmc", "mcp", "ip", "tip")),
    *(f"{finger}_{joint}" for finger in FINGERS for joint in ("mcp", "pip", "dip", "tip")),
)
JOINT_PARENTS = (-1, 0, 1, 2, 3, 0, 5, 6, 7, 0, 9, 10, 11, 0, 13, 14, 15, 0, 17, 18, 19)
JOINTS = len(JOINT_NAMES)
WRIST = 0
MIDDLE_MCP = 9
MEAN_BONES_M = 0.813  # all twenty of the mean hand
HAND_SIZE_RANGE = (0.6, 1.35)  # a toddler's to a giant's, as `hand_size` gives them
_bone_starts = itemgetter(*JOINT_PARENTS[1:])

# Flexion bends toward the palm. A finger's abduction is toward the thumb. At the thumb's CMC, flexion sweeps across
# the palm, abduction lifts away from it, and rotation turns the pad to face the fingers.
_LIMITS_DEGREES = {
    "thumb_cmc_flexion": (-36, 50),
    "thumb_cmc_abduction": (-20, 50),
    "thumb_cmc_rotation": (-25, 55),
    "thumb_mcp_flexion": (-25, 70),
    "thumb_mcp_abduction": (-20, 25),
    "thumb_ip_flexion": (-40, 90),
    **{
        f"{finger}_{angle}": limits
        for finger, spread in zip(FINGERS, ((-18, 35), (-22, 22), (-30, 15), (-52, 15)), strict=True)
        for angle, limits in (
            ("mcp_flexion", (-35, 95)),
            ("mcp_abduction", spread),
            ("pip_flexion", (-10, 115)),
            ("dip_flexion", (-15, 85)),
        )
    },
    "ring_cmc_flexion": (-4, 12),
    "little_cmc_flexion": (-8, 24),
}
ANGLE_NAMES = tuple(_LIMITS_DEGREES)
ANGLE_LIMITS = np.radians(list(_LIMITS_DEGREES.values()))
ANGLES = len(ANGLE_NAMES)


def hand_size(joints: Array) -> float:
    """Of (21, 3) joints, relative to an average adult's hand, by the length of all bones."""
    points = joints[:JOINTS].tolist()
    return sum(map(math.dist, points[1:], _bone_starts(points))) / MEAN_BONES_M

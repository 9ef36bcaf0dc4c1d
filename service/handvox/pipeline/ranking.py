"""Which sightings are hands, given each other."""

from dataclasses import replace

import numpy as np

from handvox.arrays import Array
from handvox.grid import hand_axis
from handvox.hand.skeleton import WRIST
from handvox.options import Options
from handvox.pipeline.frame import Frame
from handvox.pipeline.locate import in_roi
from handvox.pipeline.sighting import Sighting

SAME_HAND_M = 0.06  # two hands' centres are never this close
FOREARM_M, FOREARM_COSINE = 0.3, 0.75  # the cone behind a wrist in which its forearm lies
# In logits: a further hand is rarer than a first, and a forearm is far likelier than a hand that holds it.
FURTHER_HAND, ON_A_FOREARM = 0.8, 2.5


def surprise(centre: Array, hands: list[Sighting]) -> float:
    """How much less likely these hands make one more at `centre`."""
    for hand in hands:
        offset = hand.joints[WRIST] - centre
        distance = float(np.linalg.norm(offset))
        if distance < FOREARM_M and offset @ hand_axis(hand.joints) > FOREARM_COSINE * distance - 0.02:
            return ON_A_FOREARM
    return FURTHER_HAND if hands else 0.0


def acceptable(frame: Frame, options: Options, sighting: Sighting, others: list[Sighting]) -> bool:
    centre = sighting.joints.mean(0)
    alone = all(np.linalg.norm(other.joints.mean(0) - centre) > SAME_HAND_M for other in others)
    return sighting.is_hand > 0 and alone and in_roi(frame, centre, options.roi)


def ranked(frame: Frame, options: Options, seen: list[Sighting], known: list[Sighting]) -> list[Sighting]:
    """Those that are hands, best first. Each is judged in the light of the better ones."""
    found: list[Sighting] = []
    for sighting in sorted(seen, key=lambda sighting: -sighting.is_hand):
        judged = replace(sighting, is_hand=sighting.is_hand - surprise(sighting.joints.mean(0), known + found))
        if acceptable(frame, options, judged, known + found):
            found.append(judged)
    return sorted(found, key=lambda sighting: -sighting.is_hand)

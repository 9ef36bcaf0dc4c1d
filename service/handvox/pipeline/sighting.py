"""From a place to the networks' view of the hand there: whether it is one, which one, and its raw estimate."""

from dataclasses import dataclass, replace

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import Engine
from handvox.grid import Grid, hand_axis
from handvox.kernels.launch import to_host
from handvox.pipeline.frame import Frame

UP = np.array([0.0, -1, 0])
MIN_ORIENT_LOGIT = -1.5
SURE_OF_SIDE = 4.0  # below this logit, the other side gets a look too
SURE_OF_HAND = 3.0
# The hand network sees few left hands and non-hands in training; these logits are what it says with no evidence.
RIGHT_PRIOR, HAND_PRIOR = 2.2, 3.0
RECENTRE_M, REROLL = 0.02, 0.45  # a hand that is this far off its grid's centre or axis gets a second look
ON_DEVICE = ("hand_columns", "voxels")


@dataclass(frozen=True)
class Lead:
    """Where to look, and what is known before looking. Beliefs are logits."""

    centre: Array
    axis: Array
    is_hand: float
    is_right: float


@dataclass(frozen=True)
class Sighting:
    """The hand network's outputs on one grid, without their batch axis."""

    grid: Grid
    left: bool
    columns: Array
    outputs: dict[str, Array]
    is_hand: float
    is_right: float

    @property
    def joints(self) -> Array:
        return self.grid.to_camera(self.outputs["joints"])


def orient(engine: Engine, frame: Frame, centre: Array) -> Lead:
    """A first look finds the hand's axis. The side is far easier to tell in a second, with the hand upright."""
    first = _glance(engine, frame, centre, UP)
    if first.is_hand < MIN_ORIENT_LOGIT:
        return first
    second = _glance(engine, frame, first.centre, first.axis)
    return replace(second, is_hand=(first.is_hand + second.is_hand) / 2)


def _glance(engine: Engine, frame: Frame, centre: Array, up: Array) -> Lead:
    grid = Grid.for_orient(centre, up)
    outputs = engine.run("orient", frame.columns([grid]))
    joints = grid.to_camera(to_host(outputs["joints"])[0])
    return Lead(joints.mean(0), hand_axis(joints), *to_host(outputs["verdict"])[0].tolist())


def sight(engine: Engine, frame: Frame, lead: Lead, role: str, side: str) -> Sighting:
    """The hand as the likelier side, or as the given one."""
    if side != "auto":
        best = replace(
            _look(engine, frame, lead, role, side == "left"), is_right=np.inf * (1 if side == "right" else -1)
        )
    else:
        best = _look(engine, frame, lead, role, lead.is_right < 0)
        if best.is_hand > -SURE_OF_HAND and best.is_right * (-1 if best.left else 1) < SURE_OF_SIDE:
            other = _look(engine, frame, lead, role, not best.left)
            is_right = best.is_right + other.is_right - lead.is_right
            best = replace(best if best.left == (is_right < 0) else other, is_right=is_right)

    joints = best.outputs["joints"]
    askew = abs(hand_axis(joints)[0]) > REROLL or hand_axis(joints)[1] > REROLL
    if best.is_hand > -SURE_OF_HAND and (askew or np.linalg.norm(joints.mean(0)) * best.grid.half > RECENTRE_M):
        closer = replace(lead, centre=best.joints.mean(0), axis=hand_axis(best.joints))
        best = replace(_look(engine, frame, closer, role, best.left), is_right=best.is_right)
    return best


def _look(engine: Engine, frame: Frame, lead: Lead, role: str, left: bool) -> Sighting:
    grid = Grid.for_hand(lead.centre, lead.axis, left)
    columns = frame.columns([grid])
    outputs = {k: v[0] if k in ON_DEVICE else to_host(v[0]) for k, v in engine.run(role, columns).items()}
    is_hand, fits = outputs["verdict"].tolist()
    is_right = lead.is_right + (fits - RIGHT_PRIOR) * (-1 if left else 1)
    return Sighting(grid, left, columns[0], outputs, (lead.is_hand + is_hand - HAND_PRIOR) / 2, is_right)

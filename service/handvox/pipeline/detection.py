"""From a proposed place to the networks' opinion of the hand there. Logits here are the networks' own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import hypot
from typing import NamedTuple

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import Engine
from handvox.grid import Grid, hand_axis
from handvox.hand.vectors import centroid
from handvox.kernels.launch import stacked, to_host
from handvox.pipeline.instant import Instant
from handvox.skeleton import JOINTS, hand_size
from handvox.transform import RigidTransform

RECENTRE_M = 0.02  # a hand that is this far from its grid's centre is askew
REROLL = 0.45  # and so is one whose axis leans by this sine
ORIENT_SLACK = 1.6  # `orient` bears this many times as much
HOPELESS_ORIENT_LOGIT = -1.4
ON_DEVICE = ("hand_columns", "voxels")


class Orientation(NamedTuple):
    """What `orient` says."""

    hand_logit: float
    right_logit: float


@dataclass(frozen=True)
class Proposal:
    """A place to look, in one camera's frame."""

    camera: str
    centre: Array
    axis: Array  # from the wrist toward the fingers
    left: bool | None = None  # None asks `orient` first
    orientation: Orientation | None = None
    edit: Callable[[Grid, Array], Array] | None = None  # of a grid's columns, before a network sees them


@dataclass(frozen=True, eq=False)
class Detection:
    """The hand network's outputs on one grid, without their batch axis."""

    proposal: Proposal
    grid: Grid
    camera_to_world: RigidTransform
    columns: Array
    outputs: dict[str, Array]

    @property
    def camera(self) -> str:
        return self.proposal.camera

    @property
    def left(self) -> bool:
        return bool(self.proposal.left)

    @cached_property
    def to_world(self) -> RigidTransform:
        """From the grid's local frame. For a left hand it mirrors."""
        return RigidTransform(self.camera_to_world.rotation @ self.grid.axes.T, self.camera_to_world.translation)

    @cached_property
    def from_world(self) -> RigidTransform:
        return self.to_world.inverse()

    @cached_property
    def local_joints(self) -> Array:
        return self.grid.to_local(self.outputs["joints"])

    @cached_property
    def joints(self) -> Array:
        """In the world's frame."""
        return self.to_world.apply(self.local_joints)

    @cached_property
    def size(self) -> float:
        """Relative to an average adult's hand."""
        return hand_size(self.local_joints)

    @cached_property
    def uncertainty(self) -> Array:
        """(21,) metres."""
        return self.outputs["uncertainty"].astype(float) * self.grid.half

    @cached_property
    def mean_uncertainty(self) -> float:
        return sum(self.uncertainty.tolist()) / JOINTS

    @property
    def hand_logit(self) -> float:
        return float(self.outputs["verdict"][0])

    @property
    def side_logit(self) -> float:
        """That the hand is of the side that was proposed."""
        return float(self.outputs["verdict"][1])

    @property
    def askew(self) -> bool:
        return _askew(self.grid, self.outputs["joints"])

    def packed(self) -> "PackedDetection":
        small = {name: self.outputs[name].copy() for name in ("joints", "uncertainty", "verdict")}
        chances = np.concatenate([to_host(self.outputs["hand_columns"])[None], self.outputs["parts"]])
        columns = to_host(self.columns).astype(np.float16)
        return PackedDetection(
            replace(self, proposal=replace(self.proposal, edit=None), columns=np.empty(0), outputs=small),
            columns,
            np.rint(255 * chances).astype("u1"),
        )


class PackedDetection(NamedTuple):
    """What a later fit needs of a detection, on the host and in 46 kB."""

    bare: Detection  # without its maps
    columns: Array
    chances: Array  # of the hand and of each other part, in 255ths

    def unpacked(self) -> Detection:
        chances = self.chances / np.float32(255)
        outputs = self.bare.outputs | {"hand_columns": chances[0], "parts": chances[1:]}
        return replace(self.bare, columns=self.columns.astype(np.float32), outputs=outputs)


def orient(engine: Engine, instant: Instant, proposals: Sequence[Proposal]) -> list[Proposal]:
    """Each with a better centre and axis, and its `orientation`.

    `orient` tells left from right far better when the fingers point up, so it runs again where they didn't.
    """
    oriented, askew = _run_orient(engine, instant, proposals)
    again = [n for n, first in enumerate(oriented) if askew[n] and _orient_hand_logit(first) > HOPELESS_ORIENT_LOGIT]
    for n, second in zip(again, _run_orient(engine, instant, [oriented[n] for n in again])[0], strict=True):
        assert second.orientation
        mean_logit = (_orient_hand_logit(oriented[n]) + _orient_hand_logit(second)) / 2
        oriented[n] = replace(second, orientation=second.orientation._replace(hand_logit=mean_logit))
    return oriented


def _orient_hand_logit(proposal: Proposal) -> float:
    assert proposal.orientation
    return proposal.orientation.hand_logit


def _run_orient(engine: Engine, instant: Instant, proposals: Sequence[Proposal]) -> tuple[list[Proposal], list[bool]]:
    if not proposals:
        return [], []
    grids = [Grid.for_orient(proposal.centre, proposal.axis) for proposal in proposals]
    outputs = engine.run("orient", _columns(instant, proposals, grids))
    oriented, askew = [], []
    for proposal, grid, in_grid, verdict in zip(
        proposals, grids, to_host(outputs["joints"]), to_host(outputs["verdict"]), strict=True
    ):
        joints = grid.to_camera(in_grid)
        placed = replace(proposal, centre=centroid(joints), axis=hand_axis(joints))
        oriented.append(replace(placed, left=None, orientation=Orientation(*verdict.tolist())))
        askew.append(_askew(grid, in_grid, ORIENT_SLACK))
    return oriented, askew


def detect(engine: Engine, instant: Instant, proposals: Sequence[Proposal], role: str) -> list[Detection]:
    """The hand network, in the role `joints` or `mesh`, on all proposals as one batch."""
    if not proposals:
        return []
    grids = [Grid.for_hand(proposal.centre, proposal.axis, bool(proposal.left)) for proposal in proposals]
    columns = _columns(instant, proposals, grids)
    batch = {name: array if name in ON_DEVICE else to_host(array) for name, array in engine.run(role, columns).items()}
    return [
        Detection(
            proposal,
            grid,
            instant.cameras[proposal.camera].to_world,
            columns[n],
            {name: array[n] for name, array in batch.items()},
        )
        for n, (proposal, grid) in enumerate(zip(proposals, grids, strict=True))
    ]


def _columns(instant: Instant, proposals: Sequence[Proposal], grids: list[Grid]) -> Array:
    batch = []
    for proposal, grid in zip(proposals, grids, strict=True):
        columns = instant.views[proposal.camera].columns([grid])[0]
        batch.append(proposal.edit(grid, columns) if proposal.edit else columns)
    return stacked(batch)


def _askew(grid: Grid, joints: Array, slack: float = 1.0) -> bool:
    """Whether joints, in grid coordinates, lie too far off their grid's centre or axis."""
    across, down, _ = hand_axis(joints).tolist()
    off_centre_m = hypot(*centroid(joints).tolist()) * grid.half
    return max(abs(across) / slack, down) > REROLL or off_centre_m > slack**2 * RECENTRE_M

"""The `paper` networks, joined up and fitted to the contract that `compact` keeps."""

import math
from collections.abc import Sequence
from typing import Self

import torch
from torch import Tensor, nn

from handvox.grid import HAND_COLUMNS, HAND_HALF_M, PARTS, SHAPE_VOXELS
from handvox.hand.model import HandModel
from handvox.networks import tables, volumes
from handvox.networks.compact import parents_of
from handvox.networks.posenet import V2VPoseNet
from handvox.skeleton import JOINTS

HEAT_VOXELS = HAND_COLUMNS // 2
HEAT_SIGMA_VOXELS = 1.7
GAUSSIAN_MASS = (2 * math.pi * HEAT_SIGMA_VOXELS**2) ** 1.5  # of a heat map that peaks at one
POSE_WINDOW = (72, 56, 56)  # voxels down, across and away: the middle of the cube, which an upright hand fills
FAINTEST_HEAT = 0.03  # a drawn map ends there, which leaves it nearly empty
BONE_RADIUS_M = 0.022  # a reading this near to a bone is taken for the hand
PALM_RADIUS_M = 0.034  # and so is one this near to a bone that starts at the wrist


class HandVoxNet(nn.Module):
    extent = SHAPE_VOXELS / HAND_COLUMNS  # of the voxel shape, as a share of the grid's
    heat_per_logit: Tensor

    def __init__(self, model: HandModel, width: float = 1) -> None:
        super().__init__()
        self.pose_net = V2VPoseNet(width)
        self.shape_net = tables.v2v_shape_net(width)
        self.surface_net = tables.v2s_net(model.subdivision.shape[0], width)
        # Not in the paper, which is always given a right hand: the heat maps' peaks say how sure the network is.
        self.verdict_head = nn.Linear(JOINTS, JOINTS + 2)
        # Networks of format 1 read the whole cube, and their heat maps are this multiple of their logits.
        self.register_buffer("heat_per_logit", torch.zeros(()))
        self.of_format_1 = False
        self.register_load_state_dict_post_hook(lambda own, _: setattr(own, "of_format_1", bool(own.heat_per_logit)))

    def train(self, mode: bool = True) -> Self:
        if mode:  # the lessons teach today's form alone
            self.heat_per_logit.zero_()
            self.of_format_1 = False
        return super().train(mode)

    def pose_from(self, grid: Tensor, window: Sequence[int]) -> dict[str, Tensor]:
        """From a window around the middle of the cube's occupancy. Its sides are multiples of eight."""
        down, across, away = (slice((HAND_COLUMNS - side) // 2, (HAND_COLUMNS + side) // 2) for side in window)
        logits = self.pose_net(grid[:, None, down, across, away]).contiguous().float()
        log_weights = logits.flatten(2).log_softmax(-1).view_as(logits)
        weights = log_weights.exp()
        margins = (weights.sum(others) for others in ((2, 4), (3, 4), (2, 3)))
        joints = torch.stack([(each * _heat_centres(int(each.shape[-1]), each)).sum(-1) for each in margins], -1)
        heat = (self.heat_per_logit * logits if self.of_format_1 else GAUSSIAN_MASS * weights).detach()
        verdict = self.verdict_head(heat.flatten(2).amax(-1)).float()
        return {
            "heat": heat,
            "log_weights": log_weights,
            "joints": joints,
            "uncertainty": 0.1 * verdict[:, :JOINTS].exp(),
            "hand_logit": verdict[:, -2],
            "right_logit": verdict[:, -1],
        }

    def joints(self, columns: Tensor) -> dict[str, Tensor]:
        window = (HAND_COLUMNS,) * 3 if self.of_format_1 else POSE_WINDOW
        out = self.pose_from(volumes.occupancy(columns, HAND_COLUMNS), window)
        parts = torch.stack([0 * columns] * len(PARTS), 1)  # the paper has no opinion on them
        return out | {"hand_columns": _near_bones(columns, out["joints"].detach()), "parts": parts}

    def surface_from(self, heat_and_grid: Tensor) -> Tensor:
        return 0.1 * self.surface_net(heat_and_grid).float().unflatten(1, (-1, 3))

    def shape_from(self, heat_and_grid: Tensor) -> Tensor:
        return self.shape_net(heat_and_grid)[:, 0]

    def forward(self, columns: Tensor) -> dict[str, Tensor]:
        """The pose is trained apart, so nothing here changes it."""
        self.pose_net.eval()
        with torch.no_grad():
            out = self.joints(columns)
        self.pose_net.train(self.training)
        both = with_grid(out["heat"] if self.of_format_1 else drawn_heat(out["joints"]), columns)
        return out | {"surface": self.surface_from(both), "shape": self.shape_from(both)}

    def shape(self, columns: Tensor, out: dict[str, Tensor]) -> Tensor:
        return out["shape"]


def _heat_centres(count: int, like: Tensor) -> Tensor:
    """In grid coordinates, of so many heat voxels around the middle."""
    return volumes.voxel_centres(count, like) * (count / HEAT_VOXELS)


def gaussians(joints: Tensor, sides: Sequence[int] = (HEAT_VOXELS,) * 3) -> Tensor:
    """(B, 21, *sides): the paper's heat maps, which peak at one."""
    gaps = (joints[..., axis, None] - _heat_centres(side, joints) for axis, side in zip((1, 0, 2), sides, strict=True))
    down, across, away = ((-(gap * (HEAT_VOXELS / 2)).square() / (2 * HEAT_SIGMA_VOXELS**2)).exp() for gap in gaps)
    return down[..., None, None] * across[..., None, :, None] * away[..., None, None, :]


def drawn_heat(joints: Tensor) -> Tensor:
    """What the later networks read in place of the pose network's own maps, so that they can learn without it."""
    return (gaussians(joints) - FAINTEST_HEAT).relu()


def with_grid(heat: Tensor, columns: Tensor) -> Tensor:
    return torch.cat([heat, volumes.occupancy(columns, HEAT_VOXELS)[:, None]], 1)


def _near_bones(columns: Tensor, joints: Tensor) -> Tensor:
    """(B, N, N) logits."""
    points, parents = volumes.points_of(columns), parents_of(joints)
    along = torch.stack([parents + share * (joints - parents) for share in (0.25, 0.5, 0.75, 1)], 1)
    bones, palm = (
        HAND_HALF_M * torch.cdist(points, each.flatten(1, 2)).amin(-1) for each in (along, along[:, :, 1::4])
    )
    return (torch.maximum(BONE_RADIUS_M - bones, PALM_RADIUS_M - palm) / 0.002).view_as(columns)


class DispVoxNet(nn.Module):
    """A voxel shape from 0 to 1 and a surface in its coordinates, to each vertex's displacement."""

    def __init__(self, width: float = 1) -> None:
        super().__init__()
        self.table = tables.disp_vox_net(width)

    def forward(self, shape: Tensor, surface: Tensor) -> Tensor:
        field = self.table(torch.stack([shape, volumes.splat(surface, SHAPE_VOXELS)], 1))
        return 0.1 * volumes.sample_at(field, surface)


class Synthesisers(nn.Module):
    """For training only: what the camera would see of a voxel shape, and of a surface."""

    def __init__(self, model: HandModel, width: float = 1) -> None:
        super().__init__()
        self.from_shape = tables.v2v_syn_net(width)
        self.from_surface = tables.s2v_syn_net(model.subdivision.shape[0], width)

    def forward(self, shape: Tensor, surface: Tensor) -> tuple[Tensor, Tensor]:
        return self.from_shape(shape[:, None])[:, 0], self.from_surface(surface.flatten(1))[:, 0]

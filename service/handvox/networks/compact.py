"""The `compact` networks. A grid's columns are an image, so 2D convolutions do what the paper's 3D ones do."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from handvox.arrays import Array
from handvox.grid import HAND_COLUMNS, ORIENT_COLUMNS, OVERVIEW_RANGE_M, PARTS, SHAPE_VOXELS
from handvox.hand.model import FIRST_VERTEX, HandModel
from handvox.kernels.voxelize import NO_READING, OUTSIDE_FRAME
from handvox.networks.unet import UNet, conv
from handvox.networks.volumes import voxel_shape
from handvox.skeleton import JOINT_PARENTS, JOINTS

MIN_THICKNESS = 0.06  # of the hand behind a reading, in grid coordinates
FEATURES = 64  # of each cell, at a width of 1
SUMMARY = 192  # the length of the vector that sums up a whole grid, likewise
JOINT_FEATURES = 12  # what each joint adds to it
NEVER = -10.0  # a logit
HAND_MARGIN = 8  # columns at the top and sides of its grid that an upright hand leaves empty


def slopes(height: Tensor, gain: float) -> list[Tensor]:
    """Central differences across and down a (B, H, W) image, clamped so that an outline doesn't drown the relief."""
    across = functional.pad(height[:, :, 2:] - height[:, :, :-2], (1, 1, 0, 0))
    down = functional.pad(height[:, 2:] - height[:, :-2], (0, 0, 1, 1))
    return [(gain * difference).clamp(-1.5, 1.5) for difference in (across, down)]


def channels(planes: list[Tensor]) -> Tensor:
    return torch.stack(planes, 1).contiguous(memory_format=torch.channels_last)


class Locator(nn.Module):
    """(B, H, W) overviews, with sides that are multiples of four, to logits that peak on the middle of a hand.

    Each 4 × 4 cell also gives the way that a hand there points, across and down.
    """

    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(6, (16, 32, 56, 80), (0, 1, 2, 0), 32)
        self.head = nn.Conv2d(32, 16 + 2, 1)

    def forward(self, columns: Tensor) -> tuple[Tensor, Tensor]:
        depth = columns.clamp(0.02, 1.0) * OVERVIEW_RANGE_M
        nearest = -functional.max_pool2d(-depth[:, None], 4)
        nearest = functional.interpolate(-functional.max_pool2d(-nearest, 3, 1, 1), scale_factor=4.0)[:, 0]
        states = [(columns == state).to(depth.dtype) for state in (NO_READING, OUTSIDE_FRAME)]
        planes = [depth.log(), ((depth - nearest) * 10).clamp(max=1.5), *states, *slopes(depth, 30)]
        cells = self.head(self.unet(channels(planes))).float()
        return functional.pixel_shuffle(cells[:, :16], 4)[:, 0] - 4, cells[:, 16:]


class Skeleton(nn.Module):
    """(B, N, N) columns to joints in grid coordinates, with their expected errors and a verdict on the whole.

    It leaves out a `margin` of columns at the top and at both sides.
    """

    cells: Tensor

    def __init__(
        self, columns: int, margin: int, stages: tuple[int, ...], blocks: tuple[int, ...], width: float
    ) -> None:
        super().__init__()
        *widths, features, summary = (8 * round(count * width / 8) for count in (*stages, FEATURES, SUMMARY))
        self.columns, self.margin, self.features, self.summary = columns, margin, features, summary
        self.unet = UNet(8, tuple(widths), blocks, features)
        coarse = -(-(columns - margin) // 16) * -(-(columns - 2 * margin) // 16)
        self.summarize = nn.Sequential(
            conv(widths[-1], 24, kernel=1), nn.Flatten(), nn.Linear(24 * coarse, summary), nn.LayerNorm(summary)
        )
        self.broadcast = nn.Linear(summary, widths[-1])
        self.vote_head = nn.Conv2d(features, 4 * JOINTS + 1, 1)
        self.describe = nn.Linear(features, JOINT_FEATURES)
        self.review = nn.Sequential(nn.Linear(summary + features + (4 + JOINT_FEATURES) * JOINTS, summary), nn.GELU())
        self.reconsider = nn.Sequential(nn.Linear(summary, summary), nn.GELU())
        self.verdict_head = nn.Linear(summary, 4 * JOINTS + 2)
        steps, skipped = (torch.arange(columns // 4) + 0.5) * 8 / columns - 1, margin // 4
        across, down = steps[skipped : len(steps) - skipped], steps[skipped:]
        self.register_buffer("cells", torch.stack(torch.meshgrid(across, down, indexing="xy")).flatten(1))

    def whole(self, maps: Tensor, per_cell: int, fill: float) -> Tensor:
        """Maps of `per_cell` values along a cell's side, with the margin put back."""
        margin = self.margin * per_cell // 4
        return functional.pad(maps, (margin, margin, margin, 0), value=fill)

    def forward(self, columns: Tensor) -> dict[str, Tensor]:
        columns = columns[:, self.margin :, self.margin : self.columns - self.margin]
        inside = (columns.abs() < 1).to(columns.dtype)
        states = [(columns == state).to(columns.dtype) for state in (-1, 1, NO_READING, OUTSIDE_FRAME)]
        height = columns.clamp(max=1)
        planes = [2.5 * height * inside, inside, *states, *slopes(height, self.columns / 6)]
        quarter, eighth, sixteenth = self.unet.encode(channels(planes))
        summary = functional.gelu(self.summarize(sixteenth))
        features = self.unet.decode(quarter, eighth, sixteenth + self.broadcast(summary)[:, :, None, None])

        # Each cell votes for each joint, from the nearest surface that it sees.
        front = -functional.max_pool2d((inside * (1 - height) - 1)[:, None], 4)
        front = front * (front < 1)
        scores, offsets, right_cells = self.vote_head(features).flatten(2).split([JOINTS, 3 * JOINTS, 1], 1)
        heat = scores.contiguous().float().log_softmax(-1)
        right_cells = right_cells[:, 0].float()
        weights = heat.exp()
        origins = torch.cat([self.cells.expand(columns.shape[0], -1, -1), front.flatten(2)], 1)
        offsets = offsets.contiguous().unflatten(1, (JOINTS, 3))
        with torch.autocast(columns.device.type, enabled=False):
            voted = weights @ origins.transpose(1, 2) + 0.2 * (weights[:, :, None] * offsets).sum(-1)

        # Cells vote apart. A review of all joints together places the hidden ones by those that show.
        weights = weights.detach()
        on_hand, at_joints = weights.mean(1, keepdim=True), weights @ features.flatten(2).transpose(1, 2)
        outline = (voted - voted.mean(1, keepdim=True)).detach().flatten(1)
        sharpness = (weights * heat.detach()).sum(-1) + 2.5
        known = [summary, 3 * outline, sharpness, at_joints.mean(1), self.describe(at_joints).flatten(1)]
        review = self.review(torch.cat(known, 1))
        review = review + self.reconsider(review)
        verdict = self.verdict_head(review).float()
        return {
            "joints": voted + 0.05 * verdict[:, JOINTS + 2 :].unflatten(1, (JOINTS, 3)),
            "uncertainty": 0.08 * verdict[:, :JOINTS].exp(),
            "hand_logit": verdict[:, JOINTS],
            "right_logit": verdict[:, JOINTS + 1] + (right_cells * on_hand[:, 0]).sum(-1),
            "right_cells": right_cells,
            "voted": voted,
            "heat": heat,
            "cells": origins[:, :2],
            "features": features,
            "front": front,
            "on_hand": on_hand,
            "review": review,
        }


class Orienter(nn.Module):
    """Sees either hand, most often about upright, with its forearm and surroundings.

    A hand's side is where its thumb lies times which way its back faces. Such a product is slow to learn, so the
    network learns the two factors and the product is built in.
    """

    def __init__(self, width: float) -> None:
        super().__init__()
        self.skeleton = Skeleton(ORIENT_COLUMNS, 0, (24, 48, 96, 128), (1, 2, 1, 0), width)
        self.back_head = nn.Conv2d(self.skeleton.features, 3, 1)
        self.chirality = nn.Parameter(torch.ones(1))

    def forward(self, columns: Tensor) -> dict[str, Tensor]:
        out = self.skeleton(columns)
        out["back"] = (self.back_head(out["features"]).float().flatten(2) * out["on_hand"]).sum(-1)
        agreement = (out["back"] * back_if_right(out["joints"].detach())).sum(-1)
        out["right_logit"] = out["right_logit"] + 40 * self.chirality * agreement
        return out


def parents_of(joints: Tensor) -> Tensor:
    """(B, 21, 3). Indexing with a list would tie the traced network to the CPU."""
    return torch.stack([joints[:, parent] for parent in JOINT_PARENTS], 1)


def back_if_right(joints: Tensor) -> Tensor:
    """(B, 3): the palm's area vector, which points out of the back of a right hand."""
    return torch.linalg.cross(joints[:, 17] - joints[:, 5], joints[:, 9] - joints[:, 0])


class Subdivision(nn.Module):
    """(B, M, 3) control vertices to the served mesh's."""

    sources: Tensor
    shares: Tensor

    def __init__(self, model: HandModel) -> None:
        super().__init__()
        matrix = torch.tensor(model.subdivision.toarray(), dtype=torch.float32)
        shares, sources = matrix.topk(int(matrix.count_nonzero(1).max()))
        self.register_buffer("sources", sources.T.flatten(), persistent=False)
        self.register_buffer("shares", shares.T.contiguous(), persistent=False)

    def forward(self, control: Tensor) -> Tensor:
        gathered = control.transpose(1, 2).float().index_select(2, self.sources)
        return (gathered.unflatten(2, (len(self.shares), -1)) * self.shares).sum(2).transpose(1, 2)


class Estimator(nn.Module):
    """An upright right hand's columns to its joints, voxel shape and surface."""

    extent = 1.0  # of the voxel shape, as a share of the grid's
    from_joints: Tensor

    def __init__(self, model: HandModel, width: float) -> None:
        super().__init__()
        self.skeleton = Skeleton(HAND_COLUMNS, HAND_MARGIN, (24, 48, 96, 160), (1, 2, 1, 1), width)
        self.column_head = nn.Conv2d(self.skeleton.features, 16, 1)
        self.layer_head = nn.Conv2d(self.skeleton.features, 5 * 4, 1)
        self.flesh = nn.Sequential(nn.Linear(self.skeleton.summary + 3 * JOINTS, 256), nn.GELU())
        self.flesh_head = nn.Linear(256, 3 * model.subdivision.shape[1])
        self.register_buffer("from_joints", torch.tensor(_nearest_bone(model), dtype=torch.float32))
        self.subdivide = Subdivision(model)
        self.part_head = nn.Conv2d(self.skeleton.features, 16 * len(PARTS), 1)

    def joints(self, columns: Tensor) -> dict[str, Tensor]:
        out = self.skeleton(columns)
        on_hand = functional.pixel_shuffle(self.column_head(out["features"]), 4)[:, 0].float() - 2
        out["hand_columns"] = self.skeleton.whole(on_hand, 4, NEVER)
        out["parts"] = self.skeleton.whole(functional.pixel_shuffle(self.part_head(out["features"]), 4).float(), 4, 0.0)
        return out

    def forward(self, columns: Tensor) -> dict[str, Tensor]:
        out = self.joints(columns)
        layers = functional.pixel_shuffle(self.layer_head(out["features"]), 2).float()
        heights = functional.interpolate(out["front"], scale_factor=2.0) + 0.2 * layers[:, 1:]
        out["outline"] = self.skeleton.whole(layers[:, 0] - 2, 2, NEVER)
        out["layers"] = self.skeleton.whole(heights, 2, 0.0)

        joints = out["joints"]
        bones = (joints - parents_of(joints)).detach().flatten(1)
        flesh = self.flesh_head(self.flesh(torch.cat([out["review"], 5 * bones], 1))).float().unflatten(1, (3, -1))
        with torch.autocast(columns.device.type, enabled=False):
            control = joints.transpose(1, 2) @ self.from_joints.T + 0.1 * flesh
        out["surface"] = self.subdivide(control.transpose(1, 2))
        return out

    def shape(self, columns: Tensor, out: dict[str, Tensor]) -> Tensor:
        """(B, 64, 64, 64) from 0 to 1. Where the sensor saw the hand, its reading is the shape's front."""
        seen = (out["hand_columns"].sigmoid() * (columns.abs() < 1))[:, None]
        measured = functional.interpolate(torch.cat([seen, seen * columns[:, None]], 1), SHAPE_VOXELS, mode="bilinear")
        maps = torch.cat([out["outline"][:, None], out["layers"]], 1)
        outline, front, back, *last = functional.interpolate(maps, SHAPE_VOXELS, mode="bilinear").unbind(1)
        seen, height = measured[:, 0], measured[:, 1] / (measured[:, 0] + 1e-6)
        front = torch.where(seen > 0.4, height, front)
        layers = [front, torch.maximum(back, front + MIN_THICKNESS), torch.maximum(last[0], front), last[1]]
        return voxel_shape(torch.maximum(outline.sigmoid(), seen), torch.stack(layers, 1))


def _nearest_bone(model: HandModel) -> Array:
    """(M, 21): each control vertex's foot on its nearest bone, as a mix of that bone's two joints."""
    joints, control = model.bases[0, :JOINTS], model.bases[0, FIRST_VERTEX:]
    parents = np.array(JOINT_PARENTS[1:])
    bones, offsets = joints[1:] - joints[parents], control[:, None] - joints[parents]
    share = np.clip((offsets * bones).sum(-1) / (bones**2).sum(-1), 0, 1)
    bone = np.linalg.norm(offsets - share[..., None] * bones, axis=-1).argmin(1)
    mix, rows = np.zeros((len(control), JOINTS)), np.arange(len(control))
    mix[rows, bone + 1], mix[rows, parents[bone]] = share[rows, bone], 1 - share[rows, bone]
    return mix

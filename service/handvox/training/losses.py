"""What each network is asked to minimise. Every function gives named terms, which the loop adds up."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from handvox.grid import HAND_COLUMNS, SHAPE_VOXELS
from handvox.networks.compact import Estimator, back_if_right
from handvox.networks.paper import GAUSSIAN_MASS, HEAT_VOXELS, POSE_WINDOW, HandVoxNet, drawn_heat, gaussians, with_grid
from handvox.networks.volumes import occupancy, points_of, splat, voxel_shape

Batch = dict[str, Tensor]
WEAK_WEIGHT = 30.0  # a grid is nearly all empty, so its mean cross-entropy is small
HIDING_WEIGHT = 1.0
SURFACE_SHIFT = 0.012  # in the voxel shape's coordinates
JOINT_SLIP = 0.05  # the most that a sample's joints are scattered, as a deviation in grid coordinates
ZOOM_SPREAD = 0.08
WINDOW_SHIFT = 0.04  # a deviation in grid coordinates
binary = functional.binary_cross_entropy_with_logits


def masked_mean(values: Tensor, mask: Tensor) -> Tensor:
    """The mean where `mask`, whose axes are the first ones of `values`, is set."""
    mask = mask.reshape(*mask.shape, *[1] * (values.ndim - mask.ndim)).expand_as(values)
    return (values * mask).sum() / mask.sum().clamp(min=1)


def distances(predicted: Tensor, true: Tensor) -> Tensor:
    return ((predicted - true).square().sum(-1) + 1e-5).sqrt()


def locate_loss(network: nn.Module, batch: Batch) -> Batch:
    logits, axes = network(batch["columns"])
    # Easy pixels are nearly all of a frame; weighing by the miss keeps them from drowning the others.
    miss = (logits.sigmoid() - batch["heat"]).abs().detach() + 0.1
    share = batch["heat"] * batch["weight"]
    true_axes, cells = functional.avg_pool2d(batch["axes"] * share[:, None], 4), functional.avg_pool2d(share, 4)
    astray = distances(axes.movedim(1, -1), true_axes.movedim(1, -1) / (cells[..., None] + 1e-6))
    return {
        "heat": 100 * (binary(logits, batch["heat"], reduction="none") * miss * batch["weight"]).mean(),
        "axes": 0.8 * masked_mean(astray, cells),
    }


def _verdict_terms(out: Batch, batch: Batch, posed: Tensor, side_weight: float) -> Batch:
    """`posed` marks the samples whose joints count."""
    errors = distances(out["joints"], batch["joints"]).detach()
    surprise = errors / out["uncertainty"] + (out["uncertainty"] / 0.01).log()  # least at the expected error
    is_hand = binary(out["hand_logit"], batch["is_hand"], reduction="none")
    is_right = binary(out["right_logit"], batch["is_right"], reduction="none")
    return {
        "uncertainty": 0.1 * masked_mean(surprise, posed),
        "is_hand": side_weight * masked_mean(is_hand, 1 - batch.get("is_own", 0 * posed)),
        "is_right": side_weight * masked_mean(is_right, batch["is_hand"]),
    }


def _skeleton_terms(out: Batch, batch: Batch, posed: Tensor, side_weight: float) -> Batch:
    errors = distances(out["joints"], batch["joints"])
    cells = out["cells"][0].detach()
    gaps = (batch["joints"][..., :2, None] - cells) / (cells[0, 1] - cells[0, 0])
    target = (-gaps.square().sum(2) / 1.2).softmax(-1)
    right_cells = binary(out["right_cells"], batch["is_right"][:, None].expand_as(target[:, 0]), reduction="none")
    return _verdict_terms(out, batch, posed, side_weight) | {
        "joints": 7 * masked_mean(errors, posed),
        "voted": 4 * masked_mean(distances(out["voted"], batch["joints"]), posed),
        "heat": 0.15 * masked_mean(-(target * out["heat"]).sum(-1), posed),
        "right_cells": 0.5 * side_weight * masked_mean((right_cells * target.mean(1)).sum(-1), batch["is_hand"]),
    }


def orient_loss(network: nn.Module, batch: Batch) -> Batch:
    out, back = network(batch["columns"]), functional.normalize(back_if_right(batch["joints"]), dim=1)
    miss = distances(out["back"], back * (2 * batch["is_right"][:, None] - 1))
    return _skeleton_terms(out, batch, batch["is_hand"], side_weight=0.6) | {
        "back": 0.7 * masked_mean(miss, batch["is_hand"])
    }


def hand_loss(network: nn.Module, batch: Batch) -> Batch:
    return _hand_terms(network(batch["columns"]), batch)


def _halved(maps: Tensor) -> Tensor:
    """The means of 2 × 2 blocks, several times as fast as torch's pooling on a CPU."""
    rows = maps[..., ::2, :] + maps[..., 1::2, :]
    return (rows[..., ::2] + rows[..., 1::2]) / 4


def _hand_terms(out: Batch, batch: Batch) -> Batch:
    posed = batch["is_right"]
    inside = (batch["layers"][:, :1] < 100).float()
    outline = _halved(inside)
    layers = _halved(batch["layers"] * inside) / outline.clamp(min=0.25)
    terms = _skeleton_terms(out, batch, posed, side_weight=0.3) | _surface_term(out, batch)
    return terms | {
        "columns": 6 * masked_mean(_column_misses(out, batch, inside[:, 0]), posed),
        "parts": 1.5 * masked_mean(_part_misses(out, batch), posed),
        "outline": 2 * masked_mean(binary(out["outline"], outline[:, 0], reduction="none"), posed),
        "layers": 3 * masked_mean((out["layers"] - layers).abs().mean(1), outline[:, 0]),
    }


def _column_misses(out: Batch, batch: Batch, outline: Tensor) -> Tensor:
    """Per column. Whatever hides the hand counts for more, because a fit that takes it for skin goes far astray."""
    weight = 1 + HIDING_WEIGHT * outline * (batch["parts"] >= 0)
    return binary(out["hand_columns"], batch["hand_columns"], weight, reduction="none")


def _part_misses(out: Batch, batch: Batch) -> Tensor:
    """Per column, and zero where no part is labelled."""
    return functional.cross_entropy(out["parts"], batch["parts"].long(), ignore_index=-1, reduction="none")


def _cross_entropy(chances: Tensor, true: Tensor) -> Tensor:
    """Per voxel. The tables end in sigmoids, and torch's own form of this refuses mixed precision."""
    return -(true * (chances + 1e-7).log() + (1 - true) * (1 + 1e-6 - chances).log())


def true_shape(batch: Batch, extent: float) -> Tensor:
    """(B, 64, 64, 64) over the middle `extent` of the grid."""
    full = voxel_shape((batch["layers"][:, 0] < 100).float(), batch["layers"])
    margin = round(HAND_COLUMNS * (1 - extent) / 2)
    middle = slice(margin, HAND_COLUMNS - margin)
    return functional.interpolate(full[:, None, middle, middle, middle], SHAPE_VOXELS, mode="trilinear")[:, 0]


def seen_hand(columns: Tensor, on_hand: Tensor) -> Tensor:
    """(B, 44, 44, 44): the depth grid of the hand alone, which is all that a synthesiser can know."""
    return occupancy(torch.where(on_hand, columns, 1.0), HEAT_VOXELS)


def paper_pose_loss(network: HandVoxNet, batch: Batch, zoom: float = 1.0, window: Sequence[int] = POSE_WINDOW) -> Batch:
    """The paper's Gaussians, but by cross-entropy, which learns them several times as fast as their squared error.

    A hand that is shrunk by `zoom` fits a smaller `window`, which is far cheaper to learn from.
    """
    columns, posed = batch["columns"], batch["is_right"]
    zooms = zoom * (1 + ZOOM_SPREAD * (2 * torch.rand_like(columns[:, :1, :1]) - 1))
    shifts = WINDOW_SHIFT * torch.randn_like(batch["joints"][:, :1])
    joints = zooms * (batch["joints"] + shifts)
    points = torch.where(columns.flatten(1)[..., None].abs() < 1, zooms * (points_of(columns) + shifts), 2.0)
    out = network.pose_from(splat(points, HAND_COLUMNS), window)
    surprise = -(gaussians(joints, out["heat"].shape[2:]) * out["log_weights"]).flatten(2).sum(-1) / GAUSSIAN_MASS
    return _verdict_terms(out, batch | {"joints": joints}, posed, side_weight=0.3) | {
        "heat": 0.5 * masked_mean(surprise, posed),
        "joints": 7 * masked_mean(distances(out["joints"], joints), posed),
    }


def _as_if_estimated(batch: Batch) -> Tensor:
    """The later networks' input, from joints that are about as far off as the pose network's."""
    joints = batch["joints"]
    slips = JOINT_SLIP * torch.rand_like(joints[:, :1, :1]) * torch.randn_like(joints)
    return with_grid(drawn_heat(joints + slips), batch["columns"])


def paper_surface_loss(network: HandVoxNet, batch: Batch) -> Batch:
    return _surface_term({"surface": network.surface_from(_as_if_estimated(batch))}, batch)


def _surface_term(out: Batch, batch: Batch) -> Batch:
    return {"surface": 4 * masked_mean(distances(out["surface"], batch["surface"]), batch["is_right"])}


def paper_shape_loss(network: HandVoxNet, batch: Batch) -> Batch:
    return _shape_term({"shape": network.shape_from(_as_if_estimated(batch))}, batch, network.extent)


def _shape_term(out: Batch, batch: Batch, extent: float) -> Batch:
    misses = _cross_entropy(out["shape"], true_shape(batch, extent))
    return {"shape": 20 * masked_mean(misses, batch["is_right"])}


def synthesis_loss(network: nn.Module, batch: Batch, extent: float) -> Batch:
    return _synthesis_terms(
        network, true_shape(batch, extent), batch["surface"], batch["columns"], batch["hand_columns"] > 0
    )


def _synthesis_terms(
    synthesisers: nn.Module, shape: Tensor, surface: Tensor, columns: Tensor, on_hand: Tensor
) -> Batch:
    seen, grids = seen_hand(columns, on_hand), synthesisers(shape, surface)
    # A hole says nothing of what is there.
    measured = functional.avg_pool2d((columns <= 1).float(), HAND_COLUMNS // HEAT_VOXELS)[..., None]
    misses = (WEAK_WEIGHT * (measured * _cross_entropy(grid, seen)).mean() for grid in grids)
    return dict(zip(("seen_from_shape", "seen_from_surface"), misses, strict=True))


def _weak_terms(network: Estimator | HandVoxNet, out: Batch, batch: Batch, synthesisers: nn.Module) -> Batch:
    """For the frames without a mesh: what the camera saw must follow from the voxel shape and from the surface."""
    own = batch["is_own"] > 0
    columns, part = batch["columns"][own], {name: value[own] for name, value in out.items()}
    shape = network.shape(columns, part | {"hand_columns": part["hand_columns"].detach()})
    return _synthesis_terms(synthesisers, shape, part["surface"], columns, part["hand_columns"] > 0)


def _own_joint_terms(joints: Tensor, batch: Batch) -> Batch:
    if "own_joints" not in batch:
        return {}
    errors = distances(batch["from_joints"] @ joints, batch["own_joints"])
    return {"own_joints": 10 * masked_mean(errors, batch["has_own_joints"])}


def compact_weak_loss(network: Estimator, batch: Batch, synthesisers: nn.Module) -> Batch:
    out = network(batch["columns"])
    return (
        _hand_terms(out, batch)
        | _weak_terms(network, out, batch, synthesisers)
        | _own_joint_terms(out["joints"], batch)
    )


def paper_weak_loss(network: HandVoxNet, batch: Batch, synthesisers: nn.Module) -> Batch:
    out = network.eval()(batch["columns"])  # a batch is too small to give better statistics than the earlier lessons'
    terms = _shape_term(out, batch, network.extent) | _surface_term(out, batch)
    terms |= _weak_terms(network, out, batch, synthesisers)
    if "own_joints" in batch:  # labelled joints reach the pose network too
        posed = network.joints(batch["columns"])["joints"]
        terms |= _own_joint_terms(posed, batch)
        terms["joints"] = 10 * masked_mean(distances(posed, batch["joints"]), batch["is_right"])
    return terms


def dispvox_loss(network: nn.Module, batch: Batch, hand: Estimator | HandVoxNet) -> Batch:
    """The way from the hand network's surface to the true one."""
    out = hand(batch["columns"])
    # Shifted, the surface gives a first lesson in following the shape.
    surface = out["surface"] / hand.extent + SURFACE_SHIFT * torch.randn_like(out["surface"][:, :1])
    moved = surface + network(hand.shape(batch["columns"], out), surface)
    return {"surface": 10 * distances(moved, batch["surface"] / hand.extent).mean()}

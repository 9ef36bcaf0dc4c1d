"""What each compact network is asked to minimise. Every function gives named terms, which the loop adds up."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from handvox.training.networks.compact import back_if_right

Batch = dict[str, Tensor]
binary = functional.binary_cross_entropy_with_logits


def masked_mean(values: Tensor, mask: Tensor) -> Tensor:
    """The mean where `mask`, whose axes are the first ones of `values`, is set."""
    mask = mask.reshape(*mask.shape, *[1] * (values.ndim - mask.ndim)).expand_as(values)
    return (values * mask).sum() / mask.sum().clamp(min=1)


def distances(predicted: Tensor, true: Tensor) -> Tensor:
    return ((predicted - true).square().sum(-1) + 1e-5).sqrt()


def locate_loss(network: nn.Module, batch: Batch) -> Batch:
    logits = network(batch["columns"]).float()
    # Easy pixels are nearly all of a frame; weighing by the miss keeps them from drowning the others.
    miss = (logits.sigmoid() - batch["heat"]).abs().detach() + 0.1
    return {"heat": 100 * (binary(logits, batch["heat"], reduction="none") * miss * batch["weight"]).mean()}


def _skeleton_terms(out: Batch, batch: Batch, posed: Tensor, side_weight: float) -> Batch:
    """`posed` marks the samples whose joints count."""
    errors = distances(out["joints"], batch["joints"])
    size = round(out["heat"].shape[-1] ** 0.5)
    steps = (torch.arange(size, device=errors.device) + 0.5) * 2 / size - 1
    across, down = (-((batch["joints"][..., axis, None] - steps) * size / 2).square() / 1.2 for axis in (0, 1))
    target = (down[..., None] + across[..., None, :]).flatten(2).softmax(-1)
    right_cells = binary(out["right_cells"], batch["is_right"][:, None].expand(-1, size**2), reduction="none")
    is_right = binary(out["is_right"], batch["is_right"], reduction="none")
    surprise = errors.detach() / out["uncertainty"] + (out["uncertainty"] / 0.01).log()  # least at the expected error
    return {
        "joints": 10 * masked_mean(errors, posed),
        "heat": 0.15 * masked_mean(-(target * out["heat"]).sum(-1), posed),
        "uncertainty": 0.1 * masked_mean(surprise, posed),
        "is_hand": side_weight * binary(out["is_hand"], batch["is_hand"]),
        "is_right": side_weight * masked_mean(is_right, batch["is_hand"]),
        "right_cells": 0.5 * side_weight * masked_mean((right_cells * target.mean(1)).sum(-1), batch["is_hand"]),
    }


def orient_loss(network: nn.Module, batch: Batch) -> Batch:
    out, back = network(batch["columns"]), functional.normalize(back_if_right(batch["joints"]), dim=1)
    miss = distances(out["back"], back * (2 * batch["is_right"][:, None] - 1))
    return _skeleton_terms(out, batch, batch["is_hand"], side_weight=0.6) | {
        "back": 0.7 * masked_mean(miss, batch["is_hand"])
    }


def hand_loss(network: nn.Module, batch: Batch) -> Batch:
    out, posed = network(batch["columns"]), batch["is_right"]
    inside = (batch["layers"][:, :1] < 100).float()
    outline = functional.avg_pool2d(inside, 2)
    layers = functional.avg_pool2d(batch["layers"] * inside, 2) / outline.clamp(min=0.25)
    return _skeleton_terms(out, batch, posed, side_weight=0.3) | {
        "surface": 4 * masked_mean(distances(out["surface"], batch["surface"]), posed),
        "columns": 2 * masked_mean(binary(out["hand_columns"], batch["hand_columns"], reduction="none"), posed),
        "outline": 2 * masked_mean(binary(out["outline"], outline[:, 0], reduction="none"), posed),
        "layers": 3 * masked_mean((out["layers"] - layers).abs().mean(1), outline[:, 0]),
    }

"""What there is to train: each network with its samples, its loss and the roles that it serves."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from handvox.hand.model import HandModel
from handvox.training import losses, samples
from handvox.training.export import Serve
from handvox.training.networks import compact
from handvox.training.samples import Heat, Sample
from handvox.training.scenes.postures import Rng


@dataclass(frozen=True)
class Lesson:
    name: str
    share: float  # of a run's minutes
    batch: int  # on a CPU
    build: Callable[[HandModel], nn.Module]
    samples: Callable[[Rng, HandModel, Heat | None], Iterator[Sample]]
    loss: Callable[[nn.Module, losses.Batch], losses.Batch]
    serves: dict[str, Serve]  # by role; the first one's file holds all the weights


def _skeleton(out: dict[str, Tensor]) -> tuple[Tensor, ...]:
    return out["joints"], out["uncertainty"], torch.stack([out["is_hand"], out["is_right"]], 1)


def _serve_joints(network: compact.Estimator, columns: Tensor) -> tuple[Tensor, ...]:
    out = network.joints(columns)
    return *_skeleton(out), out["hand_columns"].sigmoid()


def _serve_mesh(network: compact.Estimator, columns: Tensor) -> tuple[Tensor, ...]:
    out = network(columns)
    voxels = (255 * compact.voxel_shape(out["outline"], out["layers"])).to(torch.uint8)
    return *_skeleton(out), out["hand_columns"].sigmoid(), voxels, out["surface"].contiguous()


LESSONS = {
    "compact": (
        Lesson(
            "locate",
            share=0.12,
            batch=32,
            build=lambda _: compact.Locator(),
            samples=lambda rng, model, _: samples.locate_samples(rng, model),
            loss=losses.locate_loss,
            serves={"locate": lambda network, columns: (network(columns).sigmoid(),)},
        ),
        Lesson(
            "orient",
            share=0.3,
            batch=48,
            build=lambda _: compact.Orienter(),
            samples=samples.orient_samples,
            loss=losses.orient_loss,
            serves={"orient": lambda network, columns: _skeleton(network(columns))},
        ),
        Lesson(
            "hand",
            share=0.58,
            batch=32,
            build=compact.Estimator,
            samples=samples.hand_samples,
            loss=losses.hand_loss,
            serves={"mesh": _serve_mesh, "joints": _serve_joints},
        ),
    ),
}

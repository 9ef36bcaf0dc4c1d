"""Every network by name: how it is built, and how it serves its roles."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from handvox.hand.model import load_model
from handvox.networks import compact, paper
from handvox.networks.dispvox import SmallDispVoxNet
from handvox.networks.synthesis import SmallSynthesisers

Serve = Callable[..., tuple[Tensor, ...]]  # a network and a role's inputs to that role's outputs


@dataclass(frozen=True)
class Definition:
    name: str
    build: Callable[[float], nn.Module]  # from a width, which scales its channels
    serves: dict[str, Serve]  # by role; the first gives every output of the others
    width: float | None = None  # when it is trained from scratch. None leaves it to the run


def _skeleton(out: dict[str, Tensor]) -> tuple[Tensor, ...]:
    return out["joints"], out["uncertainty"], torch.stack([out["hand_logit"], out["right_logit"]], 1)


def _serve_locate(network: nn.Module, columns: Tensor) -> tuple[Tensor, ...]:
    heat, axes = network(columns)
    return heat.sigmoid(), axes.contiguous()


def _serve_joints(network: compact.Estimator | paper.HandVoxNet, columns: Tensor) -> tuple[Tensor, ...]:
    out = network.joints(columns)
    return *_skeleton(out), out["hand_columns"].sigmoid(), out["parts"].softmax(1)


def _serve_mesh(network: compact.Estimator | paper.HandVoxNet, columns: Tensor) -> tuple[Tensor, ...]:
    out = network(columns)
    voxels = (255 * network.shape(columns, out)).to(torch.uint8)
    extent = 0 * columns[:, 0, :1] + network.extent
    on_hand = out["hand_columns"].sigmoid()
    return *_skeleton(out), on_hand, voxels, out["surface"].contiguous(), extent, out["parts"].softmax(1)


def _serve_dispvox(network: nn.Module, voxels: Tensor, surface: Tensor) -> tuple[Tensor, ...]:
    return (network(voxels.float() / 255, surface).contiguous(),)


_HAND_ROLES: dict[str, Serve] = {"mesh": _serve_mesh, "joints": _serve_joints}
_DISPVOX_ROLES: dict[str, Serve] = {"dispvox": _serve_dispvox}

LOCATE = Definition("locate", lambda _: compact.Locator(), {"locate": _serve_locate}, 1.0)
ORIENT = Definition("orient", compact.Orienter, {"orient": lambda network, x: _skeleton(network(x))}, 1.5)

COMPACT_HAND = Definition("compact_hand", lambda width: compact.Estimator(load_model(), width), _HAND_ROLES, 1.5)
COMPACT_DISPVOX = Definition("compact_dispvox", lambda _: SmallDispVoxNet(load_model()), _DISPVOX_ROLES, 1.0)
COMPACT_SYNTHESISERS = Definition("compact_synthesisers", lambda _: SmallSynthesisers(load_model()), {}, 1.0)

PAPER_HAND = Definition("paper_hand", lambda width: paper.HandVoxNet(load_model(), width), _HAND_ROLES)
PAPER_DISPVOX = Definition("paper_dispvox", paper.DispVoxNet, _DISPVOX_ROLES)
PAPER_SYNTHESISERS = Definition("paper_synthesisers", lambda width: paper.Synthesisers(load_model(), width), {})

# Those that are served.
DEFINITIONS = {each.name: each for each in (LOCATE, ORIENT, COMPACT_HAND, COMPACT_DISPVOX, PAPER_HAND, PAPER_DISPVOX)}

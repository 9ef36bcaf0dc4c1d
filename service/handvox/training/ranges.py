"""The span of the values that each 2D convolution reads, which the default engine maps onto 8-bit integers."""

from functools import partial

import numpy as np
from torch import Tensor, nn

from handvox.arrays import Array

HEADROOM = 1.25  # over a typical sample's extremes. The rarest values are clipped, so that all others are finer


class InputRanges:
    """By the name of each convolution's weights, from the last batch that the network saw."""

    def __init__(self, network: nn.Module) -> None:
        self._last: dict[str, Tensor] = {}
        for name, layer in network.named_modules():
            if isinstance(layer, nn.Conv2d):
                layer.register_forward_pre_hook(partial(self._keep, f"{name}.weight"))

    def _keep(self, name: str, _: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        self._last[name] = inputs[0].detach()

    def measured(self) -> dict[str, Array]:
        return {
            name: np.array([HEADROOM * float(end.float().mean()) for end in batch.flatten(1).aminmax(dim=1)], "f4")
            for name, batch in self._last.items()
        }

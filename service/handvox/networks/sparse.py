"""A 3D convolution computed from its input's full voxels alone, for training on a CPU. A grid is over 99% empty."""

from typing import Any

import numpy as np
import torch
from numba import njit
from torch import Tensor

from handvox.arrays import Array

MOST_FULL = 0.03  # of the input; with more, the dense form is faster


def is_sparse(x: Tensor) -> bool:
    return x.device.type == "cpu" and not x.requires_grad and bool(x.count_nonzero() < MOST_FULL * x.numel())


class SparseConv(torch.autograd.Function):
    """`conv3d` with a stride of one, no bias, and the padding that keeps the size. The input gets no gradient."""

    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor) -> Tensor:
        places = x.nonzero()
        context.places, context.values, context.shape = places.numpy(), x[tuple(places.T)].float().numpy(), weight.shape
        y = torch.zeros(len(x), *x.shape[2:], len(weight))
        stamps = weight.detach().flip(2, 3, 4).movedim(0, -1).contiguous()
        _stamp(context.places, context.values, stamps.flatten(3).numpy(), y.flatten(3).numpy(), len(weight), False)
        return y.movedim(-1, 1)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        outputs, *others = context.shape
        stamps, of_y = torch.zeros(*others, outputs), gradients[0].float().movedim(1, -1).contiguous()
        _stamp(context.places, context.values, stamps.flatten(3).numpy(), of_y.flatten(3).numpy(), outputs, True)
        return None, stamps.movedim(-1, 0).flip(2, 3, 4)


@njit(cache=True, fastmath=True, nogil=True)
def _stamp(places: Array, values: Array, stamps: Array, volumes: Array, channels: int, backward: bool) -> None:
    """Adds each voxel's stamp to the volume around it or, backward, that volume to its stamp.

    The last axis of both holds a row of voxels with their channels.
    """
    reach, rows, columns = stamps.shape[1] // 2, volumes.shape[1], volumes.shape[2]
    for n in range(len(places)):
        sample, channel, row, column, away = places[n]
        start = (away - reach) * channels
        first, last = max(-start, 0), min(stamps.shape[3], volumes.shape[3] - start)
        for i in range(max(row - reach, 0), min(row + reach + 1, rows)):
            for j in range(max(column - reach, 0), min(column + reach + 1, columns)):
                stamp = stamps[channel, i - row + reach, j - column + reach, first:last]
                around = volumes[sample, i, j, start + first : start + last]
                source, target = (around, stamp) if backward else (stamp, around)
                value = np.float32(values[n])
                for k in range(len(source)):
                    target[k] += value * source[k]

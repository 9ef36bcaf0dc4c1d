"""3D convolutions with large kernels and few channels, in a form that keeps a processor's matrix units full.

Neighbours along the last axis are folded into the channels, and the kernel becomes a band matrix. That is more
arithmetic for the same result, so it pays only under autocast.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from handvox.networks.sparse import SparseConv, is_sparse


def folded_conv(x: Tensor, weight: Tensor, bias: Tensor | None, padding: int) -> Tensor:
    """`conv3d` with a stride of one."""
    outputs, inputs, kernel = weight.shape[:3]
    fold = 8 if inputs <= 2 else 4
    taps, length = -(-(fold + kernel - 1) // fold), x.shape[-1] + 2 * padding - kernel + 1
    bands = torch.stack([functional.pad(weight, (start, taps * fold - kernel - start)) for start in range(fold)])
    bands = bands.unflatten(-1, (taps, fold)).movedim(-1, 2).flatten(2, 3).flatten(0, 1)
    groups = -(-length // fold) + taps - 1
    x = functional.pad(x.movedim(1, -1), (0, 0, padding, groups * fold - padding - x.shape[-1]))
    x = x.reshape(*x.shape[:3], groups, fold * inputs).movedim(-1, 1)
    y = functional.conv3d(x, bands, None if bias is None else bias.repeat(fold), padding=(padding, padding, 0))
    y = y.movedim(1, -1).reshape(len(y), *y.shape[2:4], -1, outputs)
    return y[..., :length, :].contiguous().movedim(-1, 1)


def _under_autocast(x: Tensor) -> bool:
    return torch.is_autocast_enabled("cuda" if x.is_cuda else "cpu")


class LargeConv(nn.Conv3d):
    def forward(self, x: Tensor) -> Tensor:
        keeps_size = self.padding[0] == self.kernel_size[0] // 2
        learning = torch.is_grad_enabled() and self.weight.requires_grad
        if learning and keeps_size and self.bias is None and is_sparse(x):
            y = SparseConv.apply(x, self.weight)
            return y.bfloat16() if _under_autocast(x) else y
        if not _under_autocast(x):
            return super().forward(x)
        return folded_conv(x, self.weight, self.bias, int(self.padding[0]))


class LargeDeconv(nn.ConvTranspose3d):
    """With a stride of one, it is a convolution with the kernel reversed."""

    def forward(self, x: Tensor, output_size: list[int] | None = None) -> Tensor:
        if not _under_autocast(x):
            return super().forward(x, output_size)
        reversed_weight = self.weight.transpose(0, 1).flip(2, 3, 4)
        return folded_conv(x, reversed_weight, self.bias, self.kernel_size[0] - 1 - int(self.padding[0]))

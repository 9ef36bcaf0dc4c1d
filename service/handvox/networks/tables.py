"""HandVoxNet's networks as Tables 1 to 5 of its supplement give them (Malik et al., 2020), by row number.

`width` scales the channels between a network's input and its output; 1 is the paper's.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from handvox.networks.folding import LargeConv, LargeDeconv
from handvox.skeleton import JOINTS

LEAKY_SLOPE = 0.01
LARGE_KERNEL = 7
EMPTY_LOGIT = -4.0  # nearly every voxel is empty, so the sigmoids start there


class Table(nn.Module):
    """Row 1 is the input. `adds` and `joins` name an earlier row to add to a row's output or to join its input."""

    def __init__(
        self, rows: dict[int, nn.Module], adds: dict[int, int] | None = None, joins: dict[int, int] | None = None
    ) -> None:
        super().__init__()
        self.rows = nn.ModuleDict({str(number): layer for number, layer in rows.items()})
        self.adds, self.joins = adds or {}, joins or {}

    def forward(self, x: Tensor) -> Tensor:
        outputs: dict[int, Tensor] = {}
        for name, layer in self.rows.items():
            row = int(name)
            x = layer(torch.cat([x, outputs[self.joins[row]]], 1) if row in self.joins else x)
            x = outputs[row] = x + outputs[self.adds[row]] if row in self.adds else x
        return x


def scaled(width: float) -> Callable[[int], int]:
    return lambda channels: max(2, round(channels * width))


def conv(inputs: int, outputs: int, kernel: int, padding: int, relu: bool = True) -> nn.Module:
    layer = LargeConv if kernel == LARGE_KERNEL else nn.Conv3d
    return _normalized(layer(inputs, outputs, kernel, 1, padding, bias=False), outputs, relu)


def deconv(inputs: int, outputs: int, kernel: int, stride: int, padding: int, extra: int = 0) -> nn.Module:
    layer = LargeDeconv if kernel == LARGE_KERNEL else nn.ConvTranspose3d
    return _normalized(layer(inputs, outputs, kernel, stride, padding, extra, bias=False), outputs, True)


def _normalized(layer: nn.Module, channels: int, relu: bool) -> nn.Module:
    return nn.Sequential(layer, nn.BatchNorm3d(channels), *([nn.ReLU()] if relu else []))


class ConvSigmoid(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.head = nn.Conv3d(inputs, 1, 1)

    def forward(self, x: Tensor) -> Tensor:
        return (self.head(x).float() + EMPTY_LOGIT).sigmoid()


def v2v_shape_net(width: float = 1) -> Table:
    """Table 1: heat maps and the grid at 44³, to the voxel shape at 64³ over the middle 32/44 of the cube."""
    c = scaled(width)
    rows = {
        2: conv(JOINTS + 1, c(22), 7, 3),
        3: conv(c(22), c(24), 7, 0),
        4: conv(c(24), c(26), 7, 0),
        5: conv(c(26), c(26), 3, 1),
        6: conv(c(26), c(26), 3, 1, relu=False),
        7: nn.ReLU(),
        8: deconv(c(26), c(8), 2, 2, 0),
        9: conv(c(8), c(8), 3, 1),
        10: conv(c(8), c(8), 3, 1, relu=False),
        11: nn.ReLU(),
        12: ConvSigmoid(c(8)),
    }
    return Table(rows, adds={6: 4, 10: 8})


def v2s_net(vertices: int, width: float = 1) -> Table:
    """Table 2: the same input, to the surface."""
    c = scaled(width)
    rows = {
        2: conv(JOINTS + 1, c(22), 7, 3),
        3: nn.MaxPool3d(2),
        4: conv(c(22), c(22), 3, 1),
        5: conv(c(22), c(22), 3, 1, relu=False),
        6: nn.ReLU(),
        7: conv(c(22), c(16), 1, 0, relu=False),
        8: conv(c(16), c(16), 3, 1),
        9: conv(c(16), c(16), 3, 1, relu=False),
        10: nn.ReLU(),
        11: conv(c(16), c(8), 1, 0),
        12: nn.MaxPool3d(2),
        13: conv(c(8), 1, 1, 0),
        14: nn.Flatten(),
        15: nn.Sequential(nn.Linear(11**3, c(400)), nn.ReLU()),
        16: nn.Linear(c(400), 3 * vertices),
    }
    return Table(rows, adds={5: 3, 9: 7})


def v2v_syn_net(width: float = 1) -> Table:
    """Table 3: the voxel shape to the depth grid at 44³."""
    c = scaled(width)
    rows = {
        2: conv(1, c(8), 7, 3),
        3: nn.MaxPool3d(2),
        4: conv(c(8), c(16), 1, 0, relu=False),
        5: conv(c(16), c(16), 3, 1),
        6: conv(c(16), c(16), 3, 1, relu=False),
        7: nn.ReLU(),
        8: deconv(c(16), c(12), 7, 1, 0),
        9: conv(c(12), c(12), 3, 1),
        10: conv(c(12), c(12), 3, 1, relu=False),
        11: nn.ReLU(),
        12: deconv(c(12), c(8), 7, 1, 0),
        13: conv(c(8), c(8), 3, 1),
        14: conv(c(8), c(8), 3, 1, relu=False),
        15: nn.ReLU(),
        16: conv(c(8), c(8), 1, 0),
        17: conv(c(8), c(8), 1, 0),
        18: ConvSigmoid(c(8)),
    }
    return Table(rows, adds={6: 4, 10: 8, 14: 12})


def s2v_syn_net(vertices: int, width: float = 1) -> Table:
    """Table 4: the surface to the depth grid at 44³.

    As printed it doesn't reach its own sizes: rows 5 and 7 lack an output padding, and row 8 a doubling before it.
    """
    c = scaled(width)
    rows = {
        2: nn.Sequential(nn.Linear(3 * vertices, c(400)), nn.ReLU()),
        3: nn.Unflatten(1, (c(400), 1, 1, 1)),
        4: deconv(c(400), c(128), 3, 1, 0),
        5: deconv(c(128), c(64), 3, 2, 1, extra=1),
        6: deconv(c(64), c(32), 6, 1, 0),
        7: deconv(c(32), c(16), 3, 2, 1, extra=1),
        8: nn.Sequential(deconv(c(16), c(16), 2, 2, 0), conv(c(16), c(8), 1, 0)),
        9: conv(c(8), c(8), 1, 0),
        10: ConvSigmoid(c(8)),
    }
    return Table(rows)


def disp_vox_net(width: float = 1) -> Table:
    """Table 5: the voxel shape and the voxelised surface, to a field of displacements."""
    c = scaled(width)
    rows = {
        2: LargeConv(2, c(8), 7, 1, 3),
        3: nn.LeakyReLU(LEAKY_SLOPE),
        4: nn.MaxPool3d(2),
        5: LargeConv(c(8), c(16), 5, 1, 2),
        6: nn.LeakyReLU(LEAKY_SLOPE),
        7: nn.MaxPool3d(2),
        8: nn.Conv3d(c(16), c(32), 3, 1, 1),
        9: nn.LeakyReLU(LEAKY_SLOPE),
        10: nn.MaxPool3d(2),
        11: nn.Conv3d(c(32), c(64), 3, 1, 1),
        12: nn.LeakyReLU(LEAKY_SLOPE),
        13: nn.ConvTranspose3d(c(64) + c(32), c(64), 2, 2, 0),
        14: nn.ConvTranspose3d(c(64), c(64), 3, 1, 1),
        15: nn.LeakyReLU(LEAKY_SLOPE),
        16: nn.ConvTranspose3d(c(64) + c(16), c(32), 2, 2, 0),
        17: LargeDeconv(c(32), c(32), 5, 1, 2),
        18: nn.LeakyReLU(LEAKY_SLOPE),
        19: nn.ConvTranspose3d(c(32) + c(8), c(16), 2, 2, 0),
        20: LargeDeconv(c(16), c(16), 7, 1, 3),
        21: nn.LeakyReLU(LEAKY_SLOPE),
        22: LargeDeconv(c(16), 3, 3, 1, 1),
    }
    return Table(rows, joins={13: 10, 16: 7, 19: 4})

"""V2V-PoseNet (Moon et al., 2018): the occupancy grid at 88³ to the logits of one heat map per joint at 44³."""

import torch
from torch import Tensor, nn

from handvox.networks.tables import conv, deconv, scaled
from handvox.skeleton import JOINTS


class Residual(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.branch = nn.Sequential(conv(inputs, outputs, 3, 1), conv(outputs, outputs, 3, 1, relu=False))
        self.skip = nn.Identity() if inputs == outputs else conv(inputs, outputs, 1, 0, relu=False)

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu(self.branch(x) + self.skip(x))


class V2VPoseNet(nn.Module):
    def __init__(self, width: float = 1) -> None:
        super().__init__()
        first, fine, middle, coarse = map(scaled(width), (16, 32, 64, 128))
        blocks = Residual(first, fine), Residual(fine, fine), Residual(fine, fine)
        self.front = nn.Sequential(conv(1, first, 7, 3), nn.MaxPool3d(2), *blocks)
        self.skip_44, self.skip_22 = Residual(fine, fine), Residual(middle, middle)
        self.down_22 = nn.Sequential(nn.MaxPool3d(2), Residual(fine, middle))
        self.down_11 = nn.Sequential(nn.MaxPool3d(2), Residual(middle, coarse))
        self.middle = Residual(coarse, coarse)
        self.up_22 = nn.Sequential(Residual(coarse, coarse), deconv(coarse, middle, 2, 2, 0))
        self.up_44 = nn.Sequential(Residual(middle, middle), deconv(middle, fine, 2, 2, 0))
        self.back = nn.Sequential(Residual(fine, fine), conv(fine, fine, 1, 0), conv(fine, fine, 1, 0))
        self.head = nn.Conv3d(fine, JOINTS, 1)

    def forward(self, grid: Tensor) -> Tensor:
        at_44 = self.front(grid)
        at_22 = self.down_22(at_44)
        at_22 = self.up_22(self.middle(self.down_11(at_22))) + self.skip_22(at_22)
        return self.head(self.back(self.up_44(at_22) + self.skip_44(at_44)))

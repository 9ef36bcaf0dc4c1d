"""Between columns, points and voxels. A volume is (B, down, across, away), and coordinates run from -1 to 1."""

import torch
from torch import Tensor
from torch.nn import functional


# Tracing would record these tensors' device as a constant; scripted, they follow `like` onto a GPU.
@torch.jit.script_if_tracing
def counting(count: int, like: Tensor) -> Tensor:
    return torch.arange(count, dtype=torch.float32, device=like.device)


@torch.jit.script_if_tracing
def zeros(rows: int, like: Tensor) -> Tensor:
    """Shaped as `like`, but for the first axis."""
    return like.new_zeros([rows] + list(like.shape[1:]))


def voxel_centres(size: int, like: Tensor) -> Tensor:
    return (counting(size, like) + 0.5) * 2 / size - 1


def points_of(columns: Tensor) -> Tensor:
    """(B, N × N, 3), with each column's value as its height."""
    steps = voxel_centres(int(columns.shape[1]), columns)
    return torch.stack([steps.expand_as(columns), steps[:, None].expand_as(columns), columns], -1).flatten(1, 2)


def occupancy(columns: Tensor, size: int) -> Tensor:
    """(B, size, size, size): one in each voxel that holds a reading of the (B, N, N) columns, N a multiple of size."""
    away = counting(size, columns)
    full = (((columns[..., None] + 1) * (size / 2)).floor() == away) & (columns.abs() < 1)[..., None]
    step = int(columns.shape[1]) // size
    return functional.max_pool3d(full.to(columns.dtype)[:, None], (step, step, 1))[:, 0]


def voxel_shape(outline: Tensor, layers: Tensor) -> Tensor:
    """(B, N, N, N) occupancy from 0 to 1, from an (B, N, N) `outline` from 0 to 1 and (B, 4, N, N) heights.

    A column holds up to two stretches of hand: from `layers` 0 to 1 and from 2 to 3. Occupancy ramps over one voxel,
    so its half-way level keeps the surface's place more finely than the voxels do.
    """
    size = int(layers.shape[-1])
    edges = (layers.clamp(-1.2, 1.2)[..., None] + 1) * (size / 2)
    middle, half = (edges[:, 1::2] + edges[:, ::2]) / 2, (edges[:, 1::2] - edges[:, ::2]) / 2 + 0.5
    away = counting(size, layers) + 0.5
    near, far = (half[:, n] - (away - middle[:, n]).abs() for n in range(2))
    return torch.minimum(torch.maximum(near, far), outline[..., None]).clamp(min=0.0)


def splat(points: Tensor, size: int) -> Tensor:
    """(B, size, size, size): one in each voxel that holds any of the (B, K, 3) points."""
    cells = ((points + 1) * (size / 2)).long().clamp(0, size - 1)
    index, inside = (cells[..., 1] * size + cells[..., 0]) * size + cells[..., 2], (points.abs() < 1).all(-1)
    counts = zeros(size**3, points[..., 0].T).T.scatter_add(1, index, inside.to(points.dtype))
    return counts.clamp(max=1).reshape(-1, size, size, size)


def sample_at(volumes: Tensor, points: Tensor) -> Tensor:
    """(B, K, C), trilinear, from (B, C, S, S, S) volumes; zero outside them.

    This is `grid_sample`, which OpenVINO has for images alone.
    """
    size = int(volumes.shape[-1])
    places = (points.float() + 1) * (size / 2) - 0.5
    corners = torch.stack([places.floor(), places.floor() + 1], -1)
    shares = (1 - (corners - places[..., None]).abs()) * ((corners >= 0) & (corners < size))
    across, down, away = corners.clamp(0.0, size - 1.0).long().unbind(2)
    index = (down[..., None, None] * size + across[..., None, :, None]) * size + away[..., None, None, :]
    across, down, away = shares.unbind(2)
    weights = down[..., None, None] * across[..., None, :, None] * away[..., None, None, :]
    values = volumes.float().flatten(2).gather(2, index.flatten(1)[:, None].expand(-1, int(volumes.shape[1]), -1))
    return (values * weights.flatten(1)[:, None]).unflatten(2, (-1, 8)).sum(-1).transpose(1, 2)

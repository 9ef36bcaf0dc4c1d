"""A depth frame seen again through a virtual camera at the same place: one value per column of a view-aligned grid."""

import numpy as np

from handvox.arrays import Array
from handvox.kernels.launch import Kernel

# A column holds a height from -1 (at or before the grid's front) to 1 (at or past its back), or one of these.
NO_READING = 2.0
OUTSIDE_FRAME = 3.0

SAME_SURFACE_M = 0.015  # neighbouring pixels farther apart than this lie across an edge, and are never averaged
MAX_DEPTH_M = 60.0


@Kernel
def sample(first: int, last: int, depth: Array, lens: Array, views: Array, columns: Array) -> None:
    """Item (b, row, column). The ray `views[b, :3] @ (column, row, 1)` has a length of 1 along the view's axis."""
    rows, width = columns.shape[1], columns.shape[2]
    for item in range(first, last):
        b = item // (rows * width)
        row = item // width % rows
        column = item % width
        along = views[b, 2, 0] * column + views[b, 2, 1] * row + views[b, 2, 2]
        x = (views[b, 0, 0] * column + views[b, 0, 1] * row + views[b, 0, 2]) / along
        y = (views[b, 1, 0] * column + views[b, 1, 1] * row + views[b, 1, 2]) / along
        r2 = x * x + y * y
        radial = (1 + r2 * (lens[4] + r2 * (lens[5] + r2 * lens[8]))) / (
            1 + r2 * (lens[9] + r2 * (lens[10] + r2 * lens[11]))
        )
        u = lens[0] * (x * radial + 2 * lens[6] * x * y + lens[7] * (r2 + 2 * x * x)) + lens[2]
        v = lens[1] * (y * radial + 2 * lens[7] * x * y + lens[6] * (r2 + 2 * y * y)) + lens[3]
        columns[b, row, column] = OUTSIDE_FRAME
        if along > 0 and u >= -0.5 and v >= -0.5 and u < depth.shape[1] - 0.5 and v < depth.shape[0] - 0.5:
            left = int(u + 1) - 1
            top = int(v + 1) - 1
            best = 0.0
            reference = 0.0
            total = 0.0
            weight = 0.0
            seen = 0
            for tap in range(8):  # twice round the four pixels: find the nearest reading, then average its surface
                i = top + tap // 2 % 2
                j = left + tap % 2
                share = (1.001 - abs(v - i)) * (1.001 - abs(u - j))
                z = depth[min(max(i, 0), depth.shape[0] - 1), min(max(j, 0), depth.shape[1] - 1)] * lens[12]
                if z > 0 and z < MAX_DEPTH_M:
                    if tap < 4:
                        if share > best:
                            best = share
                            reference = z
                    elif abs(z - reference) < SAME_SURFACE_M:
                        total += share * z
                        weight += share
                        seen += 1
            columns[b, row, column] = NO_READING
            if weight > 0.45 or seen >= 3:
                height = (total / weight / along - views[b, 3, 0]) / views[b, 3, 1]
                columns[b, row, column] = min(max(height, -1.0), 1.0)


def voxelize(depth: Array, lens: Array, views: Array, shape: tuple[int, int]) -> Array:
    """(B, rows, columns) heights.

    `depth` is in stored units. `lens` is `Camera.lens` and then the depth scale. Each of the (B, 4, 3) `views` is a
    ray matrix over a row that holds the distance to the grid's middle and half of its depth.
    """
    columns = np.empty((len(views), *shape), np.float32)
    sample(columns.size, depth, lens, views, columns)
    return columns

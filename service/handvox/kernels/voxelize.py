"""A depth frame seen again through a virtual camera at the same place: one value per column of a view-aligned grid."""

import numpy as np

from handvox.arrays import Array
from handvox.kernels.launch import Kernel, first_item, item_stride, namespace, subroutine

# A column holds a height from -1 (at or before the grid's front) to 1 (at or past its back), or one of these.
NO_READING = 2.0
OUTSIDE_FRAME = 3.0

# Neighbouring pixels farther apart than this lie across an edge, and are never averaged. It is no multiple of any
# camera's unit, so that rounding never decides.
SAME_SURFACE_M = 0.01506
MAX_DEPTH_M = 60.0
TIE_BREAK_PX = 1e-6  # the locator's rays fall exactly between pixels, and rounding must not choose among them
# Readings are rounded, so that a frame gives the same columns in any unit. On 8-bit integers, a network would turn
# a difference in the last bit into a visible one. No camera's unit puts readings near the point where rounding turns.
QUANTUM_M = 1e-5
ROUNDING = 0.375
RUN = 8  # columns per work item


@subroutine
def reading(z: float) -> float:
    """Zero for anything that is not a distance, NaN and infinity too."""
    kept = 0.0
    if z > 0 and z < MAX_DEPTH_M:
        kept = int(z / QUANTUM_M + ROUNDING) * QUANTUM_M
    return kept


@subroutine
def step(z: float, neighbour: float) -> float:
    return (neighbour - z) * (abs(neighbour - z) < SAME_SURFACE_M)


@Kernel
def sample(count: int, depth: Array, lens: Array, views: Array, columns: Array) -> None:
    """Item (b, row, run of columns). The ray `views[b, :3] @ (column, row, 1)` is 1 long along the view's axis."""
    rows = int(columns.shape[1])
    width = int(columns.shape[2])
    last_i = int(depth.shape[0]) - 1
    last_j = int(depth.shape[1]) - 1
    bent = 0.0
    for n in range(4, 12):
        bent += abs(lens[n])
    runs = (width + RUN - 1) // RUN
    for item in range(first_item(), count, item_stride()):
        b = item // (rows * runs)
        row = item // runs % rows
        start = item % runs * RUN
        for column in range(start, min(start + RUN, width)):
            depth_to_height = 1 / (views[b, 2, 0] * column + views[b, 2, 1] * row + views[b, 2, 2])
            x = (views[b, 0, 0] * column + views[b, 0, 1] * row + views[b, 0, 2]) * depth_to_height
            y = (views[b, 1, 0] * column + views[b, 1, 1] * row + views[b, 1, 2]) * depth_to_height
            u = lens[0] * x + lens[2]
            v = lens[1] * y + lens[3]
            if bent > 0:
                r2 = x * x + y * y
                radial = 1 + r2 * (lens[4] + r2 * (lens[5] + r2 * lens[8]))
                radial /= 1 + r2 * (lens[9] + r2 * (lens[10] + r2 * lens[11]))
                u = lens[0] * (x * radial + 2 * lens[6] * x * y + lens[7] * (r2 + 2 * x * x)) + lens[2]
                v = lens[1] * (y * radial + 2 * lens[7] * x * y + lens[6] * (r2 + 2 * y * y)) + lens[3]
            u += TIE_BREAK_PX
            v += TIE_BREAK_PX
            value = OUTSIDE_FRAME
            if depth_to_height > 0 and u >= -0.5 and v >= -0.5 and u < last_j + 0.5 and v < last_i + 0.5:
                # The nearest pixel, and its three neighbours on the side where the ray falls.
                i = min(int(v + 0.5), last_i)
                j = min(int(u + 0.5), last_j)
                other_i = min(max(i + (1 if v > i else -1), 0), last_i)
                other_j = min(max(j + (1 if u > j else -1), 0), last_j)
                z = reading(depth[i, j] * lens[12])
                across = reading(depth[i, other_j] * lens[12])
                down = reading(depth[other_i, j] * lens[12])
                diagonal = reading(depth[other_i, other_j] * lens[12])
                if z == 0 and abs(across - down) < SAME_SURFACE_M and abs(across - diagonal) < SAME_SURFACE_M:
                    z = across  # a lone missing pixel
                value = NO_READING
                if z > 0:
                    du = abs(u - j)
                    dv = abs(v - i)
                    z += du * (1 - dv) * step(z, across) + dv * (1 - du) * step(z, down) + du * dv * step(z, diagonal)
                    value = min(max((z * depth_to_height - views[b, 3, 0]) / views[b, 3, 1], -1.0), 1.0)
            columns[b, row, column] = value


def voxelize(depth: Array, lens: Array, views: Array, shape: tuple[int, int]) -> Array:
    """(B, rows, columns) heights, on `depth`'s device.

    `depth` is in stored units. `lens` is `Camera.lens` and then the depth scale. Each of the (B, 4, 3) `views` is a
    ray matrix over a row that holds the distance to the grid's middle and half of its depth.
    """
    xp = namespace(depth)
    columns = xp.empty((len(views), *shape), np.float32)
    sample(len(views) * shape[0] * -(-shape[1] // RUN), depth, xp.asarray(lens), xp.asarray(views), columns)
    return columns

"""A depth frame seen again through a virtual camera at the same place: one value per column of a view-aligned grid.

It takes three kernels, because a processor runs the first and the last on whole vectors only if they hold no look-up.
"""

import numpy as np

from handvox.arrays import Array
from handvox.kernels.launch import Kernel, first_item, index, item_stride, namespace, subroutine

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
RUN = 32  # columns per work item


@Kernel
def aim(count: int, lens: Array, views: Array, last_row: int, last_column: int, rays: Array) -> None:
    """Item (b, row, run of columns): each ray's place (u, v) in the frame, and its height per unit of depth.

    The ray `views[b, :3] @ (column, row, 1)` is 1 long along the view's axis. One that misses the frame gets zeros.
    """
    rows = int(rays.shape[2])
    width = int(rays.shape[3])
    fx, fy, cx, cy = lens[0], lens[1], lens[2] + TIE_BREAK_PX, lens[3] + TIE_BREAK_PX
    k1, k2, p1, p2, k3, k4, k5, k6 = lens[4], lens[5], lens[6], lens[7], lens[8], lens[9], lens[10], lens[11]
    runs = (width + RUN - 1) // RUN
    for item in range(first_item(), count, item_stride()):
        b = index(item // (rows * runs))
        row = index(item // runs % rows)
        start = index(item % runs * RUN)
        column_x, row_x = views[b, 0, 0], views[b, 0, 1] * row + views[b, 0, 2]
        column_y, row_y = views[b, 1, 0], views[b, 1, 1] * row + views[b, 1, 2]
        column_z, row_z = views[b, 2, 0], views[b, 2, 1] * row + views[b, 2, 2]
        for n in range(min(RUN, width - start)):
            column = start + n
            depth_to_height = 1 / (column_z * column + row_z)
            x = (column_x * column + row_x) * depth_to_height
            y = (column_y * column + row_y) * depth_to_height
            r2 = x * x + y * y
            radial = (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) / (1 + r2 * (k4 + r2 * (k5 + r2 * k6)))
            u = fx * (x * radial + 2 * p1 * x * y + p2 * (r2 + 2 * x * x)) + cx
            v = fy * (y * radial + 2 * p2 * x * y + p1 * (r2 + 2 * y * y)) + cy
            hits = (depth_to_height > 0) & (u >= -0.5) & (v >= -0.5) & (u < last_column + 0.5) & (v < last_row + 0.5)
            rays[0, b, row, column] = u if hits else 0.0
            rays[1, b, row, column] = v if hits else 0.0
            rays[2, b, row, column] = depth_to_height if hits else 0.0


@Kernel
def look_up(count: int, depth: Array, rays: Array, pixels: Array) -> None:
    """Item (ray): its nearest pixel, then the neighbours across, down and diagonally on the side where it falls."""
    last_i = int(depth.shape[0]) - 1
    last_j = int(depth.shape[1]) - 1
    for ray in range(first_item(), count, item_stride()):
        u, v = rays[0, ray], rays[1, ray]
        i = index(min(int(v + 0.5), last_i))
        j = index(min(int(u + 0.5), last_j))
        other_i = index(min(i - 1 + 2 * int(v > i), last_i))
        other_j = index(min(j - 1 + 2 * int(u > j), last_j))
        pixels[0, ray] = depth[i, j]
        pixels[1, ray] = depth[i, other_j]
        pixels[2, ray] = depth[other_i, j]
        pixels[3, ray] = depth[other_i, other_j]


@subroutine
def reading(z: float) -> float:
    """Zero for anything that is not a distance, NaN and infinity too."""
    kept = z if (z > 0) & (z < MAX_DEPTH_M) else 0.0
    return int(kept / QUANTUM_M + ROUNDING) * QUANTUM_M


@subroutine
def step(z: float, neighbour: float) -> float:
    return neighbour - z if abs(neighbour - z) < SAME_SURFACE_M else 0.0


@Kernel
def blend(count: int, pixels: Array, rays: Array, lens: Array, views: Array, columns: Array) -> None:
    """Item (ray of each view): its height, between those of its four pixels that lie on the nearest one's surface."""
    scale = lens[12]
    for b in range(int(views.shape[0])):
        distance, per_half = views[b, 3, 0], 1 / views[b, 3, 1]
        for ray in range(first_item(), count, item_stride()):
            z = reading(pixels[0, b, ray] * scale)
            across = reading(pixels[1, b, ray] * scale)
            down = reading(pixels[2, b, ray] * scale)
            diagonal = reading(pixels[3, b, ray] * scale)
            lone_hole = (z == 0) & (abs(across - down) < SAME_SURFACE_M) & (abs(across - diagonal) < SAME_SURFACE_M)
            z = across if lone_hole else z
            u, v, depth_to_height = rays[0, b, ray], rays[1, b, ray], rays[2, b, ray]
            du = abs(u - int(u + 0.5))
            dv = abs(v - int(v + 0.5))
            shift = du * (1 - dv) * step(z, across) + dv * (1 - du) * step(z, down) + du * dv * step(z, diagonal)
            height = min(max(((z + shift) * depth_to_height - distance) * per_half, -1.0), 1.0)
            value = height if z > 0 else NO_READING
            columns[b, ray] = value if depth_to_height > 0 else OUTSIDE_FRAME


def voxelize(depth: Array, lens: Array, views: Array, shape: tuple[int, int]) -> Array:
    """(B, rows, columns) heights, on `depth`'s device.

    `depth` is in stored units. `lens` is `Camera.lens` and then the depth scale. Each of the (B, 4, 3) `views` is a
    ray matrix over a row that holds the distance to the grid's middle and half of its depth.
    """
    xp = namespace(depth)
    lens, views = xp.asarray(lens), xp.asarray(views)
    batch, (rows, width) = len(views), shape
    rays = xp.empty((3, batch, rows, width))
    aim(batch * rows * -(-width // RUN), lens, views, depth.shape[0] - 1, depth.shape[1] - 1, rays)
    pixels = xp.empty((4, batch, rows * width), depth.dtype)
    look_up(batch * rows * width, depth, rays.reshape(3, -1), pixels.reshape(4, -1))
    columns = xp.empty((batch, rows * width), np.float32)
    blend(rows * width, pixels, rays.reshape(3, batch, rows * width), lens, views, columns)
    return columns.reshape(batch, rows, width)

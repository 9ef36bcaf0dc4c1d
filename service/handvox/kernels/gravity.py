"""NRGA's pull on each vertex, from the voxel shape's shell and from the measured points.

Both targets lie in a view-aligned grid, so a vertex finds its neighbours by projection, with no tree to build.
"""

from typing import NamedTuple

import numpy as np

from handvox.arrays import Array
from handvox.kernels.launch import Kernel, first_item, index, item_stride, namespace, sqrt, subroutine

SOFTENING_M = 0.008
REACH_M = 0.012  # less than a finger is thick, so that its far side never pulls
SHELL_STEP_M = 0.003
SHELL_PLAY_M = 0.001  # voxels of 4 mm place the shell no better than this, so nearer it does not pull
HALF_FULL = 127.5


class Targets(NamedTuple):
    """What B surfaces are registered to: a voxel shape each, and between them the readings of M views.

    A surface and its voxel shape are in the local frame of its first view's grid.
    """

    voxels: Array  # (B, S, S, S) uint8: down, across, away. With S = 1 there is no shape
    columns: Array  # (M, N, N) measured heights
    on_hand: Array  # (M, N, N) the probability that a column's reading is of this hand
    extents: Array  # (M, 3): the grid's distance and half width, and the voxel shape's half width, in metres
    placements: Array  # (M, 3, 4): from the surface's frame to each view's local frame
    view_starts: Array  # (B + 1,): surface b has the views from view_starts[b] to view_starts[b + 1]

    @classmethod
    def of_single_views(cls, voxels: Array, columns: Array, on_hand: Array, extents: Array) -> "Targets":
        xp, count = namespace(columns), voxels.shape[0]
        placements = xp.asarray(np.tile(np.eye(3, 4, dtype=np.float32), (count, 1, 1)))
        return cls(voxels, columns, on_hand, extents, placements, xp.asarray(np.arange(count + 1, dtype=np.int32)))


@subroutine
def between(start: int, end: int, share: float) -> float:
    return (1 - share) * start + share * end


@subroutine
def occupancy(voxels: Array, b: int, across: float, down: float, away: float) -> float:
    """Trilinear, at a place that is counted in voxels. Negative outside the voxel shape's extent."""
    total = -1.0
    if min(across, down, away) >= 0 and max(across, down, away) < voxels.shape[1] - 1:
        i = index(down)
        j = index(across)
        k = index(away)
        total = 0.0
        for row in range(2):
            near = between(voxels[b, i + row, j, k], voxels[b, i + row, j + 1, k], across - j)
            far = between(voxels[b, i + row, j, k + 1], voxels[b, i + row, j + 1, k + 1], across - j)
            total += abs(i + 1 - row - down) * (near + (away - k) * (far - near))
    return total


@subroutine
def attraction(squared: float) -> float:
    """Softened gravity per unit of distance and of mass, scaled to 1 at no distance."""
    softened = 1 + squared / (SOFTENING_M * SOFTENING_M)
    return 1 / (softened * sqrt(softened))


@subroutine
def turned(placements: Array, view: int, i: int, x: float, y: float, z: float) -> float:
    """Coordinate i of a direction, in a view's local frame."""
    return placements[view, i, 0] * x + placements[view, i, 1] * y + placements[view, i, 2] * z


@Kernel
def pull(
    count: int,
    vertices: Array,
    normals: Array,
    voxels: Array,
    columns: Array,
    on_hand: Array,
    extents: Array,
    placements: Array,
    view_starts: Array,
    shell_mass: float,
    inertia: float,
    moves: Array,
) -> None:
    """Item (b, vertex): Σ w d / (Σ w + inertia) along its normal, over the targets at offsets d with attractions w.

    Dividing by Σ w picks the time step that lands on the targets. Leaving out the tangential part lets a surface that
    is right stay where it is.
    """
    size = columns.shape[1]
    middle = (voxels.shape[1] - 1) / 2
    for item in range(first_item(), count, item_stride()):
        b = item // vertices.shape[1]
        v = item % vertices.shape[1]
        x = vertices[b, v, 0]
        y = vertices[b, v, 1]
        z = max(vertices[b, v, 2], 0.01)
        nx = normals[b, v, 0]
        ny = normals[b, v, 1]
        nz = normals[b, v, 2]
        force = 0.0
        mass = inertia

        # The shell's point is where the normal leaves the shape. Where it enters, it has met another finger.
        distance = extents[view_starts[b], 0]
        per_metre = voxels.shape[1] / (2 * extents[view_starts[b], 2])
        sideways = per_metre * distance / z
        vx, vy, vz = x * sideways + middle, y * sideways + middle, (z - distance) * per_metre + middle
        # Within reach, the normal is a straight line among the voxels too.
        ux, uy, uz = (nx - nz * x / z) * sideways, (ny - nz * y / z) * sideways, nz * per_metre
        here = occupancy(voxels, b, vx, vy, vz)
        stride = SHELL_STEP_M if here > HALF_FULL else -SHELL_STEP_M
        along = 0.0
        while here >= 0 and abs(along) < REACH_M - SHELL_STEP_M / 2:
            along += stride
            there = occupancy(voxels, b, vx + along * ux, vy + along * uy, vz + along * uz)
            if there >= 0 and (there > HALF_FULL) != (here > HALF_FULL):
                along -= stride * (there - HALF_FULL) / (there - here)
                along -= min(max(along, -SHELL_PLAY_M), SHELL_PLAY_M)
                force += shell_mass * attraction(along * along) * along
                mass += shell_mass * attraction(along * along)
                break
            here = there

        # In each view, the measured surface's point lies between the four readings around the vertex's ray.
        for view in range(view_starts[b], view_starts[b + 1]):
            px = turned(placements, view, 0, x, y, z) + placements[view, 0, 3]
            py = turned(placements, view, 1, x, y, z) + placements[view, 1, 3]
            pz = max(turned(placements, view, 2, x, y, z) + placements[view, 2, 3], 0.01)
            facing = turned(placements, view, 0, nx, ny, nz) * px / pz
            facing += turned(placements, view, 1, nx, ny, nz) * py / pz + turned(placements, view, 2, nx, ny, nz)
            across = (px / pz * extents[view, 0] / extents[view, 1] + 1) * size / 2 - 0.5
            down = (py / pz * extents[view, 0] / extents[view, 1] + 1) * size / 2 - 0.5
            if facing < 0 and min(across, down) >= 0 and max(across, down) < size - 1:
                found = 0.0
                behind = 0.0
                for corner in range(4):
                    i = index(down) + corner // 2
                    j = index(across) + corner % 2
                    gap = extents[view, 0] + columns[view, i, j] * extents[view, 1] - pz
                    share = (1 - abs(i - down)) * (1 - abs(j - across)) * on_hand[view, i, j]
                    share *= (abs(gap) < REACH_M) & (abs(columns[view, i, j]) < 1)
                    found += share
                    behind += share * gap
                along = facing * behind / (found + 1e-6)
                # Toward an outline, fewer readings lie around the ray, and each says less about the normal.
                weight = found * found * -facing * attraction(along * along)
                force += weight * along
                mass += weight
        moves[b, v, 0] = force / mass * nx
        moves[b, v, 1] = force / mass * ny
        moves[b, v, 2] = force / mass * nz


def gravity(vertices: Array, normals: Array, targets: Targets, shell_mass: float, inertia: float) -> Array:
    """(B, V, 3) metres in the grid's local frame. A measured point has a mass of 1."""
    moves = namespace(vertices).empty_like(vertices)
    pull(vertices.size // 3, vertices, normals, *targets, shell_mass, inertia, moves)
    return moves

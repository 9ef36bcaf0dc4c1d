"""NRGA (Ali et al., 2018): gravity proposes a move for each vertex, and 4-ring regions keep the moves rigid.

A region's motion is a twist (ω, τ) with move = ω × m + τ, where m is a point half-way along its move. That is Cayley's
form of a rotation: exact for any rigid motion, yet linear, so Procrustes' problem needs only means over the region.
"""

import numpy as np

from handvox.arrays import Array
from handvox.kernels.adjacency import ZERO, Adjacency, vertex_normals
from handvox.kernels.gravity import Targets, gravity
from handvox.kernels.launch import Kernel, first_item, item_stride, namespace

STEPS = 2
DISSIPATION = 0.8
GAIN = 2.6  # pulls along the normals move a round region well under half of the way
INERTIA = 0.08
ONE = np.float32(1)


@Kernel
def halfway(count: int, vertices: Array, moves: Array, middles: Array) -> None:
    """Item (b, vertex): its m. Taking that from the mesh's first vertex keeps float32 precise."""
    for item in range(first_item(), count, item_stride()):
        b = item // vertices.shape[1]
        v = item % vertices.shape[1]
        for i in range(3):
            middles[b, v, i] = vertices[b, v, i] - vertices[b, 0, i] + moves[b, v, i] / 2


@Kernel
def procrustes(count: int, middles: Array, moves: Array, starts: Array, members: Array, twists: Array) -> None:
    """Item (b, region): its ω and τ, from inertia · ω = angular momentum about the region's centre."""
    for item in range(first_item(), count, item_stride()):
        b = item // twists.shape[1]
        v = item % twists.shape[1]
        # The region's sums of m, of the moves d, of m × d, and of m mᵀ.
        x, y, z = ZERO, ZERO, ZERO
        dx, dy, dz = ZERO, ZERO, ZERO
        lx, ly, lz = ZERO, ZERO, ZERO
        sx, sy, sz = ZERO, ZERO, ZERO
        syz, sxz, sxy = ZERO, ZERO, ZERO
        members_count = ZERO
        for entry in range(starts[v], starts[v + 1]):
            member = members[entry]
            mx, my, mz = middles[b, member, 0], middles[b, member, 1], middles[b, member, 2]
            ux, uy, uz = moves[b, member, 0], moves[b, member, 1], moves[b, member, 2]
            x, y, z = x + mx, y + my, z + mz
            dx, dy, dz = dx + ux, dy + uy, dz + uz
            lx, ly, lz = lx + my * uz - mz * uy, ly + mz * ux - mx * uz, lz + mx * uy - my * ux
            sx, sy, sz = sx + mx * mx, sy + my * my, sz + mz * mz
            syz, sxz, sxy = syz + my * mz, sxz + mx * mz, sxy + mx * my
            members_count += ONE
        # Their means, and the last two about the region's centre.
        share = ONE / members_count
        x, y, z = share * x, share * y, share * z
        dx, dy, dz = share * dx, share * dy, share * dz
        lx, ly, lz = share * lx - (y * dz - z * dy), share * ly - (z * dx - x * dz), share * lz - (x * dy - y * dx)
        sx, sy, sz = share * sx - x * x, share * sy - y * y, share * sz - z * z
        xx, yy, zz = sy + sz + 1e-8, sx + sz + 1e-8, sx + sy + 1e-8
        yz, xz, xy = y * z - share * syz, x * z - share * sxz, x * y - share * sxy
        # The inverse of the inertia tensor, by cofactors.
        axx, ayy, azz = yy * zz - yz * yz, xx * zz - xz * xz, xx * yy - xy * xy
        ayz, axz, axy = xy * xz - xx * yz, xy * yz - yy * xz, xz * yz - zz * xy
        determinant = xx * axx + xy * axy + xz * axz
        wx = (axx * lx + axy * ly + axz * lz) / determinant
        wy = (axy * lx + ayy * ly + ayz * lz) / determinant
        wz = (axz * lx + ayz * ly + azz * lz) / determinant
        twists[b, v, 0] = wx
        twists[b, v, 1] = wy
        twists[b, v, 2] = wz
        twists[b, v, 3] = dx - (wy * z - wz * y)
        twists[b, v, 4] = dy - (wz * x - wx * z)
        twists[b, v, 5] = dz - (wx * y - wy * x)


@Kernel
def advance(count: int, middles: Array, twists: Array, starts: Array, holders: Array, moves: Array) -> None:
    """Item (b, vertex): its move under the mean twist of the regions that hold it."""
    for item in range(first_item(), count, item_stride()):
        b = item // moves.shape[1]
        v = item % moves.shape[1]
        wx, wy, wz = ZERO, ZERO, ZERO
        tx, ty, tz = ZERO, ZERO, ZERO
        for entry in range(starts[v], starts[v + 1]):
            holder = holders[entry]
            wx, wy, wz = wx + twists[b, holder, 0], wy + twists[b, holder, 1], wz + twists[b, holder, 2]
            tx, ty, tz = tx + twists[b, holder, 3], ty + twists[b, holder, 4], tz + twists[b, holder, 5]
        share = 1 / (starts[v + 1] - starts[v])
        x, y, z = middles[b, v, 0], middles[b, v, 1], middles[b, v, 2]
        moves[b, v, 0] = share * (wy * z - wz * y + tx)
        moves[b, v, 1] = share * (wz * x - wx * z + ty)
        moves[b, v, 2] = share * (wx * y - wy * x + tz)


def rigid_part(vertices: Array, moves: Array, adjacency: Adjacency) -> Array:
    """(B, V, 3): each vertex's mean move over the rigid motions of the regions that hold it."""
    xp, (batch, count, _) = namespace(vertices), vertices.shape
    regions = adjacency.region_starts.size - 1
    middles, rigid = xp.empty_like(moves), xp.empty_like(moves)
    twists = xp.empty((batch, regions, 6), vertices.dtype)
    halfway(batch * count, vertices, moves, middles)
    procrustes(batch * regions, middles, moves, adjacency.region_starts, adjacency.regions, twists)
    advance(batch * count, middles, twists, adjacency.holder_starts, adjacency.holders, rigid)
    return rigid


def nrga(vertices: Array, targets: Targets, adjacency: Adjacency, shell_mass: float, steps: int = STEPS) -> Array:
    """(B, V, 3) float32 metres in each grid's local frame, to the same."""
    velocity = namespace(vertices).zeros_like(vertices)
    for _ in range(steps):
        pull = gravity(vertices, vertex_normals(vertices, adjacency), targets, shell_mass, INERTIA)
        velocity = rigid_part(vertices, (1 - DISSIPATION) * velocity + GAIN * pull, adjacency)
        vertices = vertices + velocity
    return vertices

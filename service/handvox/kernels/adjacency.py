"""A mesh's neighbourhoods as flat tables, and the kernels that sum over them."""

from types import ModuleType
from typing import NamedTuple

import numpy as np

from handvox.arrays import Array
from handvox.kernels.launch import Kernel, first_item, item_stride, namespace, sqrt, subroutine
from handvox.kernels.subdivision import rings

REGION_RINGS = 4
ZERO = np.float32(0)


class Adjacency(NamedTuple):
    """Vertex v's entries in a table run from `starts[v]` to `starts[v + 1]`."""

    fan_starts: Array
    fans: Array  # (2, 3 F): the other two corners of each face around a vertex, in winding order
    region_starts: Array
    regions: Array  # per control vertex, the vertices within `REGION_RINGS` edges
    holder_starts: Array
    holders: Array  # the regions that hold a vertex

    @classmethod
    def of(cls, faces: Array, control_vertices: int) -> "Adjacency":
        """The control vertices are the mesh's first."""
        corners = np.concatenate([np.roll(faces, shift, axis=1) for shift in range(3)])
        corners = corners[np.argsort(corners[:, 0], kind="stable")]
        regions = rings(faces, REGION_RINGS)[:control_vertices]
        fans, holders = (np.cumsum([0, *np.bincount(corners[:, 0])]), corners[:, 1:].T), regions.T.tocsr()
        tables = (*fans, regions.indptr, regions.indices, holders.indptr, holders.indices)
        # Unsigned indices spare the compiled code its checks for negative ones.
        return cls(*(np.ascontiguousarray(table, np.uint32) for table in tables))

    def on(self, xp: ModuleType) -> "Adjacency":
        return Adjacency(*map(xp.asarray, self))


@subroutine
def write_normal(vertices: Array, b: int, v: int, starts: Array, fans: Array, normals: Array) -> None:
    """The sum of the area vectors of the faces around vertex v of mesh b, at unit length."""
    vx, vy, vz = vertices[b, v, 0], vertices[b, v, 1], vertices[b, v, 2]
    x = vx - vx  # zeros of the vertices' own type
    y = x
    z = x
    for entry in range(starts[v], starts[v + 1]):
        first, second = fans[0, entry], fans[1, entry]
        ax, ay, az = vertices[b, first, 0] - vx, vertices[b, first, 1] - vy, vertices[b, first, 2] - vz
        bx, by, bz = vertices[b, second, 0] - vx, vertices[b, second, 1] - vy, vertices[b, second, 2] - vz
        x += ay * bz - az * by
        y += az * bx - ax * bz
        z += ax * by - ay * bx
    scale = 1 / sqrt(x * x + y * y + z * z + 1e-30)
    normals[b, v, 0] = x * scale
    normals[b, v, 1] = y * scale
    normals[b, v, 2] = z * scale


@Kernel
def face_sum(count: int, vertices: Array, starts: Array, fans: Array, normals: Array) -> None:
    """Item (b, vertex): its normal."""
    for item in range(first_item(), count, item_stride()):
        write_normal(vertices, item // vertices.shape[1], item % vertices.shape[1], starts, fans, normals)


def vertex_normals(vertices: Array, adjacency: Adjacency) -> Array:
    """(B, V, 3), outward."""
    normals = namespace(vertices).empty_like(vertices)
    face_sum(vertices.size // 3, vertices, adjacency.fan_starts, adjacency.fans, normals)
    return normals


@Kernel
def table_mean(count: int, values: Array, starts: Array, members: Array, means: Array) -> None:
    """Item (b, row): the mean of the (B, V, 3) `values` over that row's entries in a table."""
    for item in range(first_item(), count, item_stride()):
        b = item // means.shape[1]
        v = item % means.shape[1]
        x = ZERO
        y = ZERO
        z = ZERO
        for entry in range(starts[v], starts[v + 1]):
            x += values[b, members[entry], 0]
            y += values[b, members[entry], 1]
            z += values[b, members[entry], 2]
        share = 1 / (starts[v + 1] - starts[v])
        means[b, v, 0] = x * share
        means[b, v, 1] = y * share
        means[b, v, 2] = z * share


def mean_over(values: Array, starts: Array, members: Array) -> Array:
    """(B, V, 3) to (B, rows, 3)."""
    means = namespace(values).empty((values.shape[0], starts.size - 1, 3), values.dtype)
    table_mean(means.size // 3, values, starts, members, means)
    return means

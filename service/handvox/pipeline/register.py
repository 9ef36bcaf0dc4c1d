"""Surfaces drawn onto the voxel shape and the measured points, smoothed, and untangled. All hands go as one batch."""

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import Engine
from handvox.hand.model import ControlMesh
from handvox.kernels.contact import untangled
from handvox.kernels.gravity import Targets
from handvox.kernels.launch import namespace, to_host
from handvox.kernels.nrga import nrga
from handvox.kernels.smoothing import smooth
from handvox.kernels.topology import Topology
from handvox.options import Options
from handvox.pipeline.sighting import Sighting

# Against a measured point's mass of 1, by whether the model was fitted. The shell is a guess, most of all behind.
SHELL_MASS = {False: 0.04, True: 0.02}


def register(
    engine: Engine,
    mesh: ControlMesh,
    topology: Topology,
    surfaces: list[Array],
    sightings: list[Sighting],
    options: Options,
) -> list[Array]:
    """Each (V, 3) in its grid's local frame. `topology` is the mesh's, on the device."""
    xp, grids = namespace(sightings[0].columns), [sighting.grid for sighting in sightings]
    voxels, extents = (
        xp.stack([s.outputs["voxels"] for s in sightings]),
        [float(s.outputs["extent"][0]) for s in sightings],
    )
    if options.registration == "dispvox":
        points = np.array([g.from_local(s) / e for g, s, e in zip(grids, surfaces, extents, strict=True)], np.float32)
        points += to_host(engine.run("dispvox", voxels, xp.asarray(points))["displacements"])
        surfaces = [g.to_local(p * e) for g, p, e in zip(grids, points, extents, strict=True)]

    vertices = xp.asarray(np.array(surfaces, np.float32))
    if options.registration == "nrga":
        sizes = np.array([(g.distance, g.half, g.half * e) for g, e in zip(grids, extents, strict=True)], np.float32)
        columns, on_hand = (
            xp.stack([s.columns for s in sightings]),
            xp.stack([s.outputs["hand_columns"] for s in sightings]),
        )
        vertices = nrga(
            vertices, Targets(voxels, columns, on_hand, xp.asarray(sizes)), topology, SHELL_MASS[options.fit]
        )
    return [untangled(hand, mesh.faces, mesh.neighbourhoods) for hand in to_host(smooth(vertices, topology))]

"""Surfaces drawn onto the voxel shape and the measured points, then smoothed. All hands go as one batch."""

import numpy as np

from handvox.arrays import Array
from handvox.kernels.gravity import Targets
from handvox.kernels.launch import namespace, to_host
from handvox.kernels.nrga import nrga
from handvox.kernels.smoothing import smooth
from handvox.kernels.topology import Topology
from handvox.pipeline.sighting import Sighting

# Against a measured point's mass of 1. A fitted model already knows more of the hidden side than the voxel shape does.
SHELL_MASS = {False: 0.3, True: 0.0}


def targets_of(sightings: list[Sighting]) -> Targets:
    xp = namespace(sightings[0].columns)
    voxels, on_hand = (xp.stack([s.outputs[name] for s in sightings]) for name in ("voxels", "hand_columns"))
    extents = xp.asarray([(s.grid.distance, s.grid.half, s.grid.half) for s in sightings], np.float32)
    return Targets(voxels, xp.stack([s.columns for s in sightings]), on_hand, extents)


def register(surfaces: list[Array], sightings: list[Sighting], topology: Topology, fitted: bool) -> Array:
    """(B, V, 3) in each grid's local frame."""
    targets = targets_of(sightings)
    vertices = namespace(targets.columns).asarray(np.array(surfaces, np.float32))
    return to_host(smooth(nrga(vertices, targets, topology, SHELL_MASS[fitted]), topology))

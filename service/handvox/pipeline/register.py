"""Surfaces drawn onto the voxel shape and every view's readings, smoothed, and untangled. All hands are one batch."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import Engine
from handvox.hand.model import ControlMesh
from handvox.kernels.adjacency import Adjacency
from handvox.kernels.contact import untangled
from handvox.kernels.gravity import Targets
from handvox.kernels.launch import namespace, stacked, to_host
from handvox.kernels.nrga import nrga
from handvox.kernels.smoothing import smooth
from handvox.options import Options
from handvox.pipeline.detection import Detection
from handvox.transform import RigidTransform

# Against a measured point's mass of 1, by whether the model was fitted. The shell is a guess, most of all behind.
SHELL_MASS = {False: 0.04, True: 0.02}


class Surface(NamedTuple):
    """A right hand's, in the local frame of its first detection's grid."""

    vertices: Array
    detections: Sequence[Detection]
    placements: Sequence[RigidTransform]  # from that frame to each detection's own


def register(
    engine: Engine, mesh: ControlMesh, adjacency: Adjacency, surfaces: list[Surface], options: Options
) -> list[Array]:
    """Each (V, 3), in the frame that it came in. `adjacency` is the mesh's, on the device."""
    xp = namespace(adjacency.fans)
    starts = [surface.vertices for surface in surfaces]
    first = [surface.detections[0] for surface in surfaces]
    has_shape = all("voxels" in detection.outputs for detection in first)
    no_shape = np.zeros((len(surfaces), 1, 1, 1), np.uint8)
    voxels = stacked([detection.outputs["voxels"] for detection in first]) if has_shape else xp.asarray(no_shape)
    if options.registration == "dispvox":
        starts = _displaced(engine, starts, first, voxels)
    vertices = xp.asarray(np.array(starts, np.float32))
    if options.registration == "nrga":
        vertices = nrga(vertices, _targets(surfaces, voxels), adjacency, SHELL_MASS[options.fit])
    return [untangled(hand, mesh.faces, mesh.adjacency) for hand in to_host(smooth(vertices, adjacency))]


def _extent(detection: Detection) -> float:
    """The voxel shape's width, as a share of the grid's."""
    return float(detection.outputs["extent"][0]) if "extent" in detection.outputs else 1.0


def _displaced(engine: Engine, starts: list[Array], detections: list[Detection], voxels: Array) -> list[Array]:
    pairs = zip(starts, detections, strict=True)
    points = np.array([each.grid.from_local(start) / _extent(each) for start, each in pairs], np.float32)
    points += to_host(engine.run("dispvox", voxels, namespace(voxels).asarray(points))["displacements"])
    return [each.grid.to_local(moved * _extent(each)) for moved, each in zip(points, detections, strict=True)]


def _targets(surfaces: list[Surface], voxels: Array) -> Targets:
    xp = namespace(voxels)
    views = [detection for surface in surfaces for detection in surface.detections]
    extents = [(view.grid.distance, view.grid.half, view.grid.half * _extent(view)) for view in views]
    placements = [placement.matrix[:3] for surface in surfaces for placement in surface.placements]
    view_starts = list(accumulate((len(surface.detections) for surface in surfaces), initial=0))
    return Targets(
        voxels,
        stacked([xp.asarray(view.columns) for view in views]),
        stacked([xp.asarray(view.outputs["hand_columns"]) for view in views]),
        xp.asarray(np.array(extents, np.float32)),
        xp.asarray(np.array(placements, np.float32)),
        xp.asarray(np.array(view_starts, np.int32)),
    )

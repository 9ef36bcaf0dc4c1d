"""One frame's part of the lifted energy (Khamis et al., 2015), evaluated and linearised."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from handvox.arrays import Array
from handvox.hand import terms
from handvox.hand.correspondences import nearest_faces
from handvox.hand.jacobian import FIRST_ANGLE, POSE_UNKNOWNS, chain, point_jacobian
from handvox.hand.model import FIRST_VERTEX, HandModel, Pose
from handvox.hand.priors import pose_prior
from handvox.hand.skinning import hinge_transforms, skin
from handvox.kernels.topology import vertex_normals

POSITION_SIGMA_M = 0.002
NORMAL_WEIGHT = 0.5
FREE_SPACE_SIGMA_M, FREE_SPACE_WEIGHT = 0.004, 3.0
COLLISION_SIGMA_M = 0.0015


@dataclass(frozen=True)
class Cloud:
    """What the sensor measured, in a frame whose origin is the camera."""

    points: Array  # (N, 3) on the hand
    normals: Array  # (N, 3)
    weights: Array  # (N,)
    depth: Array  # (G, G) per column, how far the sensor saw; zero where that is unknown
    outside: Array  # (G, G) metres from the hand's outline
    pitch: float  # between columns, at unit distance


@dataclass(frozen=True)
class Evidence:
    """All that is known of one right hand in one frame."""

    joints: Array  # (21, 3) as a network estimated them
    spread: Array  # (21,) their standard deviation along each axis
    cloud: Cloud | None = None

    @cached_property
    def girth(self) -> float:
        """The scale of the collision spheres."""
        return min(max(HandModel.size(self.joints), 0.6), 1.2)


class FrameEnergy:
    """The energy at one pose. The correspondences are the best ones for that pose."""

    def __init__(self, model: HandModel, evidence: Evidence, pose: Pose) -> None:
        self.model, self.pose, cloud = model, pose, evidence.cloud
        self.rest = model.rest(pose.shape)
        self.transforms = hinge_transforms(model.rig, self.rest, pose.angles, pose.rotation, pose.position)
        self.count = len(self.rest) if cloud else FIRST_VERTEX
        sites = skin(model.rig, self.rest, self.transforms, self.count)
        parts = [
            terms.joint_term(sites, evidence.joints, evidence.spread),
            terms.collision_term(sites, evidence.girth, COLLISION_SIGMA_M),
        ]
        if cloud:
            sites, topology = model.mesh.sites @ sites, model.mesh.neighbourhoods
            vertices = sites[FIRST_VERTEX:]
            normals = vertex_normals(vertices[None], topology)[0]
            faces = nearest_faces(vertices, normals, *topology[:2], cloud.points, cloud.normals)
            seen = cloud.points, cloud.normals, cloud.weights
            empty = self.count - FIRST_VERTEX, cloud.depth, cloud.outside, cloud.pitch
            parts.append(terms.data_term(sites, faces, *seen, POSITION_SIGMA_M, NORMAL_WEIGHT))
            parts.append(terms.free_space_term(sites, *empty, FREE_SPACE_SIGMA_M, FREE_SPACE_WEIGHT))
        self.parts = [rows for _, rows in parts]
        self.prior = pose_prior(pose.angles)
        self.value = sum(energy for energy, _ in parts) + float(self.prior[0] @ self.prior[0])

    def rows(self) -> terms.Rows:
        return terms.Rows(*(np.concatenate(column) for column in zip(*self.parts, strict=True)))

    def linearized(self, bases: Array) -> tuple[Array, Array]:
        """All residuals, and their Jacobian in the pose's unknowns and the values of some shape bases."""
        model, (prior, prior_slope) = self.model, self.prior
        points = point_jacobian(model.rig, bases, self.rest, self.transforms, self.count)
        residuals = np.concatenate([*(rows.residuals for rows in self.parts), prior])
        jacobian, start = np.zeros((len(residuals), points.shape[2])), 0
        for rows in self.parts:
            chain(rows.sites, rows.gradients, model.mesh.mix, points, jacobian[start:])
            start += len(rows.sites)
        jacobian[start:, FIRST_ANGLE:POSE_UNKNOWNS] = prior_slope
        return residuals, jacobian

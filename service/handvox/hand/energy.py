"""One instant's part of the lifted energy (Khamis et al., 2015): the sum of the terms, evaluated and linearised.

A system is the (U, U + 1) array [JᵀJ | Jᵀr], over the pose's unknowns and then the values of some shape bases.
"""

from math import dist

import numpy as np

from handvox.arrays import Array
from handvox.hand.elimination import eliminate_offset, normal_equations
from handvox.hand.evidence import Evidence, Observation
from handvox.hand.jacobian import POSE_UNKNOWNS, chain, point_jacobian
from handvox.hand.model import FIRST_VERTEX, HandModel, Pose
from handvox.hand.priors import PoseBlock
from handvox.hand.residuals import ResidualBlock
from handvox.hand.skinning import mixed
from handvox.hand.terms import HAND_TERMS, VIEW_TERMS, PosedHand, Term
from handvox.hand.vectors import transformed
from handvox.kernels.adjacency import vertex_normals
from handvox.skeleton import JOINTS
from handvox.transform import IDENTITY

Block = ResidualBlock | PoseBlock
TurnedBlock = tuple[Block, Array]  # with the rotation from the fit's frame to that of its gradients


class FrameEnergy:
    """The energy at one pose. The correspondences are the best ones for that pose."""

    def __init__(self, model: HandModel, evidence: Evidence, pose: Pose) -> None:
        self.model = model
        self.evidence = evidence
        self.rest, self.transforms, sites = model.articulated(pose, None if evidence.has_cloud else FIRST_VERTEX)
        normals = sites[:0]
        if evidence.has_cloud:
            sites = mixed(model.mesh.mix, sites)
            normals = vertex_normals(sites[None, FIRST_VERTEX:], model.mesh.adjacency)[0]

        self.joints = sites[:JOINTS]
        hand = PosedHand(model, pose, sites, normals)
        self.value = 0.0
        self._hand_blocks = self._added([term(hand, evidence) for term in HAND_TERMS], IDENTITY.rotation)
        self._view_blocks = [self._add_view(hand, seen) for seen in evidence.observations]

    def _add_view(self, hand: PosedHand, seen: Observation) -> list[TurnedBlock]:
        rotation = seen.placement.rotation
        sites = transformed(hand.sites, rotation, seen.placement.translation)
        normals = transformed(hand.normals, rotation, IDENTITY.translation) if seen.cloud else hand.normals[:0]
        in_view = PosedHand(hand.model, hand.pose, sites, normals)
        if prior := seen.offset_prior:
            self.value += (dist(seen.offset.tolist(), prior.mean.tolist()) / prior.spread) ** 2
        return self._added([term(in_view, seen) for term in VIEW_TERMS], rotation)

    def _added(self, terms: list[Term], rotation: Array) -> list[TurnedBlock]:
        blocks = []
        for value, block in filter(None, terms):
            self.value += value
            blocks.append((block, rotation))
        return blocks

    def blocks(self) -> list[Block]:
        """All of them, with their gradients in the fit's frame."""
        return [_turned_back(*turned) for blocks in (self._hand_blocks, *self._view_blocks) for turned in blocks]

    def linearized(self, bases: Array, blocks: list[Block]) -> tuple[Array, Array]:
        """The residuals of some blocks, and their Jacobian."""
        rows = self._rows(self._point_jacobian(bases), [(block, IDENTITY.rotation) for block in blocks]).astype(float)
        return rows[:, -1], rows[:, :-1]

    def systems(self, bases: Array) -> Array:
        """(1 + views, U, U + 1): that of the hand's own terms, then each view's."""
        return self._systems(bases, [self._hand_blocks, *self._view_blocks])

    def reduced_system(self, bases: Array) -> tuple[Array, list[Array]]:
        """The whole system with the views' offsets solved for, and a (3, U + 1) answer for each free offset.

        After a step s of the other unknowns, an offset's own step is -answer @ (s, 1).
        """
        fixed, free = list(self._hand_blocks), []
        for seen, blocks in zip(self.evidence.observations, self._view_blocks, strict=True):
            if seen.offset_prior:
                free.append((blocks, seen.offset - seen.offset_prior.mean, seen.offset_prior.spread))
            else:
                fixed += blocks
        whole, *systems = self._systems(bases, [fixed, *(blocks for blocks, _, _ in free)])
        answers = []
        for (_, gap, spread), system in zip(free, systems, strict=True):
            answers.append(eliminate_offset(system, gap, spread))
            whole += system
        return whole, answers

    def _systems(self, bases: Array, groups: list[list[TurnedBlock]]) -> Array:
        points = self._point_jacobian(bases)
        unknowns = points.shape[2]
        systems = np.zeros((len(groups), unknowns, unknowns + 1))
        for number, blocks in enumerate(groups):
            normal_equations(self._rows(points, blocks), systems[number])
        return systems

    def _point_jacobian(self, bases: Array) -> Array:
        return point_jacobian(self.model.armature, bases, self.rest, self.transforms, len(self.rest))

    def _rows(self, points: Array, blocks: list[TurnedBlock]) -> Array:
        """[J | r]."""
        rows = np.zeros((sum([len(block.residuals) for block, _ in blocks]), points.shape[2] + 1), np.float32)
        end = 0
        for block, rotation in blocks:
            start, end = end, end + len(block.residuals)
            rows[start:end, -1] = block.residuals
            if isinstance(block, PoseBlock):
                rows[start:end, :POSE_UNKNOWNS] = block.jacobian
            elif end > start:
                chain(block.sites, block.gradients, rotation, self.model.mesh.mix, points, rows[start:])
        return rows


def _turned_back(block: Block, rotation: Array) -> Block:
    return block if isinstance(block, PoseBlock) else block._replace(gradients=block.gradients @ rotation)

"""Levenberg-Marquardt over one person's frames."""

from dataclasses import dataclass

import numpy as np

from handvox.arrays import Array
from handvox.hand.energy import Evidence, FrameEnergy
from handvox.hand.jacobian import FIRST_ANGLE, POSE_UNKNOWNS
from handvox.hand.model import HandModel, Pose
from handvox.hand.priors import ShapePrior
from handvox.hand.skeleton import ANGLES
from handvox.hand.skinning import rotation_about

# The damping is the cost of a step of 1 cm, 0.1 rad of the wrist, 0.3 rad of a joint or one σ of the shape.
POSE_STIFFNESS = np.repeat([0.01, 0.1, 0.3], [3, 3, ANGLES]) ** -2.0
FIRST_DAMPING = 1.0
CONVERGED = 0.004  # of the energy, gained by a step


@dataclass(frozen=True)
class Solution:
    poses: list[Pose]
    energy: float
    shape_precision: Array  # what the frames and the prior together say about the free shape values


def solve(model: HandModel, frames: list[Evidence], poses: list[Pose], prior: ShapePrior, steps: int) -> Solution:
    """The poses share one shape, whose values under the `prior` are free."""
    free = len(prior.mean)

    def evaluate(trial: list[Pose]) -> tuple[float, list[FrameEnergy]]:
        energies = [FrameEnergy(model, frame, pose) for frame, pose in zip(frames, trial, strict=True)]
        gap = trial[0].shape[:free] - prior.mean
        return sum(energy.value for energy in energies) + float(gap @ prior.precision @ gap), energies

    (value, energies), damping, systems, precision = evaluate(poses), FIRST_DAMPING, None, prior.precision
    for _ in range(steps):
        if systems is None:
            linear = (energy.linearized(free) for energy in energies)
            systems = [(jacobian.T @ jacobian, jacobian.T @ residuals) for residuals, jacobian in linear]
        precision, slope, eliminated = prior.precision, prior.precision @ (poses[0].shape[:free] - prior.mean), []
        for hessian, gradient in systems:
            own, coupling = hessian[:POSE_UNKNOWNS, :POSE_UNKNOWNS], hessian[:POSE_UNKNOWNS, POSE_UNKNOWNS:]
            answer = np.linalg.solve(
                own + np.diag(damping * POSE_STIFFNESS), np.column_stack([coupling, gradient[:POSE_UNKNOWNS]])
            )
            precision = precision + hessian[POSE_UNKNOWNS:, POSE_UNKNOWNS:] - coupling.T @ answer[:, :-1]
            slope = slope + gradient[POSE_UNKNOWNS:] - coupling.T @ answer[:, -1]
            eliminated.append(answer)
        shape_step = -np.linalg.solve(precision + damping * np.eye(free), slope)
        shape = poses[0].shape.copy()
        shape[:free] += shape_step
        trial = [stepped(p, shape, -a[:, -1] - a[:, :-1] @ shape_step) for p, a in zip(poses, eliminated, strict=True)]
        trial_value, trial_energies = evaluate(trial)
        if trial_value < value:
            gain, poses, value, energies, systems = value - trial_value, trial, trial_value, trial_energies, None
            damping /= 3
            if gain < CONVERGED * value:
                break
        else:
            damping = max(8 * damping, 4.0)
    return Solution(poses, value, precision)


def stepped(pose: Pose, shape: Array, step: Array) -> Pose:
    turn, angle = np.empty((3, 3)), float(np.linalg.norm(step[3:FIRST_ANGLE])) + 1e-30
    rotation_about(step[3:FIRST_ANGLE] / angle, angle, turn)
    return Pose(shape, pose.angles + step[FIRST_ANGLE:], turn @ pose.rotation, pose.position + step[:3])

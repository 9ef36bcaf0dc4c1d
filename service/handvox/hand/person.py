"""The energy of one person's frames: a pose for each, and one shape for all."""

from functools import cached_property

import numpy as np

from handvox.arrays import Array
from handvox.hand.energy import Evidence, FrameEnergy
from handvox.hand.jacobian import POSE_UNKNOWNS, normal_equations, stepped
from handvox.hand.model import HandModel, Pose
from handvox.hand.priors import ShapePrior
from handvox.hand.skeleton import ANGLES

# A damping of 1 is the cost of a step of 1 cm, 0.1 rad of the wrist, 0.3 rad of a joint, or 1 of a shape value.
POSE_STIFFNESS = np.diag(np.repeat([0.01, 0.1, 0.3], [3, 3, ANGLES]) ** -2.0)
OWN, SHARED = slice(POSE_UNKNOWNS), slice(POSE_UNKNOWNS, None)


class PersonEnergy:
    """The shape values under the `prior` are free. `precision` is what all frames and the prior say about them."""

    def __init__(
        self,
        model: HandModel,
        frames: list[Evidence],
        poses: list[Pose],
        prior: ShapePrior,
        precision: Array | None = None,
    ) -> None:
        self.model, self.frames, self.poses, self.prior = model, frames, poses, prior
        self.precision = prior.precision if precision is None else precision
        self.energies = [FrameEnergy(model, frame, pose) for frame, pose in zip(frames, poses, strict=True)]
        self.free = len(prior.mean)
        gap = poses[0].shape[: self.free] - prior.mean
        self.prior_slope = prior.precision @ gap
        self.value = sum(energy.value for energy in self.energies) + float(gap @ self.prior_slope)

    @cached_property
    def _systems(self) -> list[tuple[Array, Array]]:
        return [normal_equations(*energy.linearized(self.model.bases[: self.free])) for energy in self.energies]

    def stepped(self, damping: float) -> "PersonEnergy":
        """Frames meet only in the shape, so each pose is eliminated by itself, and the time is linear in the frames."""
        precision, slope, answers = self.prior.precision, self.prior_slope, []
        for hessian, gradient in self._systems:
            coupling = hessian[OWN, SHARED]
            answer = np.linalg.solve(
                hessian[OWN, OWN] + damping * POSE_STIFFNESS, np.column_stack([coupling, gradient[OWN]])
            )
            precision = precision + hessian[SHARED, SHARED] - coupling.T @ answer[:, :-1]
            slope = slope + gradient[SHARED] - coupling.T @ answer[:, -1]
            answers.append(answer)
        shape_step = -np.linalg.solve(precision + damping * np.eye(self.free), slope)
        poses = self.moved([-answer[:, -1] - answer[:, :-1] @ shape_step for answer in answers], shape_step)
        return PersonEnergy(self.model, self.frames, poses, self.prior, precision)

    def moved(self, pose_steps: list[Array], shape_step: Array) -> list[Pose]:
        shape = self.poses[0].shape.copy()
        shape[: self.free] += shape_step
        return [stepped(pose, shape, step) for pose, step in zip(self.poses, pose_steps, strict=True)]

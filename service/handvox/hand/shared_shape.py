"""The energy of one person's frames: a pose for each, and one shape for all."""

from functools import cached_property

import numpy as np

from handvox.arrays import Array
from handvox.hand.elimination import solve_shared
from handvox.hand.energy import FrameEnergy
from handvox.hand.evidence import Evidence
from handvox.hand.jacobian import POSE_UNKNOWNS, stepped
from handvox.hand.model import HandModel, Pose
from handvox.hand.priors import ShapePrior
from handvox.skeleton import ANGLES

# A damping of 1 is the cost of a step of 1 cm, 0.1 rad of the wrist, 0.3 rad of a joint, or 1 of a shape value.
POSE_STIFFNESS = np.repeat([0.01, 0.1, 0.3], [3, 3, ANGLES]) ** -2.0
OWN = slice(POSE_UNKNOWNS)
SHARED = slice(POSE_UNKNOWNS, None)


class SharedShapeEnergy:
    """The shape values under the `prior` are free.

    `shape_precision` is what all frames and the prior say about them, and `pose_precisions` what each frame says about
    its own pose. Both are from the step that led here.
    """

    def __init__(self, model: HandModel, frames: list[Evidence], poses: list[Pose], prior: ShapePrior) -> None:
        self.model = model
        self.frames = frames
        self.poses = poses
        self.prior = prior
        self.shape_precision = prior.precision
        self.pose_precisions = np.empty((0, POSE_UNKNOWNS, POSE_UNKNOWNS))
        self.free = len(prior.mean)
        self._gap = poses[0].shape[: self.free] - prior.mean
        self.prior_slope = prior.precision @ self._gap

    @cached_property
    def energies(self) -> list[FrameEnergy]:
        return [FrameEnergy(self.model, frame, pose) for frame, pose in zip(self.frames, self.poses, strict=True)]

    @cached_property
    def value(self) -> float:
        return sum(energy.value for energy in self.energies) + float(self._gap @ self.prior_slope)

    @cached_property
    def _reduced(self) -> tuple[Array, tuple[list[Array], ...]]:
        bases = self.model.bases[: self.free]
        systems, answers = zip(*(energy.reduced_system(bases) for energy in self.energies), strict=True)
        return np.array(systems), answers

    def stepped(self, damping: float) -> "SharedShapeEnergy":
        systems, answers = self._reduced
        steps, precision = solve_shared(systems, POSE_STIFFNESS, self.prior.precision, self.prior_slope, damping)
        frames = list(map(_with_offsets_stepped, self.frames, answers, steps))
        after = SharedShapeEnergy(self.model, frames, self.moved(steps, steps[0, SHARED]), self.prior)
        after.shape_precision = precision
        after.pose_precisions = systems[:, OWN, OWN]
        return after

    def moved(self, pose_steps: Array, shape_step: Array) -> list[Pose]:
        shape = self.poses[0].shape.copy()
        shape[: self.free] += shape_step
        return [stepped(pose, shape, step) for pose, step in zip(self.poses, pose_steps, strict=True)]


def _with_offsets_stepped(frame: Evidence, answers: list[Array], step: Array) -> Evidence:
    if not answers:
        return frame
    moves = iter(np.array(answers) @ np.append(step, 1))
    return frame.with_offsets(
        [seen.offset - next(moves) if seen.offset_prior else seen.offset for seen in frame.observations]
    )

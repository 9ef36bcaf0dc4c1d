"""One hand followed through a stream."""

from dataclasses import replace

import numpy as np

from handvox.arrays import Array
from handvox.grid import hand_axis
from handvox.hand.model import HandModel, Pose
from handvox.hand.priors import ShapePrior
from handvox.pipeline.fit import evidence, fit
from handvox.pipeline.sighting import Lead, Sighting
from handvox.pipeline.steady import SteadyPose

MAX_SIDE_BELIEF, MAX_HAND_BELIEF = 4.0, 1.5  # logits; capped so that a few frames of contrary evidence turn them
SHAPE_MEMORY = 0.995  # per frame
CLOUD_STEPS = 2  # fewer than for a lone frame, since the shape is known and the filter evens out the rest
MAX_SPEED = 3.0  # m/s
MAX_COAST_S = 0.1
MIRROR = np.array([-1.0, 1, 1])


class Track:
    def __init__(self, number: int, sighting: Sighting, time_s: float) -> None:
        self.number, self.sighting, self.time_s, self.age = number, sighting, time_s, 0
        self.joints, self._velocity, self._seconds = sighting.joints, np.zeros(3), 0.0
        self._steady: SteadyPose | None = None
        self._shape: ShapePrior | None = None

    def expected(self, time_s: float) -> Array:
        """The joints, carried on at the last speed."""
        return self.joints + self._velocity * min(time_s - self.time_s, MAX_COAST_S)

    def lead(self, time_s: float) -> Lead:
        joints, last = self.expected(time_s), self.sighting
        belief = float(np.clip(last.is_right, -MAX_SIDE_BELIEF, MAX_SIDE_BELIEF))
        return Lead(joints.mean(0), hand_axis(joints), min(last.is_hand, MAX_HAND_BELIEF), belief)

    def see(self, sighting: Sighting, time_s: float, jumped: bool) -> None:
        self._seconds = time_s - self.time_s
        velocity = (sighting.joints - self.joints).mean(0) / self._seconds
        self._velocity = 0.7 * velocity * (np.linalg.norm(velocity) < MAX_SPEED)
        if sighting.left != self.sighting.left:
            self._shape = self._steady = None
        elif jumped:
            self._steady = None
        self.sighting, self.joints, self.time_s, self.age = sighting, sighting.joints, time_s, self.age + 1

    def pose(self, model: HandModel, anyone: ShapePrior, with_cloud: bool) -> Pose:
        """In the last sighting's local frame. Each frame's shape is the next one's prior, so the bones settle."""
        solution = fit(model, evidence(self.sighting, with_cloud), self._shape or anyone, CLOUD_STEPS)
        pose, learnt = solution.poses[0], solution.precision - anyone.precision
        self._shape = ShapePrior(pose.shape[: len(anyone.mean)], anyone.precision + SHAPE_MEMORY * learnt)

        # Grids move with the hand, so the filter works in the camera's frame, mirrored for a left hand.
        to_local = self.sighting.grid.axes * (MIRROR if self.sighting.left else 1)
        fixed = replace(pose, rotation=to_local.T @ pose.rotation, position=to_local.T @ pose.position)
        if self._steady is None:
            self._steady = SteadyPose(fixed)
            return pose
        fixed = self._steady.follow(fixed, self._seconds)
        return replace(fixed, rotation=to_local @ fixed.rotation, position=to_local @ fixed.position)

"""From a candidate's detections to its hand's state: the hypotheses that are still open are fitted and compared."""

from dataclasses import dataclass
from math import hypot, log
from typing import NamedTuple

import numpy as np

from handvox.arrays import Array
from handvox.hand.jacobian import POSE_UNKNOWNS, pose_gap
from handvox.hand.model import HandModel, Pose
from handvox.hand.priors import ShapePrior
from handvox.hand.shared_shape import SharedShapeEnergy
from handvox.hand.vectors import mean_distance
from handvox.pipeline.candidate import SURE_OF_SIDE, Candidate
from handvox.pipeline.consensus import Consensus, consensus
from handvox.pipeline.fit import fit, near_size
from handvox.pipeline.observe import Context, evidence_of
from handvox.pipeline.state import HandState, fit_to_world
from handvox.pipeline.visibility import covered_joints, visible_joints
from handvox.skeleton import ANGLES, JOINTS

SHAPE_MEMORY = 0.995  # per frame
OFFSET_MEMORY = 0.9  # per frame
MAX_CONFIDENCE = 8.0  # capped, so that a few clear frames can overturn a track
FIRST_CONFIDENCE = 3.0  # at most, since the frames of a stream repeat each other's mistakes
COVERED_DOUBT = 5.0  # half a hand looks like either one, and the networks are too sure of it
MAX_GAIN = 1.0  # of confidence in a frame
RIVAL_M = 0.025  # a detection whose joints are this far from the track's fit is another hypothesis
RIVAL_MISFIT_WEIGHT = 4.0
CLEAR_M = 0.007  # the mean uncertainty at which a rival has its full say
BLIND_M = 0.014  # and that at which it has its least
LEAST_SAY = 0.1
# The share of a frame's movement that is expected again in the next: of the wrist's place, its turn, and the angles.
PERSISTENCE = np.repeat([0.8, 0.5, 0.4], [3, 3, ANGLES])
MAX_SPEED = 3.0  # m/s


class Belief(NamedTuple):
    state: HandState
    views: Consensus


class Hypothesis(NamedTuple):
    left: bool
    views: Consensus
    fitted: SharedShapeEnergy
    pose: Pose  # the fit's, within the angles' limits
    joints: Array  # of that pose, in the fit's frame
    past: HandState | None  # that it continues


@dataclass(frozen=True)
class Believer:
    model: HandModel
    population: ShapePrior
    with_cloud: bool

    def believe(self, candidate: Candidate, time_s: float) -> Belief:
        past = candidate.past
        if past and candidate.best(past.left):
            hypothesis, confidence = self._continued(candidate, past, time_s)
        else:
            hypothesis = self._likelier_side(candidate)
            covered = min(np.count_nonzero(covered_joints(each, each.joints)) for each in hypothesis.views.agreeing)
            confidence = candidate.side_logit(hypothesis.left) / (1 + COVERED_DOUBT * int(covered) / JOINTS)
        return Belief(self._state(candidate, hypothesis, confidence, time_s), hypothesis.views)

    def _fresh(self, candidate: Candidate, left: bool) -> Hypothesis:
        views = consensus(candidate, left)
        past = candidate.past
        shape = past.shape if past and past.left == left else self.population
        return self._hypothesis(left, views, fit(self.model, evidence_of(views.agreeing, self.with_cloud), shape), None)

    def _hypothesis(
        self, left: bool, views: Consensus, fitted: SharedShapeEnergy, past: HandState | None
    ) -> Hypothesis:
        pose = fitted.poses[0].within_limits()
        return Hypothesis(left, views, fitted, pose, self.model.points(pose, JOINTS), past)

    def _likelier_side(self, candidate: Candidate) -> Hypothesis:
        """In a close call, the side whose model explains the readings better."""
        both_tried = candidate.best(True) and candidate.best(False)
        if not (self.with_cloud and both_tried and abs(candidate.right_logit) < SURE_OF_SIDE):
            return self._fresh(candidate, candidate.likelier_left)
        as_left, as_right = self._fresh(candidate, True), self._fresh(candidate, False)
        candidate.misfit_ratio = _misfit(as_left) / _misfit(as_right)
        return as_left if candidate.likelier_left else as_right

    def _continued(self, candidate: Candidate, past: HandState, time_s: float) -> tuple[Hypothesis, float]:
        """The track goes on, until a rival that explains the frames better has used up its confidence."""
        views = consensus(candidate, past.left)
        motion = past.motion(time_s)
        assert candidate.expected is not None
        evidence = evidence_of(views.agreeing, self.with_cloud, Context(candidate.expected, past.offsets, motion))
        going_on = self._hypothesis(past.left, views, fit(self.model, evidence, past.shape, motion.expected), past)
        confidence = min(past.confidence, FIRST_CONFIDENCE + MAX_GAIN * (past.frames - 1))

        rival_left = candidate.likelier_left
        best = min(candidate.best_per_view(rival_left), key=lambda detection: detection.mean_uncertainty)
        support = candidate.side_logit(past.left)
        if rival_left == past.left and mean_distance(past.to_world.apply(going_on.joints), best.joints) < RIVAL_M:
            return going_on, min(max(confidence + min(support, MAX_GAIN), 0.0), MAX_CONFIDENCE)

        rival = self._fresh(candidate, rival_left)
        against = RIVAL_MISFIT_WEIGHT * log(_misfit(going_on) / _misfit(rival)) - min(support, 0.0)
        say = np.interp(best.mean_uncertainty, (CLEAR_M, BLIND_M), (1.0, LEAST_SAY))
        confidence -= max(float(say) * against, 0.0)
        return (going_on, confidence) if confidence >= 0 else (rival, min(-confidence, FIRST_CONFIDENCE))

    def _state(self, candidate: Candidate, hypothesis: Hypothesis, confidence: float, time_s: float) -> HandState:
        left, views, fitted, pose, posed_joints, past = hypothesis
        evidence = fitted.frames[0]
        joints = posed_joints if self.with_cloud else evidence.joints

        network_size = sum(detection.size for detection in views.agreeing) / len(views.agreeing)
        velocity = np.zeros(POSE_UNKNOWNS)
        offsets = {each.camera: seen.offset for each, seen in zip(views.agreeing, evidence.observations, strict=True)}
        if past:
            velocity = PERSISTENCE * pose_gap(past.pose, pose) / (time_s - past.time_s)
            velocity *= hypot(*velocity[:3].tolist()) < MAX_SPEED
            network_size += (past.network_size - network_size) * min(SHAPE_MEMORY, 1 - 1 / (past.frames + 1))
            offsets = _learnt_offsets(past, offsets)
        return HandState(
            time_s=time_s,
            left=left,
            confidence=confidence,
            hand_logit=candidate.hand_logit(None if past else left),
            pose=pose,
            pose_precision=fitted.pose_precisions[0],
            velocity=velocity,
            shape=self._next_shape_prior(fitted, network_size),
            network_size=network_size,
            offsets=offsets,
            joints=fit_to_world(left).apply(joints),
            uncertainty=sum(detection.uncertainty**-2 for detection in views.agreeing) ** -0.5,
            visible=visible_joints(views.agreeing, [seen.placement.apply(joints) for seen in evidence.observations]),
            frames=past.frames + 1 if past else 1,
        )

    def _next_shape_prior(self, fitted: SharedShapeEnergy, network_size: float) -> ShapePrior:
        """Each frame's shape is the next one's prior."""
        shape = near_size(self.model, fitted.poses[0].shape, network_size)
        learnt = fitted.shape_precision - self.population.precision
        return ShapePrior(shape[: fitted.free], self.population.precision + SHAPE_MEMORY * learnt)


def _learnt_offsets(past: HandState, offsets: dict[str, Array]) -> dict[str, Array]:
    """The past's, moved toward those of this instant's views. A lone view's fit leaves its offset as it was."""
    if len(offsets) == 1:
        return past.offsets | offsets
    share = max(1 - OFFSET_MEMORY, 1 / (past.frames + 1))
    learnt = dict(past.offsets)
    for camera, now in offsets.items():
        known = learnt.get(camera, now)
        learnt[camera] = known + share * (now - known)
    # What all views share is the hand's own movement.
    shared = sum(learnt[camera] for camera in offsets) / len(offsets)
    return {camera: offset - shared for camera, offset in learnt.items()}


def _misfit(hypothesis: Hypothesis) -> float:
    """Per view."""
    return hypothesis.fitted.value / len(hypothesis.views.agreeing)

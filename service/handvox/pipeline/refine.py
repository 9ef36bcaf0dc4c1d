"""A take gone over again once all of it is known: one side and one shape for each track, smooth motion, no short gaps.

Of each frame, only the grids around its hands are kept, so memory grows with the results and not with the frames.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from handvox.arrays import Array
from handvox.errors import InputError
from handvox.hand.energy import FrameEnergy
from handvox.hand.evidence import Evidence
from handvox.hand.guess import guess_pose
from handvox.hand.jacobian import POSE_UNKNOWNS, pose_gap, stepped
from handvox.hand.model import HandModel, Pose
from handvox.hand.trajectory import smoothed
from handvox.options import Options
from handvox.pipeline.belief import FIRST_CONFIDENCE, Belief
from handvox.pipeline.calibrate import MOST_FRAMES, personal_shape
from handvox.pipeline.consensus import Consensus
from handvox.pipeline.detection import Detection, PackedDetection
from handvox.pipeline.estimate import Estimator
from handvox.pipeline.fit import near_size
from handvox.pipeline.observe import Context, evidence_of
from handvox.pipeline.report import NO_TURN, report
from handvox.pipeline.state import HandState, fit_to_world
from handvox.pipeline.visibility import Patch, mask_of
from handvox.results import Result
from handvox.skeleton import JOINTS

NO_HAND_FOUND = "No hand was found."  # is in the hints that a filled hand makes untrue
MAX_GAP_S = 0.5  # a hand that is unseen for longer is not filled in
JOINT_STEPS = 5  # with the network's joints alone, which is cheap and finds the right basin
CLOUD_STEPS = 4
FILLED_DOUBT_M_PER_S = 0.1  # what a filled hand's uncertainty gains with the time to its nearest sighting


class Sighting(NamedTuple):
    """One hand in one step. With no detections, it was filled in."""

    state: HandState
    detections: list[PackedDetection]
    patch: Patch | None = None

    def unpacked(self) -> list[Detection]:
        return [detection.unpacked() for detection in self.detections]


@dataclass(frozen=True)
class Step:
    result: Result  # without its hands and mask
    time_s: float | None  # None for a frame that could not be used
    pixels: Callable[[Array], Array] | None = None
    mask_shape: tuple[int, ...] | None = None


Sightings = dict[int, Sighting]  # of one track, by step


class Take:
    """What a tracker keeps for refinement."""

    def __init__(self, estimator: Estimator, options: Options) -> None:
        if not options.fit or options.outputs == "stages" or options.registration == "dispvox":
            raise InputError(
                "refine: it fits the hand model to the whole take, and keeps no voxel shapes. "
                "Leave out fit=false, outputs=stages and registration=dispvox."
            )
        self._estimator = estimator
        self._options = options
        self._steps: list[Step] = []
        self._tracks: dict[int, Sightings] = defaultdict(dict)

    def add(self, step: Step, sightings: dict[int, Sighting]) -> None:
        """`sightings` are by track."""
        self._steps.append(step)
        for number, sighting in sightings.items():
            self._tracks[number][len(self._steps) - 1] = sighting

    def refined(self) -> Iterator[Result]:
        steps = list(self._steps)
        times_s = {index: step.time_s for index, step in enumerate(steps) if step.time_s is not None}
        by_step: dict[int, dict[int, Sighting]] = defaultdict(dict)
        for number, sightings in self._tracks.items():
            for index, sighting in _refined_track(self._estimator, sightings, times_s).items():
                by_step[index][number] = sighting
        turns: dict[int, Array] = defaultdict(lambda: NO_TURN)
        for index, step in enumerate(steps):
            yield self._result(step, by_step.pop(index, {}), turns)

    def _result(self, step: Step, sightings: dict[int, Sighting], turns: dict[int, Array]) -> Result:
        if step.pixels is None:
            return step.result
        seen_first = sorted(sightings, key=lambda n: (not sightings[n].detections, -sightings[n].state.hand_logit))
        numbers = seen_first[: self._options.max_hands]
        beliefs = [Belief(sightings[n].state, Consensus(sightings[n].unpacked())) for n in numbers]
        hands = []
        for number, belief, vertices in zip(
            numbers, beliefs, self._estimator.meshes(beliefs, self._options), strict=True
        ):
            hand = report(self._estimator.model, belief.state, vertices, step.pixels, turns[number])
            turns[number] = hand.wrist.rotation_xyzw.copy()
            hands.append(replace(hand, track_id=number, filled=not belief.views.agreeing))
        mask = mask_of(step.mask_shape, [sightings[n].patch for n in numbers]) if step.mask_shape else None
        hints = step.result.hints
        if hands:
            hints = [hint for hint in hints if NO_HAND_FOUND not in hint]
        return replace(step.result, hands=hands, hints=hints, mask=mask)


def _refined_track(estimator: Estimator, sightings: Sightings, times_s: dict[int, float]) -> Sightings:
    model = estimator.model
    votes = sum(
        (1 + min(each.state.confidence, FIRST_CONFIDENCE)) * (1 if each.state.left else -1)
        for each in sightings.values()
    )
    left = votes > 0
    agreeing = {index: each for index, each in sightings.items() if each.state.left == left}
    shape = _shape(model, list(agreeing.values())) if len(estimator.population.mean) else model.mean_shape()
    confidence = max(each.state.confidence for each in agreeing.values())

    refined = {}
    for run in _runs(list(sightings), times_s):
        if not (known := [index for index in run if index in agreeing]):
            continue
        started = [
            agreeing.get(n) or _filled(model, times_s[n], sightings.get(n), _around(n, known, agreeing)) for n in run
        ]
        poses = [_start(model, each, shape) for each in started]
        run_times_s = np.array([times_s[index] for index in run])
        for with_cloud in [False] * JOINT_STEPS + [True] * CLOUD_STEPS:
            systems = (_system(model, *pair, with_cloud) for pair in zip(started, poses, strict=True))
            poses = smoothed(poses, run_times_s, systems)
        for index, sighting, pose in zip(run, started, poses, strict=True):
            pose = pose.within_limits()
            joints = fit_to_world(left).apply(model.points(pose, JOINTS))
            state = replace(sighting.state, pose=pose, joints=joints, confidence=confidence)
            refined[index] = sighting._replace(state=state)
    return refined


def _evidence(sighting: Sighting, joints: Array | None = None, with_cloud: bool = True) -> Evidence:
    context = Context(sighting.state.joints if joints is None else joints, sighting.state.offsets)
    return evidence_of(sighting.unpacked(), with_cloud, context)


def _start(model: HandModel, sighting: Sighting, shape: Array) -> Pose:
    """The tracker's angles depend on which way it went through the take, so they start again from the network's."""
    pose = replace(sighting.state.pose, shape=shape)
    if not sighting.detections:
        return pose
    return replace(pose, angles=guess_pose(model, _evidence(sighting, with_cloud=False).joints, shape).angles)


def _shape(model: HandModel, sightings: list[Sighting]) -> Array:
    """From the surest frame of each stretch of the take."""
    stretches = np.array_split(np.arange(len(sightings)), min(MOST_FRAMES, len(sightings)))
    surest = [min((sightings[n] for n in each), key=lambda one: one.state.uncertainty.mean()) for each in stretches]
    shape = personal_shape(model, [_evidence(sighting) for sighting in surest])
    return near_size(model, shape, sightings[-1].state.network_size)


def _system(model: HandModel, sighting: Sighting, pose: Pose, with_cloud: bool) -> Array:
    if not sighting.detections:
        return np.zeros((POSE_UNKNOWNS, POSE_UNKNOWNS + 1))
    evidence = _evidence(sighting, sighting.state.to_world.apply(model.points(pose, JOINTS)), with_cloud)
    return FrameEnergy(model, evidence, pose).reduced_system(model.bases[:0])[0]


def _runs(seen: list[int], times_s: dict[int, float]) -> list[list[int]]:
    """The steps from each sighting to the next, cut at the long gaps."""
    runs = [seen[:1]]
    for index in seen[1:]:
        last = runs[-1][-1]
        if index - last > 1 and times_s[index] - times_s[last] > MAX_GAP_S:
            runs.append([index])
        else:
            runs[-1] += [between for between in range(last + 1, index + 1) if between in times_s]
    return runs


def _around(index: int, known: list[int], sightings: Sightings) -> tuple[HandState, HandState]:
    """The nearest known states before and after. At an end of the run, both are the nearest one."""
    after = int(np.searchsorted(known, index))
    return sightings[known[max(after - 1, 0)]].state, sightings[known[min(after, len(known) - 1)]].state


def _filled(
    model: HandModel, time_s: float, mistaken: Sighting | None, around: tuple[HandState, HandState]
) -> Sighting:
    """Between two states. A sighting that was `mistaken` for the other side still says where the hand was."""
    before, after = around
    share = (time_s - before.time_s) / (after.time_s - before.time_s) if after is not before else 0.0
    pose = stepped(before.pose, before.pose.shape, share * pose_gap(before.pose, after.pose))
    if mistaken:
        shift = before.to_world.apply(mistaken.state.joints).mean(0) - model.points(pose, JOINTS).mean(0)
        pose = replace(pose, position=pose.position + shift)
    unseen_s = min(abs(time_s - before.time_s), abs(after.time_s - time_s))
    state = replace(
        before,
        time_s=time_s,
        pose=pose,
        hand_logit=min(before.hand_logit, after.hand_logit),
        uncertainty=np.maximum(before.uncertainty, after.uncertainty) + FILLED_DOUBT_M_PER_S * unseen_s,
        visible=np.zeros(JOINTS),
    )
    return Sighting(state, [], mistaken.patch if mistaken else None)

"""The hand model, fitted to the detections of one hand."""

from math import dist

from handvox.arrays import Array
from handvox.hand.evidence import Evidence
from handvox.hand.guess import guess_pose
from handvox.hand.model import HandModel, Pose
from handvox.hand.priors import ShapePrior
from handvox.hand.shared_shape import SharedShapeEnergy
from handvox.hand.solver import FIRST_DAMPING, minimize
from handvox.skeleton import JOINTS, hand_size

FREE_SHAPES = 10
SHAPE_STIFFNESS = 10.0  # one frame's readings share their errors, so they get less say in the proportions
JOINT_STEPS = 3
CLOUD_STEPS = 3  # more steps add next to no accuracy
WARM_JOINT_STEPS = 1
CONTESTED_JOINT_STEPS = 2
WARM_CLOUD_STEPS = 2  # with one, the mesh lags behind the readings of fast fingers
SIZE_PLAY = 0.02
OTHER_BASIN_M = 0.02  # a joint that the network puts this far from a warm start may be out of that start's reach


def fit(model: HandModel, seen: Evidence, prior: ShapePrior, start: Pose | None = None) -> SharedShapeEnergy:
    """First to the network's joints alone, which is cheap and finds the right basin, then to the measurements.

    A `start` from the hand's past is in that basin already, or else competes with one guessed from the joints.
    """
    shape = model.mean_shape()
    shape[: len(prior.mean)] = prior.mean
    joints_alone = seen.without_clouds()

    def energy_at(pose: Pose) -> SharedShapeEnergy:
        return SharedShapeEnergy(model, [joints_alone], [pose], prior)

    starts = [energy_at(Pose(shape, start.angles, start.rotation, start.position))] if start else []
    if not (starts and _is_near(starts[0].energies[0].joints, joints_alone)):
        starts.append(energy_at(guess_pose(model, joints_alone.joints, shape)))
    joint_steps = JOINT_STEPS if not start else CONTESTED_JOINT_STEPS if len(starts) > 1 else WARM_JOINT_STEPS
    fits = [_descend(energy, joint_steps) for energy in starts]
    rough = fits[0] if len(fits) == 1 else min(fits, key=lambda each: each.value)
    if not seen.has_cloud:
        return rough
    seen = seen.with_offsets([observation.offset for observation in rough.frames[0].observations])
    return _descend(SharedShapeEnergy(model, [seen], rough.poses, prior), WARM_CLOUD_STEPS if start else CLOUD_STEPS)


def near_size(model: HandModel, shape: Array, network_size: float) -> Array:
    """The shape, scaled to within `SIZE_PLAY` of the size that the network sees.

    A sensor that erodes or fattens outlines does so in every frame, so over many the fit would shrink or swell a hand.
    """
    size = hand_size(model.rest(shape, JOINTS))
    return shape * (min(max(size, network_size * (1 - SIZE_PLAY)), network_size * (1 + SIZE_PLAY)) / size)


def _is_near(joints: Array, seen: Evidence) -> bool:
    """Whether every joint is within reach of the network's, as far as the network is sure of it."""
    gaps = map(dist, joints.tolist(), seen.joints.tolist())
    spreads = seen.observations[0].spread.tolist()
    return all(gap < OTHER_BASIN_M + spread for gap, spread in zip(gaps, spreads, strict=True))


def _descend(energy: SharedShapeEnergy, steps: int) -> SharedShapeEnergy:
    """The last step is short, and checking it would cost as much as taking another."""
    return minimize(energy, steps - 1).stepped(FIRST_DAMPING)

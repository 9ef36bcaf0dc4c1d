"""The hand model, fitted to one sighting in its grid's local frame, where every hand is a right one."""

from handvox.hand.energy import Evidence
from handvox.hand.guess import guess_pose
from handvox.hand.model import HandModel
from handvox.hand.person import PersonEnergy
from handvox.hand.priors import ShapePrior
from handvox.hand.solver import FIRST_DAMPING, minimize
from handvox.pipeline.cloud import cloud_of
from handvox.pipeline.sighting import Sighting

FREE_SHAPES = 10
SHAPE_STIFFNESS = 10.0  # one frame's readings share their errors, so they get less say in the proportions
JOINT_STEPS, CLOUD_STEPS, POINTS = 3, 3, 200  # more of any of these adds next to no accuracy
SPREAD_PER_UNCERTAINTY = 1.0  # a 3D Gaussian's is 0.63, but neighbouring joints share their errors


def evidence(sighting: Sighting, with_cloud: bool, points: int = POINTS) -> Evidence:
    grid, outputs = sighting.grid, sighting.outputs
    spread = SPREAD_PER_UNCERTAINTY * grid.half * outputs["uncertainty"].astype(float) + 0.0005
    return Evidence(grid.to_local(outputs["joints"]), spread, cloud_of(sighting, points) if with_cloud else None)


def fit(model: HandModel, seen: Evidence, prior: ShapePrior, cloud_steps: int = CLOUD_STEPS) -> PersonEnergy:
    """First to the network's joints alone, which is cheap and finds the right basin, then to the measurements."""
    shape = model.mean_shape()
    shape[: len(prior.mean)] = prior.mean
    start = guess_pose(model, seen.joints, shape)
    rough = _descend(PersonEnergy(model, [Evidence(seen.joints, seen.spread)], [start], prior), JOINT_STEPS)
    return _descend(PersonEnergy(model, [seen], rough.poses, prior), cloud_steps) if seen.cloud else rough


def _descend(energy: PersonEnergy, steps: int) -> PersonEnergy:
    """The last step is short, and checking it would cost as much as taking another."""
    return minimize(energy, steps - 1).stepped(FIRST_DAMPING)

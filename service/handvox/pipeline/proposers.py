"""Where to look for a candidate's hand, given the looks so far. To add a way, add a function to `PROPOSERS`."""

from collections.abc import Callable
from dataclasses import replace
from math import hypot

from handvox.arrays import Array
from handvox.grid import hand_axis
from handvox.hand.vectors import centroid
from handvox.pipeline.candidate import EVEN_HEAT, SURE_OF_SIDE, Candidate
from handvox.pipeline.detection import Proposal
from handvox.pipeline.instant import Instant
from handvox.pipeline.locate import MAX_TANGENT

DOUBTFUL_M = 0.013  # a mean uncertainty
FORESHORTENED = 0.6  # the length of a unit axis in the image
JUMP_M = 0.03  # the joints' mean distance from where they were expected
TRACK_TRUST = 0.35  # the share of a track's confidence that spares it a look at the other side
MIRRORED_VIEWS = 2  # of a rig, in which the other side is tried
NEAREST_M = 0.1
FRAME_MARGIN_M = 0.04  # a hand whose centre is this far outside a frame may still show in it


def where_located(candidate: Candidate, instant: Instant) -> list[Proposal]:
    peak = candidate.peak
    return [Proposal(peak.camera, peak.centre, peak.axis)] if peak else []


def where_expected(candidate: Candidate, instant: Instant) -> list[Proposal]:
    if candidate.peak or not candidate.past or candidate.expected is None:
        return []
    return _in_views(candidate.expected, candidate.past.left, instant, list(instant.views))


def other_way_up(candidate: Candidate, instant: Instant) -> list[Proposal]:
    """A hand that points along the view is easily taken upside down."""
    peak, best = candidate.peak, candidate.best()
    if not peak or peak.heat <= EVEN_HEAT or hypot(*peak.axis) >= FORESHORTENED:
        return []
    return [Proposal(peak.camera, peak.centre, -peak.axis)] if not best or best.mean_uncertainty > DOUBTFUL_M else []


def afresh(candidate: Candidate, instant: Instant) -> list[Proposal]:
    """A track that is unsure of itself, or whose hand is not where it was expected, asks `orient`."""
    past, best = candidate.past, candidate.best()
    if candidate.peak or not past or not best:
        return []
    settled = past.confidence > SURE_OF_SIDE and candidate.departures[best] < JUMP_M
    return [] if settled and candidate.hand_logit() > 0 else [replace(best.proposal, left=None)]


def other_mirroring(candidate: Candidate, instant: Instant) -> list[Proposal]:
    """Where the side is in doubt, the best views are looked at both ways."""
    if candidate.hopeless:
        return []
    past = candidate.past
    left = past.left if past else candidate.likelier_left
    if candidate.side_logit(left) + (TRACK_TRUST * past.confidence if past else 0.0) >= SURE_OF_SIDE:
        return []
    proposals = []
    for side in (left, not left):
        tried = {detection.camera for detection in candidate.best_per_view(not side)}
        untried = [each for each in candidate.best_per_view(side)[:MIRRORED_VIEWS] if each.camera not in tried]
        proposals += [replace(detection.proposal, left=not side) for detection in untried]
    return proposals


def other_views(candidate: Candidate, instant: Instant) -> list[Proposal]:
    """The view that sees the hand best tells the others where to look, for each side that is still open."""
    if len(instant.views) == 1:
        return []
    best = candidate.best(candidate.likelier_left)
    if not best or candidate.hopeless:
        return []
    proposals = []
    for left in {best.left, candidate.past.left if candidate.past else best.left}:
        tried = {detection.camera for detection in candidate.best_per_view(left)}
        proposals += _in_views(best.joints, left, instant, [name for name in instant.views if name not in tried])
    return proposals


def recentred(candidate: Candidate, instant: Instant) -> list[Proposal]:
    if candidate.hopeless:
        return []
    left = candidate.past.left if candidate.past else candidate.likelier_left
    askew = [detection for detection in candidate.best_per_view(left)[:MIRRORED_VIEWS] if detection.askew]
    joints = [detection.grid.to_camera(detection.outputs["joints"]) for detection in askew]
    pairs = zip(askew, joints, strict=True)
    return [replace(each.proposal, centre=centroid(found), axis=hand_axis(found)) for each, found in pairs]


def _in_views(joints: Array, left: bool, instant: Instant, names: list[str]) -> list[Proposal]:
    """A look at these joints of the world from each named camera that has them in its frame."""
    proposals = []
    for name in names:
        view = instant.views[name]
        in_camera = view.camera.to_world.inverse().apply(joints)
        centre = centroid(in_camera)
        x, y, z = centre.tolist()
        if z < NEAREST_M or max(abs(x), abs(y)) > MAX_TANGENT * z:
            continue
        across, down = view.camera.project(centre[None])[0].tolist()
        margin = FRAME_MARGIN_M * view.camera.fx / z
        height, width = view.depth.shape
        if -margin < across < width + margin and -margin < down < height + margin:
            proposals.append(Proposal(name, centre, hand_axis(in_camera), left))
    return proposals


# Each runs once, in this order. The views come twice, since the other mirroring may turn the side.
PROPOSERS: list[Callable[[Candidate, Instant], list[Proposal]]] = [
    where_located,
    where_expected,
    other_way_up,
    afresh,
    other_views,
    other_mirroring,
    other_views,
    recentred,
]

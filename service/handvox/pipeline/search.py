"""The one search: proposals are made for each candidate, run through the networks as a batch, and scored."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import Engine
from handvox.grid import hand_axis
from handvox.options import Options
from handvox.pipeline.belief import Belief
from handvox.pipeline.candidate import Candidate, weighted
from handvox.pipeline.detection import Detection, Proposal, detect, orient
from handvox.pipeline.instant import Instant
from handvox.pipeline.locate import Peak, locate, neighbour_of
from handvox.pipeline.proposers import PROPOSERS
from handvox.pipeline.stopwatch import Stopwatch
from handvox.pipeline.visibility import without_hand
from handvox.skeleton import WRIST

SPARE_PEAKS = 2  # the budget: each camera has this many of its peaks examined beyond `max_hands`
WORTH_A_LOOK = -1.2  # the logit that the locator and `orient` must give a place before the hand network runs there
WORTH_A_LOOK_BESIDE = 2.0  # and what `orient` alone must give it, where a known hand is left out
FURTHER_HEAT = 0.35  # what a peak needs once there is a hand
EXPLAINED_M = 0.045  # a peak this near to a joint of a known hand is that hand
GIVEN_SIDE_LOGIT = {"auto": 0.0, "left": -4.0, "right": 4.0}  # it settles a doubt, and loses to a plain view
FOREARM_M = 0.3  # the length of the cone behind a wrist in which its forearm lies
FOREARM_COSINE = 0.75  # and its half angle
FURTHER_HAND_PENALTY = 1.4  # a logit: a further hand is rarer than a first
FOREARM_PENALTY = 3.0  # a forearm is far likelier than a hand that holds it


def extra_hand_penalty(centre: Array, hands: Sequence[Array]) -> float:
    """How much less likely the hands with these joints make one more at `centre`."""
    for joints in hands:
        offset = joints[WRIST] - centre
        distance = float(np.linalg.norm(offset))
        if distance < FOREARM_M and offset @ hand_axis(joints) > FOREARM_COSINE * distance - 0.02:
            return FOREARM_PENALTY
    return FURTHER_HAND_PENALTY if hands else 0.0


def _unobstructed(candidate: Candidate, proposal: Proposal) -> Proposal:
    """A look for a hand beside a known one is kept from seeing that one."""
    known = candidate.peak.beside if candidate.peak else None
    return (
        replace(proposal, edit=partial(without_hand, known)) if known and known.camera == proposal.camera else proposal
    )


@dataclass(frozen=True)
class Search:
    """In one instant."""

    engine: Engine
    instant: Instant
    options: Options
    clock: Stopwatch

    def candidate(self, peak: Peak | None = None) -> Candidate:
        return Candidate(peak, prior_right_logit=GIVEN_SIDE_LOGIT[self.options.side])

    def peaks(self, camera: str, hands: Callable[[], Sequence[Belief]]) -> Iterator[tuple[Peak, Array]]:
        """Places that the `hands` found so far don't explain, each with its position in the world."""
        view, options = self.instant.views[camera], self.instant.options[camera]
        if self.options.centre:
            if options.centre and not hands():
                yield Peak.given(camera, options.centre), view.camera.to_world.apply(np.array(options.centre))
            return
        located, warm = locate(self.engine, view, camera, options.roi)
        self.clock.lap("locate")
        asked: set[Detection] = set()
        budget = self.options.max_hands + SPARE_PEAKS
        while budget:
            known = hands()
            unasked = (
                each for hand in known for each in hand.views.agreeing if each.camera == camera and each not in asked
            )
            if detection := next(unasked, None):
                asked.add(detection)
                peak = neighbour_of(detection, warm)
                known = [hand for hand in known if detection not in hand.views.agreeing]
            elif located and not (known and located[0].heat < FURTHER_HEAT):
                peak = located.pop(0)
            else:
                return
            if peak:
                place = view.camera.to_world.apply(peak.centre)
                if all(np.linalg.norm(hand.state.joints - place, axis=1).min() >= EXPLAINED_M for hand in known):
                    budget -= 1
                    yield peak, place

    def examine(self, candidates: Sequence[Candidate]) -> None:
        """Adds to each one's detections."""
        for propose in PROPOSERS:
            looks = [(each, _unobstructed(each, look)) for each in candidates for look in propose(each, self.instant)]
            if looks := list(self._with_sides(looks)):
                detections = detect(self.engine, self.instant, [proposal for _, proposal in looks], self._role)
                for (candidate, _), detection in zip(looks, detections, strict=True):
                    candidate.add(detection)
                self.clock.lap("networks")

    @property
    def _role(self) -> str:
        """A fit to several views is a better guess of the far side than any one view's voxel shape."""
        options = self.options
        fused = len(self.instant.views) > 1 and options.fit and options.registration != "dispvox"
        return "joints" if options.outputs == "joints" or (options.outputs == "mesh" and fused) else "mesh"

    def _with_sides(self, looks: list[tuple[Candidate, Proposal]]) -> Iterable[tuple[Candidate, Proposal]]:
        """`orient` gives a side to the proposals that have none, and drops those that are no hand."""
        yield from (look for look in looks if look[1].left is not None)
        if not (unsided := [look for look in looks if look[1].left is None]):
            return
        oriented = orient(self.engine, self.instant, [proposal for _, proposal in unsided])
        self.clock.lap("orient")
        for (candidate, asked), proposal in zip(unsided, oriented, strict=True):
            orientation = proposal.orientation
            assert orientation
            hand_logit = weighted("hand", candidate.place_features(orientation))
            right_logit = candidate.prior_right_logit + weighted("side", {"orient": orientation.right_logit})
            proposal = replace(proposal, left=right_logit < 0)
            doubtful_beside = proposal.edit and orientation.hand_logit < WORTH_A_LOOK_BESIDE
            if self.options.centre and candidate.peak:
                yield candidate, replace(proposal, centre=asked.centre)
            elif hand_logit > WORTH_A_LOOK + candidate.penalty / 2 and not doubtful_beside:
                yield candidate, proposal

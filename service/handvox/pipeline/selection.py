"""Which candidates are hands, given each other."""

from dataclasses import dataclass, field, replace
from itertools import product
from math import dist
from typing import NamedTuple

import numpy as np

from handvox.arrays import Array
from handvox.hand.vectors import centroid
from handvox.pipeline.belief import Belief, Believer
from handvox.pipeline.candidate import EVEN_HEAT, Candidate
from handvox.pipeline.locate import in_roi
from handvox.pipeline.search import Search, extra_hand_penalty
from handvox.pipeline.state import HandState
from handvox.pipeline.visibility import shared_readings
from handvox.skeleton import HAND_SIZE_RANGE

SURE_OF_HAND = 2.0  # a logit; a new hand below it leaves its place open to a better one
SAME_HAND_M = 0.025  # two hands' centres are never this close
HELD_M = 0.045  # what is seen this close to a hand that was left out is a thing that it holds
APART_M = 0.09  # two detections of one hand are never this far apart
SHARED_READINGS = 0.35  # the share of a hand's readings that another must claim, for them to be one
REFIND_M = 0.3  # a hand that appears this near to a lost one of its side is that one
CONTINUE_M = 0.1  # and one this near, soon after, starts from the lost one's state
CONTINUE_S = 0.5
SAME_POSTURE_RAD = 0.25  # the mean gap between two views' angles of one hand


class Found(NamedTuple):
    belief: Belief
    past: HandState | None  # of the track that it belongs to


@dataclass
class Selection:
    search: Search
    believer: Believer
    time_s: float
    followed: list[Found] = field(default_factory=list)
    new: list[Found] = field(default_factory=list)
    outvoted: list[str] = field(default_factory=list)  # cameras that see a hand where the others see none
    glimpsed: bool = False  # the locator saw something much like a hand, whether or not it proved one
    _candidates: list[Candidate] = field(default_factory=list)  # of new hands
    _beliefs: dict[Candidate, Belief] = field(default_factory=dict)

    @property
    def hands(self) -> list[Found]:
        return self.followed + self.new

    def is_wanted(self, found: Found) -> bool:
        return self.search.options.side in ("auto", "left" if found.belief.state.left else "right")

    def wanted(self) -> list[Found]:
        """Best first, as many as the options allow. A hand that is followed keeps its place."""
        kept = list(filter(self.is_wanted, self.hands))[: self.search.options.max_hands]
        return sorted(kept, key=lambda found: -found.belief.state.hand_logit)

    @property
    def has_room(self) -> bool:
        sure = self.followed + [found for found in self.new if found.belief.state.hand_logit > SURE_OF_HAND]
        return sum(map(self.is_wanted, sure)) < self.search.options.max_hands

    def continue_with(self, candidate: Candidate) -> bool:
        """Whether a track's candidate is a hand."""
        if candidate.hand_logit() <= 0:
            return False
        belief = self._believed(candidate)
        if accepted := self._acceptable(belief, self.followed):
            self.followed.append(Found(belief, candidate.past))
        return accepted

    def search_in(self, camera: str, lost: list[tuple[HandState, Array]]) -> None:
        """`lost` has the states of hands that were seen lately, and where their joints are expected."""
        for peak, place in self.search.peaks(camera, lambda: [found.belief for found in self.hands]):
            self.glimpsed |= peak.heat > EVEN_HEAT
            candidate = self.search.candidate(peak)
            candidate.penalty = extra_hand_penalty(place, [found.belief.state.joints for found in self.hands])
            for past, expected in self._unclaimed(lost, place):
                if _gap(expected, place) < CONTINUE_M and self.time_s - past.time_s < CONTINUE_S:
                    candidate.past, candidate.expected, candidate.penalty = past, expected, 0.0
                    break
            self.search.examine([candidate])
            if candidate.hand_logit() > 0:
                self._candidates.append(candidate)
                self._rank(lost)
            if not self.has_room:
                return

    def _rank(self, lost: list[tuple[HandState, Array]]) -> None:
        """Each new hand is judged given the better ones."""
        self.new = []
        for candidate in sorted(self._candidates, key=lambda each: -self._believed(each).state.hand_logit):
            belief = self._believed(candidate)
            centre = centroid(belief.state.joints)
            others = [found.belief.state.joints for found in self.hands]
            penalty = 0.0 if belief.state.frames > 1 else extra_hand_penalty(centre, others)
            belief = belief._replace(state=replace(belief.state, hand_logit=belief.state.hand_logit - penalty))
            if self._acceptable(belief, self.hands):
                near = [past for past, expected in self._unclaimed(lost, centre) if _gap(expected, centre) < REFIND_M]
                same_side = [past for past in near if past.left == belief.state.left]
                self.new.append(Found(belief, same_side[0] if same_side else None))

    def _unclaimed(self, lost: list[tuple[HandState, Array]], place: Array) -> list[tuple[HandState, Array]]:
        """The nearest first."""
        claimed = [found.past for found in self.hands]
        return sorted((pair for pair in lost if pair[0] not in claimed), key=lambda pair: _gap(pair[1], place))

    def _believed(self, candidate: Candidate) -> Belief:
        if candidate not in self._beliefs:
            self._beliefs[candidate] = self.believer.believe(candidate, self.time_s)
            self.search.clock.lap("fit")
        return self._beliefs[candidate]

    def _acceptable(self, belief: Belief, others: list[Found]) -> bool:
        state, views = belief
        if state.hand_logit <= 0 or any(_is_same_hand(belief, other.belief) for other in others):
            return False
        if not HAND_SIZE_RANGE[0] < views.agreeing[0].size < HAND_SIZE_RANGE[1]:
            return False
        # Between two cameras there is no majority, and the first hand stands.
        denied = len(views.denying) > len(views.agreeing) - bool(others)
        if denied or any(_is_ghost_of(belief, other.belief) for other in others):
            self.outvoted += [detection.camera for detection in views.agreeing]
            return False
        instant, roi = self.search.instant, self.search.options.roi
        if roi is None or instant.first not in instant.views:
            return True
        view = instant.views[instant.first]
        return in_roi(view, view.camera.to_world.inverse().apply(centroid(state.joints)), roi)


def _is_same_hand(belief: Belief, hand: Belief) -> bool:
    gap = _gap(belief.state.joints, centroid(hand.state.joints))
    half_hidden = any(each.views.agreeing[0].proposal.edit for each in (belief, hand))
    least = HELD_M if half_hidden else SAME_HAND_M
    if not least < gap < APART_M:
        return gap <= least
    pairs = product(belief.views.agreeing, hand.views.agreeing)
    return next(
        (shared_readings(one, other) > SHARED_READINGS for one, other in pairs if one.camera == other.camera), True
    )


def _is_ghost_of(belief: Belief, hand: Belief) -> bool:
    """A camera that was turned sees no hand where the others do, and its double beside that place."""
    alike = np.abs(belief.state.pose.angles - hand.state.pose.angles).mean() < SAME_POSTURE_RAD
    only_by_the_blind = all(detection.camera in hand.views.blind for detection in belief.views.agreeing)
    outnumbered = len(belief.views.agreeing) <= len(hand.views.agreeing)
    return bool(belief.state.left == hand.state.left and alike and only_by_the_blind and outnumbered)


def _gap(joints: Array, place: Array) -> float:
    return dist(centroid(joints).tolist(), place.tolist())

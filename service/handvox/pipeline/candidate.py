"""One hand that may be there: every detection of it, over views and mirrorings, and how they score.

The networks' logits are too sure of themselves and overlap, so each score is a weighted sum of features.
`scripts/refit_score.py` fits the weights by logistic regression on synthetic scenes.
"""

import json
from dataclasses import dataclass, field
from math import log
from pathlib import Path

import numpy as np

from handvox.arrays import Array
from handvox.pipeline.detection import Detection, Orientation
from handvox.pipeline.locate import Peak
from handvox.pipeline.state import HandState

WEIGHTS_FILE = Path(__file__).with_name("score_weights.json")
WEIGHTS: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_bytes())
Features = dict[str, float]

EVEN_HEAT = 0.55  # at this heat, half of the locator's peaks are hands
KNOWN_HAND_LOGIT = 1.5  # of a place where a track or another view has a hand
NEUTRAL_SIDE_LOGIT = 1.0  # the network's, for a hand that could be either: most that it learnt from were right ones
SURE_OF_SIDE = 2.3
HOPELESS = -2.5  # a hand logit at which nothing more is tried
HALF_HIDDEN_DOUBT = 1.5  # a logit: beside a hand that is left out, the thing that it holds can look like half a hand
DEPARTURE_COST = 0.25  # a detection's distance from its track counts as this much uncertainty


def weighted(kind: str, features: Features) -> float:
    return sum(WEIGHTS[kind][name] * value for name, value in features.items())


@dataclass(eq=False)
class Candidate:
    peak: Peak | None = None  # where the locator or the caller put it
    past: HandState | None = None  # the track that it continues
    expected: Array | None = None  # (21, 3): where that track puts its joints now
    prior_right_logit: float = 0.0  # from the caller
    penalty: float = 0.0  # a logit, for the hands that are there already
    detections: list[Detection] = field(default_factory=list)  # the best first
    departures: dict[Detection, float] = field(default_factory=dict)  # mean metres from the `expected` joints
    misfit_ratio: float = 1.0  # the fit's energy as a left hand over that as a right one, if both were fitted

    def add(self, detection: Detection) -> None:
        gaps = 0.0 if self.expected is None else np.linalg.norm(detection.joints - self.expected, axis=1).mean()
        self.departures[detection] = float(gaps)
        self.detections.append(detection)
        self.detections.sort(key=lambda each: each.mean_uncertainty + DEPARTURE_COST * self.departures[each])

    def best_per_view(self, left: bool) -> list[Detection]:
        """The best view's first."""
        best: dict[str, Detection] = {}
        for detection in self.detections:
            if detection.left == left:
                best.setdefault(detection.camera, detection)
        return list(best.values())

    def best(self, left: bool | None = None) -> Detection | None:
        return next((each for each in self.detections if left in (None, each.left)), None)

    def place_features(self, orientation: Orientation) -> Features:
        heat = self.peak.heat - EVEN_HEAT if self.peak else 0.0
        return {"heat": heat, "orient": orientation.hand_logit}

    def hand_features(self, detection: Detection) -> Features:
        features = {"network": detection.hand_logit, "uncertainty": detection.mean_uncertainty, "bias": 1.0}
        orientation = detection.proposal.orientation
        return features | self.place_features(orientation) if orientation else features

    def hand_logit_of(self, detection: Detection) -> float:
        known = 0.0 if detection.proposal.orientation else self._known_logit
        doubt = HALF_HIDDEN_DOUBT if detection.proposal.edit else 0.0
        return known - doubt + weighted("hand", self.hand_features(detection))

    @property
    def _known_logit(self) -> float:
        return min(self.past.hand_logit, KNOWN_HAND_LOGIT) if self.past else 0.0

    def hand_logit(self, left: bool | None = None) -> float:
        """By the view that is surest of it."""
        detections = self.detections if left is None else self.best_per_view(left)
        return max(map(self.hand_logit_of, detections), default=-np.inf)

    @property
    def hopeless(self) -> bool:
        return self.hand_logit() <= HOPELESS

    def side_features(self) -> Features:
        """Each is positive for a right hand. A view that doesn't show the hand has no say."""
        lefts, rights = ({each.camera: each for each in self.best_per_view(left)} for left in (True, False))
        showing = {each.camera for each in self.detections if self.hand_logit_of(each) > HOPELESS}
        orientation = next(filter(None, (each.proposal.orientation for each in self.detections)), None)
        for_right, for_left = (
            sum(side[camera].side_logit - NEUTRAL_SIDE_LOGIT for camera in side.keys() & showing)
            for side in (rights, lefts)
        )
        both = lefts.keys() & rights.keys() & showing
        return {
            "orient": orientation.right_logit if orientation else 0.0,
            "network": for_right - for_left,
            "uncertainty_ratio": sum(log(lefts[c].mean_uncertainty / rights[c].mean_uncertainty) for c in both),
            "misfit_ratio": log(self.misfit_ratio),
        }

    @property
    def right_logit(self) -> float:
        """By this instant alone."""
        return self.prior_right_logit + weighted("side", self.side_features())

    def side_logit(self, left: bool) -> float:
        return -self.right_logit if left else self.right_logit

    @property
    def likelier_left(self) -> bool:
        """The likelier of the sides that have been tried."""
        tried = {detection.left for detection in self.detections}
        return tried.pop() if len(tried) == 1 else self.right_logit < 0

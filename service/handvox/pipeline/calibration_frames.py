"""Which of a person's frames can measure their hand, and why each other one can't."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from statistics import median_low
from typing import Any, NamedTuple

import numpy as np

from handvox.errors import InputError, TooLargeError
from handvox.frame import Frame
from handvox.hand.evidence import Evidence
from handvox.limits import MAX_CALIBRATION_FRAMES
from handvox.options import Options
from handvox.pipeline.belief import Belief
from handvox.pipeline.diagnosis import NO_HAND
from handvox.pipeline.estimate import Estimator
from handvox.pipeline.instant import Instant
from handvox.pipeline.notices import Notices
from handvox.pipeline.observe import evidence_of
from handvox.pipeline.state import HandState
from handvox.pipeline.stopwatch import Stopwatch
from handvox.skeleton import WRIST, hand_size

POINTS = 600
FINGERTIPS = slice(4, None, 4)
MAX_FITTING_UNCERTAINTY_M = 0.02
MAX_MEASURING_UNCERTAINTY_M = 0.0085
MIN_WRIST_SEEN = 0.5
MIN_TIPS_SEEN = 0.45  # on average; a time-of-flight camera loses up to half of a child's, even on an open hand
HIDDEN_TIPS_WEIGHT = 0.5  # by how much a hand's uncertainty grows when all its fingertips are hidden
SAME_HAND_RATIO = 1.15  # of a frame's hand size to the median
ENOUGH_FRAMES = 5
MIN_USABLE_SHARE = 0.2  # of the frames that show the hand, where fewer than enough are left: those few may be flukes

UNCLEAR = "the hand is too hidden, too near other things or too far away to measure"
ADVICE = "Hold the bare hand up, open and clear of everything, 0.4 to 0.7 m from the camera, and turn it slowly."

# Gives the reason why a frame's hand is of no use, or None.
Objection = Callable[[HandState], str | None]


class UsableFrames(NamedTuple):
    side: str
    evidence: list[Evidence]
    states: list[HandState]
    hints: list[str]


@dataclass
class _Examined:
    name: str
    hands: list[Belief] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    reason: str | None = None  # why it is left out


def cannot_be_fitted(state: HandState) -> str | None:
    return UNCLEAR if state.uncertainty.mean() > MAX_FITTING_UNCERTAINTY_M else None


def cannot_measure(state: HandState) -> str | None:
    """A length is measured only where both of its ends were seen. Elsewhere the fit gives an average hand's."""
    tips_seen = state.visible[FINGERTIPS].mean()
    if tips_seen < MIN_TIPS_SEEN:
        return "most fingertips are hidden, or can't be told from what they touch"
    if state.visible[WRIST] < MIN_WRIST_SEEN:
        return "the wrist is hidden or out of view"
    uncertainty = state.uncertainty.mean() * (1 + HIDDEN_TIPS_WEIGHT * (1 - tips_seen))
    return UNCLEAR if uncertainty > MAX_MEASURING_UNCERTAINTY_M else None


def usable_frames(
    estimator: Estimator,
    frames: Iterable[Any],
    read: Callable[[Any], Instant],
    options: Options,
    objection: Objection,
    most: int,
) -> UsableFrames:
    """At `most` so many frames, evenly spaced, of the side that most frames show."""
    examined = _examine(estimator, frames, read, replace(options, outputs="joints"))
    left = sum(1 if frame.hands[0].state.left else -1 for frame in examined if frame.hands) > 0
    side = "left" if left else "right"
    for frame in examined:
        frame.reason = frame.reason or _keep_the_one_hand(frame, left, side)
    showing = [frame for frame in examined if not frame.reason]
    for frame in showing:
        frame.reason = objection(frame.hands[0].state)
    _leave_out_other_hands([frame for frame in showing if not frame.reason])

    usable = []
    for frame in (frame for frame in showing if not frame.reason):
        evidence = evidence_of(frame.hands[0].views.agreeing, with_cloud=True, points=POINTS)
        if evidence.has_cloud:
            usable.append((evidence, frame.hands[0].state))
        else:
            frame.reason = UNCLEAR
    if not usable or len(usable) < min(ENOUGH_FRAMES, MIN_USABLE_SHARE * len(showing)):
        raise _refusal(showing or examined, len(usable), advise=bool(showing))

    hints = list(dict.fromkeys(hint for frame in showing for hint in frame.hints))
    hints += [f"Frame {frame.name} was left out: {frame.reason}." for frame in examined if frame.reason]
    chosen = [usable[index] for index in np.unique(np.linspace(0, len(usable) - 1, most).round().astype(int))]
    return UsableFrames(side, [evidence for evidence, _ in chosen], [state for _, state in chosen], hints)


def _examine(
    estimator: Estimator, frames: Iterable[Any], read: Callable[[Any], Instant], options: Options
) -> list[_Examined]:
    examined = []
    for number, depth in enumerate(frames, 1):
        if number > MAX_CALIBRATION_FRAMES:
            raise TooLargeError(f"depth: more than {MAX_CALIBRATION_FRAMES} frames. Fifteen varied ones are enough.")
        frame = _Examined(depth.name if isinstance(depth, Frame) and depth.name else str(number))
        examined.append(frame)
        try:
            instant = read(depth)
        except InputError as error:
            frame.reason = str(error).rstrip(".")
            continue
        selection = estimator.find(instant, options, Stopwatch())
        diagnosis = Notices(estimator.hands_in, options, is_stream=False).about(instant, selection)
        frame.hints = diagnosis.hints
        frame.hands = [] if diagnosis.misread else [found.belief for found in selection.wanted()]
        if not frame.hands:
            causes = (hint.rstrip(".") for hint in diagnosis.hints if not hint.endswith(NO_HAND))
            frame.reason = ". ".join(["it shows no hand", *causes])
    return examined


def _keep_the_one_hand(frame: _Examined, left: bool, side: str) -> str | None:
    frame.hands = [hand for hand in frame.hands if hand.state.left == left]
    if len(frame.hands) == 1:
        return None
    return f"it shows {len(frame.hands)} {side} hands" if frame.hands else f"it shows no {side} hand"


def _leave_out_other_hands(frames: list[_Examined]) -> None:
    sizes = [hand_size(frame.hands[0].state.joints) for frame in frames]
    usual = median_low(sizes or [1])
    for frame, size in zip(frames, sizes, strict=True):
        if not 1 / SAME_HAND_RATIO < size / usual < SAME_HAND_RATIO:
            frame.reason = f"its hand is much {'larger' if size > usual else 'smaller'} than in the other frames"


def _refusal(frames: list[_Examined], usable: int, advise: bool) -> InputError:
    if not frames:
        return InputError("depth: no frame can be used. Give at least one.")
    verdict = f"only {usable} of {len(frames)} frames can be used" if usable else "no frame can be used"
    commonest = Counter(frame.reason for frame in frames if frame.reason).most_common(2)
    reasons = " ".join(f"In {count} of {len(frames)}, {reason}." for reason, count in commonest)
    return InputError(f"depth: {verdict}. {reasons} {ADVICE if advise else ''}".rstrip())

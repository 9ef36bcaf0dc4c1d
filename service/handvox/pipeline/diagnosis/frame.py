"""One frame's diagnosis: its hints, and whether its hands came of misreading it."""

from collections.abc import Sequence
from dataclasses import dataclass

from handvox.options import Options
from handvox.pipeline.diagnosis.misfit import SeenHand, misfit
from handvox.pipeline.diagnosis.rereadings import Span, oddness_of, possible_scales, scale_named
from handvox.pipeline.diagnosis.settings import calibration_hints, frame_hints
from handvox.pipeline.diagnosis.trial import FindHands, better_reading, suspects
from handvox.pipeline.diagnosis.values import lost_distances, telltale_encoding
from handvox.pipeline.view import View

CLEAR_HAND = 0.6  # a misfit under this leaves no room for a clearly better one
DOUBTED = 1.2  # nine in ten true hands have less
INVENTED = 4.5  # true hands don't reach this, even with their scene's oddness added
FARTHEST_HAND_M = 1.5
PLAUSIBLE_NEAREST_M = (0.1, 4.0)  # in a room, with or without a hand

NO_HAND = "No hand was found. Hands are found best from 0.2 to 1.5 m, with most of the hand in view."
CHECK_THE_VALUES = "check depth_scale, and that the frame holds distances and was not negated"
POOR_FIT = (
    "The hand fits its readings poorly, and may be something else. If a hand is there in plain view, check "
    "depth_scale and the intrinsics, and that the frame holds distances."
)


@dataclass(frozen=True)
class Diagnosis:
    hints: list[str]
    misread: bool = False  # another reading of the frame is clearly the true one, so its hands are invented


@dataclass(frozen=True)
class Inquiry:
    """What a diagnosis has to go on."""

    view: View
    options: Options
    hands: Sequence[SeenHand]
    find_hands: FindHands  # searches another view, with no calibration. It is called only if the frame looks misread
    glimpsed: bool = False  # the locator saw something much like a hand


def diagnose(inquiry: Inquiry) -> Diagnosis:
    view, options = inquiry.view, inquiry.options
    hints = frame_hints(view, options) + calibration_hints(options, [hand.network_size for hand in inquiry.hands])
    given_misfit = best_misfit(view, inquiry.hands)
    if reason := misreading(inquiry, given_misfit):
        return Diagnosis([reason, *hints], misread=True)
    return Diagnosis(doubts(view, given_misfit) + hints)


def best_misfit(view: View, hands: Sequence[SeenHand]) -> float | None:
    """One clear hand shows that the frame is read rightly."""
    best = None
    for hand in hands:
        best = misfit(view, hand) if best is None else min(best, misfit(view, hand))
        if best < CLEAR_HAND:
            break
    return best


def misreading(inquiry: Inquiry, given_misfit: float | None) -> str | None:
    """The hint that names the frame's true reading, if that is clearly not the given one."""
    view = inquiry.view
    if (given_misfit is not None and given_misfit < CLEAR_HAND) or not len(view.readings):
        return None
    suspected = suspects(view, Span.of(view), given_misfit, inquiry.glimpsed)
    if not suspected or lost_distances(view):
        return None
    return better_reading(suspected, given_misfit, inquiry.find_hands)


def doubts(view: View, given_misfit: float | None) -> list[str]:
    """What can be said without a search: why there is no hand, or that the best one is hard to believe."""
    doubted = given_misfit is not None and given_misfit > DOUBTED
    if encoding := telltale_encoding(view, doubted):
        return [encoding] if given_misfit is not None else [f"No hand was found. {encoding}"]
    if given_misfit is None:
        return [lost_distances(view) or _why_no_hand(view)]
    if doubted and len(view.readings) and given_misfit + oddness_of(Span.of(view).nearest, view.scale) > INVENTED:
        return [lost_distances(view) or POOR_FIT]
    return []


def _why_no_hand(view: View) -> str:
    span = Span.of(view)
    nearest_m = span.nearest * view.scale
    if not PLAUSIBLE_NEAREST_M[0] < nearest_m < PLAUSIBLE_NEAREST_M[1]:
        scales = " or ".join(map(scale_named, possible_scales(span)))
        remedy = f"depth_scale {scales} would fit" if scales else CHECK_THE_VALUES
        seen = f"With depth_scale {view.scale:g}, the nearest thing is about {_roughly(nearest_m)} m away"
        return f"{NO_HAND} {seen}. If that is wrong, {remedy}."
    if nearest_m > FARTHEST_HAND_M:
        return f"{NO_HAND} Everything in the frame is too far away, over {FARTHEST_HAND_M:g} m: bring the hand closer."
    return NO_HAND


def _roughly(metres: float) -> str:
    """To one digit, so that a stream's frames share a hint."""
    return f"{float(f'{metres:.1g}'):g}"

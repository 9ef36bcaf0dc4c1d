"""Searching a frame's other readings for a hand that fits far better than the one it was given."""

import math
from collections.abc import Callable
from statistics import median

from handvox.pipeline.diagnosis.misfit import SeenHand, misfit
from handvox.pipeline.diagnosis.rereadings import KNOWN_SCALES, Rereading, Span, ratio, rereadings, scale_named
from handvox.pipeline.view import View
from handvox.skeleton import hand_size

FindHands = Callable[[View], list[SeenHand]]

# All in units of misfit.
WORTH_A_SEARCH = 2.3  # of the misfit as given plus a rereading's favour
NO_HAND_DOUBT = 1.5  # what a frame without a hand counts as, so that only a favoured rereading is searched
GLIMPSE_DOUBT = 3.0  # and one in which the locator saw a hand that the other networks refused
CONVINCING = 2.2  # the most that a rereading's hand may have
CONVINCING_AT_ANY_SCALE = 1.3  # where it is free to choose the size that fits
CLEARLY_BETTER = 1.2  # by how much it must beat the hand as given
FAVOUR_WEIGHT = 0.5  # the share of its favour that counts toward that
MAX_SEARCHES = 6
RESIZED_SIZES = (0.9, 1.1)  # where a rereading leaves the scale open, a hand outside these is tried again at size 1
NUDGES = (0.97, 1.03)  # factors on the scale, which change every input of the networks but hardly the hand's size
MIN_RELIEF = 1.003  # a frame whose farthest reading is less than this times its nearest is a bare wall


def suspects(view: View, span: Span, given_misfit: float | None, glimpsed: bool) -> list[Rereading]:
    """The rereadings that are worth a search. `given_misfit` is that of the frame's best hand, or None without one."""
    if span.top < MIN_RELIEF * span.nearest:
        return []
    without_hand = GLIMPSE_DOUBT if glimpsed else NO_HAND_DOUBT
    doubt = without_hand if given_misfit is None else given_misfit
    return [one for one in rereadings(view, span) if doubt + one.favour > WORTH_A_SEARCH][:MAX_SEARCHES]


def better_reading(suspected: list[Rereading], given_misfit: float | None, find_hands: FindHands) -> str | None:
    """The hint that names the true reading, if one of these clearly is."""
    better: list[tuple[float, Rereading]] = []
    for rereading in suspected:
        if better and not _rivals(rereading, better[0][1]):
            continue
        bar = CONVINCING_AT_ANY_SCALE if rereading.free_scale else CONVINCING
        if given_misfit is not None:
            bar = min(bar, given_misfit - CLEARLY_BETTER + FAVOUR_WEIGHT * rereading.favour)
        if bar > 0 and (found := _usual_misfit(rereading, find_hands, bar)) < bar:
            better.append((found, rereading))
    if not better:
        return None
    best, *rest = (rereading for _, rereading in sorted(better, key=lambda pair: pair[0]))
    others = " or ".join(scale_named(one.depth_scale) for one in rest if one.depth_scale)
    return f"{best.hint} Less likely is depth_scale {others}." if others else best.hint


def _rivals(one: Rereading, found: Rereading) -> bool:
    """Whether `one` may show the same hand better, as a scale close to the found one may, or another encoding."""
    if one.depth_scale and found.depth_scale:
        return one.depth_scale in KNOWN_SCALES and ratio(one.depth_scale, found.depth_scale) <= 2
    return one.free_scale and found.free_scale


def _usual_misfit(rereading: Rereading, find_hands: FindHands, bar: float) -> float:
    """Of the hand that a rereading shows, or infinity without one.

    On a hard frame, the slightest change of the input can halve or double a misfit. So this is the median of three,
    unless the first is too far over the `bar` for that to matter.
    """
    view = rereading.view()
    hands = find_hands(view)
    if hands and rereading.free_scale and not RESIZED_SIZES[0] < hand_size(hands[0].joints) < RESIZED_SIZES[1]:
        view = view.at_scale(view.scale / hand_size(hands[0].joints))
        hands = find_hands(view)
    first = misfit(view, hands[0]) if hands else math.inf
    if first > 2 * bar:
        return first
    nudged = [view.at_scale(nudge * view.scale) for nudge in NUDGES]
    return median([first, *(_misfit_in(other, find_hands) for other in nudged)])


def _misfit_in(view: View, find_hands: FindHands) -> float:
    hands = find_hands(view)
    return misfit(view, hands[0]) if hands else math.inf

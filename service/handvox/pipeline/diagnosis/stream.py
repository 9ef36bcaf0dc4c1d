"""One camera's diagnosis through a stream, which remembers what earlier frames have settled."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from handvox.options import Options
from handvox.pipeline.diagnosis.frame import CLEAR_HAND, Diagnosis, Inquiry, best_misfit, doubts, misreading
from handvox.pipeline.diagnosis.misfit import SeenHand
from handvox.pipeline.diagnosis.settings import calibration_hints, frame_hints
from handvox.pipeline.view import View

CLEAR_FRAMES = 3  # with a clear hand, after which the stream is known to be read rightly
FIRST_PAUSE = 4  # frames between searches of other readings, which doubles with each search
LONGEST_PAUSE = 128
SIZES_KEPT = 30
STEADY_OTHER_HAND_RATIO = 1.15  # for the median of that many sizes


class StreamDiagnosis:
    def __init__(self) -> None:
        self._first: tuple[tuple[int, ...], tuple[float, ...]] | None = None  # a frame's shape and intrinsics
        self._setup: tuple[object, ...] = ()
        self._sizes: deque[float] = deque(maxlen=SIZES_KEPT)
        self._forget()

    def _forget(self) -> None:
        self._clear_frames = 0
        self._reason: str | None = None
        self._pause = FIRST_PAUSE
        self._frames_to_search = 0

    def diagnose(self, inquiry: Inquiry) -> Diagnosis:
        """As the function `diagnose`, for the stream's next frame."""
        view, options, hands = inquiry.view, inquiry.options, inquiry.hands
        hints = self._size_hints(view) + frame_hints(view, options) + self._calibration_hints(options, hands)
        setup = (view.depth.shape, view.camera.fx, view.scale)
        if setup != self._setup:
            self._setup = setup
            self._forget()
        if self._clear_frames >= CLEAR_FRAMES:
            return Diagnosis(doubts(view, 0.0 if hands else None) + hints)

        given_misfit = best_misfit(view, hands)
        if given_misfit is not None and given_misfit < CLEAR_HAND:
            self._clear_frames += 1
            self._reason = None
        elif self._frames_to_search > 0:
            self._frames_to_search -= 1
        else:
            self._search(inquiry, given_misfit)
        if self._reason:
            return Diagnosis([self._reason, *hints], misread=True)
        return Diagnosis(doubts(view, given_misfit) + hints)

    def _search(self, inquiry: Inquiry, given_misfit: float | None) -> None:
        def rationed(other: View) -> list[SeenHand]:
            self._frames_to_search = self._pause
            return inquiry.find_hands(other)

        self._reason = misreading(replace(inquiry, find_hands=rationed), given_misfit)
        if self._frames_to_search:
            self._pause = min(2 * self._pause, LONGEST_PAUSE)

    def _size_hints(self, view: View) -> list[str]:
        """Frames of two sizes can't both fit the same intrinsics."""
        shape, camera = view.depth.shape, view.camera
        intrinsics = camera.fx, camera.fy, camera.cx, camera.cy
        if self._first is None or self._first[1] != intrinsics:
            self._first = shape, intrinsics
        first = self._first[0]
        if shape == first:
            return []
        return [
            f"The frame's size changed from {first[1]}×{first[0]} to {shape[1]}×{shape[0]} within the stream, and its "
            "intrinsics did not, so the metres are wrong at one of the sizes. Give each size its own intrinsics."
        ]

    def _calibration_hints(self, options: Options, hands: Sequence[SeenHand]) -> list[str]:
        if options.calibration is None or not hands:
            return []
        self._sizes.extend(hand.network_size for hand in hands)
        if len(self._sizes) < SIZES_KEPT:
            return calibration_hints(options, [median(self._sizes)])
        return calibration_hints(options, [median(self._sizes)], STEADY_OTHER_HAND_RATIO)

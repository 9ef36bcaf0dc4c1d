"""The hints for one instant: each camera's diagnosis, the hands that `side` left out, and cameras that disagree."""

from collections import Counter, defaultdict
from collections.abc import Callable

from handvox.options import Options
from handvox.pipeline.diagnosis import Diagnosis, Inquiry, SeenHand, StreamDiagnosis, diagnose, frame_hints
from handvox.pipeline.diagnosis.frame import POOR_FIT
from handvox.pipeline.instant import Instant
from handvox.pipeline.report import seen_hand
from handvox.pipeline.selection import Selection
from handvox.pipeline.view import View

DISSENT_MEMORY = 0.8  # per frame
STEADY_DISSENT = 0.5  # the recent share of frames in which a camera must disagree before it is named


class Notices:
    """For one stream, or one lone frame. `find_hands` searches another reading of a view."""

    def __init__(self, find_hands: Callable[[View], list[SeenHand]], options: Options, is_stream: bool) -> None:
        self._find_hands = find_hands
        self._options = options
        self._is_stream = is_stream
        self._diagnoses: dict[str, StreamDiagnosis] = defaultdict(StreamDiagnosis)
        self._dissent: dict[str, float] = defaultdict(float)

    def about(self, instant: Instant, selection: Selection) -> Diagnosis:
        by_camera, misread = {}, []
        confirmed = any(len(found.belief.views.agreeing) > 1 for found in selection.hands)  # by another camera
        for camera, view in instant.views.items():
            hands = _hands_seen_by(camera, selection)
            if selection.hands and not hands:
                found = Diagnosis(frame_hints(view, instant.options[camera]), misread=False)
            else:
                check = self._diagnoses[camera].diagnose if self._is_stream else diagnose
                found = check(Inquiry(view, instant.options[camera], hands, self._find_hands, selection.glimpsed))
                misread.append(found.misread)
            by_camera[camera] = [hint for hint in found.hints if not (confirmed and hint == POOR_FIT)]
        hints = _named(by_camera, of_all=len(instant.cameras))
        return Diagnosis(hints + self._other_side(selection) + self._dissenters(instant, selection), all(misread))

    def _other_side(self, selection: Selection) -> list[str]:
        if all(map(selection.is_wanted, selection.hands)):
            return []
        side = self._options.side
        other = "left" if side == "right" else "right"
        mirror = "" if selection.wanted() else " If the frame is a mirror image, set `mirrored`."
        return [f"A {other} hand was left out, because `side` is {side}.{mirror}"]

    def _dissenters(self, instant: Instant, selection: Selection) -> list[str]:
        views = [found.belief.views for found in selection.hands]
        agreeing = {detection.camera for each in views for detection in each.agreeing}
        dissenting = {
            *selection.outvoted,
            *(camera for each in views for camera in (*each.dissenting, *each.denying)),
        } - agreeing
        memory = DISSENT_MEMORY if self._is_stream else 0.0
        for camera in agreeing | dissenting:
            self._dissent[camera] = memory * self._dissent[camera] + (1 - memory) * (camera in dissenting)
        named = [camera for camera in instant.cameras if self._dissent[camera] > STEADY_DISSENT]
        if named and len(instant.cameras) == 2:
            first, second = instant.cameras
            return [
                f"Cameras {first} and {second} disagree on where the hand is, so only one is used. "
                "If either was moved, run calibrate-rig again."
            ]
        return [
            f"Camera {camera} disagrees with the others on where the hand is, and is left out. "
            "If it was moved, run calibrate-rig again."
            for camera in named
        ]


def _named(by_camera: dict[str, list[str]], of_all: int) -> list[str]:
    """Each hint with its camera's name, or once and without, if all cameras have it."""
    if not any(by_camera.values()):
        return []
    counts = Counter(hint for hints in by_camera.values() for hint in hints)
    each = ((camera, hint) for camera, hints in by_camera.items() for hint in hints)
    return list(dict.fromkeys(hint if counts[hint] >= of_all else f"Camera {camera}: {hint}" for camera, hint in each))


def _hands_seen_by(camera: str, selection: Selection) -> list[SeenHand]:
    beliefs = (found.belief for found in selection.hands)
    return [seen_hand(state, each) for state, views in beliefs for each in views.agreeing if each.camera == camera]

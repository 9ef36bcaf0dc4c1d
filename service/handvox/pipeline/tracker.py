"""A stream of instants, each of which starts from the hands of the last."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from types import ModuleType
from typing import Any, Self

from handvox.errors import InputError
from handvox.frame import Frame
from handvox.hand.model import HandModel
from handvox.options import Options
from handvox.pipeline.belief import Belief
from handvox.pipeline.diagnosis import StreamClock
from handvox.pipeline.estimate import Estimator
from handvox.pipeline.instant import Instant
from handvox.pipeline.lookout import Lookout
from handvox.pipeline.notices import Notices
from handvox.pipeline.refine import Sighting, Step, Take
from handvox.pipeline.report import report, stages_of
from handvox.pipeline.selection import Found, Selection
from handvox.pipeline.stopwatch import Stopwatch
from handvox.pipeline.track import Track
from handvox.pipeline.visibility import Patch, mask_of, patch_of
from handvox.results import Hand, Result
from handvox.timestamps import checked_timestamp

KEEP_LOST_S = 1.0
Shown = tuple[Track, Belief]


class Tracker:
    """Holds one stream's state, so it serves one caller at a time."""

    def __init__(self, estimator: Estimator, options: Options, xp: ModuleType, is_stream: bool = True) -> None:
        self._estimator = estimator.personal(options.calibration)
        self._options = options
        self._xp = xp
        self._notices = Notices(estimator.hands_in, options, is_stream)
        self._take = Take(self._estimator, options) if options.refine and is_stream else None
        self._clock = StreamClock()
        self._followed: list[Track] = []
        self._lost: list[Track] = []
        self._numbers = count()
        self._lookout = Lookout()
        self._time_s = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._followed, self._lost = [], []

    def step(self, depth: Any, timestamp_us: int | None = None, pose: Any = None) -> Result:
        """A bad frame gives a result with `error` set, and leaves the tracks as they were.

        A `Frame` brings its own time. `pose` is that of a camera that moves, or of a whole rig, at this instant.
        """
        frame = depth if isinstance(depth, Frame) else Frame(depth)
        timestamp_us = checked_timestamp(frame.timestamp_us if timestamp_us is None else timestamp_us)
        stopwatch = Stopwatch()
        try:
            instant = Instant.read_placed(frame, self._options, self._xp, pose)
        except InputError as error:
            result = Result([], None, timestamp_us=timestamp_us, error=str(error), name=frame.name)
            if self._take:
                self._take.add(Step(result, None), {})
            return result
        self._time_s += self._clock.advance(timestamp_us)
        return self._advance(instant, timestamp_us, stopwatch)

    def estimate(self, depth: Any) -> Result:
        """The only frame that this tracker gets."""
        stopwatch = Stopwatch()
        result = self._advance(Instant.read_placed(depth, self._options, self._xp), None, stopwatch)
        return replace(result, hands=[replace(hand, track_id=None) for hand in result.hands])

    def refined(self) -> Iterator[Result]:
        """The final results of all steps so far. Those that `step` gave were provisional."""
        if self._take is None:
            raise InputError("refine: this tracker kept nothing to refine. Make it with refine=True.")
        return self._take.refined()

    def _advance(self, instant: Instant, timestamp_us: int | None, stopwatch: Stopwatch) -> Result:
        stopwatch.lap("decode")
        # No track changes until the networks have answered, so a stream outlives its engine's outage.
        lost = [track for track in self._lost if self._time_s - track.state.time_s < KEEP_LOST_S]
        joints = [track.state.joints for track in self._followed]
        due = self._lookout.cameras_due(instant, joints, awaiting=bool(lost))
        selection = self._estimator.find(
            instant,
            self._options,
            stopwatch,
            self._time_s,
            followed=[track.state for track in self._followed],
            lost=[track.state for track in lost],
            cameras_due=due,
        )
        diagnosis = self._notices.about(instant, selection)
        stopwatch.lap("diagnose")
        shown = [] if diagnosis.misread else self._update_tracks(selection, lost)
        bare = Result(
            [],
            instant.cameras[instant.first],
            diagnosis.hints + self._clock.hints,
            timestamp_us=timestamp_us,
            name=instant.name,
            cameras=instant.cameras if instant.is_rig else None,
        )
        return self._completed(bare, instant, shown, stopwatch)

    def _update_tracks(self, selection: Selection, lost: list[Track]) -> list[Shown]:
        """Gives the tracks to report. One of an unwanted side is followed too, or it would be found in every frame."""
        wanted = selection.wanted()
        unseen = {track.state: track for track in (*self._followed, *lost)}

        def track_of(found: Found) -> Track:
            state = found.belief.state
            if found.past and unseen[found.past].goes_on_as(state):
                track = unseen.pop(found.past)
                track.see(state)
                return track
            return Track(next(self._numbers), state)

        shown = [(track_of(found), found.belief) for found in wanted]
        others = [track_of(found) for found in selection.hands if not selection.is_wanted(found)]
        self._followed = sorted([*(track for track, _ in shown), *others], key=lambda track: -track.state.frames)
        self._lost = list(unseen.values())
        return shown

    def _completed(self, bare: Result, instant: Instant, shown: list[Shown], stopwatch: Stopwatch) -> Result:
        hands = self._hands(instant, shown, stopwatch)
        first = instant.views.get(instant.first) if self._options.mask else None
        mask_shape = first.host_depth.shape if first else None
        patches = [_patch(self._estimator.model, instant, belief) if first else None for _, belief in shown]
        mask = mask_of(mask_shape, patches) if mask_shape else None
        stopwatch.lap("report")
        bare = replace(bare, timings_ms=stopwatch.timings_ms())
        if self._take:
            sightings = {
                track.number: Sighting(state, [detection.packed() for detection in views.agreeing], patch)
                for (track, (state, views)), patch in zip(shown, patches, strict=True)
            }
            self._take.add(Step(bare, self._time_s, instant.pixels, mask_shape), sightings)
        return replace(bare, hands=hands, mask=mask)

    def _hands(self, instant: Instant, shown: list[Shown], stopwatch: Stopwatch) -> list[Hand]:
        model, options = self._estimator.model, self._options
        beliefs = [belief._replace(state=track.steadied(model)) if options.fit else belief for track, belief in shown]
        meshes = self._estimator.meshes(beliefs, options)
        if beliefs and options.outputs != "joints":
            stopwatch.lap("register")
        hands = []
        for (track, _), belief, vertices in zip(shown, beliefs, meshes, strict=True):
            hand = report(model, belief.state, vertices, instant.pixels, track.last_turn)
            track.last_turn = hand.wrist.rotation_xyzw.copy()
            stages = stages_of(belief.views.agreeing[0]) if options.outputs == "stages" else None
            hands.append(replace(hand, track_id=track.number, stages=stages))
        return hands


def _patch(model: HandModel, instant: Instant, belief: Belief) -> Patch | None:
    in_first = [detection for detection in belief.views.agreeing if detection.camera == instant.first]
    if not in_first:
        return None
    surface = belief.state.to_world.apply(model.posed(belief.state.pose)[1])
    return patch_of(instant.views[instant.first], in_first[0], surface)

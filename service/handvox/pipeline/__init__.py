"""The service without any protocol."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from handvox import __version__, limits, skeleton
from handvox.calibration import Calibration
from handvox.camera import Camera
from handvox.engines import embedded_engine
from handvox.engines.contract import Engine
from handvox.engines.device import array_library
from handvox.engines.store import find_networks
from handvox.formats import PRESETS, read_depth
from handvox.frame import Frame
from handvox.hand.evidence import Evidence
from handvox.hand.model import load_model
from handvox.hand.priors import ShapePrior
from handvox.options import Options
from handvox.pipeline.calibrate import MOST_FRAMES, calibrated
from handvox.pipeline.calibration_frames import Objection, UsableFrames, cannot_be_fitted, cannot_measure, usable_frames
from handvox.pipeline.estimate import Estimator
from handvox.pipeline.fit import FREE_SHAPES, SHAPE_STIFFNESS
from handvox.pipeline.instant import Instant
from handvox.pipeline.lookout import TURN_EVERY
from handvox.pipeline.tracker import Tracker
from handvox.results import Result
from handvox.rig import Rig
from handvox.timestamps import timestamps_at

SAMPLE = Path(__file__).parents[1] / "sample" / "frame.png"
SAMPLE_CAMERA = Camera(fx=600.0, fy=600.0, cx=319.5, cy=239.5, depth_scale=0.001)
WARM_UP_FRAMES = 2 * TURN_EVERY + 1  # until a stream compares two of its searches


class Pipeline:
    """Finds hands in this process. Threads may share one.

    `networks` is "compact", "paper" or a folder from `handvox train`, and `device` is "auto", "cpu" or "cuda". With
    `triton` as "HOST:PORT", that server runs the networks. `hand_model` is a file from `handvox learn-shape`.
    Each call of a network on the CPU takes `threads`. `engine` is "auto", "openvino" or "torch".
    With the `precision` "auto", OpenVINO convolves 8-bit integers on x86-64, and with "float32" it never does.
    Wherever a frame is asked for, it is a 2D array, a depth file as bytes or a path, or a `Frame`. With a rig as
    the camera, it is a mapping from the cameras' names to those.
    """

    def __init__(
        self,
        networks: str | Path = "compact",
        device: str = "auto",
        triton: str | None = None,
        hand_model: str | Path | None = None,
        threads: int = 1,
        engine: str = "auto",
        precision: str = "auto",
    ) -> None:
        self.hand_model = model = load_model(hand_model)
        found = find_networks(networks)
        self._size = found.size
        self.arrays = array_library(device, with_torch=triton is None)  # NumPy or CuPy
        self.device = "cpu" if self.arrays.__name__ == "numpy" else "cuda"
        self.engine: Engine
        if triton is None:
            found.check()
            self.engine = embedded_engine(found, engine, self.device, threads, precision)
        else:
            from handvox.engines.triton import TritonEngine

            self.engine = TritonEngine(triton, self._size, model.topology_id)
        prior = ShapePrior.population(min(FREE_SHAPES, len(model.bases)), SHAPE_STIFFNESS)
        self.estimator = Estimator(self.engine, model, model.mesh.adjacency.on(self.arrays), prior)

    def estimate(self, depth: Any, camera: Any = None, **options: Any) -> Result:
        """The hands in one frame."""
        return self.run(depth, Options.parse({"camera": camera, **options}))

    def tracker(self, camera: Any = None, **options: Any) -> Tracker:
        """For a camera's callback: call its `step` with each frame."""
        return self.tracker_for(Options.parse({"camera": camera, **options}))

    def track(self, frames: Iterable[Any], camera: Any = None, fps: float = 30, **options: Any) -> Iterator[Result]:
        """One result per frame, in order. A bad frame's has `error` set. With `refine`, they follow the last frame."""
        parsed = Options.parse({"camera": camera, **options})
        return _results(self.tracker_for(parsed), frames, timestamps_at(fps), parsed.refine)

    def calibrate(self, frames: Iterable[Any], camera: Any = None, **options: Any) -> Calibration:
        """One person's hand, from frames of it in varied postures."""
        return self.calibrate_with(frames, Options.parse({"camera": camera, **options}))

    def calibrate_rig(self, frames: Iterable[Any], cameras: Any = None, **options: Any) -> Rig:
        """The cameras with their poses, from frames of a hand that moves among them. The first becomes the world."""
        from handvox.pipeline.rig_calibration import calibrate_rig  # its part of SciPy is slow to load

        return calibrate_rig(self.estimator, frames, Options.parse({"camera": cameras, **options}), self.arrays)

    def run(self, depth: Any, options: Options) -> Result:
        """`estimate`, with options that are already parsed."""
        return Tracker(self.estimator, options, self.arrays, is_stream=False).estimate(depth)

    def tracker_for(self, options: Options) -> Tracker:
        return Tracker(self.estimator, options, self.arrays)

    def calibrate_with(self, frames: Iterable[Any], options: Options) -> Calibration:
        return calibrated(self.hand_model, self._usable(frames, options, cannot_measure))

    def evidence(self, frames: Iterable[Any], options: Options) -> tuple[str, list[Evidence], list[str]]:
        """One person's side, what their usable frames show, and why each other frame was left out."""
        usable = self._usable(frames, options, cannot_be_fitted)
        return usable.side, usable.evidence, usable.hints

    def _usable(self, frames: Iterable[Any], options: Options, objection: Objection) -> UsableFrames:
        options = replace(options, calibration=None)
        read = partial(Instant.read_placed, options=options, xp=self.arrays)
        return usable_frames(self.estimator, frames, read, options, objection, MOST_FRAMES)

    def warm_up(self) -> None:
        """Compile or load every kernel now, so that no caller waits for it."""
        depth = read_depth(SAMPLE)
        self.estimate(depth, SAMPLE_CAMERA)
        self.estimate(depth.astype("f4"), SAMPLE_CAMERA, outputs="joints")
        list(self.track([depth] * WARM_UP_FRAMES, SAMPLE_CAMERA))

    def describe_model(self) -> dict[str, Any]:
        model = self.hand_model
        return {
            "version": __version__,
            "topology": model.topology_id,
            "networks": self._size,
            "engine": self.engine.name,
            "device": self.device,
            "joint_names": list(skeleton.JOINT_NAMES),
            "joint_parents": list(skeleton.JOINT_PARENTS),
            "angle_names": list(skeleton.ANGLE_NAMES),
            "angle_limits": skeleton.ANGLE_LIMITS.tolist(),
            "faces": model.faces.tolist(),
            "sensors": {name: preset.describe() for name, preset in PRESETS.items()},
            "limits": {name.lower(): value for name, value in vars(limits).items() if name.startswith("MAX_")},
        }


def _results(tracker: Tracker, frames: Iterable[Any], times_us: Iterator[int], refine: bool) -> Iterator[Result]:
    for frame, time_us in zip(frames, times_us, strict=False):
        has_time = isinstance(frame, Frame) and frame.timestamp_us is not None
        result = tracker.step(frame, None if has_time else time_us)
        if not refine:
            yield result
    if refine:
        yield from tracker.refined()

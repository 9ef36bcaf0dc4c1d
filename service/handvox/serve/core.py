"""The service behind both protocols. Options can hold files, so they are parsed on a worker too."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np

from handvox.arrays import Array
from handvox.calibration import Calibration
from handvox.errors import UnavailableError
from handvox.exports import export_points
from handvox.frame import Frame
from handvox.options import Options
from handvox.pipeline import Pipeline
from handvox.pipeline.tracker import Tracker
from handvox.pipeline.view import View
from handvox.pose import PoseRows
from handvox.results import Result
from handvox.rig import Rig
from handvox.serve.admission import Admission
from handvox.serve.metrics import Metrics
from handvox.serve.readiness import Readiness
from handvox.serve.settings import Settings
from handvox.serve.workers import Workers


class Core:
    def __init__(self, pipeline: Pipeline, settings: Settings) -> None:
        self.pipeline = pipeline
        self.settings = settings
        self.metrics = Metrics()
        self.workers = Workers(settings.workers)
        self.admission = Admission(settings, self.metrics, self.workers)
        self.readiness = Readiness(pipeline, self.workers)
        self.metrics.ready.set_function(lambda: self.readiness.ready)
        self.description = pipeline.describe_model()

    def admit(self) -> None:
        """Refuse a request before any of it is read, if it would be refused afterwards."""
        self.readiness.check()
        self.admission.check_room()

    async def estimate[T](self, depth: Any, values: Mapping[str, Any], encode: Callable[[Result, Options], T]) -> T:
        def job() -> T:
            options = Options.parse(values)
            return encode(self.metrics.count(self.pipeline.run(depth, options)), options)

        self.admission.check_room()
        return await self.on_engine(job)

    async def points(self, depth: Any, values: Mapping[str, Any]) -> bytes:
        self.admission.check_room()
        return await self.admission.work(lambda: export_points(_world_points(depth, Options.parse(values))))

    async def calibrate(self, frames: Iterable[Any], values: Mapping[str, Any]) -> Calibration:
        self.admission.check_room()
        return await self.on_engine(lambda: self.pipeline.calibrate_with(frames, Options.parse(values)))

    async def calibrate_rig(self, frames: Iterable[Any], values: Mapping[str, Any]) -> Rig:
        def job() -> Rig:
            given = Options.parse(values).given()
            return self.pipeline.calibrate_rig(frames, given.pop("camera", None), **given)

        self.admission.check_room()
        return await self.on_engine(job)

    async def options(self, values: Mapping[str, Any]) -> Options:
        return await self.admission.work(lambda: Options.parse(values))

    async def tracker_for(self, options: Options) -> Tracker:
        return await self.admission.work(lambda: self.pipeline.tracker_for(options))

    async def step[T](
        self, tracker: Tracker, frame: Frame, timestamp_us: int, pose: PoseRows | None, encode: Callable[[Result], T]
    ) -> T:
        """A stream has one frame in the queue at most, so its frames wait there and are never refused."""
        return await self.on_engine(lambda: encode(self.metrics.count(tracker.step(frame, timestamp_us, pose=pose))))

    async def on_engine[T](self, job: Callable[[], T]) -> T:
        """Once one job has found the engine down, those behind it fail at once and don't each wait for it."""

        def guarded() -> T:
            self.readiness.check_engine()
            try:
                return job()
            except UnavailableError as error:
                self.readiness.fail(error)
                raise

        return await self.admission.work(guarded)


def _world_points(depth: Any, options: Options) -> Array:
    if isinstance(depth, Mapping):
        if isinstance(options.camera, Rig):
            options.camera.check_placed()
        clouds = [_world_points(frame, options.for_camera(name)) for name, frame in depth.items()]
        return np.concatenate([np.empty((0, 3)), *clouds])
    view = View.of(depth, options, np)
    return view.camera.to_world.apply(view.points())

"""The service behind both protocols. Options are parsed, and replies encoded, on the workers with the frame."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from handvox.calibration import Calibration
from handvox.errors import UnavailableError
from handvox.options import Options
from handvox.pipeline import Pipeline
from handvox.results import Result
from handvox.serve.admission import Admission
from handvox.serve.metrics import Metrics
from handvox.serve.readiness import Readiness
from handvox.serve.settings import Settings
from handvox.wire import limits

T = TypeVar("T")


class Core:
    def __init__(self, pipeline: Pipeline, settings: Settings) -> None:
        self.pipeline, self.settings, self.metrics = pipeline, settings, Metrics()
        self.admission, self.readiness = Admission(settings, self.metrics), Readiness(pipeline)
        self.metrics.ready.set_function(lambda: self.readiness.ready)
        self.description = pipeline.describe_model()
        self.description["limits"] |= {
            "max_message_bytes": limits.MAX_MESSAGE_BYTES,
            "max_calibrate_bytes": limits.MAX_CALIBRATE_BYTES,
        }

    def admit(self) -> None:
        """Refuse a request before any of it is read, if it would be refused afterwards."""
        self.readiness.check()
        self.admission.check_room()

    async def estimate(self, depth: Any, values: Mapping[str, Any], encode: Callable[[Result, Options], T]) -> T:
        def job() -> T:
            options = Options.parse(values)
            return encode(self.metrics.count(self.pipeline.run(depth, options)), options)

        self.admission.check_room()
        return await self.on_engine(job)

    async def calibrate(self, frames: Iterable[Any], values: Mapping[str, Any]) -> Calibration:
        self.admission.check_room()
        return await self.on_engine(lambda: self.pipeline.calibrate_with(frames, Options.parse(values)))

    async def on_engine(self, job: Callable[[], T]) -> T:
        """Once one job has found the engine down, those behind it fail at once and don't each wait for it."""

        def guarded() -> T:
            self.readiness.check_engine()
            try:
                return job()
            except UnavailableError as error:
                self.readiness.fail(error)
                raise

        return await self.admission.work(guarded)

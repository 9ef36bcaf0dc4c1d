"""Whether frames are accepted: from a warm-up frame going through until the engine fails or the server stops."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from handvox.errors import SetupError, UnavailableError
from handvox.pipeline import Pipeline
from handvox.serve.logs import log
from handvox.serve.workers import Workers

PROBE_INTERVAL_S = 0.5
STARTING = "The server is starting, and the first start compiles its kernels. Try again when /readyz answers 200."
STOPPING = "The server is shutting down. Try again on a new connection."


class Readiness:
    def __init__(self, pipeline: Pipeline, workers: Workers) -> None:
        self._pipeline, self._workers = pipeline, workers
        self._obstacle: str | None = STARTING
        self.warmed_up: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.stopping: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @property
    def ready(self) -> bool:
        return not (self._obstacle or self.stopping.done())

    def check_engine(self) -> None:
        """For work that was already accepted, which a shutdown lets finish."""
        if obstacle := self._obstacle:
            raise UnavailableError(obstacle)

    def check(self) -> None:
        if self.stopping.done():
            raise UnavailableError(STOPPING)
        self.check_engine()

    def fail(self, error: Exception) -> None:
        if self._obstacle != str(error):
            log("not ready", logging.WARNING, reason=str(error))
        self._obstacle = str(error)

    def stop(self) -> None:
        if not self.stopping.done():
            log("stopping")
            self.stopping.set_result(None)

    async def watch(self, announce: Callable[[bool], Awaitable[None]]) -> None:
        """Runs until it is cancelled. Networks that have never worked are a mistake in the set-up, and end it."""
        while True:
            try:
                if self._obstacle:
                    await self._workers.run(self._pipeline.warm_up)
                    self._obstacle = None
                    if not self.warmed_up.done():
                        self.warmed_up.set_result(None)
                    log("ready")
                elif probe := getattr(self._pipeline.engine, "probe", None):  # only a remote engine can go away
                    await asyncio.to_thread(probe)
            except UnavailableError as error:
                self.fail(error)
            except SetupError as error:
                if not self.warmed_up.done():
                    raise
                self.fail(error)
            await announce(self.ready)
            await asyncio.sleep(PROBE_INTERVAL_S)

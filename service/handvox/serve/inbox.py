"""The messages of one stream, and the single one that may wait for its turn."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress

from handvox.errors import UnavailableError
from handvox.serve.core import Core
from handvox.serve.readiness import STOPPING
from handvox.wire.errors import TooSlowError


class Inbox[T]:
    """Reads one message ahead and no further, so that flow control slows the sender. With `drop_stale` it reads on,
    and a newer message takes the place of the one that waits."""

    def __init__(self, core: Core, read: Callable[[], Awaitable[T | None]]) -> None:
        self._core, self._read = core, read
        self._slot: asyncio.Queue[T | None] = asyncio.Queue(1)
        self._dropped = 0

    async def receive(self) -> T | None:
        """The next message, or None once the sender has finished."""
        idle, stopping = self._core.settings.idle_timeout, self._core.readiness.stopping
        if stopping.done():
            raise UnavailableError(STOPPING)
        limit = asyncio.timeout(idle)

        def stop_reading(_: object) -> None:
            with suppress(RuntimeError):  # the reading ended in the same turn of the loop
                limit.reschedule(0)

        stopping.add_done_callback(stop_reading)
        try:
            with suppress(TimeoutError):
                async with limit:
                    return await self._read()
        finally:
            stopping.remove_done_callback(stop_reading)
        if stopping.done():
            raise UnavailableError(STOPPING)
        raise TooSlowError(f"The stream was closed after {idle:g} s without a frame. Open another.")

    async def messages(self, first: T | None, drop_stale: bool) -> AsyncGenerator[tuple[T, int]]:
        """Each with the count of those skipped before it. What ends the stream is raised after the last of them."""
        if first is not None:
            self._slot.put_nowait(first)
        filling = asyncio.create_task(self._fill(drop_stale))
        try:
            while (message := await self._slot.get()) is not None:
                dropped, self._dropped = self._dropped, 0
                yield message, dropped
            if error := await filling:
                raise error
        finally:
            filling.cancel()

    async def _fill(self, drop_stale: bool) -> Exception | None:
        ending = None
        try:
            while (message := await self.receive()) is not None:
                if drop_stale and self._slot.full():
                    self._slot.get_nowait()
                    self._dropped += 1
                    self._core.metrics.frames.labels("dropped").inc()
                await self._slot.put(message)
        except Exception as error:
            ending = error
        await self._slot.put(None)
        return ending

"""The threads that work on frames."""

import asyncio
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
QUIET_AFTER_S = 2.0  # each change in the number of threads makes torch prepare its convolutions again


class Workers:
    """While jobs come one at a time, the first worker takes them all, and its networks get `threads`.

    No other worker ever gets more than one: with more OpenMP teams than cores, each sleeps between two layers.
    """

    def __init__(self, count: int, threads: int, use_threads: Callable[[int], None]) -> None:
        self._pools = [ThreadPoolExecutor(1, f"handvox-worker-{number}") for number in range(count)]
        self._threads, self._use_threads, self._crowded_at = threads, use_threads, -math.inf
        self._idle: asyncio.PriorityQueue[int] = asyncio.PriorityQueue()
        self._turn = asyncio.Lock()
        for number in range(count):
            self._idle.put_nowait(number)

    async def run(self, job: Callable[[], T]) -> T:
        """In order of arrival. Cancelled while it waits, a job never runs."""
        async with self._turn:  # a queue alone lets a newcomer take what a waiter was woken for
            number = await self._idle.get()
        if number:
            self._crowded_at = perf_counter()
        threads = self._threads if perf_counter() - self._crowded_at > QUIET_AFTER_S else 1

        def start() -> T:
            self._use_threads(threads)
            return job()

        def release(ended: asyncio.Future[T]) -> None:
            self._idle.put_nowait(number)
            ended.exception()  # if its caller has left, nobody else will look

        running = asyncio.get_running_loop().run_in_executor(self._pools[number], start)
        running.add_done_callback(release)
        try:
            return await asyncio.shield(running)  # a cancelled job keeps its worker until it ends
        finally:
            del running  # a failed future and its traceback would hold each other, and the frame

    def close(self) -> None:
        for pool in self._pools:
            pool.shutdown(wait=False)

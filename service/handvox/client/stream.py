"""One `Track` call, with a time limit on each answer."""

import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any, TypeVar

import grpc

from handvox.client.connection import Connection
from handvox.errors import InputError, UnavailableError
from handvox.results import Result
from handvox.wire import handvox_pb2 as pb
from handvox.wire.errors import ACCEPTED_KEY, error_of

T = TypeVar("T")
PAUSES_S = (0.0, 0.1, 0.3, 1.0, 2.0)  # before each new try: a balancer takes a moment to give up on a replica


class BrokenStreamError(UnavailableError):
    """The server died, stopped, was full, or closed the stream as idle. Another stream may work."""


class Stream:
    """It is open once the server has accepted its options."""

    def __init__(self, connection: Connection, opening: pb.TrackRequest, requests: Iterator[bytes]) -> None:
        self._connection = connection
        self._call = connection.track(chain([opening.SerializeToString()], requests))
        self._watchdog = _Watchdog(self._call, connection.timeout)
        if ACCEPTED_KEY not in dict(self._wait_for(self._call.initial_metadata) or ()):
            raise self.failure()

    @property
    def ended(self) -> bool:
        return self._call.done()

    def on_end(self, callback: Callable[[], object]) -> None:
        self._call.add_done_callback(lambda _: callback())

    def cancel(self) -> None:
        self._call.cancel()

    def receive(self) -> pb.TrackResponse | None:
        """None once the server has answered every request."""
        try:
            content = self._wait_for(lambda: next(self._call, None))
        except grpc.RpcError:
            raise self.failure() from None
        return None if content is None else pb.TrackResponse.FromString(content)

    def failure(self) -> Exception:
        if self._watchdog.expired:
            return UnavailableError(f"The server gave no answer within {self._connection.timeout:g} s. Try again.")
        error = self._connection.error(self._call)
        return BrokenStreamError(str(error)) if isinstance(error, UnavailableError) else error

    def _wait_for(self, answer: Callable[[], T]) -> T:
        self._watchdog.waiting_since = time.monotonic()
        try:
            return answer()
        except BaseException:
            self.cancel()  # after an interrupt, this answer would be taken for the next frame's
            raise
        finally:
            self._watchdog.waiting_since = None


class _Watchdog:
    """gRPC has deadlines only for whole streams, so this thread cancels one whose answer is overdue."""

    def __init__(self, call: Any, timeout: float) -> None:
        self.waiting_since: float | None = None
        self.expired = False
        ended = threading.Event()
        call.add_done_callback(lambda _: ended.set())
        threading.Thread(target=self._watch, args=(call, ended, timeout), daemon=True).start()

    def _watch(self, call: Any, ended: threading.Event, timeout: float) -> None:
        left = timeout
        while left > 0:
            if ended.wait(left):
                return
            since = self.waiting_since
            left = timeout if since is None else since + timeout - time.monotonic()
        self.expired = True
        call.cancel()


def across_breaks(attempt: Callable[[], T]) -> T:
    """Tries again for a few seconds while streams break. Each attempt opens a new one if it needs to."""
    for pause in PAUSES_S:
        try:
            return attempt()
        except BrokenStreamError:
            time.sleep(pause)
    return attempt()


def result_of(response: pb.TrackResponse, connection: Connection) -> Result:
    """A bad frame gives a result with `error` set. An engine that is down raises."""
    if response.HasField("result"):
        result = connection.result(response.result)
    elif isinstance(error := error_of(response.error.kind, response.error.detail), InputError):
        result = Result([], None, error=str(error))
    else:
        raise error
    return replace(
        result, timestamp_us=response.timestamp_us, name=response.name if response.HasField("name") else None
    )

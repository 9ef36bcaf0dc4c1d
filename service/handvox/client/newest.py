"""A stream that never waits: frames are sent as they come, and the server answers the newest."""

import threading
from collections.abc import Iterator
from dataclasses import replace

from handvox.client.connection import Connection
from handvox.client.identities import Identities
from handvox.client.stream import Stream, across_breaks, result_of
from handvox.results import Result
from handvox.wire import handvox_pb2 as pb


class NewestResults:
    """When the stream breaks, another starts from the newest frame, and those lost on the way count as dropped."""

    def __init__(self, connection: Connection, options: pb.Options, requests: Iterator[bytes]) -> None:
        self._connection = connection
        self._opening = pb.TrackRequest(options=options, drop_stale=True)
        self._identities = Identities()
        self._stream: Stream | None = None
        self._accounted = 0  # frames that a result has answered, or counted as dropped

        # gRPC pulls each stream's requests on a thread of its own, which outlives a broken stream for a while.
        self._lock = threading.Lock()
        self._requests = requests
        self._newest: bytes | None = None
        self._pulled = 0
        self._lost = 0
        self._streams = 0

    def __iter__(self) -> Iterator[Result]:
        try:
            self._open()
            while response := across_breaks(self._receive):
                dropped = self._lost + response.dropped
                self._accounted += dropped + 1
                self._lost = 0
                yield replace(self._identities.carry_over(result_of(response, self._connection)), dropped=dropped)
        finally:
            if self._stream:
                self._stream.cancel()

    def _receive(self) -> pb.TrackResponse | None:
        stream = self._stream or self._open()
        self._stream = None  # unless it answers
        response = stream.receive()
        self._stream = stream
        return response

    def _open(self) -> Stream:
        self._streams += 1
        self._stream = Stream(self._connection, self._opening, self._feed(self._streams))
        self._identities.start_stream()
        return self._stream

    def _feed(self, stream_number: int) -> Iterator[bytes]:
        with self._lock:
            if stream_number != self._streams:
                return
            unanswered = self._pulled - self._accounted
            self._lost = max(unanswered - 1, 0)
            request = self._newest if unanswered else None
        while request or (request := self._pull(stream_number)):
            yield request
            request = None

    def _pull(self, stream_number: int) -> bytes | None:
        with self._lock:
            if stream_number != self._streams or (request := next(self._requests, None)) is None:
                return None
            self._newest = request
            self._pulled += 1
            return request
